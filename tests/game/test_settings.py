import errno
import os

import pytest

from game import settings
from game.settings import Settings, SettingsError


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("FIVERINGS_HOME", str(tmp_path))
    return tmp_path / "settings.json"


def test_with_no_file_the_defaults_stand(file):
    assert settings.load() == Settings()
    assert not file.exists()


def test_home_is_the_platforms_unless_set(tmp_path, monkeypatch):
    assert settings.home() == tmp_path
    monkeypatch.delenv("FIVERINGS_HOME")
    assert settings.home().name == "fiverings"


def test_settings_come_back_from_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("FIVERINGS_HOME", str(tmp_path / "new" / "home"))
    chosen = Settings(theme="鶴", numbers=True, llm_deadline=2.5)
    settings.store(chosen)
    assert settings.load() == chosen


def test_a_file_edited_in_notepad_loads(file):
    file.write_bytes(b'\xef\xbb\xbf{\r\n"llm_deadline": 30\r\n}')
    assert settings.load() == Settings(llm_deadline=30)


def test_how_a_value_is_typed_makes_no_difference(file):
    file.write_text('{"theme": " Light", "llm_model": "small\u00a0one ", "llm_budget": "4096"}', "utf-8")
    assert settings.load() == Settings(theme="light", llm_model="small one", llm_budget=4096)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b'{"theme": "ink",}', "trailing comma"),
        (b'{"numbers": "yes"}', "numbers"),
        (b'{"llm_ulr": ""}', "'llm_ulr'. Did you mean 'llm_url'"),
        (b'{\n"coach": true\n"numbers": true}', "line 3"),
        (b'{"llm_deadline": 0}', "llm_deadline"),
        (b'{"theme": "\xe9"}', "UTF-8"),
    ],
)
def test_a_bad_file_is_named_and_never_overwritten(file, text, cause):
    file.write_bytes(text)
    with pytest.raises(SettingsError, match=rf"settings\.json.*{cause}"):
        settings.load()
    with pytest.raises(SettingsError, match=cause):
        settings.store(Settings())
    assert file.read_bytes() == text


def test_settings_that_would_not_load_are_not_stored(file):
    with pytest.raises(SettingsError, match="llm_deadline"):
        settings.store(Settings(llm_deadline=-1))
    assert not file.exists()


def test_a_full_disk_leaves_the_old_settings(file, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    settings.store(Settings(theme="ink"))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SettingsError, match="No space left"):
        settings.store(Settings())
    assert settings.load().theme == "ink"
    assert list(file.parent.iterdir()) == [file]

import random

import pytest

from saves import migrations, storage
from saves.errors import Damaged, SaveError
from tests.saves.samples import SCRIPT, contents, present

HARMS = {
    "emptied": lambda data: b"",
    "cut": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "edited": lambda data: data.replace(b"Turn 2", b"Turn 3"),
    "another shape": lambda data: b"[1]",
    "no table": lambda data: b"{}",
    "no format": lambda data: data.replace(b'"format"', b'"f"'),
    "nested": lambda data: data.replace(b'"body":', b'"body":' + b"[" * 100_000),
    "huge": lambda data: data + b" " * storage.LIMIT,
}


def harm(path, how):
    path.write_bytes(how(path.read_bytes()))


@pytest.mark.parametrize("how", HARMS)
def test_damage_is_reported_and_the_last_good_copy_offered(store, folder, how):
    harm(folder / "present.json", HARMS[how])
    before = contents(folder)
    with pytest.raises(Damaged, match=r"present\.json is damaged") as raised:
        store.open("Ren")
    assert raised.value.recoverable
    (listing,) = store.listings()
    assert (listing.name, listing.summary, "damaged" in listing.problem) == ("Ren", None, True)
    assert contents(folder) == before

    with store.open("Ren", recover=True) as campaign:
        assert campaign.present == present(1)
    assert (folder / "damaged-1.json").read_bytes() == before[folder / "present.json"]
    assert store.listings()[0].summary == present(1).summary


def test_no_flipped_bit_goes_unnoticed(store, folder):
    whole = (folder / "present.json").read_bytes()
    chance = random.Random(5)
    for place in range(0, len(whole), 3):
        flipped = bytearray(whole)
        flipped[place] ^= 1 << chance.randrange(8)
        (folder / "present.json").write_bytes(flipped)
        with pytest.raises(SaveError):
            store.open("Ren")


def test_each_damaged_file_is_kept(store, folder):
    for rubbish in (b"first", b"second"):
        (folder / "present.json").write_bytes(rubbish)
        store.open("Ren", recover=True).close()
    assert [path.read_bytes() for path in sorted(folder.glob("damaged-*"))] == [b"first", b"second"]


def test_recovering_a_sound_campaign_loses_nothing(store, folder):
    with store.open("Ren", recover=True) as campaign:
        assert campaign.present == present(2)


def test_a_missing_present_can_be_recovered(store, folder):
    (folder / "present.json").unlink()
    with store.open("Ren", recover=True) as campaign:
        assert campaign.present == present(1)


def test_a_bad_snapshot_is_damage(store, folder):
    spoiled = present(3)
    spoiled.checkpoints[0].snapshot = spoiled.checkpoints[0].snapshot[:-2]
    with store.open("Ren") as campaign:
        campaign.write(spoiled)
    with pytest.raises(Damaged, match="snapshots"):
        store.open("Ren")


@pytest.mark.parametrize("names", [["present.json", "last-good.json"], ["script.json"]])
def test_with_no_good_copy_nothing_is_touched_and_it_can_be_deleted(store, folder, names):
    for name in names:
        harm(folder / name, HARMS["cut"])
    before = contents(store.root)
    with pytest.raises(Damaged) as raised:
        store.open("Ren", recover=True)
    assert not raised.value.recoverable
    with pytest.raises(Damaged):
        store.copy("Ren", "Aki")
    assert contents(store.root) == before
    store.delete("Ren")
    assert contents(store.root) == {}


def test_a_newer_save_is_refused_even_when_recovering(store, folder):
    harm(folder / "present.json", lambda data: data.replace(b'"format":', b'"format":9'))
    before = contents(folder)
    with pytest.raises(SaveError, match="newer version") as raised:
        store.open("Ren", recover=True)
    assert not isinstance(raised.value, Damaged)
    assert "newer version" in store.listings()[0].problem
    assert contents(folder) == before


def test_an_older_save_goes_through_each_step_in_order(store, folder, monkeypatch):
    def step(change):
        return lambda kind, body: body | {"archived": change(body["archived"])} if kind == "present" else body

    today = migrations.FORMAT
    monkeypatch.setattr(
        migrations, "STEPS", {today: step(lambda n: n + 1), today + 1: step(lambda n: n * 10)}
    )
    monkeypatch.setattr(migrations, "FORMAT", today + 2)
    for _ in range(2):
        with store.open("Ren") as campaign:
            assert (campaign.present.archived, campaign.script) == (30, SCRIPT)
            campaign.write(campaign.present)


def test_every_older_format_has_its_step():
    assert sorted(migrations.STEPS) == list(range(1, migrations.FORMAT))

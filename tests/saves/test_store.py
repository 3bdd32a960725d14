import os
import re
import shutil
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tinydb import TinyDB

from engine.flow.event import Event
from saves import names
from saves.errors import SaveError
from tests.saves.samples import SCRIPT, contents, present

CHAPTER = [Event("speech", "The ferry is closed.", speaker="Gorō")]


def test_a_campaign_comes_back_as_it_was_written(store):
    with store.create("Ren", SCRIPT, present()) as campaign:
        campaign.write_chapter(1, CHAPTER)
        campaign.write(present(5, chapters=1))
    with store.open("Ren") as campaign:
        assert (campaign.name, campaign.script, campaign.present) == ("Ren", SCRIPT, present(5, chapters=1))
        assert campaign.chapter(1) == CHAPTER
        with pytest.raises(SaveError, match="numbered from 1"):
            campaign.chapter(0)
    with pytest.raises(SaveError, match="closed"):
        campaign.write(present())


def test_a_stock_tinydb_reads_the_files(folder):
    with TinyDB(folder / "present.json", encoding="utf-8", access_mode="r") as database:
        assert database.table("present").all()[0]["body"]["summary"]["heroes"] == ["Shinjō 鶴"]


def test_listings_put_the_latest_first_and_need_no_lock(store, folder):
    os.utime(folder / "present.json", (1000, 1000))
    with store.create("Aki", SCRIPT, present(7)):
        aki, ren = store.listings()
    assert (aki.name, aki.summary.scene, aki.problem) == ("Aki", "Turn 7", "")
    assert (ren.id, ren.played) == (folder.name, 1000)


def test_looking_creates_nothing(store):
    assert store.listings() == []
    assert not store.exists("Ren")
    assert not store.root.exists()


def test_a_copy_is_whole_and_separate_even_while_the_original_is_open(store):
    with store.create("Ren", SCRIPT, present()) as original:
        original.write_chapter(1, CHAPTER)
        original.write(present(1, chapters=1))
        store.copy("Ren", "Aki")
        original.write(present(2, chapters=1))
    store.delete("Ren")
    with store.open("Aki") as copy:
        assert (copy.name, copy.present.archived, copy.chapter(1)) == ("Aki", 1, CHAPTER)
    assert [listing.name for listing in store.listings()] == ["Aki"]


def test_nothing_is_made_over_an_existing_campaign(store, folder):
    before = contents(store.root)
    with pytest.raises(SaveError, match="already a campaign named 'Ren'"):
        store.create("Ren", SCRIPT, present())
    with pytest.raises(SaveError, match="already a campaign named 'Ren'"):
        store.copy("Ren", "Ren")
    assert contents(store.root) == before


def test_an_open_campaign_cannot_be_deleted(store, folder):
    with store.open("Ren"), pytest.raises(SaveError, match="already open"):
        store.delete("Ren")
    assert store.exists("Ren")


def test_an_unknown_name_suggests_the_near_miss(store):
    store.create("Shinjō's road", SCRIPT, present()).close()
    with pytest.raises(SaveError, match="Did you mean 'Shinjō's road'"):
        store.open("shinjo raod")
    with pytest.raises(SaveError, match=r"named 'Crab'\.$"):
        store.delete("Crab")


@pytest.mark.parametrize("base", ["Ren", "x" * 200])
def test_unused_names_count_up(store, base):
    for _ in range(3):
        store.create(store.unused_name(base), SCRIPT, present()).close()
    assert store.unused_name(base).endswith(" 4")


def test_awkward_names_are_kept_literally_and_apart(store):
    awkward = [
        "Shinjō Françoise 鶴",
        "../x",
        "[/]",
        "CON",
        "con",
        "Ren",
        "ren",
        "Ren.",
        "Ren ",
        "..",
        "a\\b:c",
    ]
    for turn, name in enumerate(awkward):
        store.create(name, SCRIPT, present(turn)).close()
    listings = store.listings()
    assert {each.name: each.summary.scene for each in listings} == {
        n: f"Turn {t}" for t, n in enumerate(awkward)
    }
    assert len({listing.id.casefold() for listing in listings}) == len(awkward)
    assert list(store.root.parent.iterdir()) == [store.root]
    with store.open(unicodedata.normalize("NFD", awkward[0])) as campaign:
        assert campaign.name == awkward[0]


def test_an_id_opens_its_campaign_but_is_still_free_as_a_name(store, folder):
    with store.open(folder.name) as campaign:
        assert campaign.name == "Ren"
    store.create(folder.name, SCRIPT, present(9)).close()
    with store.open(folder.name) as campaign:
        assert campaign.present == present(9)


def test_a_folder_copied_by_hand_goes_by_its_own_name(store, folder):
    shutil.copytree(folder, store.root / "backup")
    assert {listing.name for listing in store.listings()} == {"Ren", "backup"}
    assert store.exists("backup")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "empty"),
        ("  ", "empty"),
        ("a\x1b[0m", "control"),
        ("a\udcff", "Unicode"),
        ("x" * 81, "at most 80"),
    ],
)
def test_a_bad_name_is_refused(store, name, cause):
    with pytest.raises(SaveError, match=cause):
        store.create(name, SCRIPT, present())
    assert not store.root.exists()


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.text("aAzZ09./\\:*?-ōç鶴が\u0304ß", min_size=1, max_size=20))
def test_every_folder_name_is_portable(name):
    folder = names.folder_name(names.checked(name))
    assert re.fullmatch("[a-z0-9][a-z0-9-]{20,44}", folder)
    assert folder == names.folder_name(names.checked(unicodedata.normalize("NFD", name)))
    assert folder != names.folder_name(names.checked(name + "."))

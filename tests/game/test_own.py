"""The player's own content folder, as the game sees it."""

import json
import shutil
import subprocess
import sys

import pytest

from content.catalogue import catalogue
from content.files import ROOT
from engine.flow.decision import Refusal
from game import own
from game.onward import Finished
from game.setup import Setup, adventure_list, foe_list, store
from game.table import Table
from tests.authoring import HEAD, NPC, adventure
from tests.game.cli.conftest import fiverings as fiverings
from tests.game.test_table import reloaded, state
from tests.game.tui.pilot import piloted, playing

RIVER = """
[scenes.bank]
kind = "narrative"
title = "The bank"
text = "Something is moving in the reeds."
choices = [{ id = "wade", label = "Wade in", result.goto = "reeds" }, { id = "go", label = "Go", result.goto = "reeds" }]

[scenes.reeds]
kind = "skirmish"
title = "The reeds"
text = "It is a man, and he has friends."
foes = ["eel-poacher", "@poachers"]
victory = { LEAVE }
defeat = { LEAVE }
"""
ADVENTURE = HEAD.replace('"Long"', '"[b]Eels[/b]"') + RIVER.replace("LEAVE", 'ending = "home"')
SITUATION = 'name = "Eels"\nblurb = "Eels."\ncue.use = "urgent"\n' + RIVER.replace("LEAVE", 'goto = "away"')


@pytest.fixture
def drop(home):
    def write(name, text):
        (path := home / "content" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        return path

    return write


def follow(table, done, most=400):
    for _ in range(most):
        if done(table):
            return table
        table.say("")
    raise AssertionError("It never came to that.")


def test_an_empty_folder_reads_and_imports_nothing(home):
    (home / "content").mkdir(parents=True)
    assert own.known() is catalogue()
    code = (
        "import sys; from game.table import Table; from game.setup import Setup; Table.new(None, Setup());"
        "print([name for name in ('content.homebrew', 'content.drafts') if name in sys.modules])"
    )
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=ROOT.parent).stdout
        == "[]\n"
    )


def test_npcs_and_tables_join_the_lists_the_arena_and_the_oracle(drop, fiverings):
    drop("any/where/Folk.TOML", NPC)
    drop("tables.toml", 'catches = ["A boot."]\nmore-omens = ["A heron."]')
    assert "eel-poacher" in [foe.id for foe in foe_list("duel")]
    arena = Table.new(None, Setup(arena="duel", foes=("eel-poacher",), seed=1))
    assert "eel-poacher" in [who.profile for who in arena.game.present]
    assert fiverings("oracle", "--table", "catches").out == "A boot.\n"
    assert own.known().tables["omens"] == (*catalogue().tables["omens"], "A heron.")
    assert "eel-poacher" not in catalogue().profiles


@pytest.mark.parametrize("since", ["removed", "changed", "broken"])
def test_a_campaign_plays_on_whatever_has_become_of_its_files(drop, home, since):
    files = drop("folk.toml", NPC), drop("eels.toml", ADVENTURE)
    table = Table.new(store(), Setup("eels", seed=1, name="Mine"))
    before = state(table)
    table.close()
    for path in files:
        changed = path.read_text("utf-8").replace("poachers", "anglers").replace("reeds", "rushes")
        path.unlink() if since == "removed" else path.write_text(changed if since == "changed" else "[")
    store().copy("Mine", "Copy")
    with Table.open(store(), "Copy") as table:
        assert state(table) == before
        follow(table, lambda table: table.game.world.conflict)
        with reloaded(table) as table:
            assert follow(table, lambda table: not table.prompt).ending


def test_the_director_calls_on_a_situation_and_it_outlasts_its_files(drop, home):
    table = Table.new(store(), Setup(endless=True, seed=1))
    drop("folk.toml", NPC)
    drop("eels.toml", SITUATION)
    drop("tables.toml", 'more-person-voices = ["Gurgles."]')
    table = follow(reloaded(table), lambda table: table.game.script.id == "eels")
    shutil.rmtree(home / "content")
    with reloaded(table) as table:
        follow(table, lambda table: table.game.world.conflict and table.game.script.id == "eels")
        follow(table, lambda table: table.game.script.id != "eels")


def test_what_needs_a_supplement_appears_only_with_it(drop):
    drop("folk.toml", 'supplements = "taint"\n' + NPC)
    drop("eels.toml", 'supplements = "taint"\n' + SITUATION)
    assert own.complaints() == []
    for parts in ((), ("taint",)):
        known = own.known(*parts)
        assert ("eel-poacher" in known.profiles) == ("eels" in known.stories) == bool(parts)


def test_a_broken_file_is_reported_in_each_mode_and_the_rest_still_starts(drop, fiverings):
    drop("folk.toml", NPC.replace("gruff", "grumpy"))
    drop("eels.toml", ADVENTURE)
    drop("long.toml", adventure("ladder", 3))
    told = fiverings("play", "--json", "--adventure", "long")
    notices = [line["text"] for line in told.lines if line.get("kind") == "notice"]
    assert (told.code, told.lines[-1]["type"], len(notices)) == (0, "decision", 2)
    assert "folk.toml, which is left out" in notices[0] and "'grumpy'" in notices[1]
    assert "'grumpy'" in " ".join(fiverings("play", "--plain").out.split())
    listed = fiverings("adventures", "--json")
    assert json.loads(listed.out)[-1]["id"] == "long" and "eels" not in listed.out and "grumpy" in listed.err
    with pytest.raises(Refusal, match="cannot be played"):
        Table.new(None, Setup("eels"))


def test_the_games_id_stands_and_then_the_earlier_file(drop):
    for name in ("ferry-at-kawabe", "a/long", "b/long"):
        drop(f"{name}.toml", adventure("ladder", 3).replace('"Long"', f'"{name}"'))
    names = {each.id: each.name for each in adventure_list()}
    assert (names["ferry-at-kawabe"], names["long"]) == ("The Ferry at Kawabe", "a/long")
    assert Table.new(None, Setup("long")).game.script.name == "a/long"
    second, shipped = own.complaints()
    assert "already has the story 'long'" in second and "has its own story" in shipped


@pytest.mark.skipif(sys.platform == "win32", reason="Links need a privilege there.")
def test_a_link_is_not_followed(drop, tmp_path):
    (elsewhere := tmp_path / "folk.toml").write_text(NPC)
    (drop("notes.txt", "").parent / "folk.toml").symlink_to(elsewhere)
    assert "eel-poacher" not in own.known().profiles and "is a link" in own.complaints()[0]


def test_heroes_who_come_back_to_a_spent_scene_can_leave_it_again(drop):
    back = '\n[[scenes.s1.choices]]\nid = "back"\nlabel = "Go back"\nresult.goto = "s0"'
    drop("long.toml", adventure("chain", 2).replace('cast = ["p0"]', "") + back)
    table = Table.new(None, Setup("long", seed=1))
    table.choose(["back"])
    assert [option.id for option in table.prompt.options] == ["c0", "wait-here"]
    table.choose(["wait-here"])
    table.choose(["c0"])
    assert table.ending == "home"


@piloted
async def test_the_tui_tells_of_a_broken_file_and_plays_a_sound_one(drop):
    drop("folk.toml", NPC)
    drop("eels.toml", ADVENTURE)
    drop("bad.toml", "[oops")
    async with playing(size=(120, 40), coach=False) as player:
        await player.press("n")
        await player.see("Left out of the game")
        await player.see("[b]Eels[/b]")
        await player.press(*["down"] * (len(adventure_list()) - 1), *["enter"] * 5)
        await player.see("Something is moving in the reeds.")
        player.app.clear_notifications()
        await player.settle()
        await player.see("Left out of the game")
        await player.press("enter")
        await player.see("he has friends")


def test_people_carry_on_into_a_campaign_after_their_file_has_gone(drop, home):
    drop("folk.toml", NPC)
    friend = '\n[cast.taro]\nname = "Taro"\nprofile = "eel-poacher"'
    drop("long.toml", adventure("chain", 1).replace("result = {", 'result = { joins = "taro",') + friend)
    table = follow(Table.new(store(), Setup("long", seed=1)), lambda table: not table.prompt)
    shutil.rmtree(home / "content")
    with reloaded(table) as table:
        sequel = Finished(table).carry_on(store(), Setup(endless=True, seed=1))
    with reloaded(sequel) as sequel:
        (taro,) = (sequel.game[name] for name in sequel.game.world.companions)
        assert sequel.game.catalogue.profiles[taro.profile].name == "Eel poacher"

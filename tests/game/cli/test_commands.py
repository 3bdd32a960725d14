import json

import pytest

from game.setup import store


@pytest.mark.parametrize(("tn", "chance"), [(1, 0.9783), (2, 0.8734), (3, 0.6546)])
def test_odds_for_ring_3_and_skill_2(fiverings, tn, chance):
    run = fiverings("odds", "--ring", "3", "--skill", "2", "--tn", str(tn), "--json")
    assert run.lines[0]["success"] == pytest.approx(chance, abs=5e-5)


def test_odds_without_a_tn_is_a_table(fiverings):
    rows = fiverings("odds", "--ring", "3", "--skill", "2").out.splitlines()[1:]
    assert len(rows) == 8
    assert "65.46%" in rows[2]


def test_a_void_point_is_one_more_ring_and_advantages_cancel(fiverings):
    def chance(*flags):
        return fiverings("odds", "--skill", "1", "--tn", "3", "--json", *flags).lines[0]["success"]

    plain = chance("--ring", "2")
    assert chance("--ring", "2", "--void") == chance("--ring", "3")
    assert chance("--ring", "2", "--adversity") < plain < chance("--ring", "2", "--distinction")
    assert chance("--ring", "2", "--adversity", "--distinction") == plain


def test_a_roll_keeps_no_more_than_its_ring_and_repeats_with_its_seed(fiverings):
    for seed in map(str, range(20)):
        (roll,) = fiverings("roll", "--ring", "2", "--skill", "3", "--seed", seed, "--json").lines
        assert [die.split(":")[0] for die in roll["dice"]] == ["ring"] * 2 + ["skill"] * 3
        assert len(roll["kept"]) <= 2 + len(roll["bonus_dice"])
        assert [roll] == fiverings("roll", "--ring", "2", "--skill", "3", "--seed", seed, "--json").lines


@pytest.mark.parametrize("what", ["adventures", "heroes"])
def test_lists_have_ids_and_names(fiverings, what):
    (found,) = fiverings(what, "--json").lines
    assert found
    assert all(each["id"] and each["name"] for each in found)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["paly"], "Did you mean 'play'?"),
        (["odds", "--ring", "three"], "'three' is not a whole number"),
        (["odds", "--ring", "3", "--tn", "9"], "from 1 to 8"),
        (["play", "--plain", "--json"], "not allowed with"),
        (["play", "--plain", "--hero", "kakita-rne"], "Did you mean 'kakita-ren'?"),
        (["play", "--plain", "--adventure", "missing.toml"], "missing.toml"),
        (["play", "--plain", "--arena", "duell"], "Did you mean 'duel'?"),
        (["play", "--plain", "--name", " "], "name"),
        (["play", "--plain", *["--hero", "kakita-ren"] * 6], "at most 5"),
        (["play"], "--plain"),
        (["saves", "delete", "nobody"], "nobody"),
        (["saves", "copy", "one"], "NEW_NAME"),
        (["llm", "test"], "no model is set"),
    ],
)
def test_a_bad_call_names_its_cause_and_changes_nothing(fiverings, arguments, message):
    run = fiverings(*arguments)
    assert run.code in (1, 2)
    assert message in run.err
    assert not run.out
    assert not store().listings()


def test_ids_are_matched_whatever_their_case_accents_or_spacing(fiverings):
    run = fiverings("play", "--json", "--hero", "Dōji  SAYURI", "--adventure", "Ferry at Kawabe")
    assert run.lines[-1]["actor"] == "Doji Sayuri"


def test_campaigns_are_listed_copied_and_deleted(fiverings):
    first = fiverings("play", "--json", "--name", "One", "--seed", "1", typed=[{"say": ""}]).lines[-1]
    assert fiverings("saves", "copy", "One", "Two").code == 0
    assert fiverings("saves", "copy", "One", "Two").code == 1
    assert fiverings("saves", "delete", "One").code == 0
    assert [each["name"] for each in fiverings("saves", "--json").lines[0]] == ["Two"]
    assert fiverings("play", "--json", "--name", "Two").lines[-1] == first


def test_odd_names_save_apart_inside_the_folder_and_show_literally(fiverings, home):
    names = ["Shinjō Françoise 鶴", "../x", "[/]", "x", "..", "[ ]", "CON", "a/b", "a\\b"]
    for name in names:
        assert f"Campaign: {name}." in fiverings("play", "--plain", "--name", name).out
    assert sorted(each["name"] for each in fiverings("saves", "--json").lines[0]) == sorted(names)
    assert [path.name for path in home.parent.iterdir()] == ["home"]
    assert len({path.parent for path in home.glob("campaigns/*/present.json")}) == len(names)


def files_in(home):
    return {path: path.read_bytes() for path in home.rglob("*.json")}


def test_a_damaged_save_is_left_alone_until_its_last_good_copy_is_asked_for(fiverings, home):
    asked = [
        line
        for line in fiverings("play", "--json", "--name", "a", typed=[{"say": ""}] * 2).lines
        if line["type"] == "decision"
    ]
    (present,) = home.glob("campaigns/*/present.json")
    present.write_bytes(present.read_bytes()[:200])
    before = files_in(home)
    run = fiverings("play", "--json", "--name", "a")
    assert (run.code, run.out) == (1, "")
    assert "damaged" in run.err
    assert "--recover" in run.err
    assert files_in(home) == before
    assert fiverings("play", "--json", "--name", "a", "--recover").lines[-1] == asked[1]


def test_a_save_from_a_newer_version_is_left_alone(fiverings, home):
    fiverings("play", "--json", "--name", "a")
    (present,) = home.glob("campaigns/*/present.json")
    data = json.loads(present.read_bytes())
    data["present"]["1"]["format"] += 1
    present.write_text(json.dumps(data))
    before = files_in(home)
    assert "newer version" in fiverings("play", "--plain", "--name", "a").err
    assert files_in(home) == before


def test_roll_and_keep_dice_are_totalled_and_given_odds(fiverings):
    (roll,) = fiverings("roll", "5k3", "--dice", "5,14,1,15,8", "--json").lines
    assert (roll["pool"], roll["total"]) == ("5k3", 37)
    assert fiverings("roll", "12k4", "--json").lines[0]["pool"] == "10k5"
    assert fiverings("odds", "1k1+2", "--tn", "8", "--raises", "1", "--json").lines[0][
        "success"
    ] == pytest.approx(0.1)
    assert "only for" in fiverings("odds", "5k3", "--void").err

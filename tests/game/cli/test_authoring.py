"""`new-adventure`, `check` and `ids`."""

import json
import re
import tomllib

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from content.drafts import draft_of
from content.files import LARGEST, ROOT
from content.homebrew import Homebrew
from game.cli.authoring import EXAMPLE
from game.cli.simulate import run
from game.setup import Setup
from tests.authoring import NPC

GOOSE = EXAMPLE.read_text("utf-8")


def edited(*changes):
    text = GOOSE
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text


@pytest.fixture
def check(fiverings, tmp_path):
    def checked(text, *flags):
        (path := tmp_path / "mine.toml").write_text(text, "utf-8", newline="")
        return fiverings("check", str(path), *flags)

    return checked


def test_a_new_adventure_is_sound_is_listed_and_never_overwrites(fiverings, home):
    title = 'The "Heron\'s" Debt \\ 鷺'
    made = fiverings("new-adventure", title, "--json").lines[0]
    path = home / "content" / "adventures" / "the-herons-debt-鷺.toml"
    assert made == {"id": path.stem, "name": title, "path": str(path)}
    assert fiverings("check", "--json").lines[0]["warnings"] == []
    assert fiverings("adventures", "--json").lines[0][-1]["name"] == title
    path.write_text("# mine")
    again = fiverings("new-adventure", title)
    assert (again.code, path.read_text()) == (1, "# mine") and "already there" in again.err


def test_with_no_name_each_gets_a_file_of_its_own_and_says_what_to_do_next(fiverings):
    assert "fiverings play --adventure my-adventure " in fiverings("new-adventure").out
    assert "fiverings check my-adventure-2 " in fiverings("new-adventure").out


@pytest.mark.parametrize("name", ["ferry at kawabe", "endless", "???", "{hero}", "x" * 61])
def test_a_name_that_would_not_work_writes_nothing(fiverings, home, name):
    assert fiverings("new-adventure", name).code == 1 and not home.exists()


def test_bots_reach_all_of_the_example_but_death():
    tally = run(Setup(str(EXAMPLE)), "random", range(12), 1)
    tally.add(run(Setup(str(EXAMPLE)), "tactics", range(3), 1))
    unreached = tally.unreached(draft_of(EXAMPLE).script)
    assert (unreached.scenes, unreached.never_open, unreached.endings) == ([], [], ["death"])


def test_what_the_game_ships_passes(fiverings):
    """The situations and plots have a test of their own."""
    folders = [str(ROOT / name) for name in ("adventures", "dojo", "profiles", "tables")]
    report = fiverings("check", *folders, "--json").lines[0]
    assert (report["mistakes"], report["warnings"]) == ([], [])
    assert {file["sort"] for file in report["files"]} == {"adventure", "lesson", "npcs", "tables"}


def test_every_mistake_is_listed_at_once_with_its_line_scene_and_fix(check):
    slips = [
        ('profile = "monk"', 'profile = "mnok"', None, "Did you mean 'monk'"),
        ("size = 3", 'size = "large"', None, "from 1 to 12"),
        ('title = "Sanctuary"', 'titel = "Sanctuary"', "shrine", "Did you mean 'title'"),
        ("Ask {ume} why", "Ask {umi} why", "shrine", "Did you mean 'ume'"),
        ('skill = "survival"', 'skill = "survivle"', "shrine", "Did you mean 'survival'"),
        ('result.goto = "table"', 'goto = "table"', "shrine", "result.goto"),
        ('ambushed = "foes"', "weather = 3", "gardeners", "Remove it"),
        ('if = "late"', 'if = "laet"', "table", "Did you mean 'late'"),
    ]
    text = edited(*(slip[:2] for slip in slips))
    text += '[scenes.attic]\nkind = "narrative"\ntitle = "Attic"\ntext = "Dust."\n'
    run = check(text, "--json")
    *found, dead, lost = run.lines[0]["mistakes"]
    assert (run.code, run.err) == (1, "fiverings: 10 mistakes in 1 file.\n")
    for mistake, (_, typed, scene, fix) in zip(found, slips, strict=True):
        assert typed in text.split("\n")[mistake["line"] - 1]
        assert mistake["scene"] == scene and fix in mistake["fix"] and mistake["file"].endswith("mine.toml")
    assert "dead end" in dead["problem"] and "unreachable" in lost["problem"]
    assert dead["scene"] == lost["scene"] == "attic"


@pytest.mark.parametrize(
    "edit",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\nkind =", "\nKind =").replace('"narrative"', '"Narrative"'),
        lambda text: text.replace("tn = 1", 'tn = "1"').replace("size = 3", "size = 3.0"),
        lambda text: text.replace('["@bandits*0.6"]', '"@bandits*0.6"').replace("[{ xp = 3 }]", "{ xp = 3 }"),
    ],
)
def test_how_it_is_typed_makes_no_difference(tmp_path, edit):
    (path := tmp_path / "example.toml").write_text(edit(GOOSE), "utf-8", newline="")
    assert edit(GOOSE) != GOOSE and draft_of(path).faults == []
    assert draft_of(path).script == draft_of(EXAMPLE).script


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("name = “Mine”", "mine.toml:1: .*straight quotes"),
        ('name = "Mine"\n\nblurb = "one\ntwo"', 'mine.toml:3: .*between """'),
        ("", "it is empty"),
        ("#" * (LARGEST + 1), "limit of 8 MB"),
        ("a = " + "[" * 100_000, "limit of 40"),
        ("a = " + "[" * 41 + "]" * 41, "limit of 40"),
        ("a" + ".a" * 500_000 + " = 1", "limit of 40"),
        ("a = " + "9" * 5000, "thousands of digits"),
        (edited(("glory = 2", "glory = 0x" + "f" * 5000)), "`victory.glory` is enormous"),
        (edited(("It takes both hands", "x" * 20_001)), "Shorten it to 20,000"),
        (edited(("duty =", 'hero = "../mine.toml"\nduty =')), "no ready-made hero"),
        (edited(("duty =", 'supplements = "tiant"\nduty =')), "Did you mean 'taint'"),
        (
            NPC.replace('"knife"', '"knfie"').replace("combat = 1", "combat = nan"),
            "`combat` is nan(.|\n)*'knife'",
        ),
        (NPC.replace("eel-poacher", "ronin"), "has its own NPC called 'ronin'"),
        ('omens = ["Rain."]', "more-omens"),
        (
            'more-castle-sights = ["{name} and {lord}"]\nfish = []',
            "'{lord}' is left unfilled(.|\n)*'fish' is empty",
        ),
    ],
    ids=lambda text: text[:12],
)
def test_a_file_that_will_not_do_is_refused_with_the_cause(check, text, said):
    run = check(text)
    assert run.code == 1 and re.search(said, run.out), run.out


def test_a_warning_does_not_fail_the_check(check):
    run = check(GOOSE + '[endings.spare]\nname = "Spare"\ntext = ""\n')
    assert run.code == 0 and re.match(r"Warning: .*\[endings.spare\]: nothing leads", run.out)


def test_a_folder_is_checked_as_if_it_were_installed(fiverings, tmp_path):
    (tmp_path / "folk.toml").write_text(NPC)
    (tmp_path / "goose.toml").write_text(edited(("@bandits*0.6", "eel-poacher")), "utf-8")
    assert fiverings("check", str(tmp_path / "goose.toml")).code == 1
    assert fiverings("check", str(tmp_path)).out == "No mistakes found in 1 NPC file and 1 adventure.\n"


def test_the_graph_has_every_route_and_its_labels_stay_text(check):
    odd = '`a`"]; click n0 call x() %%{init: {}}%% <b>|#9; fa:fa-x\nend'
    text = edited(('"Put the goose in the sack"', json.dumps(odd.replace("{init: {}}", ""))))
    lines = check(text, "--graph").out.splitlines()
    label = r'"(?:[\w ,.?!\'()…-]|: |#\d+;)+"'
    assert lines[0] == "flowchart TD"
    nodes = dict(
        re.fullmatch(rf"    (n\d+)[\[{{(]+(?={label}[\]}})]+$)\"(\w+).*", line).groups()
        for line in lines[1:8]
    )
    edges = [re.fullmatch(rf"    (n\d+) -->\|{label}\| (n\d+)", line).groups() for line in lines[8:]]
    assert {(nodes[source], nodes[target]) for source, target in edges} == {
        ("shrine", "gardeners"), ("shrine", "dinner"), ("shrine", "table"), ("gardeners", "table"),
        ("table", "promoted"), ("table", "ordained"), ("table", "dinner"),
    }  # fmt: skip


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + "}"
    return f"[{', '.join(map(_toml, value))}]" if isinstance(value, list) else json.dumps(value)


def _slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _slots(value[key])


@hypothesis_settings(max_examples=40)
@given(st.randoms(use_true_random=False), st.sampled_from(["", 7, -2.5, True, [], [[1]], {}, [{}], {"a": 1}]))
def test_any_value_anywhere_is_told_of_and_never_crashes(tmp_path_factory, random, odd):
    data = tomllib.loads(GOOSE)
    for holder, key in random.sample(list(_slots(data)), 3):
        holder[key] = odd
    path = tmp_path_factory.getbasetemp() / "odd.toml"
    path.write_text("\n".join(f"{key} = {_toml(value)}" for key, value in data.items()), "utf-8")
    draft = draft_of(path)
    told = Homebrew([], [draft]).told(draft)
    assert draft.script and all(mistake.problem for mistake in told)
    assert told or odd not in (-2.5, [[1]])

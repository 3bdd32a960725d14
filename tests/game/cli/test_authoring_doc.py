"""Everything that docs/authoring.md shows is run."""

import re
import shlex
from pathlib import Path

import pytest

from game.cli.authoring import LISTS

DOC = (Path(__file__).parents[3] / "docs" / "authoring.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", DOC, re.DOTALL | re.MULTILINE)


def named(block):
    """An example's first line names its file, and may say that it continues one."""
    return re.match(r"# ([\w-]+\.toml)", block)[1]


@pytest.fixture
def content(home, monkeypatch):
    (folder := home / "content").mkdir(parents=True)
    monkeypatch.chdir(folder)
    return folder


def write_examples(folder):
    for block in blocks("toml"):
        with (folder / named(block)).open("a", encoding="utf-8") as file:
            file.write(block)


def test_the_first_example_is_whole_and_its_slip_is_told_as_shown(content, fiverings):
    first = blocks("toml")[0]
    (content / "toll.toml").write_text(first, "utf-8")
    assert fiverings("check", "toll.toml").out == "No mistakes found in 1 adventure.\n"
    (content / "toll.toml").write_text(first.replace('if = "exposed"', 'if = "exposd"'), "utf-8")
    assert fiverings("check", "toll.toml").out.endswith(blocks("text")[0])


def test_every_command_works_on_the_examples(content, fiverings):
    write_examples(content)
    for line in "".join(blocks("sh")).splitlines():
        _, *arguments = shlex.split(line, comments=True)
        run = fiverings(*arguments, *["--plain"] * (arguments[0] == "play"))
        assert (run.code, run.err) == (0, "") and run.out, line
    report = fiverings("check", "--json").lines[0]
    assert report["warnings"] == []
    assert {file["sort"] for file in report["files"]} == {"adventure", "situation", "plot", "npcs", "tables"}


@pytest.mark.parametrize("story", ["the-stuck-cart", "short-weight"])
def test_bots_reach_every_scene_of_a_campaign_example(content, fiverings, story):
    write_examples(content)
    report = fiverings("simulate", "--adventure", story, "--runs", "2", "--seed", "1", "--json").lines[0]
    assert report["unreached"]["scenes"] == [] and "unfinished" not in report["endings"]


def test_every_list_is_named_and_has_entries(fiverings):
    table = DOC.partition("| `KIND` |")[2].partition("\n\n")[0]
    kinds = [kind for row in table.splitlines()[2:] for kind in re.findall("`(.*?)`", row.split("|")[1])]
    assert sorted(kinds) == sorted(LISTS)
    for kind in kinds:
        assert fiverings("ids", kind, "--with", "taint", "--json").lines[0], kind

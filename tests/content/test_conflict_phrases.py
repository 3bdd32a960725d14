import re

import pytest

from content.files import ROOT, read
from engine.words import fill
from tests.kit import rival, samurai


@pytest.mark.parametrize("table", ["intrigue", "battle"])
def test_every_phrase_reads_with_a_lone_hero_on_either_side(table):
    you, other = samurai("aki", you=True), rival("oda", pronouns="he")
    things = dict.fromkeys(("matter", "place", "name", "ours", "theirs"), "the thing")
    for key, lines in read(ROOT / "phrases" / f"{table}.toml").items():
        assert len(set(lines)) == len(lines), key
        for line in lines:
            for a, b in ((you, other), (other, you)):
                told = fill(line, {"a": a, "b": b} | things)
                assert not re.search(r"[{}]|\b[Yy]ou (is|has|was|does)\b|\byour[.,]", told), told

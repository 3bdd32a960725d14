"""How often a way of the player's own can settle a scene. Run it with `python -m tests.scenes.words.ways FILE [--misses]`."""

import sys
import tomllib
from collections import Counter
from pathlib import Path

from engine.flow.decision import Refusal
from engine.story.speech import worded
from game.setup import Setup, build
from game.table import Table


def taken_for(story, words):
    """What the first reading is, whether any is an idea, and all of them in words."""
    table = Table.around(None, build(Setup(story, ("kakita-ren",), seed=1)))
    while table.prompt.kind != "action":
        table.say("")
    aims = [f"success: {worded(table.game, idea.aim)}" for idea in table.game.scene.ideas]
    try:
        told = table.say(worded(table.game, words)).events
    except Refusal as refusal:
        return "refused", False, [str(refusal)]
    if not table.prompt or table.prompt.kind != "reading":
        return "a remark", False, [event.text for event in told[1:]]
    options = table.decision.options[:-1]
    kinds = [
        "an idea" if any(aim in option.note for aim in aims)
        else "a lesser deed" if option.id.startswith("improvise")
        else "a listed choice"
        for option in options
    ]  # fmt: skip
    shown = [f"{kind}: {option.label}; {option.note}" for kind, option in zip(kinds, options, strict=True)]
    return kinds[0], "an idea" in kinds, shown


def measure(path):
    ways = tomllib.loads(Path(path).read_text("utf-8"))
    return [(story, words, *taken_for(story, words)) for story in ways for words in ways[story]]


if __name__ == "__main__":
    rows = measure(sys.argv[1])
    for story, words, first, _, shown in rows if "--misses" in sys.argv else ():
        if first != "an idea":
            print(f"{story}: {words}", *shown, sep="\n    ")
    print(f"Of {len(rows)}, an idea is among the readings of {sum(row[3] for row in rows)}. The first is:")
    for kind, number in Counter(row[2] for row in rows).most_common():
        print(f"{number:5} {kind}")

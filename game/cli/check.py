"""`check`: every mistake in a story file."""

from argparse import Namespace

from content.catalogue import catalogue
from content.stories import load_adventure, parts_for
from engine.flow.decision import Refusal
from game.cli.output import show


def check(options: Namespace) -> None:
    faults = []
    for path in options.paths:
        try:
            load_adventure(catalogue(*parts_for(path)), path)
        except Refusal as refusal:
            faults.append(str(refusal))
    if faults:
        raise Refusal("\n".join(faults))
    show(options, {"ok": True}, ["No mistakes found."])

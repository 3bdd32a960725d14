"""The commands that list what there is, and look after campaigns."""

from argparse import Namespace
from datetime import datetime

from engine.flow.decision import Refusal
from engine.names import match
from engine.terms import CONFLICT_KINDS
from game import own
from game.cli.output import complain, show
from game.setup import Offering, adventure_list, foe_list, hero_list, store


def _offerings(options: Namespace, found: list[Offering]) -> None:
    show(options, found, (f"{each.id}: {each.name} ({each.detail})\n    {each.text}" for each in found))


def adventures(options: Namespace) -> None:
    complain(own.complaints())
    _offerings(options, adventure_list())


def heroes(options: Namespace) -> None:
    _offerings(options, hero_list())


def foes(options: Namespace) -> None:
    complain(own.complaints())
    _offerings(options, foe_list(match(options.kind, CONFLICT_KINDS, "kind of conflict")))


def saves(options: Namespace) -> None:
    usage = {"list": (), "copy": ("NAME", "NEW_NAME"), "delete": ("NAME",)}[options.verb]
    if len(options.names) != len(usage):
        raise Refusal(
            f"use `fiverings saves {' '.join((options.verb, *usage))}`, with quotes round a name that has spaces."
        )
    if options.verb == "copy":
        store().copy(*options.names)
        show(
            options,
            {"copied": options.names[0], "name": options.names[1]},
            [f"Copied to {options.names[1]}."],
        )
    elif options.verb == "delete":
        store().delete(options.names[0])
        show(options, {"deleted": options.names[0]}, [f"Deleted {options.names[0]}."])
    else:
        listings, lines = store().listings(), []
        for each in listings:
            summary = each.summary
            about = (
                f"{', '.join(summary.heroes)} in {summary.adventure}: {f'ended, {summary.ending}' if summary.ending else summary.scene}"
                if summary
                else each.problem
            )
            lines.append(f"{each.name} ({datetime.fromtimestamp(each.played):%Y-%m-%d %H:%M})\n    {about}")
        show(options, listings, lines or ["There are no campaigns yet."])

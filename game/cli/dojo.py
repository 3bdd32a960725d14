"""`dojo`: the lessons."""

from argparse import Namespace

from game import dojo, jsonl, plain
from game.cli.output import show
from game.cli.play import need_screen


def take(options: Namespace) -> None:
    if options.list:
        lessons = dojo.lesson_list()
        show(
            options,
            [{"id": each.id, "name": each.name, "text": each.text, "state": each.detail} for each in lessons],
            [
                f"{place}. {each.id}: {each.name}{f' ({each.detail})' * bool(each.detail)}. {each.text}"
                for place, each in enumerate(lessons, 1)
            ],
        )
        return
    if options.plain or options.json:
        name = dojo.lesson_named(options.lesson or dojo.next_lesson() or "1")
        with dojo.take(name, options.seed) as table:
            (plain if options.plain else jsonl).play(table)
            if options.plain and table.ending and dojo.next_lesson():
                print("`fiverings dojo --plain` begins the next lesson.")
        return
    need_screen("dojo")
    from game.tui.app import run
    from game.tui.entries import DOJO

    if options.lesson:
        run(dojo.take(dojo.lesson_named(options.lesson), options.seed))
    else:
        run(None, DOJO)

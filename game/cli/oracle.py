"""`oracle`, outside a game."""

from argparse import Namespace

from engine.flow.streams import Streams
from engine.names import match
from engine.story import oracle
from engine.words import sentence
from game import own
from game.cli.output import complain, show
from game.seeds import seed_from


def ask(options: Namespace) -> None:
    known = own.known()
    complain(own.complaints())
    if options.list:
        found = oracle.tables(known)
        lines = [f"{name} ({rows or 'from the others'})" for name, rows in found.items()]
        show(
            options,
            [{"id": name, "name": name, "rows": rows} for name, rows in found.items()],
            [*lines, f"{sum(found.values())} rows in all."],
        )
        return
    streams, words = Streams(seed_from(options.seed)), " ".join(options.words)
    likelihood = match(options.likelihood, oracle.LIKELIHOODS, "likelihood")
    table = options.table or oracle.table_named(known, words)
    omens = [
        oracle.draw(known, streams, table) if table else oracle.yes_or_no(known, streams, likelihood, words)
        for _ in range(options.count)
    ]
    show(options, omens if options.count > 1 else omens[0], [sentence(omen.text) for omen in omens])

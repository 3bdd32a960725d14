"""The application."""

from game.table import Table


def run(table: Table | None) -> None:
    raise NotImplementedError

import io
import json
import sys
from typing import NamedTuple

import pytest

from game.cli import main


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def fiverings(monkeypatch, capsys):
    """Runs the command in this process, with these lines typed into it."""

    def run(*arguments, typed=()):
        text = "".join((line if isinstance(line, str) else json.dumps(line)) + "\n" for line in typed)
        monkeypatch.setattr(sys, "stdin", io.StringIO(text))
        try:
            code = main(arguments)
        except SystemExit as stop:
            code = stop.code
        return Run(code, *capsys.readouterr())

    return run

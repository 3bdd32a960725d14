"""The `fiverings` command."""

import io
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from engine.flow.decision import Refusal
from game.cli.arguments import parser
from game.settings import SettingsError
from game.text import clean
from saves.errors import SaveError


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    options = parser().parse_args(arguments)
    try:
        _run(options)
        sys.stdout.flush()
    except (Refusal, SaveError, SettingsError) as error:
        print(clean(f"fiverings: {error}"), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        sys.stdout = io.StringIO()  # The reader has gone, and Python would complain again as it exits.
    except Exception as error:
        from game.reports import report

        print(clean(report(error)), file=sys.stderr)
        return 70
    return 0


def _run(options: Namespace) -> None:
    """Each command names its function, so that only its own module is imported."""
    module, function = options.run.split(":")
    getattr(import_module(f"game.cli.{module}"), function)(options)

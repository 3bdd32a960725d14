"""Runs the `fiverings` command from a checkout."""

from game.cli import main

if __name__ == "__main__":
    raise SystemExit(main())

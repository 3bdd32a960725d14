"""Text on its way to a terminal."""

import re

# Control characters, lone surrogates, and the marks that reorder a line.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def clean(text: str) -> str:
    """Every interface passes what it shows through this, so that no file or model can drive the terminal."""
    return _UNSAFE.sub(" ", text)


def percent(chance: float) -> str:
    """Rounding never promises a certainty, or denies a chance."""
    rounded = round(100 * chance)
    if 0 < chance < 1 - 1e-12 and rounded in (0, 100):
        return ">99%" if rounded else "<1%"
    return f"{rounded}%"

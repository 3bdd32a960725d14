"""Ink and paper. The rings' colours are `$air`, `$earth`, `$fire`, `$water` and `$void`."""

from textual.theme import Theme


def _theme(name: str, colours: str, own: str) -> Theme:
    background, surface, panel, foreground, primary, accent, success, warning, error = colours.split()
    names = ("muted", "line", "chosen", "strife", "air", "earth", "fire", "water", "void")
    variables = dict(zip(names, own.split(), strict=True))
    line, chosen = variables["line"], variables["chosen"]
    variables |= {
        "border": primary,
        "border-blurred": line,
        "block-cursor-background": chosen,
        "block-cursor-foreground": foreground,
        "block-cursor-blurred-background": surface,
        "input-selection-background": chosen,
        "scrollbar": line,
        "scrollbar-hover": primary,
        "scrollbar-active": primary,
        "scrollbar-background": background,
        "scrollbar-background-hover": background,
        "scrollbar-background-active": background,
    }
    return Theme(
        f"fiverings-{name}", primary, variables["water"], warning, error, success, accent, foreground,
        background, surface, panel, dark=name == "dark", variables=variables,
    )  # fmt: skip


THEMES = {
    "dark": _theme(
        "dark",
        "#14151c #1d1f29 #282b38 #e4dccb #dcb364 #e8684a #93c47d #f0b44c #f2766b",
        "#9692a0 #474a5e #3b3530 #e68ab0 #a9d8dc #b3bd6e #f08a56 #6fa9ec #b79cec",
    ),
    "light": _theme(
        "light",
        "#f7f1e3 #eee5d0 #e1d5ba #2a2622 #85570c #b5341c #356b27 #955400 #b3261e",
        "#6b6357 #bbad90 #ecd7a4 #a62d68 #1b6f76 #5a6612 #b4460e #1f5aa8 #6a43ad",
    ),
}


def named(name: str) -> Theme:
    return THEMES.get(name, THEMES["dark"])

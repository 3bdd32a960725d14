"""A story's scenes as a Mermaid flowchart."""

import re

from engine.story.faults import Place
from engine.story.routes import CROSSROADS, routes
from engine.story.script import Script
from engine.words import parse

LONGEST = 60  # Characters in a label.
SHAPES = {
    "narrative": ("[", "]"), "downtime": ("(", ")"), "conflict": ("{{", "}}"), "ending": ("([", "])"),
    "clock": ("((", "))"), "other": (">", "]"),
}  # fmt: skip


def flowchart(script: Script) -> list[str]:
    """Nodes are numbered, since an author's id could be one of Mermaid's own words, such as `end`."""
    lines, nodes = ["flowchart TD"], dict[Place, str]()

    def node(place: Place) -> str:
        if place not in nodes:
            nodes[place] = f"n{len(nodes)}"
            shape, words = _look(script, place)
            lines.append(f"    {nodes[place]}{_label(script, words).join(SHAPES[shape])}")
        return nodes[place]

    for table, names in (("scenes", (script.start, *script.scenes)), ("endings", tuple(script.endings))):
        for name in names:
            node(Place(table, name))
    for source, target, label in routes(script):
        arrow = "-.->" if target.table == "clocks" else "-->"
        edge = f"    {node(source)} {arrow}|{_label(script, label)}| {node(target)}"
        lines.append(edge)
    return lines


def _look(script: Script, place: Place) -> tuple[str, str]:
    table, name, _ = place
    if table == "scenes" and (scene := script.scenes.get(name)):
        plain = scene.kind in SHAPES
        return scene.kind if plain else "conflict", f"{name}: {scene.title}" + f" ({scene.kind})" * (
            not plain
        )
    if table == "endings" and name in script.endings:
        return "ending", f"{name}: {script.endings[name].name}"
    if table == "clocks":
        return "clock", f"{name}: {script.clocks[name].name}"
    if place == CROSSROADS:
        return "ending", name
    return "other", name + " (missing)" * (table != "conclusions")


def _label(script: Script, text: str) -> str:
    """Whatever Mermaid, Markdown or HTML could take for more than text is written as its number."""
    slots, tail = parse(text)
    names = [part.name if (part := script.cast.get(slot.name)) and part.name else slot.name for slot in slots]
    filled = (
        f"{slot.before}{name}{chr(39) + 's' if slot.field in ('s', 'their') else ''}"
        for slot, name in zip(slots, names, strict=True)
    )
    words = " ".join(
        "".join(char if char.isprintable() else " " for char in "".join((*filled, tail))).split()
    )
    if len(words) > LONGEST:
        words = f"{words[: LONGEST - 11]}…{words[-10:]}"
    return (
        '"'
        + re.sub(r"[^\w ,.:?!'()…-]|:(?! )|_|(?<=^\d)\.|^-", lambda odd: f"#{ord(odd[0])};", words or "…")
        + '"'
    )

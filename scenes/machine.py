"""The table of legal scene and phase changes. It holds no rules, and no position of its own."""

from functools import cache

from transitions import Machine

from engine.terms import CONFLICT_KINDS

PHASES = ("assessment", "round", "turns", "round-end", "resolution")
STATES = (
    "between",
    "director",
    "crossroads",
    "table",
    "narrative",
    "downtime",
    *(f"{kind}.{phase}" for kind in CONFLICT_KINDS for phase in PHASES),
    "ended",
)


def table() -> list[tuple[str, str, str]]:
    """Rows of trigger, source and destination."""
    rows = [("end", "between", "ended"), ("leave", "between", "between")]
    rows += [
        ("direct", "between", "director"),
        ("offer", "director", "crossroads"),
        ("stay", "crossroads", "crossroads"),
    ]
    rows += [
        ("begin", "director", "between"),
        ("begin", "crossroads", "between"),
        ("stay", "director", "director"),
        ("direct", "crossroads", "director"),
    ]
    rows += [
        ("table", "director", "table"),
        ("stay", "table", "table"),
        ("begin", "table", "between"),
        ("direct", "table", "director"),
    ]
    for scene in ("narrative", "downtime"):
        rows += [(scene, "between", scene), ("stay", scene, scene), ("leave", scene, "between")]
        rows += [("duel", scene, "duel.assessment"), ("skirmish", scene, "skirmish.assessment")]
    for kind in CONFLICT_KINDS:
        assessment, begin, turns, end, resolution = (f"{kind}.{phase}" for phase in PHASES)
        rows += [(kind, "between", assessment), ("next", assessment, begin), ("next", begin, turns)]
        rows += [("stay", turns, turns), ("next", turns, end), ("next", end, begin)]
        rows += [("settle", phase, resolution) for phase in (begin, turns, end)]
        rows += [
            ("leave", resolution, "between"),
            ("resume", resolution, "narrative"),
            ("downtime", resolution, "downtime"),
        ]
        # A conflict that changes its kind leaves no time to assess it again.
        rows += [(other, resolution, f"{other}.round") for other in CONFLICT_KINDS if other != kind]
    return rows


@cache
def _machine() -> Machine:
    return Machine(
        states=list(STATES),
        transitions=[list(row) for row in table()],
        initial="between",
        auto_transitions=False,
    )


def advance(position: str, trigger: str) -> str:
    """Raises MachineError if the table does not allow it."""
    return _stay(position) if trigger == "stay" else _fire(position, trigger)


@cache
def _stay(position: str) -> str:
    """Most steps change nothing, and the machine need allow that only once for each position."""
    return _fire(position, "stay")


def _fire(position: str, trigger: str) -> str:
    machine = _machine()
    model = machine.models[0]
    if model.state != position:  # It is most often where the last step left it.
        machine.set_state(position)
    model.trigger(trigger)
    return str(model.state)


def diagram() -> str:
    """The scene changes as Mermaid, with each conflict's phases drawn as one state."""
    arrows = {(source.split(".")[0], dest.split(".")[0]): None for _, source, dest in table()}
    lines = [f"    {source} --> {dest}" for source, dest in arrows if source != dest]
    return "\n".join(["stateDiagram-v2", "    [*] --> between", *lines])

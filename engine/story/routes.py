"""A script as a graph: what leads where, what nothing leads to, and what leads nowhere. Nothing here recurses by scene."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from engine.record import each
from engine.story.faults import Finder, Place
from engine.story.script import AWAY, Choice, Outcome, Scene, Script
from engine.story.walking import within
from engine.words import count, listed

RESULTS = ("victory", "slain", "defeat", "draw", "fled", "yielded")
CROSSROADS = Place("", AWAY)
ON_ENTERING = "on entering"
Graph = Mapping[Place, list[Place]]


class Route(NamedTuple):
    source: Place  # A scene, a clock or a conclusion.
    target: Place  # A scene, an ending, the crossroads, or a clock that can lead somewhere.
    label: str


def always_leaves(outcome: Outcome | None) -> bool:
    if not outcome or outcome.when:
        return False
    resisted = (
        outcome.resist and always_leaves(outcome.resist.success) and always_leaves(outcome.resist.failure)
    )
    return bool(outcome.goto or outcome.ending or resisted or any(map(always_leaves, outcome.then)))


def outcomes_of(choice: Choice) -> list[Outcome | None]:
    return [choice.success, choice.failure] if choice.check else [choice.result]


def ways_out(scene: Scene) -> list[Choice]:
    """The choices that are always open, and always leave."""
    leaving = [all(map(always_leaves, outcomes_of(choice))) for choice in scene.choices]
    lingering = {choice.topic for choice, leaves in zip(scene.choices, leaving, strict=True) if not leaves}
    return [
        choice
        for choice, leaves in zip(scene.choices, leaving, strict=True)
        if leaves
        and not (choice.when or choice.needs or (choice.topic and choice.topic in lingering))
        and not (choice.cost and (choice.cost.zeni or choice.cost.item or choice.cost.favor))
    ]


def has_way_out(scene: Scene) -> bool:
    if scene.kind == "narrative":
        return bool(ways_out(scene)) or any(map(always_leaves, scene.then))
    needed = (scene.after,) if scene.kind == "downtime" else (scene.victory, scene.defeat)
    return all(map(always_leaves, needed))


def routes(script: Script) -> list[Route]:
    happenings = [
        *((Place("scenes", name), _happenings(scene)) for name, scene in script.scenes.items()),
        *(
            (
                Place("clocks", name),
                [*((f"at {step.at}", step) for step in clock.steps), ("full", clock.full)],
            )
            for name, clock in script.clocks.items()
        ),
        *((Place("conclusions", name), [("last", its.last)]) for name, its in script.conclusions.items()),
    ]
    found = dict.fromkeys(
        Route(source, target, label)
        for source, outcomes in happenings
        for label, outcome in outcomes
        for target in _targets(script, outcome)
    )
    leading = {route.source for route in found}
    return [route for route in found if route.target.table != "clocks" or route.target in leading]


def _happenings(scene: Scene) -> Iterator[tuple[str, Outcome | None]]:
    for outcome in scene.then:
        yield ON_ENTERING, outcome
        if always_leaves(outcome):
            return
    for choice in scene.choices:
        yield choice.label, Outcome(clock=choice.cost.clock) if choice.cost and choice.cost.clock else None
        yield choice.label, choice.result
        alike = _leads(choice.success) == _leads(choice.failure)
        yield choice.label + ": success" * (not alike), choice.success
        yield choice.label + ": failure" * (not alike), choice.failure
    for idea in scene.ideas:
        price = Outcome(clock=idea.cost.clock) if idea.cost and idea.cost.clock else None
        yield from (("an idea", outcome) for outcome in (price, idea.success, idea.failure))
    yield from (("a beat", outcome) for beat in scene.beats for outcome in (beat, *beat.replies.values()))
    yield from (("a detail", detail) for detail in scene.details)
    yield from (("a rumor", rumor) for rumor in scene.rumors)
    yield from ((aim.label, outcome) for aim in scene.aims for outcome in (aim.won, aim.lost))
    yield from ((key, getattr(scene, key)) for key in ("after", *RESULTS))


def _leads(outcome: Outcome | None) -> set[tuple[str, str]]:
    return {(its.goto, its.ending) for its, _ in within(outcome) if its.goto or its.ending}


def _targets(script: Script, root: Outcome | None) -> Iterator[Place]:
    for outcome, _ in within(root):
        if outcome.goto:
            yield CROSSROADS if outcome.goto == AWAY and script.cue else Place("scenes", outcome.goto)
        if outcome.ending:
            yield Place("endings", outcome.ending)
        yield from (Place("clocks", clock) for clock in each(outcome.clock))


def survey(script: Script, finder: Finder, meant: Mapping[Place, Place]) -> None:
    """`meant` corrects ids that are already reported as misspelt, so that one slip is one mistake."""
    every = [route._replace(target=meant.get(route.target, route.target)) for route in routes(script)]
    graph = _graph((route.source, route.target) for route in every)
    scenes = {Place("scenes", name): scene for name, scene in script.scenes.items()}
    start = Place("scenes", script.start)
    roots = [
        meant.get(start, start if start in scenes else next(iter(scenes), start)),
        *(place for place, scene in scenes.items() if scene.lead),
        *(place for place in graph if place.table != "scenes"),
    ]
    reached = set[Place]()
    _flood(graph, roots, reached)
    _unreached(graph, [place for place in scenes if place not in reached], reached, finder)
    for name in script.endings:
        finder.place = Place("endings", name)
        if finder.place not in reached and name not in ("death", "lost"):
            finder.fault(
                "nothing leads to this ending.", f'Give some outcome ending = "{name}".', warning=True
            )

    for ring in _rings(graph):
        inside = set(ring)
        if (
            all(target in inside for place in ring for target in graph[place])
            and (held := [place for place in ring if place in scenes and has_way_out(scenes[place])]) == ring
        ):
            finder.place = held[0]
            way = f'goto = "{AWAY}"' if script.cue else "an `ending`"
            finder.fault(
                f"it is a dead end: from {_few(ring)} the story goes round and can never finish.",
                f"Add a choice with {way}, or with a `goto` to somewhere else.",
            )
    unasked = [
        (route.source, route.target)
        for route in every
        if route.source in scenes and route.target in scenes and _unasked(script, scenes[route.source], route)
    ]
    for ring in _rings(_graph(unasked)):
        finder.place = ring[0]
        finder.fault(
            f"the story could go round {_few(ring)} for ever, and ask the player nothing.",
            "Move one `goto` into a choice.",
        )


def _unasked(script: Script, scene: Scene, route: Route) -> bool:
    """A fight with people who are already dead is won at once."""
    mortal = scene.foes and all(name in script.cast for name in scene.foes)
    return route.label == ON_ENTERING or bool(mortal and route.label in ("victory", "slain"))


def _unreached(graph: Graph, lost: list[Place], reached: set[Place], finder: Finder) -> None:
    """One break can cut off many scenes, and is reported at the first of them."""
    led_to = {target for place in lost for target in graph.get(place, ()) if target != place}
    for place in sorted(lost, key=led_to.__contains__):
        if flooded := _flood(graph, [place], reached):
            beyond = [other for other in flooded[1:] if other.table == "scenes"]
            finder.place = place
            finder.fault(
                "nothing leads to this scene, so it is unreachable."
                + (f" So {'are' if beyond[1:] else 'is'} {_few(beyond)}, beyond it." if beyond else ""),
                f'Give some outcome goto = "{place.name}", or remove the scene.',
            )


def _few(places: list[Place]) -> str:
    names = [repr(place.name) for place in places[:10]]
    return listed(names + [count(len(places) - 10, "other")] * (len(places) > 10))


def _graph(edges: Iterable[tuple[Place, Place]]) -> Graph:
    graph: dict[Place, list[Place]] = {}
    for source, target in edges:
        graph.setdefault(source, []).append(target)
    return graph


def _flood(graph: Graph, roots: list[Place], seen: set[Place]) -> list[Place]:
    """Adds whatever the roots lead to to `seen`, and returns what was new."""
    new, waiting = [], roots[::-1]
    while waiting:
        if (place := waiting.pop()) not in seen:
            seen.add(place)
            new.append(place)
            waiting += graph.get(place, ())
    return new


def _rings(graph: Graph) -> Iterator[list[Place]]:
    """Each set of places that all lead to one another, by Kosaraju's method."""
    finished, seen = [], set[Place]()
    waiting = [(place, False) for place in reversed(list(graph))]
    while waiting:
        place, done = waiting.pop()
        if done:
            finished.append(place)
        elif place not in seen:
            seen.add(place)
            waiting += [(place, True), *((target, False) for target in graph.get(place, ()))]
    backward = _graph((target, source) for source, targets in graph.items() for target in targets)
    seen.clear()
    for place in reversed(finished):
        if (ring := _flood(backward, [place], seen)) and (ring[1:] or place in graph.get(place, ())):
            yield ring

"""The further mistakes that a situation or a plot can have: parts that cannot be cast, and mysteries that cannot be solved."""

from collections.abc import Iterator

from engine.catalogue import Catalogue
from engine.names import hint
from engine.record import Names, each
from engine.story.conditions import OF_A_PROVINCE, tests_in
from engine.story.province import LANDMARKS
from engine.story.script import AWAY, DOOM, Part, Script
from engine.story.stories import Story
from engine.story.walking import outcomes_in
from engine.words import parse

LOST = "lost"  # The ending of a plot that the heroes could not see through.
WAYS = 3  # To each conclusion.
_BEFORE_CASTING = (*OF_A_PROVINCE, "season", "hero", "rank", "honor", "glory", "wounds", "companions", "rule")
_PERSONAL = (
    "profile",
    "demeanor",
    "voice",
    "ninjo",
    "giri",
    "desire",
    "fear",
    "secret",
    "role",
    "kin",
    "abilities",
    "templates",
)


def mistakes(script: Script, catalogue: Catalogue) -> list[str]:
    assert script.cue
    found = []
    for place, (name, part) in enumerate(script.cast.items()):
        found += [
            f"[cast.{name}]: {fault}" for fault in _part(name, part, list(script.cast)[:place], catalogue)
        ]
    try:
        asked = [test.subject for condition in each(script.cue.when) for test in tests_in(condition)]
        found += [
            f"[cue]: `if` cannot ask about {subject!r} before the story is cast."
            for subject in asked
            if subject not in _BEFORE_CASTING
        ]
        found += list(_plot(script) if script.cue.use == "plot" else _situation(script))
    except ValueError:
        pass  # A condition that cannot be read is reported where it stands.
    found += [
        f"[cast.{name}]: no story may kill or remove the hero's {script.cast[name].who}."
        for name in Story(script).removes
        if name in script.cast and script.cast[name].who in ("lord", "dear")
    ]
    if any(slot.name not in LANDMARKS for slot in parse(script.blurb)[0]) or "{" in script.name:
        found.append(
            "the name and the blurb are shown before the story is cast, so they cannot name its people."
        )
    return found


def _part(name: str, part: Part, earlier: list[str], catalogue: Catalogue) -> Iterator[str]:
    if name in (*LANDMARKS, "hero"):
        yield f"a part cannot be called {name!r}."
    for calling in each(part.calling):
        if calling not in catalogue.callings:
            yield f"there is no calling {calling!r}.{hint(calling, catalogue.callings)}"
    if part.name:
        return
    if not (part.who or part.calling or part.station or part.mark or part.feels):
        yield "it needs a calling, a station, a mark or a `who`; or else a name and a profile."
    if part.who == "stranger" and not part.calling:
        yield "a stranger needs a calling."
    if part.who != "stranger" and (
        personal := [field for field in _PERSONAL if getattr(part, field)]
        + ["pronouns"] * (part.pronouns != "they")
    ):
        yield f'someone who already lives here has their own `{personal[0]}`. Leave it out, or add who = "stranger".'
    for other in part.kin:
        if other not in earlier:
            yield f"`kin` must name a part that is listed earlier, not {other!r}."


def _situation(script: Script) -> Iterator[str]:
    if (
        script.endings
        or script.truths
        or script.conclusions
        or any(scene.lead for scene in script.scenes.values())
    ):
        yield f'only a plot has endings, truths, conclusions or leads. A situation ends with goto = "{AWAY}".'


def _plot(script: Script) -> Iterator[str]:
    if LOST not in script.endings:
        yield f"a plot needs [endings.{LOST}], for when the heroes cannot see it through."
    if DOOM not in script.clocks or not script.clocks[DOOM].full:
        yield f"a plot needs [clocks.{DOOM}], with what happens when it is `full`."
    climaxes = [name for name, scene in script.scenes.items() if scene.climax]
    if not any(script.scenes[name].lead for name in climaxes):
        yield "a plot needs a scene with a lead and climax = true."
    for name in climaxes:
        for outcome, _ in outcomes_in(script.scenes[name]):
            if outcome.goto and not (outcome.goto in script.scenes and script.scenes[outcome.goto].climax):
                yield f"[scenes.{name}]: a climax can lead only to an ending or to another scene with climax = true."
    for truth in script.truths or ("",):
        yield from _solvable(script, truth)


def _solvable(script: Script, truth: str) -> Iterator[str]:
    sources: dict[str, list[str]] = {}
    for name, scene in script.scenes.items():
        for outcome, conditions in outcomes_in(scene) if not scene.climax else ():
            for clue in each(outcome.clue) if _possible((*each(scene.when), *conditions), truth) else ():
                sources.setdefault(clue, []).append(name)
    needed = {
        name: found
        for name, found in script.conclusions.items()
        if truth in each(found.truth) or not found.truth
    }
    if not needed:
        yield f"the truth {truth!r} needs a conclusion for the heroes to reach."
    for name, conclusion in needed.items():
        clues = [clue for clue in conclusion.clues if clue in sources]
        if len(clues) < WAYS or len({scene for clue in clues for scene in sources[clue]}) < 2:
            yield f"[conclusions.{name}]: under the truth {truth!r} it needs {WAYS} clues that can be found before the climax, in more than one scene. It has {len(clues)}."
        if conclusion.last.when or not any(clue in conclusion.clues for clue in each(conclusion.last.clue)):
            yield f"[conclusions.{name}]: `last` must always give one of its clues."


def _possible(conditions: Names, truth: str) -> bool:
    return all(
        any(test.subject != "truth" or (test.name == truth) != test.negated for test in tests_in(condition))
        for condition in each(conditions)
    )

"""The further mistakes that a situation or a plot can have: parts that cannot be cast, and mysteries that cannot be solved."""

from contextlib import suppress

from engine.catalogue import Catalogue
from engine.record import Names, each
from engine.story.conditions import OF_A_PROVINCE, tests_in
from engine.story.faults import Finder, Place
from engine.story.province import LANDMARKS
from engine.story.script import AWAY, DOOM, Part, Script
from engine.story.stories import Story
from engine.story.walking import outcomes_in
from engine.words import listed, parse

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


def inspect(script: Script, catalogue: Catalogue, finder: Finder) -> None:
    assert script.cue
    earlier = set[str]()
    for name, part in script.cast.items():
        finder.place = Place("cast", name)
        _part(name, part, earlier, catalogue, finder)
        earlier.add(name)
    for name in sorted(Story(script).removes & earlier):
        if (who := script.cast[name].who) in ("lord", "dear"):
            finder.place = Place("cast", name)
            finder.fault(f"no story may kill or remove the hero's {who}.")
    finder.place = Place()
    if any(slot.name not in LANDMARKS for slot in parse(script.blurb)[0]) or "{" in script.name:
        finder.fault(
            "the name and the blurb are shown before the story is cast, so they cannot name its people.",
            word="blurb",
        )
    with suppress(ValueError):  # A condition that cannot be read is reported where it stands.
        (_plot if script.cue.use == "plot" else _situation)(script, finder)
        finder.place = Place("cue")
        if script.cue.use == "visit" and not script.cast:
            finder.fault("a visit needs a part for the person who is visited.", "Add one under [cast].")
        for subject in (test.subject for condition in each(script.cue.when) for test in tests_in(condition)):
            if subject not in _BEFORE_CASTING:
                fix = f"It can ask about {listed(_BEFORE_CASTING, 'or')}."
                finder.fault(f"`if` cannot ask about {subject!r} before the story is cast.", fix)


def _part(name: str, part: Part, earlier: set[str], catalogue: Catalogue, finder: Finder) -> None:
    if name in LANDMARKS:
        finder.fault(f"a part cannot be called {name!r}.", "Rename it.")
    finder.listed(part.calling, catalogue.callings, "calling", "callings")
    if part.name:
        return
    if not (part.who or part.calling or part.station or part.mark or part.feels):
        finder.fault("it needs a calling, a station, a mark or a `who`; or else a name and a profile.")
    if part.who == "stranger" and not part.calling:
        finder.fault("a stranger needs a calling.", "`fiverings ids callings` lists them.")
    if part.who != "stranger" and (
        personal := [field for field in _PERSONAL if getattr(part, field)]
        + ["pronouns"] * (part.pronouns != "they")
    ):
        fix = 'Leave it out, or add who = "stranger".'
        finder.fault(f"someone who already lives here has their own `{personal[0]}`.", fix, personal[0])
    for other in part.kin:
        if other not in earlier:
            finder.fault(f"`kin` must name a part that is listed earlier, not {other!r}.", word="kin")


def _situation(script: Script, finder: Finder) -> None:
    if (
        script.endings
        or script.truths
        or script.conclusions
        or any(scene.lead for scene in script.scenes.values())
    ):
        fix = f'A situation ends with goto = "{AWAY}".'
        finder.fault("only a plot has endings, truths, conclusions or leads.", fix)


def _plot(script: Script, finder: Finder) -> None:
    if LOST not in script.endings:
        finder.fault(f"a plot needs [endings.{LOST}], for when the heroes cannot see it through.")
    if DOOM not in script.clocks or not script.clocks[DOOM].full:
        finder.fault(f"a plot needs [clocks.{DOOM}], with what happens when it is `full`.")
    climaxes = [name for name, scene in script.scenes.items() if scene.climax]
    if not any(script.scenes[name].lead for name in climaxes):
        finder.fault("a plot needs a scene with a lead and climax = true.")
    for name in climaxes:
        finder.place = Place("scenes", name)
        for outcome, _ in outcomes_in(script.scenes[name]):
            if outcome.goto and not (outcome.goto in script.scenes and script.scenes[outcome.goto].climax):
                finder.fault("a climax can lead only to an ending or to another scene with climax = true.")
    for truth in script.truths or ("",):
        _solvable(script, truth, finder)


def _solvable(script: Script, truth: str, finder: Finder) -> None:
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
    finder.place = Place()
    if not needed:
        fix = "Add [conclusions.ID], with `text`, `clues` and `last`."
        finder.fault(
            f"{f'the truth {truth!r}' if truth else 'a plot'} needs a conclusion for the heroes to reach.",
            fix,
        )
    for name, conclusion in needed.items():
        finder.place = Place("conclusions", name)
        clues = [clue for clue in conclusion.clues if clue in sources]
        if len(clues) < WAYS or len({scene for clue in clues for scene in sources[clue]}) < 2:
            finder.fault(
                f"under the truth {truth!r} " * bool(truth)
                + f"it needs {WAYS} clues that can be found before the climax, in more than one scene. It has {len(clues)}."
            )
        if conclusion.last.when or not any(clue in conclusion.clues for clue in each(conclusion.last.clue)):
            finder.fault("`last` must always give one of its clues.", word="last")


def _possible(conditions: Names, truth: str) -> bool:
    return all(
        any(test.subject != "truth" or (test.name == truth) != test.negated for test in tests_in(condition))
        for condition in each(conditions)
    )

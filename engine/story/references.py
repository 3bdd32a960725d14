"""Checks whatever a script's words, conditions and outcomes refer to."""

import re
from collections.abc import Collection
from functools import cached_property
from typing import get_args

from engine.catalogue import Catalogue
from engine.character.advantages import Trait
from engine.character.knowledge import FACTS
from engine.names import guess, slip
from engine.record import Names, each
from engine.story.conditions import MEASURES, OF_A_PROVINCE, SUBJECTS, Test, tests_in
from engine.story.faults import Finder, Place
from engine.story.province import LANDMARKS
from engine.story.script import AWAY, Outcome, Script, Trial
from engine.terms import FACTION_KINDS, RINGS, SEASONS, TROUBLES, Duty, Longing
from engine.words import FIELDS, parse

_STRAY = re.compile(r"\{[^{}\n]{0,30}\}?|\}")
_PRONOUNS = {"he": "they", "she": "they", "him": "them", "his": "their", "her": "their"}
_OF_THE_CAST = ("with", "here", "dead", "likes", "hates", "met", "knows", "owes")
_CONDITIONS = 'Write a flag, or something like "clue:rope", "!dead:goro" or "honor>=50". A list means all of them, and | any.'


def hero_words(catalogue: Catalogue) -> list[str]:
    """What can follow `hero:` in a condition."""
    roles = dict.fromkeys(school.role for school in catalogue.schools.values())
    return [*catalogue.clans, *roles, *catalogue.schools, *get_args(Longing), *get_args(Duty)]


class References(Finder):
    def __init__(self, script: Script, catalogue: Catalogue) -> None:
        super().__init__()
        self.script, self.catalogue = script, catalogue
        # Flags, promises and clues: those that something brings about, and the first place that counts on each.
        self.made: dict[str, dict[str, None]] = {"flag": {}, "promise": {}, "clue": {}}
        self.read: dict[tuple[str, str], Place] = {}
        self.meant: dict[Place, Place] = {}
        self.speakers = [*script.cast, "hero"]
        self.items = dict.fromkeys((*script.items, *catalogue.gear))
        self.choices = dict.fromkeys(
            f"{name}/{choice.id}" for name, scene in script.scenes.items() for choice in scene.choices
        )

    @cached_property
    def traits(self) -> list[str]:
        return [name for name, ability in self.catalogue.abilities.items() if isinstance(ability, Trait)]

    def people(self, names: Names) -> None:
        self.known(names, self.script.cast, "cast member", "A new one needs [cast.{}].")

    def clues(self, names: Names) -> None:
        self.known(names, self.script.clues, "clue", 'A new one needs {} = "…" under [clues].')

    def clocks(self, names: Names) -> None:
        self.known(names, self.script.clocks, "clock", "A new one needs [clocks.{}].")

    def goods(self, names: Names) -> None:
        remedy = '`fiverings ids gear` lists gear, and anything else needs {} = "…" under [items].'
        self.known(names, self.items, "item", remedy)

    def leads_to(self, name: str, table: str) -> None:
        scenes, endings = self.script.scenes, self.script.endings
        among, others = (
            (scenes.keys(), endings.keys()) if table == "scenes" else (endings.keys(), scenes.keys())
        )
        if not name or name in among:
            return
        what, place = table[:-1], Place(table, name)
        if name in others:
            other, key = ("endings", "ending") if table == "scenes" else ("scenes", "goto")
            self.meant[place] = Place(other, name)
            self.fault(
                f"there is no {what} {name!r}.", f'It is among the {other}, so write {key} = "{name}".', name
            )
        elif name == AWAY and table == "scenes":
            self.fault(
                f"only a situation or a plot can go {AWAY!r}.",
                "Give an `ending`, or give the file a `cue`.",
                name,
            )
        else:
            self.known(name, among, what, f"A new one needs [{table}.{{}}].")
            if "Did you mean" in self.found[-1].fix and (near := slip(name, among)):
                self.meant[place] = Place(table, near)

    def plain(self, text: str, key: str) -> None:
        if stray := _STRAY.search(text):
            self.fault(
                f"{stray[0]!r} is left unfilled, since `{key}` has no slots.",
                "Write the words out.",
                stray[0],
            )

    def text(self, text: str) -> None:
        if "{" not in text and "}" not in text:
            return
        slots, tail = parse(text)
        for stray in _STRAY.findall(" ".join((*(slot.before for slot in slots), tail))):
            self.fault(
                f"{stray!r} is no slot, and is left unfilled.",
                "A slot looks like {goro}, {goro.s} or {goro.their}.",
                stray,
            )
        script = self.script
        for slot in slots:
            if slot.name in LANDMARKS and script.cue:
                self.known(slot.field, LANDMARKS[slot.name], slot.name)
            elif slot.name in LANDMARKS and slot.name not in script.cast:
                self.fault(
                    f"only a situation or a plot can fill the slot {slot.name!r}.",
                    "Write the name out.",
                    f"{{{slot.name}",
                )
            elif slot.name != "hero" and slot.name not in script.cast:
                fix = self.advice(slot.name, self.speakers, "A new one needs [cast.{}].")
                self.fault(f"there is no cast member for the slot {slot.name!r}.", fix, f"{{{slot.name}")
            elif meant := _PRONOUNS.get(slot.field):
                fix = f"Write {{{slot.name}.{meant}}}, which follows their `pronouns`."
                self.fault(f"there is no slot field {slot.field!r}.", fix, f".{slot.field}}}")
            else:
                self.listed(slot.field, FIELDS, "slot field", "slots")
                if slot.field in FACTS and slot.field in FIELDS:
                    self.facts(slot.name, slot.field)

    def facts(self, name: str, facts: Names) -> None:
        part = self.script.cast.get(name)
        self.known(facts, ("demeanor", *FACTS), f"fact about {name} called")
        for fact in each(facts):
            if fact in FACTS and part and part.name and not getattr(part, fact):
                self.fault(
                    f"there is no fact about {name} called {fact!r}.",
                    f'Add {fact} = "…" to [cast.{name}].',
                    fact,
                )

    def conditions(self, conditions: Names) -> None:
        for condition in each(conditions):
            try:
                tests = tests_in(condition)
            except ValueError:
                self.fault(f"{condition[:80]!r} is not a condition.", _CONDITIONS, condition)
                continue
            if re.search(r"\w +\w", condition):
                self.fault(f"{condition[:80]!r} is not a condition.", _CONDITIONS, condition)
                continue
            for test in tests:
                self.test(test)

    def test(self, test: Test) -> None:
        script, subject, name = self.script, test.subject, test.name
        among: dict[str, Collection[str]] = {
            "took": self.choices, "visited": script.scenes, "truth": script.truths, "proof": script.conclusions,
            "season": SEASONS, "trouble": TROUBLES, "favor": FACTION_KINDS, "feud": FACTION_KINDS,
            "stance": RINGS,
        }  # fmt: skip
        if subject not in SUBJECTS:
            self.listed(subject, SUBJECTS, "kind of condition", "tests")
        elif subject in OF_A_PROVINCE and not (script.cue or script.province):
            self.fault(f"only a story with a province can ask about {subject!r}.", word=subject)
        elif subject == "rule":
            self.rule(*name.partition("/")[::2], asked=True)
        elif subject in among:
            self.known(name, among[subject], f"{subject}:")
        elif subject in _OF_THE_CAST:
            self.people(name)
        elif subject == "hero":
            self.listed(name, hero_words(self.catalogue), "clan, calling, school or theme", "hero-words")
        elif subject == "clock":
            self.clocks(name)
        elif subject == "has":
            self.goods(name)
        elif subject == "clue" and name not in script.clues:
            self.clues(name)
        elif subject in ("flag", "clue", "promised"):
            self.read.setdefault((subject.removesuffix("d"), name), self.place)
            if test.least > 1:
                self.fault(f"{name!r} is only ever true or false.", "To count something, use a clock.", name)

    def rule(self, name: str, word: str, *, asked: bool) -> None:
        if ability := self.catalogue.abilities.get(name):
            self.known(word, ability.measures if asked else ability.cues, f"word of {name} called")
        else:
            fix = "If it is a supplement's, name that in `supplements`. `fiverings ids rules --with NAME` lists them."
            self.fault(f"there is no rule {name!r}.", fix, name)

    def speech(self, lines: dict[str, str]) -> None:
        self.people(tuple(lines))
        for line in lines.values():
            self.text(line)

    def outcomes(self, outcomes: Collection[Outcome | None]) -> None:
        for outcome in outcomes:
            if outcome:
                self.outcome(outcome)

    def outcome(self, outcome: Outcome) -> None:
        self.conditions(outcome.when)
        self.text(outcome.text)
        self.speech(outcome.say)
        self.knowledge(outcome)
        self.clocks(outcome.clock)
        if not (outcome.goto == AWAY and self.script.cue):
            self.leads_to(outcome.goto, "scenes")
        self.leads_to(outcome.ending, "endings")
        if outcome.goto and outcome.ending:
            self.fault("an outcome has both a `goto` and an `ending`.", "Keep one.", outcome.goto)
        self.traces(outcome)
        self.standing(outcome)
        self.goods((*each(outcome.give), *each(outcome.take)))
        for names in (outcome.enters, outcome.exits, outcome.joins, outcome.leaves, outcome.dies):
            self.people(names)
        for name, words in outcome.rule.items():
            for word, value in words.items():
                self.rule(name, word, asked=False)
                self.people(value if isinstance(value, str) else ())
        if outcome.resist:
            self.text(outcome.resist.label)
            self.trial(outcome.resist.check)
            self.outcomes((outcome.resist.success, outcome.resist.failure))
        self.outcomes((outcome.seen, *outcome.then))

    def knowledge(self, outcome: Outcome) -> None:
        self.ids(outcome.set, "a flag")
        for flag in each(outcome.set):
            self.made["flag"][flag] = None
            if flag in MEASURES:
                self.fault(
                    f"a flag cannot be called {flag!r}, which conditions take for a number.",
                    "Rename it.",
                    flag,
                )
        self.clues(outcome.clue)
        self.made["clue"] |= dict.fromkeys(each(outcome.clue))
        self.people(tuple(outcome.learn))
        for name, facts in outcome.learn.items():
            self.facts(name, facts)
        if outcome.promise:
            self.made["promise"][outcome.promise.id] = None
            self.text(outcome.promise.text)
        for name in (*each(outcome.kept), *each(outcome.broken)):
            self.read.setdefault(("promise", name), self.place)

    def standing(self, outcome: Outcome) -> None:
        self.people(outcome.owes)
        if names := (*each(outcome.gains), *each(outcome.loses)):
            self.listed(names, self.traits, "advantage or disadvantage", "advantages")
        for text in (
            outcome.why,
            *(deed.why for deed in (outcome.sacrifice, outcome.breach) if deed),
            *(new.text for new in (outcome.ninjo, outcome.giri) if new),
        ):
            self.text(text)

    def traces(self, outcome: Outcome) -> None:
        self.people(
            (*outcome.attitude, *outcome.remember, *outcome.mark, *outcome.becomes, *each(outcome.departs))
        )
        if outcome.becomes:
            self.listed(tuple(outcome.becomes.values()), self.catalogue.callings, "calling", "callings")
        for text in (outcome.legacy, outcome.title, *outcome.remember.values()):
            self.text(text)
        if any(name not in outcome.remember for name in outcome.mark):
            self.fault("a `mark` needs a `remember` for the same person.", word="mark")
        if (outcome.trouble or outcome.standing) and not (self.script.cue or self.script.province):
            self.fault("an adventure needs a [province] before it can change one.")
        for key in () if self.script.cue else ("saga", "legacy", "title", "fate"):
            if getattr(outcome, key):
                self.fault("only a situation or a plot can change a province.", f"Remove `{key}`.", key)

    def trial(self, trial: Trial) -> None:
        self.people(tuple(filter(None, (trial.target, trial.rival, trial.helper))))
        if trial.dice and not self.script.lesson:
            self.fault("only a lesson can load the dice.", word="dice")
        if not trial.ring:
            self.fault(
                "a check needs a ring.", 'Add ring = "air", or a list for the player to pick from.', "ring"
            )
        if not trial.tn and not trial.target:
            fix = "Add tn = 2 for an ordinary task, or 3 for a hard one."
            self.fault("a check needs a tn, or a target whose Vigilance gives one.", fix, "check")

    def loose_ends(self) -> None:
        for (what, name), place in self.read.items():
            self.place = place
            if name not in (made := self.made[what]):
                how = {
                    "flag": f'set = "{name}"',
                    "clue": f'clue = "{name}"',
                    "promise": "a `promise` with that id",
                }
                near = guess(name, made) if what != "clue" and self.may_guess(made) else None
                fix = f"Did you mean {near!r}?" if near else f"Give some outcome {how[what]}."
                if what == "flag" and name in self.script.clues:
                    fix = f'It is a clue, so write "clue:{name}".'
                elif what == "flag" and name in self.items:
                    fix = f'If the item is meant, write "has:{name}". {fix}'
                self.fault(f"the {what} {name!r} is read but never set.", fix, name, warning=what == "clue")

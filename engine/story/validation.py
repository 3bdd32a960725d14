"""Finds every mistake in a script before anyone plays it."""

import re
from collections.abc import Collection, Iterator

from engine.catalogue import Catalogue
from engine.character.advantages import Trait
from engine.character.knowledge import FACTS
from engine.conflict import encounters
from engine.names import hint
from engine.record import Names, each
from engine.story import cues
from engine.story.conditions import MEASURES, OF_A_PROVINCE, SUBJECTS, tests_in
from engine.story.province import LANDMARKS
from engine.story.script import AWAY, Aim, Choice, Outcome, Scene, Script, Trial
from engine.terms import FACTION_KINDS, RINGS, SEASONS, TROUBLES
from engine.words import FIELDS, parse


def mistakes(script: Script, catalogue: Catalogue) -> list[str]:
    return _Reader(script, catalogue).read()


def always_leaves(outcome: Outcome | None) -> bool:
    if not outcome or outcome.when:
        return False
    resisted = (
        outcome.resist and always_leaves(outcome.resist.success) and always_leaves(outcome.resist.failure)
    )
    return bool(outcome.goto or outcome.ending or resisted or any(map(always_leaves, outcome.then)))


def outcomes_of(choice: Choice) -> list[Outcome | None]:
    return [choice.success, choice.failure] if choice.check else [choice.result]


class _Reader:
    def __init__(self, script: Script, catalogue: Catalogue) -> None:
        self.script, self.catalogue = script, catalogue
        self.found: list[str] = []
        self.where = "the adventure"
        self.set_flags: set[str] = set()
        self.read_flags: dict[str, str] = {}
        self.promises: set[str] = set()
        self.settled: dict[str, str] = {}
        self.exits: dict[str, list[str]] = {}
        self.choices = {
            f"{name}/{choice.id}" for name, scene in script.scenes.items() for choice in scene.choices
        }
        self.items = {*script.items, *catalogue.gear}

    def read(self) -> list[str]:
        script = self.script
        self.known(script.start or "?", script.scenes, "scene")
        if script.cue:
            self.found += cues.mistakes(script, self.catalogue)
        else:
            self.known("death", script.endings, "ending")
        for text in (
            script.blurb if script.cue else "",
            script.duty,
            script.desire,
            *script.clues.values(),
            *script.items.values(),
        ):
            self.text(text)
        for name in self.at("cast", script.cast):
            self.part(name)
        for name in self.at("clocks", script.clocks):
            self.text(script.clocks[name].name)
            self.outcomes((script.clocks[name].full, *script.clocks[name].steps))
        for name in self.at("conclusions", script.conclusions):
            self.text(script.conclusions[name].text)
            self.known(script.conclusions[name].clues, script.clues, "clue")
            self.known(script.conclusions[name].truth, script.truths, "truth")
            self.outcome(script.conclusions[name].last)
        for name in self.at("endings", script.endings):
            self.text(script.endings[name].name)
            self.text(script.endings[name].text)
            self.outcomes(script.endings[name].then)
        for name in self.at("scenes", script.scenes):
            self.scene(script.scenes[name])
        self.loose_ends()
        return self.found

    def at(self, table: str, names: Collection[str]) -> Iterator[str]:
        for name in names:
            self.where = f"[{table}.{name}]"
            yield name

    def fault(self, message: str) -> None:
        self.found.append(f"{self.where}: {message}")

    def known(self, names: Names, among: Collection[str], what: str) -> None:
        for name in each(names):
            if name and name not in among:
                self.fault(f"there is no {what} {name!r}.{hint(name, among)}")

    def text(self, text: str) -> None:
        for slot in parse(text)[0] if "{" in text else ():
            if self.script.cue and slot.name in LANDMARKS:
                self.known(slot.field or "?", LANDMARKS[slot.name], slot.name)
                continue
            self.known(
                slot.name, self.script.cast if slot.name != "hero" else ("hero",), "cast member for the slot"
            )
            self.known(slot.field, FIELDS, "slot field")

    def part(self, name: str) -> None:
        part, catalogue = self.script.cast[name], self.catalogue
        if part.profile.startswith("@"):
            self.group(part.profile)
        else:
            self.known(part.profile, catalogue.profiles, "profile")
        self.known(part.templates, catalogue.templates if part.templates else (), "template")
        self.known(part.demeanor, catalogue.demeanors, "demeanor")
        self.known(part.gear, catalogue.gear, "item")
        self.known(part.abilities, catalogue.abilities, "ability")
        if (part.name or not self.script.cue) and (not part.name.strip() or not part.profile):
            self.fault("it needs a name and a profile.")
        for lines in part.lines.values():
            for line in each(lines):
                self.text(line)

    def conditions(self, conditions: Names) -> None:
        script = self.script
        among: dict[str, Collection[str]] = {
            "clue": script.clues,
            "clock": script.clocks,
            "took": self.choices,
            "visited": script.scenes,
            "has": self.items,
        }
        among |= dict.fromkeys(("with", "here", "dead", "likes", "hates", "met", "owes"), script.cast)
        among |= {"truth": script.truths, "proof": script.conclusions, "season": SEASONS, "trouble": TROUBLES}
        among["stance"] = RINGS
        among |= dict.fromkeys(("favor", "feud"), FACTION_KINDS)
        for condition in each(conditions):
            try:
                tests = tests_in(condition)
            except ValueError as error:
                self.fault(str(error))
                continue
            for test in tests:
                self.known(test.subject, SUBJECTS, "kind of condition")
                if test.subject in OF_A_PROVINCE and not (script.cue or script.province):
                    self.fault(f"only a story with a province can ask about {test.subject!r}.")
                elif test.subject == "rule":
                    self.rule(*test.name.partition("/")[::2], asked=True)
                elif test.subject in among:
                    self.known(test.name, among[test.subject], f"{test.subject}:")
                elif test.subject == "flag" and test.name not in MEASURES:
                    self.read_flags[test.name] = self.where
                elif test.subject == "promised":
                    self.settled[test.name] = self.where

    def rule(self, name: str, word: str, *, asked: bool) -> None:
        if ability := self.catalogue.abilities.get(name):
            self.known(word or "?", ability.measures if asked else ability.cues, f"word of {name} called")
        else:
            self.fault(f"there is no rule {name!r}. If it is a supplement's, switch that on.")

    def speech(self, lines: dict[str, str]) -> None:
        self.known(tuple(lines), self.script.cast, "cast member")
        for line in lines.values():
            self.text(line)

    def outcomes(self, outcomes: Collection[Outcome | None]) -> None:
        for outcome in outcomes:
            self.outcome(outcome)

    def outcome(self, outcome: Outcome | None) -> None:
        if not outcome:
            return
        script = self.script
        self.conditions(outcome.when)
        self.text(outcome.text)
        self.speech(outcome.say)
        self.set_flags.update(each(outcome.set))
        self.known(outcome.clue, script.clues, "clue")
        self.known(outcome.clock, script.clocks, "clock")
        self.known(
            outcome.goto,
            (*script.scenes, AWAY) if script.cue and outcome.goto == AWAY else script.scenes,
            "scene",
        )
        self.traces(outcome)
        self.standing(outcome)
        self.known(outcome.ending, script.endings, "ending")
        self.known((*each(outcome.give), *each(outcome.take)), self.items, "item")
        for names in (
            outcome.enters,
            outcome.exits,
            outcome.joins,
            outcome.leaves,
            outcome.dies,
            tuple(outcome.learn),
        ):
            self.known(names, script.cast, "cast member")
        for name, facts in outcome.learn.items():
            part = script.cast.get(name)
            self.known(
                facts,
                ["demeanor", *(fact for fact in FACTS if not part or not part.name or getattr(part, fact))],
                f"fact about {name} called",
            )
        for name, words in outcome.rule.items():
            for word, value in words.items():
                self.rule(name, word, asked=False)
                self.known(value if isinstance(value, str) else (), script.cast, "cast member")
        if outcome.promise:
            self.promises.add(outcome.promise.id)
            self.text(outcome.promise.text)
        self.settled |= dict.fromkeys((*each(outcome.kept), *each(outcome.broken)), self.where)
        if outcome.resist:
            self.text(outcome.resist.label)
            self.trial(outcome.resist.check)
            self.outcomes((outcome.resist.success, outcome.resist.failure))
        self.exits.setdefault(self.where.split(",")[0], []).append(outcome.goto)
        self.outcomes((outcome.seen, *outcome.then))

    def standing(self, outcome: Outcome) -> None:
        self.known(outcome.owes, self.script.cast, "cast member")
        if names := (*each(outcome.gains), *each(outcome.loses)):
            traits = [
                name for name, ability in self.catalogue.abilities.items() if isinstance(ability, Trait)
            ]
            self.known(names, traits, "advantage or disadvantage")
        for text in (
            outcome.why,
            *(deed.why for deed in (outcome.sacrifice, outcome.breach) if deed),
            *(new.text for new in (outcome.ninjo, outcome.giri) if new),
        ):
            self.text(text)

    def traces(self, outcome: Outcome) -> None:
        people = (
            *outcome.attitude,
            *outcome.remember,
            *outcome.mark,
            *outcome.becomes,
            *each(outcome.departs),
        )
        self.known(people, self.script.cast, "cast member")
        self.known(
            tuple(outcome.becomes.values()), self.catalogue.callings if outcome.becomes else (), "calling"
        )
        for text in (outcome.legacy, outcome.title, *outcome.remember.values()):
            self.text(text)
        if any(name not in outcome.remember for name in outcome.mark):
            self.fault("a `mark` needs a `remember` for the same person.")
        lasting = (
            outcome.saga,
            outcome.legacy,
            outcome.becomes,
            outcome.departs,
            outcome.title,
            outcome.fate,
        )
        if (outcome.trouble or outcome.standing) and not (self.script.cue or self.script.province):
            self.fault("an adventure needs a [province] before it can change one.")
        if any(lasting) and not self.script.cue:
            self.fault("only a situation or a plot can change a province.")

    def trial(self, trial: Trial) -> None:
        self.known((trial.target, trial.rival, trial.helper), self.script.cast, "cast member")
        if trial.dice and not self.script.lesson:
            self.fault("only a lesson can load the dice.")
        if not trial.ring:
            self.fault("a check needs a ring.")
        if not trial.tn and not trial.target:
            self.fault("a check needs a tn, or a target whose Vigilance gives one.")

    def scene(self, scene: Scene) -> None:
        script, where = self.script, self.where
        self.text(scene.title)
        self.text(scene.lead)
        self.conditions(scene.when)
        self.text(scene.text)
        self.speech(scene.say)
        self.known((*scene.cast, scene.champion), script.cast, "cast member")
        self.outcomes(
            (
                *scene.then,
                *scene.details,
                *scene.rumors,
                scene.after,
                scene.victory,
                scene.slain,
                scene.defeat,
                scene.draw,
                scene.fled,
                scene.yielded,
            )
        )
        for beat in scene.beats:
            self.known(beat.who, (*script.cast, "hero"), "cast member")
            self.outcomes((beat, *beat.replies.values()))
        if scene.beats and not script.lesson:
            self.fault("only a lesson can have beats.")
        if scene.kind == "narrative":
            self.way_out(scene)
        elif scene.kind == "downtime":
            if not always_leaves(scene.after):
                self.fault("`after` needs a goto or an ending.")
        else:
            self.conflict(scene)
        if len({choice.id for choice in scene.choices}) < len(scene.choices):
            self.fault("two choices have the same id.")
        for choice in scene.choices:
            self.where = f"{where}, choice {choice.id!r}"
            self.choice(choice)

    def way_out(self, scene: Scene) -> None:
        lingering = {
            choice.topic
            for choice in scene.choices
            if choice.topic and not all(map(always_leaves, outcomes_of(choice)))
        }
        for choice in scene.choices:
            gated = (
                choice.when
                or choice.needs
                or choice.topic in lingering
                or (choice.cost and (choice.cost.zeni or choice.cost.item))
            )
            if not gated and all(map(always_leaves, outcomes_of(choice))):
                return
        if not any(map(always_leaves, scene.then)):
            self.fault(
                "it can be a dead end. Give it a choice that is always open, with a goto or an ending in every outcome."
            )

    def conflict(self, scene: Scene) -> None:
        for place, name in enumerate((*scene.foes, *scene.allies)):
            if name.startswith("@") and place < len(scene.foes):
                self.group(name)
            elif name not in self.script.cast:
                profile, *templates = name.split("+")
                self.known(profile or "?", self.catalogue.profiles, "cast member or profile")
                self.known(tuple(templates), self.catalogue.templates if templates else (), "template")
        qualities = [name for name, ability in self.catalogue.abilities.items() if ability.kind == "terrain"]
        for ground in scene.terrain:
            self.conditions(ground.when)
            if ground.when and scene.kind != "battle":
                self.fault("only a battle's terrain can have an `if`.")
            for quality, _, element in (name.partition(":") for name in each(ground.qualities)):
                self.known(quality, qualities, "terrain quality")
                if quality in ("hallowed", "imbalanced") and element not in RINGS:
                    self.fault(f"{quality} ground needs an element, as in '{quality}:fire'.")
            if ground.span[0] > ground.span[1]:
                self.fault(f"the span of {ground.name!r} must go from the lower place to the higher.")
        self.known(scene.weapon, [kind for kind, gear in self.catalogue.gear.items() if gear.skill], "weapon")
        if scene.form:
            forms = [name for name, rule in self.catalogue.abilities.items() if "duel-form" in rule.types]
            self.known(scene.form, forms, "form of duel")
        for aim in scene.aims:
            self.aim(scene, aim)
        if scene.kind == "intrigue" and all(aim.by for aim in scene.aims):
            self.fault("an intrigue needs an aim for the heroes: one without `by`.")
        if len(scene.armies) != 2 and (scene.armies or "battle" in (scene.kind, *scene.escalates)):
            self.fault("a battle needs two armies: the heroes', then their foes'.")
        for host in scene.armies:
            self.text(host.name)
            self.known(host.kind or "?", self.catalogue.armies, "kind of army")
        if not scene.foes:
            self.fault("a conflict needs foes.")
        for name in ("victory", "slain", "defeat", "draw", "fled", "yielded"):
            outcome = getattr(scene, name)
            if (outcome or name in ("victory", "defeat")) and not always_leaves(outcome):
                self.fault(f"`{name}` needs a goto or an ending.")

    def group(self, wanted: str) -> None:
        if re.fullmatch(r"@[\w-]+(\*\d{1,2}(\.\d+)?)?", wanted):
            self.known(encounters.budget_in(wanted)[0], encounters.groups(self.catalogue), "group")
        else:
            self.fault(f"{wanted!r} should look like '@bandits' or '@bandits*1.5'.")

    def aim(self, scene: Scene, aim: Aim) -> None:
        here = [name for name in (*scene.cast, *scene.foes, *scene.allies) if name in self.script.cast]
        self.known(aim.by, [name for name in here if name in scene.foes], "foe in this scene called")
        self.known(aim.target, (*here, "hero"), "cast member in this scene called")
        if not aim.target and aim.kind != "rumor":
            self.fault(f"the aim {aim.label!r} needs a target.")
        for text in (aim.label, aim.matter, *aim.lines, *aim.swayed, *aim.unmoved):
            self.text(text)
        self.outcomes((aim.won, aim.lost))

    def choice(self, choice: Choice) -> None:
        self.text(choice.label)
        self.text(choice.lacking)
        self.conditions((*each(choice.when), *each(choice.needs)))
        if choice.check:
            self.trial(choice.check)
        if not all(outcomes_of(choice)) or (
            choice.result if choice.check else choice.success or choice.failure
        ):
            self.fault("it needs either a result, or a check with a success and a failure.")
        if choice.cost:
            self.known(choice.cost.item, self.items, "item")
            self.known(choice.cost.clock, self.script.clocks, "clock")
            self.known(choice.cost.favor, self.script.cast, "cast member")
            self.text(choice.cost.breach.why if choice.cost.breach else "")
        self.outcomes(outcomes_of(choice))

    def loose_ends(self) -> None:
        for names, made, what in (
            (self.read_flags, self.set_flags, "flag"),
            (self.settled, self.promises, "promise"),
        ):
            for name, self.where in names.items():
                if name not in made:
                    self.fault(f"the {what} {name!r} is read but never set.{hint(name, made)}")
        reached = {
            self.script.start,
            *(name for name, scene in self.script.scenes.items() if scene.lead),
            *(
                name
                for where, names in self.exits.items()
                if not where.startswith("[scenes.")
                for name in names
            ),
        }
        waiting = list(reached)
        while waiting:
            for name in self.exits.get(f"[scenes.{waiting.pop()}]", ()):
                if name not in reached:
                    reached.add(name)
                    waiting.append(name)
        for name in self.at("scenes", self.script.scenes):
            if name not in reached:
                self.fault("nothing leads to this scene.")

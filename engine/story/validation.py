"""Finds every mistake in a script before anyone plays it."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from math import ceil

from engine.catalogue import Catalogue
from engine.character.knowledge import FACTS
from engine.conflict import encounters
from engine.record import each
from engine.story import cues
from engine.story.faults import Fault, Place
from engine.story.references import References
from engine.story.routes import RESULTS, always_leaves, has_way_out, survey
from engine.story.script import UNDERHAND, Aim, Choice, Cost, Ground, Idea, Scene, Script
from engine.terms import RINGS
from engine.words import count

A_TELLING = 3  # The rhetorical points that a good speaker can expect from one listener.
USUAL_RUMOR = 6  # What one needs when its points are left to the Vigilance of a usual audience.
MOMENTS = ("strike", "hurt", "provoke", "outburst", "yield", "flee", "victory")
_NOT_HELD = ("condition", "outburst", "quality", "terrain", "item", "effect", "rule")
_MENU_WORDS = ("spotlight", "talk-to-someone", "wait-here")  # A narrative scene's own options.
# Keys that would be passed over in silence in any other kind of scene.
_OF_DOWNTIME = ("after", "rumors")
_OF_A_CONFLICT = ("foes", "aims", "armies", *RESULTS)


def faults(script: Script, catalogue: Catalogue) -> list[Fault]:
    """Warnings among them."""
    return list(dict.fromkeys(_Reader(script, catalogue).faults()))


def mistakes(script: Script, catalogue: Catalogue) -> list[str]:
    """Whatever keeps it from being played."""
    return [f"{fault.place}: {fault.text}" for fault in faults(script, catalogue) if not fault.warning]


def holdable(catalogue: Catalogue) -> list[str]:
    """The abilities that an NPC can be given."""
    return [name for name, ability in catalogue.abilities.items() if ability.kind not in _NOT_HELD]


class _Reader(References):
    def faults(self) -> list[Fault]:
        script = self.script
        self.heading()
        for table, entries in (("clues", script.clues), ("items", script.items)):
            self.place = Place(table)
            self.ids(tuple(entries), f"one of the {table}")
            for text in entries.values():
                self.text(text)
        if script.cue:
            self.place = Place("cue")
            self.conditions(script.cue.when)
            cues.inspect(script, self.catalogue, self)
        for name in self.at("cast", script.cast):
            self.part(name)
        for name in self.at("clocks", script.clocks):
            clock = script.clocks[name]
            self.text(clock.name)
            self.outcomes((clock.full, *clock.steps))
            if any(step.at > clock.size for step in clock.steps):
                self.fault("it has a step that it can never reach.", f"Keep `at` within {clock.size}.", "at")
        for name in self.at("conclusions", script.conclusions):
            self.text(script.conclusions[name].text)
            self.clues(script.conclusions[name].clues)
            self.known(script.conclusions[name].truth, script.truths, "truth")
            self.outcome(script.conclusions[name].last)
        for name in self.at("endings", script.endings):
            self.text(script.endings[name].name)
            self.text(script.endings[name].text)
            self.text(script.endings[name].afterward)
            self.outcomes(script.endings[name].then)
        for name in self.at("scenes", script.scenes):
            self.scene(script.scenes[name])
        self.loose_ends()
        survey(script, self, self.meant)
        return self.found

    def at(self, table: str, names: Collection[str]) -> Iterator[str]:
        for name in names:
            self.place = Place(table, name)
            self.ids(name, f"one of the {table}")
            yield name

    def heading(self) -> None:
        script = self.script
        if script.scenes:
            self.leads_to(script.start or "?", "scenes")
        else:
            self.fault("it has no scenes.", "Begin one with a heading such as [scenes.gate].")
        if not script.name.strip():
            self.fault("its `name` is empty.", "Write a title between the quotes.", "name")
        elif re.search(r"[\x00-\x1f\x7f-\x9f]", script.name):
            self.fault("its `name` must be one line of plain text.", "Campaigns are named after it.", "name")
        if not script.cue:
            self.plain(script.name, "name")
            self.plain(script.blurb, "blurb")
            if "death" not in script.endings:
                fix = "Add [endings.death], with a `name` and a `text`."
                self.fault("there is no ending 'death', for when every hero has died.", fix)
        for text in (script.blurb if script.cue else "", script.duty, script.desire):
            self.text(text)

    def part(self, name: str) -> None:
        part, catalogue = self.script.cast[name], self.catalogue
        if name == "hero":
            self.fault("a part cannot be called 'hero'.", "That is the player's. Rename it.")
        if part.profile.startswith("@"):
            self.group(part.profile)
        else:
            self.listed(part.profile or (), catalogue.profiles, "profile", "profiles")
        self.listed(part.templates, catalogue.templates, "template", "templates")
        self.listed(part.demeanor or (), catalogue.demeanors, "demeanor", "demeanors")
        self.listed(part.gear, catalogue.gear, "item", "gear")
        if part.abilities:
            self.listed(part.abilities, holdable(catalogue), "ability", "abilities")
        if (part.name or not self.script.cue) and (not part.name.strip() or not part.profile):
            fix = 'Write name = "Goro" and profile = "peasant", or another of `fiverings ids profiles`.'
            self.fault("it needs a name and a profile.", fix)
        for key in ("name", "role", *FACTS):
            self.plain(getattr(part, key), key)
        self.known(tuple(part.lines), MOMENTS, "moment for `lines` called")
        for lines in part.lines.values():
            for line in each(lines):
                self.text(line)
        for reply in part.answers:
            self.conditions(reply.when)
            self.text(reply.about)
            self.text(reply.say)

    def scene(self, scene: Scene) -> None:
        self.text(scene.title)
        self.text(scene.lead)
        self.plain(scene.time, "time")
        self.conditions(scene.when)
        self.text(scene.text)
        self.speech(scene.say)
        self.people(scene.cast)
        self.people(scene.champion or ())
        results = [getattr(scene, name) for name in RESULTS]
        self.outcomes((*scene.then, *scene.details, *scene.rumors, scene.after, *results))
        for beat in scene.beats:
            self.people(beat.who if beat.who != "hero" else ())
            self.outcomes((beat, *beat.replies.values()))
        self.misplaced(scene)
        if scene.kind not in ("narrative", "downtime"):
            self.conflict(scene)
        elif scene.kind == "downtime" and not has_way_out(scene):
            self.fault("`after` needs a goto or an ending.", 'Add after.goto = "…", or this is a dead end.')
        elif not has_way_out(scene):
            fix = "Give it a choice that is always open (no `if`, `needs` or price), with a goto or an ending in every outcome."
            self.fault("it can be a dead end.", fix)
        if scene.choices and any(map(always_leaves, scene.then)):
            self.fault(
                "its choices are never offered, since `then` always leaves.",
                "Give that outcome an `if`.",
                "then",
                warning=True,
            )
        ids = [*(choice.id for choice in scene.choices), *(idea.id for idea in scene.ideas)]
        for name, uses in Counter(ids).items():
            if uses > 1:
                self.fault(f"two choices have the same id, {name!r}.", "Rename one.", name)
        for choice in scene.choices:
            self.place = self.place._replace(choice=choice.id)
            self.choice(choice)
        for idea in scene.ideas:
            self.place = self.place._replace(choice=idea.id)
            self.idea(idea)

    def misplaced(self, scene: Scene) -> None:
        if scene.beats and not self.script.lesson:
            self.fault("only a lesson can have beats.", word="beats")
        if scene.ideas and scene.kind != "narrative":
            self.fault("only a narrative scene has `ideas`.", "Remove them, or make them `choices`.", "ideas")
        for key in _OF_DOWNTIME if scene.kind != "downtime" else ():
            if getattr(scene, key):
                self.fault(f"only downtime has `{key}`.", 'Remove it, or write kind = "downtime".', key)
        for key in _OF_A_CONFLICT if scene.kind in ("narrative", "downtime") else ():
            if getattr(scene, key):
                self.fault(
                    f"only a conflict has `{key}`.",
                    'Remove it, or give the scene a kind such as "skirmish".',
                    key,
                )
        if not self.script.cue and (scene.lead or scene.when):
            key = "lead" if scene.lead else "if"
            self.fault(
                f"only a plot's scenes have `{key}`.", "Put the condition on the choice that leads here.", key
            )

    def conflict(self, scene: Scene) -> None:
        for place, name in enumerate((*scene.foes, *scene.allies)):
            if name.startswith("@") and place < len(scene.foes):
                self.group(name)
            elif name not in self.script.cast:
                self.extra(name)
        if twice := [
            name
            for name, uses in Counter((*scene.foes, *scene.allies)).items()
            if uses > 1 and name in self.script.cast
        ]:
            self.fault(
                f"{twice[0]!r} is one person, and is named twice.",
                "For several alike, repeat a profile.",
                "foes",
            )
        if max(len(scene.foes), len(scene.allies)) > encounters.MOST_FOES:
            self.fault(
                f"a side has room for {encounters.MOST_FOES}.", "Name fewer `foes` or `allies`.", "foes"
            )
        for ground in scene.terrain:
            self.ground(scene, ground)
        if not ((gear := self.catalogue.gear.get(scene.weapon)) and gear.skill):
            weapons = [kind for kind, gear in self.catalogue.gear.items() if gear.skill]
            self.listed(scene.weapon, weapons, "weapon", "weapons")
        if scene.form:
            forms = [name for name, rule in self.catalogue.abilities.items() if "duel-form" in rule.types]
            self.known(
                scene.form, forms, "form of duel", "If it is a supplement's, name that in `supplements`."
            )
        for aim in scene.aims:
            self.aim(scene, aim)
        if scene.kind == "intrigue" and all(aim.by for aim in scene.aims):
            fix = 'Add aims = [{ kind = "appeal", label = "to be let through", target = "…" }].'
            self.fault("an intrigue needs an aim for the heroes: one without `by`.", fix)
        if len(scene.armies) != 2 and (scene.armies or "battle" in (scene.kind, *scene.escalates)):
            self.fault(
                "a battle needs two armies: the heroes', then their foes'.",
                'Write armies = [{ name = "…" }, { name = "…" }].',
            )
        for host in scene.armies:
            self.text(host.name)
            self.listed(host.kind, self.catalogue.armies, "kind of army", "armies")
        if not scene.foes:
            self.fault("a conflict needs foes.", 'Add foes = ["@bandits"], or name cast members or profiles.')
        for name in RESULTS:
            outcome = getattr(scene, name)
            if (outcome or name in ("victory", "defeat")) and not always_leaves(outcome):
                self.fault(
                    f"`{name}` needs a goto or an ending.",
                    f'Add {name}.goto = "…", or this is a dead end.',
                    name,
                )

    def extra(self, name: str) -> None:
        profile, *templates = name.split("+")
        self.listed(tuple(templates), self.catalogue.templates, "template", "templates")
        if profile in self.catalogue.profiles:
            return
        if profile.removeprefix("@") in encounters.groups(self.catalogue):
            group = profile.removeprefix("@")
            self.fault(f"{group!r} is a group.", f'Only foes can be drawn from one, as "@{group}".', name)
        elif re.search(r"^\d+ |[ *]x?\d+$", profile[:80]):
            self.fault(
                f"there is no cast member or profile {profile[:80]!r}.",
                "For several alike, repeat the id.",
                name,
            )
        else:
            among = [*self.catalogue.profiles, *(() if templates else self.script.cast)]
            self.listed(profile, among, "cast member or profile", "profiles")

    def ground(self, scene: Scene, ground: Ground) -> None:
        qualities = [name for name, ability in self.catalogue.abilities.items() if ability.kind == "terrain"]
        self.conditions(ground.when)
        if ground.when and scene.kind != "battle":
            self.fault("only a battle's terrain can have an `if`.")
        for quality, _, element in (name.partition(":") for name in each(ground.qualities)):
            self.known(quality, qualities, "terrain quality")
            if quality in ("hallowed", "imbalanced") and element not in RINGS:
                self.fault(
                    f"{quality} ground needs an element.", f"Write it as in '{quality}:fire'.", quality
                )
        if ground.span[0] > ground.span[1]:
            self.fault(
                f"the span of {ground.name!r} must go from the lower place to the higher.", word="span"
            )

    def group(self, wanted: str) -> None:
        if re.fullmatch(r"@[\w-]+(\*\d{1,2}(\.\d+)?)?", wanted):
            self.listed(encounters.budget_in(wanted)[0], encounters.groups(self.catalogue), "group", "groups")
        else:
            self.fault(f"{wanted!r} should look like '@bandits' or '@bandits*1.5'.", word=wanted)

    def aim(self, scene: Scene, aim: Aim) -> None:
        here = [name for name in (*scene.cast, *scene.foes, *scene.allies) if name in self.script.cast]
        foes = [name for name in here if name in scene.foes]
        self.known(
            aim.by or (), foes, "foe in this scene called", "They must be in the cast, and among its `foes`."
        )
        self.known(
            aim.target or (),
            (*here, "hero"),
            "cast member in this scene called",
            "They must be in its `cast` or `foes`.",
        )
        if not aim.target and aim.kind != "rumor":
            self.fault(
                f"the aim {aim.label!r} needs a target.", 'Add target = "…", naming a cast member.', aim.label
            )
        if aim.kind == "rumor":
            self.rumor(scene, aim)
        for text in (aim.label, aim.matter, *aim.lines, *aim.swayed, *aim.unmoved):
            self.text(text)
        self.outcomes((aim.won, aim.lost))

    def rumor(self, scene: Scene, aim: Aim) -> None:
        """Foes who are drawn from a group may not come, so they are not counted on."""
        profiles, parts = self.catalogue.profiles, self.script.cast
        barred = (aim.target, *scene.allies, *(scene.foes if aim.by else ()))
        named = [name for name in dict.fromkeys((*scene.cast, *scene.foes)) if name in parts]
        extras = [name for name in scene.foes if name not in parts and not name.startswith("@")]
        kinds = [
            parts[name].profile if name in parts else name.partition("+")[0]
            for name in (*named, *extras)
            if name not in barred
        ]
        listeners = sum(kind not in profiles or profiles[kind].intrigue > 0 for kind in kinds)
        if listeners < (least := ceil((aim.points or USUAL_RUMOR) / A_TELLING)):
            self.fault(
                f"the rumor {aim.label!r} has {count(listeners, 'listener')}, and needs at least {least}.",
                f"Each is told once, for about {A_TELLING} points. Add to the scene's `cast`, or lower `points`.",
                aim.label,
            )

    def choice(self, choice: Choice) -> None:
        self.ids(choice.id, "a choice")
        if choice.id in _MENU_WORDS:
            self.fault(f"the game has an option of its own with the id {choice.id!r}.", "Rename this one.")
        if not choice.label.strip():
            self.fault("its `label` is empty.", "Name the deed, as the menu should show it.", "label")
        self.text(choice.label)
        self.text(choice.lacking)
        self.conditions((*each(choice.when), *each(choice.needs)))
        if choice.check:
            self.trial(choice.check)
        wanted = ("success", "failure") if choice.check else ("result",)
        given = [key for key in ("success", "failure", "result") if getattr(choice, key)]
        if tuple(given) != wanted:
            fixes = [
                *(f"Remove `{key}`." for key in given if key not in wanted),
                *(f'Add {key}.text = "…".' for key in wanted if key not in given),
            ]
            fix = "Add a `check`." if given == ["success", "failure"] else " ".join(fixes)
            self.fault("it needs either a result, or a check with a success and a failure.", fix)
        self.cost(choice.cost)
        self.outcomes((choice.success, choice.failure, choice.result))

    def idea(self, idea: Idea) -> None:
        self.ids(idea.id, "an idea")
        for key in ("aim", "risk", "about", "by"):
            if not "".join(each(getattr(idea, key))).strip():
                self.fault(f"its `{key}` is empty.", word=key)
        self.text(idea.aim)
        self.text(idea.risk)
        self.plain(idea.about, "about")
        self.people(idea.target or ())
        if not idea.target and {*UNDERHAND} & {*each(idea.by)}:
            self.fault("a lie, a threat or a bribe needs a `target`.", word="by")
        self.conditions(each(idea.when))
        self.cost(idea.cost)
        self.outcomes((idea.success, idea.failure))

    def cost(self, cost: Cost | None) -> None:
        if cost:
            self.goods(cost.item or ())
            self.clocks(cost.clock or ())
            self.people(cost.favor or ())
            self.text(cost.breach.why if cost.breach else "")

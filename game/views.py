"""The world as the players may see it. Nothing here holds what they have not learned."""

from msgspec import Struct

from engine import hooks
from engine.ability import ADVANTAGES, DISADVANTAGES, Ability
from engine.character import advancement, honor, outburst
from engine.character.advantages import Trait
from engine.character.gear import money
from engine.character.knowledge import FACTS, known_traits, knows
from engine.character.sheet import Character, Effect, Item
from engine.character.stats import stat
from engine.conflict.field import distance
from engine.conflict.kinds import PROCEDURES
from engine.conflict.procedure import Gauge, fighters
from engine.conflict.state import Terrain
from engine.game import Game
from engine.story.speech import clues_held, worded
from engine.terms import GROUP_OF, skill_name
from engine.words import fill, listed, sentence
from scenes.campaign import threads

TRAITS = (*ADVANTAGES, *DISADVANTAGES, "advantage", "disadvantage")
_TRAIT_RULES = {
    "distinction": "you may reroll up to 2 dice",
    "adversity": "you must reroll 2 successes, and gain a Void point if it then fails",
    "passion": "you shed 3 strife",
    "anxiety": "you gain 3 strife, and a Void point if that brings an outburst",
}


class Entry(Struct):
    name: str
    text: str = ""
    id: str = ""  # In the catalogue.
    kind: str = ""


class Person(Struct):
    id: str
    name: str
    role: str
    friendly: bool
    demeanor: str  # Empty until read.
    strife: int
    composure: int | None  # None until learned.
    wounds: int
    resilience: int | None
    effects: list[Entry]  # Conditions first.
    learned: list[str]
    state: str  # Empty, or dead, down, fled or yielded.
    # In a conflict.
    side: str
    stance: str
    position: int
    range: int  # From the hero in the spotlight.
    initiative: int


class Sheet(Struct):
    person: Person
    clan: str
    school: str
    rank: int
    rings: dict[str, int]
    skills: dict[str, int]  # By name, and only those with ranks.
    focus: int
    vigilance: int
    physical: int
    supernatural: int
    void_points: int
    honor: int
    glory: int
    status: int
    xp: int
    progress: str  # Toward the next school rank.
    money: str
    ninjo: str
    giri: str
    techniques: list[Entry]  # The school ability first.
    advantages: list[Entry]
    gear: list[Entry]
    stakes: list[str]
    history: list[str]  # Changes to Honor, Glory and Status, latest first.
    records: list[Entry] = []  # What optional rules keep track of.
    cover: str = ""  # The giri that a ninja is said to have.
    outburst: str = ""  # One of the hero's own: its name, and what it does.

    @property
    def heart(self) -> list[tuple[str, str]]:
        lines = {"Giri": self.giri, "Cover": self.cover, "Ninjō": self.ninjo, "Outburst": self.outburst}
        return [(name, text) for name, text in lines.items() if text]


class Here(Struct):
    adventure: str
    title: str
    kind: str
    time: str
    people: list[Person]  # Everyone but the heroes.
    clocks: list[Gauge]
    duty: str
    desire: str
    clues: list[str]


class Field(Struct):
    kind: str
    round: int
    acting: str
    fighters: list[Person]  # In the order of their turns.
    waiting: list[str]  # The ids of those still to act this round.
    terrain: list[Terrain]
    gauges: list[Gauge]
    terms: list[str]


def person(game: Game, who: Character) -> Person:
    viewer = game.hero

    def limit(name: str) -> int | None:
        seen = who.player or knows(game, viewer, who, name)
        return stat(game, who, "composure" if name == "composure" else "resilience") if seen else None

    learned = [
        fill(FACTS[fact], {"a": who, "fact": who.facts[fact].rstrip(".")})
        for fact in who.known
        if fact in who.facts
    ]
    learned += [
        f"{trait.name}: {trait.text}"
        for trait in known_traits(game, viewer, who, ADVANTAGES + DISADVANTAGES)
        if who.kind != "hero"
    ]
    effects = sorted(
        (
            _effect(game, effect)
            for effect in who.effects
            if (effect.id != "dueling" or effect.name) and not game.catalogue.abilities[effect.id].unlisted
        ),
        key=lambda entry: entry.kind != "condition",
    )
    eye = (
        viewer
        if viewer.side
        else next((other for other in game.present if other.player and other.side), viewer)
    )
    return Person(
        who.id,
        who.name,
        who.role,
        who.player or game.friendly(viewer, who),
        who.demeanor if "demeanor" in who.known else "",
        who.strife,
        limit("composure"),
        who.wounds,
        limit("resilience"),
        effects,
        learned,
        "dead" if who.dead else who.out or ("" if who.able else "down"),
        who.side,
        who.stance or "",
        who.position,
        distance(eye, who),
        who.initiative,
    )


def _effect(game: Game, effect: Effect) -> Entry:
    ability = game.catalogue.abilities[effect.id]
    if ability.kind == "outburst" and effect.detail:  # A hero's own, which says what it does.
        return Entry(effect.name, effect.detail, ability.id, ability.kind)
    name, text = effect.name or ability.name, ability.text
    if effect.id in ("own-tn", "tn-against"):
        name += f" (TN {effect.amount:+})"
        text = "Changes the TN of " + ("checks made." if effect.id == "own-tn" else "checks against them.")
    elif effect.id == "bonus":
        name += f" ({effect.detail} {effect.amount:+})"
    elif effect.id == "dying":
        name += f" ({effect.amount})"
    return Entry(name, text, ability.id, ability.kind)


def _item(game: Game, item: Item) -> Entry:
    name = (
        item.name
        + (f" ×{item.count}" if item.count > 1 else "")
        + (
            " (worn)"
            if item.worn
            else " (in hand)"
            if item.grip
            else " (dropped)"
            if item.dropped is not None
            else ""
        )
    )
    if not item.kind:
        return Entry(name)
    gear = game.catalogue.gear[item.kind]
    facts = []
    if gear.skill:
        span = "–".join(str(band) for band in dict.fromkeys(gear.range))
        facts.append(
            f"range {span}, damage {gear.damage + (item.refined == 'damage')}, deadliness {gear.deadliness + (item.refined == 'deadliness')}"
        )
        facts += [f"{number} +{more} in two hands" for number, more in gear.two_hands.items()]
    elif gear.physical is not None:
        facts.append(
            f"resistance {gear.physical + (item.refined == 'physical')}"
            + (f", supernatural {gear.supernatural}" if gear.supernatural else "")
        )
    else:
        facts.append(gear.text.rstrip("."))
    if item.qualities:
        facts.append(", ".join(game.catalogue.abilities[quality].name for quality in item.qualities))
    return Entry(name, "; ".join(facts), item.kind, "item")


def trait_rule(trait: Trait) -> str:
    """What an advantage or a disadvantage does, and when."""
    record = trait.record
    if "favor" in record.types:
        return "Call it in once, on a check that is not Martial, to reroll up to 2 dice."
    matters = trait.matters
    when = f"On a check that involves {listed(matters, 'or')}" if matters else "When it applies to a check"
    return f"{when}, {_TRAIT_RULES[record.kind]}."


def _trait(ability: Ability) -> Entry:
    rule = trait_rule(ability) if isinstance(ability, Trait) else ""
    return Entry(ability.name, f"{ability.text} {rule}".strip(), ability.id, ability.kind)


def sheet(game: Game, who: Character) -> Sheet:
    held = [game.catalogue.abilities[name] for name in who.abilities]
    entries = [Entry(ability.name, ability.text, ability.id, ability.kind) for ability in held]
    return Sheet(
        person(game, who),
        who.clan.title(),
        who.role,
        who.rank,
        {str(ring): value for ring, value in who.rings.items()},
        {
            skill_name(skill): who.skill(skill)
            for skill in sorted(GROUP_OF, key=skill_name)
            if who.skill(skill)
        },
        stat(game, who, "focus"),
        stat(game, who, "vigilance"),
        stat(game, who, "physical"),
        stat(game, who, "supernatural"),
        who.void_points,
        who.honor,
        who.glory,
        who.status,
        who.xp,
        advancement.progress(who),
        money(who.zeni),
        who.facts.get("ninjo", ""),
        who.facts.get("giri", ""),
        [entry for entry in entries if entry.kind not in TRAITS],
        [_trait(ability) for ability in held if ability.kind in TRAITS],
        [_item(game, item) for item in who.gear if "natural" not in item.qualities],
        [f"{stake.text.rstrip('.')} ({honor.staked(stake)})" for stake in who.stakes],
        [
            f"{change.standing.title()} {change.amount:+}: {change.reason}"
            + f" ({change.scene})" * bool(change.scene)
            for change in reversed(who.history)
        ],
        [Entry(name, text) for name, text in game.ask(hooks.SHEET, who, [])],
        who.cover,
        f"{own.name}. {outburst.describe(own)}".rstrip(".") if (own := who.own_outburst) else "",
    )


def here(game: Game) -> Here:
    script, world, progress = game.script, game.world, game.world.progress
    clocks = [
        Gauge("", worded(game, clock.name), progress.clocks.get(name, 0), clock.size)
        for name, clock in script.clocks.items()
    ]
    clocks += [threads.gauge(game, thread) for thread in world.province.threads] if world.province else []
    return Here(
        script.name,
        "The table" if world.position == "table" else worded(game, game.scene.title),
        world.conflict.kind if world.conflict else game.scene.kind,
        progress.time,
        [person(game, who) for who in game.present if who.kind != "hero"],
        clocks,
        _aim(game, script.duty or game.adventure.duty),
        _aim(game, script.desire or game.adventure.desire),
        clues_held(game),
    )


def _aim(game: Game, text: str) -> str:
    """A duty or desire. It says whose it is, if it is one hero's among several."""
    own = text.startswith("{hero.") and not game.hero.you
    return sentence(worded(game, "{hero}: " * own + text))


def field(game: Game) -> Field | None:
    if not (conflict := game.world.conflict):
        return None
    procedure = PROCEDURES[conflict.kind]
    order = {name: place for place, name in enumerate(conflict.order)}
    everyone = sorted(fighters(game), key=lambda who: order.get(who.id, len(order)))
    terrain = [ground for ground in conflict.terrain if not ground.hidden]
    return Field(
        conflict.kind,
        conflict.round,
        conflict.acting,
        [person(game, who) for who in everyone],
        conflict.queue[:],
        terrain,
        procedure.gauges(game),
        procedure.terms(game),
    )

"""Gifts to the kami: small ones that sweeten a prayer, and great ones that buy an invocation unlearned."""

from functools import partial

from content.abilities.supplies import sake
from content.abilities.techniques.invocations.menu import list_each, obstacles_on, uses
from content.abilities.techniques.invocations.spell import Spell, known, spell_of
from engine import hooks
from engine.ability import Ability, Held
from engine.character.gear import ZENI_IN, give, use_up
from engine.character.sheet import Character, Item
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu, Move
from engine.flow.decision import Option
from engine.game import Game
from engine.terms import Ring
from engine.words import listed

SMALL: dict[Ring, str] = {"air": "incense", "earth": "salt", "fire": "kindling", "water": "seashell"}
RARE: dict[Ring, str] = {"air": "aloeswood", "earth": "shrine-stone", "fire": "old-sutra", "water": "pearl"}
TREASURED = ("ceremonial", "resplendent", "sacred")
GATHERED = 2  # Of each kind.
KOKU = ZENI_IN["koku"]

offerings = Ability(
    "rule",
    "Offerings",
    "Give up something that the kami like as you make an invocation or ritual of their element, and it counts as a distinction beyond any that you have: reroll two more dice. Air takes incense, Earth salt, Fire kindling, and Water a seashell or sake. A downtime activity gathers them.",
)
importuning = Ability(
    "rule",
    "Importuning",
    "Once a scene, anyone who knows an invocation can beg for one that they do not. It is 1 TN harder, and 1 more for each school rank that you lack. It costs a real sacrifice, whatever you roll: that element's rare offering, anything Ceremonial, Resplendent or Sacred, or for Water a koku.",
)


def _offer(ring: Ring, worth: float, me: Held, check: Check) -> None:
    item = me.item
    if not item or check.ring != ring or not (spell_of(check) or spell_of(check, "ritual")):
        return
    if any(boost.id == "offering" for boost in check.boosts):
        return
    if check.boost("offering", f"offer the {item.name} ({item.count})", worth=worth):
        check.traits.append(("distinction", f"An offering of {item.name}"))
        check.costs.append(lambda: use_up(me.owner, item))


GIFTS = tuple(
    Ability("item", kind.title()).on(hooks.MAKING)(partial(_offer, ring, 0.0)) for ring, kind in SMALL.items()
)
sake.on(hooks.MAKING)(partial(_offer, "water", -1.0))


def gathering(menu: Menu) -> None:
    game, who = menu.game, menu.actor
    rings = [spell.ring for spell in known(game, who, "invocation")]
    lacking = {
        kind: GATHERED - (held.count if (held := who.item(kind)) else 0)
        for ring, kind in SMALL.items()
        if ring in rings
    }
    kinds = [kind for kind, short in lacking.items() if short > 0]
    names = listed([game.catalogue.gear[kind].name for kind in kinds])

    async def gather(_: Deed) -> None:
        game.tell("narration", game.phrase("offerings.gather"), a=who)
        for kind in kinds:
            for _number in range(lacking[kind]):
                give(game.catalogue.gear, who, kind)
        game.tell("rule", "{a} {a:have} {n} offerings of each: {names}.", a=who, n=GATHERED, names=names)

    if kinds:
        note = f"{names}; each rerolls two dice of an invocation"
        menu.add(
            Move(
                "gather-offerings", "Gather offerings", note, 0.5 * len(kinds), action="gather", effect=gather
            )
        )


def _sacrifices(game: Game, who: Character, ring: Ring) -> list[tuple[Option, Item | None]]:
    found: list[tuple[Option, Item | None]] = [
        (Option(item.id, f"The {item.name}", worth=-game.catalogue.gear[item.kind].price), item)
        for item in who.gear
        if item.kind and item.usable and not item.lent
        if item.kind == RARE[ring] or any(quality in item.qualities for quality in TREASURED)
    ]
    if ring == "water" and who.zeni >= KOKU:
        found.append((Option("koku", "A koku", worth=-KOKU), None))
    return found


def unlearned(game: Game, who: Character, kind: str) -> list[Spell]:
    spells = (ability for ability, _ in game.catalogue.handlers[hooks.MOVES].values() if ability.kind == kind)
    return [spell for spell in spells if isinstance(spell, Spell) and spell.id not in who.abilities]


def importune(menu: Menu) -> None:
    game, who, obstacles = menu.game, menu.actor, obstacles_on(menu)
    if importuning.id in who.used:
        return
    spells = sorted(unlearned(game, who, "invocation"), key=lambda spell: spell.rank)
    by_ring = {
        ring: [spell for spell in spells if spell.ring == ring] for ring in SMALL if ring in menu.stances
    }

    def open_to(ring: Ring) -> bool:
        return bool(_sacrifices(game, who, ring)) and any(
            uses(menu, spell, obstacles, 1) for spell in by_ring[ring]
        )

    def elements(inner: Menu) -> None:
        for ring in filter(open_to, by_ring):
            cheapest = max(
                (option for option, _ in _sacrifices(game, who, ring)), key=lambda option: option.worth
            )
            fill = partial(
                list_each, spells=by_ring[ring], obstacles=obstacles, dress=partial(_beg, game, who, ring)
            )
            note = f"costs {cheapest.label[0].lower()}{cheapest.label[1:]}, or something dearer"
            inner.branch(ring, f"The kami of {ring.title()}", "What do you beg for?", fill, note, -9)

    if any(map(open_to, by_ring)):
        note = "give up something precious for an invocation that you do not know"
        menu.branch("importune", "Importune the kami…", "Which kami?", elements, note)


def _beg(game: Game, who: Character, ring: Ring, spell: Spell, move: Move) -> None:
    assert move.attempt
    before = move.before

    async def sacrifice() -> None:
        choices = _sacrifices(game, who, ring)
        picked = await game.choose(
            who, "sacrifice", "What do you give up?", [option for option, _ in choices]
        )
        item = next(item for option, item in choices if option is picked.option)
        if item:
            use_up(who, item)
        else:
            who.zeni -= KOKU
        who.used[importuning.id] = "scene"
        game.tell("action", game.phrase(f"importune.{ring}"), a=who, w=item.name if item else "koku")
        if before:
            await before()

    lacking = [("ranks that you lack", spell.rank - who.rank)] * (spell.rank > who.rank)
    move.attempt.shifts = (*move.attempt.shifts, ("importuning", 1), *lacking)
    move.before = sacrifice

"""An army's traits, which are kept in points, ten to a rank; and how they are raised."""

from functools import partial

from content.supplements.war import forces
from content.supplements.war.forces import Balance, Field, keep_realm, realm
from content.supplements.war.orders import order
from engine import hooks
from engine.ability import Ability, Held
from engine.checks import d10
from engine.checks.moves import Deed, Menu, Move
from engine.story.realm import Force
from engine.story.stay import LONG

RANK, BEST = 10, 50
TRAITS = {"warfare": 20, "tactics": 30, "discipline": 30}
EXTRAS = {"shugenja": "Shugenja", "weapons": "Superior Weapons", "armor": "Superior Armor"}
MOST_EXTRAS = 3
CLANS = {
    "crab": {"armor": 2, "discipline": 5},
    "crane": {"weapons": 2, "armor": 1},
    "dragon": {"shugenja": 1, "discipline": 10},
    "lion": {"warfare": 10},
    "phoenix": {"shugenja": 3},
    "scorpion": {"tactics": 10},
    "unicorn": {"tactics": 10, "weapons": 1},
}
VETERANS, DRILL, DRILL_TN = 2, 3, 15


def men_to_a_point(*armies: Force) -> int:
    return 1000 if max(army.garrison for army in armies) > 20_000 else 100


def ranked(points: int) -> str:
    return f"{points // RANK}.{points % RANK}"


@Ability("rule", "Unit Traits", aliases=("warfare",)).on(forces.RAISED)
def unit_traits(me: Held, raised: tuple[Force, str]) -> None:
    """In a war an army has Warfare for attack, Tactics for defense, Discipline for nerve, and Size, each in ranks of ten points. A point of Size is 100 troops, or 1,000 in the greatest armies. A victory adds 2 points of Warfare. When you lead in person, each rank or extra that you have over the enemy adds a twentieth to your Strength, and each rank of Discipline a tenth to your Discipline."""
    force, clan = raised
    own = CLANS.get(clan, {})
    force.traits |= {name: TRAITS.get(name, 0) + own.get(name, 0) for name in (*TRAITS, *EXTRAS)}


@unit_traits.on(forces.DESCRIBED)
def _(me: Held, described: tuple[Force, list[str]]) -> None:
    force, parts = described
    parts.append(f"Size {ranked(force.troops // men_to_a_point(force))}")
    parts += [f"{name.title()} {ranked(force.traits[name])}" for name in TRAITS]
    parts += [f"{title} {force.traits[name]}" for name, title in EXTRAS.items() if force.traits[name]]


@unit_traits.on(forces.DRAWN_UP)
def _(me: Held, balance: Balance) -> None:
    for name in (*TRAITS, *EXTRAS):
        unit = RANK if name in TRAITS else 1
        if lead := balance.ours.traits[name] // unit - balance.theirs.traits[name] // unit:
            ledger, each = (balance.discipline, 10) if name == "discipline" else (balance.strength, 5)
            ledger.add(EXTRAS.get(name, name.title()), each * lead)


def _raise(force: Force, trait: str, amount: int) -> None:
    force.traits[trait] = min(BEST, force.traits[trait] + amount)


@unit_traits.when(forces.FOUGHT)
async def _(me: Held, field: Field) -> None:
    if field.winner:
        _raise(field.winner.force, "warfare", VETERANS)


@unit_traits.on(forces.ORDERS)
def _(me: Held, orders: list[Move]) -> None:
    ours = realm(me.game)
    labels = {"shugenja": "Retain shugenja", "weapons": "Buy better weapons", "armor": "Buy better armor"}
    for name, label in labels.items():
        if ours.holding and (level := ours.army.traits[name] + 1) <= MOST_EXTRAS:
            done = partial(_raise, ours.army, name, 1)
            orders.append(
                order(ours.holding, name, label, f"{EXTRAS[name]} {level}", 10 * level, 0.9 / level, done)
            )


@Ability("rule", "Drill", ours=True).on(hooks.MOVES)
def drill(me: Held, menu: Menu) -> None:
    """Once in a downtime you can drill the garrison in its lowest trait: Fire + Command at TN 15. It gains 3 points, and 3 more for each raise, up to rank 5."""
    game, hero = me.game, me.owner
    if menu.kind != "downtime" or not game.landed or game.scene.confined or not me.fresh:
        return
    traits = realm(game).army.traits
    trait = min(TRAITS, key=traits.__getitem__)
    if traits[trait] >= BEST:
        return
    roll = d10.prepare(game, hero, "Drill", "fire", "command", DRILL_TN, ("authority",))

    async def effect(deed: Deed) -> None:
        hero.used[me.id] = "scene"
        result = await d10.throw(game, roll, int(deed.way.removeprefix("raise-")))
        game.tell("narration", game.phrase("drill" if result.success else "drill.miss"), a=hero)
        if result.success:
            army = keep_realm(game).army
            _raise(army, trait, DRILL * (1 + result.raises))
            game.tell(
                "army",
                "The garrison's {trait} rises to {n}.",
                trait=trait.title(),
                n=ranked(army.traits[trait]),
            )

    note = f"{trait.title()} is {ranked(traits[trait])}; {roll.dice} against TN {DRILL_TN}"
    ways = [way._replace(label=f"with {way.label}") for way in roll.raises()]
    move = Move(me.id, "Drill the garrison", note, 2 * roll.chance() - 0.8, ways=ways, effect=effect)
    move.action, move.days, move.heading = me.id, LONG, "War"
    menu.add(move)

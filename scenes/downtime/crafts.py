"""Making and working on things, with each of the five Artisan approaches."""

from engine.character.effects import shift_tn
from engine.character.gear import craft, money
from engine.character.sheet import Fit, Item
from engine.character.strife import remove_strife
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Move
from engine.story.stay import LONG, SHORT
from engine.terms import Ring, Skill, half
from scenes.downtime.market import aisle
from scenes.downtime.pastimes import GOODS, IDLE, Pastimes, Shelf

CRAFT = frozenset({"art", "hands"})
RESTORE_TN = KEEPSAKE_TN = 2
QUIET = 3  # The strife shed by attuning to something.
KEEPSAKES: dict[str, Skill] = {"poem": "composition", "ink-painting": "aesthetics", "fan": "design"}
# For each ring: the deed, its TN, its days, and what it is for.
WORK: dict[Ring, tuple[str, int, int, str]] = {
    "air": (
        "Refine",
        3,
        LONG,
        "eases your next check with it; opportunity raises one of its numbers for good",
    ),
    "water": (
        "Rework",
        2,
        SHORT,
        "eases your next check with it; opportunity changes Cumbersome or Razor-Edged",
    ),
    "void": ("Sit with", 1, SHORT, f"sheds {QUIET} strife; opportunity eases your next check with it"),
}
BENCH = Shelf("bench", "Work on your gear", "On what?")
MAKE = Shelf("make", "Make something", "What is it to be?")


def activities(menu: Pastimes) -> None:
    game, hero = menu.game, menu.actor
    kit = [item for item in hero.gear if item.kind and "natural" not in item.qualities]
    harmed = [item for item in kit if item.harmed and "sacred" not in item.qualities]
    for item in harmed:
        _restore(menu, item, [other for other in harmed if other is not item])
    sound = [item for item in kit if (item.weapon or item.worn) and not item.harmed]
    for item in sound:
        for ring in WORK:
            if ring != "air" or not item.refined:
                _work(menu, item, ring, chief=item is sound[0] or item.worn)
    for kind, skill in KEEPSAKES.items():
        wanted = hero.skill(skill) and not any(hero.item(gift) for gift in KEEPSAKES)
        _invent(menu, kind, skill, KEEPSAKE_TN, 0, 0.2 if wanted else IDLE)
    if menu.venue.rarest and not menu.budget.brief:  # Arms and clothes need materials, a workshop and days.
        for kind, gear in game.catalogue.gear.items():
            if gear.can_be_made(menu.venue.rarest):
                skill = gear.craft
                if hero.skill(skill) and half(gear.price) <= hero.zeni:
                    _invent(
                        menu, kind, skill, half(gear.rarity) + 1, half(gear.price), IDLE, aisle(gear, MAKE)
                    )


def _attempt(menu: Pastimes, item: Item, tn: int, basis: str, *more: str) -> Attempt:
    tags = CRAFT.union(more, ["weapons"] * item.weapon)
    skill = menu.game.catalogue.gear[item.kind].craft
    return Attempt(menu.game, menu.actor, skill, tn, tags=tags, item=item, basis=basis)


def _restore(menu: Pastimes, first: Item, others: list[Item]) -> None:
    game, hero = menu.game, menu.actor

    async def effect(deed: Deed) -> None:
        game.tell(
            "narration", game.phrase("restore" if deed.success else "craft.miss"), a=hero, item=first.name
        )
        for item in (first, *others[: deed.check.spent.get("more-pieces", 0)]) if deed.success else ():
            item.mend()
            game.tell("rule", "The {item} will serve again.", item=item.name)

    tn = RESTORE_TN + ("destroyed" in first.qualities)
    attempt = _attempt(menu, first, tn, "the repair", *["batch"] * bool(others))
    note, worth = "removes Damaged or Destroyed", 4.0 if first.weapon or first.worn else 0.5
    move = Move(f"restore:{first.id}", f"Restore the {first.name}", note, worth, attempt=attempt)
    move.action, move.effect, move.rings = "craft", effect, ("earth",)
    menu.put(move, GOODS)


def _work(menu: Pastimes, item: Item, ring: Ring, *, chief: bool) -> None:
    game, hero, (verb, tn, days, note) = menu.game, menu.actor, WORK[ring]

    async def effect(deed: Deed) -> None:
        key = "craft.miss" if not deed.success else "attune" if ring == "void" else "craft"
        game.tell("narration", game.phrase(key), a=hero, item=item.name)
        if deed.success and ring == "void":
            remove_strife(game, hero, QUIET, "quiet work")
        elif deed.success:
            shift_tn(game, hero, f"Well-kept {item.name}", -1, Fit(item=item.id), until="chapter")

    attempt = _attempt(menu, item, tn, "the work")
    worth = 1.0 if chief and ring == "air" and hero.skill(attempt.skill) else IDLE
    move = Move(f"{ring}:{item.id}", f"{verb} the {item.name}", note, worth, attempt=attempt, days=days)
    move.action, move.effect, move.rings = "craft", effect, (ring,)
    menu.once(move, GOODS, BENCH, Shelf(f"bench:{item.id}", f"The {item.name}", "In what way?"))


def _invent(
    menu: Pastimes, kind: str, skill: Skill, tn: int, materials: int, worth: float, *shelves: Shelf
) -> None:
    game, hero, gear = menu.game, menu.actor, menu.game.catalogue.gear[kind]
    draft = Item("new", kind, gear.name, gear.skill is not None, list(gear.qualities))

    async def effect(deed: Deed) -> None:
        key = "craft.miss" if not deed.success else "invent" if not materials else f"invent.{skill}"
        game.tell("narration", game.phrase(key), a=hero, item=gear.name)
        if not deed.success:
            return
        hero.zeni -= materials
        for _ in range(1 + deed.check.spent.get("more-pieces", 0)):
            craft(game, hero, kind).qualities = draft.qualities[:]

    tags = CRAFT.union(
        ["batch"] * (not materials), ["poetry"] * (skill == "composition"), ["weapons"] * draft.weapon
    )
    attempt = Attempt(game, hero, skill, tn, tags=tags, item=draft, basis="a new piece")
    note = f"materials cost {money(materials)} if it comes out well" if materials else gear.text
    move = Move(
        f"make:{kind}", f"Make: {gear.name}", note, worth, attempt=attempt, days=LONG if materials else SHORT
    )
    move.action, move.effect, move.rings = "craft", effect, ("fire",)
    menu.once(move, GOODS, MAKE, *shelves)

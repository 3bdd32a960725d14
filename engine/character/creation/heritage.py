"""Question 18: the heritage table."""

from engine.character.advancement import PLURAL
from engine.character.creation import life
from engine.character.creation.interview import CAP, Choice, Interview, by_weight
from engine.character.creation.origins import technique_choice
from engine.character.creation.outfit import gear_choice
from engine.character.creation.records import Heritage, Line
from engine.character.gear import OPPOSITE, give
from engine.character.sheet import ANCESTRAL, Item
from engine.flow.streams import noise
from engine.terms import RINGS, skill_name

FINE_QUALITIES = ("ceremonial", "concealable", "durable", "resplendent", "sacred", "subtle")
RAREST_GIFT = 6
LOST = "lost-heirloom"  # The ability that goes looking for it.
THINGS = {
    "weapon": "a weapon",
    "armor": "armor",
    "item": "a treasure",
    "animal": "a horse",
    "holding": "a boat or an estate",
}


def rolls(seed: int) -> dict[int, int]:
    """The two d10s, each with its second roll. A double is rolled again, so that there is a choice."""
    found: dict[int, int] = {}
    draw = noise(f"{seed}/creation/heritage")
    while len(found) < 2:
        draw, pair = divmod(draw, 100)
        found.setdefault(pair // 10 + 1, pair % 10 + 1)
    return found


def _effect(desk: Interview, entry: Heritage, result: str) -> str:
    changes = (("Honor", entry.honor), ("Glory", entry.glory), ("Status", entry.status))
    match entry.gift:
        case "skill":
            gift = f"+1 {skill_name(result)}"
        case "technique":
            gift = f"one of the rank 1 {PLURAL[result]}"
        case "advantage":
            gift = desk.catalogue.abilities[entry.advantage].name
        case "outsider":
            gift = "move a ring point, or take an item"
        case _:
            gift = THINGS[result] + (" to be found again" if entry.gift == LOST else " handed down")
    return ", ".join([*(f"{amount:+} {name}" for name, amount in changes if amount), gift])


async def heritage(desk: Interview) -> None:
    hero, rolled = desk.hero, rolls(desk.terms.seed)
    results = {
        name: entry.second[rolled[entry.roll] - 1] if entry.second else ""
        for name, entry in desk.catalogue.heritage.items()
        if entry.roll in rolled
    }
    table = desk.catalogue.heritage
    choices = [
        Choice(name, table[name].name, _effect(desk, table[name], result), table[name].text, result != "maho")
        for name, result in results.items()
    ]
    name = await desk.pick("heritage", choices)
    entry, result = table[name], results[name]
    hero.honor, hero.glory, hero.status = (
        hero.honor + entry.honor,
        hero.glory + entry.glory,
        hero.status + entry.status,
    )
    hero.past["heritage"] = f"{entry.name}."
    await life.recall(desk, "namesake", [Line(text) for text in entry.namesakes])
    match entry.gift:
        case "skill":
            await desk.raise_skill(result)
        case "technique":
            await _steal(desk, result)
        case "advantage":
            desk.learn(entry.advantage)
        case "outsider":
            await _outsider(desk)
        case _:
            await _heirloom(desk, entry, result)


async def _steal(desk: Interview, kind: str) -> None:
    choices = [
        technique_choice(desk, ability)
        for ability in desk.catalogue.abilities.values()
        if ability.kind == kind and ability.rank == 1 and ability.id not in desk.hero.abilities
    ]
    desk.learn(await desk.pick("stolen", by_weight(choices)))


async def _heirloom(desk: Interview, entry: Heritage, sort: str) -> None:
    hero, catalogue = desk.hero, desk.catalogue
    kind = await desk.pick("heirloom", [gear_choice(desk, kind) for kind in entry.heirlooms[sort]])
    item = give(catalogue.gear, hero, kind)
    if sort not in ("animal", "holding"):
        item.name = ANCESTRAL + item.name
        choices = [
            Choice(name, catalogue.abilities[name].name, "", catalogue.abilities[name].text)
            for name in _lacking(item)
        ]
        item.qualities.append(await desk.pick("quality", choices, name=item.name))
        item.qualities.append(desk.shuffled("quality", _lacking(item))[0])
        item.qualities = [name for name in item.qualities if name != "mundane"]
    if entry.gift == LOST:
        hero.heirloom, item.worn = hero.gear.pop(), False
        desk.learn(LOST)


def _lacking(item: Item) -> list[str]:
    return [
        name
        for name in FINE_QUALITIES
        if name not in item.qualities and OPPOSITE.get(name) not in item.qualities
    ]


async def _outsider(desk: Interview) -> None:
    hero, rings, best = desk.hero, desk.hero.rings, desk.school.best_rings
    swaps = {
        f"{old}-to-{new}": (old, new)
        for old in RINGS
        for new in RINGS
        if old != new and rings[old] > 1 and rings[new] < CAP
    }
    choices = [Choice("item", "A possession", f"any item of rarity {RAREST_GIFT} or less")] + [
        Choice(
            name,
            f"Less {old.title()}, more {new.title()}",
            f"{old.title()} {rings[old] - 1}, {new.title()} {rings[new] + 1}",
            weight=old not in best and rings[old] == CAP and new in best,
        )
        for name, (old, new) in swaps.items()
    ]
    if swap := swaps.get(await desk.pick("outsider", choices)):
        rings[swap[0]] -= 1
        rings[swap[1]] += 1
        return
    wares = [
        gear_choice(desk, kind)
        for kind, gear in desk.catalogue.gear.items()
        if gear.price and gear.rarity <= RAREST_GIFT
    ]
    give(desk.catalogue.gear, hero, await desk.pick("outsider-item", by_weight(wares)))

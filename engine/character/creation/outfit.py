"""What follows the twenty questions: an outfit, the starting XP, and any years of service."""

from engine.ability import TECHNIQUES
from engine.catalogue import Catalogue, Gear
from engine.character.advancement import Advance, advances, buy, progress
from engine.character.creation.advice import merits
from engine.character.creation.interview import CAP, Choice, Interview
from engine.character.creation.wording import RING_USES, SKILL_USES
from engine.character.gear import ZENI_IN, give
from engine.character.npcs import BODY
from engine.character.sheet import Character, Item
from engine.words import listed, sentence

_SHEET_ORDER = ("school-ability", "capstone", "birthright")


def _numbers(gear: Gear) -> str:
    if gear.skill:
        return f"{gear.skill}, damage {gear.damage}, deadliness {gear.deadliness}"
    return "" if gear.physical is None else f"resistance {gear.physical}"


def gear_choice(desk: Interview, kind: str) -> Choice:
    gear, hero = desk.catalogue.gear[kind], desk.hero
    usable = not gear.skill or hero.skill(gear.skill) > 0
    fitting = gear.physical is None or gear.physical < 3 or desk.school.role == "bushi"
    weight = (1.0 if usable and fitting else 0.05) * (1.0 if gear.price >= 50 else 0.3)
    return Choice(kind, sentence(gear.name), _numbers(gear), gear.text, 0 if hero.item(kind) else weight)


async def outfit(desk: Interview) -> None:
    hero, school, gear = desk.hero, desk.school, desk.catalogue.gear
    heirlooms = [item.kind for item in hero.gear if item.name != gear[item.kind].name]
    for kind in school.outfit:
        if kind not in heirlooms:
            give(gear, hero, kind)
    hero.zeni = school.koku * ZENI_IN["koku"]
    given = listed([*(gear[kind].name for kind in school.outfit), f"{school.koku} koku"])
    give(
        gear, hero, await desk.pick("outfit", [gear_choice(desk, kind) for kind in school.extras], name=given)
    )
    for kind in BODY:
        give(gear, hero, kind)


def _further(catalogue: Catalogue, step: Advance) -> str:
    """Its shelf, if only a supplement stocks that: a player would not think to look for it."""
    ability = catalogue.abilities.get(step.id)
    return step.shelf[0].lower() if ability and ability.lesson and not ability.rank else ""


def _choices(desk: Interview, steps: list[Advance]) -> list[Choice]:
    return [
        Choice(
            step.id,
            step.label,
            " · ".join(filter(None, (_further(desk.catalogue, step), step.price))),
            describe(step),
            merit**6 * max(0, step.cost) * (step.shelf[0] != "Passions"),
        )
        for merit, step in merits(desk.catalogue.including([desk.hero]), desk.hero, steps)
    ]


def describe(step: Advance) -> str:
    return step.text or RING_USES.get(step.id) or SKILL_USES.get(step.id, "")


async def experience(desk: Interview) -> None:
    hero = desk.hero
    catalogue = desk.catalogue.including([hero])
    hero.xp = hero.starting_xp = desk.terms.xp
    while steps := {step.id: step for step in advances(catalogue, hero, CAP) if step.cost <= hero.xp}:
        # Its weight only tells when nothing else has any.
        choices = [
            *_choices(desk, list(steps.values())),
            Choice("done", "Keep the rest", f"{hero.xp} XP for later", "", 1e-9),
        ]
        question = desk.ask("xp", choices, name=str(hero.xp))
        if further := sorted({_further(catalogue, step) for step in steps.values()} - {""}):
            question.explanation += f" Type {listed(further, 'or')} to see what the supplements add."
        if (chosen := (await question).choice) == "done":
            break
        buy(catalogue, hero, steps[chosen])
    while hero.rank < desk.terms.rank:
        steps = {step.id: step for step in advances(catalogue, hero) if step.charted}
        step = steps[await desk.pick("service", _choices(desk, list(steps.values())), name=progress(hero))]
        hero.xp += step.cost
        buy(catalogue, hero, step)


def pack(catalogue: Catalogue, hero: Character) -> None:
    """The best weapon goes first, and the best armor is worn."""

    def place(item: Item) -> tuple[int, ...]:
        gear = catalogue.gear[item.kind]
        if item.kind in BODY:
            return (3,)
        if gear.skill:
            return 0, -hero.skill(gear.skill), item.name == gear.name, -gear.price, -gear.damage
        return (2,) if gear.physical is None else (1, -gear.physical)

    hero.gear.sort(key=place)
    armor = [item for item in hero.gear if catalogue.gear[item.kind].physical is not None]
    for item in armor:
        item.worn = item is armor[0]


def put_in_order(catalogue: Catalogue, hero: Character) -> None:
    """Abilities as a sheet lists them, so that a hero is the same however they were come by."""

    def place(name: str) -> int:
        if name in hero.own:
            return 5
        kind = catalogue.abilities[name].kind
        return _SHEET_ORDER.index(kind) if kind in _SHEET_ORDER else 3 if kind in TECHNIQUES else 4

    hero.abilities.sort(key=place)

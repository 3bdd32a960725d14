"""Working on gear, with each of the five Artisan approaches."""

from engine.character.gear import give
from engine.character.sheet import Item
from engine.character.strife import remove_strife
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move, perform
from engine.terms import SKILLS_IN, Ring, Skill

CRAFT = frozenset({"art", "hands"})
KEEPSAKES: dict[Skill, str] = {
    "aesthetics": "ink-painting",
    "composition": "poem",
    "design": "fan",
    "smithing": "knife",
}
# For each ring: the deed, its TN, and what success and opportunity can do.
WORK: dict[Ring, tuple[str, int, str]] = {
    "air": ("Refine", 3, "with opportunity, raises one of its numbers by 1 for good"),
    "water": ("Rework", 2, "with opportunity, adds or removes Cumbersome or Razor-Edged"),
    "void": ("Sit with", 1, "sheds 3 strife; opportunity lowers your next TN with it"),
}


def activities(menu: Menu) -> None:
    harmed = any(_harmed(item) for item in menu.actor.gear)
    menu.add(
        Move(
            "craft",
            "Mend your gear" if harmed else "Work on your gear, or make a gift",
            worth=4.0 if harmed and "crafted" not in menu.actor.used else -0.5,
            action="craft",
            effect=_craft,
        )
    )


def _harmed(item: Item) -> bool:
    return "damaged" in item.qualities or "destroyed" in item.qualities


async def _craft(deed: Deed) -> None:
    game, hero = deed.game, deed.actor
    hero.used["crafted"] = "scene"
    menu = Menu(game, hero)
    kit = [item for item in hero.gear if (item.weapon or item.worn) and "natural" not in item.qualities]
    for item in kit:
        skill: Skill = "smithing" if item.weapon or "wargear" in item.qualities else "design"
        tags = CRAFT | {"weapons"} if item.weapon else CRAFT
        if _harmed(item):
            attempt = Attempt(
                game,
                hero,
                skill,
                3 if "destroyed" in item.qualities else 2,
                tags=tags | {"batch"} if sum(map(_harmed, kit)) > 1 else tags,
                item=item,
                basis="the repair",
            )
            menu.add(
                Move(
                    f"restore:{item.id}",
                    f"Restore the {item.name}",
                    "removes Damaged or Destroyed",
                    5.0,
                    attempt=attempt,
                    effect=_restore,
                    rings=("earth",),
                )
            )
            continue
        for ring, (verb, tn, note) in WORK.items():
            if ring != "air" or not item.refined:
                attempt = Attempt(game, hero, skill, tn, tags=tags, item=item, basis="the work")
                menu.add(
                    Move(
                        f"{ring}:{item.id}",
                        f"{verb} the {item.name}",
                        note,
                        attempt=attempt,
                        effect=_work,
                        rings=(ring,),
                    )
                )
    art = max(SKILLS_IN["artisan"], key=hero.skill)
    gear = game.catalogue.gear[KEEPSAKES[art]]
    attempt = Attempt(
        game,
        hero,
        art,
        2,
        tags=CRAFT | {"batch", "poetry"} if art == "composition" else CRAFT | {"batch"},
        item=Item("new", KEEPSAKES[art], gear.name, qualities=list(gear.qualities)),
        basis="a new piece",
    )
    menu.add(
        Move("invent", f"Make a new {gear.name}", gear.text, attempt=attempt, effect=_invent, rings=("fire",))
    )
    picked = await game.choose(hero, "craft", "What do you work on?", menu.moves)
    await perform(game, hero, picked.option, picked.way, picked.extras)


async def _restore(deed: Deed) -> None:
    first = deed.check.attempt.item
    assert first
    if not deed.success:
        deed.game.tell("narration", "The {item} needs better tools than these.", item=first.name)
        return
    others = [item for item in deed.actor.gear if _harmed(item) and item is not first]
    for item in (first, *others[: deed.check.spent.get("more-pieces", 0)]):
        item.qualities = [quality for quality in item.qualities if quality not in ("damaged", "destroyed")]
        deed.game.tell("narration", "By lamplight the {item} is whole again.", item=item.name)


async def _work(deed: Deed) -> None:
    item = deed.check.attempt.item
    assert item
    deed.game.tell(
        "narration", deed.game.phrase("craft" if deed.success else "craft.miss"), a=deed.actor, item=item.name
    )
    if deed.success and deed.check.ring == "void":
        remove_strife(deed.game, deed.actor, 3, "quiet work")


async def _invent(deed: Deed) -> None:
    game, draft = deed.game, deed.check.attempt.item
    assert draft
    game.tell(
        "narration", game.phrase("invent" if deed.success else "craft.miss"), a=deed.actor, item=draft.name
    )
    for _ in range(deed.success + deed.check.spent.get("more-pieces", 0)):
        give(game.catalogue.gear, deed.actor, draft.kind).qualities = draft.qualities[:]

"""What a hero has by birth: what their clan knows, and what their family owns or has lost."""

from content.abilities.shapes import action
from engine import hooks
from engine.ability import Ability, Held
from engine.character.gear import give, money
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.terms import Skill, Tag


def _upbringing(clan: str, knows: str, subjects: str, *tags: Tag) -> Ability:
    def apply(me: Held, check: Check) -> None:
        if me.owner.side or isinstance(check.attempt.about, Ability):
            return
        kin = check.group == "scholar" and any(target.clan == clan for target in check.targets)
        if kin or not check.tags.isdisjoint(tags):
            check.skill_dice.add(f"what every {clan.title()} knows", 1)

    text = (
        f"You know {knows}. Roll one more Skill die on checks about {subjects}, and on Scholar checks about "
        f"a fellow {clan.title()}. It is no help in a conflict, or to a technique."
    )
    return Ability("birthright", f"{clan.title()} Upbringing", text, tags=frozenset(tags), ours=True).on(
        hooks.MAKING
    )(apply)


UPBRINGINGS = (
    _upbringing("crab", "what lives past the Wall, and how it kills", "the Shadowlands or the dead", "shadowlands", "death"),
    _upbringing("crane", "the manners of the capital, and the old masters", "etiquette, art, poetry or tea", "etiquette", "art", "poetry", "tea"),
    _upbringing("dragon", "the monastery and the mountainside", "patience, heights or the wilds", "patience", "heights", "wilds"),
    _upbringing("lion", "every weapon, and every battle that it was used in", "battle or weapons", "battle", "weapons"),
    _upbringing("phoenix", "the shrines, the rites and the scriptures", "spirits or reading", "spirits", "reading"),
    _upbringing("scorpion", "who runs the gangs, and what is said at court", "criminals or rumor", "criminals", "rumor"),
    _upbringing("unicorn", "horses, and the trade of foreign roads", "riding, animals or money", "riding", "animals", "money"),
)  # fmt: skip

_INQUIRIES: tuple[Skill, ...] = ("culture", "government", "commerce", "skulduggery")


@Ability("birthright", "Lost Heirloom", ours=True).on(hooks.MOVES)
def lost_heirloom(me: Held, menu: Menu) -> None:
    """Once a chapter, in downtime, you may trace what your ancestor lost: a TN 4 check with the best of your Culture, Government, Commerce and Skulduggery."""
    game, hero, lost = me.game, me.owner, me.owner.heirloom
    if menu.kind != "downtime" or not lost:
        return

    async def effect(deed: Deed) -> None:
        key = "heirloom" if deed.success else "heirloom.miss"
        game.tell("narration", game.phrase(f"{key}.{lost.kind}", key), a=hero, item=lost.name)
        if deed.success:
            found = give(game.catalogue.gear, hero, lost.kind)
            found.name, found.qualities, hero.heirloom = lost.name, lost.qualities, None
            hero.abilities.remove(me.id)

    skill = max(_INQUIRIES, key=hero.skill)
    action(
        me,
        menu,
        effect,
        "investigate",
        "family",
        skill=skill,
        tn=4,
        label=f"Trace the {lost.name}",
        worth=4.0,
        per="chapter",
    )


def _earning(name: str, zeni: int) -> Ability:
    async def earn(me: Held, _: None) -> None:
        me.owner.zeni += zeni
        me.game.tell(
            "rule", "The {name} earns {a} {n}.", quiet=True, name=name.lower(), a=me.owner, n=money(zeni)
        )

    return Ability("item", name, ours=True).when(hooks.NIGHT)(earn)


family_estate = _earning("Family Estate", 10)


@_earning("Family Boat", 5).on(hooks.MAKING)
def family_boat(me: Held, check: Check) -> None:
    if check.skill == "seafaring":
        check.tn.add("a childhood on the family boat", -1)

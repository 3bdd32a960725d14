"""The spends open to Artisan and Trade checks. The activity that called for the check reads most of them."""

from engine.character.effects import shift_tn
from engine.character.gear import add_quality
from engine.character.sheet import Fit, Item
from engine.checks.spending import Spending
from engine.terms import GROUP_OF, skill_name


def artisan(spending: Spending) -> None:
    game, actor, check = spending.game, spending.actor, spending.check
    item = check.attempt.item
    if check.success and "batch" in check.tags:
        spending.each("more-pieces", "Work on one more piece", lambda _: None, 0.8)
    fit = Fit(skill="artisan", item=item.id if item else "")
    spending.each(
        "study",
        "Learn from the piece: next Artisan TN −1",
        lambda n: shift_tn(game, actor, "Knows the piece", -n, fit, until="chapter"),
        0.2,
    )
    if item and check.ring == "void":
        spending.each(
            "attune-item",
            f"Attune to the {item.name}: next TN with it −1",
            lambda n: shift_tn(
                game, actor, f"Attuned to the {item.name}", -n, Fit(item=item.id), until="chapter"
            ),
            1.0,
        )
    elif item and check.success:
        _improve(spending, item)


def _improve(spending: Spending, item: Item) -> None:
    game, actor, ring = spending.game, spending.actor, spending.check.ring

    def offer(name: str, qualities: tuple[str, ...], worth: float) -> None:
        fresh = [
            (quality, quality.title(), quality) for quality in qualities if quality not in item.qualities
        ]
        spending.among(
            name,
            f"Make the {item.name}",
            fresh,
            lambda quality: add_quality(game, actor, item, quality),
            worth,
            again=False,
        )

    if ring == "earth":
        offer("durable", ("durable",), 1.5)
    elif ring == "fire":
        offer("style", ("resplendent", "subtle"), 1.0)
    elif ring == "water":
        alterable = ("cumbersome", "razor-edged") if item.weapon else ("cumbersome",)
        offer("add-quality", alterable, -0.1)
        held = [(quality, quality.title(), quality) for quality in alterable if quality in item.qualities]
        spending.among(
            "remove-quality",
            f"Make the {item.name} no longer",
            held,
            item.qualities.remove,
            lambda quality: 1.0 if quality == "cumbersome" else -0.1,
            again=False,
        )
    elif not item.refined:

        def refine(number: str) -> None:
            item.refined = number
            game.tell("rule", "The {item} gains 1 {number}, for good.", item=item.name, number=number)

        armor = item.kind and game.catalogue.gear[item.kind].physical is not None
        numbers = (
            ("damage", "deadliness")
            if item.weapon
            else ("physical", "supernatural")
            if armor
            else ("rarity",)
        )
        spending.among(
            "refine",
            f"Raise by 1 the {item.name}'s",
            [(n, n, n) for n in numbers],
            refine,
            lambda n: 3.0 - numbers.index(n),
            again=False,
        )


def trade(spending: Spending) -> None:
    game, actor, check = spending.game, spending.actor, spending.check
    if check.attempt.stake and not check.success:
        spending.each(
            "excuse", "Make light of it: 1 less Glory at stake", lambda _: None, 0.9, check.attempt.stake
        )
    if check.ring == "fire":
        skills = [(skill, skill_name(skill), skill) for skill in GROUP_OF if actor.skill(skill)]
        spending.among(
            "idea",
            "Have an idea: next TN −1 in",
            skills,
            lambda skill: shift_tn(game, actor, "An idea", -1, Fit(skill=skill), until="chapter"),
            lambda skill: 0.3 * actor.skill(skill),
            again=False,
        )
    elif check.ring == "void" and (check.risks.time or "work" in check.tags):
        spending.once("frugal", "Be frugal: take half the time", lambda: None, 2.4)
    elif not check.success:
        return
    elif check.ring == "earth" and "work" in check.tags:
        spending.once("double", "Do twice the work", lambda: None, 1.5)
    elif check.ring == "water" and "buying" in check.tags:
        spending.once("barter", "Offer goods in place of coin", lambda: None, 1.0)
    elif check.ring == "air" and "selling" in check.tags:
        spending.each("haggle", "Talk the price up by a tenth", lambda _: None, 1.0, 5)

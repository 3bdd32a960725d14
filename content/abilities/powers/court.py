"""The weapons of people who never draw one."""

from collections.abc import Awaitable, Callable

from content.abilities.powers.shapes import narrate, power, suffer
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import shift_tn
from engine.character.sheet import Character, Fit
from engine.character.stats import stat
from engine.character.strife import gain_strife, remove_strife
from engine.checks.check import Check
from engine.checks.moves import Deed
from engine.checks.spending import Spending


def _persuading(check: Check) -> bool:
    return check.group == "social" and "persuade" in check.tags


def _rivals(me: Held, check: Check) -> list[Character]:
    """In a conflict the other side, whoever is being addressed. Out of one, those spoken to."""
    return [who for who in (me.game.others(me.owner) if me.owner.side else check.targets) if who.able]


def _rattled(me: Held, who: Character) -> bool:
    return 2 * who.strife > stat(me.game, who, "composure")


def _aside(
    name: str, text: str, apply: Callable[[Held, Check, Character], Awaitable[None]], worth: float,
    cost: int = 1, unless: str = "",
) -> Ability:  # fmt: skip
    """Opportunity on a check to persuade is turned on a rival, `unless` they have that condition already."""

    @power(name, text).on(hooks.SPENDS)
    def ability(me: Held, spending: Spending) -> None:
        check = spending.check
        if not _persuading(check):
            return

        async def turn_on(who: Character) -> None:
            narrate(me, who)
            await apply(me, check, who)

        rivals = [who for who in _rivals(me, check) if check.can_afflict(who) and not who.effect(unless)]
        spending.aim(
            me.id, f"{name}:", rivals, lambda who: check.later.append(lambda: turn_on(who)),
            lambda who: worth / 2 if who.kind == "minion" else worth, cost, again=False,
        )  # fmt: skip

    return ability


async def _sting(me: Held, check: Check, who: Character) -> None:
    await gain_strife(me.game, who, 3, me.name, me.owner)


async def _tangle(me: Held, check: Check, who: Character) -> None:
    shift_tn(me.game, who, me.name, 1, Fit(skill="social"), by=me.owner)


barbed_compliment = _aside(
    "Barbed Compliment", "One opportunity on a check to persuade gives a rival 3 strife.", _sting, 2.0
)
point_of_order = _aside(
    "Point of Order",
    "One opportunity on a check to persuade makes a rival's next Social check 1 TN harder.",
    _tangle, 1.8,
)  # fmt: skip
another_cup = _aside(
    "Another Cup",
    "One opportunity on a check to persuade: a rival passes TN 3 Courtesy to decline, or is Intoxicated.",
    suffer("intoxicated", 3, "courtesy"), 2.2, unless="intoxicated",
)  # fmt: skip
unanswerable_question = _aside(
    "Unanswerable Question",
    "Two opportunities on a check to persuade: a rival passes TN 3 Meditation or is Dazed.",
    suffer("dazed", 3, "meditation"), 4.0, cost=2, unless="dazed",
)  # fmt: skip


@power("Weight of Office").on(hooks.MAKING)
def weight_of_office(me: Held, check: Check) -> None:
    """Rolls one more Skill die to persuade, while no rival has as much Status."""
    if _persuading(check) and all(who.status < me.owner.status for who in _rivals(me, check)):
        check.skill_dice.add(me.name, 1)


@power("Lacquered Smile").on(hooks.TARGETED)
def lacquered_smile(me: Held, check: Check) -> None:
    """Social Schemes against them are 1 TN harder, until they have 4 strife."""
    if check.group == "social" and "scheme" in check.tags and me.owner.strife < 4:
        check.tn.add(me.name, 1)


@power("Favors Owed").when(hooks.SUCCEEDING)
async def favors_owed(me: Held, check: Check) -> None:
    """The first success at persuading in a scene has 2 more bonus successes."""
    if me.fresh and _persuading(check):
        me.owner.used[me.id] = "scene"
        narrate(me)
        check.bonuses.add(me.name, 2)


@power("Scent of Weakness").when(hooks.SUCCEEDING)
async def scent_of_weakness(me: Held, check: Check) -> None:
    """Success at persuading has 1 more bonus success while a rival's strife is over half their Composure."""
    if _persuading(check) and (prey := next((who for who in _rivals(me, check) if _rattled(me, who)), None)):
        narrate(me, prey)
        check.bonuses.add(me.name, 1)


@power("Last Word").when(hooks.ACTED)
async def last_word(me: Held, deed: Deed) -> None:
    """When a rival fails to persuade, gives them 2 strife and sheds as much."""
    game, wit, check = me.game, me.owner, deed.rolled
    if (
        check
        and not check.success
        and _persuading(check)
        and wit.side
        and wit.able
        and deed.actor in game.others(wit)
    ):
        narrate(me, deed.actor)
        await gain_strife(game, deed.actor, 2, me.name, wit)
        remove_strife(game, wit, 2, me.name)

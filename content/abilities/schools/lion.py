"""The Akodo Commander and the Ikoma Bard."""

from msgspec.structs import replace

from content.abilities.schools.shapes import UNASKED, capstone, school_ability, tell, void_price
from content.abilities.shapes import action
from content.abilities.techniques.shuji.shapes import company, understands
from engine import hooks
from engine.ability import Held
from engine.character.effects import shift_tn
from engine.character.knowledge import believed
from engine.character.outburst import had_outburst
from engine.character.sheet import Character, Fit
from engine.character.strife import gain_strife, remove_strife, spend_void
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.flow.decision import Option, Way

SECOND_TRY = 2  # Its TN.
MOST_PRAISED = 3  # People on the menu.


def _at_war(me: Held) -> bool:
    return bool(me.owner.side) and me.game.conflict.kind in ("skirmish", "battle")


@school_ability("Way of the Lion").when(hooks.SUCCEEDING)
async def way_of_the_lion(me: Held, check: Check) -> None:
    """When an Attack or Support action succeeds in a skirmish or a battle, shed strife up to your school rank, and add that many bonus successes."""
    akodo = me.owner
    if akodo.strife and _at_war(me) and not check.tags.isdisjoint(("attack", "support")):
        shed = min(akodo.strife, akodo.rank)
        remove_strife(me.game, akodo, shed, me.name)
        check.bonuses.add(me.name, shed)


@capstone("Akodo's Final Lesson", reaction=True).when(hooks.FAILING)
async def akodos_final_lesson(me: Held, check: Check) -> None:
    """Once a round, when you fail a check in a skirmish or a battle, spend a Void point to try it again at TN 2."""
    akodo, attempt = me.owner, check.attempt
    if not (akodo.void_points and me.fresh and _at_war(me)) or attempt.action == "assess":
        return
    again = replace(attempt, fixed_tn=(me.name, SECOND_TRY), concealed=False, rival=None)
    odds = again.work_out(check.ring).chance(SECOND_TRY)
    prompt = f"{me.name}: spend a Void point to try again at TN {SECOND_TRY}?"
    worth = odds * (5.0 if "attack" in check.tags else 3.0) - void_price(me)
    if await me.game.confirm(me, prompt, f"Try again ({odds:.0%})", worth):
        akodo.used[me.id] = "round"
        spend_void(me.game, akodo, me.name)
        tell(me)
        check.retry = again


def _strain(me: Held, who: Character, change: int) -> float:
    """What this much more strife costs someone, as far as the bard can tell."""
    limit = believed(me.game, me.owner, who, "composure")
    breaks = (who.strife + change > limit) - (who.strife > limit)
    return change * (0.1 + 0.3 * min(1.0, who.strife / max(1, limit))) + 3.0 * breaks * (
        not had_outburst(who)
    )


def _shifts(me: Held, who: Character, way: str, most: int) -> Option | None:
    game, bard, sign = me.game, me.owner, 1 if way == "give" else -1
    most = min(most, (bard if way == "give" else who).strife)
    # Outside a conflict, nothing is won by upsetting a stranger.
    care = 1.0 if game.friendly(bard, who) else -1.0 if bard.side else 0.5
    ways = [
        Way(str(n), f"{n} strife", -_strain(me, bard, -sign * n) - care * _strain(me, who, sign * n))
        for n in range(1, most + 1)
    ]
    label = (
        f"Pour your feeling into {who.called}"
        if way == "give"
        else f"Take {who.called}'s trouble on yourself"
    )
    return Option(f"{way}:{who.id}", label, ways=ways) if ways else None


@school_ability("Heart of the Lion", reaction=True).when(hooks.CHECKED)
async def heart_of_the_lion(me: Held, check: Check) -> None:
    """After a Social check aimed at others, move strife up to your school rank from yourself to them, or from them to yourself, divided as you choose."""
    game, bard = me.game, me.owner
    if check.group != "social":
        return
    left, directions, untouched = bard.rank, ["give", "take"], [w for w in check.targets if w is not bard]
    while left and bard.awake:
        found = [_shifts(me, who, way, left) for way in directions for who in untouched if who.awake]
        uses = [use for use in found if use]
        prompt = f"{me.name}: you may move up to {left} strife."
        if not uses or not (picked := await game.offer(me, prompt, uses, "Leave it where it is")):
            return
        (way, _, name), amount = picked.option.id.partition(":"), int(picked.way)
        giver, taker = (bard, game[name]) if way == "give" else (game[name], bard)
        tell(me, way, b=game[name])
        remove_strife(game, giver, amount, me.name)
        await gain_strife(game, taker, amount, me.name, bard)
        left, directions = left - amount, [way]
        untouched.remove(game[name])


@capstone("Lion's Pride").on(hooks.MOVES)
def lions_pride(me: Held, menu: Menu) -> None:
    """Once a chapter, tell everyone present of someone's glory: a Support action with Performance/Fire, TN 5 (4 for another Lion, 6 for yourself). For the scene, their Social checks are 3 TN easier and all others 1."""
    game, bard = me.game, me.owner
    if not me.fresh or not any(who is not bard and who.awake and understands(who) for who in game.present):
        return

    async def praise(deed: Deed) -> None:
        who = deed.target
        tell(me, "miss" if not deed.success else "self" if who is bard else "", b=who)
        if deed.success:
            shift_tn(game, who, me.name, -1, by=bard, once=False)
            shift_tn(game, who, f"{me.name}, in society", -2, Fit(skill="social"), by=bard, once=False)

    worthy = [who for who in company(me) if who.able and who.kind != "minion" and (bard.side or who.player)]
    for who in worthy[:MOST_PRAISED]:
        action(
            me, menu, praise, "support", "speech", "public", skill="performance", ring="fire", targets=[who],
            tn=6 if who is bard else 4 if who.clan == "lion" else 5, per="chapter",
            label=f"{me.name}: sing of {'yourself' if who is bard else who.called}",
            note="once a chapter; Social checks 3 TN easier for the scene, and others 1",
            worth=UNASKED if not bard.side else 8.0 if menu.kind == "intrigue" else 4.0,
        )  # fmt: skip

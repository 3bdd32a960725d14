"""The Hare Clan, and its Usagi Diviners."""

from content.abilities.schools.shapes import capstone, school_ability
from content.abilities.shapes import action
from content.abilities.techniques.invocations.spell import spell_of
from content.supplements.little_truths_characters.points import count_up, tallied
from content.supplements.little_truths_characters.shapes import add_dice, reveal, say, with_dice
from engine import hooks
from engine.ability import Ability, Held
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.story.details import truth_at_hand

SEEING_TN = 3  # A first-rank invocation's, and a raise.

visions = Ability("effect", "Visions", unlisted=True)

hare_vigil = with_dice(
    Ability(
        "birthright", "Hare Vigil",
        "You know what blood sorcery looks like, and when to run. Roll one more Ring die on checks about blood, the Shadowlands or running. It is no help in a conflict, or to a technique.",
        ours=True,
    ),
    lambda check: not (check.actor.side or isinstance(check.attempt.about, Ability)) and not check.tags.isdisjoint(("blood", "shadowlands", "running")),
    1,
)  # fmt: skip


@school_ability("Seeing the Unknown").on(hooks.MOVES)
def seeing_the_unknown(me: Held, menu: Menu) -> None:
    """Water will show you what you have never seen, given a name or a pebble from the place. Once a scene, in a story or an intrigue, make a Theology/Water check, TN 3, to learn a hidden truth; it works one more time each chapter than your school rank. You roll one more Ring die on Water invocations, and one fewer on Fire."""
    game, who = me.game, me.owner
    if menu.kind not in ("narrative", "intrigue") or not me.fresh or not who.player:
        return
    left = who.rank + 1 - tallied(who, visions)
    if left <= 0 or not truth_at_hand(game):
        return

    async def look(deed: Deed) -> None:
        say(me, "" if deed.success else "miss")
        if deed.success:
            count_up(who, visions, "", until="chapter")
            await reveal(game)

    action(
        me, menu, look, "spirits", "support", skill="theology", ring="water", tn=SEEING_TN, per="scene",
        label="Look into the water", note=f"learn a hidden truth; {left} left this chapter",
        worth=1.0 if who.side else 6.0,
    )  # fmt: skip


@seeing_the_unknown.on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    if check.ring == "water" and (spell_of(check) or check.attempt.about is me.ability):
        add_dice(check, "affinity for Water", 1)
    elif check.ring == "fire" and spell_of(check) and check.ring_dice.total > 1:
        add_dice(check, "deficiency in Fire", -1)


@capstone("The Oracle's Pool").on(hooks.MAKING)
def the_oracles_pool(me: Held, check: Check) -> None:
    """You have seen this moment already. Once a scene, roll and keep more Ring dice on any check: two, or three if its ring is Water."""
    dice = 3 if check.ring == "water" else 2
    if check.boost(me.id, f"{me.name}: {dice} more dice, rolled and kept", per="scene", worth=0.5):
        add_dice(check, me.name, dice, dice)


the_oracles_pool.ours = True

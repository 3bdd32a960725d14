"""The powers of the Shadowlands' creatures, and of those who call on it."""

from content.abilities.powers.shapes import blast, fighting, foes_near, narrate, power, suffer
from content.abilities.shapes import action
from engine import hooks
from engine.ability import Held
from engine.character.conditions import cure
from engine.character.harm import ALL, Blow, blow, deal, heal
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.character.strife import gain_strife
from engine.checks.contests import resist
from engine.checks.moves import Deed, Menu
from engine.conflict.field import within
from engine.conflict.turn import Turn
from engine.terms import half

BLOOD_PRICE = 2


async def _pay_in_blood(me: Held) -> None:
    cut = blow(me.owner, "the price in blood", BLOOD_PRICE, 0, pierce=ALL)
    cut.harmless = True
    await deal(me.game, cut)


def _can_pay(me: Held) -> bool:
    return me.owner.wounds + BLOOD_PRICE <= stat(me.game, me.owner, "resilience")


def _raise(me: Held, fallen: Character, wounds: int) -> None:
    fallen.wounds = wounds
    for condition in ("unconscious", "incapacitated"):
        cure(me.game, fallen, condition, quiet=True)
    narrate(me, fallen)


withering_breath = blast(
    "Withering Breath",
    "A Fire Attack to range 2 for 4 supernatural damage, on the target and foes beside them. Each passes TN 3 Fitness or is Fatigued.",
    "fire", 4, 4, 2, sequel=suffer("fatigued", 3), worth=2.0, spread=True,
    # A rider has it only from the steed.
    fits=lambda me, _: "mounted" not in me.owner.abilities or bool(me.owner.effect("riding")),
)  # fmt: skip
pot_of_pitch = blast(
    "Pot of Pitch",
    "Once a scene, a Fire Attack to range 3 for 3 damage. The target passes TN 2 Fitness or is Burning.",
    "fire", 3, 3, 3, sequel=suffer("burning", 2), worth=3.0, kind="physical", once=True,
)  # fmt: skip
blood_calls_blood = blast(
    "Blood Calls Blood",
    "For 2 wounds, a Theology/Fire Attack to range 4 for 5 supernatural damage. The target passes TN 3 Fitness or is Bleeding.",
    "fire", 5, 5, 4, sequel=suffer("bleeding", 3), worth=1.0, skill="theology", price=_pay_in_blood,
    fits=lambda me, _: _can_pay(me),
)  # fmt: skip


@power("Will Not Lie Down").when(hooks.ROUND_END)
async def will_not_lie_down(me: Held, _: None) -> None:
    """Once, if felled but not destroyed while the fight goes on, gets up at the end of the round. One more wound will drop it."""
    if me.fresh and fighting(me) and me.owner.effect("unconscious"):
        me.owner.used[me.id] = "scene"
        _raise(me, me.owner, stat(me.game, me.owner, "resilience"))


@power("No Rest for You").on(hooks.MOVES)
def no_rest_for_you(me: Held, menu: Menu) -> None:
    """For 2 wounds and an action, puts up to two felled minions back on their feet, healed."""
    if menu.kind != "skirmish" or menu.reaction:
        return
    fallen = [who for who in menu.friends if who.kind == "minion" and not who.able][:2]

    async def call(deed: Deed) -> None:
        for minion in fallen:
            _raise(me, minion, 0)
        await _pay_in_blood(me)

    if fallen and _can_pay(me):
        action(me, menu, call, "support", "shadowlands", worth=4.0 * len(fallen))


@power("Knitting Flesh").when(hooks.TURN_START)
async def knitting_flesh(me: Held, turn: Turn) -> None:
    """Heals 3 wounds as its turn begins, unless it is Burning, or a Sacred weapon or supernatural damage has hurt it this scene."""
    who = me.owner
    if who.wounds and me.fresh and who.awake and not who.effect("burning"):
        narrate(me)
        heal(me.game, who, 3, me.name)


@knitting_flesh.when(hooks.BLOW_TAKEN)
async def _(me: Held, hit: Blow) -> None:
    if (
        me.fresh
        and hit.wounds
        and (hit.kind == "supernatural" or (hit.weapon and "sacred" in hit.weapon.qualities))
    ):
        me.owner.used[me.id] = "scene"
        narrate(me, outcome=".seared")


@power("Wide Swing").when(hooks.BLOW_DEALT)
async def wide_swing(me: Held, hit: Blow) -> None:
    """A blow carries on into one more foe within range 1 of its target, for its weapon's damage less 2."""
    if hit.weapon and not me.owner.effect("dueling") and (beside := foes_near(me, hit.target, 1)):
        gear = me.game.catalogue.gear[hit.weapon.kind]
        narrate(me, beside[0])
        await deal(me.game, blow(beside[0], me.name, gear.damage - 2, gear.deadliness, me.owner))


@power("Scalding Blood").when(hooks.BLOW_TAKEN)
async def scalding_blood(me: Held, hit: Blow) -> None:
    """Whoever wounds it with a weapon from range 0–1 takes 2 supernatural damage."""
    attacker = hit.attacker
    if attacker and hit.weapon and hit.wounds and within(me.game, me.owner, attacker, 0, 1):
        narrate(me, attacker)
        await deal(me.game, blow(attacker, me.name, 2, 2, me.owner, "supernatural"))


@power("Borrowed Voices").when(hooks.TURN_START)
async def borrowed_voices(me: Held, turn: Turn) -> None:
    """As its turn begins, the foe with the most strife passes TN 3 Meditation or gains 3 more, and it heals half of all they have."""
    game, who = me.game, me.owner
    listeners = [foe for foe in game.others(who) if foe.able and not foe.nature]
    if not (listeners and who.able):
        return
    prey = max(listeners, key=lambda foe: foe.strife)
    narrate(me, prey)
    if not (
        await resist(game, prey, "Do not listen", "meditation", 3, tags=("shadowlands", "family"))
    ).success:
        await gain_strife(game, prey, 3, me.name, who)
        heal(game, who, half(prey.strife), me.name)

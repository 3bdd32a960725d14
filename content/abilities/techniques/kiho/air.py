"""The kiho of Air."""

from content.abilities.techniques.kiho.magic import SPELLS, is_magic, works_magic
from content.abilities.techniques.kiho.shapes import (
    activation,
    brawler,
    kiho,
    limb,
    narrate,
    obstacles,
    own_attack,
    pay_void,
    power,
    strike,
    surmount,
)
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import place, shield
from engine.character.sheet import Character, Effect, Fit
from engine.character.stats import Figure
from engine.character.weapons import Reach
from engine.checks.check import Check
from engine.checks.contests import resist
from engine.checks.moves import Deed, Menu
from engine.conflict.field import (
    FARTHEST,
    FIELD,
    Stride,
    distance,
    heading,
    nearest_foe,
    place_for,
    steps,
    stride,
    within,
)
from engine.flow.decision import Option
from engine.terms import Tag
from engine.words import count

ALOFT: tuple[Tag, ...] = ("climbing", "heights", "balance", "swimming")
UNDERFOOT = ("dangerous", "defiled", "entangling")
SPOKEN = frozenset({"speech", "hearing", "persuade", "rumor"})


def _can_be_pushed(me: Held, foe: Character) -> bool:
    free = not foe.effect("dueling") and me.game.conflict.kind == "skirmish"
    return free and FIELD[0] <= foe.position + heading(me.owner, foe) <= FIELD[1]


async def _push(me: Held, foe: Character, bands: int) -> None:
    if _can_be_pushed(me, foe):
        me.game.tell(
            "action", me.game.phrase("kiho.air-fist.push"), a=me.owner, b=foe, n=count(bands, "range band")
        )
        await stride(me.game, foe, foe.position + bands * heading(me.owner, foe), forced=True)


@kiho(
    "Air Fist", 1, "air", "unarmed", 3, "attack", reaction=True,
    benefit=lambda me, menu: 0.5 * power(me) * (brawler(me, menu) and not menu.opponent),
).offers  # fmt: skip
def air_fist(me: Held, menu: Menu) -> None:
    """An Attack with Unarmed/Air, TN 3, at a range up to your Air. Success: damage equal to your Air, and the target is pushed back one range band. While active: punches and kicks reach as far as your Air, and after one, a Void point makes the target pass Fitness (TN 3, Earth 4, Fire 1) or be pushed back two bands."""
    note = f"pushes back a band; punches and kicks reach range {power(me)}"
    strike(me, menu, power(me), note, lambda me, _, foe: _push(me, foe, 1), 0.3)


@air_fist.while_on(hooks.REACH)
def _(me: Held, reach: Reach) -> None:
    if limb(reach.weapon):
        reach.far = max(reach.far, power(me))


@air_fist.while_when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    for foe in own_attack(me, deed):
        if not (limb(deed.check.attempt.item) and foe.able and _can_be_pushed(me, foe)):
            continue
        # From range 4, a foe on foot cannot close and strike in one turn.
        worth = 3.0 if distance(me.owner, foe) >= 2 and foe.kind != "minion" else 0.5
        if await pay_void(me, "the wind is still with the blow.", f"try to hurl {foe.called} back", worth):
            braced = await resist(
                me.game,
                foe,
                "Keep your feet in the wind",
                "fitness",
                3,
                {"earth": 4, "fire": 1},
                about=deed.check,
            )
            if braced.success:
                narrate(me, foe, ".held")
            else:
                await _push(me, foe, 2)


def _over_bad_ground(me: Held, menu: Menu) -> float:
    if menu.kind != "skirmish":
        return 0.0
    known = [ground for ground in me.game.conflict.terrain if not ground.hidden]
    here = [ground for ground in known if ground.start <= me.owner.position <= ground.end]
    return 0.3 + 1.2 * any(quality in UNDERFOOT for ground in here for quality in ground.qualities)


@kiho(
    "Riding the Clouds", 2, "air", "meditation", 4, "movement", reaction=True, benefit=_over_bad_ground
).offers
def riding_the_clouds(me: Held, menu: Menu) -> None:
    """A Movement action with Meditation/Air, TN 4. Success: the wind carries you one range band, plus one for each bonus success, or over a wall, a drop or a river. While active: whenever you move you may move one band more; Dangerous, Defiled and Entangling ground do not touch you; and checks to climb, balance, swim or break a fall are 2 TN easier."""
    game, monk = me.game, me.owner

    async def ride(deed: Deed) -> None:
        narrate(me)
        foe = nearest_foe(game, monk)
        options = [
            Option(
                way.id,
                way.label.capitalize(),
                worth=-abs(abs(foe.position - place_for(game, monk, way.id)) - 1),
            )
            for way in steps(game, monk, min(FARTHEST, 1 + deed.check.bonus))
        ]
        options.append(Option("stay", "Stay where you are", worth=0.1 - abs(distance(monk, foe) - 1)))
        picked = await game.choose(monk, "ride", "Where does the wind set you down?", options, me.id)
        if picked.option.id != "stay":
            await stride(game, monk, place_for(game, monk, picked.option.id))

    if menu.kind == "skirmish":
        far = distance(monk, nearest_foe(game, monk)) > menu.pace + 1
        activation(
            me,
            menu,
            ride,
            "move 1 band, more with bonus successes; faster and above bad ground while active",
            2.5 * far,
        )
    heights = obstacles(menu, *ALOFT)
    if heights and not monk.side and not monk.effect(me.id):
        activation(
            me,
            menu,
            None,
            "whatever you roll, such climbs and crossings are then 2 TN easier",
            1.5,
            label=f"{me.name}: go lightly",
        )
    surmount(me, menu, heights)


async def _rise_above(me: Held, _: object) -> None:
    """Also run by the technique itself, so that it takes hold before its own check."""
    game, monk = me.game, me.owner
    for ground in game.conflict.terrain if monk.side and monk.effect(me.id) else ():
        for quality in ground.qualities:
            if quality in UNDERFOOT and not ground.hidden and not monk.effect("ignoring", quality):
                place(
                    game,
                    monk,
                    Effect("ignoring", f"{me.name}: above {quality.title()} ground", detail=quality),
                )


riding_the_clouds.when(hooks.DECLARED)(_rise_above).when(hooks.ROUND_START)(_rise_above)


@riding_the_clouds.while_on(hooks.STAT)
def _(me: Held, figure: Figure) -> None:
    if figure.stat == "pace":
        figure.add(me.name, 1)


@riding_the_clouds.while_on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    if not check.tags.isdisjoint(ALOFT):
        check.tn.add(me.name, -2)


@riding_the_clouds.while_when(hooks.MOVING)
async def _(me: Held, move: Stride) -> None:
    game, monk, turn = me.game, me.owner, me.game.turn
    if turn and turn.actor is monk and not turn.done:
        return  # The move before an action has its extra band already, in the pace.
    beyond = move.end + (1 if move.end > move.start else -1)
    if FIELD[0] <= beyond <= FIELD[1] and not monk.suffers("prone"):
        foe = nearest_foe(game, monk)
        gap, was = abs(foe.position - beyond), abs(foe.position - move.end)
        yes = f"Go one band farther, to range {min(FARTHEST, gap)}"
        if await game.confirm(
            me, f"{me.name}: the wind would carry you on.", yes, 1.0 if 1 <= gap < was else -1.0
        ):
            move.end = beyond


@kiho(
    "The Great Silence", 1, "air", "command", 3, "scheme", "support", aliases=("Great Silence",),
    benefit=lambda me, menu: 0.5 * power(me) * (menu.kind == "intrigue"),
).offers  # fmt: skip
def the_great_silence(me: Held, menu: Menu) -> None:
    """A Scheme and Support action with Command/Air, TN 3. Success: until your next turn, nobody within range 4 can speak, hear, or use an invocation or maho. In a story, it can hide the sound of your passing. While active: Schemes against you are harder by your Air."""
    game, monk = me.game, me.owner

    def covered() -> list[Character]:
        return [who for who in game.present if who.side and within(game, monk, who, 0, 4)]

    async def hush(deed: Deed) -> None:
        narrate(me)
        for who in covered():
            place(game, who, Effect(silenced.id, source=monk.id, until="turn-start"))

    if monk.side:
        casters = [who for who in covered() if who.able and works_magic(game, who, SPELLS)]
        worth = sum(-3.0 if game.friendly(monk, who) else 4.0 for who in casters)
        note = f"no speech or spells within range 4 for a turn; Schemes on you +{power(me)} TN while active"
        activation(me, menu, hush, note, worth)
    surmount(me, menu, obstacles(menu, "stealth"))


@the_great_silence.while_on(hooks.TARGETED)
def _(me: Held, check: Check) -> None:
    if "scheme" in check.tags:
        check.tn.add(me.name, power(me))


@Ability("effect", "Silenced").on(hooks.LIMITS)
def silenced(me: Held, menu: Menu) -> None:
    """You can neither speak nor hear, and cannot use an invocation or maho."""
    for move in menu.moves:
        if not move.tags.isdisjoint(SPOKEN) or (move.attempt and is_magic(me.game, move.attempt, SPELLS)):
            move.disabled = "there is no sound here"


@kiho(
    "Way of the Willow", 3, "air", "unarmed", 5, "support", reaction=True,
    benefit=lambda me, menu: 0.8 * me.owner.void_points * menu.fighting,
).offers  # fmt: skip
def way_of_the_willow(me: Held, menu: Menu) -> None:
    """A Support action with Unarmed/Air, TN 5. Success: until your next turn, Attacks on you are harder by your ranks in Martial Arts [Unarmed]. While active: when you are Attacked, a Void point makes that check harder by as much."""
    ranks = me.owner.skill("unarmed")

    async def sway(deed: Deed) -> None:
        narrate(me)
        shield(me.game, me.owner, me.name, ranks, Fit(tags=("attack",)), until="turn-start")

    if menu.fighting and ranks:
        note = f"Attacks on you +{ranks} TN for a turn; again for a Void point while active"
        activation(me, menu, sway, note, 0.4 * ranks * min(3, len(menu.foes)))


@way_of_the_willow.while_when(hooks.DECLARED)
async def _(me: Held, deed: Deed) -> None:
    attempt, ranks = deed.move.attempt, me.owner.skill("unarmed")
    if not (attempt and ranks and "attack" in attempt.tags and me.owner in attempt.targets) or deed.stopped:
        return
    check = attempt.work_out(deed.way, deed.extras)
    averted = check.likelihood - check.chance(check.tns[0] + ranks)
    harm = deed.move.blow(None).damage.total + 2 if deed.move.blow else 5
    # A blow that comes out of turn in a duel is a finishing blow.
    finishing = me.owner.effect("dueling") and not (
        me.game.turn and me.game.turn.actor is deed.actor and not me.game.turn.done
    )
    worth = averted * (20 if finishing else harm)
    if await pay_void(me, f"{deed.actor.called} is attacking you.", f"+{ranks} TN", worth):
        narrate(me, deed.actor, ".again")
        attempt.shifts = (*attempt.shifts, (me.name, ranks))

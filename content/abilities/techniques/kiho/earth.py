"""The kiho of Earth."""

from functools import partial

from content.abilities.shapes import resist_or_suffer
from content.abilities.techniques.aiming import by_priority
from content.abilities.techniques.kiho.shapes import (
    DEADLINESS,
    activation,
    brawler,
    ki_blow,
    kiho,
    land,
    limb,
    narrate,
    obstacles,
    pay_void,
    power,
    spot_near,
    strike,
    surmount,
)
from content.abilities.techniques.mercy import answer_for, scruple
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import inflict
from engine.character.effects import place
from engine.character.harm import Blow
from engine.character.sheet import Character, Effect
from engine.character.stats import Figure
from engine.checks.check import Attempt, Check
from engine.checks.moves import Deed, Menu
from engine.conflict.field import distance, terrain_at, within
from engine.story.details import IN_VAIN, notice_first, unfound, worth_a_look
from engine.words import count, listed


async def _topple(me: Held, check: Check, who: Character) -> None:
    await resist_or_suffer(me.game, who, "prone", check, 3, air=2, water=4)


def _in_the_murk(me: Held, menu: Menu) -> float:
    if menu.kind == "intrigue":
        return 0.4 * power(me)
    murk = any("obscuring" in terrain_at(me.game, foe.position) for foe in menu.foes)
    return 3.0 * murk + 4.0 * ("blindness" in me.owner.abilities)


@kiho("Earth Needs No Eyes", 1, "earth", "meditation", 3, "support", benefit=_in_the_murk).offers
def earth_needs_no_eyes(me: Held, menu: Menu) -> None:
    """A Support action with Meditation/Earth, TN 3. Success: you feel all that touches the ground, within range bands equal to your Earth plus bonus successes, which finds hidden terrain, concealed weapons and what is hidden nearby. While active: add your Earth to your Vigilance, and within that many range bands neither Obscuring ground nor Blindness hinders you."""

    async def listen(deed: Deed) -> None:
        narrate(me)
        if me.owner.player:
            await _feel_the_ground(me, power(me) + deed.check.bonus)

    if menu.kind != "downtime":
        note = f"finds what is hidden nearby; Vigilance +{power(me)} while active"
        searching = worth_a_look(me.game, me.owner, me.id, "investigate", "tracking", "darkness")
        activation(me, menu, listen, note, 0.2 if me.owner.side else -1.0 if searching else -9.0)
    surmount(me, menu, obstacles(menu, "darkness", "tracking"))


async def _feel_the_ground(me: Held, bands: int) -> None:
    game, monk = me.game, me.owner
    told = len(game.events)
    for ground in game.conflict.terrain if monk.side else ():
        if ground.hidden and ground.start - bands <= monk.position <= ground.end + bands:
            ground.hidden = False
            qualities = listed([quality.replace(":", " ").title() for quality in ground.qualities])
            game.tell(
                "clue",
                "There is more to the ground: {name} ({qualities}).",
                name=ground.name,
                qualities=qualities,
            )
    for other in game.others(monk):
        hidden = [
            item.name
            for item in other.gear
            if "concealable" in item.qualities and item.weapon and not item.grip
            if monk.side or item.kind != "knife"  # Until it comes to blows, a knife is a tool.
        ]
        if hidden and within(game, monk, other, 0, bands):
            game.tell(
                "clue",
                "{a} {a:walk} a little heavier on one side: a hidden {what}.",
                a=other,
                what=listed(hidden),
            )
    if details := unfound(game, "water"):  # What there is to spot in the surroundings.
        await notice_first(game, details)
    elif len(game.events) == told:
        monk.used[IN_VAIN + me.id] = "chapter"
        game.tell("clue", "Nothing stands on this ground that the eye has missed.")


@earth_needs_no_eyes.while_on(hooks.STAT)
def _(me: Held, figure: Figure) -> None:
    if figure.stat == "vigilance":
        figure.add(me.name, power(me))
    elif figure.stat == "sight" and power(me) > figure.ledger.total:
        figure.ledger.set(me.name, power(me))


@earth_needs_no_eyes.while_on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    game, monk = me.game, me.owner
    here = monk.position if check.attempt.at is None else check.attempt.at
    felt = [who for who in check.targets if monk.effect("dueling") or abs(who.position - here) <= power(me)]
    if "attack" in check.tags and any(
        "obscuring" in terrain_at(game, who.position) for who in felt if who.side
    ):
        check.tn.add(me.name, -1)
    if check.traits and "reading" not in check.tags and len(felt) == len(check.targets):
        check.traits = [trait for trait in check.traits if trait != ("adversity", "Blindness")]


@kiho(
    "Earthen Fist", 1, "earth", "unarmed", 3, "attack", reaction=True, aliases=("Earth Fist",),
    benefit=lambda me, menu: 1.8 * power(me) * brawler(me, menu),
).offers  # fmt: skip
def earthen_fist(me: Held, menu: Menu) -> None:
    """An Attack with Unarmed/Earth at range 0–1, TN 3. Success: damage equal to your Earth, and the target passes Fitness (TN 3, Air 2, Water 4) or falls Prone. While active: add your Earth to the damage of punches and kicks, and when one hits someone Prone, a Void point doubles its bonus successes."""
    strike(me, menu, 1, f"may knock Prone; punches and kicks +{power(me)} damage", _topple, 0.5)


@earthen_fist.while_on(hooks.HITTING)
def _(me: Held, hit: Blow) -> None:
    if limb(hit.weapon):
        hit.damage.add(me.name, power(me))


@earthen_fist.while_when(hooks.SUCCEEDING)
async def _(me: Held, check: Check) -> None:
    foe, bonus = check.target, check.bonus
    if not (foe and bonus and "attack" in check.tags and limb(check.attempt.item) and foe.effect("prone")):
        return
    more = count(bonus, "more bonus success", "more bonus successes")
    if await pay_void(me, f"{foe.called} is on the ground.", more, 1.3 * bonus):
        check.bonuses.add(f"doubled by {me.name}", bonus)


def _stone_over_armor(me: Held, menu: Menu) -> float:
    armor = me.owner.armor
    worn = me.game.catalogue.gear[armor.kind].physical or 0 if armor else 0
    return menu.fighting * (power(me) - worn) * (1.0 + 0.5 * min(3, len(menu.foes)))


@kiho("Grasp the Earth Dragon", 3, "earth", "meditation", 5, "support", benefit=_stone_over_armor).offers
def grasp_the_earth_dragon(me: Held, menu: Menu) -> None:
    """A Support action with Meditation/Earth, TN 5. Success: until your next turn, no physical damage gives you more than 1 wound. While active: you have armor with physical resistance equal to your Earth, and any other armor does nothing."""

    async def harden(deed: Deed) -> None:
        narrate(me)
        place(me.game, me.owner, Effect(stone_skin.id, until="turn-start"))

    risky = any(move.attempt and any(risk.harm > 1 for risk in move.attempt.risks) for move in menu.moves)
    if menu.fighting or (risky and not me.owner.side):
        note = f"blows deal 1 wound at most for a turn; physical resistance {power(me)} while active"
        activation(me, menu, harden, note, 1.5 * min(3, len(menu.foes)) if menu.fighting else 2.0)


@grasp_the_earth_dragon.while_on(hooks.STAT)
def _(me: Held, figure: Figure) -> None:
    if figure.stat in ("physical", "supernatural"):
        if armor := me.owner.armor:
            figure.ledger.lines[0] = (f"{armor.name}, under the stone", 0)
        if figure.stat == "physical":
            figure.ledger.add(me.name, power(me))


@Ability("effect", "Stone skin").on(hooks.HIT)
def stone_skin(me: Held, hit: Blow) -> None:
    """No physical damage gives you more than 1 wound."""
    if hit.kind == "physical" and not (hit.most and hit.most[1] < 1):
        hit.most = (me.name, 1)


@stone_skin.when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    # Where there are no turns, it sees its owner through one more deed.
    if deed.actor is me.owner and not me.owner.side and deed.move.action != grasp_the_earth_dragon.id:
        me.end()


def _around(me: Held, spot: int, bands: int) -> list[Character]:
    """Everyone else on their feet near this spot, foes first. Single combat keeps to its two."""
    game, monk = me.game, me.owner
    if dueling := monk.effect("dueling"):
        return [game[dueling.target]]
    near = [
        who
        for who in game.present
        if who is not monk and who.side and who.able and abs(who.position - spot) <= bands
    ]
    return sorted(near, key=lambda who: game.friendly(monk, who))


def _toll(me: Held, among: list[Character]) -> float:
    return sum(-1.5 if me.game.friendly(me.owner, who) else 1.0 for who in among)


@kiho(
    "Way of the Earthquake", 2, "earth", "unarmed", 4, "attack", reaction=True, benefit=lambda me, menu: 0.0
).offers
def way_of_the_earthquake(me: Held, menu: Menu) -> None:
    """An Attack with Unarmed/Earth on everyone else at range 0–1, friends too, TN 4. Success: each takes damage equal to your Earth and falls Prone. While active: after an Attack or Support action, a Void point makes everyone else at range 0–2 pass Fitness (TN 3, Air 2, Water 4) or fall Prone."""
    if not menu.fighting:
        return
    spot = spot_near(menu, by_priority(menu), 1)
    if spot is None or not (caught := _around(me, spot, 1)):
        return

    async def quake(deed: Deed) -> None:
        for who in caught:
            await answer_for(me.game, me.owner, await land(me, ki_blow(me, who, deed.check)))
            if who.able:
                await inflict(me.game, who, "prone", me.owner)

    label = (
        f"{me.name}: {listed([who.called for who in caught]) if len(caught) < 3 else 'everyone around you'}"
    )
    friends = [who.called for who in caught if me.game.friendly(me.owner, who)]
    cost, warning = scruple(me.game, me.owner, caught, DEADLINESS)
    note = f"{warning}knocks Prone" + (f"; also hits {listed(friends)}" if friends else "")
    worth = 0.5 + 0.7 * power(me) * _toll(me, caught[1:]) - cost
    activation(me, menu, quake, note, worth, targets=caught, label=label, spot=spot, hit=partial(ki_blow, me))


@way_of_the_earthquake.while_when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    game, monk = me.game, me.owner
    if deed.actor is not monk or not deed.move.tags & {"attack", "support"} or not monk.side:
        return
    if not (game.conflict.kind == "skirmish" or monk.effect("dueling")):
        return
    near = [who for who in _around(me, monk.position, 2) if who.able and not who.effect("prone")]
    names = listed([who.called for who in near])
    worth = 0.6 * _toll(me, near) + 0.8 * sum(
        distance(monk, who) == 2 for who in near if not game.friendly(monk, who)
    )
    hostile = any(not game.friendly(monk, who) for who in near)
    if hostile and await pay_void(me, "the ground is still ringing.", f"shake {names}", worth):
        narrate(me, outcome=".again")
        # Not every Support action has a check for them to resist.
        cause = deed.rolled or Attempt(game, monk, "unarmed", way_of_the_earthquake.tn, "earth").work_out()
        for who in near:
            await _topple(me, cause, who)

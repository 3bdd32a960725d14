"""What drill, the dōjō and darker schools teach a fighter."""

from content.abilities.powers.shapes import claim_round, fighting, minions, narrate, power, suffer, trick
from content.abilities.shapes import action
from content.abilities.supplies import POISONS
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import inflict
from engine.character.effects import assist, bolster, place
from engine.character.gear import use_up
from engine.character.harm import Blow, blow, deal
from engine.character.sheet import Effect, Fit
from engine.character.strife import gain_strife
from engine.character.weapons import in_hand, weapons
from engine.checks.moves import Deed, Menu
from engine.checks.spending import Spending
from engine.conflict.attacks import strikes
from engine.conflict.field import within
from engine.conflict.state import Terrain
from engine.conflict.turn import react

dirty_trick = trick(
    "Dirty Trick",
    "One opportunity on an Attack, hit or miss: the target passes TN 2 Fitness or is Dazed.",
    "dazed", 2, 2.0, on_miss=True,
)  # fmt: skip
bowl_over = trick(
    "Bowl Over", "One opportunity on a hit: the target passes TN 3 Fitness or falls Prone.", "prone", 3, 1.2
)
temple_shout = trick(
    "Temple Shout", "One opportunity on a hit: the target passes TN 3 Fitness or is Dazed.", "dazed", 3, 2.4
)


@power("Hedge of Spears").on(hooks.SPENDS)
def hedge_of_spears(me: Held, spending: Spending) -> None:
    """One opportunity on an Attack with a polearm, hit or miss: the target is Pinned until the spear's next turn."""
    game, weapon = me.game, spending.check.attempt.item
    if "attack" in spending.check.tags and weapon and game.catalogue.gear[weapon.kind].family == "polearm":
        spending.aim(
            me.id,
            f"{me.name}: pin",
            [foe for foe in spending.exposed if not foe.effect("pinned") and not foe.effect("dueling")],
            lambda foe: inflict(game, foe, "pinned", me.owner, until="turn-start"),
            1.8,
        )


@power("Catch and Hold").when(hooks.BLOW_DEALT)
async def catch_and_hold(me: Held, hit: Blow) -> None:
    """Whoever a Snaring weapon hits passes TN 3 Fitness or is Immobilized, wounded or not."""
    target, snaring = hit.target, hit.weapon and "snaring" in hit.weapon.qualities
    if snaring and hit.check and target.able and not target.effect("immobilized"):
        narrate(me, target)
        await suffer("immobilized", 3)(me, hit.check, target)


@power("Red Mist").when(hooks.BLOW_TAKEN)
async def red_mist(me: Held, hit: Blow) -> None:
    """Becomes Enraged at the first wound, and deals 2 more damage while it lasts."""
    if hit.wounds and me.owner.able and not me.owner.effect("enraged"):
        narrate(me)
        await inflict(me.game, me.owner, "enraged")


@red_mist.on(hooks.HITTING)
def _(me: Held, hit: Blow) -> None:
    if me.owner.suffers("enraged"):
        hit.damage.add(me.name, 2)


@power("Living Shield").when(hooks.ROUND_START)
async def living_shield(me: Held, _: None) -> None:
    """Once a round, takes a blow meant for the friend of highest Status, if within a sword's length."""
    charges = [
        who for who in me.game.friends(me.owner) if who.kind != "minion" and me.id not in who.abilities
    ]
    if charges and fighting(me):
        charge = max(charges, key=lambda who: who.status)
        place(me.game, charge, Effect(covered.id, source=me.owner.id, until="round"))


@Ability("effect", "Covered by a bodyguard").when(hooks.BLOW_COMING)
async def covered(me: Held, hit: Blow) -> None:
    """The next blow this round falls on the bodyguard."""
    game, charge = me.game, me.owner
    guard = game.world.characters.get(me.effect.source)
    if not (guard and guard.able and hit.weapon and hit.target is charge):
        return
    if within(game, guard, charge, 0, 1) and not (guard.effect("dueling") or charge.effect("dueling")):
        me.end()
        hit.target = guard
        game.tell("action", game.phrase("power.living-shield"), a=guard, b=charge)


@power("Close Ranks").on(hooks.SPENDS)
def close_ranks(me: Held, spending: Spending) -> None:
    """One opportunity on any check in a skirmish gives each minion within range 2 another 2 physical resistance, until the officer's next turn."""
    game, officer = me.game, me.owner
    if not fighting(me) or officer.effect("dueling") or spending.check.attempt.resisting:
        return
    ranks = [who for who in minions(game.friends(officer)) if within(game, officer, who, 0, 2)]

    def order() -> None:
        narrate(me)
        for soldier in ranks:
            bolster(game, soldier, me.name, "physical", 2, until="turn-start", by=officer)

    if ranks:
        spending.once(me.id, f"{me.name}: +2 resistance for the rank and file", order, 1.0 + 0.4 * len(ranks))


@power("Three Moves Ahead").when(hooks.ROUND_START)
async def three_moves_ahead(me: Held, _: None) -> None:
    """Each round, assists the next Attack of up to two friends without taking an action."""
    if not (me.owner.side and me.owner.able) or me.owner.effect("dueling"):
        return
    friends = [
        who
        for who in me.game.friends(me.owner)
        if who.able and not who.effect("dueling") and not who.effect("assisted")
    ]
    if friends and me.game.conflict.kind in ("skirmish", "battle"):
        narrate(me)
        for friend in friends[:2]:
            assist(me.game, friend, me.owner, Fit(tags=("attack",)))


@power("Answering Cut").when(hooks.ACTED)
async def answering_cut(me: Held, deed: Deed) -> None:
    """With a weapon in hand, answers an Attack that misses from range 0–2: 4 damage, plus its shortfall."""
    game, master, check = me.game, me.owner, deed.rolled
    if (
        not check
        or check.success
        or check.cut_short
        or "attack" not in check.tags
        or check.target is not master
    ):
        return
    if fighting(me) and master.able and in_hand(master) and within(game, master, deed.actor, 0, 2):
        narrate(me, deed.actor)
        await deal(game, blow(deed.actor, me.name, 4 + check.shortfall, 5, master))


@power("Killing Intent").when(hooks.ROUND_END)
async def killing_intent(me: Held, _: None) -> None:
    """In a duel or a clash, the opponent gains 1 strife at the end of each round."""
    dueling = me.owner.effect("dueling")
    if dueling and me.owner.able and (foe := me.game[dueling.target]).able:
        narrate(me, foe)
        await gain_strife(me.game, foe, 1, me.name)


@power("Relentless").when(hooks.ROUND_END)
async def relentless(me: Held, _: None) -> None:
    """In a skirmish, Strikes again at the end of each round, unless in single combat."""
    game, who = me.game, me.owner
    if who.side and game.conflict.kind == "skirmish" and not who.effect("dueling"):
        await react(game, who, strikes, "Strike again.", me.id, allow=lambda move: move.action == "strike")


@power("Ambusher").on(hooks.HITTING)
def ambusher(me: Held, hit: Blow) -> None:
    """Deals 2 more damage, at 2 more deadliness, to someone who has no wounds yet."""
    if not hit.target.wounds:
        hit.damage.add(me.name, 2)
        hit.deadliness.add(me.name, 2)


@power("Wet Blade").when(hooks.ROUND_START)
async def wet_blade(me: Held, _: None) -> None:
    """Comes to a fight with a dose of poison already on the first weapon."""
    who = me.owner
    if fighting(me) and me.fresh:
        who.used[me.id] = "scene"
        vial = next(filter(None, (who.item(poison.id) for poison in POISONS)), None)
        if vial and vial.kind not in (weapon := weapons(who)[0]).qualities:
            use_up(who, vial)
            weapon.qualities.append(vial.kind)
            narrate(me)


@power("Smoke Pot").on(hooks.MOVES)
def smoke_pot(me: Held, menu: Menu) -> None:
    """Once a scene, as an action, makes the ground underfoot Obscuring and leaves foes within range 1 Dazed."""
    game, who = me.game, me.owner
    if menu.kind != "skirmish" or menu.reaction:
        return
    close = [foe for foe in menu.foes if within(game, who, foe, 0, 1)]

    async def burst(deed: Deed) -> None:
        narrate(me)
        game.conflict.terrain.append(Terrain("smoke", ["obscuring"], who.position, who.position))
        for foe in close:
            await inflict(game, foe, "dazed", who)

    action(me, menu, burst, "support", per="scene", worth=3.0 * len(close) + 2.0 * bool(who.wounds))


@power("From the Saddle").on(hooks.HITTING)
def from_the_saddle(me: Held, hit: Blow) -> None:
    """While mounted, deals 2 more damage to anyone on foot of silhouette 2 or less."""
    if me.owner.effect("riding") and not hit.target.effect("riding") and hit.target.silhouette <= 2:
        hit.damage.add(me.name, 2)


@power("Spoiling Cut").when(hooks.BLOW_COMING)
async def spoiling_cut(me: Held, hit: Blow) -> None:
    """With a weapon in hand, takes 4 damage off the first blow of each round in a skirmish."""
    who = me.owner
    if (
        hit.weapon
        and hit.target is who
        and who.able
        and in_hand(who)
        and not who.effect("dueling")
        and claim_round(me)
    ):
        narrate(me, hit.attacker)
        hit.damage.add(me.name, -4)

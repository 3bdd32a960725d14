"""Fire shūji: feeling, roused quickly."""

from functools import partial

from content.abilities.shapes import action, social
from content.abilities.techniques.aiming import whom
from content.abilities.techniques.shuji.air import talked_of
from content.abilities.techniques.shuji.shapes import (
    afterward,
    best,
    company,
    could_strike,
    landed,
    shuji,
    strike_now,
    tell,
)
from engine import hooks
from engine.ability import DISADVANTAGES, Ability, Held
from engine.character.conditions import inflict
from engine.character.effects import drop, place, shift_tn
from engine.character.knowledge import known_traits, learn, traits, unknown
from engine.character.sheet import Character, Effect, Fit
from engine.character.stats import Figure
from engine.character.strife import gain_strife
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.checks.spending import Spending
from engine.conflict.battle.armies import enemy, frighten
from engine.conflict.battle.moves import assault
from engine.conflict.turn import react
from engine.dice.faces import face
from engine.story.details import leads
from engine.story.speech import worded
from engine.terms import Condition

FERVOR = face("ring", "opportunity+strife")


def _opponents(me: Held, spending: Spending) -> list[Character]:
    return [who for who in spending.exposed if not me.game.friendly(me.owner, who)]


@shuji("Sensational Distraction", 1, "fire").on(hooks.SPENDS)
def sensational_distraction(me: Held, spending: Spending) -> None:
    """On a Social/Fire check, each opportunity lowers the target's Vigilance by 1 against everyone else, and raises it by 1 against you, for the scene."""
    game, check = me.game, spending.check
    if not social(check, "fire") or not (targets := _opponents(me, spending)):
        return
    # With nobody to take advantage of it, it could only hurt.
    if not any(who.able and (who.side or who.player) for who in game.friends(me.owner)):
        return

    def distract(times: int) -> None:
        afterward(check, lambda: tell(me, b=targets[0]))
        place(game, targets[0], Effect(distracted.id, source=me.owner.id, amount=times))

    worth = 0.6 if len(game.friends(me.owner)) > 1 and not targets[0].effect(distracted.id) else 0.1
    spending.each(me.id, f"{me.name}: {targets[0].called} sees only you", distract, worth)


@Ability("effect", "Distracted").on(hooks.STAT)
def distracted(me: Held, figure: Figure) -> None:
    """Your Vigilance is higher against one person, and lower against everyone else."""
    if figure.stat == "vigilance":
        watched = figure.facing is not None and figure.facing.id == me.effect.source
        figure.add(me.name, me.effect.amount if watched else -me.effect.amount)


@shuji("Stirring the Embers", 1, "fire").on(hooks.SPENDS)
def stirring_the_embers(me: Held, spending: Spending) -> None:
    """On a Social/Fire check, each opportunity stirs one Distinction of yours or a listening friend's. For the scene it rerolls three dice, not two."""
    game, check = me.game, spending.check
    if not social(check, "fire"):
        return

    def stir(ember: tuple[Character, Ability]) -> None:
        who, trait = ember
        afterward(check, lambda: tell(me, b=who, name=trait.name))
        place(game, who, Effect(stirred.id, f"{trait.name}, stirred", detail=trait.id))

    embers = [
        (
            f"{who.id}-{trait.id}",
            trait.name if who is me.owner else f"{who.name}'s {trait.name}",
            (who, trait),
        )
        for who in company(me)
        for trait in traits(game, who, ("distinction",))
        if (who.side or who.player) and not who.effect(stirred.id, trait.id)
    ]
    spending.among(
        me.id, f"{me.name}:", embers, stir, lambda ember: 0.1 if ember[1].tags.isdisjoint(check.tags) else 0.7
    )


@Ability("effect", "Stirred").on(hooks.MAKING)
def stirred(me: Held, check: Check) -> None:
    """One of your Distinctions rerolls three dice, not two."""
    if ("distinction", me.game.catalogue.abilities[me.effect.detail].name) in check.traits:
        check.rerolls += 1


@shuji("Truth Burns Through Lies", 1, "fire").on(hooks.SPENDS)
def truth_burns_through_lies(me: Held, spending: Spending) -> None:
    """On a Scholar/Fire check to weigh what you are told, one opportunity shows what it all hangs on and how to test it, which is then 1 TN easier. If it cannot be tested here, you learn what the teller is after or is hiding."""
    game, judge, check = me.game, me.owner, spending.check
    weighing = check.targets or not check.tags.isdisjoint(("lie-detection", "investigate"))
    if check.group != "scholar" or check.ring != "fire" or not weighing or not judge.player or not me.fresh:
        return

    def burn() -> None:
        judge.used[me.id] = "scene"
        hidden = [
            (who, fact)
            for fact in ("goal", "secret")
            for who in unknown(game, judge, list(check.targets), fact)
        ]
        if (tests := leads(game)) and not game.world.progress.next:
            test = next(
                (
                    each
                    for each in tests
                    if each.check and game.world.characters.get(each.check.target) in check.targets
                ),
                tests[0],
            )
            tell(me, test=worded(game, test.label))
            if test.check:
                shift_tn(game, judge, me.name, -1, Fit(skill=test.check.skill, action="story"))
        elif hidden:
            tell(me, "teller", b=hidden[0][0])
            learn(game, judge, *hidden[0])
        else:
            tell(me, "miss")

    spending.once(me.id, f"{me.name}: find what it hangs on", lambda: afterward(check, burn), 1.5)


@shuji("Fanning the Flames", 2, "fire").on(hooks.SPENDS)
def fanning_the_flames(me: Held, spending: Spending) -> None:
    """On a Social/Fire check in a conflict, each opportunity leaves one target Dazed, and every two leave one Enraged."""
    check = spending.check
    if not social(check, "fire") or not me.owner.side:
        return

    async def fan(condition: Condition, who: Character) -> None:
        tell(me, condition, b=who)
        await inflict(me.game, who, condition, me.owner)

    def offer(condition: Condition, worth: float, cost: int) -> None:
        spending.aim(
            f"fan-{condition}", f"{me.name}: {condition.title()}, for",
            [who for who in _opponents(me, spending) if who.side and not who.effect(condition)],
            lambda who: check.later.append(partial(fan, condition, who)), worth, cost,
        )  # fmt: skip

    offer("dazed", 2.0, 1)
    offer("enraged", 0.3, 2)


@shuji("Lightning Raid", 2, "fire", reaction=True).on(hooks.MOVES)
def lightning_raid(me: Held, menu: Menu) -> None:
    """Once a scene, an Attack and Movement, TN 3 Command/Fire. In a skirmish you and your friends add your Fire and bonus successes to initiative from the next round, and one opportunity lets you Strike at once. In a battle the enemy takes that much Panic, and one opportunity lets you Assault at once."""
    game, raider = me.game, me.owner
    if menu.kind not in ("skirmish", "battle") or not menu.foes:
        return
    battle, foes = menu.kind == "battle", [foe for foe in menu.foes if not foe.effect("screened")]

    async def follow_up() -> None:
        if not battle:
            await strike_now(me, raider, foes)
            return

        def assaults(now: Menu) -> None:
            for foe in foes:
                assault(now, foe)

        prompt = "They are not ready for you."
        await react(game, raider, assaults, prompt, me.id, allow=lambda move: move.action == "assault")

    def spends(spending: Spending) -> None:
        if foes and raider.habits.get(me.id) is not False and (battle or could_strike(me, raider, foes)):
            label = "Assault at once" if battle else "Strike at once"
            spending.once("raid", label, lambda: spending.check.later.append(follow_up), 4.0)

    async def raid(deed: Deed) -> None:
        if not landed(me, deed):
            return
        speed = raider.rings["fire"] + deed.check.bonus
        if battle:
            frighten(game, enemy(game, raider), speed, me.name)
        for who in () if battle else company(me):
            place(game, who, Effect(quickened.id, amount=speed))

    fire = raider.rings["fire"]
    action(
        me, menu, raid, "attack", "movement", "battle", "speech", skill="command", ring="fire", tn=3, per="scene",
        note="once a scene; " + (f"{fire} Panic or more" if battle else f"+{fire} initiative or more for your side"),
        worth=1.5 * fire if battle else 1.0 + 0.6 * len(menu.friends), spends=spends,
    )  # fmt: skip


@Ability("effect", "Quickened").when(hooks.ROUND_START)
async def quickened(me: Held, _: None) -> None:
    """Your initiative rises when the next round begins."""
    me.owner.initiative += me.effect.amount
    me.end()


@shuji("Dazzling Performance", 3, "fire").on(hooks.SPENDS)
def dazzling_performance(me: Held, spending: Spending) -> None:
    """On an Artisan, Games or Performance check with Fire, one opportunity adds 1 to the next Glory that you gain this scene. If someone of higher Status is present, every opportunity adds 1."""
    game, star, check = me.game, me.owner, spending.check
    artful = check.group == "artisan" or check.skill in ("games", "performance")
    if check.ring != "fire" or not artful or not me.fresh:
        return

    def dazzle(times: int) -> None:
        star.used[me.id] = "scene"
        afterward(check, lambda: tell(me))
        place(game, star, Effect(talked_of.id, me.name, amount=times))

    most = 9 if any(who.status > star.status for who in game.present) else 1
    worth = 0.45 if star.player and game.scene.public else 0.05
    spending.each(me.id, f"{me.name}: 1 more Glory, when you next gain it here", dazzle, worth, most)


@shuji("Rallying Cry", 3, "fire").on(hooks.MOVES)
def rallying_cry(me: Held, menu: Menu) -> None:
    """A Support action, TN 2 Command or Performance with Fire. Until your next turn ends, you and your friends (in a battle, one cohort) each add a kept die showing opportunity and strife to the next check. Each opportunity gives every enemy in a skirmish 1 strife, or an enemy army 1 Panic."""
    game, crier = me.game, me.owner
    if not crier.side:
        return
    battle, band = menu.kind == "battle", [who for who in company(me) if who.able]

    async def daunt(times: int) -> None:
        if battle:
            frighten(game, enemy(game, crier), times, me.name)
        for foe in () if battle else menu.foes:
            await gain_strife(game, foe, times, me.name, crier, quiet=foe.kind == "minion")

    def spends(spending: Spending) -> None:
        if battle or menu.kind == "skirmish":
            spending.each(
                "daunt", "Give the enemy 1 Panic" if battle else "Give every enemy 1 strife",
                lambda n: spending.check.later.append(partial(daunt, n)), 1.0 if battle else 0.3 * len(menu.foes),
            )  # fmt: skip

    async def rally(deed: Deed) -> None:
        if landed(me, deed):
            for who in (
                [await whom(me, "whose cohort?", band, lambda who: who.id in game.conflict.queue)]
                if battle
                else band
            ):
                drop(who, roused.id)
                place(game, who, Effect(roused.id, source=crier.id, until="turn-end", once=True))

    action(
        me, menu, rally, "support", "speech", skill=best(crier, "command", "performance"), ring="fire", label=me.name,
        targets=[crier] if battle else band, note="a free opportunity, with strife, on each next check",
        worth=0.6 if battle else 0.5 * len(band), spends=spends,
    )  # fmt: skip


@Ability("effect", "Roused").on(hooks.MAKING)
def roused(me: Held, check: Check) -> None:
    """Your next check has one more kept die, showing opportunity and strife."""
    if not check.attempt.resisting and check.uses(me, ()):
        check.added += (FERVOR,)


@shuji("Sear the Wound", 5, "fire").on(hooks.SPENDS)
def sear_the_wound(me: Held, spending: Spending) -> None:
    """On a Social/Fire check, each opportunity picks a disadvantage that you know a target has. For the scene it applies to every check they make."""
    game, check = me.game, spending.check
    if not social(check, "fire"):
        return

    def sear(wound: tuple[Character, Ability]) -> None:
        who, trait = wound
        afterward(check, lambda: tell(me, b=who, name=trait.name))
        place(game, who, Effect(seared.id, f"{trait.name}, seared", me.owner.id, detail=trait.id))

    wounds = [
        (f"{who.id}-{trait.id}", f"{who.called}'s {trait.name}", (who, trait))
        for who in _opponents(me, spending)
        for trait in known_traits(game, me.owner, who, DISADVANTAGES)
        if not who.effect(seared.id, trait.id)
    ]
    spending.among(me.id, f"{me.name}:", wounds, sear, 3.0 if me.owner.side else 0.3)


@Ability("effect", "Seared").on(hooks.MAKING)
def seared(me: Held, check: Check) -> None:
    """One of your disadvantages applies to every check you make."""
    trait = me.game.catalogue.abilities[me.effect.detail]
    if all(name != trait.name for _, name in check.traits) and not me.owner.effect("ignoring", trait.id):
        check.traits.append((trait.kind, trait.name))

"""Living with the Taint: its growth, its strength, and what each degree does to the mind."""

from content.abilities.compulsions import unworldly
from content.abilities.shapes import DORMANT
from content.supplements.d10s import fewer_dice, one_die, with_others
from content.supplements.taint.points import (
    DEGREES,
    counted,
    counter,
    degree,
    due,
    gain,
    in_remission,
    points,
    rank,
    symptoms,
    tally,
)
from content.supplements.taint.powers import GRADES, HUNGER, offer_power
from content.supplements.taint.remedies import drink, lapse, monastic_life
from engine import hooks
from engine.ability import Ability, Held
from engine.character import advantages, honor
from engine.character.conditions import inflict
from engine.character.effects import drop, place
from engine.character.outburst import lashing_out
from engine.character.sheet import Character, Effect
from engine.character.stats import stat
from engine.checks import d10
from engine.checks.check import Check
from engine.game import Game
from engine.ledger import Ledger
from engine.story.calendar import WEEK
from engine.terms import MARTIAL_ARTS
from engine.words import count

BODILY = (*MARTIAL_ARTS, "fitness", "labor")
HONOR_PENALTY, WILL_PENALTY = 5, 10
URGE_TN, VIOLENCE_TN, CONTROL_TN = 10, 25, 40

unbidden = Ability(
    "effect", "Unbidden Strength", "Your next bodily check draws on the Taint, whether you will or no."
)
ridden = Ability(
    "effect",
    "Ridden",
    "For this scene you must Attack if you can, and every bodily check draws on the Taint.",
)


def interval(who: Character) -> int:
    level = rank(who)
    return 30 if level <= 1 else 14 if level <= 3 else 7


@Ability("rule", "Shadowlands Points", aliases=("taint rank",)).when(hooks.NIGHT)
async def shadowlands_points(me: Held, _: None) -> None:
    """Ten points make a Taint Rank, and each rank brings one Shadowlands Taint disadvantage and costs a die on Social checks. With even one point, you roll Earth at TN 5 plus 5 for each rank: every 30 days at rank 0–1, every 14 at rank 2–3, and then every 7. Failure adds a point. Shadowlands Powers add theirs either way."""
    game, who = me.game, me.owner
    if drink(game, who) or not points(who) or not due(game, who, "growth", interval(who)):
        return
    tn = Ledger("TN", [("the Taint", 5), ("Taint Rank", 5 * rank(who))])
    roll = d10.prepare(game, who, "Earth against the Taint's growth", "earth", tn=tn)
    if calm := bool(who.effect(monastic_life.id)):
        roll.rolled.add(monastic_life.name, 1)
    failed = not (await d10.throw(game, roll, quiet=not who.player)).success
    powers = [
        (game.catalogue.abilities[name].name, HUNGER[name] - calm) for name in who.abilities if name in HUNGER
    ]
    gain(game, who, "the Taint's growth", int(failed), *powers)


@shadowlands_points.on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    who = me.owner
    if check.group == "social" and not who.nature and (level := rank(who)) and not in_remission(who):
        fewer_dice(check, "Taint Rank", level, skill_first=False)


@shadowlands_points.on(hooks.ROLLING_D10)
def _(me: Held, roll: d10.Roll) -> None:
    who = me.owner
    if with_others(roll) and not who.nature and (level := rank(who)) and not in_remission(who):
        roll.rolled.add("Taint Rank", -min(level, roll.rolled.total - 1))


@shadowlands_points.when(hooks.SCENE_END)
async def _(me: Held, _: None) -> None:
    game, who = me.game, me.owner
    if who.kind != "hero" or not rank(who) or in_remission(who) or game.world.progress.ending:
        return
    if (reached := degree(who)) != (told := counter(game, who, "degree")).amount:
        if reached > told.amount:
            game.tell("narration", game.phrase(f"taint.degree-{reached}"), a=who)
            game.tell("harm", "{a.s} Taint has reached a new degree: {name}.", a=who, name=DEGREES[reached])
            if "brash" not in who.abilities:
                advantages.gain(game, who, "brash")
        told.amount = reached
    if rank(who) > (offered := counter(game, who, "offered")).amount:
        offered.amount = rank(who)
        await offer_power(game, who, min(len(GRADES), rank(who)))


@shadowlands_points.on(hooks.SHEET)
def _(me: Held, lines: list[tuple[str, str]]) -> None:
    who = me.owner
    if not points(who):
        return
    words = f"{count(points(who), 'Shadowlands Point')}, Taint Rank {rank(who)}"
    words += f": {DEGREES[degree(who)]}." if degree(who) else "."
    if tea := who.effect(DORMANT, "tea"):
        words += f" The open packet of tea will last {count(tea.amount, 'day')}."
    else:
        words += f" Its growth is rolled in {count(max(1, interval(who) - counted(who, 'growth')), 'day')}."
    lines.append(("The Taint", words))


@shadowlands_points.cue("points")
async def _(me: Held, amount: int) -> None:
    gain(me.game, me.owner, "what was taken", amount)


@shadowlands_points.cue("dice")
async def _(me: Held, dice: int) -> None:
    gain(me.game, me.owner, "what was taken", sum(one_die(me.game) for _ in range(dice)))


@shadowlands_points.cue("tempt")
async def _(me: Held, tn: int) -> None:
    game, who = me.game, me.owner
    if firm := who.suffers(unworldly.id):
        game.tell("rule", "It has nothing to offer that {a} {a:want} (Enlightenment).", a=who)
    counter(game, who, "yielded").amount = int(not (firm or await holds_firm(game, who, tn)))


shadowlands_points.measure("points")(lambda me: points(me.owner))
shadowlands_points.measure("worst")(lambda me: max(map(points, me.game.heroes), default=0))
shadowlands_points.measure("degree")(lambda me: degree(me.owner))
shadowlands_points.measure("yielded")(lambda me: counted(me.owner, "yielded"))


@Ability("rule", "Strength of the Taint").on(hooks.MAKING)
def strength_of_the_taint(me: Held, check: Check) -> None:
    """On a Martial Arts, Fitness or Labor check with any ring but Void, you may roll more Ring dice, equal to your Taint Rank, and keep no more than usual. It costs a Shadowlands Point."""
    game, who = me.game, me.owner
    if check.skill not in BODILY or check.ring == "void" or not (level := rank(who)) or in_remission(who):
        return

    def pay() -> None:
        drop(who, unbidden.id)
        lapse(game, who)
        gain(game, who, "drawing on the Taint", 1)

    desperate = bool(who.side) and who.wounds > 0 and 3 * who.wounds >= 2 * stat(game, who, "resilience")
    label = f"Draw on the Taint: +{count(level, 'die', 'dice')}, for a Shadowlands Point"
    if (
        who.effect(unbidden.id)
        or who.effect(ridden.id)
        or check.boost(me.id, label, worth=0 if desperate else -3)
    ):
        check.ring_dice.add("the Taint", level)
        check.costs.append(pay)


async def _will(game: Game, who: Character, what: str, tn: int, *tags: str) -> bool:
    roll = d10.prepare(game, who, f"Willpower against {what}", "earth", tn=tn, tags=tags)
    return (await d10.throw(game, roll, quiet=not who.player)).success


async def holds_firm(game: Game, who: Character, tn: int) -> bool:
    """Willpower first, and if that fails, a test of Honor."""
    if await _will(game, who, "temptation", tn, "temptation"):
        return True
    roll = d10.prepare(game, who, "A test of Honor", "earth", tn=tn, tags=("honor-test",))
    for dice in (roll.rolled, roll.kept):
        dice.lines[0] = ("Honor rank", honor.rank(who, "honor"))
    return (await d10.throw(game, roll, quiet=not who.player)).success


@Ability("rule", "Degrees of Infection").on(hooks.ROLLING_D10)
def degrees_of_infection(me: Held, roll: d10.Roll) -> None:
    """Count your rings that are below your Taint Rank. One is the first degree: you are Brash. Two or three are the second: Willpower against temptation is 10 harder. Four is the third: when your strife passes your Composure, roll Earth at TN 25 or be Enraged. Each of these makes tests of Honor 5 harder. Five is the fourth: each week, and as a skirmish begins, roll Earth at TN 40 or lose control. At any Taint Rank, an outburst is a temptation at TN 10: if Earth and then your Honor rank both fail it, your next bodily check draws on the Taint."""
    if "honor-test" in roll.tags and (shown := symptoms(me.owner)):
        roll.tn.add(DEGREES[shown], HONOR_PENALTY * min(3, shown))
    elif "temptation" in roll.tags and (shown := symptoms(me.owner)) >= 2:
        roll.tn.add(DEGREES[shown], WILL_PENALTY)


@degrees_of_infection.when(hooks.OUTBURST)
async def _(me: Held, who: Character) -> None:
    open_to_it = who.kind == "hero" and rank(who) and not in_remission(who) and not who.effect(unbidden.id)
    if open_to_it and not await holds_firm(me.game, who, URGE_TN):
        place(me.game, who, Effect(unbidden.id, until="chapter"))
        me.game.tell("harm", "Something in {a} has woken, and means to help.", a=who)


@degrees_of_infection.when(hooks.COMPOSURE_BROKEN)
async def _(me: Held, who: Character) -> None:
    if (
        symptoms(who) >= 3
        and not who.effect("enraged")
        and not await _will(me.game, who, "violence", VIOLENCE_TN)
    ):
        await inflict(me.game, who, "enraged")


@degrees_of_infection.when(hooks.ROUND_START)
async def _(me: Held, _: None) -> None:
    game, who = me.game, me.owner
    opening = game.conflict.round == 1 and game.conflict.kind == "skirmish" and who.side
    if opening and symptoms(who) == 4 and not await _will(game, who, "the dark", CONTROL_TN):
        game.tell("harm", game.phrase("taint.ridden"), a=who)
        place(game, who, Effect(ridden.id))


ridden.handlers += lashing_out.handlers


@degrees_of_infection.when(hooks.NIGHT)
async def _(me: Held, _: None) -> None:
    game, who = me.game, me.owner
    if symptoms(who) < 4:
        drop(who, tally.id, "control")
    elif due(game, who, "control", WEEK) and not await _will(game, who, "the dark", CONTROL_TN):
        game.tell("narration", game.phrase("taint.lost-night"), a=who)
        await honor.grant(game, honor.breach(game, who, "compassion", "major", "a night that is missing"))

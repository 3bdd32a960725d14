"""How the Taint is caught, and the jade that keeps it off."""

from content.supplements.d10s import one_die
from content.supplements.taint.points import band, carried, counted, counter, gain, tally
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import drop, place
from engine.character.gear import give, use_up
from engine.character.harm import Blow
from engine.character.sheet import Character, Effect, Item
from engine.checks import d10
from engine.checks.check import Check
from engine.checks.moves import Menu
from engine.game import Game
from engine.ledger import Ledger
from engine.story.calendar import WEEK
from engine.story.script import AWAY
from engine.story.time import pass_nights
from engine.words import count

JADE = "jade-finger"
FIRST_TN, DAILY_RISE, WOUNDED_RISE = 5, 5, 15
BLADE_TN, FOOD_TN, KANSEN_TN = 20, 20, 15
SHELTERED = "sheltered"


@Ability("effect", "In the Shadowlands").when(hooks.SCENE_END)
async def in_the_shadowlands(me: Held, _: None) -> None:
    """Each night here costs a day of jade, or an Earth roll. Invocations may be answered by kansen, and the dead may rise."""
    progress = me.game.world.progress
    if progress.next == AWAY or progress.ending:
        me.end()


@in_the_shadowlands.on(hooks.LIMITS)
def _(me: Held, menu: Menu) -> None:
    for move in menu.moves if menu.kind == "downtime" else ():
        if move.action == "letter":
            move.disabled = "nobody carries letters from here"


def exposed(who: Character) -> bool:
    """In the Shadowlands, and not on ground that something keeps clean."""
    return bool((inside := who.effect(in_the_shadowlands.id)) and inside.detail != SHELTERED)


def jade_days(who: Character) -> int:
    return max(0, WEEK * carried(who, JADE) - counted(who, "jade"))


def _fingers(who: Character) -> list[Item]:
    return [item for item in who.gear if item.kind == JADE and item.usable]


def jade_takes_it(game: Game, who: Character, days: int = 1) -> bool:
    if not (fingers := _fingers(who)):
        return False
    wear = counter(game, who, "jade")
    spent, wear.amount = divmod(wear.amount + min(days, jade_days(who)), WEEK)
    for finger in fingers[:spent]:
        use_up(who, finger)
        game.tell("harm", game.phrase("taint.jade-spent"), quiet=not who.player, a=who)
    if not spent:
        left = count(jade_days(who), "day")
        # A party need not hear of each stone daily.
        pressing = who.you or (who.player and jade_days(who) <= 3)
        game.tell("rule", "{a.s} jade darkens: {n} left in it.", quiet=not pressing, a=who, n=left)
    return True


async def _withstand(game: Game, who: Character, what: str, tn: Ledger | int) -> None:
    roll = d10.prepare(game, who, f"Earth against {what}", "earth", tn=tn, tags=("shadowlands",))
    if not (await d10.throw(game, roll, quiet=not who.player)).success:
        gain(game, who, what, one_die(game))


async def risk(game: Game, who: Character, what: str, tn: int) -> None:
    if "shadowlands" not in who.nature and not jade_takes_it(game, who):
        await _withstand(game, who, what, tn)


def _open_wound(game: Game, who: Character) -> bool:
    bound = any(friend.skill("medicine") or friend.item("medicine-kit") for friend in band(game))
    return bool(who.effect("bleeding") or (who.wounds and not bound))


def _source(who: Character) -> str:
    if exposed(who):
        return "the Shadowlands"
    return next((f"the {item.name}" for item in who.gear if "unholy" in item.qualities), "")


@Ability("rule", "Exposure", aliases=("jade", "jade decay", "open wounds")).when(hooks.NIGHT)
async def exposure(me: Held, _: None) -> None:
    """For each day in the Shadowlands, or with an Unholy thing in your gear, roll Earth or gain a die of Shadowlands Points. The TN is 5, and rises by 5 a day until you are clear of it: by 15 if you are Bleeding, or have wounds and nobody has Medicine or a kit to bind them. A finger of jade takes seven days of this for you, and is then spent. It also takes Tainted food, a Tainted blade or a kansen, at a day each."""
    game, who = me.game, me.owner
    if not (source := _source(who)) or "shadowlands" in who.nature:
        drop(who, tally.id, "exposure")
    elif not jade_takes_it(game, who):
        last = counter(game, who, "exposure")
        tn = Ledger("TN", [("yesterday", last.amount) if last.amount else ("the first day", FIRST_TN)])
        if last.amount:
            wounded = _open_wound(game, who)
            tn.add(*(("an open wound", WOUNDED_RISE) if wounded else ("another day", DAILY_RISE)))
        last.amount = tn.total
        await _withstand(game, who, source, tn)


@exposure.on(hooks.SHEET)
def _(me: Held, lines: list[tuple[str, str]]) -> None:
    if days := jade_days(me.owner):
        lines.append(("Jade", f"Enough for {count(days, 'day')} of exposure."))
    elif tn := counted(me.owner, "exposure"):
        lines.append(("Exposure", f"No jade. The last Earth roll was at TN {tn}."))


@exposure.cue("enter")
async def _(me: Held, inside: int) -> None:
    for who in band(me.game):
        drop(who, in_the_shadowlands.id)
        if inside:
            place(me.game, who, Effect(in_the_shadowlands.id, until="never"))


@exposure.cue("shelter")
async def _(me: Held, sheltered: int) -> None:
    for who in band(me.game):
        if inside := who.effect(in_the_shadowlands.id):
            inside.detail = SHELTERED if sheltered else ""


@exposure.cue("days")
async def _(me: Held, days: int) -> None:
    await pass_nights(me.game, days)


@exposure.cue("jade")
async def _(me: Held, days: int) -> None:
    """Everyone is issued a finger with this many days left in it."""
    for who in band(me.game):
        wear = counter(me.game, who, "jade")
        wear.amount = wear.amount * bool(carried(who, JADE)) + WEEK - days
        if wear.amount >= WEEK:  # Two worn fingers are counted as one better one.
            wear.amount -= WEEK
        else:
            give(me.game.catalogue.gear, who, JADE)
        left = count(jade_days(who), "day")
        me.game.tell("rule", "{a} {a:have} jade for {n}.", quiet=not who.player, a=who, n=left)


@exposure.cue("spoil")
async def _(me: Held, days: int) -> None:
    for who in band(me.game):
        jade_takes_it(me.game, who, days)


def _leave_with(game: Game, who: Character, days: int) -> None:
    for finger in _fingers(who):
        who.gear.remove(finger)
    for _ in range(0, days, WEEK):
        give(game.catalogue.gear, who, JADE)
    counter(game, who, "jade").amount = -days % WEEK


@exposure.cue("pool")
async def _(me: Held, _: int) -> None:
    """The company's jade is shared out evenly. Any odd days go to the heroes first."""
    company = band(me.game)
    share, odd = divmod(sum(map(jade_days, company)), len(company) or 1)
    for turn, who in enumerate(company):
        if (days := share + (turn < odd)) != jade_days(who):
            _leave_with(me.game, who, days)
            told = count(days, "day")
            me.game.tell("rule", "{a.s} share of the jade is {n}.", quiet=not who.player, a=who, n=told)


@exposure.cue("bare")
async def _(me: Held, _: int) -> None:
    _leave_with(me.game, me.owner, 0)
    me.game.tell("harm", "{a} {a:have} no jade now.", a=me.owner)


@exposure.cue("drench")
async def _(me: Held, _: int) -> None:
    for who in band(me.game):
        await risk(me.game, who, "Tainted water", FOOD_TN)


@exposure.cue("food")
async def _(me: Held, _: int) -> None:
    await risk(me.game, me.owner, "Tainted food or drink", FOOD_TN)


exposure.measure("jade")(lambda me: jade_days(me.owner))


@Ability("rule", "Tainted Blades").when(hooks.BLOW_TAKEN)
async def tainted_blades(me: Held, hit: Blow) -> None:
    """The first time in a scene that an Unholy weapon wounds you, roll Earth at TN 20 or gain a die of Shadowlands Points. Tainted food or drink calls for the same roll."""
    if hit.wounds and hit.weapon and "unholy" in hit.weapon.qualities and me.fresh and not me.owner.common:
        me.owner.used[me.id] = "scene"
        await risk(me.game, me.owner, "a Tainted wound", BLADE_TN)


@Ability("rule", "Kansen", ours=True).when(hooks.CHECKED)
async def kansen(me: Held, check: Check) -> None:
    """If you keep any strife on an invocation in the Shadowlands, what answers is a kansen. Roll Earth at TN 15 or gain a die of Shadowlands Points."""
    spell = check.attempt.about
    invoked = isinstance(spell, Ability) and spell.kind == "invocation" and not check.attempt.resisting
    if invoked and check.strife and exposed(me.owner):
        me.game.tell("harm", me.game.phrase("taint.kansen"), a=me.owner)
        await risk(me.game, me.owner, "a kansen", KANSEN_TN)

"""Being found out: corrupted jade, the witch hunters, and what they do about each degree."""

from content.abilities.shapes import DORMANT
from content.supplements.taint.exposure import JADE
from content.supplements.taint.points import (
    SLIVER,
    carried,
    counted,
    counter,
    degree,
    due,
    in_remission,
    marks,
    points,
    rank,
    tally,
)
from content.supplements.taint.remedies import TEA, put_to_death, the_unbroken
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import drop, place
from engine.character.gear import give, use_up
from engine.character.knowledge import note
from engine.character.npcs import from_profile
from engine.character.sheet import Character, Effect
from engine.checks import d10
from engine.checks.moves import Deed, Menu, Move
from engine.game import Game
from engine.ledger import Ledger
from engine.story.calendar import MONTH
from engine.story.script import AWAY

CRUMBLES_IN = 5  # Days.
SCRUTINY_TN, SURE_TN = 25, 15
VERDICT, SORTIE = "what-the-kuni-wrote", "first-over-the-ditch"
RESPITE = 3 * MONTH  # How long it takes the Kuni to pick up the trail of someone who has fought them off.

the_damned = Ability(
    "effect", "The Damned", "The Kuni have put you on the roll of the Damned, for life. Each month you are sent against the Shadowlands."
)  # fmt: skip


async def detects(game: Game, seer: Character, who: Character, *, sure: bool) -> bool:
    """A sure test, such as the touch of jade, takes no roll unless corrupted jade confuses it."""
    if not points(who) or in_remission(who):
        return False
    slivers = carried(who, SLIVER)
    if sure and not slivers:
        return True
    if sure:
        tn = Ledger("TN", [("corrupted jade", SURE_TN), ("further slivers", 5 * (slivers - 1))])
    else:
        tn = Ledger("TN", [("a hidden Taint", SCRUTINY_TN), ("Taint Rank", -5 * rank(who))])
        tn.clamp(5)
        if slivers:
            tn.add("corrupted jade", 10 * slivers)
    roll = d10.prepare(game, seer, "Looking for the Taint", "water", None if sure else "sentiment", tn)
    return (await d10.throw(game, roll)).success


@Ability("rule", "Hiding the Taint", aliases=("detection",)).when(hooks.NIGHT)
async def hiding_the_taint(me: Held, _: None) -> None:
    """Someone who looks for your Taint rolls Water and Sentiment at TN 25, less 5 for each Taint Rank. Each sliver of corrupted jade that you carry adds 10. Against even one, a test that could not otherwise fail takes a Water roll at TN 15, plus 5 for each further sliver, and so does a foe's magic. One sliver crumbles every five days. With any, each gain of Shadowlands Points is 1 greater, or 2 with more than three. In downtime, at Taint Rank 1 or more, you can turn a finger of jade into three."""
    game, who = me.game, me.owner
    if not (sliver := who.item(SLIVER)):
        drop(who, tally.id, "sliver")
    elif due(game, who, "sliver", CRUMBLES_IN):
        use_up(who, sliver)
        game.tell("rule", "A sliver of {a.s} corrupted jade crumbles to dust.", a=who)


@hiding_the_taint.when(hooks.ROUND_START)
async def _(me: Held, _: None) -> None:
    game, who = me.game, me.owner
    if game.conflict.round > 1 or not (who.side and who.item(SLIVER) and marks(who)):
        return
    abilities = game.catalogue.abilities
    priests = [
        foe for foe in game.others(who) if any(abilities[name].kind == "invocation" for name in foe.abilities)
    ]
    seer = max(priests, key=lambda foe: foe.rings["water"], default=None)
    if seer and not await detects(game, seer, who, sure=True):
        place(game, who, Effect(DORMANT, "Hidden by corrupted jade", detail="sliver"))


@hiding_the_taint.on(hooks.MOVES)
def _(me: Held, menu: Menu) -> None:
    game, who = me.game, me.owner
    if menu.kind != "downtime" or not rank(who) or not (finger := who.item(JADE)):
        return

    async def blacken(_: Deed) -> None:
        use_up(who, finger)
        for _sliver in range(3):
            give(game.catalogue.gear, who, SLIVER)
        game.tell(
            "narration",
            "{a} {a:hold} the jade under {a.their} tongue until it is black, and {a:split} it in three.",
            a=who,
        )

    told = "three slivers, which hide the Taint and feed it"
    menu.add(Move(me.id, "Corrupt a finger of jade", told, -5.0, action=me.id, effect=blacken))


def verdict(game: Game, who: Character) -> int:
    """The degree that the Kuni would write down, which conduct can make worse than the infection."""
    if counted(who, "sorcery") or any(
        game.catalogue.abilities[name].kind == "maho" for name in who.abilities
    ):
        return 4
    return max(degree(who), 3 * counted(who, "concealed"), int(points(who) > 0))


def _sworn(who: Character) -> bool:
    return bool(who.effect(the_damned.id) or who.effect(the_unbroken.id))


def _found(game: Game, who: Character) -> None:
    if not (found := counter(game, who, "found")).amount:
        game.tell("harm", "The Kuni know of {a.s} Taint.", a=who)
    found.amount = counter(game, who, "listed").amount = 1
    note(who, *marks(who))
    if verdict(game, who) > 1 + _sworn(who):
        counter(game, who, "accused").amount = 1


@Ability("rule", "The Witch Hunters", id="kuni").when(hooks.NIGHT)
async def kuni(me: Held, _: None) -> None:
    """In an endless campaign, a Kuni looks you over each month once you have bought Tea of Jade Petals, shown symptoms or been found out. At the first degree they only watch. At the second you choose between seppuku and the Damned. At the third, or if you lied to them about it, you are executed. At the fourth, or for maho or a Shadowlands Power, you are beheaded."""
    game, who = me.game, me.owner
    if who.kind != "hero" or not game.world.province:
        return
    if _sworn(who) and due(game, who, "sortie", MONTH):
        counter(game, who, "called").amount = 1
    if counted(who, "respite"):
        counter(game, who, "respite").amount -= 1
    elif counted(who, "sorcery"):
        _found(game, who)
    elif (counted(who, "listed") or counted(who, "degree")) and due(game, who, "visit", MONTH):
        game.tell("narration", game.phrase("taint.visit"), a=who)
        hunter = from_profile(game.catalogue, "witch-hunter", "witch-hunter")
        if await detects(game, hunter, who, sure=bool(counted(who, "found"))):
            _found(game, who)
        game.tell("rule", "The Kuni's monthly visit is over.", quiet=True)


@kuni.when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    if deed.move.id == f"buy:{TEA}" and deed.actor is me.owner and deed.success:
        counter(me.game, me.owner, "listed").amount = 1


@kuni.when(hooks.SCENE_END)
async def _(me: Held, _: None) -> None:
    """Asked for again after every scene, since a defeat can sweep away what the director was owed."""
    game, who, province = me.game, me.owner, me.game.world.province
    for name, story in (("accused", VERDICT), ("called", SORTIE)):
        if not (province and counted(who, name)):
            continue
        if game.script.id != story:
            province.owed += [story] * (story not in province.owed)
        elif game.world.progress.next == AWAY and story == SORTIE:
            drop(who, tally.id, name)


@kuni.on(hooks.SHEET)
def _(me: Held, lines: list[tuple[str, str]]) -> None:
    """That the tea's sellers keep a list is their secret."""
    if days := counted(me.owner, "respite"):
        lines.append(("The Kuni", f"They want you dead, and will find you in about {days} days."))
    elif counted(me.owner, "found"):
        lines.append(("The Kuni", "They know, and call every month."))


def _accused(me: Held) -> Character:
    """Handing the lead to a friend does not hand over the sentence."""
    return next((hero for hero in me.game.heroes if counted(hero, "accused")), me.owner)


def _settle(me: Held) -> Character:
    who = _accused(me)
    drop(who, tally.id, "accused")
    return who


async def _examine(me: Held, *, sure: bool) -> None:
    """The owner is whoever looks. A lie that holds is not held against the hero later."""
    hero = me.game.hero
    if await detects(me.game, me.owner, hero, sure=sure):
        _found(me.game, hero)
    else:
        drop(hero, tally.id, "concealed")


kuni.cue("scrutiny")(lambda me, _: _examine(me, sure=False))
kuni.cue("test")(lambda me, _: _examine(me, sure=True))


@kuni.cue("inspect")
async def _(me: Held, _: int) -> None:
    """The owner puts every hero to the sure test."""
    for hero in me.game.heroes:
        if await detects(me.game, me.owner, hero, sure=True):
            _found(me.game, hero)


@kuni.cue("single-out")
async def _(me: Held, _: int) -> None:
    """The lead passes to the most Tainted hero."""
    game = me.game
    if points(worst := max(game.heroes, key=points, default=me.owner)) > points(game.hero):
        game.world.progress.spotlight = game.heroes.index(worst)


@kuni.cue("lie")
async def _(me: Held, _: int) -> None:
    counter(me.game, me.owner, "concealed").amount = int(points(me.owner) > 0)


@kuni.cue("list")
async def _(me: Held, _: int) -> None:
    counter(me.game, me.owner, "listed").amount = 1


@kuni.cue("confess")
async def _(me: Held, _: int) -> None:
    _found(me.game, me.owner)


@kuni.cue("arraign")
async def _(me: Held, _: int) -> None:
    game, who = me.game, _accused(me)
    game.world.progress.spotlight = game.heroes.index(who)
    if not who.you:
        game.tell("rule", "They have come for {a}.", a=who)


@kuni.cue("damn")
async def _(me: Held, _: int) -> None:
    who = _settle(me)
    drop(who, tally.id, "concealed")
    if not who.effect(the_damned.id):
        place(me.game, who, Effect(the_damned.id, until="never"))
        me.game.tell("rule", "{a} {a:are} one of the Damned, and will be sent for every month.", a=who)


@kuni.cue("execute")
async def _(me: Held, _: int) -> None:
    if not (who := _settle(me)).dead:
        put_to_death(me.game, who)


@kuni.cue("pardon")
async def _(me: Held, _: int) -> None:
    """A lie is struck from the book. The Taint stays in it."""
    drop(_settle(me), tally.id, "concealed")


@kuni.cue("escape")
async def _(me: Held, _: int) -> None:
    who = _settle(me)
    counter(me.game, who, "respite").amount, counter(me.game, who, "concealed").amount = RESPITE, 1


kuni.measure("accused")(lambda me: counted(_accused(me), "accused"))
kuni.measure("found")(lambda me: counted(me.owner, "found"))
kuni.measure("verdict")(lambda me: verdict(me.game, _accused(me)))
kuni.measure("infection")(lambda me: degree(_accused(me)))
kuni.measure("damned")(lambda me: bool(me.owner.effect(the_damned.id)))

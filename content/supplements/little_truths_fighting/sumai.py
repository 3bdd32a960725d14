"""Sacred wrestling, as a form of duel."""

from functools import partial

from content.supplements.little_truths_fighting.contests import BARE_HANDS, odds, strength, won
from content.supplements.little_truths_fighting.grappling import (
    SEIZE,
    in_control,
    partner,
    seize,
    struggle,
    wrestle,
)
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import drop, place
from engine.character.sheet import Character, Effect
from engine.checks.check import Attempt
from engine.checks.d10 import Roll
from engine.checks.moves import Deed, Menu, Move, choose_among
from engine.checks.spending import Spending
from engine.conflict.dueling import duel_of, opponent
from engine.conflict.state import Duel
from engine.dice.roll_keep import RAISE
from engine.game import Game

CLOSING, MANEUVER = 1, 2
WIN = 12.0
EXTRA = "extra-attack"
ALLOWED = ("sumai", "grapple", "hold", "yield")

at_the_straw = Ability(
    "effect",
    "At the Straw",
    "One more push puts you out of the ring, and you cannot brace against a Knockdown.",
)
sumai = Ability(
    "rule",
    "Sumai",
    "The bout is sumai: whoever is put down, or out of the ring, loses. There are no blows, no weapons and no finishing "
    "blow. A Push or a Knockdown is Unarmed at TN 3 and then a contest of Water, with 5 added for each bonus success. A "
    "Push drives your foe to the straw, and from there out, or wins back your own ground. A Knockdown wins at once, but "
    "anyone not at the straw braces against it with one more die, rolled and kept. From a grapple you can only throw, or "
    "pass. Once a turn, 2 opportunities on a Push or a Knockdown buy an Extra Attack, which is another of either. "
    "Losing your Composure loses ground as a Push does.",
    types=("duel-form",),
    aliases=("sumo", "wrestling", "extra attack"),
    ours=True,
)


def _bout(me: Held) -> Duel | None:
    if me.owner.effect("dueling") and (duel := duel_of(me.game, me.owner)).form == me.id:
        return duel
    return None


async def _win(game: Game, who: Character, how: str) -> None:
    duel = duel_of(game, who)
    if not duel.over:
        game.tell("action", game.phrase(f"sumai.{how}"), a=who, b=opponent(game, who))
        duel.scores[who.id].objective = duel.over = True


async def _drive(game: Game, who: Character, foe: Character) -> None:
    if foe.effect(at_the_straw.id):
        await _win(game, who, "out")
    elif drop(who, at_the_straw.id):
        game.tell("action", game.phrase("sumai.back"), a=who, b=foe)
    else:
        place(game, foe, Effect(at_the_straw.id))
        game.tell("action", game.phrase("sumai.straw"), a=who, b=foe)


def _maneuvers(foe: Character, menu: Menu, *, extra: bool = False) -> None:
    for name in ("Push", "Knockdown"):
        _maneuver(menu, foe, name, extra=extra)


def _extra_attack(spending: Spending) -> None:
    label = "Extra Attack: if this does not end it, Push or Knockdown again"
    spending.once(EXTRA, label, lambda: None, WIN / 4, 2)


def _maneuver(menu: Menu, foe: Character, name: str, *, extra: bool) -> None:
    game, who = menu.game, menu.actor
    pushing, cornered = name == "Push", foe.effect(at_the_straw.id)

    def rolls() -> tuple[Roll, Roll]:
        ours, theirs = strength(game, name, who, foe)
        if not (pushing or cornered):
            theirs.rolled.add("braced", 1)
            theirs.kept.add("braced", 1)
        return ours, theirs

    async def effect(deed: Deed) -> None:
        ours, theirs = rolls()
        if deed.check.bonus:
            ours.bonus.add("bonus successes", RAISE * deed.check.bonus)
        if not (deed.success and await won(game, ours, theirs)):
            game.tell("action", game.phrase("push.miss" if deed.success else "sumai.miss"), a=who, b=foe)
        else:
            await (_drive(game, who, foe) if pushing else _win(game, who, "down"))
        if EXTRA in deed.check.spent and who.able and not duel_of(game, who).over:
            game.tell("action", game.phrase("sumai.extra"), a=who, b=foe)
            again = Menu(game, who, (deed.check.ring,))
            await choose_among(again, "The Extra Attack.", partial(_maneuvers, foe, extra=True), "Let it go")

    chance, decisive = odds(*rolls()), cornered or not pushing
    attempt = Attempt(
        game, who, "unarmed", CLOSING, targets=(foe,), tags=SEIZE | {"duel"}, basis="closing", shifts=[(name, MANEUVER)], bonus_worth=1.0,
        spends=None if extra else _extra_attack,
    )  # fmt: skip
    note = f"then a contest of Water ({chance:.0%}) " + ("to win" if decisive else "for ground")
    label = f"Push {foe.called}" if pushing else f"Knock {foe.called} down"
    menu.add(
        Move(
            name.lower(),
            label,
            note,
            chance * WIN * (1 if decisive else 0.6),
            attempt=attempt,
            action="sumai",
            effect=effect,
        )
    )


@sumai.on(hooks.MOVES)
def _(me: Held, menu: Menu) -> None:
    game, who, foe = me.game, me.owner, menu.opponent
    if not (foe and _bout(me)) or menu.reaction:
        return
    if in_control(game, who):
        wrestle(
            menu,
            foe,
            "throw",
            f"Throw {foe.called}",
            "wins the bout",
            WIN,
            partial(_win, game, who, "thrown"),
        )
    elif partner(game, who):
        struggle(menu, foe, WIN)
    else:
        _maneuvers(foe, menu)
        seize(menu, foe, 0.5 * WIN * odds(*strength(game, "", who, foe, BARE_HANDS)))


@sumai.on(hooks.LIMITS)
def _(me: Held, menu: Menu) -> None:
    if menu.opponent and _bout(me):
        menu.moves[:] = [move for move in menu.moves if move.action in ALLOWED]
        menu.warning = ""


@sumai.when(hooks.DECLARED)
async def _(me: Held, deed: Deed) -> None:
    if deed.move.action == "grapple" and (duel := _bout(me)):
        duel.attacked = True  # Straining in a hold is no stall.


@sumai.when(hooks.COMPOSURE_BROKEN)
async def _(me: Held, broken: Character) -> None:
    if (duel := _bout(me)) and not duel.over:
        me.game.tell("action", "{a} {a:flinch}.", a=broken)
        await _drive(me.game, opponent(me.game, broken), broken)

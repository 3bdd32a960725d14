"""Tying up someone who objects."""

from content.supplements.little_truths_fighting.contests import odds, won
from content.supplements.little_truths_fighting.grappling import in_control, let_go, partner
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import place
from engine.character.sheet import Character, Effect
from engine.character.stats import Figure
from engine.character.weapons import in_hand, let_fall
from engine.checks.d10 import prepare, throw
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.field import Stride
from engine.ledger import Ledger
from engine.words import listed

FEET = 2  # Raises.

# `amount` is the TN to escape.
bound = Ability(
    "effect", "Bound", "You can only kick, run or work at the cord, and with your feet tied, only the last."
)


@Ability("rule", "Hojōjutsu", aliases=("binding", "rope")).on(hooks.MOVES)
def hojojutsu(me: Held, menu: Menu) -> None:
    """In control of a grapple, you can let fall whatever you hold and bind your foe with any cord: a contest of Fire + Unarmed, with 2 raises to tie the feet too. Your 10s explode only if you have a distinction in the law or with your hands. Slipping the cord is Fire + Skulduggery against your total. A minion who is bound is out of the fight, as is anyone but a hero who is bound hand and foot."""
    who = me.owner
    if menu.kind == "skirmish" and not menu.reaction and in_control(me.game, who):
        foe = partner(me.game, who)
        assert foe
        for raises in (0,) if foe.kind == "minion" else (0, FEET):
            _bind(menu, foe, raises)


def _taken(foe: Character, *, feet: bool) -> bool:
    return foe.kind == "minion" or (feet and foe.kind != "hero")


def _bind(menu: Menu, foe: Character, raises: int) -> None:
    game, who = menu.game, menu.actor
    ours = prepare(game, who, "Hojōjutsu", "fire", "unarmed", tags=("hands", "law"))
    ours.unskilled |= not ours.emphasis
    theirs = prepare(game, foe, "Keep out of the cord", "fire", "unarmed", tags=("escape",))
    taken = _taken(foe, feet=bool(raises))

    async def effect(_: Deed) -> None:
        let_go(who, foe)
        for item in in_hand(who):
            let_fall(item, who.position)
        if not (result := await won(game, ours, theirs, raises)):
            game.tell("action", game.phrase("bind.miss"), a=who, b=foe)
            return
        feet = result.raises >= FEET  # Free raises serve as well as called ones.
        game.tell("action", game.phrase("bind.feet" if feet else "bind"), a=who, b=foe)
        for item in in_hand(foe):
            let_fall(item, foe.position)
        foe.effects = [effect for effect in foe.effects if effect.id != bound.id]
        name = "Bound hand and foot" if feet else ""
        place(game, foe, Effect(bound.id, name, who.id, amount=result.total, detail="feet" if feet else ""))
        if _taken(foe, feet=feet):
            foe.out = "yielded"

    chance = odds(ours, theirs, raises)
    name, label = (
        ("bind-feet", f"Bind {foe.called} hand and foot")
        if raises
        else ("bind", f"Bind {foe.called}'s hands")
    )
    note = ("takes them prisoner" if taken else "they drop what they hold") + "; ends the hold either way"
    note += f"; drops your {listed([item.name for item in in_hand(who)])}" * bool(in_hand(who))
    worth = chance * (14.0 if taken else 0.0 if foe.effect(bound.id) else 10.0 if in_hand(foe) else 6.0)
    # The others will not wait while it is picked up.
    worth -= 2.0 * bool(in_hand(who)) * (len(menu.foes) - taken)
    menu.add(Move(name, label, note, worth, odds=chance, action="grapple", effect=effect, targets=(foe,)))


@bound.on(hooks.MOVES)
def _(me: Held, menu: Menu) -> None:
    if not menu.fighting or menu.reaction:
        return
    roll = prepare(
        me.game,
        me.owner,
        "Slip the cord",
        "fire",
        "skulduggery",
        Ledger("TN", [("the binder's roll", me.effect.amount)]),
        ("escape",),
    )

    async def effect(_: Deed) -> None:
        if (await throw(me.game, roll)).success:
            me.end()
            me.game.tell("action", "{a} {a:work} a thumb loose, and then the rest.", a=me.owner)

    chance = roll.chance()
    menu.add(
        Move("slip", "Slip the cord", worth=0.5 + 6.0 * chance, odds=chance, action="slip", effect=effect)
    )


@bound.on(hooks.LIMITS)
def _(me: Held, menu: Menu) -> None:
    def possible(move: Move) -> bool:
        item = move.attempt.item if move.attempt else None
        afoot = move.action in ("move", "flee") or bool(item and item.kind == "kick" and not move.draw)
        return move.action in ("slip", "hold", "yield") or (afoot and not me.effect.detail)

    if menu.fighting:
        menu.moves[:] = filter(possible, menu.moves)


@bound.on(hooks.STAT)
def _(me: Held, figure: Figure) -> None:
    if figure.stat == "pace" and me.effect.detail:
        figure.limit(me.name, 0)


@bound.when(hooks.MOVING)
async def _(me: Held, stride: Stride) -> None:
    stride.stopped |= bool(me.effect.detail)


@bound.when(hooks.CONFLICT_END)
async def _(me: Held, _: None) -> None:
    me.end()

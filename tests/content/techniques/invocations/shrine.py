"""What the tests of invocations, rituals and maho share. Every ring is 3 unless a test says otherwise."""

from engine.character.effects import shift_tn
from engine.character.sheet import Fit
from engine.checks.moves import perform
from tests.kit import catalogue, rival, samurai, skirmish
from tests.stories import choices


def priest(*spells, **numbers):
    return samurai("isawa", *spells, **{"gear": ()} | numbers)


def oni(name="oni", **numbers):
    return rival(name, nature=("shadowlands",), **numbers)


def facing(*spells, foes=None, friends=(), range=1, terrain=(), **numbers):
    return skirmish(
        [priest(*spells, **numbers), *friends], foes or rival("foe"), range, terrain=tuple(terrain)
    )


def hand(bonus=0, opportunities=0, strife=0):
    """One success and these besides, on at most three dice."""
    counts = (("success", 1 + bonus), ("opportunity", opportunities), ("strife", strife))
    faces = ("+".join(symbol for symbol, count in counts if die < count) for die in range(3))
    return " ".join(face for face in faces if face)


def cast(
    play, move, bonus=0, opportunities=0, *, strife=0, ring=None, roll=None, who="isawa", then=(), **answers
):
    """Casts at TN 1, and leaves the caster in Void stance, which changes no TN."""
    game, caster = play.game, play[who]
    name = (move if isinstance(move, str) else move[-1]).partition(":")[0]
    ring = ring or catalogue().abilities[name].ring
    roll = hand(bonus, opportunities, strife) if roll is None else roll
    shift_tn(game, caster, "a test", -9, Fit(action=name))
    if not game.world.conflict:
        option = choices(play)[move]
        assert not option.disabled, option.disabled
        extras = answers.pop("extras", ())
        return play.run(perform(game, caster, option, ring, extras), roll, *then, **answers)
    play.act(who, move, ring, roll, then=then, **answers)
    caster.stance = "void"
    return None


def strike(play, attacker="foe", target="isawa", roll="success success", **answers):
    play.act(attacker, f"strike:{target}", roll=roll, **answers)


def ground(play, at):
    return [q for t in play.game.conflict.terrain if t.start <= at <= t.end for q in t.qualities]


def offers(play, spell, who="isawa"):
    moves = play.moves(who) if play.game.world.conflict else choices(play)
    return [move.id for move in moves.values() if move.action == spell and not move.disabled]

"""`odds` and `roll`: the dice, outside a game."""

from argparse import Namespace

from engine.checks.check import HIGHEST_TN, REROLLS
from engine.dice.faces import Face, thrown
from engine.dice.keeping import Weights, best_hand, worth_keeping
from engine.dice.odds import Pool, best_reroll, chance
from engine.dice.strife_odds import expected_strife
from engine.flow.decision import Refusal
from engine.flow.streams import Streams
from engine.words import count
from game.cli import d10
from game.cli.output import bar, show
from game.seeds import seed_from
from game.text import percent

USUAL_TN = 2
_SYMBOL_FLAGS = ("a check with Ring and Skill dice", "ring", "skill", "void", "distinction", "adversity")


def _pool(options: Namespace) -> Pool:
    if not options.ring:
        raise Refusal("give --ring, or Roll & Keep dice such as 5k3.")
    if options.tn and options.tn > HIGHEST_TN:
        raise Refusal(f"a check's TN is a whole number from 1 to {HIGHEST_TN}.")
    _refuse_flags(
        options, "Roll & Keep dice", "emphasis", "unskilled", "raises", "against", "spare_die", "dice"
    )
    ring = options.ring + options.void
    return Pool(ring, options.skill, ring, REROLLS * (options.distinction - options.adversity))


def _refuse_flags(options: Namespace, whose: str, *flags: str) -> None:
    for flag in flags:
        if getattr(options, flag, None):
            raise Refusal(f"--{flag.replace('_', '-')} is only for {whose}.")


def _about(pool: Pool) -> str:
    rerolls = {REROLLS: ", rerolling up to two", -REROLLS: ", rerolling two successes"}.get(pool.reroll, "")
    return f"{count(pool.ring, 'Ring die', 'Ring dice')} and {count(pool.skill, 'Skill die', 'Skill dice')}{rerolls}, keeping {pool.keep}"


def odds(options: Namespace) -> None:
    if options.expression:
        _refuse_flags(options, *_SYMBOL_FLAGS)
        d10.odds(options)
        return
    pool = _pool(options)
    data = {"ring_dice": pool.ring, "skill_dice": pool.skill, "keep": pool.keep}
    if options.tn:
        success, strife = chance(pool, options.tn), expected_strife(pool, options.tn)
        show(
            options,
            {"success": success, "strife": strife, "tn": options.tn, **data},
            [
                f"{_about(pool)}: TN {options.tn} succeeds {success:.2%} of the time, with {strife:.2f} strife to expect."
            ],
        )
        return
    table = [(tn, chance(pool, tn), expected_strife(pool, tn)) for tn in range(1, HIGHEST_TN + 1)]
    rows = [
        f"TN {tn}  {success:7.2%}  {bar(success, 40)}  {strife:.2f} strife" for tn, success, strife in table
    ]
    show(
        options,
        {
            **data,
            "table": [{"tn": tn, "success": success, "strife": strife} for tn, success, strife in table],
        },
        [f"{_about(pool)}:", *rows],
    )


def roll(options: Namespace) -> None:
    if options.expression:
        _refuse_flags(options, *_SYMBOL_FLAGS)
        d10.roll(options)
        return
    pool, tn = _pool(options), options.tn or USUAL_TN
    streams = Streams(seed_from(options.seed))
    faces = thrown(streams.draw("dice"), pool.dice)
    lines = [
        f"{_about(pool)}:",
        *(f"  {place}. {face.die} die: {face.words}" for place, face in enumerate(faces, 1)),
    ]
    for place in best_reroll(faces, pool.reroll, pool.keep, tn) if pool.reroll else ():
        (faces[place],) = thrown(streams.draw("dice"), [faces[place].die])
        lines.append(f"Reroll {place + 1}: {faces[place].words}")
    weights = Weights((tn,))
    places = best_hand(weights, faces, pool.keep)
    kept, bonus = [faces[place] for place in places], list[Face]()
    lines.append(
        f"For TN {tn} ({percent(chance(pool, tn))}), keep {', '.join(str(place + 1) for place in places)}."
    )
    waiting = [face.die for face in kept if face.explosive]
    while waiting:
        (face,) = thrown(streams.draw("dice"), [waiting.pop()])
        bonus.append(face)
        wanted = worth_keeping(weights, kept, face)
        lines.append(f"A bonus {face.die} die: {face.words}, {'kept' if wanted else 'dropped'}.")
        kept += [face] * wanted
        waiting += [face.die] * (wanted and face.explosive)
    totals = {
        "successes": sum(f.success for f in kept),
        "opportunities": sum(f.opportunity for f in kept),
        "strife": sum(f.strife for f in kept),
    }
    success = totals["successes"] >= tn
    symbols = f"{count(totals['successes'], 'success', 'successes')}, {count(totals['opportunities'], 'opportunity', 'opportunities')}, {totals['strife']} strife"
    ids = {
        name: [face.id for face in group]
        for name, group in (("dice", faces), ("bonus_dice", bonus), ("kept", kept))
    }
    show(
        options,
        {**ids, **totals, "tn": tn, "success": success},
        [*lines, f"{'Success' if success else 'Failure'}: {symbols}."],
    )

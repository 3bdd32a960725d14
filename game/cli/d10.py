"""`odds` and `roll` for Roll & Keep dice."""

from argparse import Namespace

from engine.dice.roll_keep import RAISE, Dice, chance, contest, dice_in, thrown, values_in
from engine.flow.streams import Streams
from game.cli.output import bar, show
from game.seeds import seed_from


def _dice(options: Namespace) -> Dice:
    dice = dice_in("".join(options.expression))._replace(
        emphasis=options.emphasis, unskilled=options.unskilled
    )
    return dice.limited(spare_die=options.spare_die)


def _rival(options: Namespace) -> Dice:
    return dice_in(options.against).limited(spare_die=options.spare_die)


def odds(options: Namespace) -> None:
    dice, raised = _dice(options), RAISE * options.raises
    if options.against:
        rival = _rival(options)
        success = contest(dice._replace(bonus=dice.bonus - raised), rival)
        show(
            options,
            {"success": success, "pool": str(dice), "against": str(rival)},
            [f"{dice} beats {rival} {success:.2%} of the time."],
        )
    elif options.tn:
        success = chance(dice, tn := options.tn + raised)
        show(
            options,
            {"success": success, "tn": tn, "pool": str(dice)},
            [f"{dice}: TN {tn} succeeds {success:.2%} of the time."],
        )
    else:
        every = {tn: chance(dice, tn + raised) for tn in range(5, 13 * dice.kept + dice.bonus + 20, 5)}
        table = {tn: success for tn, success in every.items() if 0.001 < success < 0.9999} or every
        rows = [f"TN {tn:3}  {success:7.2%}  {bar(success, 40)}" for tn, success in table.items()]
        show(
            options,
            {"pool": str(dice), "table": [{"tn": tn, "success": success} for tn, success in table.items()]},
            [f"{dice}:", *rows],
        )


def roll(options: Namespace) -> None:
    dice, streams = _dice(options), Streams(seed_from(options.seed))
    values = thrown(streams.draw("dice"), dice) if options.dice is None else values_in(options.dice, dice)
    total = dice.total(values)
    data = {
        "pool": str(dice),
        "dice": values,
        "kept": sorted(values, reverse=True)[: dice.kept],
        "total": total,
    }
    line, tn = f"{dice} showing {', '.join(map(str, values))} makes {total}", options.tn
    if options.against:
        rival = _rival(options)
        data["against"] = theirs = rival.total(thrown(streams.draw("dice"), rival))
        line, tn = f"{line}, and {rival} makes {theirs}", theirs + 1
    if tn:
        tn += RAISE * options.raises
        data |= {"tn": tn, "success": total >= tn}
        line += f": {'success' if total >= tn else 'failure'} at TN {tn}"
    show(options, data, [f"{line}."])

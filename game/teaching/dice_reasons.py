"""Why the suggested dice are rerolled, kept or dropped, and what opportunity is spent on."""

from collections.abc import Sequence

from engine.character.stats import stat
from engine.character.strife import strain_of
from engine.dice.faces import Face
from engine.dice.odds import Pool, chance
from engine.words import count, listed
from game.prompts import Prompt
from game.table import Table
from game.text import percent
from scenes.tactics.dice import rate


def _dice(ids: Sequence[str]) -> str:
    return f"{'die' if len(ids) == 1 else 'dice'} {listed(sorted(ids, key=int))}"


def _faces(table: Table) -> dict[str, Face]:
    return {option.id: option.face for option in table.decision.options}


def _comes_to(table: Table, ids: Sequence[str]) -> str:
    sums, _, verdict = table.tally(ids).partition(": ")
    if sums.endswith("strife"):  # Whatever is on no die must be accounted for.
        who, faces = table.decision.owner, _faces(table)
        added = strain_of(table.game, who, sum(faces[name].strife for name in ids), "", who).amount.lines[1:]
        sums += "".join(f", counting {more} for {source}" for source, more in added if more > 0)
    return f"{sums} ({verdict})" if verdict else sums


def reroll(table: Table, prompt: Prompt) -> str:
    check, chosen, faces = table.decision.check, prompt.suggested.choose, _faces(table)
    assert check

    def odds(ids: Sequence[str]) -> float:
        dice, rest = (
            [faces[name].die for name in ids],
            [face for name, face in faces.items() if name not in ids],
        )
        pool = Pool(dice.count("ring"), dice.count("skill"), check.pool.keep, 0, tuple(rest))
        return chance(pool, max(check.tns))

    if check.pool.reroll < 0:
        return f"Each adversity takes back two successes. Giving up {_dice(chosen)} leaves the best chance: {percent(odds(chosen))}."
    if odds(()) == 1:
        rest = (
            f"so only what is blank goes back: {_dice(chosen)}"
            if chosen
            else "and nothing is blank, so they all stay"
        )
        return f"There are successes enough already, {rest}."
    if not chosen:
        return f"No reroll would improve on {percent(odds(()))}, so the dice stay as they lie."
    if percent(odds(())) == percent(odds(chosen)):
        return f"Rerolling {_dice(chosen)} hardly moves the chance of success from {percent(odds(()))}, but it is free."
    return f"Rerolling {_dice(chosen)} takes the chance of success from {percent(odds(()))} to {percent(odds(chosen))}."


def keep(table: Table, prompt: Prompt) -> str:
    check, chosen, faces = table.decision.check, prompt.suggested.choose, _faces(table)
    assert check

    def total(ids: Sequence[str], symbol: str) -> int:
        return sum(getattr(faces[name], symbol) for name in ids)

    def best(ids: Sequence[str]) -> list[str]:
        useful = [name for name in ids if faces[name].success or faces[name].opportunity]
        return sorted(useful, key=lambda name: (-faces[name].success, faces[name].strife))[: prompt.max]

    said = f"Keeping {_dice(chosen)} gives {_comes_to(table, chosen)}."
    greedy, calm = best(list(faces)), best([name for name in faces if not faces[name].strife])
    who = check.actor
    room = stat(table.game, who, "composure") - who.strife
    if total(chosen, "opportunity") and table.tally(greedy).endswith("fails"):
        return f"{said} No dice here would succeed, but opportunity can be spent even on a failure."
    if total(greedy, "success") > total(chosen, "success"):
        strife = total(greedy, "strife") - total(chosen, "strife")
        lost = total(chosen, "opportunity") - total(greedy, "opportunity")
        prices = [f"{strife} more strife"] * (strife > 0) + [count(lost, "opportunity", "opportunities")] * (
            lost > 0
        )
        limit = f", with room for {room} before an outburst" * (strife > 0 and 0 <= room < 5)
        if prices:
            return f"{said} More successes would cost {listed(prices)}{limit}."
    if total(chosen, "strife") and not check.in_stance("void"):
        if check.in_stance("fire"):
            return f"{said} In Fire stance, each strife is a bonus success too."
        if not calm:
            return f"{said} Nothing useful comes without strife."
        more = total(chosen, "success") - total(calm, "success")
        if more > 0 and table.tally(calm).endswith("succeeds"):
            return f"{said} It could succeed without the strife, but that buys {count(more, 'bonus success', 'bonus successes')}."
        bought = total(chosen, "opportunity") - total(calm, "opportunity")
        if bought > 0 and table.tally(calm).endswith("succeeds"):
            return f"{said} It could succeed without the strife, but that buys {count(bought, 'opportunity', 'opportunities')}."
        if total(chosen, "explosive") > total(calm, "explosive"):
            return f"{said} The strife is the price of an explosive success, which rolls a bonus die."
        return f"{said} The strife is worth taking: the best without any is {_comes_to(table, calm)}."
    if any(face.strife for face in faces.values()) and not total(chosen, "strife"):
        return f"{said} The strife stays on the table."
    return said


def explode(table: Table, prompt: Prompt) -> str:
    check, face = table.decision.check, table.decision.options[0].face
    assert check
    who, short = check.actor, max(check.tns) - sum(kept.success for kept in check.kept)
    symbols = sum(kept.strife for kept in check.kept) + face.strife
    strife = who.strife + strain_of(table.game, who, symbols, "", who).amount.total
    price = f"strife would stand at {strife} of {stat(table.game, who, 'composure')}"
    gain = (
        "an opportunity"
        if not face.success
        else "a success that is still needed"
        if short > 0
        else "a bonus success"
    )
    gain += " and another die" * face.explosive
    if prompt.suggested.choose == ("keep",):
        return f"The bonus die is kept. It brings {gain}, which is worth it although {price}."
    return f"The bonus die is dropped. It would bring {gain}, but {price}."


def spend(table: Table, prompt: Prompt) -> str:
    """Spends are ranked as the tactics rank them, by their worth for each opportunity."""
    decision, rated = table.decision, {}
    for offer in decision.options:
        if offer.cost:
            worth, way = rate(table.game, decision, offer)
            target = "" if offer.repeated else next((each.label for each in offer.ways if each.id == way), "")
            rated[offer.id] = (worth, f"“{f'{offer.label} {target}'.strip()}”")
    if not (chosen := rated.pop(prompt.suggested.choose[0], None)):
        return "Nothing left here would help, so the rest of the opportunity is let go."
    if not rated:
        return f"Unspent opportunity is lost, and {chosen[1]} is all that it can buy here."
    (ours, name), (theirs, other) = chosen, max(rated.values())
    if ours < theirs * 1.1:
        return f"There is little to choose between {name} and {other}."
    if prompt.suggested.choose[0].startswith("notice-"):
        return f"{name} uncovers something that this scene is hiding. Success alone would not have found it."
    if prompt.suggested.choose[0] == "calm":
        who = decision.owner
        return f"Strife stands at {who.strife} of {stat(table.game, who, 'composure')}, so shedding some comes before {other}."
    margin = "far more" if ours >= theirs * 2 else "a little more"
    return f"For its price, {name} does {margin} than the next best, {other}."

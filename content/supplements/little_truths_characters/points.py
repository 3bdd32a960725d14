"""Advantages that cost XP, and disadvantages that give it. Some are taken in ranks."""

from typing import Literal

from content.supplements.little_truths_characters.shapes import Open
from engine import hooks
from engine.ability import Ability, Held, Lesson
from engine.catalogue import Catalogue
from engine.character.sheet import Character, Effect
from engine.terms import Standing

MOST_POINTS = 10  # From disadvantages, all told.
RANK = 10  # Of Honor, Glory or Status.

further_ranks = Ability("effect", "Further ranks", unlisted=True)
points_given = Ability("effect", "Points given", unlisted=True)


def tallied(who: Character, tally: Ability, detail: str = "") -> int:
    return effect.amount if (effect := who.effect(tally.id, detail)) else 0


def count_up(
    who: Character, tally: Ability, detail: str, amount: int = 1, until: Literal["never", "chapter"] = "never"
) -> None:
    if effect := who.effect(tally.id, detail):
        effect.amount += amount
    else:
        who.effects.append(Effect(tally.id, amount=amount, detail=detail, until=until))


def ranks(who: Character, name: str) -> int:
    return max(1, tallied(who, further_ranks, name)) if name in who.abilities else 0


def priced(
    name: str, text: str, *costs: int, standing: Standing | None = None, open_to: Open | None = None,
    merit: float = 2.0, ours: bool = False,
) -> Ability:  # fmt: skip
    """One cost for each rank. A disadvantage's are below 0. With `standing`, each rank moves that by one."""
    boon = costs[0] > 0
    step = RANK if boon else -RANK
    made = Ability("advantage" if boon else "disadvantage", name, ours=ours)
    each = f"{abs(costs[0])} XP" + "".join(f", then {abs(cost)}" for cost in costs[1:])
    if len(costs) > 1 and len(set(costs)) == 1:
        each = f"{abs(costs[0])} XP a rank, up to {len(costs)}"
    made.text = f"{text} It {'costs' if boon else 'gives'} {each}."

    def price(catalogue: Catalogue, who: Character) -> int | None:
        held = ranks(who, made.id)
        if held >= len(costs) or (open_to and not open_to(catalogue, who)):
            return None
        if standing and not 0 <= getattr(who, standing) + step <= 100:
            return None
        return costs[held] if tallied(who, points_given) - costs[held] <= MOST_POINTS else None

    def taken(_: Catalogue, who: Character) -> None:
        count_up(who, further_ranks, made.id)
        if not boon:
            count_up(who, points_given, "", -costs[ranks(who, made.id) - 1])
        if standing:
            setattr(who, standing, getattr(who, standing) + step)

    def show(me: Held, lines: list[tuple[str, str]]) -> None:
        if (held := ranks(me.owner, me.id)) > 1:
            lines.append((me.name, f"{held} ranks"))

    shelf = ("Advantages",) if boon else ("Disadvantages",)
    made.lesson = Lesson(shelf, price, merit if boon else 0.0, taken, again=True)
    return made.on(hooks.SHEET)(show)

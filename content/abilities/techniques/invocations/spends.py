"""What opportunity can do for a spell: its own spends, and those of every invocation."""

from collections.abc import Callable
from dataclasses import replace

from content.abilities.techniques.invocations.ground import clear, ground_with, has_ground, lay
from content.abilities.techniques.invocations.spell import Casting
from content.abilities.techniques.invocations.targets import caught, company, in_range, qualm, value
from engine.ability import Ability
from engine.character.conditions import cure
from engine.character.effects import bolster, shield
from engine.character.sheet import Character, Fit
from engine.checks.spending import Spending
from engine.dice.keeping import BACKLASH

WASHED = ("burning", "dazed", "disoriented")

invocation_opportunities = Ability(
    "rule",
    "Invocation opportunities",
    "On any invocation, one opportunity for each strife past two averts the backlash. In a conflict, two make the place where you stand Hallowed to its element, or end its imbalance. On a success, one spares a friend who is in its way, and each one raises the TN to resist it by 1. By element, in a fight: Air makes the next Attack on you 1 TN harder for each; Earth adds 1 to your physical resistance for each, until your next turn; Fire adds 1 to the invocation's damage for each; Water rids you or a friend of Burning, Dazed or Disoriented.",
    ours=True,
)


def nothing(*_: object) -> None:
    """For a spend that the spell reads from the check afterward."""


def targets_of(cast: Casting, first: Character) -> list[Character]:
    """Whom it falls on, after what has been spent."""
    spent, game = cast.check.spent, cast.game
    added = [game[name[5:]] for name in spent if name.startswith("more:")]
    everyone = [*caught(cast, first, cast.caster.position), *added]
    return [who for who in everyone if f"spare:{who.id}" not in spent]


def spends_for(preview: Casting, first: Character | None) -> Callable[[Spending], None]:
    """With no first target it is being used on an obstacle or an army, and its own spends have no part."""

    def offer(spending: Spending) -> None:
        cast = replace(preview, rolled=spending.check, power=spending.actor.rings[spending.check.ring])
        if first and spending.check.success:
            cast.targets = targets_of(cast, first)
            _own(cast, spending)
        if cast.spell.kind == "invocation":
            _general(cast, spending)

    return offer


def _own(cast: Casting, spending: Spending) -> None:
    spell, check = cast.spell, spending.check
    for spend in spell.spends:
        if spend.when and not spend.when(cast):
            continue
        if spend.inflicts and not any(
            check.can_afflict(who) and not who.effect(spend.inflicts) for who in cast.targets
        ):
            continue
        if spend.most > 1:
            spending.each(spend.id, spend.label, nothing, spend.worth, spend.most, spend.cost)
        else:
            spending.once(spend.id, spend.label, nothing, spend.worth, spend.cost)
    if spell.more:
        side = cast.friendly(cast.targets[0])
        others = [who for who in in_range(cast) if who.dead or cast.friendly(who) == side]
        spending.aim(
            "more",
            "Extend it to",
            others,
            nothing,
            lambda who: value(cast, who) - qualm(cast, [who])[0],
            spell.more,
        )
    if spell.aim in ("foe", "around", "line") and spell.kind == "invocation":
        friends = [who for who in cast.targets if cast.friendly(who)]
        spending.aim("spare", "Spare", friends, nothing, lambda who: -value(cast, who))
    if spell.resisted:
        spending.each("potent", f"TN +1 to avoid being {spell.resisted[0].title()}", nothing, 0.45, 3)


def _general(cast: Casting, spending: Spending) -> None:
    game, caster, check = cast.game, cast.caster, spending.check
    ring = check.ring
    if (
        check.strife >= BACKLASH
        and check.attempt.backlash[0]
        and (check.success or ring in ("earth", "water"))
    ):
        cost = check.strife - BACKLASH + 1
        spending.once("placate", "Placate the kami: no backlash", nothing, check.attempt.backlash[1], cost)
    if has_ground(game) and not ground_with(game, caster.position, 0, f"hallowed:{ring}"):
        spending.once("hallow", f"Hallow this place to {ring.title()}", lambda: _hallow(cast), 1.4, 2)
    if not cast.menu.fighting:
        return
    if ring == "air":
        spending.each(
            "veil", "A veil of wind: the next Attack on you +1 TN",
            lambda n: shield(game, caster, "A veil of wind", n, Fit(tags=("attack",)), until="turn-start", once=True),
            0.8, 3,
        )  # fmt: skip
    elif ring == "earth":
        spending.each(
            "harden", "Stone underfoot: physical resistance +1",
            lambda n: bolster(game, caster, "Stone underfoot", "physical", n, until="turn-start"), 0.6, 3,
        )  # fmt: skip
    elif ring == "fire" and cast.targets and cast.spell.damage:
        spending.each("stoke", "Stoke it: damage +1", nothing, 1.0)
    elif ring == "water":
        ills = [
            (
                f"{who.id}-{name}",
                f"{name.title()} from {'yourself' if who is caster else who.called}",
                (who, name),
            )
            for who in company(cast)
            for name in WASHED
            if who.effect(name) and cast.friendly(who)
        ]
        spending.among(
            "wash",
            "Wash",
            ills,
            lambda ill: cure(game, *ill),
            lambda ill: 4.0 if ill[1] == "burning" else 1.5,
        )


def _hallow(cast: Casting) -> None:
    game, at, ring = cast.game, cast.caster.position, cast.check.ring
    if ground_with(game, at, 0, f"imbalanced:{ring}"):
        clear(game, at, 0, f"imbalanced:{ring}")
    else:
        lay(game, "Where the kami gather", f"hallowed:{ring}", at)

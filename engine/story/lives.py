"""What NPCs think of the heroes, and remember of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine import hooks
from engine.ability import Ability, Held
from engine.character.sheet import Character, Life, Memory
from engine.terms import Mark

if TYPE_CHECKING:
    from engine.checks.check import Check
    from engine.game import Game

ATTITUDES = ("bitterly hostile", "hostile", "cool", "indifferent", "well disposed", "friendly", "devoted")
STRONG = 2  # An attitude this far from indifference moves a TN.
MEMORIES_KEPT = 5  # The journal holds the rest.


def life_of(who: Character) -> Life:
    who.life = who.life or Life()
    return who.life


def old_acquaintances(game: Game) -> list[Character]:
    """Those who were met in an earlier adventure, living or dead."""
    return [who for who in game.world.characters.values() if who.life and who.life.origin]


def calling_of(game: Game, hero: Character) -> str:
    """Bushi, courtier, monk, ninja or shugenja."""
    return game.catalogue.schools[hero.school].role if hero.school else ""


def bounded(value: int) -> int:
    return max(-3, min(3, value))


def attitude(game: Game, who: Character, hero: Character) -> int:
    """Their own opinion, leaning the way their faction's does once that is strong."""
    if not (life := who.life):
        return 0
    favor = game.province.factions[life.faction].favor if life.faction else 0
    return bounded(life.attitudes.get(hero.id, 0) + int(favor / STRONG))


def attitude_in_words(game: Game, who: Character, hero: Character) -> str:
    return ATTITUDES[attitude(game, who, hero) + 3]


def party_attitude(game: Game, who: Character) -> int:
    """Toward the hero in the lead. Someone with no opinion of them goes by the company that they keep."""
    return attitude(game, who, game.hero) or max(
        (attitude(game, who, hero) for hero in game.heroes), key=abs, default=0
    )


def sway(
    game: Game,
    who: Character,
    hero: Character,
    amount: int,
    *,
    quiet: bool = False,
    others: Sequence[Character] = (),
) -> None:
    heroes, attitudes = (hero, *others), life_of(who).attitudes
    before = [attitude(game, who, each) for each in heroes]
    for each in heroes:
        attitudes[each.id] = bounded(attitudes.get(each.id, 0) + amount)
    if [attitude(game, who, each) for each in heroes] != before and not who.dead:
        whom = "{b} (now {now})" if not others else "you all" if others[1:] else "you both"
        template = "{a} {a:think} " + ("better" if amount > 0 else "worse") + f" of {whom}."
        game.tell("attitude", template, quiet=quiet, a=who, b=hero, now=attitude_in_words(game, who, hero))


def remember(game: Game, who: Character, hero: Character, text: str, mark: Mark | None = None) -> None:
    memories = life_of(who).memories
    memories.append(Memory(text.rstrip("."), hero.id, game.world.progress.scenes, mark))
    if len(memories) > MEMORIES_KEPT:
        memories.remove(min(memories[:-1], key=lambda memory: (memory.mark is not None, not memory.recalled)))
    game.tell(
        "memory",
        "{a} will remember: “{text}.”",
        quiet=True,
        a=who,
        text=text[:1].upper() + text[1:].rstrip("."),
    )
    game.events[-1].speaker, game.events[-1].source = who.name, who.id


@Ability("rule", "Attitude", ours=True).on(hooks.TARGETED)
def goodwill(me: Held, check: Check) -> None:
    """A Social check is 1 TN easier against someone who is friendly or devoted to you, and 1 harder against someone hostile."""
    if (
        me.owner.life
        and check.group == "social"
        and abs(felt := attitude(me.game, me.owner, check.actor)) >= STRONG
    ):
        check.tn.add(f"{me.owner.called} is {ATTITUDES[felt + 3]}", -1 if felt > 0 else 1)

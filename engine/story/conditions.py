"""The closed set of questions that a script can ask about the story so far."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from engine.character.advantages import favors
from engine.game import Game
from engine.record import Names, each
from engine.story.calendar import season
from engine.story.lives import calling_of, life_of, party_attitude
from engine.story.script import Choice

_TEST = re.compile(r"(!?)(?:([a-z]+):)?([\w/-]+)(?:>=(\d{1,6}))?")


def _measured(game: Game, name: str) -> int:
    rule, _, word = name.partition("/")
    ability = game.catalogue.abilities[rule]
    return ability.measures[word](ability.held_by(game, game.hero))


# Each gives a number, or a truth that counts as 1.
SUBJECTS: dict[str, Callable[[Game, str], int]] = {
    "flag": lambda game, name: name in game.world.progress.flags,
    "clue": lambda game, name: name in game.world.progress.clues,
    "clock": lambda game, name: game.world.progress.clocks.get(name, 0),
    "took": lambda game, name: name in game.world.progress.taken,
    "visited": lambda game, name: name in game.world.progress.visited,
    "has": lambda game, name: any(hero.item(name) for hero in game.heroes),
    "with": lambda game, name: (who := game.role(name)).id in game.world.companions and not who.dead,
    "here": lambda game, name: (who := game.role(name)).id in game.world.present and not who.dead,
    "dead": lambda game, name: game.role(name).dead,
    "likes": lambda game, name: party_attitude(game, game.role(name)),
    "hates": lambda game, name: -party_attitude(game, game.role(name)),
    "met": lambda game, name: 0 < life_of(game.role(name)).met <= game.world.progress.began,
    "hero": lambda game, name: (
        name
        in (game.hero.clan, game.hero.school, game.hero.longing, game.hero.duty, calling_of(game, game.hero))
    ),
    "truth": lambda game, name: name == game.world.progress.truth,
    "proof": lambda game, name: sum(
        clue in game.world.progress.clues for clue in game.script.conclusions[name].clues
    ),
    "season": lambda game, name: name == season(game.world.progress.day),
    "trouble": lambda game, name: game.province.troubles.get(name, 0),
    "favor": lambda game, name: game.province.factions[name].favor,
    "feud": lambda game, name: -game.province.factions[name].favor,
    "saga": lambda game, name: name in game.province.saga,
    "titles": lambda game, _: len(game.province.titles),
    "rank": lambda game, _: game.hero.rank,
    "companions": lambda game, _: sum(not game[name].dead for name in game.world.companions),
    "knows": lambda game, name: "secret" in game.role(name).known,
    "owes": lambda game, name: game.role(name).id in favors(game.hero),
    "promised": lambda game, name: any(stake.id == name for hero in game.heroes for stake in hero.stakes),
    "rule": _measured,
    "honor": lambda game, _: game.hero.honor,
    "glory": lambda game, _: game.hero.glory,
    "wounds": lambda game, _: game.hero.wounds,
    "strife": lambda game, _: game.hero.strife,
    "round": lambda game, _: game.world.conflict.round if game.world.conflict else 0,
    "stance": lambda game, name: game.hero.stance == name,
    "clues": lambda game, _: len(game.world.progress.clues),
}
MEASURES = ("honor", "glory", "wounds", "strife", "round", "clues", "titles", "rank", "companions")
OF_A_PROVINCE = ("trouble", "favor", "feud", "saga", "titles")


class Test(NamedTuple):
    negated: bool
    subject: str
    name: str
    least: int


@lru_cache(maxsize=4096)
def tests_in(condition: str) -> tuple[Test, ...]:
    """The alternatives in a condition such as "clue:ledger|!dead:goro"."""
    found = []
    for part in condition.replace(" ", "").split("|"):
        if not (test := _TEST.fullmatch(part)):
            raise ValueError(f"{part!r} is not a condition.")
        subject = test[2] or (test[3] if test[3] in MEASURES else "flag")
        found.append(Test(bool(test[1]), subject, test[3], int(test[4] or 1)))
    return tuple(found)


def holds(game: Game, conditions: Names) -> bool:
    return all(
        any(
            (SUBJECTS[test.subject](game, test.name) >= test.least) != test.negated
            for test in tests_in(condition)
        )
        for condition in each(conditions)
    )


def open_choices(game: Game) -> list[Choice]:
    progress, choices = game.world.progress, game.scene.choices
    taken = set(progress.taken)
    left = [f"{progress.scene}/{choice.id}" not in taken for choice in choices]
    closed = {
        choice.topic for choice, untaken in zip(choices, left, strict=True) if choice.topic and not untaken
    }
    return [
        choice
        for choice, untaken in zip(choices, left, strict=True)
        if untaken
        and choice.topic not in closed
        and not (progress.closed and f"{progress.scene}/{choice.id}" in progress.closed)
        and holds(game, choice.when)
    ]

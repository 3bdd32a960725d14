"""A scene with a script around it, for tests of choices and outcomes."""

from msgspec.structs import replace

from engine.checks.moves import Menu, perform
from engine.story.outcomes import apply
from scenes.choices import offer_choices
from tests.kit import narrative, rival, samurai


def story(hero=None, others=None, *, clocks=None, clues=None, items=None, **scene):
    """The hero is "aki" and the other "foe", unless they are given."""
    play = narrative(hero or samurai("aki"), others or rival("foe"), **scene)
    play.game.adventure = replace(play.game.script, clocks=clocks or {}, clues=clues or {}, items=items or {})
    return play


def choices(play):
    menu = Menu(play.game, play.game.hero)
    offer_choices(menu)
    return {move.id: move for move in menu.finish()}


def choose(play, choice, *rolls, **answers):
    move = choices(play)[choice]
    assert not move.disabled, move.disabled
    return play.run(
        perform(play.game, play.game.hero, move, move.ways[0].id if move.ways else ""), *rolls, **answers
    )


def happen(play, outcome, *rolls, **answers):
    return play.run(apply(play.game, outcome), *rolls, **answers)

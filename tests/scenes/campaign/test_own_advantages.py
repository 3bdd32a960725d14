"""An advantage of one hero's own, such as a Favor, is nobody else's."""

from engine.character import advantages
from engine.character.advancement import advances
from engine.character.sheet import Advantage
from game.setup import Setup, build
from scenes.campaign.succession import heirs_to

HERONS = Advantage(
    "Herons", "passion", "water", ("mental",), "You could watch them all day.", tags=("animals",)
)


def party_with_herons():
    game = build(Setup(endless=True, heroes=("kakita-ren", "hida-tetsu"), seed=1))
    ren, tetsu = game.heroes
    advantages.gain(game, ren, HERONS)
    return game, ren, tetsu, ren.abilities[-1]


def test_neither_a_friend_nor_an_heir_can_take_it():
    game, _, tetsu, herons = party_with_herons()
    offered = advances(game.catalogue, tetsu)
    assert any("Passions" in step.shelf for step in offered) and herons not in [step.id for step in offered]
    heirs = [heir for _ in range(8) for heir in heirs_to(game.catalogue, game.world.streams, tetsu, 1)]
    assert not any(herons in heir.abilities for heir in heirs)


def test_a_save_in_which_someone_has_taken_one_that_is_gone_plays_on():
    game, ren, tetsu, herons = party_with_herons()
    held = tetsu.abilities[:]
    tetsu.abilities.append(herons)
    advantages.lose(game, ren, herons)
    game.enter(game.world)
    assert tetsu.abilities == held

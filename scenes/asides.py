"""What a player can change at any prompt, without answering it."""

from engine.ability import Ability
from engine.character.sheet import Character
from engine.flow.decision import Refusal
from engine.flow.driver import Asides
from engine.flow.event import Event
from engine.game import Game
from engine.names import match
from scenes import consulting
from scenes.downtime.training import spend

HABITS = {"always": True, "never": False, "ask": None}


def _reactions(game: Game) -> list[tuple[Character, Ability]]:
    abilities = game.catalogue.abilities
    return [
        (hero, abilities[name]) for hero in game.heroes for name in hero.abilities if abilities[name].reaction
    ]


def habits(game: Game) -> list[str]:
    words = {habit: word for word, habit in HABITS.items()}
    return [
        f"{hero.name}, {ability.name}: {words[hero.habits.get(ability.id)]}."
        for hero, ability in _reactions(game)
    ]


def set_reaction(game: Game, words: str) -> None:
    name, _, word = words.rpartition(" ")
    if not name:
        raise Refusal("Name the reaction, and then always, ask or never.")
    wanted = match(name, [ability.id for _, ability in _reactions(game)], "reaction")
    word = match(word, HABITS, "setting")
    for hero, ability in _reactions(game):
        if ability.id == wanted:
            hero.habits.pop(wanted, None)
            if (habit := HABITS[word]) is not None:
                hero.habits[wanted] = habit
    game.tell("notice", "{name}: {word}.", name=game.catalogue.abilities[wanted].name, word=word)


def set_dice(game: Game, words: str) -> None:
    word = match(words, ("heroes", "all", "off"), "setting")
    game.world.real_dice = "heroes" if word == "heroes" else "all" if word == "all" else ""
    whose = {
        "heroes": "The heroes' dice are rolled on the table",
        "all": "All dice are rolled on the table",
        "off": "The game rolls the dice",
    }
    game.tell("notice", f"{whose[word]}, from the next roll on.")


def note(game: Game, words: str) -> None:
    if not words:
        raise Refusal("Put the note after it: /note the miller has new shoes.")
    game.events.append(Event("note", " ".join(words.split())))


ASIDES: Asides = {
    "oracle": consulting.consult,
    "keep": consulting.keep,
    "note": note,
    "dice": set_dice,
    "reaction": set_reaction,
    "advance": spend,
}

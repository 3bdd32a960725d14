"""Asking a question that can be answered in plain words, and having the player confirm what they were taken to mean."""

import re
from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from engine.character.sheet import Character
from engine.checks.moves import Deed, Menu, Move, perform
from engine.flow.decision import Decision, Listener, Option, Refusal, Way
from engine.flow.record import Answer
from engine.game import Picked
from engine.terms import skill_name
from scenes import tactics

if TYPE_CHECKING:
    from scenes.words.said import Said

OptionT = TypeVar("OptionT", bound=Option)
REBUFFED = "rebuffed"  # In `used`: they have refused to talk, in this scene.
Further = Callable[[], Sequence[Option]]


async def choose(
    menu: Menu, decision: Decision[OptionT], further: Further | None = None
) -> Picked[OptionT | Move]:
    """Returns a listed option or an improvised move. `further` are options that words can reach but the list leaves out."""

    def hear(words: str) -> "Said":
        from scenes.words.said import Said  # Only a player who types pays for the reader.

        return Said(menu, further() if further else decision.options, words)

    if decision.owner.player:
        hint = "what you do" if menu.actor.side else "what you do or say"
        decision.listener = _listener(hear, hint, partial(_other_hero, menu))
    if picked := await _carried_over(menu, hear, decision):
        return picked
    while (answer := await decision).words:
        if other := _other_hero(menu, answer.words):
            lead, menu.game.world.progress.meant = other
            return lead
        if picked := await _settle(hear, answer, decision):
            return picked
    return _picked(decision, answer)


def _other_hero(menu: Menu, words: str) -> tuple[Picked[Any], str] | None:
    """Words that open with another hero's name are that hero's deed. Returns the change of lead, and the rest."""
    for move in (move for move in menu.moves if move.action == "spotlight"):
        for way in move.ways:
            names = f"{re.escape(way.label)}|{re.escape(way.label.split()[-1])}"
            if found := re.fullmatch(rf"(?:{names})(?:[: ] *(.*))?", words.strip(), re.IGNORECASE):
                return Picked(move, way.id, ()), found[1] or ""
    return None


async def _carried_over(
    menu: Menu, hear: Callable[[str], "Said"], asked: Decision[Any]
) -> Picked[Any] | None:
    progress = menu.game.world.progress
    words, progress.meant = progress.meant, ""
    try:
        return await _settle(hear, Answer(words=words), asked) if words else None
    except Refusal as refusal:
        menu.game.tell("notice", "{text}", text=str(refusal))
        return None


def _picked(decision: Decision[Any], answer: Answer) -> Picked[Any]:
    return Picked(decision.option(answer.choose[0]), answer.way, answer.extras)


def _listener(
    hear: Callable[[str], "Said"], hint: str, plain: Callable[[str], object] = lambda words: None
) -> Listener:
    """Words that are `plain` need no reading."""

    def read(words: str) -> object:
        from scenes.words.doubts import meant

        return plain(words) or meant(hear(words))

    def doubt(words: str) -> list[str]:
        from scenes.words.doubts import choices_if_unsure

        return [] if plain(words) else choices_if_unsure(hear(words))

    return Listener(hint, read, doubt=doubt)


async def _settle(
    hear: Callable[[str], "Said"], answer: Answer, asked: Decision[Any] | None = None
) -> Picked[Any] | None:
    """None if the player backs out. New words replace the old."""
    from scenes.words.doubts import meant, with_own_guesses
    from scenes.words.ventures import AT_ONCE

    while True:
        said = hear(answer.proposal or answer.words)
        readings = meant(said)
        if answer.proposal:  # It is always confirmed.
            readings = with_own_guesses(readings, hear(answer.words))
        elif len(readings) == 1 and isinstance(readings[0], Move) and readings[0].action == AT_ONCE:
            return Picked(readings[0], "", ())
        shown = _shown(
            said, readings, tactics.advise(said.game, asked)[1] if asked and said.hero.side else {}
        )
        back = Option("back", "No, something else", worth=-99.0)
        listener = _listener(hear, "other words")
        prompt = "The model's guess. " * bool(answer.proposal) + "Is this what you mean?"
        decision = Decision("reading", said.hero, prompt, [*shown, back], listener=listener)
        if not (answer := await decision).words:
            ids = [option.id for option in shown]
            return (
                Picked(readings[ids.index(answer.choose[0])], answer.way, answer.extras)
                if answer.choose[0] in ids
                else None
            )


def _shown(said: "Said", readings: list[Option], ways: dict[str, str]) -> list[Option]:
    """Copies whose worth makes the likeliest reading the suggestion, in the way that the words ask for."""
    from scenes.words.reader import named_ring

    shown: list[Option] = []
    for place, reading in enumerate(readings):
        option = copy(reading)
        # A story's own choice may have the id of the way out of this list.
        listed = reading.id != "back" and any(reading is each for each in said.options)
        option.id, option.worth = reading.id if listed else f"improvise-{place + 1}", 50.0 - 20 * place
        wanted = named_ring(said.sentence) or ways.get(reading.id)
        option.ways = [
            way._replace(worth=way.worth + 5 * (way.id == wanted or bool(said.shared(way.label))))
            for way in option.ways
        ]
        shown.append(option)
    for label in dict.fromkeys(option.label for option in shown):
        _tell_apart([option for option in shown if option.label == label])
    return shown


def _tell_apart(alike: list[Option]) -> None:
    """What differs goes first, where the eye starts."""
    skills = [skill_name(option.attempt.skill) if option.attempt else "No roll" for option in alike]
    stakes = [(re.findall(r"success: ([^;]*)", option.note) or [option.note])[0] for option in alike]
    pairs = list(zip(skills, stakes, strict=True))
    for place, option in enumerate(alike if len(alike) > 1 else ()):
        mark = skills[place]
        if skills.count(mark) > 1:
            mark += f" ({stakes[place] if stakes[place] and pairs.count(pairs[place]) == 1 else place + 1})"
        option.label = f"{mark}: {option.label}"


async def choose_among(said: "Said", who: Character, moves: list[Move]) -> Picked[Move] | None:
    """A list of things to say, where words of the player's own will do as well."""
    from scenes.words.said import Said

    def hear(words: str) -> Said:
        return Said(said.menu, [option for option in said.options if isinstance(option, Move)], words)

    back = Move("back", "Leave it there", worth=9.0, action="back", free=True)
    decision = Decision(
        "talk",
        said.hero,
        f"What do you say to {who.called}?",
        [*moves, back],
        listener=_listener(hear, "what you say"),
    )
    while (answer := await decision).words:
        if picked := await _settle(hear, answer):
            return picked
    return None if answer.choose == ("back",) else _picked(decision, answer)


def offer_talk(menu: Menu) -> None:
    """The listed way in, for a player who has not thought of typing."""

    async def effect(deed: Deed) -> None:
        from scenes.words import topics
        from scenes.words.said import Said

        move = topics.opening(Said(menu, menu.moves, "hello"), menu.game[deed.way])
        deed.sequel = await perform(menu.game, menu.actor, move, "")

    if ways := [
        Way(who.id, who.called)
        for who in sorted(menu.game.present, key=lambda who: who.id in menu.game.world.companions)
        if who.kind != "hero" and who.awake and not who.nature and REBUFFED not in who.used
    ]:
        menu.add(
            Move("talk-to-someone", "Talk to", worth=-99, ways=ways, action="talk", effect=effect, free=True)
        )

"""The script's words: filling their slots, and the lines an NPC says in a fight."""

from engine.character.sheet import Character
from engine.flow.event import Event
from engine.game import Game
from engine.record import each
from engine.words import fill, paragraphs, parse


def worded(game: Game, text: str) -> str:
    cast = {slot.name: game.hero if slot.name == "hero" else game[slot.name] for slot in parse(text)[0]}
    return fill(text, cast, address=False)


def narrate(game: Game, text: str, kind: str = "narration") -> None:
    for paragraph in paragraphs(text):
        game.events.append(Event(kind, worded(game, paragraph)))


def say(game: Game, lines: dict[str, str]) -> None:
    for speaker, line in lines.items():
        if not game[speaker].dead:
            game.speak(game[speaker], worded(game, " ".join(line.split())))


def remark(game: Game, who: Character, moment: str) -> None:
    """Each written line is said at most once a scene, and nobody talks twice in a round."""
    part = game.script.cast.get(who.id)
    if not part or moment not in part.lines or (not who.awake and moment not in ("yield", "flee")):
        return
    if moment in ("strike", "hurt", "provoke") and "spoke" in who.used:
        return
    for place, line in enumerate(each(part.lines[moment])):
        if f"said:{moment}:{place}" not in who.used:
            who.used[f"said:{moment}:{place}"] = "scene"
            who.used["spoke"] = "round"
            say(game, {who.id: line})
            return

"""The script's words: filling their slots, and the lines an NPC says in a fight."""

from engine.character.sheet import Character
from engine.flow.event import Event
from engine.game import Game
from engine.record import each
from engine.story.province import ANY_THREAD, LANDMARKS
from engine.story.script import Outcome
from engine.words import fill, paragraphs, parse


def worded(game: Game, text: str, *, address: bool = False, **given: Character | str) -> str:
    """`given` fills slots before the cast does. With `address`, a lone hero is "you"."""
    cast = {
        slot.name: names_of(game, slot.name)
        if slot.name in LANDMARKS and game.world.province
        else game.role(slot.name)
        for slot in parse(text)[0]
        if slot.name not in given
    }
    return fill(text, {**cast, **given}, address=address)


def names_of(game: Game, table: str) -> dict[str, str]:
    province = game.province
    if table == "thread":
        return next(({"name": own.name, **own.slots} for own in province.pursuits if own.afoot), ANY_THREAD)
    if table == "faction":
        return {kind: faction.name for kind, faction in province.factions.items()}
    places = {str(kind): place.name for kind, place in province.places.items()}
    return places | {
        "here": places[province.here],
        "province": province.name,
        "neighbours": province.neighbours.title(),
    }


def clues_held(game: Game) -> list[str]:
    """In the story on stage."""
    return [worded(game, game.script.clues[clue]) for clue in game.world.progress.clues]


def narrate(game: Game, text: str, kind: str = "narration") -> None:
    for paragraph in paragraphs(text):
        game.events.append(Event(kind, worded(game, paragraph)))


def say(game: Game, lines: dict[str, str]) -> None:
    for speaker, line in lines.items():
        if not (who := game.role(speaker)).dead:
            game.speak(who, worded(game, " ".join(line.split())))


def recite(game: Game, passage: Outcome) -> None:
    say(game, passage.say if passage.say_first else {})
    narrate(game, passage.text)
    say(game, {} if passage.say_first else passage.say)


def remark(game: Game, who: Character, moment: str) -> None:
    """Each written line is said at most once a scene, and nobody talks twice in a round."""
    if not who.awake and moment not in ("yield", "flee"):
        return
    if moment in ("strike", "hurt", "provoke") and "spoke" in who.used:
        return
    part = None if who.common else game.part_of(who)
    lines = each(part.lines[moment]) if part and moment in part.lines else ()
    for place in range(len(lines) or _duelist_speaks(game, who, moment)):
        if f"said:{moment}:{place}" not in who.used:
            who.used[f"said:{moment}:{place}"] = "scene"
            who.used["spoke"] = "round"
            game.speak(who, worded(game, lines[place]) if lines else game.phrase(f"duel.says.{moment}"))
            game.events[-1].banter = True
            return


def _duelist_speaks(game: Game, who: Character, moment: str) -> bool:
    """A duel is between two people, so even one with no written line has something to say."""
    conflict = game.world.conflict
    dueling = conflict is not None and conflict.kind == "duel" and who.kind != "hero" and not who.nature
    return dueling and not who.dead and f"duel.says.{moment}" in game.catalogue.phrases

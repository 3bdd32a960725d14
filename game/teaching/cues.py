"""What has come up at a prompt, as the words that content/coach.toml waits for.

Only what the player has been shown is read, so that a tip can give nothing away.
"""

from collections.abc import Iterable, Iterator

from engine.character.sheet import Character
from engine.character.stats import stat
from engine.checks.check import Check
from engine.checks.moves import Move
from engine.dice.faces import SYMBOLS
from engine.flow.decision import Decision, Option
from engine.flow.event import Event
from engine.game import Game
from game.prompts import Prompt

CLOSE_TO_BREAKING = 3  # Strife, which one anxiety or one roll can give.
_PROSE = ("narration", "speech", "scene", "clue", "choice", "note", "notice", "recap", "oracle", "epilogue")


def wording(prompt: Prompt, events: Iterable[Event]) -> str:
    """What the rules have said, as against the story, for `says:` to search."""
    told = [event.text for event in events if not event.quiet and event.kind not in _PROSE]
    offered = [f"{option.label}; {option.note}" for option in prompt.options if not option.disabled]
    return "\n".join([*told, *offered])


def cues(game: Game, decision: Decision[Option], prompt: Prompt, events: Iterable[Event]) -> set[str]:
    found = {f"asked:{decision.kind}", *_scene(game), *_hero(game, decision.owner), *_menu(decision, prompt)}
    found.update([f"told:{event.kind}" for event in events if not event.quiet])
    found.update(_abilities(game, decision, prompt))
    if decision.check:
        found.update(_roll(decision.check))
    return found


def _scene(game: Game) -> Iterator[str]:
    world, abilities = game.world, game.catalogue.abilities
    conflict = world.conflict
    yield f"scene:{conflict.kind if conflict else game.scene.kind}"
    for name in game.catalogue.supplements:
        yield f"with:{name}"
    if world.progress.scenes > 1:
        yield "scene:later"
    for who in game.present:
        for effect in who.effects:
            if who.player or abilities[effect.id].kind == "condition":
                yield f"effect:{effect.id}"
    if not conflict:
        return
    yield "scene:conflict"
    if any(duel.clash for duel in conflict.duels):
        yield "scene:clash"
    if any(game[name].kind == "minion" for name in conflict.fighters):
        yield "scene:minions"
    for ground in conflict.terrain:
        if not ground.hidden:
            yield from [f"terrain:{quality.partition(':')[0]}" for quality in ground.qualities]
            yield from ["terrain:fortified"] * bool(ground.fortification)


def _hero(game: Game, who: Character) -> Iterator[str]:
    if who.strife:
        yield "hero:strife"
        if who.strife + CLOSE_TO_BREAKING > stat(game, who, "composure"):
            yield "hero:strained"
    for name, held in (("wounds", who.wounds), ("xp", who.xp), ("stake", who.stakes)):
        if held:
            yield f"hero:{name}"


def _menu(decision: Decision[Option], prompt: Prompt) -> Iterator[str]:
    for option, view in zip(decision.options, prompt.options, strict=True):
        if option.disabled:
            continue
        if option.attempt:
            attempt = option.attempt
            yield "check:any"
            for name, holds in (
                ("rings", len(view.ways) > 1),
                ("concealed", view.concealed),
                ("unread", view.tn_range),
                ("assisted", attempt.helpers),
                ("contest", attempt.rival),
                ("harm", view.harm is not None),
                ("long-shot", view.odds is not None and view.odds < 0.7),
            ):
                if holds:
                    yield f"check:{name}"
        for extra in view.extras:
            yield f"extra:{extra.id.partition('-')[0]}"
        if isinstance(option, Move):
            yield f"action:{option.action}"
            yield from [f"costs:{forfeit.standing}" for forfeit in option.forfeits]
            if option.step is not None:
                yield "action:step"


def _abilities(game: Game, decision: Decision[Option], prompt: Prompt) -> Iterator[str]:
    """The techniques on offer, and the advantages that bear on an option, are known by their names."""
    offered = "\n".join([prompt.plan, *(view.label for view in prompt.options if not view.disabled)])
    traits = {name for view in prompt.options for name in view.traits}
    for name in decision.owner.abilities:
        ability = game.catalogue.abilities[name]
        if ability.name in traits or ability.name in offered:
            yield f"ability:{ability.kind}"


def _roll(check: Check) -> Iterator[str]:
    shown = "+".join([face.symbols for face in check.faces])
    yield from [f"face:{symbol}" for symbol in SYMBOLS if symbol in shown]
    if check.helpers:
        yield "check:assisted"

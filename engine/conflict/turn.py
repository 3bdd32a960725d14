"""One character's turn."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field

from engine import hooks
from engine.character.effects import lapse
from engine.character.outburst import break_if_overcome
from engine.character.sheet import Character
from engine.checks.moves import Deed, Menu, Move, perform
from engine.conflict.field import place_for, stride
from engine.conflict.stances import open_stances
from engine.flow.decision import Decision
from engine.game import Game

Moves = Callable[[Menu], None]


@dataclass(slots=True)
class Turn:
    actor: Character
    moves: Moves  # What this kind of conflict lets one do.
    moved: bool = False
    readied: bool = False
    postponed: bool = False  # Someone else goes first, and the rest of it comes later.
    done: list[Move] = field(default_factory=list)

    def did(self, *tags: str) -> bool:
        return any(not move.tags.isdisjoint(tags) for move in self.done)


async def take_turn(game: Game, actor: Character, moves: Moves) -> None:
    game.conflict.acting = actor.id
    game.turn = turn = Turn(actor, moves)
    if not actor.used.pop("postponed", None):
        lapse(game, "turn-start", actor)
        await game.fire(hooks.TURN_START, actor, turn)
    if actor.strife:
        await break_if_overcome(game, actor, _antagonist(game, actor))
    if (actor.able or _may_concede(game, actor)) and not game.world.progress.quarrel and not _settled(game):
        await act(game, actor, moves)
    if turn.postponed:
        actor.used["postponed"] = "round"
    else:
        if not actor.dead:
            await game.fire(hooks.TURN_END, actor, turn)
        lapse(game, "turn-end", actor)
    game.turn = None


def _may_concede(game: Game, actor: Character) -> bool:
    """Only a duel to the death goes on past a duelist's fall. Any other is the judges' to score."""
    duels = game.conflict.duels
    return actor.awake and any(actor.id in duel.scores and duel.objective == "death" for duel in duels)


def _antagonist(game: Game, actor: Character) -> Character | None:
    return max(
        (foe for foe in game.others(actor) if foe.able), key=lambda foe: foe.kind != "minion", default=None
    )


def _settled(game: Game) -> bool:
    conflict = game.conflict
    left = not conflict.aside and (game.world.progress.next or game.world.progress.ending)
    return bool(conflict.result or left or (conflict.kind == "duel" and conflict.duels[0].over))


async def act(game: Game, actor: Character, moves: Moves, prompt: str = "") -> Deed:
    """Asks until an action has been taken. Moving and readying come back to the menu."""
    while True:
        menu = Menu(game, actor, open_stances(game, actor))
        moves(menu)
        prompt = prompt or ("What do you do?" if actor.you else f"What does {actor.called} do?")
        options = menu.finish()
        if menu.hear:
            picked = await menu.hear(
                menu, Decision("action", actor, prompt, options, source=menu.kind, warning=menu.warning)
            )
        else:
            picked = await game.choose(actor, "action", prompt, options, menu.kind, warning=menu.warning)
        deed = await perform(game, actor, picked.option, picked.way, picked.extras)
        menu.moves = []  # They refer back to it, and would otherwise wait for the garbage collector.
        blocked = deed.stopped and game.turn is not None and deed.move not in game.turn.done
        over = _settled(game) or game.conflict.becomes or (game.turn and game.turn.postponed)
        if not (deed.move.free or blocked) or not actor.able or over:
            break
    for step in ("back", "on"):
        if f"step-{step}" in picked.extras and actor.able and game.turn and not game.turn.moved:
            await stride(game, actor, place_for(game, actor, f"{step}-1"))
    return deed


async def react(
    game: Game, actor: Character, moves: Moves, prompt: str, source: str, *,
    allow: Callable[[Move], bool], prepare: Callable[[Move], None] | None = None, warning: str = "",
) -> Deed | None:  # fmt: skip
    """An action out of turn, in the present stance. The actor may decline it."""
    if not actor.able or actor.habits.get(source) is False:
        return None
    menu = Menu(game, actor, (actor.stance or actor.best_ring,), reaction=True)
    moves(menu)
    options = [move for move in menu.finish() if allow(move) and not move.disabled and not move.free]
    if not options:
        return None
    for move in options if prepare else ():
        assert prepare
        prepare(move)
    decline = Move("pass", "Hold back", action="pass", free=True)
    options += [] if actor.habits.get(source) else [decline]
    picked = await game.choose(actor, "interrupt", prompt, options, source, warning=warning)
    return (
        None
        if picked.option is decline
        else await perform(game, actor, picked.option, picked.way, picked.extras)
    )

"""What is said in an intrigue: the script's lines while they last, then lines to suit each speaker."""

from engine.character.sheet import Character
from engine.checks.check import Check
from engine.conflict.intrigue.objectives import written
from engine.conflict.state import Objective
from engine.game import Game
from engine.story.speech import narrate, worded
from engine.words import fill


def line(game: Game, speaker: Character, listener: Character, matter: str, *keys: str) -> None:
    """A hero's words are the player's own, so only NPCs speak."""
    if not speaker.player:
        game.speak(speaker, fill(game.phrase(*keys), {"b": listener, "matter": matter}, address=False))


def exchange(game: Game, objective: Objective, check: Check) -> None:
    """One argument and its answer. Call it before the objective's tallies change."""
    actor, target, aim = check.actor, check.targets[0], written(game, objective)
    matter = worded(game, aim.matter) if aim else "the matter"
    own = aim and objective.by in ("", actor.id) and actor.player == (not objective.by)
    if aim and own and objective.spoken < len(aim.lines):
        if actor.player:
            narrate(game, aim.lines[objective.spoken])
        else:
            game.speak(actor, worded(game, aim.lines[objective.spoken]))
    elif actor.player:
        game.tell(
            "narration",
            game.phrase(f"{objective.kind}.{check.ring}", objective.kind),
            a=actor,
            b=target,
            matter=matter,
        )
    else:
        line(game, actor, target, matter, f"say.{objective.kind}.{actor.demeanor}", f"say.{objective.kind}")
    replies = (aim.swayed if check.success else aim.unmoved) if aim and target.id == objective.target else ()
    used = objective.spoken
    outcome = "swayed" if check.success else "unmoved"
    if target.player:
        game.tell(
            "narration", game.phrase(f"felt.{objective.kind}.{outcome}", f"felt.{outcome}"), a=actor, b=target
        )
    elif used < len(replies):
        game.speak(target, worded(game, replies[used]))
    elif actor.player or check.success:
        line(
            game,
            target,
            actor,
            matter,
            f"reply.{objective.kind}.{outcome}",
            f"reply.{outcome}.{target.demeanor}",
            f"reply.{outcome}",
        )
    else:
        game.tell("narration", game.phrase("ignored"), a=actor, b=target)

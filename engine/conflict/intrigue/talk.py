"""What is said in an intrigue: the script's lines while they last, then lines to suit each speaker."""

from engine.character.outburst import SAMURAI_STATUS
from engine.character.sheet import Character
from engine.checks.check import Check
from engine.conflict.intrigue.objectives import rivals, written
from engine.conflict.points import purpose
from engine.conflict.state import Objective
from engine.game import Game
from engine.record import each
from engine.story.script import Aim
from engine.story.speech import worded

TELLING = 3  # Bonus successes that make an argument more than well received.
CLEAR_LEAD = 2


def fresh(game: Game, *keys: str) -> str:
    """A phrase not yet used in this scene, from whichever of these tables has been drawn on least."""
    used, phrases = game.conflict.talk.used, game.catalogue.phrases
    spent = {key: used.get(key, 0) / len(each(phrases[key])) for key in keys if key in phrases}
    key = min(spent, key=spent.__getitem__, default="")
    if not key or spent[key] >= 1:
        return ""
    used[key] = used.get(key, 0) + 1
    return game.phrase(key)


def argue(game: Game, objective: Objective, actor: Character, target: Character) -> None:
    """Comes before the roll. A hero's words are the player's own, so only NPCs are quoted."""
    talk, kind, ring = game.conflict.talk, objective.kind, actor.stance
    aim = _own(game, objective, actor)
    line = aim.lines[objective.spoken] if aim and objective.spoken < len(aim.lines) else ""
    if actor.player:
        manner = fresh(game, f"manner.{ring}") if line and actor.you and talk.manner != ring else ""
        told = line or fresh(game, f"{kind}.{ring}") or fresh(game, kind) or game.phrase(f"{kind}.{ring}")
        _narrate(game, objective, f"{manner} {told}", actor, target)
        return
    retort = ""
    rival = actor.side == "foes" and actor.id != purpose(game).target  # The listener has answered already.
    if rival and talk.unanswered and (not line or objective.spoken % 2):
        retort, talk.unanswered = fresh(game, f"retort.{talk.unanswered}"), ""
    seconding = objective.by not in ("", actor.id)
    # The wit of the court would sound odd from a miller.
    low = [f"say.{kind}.low"] * (actor.status < SAMURAI_STATUS and not actor.nature)
    stock = not line
    line = line or fresh(game, *[f"second.{kind}"] * seconding, *low, f"say.{kind}.{actor.demeanor}")
    if line := line or fresh(game, f"say.{kind}"):
        _speak(game, objective, f"{retort} {line}", actor, target, stock=stock)
    else:
        _narrate(game, objective, game.phrase("persist"), actor, target)


def answer(game: Game, objective: Objective, check: Check) -> None:
    actor, target, talk, kind = check.actor, check.targets[0], game.conflict.talk, objective.kind
    outcome = "swayed" if check.success else "unmoved"
    reply = ""
    if aim := _own(game, objective, actor):
        replies = aim.swayed if check.success else aim.unmoved
        reply = replies[objective.spoken] if objective.spoken < len(replies) else ""
        objective.spoken += 1
    if actor.player:
        talk.manner, talk.unanswered = check.ring, f"{check.ring}.{outcome}" if kind == "appeal" else ""
    if target.player:
        _narrate(
            game, objective, reply or fresh(game, f"felt.{kind}.{outcome}", f"felt.{outcome}"), actor, target
        )
    elif line := reply or _reply(game, objective, check, outcome):
        _speak(game, objective, line, target, actor, stock=not reply)
    else:
        _narrate(game, objective, game.phrase(f"silence.{outcome}"), actor, target)


def _reply(game: Game, objective: Objective, check: Check, outcome: str) -> str:
    demeanor = check.targets[0].demeanor
    if objective.kind != "appeal":
        return fresh(
            game, f"reply.{objective.kind}.{outcome}.{demeanor}", f"reply.{objective.kind}.{outcome}"
        )
    if not check.actor.player:
        # The best lines are kept for the heroes.
        return fresh(game, f"reply.rival.{outcome}") if check.success or objective.spoken % 2 else ""
    telling = fresh(game, f"reply.moved.{demeanor}") if check.bonus >= TELLING else ""
    return telling or fresh(game, f"reply.{outcome}.{check.ring}", f"reply.{outcome}.{demeanor}")


def lean(game: Game) -> None:
    """A rival's points are secret, but anyone can see whom the listener is attending to."""
    ours, talk = purpose(game), game.conflict.talk
    rival = max(rivals(game, ours), key=lambda other: other.points, default=None)
    if not rival or not rival.by:
        return
    lead = ours.points - rival.points
    if lead <= 0 and rival.needed - rival.points <= CLEAR_LEAD:
        leaning = "losing"
    else:
        leaning = "heroes" if lead >= CLEAR_LEAD else "foes" if lead <= -CLEAR_LEAD else talk.leaning
    if leaning != talk.leaning:
        talk.leaning = leaning
        game.tell("narration", game.phrase(f"lean.{leaning}"), a=game[rival.by], b=game[ours.target])


def _own(game: Game, objective: Objective, actor: Character) -> Aim | None:
    """Written lines belong to the heroes, or to the one NPC whose objective it is."""
    return written(game, objective) if objective.by == ("" if actor.player else actor.id) else None


def _filled(game: Game, objective: Objective, line: str, a: Character, b: Character, *, address: bool) -> str:
    """`hero` is whichever hero is speaking or spoken to."""
    aim = written(game, objective)
    hero, matter = (
        a if a.player else b if b.player else game.hero,
        worded(game, aim.matter) if aim else "the matter",
    )
    return worded(game, " ".join(line.split()), address=address, a=a, b=b, hero=hero, matter=matter)


def _narrate(game: Game, objective: Objective, line: str, actor: Character, target: Character) -> None:
    if line:
        game.tell("narration", "{text}", text=_filled(game, objective, line, actor, target, address=True))


def _speak(
    game: Game, objective: Objective, line: str, speaker: Character, listener: Character, *, stock: bool
) -> None:
    game.speak(speaker, _filled(game, objective, line, speaker, listener, address=False))
    game.events[-1].banter = stock

"""What must be true of a game whenever it stops to ask. Bot runs check it after every answer."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from engine.character.harm import WOUNDS_PAST_RESILIENCE
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.conflict.field import FIELD
from engine.flow.decision import Decision
from engine.flow.event import Event
from engine.game import Game
from engine.terms import RINGS

_SLOT = re.compile(r"\{[\w.:-]*\}")
_BOLSTERED = 12  # Resilience can fall again after the wounds were taken.


class Broken(AssertionError):
    pass


def invariants(game: Game, decision: Decision[Any] | None = None, events: Sequence[Event] = ()) -> None:
    """Raises Broken, naming everything that is wrong with the world, the question and the events."""
    faults = [f"{who.id}: {fault}" for who in game.world.characters.values() for fault in _sheet(game, who)]
    faults += _world(game)
    faults += _question(game, decision) if decision else ()
    for event in events:
        faults += _wording(event.text, f"a {event.kind} event")
    if faults:
        raise Broken(f"In {game.world.progress.scene!r}, seed {game.world.streams.seed}: {'; '.join(faults)}")


def _sheet(game: Game, who: Character) -> Iterator[str]:
    most_wounds = who.wounds and stat(game, who, "resilience") + WOUNDS_PAST_RESILIENCE + _BOLSTERED
    for name, value, most in (
        ("wounds", who.wounds, most_wounds),
        ("strife", who.strife, abs(who.strife)),
        ("Void points", who.void_points, 0 if who.kind == "minion" else max(1, who.rings["void"])),
        ("Honor", who.honor, 100),
        ("Glory", who.glory, 100),
        ("Status", who.status, 100),
        ("zeni", who.zeni, abs(who.zeni)),
        ("hands in use", sum(item.grip for item in who.gear), 2),
    ):
        if not 0 <= value <= most:
            yield f"{name} {value} is outside 0 to {most}"
    for item in who.gear:
        if item.grip and item.dropped is not None:
            yield f"the {item.name} is both in hand and on the ground"
        if item.count < 1:
            yield f"carries {item.count} of the {item.name}"
    if len({item.id for item in who.gear}) < len(who.gear):
        yield "two items share an id"
    for name in (*who.abilities, *(effect.id for effect in who.effects)):
        if name not in game.catalogue.abilities:
            yield f"holds the unknown ability {name!r}"
    if who.stance not in (None, *RINGS):
        yield f"{who.stance!r} is no stance"
    if not FIELD[0] <= who.position <= FIELD[1]:
        yield f"position {who.position} is off the field"
    if who.side and not game.world.conflict:
        yield "has a side, and there is no conflict"
    if dueling := who.effect("dueling"):
        duels = game.world.conflict.duels if game.world.conflict else []
        if not any(who.id in duel.scores and dueling.target in duel.scores for duel in duels):
            yield "is dueling, and there is no such duel"


def _world(game: Game) -> Iterator[str]:
    world, conflict = game.world, game.world.conflict
    rolls = {"party": world.party, "companions": world.companions, "present": world.present}
    rolls |= {"fighters": conflict.fighters} if conflict else {}
    for title, names in rolls.items():
        if len(set(names)) < len(names):
            yield f"someone is listed twice in {title}"
        yield from (f"{title} lists the unknown {name!r}" for name in names if name not in world.characters)
    if conflict:
        yield from (
            f"{name} has a turn and no part" for name in conflict.queue if name not in conflict.fighters
        )
        for army in conflict.armies.values():
            if army.attrition < 0 or army.panic < 0:
                yield f"{army.name} has less than no Attrition or Panic"
        yield from (f"{aim.label} has {aim.points} points" for aim in conflict.objectives if aim.points < 0)


def _question(game: Game, decision: Decision[Any]) -> Iterator[str]:
    who, asked = decision.owner, f"a {decision.kind} decision"
    if who.dead:
        yield f"{asked} is put to {who.id}, who is dead"
    if who.id not in game.world.present and who.id not in game.world.party + game.world.companions:
        yield f"{asked} is put to {who.id}, who is not there"
    if game.world.conflict and decision.kind in ("action", "interrupt") and not who.awake:
        yield f"{who.id} is asked to act, and is out of the fight"
    ids = [option.id for option in decision.options]
    if len(set(ids)) < len(ids):
        yield f"{asked} offers one id twice among {ids}"
    if sum(not option.disabled for option in decision.options) < max(1, decision.min):
        yield f"{asked} has no legal answer"
    yield from _wording(decision.prompt, asked)
    for option in decision.options:
        yield from _wording(f"{option.label} {option.note}", f"the option {option.id!r}")


def _wording(text: str, where: str) -> Iterator[str]:
    if not text.strip():
        yield f"{where} has no words"
    elif "{" in text and _SLOT.search(text):
        yield f"{where} has an unfilled slot: {text!r}"

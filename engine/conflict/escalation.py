"""The actions by which one kind of conflict becomes another."""

from engine.character import honor
from engine.character.outburst import SAMURAI_STATUS
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.common import turn_into
from engine.conflict.points import favor
from engine.conflict.procedure import fighters
from engine.flow.decision import Option
from engine.game import Game
from engine.terms import ConflictKind
from engine.words import sentence

PARLEY_ROUNDS = 2
PARLEY = frozenset({"scheme", "speech", "persuade"})
# From one kind to another: the move's id and label. The id is also its table of phrases.
TURNS: dict[tuple[str, ConflictKind], tuple[str, str]] = {
    ("intrigue", "skirmish"): ("draw-steel", "Draw steel"),
    ("intrigue", "battle"): ("signal", "Signal the army to advance"),
    ("skirmish", "battle"): ("signal", "Signal the army to advance"),
    ("battle", "skirmish"): ("ride-in", "Ride for their standard"),
}


def among_friends(menu: Menu) -> bool:
    """Only a duel can part the party. In any other conflict, one of the two sides would be empty."""
    world = menu.game.world
    return any(foe.id in world.party or foe.id in world.companions for foe in menu.foes)


def escalations(menu: Menu) -> None:
    game, conflict, allowed = menu.game, menu.game.conflict, menu.game.scene.escalates
    if not menu.actor.player or conflict.aside or not any(foe.side for foe in menu.foes):
        return
    if among_friends(menu):
        return
    if menu.kind == "intrigue" and conflict.resumes:
        _simply(menu, "break-off", "Break off the parley", conflict.resumes)
        return
    for kind in allowed:
        # An army that has been left behind cannot be called up again, or its losses would never tell.
        if (menu.kind, kind) in TURNS and not (kind == "battle" and conflict.armies):
            move = _simply(menu, *TURNS[menu.kind, kind], kind)
            if menu.kind == "intrigue":
                move.cost(honor.breach(game, menu.actor, "courtesy", "major"))
    if menu.kind == "intrigue" and "duel" in allowed:
        _demand_satisfaction(menu)
    if menu.kind in ("skirmish", "battle") and "intrigue" in allowed:
        _parley(menu)


def calm_to_words(game: Game, rounds: int) -> None:
    """Turns a fight into an intrigue, which turns back if nothing is agreed in time."""
    conflict = game.conflict
    conflict.resumes, conflict.truce = conflict.kind, rounds
    turn_into(conflict, "intrigue", (conflict.fighters[0], conflict.fighters[-1]))


def spokesman(game: Game) -> Character | None:
    """Whoever can answer for the foes."""
    host = game.conflict.armies.get("foes")
    foes = [game[host.commander]] if host else fighters(game, "foes")
    people = [foe for foe in foes if foe.able and not foe.nature]
    return max(people, key=lambda who: (who.kind != "minion", not who.common, who.status), default=None)


async def call_out(game: Game, who: Character, other: Character, phrase: str) -> None:
    """A challenge in the middle of an intrigue. The duel decides it, and a refusal costs face."""
    game.tell("action", game.phrase(phrase), a=who, b=other)
    loss = honor.disgrace(game, other, "minor", "a challenge refused")
    options = [
        Option("accept", "Accept", "the duel decides the matter"),
        Option("decline", "Decline", f"costs {loss}, and gives them the better of the argument"),
    ]
    prompt = f"{sentence(who.called)} challenges you to a duel."
    if (await game.choose(other, "challenge", prompt, options, who.id)).option.id == "accept":
        turn_into(game.conflict, "duel", (who.id, other.id))
        return
    game.tell("action", game.phrase("demand.declined"), a=who, b=other)
    await honor.grant(game, loss)
    await favor(game, 1 if other.side == "foes" else -1)


def _simply(menu: Menu, name: str, label: str, kind: ConflictKind) -> Move:
    async def effect(deed: Deed) -> None:
        deed.game.tell("action", deed.game.phrase(name), a=deed.actor)
        turn_into(deed.game.conflict, kind, deed.game.conflict.principals)

    return menu.add(
        Move(name, label, f"this becomes a {kind}", -99, action="escalate", effect=effect, free=True)
    )


def _demand_satisfaction(menu: Menu) -> None:
    game, actor = menu.game, menu.actor

    async def effect(deed: Deed) -> None:
        actor.used[f"demanded:{deed.target.id}"] = "scene"
        await call_out(game, actor, deed.target, "demand")

    for foe in menu.foes:
        if foe.side and foe.status >= SAMURAI_STATUS and f"demanded:{foe.id}" not in actor.used:
            move = Move(
                f"demand:{foe.id}", f"Challenge {foe.called} to a duel",
                "if they accept, the duel decides it; if not, they lose face", -5.0,
                action="escalate", effect=effect, tags=frozenset({"provoke", "speech"}), targets=(foe,),
            )  # fmt: skip
            menu.add(move).cost(honor.breach(game, actor, "courtesy", "trifling"))


def _shaken(game: Game) -> bool:
    """People who are still winning do not stop to listen."""
    if game.conflict.kind == "battle":
        host = game.conflict.armies["foes"]
        return 3 * host.attrition >= host.strength or 3 * host.panic >= host.discipline
    return any(not foe.able or (foe.kind != "minion" and foe.wounds) for foe in fighters(game, "foes"))


def _parley(menu: Menu) -> None:
    game, actor, conflict = menu.game, menu.actor, menu.game.conflict
    if conflict.resumes or conflict.duels or "parleyed" in actor.used or not _shaken(game):
        return
    if not (leader := spokesman(game)):
        return

    async def effect(deed: Deed) -> None:
        actor.used["parleyed"] = "scene"
        game.tell("action", game.phrase("parley" if deed.success else "parley.miss"), a=actor, b=leader)
        if deed.success:
            calm_to_words(game, PARLEY_ROUNDS)

    tn = stat(game, leader, "vigilance", actor) + 1
    attempt = Attempt(
        game, actor, "command", tn, targets=(leader,), tags=PARLEY, basis="Vigilance, and the noise"
    )
    note = f"{PARLEY_ROUNDS} rounds to talk them down, or the fight goes on"
    menu.add(Move("parley", "Call for a parley", note, 0.3, attempt=attempt, action="parley", effect=effect))

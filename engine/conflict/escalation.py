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

PARLEY_ROUNDS = 2


def escalations(menu: Menu) -> None:
    game, allowed = menu.game, menu.game.scene.escalates
    if not menu.actor.player or game.conflict.aside:
        return
    if menu.kind == "intrigue" and "duel" in allowed:
        _demand_satisfaction(menu)
    if menu.kind == "intrigue" and "skirmish" in allowed:
        move = _simply(
            menu, "draw-steel", "Draw steel", "skirmish", "{a} {a:have} heard enough, and {a:draw}."
        )
        move.cost(honor.breach(game, menu.actor, "courtesy", "major"))
    if menu.kind == "skirmish" and "battle" in allowed and game.scene.armies:
        _simply(
            menu,
            "signal",
            "Signal the army to advance",
            "battle",
            "{a} {a:raise} an arm, and behind the hill the drums begin.",
        )
    if menu.kind == "skirmish" and "intrigue" in allowed:
        _parley(menu)


def calm_to_words(game: Game, rounds: int) -> None:
    """Turns a fight into an intrigue, which turns back if nothing is agreed in time."""
    conflict = game.conflict
    conflict.resumes, conflict.truce = conflict.kind, rounds
    turn_into(conflict, "intrigue", (conflict.fighters[0], conflict.fighters[-1]))


def _simply(menu: Menu, name: str, label: str, kind: ConflictKind, template: str) -> Move:
    async def effect(deed: Deed) -> None:
        deed.game.tell("action", template, a=deed.actor)
        turn_into(deed.game.conflict, kind)

    return menu.add(
        Move(name, label, f"this becomes a {kind}", -99, action="escalate", effect=effect, free=True)
    )


def _demand_satisfaction(menu: Menu) -> None:
    game, actor = menu.game, menu.actor
    for foe in menu.foes:
        if foe.side and foe.status >= SAMURAI_STATUS and f"demanded:{foe.id}" not in actor.used:
            move = Move(
                f"demand:{foe.id}",
                f"Challenge {foe.called} to a duel",
                "if they accept, the duel decides it; if not, they lose face",
                -5.0,
                action="escalate",
                effect=_demand,
                tags=frozenset({"provoke", "speech"}),
                targets=(foe,),
            )
            menu.add(move).cost(honor.breach(game, actor, "courtesy", "trifling"))


async def _demand(deed: Deed) -> None:
    game, actor, foe = deed.game, deed.actor, deed.target
    actor.used[f"demanded:{foe.id}"] = "scene"
    game.tell("action", "{a} {a:suggest} that {b} might prefer to settle this outside.", a=actor, b=foe)
    options = [Option("accept", "Accept"), Option("decline", "Decline")]
    if (
        await game.choose(foe, "challenge", f"{actor.name} challenges you to a duel.", options, actor.id)
    ).option.id == "accept":
        turn_into(game.conflict, "duel", (actor.id, foe.id))
        return
    game.tell("action", game.phrase("challenge.declined"), a=actor, b=foe)
    await honor.grant(game, honor.disgrace(game, foe, "minor", "a challenge refused"))
    await favor(game, 1)


def _parley(menu: Menu) -> None:
    """People who are still winning do not stop to listen."""
    game, actor = menu.game, menu.actor
    foes = fighters(game, "foes")
    speakers: list[Character] = [foe for foe in menu.foes if not foe.nature]
    bloodied = any(not foe.able or (foe.kind != "minion" and foe.wounds) for foe in foes)
    if (
        not speakers
        or not bloodied
        or game.conflict.resumes
        or game.conflict.duels
        or "parleyed" in actor.used
    ):
        return
    leader = max(speakers, key=lambda who: (who.kind != "minion", who.status))

    async def effect(deed: Deed) -> None:
        actor.used["parleyed"] = "scene"
        game.tell(
            "action",
            "{a} {a:call} for a halt, and "
            + ("{b} {b:hold} up a hand." if deed.success else "{b} {b:spit}."),
            a=actor,
            b=leader,
        )
        if deed.success:
            calm_to_words(game, PARLEY_ROUNDS)

    attempt = Attempt(
        game,
        actor,
        "command",
        stat(game, leader, "vigilance", actor) + 1,
        targets=(leader,),
        tags=frozenset({"scheme", "speech", "persuade"}),
        basis="Vigilance, and the noise",
    )
    menu.add(
        Move(
            "parley",
            "Call for a parley",
            f"{PARLEY_ROUNDS} rounds to talk them down, or the fight goes on",
            0.3,
            attempt=attempt,
            action="parley",
            effect=effect,
        )
    )

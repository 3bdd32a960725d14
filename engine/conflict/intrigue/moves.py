"""The actions of an intrigue: Persuade, Assist, Use Skill and the ways out."""

from engine.character.effects import shift_tn
from engine.character.knowledge import believed, learn, read, unknown
from engine.character.sheet import Character, Fit
from engine.character.stats import stat
from engine.character.strife import gain_strife
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.common import assists, hold, yielding
from engine.conflict.escalation import escalations
from engine.conflict.intrigue import talk
from engine.conflict.intrigue.objectives import listeners, points_needed, pursued_by
from engine.conflict.order import deferring
from engine.conflict.state import Objective
from engine.terms import Skill
from engine.words import count

PERSUADE = frozenset({"scheme", "persuade", "speech"})
TAGS = {
    "appeal": PERSUADE,
    "discern": PERSUADE | {"investigate"},
    "discredit": PERSUADE - {"persuade"} | {"provoke"},
    "rumor": PERSUADE | {"rumor"},
}
# The deed, by objective and skill.
DEEDS: dict[str, dict[str, str]] = {
    "appeal": {
        "command": "Insist to {}",
        "courtesy": "Petition {}",
        "games": "Make your case to {} over go",
        "performance": "Tell {} a tale with a point",
    },
    "discern": {
        "command": "Question {}",
        "courtesy": "Draw {} out",
        "games": "Study {} over a game",
        "performance": "See what moves {}",
    },
    "discredit": {
        "command": "Rebuke {}",
        "courtesy": "Needle {}, politely",
        "games": "Trounce {} at a game",
        "performance": "Mimic {}",
    },
    "rumor": {
        "command": "Warn {} of it",
        "courtesy": "Confide it to {}",
        "games": "Let it slip to {} at dice",
        "performance": "Hint at it to {} in verse",
    },
}
POINT = 1.5  # The worth of a rhetorical point.


def intrigue_moves(menu: Menu) -> None:
    game, actor = menu.game, menu.actor
    objectives = pursued_by(game, actor)
    for objective in objectives:
        rumor = objective.kind == "rumor"
        for target in listeners(game, objective) if rumor else [game[objective.target]]:
            skills = _skills(actor, target)
            for skill in skills if actor.player and not rumor else skills[:1]:
                persuade(menu, objective, target, skill, 1.0 if objective is objectives[0] else 0.5)
    for other in menu.foes:
        _side_pursuits(menu, other, objectives)
    _cite(menu)
    assists(menu)
    hold(menu, "Say nothing")
    deferring(menu, to_anyone=True)
    escalations(menu)
    if actor.player:
        yielding(menu, "Let the matter drop", shameful=False)


def suits(skill: Skill, actor: Character, target: Character) -> bool:
    """Command suits talking down, Courtesy talking up, and any other skill talking to an equal."""
    return (
        skill == "command"
        if target.status < actor.status
        else skill == "courtesy"
        if target.status > actor.status
        else skill not in ("command", "courtesy")
    )


def _skills(actor: Character, target: Character) -> list[Skill]:
    """Best first."""
    pastime: Skill = "games" if actor.skill("games") > actor.skill("performance") else "performance"
    skills: list[Skill] = ["courtesy", "command", pastime]
    return sorted(skills, key=lambda skill: -actor.skill(skill) - 1.6 * suits(skill, actor, target))


def persuade(menu: Menu, objective: Objective, target: Character, skill: Skill, interest: float) -> Move:
    game, actor = menu.game, menu.actor
    worth = POINT * interest if objective.points < objective.needed or objective.kind == "discredit" else 0.4
    tags = TAGS[objective.kind] | {"authority"} if skill == "command" else TAGS[objective.kind]
    attempt = Attempt(
        game,
        actor,
        skill,
        stat(game, target, "vigilance", actor),
        targets=(target,),
        tags=tags | {"public"} if game.scene.public else tags,
        basis=f"{target.called}'s Vigilance",
        about=objective,
        bonus_worth=worth,
    )
    if suits(skill, actor, target):
        attempt.shifts = (
            ({"command": "speaking down", "courtesy": "speaking up"}.get(skill, "among equals"), -1),
        )

    async def effect(deed: Deed) -> None:
        talk.exchange(game, objective, deed.check)
        objective.spoken += 1
        if objective.kind == "rumor":
            objective.told.append(target.id)
            objective.failures_running = 0 if deed.success else objective.failures_running + 1
        if deed.success:
            await score(menu, objective, 1 + deed.check.bonus)

    gain = "strife for them" if objective.kind == "discredit" else "rhetorical point"
    note = f"1 {gain}, and 1 for each bonus success"
    return menu.add(
        Move(
            f"{objective.kind}:{target.id}:{skill}",
            DEEDS[objective.kind][skill].format(target.called),
            note,
            worth,
            attempt=attempt,
            action="persuade",
            effect=effect,
        )
    )


async def score(menu: Menu, objective: Objective, points: int) -> None:
    game, actor = menu.game, menu.actor
    if objective.kind == "discredit":
        await gain_strife(game, game[objective.target], points, "stung", actor)
        return
    if objective not in game.conflict.objectives:
        game.conflict.objectives.append(objective)
    objective.points += points
    if objective.side == "heroes":
        game.tell(
            "objective",
            "{n}: {have} of {need}.",
            n=count(points, "rhetorical point"),
            have=objective.points,
            need=objective.needed,
        )


def _side_pursuits(menu: Menu, other: Character, objectives: list[Objective]) -> None:
    """Anyone can be sounded out or watched, and any opponent needled, whatever one came for."""
    game, actor = menu.game, menu.actor
    taken = [
        objective.kind
        for objective in game.conflict.objectives
        if objective.target == other.id and objective.side == actor.side
    ]
    skill = _skills(actor, other)[0]
    if other.side and "discredit" not in taken and "outburst" not in other.used:
        near = believed(game, actor, other, "composure") - other.strife < 3
        persuade(menu, Objective("discredit", "", actor.side, other.id), other, skill, 0.7 if near else 0.2)
    if not actor.player or other.kind == "minion":
        return
    if "discern" not in taken:
        curiosity = Objective("discern", f"to find out what {other.called} is made of", actor.side, other.id)
        curiosity.needed = points_needed(game, curiosity)
        persuade(menu, curiosity, other, skill, 0.1)
    if unknown(game, actor, [other], "demeanor") or unknown(game, actor, [other], "goal"):

        async def watch(deed: Deed) -> None:
            game.tell("narration", game.phrase("watch" if deed.success else "watch.miss"), a=actor, b=other)
            if deed.success:
                read(game, actor, other)
                for _ in unknown(game, actor, [other], "goal"):
                    learn(game, actor, other, "goal")

        attempt = Attempt(
            game,
            actor,
            "sentiment",
            2,
            targets=(other,),
            tags=frozenset({"investigate", "lie-detection", "sight"}),
            basis="reading a face",
        )
        menu.add(
            Move(
                f"watch:{other.id}",
                f"Watch {other.called}",
                "learn their demeanor, limits and objective",
                0.6,
                attempt=attempt,
                action="watch",
                effect=watch,
            )
        )


def _cite(menu: Menu) -> None:
    game, actor = menu.game, menu.actor
    if "cited" in actor.used or actor.kind == "minion":
        return
    learning: tuple[Skill, ...] = ("government", "culture", "theology")
    skill = max(learning, key=actor.skill)

    async def effect(deed: Deed) -> None:
        actor.used["cited"] = "scene"
        game.tell("narration", game.phrase(f"cite.{skill}" if deed.success else "cite.miss"), a=actor)
        if deed.success:
            shift_tn(game, actor, "A precedent", -1 - deed.check.bonus, Fit(action="persuade"))

    attempt = Attempt(
        game,
        actor,
        skill,
        2,
        tags=frozenset({"support", "memory", "law"}),
        basis="finding a precedent",
        bonus_worth=0.3,
    )
    menu.add(
        Move(
            "cite",
            "Cite a precedent",
            "your next argument is 1 TN easier, more with bonus successes",
            0.7,
            attempt=attempt,
            action="cite",
            effect=effect,
        )
    )

"""The actions of an intrigue: Persuade, Assist, Use Skill and the ways out."""

from engine.character.knowledge import believed
from engine.character.outburst import had_outburst
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.common import assists, hold, yielding
from engine.conflict.escalation import escalations
from engine.conflict.intrigue import talk
from engine.conflict.intrigue.objectives import (
    discernible,
    listeners,
    points_needed,
    pursued_by,
    pursuers,
    rounds,
    speaks,
    take_up,
)
from engine.conflict.intrigue.skills import cite, watch
from engine.conflict.order import deferring
from engine.conflict.points import purpose, score
from engine.conflict.state import Objective
from engine.game import Game
from engine.story.lives import attitude
from engine.terms import Skill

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
STATIONS = {"command": "speaking down", "courtesy": "speaking up"}
POINT = 1.5  # The worth of a rhetorical point.


def intrigue_moves(menu: Menu) -> None:
    game, actor = menu.game, menu.actor
    objectives = pursued_by(game, actor)
    for objective in objectives:
        arguments(menu, objective, _interest(actor, objective, objectives[0]))
    for other in menu.foes:
        if speaks(game, other):
            _side_pursuits(menu, other)
    if objectives:
        cite(menu)
    assists(menu)
    for move in menu.moves:
        if move.action == "assist":
            move.worth = _help(menu, move.targets[0])
    hold(menu, "Say nothing")
    deferring(menu, to_anyone=True)
    escalations(menu)
    if actor.player and not game.conflict.resumes:
        yielding(menu, "Let the matter drop", shameful=False)


def arguments(menu: Menu, objective: Objective, interest: float) -> None:
    game, actor, rumor = menu.game, menu.actor, objective.kind == "rumor"
    for target in listeners(game, objective) if rumor else [game[objective.target]]:
        skills = _skills(actor, target)
        for skill in skills if actor.player and not rumor else skills[:1]:
            persuade(menu, objective, target, skill, interest)


def suits(skill: Skill, actor: Character, target: Character) -> bool:
    """Command suits talking down, Courtesy talking up, and any other skill talking to an equal."""
    if target.status == actor.status:
        return skill not in STATIONS
    return skill == ("command" if target.status < actor.status else "courtesy")


def _skills(actor: Character, target: Character) -> list[Skill]:
    """Best first, without any that has both fewer ranks and no better a TN."""
    pastime: Skill = "games" if actor.skill("games") > actor.skill("performance") else "performance"
    skills: list[Skill] = ["courtesy", "command", pastime]
    skills.sort(key=lambda skill: -actor.skill(skill) - 1.6 * suits(skill, actor, target))
    least = max(1, *map(actor.skill, skills))
    return [skill for skill in skills if suits(skill, actor, target) or actor.skill(skill) >= least]


def _interest(actor: Character, objective: Objective, first: Objective) -> float:
    """An NPC turns to a second objective now and then, as a person would."""
    if objective is first:
        return 1.0
    return 0.5 if actor.player else 0.4 + 0.3 * (first.spoken - 3 * objective.spoken)


def _help(menu: Menu, friend: Character) -> float:
    """One more die kept is most of a point, to someone who has yet to speak this round or the next."""
    if not friend.player and not speaks(menu.game, friend):
        return 0.0
    return POINT * (0.75 if friend.id in menu.game.conflict.queue else 0.55)


def persuade(menu: Menu, objective: Objective, target: Character, skill: Skill, interest: float) -> Move:
    game, actor = menu.game, menu.actor
    enough = objective.kind in ("discern", "rumor") and objective.points >= objective.needed
    worth = 0.0 if enough else POINT * interest
    tags = TAGS[objective.kind] | {"authority"} if skill == "command" else TAGS[objective.kind]
    attempt = Attempt(
        game, actor, skill, stat(game, target, "vigilance", actor), targets=(target,),
        tags=tags | {"public"} if game.scene.public else tags, basis=f"{target.called}'s Vigilance",
        about=objective, bonus_worth=worth, strife_cost=0.8 * bool(actor.effect("baited")),
    )  # fmt: skip
    if suits(skill, actor, target):
        attempt.shifts = ((STATIONS.get(skill, "among equals"), -1),)

    async def before() -> None:
        take_up(game, objective)
        talk.argue(game, objective, actor, target)

    async def effect(deed: Deed) -> None:
        talk.answer(game, objective, deed.check)
        if objective.kind == "rumor":
            objective.told.append(target.id)
            objective.failures_running = 0 if deed.success else objective.failures_running + 1
        if deed.success:
            await score(game, objective, 1 + deed.check.bonus, actor)

    gain = "strife for them" if objective.kind == "discredit" else "rhetorical point"
    note = f"1 {gain}, and 1 for each bonus success"
    if objective.kind == "discern" and objective.aim < 0:
        note += "; enough of them tell you three things about this person"
    if objective.kind == "rumor" and worth:
        worth -= _listener_cost(game, objective)
    if objective.failures_running:
        note += "; another failure kills the rumor"
    name, label = f"{objective.kind}:{target.id}:{skill}", DEEDS[objective.kind][skill].format(target.called)
    return menu.add(
        Move(name, label, note, worth, attempt=attempt, action="persuade", before=before, effect=effect)
    )


def _listener_cost(game: Game, rumor: Objective) -> float:
    """Each listener can be told once. While there are turns to spare, a weak telling wastes one."""
    left = len(listeners(game, rumor))
    turns = (rounds(game) - game.conflict.round) * len(pursuers(game, rumor))
    return 0.6 * POINT * min(3.0, (rumor.needed - rumor.points) / left) if turns >= left else 0.0


def _side_pursuits(menu: Menu, other: Character) -> None:
    """Whatever one came for, opponents can be needled, those who matter sounded out, and anyone watched."""
    game, actor = menu.game, menu.actor
    skill, by = _skills(actor, other)[0], "" if actor.side == "heroes" else actor.id
    taken = {
        each.kind: each
        for each in game.conflict.objectives
        if (each.target, each.side) == (other.id, actor.side)
    }

    def offer(objective: Objective, interest: float) -> None:
        objective = taken.get(objective.kind, objective)
        if objective.state == "open" and objective.aim < 0:
            persuade(menu, objective, other, skill, interest)

    # A neighbour who merely disagrees has no wish to humiliate anyone.
    spiteful = not (actor.life and actor.life.calling) or attitude(game, actor, other) < 0
    if other.side and spiteful and not had_outburst(other):
        near = 0 <= believed(game, actor, other, "composure") - other.strife < 3
        spite = Objective("discredit", f"to make {other.called} lose face", actor.side, other.id, by)
        offer(spite, 0.7 if near else 0.2)
    if actor.player:
        curiosity = Objective("discern", f"to find out what {other.called} is made of", actor.side, other.id)
        if (other.side or other.id == purpose(game).target) and discernible(game, actor, other):
            curiosity.needed = points_needed(game, curiosity)
            offer(curiosity, 0.1)
        watch(menu, other)

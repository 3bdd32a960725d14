"""The four social objectives: what each needs, and how each is won or lost."""

from engine import hooks
from engine.ability import ADVANTAGES, DISADVANTAGES, Ability, Held
from engine.character import honor
from engine.character.effects import place
from engine.character.knowledge import hidden_traits, learn, unknown
from engine.character.outburst import had_outburst
from engine.character.sheet import Character, Effect
from engine.character.stats import stat
from engine.conflict.common import turn_into
from engine.conflict.points import purpose
from engine.conflict.procedure import fighters
from engine.conflict.state import Objective
from engine.flow.decision import Option
from engine.game import Game
from engine.story.outcomes import apply
from engine.story.script import Aim
from engine.story.speech import remark, worded

DISCERNED = 3
QUALITIES = {
    "goal": "Their objective",
    "ninjo": "Their ninjō",
    "giri": "Their giri",
    "composure": "Their Composure",
    "resilience": "Their Resilience",
}
STUBBORNNESS = {"appeal": 2.0, "discern": 1.0, "rumor": 2.0}


def from_aims(game: Game) -> list[Objective]:
    """The scene's objectives, but for those whose people are dead."""
    found: list[Objective] = []
    crowd = (len(game.heroes) + 1) / 2  # Each hero past the first adds half as much again.
    for number, aim in sorted(enumerate(game.scene.aims), key=lambda pair: bool(pair[1].by)):
        if any(game.role(name).dead for name in (aim.by, aim.target) if name in game.script.cast):
            continue
        target, by = (game.role(part).id if part else "" for part in (aim.target, aim.by))
        side = "foes" if aim.by else "heroes"
        objective = Objective(aim.kind, worded(game, aim.label), side, target, by, aim=number)
        alone = aim.points or points_needed(game, objective, aim.stubbornness)
        objective.needed = alone if aim.kind == "rumor" else int(crowd * alone)  # Listeners limit a rumor.
        for other in found if not aim.points and not aim.stubbornness else ():
            if _compete(objective, other):
                objective.needed = other.needed
        found.append(objective)
    return found


def points_needed(game: Game, objective: Objective, stubbornness: float | None = None) -> int:
    if objective.kind == "discredit":
        return 0
    if objective.kind == "rumor":
        base = stat(game, max(game.present, key=lambda who: who.status), "vigilance")
    else:
        base = stat(game, game[objective.target], "focus")
    return max(1, int(base * (stubbornness or STUBBORNNESS[objective.kind])))


def take_up(game: Game, objective: Objective) -> None:
    """Makes an objective active, if it is not yet."""
    if objective not in game.conflict.objectives:
        game.conflict.objectives.append(objective)
    if objective.kind == "discredit" and not game[objective.target].effect(baited.id):
        place(game, game[objective.target], Effect(baited.id))


def written(game: Game, objective: Objective) -> Aim | None:
    return game.scene.aims[objective.aim] if objective.aim >= 0 else None


def speaks(game: Game, who: Character) -> bool:
    """Beasts have nothing to say, and minions leave the talking to others unless it concerns them."""
    if any(who.id in (each.by, each.target) for each in game.conflict.objectives):
        return True
    return who.kind != "minion" and _understands(game, who)


def _understands(game: Game, who: Character) -> bool:
    return not who.profile or game.catalogue.profiles[who.profile].intrigue > 0


def pursued_by(game: Game, who: Character) -> list[Objective]:
    """What they came for, or failing that whatever their side did."""
    ours = [
        each
        for each in game.conflict.objectives
        if each.side == who.side and each.state == "open" and (each.aim >= 0 or each is purpose(game))
    ]
    return [each for each in ours if each.by in ("", who.id)] or ours


def pursuers(game: Game, objective: Objective) -> list[Character]:
    return [who for who in fighters(game, objective.side) if who.able and objective.by in ("", who.id)]


def rivals(game: Game, objective: Objective) -> list[Objective]:
    return [
        other for other in game.conflict.objectives if other.state == "open" and _compete(objective, other)
    ]


def _compete(one: Objective, other: Objective) -> bool:
    return one.kind == other.kind == "appeal" and one.target == other.target and one.side != other.side


def listeners(game: Game, objective: Objective) -> list[Character]:
    """Who has yet to hear a rumor."""
    return [
        who
        for who in game.present
        if who.side not in (objective.side, "heroes")
        and who.id not in (*objective.told, objective.target)
        and who.awake
        and _understands(game, who)
    ]


def visible(game: Game, objective: Objective) -> bool:
    if objective.side == "heroes" or objective.state == "won":
        return True
    return "goal" in game[objective.by].known and objective.aim >= 0


async def after_turn(game: Game) -> None:
    """Settles what cannot wait for the round's end: outbursts and departures."""
    for objective in game.conflict.objectives:
        if objective.state == "open" and _hopeless(game, objective):
            await settle(game, objective, won=False)


def _hopeless(game: Game, objective: Objective) -> bool:
    speakers = [who for who in pursuers(game, objective) if not who.effect("shut-down")]
    if not speakers or objective.failures_running >= 2:
        return True
    if objective.kind == "rumor":
        return objective.points < objective.needed and not listeners(game, objective)
    target = game[objective.target]
    if not target.able or target not in game.present:
        return True
    # A listener's rage falls on those who have baited them, and on nobody else.
    baiting = any(
        (each.kind, each.target, each.side) == ("discredit", target.id, objective.side)
        for each in game.conflict.objectives
    )
    angry = [who for who in (*[target] * baiting, *speakers) if who.effect("rage")]
    if objective.kind == "appeal" and angry:
        game.tell(
            "narration",
            game.phrase("offended.all" if angry[0] is target else "offended"),
            a=angry[0],
            b=target,
        )
        return True
    return objective.kind == "discredit" and had_outburst(target)


async def end_of_round(game: Game) -> None:
    def weight(objective: Objective) -> tuple[int, int]:
        return objective.points, max((who.status for who in pursuers(game, objective)), default=0)

    for objective in game.conflict.objectives:
        if (
            objective.state == "open"
            and objective.kind != "discredit"
            and objective.points >= objective.needed
        ):
            winner = max((objective, *rivals(game, objective)), key=weight)
            losers = rivals(game, winner)
            if any(loser.side == "heroes" and loser.points >= loser.needed for loser in losers):
                game.tell(
                    "rule",
                    "Both cases are made. The one with more points prevails, or else the higher Status.",
                )
            await settle(game, winner, won=True)
            for loser in losers:
                await settle(game, loser, won=False)


async def settle(game: Game, objective: Objective, *, won: bool) -> None:
    objective.state = "won" if won else "lost"
    aim = written(game, objective)
    if objective.side == "heroes":
        template = "Your objective is met: {label}." if won else "Your objective is lost: {label}."
        game.tell("objective", template, quiet=not won and not aim, label=objective.label)
    elif won and aim:
        game.tell(
            "objective",
            "{a} {a:have} gained {a.their} end: {label}.",
            a=game[objective.by],
            label=objective.label,
        )
    if won and objective.kind == "discern":
        await _discern(game, pursuers(game, objective)[0], game[objective.target])
    if outcome := aim and (aim.won if won else aim.lost):
        await apply(game, outcome)


def judge(game: Game) -> None:
    """Ends the intrigue once the heroes' purpose is settled, or turns a failed parley back into its fight."""
    conflict, state = game.conflict, purpose(game).state
    played = [who for who in fighters(game, "heroes") if who.player]
    standing = any(who.able for who in played)
    if state == "won":
        conflict.result = "victory"
    elif state == "open" and standing:
        return
    elif conflict.resumes == "duel" and (gone := _gone_from_the_duel(game)):
        conflict.result = "defeat" if gone.side == "heroes" or gone.player else "victory"
    elif conflict.resumes and standing:
        game.tell("narration", game.phrase("truce.failed"))
        turn_into(conflict, conflict.resumes, conflict.principals)
    elif all(who.out == "yielded" for who in played):
        conflict.result = "yielded"
    else:
        outdone = any(each.state == "won" and each.by and each.aim >= 0 for each in conflict.objectives)
        out_of_time = conflict.round >= rounds(game) and not conflict.acting
        conflict.result = "draw" if out_of_time and standing and not outdone else "defeat"


def _gone_from_the_duel(game: Game) -> Character | None:
    """A duelist who leaves during the parley has forfeited."""
    return next(
        (game[name] for name in game.conflict.principals or () if game[name].out or game[name].dead), None
    )


def rounds(game: Game) -> int:
    return game.conflict.truce or game.scene.rounds


@Ability("effect", "Baited").when(hooks.OUTBURST)
async def baited(me: Held, who: Character) -> None:
    """Someone is working to discredit you. After an outburst you must forfeit your Glory rank in Glory, or leave."""
    game = me.game
    me.end()
    if not game.world.conflict or game.conflict.kind != "intrigue":
        return
    await _shamed(game, who)
    for objective in game.conflict.objectives:
        if (objective.kind, objective.target, objective.state) == ("discredit", who.id, "open"):
            await settle(game, objective, won=True)
    if purpose(game).state == "won":
        judge(game)


async def _shamed(game: Game, who: Character) -> None:
    loss = honor.disgrace(game, who, "minor", "losing face")
    proud = who.demeanor in ("assertive", "ambitious") or who.player
    options = [
        Option("stay", "Stay, and bear it", f"costs {loss}", float(proud)),
        Option("leave", "Leave at once", "your own objectives are lost", 0.5),
    ]
    if (await game.choose(who, "shamed", "Everyone saw that.", options)).option.id == "stay":
        game.tell("action", game.phrase("shamed.stay"), a=who)
        await honor.grant(game, loss)
    else:
        game.tell("action", game.phrase("shamed.leave"), a=who)
        remark(game, who, "flee")
        who.out = "fled"


def discernible(game: Game, who: Character, target: Character) -> dict[str, tuple[str, str]]:
    """What is left to learn about someone: each fact and its label, by the option's id."""
    facts = {fact: (fact, label) for fact, label in QUALITIES.items() if unknown(game, who, [target], fact)}
    for kinds, name in ((DISADVANTAGES, "disadvantage"), (ADVANTAGES, "advantage")):
        if trait := next((each for each in hidden_traits(game, who, target) if each.kind in kinds), None):
            facts[name] = (trait.id, f"One {name}")
    return facts


async def _discern(game: Game, who: Character, target: Character) -> None:
    facts = discernible(game, who, target)
    for left in range(min(DISCERNED, len(facts)), 0, -1):
        options = [
            Option(name, label, worth=name not in ("composure", "resilience"))
            for name, (_, label) in facts.items()
        ]
        prompt = f"What have you found out about {target.called}? Choose {left} more."
        picked = await game.choose(who, "discern", prompt, options if len(facts) > left else options[:1])
        learn(game, who, target, facts.pop(picked.option.id)[0])

"""The four social objectives: what each needs, and how each is won or lost."""

from engine.ability import ADVANTAGES, DISADVANTAGES
from engine.character import honor
from engine.character.knowledge import hidden_traits, learn, unknown
from engine.character.outburst import had_outburst
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.conflict.state import Objective
from engine.flow.decision import Option
from engine.game import Game
from engine.story.outcomes import apply
from engine.story.script import Aim
from engine.story.speech import worded

DISCERNED = 3
QUALITIES = {
    "goal": "Their objective",
    "ninjo": "Their ninjō",
    "giri": "Their giri",
    "composure": "Their Composure",
    "resilience": "Their Resilience",
}


def from_aim(game: Game, place: int, aim: Aim) -> Objective:
    target, by = (game.role(part).id if part else "" for part in (aim.target, aim.by))
    side = game[by].side or "foes" if by else "heroes"
    objective = Objective(aim.kind, worded(game, aim.label), side, target, by, aim=place)
    objective.needed = aim.points or points_needed(game, objective)
    return objective


def points_needed(game: Game, objective: Objective) -> int:
    if objective.kind == "rumor":
        return stat(game, max(game.present, key=lambda who: who.status), "vigilance") + 2
    target = game[objective.target]
    focus = stat(game, target, "focus")
    return focus if objective.kind == "discern" else 0 if objective.kind == "discredit" else 2 * focus


def written(game: Game, objective: Objective) -> Aim | None:
    return game.scene.aims[objective.aim] if objective.aim >= 0 else None


def pursued_by(game: Game, who: Character) -> list[Objective]:
    """Their own, or failing that whatever their side is after."""
    ours = [each for each in game.conflict.objectives if each.side == who.side and each.state == "open"]
    return [each for each in ours if each.by in ("", who.id)] or ours


def pursuers(game: Game, objective: Objective) -> list[Character]:
    return [
        who
        for who in game.present
        if who.side == objective.side and who.able and objective.by in ("", who.id)
    ]


def listeners(game: Game, objective: Objective) -> list[Character]:
    """Who has yet to hear a rumor."""
    return [
        who
        for who in game.present
        if who.side != objective.side and who.id not in (*objective.told, objective.target) and not who.player
    ]


def visible(game: Game, objective: Objective) -> bool:
    return objective.side == "heroes" or objective.state == "won" or "goal" in game[objective.by].known


async def after_turn(game: Game) -> None:
    """Settles what cannot wait for the round's end: outbursts and departures."""
    for objective in game.conflict.objectives:
        target = game[objective.target] if objective.target else None
        if objective.state != "open":
            continue
        if target and objective.kind == "discredit" and had_outburst(target):
            await _shamed(game, target)
            await settle(game, objective, won=True)
        elif not pursuers(game, objective) or (target and not target.able) or objective.failures_running >= 2:
            await settle(game, objective, won=False)
        elif (
            target
            and objective.kind == "appeal"
            and any(who.effect("rage") for who in (target, *pursuers(game, objective)))
        ):
            game.tell("action", "After that, {a} will hear no more.", a=target)
            await settle(game, objective, won=False)


async def end_of_round(game: Game) -> None:
    open_ones = [each for each in game.conflict.objectives if each.state == "open"]

    def weight(objective: Objective) -> tuple[int, int]:
        return objective.points, max((who.status for who in pursuers(game, objective)), default=0)

    for objective in sorted(open_ones, key=weight, reverse=True):
        if objective.state != "open" or objective.kind == "discredit":
            continue
        if objective.points >= objective.needed:
            await settle(game, objective, won=True)
            for other in open_ones if objective.kind == "appeal" else ():
                if (
                    other.state == "open"
                    and (other.kind, other.target) == ("appeal", objective.target)
                    and other.side != objective.side
                ):
                    await settle(game, other, won=False)
        elif objective.kind == "rumor" and not listeners(game, objective):
            await settle(game, objective, won=False)


async def settle(game: Game, objective: Objective, *, won: bool) -> None:
    objective.state = "won" if won else "lost"
    aim = written(game, objective)
    if objective.side == "heroes":
        game.tell(
            "objective",
            "Your objective is met: {label}." if won else "Your objective is lost: {label}.",
            quiet=not aim and not won,
            label=objective.label,
        )
    elif won:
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
        who.out = "fled"


async def _discern(game: Game, who: Character, target: Character) -> None:
    facts = {fact: (fact, label) for fact, label in QUALITIES.items() if unknown(game, who, [target], fact)}
    for kinds, name in ((DISADVANTAGES, "disadvantage"), (ADVANTAGES, "advantage")):
        if trait := next((each for each in hidden_traits(game, who, target) if each.kind in kinds), None):
            facts[name] = (trait.id, f"One {name}")
    for left in range(min(DISCERNED, len(facts)), 0, -1):
        options = [
            Option(name, label, worth=name not in ("composure", "resilience"))
            for name, (_, label) in facts.items()
        ]
        prompt = f"What have you found out about {target.called}? Choose {left} more."
        picked = await game.choose(who, "discern", prompt, options if len(facts) > left else options[:1])
        learn(game, who, target, facts.pop(picked.option.id)[0])

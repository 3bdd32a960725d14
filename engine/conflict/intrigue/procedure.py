"""An intrigue's rounds, and the order in which people speak."""

from engine.character import honor
from engine.character.knowledge import believed
from engine.character.outburst import break_if_overcome, had_outburst
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.checks.moves import Menu
from engine.conflict.escalation import call_out, spokesman
from engine.conflict.intrigue import objectives, talk
from engine.conflict.intrigue.moves import intrigue_moves
from engine.conflict.points import purpose
from engine.conflict.procedure import Gauge, Procedure, fighters
from engine.conflict.state import Objective
from engine.flow.decision import Option
from engine.game import Game
from engine.words import count, listed, sentence

PUSHY = ("assertive", "ambitious")
NEAR_BREAKING = 2


class Intrigue(Procedure):
    assessment = "sentiment"

    def set_up(self, game: Game) -> None:
        conflict = game.conflict
        conflict.objectives = conflict.objectives or objectives.from_aims(game)
        if not any(each.side == "heroes" for each in conflict.objectives) or purpose(game).state != "open":
            leader = spokesman(game) or fighters(game, "foes")[0]
            parley = Objective("appeal", f"to have {leader.called} stand down", "heroes", leader.id)
            parley.needed = objectives.points_needed(game, parley, (len(game.heroes) + 1) / 2)
            conflict.objectives = [parley]
        for objective in conflict.objectives:
            if not objective.by and objective.state == "open":
                objectives.take_up(game, objective)  # An NPC's is not shown until they act on it.
                need = f" It takes {count(objective.needed, 'rhetorical point')}." if objective.needed else ""
                game.tell("objective", "Your objective: {label}.{need}", label=objective.label, need=need)
        for who in fighters(game, "foes"):
            if goals := [each.label for each in conflict.objectives if each.by == who.id and each.aim >= 0]:
                who.facts["goal"] = listed(goals)

    async def begin_round(self, game: Game) -> list[Character]:
        """Precedence goes by Status, unless someone quicker cuts in."""
        order = [who for who in fighters(game) if who.able and objectives.speaks(game, who)]
        order.sort(key=lambda who: -who.status)
        for who in order[1:]:
            ahead = (other for other in order[: order.index(who)] if _worth_preempting(game, who, other))
            if (other := next(ahead, None)) and await _cuts_in(game, who, other):
                order.remove(who)
                order.insert(order.index(other), who)
        return order

    def moves(self, menu: Menu) -> None:
        intrigue_moves(menu)

    async def after_turn(self, game: Game) -> None:
        conflict, progress = game.conflict, game.world.progress
        for who in game.present:
            if not who.side or not objectives.speaks(game, who):  # They have no turn to do it in.
                await break_if_overcome(game, who)
        quarrel, progress.quarrel = progress.quarrel, None
        if quarrel and not conflict.result and "duel" in game.scene.escalates:
            angry, other = (game[name] for name in quarrel)
            if {angry.side, other.side} == {"heroes", "foes"} and angry.able:
                await call_out(game, angry, other, "rage.challenge")
        if not conflict.result and not conflict.becomes:
            await objectives.after_turn(game)
            objectives.judge(game)

    async def end_round(self, game: Game) -> None:
        conflict, ours = game.conflict, purpose(game)
        await objectives.end_of_round(game)
        left, occasion = objectives.rounds(game) - conflict.round, "truce" if conflict.truce else "audience"
        if left <= 0 and ours.state == "open" and ours.kind == "discredit":
            await break_if_overcome(game, game[ours.target])  # They have no next turn to do it in.
        if left <= 0 and ours.state == "open":
            game.tell("narration", game.phrase(f"{occasion}.over"))
            await objectives.settle(game, ours, won=False)
        objectives.judge(game)
        if not conflict.result and not conflict.becomes:
            talk.lean(game)
            if left == 1:
                game.tell("narration", game.phrase(f"{occasion}.ending"))

    def gauges(self, game: Game) -> list[Gauge]:
        return [
            _gauge(game, objective)
            for objective in game.conflict.objectives
            if objectives.visible(game, objective) and objective.state != "lost"
        ]

    def terms(self, game: Game) -> list[str]:
        """Everyone on the other side wants something, so that the list gives nobody away."""
        unread = [
            who.called
            for who in fighters(game, "foes")
            if who.able and "goal" not in who.known and objectives.speaks(game, who)
        ]
        lines = [f"They will listen for {count(objectives.rounds(game), 'round')}"]
        return lines + [f"Aims unknown: {listed(unread)}"] * bool(unread)


def _gauge(game: Game, objective: Objective) -> Gauge:
    group, label = game[objective.by].name if objective.by else "You", sentence(objective.label)
    if objective.kind != "discredit":
        return Gauge(group, label, objective.points, objective.needed)
    target = game[objective.target]
    known = target.player or "composure" in target.known
    return Gauge(group, label, target.strife, stat(game, target, "composure") + 1 if known else None)


def _worth_preempting(game: Game, who: Character, other: Character) -> bool:
    """Points are counted as the round ends, so speaking first matters only to someone about to break."""
    return (
        who.side != other.side
        and stat(game, who, "focus") > stat(game, other, "focus")
        and any(
            not had_outburst(each)
            and 0 <= believed(game, who, each, "composure") - each.strife <= NEAR_BREAKING
            for each in (who, other)
        )
    )


async def _cuts_in(game: Game, who: Character, other: Character) -> bool:
    price = honor.award(game, who, "honor", -(other.status > who.status), "cutting in")
    options = [
        Option("wait", "Wait your turn", worth=0.5),
        Option(
            "cut-in",
            f"Speak before {other.called}",
            f"costs {price}" if price.amount.total else "",
            who.demeanor in PUSHY,
        ),
    ]
    prompt = f"Tempers are short. {sentence(other.called)} is about to speak, but you are quicker."
    if (await game.choose(who, "pre-empt", prompt, options)).option.id == "wait":
        return False
    game.tell("action", game.phrase("cut-in"), a=who, b=other)
    await honor.grant(game, price)
    return True

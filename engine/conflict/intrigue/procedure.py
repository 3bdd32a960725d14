"""An intrigue's rounds, and how it ends."""

from engine.character import honor
from engine.character.outburst import break_if_overcome
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.checks.moves import Menu
from engine.conflict.common import turn_into
from engine.conflict.intrigue import objectives
from engine.conflict.intrigue.moves import intrigue_moves
from engine.conflict.procedure import Gauge, Procedure, fighters
from engine.conflict.state import Objective
from engine.flow.decision import Option
from engine.game import Game
from engine.words import sentence

PUSHY = ("assertive", "ambitious")


class Intrigue(Procedure):
    assessment = "sentiment"

    def set_up(self, game: Game) -> None:
        conflict = game.conflict
        if game.scene.aims and not conflict.objectives:
            conflict.objectives = [
                objectives.from_aim(game, place, aim)
                for place, aim in enumerate(game.scene.aims)
                if not any(game.role(name).dead for name in (aim.by, aim.target) if name in game.script.cast)
            ]
        if not any(each.side == "heroes" and each.state == "open" for each in conflict.objectives):
            leader = max(fighters(game, "foes"), key=lambda who: (who.kind != "minion", who.status))
            parley = Objective("appeal", f"to have {leader.called} stand down", "heroes", leader.id)
            parley.needed = objectives.points_needed(game, parley) // 2 + 1
            conflict.objectives = [parley]
        for objective in conflict.objectives:
            if objective.by:
                game[objective.by].facts["goal"] = objective.label
            else:
                game.tell("objective", "Your objective: {label}.", label=objective.label)

    async def begin_round(self, game: Game) -> list[Character]:
        """Precedence goes by Status, unless someone quicker cuts in."""
        order = sorted((who for who in fighters(game) if who.able), key=lambda who: -who.status)
        for who in order[1:]:
            first = order[0]
            if (
                who.side != first.side
                and stat(game, who, "focus") > stat(game, first, "focus")
                and await _cuts_in(game, who, first)
            ):
                order.remove(who)
                order.insert(0, who)
        return order

    def moves(self, menu: Menu) -> None:
        intrigue_moves(menu)

    async def after_turn(self, game: Game) -> None:
        for who in game.present:
            if not who.side:
                await break_if_overcome(game, who)
        progress = game.world.progress
        if quarrel := progress.quarrel:
            progress.quarrel = None
            pair = [game[name] for name in quarrel]
            if {who.side for who in pair} == {"heroes", "foes"}:
                game.tell("action", game.phrase("quarrel"), a=pair[0], b=pair[1])
                turn_into(game.conflict, "duel", quarrel)
                return
        await objectives.after_turn(game)
        if not game.conflict.becomes:
            self._judge(game)

    async def end_round(self, game: Game) -> None:
        conflict = game.conflict
        await objectives.end_of_round(game)
        left = self._rounds(game) - conflict.round
        if left <= 0 and self._purpose(game).state == "open":
            game.tell("action", game.phrase("audience.over"))
            await objectives.settle(game, self._purpose(game), won=False)
        self._judge(game)
        if left == 1 and not conflict.result and not conflict.becomes:
            game.tell("action", game.phrase("audience.ending"))

    def _rounds(self, game: Game) -> int:
        return game.conflict.truce or game.scene.rounds

    def _purpose(self, game: Game) -> Objective:
        return next(each for each in game.conflict.objectives if each.side == "heroes")

    def _judge(self, game: Game) -> None:
        conflict, state = game.conflict, self._purpose(game).state
        played = [who for who in fighters(game, "heroes") if who.player]
        if state == "won":
            conflict.result = "victory"
        elif state == "lost" or all(who.out for who in played):
            if (
                conflict.resumes
                and any(who.able for who in played)
                and any(who.able for who in fighters(game, "foes"))
            ):
                turn_into(conflict, conflict.resumes, conflict.principals)
            elif all(who.out == "yielded" for who in played):
                conflict.result = "yielded"
            else:
                conflict.result = (
                    "defeat"
                    if any(each.state == "won" and each.by for each in conflict.objectives)
                    or not any(who.able for who in played)
                    else "draw"
                )

    def gauges(self, game: Game) -> list[Gauge]:
        gauges = []
        for objective in game.conflict.objectives:
            if objectives.visible(game, objective) and objective.state != "lost":
                group = game[objective.by].name if objective.by else "You"
                target = game[objective.target] if objective.kind == "discredit" else None
                limit = (
                    stat(game, target, "composure") + 1
                    if target and (target.player or "composure" in target.known)
                    else None
                )
                gauges.append(
                    Gauge(
                        group,
                        sentence(objective.label),
                        target.strife if target else objective.points,
                        limit if target else objective.needed,
                    )
                )
        return gauges

    def terms(self, game: Game) -> list[str]:
        secretive = [
            game[each.by].name
            for each in game.conflict.objectives
            if not objectives.visible(game, each) and each.state == "open"
        ]
        return [
            f"They will listen for {self._rounds(game)} rounds",
            *(f"{name} wants something" for name in dict.fromkeys(secretive)),
        ]


async def _cuts_in(game: Game, who: Character, first: Character) -> bool:
    price = honor.award(game, who, "honor", -(first.status > who.status), "cutting in")
    close = any(each.state == "open" and each.needed - each.points <= 3 for each in game.conflict.objectives)
    eager = close and who.demeanor in PUSHY
    options = [
        Option("wait", "Wait your turn", worth=0.5),
        Option(
            "cut-in",
            f"Speak before {first.called}",
            f"costs {price}" if price.amount.total else "",
            float(eager),
        ),
    ]
    if (
        await game.choose(who, "pre-empt", f"{first.name} is about to speak, but you are quicker.", options)
    ).option.id == "wait":
        return False
    game.tell("action", game.phrase("cut-in"), a=who, b=first)
    await honor.grant(game, price)
    return True

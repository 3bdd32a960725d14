"""A mass battle's rounds, and each way that it ends."""

from itertools import zip_longest

from engine.character import honor
from engine.character.critical import Critical, critical_strike
from engine.character.sheet import Character
from engine.checks.contests import resist
from engine.checks.moves import Menu
from engine.conflict.battle import strategy
from engine.conflict.battle.armies import army, called, enemy, fallen, frighten, leaders, occupant
from engine.conflict.battle.deployment import choose_cohorts, deploy
from engine.conflict.battle.moves import battle_moves
from engine.conflict.clash import close_clash_round, end_clashes, settle_clashes, staredowns
from engine.conflict.duel_moves import duel_moves
from engine.conflict.procedure import Gauge, Procedure, by_initiative, fighters
from engine.conflict.state import Army
from engine.flow.decision import Option
from engine.game import Game
from engine.ledger import Ledger

FEWEST_LEADERS = 3
DAY = 6  # Rounds.
FATIGUE_TN = 4
CLASH_PANIC, COMMANDER_PANIC, FATIGUE_PANIC, ROUT_SEVERITY = 5, 10, 10, 12


class Battle(Procedure):
    assessment = "command"

    def set_up(self, game: Game) -> None:
        if not game.conflict.armies:  # After a parley, everyone is where they were.
            deploy(game)
        for side, host in game.conflict.armies.items():
            if game[host.commander].side != side:  # They left during the parley, or fell.
                _succeed_to_command(game, side, host)

    async def open(self, game: Game) -> None:
        if not _hour(game):
            await choose_cohorts(game)

    async def begin_round(self, game: Game) -> list[Character]:
        conflict = game.conflict
        for host in conflict.armies.values():
            host.rounds += 1
        if _hour(game) > 1:
            game.tell("narration", game.phrase(f"hour.{min(_hour(game), DAY + 1)}"))
        if _hour(game) > DAY:
            for commander in _commanders(game):
                await _fatigue(game, commander)
            await self.after_turn(game)  # The strain can be the end of one who is Bleeding.
            if conflict.result:
                return []
        commanders = _commanders(game)
        first = await strategy.choose_strategy(game, commanders[0], has_initiative=True)
        await strategy.choose_strategy(game, commanders[1], has_initiative=False)
        bids = await staredowns(game)
        await self.after_turn(game)
        # The heroes lead off, and can hand their place to any leader who should go sooner.
        sides = [
            sorted(by_initiative(fighters(game, who.side), bids), key=lambda who: not who.player)
            for who in (commanders if first else commanders[::-1])
        ]
        order = [who for pair in zip_longest(*sides) for who in pair if who]
        for duel in conflict.duels:
            places = sorted(order.index(game[name]) for name in duel.scores if game[name] in order)
            for at, who in zip(places, by_initiative([order[at] for at in places], bids), strict=True):
                order[at] = who
        return order

    def moves(self, menu: Menu) -> None:
        (duel_moves if menu.opponent else battle_moves)(menu)

    async def after_turn(self, game: Game) -> None:
        async def dismay(winner: Character, loser: Character) -> None:
            frighten(game, army(game, loser), CLASH_PANIC, "a clash lost")
            await strategy.review(game, winner)

        conflict = game.conflict
        await settle_clashes(game, dismay)
        for side, host in conflict.armies.items():
            acting = conflict.acting and game[conflict.acting].side == side
            await strategy.review(game, game[conflict.acting if acting else host.commander])
        for who in fighters(game):
            if not who.able and not who.out and not who.dead:
                game.tell("army", game.phrase("carried-off"), a=who)
                who.out = "fled"
        played = [who for who in fighters(game, "heroes") if who.player]
        if not conflict.result and played and not any(who.able for who in played):
            if not all(map(fallen, played)):
                conflict.result = "fled"
            elif all(who.dead for who in played):
                conflict.result = "defeat"
        for side, host in conflict.armies.items():
            if not conflict.result and not game[host.commander].able:
                _succeed_to_command(game, side, host)
            if not conflict.result and not leaders(game, side):
                game.tell("army", game.phrase("leaderless"), name=called(host))
                conflict.result = "defeat" if side == "heroes" else "victory"

    async def end_round(self, game: Game) -> None:
        conflict = game.conflict
        held = {who.id: who.position for who in fighters(game)}
        await close_clash_round(game)
        for who in fighters(game):
            who.position = held[who.id]  # Their cohorts stay where they are.
        await self.after_turn(game)
        broken = {
            side: host
            for side, host in conflict.armies.items()
            if host.attrition > host.strength or host.panic > host.discipline
        }
        for side, host in broken.items() if not conflict.result else ():
            await _collapse(game, side, host)
            conflict.result = "draw" if len(broken) == 2 else "defeat" if side == "heroes" else "victory"
        if conflict.result:
            return
        _take_stock(game)
        if _hour(game) >= DAY and not await _presses_on(game):
            game.tell("army", game.phrase("nightfall"))
            conflict.result = "draw"

    async def resolve(self, game: Game) -> None:
        await end_clashes(game)
        for who in fighters(game, "heroes") if game.conflict.result else ():
            if who.kind != "hero" or who.dead or "retreated" in who.used:
                continue
            if game.conflict.result != "victory":
                await honor.change(game, who, "glory", 1, "leading in a battle")
            elif army(game, who).commander == who.id:
                await honor.change(game, who, "glory", 9, "commanding a victory")
            else:
                await honor.change(game, who, "glory", 6, "leading in a victory")

    def gauges(self, game: Game) -> list[Gauge]:
        gauges = []
        for side, host in game.conflict.armies.items():
            gauges += [
                Gauge(host.name, "Attrition", host.attrition, host.strength),
                Gauge(host.name, "Panic", host.panic, host.discipline),
            ]
            if side == "heroes" and strategy.goal(host):
                gauges.append(Gauge(host.name, "Dealt this round", host.dealt, strategy.goal(host)))
        return gauges

    def terms(self, game: Game) -> list[str]:
        ours = game.conflict.armies["heroes"]
        lines = [strategy.plan(game, ours) + " (met)" * ours.fulfilled] if ours.strategy else []
        lines.append(
            f"Objectives met: {ours.objectives_met} to {game.conflict.armies['foes'].objectives_met}; {game.scene.objectives} to Seize Victory"
        )
        return lines + [
            f"{who.name} holds {ground.name}"
            for ground in game.conflict.terrain
            if (who := occupant(game, ground))
        ]


def _commanders(game: Game) -> list[Character]:
    return by_initiative([game[host.commander] for host in game.conflict.armies.values()])


def _hour(game: Game) -> int:
    return game.conflict.armies["heroes"].rounds


async def _fatigue(game: Game, commander: Character) -> None:
    host = army(game, commander)
    if commander.able and not host.tireless:
        check = await resist(
            game,
            commander,
            "Keep a spent army in the field",
            "command",
            FATIGUE_TN,
            tags=("battle", "endurance"),
        )
        frighten(game, host, 0 if check.success else FATIGUE_PANIC + check.shortfall, "exhaustion")


def _succeed_to_command(game: Game, side: str, host: Army) -> None:
    if heirs := leaders(game, side):
        frighten(game, host, COMMANDER_PANIC * fallen(game[host.commander]), "the commander is down")
        host.commander = max(heirs, key=lambda who: (who.player, who.status)).id
        game.tell("army", "{a} {a:take} command.", a=game[host.commander])


def _take_stock(game: Game) -> None:
    ours = game.conflict.armies["heroes"]
    if needed := strategy.goal(ours):
        game.tell(
            "objective",
            game.phrase("missed") + " {n} of the {needed} Attrition that it called for.",
            n=ours.dealt,
            needed=needed,
        )
    for host in game.conflict.armies.values():
        if 4 * host.panic > 3 * host.discipline:
            game.tell("narration", game.phrase("wavering"), name=called(host))
        elif 4 * host.attrition > 3 * host.strength:
            game.tell("narration", game.phrase("thinning"), name=called(host))


async def _collapse(game: Game, side: str, host: Army) -> None:
    routed = host.attrition > host.strength
    game.tell("army", game.phrase("routed" if routed else "broken"), name=called(host))
    for who in fighters(game, side) if routed else ():
        if who.kind != "minion" and not who.out:
            await critical_strike(game, Critical(who, Ledger("Severity", [("the rout", ROUT_SEVERITY)])))


async def _presses_on(game: Game) -> bool:
    note = f"each round, a commander who fails TN {FATIGUE_TN} Command gives their army {FATIGUE_PANIC} Panic or more"
    for host in game.conflict.armies.values():
        commander = game[host.commander]
        other = enemy(game, commander)
        ready = [each.objectives_met >= game.scene.objectives for each in (host, other)]
        nerve = (host.discipline - host.panic) - (other.discipline - other.panic)
        hope = nerve / 5 + 3 * (ready[0] - ready[1]) + 9 * (host.tireless - other.tireless) - 0.5
        options = [
            Option("halt", "Let the day end", "the battle is a draw"),
            Option("press", "Press on into the dark", note, hope),
        ]
        picked = await game.choose(
            commander, "press-on", "The light is going, and both armies are spent.", options
        )
        if picked.option.id == "press":
            game.tell("army", game.phrase("press-on.beast" if host.tireless else "press-on"), a=commander)
            return True
    return False

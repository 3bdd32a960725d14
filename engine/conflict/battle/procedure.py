"""A mass battle's rounds, and each way that it ends."""

from itertools import zip_longest

from engine.character import honor
from engine.character.critical import Critical, critical_strike
from engine.character.effects import drop, place
from engine.character.sheet import Character, Effect
from engine.checks.contests import resist
from engine.checks.moves import Menu
from engine.conflict.battle import strategy
from engine.conflict.battle.armies import army, frighten, leaders, occupant
from engine.conflict.battle.moves import battle_moves
from engine.conflict.battle.spends import leading
from engine.conflict.clash import close_clash_round, end_clashes, settle_clashes, staredowns
from engine.conflict.duel_moves import duel_moves
from engine.conflict.procedure import Gauge, Procedure, by_initiative, fighters
from engine.conflict.state import Army, Terrain
from engine.flow.decision import Option
from engine.game import Game
from engine.ledger import Ledger
from engine.story.speech import worded

SIDES = ("heroes", "foes")
FEWEST_LEADERS = 3
DAY = 6  # Rounds.
CLASH_PANIC, COMMANDER_PANIC, FATIGUE_PANIC, ROUT_SEVERITY = 5, 10, 10, 12


class Battle(Procedure):
    assessment = "command"

    def set_up(self, game: Game) -> None:
        conflict, scene = game.conflict, game.scene
        conflict.terrain = [
            Terrain(ground.name, terrain.qualities, number, number, ground.hidden, ground.fortification)
            for number, (ground, terrain) in enumerate(zip(scene.terrain, conflict.terrain, strict=False), 1)
        ]
        for side, host in zip(SIDES, scene.armies, strict=True):
            levy, officers = game.catalogue.armies[host.kind], fighters(game, side)
            commander = max(officers, key=lambda who: (who.kind == "hero", who.status))
            # The book's armies suit three leaders. More leaders deal more Attrition, so armies grow to match.
            share = host.size * max(FEWEST_LEADERS, len(fighters(game)) // 2) / (100 * FEWEST_LEADERS)
            conflict.armies.setdefault(
                side,
                Army(
                    worded(game, host.name),
                    round(levy.strength * share),
                    round(levy.discipline * share),
                    commander.id,
                    levy.tireless,
                ),
            )
            for who in officers:
                who.position = 0
                for name in (leading.id, *levy.abilities):
                    drop(who, name)
                    place(game, who, Effect(name))
            garrisons = sorted(officers, key=lambda who: who is commander or who.player)
            for who, terrain in zip(
                garrisons,
                [
                    terrain
                    for ground, terrain in zip(scene.terrain, conflict.terrain, strict=False)
                    if ground.held == side
                ],
                strict=False,
            ):
                who.position = terrain.start
            game.tell(
                "army",
                "{name}, under {a}: Strength {s}, Discipline {d}.",
                a=commander,
                name=conflict.armies[side].name,
                s=conflict.armies[side].strength,
                d=conflict.armies[side].discipline,
            )

    async def open(self, game: Game) -> None:
        for side, host in zip(SIDES, game.scene.armies, strict=True):
            cohorts = [game.catalogue.abilities[name] for name in game.catalogue.armies[host.kind].cohorts]
            for who in leaders(game, side) if cohorts else ():
                options = [
                    Option(
                        each.id,
                        each.name,
                        each.text,
                        who.skills.get(each.types[0], 0) + 1.5 * (each.id == "infantry"),
                    )
                    for each in cohorts
                ]
                place(
                    game,
                    who,
                    Effect((await game.choose(who, "cohort", "What troops do you lead?", options)).option.id),
                )

    async def begin_round(self, game: Game) -> list[Character]:
        conflict = game.conflict
        commanders = by_initiative([game[host.commander] for host in conflict.armies.values()])
        for commander in commanders if conflict.round > DAY else ():
            if not army(game, commander).tireless:
                check = await resist(
                    game,
                    commander,
                    "Keep a spent army in the field",
                    "command",
                    4,
                    tags=("battle", "endurance"),
                )
                frighten(
                    game,
                    army(game, commander),
                    0 if check.success else FATIGUE_PANIC + check.shortfall,
                    "exhaustion",
                )
        first, _ = [
            await strategy.choose_strategy(game, who, has_initiative=who is commanders[0])
            for who in commanders
        ]
        bids = await staredowns(game)
        await self.after_turn(game)
        sides = [
            by_initiative(fighters(game, who.side), bids)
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
        if conflict.acting and not conflict.result:
            await strategy.review(game, game[conflict.acting])
        for side, host in conflict.armies.items():
            if not leaders(game, side):
                conflict.result = conflict.result or ("defeat" if side == "heroes" else "victory")
            elif not game[host.commander].able:
                frighten(
                    game,
                    host,
                    COMMANDER_PANIC * (game[host.commander].out != "fled"),
                    "the commander is down",
                )
                host.commander = max(leaders(game, side), key=lambda who: (who.player, who.status)).id
                game.tell("army", "{a} {a:take} command.", a=game[host.commander])
        played = [who for who in fighters(game, "heroes") if who.player]
        if played and not any(who.able for who in played) and not conflict.result:
            conflict.result = (
                "fled"
                if any(who.out == "fled" and not who.effect("unconscious") for who in played)
                else "defeat"
            )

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
        if conflict.round >= DAY and not conflict.result and not await _presses_on(game):
            game.tell("army", game.phrase("nightfall"))
            conflict.result = "draw"

    async def resolve(self, game: Game) -> None:
        await end_clashes(game)
        for who in fighters(game, "heroes") if game.conflict.result else ():
            if who.kind == "hero" and not who.out:
                won = game.conflict.result == "victory"
                glory, reason = (
                    (1, "leading in a battle")
                    if not won
                    else (9, "commanding a victory")
                    if army(game, who).commander == who.id
                    else (6, "leading in a victory")
                )
                await honor.change(game, who, "glory", glory, reason)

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
            f"Objectives met: {ours.objectives_met} to {game.conflict.armies['foes'].objectives_met}"
        )
        return lines + [
            f"{who.name} holds {ground.name}"
            for ground in game.conflict.terrain
            if (who := occupant(game, ground))
        ]


async def _collapse(game: Game, side: str, host: Army) -> None:
    routed = host.attrition > host.strength
    game.tell("army", game.phrase("routed" if routed else "broken"), name=host.name)
    for who in fighters(game, side) if routed else ():
        if who.kind != "minion" and not who.out:
            await critical_strike(game, Critical(who, Ledger("Severity", [("the rout", ROUT_SEVERITY)])))


async def _presses_on(game: Game) -> bool:
    for side, host in game.conflict.armies.items():
        other = game.conflict.armies["foes" if side == "heroes" else "heroes"]
        lead = (host.discipline - host.panic) - (other.discipline - other.panic)
        note = "each round, a commander who fails TN 4 Command gives their army 10 Panic or more"
        options = [
            Option("halt", "Let the day end", "the battle is a draw"),
            Option("press", "Press on into the dark", note, 9.0 if host.tireless else lead - 2.0),
        ]
        if (
            await game.choose(
                game[host.commander], "press-on", "The light is going, and both armies are spent.", options
            )
        ).option.id == "press":
            game.tell("army", "{a} {a:call} for torches.", a=game[host.commander])
            return True
    return False

"""The skirmish: its rounds, and how it ends."""

from engine.character.effects import drop
from engine.character.sheet import Character
from engine.character.strife import gain_strife
from engine.checks.moves import Menu
from engine.conflict.clash import close_clash_round, end_clashes, settle_clashes, staredowns
from engine.conflict.duel_moves import duel_moves
from engine.conflict.procedure import Procedure, by_initiative, fighters
from engine.conflict.skirmish_moves import skirmish_moves
from engine.conflict.turn import act
from engine.conflict.waiting import waiting
from engine.game import Game
from engine.story.speech import remark

LAST_ROUND = 25
CLASH_STRIFE = 3


def _form_squads(everyone: list[Character]) -> None:
    """Nameless minions of one sort pool their strife. After a parley they are in their squads already."""
    sorts: dict[object, list[Character]] = {}
    for who in everyone:
        if who.kind == "minion" and who.common and not who.squad:
            sorts.setdefault((who.side, who.profile, who.templates), []).append(who)
    for members in sorts.values():
        squad, strife = tuple([who.id for who in members]), sum(who.strife for who in members)
        for who in members if len(members) > 1 else ():
            who.squad, who.strife = squad, strife


class Skirmish(Procedure):
    assessment = "tactics"

    def set_up(self, game: Game) -> None:
        apart = game.scene.range if game.scene.kind == "skirmish" else 2
        for who in fighters(game):
            who.position = 0 if who.side == "heroes" else apart
        _form_squads(fighters(game))
        if game.conflict.ambushed:
            side = "Your side" if game.conflict.ambushed == "heroes" else "The enemy"
            game.tell("rule", "{side} is caught off guard, and has only Vigilance for initiative.", side=side)

    async def begin_round(self, game: Game) -> list[Character]:
        order = by_initiative(fighters(game), await staredowns(game))
        await self.after_turn(game)
        return order

    def moves(self, menu: Menu) -> None:
        (duel_moves if menu.opponent else skirmish_moves)(menu)

    async def after_turn(self, game: Game) -> None:
        async def dismay(_: Character, loser: Character) -> None:
            for friend in game.friends(loser):
                if friend.awake:
                    await gain_strife(
                        game, friend, CLASH_STRIFE, "their champion's fall", quiet=not friend.player
                    )

        conflict = game.conflict
        if conflict.duels:
            await settle_clashes(game, dismay)
        heroes = fighters(game, "heroes")
        played = [who for who in heroes if who.player] or heroes
        if not any(who.able for who in fighters(game, "foes")) and any(who.able for who in heroes):
            conflict.result = "victory"
        elif all(who.out for who in played) or not any(who.able for who in heroes):
            ways = [who.out for who in played]
            conflict.result = "fled" if "fled" in ways else "yielded" if "yielded" in ways else "defeat"

    async def end_round(self, game: Game) -> None:
        for who in by_initiative(fighters(game)):
            if drop(who, waiting.id) and who.able and not game.conflict.result:
                who.used["waited"] = "round"
                await act(game, who, self.moves, "What you waited for has not come. What now?")
                await self.after_turn(game)
        await close_clash_round(game)
        await self.after_turn(game)
        if game.conflict.round >= LAST_ROUND and not game.conflict.result:
            game.tell("action", "Spent, both sides draw apart.")
            game.conflict.result = "draw"

    async def resolve(self, game: Game) -> None:
        await end_clashes(game)
        if game.conflict.result in ("defeat", "yielded"):
            for foe in fighters(game, "foes"):
                remark(game, foe, "victory")

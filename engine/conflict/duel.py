"""The duel: its rounds and objectives. A clash is the same thing inside a larger fight."""

from engine.character import honor
from engine.character.effects import drop, place
from engine.character.gear import give
from engine.character.sheet import Character, Effect
from engine.character.stats import stat
from engine.character.strife import add_strife
from engine.checks.moves import Menu
from engine.conflict.duel_moves import duel_moves
from engine.conflict.dueling import achieved, announce_breaks, dueling, duelists, opponent
from engine.conflict.judging import judge
from engine.conflict.procedure import Procedure, by_initiative, fighters
from engine.conflict.state import Duel, Score
from engine.flow.decision import Option, Way
from engine.game import Game
from engine.terms import DuelObjective
from engine.words import sentence

DUELING_RANGE = 2
STALLS_FROM = 4
LAST_ROUND = 20
TERMS: dict[DuelObjective, str] = {
    "first-strike": "to the first strike: it ends with the round in which a wound is dealt",
    "first-blood": "to first blood: it ends with the round in which one duelist is Incapacitated",
    "death": "to the death",
}


def begin_duel(
    game: Game,
    one: Character,
    other: Character,
    objective: DuelObjective,
    weapon: str = "",
    *,
    clash: bool = False,
) -> Duel:
    pair = sorted((one, other), key=lambda who: who.side != "heroes")
    duel = Duel({who.id: Score() for who in pair}, objective, weapon, clash)
    game.conflict.duels.append(duel)
    for who, foe in (pair, pair[::-1]):
        place(game, who, Effect(dueling.id, "In a clash" if clash else "", target=foe.id))
        if weapon and not any(item.kind == weapon and item.usable for item in who.gear):
            give(game.catalogue.gear, who, weapon).lent = True
    return duel


def end_duel(game: Game, duel: Duel) -> None:
    game.conflict.duels.remove(duel)
    for who in duelists(game, duel):
        drop(who, dueling.id)


async def staredown(game: Game, duel: Duel) -> dict[str, int]:
    """Both bid in secret, and only then does either pay."""
    bids = {}
    for who in duelists(game, duel):
        bids[who.id] = await _bid(game, who, opponent(game, who)) if who.able else 0
    first, second = by_initiative(duelists(game, duel), bids)
    if any(bids.values()):
        template = game.phrase("staredown.bid") + " {a} {a:bid} {x} to {b.s} {y}, and will move first."
    else:
        template = game.phrase("staredown")
    game.tell(
        "action",
        template,
        a=first,
        b=second,
        x=f"{bids[first.id] or 'no'} strife",
        y=bids[second.id] or "none",
    )
    broken = [
        who
        for who in (second, first)
        if await add_strife(game, who, bids[who.id], "the staredown", quiet=True)
    ]
    await announce_breaks(game, duel, broken)
    return bids


async def _bid(game: Game, who: Character, foe: Character) -> int:
    composure = stat(game, who, "composure")
    room = composure - who.strife
    ways = [
        Way(str(bid), f"{bid} (initiative {who.initiative + bid}{', breaks you' if 0 <= room < bid else ''})")
        for bid in range(1, composure + 1)
    ]
    options = [
        Option("still", "Stay still", f"initiative stays {who.initiative}"),
        Option("bid", "Bid strife:", "each point adds 1 to initiative this round", ways=ways),
    ]
    prompt = f"The staredown. {sentence(foe.called)} has initiative {foe.initiative}, and is bidding too."
    picked = await game.choose(who, "staredown", prompt, options[: 1 + bool(ways)], secret=foe.player)
    return int(picked.way or 0)


async def close_round(game: Game, duel: Duel) -> None:
    for who in duelists(game, duel):
        if achieved(game, duel, who, duel.objective):
            duel.scores[who.id].objective = duel.over = True
    if not duel.over and not duel.attacked and game.conflict.round >= STALLS_FROM:
        duel.stalls += 1
        game.tell("action", game.phrase("stall"))
        slower_first = by_initiative(duelists(game, duel))[::-1]
        await announce_breaks(
            game,
            duel,
            [who for who in slower_first if await add_strife(game, who, duel.stalls, "the waiting")],
        )
    duel.attacked = False
    if not any(who.able for who in duelists(game, duel)):
        duel.over = True


async def _press_on(game: Game, duel: Duel) -> None:
    """The agreed objective is met, but someone came for more."""
    if duel.conceded or not any(score.objective for score in duel.scores.values()):
        return
    for who in duelists(game, duel):
        score = duel.scores[who.id]
        if score.secret not in ("first-blood", "death") or score.cheated or not who.able:
            continue
        wanted: DuelObjective = "death" if score.secret == "death" else "first-blood"
        if achieved(game, duel, who, wanted):
            continue
        options = [
            Option("stop", "Lower your weapon", worth=who.player),
            Option("press", "Fight on past the judges' call", "you forfeit the duel", 0.5),
        ]
        if (
            await game.choose(who, "press-on", "The terms are met, but your own purpose is not.", options)
        ).option.id == "press":
            game.tell("action", "The judges call a halt. {a} {a:do} not stop.", a=who)
            score.cheated, duel.objective, duel.over = True, wanted, False
            return


class Duelling(Procedure):
    assessment = "meditation"

    def set_up(self, game: Game) -> None:
        hero, foe = fighters(game, "heroes")[0], fighters(game, "foes")[0]
        scene, written = game.scene, game.scene.kind == "duel" and not game.conflict.aside
        hero.position, foe.position = 0, DUELING_RANGE
        if written and scene.form:
            begin_duel(game, hero, foe, "first-blood").form = scene.form
            terms = game.catalogue.abilities[scene.form].text.partition(". ")[0]
            game.tell("rule", "{a} and {b} face each other. {terms}.", a=hero, b=foe, terms=terms)
            return
        # A quarrel is settled with wooden swords; a duel that comes out of a fight, with what is in hand.
        weapon = (
            scene.weapon if written else "" if any(item.grip for item in hero.gear + foe.gear) else "bokken"
        )
        objective = scene.objective if written else "first-strike" if weapon else "first-blood"
        duel = begin_duel(game, hero, foe, objective, weapon)
        if written and scene.intent:
            duel.scores[foe.id].secret = scene.intent
        arms = f", with the {game.catalogue.gear[weapon].name}" if weapon else ""
        game.tell(
            "rule", "{a} and {b} duel{arms}, {terms}.", a=hero, b=foe, arms=arms, terms=TERMS[objective]
        )

    async def begin_round(self, game: Game) -> list[Character]:
        duel = game.conflict.duels[0]
        # Strife from the assessment can already have brought a finishing blow.
        order = by_initiative(duelists(game, duel), {} if duel.over else await staredown(game, duel))
        await self.after_turn(game)
        return order

    def moves(self, menu: Menu) -> None:
        duel_moves(menu)

    async def after_turn(self, game: Game) -> None:
        duel = game.conflict.duels[0]
        if duel.over:
            await _press_on(game, duel)
        if duel.over or any(who.dead for who in duelists(game, duel)):
            await self._finish(game, duel)

    async def end_round(self, game: Game) -> None:
        duel = game.conflict.duels[0]
        await close_round(game, duel)
        if game.conflict.round >= LAST_ROUND and not duel.over:
            game.tell("action", "The light is going. The judges call a halt.")
            duel.over = True
        await self.after_turn(game)

    def terms(self, game: Game) -> list[str]:
        return [
            game.catalogue.abilities[duel.form].name
            if duel.form
            else f"A duel {TERMS[duel.objective].partition(':')[0]}"
            for duel in game.conflict.duels
        ]

    async def _finish(self, game: Game, duel: Duel) -> None:
        winner = await judge(game, duel)
        game.conflict.result = (
            "draw"
            if not winner
            else "victory"
            if winner.side == "heroes"
            else "yielded"
            if duel.conceded
            else "defeat"
        )
        for who in duelists(game, duel):
            await honor.settle(
                game, who, "mercy", kept=not duel.scores[who.id].wounds and winner is not opponent(game, who)
            )
        if duel.objective == "death" and not any(score.cheated for score in duel.scores.values()):
            game.conflict.lethal = True
            if winner:
                game.conflict.doomed = opponent(game, winner).id
        elif duel.objective == "death":  # Whoever fought on in order to kill lets no help come near.
            for who in duelists(game, duel):
                if duel.scores[who.id].cheated and opponent(game, who).effect("dying"):
                    game.conflict.doomed = opponent(game, who).id

    async def resolve(self, game: Game) -> None:
        duel = game.conflict.duels[0]
        for who in duelists(game, duel):  # Still unsettled only if the duel became a brawl.
            await honor.settle(game, who, "mercy", kept=False)
        end_duel(game, duel)

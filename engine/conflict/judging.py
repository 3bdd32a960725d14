"""The judges' verdict on a duel."""

from engine.character import honor
from engine.character.outburst import had_outburst
from engine.character.sheet import Character
from engine.conflict.dueling import achieved, duelists, opponent
from engine.conflict.state import Duel
from engine.game import Game
from engine.ledger import Ledger
from engine.story.speech import remark


def points(game: Game, duel: Duel, who: Character) -> Ledger:
    score, foe = duel.scores[who.id], opponent(game, who)
    killed = duel.objective == "death" and achieved(game, duel, who, "death")
    lines = (
        ("the objective", 3 * (score.objective or foe.dead)),
        ("striking first", 3 * score.struck_first),
        ("wounds dealt", score.wounds),
        ("the worst critical strike", score.worst_critical),
        ("a kill in a duel to the death", 14 * killed),
        ("an outburst", -2 * had_outburst(who)),
    )
    return Ledger(f"Points for {who.name}", [line for line in lines if line[1]])


async def judge(game: Game, duel: Duel) -> Character | None:
    """Returns the victor, if there is one."""
    pair = duelists(game, duel)
    if duel.conceded:
        return _declare(game, opponent(game, game[duel.conceded]), "The duel goes to {a}.")
    honest = [who for who in pair if not duel.scores[who.id].cheated]
    if len(honest) == 1:
        return _declare(game, honest[0], "The terms were broken, and the duel goes to {a}.")
    tallies = {who.id: points(game, duel, who) for who in pair}
    winner, loser = sorted(pair, key=lambda who: -tallies[who.id].total)
    high, low = tallies[winner.id].total, tallies[loser.id].total
    margin = high - low
    if not margin:
        game.tell(
            "rule",
            ("The judges confer, and find" if game.scene.public else "There is")
            + " no victor: {n} points each.",
            list(tallies.values()),
            n=high,
        )
        return None
    verdict = {
        1: "a narrow victory",
        2: "a clear victory",
        3: "an absolute victory",
        4: "an absolute victory",
    }.get(margin, "no contest")
    game.tell(
        "rule",
        ("The judges find for" if game.scene.public else "The duel goes to")
        + " {a}, {high} points to {low}: {verdict}.",
        list(tallies.values()),
        a=winner,
        high=high,
        low=low,
        verdict=verdict,
    )
    remark(game, winner, "victory")
    await honor.change(
        game, winner, "glory", honor.rank(loser, "glory") if margin >= 5 else int(margin >= 3), "the duel"
    )
    return winner


def _declare(game: Game, winner: Character, template: str) -> Character:
    game.tell("rule", template, a=winner)
    remark(game, winner, "victory")
    return winner

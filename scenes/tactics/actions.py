"""Choosing a stance, an action and a target."""

from typing import Any

from engine.character.knowledge import believed
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.checks.check import Check
from engine.checks.forecast import harm, net_damage, plain_harm
from engine.checks.moves import Move
from engine.conflict.dueling import duel_of
from engine.conflict.field import distance, nearest_foe
from engine.dice.odds import chance
from engine.flow.decision import Decision
from engine.flow.record import Answer
from engine.game import Game
from engine.terms import RINGS, Ring
from scenes.tactics.survival import arms, incoming, losing_heart, room, threat
from scenes.tactics.weighing import HONOR, SUCCESS, VOID_GAIN, with_extras

NEVER = -100.0
# What each demeanor makes of dealing harm, against avoiding it.
BOLDNESS = {"assertive": 1.2, "gruff": 1.1, "ambitious": 1.0, "detached": 0.9, "shrewd": 0.85}
LEANING = {"assertive": "fire", "gruff": "earth", "ambitious": "fire", "detached": "void", "shrewd": "air"}


class Judgement:
    """One character's view of the field, worked out once for a whole menu."""

    def __init__(self, game: Game, who: Character) -> None:
        self.game, self.who = game, who
        self.duel = duel_of(game, who) if who.effect("dueling") else None
        self.armed = bool(who.side) and (self.duel is not None or game.conflict.kind == "skirmish")
        self.incoming = incoming(game, who) if self.armed and who.kind != "minion" else [0.0, 0.0, 0.0]
        self.room = room(game, who, who)
        self.calm = stat(game, who, "composure") - who.strife
        self.boldness = BOLDNESS.get(who.demeanor, 1.0)
        # Wounds matter more to someone who has few to spare.
        self.caution = 1.0 + min(1.0, self.incoming[0] / (self.room + 1))
        self.stances: dict[str, float] = (
            {ring: self._stance(ring) for ring in RINGS} if who.side and who.kind != "minion" else {}
        )

    def _stance(self, ring: str) -> float:
        who, danger = self.who, self.incoming
        worth = 0.15 * (LEANING.get(who.demeanor) == ring)
        per_strife = (
            0.0
            if self.calm < 0
            else (0.35 + 6.0 / (self.calm + 1) ** 2)
            if self.duel
            else 0.15 + 0.8 / (self.calm + 1)
        )
        per_strife += 1.0 * who.suffers("bleeding")
        if ring == "air":
            worth += (danger[0] - danger[1]) * self.caution if self.armed else 0.3
        elif ring == "earth":
            worth += 0.1 * danger[0] if self.armed else 0.1
        elif ring == "water":
            worth += per_strife * min(2, who.strife)
        elif ring == "void":
            worth += per_strife
        return worth - (0.6 * per_strife if ring == "fire" else 0.0)

    def weigh(self, move: Move) -> tuple[float, str]:
        """The move's worth in the best of its ways, and that way."""
        base = (
            move.worth
            - HONOR * sum(-forfeit.amount.total for forfeit in move.forfeits)
            - 2.5 * move.void_points
        )
        if move.action in ("yield", "flee"):
            base = self._way_out(move)
        if move.free or not move.ways:
            way = max(move.ways, key=lambda way: way.worth, default=None)
            return base + (way.worth if way else 0.0), way.id if way else ""
        if move.draw and any(item.grip for item in self.who.gear):
            base -= 1.0
        if move.step is not None and self.game.conflict.terrain:
            base -= self._footing(move.step)
        if not move.attempt:
            stance = max(move.ways, key=lambda way: self.stances.get(way.id, 0.0) * (way.id != "void")).id
            return base + self._unrolled(move) + self.stances.get(stance, 0.0) * (
                stance not in ("void", "water")
            ), stance
        rings = self.who.rings
        least = max(rings[ring] for ring in RINGS if any(way.id == ring for way in move.ways)) - (
            1 if self.who.side else 9
        )
        net = net_damage(move) if move.blow and not move.direct else 0
        best = (NEVER * 9, "")
        for way in move.ways:
            ring = next(ring for ring in RINGS if ring == way.id)
            if rings[ring] >= least or (ring == "void" and self.calm < 2):
                check = move.attempt.work_out(ring)
                best = max(best, (self._rolled(move, check, base, net) + self.stances.get(ring, 0.0), ring))
        return best

    def _footing(self, place: int) -> float:
        here = [
            q
            for t in self.game.conflict.terrain
            if t.start <= place <= t.end and not t.hidden
            for q in t.qualities
        ]
        return 0.8 * ("dangerous" in here) + 0.5 * ("defiled" in here) - 0.4 * ("obscuring" in here)

    def _rolled(self, move: Move, check: Check, base: float, net: int) -> float:
        if move.blow:
            return base + self.boldness * self._attack(move, check, net)
        odds = check.likelihood
        if move.action in ("guard", "center"):
            return base + self._defend(move, check)
        if move.action == "provoke":
            return base + 0.6 * odds
        if move.action == "charge":
            return base + 1.5 + odds
        if move.action == "challenge":
            return base + odds * self._single_combat(move.targets[0])
        if move.action in ("story", "flee") or not self.who.side:
            return base + (SUCCESS * (odds - 0.6) if move.action != "flee" else odds)
        bonus = (
            move.attempt.bonus_worth * sum(check.chance(check.tns[0] + more) for more in (1, 2, 3))
            if move.attempt and move.attempt.bonus_worth
            else 0.0
        )
        return base - move.worth + odds * move.worth + bonus

    def _attack(self, move: Move, check: Check, net: int) -> float:
        game, who, target = self.game, self.who, move.targets[0]
        assert move.blow
        if not target.able and not (self.duel and self.duel.objective == "death"):
            return 0.1
        if move.direct:
            severity = move.blow(check).deadliness.total
            return check.likelihood * (severity if target.kind == "minion" else 0.5 + 0.11 * severity**2)
        left = room(game, who, target)
        expected = harm(check, net, left)
        danger = threat(game, target, stat(game, who, "physical"))
        # Wounds count for more on a foe who is close to falling, and a fallen foe strikes no more.
        worth = (
            expected.wounds * (1.0 + danger / (left + 2))
            + expected.felling * (1.0 + danger)
            + 0.05 * check.likelihood
        )
        if self.duel and self.duel.objective == "first-strike":
            worth += 4.0 * expected.wounding
        if self.duel and self.duel.scores[who.id].secret == "mercy":
            return -worth
        return worth

    def _defend(self, move: Move, check: Check) -> float:
        ward = self.who if move.action == "center" else move.targets[0]
        if ward is not self.who:
            danger = incoming(self.game, ward) if ward.kind != "minion" and ward.able else [0.0] * 3
            urgency = 0.5 + min(1.0, danger[0] / (room(self.game, self.who, ward) + 1))
            return 0.5 * urgency * check.likelihood * (danger[0] - danger[2])
        saved = self.incoming[0] - (0.6 * self.incoming[2] if move.action == "center" else self.incoming[2])
        # A turn spent only on defence puts the same fight off, so it is worth a part of what it saves.
        worth = 0.4 * check.likelihood * saved
        if move.action == "center" and self.duel:
            foe = move.targets[0]
            if 0 <= believed(self.game, self.who, foe, "composure") - foe.strife < 3:
                worth += check.likelihood * (
                    6.0 if self.game.conflict.round == 1 and foe.id in self.game.conflict.queue else 2.5
                )
            worth -= 1.5 * self.duel.stalls
        return worth

    def _single_combat(self, foe: Character) -> float:
        """Worth it to the stronger fighter on the smaller side."""
        game, who = self.game, self.who
        others = (
            sum(other.able for other in game.others(who))
            - 1
            - sum(friend.able for friend in game.friends(who))
        )
        mine = threat(game, who, stat(game, foe, "physical")) * (self.room + 1)
        theirs = threat(game, foe, stat(game, who, "physical")) * (room(game, who, foe) + 1)
        return 1.5 * others if mine > theirs else -1.0

    def _unrolled(self, move: Move) -> float:
        game, who = self.game, self.who
        if move.action == "hold":
            return 0.02 + (1.0 if who.suffers("dazed") else 0.0)
        if move.action == "wait":
            foe = nearest_foe(game, who)
            closing = (
                foe.id in game.conflict.queue
                and arms(game, foe)[3] <= 2
                and distance(who, foe) <= arms(game, foe)[3] + 2
            )
            return 0.9 * threat(game, who, stat(game, foe, "physical")) if closing else -0.5
        if move.action == "assist" and self.armed:
            friend = move.targets[0]
            foe = nearest_foe(game, friend)
            ring, skill, damage, far = arms(game, friend)
            helpers = sum(effect.id == "assisted" for effect in friend.effects)
            if friend.id not in game.conflict.queue or distance(friend, foe) > far + 2 or helpers >= 5:
                return 0.0
            net = damage - stat(game, foe, "physical")
            return (
                plain_harm(ring + helpers + 1, skill, 2, net).wounds
                - plain_harm(ring + helpers, skill, 2, net).wounds
                + 0.3
            )
        return 0.0

    def _way_out(self, move: Move) -> float:
        game, who = self.game, self.who
        if self.duel:
            hopeless = not who.able or (
                not who.player
                and self.duel.objective == "death"
                and self.room <= 1
                and who.demeanor in ("ambitious", "shrewd")
            )
            return 50.0 if hopeless else NEVER
        if not self.armed or not losing_heart(game, who):
            return NEVER
        cornered = move.attempt is not None and chance(move.attempt.work_out(who.best_ring).pool, 2) < 0.5
        if move.action == "flee":
            return 30.0 if cornered and not who.nature else 50.0
        return NEVER if who.nature else 40.0


def act(game: Game, decision: Decision[Move], ways: dict[str, str] | None = None) -> Answer:
    """`ways` is filled with the best way to take each move."""
    judgement = Judgement(game, decision.owner)
    best: tuple[float, str, Move] | None = None
    for move in decision.options:
        if not move.disabled:
            worth, way = judgement.weigh(move)
            if ways is not None:
                ways[move.id] = way
            if not best or worth > best[0]:
                best = (worth, way, move)
    assert best, "every decision has a legal answer"
    _, way, move = best
    # A blow that could end it is worth even the last Void point, if nothing deadly is coming back.
    decisive = bool(move.blow) and not judgement.duel and judgement.room > 2 * judgement.incoming[0]
    return with_extras(move, way, VOID_GAIN / 2 if decisive else VOID_GAIN)


def assess(game: Game, decision: Decision[Any]) -> Answer:
    """The ring is also the first round's stance, so it is chosen as one."""
    who = decision.owner
    judgement = Judgement(game, who)
    _, skill, damage, _ = arms(game, who)
    net = damage - stat(game, nearest_foe(game, who), "physical")
    best = (NEVER, "")
    for option in decision.options:
        ring: Ring = option.attempt.ring if option.attempt else "void"
        worth = judgement.stances.get(ring, 0.0) + (
            0.5 * who.rings[ring] if option.attempt else 2.0 * (judgement.calm < 3) + 0.1 * who.strife
        )
        if judgement.armed:
            worth += plain_harm(who.rings[ring], skill, 2, net + (ring == "fire")).wounds * 1.5
        else:
            worth += who.rings[ring]
        best = max(best, (worth, option.id))
    return Answer((best[1],))

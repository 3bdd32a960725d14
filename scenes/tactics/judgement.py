"""What each move is worth to someone in a duel or a skirmish, in wounds."""

from math import inf

from engine.character.harm import MINION_DEATH
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.checks.check import Attempt, Check
from engine.checks.forecast import Harm, needs, net_damage, pool_harm, promise, strife_share
from engine.checks.moves import Move
from engine.conflict.attacks import ATTACK, STRIKE_TN, spares
from engine.conflict.duel_moves import PREDICTED_STRIFE
from engine.conflict.field import distance, nearest_foe, terrain_at
from engine.dice.odds import Pool
from engine.game import Game
from engine.lazy import lazy
from engine.terms import RINGS, Ring, Skill
from scenes.tactics.duel import habit
from scenes.tactics.nerves import Nerves
from scenes.tactics.sizing import (
    FELLING,
    FIRST_STRIKE,
    PACE,
    PARRYING,
    Sizing,
    critical_chance,
    critical_worth,
)
from scenes.tactics.survival import PARRY_FROM, losing_heart
from scenes.tactics.weighing import BOLDNESS, HONOR, LEANING, NEVER, SUCCESS, VOID_POINT, whim

OPPORTUNITY = 0.5
MOST_OPPORTUNITY = 0.8  # That a check can be expected to leave over.
VOID_CLOSE = 0.7  # A Void point, in a fight that could go either way.
EDGE = 0.3  # Damaging one's own blade.
IDLE = 2.0  # A duelist's turn that does not press the foe.
HOPELESS = 0.05  # The odds of an attack.
POSTPONED = 0.2  # The share of its worth that a defence keeps, in a turn that wins nothing.
KILLING = 2.0  # What the merciful would give up to avoid it.
A_DIE = 0.6  # The least that one more Ring die adds to an attack.
TOUGHER = 4  # Resilience that someone unread may have, past the guess.
LARGEST_SQUAD = 6
FOOTING = {"dangerous": 0.8, "defiled": 0.5, "obscuring": -0.4}


class Judgement(Sizing):
    def __init__(self, game: Game, who: Character) -> None:
        super().__init__(game, who)
        self.minion = who.kind == "minion"
        self.boldness = BOLDNESS.get(who.demeanor, 1.0)
        self._worths: dict[tuple[str, str], float] = {}
        self._nets: dict[str, int] = {}
        self._wards: dict[str, float] = {}  # What guarding each friend would save.

    @lazy
    def rings(self) -> list[Ring]:
        """The likeliest to serve first."""
        who = self.who
        usable = {ring: who.rings[ring] - 2 * bool(who.effect("injured", ring)) for ring in RINGS}
        return sorted(usable, key=lambda ring: -usable[ring])

    @lazy
    def stances(self) -> list[Ring]:
        """Those worth a close look. Outside a duel, a weaker ring needs a stance that makes up for a die."""
        rings, ratings = self.rings, self.who.rings
        if self.duel:
            return rings
        best = ratings[rings[0]]
        if self.minion:
            return [ring for ring in rings if ratings[ring] >= best]
        edges = self.guards | {"fire": A_DIE, "water": -self.nerves.cost(-2), "void": self.nerves.cost(2)}
        return [ring for ring in rings if edges[ring] >= A_DIE * (best - ratings[ring]) or ring == rings[0]]

    @lazy
    def despairing(self) -> bool:
        return losing_heart(self)

    @lazy
    def nerves(self) -> Nerves:
        return Nerves(self.game, self.who, self.who)

    @lazy
    def their_nerves(self) -> Nerves:
        return Nerves(self.game, self.who, self.nearest)

    @lazy
    def guards(self) -> dict[str, float]:
        """What each stance saves before the next turn."""
        guards: dict[str, float] = dict.fromkeys(RINGS, 0.0)
        if not self.minion and not self._last_word:
            guards["air"], guards["earth"] = 1.3 * self._saved(1), self.criticals
        if self.who.demeanor in LEANING:
            guards[LEANING[self.who.demeanor]] += 0.2
        return guards

    @lazy
    def _last_word(self) -> bool:
        """A duel to the first strike ends with this round, and the foe has had their turn."""
        duel, rival = self.duel, self.rival
        return bool(
            duel
            and rival
            and duel.objective == "first-strike"
            and rival.id not in self.game.conflict.queue
            and not self.sudden
        )

    def _saved(self, harder: int) -> float:
        saved = (self.danger - self.incoming(harder)) * self.caution + self.criticals * min(1.0, 0.6 * harder)
        if self.sudden and self.rival and self.rival.id in self.game.conflict.queue:
            saved += 2.0 * (self.blow_from(self.rival).wounding - self.blow_from(self.rival, harder).wounding)
        return saved

    @lazy
    def _watched(self) -> tuple[str, float]:
        """The ring that a Centered foe has most likely guessed, and what using it would cost."""
        if not (self.rival and self.rival.effect("watching")):
            return "", 0.0
        ring, _ = habit(self.game, self.who)
        return ring, self.nerves.cost(PREDICTED_STRIFE + 1) * (0.4 + 0.15 * whim(self.game, self.who, 5))

    def void_price(self, left: int) -> float:
        """A hero saves Void points for a fight that is in doubt, and anyone's last one is their parry."""
        price = VOID_CLOSE if self.who.kind != "hero" or self.prospects < 2.5 else 2 * VOID_POINT
        if left > 1 or not self.foes:
            return price * (0.6 if left == self.who.rings["void"] else 1.0)
        deadliest = max(self.arms_of(foe).deadliness for foe in self.foes)
        if self.duel and 2 * deadliest >= PARRY_FROM and self.nerves.calm >= 0:
            price += (
                (FELLING - PARRYING)
                * self.nerves.risk
                * (0.3 if self.duel.objective == "first-strike" else 1.0)
            )
        abilities = self.game.catalogue.abilities
        reserve = sum(abilities[name].reserve for name in self.who.abilities if name not in self.who.used)
        return price + 2.0 * (deadliest >= PARRY_FROM) + reserve

    def price(self, move: Move) -> float:
        """What a move costs, however it turns out."""
        cost = VOID_POINT * move.void_points
        for forfeit in move.forfeits:
            cost -= HONOR * forfeit.amount.total
        if move.draw and any(item.grip for item in self.who.gear):
            cost += 1.0
        if move.step is not None and self.game.conflict.terrain:
            cost += sum(FOOTING.get(quality, 0.0) for quality in terrain_at(self.game, move.step))
        return cost

    def pointless(self, move: Move) -> bool:
        """Some moves can be ruled out with no thought of the dice."""
        if move.action == "flee":
            return not self.despairing
        if move.action == "challenge":
            return len(self.foes) <= 1 + len(self.friends) or self.outmatches(move.targets[0]) <= 1
        if move.action == "guard":
            ward = move.targets[0]
            return (
                ward.kind == "minion"
                or not ward.able
                or 2 * ward.wounds < stat(self.game, ward, "resilience")
            )
        return False

    def ceiling(self, move: Move) -> float:
        """What no roll will take a move's worth past, so that in a skirmish the idle ones need no check worked out."""
        if self.duel or self.minion or move.blow or not move.attempt:
            return inf
        if move.action == "guard":
            return (
                self._guard(move, 1.0, 0.0) + self._incidentals(POSTPONED)
                if not self.pointless(move)
                else NEVER
            )
        if move.action in _OWN or move.attempt.bonus_worth:
            return inf
        return max(0.0, move.worth) + self._incidentals(1.0)

    def _incidentals(self, share: float) -> float:
        """The most that a stance and opportunities can add."""
        shed = -self.nerves.cost(-2)
        return share * max(self.guards.values()) + max(0.0, shed) + MOST_OPPORTUNITY * max(OPPORTUNITY, shed)

    def tried(self, move: Move, ring: str) -> float:
        key = (move.id, ring)
        if key not in self._worths:
            assert move.attempt
            self._worths[key] = self.rolled(move, move.attempt.work_out(ring))
        return self._worths[key]

    def rolled(self, move: Move, check: Check) -> float:
        """The move's worth with this check: its own, the stance's, and that of the strife and opportunity."""
        ring, pool, tns = check.ring, check.pool, needs(check)
        spare = 9 if self.minion or ring == "void" else self.nerves.spare
        tn, (odds, bonus) = tns[0], promise(pool, tns, check.in_stance("fire"), spare)
        if check.attempt.rival:
            odds = check.likelihood
        if check.doomed:
            odds = bonus = 0.0
        guard = self.guards[ring]
        # A move's own worth is had only on success, but what stands against it is paid regardless.
        worth = move.worth * odds if move.worth > 0 else move.worth
        if move.blow and move.targets:
            dealt, felling = self._attack(move, check, pool, tn, spare, odds, bonus)
            worth += self.boldness * dealt
            guard *= 1 - felling / max(1, len(self.pressing))
            if self.duel and odds < HOPELESS:  # It presses the foe no more than waiting would.
                worth, guard = worth - IDLE, guard * POSTPONED
        elif move.action in _OWN:
            worth += _OWN[move.action](self, move, odds, bonus)
            guard *= POSTPONED
        else:
            worth += check.attempt.bonus_worth * bonus
        if self.minion:
            return worth
        return worth + guard + self._symbols(check, pool, tn, spare, odds)

    def _symbols(self, check: Check, pool: Pool, tn: int, spare: int, odds: float) -> float:
        ring, nerves = check.ring, self.nerves
        # Strife is kept where the TN needs it, and beyond that only where bonus successes are wanted.
        wanted = pool.keep if check.attempt.bonus_worth >= 1 or ring == "fire" else 0.8 * tn
        symbols = 0.0 if ring == "void" else min(spare, odds * min(pool.keep, wanted) * strife_share(pool))
        strife = symbols + nerves.more * min(1.0, 0.7 * symbols)
        if nerves.calm >= 0 and spare < 9:
            strife = min(strife, nerves.calm)
        worth = -nerves.cost(strife - 2 * (ring == "water")) - check.attempt.strife_cost * symbols
        opportunities = 0.3 * max(0.0, pool.keep - 0.7 * tn * odds)
        each = OPPORTUNITY
        if ring == "fire" and self.duel:
            each = max(each, self.their_nerves.cost(2 + nerves.more))
        elif ring == "water":
            each = max(each, -nerves.cost(-2))
        watched, loss = self._watched
        return worth + min(MOST_OPPORTUNITY, opportunities) * each - (loss if ring == watched else 0.0)

    def _attack(
        self, move: Move, check: Check, pool: Pool, tn: int, spare: int, odds: float, bonus: float
    ) -> tuple[float, float]:
        """Its worth, and the chance that it fells its target."""
        target, duel = move.targets[0], self.duel
        assert move.blow
        if duel and duel.scores[self.who.id].secret == "mercy":
            return -1.0, 0.0
        if not target.able:
            return (FELLING * odds if duel and duel.objective == "death" else -1.0), 0.0
        if move.direct:
            return odds * critical_worth(
                target, move.blow(check).deadliness.total + bonus / max(odds, 0.01)
            ), 0.0
        if move.id not in self._nets:
            self._nets[move.id] = net_damage(move)
        net, left = self._nets[move.id], self.room_of(target)
        fire = check.in_stance("fire")
        expected = pool_harm(pool, tn, net, left, fire, spare)
        if target.kind != "minion" and "resilience" not in target.known:
            # They are as likely to be tougher than they look, so a margin is not wasted.
            tougher = pool_harm(pool, tn, net, left + TOUGHER, fire, spare)
            expected = Harm(*[(one + other) / 2 for one, other in zip(expected, tougher, strict=True)])
        worth = (expected.wounds + expected.felling * (1.0 + 0.5 * self.rate)) * self.priority(
            target
        ) + 0.05 * odds
        if move.action == "strike" and not self.minion and not target.in_stance("earth"):
            worth += odds * critical_chance(pool, tn) * critical_worth(target, self.mine.deadliness)
        if net <= 0 and (item := check.attempt.item) and "razor-edged" in item.qualities:
            worth -= EDGE * (odds - expected.wounding)
        if self.sudden:
            worth += FIRST_STRIKE * expected.wounding
        elif duel and self._last_word:
            theirs = duel.scores[target.id]
            behind = 3 * theirs.struck_first + theirs.wounds + theirs.worst_critical
            worth += FELLING * pool_harm(pool, tn, net, behind, fire, spare).felling
        if target.kind == "minion" and expected.felling > 0.1 and spares(self.game, self.who, target):
            worth -= KILLING * expected.felling * (move.blow(check).deadliness.total >= MINION_DEATH)
        return worth, expected.felling

    def _center(self, move: Move, odds: float, bonus: float) -> float:
        assert self.duel
        foe = move.targets[0]
        if not foe.able or self._last_word or self.their_nerves.calm < 0:
            return -IDLE
        _, likely = habit(self.game, foe)
        foreseen = likely * self.their_nerves.cost(PREDICTED_STRIFE + self.nerves.more + 1)
        return odds * (POSTPONED * self._saved(3) + foreseen) - 1.5 * self.duel.stalls - IDLE

    def _provoke(self, move: Move, odds: float, bonus: float) -> float:
        return 0.4 * (odds + bonus) - IDLE

    def _guard(self, move: Move, odds: float, bonus: float) -> float:
        """A turn spent on defence puts the same fight off, unless friends are winning it meanwhile."""
        ward = move.targets[0]
        if ward is self.who:
            return odds * self._saved(2) * (0.6 if self.friends else 0.3)
        if ward.id not in self._wards:
            theirs = Sizing(self.game, ward)
            urgency = min(1.5, 0.5 + theirs.danger / (theirs.room + 1))
            self._wards[ward.id] = (theirs.danger - theirs.incoming(2)) * urgency
        return odds * self._wards[ward.id]

    def _charge(self, move: Move, odds: float, bonus: float) -> float:
        return 1.0 + odds + 0.2 * bonus

    def _challenge(self, move: Move, odds: float, bonus: float) -> float:
        """Worth it to the stronger fighter on the smaller side."""
        return odds * min(4.0, 1.2 * (len(self.foes) - 1 - len(self.friends)))

    def _story(self, move: Move, odds: float, bonus: float) -> float:
        return max(0.0, move.worth) * (1 - odds) + SUCCESS * (odds - 0.6) - 1.5

    def _flee(self, move: Move, odds: float, bonus: float) -> float:
        """A person who is unlikely to get clear would rather surrender."""
        return 30.0 if odds < 0.5 and not self.who.nature else 50.0 + odds

    def unrolled(self, move: Move) -> float:
        """The worth of a move that takes no check, without its stance's."""
        who = self.who
        if move.action == "hold":
            return 0.5 * self.rate * who.suffers("dazed") - (IDLE if self.duel and self.nearest.able else 0.3)
        if move.action == "flee":
            return NEVER if self.pointless(move) else self._flee(move, 1.0, 0.0)
        if move.action == "yield":
            if self.duel and not who.able:
                return 50.0
            return 40.0 if (self.duel or not who.nature) and self.despairing else NEVER
        if move.action == "wait":
            foe = self.nearest
            closing = (
                foe.id in self.game.conflict.queue
                and foe in self.pressing
                and self.arms_of(foe).far <= self.mine.far
            )
            return move.worth + (
                0.8 * self.rate if closing and distance(who, foe) > self.mine.far + PACE - 1 else -0.5
            )
        if move.action == "assist":
            return move.worth + self._assist(move.targets[0])
        return move.worth

    def _assist(self, friend: Character) -> float:
        """A squad throws its weight behind whichever of them acts last."""
        game, who = self.game, self.who
        queue = game.conflict.queue
        if friend.id not in queue or friend.effect("shut-down"):
            return -0.5
        later = queue[queue.index(friend.id) + 1 :]
        if friend.kind == "minion" and any(
            game[name].profile == friend.profile and game[name].able for name in later
        ):
            return -0.5
        foe, theirs = nearest_foe(game, friend), self.arms_of(friend)
        helpers = sum(effect.id == "assisted" for effect in friend.effects)
        if distance(friend, foe) > theirs.far + PACE or helpers >= LARGEST_SQUAD - 1:
            return -0.5
        net, left = theirs.damage - stat(game, foe, "physical"), self.room_of(foe)
        skill: Skill = "melee" if theirs.far <= 2 else "ranged"
        blows = []
        for helping in ((), (who,)):
            check = Attempt(
                game, friend, skill, STRIKE_TN, friend.best_ring, (foe,), ATTACK, helpers=helping
            ).work_out()
            blows.append(pool_harm(check.pool, needs(check)[0], net, left).wounds)
        return blows[1] - blows[0]


_OWN = {
    "center": Judgement._center, "provoke": Judgement._provoke, "guard": Judgement._guard, "charge": Judgement._charge,
    "challenge": Judgement._challenge, "story": Judgement._story, "flee": Judgement._flee,
}  # fmt: skip

"""Sizing up a fight from what can be seen of it: who can hurt whom, and how badly."""

from msgspec import Struct

from engine.character.knowledge import believed, knows
from engine.character.sheet import Character, Item
from engine.character.stats import stat
from engine.checks.forecast import ANY_STRIFE, Harm, pool_harm
from engine.conflict.attacks import STRIKE_TN
from engine.conflict.dueling import duel_of
from engine.conflict.field import distance
from engine.dice.odds import Pool, chance
from engine.game import Game
from engine.lazy import lazy

PACE = 2
RESISTED = 2  # What resisting usually takes off a severity.
UNSCORED = 0.4  # The share of a critical strike's cost that is left when no judge is counting it.
FELLING = 14.0  # A blow that ends someone's part in the fight.
PARRYING = 5.0  # A Void point, a damaged weapon and a stagger.
FIRST_STRIKE = 6.0  # The first wound of a duel that ends with it.


class Arms(Struct, gc=False):
    pool: Pool
    damage: int
    deadliness: int
    far: int
    weapon: Item | None


def arms(game: Game, who: Character, own: bool = False) -> Arms:
    """Someone's usual attack. Dice are rolled openly, so anyone can tell, but a hidden weapon does not count."""
    best, found = -9.0, (0, 0, 0, 1)
    weapon = None
    for item in who.gear:
        if item.weapon and item.usable and (own or item.grip or "concealable" not in item.qualities):
            gear = game.catalogue.gear[item.kind]
            skill, worn = who.skill(gear.skill or "unarmed"), 2 * ("damaged" in item.qualities)
            if (strength := gear.damage - worn + 1.5 * skill + 9 * (item.grip > 0)) > best:
                more = gear.two_hands if item.grip != 1 else {}
                damage, deadliness = (
                    gear.damage + more.get("damage", 0),
                    gear.deadliness + more.get("deadliness", 0),
                )
                best, found = strength, (skill, damage - worn, deadliness - worn, gear.range[1])
                weapon = item
    ring = max(who.rings.values())
    return Arms(Pool(ring, found[0], ring), *found[1:], weapon)


def room(game: Game, viewer: Character, who: Character) -> int:
    """The wounds that someone can still take, as far as the viewer knows."""
    left = believed(game, viewer, who, "resilience") - who.wounds
    # Whoever is still standing at the limit that was guessed for them plainly has more in them.
    return left if left >= 2 else max(0, left) if knows(game, viewer, who, "resilience") else 2


def critical_worth(target: Character, severity: float) -> float:
    """What a critical strike does to someone, allowing for their resisting it or parrying."""
    if target.kind == "minion":
        return severity
    left = severity - RESISTED
    worth = 1.5 if left < 5 else 3.5 if left < 8 else 6.0 if left < 10 else FELLING
    if target.void_points and target.awake and left >= 8:
        return min(worth, PARRYING)
    return worth


def critical_chance(pool: Pool, tn: int) -> float:
    """About how often a hit leaves two opportunities as well. It is fitted to rolls kept as the tactics keep them."""
    return min(0.9, 0.015 * pool.keep**2 + 0.04 * max(0, pool.keep - tn) * (pool.ring + pool.skill))


class Sizing:
    """One fighter's view, worked out once for a whole menu and only as far as it is needed."""

    def __init__(self, game: Game, who: Character) -> None:
        self.game, self.who = game, who
        dueling = who.effect("dueling")
        self.duel = duel_of(game, who) if dueling else None
        self.rival = game[dueling.target] if dueling else None
        self.foes = [self.rival] if self.rival else [foe for foe in game.others(who) if foe.able]
        self.armor = stat(game, who, "physical")
        self.room = room(game, who, who)
        self.mine = game.recall(arms, who, True)
        self._rooms: dict[str, int] = {}

    def arms_of(self, foe: Character) -> Arms:
        return self.game.recall(arms, foe)

    def room_of(self, foe: Character) -> int:
        if foe.id not in self._rooms:
            self._rooms[foe.id] = room(self.game, self.who, foe)
        return self._rooms[foe.id]

    def blow_from(self, foe: Character, harder: int = 0) -> Harm:
        theirs = self.arms_of(foe)
        tn = STRIKE_TN + harder + 2 * foe.suffers("dazed")
        return pool_harm(theirs.pool, tn, theirs.damage - self.armor, self.room)

    def blow_on(self, foe: Character, spare: int = ANY_STRIFE) -> Harm:
        net = self.mine.damage - stat(self.game, foe, "physical")
        return pool_harm(
            self.mine.pool, STRIKE_TN + foe.in_stance("air"), net, self.room_of(foe), False, spare
        )

    @lazy
    def friends(self) -> list[Character]:
        return [] if self.rival else [friend for friend in self.game.friends(self.who) if friend.able]

    @lazy
    def nearest(self) -> Character:
        return min(self.foes, key=lambda foe: distance(self.who, foe), default=self.who)

    @lazy
    def pressing(self) -> list[Character]:
        """Those who could attack before the next turn."""
        if self.rival:
            return [self.rival] if self.rival.able else []
        return [
            foe
            for foe in self.foes
            if not foe.effect("dueling") and distance(self.who, foe) <= self.arms_of(foe).far + PACE
        ]

    def incoming(self, harder: int = 0) -> float:
        """The wounds to expect before the next turn, if Attacks were this much harder."""
        total = 0.0
        for foe in self.pressing:
            total += self.blow_from(foe, harder).wounds
        return total / (1 + 0.7 * len(self.friends))

    @lazy
    def danger(self) -> float:
        return self.incoming()

    @lazy
    def criticals(self) -> float:
        """What the critical strikes before the next turn are likely to cost."""
        total = 0.0
        for foe in self.pressing:
            if foe.kind != "minion":
                theirs = self.arms_of(foe)
                tn = STRIKE_TN + 2 * foe.suffers("dazed")
                odds = chance(theirs.pool, tn) * critical_chance(theirs.pool, tn)
                total += odds * critical_worth(self.who, theirs.deadliness)
        return total * (1.0 if self.duel else UNSCORED) / (1 + 0.7 * len(self.friends))

    @lazy
    def rate(self) -> float:
        """The wounds that a turn of attacking deals. Anyone can do a little, by one means or another."""
        if not self.foes:
            return 1.0
        net = self.mine.damage - stat(self.game, self.nearest, "physical")
        return max(1.0, pool_harm(self.mine.pool, STRIKE_TN, net).wounds)

    @lazy
    def caution(self) -> float:
        """What a wound taken costs, in wounds dealt: each one shortens the time left for dealing them."""
        return max(0.6, min(1.6, self.rate / max(0.5, self.danger)))

    @lazy
    def prospects(self) -> float:
        """The turns that one can last, over the turns that winning will take. Above 1 is ahead."""
        work = sum(self.room_of(foe) + 1 for foe in self.foes) / (self.rate * (1 + len(self.friends)))
        taken = sum(self.blow_from(foe).wounds for foe in self.foes) / (1 + len(self.friends))
        return (self.room + 1) / max(0.3, taken) / max(1.0, work)

    def _menace(self, foe: Character) -> float:
        theirs = self.arms_of(foe)
        rate = pool_harm(theirs.pool, STRIKE_TN, theirs.damage - self.armor).wounds
        return (rate + (0.5 if foe.kind == "minion" else 1.5)) / (self.room_of(foe) + 3)

    @lazy
    def _usual_menace(self) -> float:
        return sum(map(self._menace, self.foes)) / len(self.foes)

    def priority(self, foe: Character) -> float:
        """Wounds count for most on whoever does the most harm for the least work of felling."""
        if len(self.foes) < 2:
            return 1.0
        return max(0.7, min(1.4, (self._menace(foe) / self._usual_menace) ** 0.5))

    def outmatches(self, foe: Character) -> float:
        """How one would fare against this foe alone. Above 1 is the better of it."""
        mine = (self.blow_on(foe).wounds + 0.3) * (self.room + 1)
        return float(mine / ((self.blow_from(foe).wounds + 0.3) * (self.room_of(foe) + 1)))

    @lazy
    def sudden(self) -> bool:
        """Will this round's first wound decide a duel?"""
        duel = self.duel
        return bool(
            duel and duel.objective == "first-strike" and not any(s.wounds for s in duel.scores.values())
        )

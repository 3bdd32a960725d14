"""What strife costs: little at first, and in a duel everything at the last."""

from math import exp

from engine.character.knowledge import believed
from engine.character.outburst import had_outburst
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.character.strife import strain_of
from engine.conflict.attacks import STRIKE_TN
from engine.dice.odds import chance
from engine.game import Game
from engine.lazy import lazy
from scenes.tactics.court import disgrace
from scenes.tactics.sizing import arms, critical_worth

OUTBURST = 2.0
SHUTTING_DOWN = 8.0  # The outburst that ends an NPC's part in a fight.
FINISHING = 6.0  # A finishing blow's wounds and points, beyond its critical strike.
OWN = 0.5  # One's own risk is the smaller, since strife on the dice can be left.
LINGERING = 0.08  # Each point, for the scenes to come.


class Nerves:
    """Someone's strife, as the viewer sees it."""

    def __init__(self, game: Game, viewer: Character, who: Character) -> None:
        self.game, self.who, self.own = game, who, who is viewer
        self.calm = stat(game, who, "composure") - who.strife
        if not self.own:  # Everyone sees whether they have broken.
            guess = believed(game, viewer, who, "composure") - who.strife
            self.calm = -1 if self.calm < 0 else max(guess, 0 if "composure" in who.known else 1)
        self.more = strain_of(game, who, 1, "", who).amount.total - 1  # Such as from wargear.
        self.each = LINGERING + who.suffers("bleeding")
        self.dueling = who.effect("dueling")

    @lazy
    def breaking(self) -> float:
        """What passing their Composure would cost."""
        who = self.who
        if self.dueling:
            theirs = self.game.recall(arms, self.game[self.dueling.target])
            hit = chance(theirs.pool, STRIKE_TN + who.in_stance("air"))
            return OUTBURST + 0.5 + hit * (FINISHING + critical_worth(who, 2 * theirs.deadliness + 1))
        if had_outburst(who):
            return 0.0
        silenced = self.own and not who.player and who.demeanor == "detached"
        return SHUTTING_DOWN if silenced else OUTBURST + disgrace(who)

    @property
    def spare(self) -> int:
        """The strife symbols that can be kept without breaking."""
        return max(0, min(9, self.calm - self.more)) if self.calm >= 0 and self.breaking > OUTBURST else 9

    def cost(self, strife: float) -> float:
        """Of gaining this much, or below 0 of shedding it. Whoever has broken cannot break again until they calm."""
        if strife < -self.who.strife:
            strife = -self.who.strife
        if not strife:
            return 0.0
        after = self.calm - strife
        if self.calm < 0 <= after and not self.dueling:
            return self.each * strife + self._looming(after) - self.breaking
        broken = self.breaking if after < 0 <= self.calm else 0.0
        return self.each * strife + broken + self._looming(after) - self._looming(self.calm)

    def _looming(self, calm: float) -> float:
        return self.breaking * _risk(calm) * (OWN if self.own else 1)

    @property
    def risk(self) -> float:
        return _risk(self.calm)


def _risk(calm: float) -> float:
    """The chance of breaking before the conflict ends."""
    return 0.0 if calm < 0 else 0.7 * exp(-calm / 4)

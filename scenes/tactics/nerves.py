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
        self.who, self.own = who, who is viewer
        self.calm = believed(game, viewer, who, "composure") - who.strife
        if viewer is not who:  # Everyone sees whether they have broken.
            self.calm = (
                -1
                if who.strife > stat(game, who, "composure")
                else max(self.calm, 0 if "composure" in who.known else 1)
            )
        self.more = strain_of(game, who, 1, "", who).amount.total - 1  # Such as from wargear.
        self.each = LINGERING + who.suffers("bleeding")
        if dueling := who.effect("dueling"):
            theirs = game.recall(arms, game[dueling.target])
            hit = chance(theirs.pool, STRIKE_TN + who.in_stance("air"))
            self.breaking = (
                OUTBURST + 0.5 + hit * (FINISHING + critical_worth(who, 2 * theirs.deadliness + 1))
            )
        elif had_outburst(who):
            self.breaking = 0.0
        else:
            silenced = viewer is who and not who.player and who.demeanor == "detached"
            self.breaking = SHUTTING_DOWN if silenced else OUTBURST + disgrace(who)
        self.dueling = bool(dueling)

    @property
    def spare(self) -> int:
        """The strife symbols that can be kept without breaking."""
        return max(0, min(9, self.calm - self.more)) if self.calm >= 0 and self.breaking > OUTBURST else 9

    def cost(self, strife: float) -> float:
        """Of gaining this much, or below 0 of shedding it. Whoever has broken cannot break again until they calm."""
        strife = max(strife, -self.who.strife)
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

"""Each kind of conflict, by name."""

from engine.character import effects, outburst
from engine.conflict import clash, duel_moves, dueling, skirmish_moves, waiting
from engine.conflict.battle import moves, spends
from engine.conflict.battle.procedure import Battle
from engine.conflict.duel import Duelling
from engine.conflict.intrigue import objectives
from engine.conflict.intrigue.procedure import Intrigue
from engine.conflict.procedure import Procedure
from engine.conflict.skirmish import Skirmish
from engine.story import lives
from engine.terms import ConflictKind

PROCEDURES: dict[ConflictKind, Procedure] = {
    "intrigue": Intrigue(),
    "duel": Duelling(),
    "skirmish": Skirmish(),
    "battle": Battle(),
}
# The modules that define effects of the engine's own, which every catalogue must hold.
OWN_ABILITIES = (
    lives,
    effects,
    outburst,
    dueling,
    duel_moves,
    clash,
    skirmish_moves,
    waiting,
    moves,
    spends,
    objectives,
)

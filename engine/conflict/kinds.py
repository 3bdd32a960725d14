"""Each kind of conflict, by name."""

from engine.character import effects, outburst
from engine.conflict import clash, duel_moves, dueling, waiting
from engine.conflict.duel import Duelling
from engine.conflict.procedure import Procedure
from engine.conflict.skirmish import Skirmish
from engine.terms import ConflictKind

PROCEDURES: dict[ConflictKind, Procedure] = {"duel": Duelling(), "skirmish": Skirmish()}
# The modules that define effects of the engine's own, which every catalogue must hold.
OWN_ABILITIES = (effects, outburst, dueling, duel_moves, clash, waiting)

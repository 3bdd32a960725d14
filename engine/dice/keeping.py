"""Which dice are best to keep, given what each symbol is worth to the one who rolled them."""

from collections.abc import Sequence
from functools import cache, lru_cache

from msgspec import Struct

from engine.dice.faces import Face
from engine.dice.odds import bonus_dice_reach

BACKLASH = 3  # The kept strife that angers whatever a prayer has called.
_SYMBOLS = 0x7FFF  # The part of a code that leaves out explosions.


class Weights(Struct, frozen=True, gc=False):
    needs: tuple[int, ...]  # Successes; more than one when the TN is concealed.
    success: float = 7.0
    bonus: float = 0.0
    opportunity: float = 0.6
    pair: float = 0.0  # What two opportunities on a success add, as with a critical strike.
    strife: float = 0.25
    room: int = 99  # Strife symbols that can be kept without breaking.
    breaking: float = 0.0
    fire: bool = False  # Strife adds bonus successes.
    backlash: float = 0.0


def best_hand(weights: Weights, faces: Sequence[Face], keep: int) -> list[int]:
    """The places of the dice to keep."""
    codes = list(map(_code, faces))
    hands = _hands(tuple(codes), keep)
    places = []
    for code in hands[max(hands, key=_scores(weights).__getitem__)]:
        places.append(codes.index(code))
        codes[places[-1]] = -1
    return sorted(places)


def worth_keeping(weights: Weights, kept: Sequence[Face], bonus_die: Face) -> bool:
    held = sum(_code(face) & _SYMBOLS for face in kept)
    scores = _scores(weights)
    return scores[held + _code(bonus_die)] > scores[held]


@cache
def _code(face: Face) -> int:
    """Packs a face so that adding codes adds up each kind of symbol, five bits to each."""
    burst = face.explosive << (15 if face.die == "ring" else 20)
    return face.success | face.opportunity << 5 | face.strife << 10 | burst


@lru_cache(maxsize=1 << 11)
def _hands(codes: tuple[int, ...], keep: int) -> dict[int, tuple[int, ...]]:
    """The smallest hand for each total, built a die at a time."""
    hands: dict[int, tuple[int, ...]] = {0: ()}
    for code in filter(None, codes):
        for total, hand in list(hands.items()):
            if len(hand) < keep and (total + code not in hands or len(hands[total + code]) > len(hand) + 1):
                hands[total + code] = (*hand, code)
    del hands[0]
    if 0 in codes:
        hands[0] = (0,)
    return hands


class _Scores(dict[int, float]):
    """The worth of each hand, by its code, worked out when first asked for."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights

    def __missing__(self, code: int) -> float:
        score = self[code] = _score(self.weights, code)
        return score


_scores = lru_cache(maxsize=1 << 11)(_Scores)


@lru_cache(maxsize=1 << 13)
def _odds(needs: tuple[int, ...], successes: int, ring_bursts: int, skill_bursts: int) -> float:
    return sum(bonus_dice_reach(ring_bursts, skill_bursts, need - successes) for need in needs) / len(needs)


def _score(w: Weights, code: int) -> float:
    successes, opportunities, strife = code & 31, code >> 5 & 31, code >> 10 & 31
    ring_bursts, skill_bursts = code >> 15 & 31, code >> 20
    odds = _odds(w.needs, successes, ring_bursts, skill_bursts)
    over = max(0.0, successes - w.needs[0] + 0.65 * (ring_bursts + skill_bursts)) + (strife if w.fire else 0)
    worth = odds * (w.success + w.bonus * over + (w.pair if opportunities > 1 else 0.0))
    worth += (
        w.opportunity * (opportunities + 0.35 * (ring_bursts + skill_bursts))
        + 0.001 * successes
        - w.strife * strife
        - w.backlash * (strife >= BACKLASH)
    )
    return worth - (w.breaking if strife and strife > w.room else 0.0)

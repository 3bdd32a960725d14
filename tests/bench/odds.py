"""Exact odds from cold, against icepool on the same questions."""

import time

from engine.dice import odds, roll_keep
from tests.oracles import icepool_chance, icepool_roll_keep

QUESTIONS = [(ring, skill, tn) for ring in range(1, 7) for skill in range(6) for tn in range(1, 9)]


def forget():
    for value in vars(odds).values():
        if hasattr(value, "cache_clear"):
            value.cache_clear()


def main():
    forget()
    began = time.perf_counter()
    ours = [odds.chance(odds.Pool(ring, skill, ring), tn) for ring, skill, tn in QUESTIONS]
    middle = time.perf_counter()
    theirs = [icepool_chance(*question) for question in QUESTIONS]
    us, them = middle - began, time.perf_counter() - middle
    assert max(abs(a - b) for a, b in zip(ours, theirs, strict=True)) < 1e-9
    print(
        f"{len(QUESTIONS)} questions: {us * 1000:.1f} ms, icepool {them * 1000:.0f} ms: {them / us:.0f}x faster (goal 5x)"
    )
    pools, tns = (
        [roll_keep.Dice(rolled, kept) for rolled in range(1, 11) for kept in range(1, rolled + 1)],
        (10, 25, 40, 60),
    )
    began = time.perf_counter()
    ours = [roll_keep.chance(dice, tn) for dice in pools for tn in tns]
    middle = time.perf_counter()
    theirs = [odds for dice in pools for odds in icepool_roll_keep(dice, tns)]
    us, them = middle - began, time.perf_counter() - middle
    gap = max(abs(a - b) for a, b in zip(ours, theirs, strict=True))
    assert gap < 1e-6
    print(
        f"Roll & Keep, 1k1 to 10k10: {us * 1000:.1f} ms, icepool {them * 1000:.0f} ms: {them / us:.0f}x faster (goal 5x), within {gap:.0e}"
    )

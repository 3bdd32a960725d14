"""How often each ready-made hero wins each kind of arena by following the suggestions."""

from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from content.hero_files import ready_made
from engine.terms import CONFLICT_KINDS
from tests.bench.tactics import arena


def main(games=100):
    print(f"| Hero | {' | '.join(kind.title() for kind in CONFLICT_KINDS)} |")
    with ProcessPoolExecutor() as pool:
        for hero in ready_made():
            reports = pool.map(arena, CONFLICT_KINDS, repeat(hero), repeat(games))
            print(
                f"| {hero} | {' | '.join(f'{report.wins / games:.0%} in {report.rounds:g}' for report in reports)} |"
            )

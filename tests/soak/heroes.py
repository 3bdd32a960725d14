"""10,000 random heroes are all legal, and survive export and import unchanged."""

import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.heroes.kit import prove

HEROES = 10_000


def main():
    start, schools = time.process_time(), Counter()
    with TemporaryDirectory() as folder:
        for seed in range(HEROES):
            try:
                schools[prove(seed, Path(folder)).school] += 1
            except Exception as error:
                error.add_note(f"The hero's seed is {seed}.")
                raise
    print(
        f"{HEROES:,} heroes of {len(schools)} schools were legal and came back unchanged, in {time.process_time() - start:.0f} s."
    )


if __name__ == "__main__":
    main()

"""Kills a real game at random moments, and checks that it goes on from where it had answered."""

import random
import tempfile
import time

from tests.client import Client


def kill_and_continue(home, seed, kills):
    """Returns how many kills it came through. A second game, never killed, says what should be found."""
    chance, arguments = (
        random.Random(seed),
        ("--seed", str(seed), "--endless" if seed % 2 == 0 else "--adventure=ferry-at-kawabe"),
    )
    with Client(*arguments, "--name", f"steady {seed}", home=home) as steady:
        unanswered = False
        for survived in range(kills + 1):
            with Client(*arguments, "--name", f"killed {seed}", home=home) as game:
                # The last answer may or may not have been saved, since nothing was said in reply to it.
                if unanswered and game.last != steady.last:
                    steady.follow()
                assert game.last == steady.last, f"seed {seed}, after kill {survived}"
                for _ in range(chance.randrange(4)):
                    if game.playing:
                        game.follow()
                        steady.follow()
                if survived == kills or not game.playing:
                    return survived
                game.write(game.last["suggested"])
                unanswered = True
                time.sleep(chance.uniform(0, 0.006))
    return kills


def main(kills=1000):
    done = seed = 0
    with tempfile.TemporaryDirectory() as home:
        while done < kills:
            seed += 1
            done += kill_and_continue(home, seed, min(25, kills - done))
    print(f"{done} kills in {seed} campaigns: no answer was lost.")

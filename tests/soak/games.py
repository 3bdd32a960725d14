"""Between them, bots reach every scene and ending of every adventure, and every school can reach a good ending."""

import time
from collections import Counter
from random import Random

from content.catalogue import catalogue
from content.hero_files import ready_made
from content.stories import adventures, script_at
from engine.flow.record import Answer
from game.setup import Setup, build
from scenes import tactics
from scenes.bots import play, random_bot
from scenes.simulation import Tally

MOST_SEEKERS = 400
MOST_TRIES = 12  # For one school.


def party(seed):
    """Every third game has several heroes."""
    heroes = list(ready_made())
    size = 1 if seed % 3 else 1 + seed % 5
    return tuple(dict.fromkeys(heroes[(seed + 5 * more) % len(heroes)] for more in range(size)))


def careless(seed):
    """Every fourth random bot may give up or run."""
    return random_bot(seed, stubborn=seed % 4 > 0)


def ending(seed, **story):
    game = build(Setup(heroes=party(seed), seed=seed, **story))
    play(game, careless(seed), checked=True)
    return game.world.progress.ending


def seeker(seed, taken):
    """Takes any written choice that no game has, and otherwise now the suggestion and now the least taken.

    A random bot seldom wins a battle or an argument, and so never sees what follows a run of good play.
    Each seeker has its own measure of both curiosity and skill.
    """
    random, anyhow = Random(seed), careless(seed)
    curiosity, skill = random.choice((0.2, 0.5, 0.9)), random.choice((0.3, 1.0, 1.0))

    def answer(game, decision):
        scene = game.world.progress.scene
        written = {
            f"{scene}/{option.id}": option
            for option in decision.options
            if getattr(option, "action", "") == "story" and not option.disabled
        }
        name = min(written, key=lambda name: taken[name] + random.random(), default="")
        if name and (not taken[name] or random.random() < curiosity):
            option = written[name]
            return Answer((option.id,), tactics.advise(game, decision)[1].get(option.id, ""))
        return (tactics.answer if random.random() < skill else anyhow)(game, decision)

    return answer


def explore(name, runs):
    """So many random bots and as many seekers, and then more seekers for as long as anything is unseen."""
    script, tally, taken = script_at(adventures()[name]), Tally(), Counter()
    for seed in range(runs + MOST_SEEKERS):
        game = build(Setup(name, party(seed), seed))
        bot = careless(seed) if seed < runs else seeker(seed, taken)
        tally.play(game, bot, checked=True)
        taken.update(game.world.progress.taken)
        missed = tally.unreached(script)
        if seed + 1 >= 2 * runs and not (missed.scenes or missed.endings):
            break
    choices = sum(len(scene.choices) for scene in script.scenes.values())
    print(f"{name}, {seed + 1} games: {tally.report().endings}")
    print(
        f"  {len(script.scenes) - len(missed.scenes)} of {len(script.scenes)} scenes,",
        f"{len(script.endings) - len(missed.endings)} of {len(script.endings)} endings,",
        f"{choices - len(missed.choices)} of {choices} choices; never taken: {' '.join(missed.choices) or 'none'}",
    )
    return [f"{name} never reached {each}" for each in (*missed.scenes, *missed.endings)]


def schools(name):
    """Each school's hero, alone, follows the suggestions until a game ends with merit."""
    tries = {}
    for hero in ready_made():
        for seed in range(MOST_TRIES):
            play(game := build(Setup(name, (hero,), seed)), tactics.answer, checked=True)
            if game.script.endings[game.world.progress.ending].merit >= 1:
                tries[game[game.world.party[0]].school] = seed + 1
                break
    print(
        f"  a good ending for {len(tries)} schools: {Counter(tries.values())[1]} at the first try,",
        f"and all within {max(tries.values(), default=0)}",
    )
    return [f"{name} has no good ending for {each}" for each in catalogue().schools if each not in tries]


def main(runs=100):
    faults = []
    for name in adventures():
        began = time.process_time()
        faults += explore(name, runs) + schools(name)
        print(f"  {time.process_time() - began:.0f} s of processor time", flush=True)
    assert not faults, "\n".join(faults)

"""Bots finish each adventure and carry on into an endless campaign. Do the people they met come back, and say why?"""

from statistics import mean, median
from typing import NamedTuple

from content.stories import adventures
from engine.story.lives import life_of
from game.setup import Setup, build, build_after
from scenes import tactics
from scenes.bots import play, random_bot
from scenes.campaign import people

PARTIES = (("kakita-ren",), ("hida-tetsu",), ("doji-sayuri", "isawa-haruaki"))


class Run(NamedTuple):
    settled: int  # How many joined the province, companions aside.
    seen: int  # How many of them were in a scene.
    said: int  # How many spoke a memory of the adventure.
    first: int  # The scene in which one first did.


def returns(adventure, seed, scenes=60, watch=None):
    """One adventure in three is played at random, so that every ending has its turn."""
    finished = build(Setup(adventure, PARTIES[seed % len(PARTIES)], seed))
    play(finished, random_bot(seed) if seed // 3 % 3 == 2 else tactics.answer)
    game, _ = build_after(finished, Setup(endless=True, seed=seed))
    began = game.world.past.scenes
    settlers = [
        who for who in people.living(game) if life_of(who).origin and who.id not in game.world.companions
    ]
    memories = {who.id: [memory.text[1:] for memory in life_of(who).memories] for who in settlers}
    said = {}

    def listen(events):
        for event in events:
            if event.kind == "speech" and any(text in event.text for text in memories.get(event.source, ())):
                said.setdefault(event.source, game.world.progress.scenes - began)
        if watch:
            watch(events)

    play(game, tactics.answer, watch=listen, checked=True, scenes=began + scenes)
    seen = sum(life_of(who).seen > began for who in settlers)
    return Run(len(settlers), seen, len(said), min(said.values(), default=scenes + 1))


def main(campaigns=18):
    print(f"{campaigns} campaigns of 60 scenes after each: means, and the worst")
    for adventure in adventures():
        runs = [returns(adventure, seed) for seed in range(campaigns)]
        settled, seen, said, first = zip(*runs, strict=True)
        print(
            f"{adventure:24} settled {mean(settled):.1f}, seen {mean(seen):.1f} ({min(seen)}), said why {mean(said):.1f} "
            f"({min(said)}), first at scene {median(first):.0f} ({max(first)})"
        )

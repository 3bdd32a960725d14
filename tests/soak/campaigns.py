"""Bots in endless campaigns: nothing breaks, and the story neither repeats itself nor forgets."""

import re
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import mean
from typing import NamedTuple

from content.catalogue import catalogue
from engine.flow.driver import Driver
from engine.story.lives import life_of
from game.setup import Setup, build
from scenes import tactics
from scenes.bots import STALL, Stalled, random_bot
from scenes.campaign import stage, threads
from scenes.invariants import invariants
from scenes.loop import step

KINDS = {"narrative", "downtime", "intrigue", "duel", "skirmish", "battle"}


class Run(NamedTuple):
    soonest_repeat: int  # Scenes between two beginnings of one situation.
    repeated: float  # The share of paragraphs of narration and speech.
    offered: set  # Kinds of scene, in the stories that were played or held out at the crossroads.
    played: set
    plots: int
    returning: float  # The share of scenes with someone met in an earlier story.
    deaths: int
    echoes: Counter

    @property
    def meets_the_goals(self):
        fresh = self.soonest_repeat > 25 and self.repeated < 0.1
        return fresh and self.offered == KINDS and self.plots >= 4 and self.returning >= 1 / 3


def without_names(text):
    """Every capital but a sentence's first may be a name, and so may that; pronouns go with the name."""
    return re.sub(r"\b([A-ZŌŪ][a-zōū][\w'’-]*|he|she|him|her|his|himself|herself|the)\b\W*", "", text)


def campaign(seed, scenes=100, supplements=(), watch=None, begin=None):
    """Schools and party sizes go round with the seed. Three bots in four follow the suggestions, but wander at the crossroads."""
    schools = list(catalogue(*supplements).schools)
    party = tuple(f"random:{schools[(seed + 3 * place) % len(schools)]}" for place in range(1 + seed % 5))
    game = build(Setup(endless=True, heroes=party, seed=seed, supplements=supplements))
    if begin:
        begin(game)
    wild = random_bot(seed, stubborn=True)
    began, gaps, paragraphs, offered, played, counts = {}, [scenes], Counter(), set(), set(), Counter()
    tell = game.speak

    def speak(who, line):
        assert not who.dead, f"seed {seed}: {who.name} speaks, and is dead: {line}"
        tell(who, line)

    async def watched(game):
        progress = game.world.progress
        before = progress.scenes
        await step(game)
        if (progress := game.world.progress).scenes == before:
            return
        script, world = game.script, game.world
        if progress.scenes == progress.began + 1:
            gaps.append(progress.scenes - began.get(script.id, -scenes))
            began[script.id] = progress.scenes
            offered.update(scene.kind for scene in script.scenes.values())
        played.add(game.scene.kind)
        faces = [game[name] for name in world.present if name not in (*world.party, *world.companions)]
        counts["returning"] += any(0 < life_of(who).met <= progress.began for who in faces)

    def answer(decision):
        wanders = (
            decision.kind in ("crossroads", "travel", "seek") and game.world.streams.drawn["story"] % 4 == 0
        )
        while (wanders or seed % 4 == 3) and decision.kind != "heir":
            if (given := wild(game, decision)).choose != ("retire",):
                return given
        return tactics.answer(game, decision)

    game.speak = speak
    driver = Driver(game, watched, tactics.answer, depth=0)
    events, since = driver.start(), (0, 0)
    while (now := game.world.progress.scenes) <= scenes:
        invariants(game, driver.decision, events)
        if watch:
            watch(events)
        paragraphs.update(
            without_names(event.text) for event in events if event.kind in ("narration", "speech")
        )
        counts["deaths"] += sum(event.kind == "epilogue" for event in events)
        if driver.decision.kind == "crossroads":
            for thread in game.province.threads:
                with stage.looking_at(game, thread.progress):
                    # Whatever the heroes have no clue to, there must still be somewhere to look.
                    looking = any(not lead.climax for lead in threads.leads(game))
                    assert looking or not threads.unreached(game), (
                        f"seed {seed}: {game.script.id} cannot be solved"
                    )
            held_out = [opening for opening in (*game.province.rumors, game.province.respite) if opening]
            offered.update(
                kind for opening in held_out for kind in game.catalogue.stories[opening.story].kinds
            )
        since = since if since[0] == now else (now, driver.answered)
        if driver.answered - since[1] > STALL:
            raise Stalled(f"seed {seed}: scene {now} does not end")
        events = driver.answer(answer(driver.decision))
    echoes = Counter({text: times - 1 for text, times in paragraphs.items() if times > 1})
    return Run(
        min(gaps),
        echoes.total() / paragraphs.total(),
        offered,
        played,
        game.province.plots_ended,
        counts["returning"] / scenes,
        counts["deaths"],
        echoes,
    )


def main(campaigns=200):
    with ProcessPoolExecutor() as pool:
        runs = list(pool.map(campaign, range(campaigns)))
    print(f"{campaigns} campaigns of 100 scenes{'':22} worst   mean  goal")
    for name, values, worst, goal in (
        ("scenes before a situation recurs", [run.soonest_repeat for run in runs], min, "over 25"),
        ("% of paragraphs that repeat", [100 * run.repeated for run in runs], max, "under 10"),
        ("kinds of scene offered", [len(run.offered) for run in runs], min, "6"),
        ("kinds of scene played", [len(run.played) for run in runs], min, ""),
        ("plots ended", [run.plots for run in runs], min, "4 or more"),
        ("% of scenes with someone met before", [100 * run.returning for run in runs], min, "33 or more"),
        ("heroes killed", [run.deaths for run in runs], max, ""),
    ):
        print(f"{name:48} {worst(values):6.1f} {mean(values):6.1f}  {goal}")
    assert not (short := [seed for seed, run in enumerate(runs) if not run.meets_the_goals]), f"seeds {short}"
    return runs

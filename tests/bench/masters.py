"""How long the prompt takes for a rank 6 hero with 30 techniques, in every kind of scene."""

import time
from collections import defaultdict
from random import Random
from statistics import median, quantiles

from content.catalogue import catalogue
from engine.ability import TECHNIQUES
from engine.character.advancement import advances
from game.setup import Setup, build
from game.table import Table
from scenes.bots import explorer

KNOWN = 30
HORDE = ("bandit",) * 5 + ("bandit-archer",) * 3 + ("ronin",) * 3 + ("bandit-chief",)
GAMES = {
    "adventure": (1, {}),
    "endless": (1, {"endless": True}),
    "intrigue": (1, {"arena": "intrigue"}),
    "duel": (1, {"arena": "duel"}),
    "skirmish": (1, {"arena": "skirmish"}),
    "battle": (1, {"arena": "battle"}),
    "five against twelve": (5, {"arena": "skirmish", "foes": HORDE}),
}


def masters(school, party, seed, **story):
    game = build(Setup(heroes=(f"random:{school}:6",) * party, seed=seed, **story))
    abilities = game.catalogue.abilities

    def techniques(names):
        return [name for name in names if name in abilities and abilities[name].kind in TECHNIQUES]

    for hero in game.heroes:
        more = techniques(step.id for step in advances(game.catalogue, hero))
        hero.abilities += Random(seed).sample(
            more, min(len(more), max(0, KNOWN - len(techniques(hero.abilities))))
        )
    return game


def waits(game, seed, most=80):
    """For each decision: its scene's kind, the milliseconds to its menu and to its prompt, and its options."""
    table, bot = Table.around(None, game), explorer(seed)
    answered = 0.0
    for _ in range(most):
        began = time.process_time()
        if not (prompt := table.prompt):
            return
        shown = time.process_time() - began
        yield game.scene.kind, 1000 * answered, 1000 * shown, len(prompt.options)
        answer = bot(game, table.decision)
        began = time.process_time()
        table.answer(answer)
        answered = time.process_time() - began


def main():
    found = defaultdict(list)
    for name, (party, story) in GAMES.items():
        for seed, school in enumerate(catalogue().schools):
            for kind, *figures in waits(masters(school, party, seed, **story), seed):
                if kind in ("narrative", "downtime") or "arena" in story:
                    found[name if "arena" in story else kind].append((*figures, school))
    print(
        f"{'ms (goal: a prompt within 16)':30} prompts median    p99  worst  with the answer, p95  most options"
    )
    for name, rows in found.items():
        answers, prompts, options, schools = zip(*rows, strict=True)
        whole = quantiles(map(sum, zip(answers, prompts, strict=True)), n=20)[-1]
        print(
            f"{name:30} {len(rows):7} {median(prompts):6.1f} {quantiles(prompts, n=100)[-1]:6.1f} {max(prompts):6.1f}"
            f" {whole:21.1f} {max(options):13}  (slowest: {schools[prompts.index(max(prompts))]})"
        )

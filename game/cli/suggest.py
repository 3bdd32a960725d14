"""Which skill and ring fit some words."""

from argparse import Namespace

from content.catalogue import catalogue
from engine.flow.decision import Refusal
from engine.terms import skill_name
from game.cli.output import show
from scenes.words.lexicon import lexicon_of
from scenes.words.reader import read
from scenes.words.sentence import Sentence

SHOWN = 3


def suggest(options: Namespace) -> None:
    if not (text := " ".join(options.text).strip()):
        raise Refusal("Say what the hero does, as in: fiverings suggest 'slip past the guards'.")
    readings = read(Sentence(lexicon_of(catalogue()), text))[:SHOWN]
    show(
        options,
        [{"skill": each.skill, "ring": each.ring, "approach": each.approach} for each in readings],
        [f"{skill_name(each.skill)}/{each.ring.title()} ({each.approach})" for each in readings]
        or ["Nothing in those words points to a skill."],
    )

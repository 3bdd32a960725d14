"""How often the reader finds the right skill: python -m tests.scenes.words.accuracy FILE [--misses]"""

import sys
import tomllib
from pathlib import Path
from typing import NamedTuple

from content.catalogue import catalogue
from scenes.words.lexicon import lexicon_of
from scenes.words.reader import read
from scenes.words.sentence import Sentence


class Accuracy(NamedTuple):
    first: float
    top_three: float


def skills_for(text):
    return [reading.skill for reading in read(Sentence(lexicon_of(catalogue()), text))[:3]]


def labelled(path):
    sentences = tomllib.loads(Path(path).read_text("utf-8"))["sentences"]
    return [(text, skills.split(), skills_for(text)) for text, skills in sentences.items()]


def accuracy(path):
    """For a table [sentences] of "sentence" = "skill other-acceptable-skill"."""
    rows = labelled(path)
    return Accuracy(
        *(sum(bool({*right} & {*found[:top]}) for _, right, found in rows) / len(rows) for top in (1, 3))
    )


if __name__ == "__main__":
    for text, right, found in labelled(sys.argv[1]) if "--misses" in sys.argv else ():
        if not {*right} & {*found[:1]}:
            print(f"{text} | wanted {' '.join(right)} | got {' '.join(found)}")
    print("first {:.1%}, top three {:.1%}".format(*accuracy(sys.argv[1])))

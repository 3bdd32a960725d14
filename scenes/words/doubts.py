"""Words that the reader is unsure of, and what a model has proposed that they mean."""

from engine.flow.decision import Option
from scenes.words import trifles
from scenes.words.matching import CLOSE, matches
from scenes.words.said import Said
from scenes.words.understanding import MOST, understand


def choices_if_unsure(said: Said) -> list[str]:
    """The labels of all that is legal, or none if the words need no help."""
    sure = (
        said.intent not in ("", "deed")
        or said.reading
        or trifles.technique_named(said)
        or trifles.query(said)
        or any(score >= CLOSE for score, _ in matches(said))
    )
    return [] if sure else list(dict.fromkeys(option.label for option in said.options if not option.disabled))


def meant(said: Said) -> list[Option]:
    """A proposal is a choice's very label, or else plain words that must pass as the player's own would."""
    words = said.sentence.text
    named = [option for option in said.options if option.label == words and not option.disabled]
    return named[:MOST] or understand(said)

"""Words that the reader is unsure of, and what a model has proposed that they mean."""

from engine.flow.decision import Option, Refusal
from scenes.words import gifts, trifles
from scenes.words.matching import CLOSE, matches
from scenes.words.said import Said
from scenes.words.understanding import MOST, understand

# Verbs that idioms are made of, as in "get the lay of the land".
_VAGUE = ("gesture", "go", "leave", "take", "use", "give")


def choices_if_unsure(said: Said) -> list[str]:
    """The labels of all that is legal, or none if the words need no help."""
    vague = said.intent in _VAGUE and said.objects and not (gifts.item_named(said) or gifts.is_money(said))
    sure = (
        not (vague or said.intent in ("", "deed"))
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


def with_own_guesses(proposed: list[Option], typed: Said) -> list[Option]:
    """The reader's guesses follow the model's, so that a poor model takes nothing away."""
    try:
        guesses = understand(typed)
    except Refusal:
        return proposed
    labels = [option.label for option in proposed]
    return [*proposed, *(guess for guess in guesses if guess.label not in labels)]

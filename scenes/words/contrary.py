"""Telling a plan from its opposite, which is said in much the same words."""

from functools import lru_cache

from engine.story.script import Idea
from engine.story.speech import worded
from scenes.words.clauses import Gist, Opposed, gist
from scenes.words.lexicon import Lexicon
from scenes.words.said import TALK, Said
from scenes.words.sentence import Word, tokens


@lru_cache(maxsize=512)
def _gist(lexicon: Lexicon, text: str) -> Gist:
    return gist(lexicon, tokens(text))


def _names(said: Said, text: str, verb: str) -> bool:
    stem = said.lexicon.stem
    return stem(verb) in map(stem, tokens(text)) or not said.meanings(text).isdisjoint(said.meanings(verb))


def _opposes(said: Said, text: str, verb: str) -> bool:
    """As "Refuse to burn it" does, and "the hall does not burn", and "Stop the bleeding"."""
    lexicon, averted = said.lexicon, False
    for word in tokens(text):
        if averted and _names(said, word, verb):
            return True
        averted = averted and word.isalnum() and word not in ("and", "but", "then")
        averted |= word in lexicon.grammar["averting"] or lexicon.stem(word) in lexicon.stems("preventing")
    return any(_names(said, each.verb, verb) for each in _gist(lexicon, text).opposed)


def _urges(said: Said, text: str, verb: str) -> bool:
    return _names(said, text, verb) and not _opposes(said, text, verb)


def _does(said: Said, text: str) -> bool:
    """Whether the text names what the hero does do. To plead is the same whichever way one pleads."""
    if not said.verb or said.sentence.gist.declines or said.intent in TALK:
        return False
    own = all(each.verb != said.verb.text for each in said.sentence.gist.opposed)
    return own and _names(said, text, said.verb.text)


def agrees(said: Said, label: str) -> bool:
    """Whether a label speaks against the very thing that the words do."""
    return any(_opposes(said, label, each.verb) for each in said.sentence.gist.opposed)


def contradicts(said: Said, label: str) -> bool:
    """Whether a label is for what the words speak against."""
    against = [each for each in said.sentence.gist.opposed if _urges(said, label, each.verb)]
    return any(_same_thing(said, label, each) for each in against) and not (
        _does(said, label) and said.shared(label, _besides(said, against))
    )


def _same_thing(said: Said, label: str, opposed: Opposed) -> bool:
    """To ask one thing is not to have refused to ask another."""
    again = said.verb and said.verb.stem == said.lexicon.stem(opposed.verb) and said.sentence.gist.refused
    return not again or not said.shared(label, _besides(said, [opposed]))


def _besides(said: Said, opposed: list[Opposed]) -> list[Word]:
    stems = {said.lexicon.stem(word) for each in opposed for word in each.words}
    return [word for word in said.objects if word.stem not in stems]


def refusal(said: Said, text: str) -> bool:
    """Whether the text is itself a way of saying no."""
    gist = said.sentence.gist
    unsure = all(each.verb in said.lexicon.empty and each.words[0] == "not" for each in gist.opposed)
    return "~no" in said.meanings(text) and not unsure  # "I do not know" refuses nothing.


def support(said: Said, idea: Idea) -> list[Word] | None:
    """The objects that may point to an idea, or None if the words are against it."""
    if not (opposed := said.sentence.gist.opposed):
        return said.objects
    aim, risk = worded(said.game, idea.aim), worded(said.game, idea.risk)
    averted = any(_opposes(said, aim, each.verb) for each in opposed)
    if said.sentence.gist.declines and not (averted or refusal(said, idea.about)):
        return None
    if any(_urges(said, aim, each.verb) for each in opposed):
        return None if not _does(said, idea.about) else _besides(said, [*opposed])
    against = [
        each
        for each in opposed
        if _names(said, idea.about, each.verb)
        # A plea's words include what it is a plea against: "tell him not to panic".
        and (not idea.target or said.lexicon.is_deed(each.verb))
        and not (_opposes(said, aim, each.verb) or _urges(said, risk, each.verb))
    ]
    rest = _besides(said, against)
    if not against or _does(said, idea.about) or said.shared(f"{idea.about} {aim}", rest):
        return rest
    # A means that is passed over does not rule out the end, if the words find another.
    return rest if said.sentence.gist.refused and idea.target and said.intent in TALK else None

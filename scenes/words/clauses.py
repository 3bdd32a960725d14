"""Which part of a line is the deed, which only leads up to it, and what it speaks against."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scenes.words.lexicon import Lexicon

Tokens = tuple[str, ...]
_SELF = ("i", "we")
_JOINS = ("and", "then", "but", "so")
_BINDS = (
    "that",
    "so",
    "if",
    "because",
    "whether",
    "as",
    "than",
    "who",
    "what",
    "which",
    "where",
    "how",
    "why",
)
_CLAIMS = ("am", "is", "are", "was", "were", "did", "has", "have", "had")
_OBJECTS = (("him",), ("them",), ("it",))
_PARTICLES = ("up", "down", "back")


class Opposed(NamedTuple):
    """Something that is not to be done, by the hero or by anyone else."""

    verb: str
    words: Tokens  # The whole clause, from the word that opposes it.


class Gist(NamedTuple):
    kept: Sequence[int]  # The places of the tokens that are read as the deed.
    prelude: Tokens = ()  # As in "wait until he leaves, and then …".
    refused: Tokens = ()  # As in "instead of bribing him, …".
    opposed: tuple[Opposed, ...] = ()
    declines: bool = False  # It says only what the hero will not do.
    marks_time: bool = False  # The prelude is more than a gesture.


def gist(lexicon: Lexicon, tokens: Sequence[str], *, spoken: bool = False) -> Gist:
    """Words that are `spoken` to someone are kept whole."""
    line = _Line(lexicon, tuple(tokens))
    clauses = line.clauses()
    opposed = tuple(each for clause in clauses for each in line.opposed(clause))
    refused = [clause for clause in clauses if line.refuses(clause)]
    rest = [clause for clause in clauses if clause not in refused]
    # What goes with a refusal is what is done in its place, even by a verb that no list has.
    deeds = [clause for clause in rest if line.acts(clause, expected=bool(refused))]
    if spoken or not deeds:
        return Gist(range(len(tokens)), opposed=opposed, declines=bool(refused) and not spoken)
    first = next((clause for clause in deeds if not line.leads_up(clause)), rest[0])
    prelude = [clause for clause in rest[: rest.index(first)] if line.leads_up(clause)]
    kept = [place for clause in rest if clause not in prelude for place in clause]
    while (prelude or refused) and (tokens[kept[0]] in _JOINS or not tokens[kept[0]].isalnum()):
        del kept[0]
    things = [thing for clause in (*refused, *prelude) if (thing := line.thing(clause))]
    its = [place for place in kept if tokens[place] == "it"]
    if things and its and things[0].start < its[0] and not line.thing(range(kept[0], its[0])):
        kept[kept.index(its[0]) : kept.index(its[0]) + 1] = things[0]
    waits = not (lexicon.grammar["idling"] | lexicon.grammar["timing"] | {"soon"}).isdisjoint(
        line.words(*prelude)
    )
    return Gist(kept, line.words(*prelude), line.words(*refused), opposed, marks_time=waits)


class _Line:
    def __init__(self, lexicon: Lexicon, tokens: Tokens) -> None:
        self.lexicon, self.grammar, self.tokens = lexicon, lexicon.grammar, tokens

    def words(self, *clauses: range) -> Tokens:
        return tuple(self.tokens[place] for clause in clauses for place in clause)

    def thing(self, clause: range) -> range | None:
        """The first that it names, which a later "it" may stand for."""
        for start in (place for place in clause if self.tokens[place] in self.grammar["determiners"]):
            end = start + 1
            while end < clause.stop and (word := self.tokens[end]).isalnum():
                if word in self.lexicon.function_words or (end > start + 1 and word.endswith("s")):
                    break
                end += 1
            return range(start, end)
        return None

    def _among(self, word: str, key: str) -> bool:
        return self.lexicon.stem(word) in self.lexicon.stems(key)

    def _is_verb(self, word: str) -> bool:
        """In the form that the hero's own deed would take."""
        return self.lexicon.is_deed(word) and (word.endswith("ss") or not word.endswith("s"))

    def _is_gerund(self, word: str) -> bool:
        stem = self.lexicon.stem(word)
        return word.endswith("ing") and stem != word and word not in self.lexicon.empty and word != "during"

    def _core(self, words: Tokens) -> Tokens:
        """From its first word of any weight."""
        light = self.grammar["leads"] | {*_JOINS, "do", "did", "am", "are"}
        for place, word in enumerate(words):
            following = words[place + 1 : place + 2]
            adverb = (word.endswith("ly") and len(word) > 5) or (word == "instead" and following != ("of",))
            if word.isalnum() and word not in light and not adverb:
                return words[place:]
        return ()

    def clauses(self) -> list[range]:
        starts = [0]
        for place in range(1, len(self.tokens)):
            if self._turns(self.tokens[starts[-1] : place], self.tokens[place:]):
                starts.append(place)
        return [range(*ends) for ends in zip(starts, [*starts[1:], len(self.tokens)], strict=True)]

    def _turns(self, before: Tokens, after: Tokens) -> bool:
        word = after[0]
        if not self._core(before) or not (core := self._core(after)):
            return False
        if word in _SELF:  # But not in "until I hear him".
            therefore = before[-1] == "so" and self._refuses(before)
            return therefore or before[-1] not in (*_BINDS, *self.grammar["timing"])
        if word == "and":
            denies = core[0] in self.grammar["denying"] or core[:2] == ("instead", "of")
            # A word that has an object after it is a verb.
            governs = not self.grammar["determiners"].isdisjoint(core[1:2]) or core[1:2] in _OBJECTS
            verb = self._is_verb(core[0]) or (governs and not core[0].endswith(("s", "ing")))
            return core != after[1:] or denies or verb
        if word == "before":  # "I pause before opening it."
            return self._core(before)[0] in self.grammar["idling"]
        if after[:2] in (("instead", "of"), ("rather", "than")):
            return any(self._is_gerund(each) or self._is_verb(each) for each in after[2:3])
        return word in ("then", "but") or not word[-1].isalnum()

    def acts(self, clause: range, *, expected: bool) -> bool:
        """Whether the hero does something in it. A lone name, or how things stand, is no deed."""
        words = self.words(clause)
        core = self._core(words)
        opening = {*words[: len(words) - len(core)]}
        if core[:1] == ("before",):
            core = self._core(core[1:])
        if not core or opening & {"am", "are"} or core[0] in self.lexicon.function_words - {"have"}:
            return False
        if core[0] in self.grammar["vague"] and not self._core(core[1:]):  # "Wait and see."
            return False
        own = opening & {*_SELF, "then"} or (expected and len(core) > 1)
        return self._is_verb(core[0]) or bool(own and core[0] not in self.grammar["vague"])

    def leads_up(self, clause: range) -> bool:
        """It marks time, or is a gesture that is done to nothing."""
        if not (core := self._core(self.words(clause))):
            return False
        if core[0] in self.grammar["idling"] | self.grammar["timing"] or core[:3] == ("as", "soon", "as"):
            asks = core[0] == "when" and not self.grammar["asking"].isdisjoint(core[1:2])
            return not (asks or (core[0] == "before" and clause.start))
        rest = [word for word in core[1:] if self._core((word,)) and word not in self.grammar["determiners"]]
        stems = tuple(self.lexicon.stem(word) for word in rest if word not in _PARTICLES)
        return ("intents", "gesture", stems) in self.lexicon.terms(self.lexicon.stem(core[0]))

    def refuses(self, clause: range) -> bool:
        """Whether it is something that the hero will not do."""
        return self._refuses(self.words(clause))

    def _refuses(self, words: Tokens) -> bool:
        core = self._core(words)
        if core[:2] in (("instead", "of"), ("rather", "than"), ("rather", "not")):
            return True
        if len(core) < 2:
            return False
        if core[0] in self.grammar["denying"]:
            return not self._is_claim(words, len(words) - len(core)) and not self._is_formula(words)
        return self._among(core[0], "refusing") and core[1] in ("to", "from")

    def _is_claim(self, words: Tokens, place: int) -> bool:
        """Whether a denial only says how things are, as "I did not take it" and "the rope will not hold" do."""
        before, following = words[:place], "".join(words[place + 1 : place + 2])
        if words[place] not in self.grammar["denying"] or following in ("going", "to"):
            return False
        if (before and before[-1] in _CLAIMS) or (following.endswith("ed") and not following.endswith("eed")):
            return True
        doers = [word for word in before if self._core((word,)) or word in _SELF]
        willed = not {"so", "must", "should", "rather"}.isdisjoint(before)
        return bool(doers) and doers[-1] not in _SELF and not willed

    def _is_formula(self, words: Tokens) -> bool:
        """A set phrase, such as "do not worry"."""
        stems = tuple(map(self.lexicon.stem, words))
        return any(
            term.table == "speech" and term.rest == stems[1 : len(term.rest) + 1]
            for term in self.lexicon.terms(stems[0])
        )

    def opposed(self, clause: range) -> Iterator[Opposed]:
        words = self.words(clause)
        for place in range(len(words)):
            if not self._is_claim(words, place) and (verb := self._opposed_verb(words[place:])):
                yield Opposed(verb, words[place:])
                return  # Whatever else it denies is denied twice, as in "I refuse to stop them from …".

    def _opposed_verb(self, words: Tokens) -> str:
        word, rest = words[0], words[1:]
        if word in self.grammar["denying"] or words[:2] in (("instead", "of"), ("rather", "than")):
            return self._verb_of(rest if word in self.grammar["denying"] else rest[1:])
        if word in ("without", "against") or words[:2] == ("out", "of"):
            return self._gerund(rest[1:] if word == "out" else rest)
        if self._among(word, "refusing") and rest[:1] in (("to",), ("from",)):
            return self._verb_of(rest[1:])
        if self._among(word, "preventing"):
            if "from" in rest:
                return self._gerund(rest[rest.index("from") + 1 :])
            if word == "forbid" and "to" in rest:
                return self._verb_of(rest[rest.index("to") :])
            if word != "keep" and rest:  # "Stop burning it", "stop them burning it".
                return self._gerund(rest[rest[0] in self.grammar["pronouns"] :])
        return ""

    def _gerund(self, words: Tokens) -> str:
        return next((word for word in self._core(words)[:1] if self._is_gerund(word)), "")

    def _verb_of(self, words: Tokens) -> str:
        core = self._core(words)
        if "let" in words[: len(words) - len(core)] or core[:1] == ("allow",):  # It is someone else's deed.
            doer = core[core[:1] == ("allow",) :]
            core = self._core(doer[2 if doer and doer[0] in self.grammar["determiners"] else 1 :])
        return next((word for word in core[:1] if word not in self.lexicon.function_words), "")

"""A typed line taken apart: its words, which of them are deeds, and the terms of the lexicon that it holds."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from scenes.words.clauses import Gist, gist
from scenes.words.lexicon import Lexicon, nearest

LONGEST = 80  # Words. Any more are not read.
_CONTRACTIONS = (
    (r"\bcan'?t\b|\bcannot\b", "can not"),
    (r"\bwon't\b", "will not"),
    (r"n't\b|(?<=\bdo)nt\b", " not"),
    (r"\blet'?s\b", "let us"),
    (r"\b(what|who|where|how|that|it|he|she|there)'s\b|\b(what|who)s\b", r"\1\2 is"),
    (r"'m\b|(?<=\bi)m\b", " am"),
    (r"'re\b", " are"),
    (r"'ll\b", " will"),
    (r"'ve\b", " have"),
    (r"'d\b", " would"),
    (r"'s\b", " 's"),
)
_BEFORE_A_VERB = ("and", "then", "but", "or", "to", "while", "before", "after", "by", "i", "we")
_NEW_CLAUSE = ("to", "about", "that", "so", "because", "if", "whether", "while", "before", "until")


class Word(NamedTuple):
    text: str  # As it was probably meant.
    stem: str
    role: Literal["verb", "noun", "link", ""]
    depth: int  # How many times the sentence has turned to a purpose or a subject, as in "… to …" or "… about …".
    mended: bool
    owned: str  # The determiner before it, if any.


class Hit(NamedTuple):
    table: str
    key: str
    places: tuple[int, ...]


@lru_cache(maxsize=2048)  # Everyone's names are gone through for each thing that might be said.
def tokens(text: str) -> tuple[str, ...]:
    plain = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    plain = "".join(char for char in plain if not unicodedata.combining(char))
    for pattern, full in _CONTRACTIONS if "'" in plain or len(plain) < 400 else ():
        plain = re.sub(pattern, full, plain)
    return tuple(re.findall(r"'s\b|[^\W_]+|[,.;:!?]", plain))


class Sentence:
    def __init__(
        self, lexicon: Lexicon, text: str, names: Collection[str] = (), *, by_clause: bool = True
    ) -> None:
        """`names` are the words of the scene, which are spelled rightly whatever the lexicon thinks."""
        self.lexicon, self.text = lexicon, " ".join(text.split())
        typed = list(tokens(text)[:LONGEST])
        self.tokens = [self._meant(token, names) for token in typed]
        opening = [token for token in self.tokens if token.isalnum()][:2]
        # "Can I climb it?" is a deed, and "do a dance" is no question.
        proposal = opening[:1] in (["can"], ["could"]) and opening[1:] in (["i"], ["we"])
        order = opening[:1] in (["do"], ["have"]) and not lexicon.grammar["pronouns"] & {*opening[1:]}
        # "When he leaves, I search it" asks nothing.
        timed = (
            by_clause
            and opening[:1] == ["when"]
            and "?" not in typed
            and bool(gist(lexicon, self.tokens).prelude)
        )
        self.asks = (
            bool(opening) and opening[0] in lexicon.grammar["asking"] and not (proposal or order or timed)
        )
        self.question = self.asks or ("?" in typed and not proposal)
        self.by_clause, self.whole = by_clause, self.tokens
        self.quoted = bool(re.search(r"[\"“”]|^'.*'$", self.text))
        self.gist = Gist(range(len(typed)))
        if by_clause and not self.asks:
            self.gist = gist(lexicon, self.tokens, spoken=self.quoted or self.has("you", "your", "yourself"))
        self.tokens = [self.whole[place] for place in self.gist.kept]
        self.words = list(self._words([typed[place] for place in self.gist.kept]))
        self.hits = list(self._hits())

    def _meant(self, token: str, names: Collection[str]) -> str:
        if token in names:
            return token
        mended = self.lexicon.mend(token)
        known = token in self.lexicon.grammar["plain"] or token in self.lexicon.function_words
        if known or len(token) < 3 or self.lexicon.terms(self.lexicon.stem(token)):
            return token
        return nearest(token, sorted(names)) or mended

    def _words(self, typed: list[str]) -> Iterator[Word]:
        grammar = self.lexicon.grammar
        expecting, opened, owned, depth = not self.asks, False, "", 0
        for token, as_typed in zip(self.tokens, typed, strict=True):
            if not token[-1].isalnum():
                expecting, owned = True, ""
                continue
            if token in grammar["determiners"] or token == "'s":
                expecting, owned = False, token
                depth += token == "that" and opened
                continue
            role: Literal["verb", "noun", "link", ""] = "noun" if owned else ""
            if token in grammar["links"] or token in grammar["pronouns"]:
                role = "link" if token in grammar["links"] else ""
                depth += opened and token in _NEW_CLAUSE
                expecting = token in _BEFORE_A_VERB or (
                    expecting and (token in grammar["leads"] or not opened)
                )
            elif (
                expecting and token not in grammar["leads"] and not (token.endswith("ly") and len(token) > 5)
            ):
                idle = token in grammar["plain"] and not self.lexicon.terms(self.lexicon.stem(token))
                role, expecting, opened = "" if idle else "verb", False, True
            yield Word(token, self.lexicon.stem(token), role, depth, token != as_typed, owned)
            owned = "" if token in self.lexicon.function_words else owned

    def _hits(self) -> Iterator[Hit]:
        for place, word in enumerate(self.words):
            for term in self.lexicon.terms(word.stem):
                if places := self._follow(place, term.rest, 2 * (term.table != "speech")):
                    yield Hit(term.table, term.key, places)

    def _follow(self, start: int, rest: tuple[str, ...], spare: int) -> tuple[int, ...]:
        """A phrase may have a couple of other words in it, as in "talk the old man down"."""
        places = [start]
        for stem in rest:
            if stem in self.lexicon.grammar["determiners"]:
                if stem not in self.tokens:
                    return ()
                continue
            at = places[-1] + 1
            while at < len(self.words) and self.words[at].stem != stem:
                if not spare or self.words[at].role in ("link", "verb"):
                    return ()
                at, spare = at + 1, spare - 1
            if at == len(self.words):
                return ()
            places.append(at)
        return tuple(places)

    def found(self, table: str) -> list[Hit]:
        return [hit for hit in self.hits if hit.table == table]

    def keys(self, table: str) -> list[str]:
        """Those with the longest phrase first."""
        hits = sorted(self.found(table), key=lambda hit: -len(hit.places))
        return list(dict.fromkeys(hit.key for hit in hits))

    def has(self, *tokens: str) -> bool:
        return any(token in self.tokens for token in tokens)

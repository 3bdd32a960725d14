"""The word lists, indexed. Stemming all of them would take longer than a reply may, so each is stemmed when first looked for."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from snowballstemmer.english_stemmer import EnglishStemmer

from engine.catalogue import Catalogue

Tables = Mapping[str, Mapping[str, str]]
_NOT_TERMS = ("pairs", "neighbours", "guesses", "usual", "grammar", "irregular")


class Term(NamedTuple):
    table: str
    key: str
    rest: tuple[str, ...]  # The stems that must follow, in a phrase.


class Lexicon:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.grammar = {key: frozenset(words.split()) for key, words in tables["grammar"].items()}
        self.function_words = self.grammar["links"] | self.grammar["pronouns"] | self.grammar["determiners"]
        self.empty = self.function_words | self.grammar["leads"] | self.grammar["vague"]
        self._forms = dict(pair.split(":") for pair in tables["irregular"]["forms"].split())
        self._apart = frozenset(tables["irregular"]["apart"].split())
        self._by_first: dict[str, list[tuple[str, str, str]]] = {}
        for table, lists in tables.items():
            for key, terms in lists.items() if table not in _NOT_TERMS else ():
                for term in terms.split():
                    first, _, rest = term.partition("-")
                    self._by_first.setdefault(self._forms.get(first, first), []).append((table, key, rest))
        self._firsts = sorted(self._by_first)
        self.stem = lru_cache(1 << 14)(self._stem)
        self.terms = lru_cache(1 << 12)(self._terms)
        self.stems = lru_cache(16)(self._stems)
        self.mend = lru_cache(1 << 10)(self._mend)

    def _stem(self, word: str) -> str:
        if word in self._apart or word in self.function_words:
            return word + "." * (word in self._apart)
        # A stemmer holds the word that it is working on, so threads cannot share one.
        return str(EnglishStemmer().stemWord(self._forms.get(word, word)))

    def _stems(self, key: str) -> frozenset[str]:
        """Of one of the grammar's lists."""
        return frozenset(map(self.stem, self.grammar[key]))

    def is_deed(self, word: str) -> bool:
        """Whether any list has it as something that a hero might do."""
        return any(
            term.table in ("intents", "verbs", "actions") or term.key in ("deeds", "weak")
            for term in self.terms(self.stem(word))
        )

    def _terms(self, stem: str) -> tuple[Term, ...]:
        """Every term that begins with this stem."""
        # Stemming only cuts a word short, but for these last letters: “hope” from “hoping”, “cri” from “cry”.
        start, found = stem[: max(2, len(stem) - stem.endswith(("e", "i", "l", ".")))], []
        for first in self._firsts[bisect_left(self._firsts, start) : bisect_left(self._firsts, start + "~")]:
            if self.stem(first) == stem:
                found += [
                    Term(table, key, tuple(self.stem(word) for word in rest.split("-") if word))
                    for table, key, rest in self._by_first[first]
                ]
        return tuple(dict.fromkeys(found))

    @cached_property
    def _spellings(self) -> list[str]:
        later = {word for terms in self._by_first.values() for *_, rest in terms for word in rest.split("-")}
        return sorted({*self._firsts, *later, *self.grammar["plain"], *self.function_words, *self._forms})

    def _mend(self, word: str) -> str:
        """The word that was probably meant, which is most often the word itself."""
        stem, plain = self.stem(word), self.grammar["plain"]
        if len(word) < 3 or word in self.function_words or self.terms(stem) or not word.isalpha():
            return word
        if word in self.grammar["leads"] or plain & {word, stem, stem + "e", stem[:-1] + "y"}:
            return word
        bare = [word, *(word.removesuffix(ending) for ending in ("s", "ed", "ing") if word.endswith(ending))]
        return next((found for form in bare if (found := nearest(form, self._spellings))), word)


def nearest(word: str, among: list[str]) -> str:
    """One letter swapped for another makes a real word too often, so a short word is not mended that way."""
    from rapidfuzz import distance, process

    slips = 2 if len(word) > 8 else 1
    found = [
        (apart, sorted(known) != sorted(word), len(known) <= len(word), known)
        for known, apart, _ in process.extract(
            word, among, scorer=distance.OSA.distance, score_cutoff=slips, limit=None
        )
        if not apart
        or sorted(known) == sorted(word)
        or (
            known[:1] == word[:1]
            and len(word) > (5 if len(known) == len(word) else 3 if len(known) > len(word) else 4)
        )
    ]
    return min(found)[-1] if found else ""


_built: dict[int, Lexicon] = {}


def lexicon_of(catalogue: Catalogue) -> Lexicon:
    """A lexicon keeps its tables alive, so their id cannot pass to anything else."""
    if id(catalogue.words) not in _built:
        _built[id(catalogue.words)] = Lexicon(catalogue.words)
    return _built[id(catalogue.words)]

"""From a sentence to the skills and rings that fit it. It is pure, and knows nothing of any scene."""

from typing import NamedTuple

from engine.terms import APPROACHES, GROUP_OF, RINGS, Ring, Skill
from scenes.words.sentence import Hit, Sentence

# By list, what a term counts for as a verb, as a noun, and where it could be either.
_WEIGHTS = {
    "deeds": (6.0, 1.2, 3.0),
    "weak": (2.6, 0.2, 0.9),
    "things": (2.2, 3.2, 3.2),
    "hints": (0.6, 1.2, 1.2),
}
PHRASE = 2.0  # More for each further word of a phrase.
PAIR = 5.5
FURTHER = 0.75  # Each piece of evidence counts for this much of the one before.
CLEAR = 2.5  # A score below this is only a guess.
_SKILLS: dict[str, Skill] = {skill: skill for skill in GROUP_OF}
# These give way to whatever else the sentence does, as in "I kneel and search the floor".
_PRELUDES = ("gesture", "go", "look", "take", "wait", "draw", "use", "talk", "greet")
_WORDY = ("ask", "tell", "persuade", "command", "lie", "threaten", "flatter", "apologize", "thank")


class Reading(NamedTuple):
    skill: Skill
    rings: tuple[Ring, ...]  # The likeliest first. There is only one if the words settle it.
    tags: frozenset[str]
    intent: str
    score: float

    @property
    def ring(self) -> Ring:
        return self.rings[0]

    @property
    def approach(self) -> str:
        return APPROACHES[GROUP_OF[self.skill]][self.ring]


def read(sentence: Sentence) -> list[Reading]:
    """Best first, and empty if nothing in it points to a skill."""
    intent, tags = intent_of(sentence), frozenset(sentence.keys("tags"))
    scores = _scores(sentence, intent)
    ranked = sorted(scores, key=lambda skill: -scores[skill])
    return [Reading(skill, rings_for(sentence, skill), tags, intent, scores[skill]) for skill in ranked]


def intent_of(sentence: Sentence) -> str:
    """A key of the lexicon's intents; or else "question", "deed", or nothing."""
    words = sentence.words
    hits = [hit for hit in sentence.found("intents") if words[hit.places[0]].role == "verb"]
    # To kill the boar oneself is not to kill oneself.
    hits = [hit for hit in hits if hit.key != "despair" or hit.places[-1] - hit.places[0] < len(hit.places)]
    hits.sort(key=lambda hit: (hit.places[0], -len(hit.places)))
    if sentence.asks:
        return "question"
    verbs = [place for place, word in enumerate(words) if word.role == "verb"]
    prelude = ""
    for place in verbs:
        hit = next((hit for hit in hits if hit.places[0] == place), None)
        deeds = [
            len(each.places) for each in sentence.hits if each.key == "deeds" and each.places[0] == place
        ]
        if deeds and max(deeds) > (len(hit.places) if hit else 0) and (not hit or hit.key in _PRELUDES):
            return "deed"
        if hit and hit.key not in _PRELUDES:
            return hit.key
        if hit and sentence.by_clause and prelude in ("gesture", "wait") and not words[place].depth:
            prelude = prelude if hit.key in ("gesture", "wait") else ""
        prelude = prelude or (hit.key if hit else "")
    return prelude or ("question" if sentence.question else "deed" if verbs else "")


def keeps_company(sentence: Sentence) -> bool:
    """Whether a gesture goes with the talk, as in "sit beside her and talk of home", which is more than a question."""
    verbs = [hit.key for hit in sentence.found("intents") if sentence.words[hit.places[0]].role == "verb"]
    return (
        verbs[:1] in (["gesture"], ["wait"])
        and sentence.by_clause
        and intent_of(sentence) in ("talk", "greet")
    )


def _scores(sentence: Sentence, intent: str) -> dict[Skill, float]:
    words, tables = sentence.words, sentence.lexicon.tables
    hits = [hit for hit in sentence.hits if hit.table in _SKILLS]
    phrases = [hit for hit in (*hits, *sentence.found("idioms")) if len(hit.places) > 1]
    phrased = {place for hit in phrases for place in hit.places}
    # What is said to someone matters less than the saying: "order them to dig" is no Labor.
    aside = 0.45 if intent in _WORDY else 0.85
    evidence: dict[Skill, dict[int, float]] = {}

    def add(skill: Skill, place: int, weight: float) -> None:
        found = evidence.setdefault(skill, {})
        found[place] = max(found.get(place, 0.0), weight)

    for hit in hits:
        word = words[hit.places[0]]
        weight = (
            _weight(sentence, hit, intent) * (aside if word.depth else 1.0) * (0.8 if word.mended else 1.0)
        )
        add(
            _SKILLS[hit.table],
            hit.places[0],
            weight * (0.3 if hit.places[0] in phrased and len(hit.places) == 1 else 1),
        )
    verbs = [
        hit for hit in sentence.found("verbs") if words[hit.places[0]].role != "noun" or hit.key == "study"
    ]
    verbs = [hit for hit in verbs if not (sentence.asks and hit.key in ("lead", "cross", "wield"))]
    nouns = [hit for hit in sentence.found("nouns") if words[hit.places[0]].role != "verb"]
    for skill, pairs in tables["pairs"].items():
        for verb in verbs:
            for noun in nouns:
                apart = noun.places[0] - verb.places[0]
                if apart and f"{verb.key}+{noun.key}" in pairs.split():
                    near = 1.0 if 0 < apart <= 3 or sentence.question else 0.6 if apart > 0 else 0.4
                    add(_SKILLS[skill], -1, PAIR * near * (aside if words[verb.places[0]].depth else 1.0))
    scores = {
        skill: sum(weight * FURTHER**rank for rank, weight in enumerate(sorted(found.values(), reverse=True)))
        * (1.25 if sentence.question and GROUP_OF[skill] == "scholar" else 1.0)
        for skill, found in evidence.items()
    }
    for rank, guess in enumerate(tables["guesses"].get(intent, "").split()):
        scores[_SKILLS[guess]] = scores.get(_SKILLS[guess], 0.0) + 0.7 - 0.1 * rank
    for skill, score in list(scores.items()):
        for rank, other in enumerate(tables["neighbours"][skill].split()):
            scores[_SKILLS[other]] = scores.get(_SKILLS[other], 0.0) + score * (0.08 - 0.02 * rank)
    return scores


def _weight(sentence: Sentence, hit: Hit, intent: str) -> float:
    word = sentence.words[hit.places[0]]
    as_verb, as_noun, either = _WEIGHTS[hit.key]
    if len(hit.places) > 1:
        loose = hit.places[-1] - hit.places[0] + 1 - len(hit.places)
        base = as_noun if word.role == "noun" and hit.key == "deeds" else max(as_verb, either)
        # A phrase that only adds "to" or "up" to its verb says little more than the verb.
        named = sum(sentence.words[place].role != "link" for place in hit.places[1:])
        return (base + PHRASE * max(0.4, min(named, 1.5))) * 0.88**loose
    if word.role != "verb":
        return as_noun if word.role == "noun" else either
    prelude = any(each.places == hit.places and each.key in _PRELUDES for each in sentence.found("intents"))
    return as_verb * (0.55 if prelude and intent not in _PRELUDES else 1.0)


def named_ring(sentence: Sentence) -> Ring | None:
    """The ring that a word of manner asks for, whatever the skill."""
    keys = sentence.keys("rings")
    return next((ring for key in keys for ring in RINGS if ring == key), None)


def rings_for(sentence: Sentence, skill: Skill) -> tuple[Ring, ...]:
    usual = sentence.lexicon.tables["usual"][skill].split()
    scores = {ring: 0.5 - 0.1 * usual.index(ring) if ring in usual else 0.0 for ring in RINGS}
    for hit in sentence.found("rings"):
        group, _, name = hit.key.rpartition(".")
        word = sentence.words[hit.places[0]]
        for ring in RINGS:
            if ring == name and group in ("", GROUP_OF[skill]):
                scores[ring] += (
                    1.4 + len(hit.places) if not group else 1.0 + (word.role == "verb" and not word.depth)
                )
    ranked = sorted(RINGS, key=lambda ring: -scores[ring])
    return tuple(ring for ring in ranked if scores[ring] > max(0.0, scores[ranked[0]] - 0.9))[:3]

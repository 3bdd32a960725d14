"""A sentence in its scene: whom it is aimed at, whom it is about, and what it comes to."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from engine.character.sheet import Character
from engine.checks.moves import Menu
from engine.flow.decision import Option
from engine.story.lives import old_acquaintances
from engine.story.speech import worded
from engine.words import sentence as capital
from scenes.words.lexicon import Lexicon, lexicon_of
from scenes.words.reader import CLEAR, Reading, intent_of, read
from scenes.words.sentence import LONGEST, Sentence, Word, tokens

LONGEST_LABEL = 110
TALK = (
    *(
        "talk",
        "greet",
        "farewell",
        "thank",
        "apologize",
        "ask",
        "tell",
        "persuade",
        "command",
        "lie",
        "flatter",
    ),
    *("threaten", "insult", "comfort", "bribe", "accuse", "flirt", "joke", "promise"),
)
_ABOUT = ("about", "of", "if", "whether", "who", "what", "where", "why", "how", "when", "after", "for")
_PRONOUNS = {"him": "he", "his": "he", "he": "he", "her": "she", "she": "she"}
_YOURS = {
    "i": "you",
    "me": "you",
    "my": "your",
    "myself": "yourself",
    "mine": "yours",
    "am": "are",
    "i'm": "you are",
}
_LEAD_IN = re.compile(
    r"^(?:(?:can |could )?(?:i|we)(?:'ll|'d| will| would)? |let'?s )?(?:(?:try|attempt|want|like) to )?", re.I
)


@lru_cache(maxsize=2048)
def meanings(lexicon: Lexicon, text: str) -> frozenset[str]:
    """The stems of the words that name something in written text, and the names of their likenesses."""
    stems = {lexicon.stem(token) for token in tokens(text) if len(token) > 2 and token not in lexicon.empty}
    alike = {
        f"~{term.key}"
        for stem in stems
        for term in lexicon.terms(stem)
        if term.table == "alike" and not term.rest
    }
    return frozenset(stems | alike)


def _titles(who: Character) -> dict[str, int]:
    """The words by which someone can be named, and how surely each names them."""
    role = re.split(r",| of | from | across | to | who | at ", who.role)[0].rpartition("'s ")[2]
    found = dict.fromkeys((*tokens(role), *tokens(who.life.calling if who.life else "")), 1)
    found |= dict.fromkeys(tokens(role)[-1:], 3)
    return found | dict.fromkeys(tokens(who.name), 2) | dict.fromkeys(tokens(who.name)[-1:], 4)


class Said:
    """Making one changes nothing."""

    def __init__(self, menu: Menu, options: Sequence[Option], text: str) -> None:
        self.menu, self.options = menu, options
        self.game, self.hero = game, hero = menu.game, menu.actor
        self.lexicon = lexicon_of(game.catalogue)
        away = hero.id in game.world.progress.stay.away
        self.here = [who for who in game.present if who is not hero and not away]
        self.people = [who for who in self.here if who.kind != "hero"]
        self.scenery = " ".join(worded(game, text) for text in (game.scene.text, *game.scene.say.values()))
        self._known = [*self.here, *self._absent()]
        written = [
            self.scenery,
            *(option.label for option in options),
            *(f"{who.name} {who.role}" for who in self._known),
        ]
        written += [
            *(game.catalogue.abilities[name].name for name in hero.abilities),
            *(item.name for item in hero.gear),
            *(each.about for part in map(game.part_of, self.people) if part for each in part.answers),
        ]
        if game.world.by_clause:
            # A word that an idea lists is no slip of the finger: "revenge" is not "revenue".
            listed = self.meanings(" ".join(idea.about for idea in game.scene.ideas))
            written += [token for token in tokens(text)[:LONGEST] if self.lexicon.stem(token) in listed]
        self.sentence = Sentence(
            self.lexicon, text, {*tokens(" ".join(written))}, by_clause=game.world.by_clause
        )
        self.readings = read(self.sentence)
        self.naming: set[int] = set()  # The places of the words that name people.
        self.vocative = False
        self.named, self.subject = self._cast()
        self.intent = self._intent()

    def _absent(self) -> list[Character]:
        game = self.game
        parts = [game.role(part) for part in game.script.cast]
        everyone = (
            [*parts, *(game[name] for name in game.world.province.people)] if game.world.province else parts
        )
        # Of two with one name, the first is taken: this story's own, once they have been met.
        met = [who.name for who in everyone if who.life and who.life.met]
        everyone = [*(who for who in old_acquaintances(game) if who.name not in met), *everyone]
        return [who for who in dict.fromkeys(everyone) if who not in self.here and who is not self.hero]

    def _cast(self) -> tuple[Character | None, Character | None]:
        """Whom it is aimed at by name, and whom it is about."""
        words, typed = self.sentence.words, self.sentence.tokens
        mentions: dict[Character, list[int]] = {}
        sureness: dict[Character, float] = {}
        for who in self._known:
            titles = _titles(who)
            places = [
                place
                for place, word in enumerate(words)
                if word.text in titles and word.text not in self.lexicon.empty and word.text.isalnum()
                and (word.role != "verb" or (titles[word.text] == 4 and not self.lexicon.terms(word.stem)))
            ]  # fmt: skip
            if (score := sum(titles[words[place].text] for place in places)) > (who not in self.here):
                mentions[who], sureness[who] = places, score + 1.5 * (who in self.here) + 0.2 * who.able
        aimed = about = None
        for who in sorted(mentions, key=lambda who: -sureness[who]):
            places = mentions[who]
            if self.naming & {*places}:
                continue
            self.naming |= {*places}
            first, last = typed.index(words[places[0]].text), typed.index(words[places[-1]].text)
            after = typed[last + 1 :]
            called = (first < 2 and after[:1] in ([","], [":"])) or (
                typed[first - 1] == "," and len(after) < 2
            )
            spoken_of = (
                after[:1] == ["'s"]
                or self.sentence.asks
                or any(word in _ABOUT or word == "that" for word in typed[1:first])
            )
            self.vocative |= called
            if called or (not spoken_of and (not aimed or places[0] < mentions[aimed][0])):
                aimed, about = who, about or aimed
            else:
                about = about or who
        return aimed, about

    def _intent(self) -> str:
        sentence, intent = self.sentence, intent_of(self.sentence)
        cues = sentence.found("speech")
        opens = any(hit.places[0] == 0 for hit in cues) and intent in ("", "deed", "question")
        direct = self.quoted or self.vocative or opens or sentence.has("you", "your", "yourself")
        if self.reports or (sentence.tokens[:1] in (["yes"], ["no"]) and intent == "deed"):
            direct, intent = True, ""
        self.direct = direct and (intent not in TALK or self.quoted or self.vocative or not self.named)
        after_verb = [
            word.text
            for place, word in enumerate(sentence.words)
            if word.role != "verb" and place not in self.naming
        ]
        after_verb = [
            word for word in after_verb if word not in ("i", "him", "them") and not word.endswith("ly")
        ]
        if sentence.gist.opposed and after_verb[:2] == ["not", "to"]:
            del after_verb[0]
        if (
            intent in ("tell", "talk", "ask")
            and (sentence.has("about") or sentence.has("me"))
            and (intent != "tell" or sentence.has("me"))
        ):
            return "persuade" if intent == "ask" and after_verb[:1] == ["to"] else "ask"
        if (
            intent in ("ask", "tell")
            and not self.quoted
            and after_verb[:1] in (["to"], ["for"])
            and any(word.depth for word in sentence.words if word.role == "verb" or intent == "ask")
        ):
            return "persuade" if intent == "ask" else "command"
        if self.direct or intent in ("tell", ""):
            keys = [
                key
                for key in sentence.keys("speech")
                if not (
                    sentence.question
                    and key in ("persuade", "greet", "flatter")
                    and sentence.has("about", *_ABOUT[4:9])
                )
            ]
            if keys := [key for key in keys if not (sentence.asks and key in ("accuse", "insult"))]:
                return max(keys, key=lambda key: key not in ("persuade", "greet"))
            if self.direct and (sentence.question or intent not in TALK):
                return (
                    "ask"
                    if sentence.question
                    else "persuade"
                    if intent and not sentence.has("i", "you")
                    else "tell"
                )
        return intent

    @property
    def reports(self) -> bool:
        """To say "I found the knife" is news for whoever is here, and no new search."""
        return bool(self.people and re.match(r"(i|we) (have )?found\b", " ".join(self.sentence.tokens)))

    @property
    def quoted(self) -> bool:
        return self.sentence.quoted

    @cached_property
    def reading(self) -> Reading | None:
        """The best, if it is more than a guess."""
        return self.readings[0] if self.readings and self.readings[0].score >= CLEAR else None

    @property
    def invokes(self) -> bool:
        """Are the words for the kami, the dead or a beast, and not for anyone here?"""
        unearthly = self.reading and self.reading.skill in ("theology", "meditation", "survival")
        return bool(self.intent in TALK and unearthly and not self.target and not self.direct)

    @cached_property
    def target(self) -> Character | None:
        """Whoever is named, or else plainly meant by a pronoun or by a word such as "the woman"."""
        if self.named:
            return self.named
        sexes = [_PRONOUNS[token] for token in self.sentence.tokens if token in _PRONOUNS]
        nouns = [
            hit
            for hit in self.sentence.found("people")
            if not self.sentence.words[hit.places[0]].depth or self.intent == "talk"
        ]
        sexes += [hit.key for hit in nouns if hit.key != "any"]
        among = self.menu.foes if self.hero.side else self.people
        fitting = [who for who in among if who.pronouns in sexes[:1]] if sexes else among
        if sexes or self.sentence.has("them") or (nouns and len(fitting) == 1):
            return self._foremost(fitting)
        return None

    @property
    def listener(self) -> Character | None:
        """Whoever would take the words to be meant for them."""
        strangers = [
            hit
            for hit in self.sentence.found("people")
            if hit.places[0] < 3 and hit.places[0] not in self.naming
        ]
        if self.direct and not self.named:
            return self._foremost(self.people)
        return self.target or (None if strangers else self._foremost(self.people))

    @property
    def asked(self) -> Character | None:
        """Whom a question would be put to. A pronoun in it is whom it is about."""
        return self._foremost(self.people)

    def _foremost(self, among: Sequence[Character]) -> Character | None:
        """Whoever the line has already named, or the last to be spoken to, or else the first who spoke."""
        game, gist = self.game, self.sentence.gist
        named = [who.id for who in among if self.mentions(" ".join((*gist.prelude, *gist.refused)), who)]
        order = [*named, game.world.progress.addressed, *game.cast(tuple(game.scene.say))]
        return min(
            among, default=None,
            key=lambda who: (who is self.subject, order.index(who.id) if who.id in order else 99 + (who.id in game.world.companions)),
        )  # fmt: skip

    @cached_property
    def verb(self) -> Word | None:
        return next((word for word in self.sentence.words if word.role == "verb"), None)

    @cached_property
    def objects(self) -> list[Word]:
        """The words for what the deed is done to, or what the talk is of."""
        doing = {
            place
            for hit in self.sentence.found("intents")
            if self.sentence.words[hit.places[0]].role == "verb"
            for place in hit.places[:1]
        }
        return [
            word
            for place, word in enumerate(self.sentence.words)
            if place not in self.naming and word.text not in self.lexicon.empty and len(word.text) > 2
            and not word.text.endswith("ly") and (word.depth or (word is not self.verb and place not in doing))
        ]  # fmt: skip

    def meanings(self, text: str) -> frozenset[str]:
        return meanings(self.lexicon, text)

    def shared(self, text: str, words: Iterable[Word] | None = None) -> int:
        """How many of the objects this text speaks of."""
        theirs = self.meanings(text)
        return sum(
            not theirs.isdisjoint(self.meanings(word.text))
            for word in (self.objects if words is None else words)
        )

    def led_up_to(self, text: str) -> int:
        """How many words of what leads up to the deed this text speaks of."""
        theirs = self.meanings(text)
        return sum(not theirs.isdisjoint(self.meanings(word)) for word in self.sentence.gist.prelude)

    @property
    def passage(self) -> str:
        """What the scene has already told of the thing that is named."""
        told = re.split(r"(?<=[.!?])\s+", " ".join(worded(self.game, self.game.scene.text).split()))
        return max(
            (line for line in told if not line.startswith("You") and self.shared(line)),
            key=self.shared,
            default="",
        )

    def mentions(self, text: str, who: Character) -> bool:
        titles = _titles(who)
        return any(titles.get(token, 0) > 2 for token in tokens(text))

    @cached_property
    def label(self) -> str:
        """The player's own words, turned into a choice."""
        text = self.sentence.text
        if (
            self.direct
            or self.sentence.question
            or not self.verb
            or self.sentence.tokens[:2] == ["tell", "me"]
        ):
            return (
                f"“{_short(capital(text.strip(chr(34) + '“”')))}”"
                if text.count('"') < 2 or text[0] == '"'
                else _short(capital(text))
            )
        text = _LEAD_IN.sub("", text).rstrip(".!? ") or text
        text = re.sub(r"[\w']+", lambda word: _YOURS.get(word[0].lower(), word[0]), text)
        text = re.sub(r"(?<=[.!?] )y", "Y", text)
        for who in filter(None, (self.named, self.subject)):
            for name in who.name.split() if not who.common else ():
                text = re.sub(rf"\b{re.escape(name)}\b", name.replace("\\", r"\\"), text, flags=re.I)
        return _short(capital(text))


def _short(text: str) -> str:
    """A brace would read as an unfilled slot."""
    text = "".join(char for char in text if char.isprintable() and char not in "{}")
    return text if len(text) <= LONGEST_LABEL else text[:LONGEST_LABEL].rsplit(" ", 1)[0] + "…"

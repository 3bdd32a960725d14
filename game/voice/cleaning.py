"""From what a model wrote to what a character says."""

import re

from game.voice.cue import Cue, Doubt
from game.voice.prompt import DIRECTIONS

LONGEST = 400  # Characters, unless the written line is itself long.

_ESCAPES = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]?|\][^\x07\x1b]*(?:\x07|\x1b\\)?)")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")

_TAG = "(?:think|thinking|thought|reasoning)"
_OPENS = re.compile(rf"<{_TAG}>|\[{_TAG}\]|<\|channel\|>analysis", re.I)
_CLOSES = re.compile(rf"</{_TAG}>|\[/{_TAG}\]|<\|channel\|>final<\|message\|>", re.I)
_END_TOKEN = re.compile(r"<\|\w+\|>|</s>|<eos>|<end_of_turn>")
_HALF_A_TAG = re.compile(r"[<\[][/|\w]{0,20}$")

_STAGE_DIRECTION = re.compile(r'(?:^|(?<=[.!?…"”] ))(?:\*[^*]{1,200}\*|\([^()]{1,200}\))(?= [^a-z]|$)')
_QUOTED = re.compile(r'["“]([^"“”]*)(?:["”]|$)')
_SENTENCE_END = re.compile(r"""[.!?…]+["”’')]*(?=\s|$)|[。！？]+」?""")
_OTHERS = ("Hero", "Player", "The player", "User", "Narrator", "Narrator, to the player")
_SAYS = "(?:responds|says?|said|repl(?:y|ies|ied)|answers?|answered|asks?|asked)"


def printable(text: str) -> str:
    return _CONTROL.sub("", _ESCAPES.sub("", text))


def so_far(reply: str, cue: Cue) -> str:
    """The speech in an unfinished reply. It can shrink, as when a lone closing tag arrives."""
    speech = _speech(reply, cue)
    may_be_a_label = any(name.startswith(speech) for name in _names(cue.speaker) + _names(cue.hero))
    return "" if may_be_a_label else speech


def finished(reply: str, cue: Cue) -> str:
    """The speech in a reply, to the end of its last whole sentence. It may be empty."""
    speech = _speech(reply, cue)
    speech = speech[: max((end.end() for end in _SENTENCE_END.finditer(speech)), default=0)]
    return speech if any(map(str.isalnum, speech)) else ""


def proposal(reply: str, doubt: Doubt) -> str:
    """The label of the choice that a reply numbers, or else its first sentence."""
    text = _without_reasoning(printable(reply)).strip().partition("\n")[0].strip('*`"“” ')
    if numbered := re.match(r"(?:[A-Za-z]+:? #?)?(\d{1,4})\b", text):
        return dict(enumerate(doubt.choices, 1)).get(int(numbered[1]), "")
    if doubt.words.casefold() in text.casefold():
        return ""  # It has only read them back.
    end = _SENTENCE_END.search(text)
    return text[: end.end() if end else None][:LONGEST]


def _speech(reply: str, cue: Cue) -> str:
    longest = max(LONGEST, 2 * len(cue.line))
    text = _without_reasoning(printable(reply))[: 8 * longest]
    text = _without_echoes(text, cue)
    text = " ".join(_own_lines(text.replace("**", ""), cue).split())
    text = _STAGE_DIRECTION.sub("", text).replace("*", "").strip()
    return _without_loops(" ".join(_unquoted(text, cue).split()))[:longest]


def _without_reasoning(text: str) -> str:
    # Some chat templates open the tag themselves, so an unopened one hides all that came before it.
    *closed, rest = _CLOSES.split(text)
    kept = ""
    for part in closed:
        opened = _OPENS.search(part)
        kept = kept + part[: opened.start()] if opened else ""
    kept += _OPENS.split(rest)[0]
    return _HALF_A_TAG.sub("", _END_TOKEN.split(kept)[0])


def _without_echoes(text: str, cue: Cue) -> str:
    """A small model reads back its directions, or starts with a line that repeats the player."""
    for direction in DIRECTIONS:
        text = text.replace(direction, "")
    first, _, rest = text.strip().partition("\n")
    # A short greeting may fairly be returned word for word.
    return rest if cue.exchange and first.strip() == cue.exchange.said and first.count(" ") > 1 else text


def _without_loops(text: str) -> str:
    """A small model goes round and round, so stop at the first long sentence that has been said before."""
    start = 0
    for end in _SENTENCE_END.finditer(text):
        sentence = text[start : end.end()].strip()
        if len(sentence) > 40 and sentence in text[:start]:
            return text[:start]
        start = end.end()
    return text


def _own_lines(text: str, cue: Cue) -> str:
    """Drop labels, and stop where the model begins to play the hero."""
    own = [*_names(cue.speaker), "Assistant"]
    # Kin share a family name, and it is the speaker's when it stands alone.
    hero = [name for name in [*_names(cue.hero), "You", *_OTHERS] if name not in own]
    turns = re.compile(
        rf"""(?:^|(?<=[.!?…"”] ))[ \t>*-]*(?:(?P<hero>{_any(hero)})|{_any(own)})"""
        rf"""(?: ?\([^()\n]{{0,60}}\))?(?:(?: {_SAYS})?\*?[:：]| {_SAYS},(?= ["“]))""",
        re.I | re.M,
    )
    speech, *labelled = turns.split(text)
    for by_hero, words in zip(labelled[::2], labelled[1::2], strict=True):
        if by_hero and speech.strip():
            break
        if not by_hero:
            speech += f" {words}"
    return speech


def _unquoted(text: str, cue: Cue) -> str:
    """Where a model has told the line as a story, keep what is inside the quotation marks."""
    first = _QUOTED.search(text)
    if not first:
        return text
    quoting = _QUOTED.search(cue.line)  # Then the marks may be the character's own.
    narrated = re.match(rf"(?:{_any([*_names(cue.speaker), 'He', 'She'])})\b", text)
    if first.start() == 0:
        if quoting:
            return text[1:-1] if text[-1] in '"”' and not cue.line.startswith(('"', "“")) else text
        if first[1][-1:].isalnum() and first.end() < len(text):
            return text  # A word thrown back at the hero.
    elif quoting or not narrated or not first[1][:1].isupper():
        return text
    speech = ""
    for words in reversed(_QUOTED.findall(text)):
        # The comma before "he says" stands for a full stop, unless the sentence goes on.
        if words.endswith(",") and not speech[:1].islower():
            words = words[:-1] + "."
        speech = f"{words} {speech}"
    return speech


def _names(name: str) -> list[str]:
    return [name, *name.split()] if name.strip() else []


def _any(names: list[str]) -> str:
    return "|".join(map(re.escape, names))

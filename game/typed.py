"""Reading a typed line: nothing, numbers, a /command or plain words."""

import re

from engine.flow.decision import Refusal
from engine.flow.record import Answer
from engine.names import find, slug
from game import commands
from game.prompts import Prompt
from game.table import Table, Update

LONGEST = 2000  # Characters.
_FILLER = frozenset(
    [
        "a",
        "an",
        "the",
        "i",
        "to",
        "at",
        "of",
        "and",
        "my",
        "me",
        "him",
        "her",
        "them",
        "it",
        "his",
        "their",
        "with",
        "for",
        "on",
        "in",
        "is",
    ]
)


def read(table: Table, text: str) -> Update:
    if len(text) > LONGEST:
        raise Refusal(f"That is longer than the limit of {LONGEST} characters.")
    text = text.strip()
    if text.startswith("/"):
        return commands.run(table, text)
    table.decision  # noqa: B018 (refuses if the story has ended)
    assert table.prompt
    return table.answer(answer_in(table, table.prompt, text))


def answer_in(table: Table, prompt: Prompt, text: str) -> Answer:
    words = text.replace(",", " ").split()
    if not words:
        return prompt.suggested
    if prompt.typed_numbers and not find(text, [option.id for option in prompt.options]):
        return Answer(words=text)
    if prompt.many:
        return _dice(table, prompt, words)
    if re.fullmatch(r"\d{1,6}\.?", words[0]) and not (prompt.typing and len(words) > 4):
        return table.answer_for([numbered(prompt, words[0].rstrip("."))], words[1:])
    ids = [option.id for option in prompt.options]
    if found := find(text, ids) or _by_label(prompt, text, exact=True):
        return table.answer_for([found])
    if (found := find(words[0], ids)) and all(_goes_with(prompt, found, word) for word in words[1:]):
        return table.answer_for([found], words[1:])
    if prompt.kind != "telling" and (found := _by_label(prompt, text, exact=False)):
        return table.answer_for([found])
    if prompt.typing:
        return Answer(words=text)
    raise Refusal(f"I cannot tell which choice that is. Type a number from 1 to {len(ids)}, or /help.")


def numbered(prompt: Prompt, number: str) -> str:
    if not re.fullmatch(r"\d{1,6}", number) or not 1 <= int(number) <= len(prompt.options):
        raise Refusal(f"There is no option {number[:20]}. They run from 1 to {len(prompt.options)}.")
    return prompt.options[int(number) - 1].id


def _dice(table: Table, prompt: Prompt, words: list[str]) -> Answer:
    if words in (["0"], ["none"]):
        return Answer()
    if len(words) == 1 and words[0].isdecimal() and len(prompt.options) < 10:
        words = list(words[0])  # "134" is the same as "1 3 4".
    return table.answer_for([numbered(prompt, word) for word in words])


def _goes_with(prompt: Prompt, option_id: str, word: str) -> bool:
    option = next(view for view in prompt.options if view.id == option_id)
    return bool(find(word, [way.id for way in option.ways] + [extra.id for extra in option.extras]))


def _by_label(prompt: Prompt, text: str, *, exact: bool) -> str | None:
    """A loose match must account for every word that was typed, and fit one choice only."""
    if exact:
        return next((option.id for option in prompt.options if slug(option.label) == slug(text)), None)
    from rapidfuzz import fuzz

    wanted = [word for word in slug(text).split("-") if word and word not in _FILLER]
    fitting = [
        option.id
        for option in prompt.options
        if wanted
        and all(
            any(fuzz.ratio(word, known) >= 80 for known in slug(option.label).split("-")) for word in wanted
        )
    ]
    return fitting[0] if len(fitting) == 1 else None

"""Reading a typed line: nothing, numbers, a /command or plain words."""

import re

from engine.checks.moves import Move
from engine.flow.decision import Refusal
from engine.flow.record import Answer
from engine.names import find, slug
from game import commands
from game.prompts import Prompt
from game.table import Table, Update

LONGEST = 2000  # Characters.
_FILLER = re.compile("a|an|the|i|to|at|of|and|my|your|me|you|him|her|them|it|his|their|with|for|on|in|is|")
_YES = ("y", "yes", "yeah", "yep", "ok", "okay", "sure", "do-it", "yes-please")
_NO = ("n", "no", "nope", "cancel", "never-mind", "nevermind", "neither")
_BARE_COMMANDS = ("help", "undo", "quit", "sheet", "recap")


def read(table: Table, text: str) -> Update:
    if len(text) > LONGEST:
        raise Refusal(f"That is longer than the limit of {LONGEST} characters.")
    text = text.strip()
    if text.startswith("/"):
        return commands.run(table, text)
    table.decision  # noqa: B018 (refuses if the story has ended)
    assert table.prompt
    ids = _names(table, table.prompt)
    if table.prompt.kind != "telling" and text.casefold() in _BARE_COMMANDS and not find(text, ids):
        return commands.run(table, f"/{text}")
    answer = answer_in(table, table.prompt, text)
    planned = table.prompt.plan and (not text or (table.prompt.typed_numbers and table.following))
    return table.follow(answer) if planned else table.answer(answer)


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
    if prompt.kind == "reading" and slug(text) in (*_YES, *_NO):
        return table.answer_for([ids[0] if slug(text) in _YES else ids[-1]])
    ids = _names(table, prompt)
    if found := find(text, ids) or _by_label(prompt, text):
        return table.answer_for([found])
    if (found := find(words[0], ids)) and all(_goes_with(prompt, found, word) for word in words[1:]):
        return table.answer_for([found], words[1:])
    if prompt.typing:
        return Answer(words=text)
    near = [place for place, option in enumerate(prompt.options, 1) if _within(text, option.label)]
    if len(near) == 1:
        raise Refusal(f"If you mean “{prompt.options[near[0] - 1].label}”, type {near[0]}.")
    raise Refusal(f"I cannot tell which choice that is. Type a number from 1 to {len(ids)}, or /help.")


def _names(table: Table, prompt: Prompt) -> list[str]:
    """The ids that can be typed. An author's one word for a choice is never shown, and may be "no" or "wait"."""
    return [
        option.id
        for option in table.decision.options
        if not (
            prompt.typing and isinstance(option, Move) and option.action == "story" and option.id.isalpha()
        )
        or option.id in slug(option.label).split("-")
    ]


def numbered(prompt: Prompt, number: str) -> str:
    if not re.fullmatch(r"\d{1,6}", number) or not 1 <= int(number) <= len(prompt.options):
        raise Refusal(f"There is no option {number[:20]}. They run from 1 to {len(prompt.options)}.")
    return prompt.options[int(number) - 1].id


def _dice(table: Table, prompt: Prompt, words: list[str]) -> Answer:
    if words in (["0"], ["none"]):
        return Answer()
    if not all(word.isdecimal() for word in words):
        raise Refusal("This wants numbers, such as “1 3”, or “none”. Enter alone takes the suggestion.")
    if len(words) == 1 and len(prompt.options) < 10:
        words = list(words[0])  # "134" is the same as "1 3 4".
    return table.answer_for([numbered(prompt, word) for word in words])


def _goes_with(prompt: Prompt, option_id: str, word: str) -> bool:
    option = next(view for view in prompt.options if view.id == option_id)
    return bool(find(word, [way.id for way in option.ways] + [extra.id for extra in option.extras]))


def _by_label(prompt: Prompt, text: str) -> str | None:
    """Only the whole label is taken unconfirmed, give or take small words and slips of the finger."""
    fitting = [option.id for option in prompt.options if slug(option.label) == slug(text)]
    if not fitting and prompt.kind != "telling":
        fitting = [
            option.id
            for option in prompt.options
            if _within(text, option.label) and _within(option.label, text)
        ]
        return fitting[0] if len(fitting) == 1 else None
    return fitting[0] if fitting else None


def _within(text: str, other: str) -> bool:
    from rapidfuzz import fuzz

    wanted = [word for word in slug(text).split("-") if not _FILLER.fullmatch(word)]
    return bool(wanted) and all(
        any(fuzz.ratio(word, known) >= 85 for known in slug(other).split("-")) for word in wanted
    )

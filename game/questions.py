"""The twenty questions, line by line and as JSON."""

import re
import textwrap
from collections.abc import Callable, Iterator

import msgspec

from content.catalogue import catalogue
from content.supplements import SUPPLEMENTS, parts_named
from engine.character.creation.draft import Draft, number_in
from engine.character.creation.interview import Choice, Question, Reply
from engine.character.sheet import Character
from engine.flow.decision import Refusal
from engine.names import match
from engine.terms import skill_name
from engine.words import listed
from game import describe, plain
from game.export.dossier import dossier
from game.typed import LONGEST

FIRST_PAGE = 12
COMMANDS = ("back", "random", "finish", "more", "sheet", "help", "quit")
TERMS = ("with", "rank", "xp")
HELP = (
    "Answer with a number or a name; Enter alone takes the suggestion. At any question: back, random (this one), "
    "finish (all the rest, at random), sheet, help or quit. To start as a veteran, /rank 3 or /xp 60. For what a "
    "supplement adds, such as the Hare Clan, /with little-truths."
)


def figures(hero: Character) -> dict[str, int]:
    return (
        {ring.title(): value for ring, value in hero.rings.items()}
        | {skill_name(skill): ranks for skill, ranks in sorted(hero.skills.items())}
        | {"Honor": hero.honor, "Glory": hero.glory, "Status": hero.status, "Rank": hero.rank}
    )


def _command(line: str) -> str:
    """With a slash, it can be nothing else."""
    word = line.strip().lower()
    if word.startswith("/"):
        word = word.split()[0]
        return "back" if word == "/undo" else match(word[1:], (*COMMANDS, *TERMS), "command")
    return word if word in COMMANDS else "help" * (word == "?")


def _take(draft: Draft, line: str) -> None:
    """Several numbers answer a question that wants several."""
    assert draft.question
    if not re.fullmatch(r"\d+([\s,]+\d+)+", line.strip()):
        draft.answer(draft.read(line) if line.strip() else draft.suggested)
        return
    _take_all(draft, [draft.read(number) for number in re.findall(r"\d+", line)])


def _take_all(draft: Draft, replies: list[Reply]) -> None:
    question = draft.question
    assert question
    if not 1 <= len(set(replies)) == len(replies) <= question.left:
        raise Refusal(
            "Choose one." if question.left == 1 else f"Choose up to {question.left}, each only once."
        )
    for reply in replies:
        if not draft.question or draft.question.id != question.id:
            break  # A point has overflowed, and that must be settled first.
        draft.answer(reply)


def _amend(draft: Draft, term: str, words: str) -> None:
    known, terms = draft.catalogue, draft.terms
    if term == "rank":
        terms = terms._replace(rank=number_in(words, "A school rank"))
    elif term == "xp":
        terms = terms._replace(xp=number_in(words, "Starting XP"))
    elif not words.strip():
        raise Refusal("Name a supplement: taint, honor-and-steel, little-truths or one part of it.")
    else:
        known = catalogue(*parts_named([*known.supplements, *words.split()]))
    draft.amend(known, terms)


def _terms(draft: Draft) -> str:
    names = listed([SUPPLEMENTS[part][0] for part in draft.catalogue.supplements])
    return f"Rank {draft.terms.rank}, with {draft.terms.xp} XP to spend." + f" On: {names}." * bool(names)


def _obey(draft: Draft, line: str) -> str:
    """Returns the command, if it is one that only an interface can carry out."""
    deeds: dict[str, Callable[[], object]] = {
        "back": draft.back, "random": draft.answer_at_random, "finish": draft.finish, "": lambda: _take(draft, line),
    }  # fmt: skip
    if len(line) > LONGEST:
        raise Refusal(f"That is longer than the limit of {LONGEST} characters.")
    if (command := _command(line)) in deeds:
        deeds[command]()
        return ""
    if command in TERMS:
        _amend(draft, command, "".join(line.split(maxsplit=1)[1:]))
    return command


def _wrapped(text: str, lead: str = "") -> str:
    return textwrap.fill(
        text, 100, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False
    )


def _choice(number: int, choice: Choice) -> str:
    head = choice.label + f" ({choice.effect})" * bool(choice.effect)
    return _wrapped(head + f". {choice.text}" * bool(choice.text), f"{number:>2}. ")


def _of_a_kind(question: Question, typed: str) -> list[str]:
    """The choices whose effect begins with these words, such as "ancestors"."""
    wanted = typed.strip().lower()
    return [
        _choice(number, choice)
        for number, choice in enumerate(question.choices, 1)
        if len(wanted) > 3 and " · " in choice.effect and choice.effect.startswith(wanted)
    ]


def _asking(draft: Draft, question: Question, *, whole: bool) -> Iterator[str]:
    again = bool(draft.answers) and draft.answers[-1][0].id == question.id
    left = f" Choose {question.left}{' more' * again}." if question.left > 1 else ""
    yield f"\n{question.title}. {question.prompt}{left}"
    if not again:
        yield _wrapped(question.explanation)
    choices = question.choices
    shown = choices if whole or len(choices) <= FIRST_PAGE + 3 else choices[:FIRST_PAGE]
    yield from (_choice(number, choice) for number, choice in enumerate(shown, 1))
    if len(shown) < len(choices):
        yield f"Type more to see all {len(choices)}."
    if question.typed:
        yield f"Or type {question.typed}."
    suggested = draft.suggested
    number = [choice.id for choice in choices].index(suggested.choice) + 1
    yield f"Enter takes: {number} ({label(question, suggested).rstrip('.')})."


def label(question: Question, reply: Reply) -> str:
    return reply.words or next(choice.label for choice in question.choices if choice.id == reply.choice)


def line_by_line(draft: Draft) -> None:
    plain.write(_wrapped(HELP))
    asked = None
    while question := draft.question:
        if question is not asked:
            plain.write(*_asking(draft, asked := question, whole=False))
        print("> ", end="", flush=True)
        if not (line := plain.read_line(LONGEST)):
            plain.write("")
            return
        if shelf := _of_a_kind(question, line):
            plain.write(*shelf)
            continue
        before, answered = figures(draft.hero), len(draft.answers)
        try:
            command = _obey(draft, line)
        except Refusal as error:
            plain.write(str(error))
            continue
        if command == "quit":
            return
        if command == "more":
            plain.write(*_asking(draft, question, whole=True))
        elif command in TERMS:
            plain.write(_wrapped(_terms(draft)))
        elif command:
            plain.write(
                *(describe.sheet(dossier(draft.hero).sheet) if command == "sheet" else [_wrapped(HELP)])
            )
        elif draft.question:
            taken = ", ".join(label(*answer) for answer in draft.answers[answered:]).rstrip(".")
            changes = [
                f"{name} {value}" for name, value in figures(draft.hero).items() if before.get(name) != value
            ]
            plain.write(
                (f"{taken}." if taken else "Taken back.") + f" Now {', '.join(changes)}." * bool(changes)
            )
    plain.write("")


class _Said(msgspec.Struct, forbid_unknown_fields=True):
    choose: list[str] | None = None
    say: str | None = None


def _emit(**fields: object) -> None:
    print(msgspec.json.encode(fields).decode(), flush=True)


def in_json(draft: Draft) -> None:
    """As in play: a decision, then one line of {"choose": [ids]} or {"say": "words, or a /command"}."""
    while question := draft.question:
        options = [
            {"id": choice.id, "label": choice.label, "effect": choice.effect, "text": choice.text}
            for choice in question.choices
        ]
        _emit(
            type="decision", kind=question.id, number=question.number, prompt=question.prompt,
            explanation=question.explanation, min=1, max=question.left, options=options, typed=question.typed,
            suggested={"choose": [draft.suggested.choice]}, sheet=dossier(draft.hero).sheet,
        )  # fmt: skip
        if not (line := plain.read_line(LONGEST)):
            return
        try:
            said = msgspec.json.decode(line, type=_Said)
            if (said.choose is None) == (said.say is None):
                raise Refusal('Answer with {"choose": [ids]} or {"say": "words"}.')
            if said.choose is not None:
                ids = [choice.id for choice in question.choices]
                _take_all(draft, [Reply(match(name, ids, "option")) for name in said.choose])
            elif _obey(draft, said.say or "") == "quit":
                return
        except (Refusal, msgspec.DecodeError) as error:
            _emit(type="error", message=str(error))

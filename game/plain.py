"""Line-by-line play, with no colour, cursor movement or symbols: for screen readers and dumb terminals."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from getpass import getpass

from engine.dice.faces import face_by_id
from engine.flow.decision import Refusal
from engine.flow.event import Event
from engine.names import find
from engine.terms import RINGS
from engine.words import count, listed
from game import describe, onward
from game.prompts import OptionView, Prompt
from game.proposals import say
from game.speech import voiced
from game.table import Table
from game.text import clean
from game.typed import LONGEST
from saves.errors import SaveError

_SPOKEN = str.maketrans({"×": "x", "−": "-", "–": "-", "“": '"', "”": '"', "÷": "/"})


def play(table: Table) -> Table | None:
    """Returns the next campaign, if the heroes carry on into one."""
    if table.campaign:
        write(f"Campaign: {table.campaign.name}. It is saved at every prompt. Type /help for help.")
    show(table, table.opening)
    asked: object = table
    events = table.opening
    while (prompt := table.prompt) or not onward.why_not(table):
        if table.driver.decision is not asked:
            asked = table.driver.decision
            if prompt:
                write("", *(tip.line for tip in table.coach.advise(table, events)), *_menu(table, prompt))
            else:
                write("", *onward.offer(table), "Enter ends here.")
        line = _ask(prompt)
        if not prompt and not line.strip().startswith("/"):
            if not find(line, onward.destinations()):
                break
            line = f"/onward {line}"
        if not line:
            write("")
            return None
        try:
            update = say(table, line)
            show(table, events := update.events)
        except (Refusal, SaveError) as error:
            write(str(error))
            continue
        if update.quit or update.sequel:
            return update.sequel
    write("", "The end.")
    return None


def _ask(prompt: Prompt | None) -> str:
    if prompt and prompt.secret and sys.stdin.isatty():
        with suppress(EOFError):
            return getpass("(secret) > ") or "\n"
        return ""
    print("> ", end="", flush=True)
    return read_line(LONGEST)


def read_line(limit: int) -> str:
    """Of an over-long line, only enough is kept to refuse it."""
    line = rest = sys.stdin.readline(limit + 2)
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(1 << 16)
    return line.removesuffix("\n") or line


def write(*lines: str) -> None:
    print("\n".join(clean(line).translate(_SPOKEN) for line in lines), flush=True)


def show(table: Table, events: Iterable[Event]) -> None:
    for told in events:
        for event in voiced(table, told):
            if table.numbers or not event.quiet:
                write(_words(event, len(table.game.world.party) > 1))


def _words(event: Event, party: bool) -> str:
    match event.kind:
        case "scene":
            return f"\n{event.text} ({event.scene})"
        case "ending":
            return f"\nEnding: {event.text}"
        case "round":
            return f"\n{event.text}."
        case "speech":
            return f'{event.speaker}: "{event.text}"' + f'\nAs written: "{event.gloss}"' * bool(event.gloss)
        case "choice":
            return _stopped(f"{'Chosen' if party else 'You choose'}: {event.text}")
        case "check":
            return (
                f"{event.text} Kept: {'; '.join(face_by_id(face).words for face in event.kept) or 'nothing'}."
            )
    return event.text


def options(table: Table, prompt: Prompt) -> list[str]:
    field = table.field()
    lines = describe.field(field) if field and prompt.kind == "action" else []
    unclear = len(table.game.world.party) > 1 and prompt.actor not in prompt.prompt
    lines.append(f"{prompt.actor}: " * unclear + prompt.prompt)
    return lines + [f"{number}. {_option(option)}" for number, option in enumerate(prompt.options, 1)]


def suggestion(prompt: Prompt) -> str:
    """As it would be typed."""
    suggested = prompt.suggested
    numbers = {option.id: str(number) for number, option in enumerate(prompt.options, 1)}
    several_ways = any(option.id in suggested.choose and len(option.ways) > 1 for option in prompt.options)
    words = [
        *(numbers[name] for name in suggested.choose),
        *[suggested.way] * several_ways,
        *suggested.extras,
    ]
    return " ".join(words) or "none"


def _menu(table: Table, prompt: Prompt) -> list[str]:
    lines, steps = options(table, prompt), prompt.plan.replace(" · ", ". ")
    if prompt.typed_numbers:  # A 1 is a face here, so the one option goes without its number.
        then = f"{'Either way, the' if table.following else 'With Enter, the'} game goes on to: {steps}."
        return [lines[0], f"Type {prompt.typing}. Enter lets the game roll.", *[then] * bool(steps)]
    extras = {
        extra.id: extra.label for option in prompt.options if not option.disabled for extra in option.extras
    }
    if extras:
        lines.append(f"After the number you may add: {listed(list(extras), 'or')}.")
    if prompt.typing:
        lines.append(f"Or type: {prompt.typing}.")
    if prompt.warning:
        lines.append(f"Warning: {prompt.warning}")
    tally = table.tally(prompt.suggested.choose)
    if prompt.secret:
        return [*lines, "What you type is not shown."]
    if prompt.plan:
        lines.append(f"Enter also goes on to: {steps}. Type your answer to be asked each step.")
    return [*lines, f"Enter takes: {suggestion(prompt)}{f' ({tally})' if tally else ''}."]


def _option(option: OptionView) -> str:
    if option.disabled:
        return f"{option.label}. Not possible: {option.disabled}."
    way = next((way for way in option.ways if way.id == option.way), None)
    # With no check, the odds are the same in each.
    stances = bool(way and way.id in RINGS and not option.check and not option.cost)
    named = "" if not way or option.check else f", in {way.label} stance" if stances else f" {way.label}"
    parts = [
        option.label + named,
        describe.outlook(option),
        count(option.cost, "opportunity", "opportunities") + " each" * option.way.startswith("x")
        if option.cost
        else "",
        option.note,
    ]
    others = [
        way.id if stances else f"{way.id} {way.odds_text.replace('–', ' to ')}".strip()
        for way in option.ways
        if way.id != option.way
    ]
    if others:
        parts.append(f"or {', '.join(others)}")
    return " ".join(_stopped(part[:1].upper() + part[1:]) for part in parts if part)


def _stopped(text: str) -> str:
    return text if text.endswith(("?", "!", "?”", "!”", ".”")) else text.rstrip(".") + "."

"""The /commands, which are the same in every interface."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from engine.checks.check import HIGHEST_TN, LOWEST_TN
from engine.checks.moves import Move
from engine.checks.report import ledgers
from engine.flow.decision import Refusal
from engine.flow.event import Event
from engine.ledger import Ledger
from engine.names import match, slug
from engine.words import listed
from game import describe, onward, progress
from game.settings import SettingsError
from game.table import Table, Update
from game.teaching import explorer
from game.teaching.coach import explained, tips
from game.teaching.explorer import Trial, check_behind, trial_in, trial_of
from scenes.asides import habits


class Command(NamedTuple):
    help: str
    run: Callable[[Table, str], Update]


def run(table: Table, line: str) -> Update:
    name, _, rest = line[1:].partition(" ")
    return COMMANDS[match(name, COMMANDS, "command")].run(table, rest.strip())


def _told(lines: Iterable[str], kind: str = "notice") -> Update:
    return Update([Event(kind, line) for line in lines])


def _sheet(table: Table, name: str) -> Update:
    """One at a time: three sheets are seventy lines to listen to."""
    sheets = table.sheets()
    names = [sheet.person.name for sheet in sheets]
    wanted = set(slug(name).split("-")) if name else set()
    for sheet in sheets:
        if wanted <= set(slug(sheet.person.name).split("-")):
            others = [f"/sheet {other.split()[-1]}" for other in names if other != sheet.person.name]
            return _told([*describe.sheet(sheet), *[f"Also: {listed(others)}."] * bool(others)])
    raise Refusal(f"Whose sheet? The party is {listed(names)}.")


def _explained(heading: str, why: Iterable[Ledger]) -> Event:
    found = tuple(why)
    return Event("why", "\n".join([heading, *(f"  {ledger}" for ledger in found)]), why=found)


def _why(table: Table, rest: str) -> Update:
    if rest:
        return _why_option(table, rest)
    if check := table.driver.decision and table.driver.decision.check:
        return Update([_explained(f"{check.name} ({check.approach})", ledgers(check))])
    events = table.recent()
    # The last check, and every number that has followed from it.
    start = next((place for place in reversed(range(len(events))) if events[place].kind == "check"), 0)
    explained = [_explained(event.text, event.why) for event in events[start:] if event.why]
    return (
        Update(explained[:1] + explained[1:][-6:])
        if explained
        else _told(["There are no numbers yet. /why 2 explains the second option."])
    )


def _why_option(table: Table, rest: str) -> Update:
    from game.typed import answer_in

    decision, prompt = table.decision, table.prompt
    assert prompt
    answer = answer_in(table, prompt, rest)
    option = decision.option(answer.choose[0]) if answer.choose else None
    if not option or not (check := option.check(answer.way, answer.extras)):
        raise Refusal("That makes no check, so there is nothing to explain.")
    notes = [f"{option.label}: {check.name} ({check.approach})"]
    if check.unread:
        notes.append(f"  You have not read {check.unread.called}, whose demeanor may move the TN by up to 2.")
    else:
        check.tn.clamp(LOWEST_TN, HIGHEST_TN)
    why = list(ledgers(check))
    if isinstance(option, Move):
        why += [forfeit.amount for forfeit in option.forfeits]
        why += [(blow := option.blow(check)).damage, blow.deadliness] if option.blow else []
    return Update([_explained("\n".join(notes), why)])


def _rules(table: Table, rest: str) -> Update:
    from game.compendium import compendium, pointers, reading
    from game.typed import answer_in

    book, decision, prompt = compendium(), table.driver.decision, table.prompt
    if rest and not (rest.isdecimal() and decision and prompt):
        entry = book.look_up(rest)
    elif decision and prompt:
        answer = answer_in(table, prompt, rest) if rest else prompt.suggested
        option = decision.option(answer.choose[0]) if answer.choose else decision.options[0]
        entry = pointers.in_play(table.game, decision, option, answer.way)[0]
    else:
        entry = book.look_up("basics")
    return _told(["\n".join(reading.lines(book, entry))])


def trial_for(table: Table, words: str) -> tuple[Trial, str]:
    """The check that /odds is asked about, and a line that says what it is."""
    from game.typed import answer_in

    if trial := trial_in(words):
        return trial, ""
    decision, prompt = table.decision, table.prompt
    assert prompt
    if not words or words[0].isdecimal():
        if check := check_behind(decision, answer_in(table, prompt, words)):
            return trial_of(check)
        raise Refusal("That makes no check. Name an option that does, or try /odds ring 3 skill 2 tn 3.")
    raise Refusal("Name an option, as in /odds 2 water, or a check, as in /odds ring 3 skill 2 tn 3.")


def _odds(table: Table, rest: str) -> Update:
    trial, about = trial_for(table, rest)
    return _told(["\n".join([*[about] * bool(about), *explorer.lines(trial)])])


def _coach(table: Table, rest: str) -> Update:
    coach, wish = table.coach, rest and match(rest, ("on", "off", "reset"), "setting for the coach called")
    try:
        if wish == "reset":
            coach.reset()
        if wish:
            coach.switch(on=wish != "off")
    except SettingsError as error:
        raise Refusal(str(error)) from error
    if not coach.on:
        return _told(["The coach is off. /coach on brings it back."])
    return _told(
        [
            f"The coach is on, and has explained {len(explained())} of {len(tips())} rules. /coach off silences it, and /coach reset starts it afresh."
        ]
    )


def _look(table: Table, _: str) -> Update:
    field = table.field()
    return _told(describe.field(field) if field else describe.here(table.here()))


def _numbers(table: Table, _: str) -> Update:
    table.numbers = not table.numbers
    return Update(
        [
            Event(
                "notice",
                "Every roll is now shown." if table.numbers else "The opposition's rolls are now left out.",
            )
        ],
        rewound=True,
    )


def _reactions(table: Table, rest: str) -> Update:
    if rest:
        return table.aside("reaction", rest)
    return _told(habits(table.game) or ["You have no ability that reacts out of turn."])


def _advance(table: Table, rest: str) -> Update:
    if rest:
        return table.aside("advance", rest)
    game = table.game
    return _told(line for hero in game.heroes for line in progress.lines(progress.prospects(game, hero)))


def _export(table: Table, rest: str) -> Update:
    from game.export import files

    game, forms = table.game, [files.format_named(rest)] if rest else files.SUFFIXES
    return _told(
        f"Wrote {files.file_away(game[hero].name, form, files.rendered(game[hero], form))}"
        for hero in game.world.party
        for form in forms
    )


def _chronicle(table: Table, rest: str) -> Update:
    from game.export import files

    forms = [files.format_named(rest)] if rest else ["markdown", "html"]
    return _told(
        f"Wrote {files.file_away(table.game.adventure.name, form, files.chronicle_of(table, form))}"
        for form in forms
    )


def _journal(table: Table, rest: str) -> Update:
    return _told(describe.notebook(table.notebook(rest)) or ["Nothing in the journal has those words."])


def _prompt(table: Table, _: str) -> Update:
    if not table.voice:
        return _told(["No model is set, so nothing is sent anywhere."])
    return _told([table.voice.last_prompt or "Nothing has been sent to the model yet."])


def _help(table: Table, _: str) -> Update:
    lines = [
        "Type a number to choose, or nothing to take the suggestion. Or type what you do or say, in your own words.",
        "After the number you may name a ring or another way, and extras: “2 water void-point”.",
        "To keep or reroll dice, type their numbers: “1 3 4”, or “none”.",
    ]
    return _told([*lines, *(f"/{name}: {command.help}" for name, command in COMMANDS.items())])


COMMANDS: dict[str, Command] = {
    "why": Command("where the last numbers came from; /why 2 explains an option", _why),
    "rules": Command("look up any rule or term, as in /rules strife; /rules 2 explains an option", _rules),
    "odds": Command(
        "how ring, skill, TN and Void change a check: /odds 2, or /odds ring 3 skill 2 tn 3", _odds
    ),
    "coach": Command("a line or two on each rule as you first meet it: /coach on, off or reset", _coach),
    "undo": Command("take back your last answer", lambda table, _: table.undo()),
    "look": Command("who is here, and how things stand", _look),
    "sheet": Command("your character; in a party, /sheet NAME is another hero's", _sheet),
    "advance": Command("what XP can buy; in downtime, /advance NAME buys it", _advance),
    "export": Command("write your sheet as Markdown, HTML and TOML; /export html writes one", _export),
    "clues": Command(
        "what you have found out",
        lambda table, _: _told(describe.notebook(table.notebook("clues")) or ["You have no clues yet."]),
    ),
    "journal": Command(
        "threads, clues, people, places, promises and notes; /journal WORDS searches the whole story",
        _journal,
    ),
    "oracle": Command(
        "ask yes or no (/oracle likely is it locked?), or draw from a table (/oracle rumor)",
        lambda table, rest: table.aside("oracle", rest),
    ),
    "keep": Command(
        "keep the oracle's answer as a fact, an npc or a thread",
        lambda table, rest: table.aside("keep", rest),
    ),
    "note": Command("write in the journal: /note WORDS", lambda table, rest: table.aside("note", rest)),
    "chronicle": Command("write the story out as Markdown and HTML", _chronicle),
    "onward": Command(
        "at an adventure's ending, carry on into another or an endless campaign", onward.command
    ),
    "recap": Command("where the story stands", lambda table, _: Update([table.recap()])),
    "auto": Command("play out a conflict by the suggestions", lambda table, _: table.play_out()),
    "reactions": Command("list your reactions; /reactions NAME always, ask or never sets one", _reactions),
    "dice": Command(
        "roll real dice and type them in: /dice heroes, /dice all or /dice off",
        lambda table, rest: table.aside("dice", rest or "heroes"),
    ),
    "numbers": Command("show or hide the opposition's rolls", _numbers),
    "prompt": Command("what was last sent to the language model", _prompt),
    "help": Command("this list", _help),
    "quit": Command("leave; the game is always saved", lambda table, _: Update(quit=True)),
}

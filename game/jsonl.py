"""Play as JSON, one object to a line. docs/json.md describes the protocol."""

import sys
from collections.abc import Iterable
from typing import Any

import msgspec

from engine.flow.decision import Refusal
from engine.flow.event import Event
from game.onward import STOP, destinations, ways_on, why_not
from game.plain import read_line
from game.plans import PLAN
from game.prompts import Prompt
from game.proposals import say
from game.speech import voiced
from game.table import Table, Update
from saves.errors import SaveError

LONGEST_LINE = 20_000
SHAPE = 'An answer is {"choose": ["id"]} or {"say": "words"}'


class Reply(msgspec.Struct, forbid_unknown_fields=True):
    choose: list[str | int] | None = None
    say: str | None = None
    alongside: list[str] = msgspec.field(default_factory=list, name="with")


def play(table: Table) -> Table | None:
    """Returns the next campaign, if the heroes carry on into one."""
    _events(table, table.opening)
    asked, events = None, table.opening
    # A program that has not asked to carry on is waiting for the end, and is asked nothing more.
    while table.prompt or table.lingers:
        if table.prompt and table.driver.decision is not asked:
            asked = table.driver.decision
            for tip in table.coach.advise(table, events):
                _write({"type": "event", "kind": "coach", "text": tip.text, "source": tip.rule})
        _write(_decision(table.prompt) if table.prompt else _where_next(table))
        sys.stdout.flush()
        while (line := read_line(LONGEST_LINE)) and not line.strip():
            pass
        if not line:
            return None
        try:
            update = _answer(table, line)
            _events(table, events := update.events)
        except (Refusal, SaveError) as error:
            _write({"type": "error", "message": str(error)})
            continue
        if update.quit or update.sequel:
            return update.sequel
    _write(_end(table))
    return None


def _end(table: Table) -> dict[str, Any]:
    fields: dict[str, Any] = {"type": "end", "ending": table.ending}
    if not why_not(table):
        fields["onward"] = destinations()
    return fields


def _where_next(table: Table) -> dict[str, Any]:
    options = [{"id": way.id, "label": way.name, "note": way.detail} for way in ways_on(table)]
    options.append({"id": STOP, "label": "Let the story end here"})
    return {
        "type": "decision", "kind": "onward", "actor": table.game.hero.name, "prompt": "Where next?",
        "min": 1, "max": 1, "options": options, "suggested": {"choose": [STOP]},
    }  # fmt: skip


def _answer(table: Table, line: str) -> Update:
    if len(line) > LONGEST_LINE:
        raise Refusal(f"That line is longer than the limit of {LONGEST_LINE} characters.")
    try:
        reply = msgspec.json.decode(line.removeprefix("\ufeff"), type=Reply)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(f"{SHAPE}: {error}.") from error
    if reply.choose is not None and reply.say is None:
        if not table.prompt and len(reply.choose) == 1:
            return table.say(" ".join(["/onward", str(reply.choose[0]), *reply.alongside]))
        return table.choose([str(name) for name in reply.choose], reply.alongside)
    if reply.say is not None and reply.choose is None and not reply.alongside:
        return say(table, reply.say)
    raise Refusal(f"{SHAPE}, and not both.")


def _write(message: dict[str, Any]) -> None:
    sys.stdout.write(msgspec.json.encode(message).decode() + "\n")


def _events(table: Table, events: Iterable[Event]) -> None:
    for told in events:
        if table.voice:
            sys.stdout.flush()  # What has been told so far need not wait for the model.
        for event in voiced(table, told):
            fields = {"type": "event", **msgspec.to_builtins(event)}
            if event.kind == "check":
                fields.setdefault("tn", None)
            if event.why:
                fields["why"] = [
                    {"title": ledger.title, "total": ledger.total, "lines": ledger.lines}
                    for ledger in event.why
                ]
            _write(fields)


def _decision(prompt: Prompt) -> dict[str, Any]:
    suggested: dict[str, Any] = {"choose": prompt.suggested.choose}
    # An option is taken in its suggested way unless another is named, so only extras need saying.
    if extras := [*prompt.suggested.extras, *[PLAN] * bool(prompt.plan)]:
        suggested["with"] = extras
    fields = {"type": "decision", **msgspec.structs.asdict(prompt), "suggested": suggested}
    return {name: value for name, value in fields.items() if value or name == "min"}

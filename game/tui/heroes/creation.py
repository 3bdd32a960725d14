"""The twenty questions, beside a sheet that shows what the marked answer would change."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from textual.content import Content

from content.catalogue import catalogue
from engine.character.creation.draft import Draft
from engine.character.creation.interview import Reply, Terms
from engine.character.creation.wording import EXPERIENCE
from engine.flow.decision import Refusal
from engine.words import count
from game.export import files
from game.export.dossier import Dossier, dossier
from game.tui.dialogs import Confirm
from game.tui.heroes.chooser import Chooser, Row, matching
from game.tui.heroes.terms import TermsForm
from game.tui.ink import (
    BLANK,
    HEADING,
    MUTED,
    bar,
    beside,
    flow,
    ink,
    joined,
    key,
    pips,
    ring_style,
    spread,
    wrap,
)
from game.tui.sheet import sheets
from game.tui.widgets import app_of

if TYPE_CHECKING:
    from game.tui.app import FiveRings

OWN_WORDS = "your own words"
TERMS = Row(
    "terms",
    "Supplements, rank and XP…",
    "F3",
    "Start as a veteran, or with what a supplement adds: Little Truths has the Hare Clan, dojo, ancestors and more advantages.",
)
NEW = "bold reverse $success"


def from_title(app: "FiveRings") -> "Creation":
    from game.tui.start.new_game import NewGame  # Which opens this screen in turn.

    def play(hero: str, supplements: Sequence[str]) -> None:
        app.push_screen(NewGame(app, hero, supplements), lambda table: app.play(table) if table else None)

    return Creation(play)


class Creation(Chooser[None]):
    HINTS = (
        key("Enter", "take", "take"),
        key("Esc", "back", "back"),
        key("F2", "sheet", "sheet"),
        key("F3", "terms", "terms"),
        key("F5", "random", "random"),
        key("F6", "all random", "finish"),
        key("F8", "leave", "leave"),
    )

    def __init__(self, then: Callable[[str, Sequence[str]], None], supplements: Sequence[str] = ()) -> None:
        """`then` is given the id of the hero, once they are saved, and the supplements that were on."""
        super().__init__()
        self.then = then
        self.draft = Draft(catalogue(*supplements), Terms(secrets.randbelow(10**9)))
        self.now = dossier(self.draft.hero)
        back = self.action_back
        self.deeds_by_key |= {
            "escape": back, "f4": back, "ctrl+z": back, "f2": self.action_sheet, "f3": self.action_terms,
            "f5": self.action_random, "f6": self.action_finish, "f8": self.action_leave,
        }  # fmt: skip

    def on_mount(self) -> None:
        self._ask()

    def _ask(self, taken_back: Reply | None = None) -> None:
        draft, question = self.draft, self.draft.question
        self.now = dossier(draft.hero)
        self.line.value = taken_back.words if taken_back else ""
        self.line.cursor_position = len(self.line.value)
        if question:
            title, number = question.title, question.number
            prompt = question.prompt + f" ({question.left} to choose)" * (question.left > 1)
            words = question.explanation
            self.line.placeholder = f" or type {question.typed}" if question.typed else " type to search"
        else:
            title, number, prompt = "Done", EXPERIENCE + 1, f"{draft.hero.name} is ready."
            words, self.line.placeholder = self.now.blurb, ""
        where = joined([("Make a hero", HEADING), title, *_unusual(draft)])
        self.panel("header").show(
            lambda width: [spread(where, bar(number - 1, EXPERIENCE, 22, "$primary"), width)]
        )
        self.panel("prompt").show(
            lambda width: [*wrap((prompt, "bold"), width), *wrap((words, MUTED), width)]
        )
        self.relist((taken_back.choice or OWN_WORDS) if taken_back else "")

    def offer(self, typed: str) -> Sequence[Row]:
        if not (question := self.draft.question):
            return [
                Row(
                    "save",
                    "Save, and choose a game",
                    text="The hero joins the list for every game that you start.",
                ),
                Row(
                    "export",
                    "Save, with a sheet to print",
                    text="It is written as HTML, for a browser to print.",
                ),
                Row("sheet", "Read the whole sheet"),
            ]
        rows = [Row(each.id, each.label, each.effect, each.text) for each in question.choices]
        rows = matching(rows if self.draft.answers else [*rows, TERMS], typed)
        if not (typed and question.typed):
            return rows
        own = Row(OWN_WORDS, f"“{typed}”", OWN_WORDS)
        if self.draft.read_name(typed) is not None:
            return rows
        # Part of a trait's name is a search for it, where part of a person's may be a name in itself.
        return [*rows, own] if rows and rows[0].id in catalogue().abilities else [own, *rows]

    def _reply(self, row: Row) -> Reply:
        return Reply(words=self.line.value) if row.id == OWN_WORDS else Reply(row.id)

    def marked(self, row: Row | None) -> None:
        foreseen = row and row.id not in (OWN_WORDS, TERMS.id) and self.draft.question
        after = dossier(self.draft.preview(Reply(row.id))) if row and foreseen else self.now
        self.panel("summary").show(partial(_summary, self.now, after))

    def take(self, row: Row) -> None:
        try:
            if row is TERMS:
                self.action_terms()
            elif self.draft.question:
                self.draft.answer(self._reply(row))
                self._ask()
            elif row.id == "sheet":
                self.action_sheet()
            else:
                self._save(printed=row.id == "export")
        except Refusal as refusal:
            self.say((str(refusal), "$error"))

    def _save(self, *, printed: bool) -> None:
        hero, app = self.draft.hero, app_of(self)
        page = (
            f" The sheet is {files.file_away(hero.name, 'html', files.rendered(hero, 'html'))}"
            if printed
            else ""
        )
        path = files.keep(hero)
        app.notify(f"{hero.name} is saved.{page}", timeout=15 if printed else 3)
        self.dismiss()
        app.call_later(self.then, path.stem, self.draft.catalogue.supplements)

    def action_back(self) -> None:
        if self.line.value:
            self.line.clear()
        elif self.draft.answers:
            self._ask(self.draft.back())
        else:
            self.dismiss()

    def action_random(self) -> None:
        if self.draft.question:
            self.draft.answer_at_random()
            self._ask()

    def action_finish(self) -> None:
        self.draft.finish()
        self._ask()

    def action_sheet(self) -> None:
        self.app.push_screen(sheets([self.now.sheet]))

    def action_terms(self) -> None:
        self.app.push_screen(TermsForm(app_of(self), self.draft, self._ask))

    def action_leave(self) -> None:
        def leave(sure: bool | None) -> None:
            if sure:
                self.dismiss()

        if self.draft.answers:
            self.app.push_screen(
                Confirm("Make a hero", "This hero has not been saved.", "Discard", "Keep going"), leave
            )
        else:
            self.dismiss()


def _unusual(draft: Draft) -> list[str]:
    rank, parts = draft.terms.rank, len(draft.catalogue.supplements)
    return [f"rank {rank}"] * (rank > 1) + [count(parts, "supplement")] * bool(parts)


def _summary(now: Dossier, after: Dossier, width: int) -> list[Content]:
    """The sheet as it would be. What would change is marked with an arrow or a plus, as well as with colour."""
    old, sheet, half = now.sheet, after.sheet, (width - 2) // 2

    def number(was: int, value: int) -> Content:
        return ink((f"{was}→{value}", NEW) if was != value else (str(value), "bold"))

    def named(name: str, *, new: bool) -> Content:
        return ink((f"+{name}", NEW) if new else name)

    rings = [
        spread(
            ink((f"{ring.title():<6}", ring_style(ring)), pips(value, 3, ring_style(ring))),
            number(old.rings[ring], value),
            width,
        )
        for ring, value in sheet.rings.items()
    ]
    short = {"Resilience": "Resil.", "Composure": "Compos.", "Vigilance": "Vigil."} if half < 16 else {}
    derived = [
        spread((short.get(name, name), MUTED), number(now.derived[name], value), half)
        for name, value in after.derived.items()
    ]
    standing = [
        spread((name.title(), MUTED), number(getattr(old, name), getattr(sheet, name)), half)
        for name in ("honor", "glory", "status")
    ] + [spread(("XP", MUTED), number(old.xp, sheet.xp), half)]
    skills = [
        ink(name.removeprefix("Martial Arts [").rstrip("]") + " ", number(old.skills.get(name, 0), ranks))
        for name, ranks in sheet.skills.items()
    ]
    had = {entry.id or entry.name for entry in (*old.techniques, *old.advantages, *old.gear)}
    lists = [
        [
            named(entry.name.removesuffix(" (worn)"), new=(entry.id or entry.name) not in had)
            for entry in entries
        ]
        for entries in (sheet.techniques, sheet.advantages, sheet.gear)
    ]
    title = [ink((sheet.person.name or "A samurai", "bold")), ink(sheet.school or sheet.clan)]
    lines = [
        *flow([part for part in title if part.plain], width, " · "),
        *rings,
        *beside([derived, standing], half, 2),
    ]
    for parts in (skills, *lists):
        lines += [BLANK] * (bool(parts) and width > 32) + flow(parts, width, " · ")
    return lines

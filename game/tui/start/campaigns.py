"""Saved games: the latest, for the title screen, and the list of them all."""

from datetime import datetime
from typing import TYPE_CHECKING

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList

from engine.flow.decision import Refusal
from game.onward import Finished
from game.setup import store
from game.table import Table
from game.tui.dialogs import Ask, Confirm
from game.tui.ink import BLANK, HEADING, MUTED, fit, ink, joined, key, wrap
from game.tui.start.new_game import NewGame
from game.tui.start.onward import Onward
from game.tui.widgets import Draw, Drawn, Page, keys
from saves.errors import Damaged, SaveError
from saves.store import Listing

if TYPE_CHECKING:
    from game.tui.app import FiveRings


_RECAP_ROWS = 6
_WIDEST = 120  # Of a form, in the stylesheet.


def latest() -> Draw | None:
    """Where the campaign that Continue would open stands."""
    try:
        if not (listings := store().listings()):
            return None
        with Table.open(store(), listings[0].id) as table:
            heading, *lately = table.recap().text.split("\n")
    except (Refusal, SaveError) as error:
        problem = ink((str(error), "$warning"))
        return lambda width: wrap(problem, width)
    listing = listings[0]
    heroes = ", ".join(listing.summary.heroes) if listing.summary else ""

    def draw(width: int) -> list[Content]:
        head = [
            fit(joined([(listing.name, "bold"), heroes]), width),
            fit((heading.removeprefix(f"{listing.name}. "), MUTED), width),
            BLANK,
        ]
        told = [wrap((line, "italic"), width) for line in lately]
        while len(told) > 1 and sum(map(len, told)) > _RECAP_ROWS:
            del told[0]
        lines = [line for lines in told for line in lines]
        if len(lines) > _RECAP_ROWS:
            lines[_RECAP_ROWS - 1 :] = [fit(joined(lines[_RECAP_ROWS - 1 :], " "), width)]
        return head + lines

    return draw


def resume(app: "FiveRings") -> Screen[Table | None] | None:
    try:
        if not (listings := store().listings()):
            return NewGame(app)
        app.play(Table.open(store(), listings[0].id))
    except Damaged:
        return Campaigns(app)
    except (Refusal, SaveError) as error:
        app.complain(error)
    return None


class Campaigns(Page[Table | None]):
    BINDINGS = [
        Binding("escape", "dismiss(None)"),
        Binding("o", "onward"),
        Binding("c", "copy"),
        Binding("d,delete", "delete"),
    ]

    def __init__(self, app: "FiveRings") -> None:
        super().__init__()
        self.game = app
        self.listings: list[Listing] = []

    def compose(self) -> ComposeResult:
        yield Drawn(lambda _: [ink(("Campaigns", HEADING))], classes="header")
        yield OptionList(markup=False, classes="form")
        yield keys(
            key("Enter", "open", "open"),
            key("O", "carry on", "onward"),
            key("C", "copy", "copy"),
            key("D", "delete", "delete"),
            key("Esc", "back", "dismiss(None)"),
        )

    def on_mount(self) -> None:
        self._list()

    def _list(self) -> None:
        try:
            self.listings = store().listings()
        except SaveError as error:
            self.game.complain(error)
        shelf = self.query_one(OptionList)
        place = shelf.highlighted or 0
        shelf.set_options([row for each in self.listings for row in (_row(each, self._width), None)])
        shelf.highlighted = min(place, len(self.listings) - 1) if self.listings else None
        shelf.border_title = ink("Latest first" if self.listings else "There are no campaigns yet")

    @property
    def _width(self) -> int:
        """Inside the list's border, padding and scrollbar."""
        return min(self.app.size.width, _WIDEST) - 5

    def on_resize(self) -> None:
        self.on_option_list_option_highlighted()

    @property
    def current(self) -> Listing | None:
        place = self.query_one(OptionList).highlighted
        return None if place is None else self.listings[place]

    def on_option_list_option_highlighted(self) -> None:
        shelf = self.query_one(OptionList)
        for place, each in enumerate(self.listings):
            shelf.replace_option_prompt_at_index(place, _row(each, self._width, place == shelf.highlighted))

    def on_option_list_option_selected(self) -> None:
        self.action_open()

    @work(exclusive=True)
    async def action_open(self) -> None:
        if not (self.is_active and (listing := self.current)):
            return
        if self.game.table and self.game.table.campaign and self.game.table.campaign.name == listing.name:
            self.dismiss(None)  # It is the one being played.
            return
        try:
            try:
                self.dismiss(Table.open(store(), listing.id))
            except Damaged as damage:
                if not damage.recoverable:
                    raise
                question = f"{damage}\n\nThe damaged file will be kept beside it."
                if await self.app.push_screen_wait(Confirm("Damaged", question, "Open the last good copy")):
                    self.dismiss(Table.open(store(), listing.id, recover=True))
        except (Refusal, SaveError) as error:
            self.game.complain(error)

    @work(exclusive=True)
    async def action_onward(self) -> None:
        if not (self.is_active and (listing := self.current)):
            return
        try:
            if (table := self.game.table) and table.campaign and table.campaign.name == listing.name:
                finished = Finished(table)
            else:
                with Table.open(store(), listing.id) as table:
                    finished = Finished(table)
        except (Refusal, SaveError) as error:
            self.game.complain(error)
            return
        if sequel := await self.app.push_screen_wait(Onward(self.game, finished)):
            self.dismiss(sequel)

    @work(exclusive=True)
    async def action_copy(self) -> None:
        if not (listing := self.current):
            return
        try:
            name = await self.app.push_screen_wait(
                Ask("A name for the copy", store().unused_name(listing.name))
            )
            if name is not None:
                store().copy(listing.id, name.strip())
                self._list()
        except SaveError as error:
            self.game.complain(error)

    @work(exclusive=True)
    async def action_delete(self) -> None:
        if not (listing := self.current):
            return
        question = f"Delete “{listing.name}”? It cannot be brought back."
        if await self.app.push_screen_wait(Confirm("Delete a campaign", question, "Delete it")):
            try:
                store().delete(listing.id)
            except SaveError as error:
                self.game.complain(error)
            self._list()


def _row(listing: Listing, width: int, current: bool = False) -> Content:
    if summary := listing.summary:
        where = f"Ended: {summary.ending}" if summary.ending else summary.scene
        story = summary.adventure * (summary.adventure != listing.name)
        about = joined([", ".join(summary.heroes), (story, MUTED), (where, "italic")])
    else:
        about = ink(("Cannot be read. ", "bold $error"), listing.problem)
    played = f"  {datetime.fromtimestamp(listing.played):%Y-%m-%d %H:%M}"
    heading = ink(("▸ " if current else "  ", HEADING), (listing.name, "bold"), (played, MUTED))
    return Content("\n").join([heading, *wrap(about, width, "  ")])

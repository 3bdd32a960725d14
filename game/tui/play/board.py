"""What stands around the story: the header, the side panels and the field."""

from functools import partial

from textual.screen import Screen

from game.table import Table
from game.tui.ink import HEADING, MUTED, ink, joined, spread
from game.tui.play import field, panels
from game.tui.play.selection import Selection
from game.tui.widgets import WIDE, Drawn, is_tall
from game.views import Field, Here

_HEADER_MARGINS = 2
_PANEL_WIDTH, _PANEL_TITLE = 27, 22  # The columns in a side panel and its title, on a narrow screen.
_THREAD_LINES = 3  # What a short screen has for them, under the hero.
_LEAST_STORY = 7  # Lines.
_FRAME = 4  # The header, the input line and the two borders of the choices.


class Board:
    def __init__(self, screen: Screen[None], table: Table) -> None:
        self.screen, self.table = screen, table
        self.fight: Field | None = None

    def show(self, selection: Selection | None) -> None:
        here, self.fight = self.table.here(), self.table.field()
        self._header(here, selection)
        self._side(here, selection)
        self._panel("field").display = self._panel("order").display = bool(self.fight)
        self.aim(selection)

    def aim(self, selection: Selection | None) -> None:
        """Draws the field, with the targets of the marked option picked out."""
        if not (fight := self.fight):
            return
        tall = is_tall(self.screen)
        eye = self.table.decision.owner.id if selection else ""
        aimed = selection.option.targets if selection else []
        caption, view = field.caption(fight, tall=tall), partial(field.view, fight, eye, aimed, tall=tall)
        self._panel("field").show(view, *((caption, "") if tall else ("", caption)))
        title = joined(["Turns", ("strife, wounds", f"not bold {MUTED}")])
        self._panel("order").show(partial(field.order, fight, aimed, tall=tall), title)

    def room_for_choices(self) -> int:
        """The most lines that they can have, and still leave enough of the story beside a field and a tip."""
        width, height = self.screen.app.size
        beside = self.screen.query_one("#side").outer_size.width
        for name in ("field", "tips"):
            if (panel := self._panel(name)).display:
                span = width if panel.has_class("-across") else width - beside
                height -= len(panel.lines(span - panel.gutter.width)) + panel.gutter.height
        return height - _FRAME - _LEAST_STORY

    def _header(self, here: Here, selection: Selection | None) -> None:
        when = f"Round {self.fight.round}" if self.fight and self.fight.round else here.time
        kind = "The end" if not selection else "" if selection.crossroads else here.kind.title()
        story, kind = (here.adventure, HEADING), kind * (kind.lower() not in here.adventure.lower())
        # What does not fit is left out whole, and the time is kept to the last.
        forms = [joined([story, kind, when]), joined([story, when]), joined([kind, when]), ink(when)]
        room = self.screen.app.size.width - _HEADER_MARGINS
        where = next((form for form in forms if form.cell_length <= room), forms[-1])
        title = ink((here.title * (here.title != here.adventure), "italic"))
        self._panel("header").show(
            lambda width: [
                spread(where, title if where.cell_length + title.cell_length < width else "", width)
            ]
        )

    def _side(self, here: Here, selection: Selection | None) -> None:
        party, fight, tall = self.table.sheets(), self.fight, is_tall(self.screen)
        name = party[0].person.name
        fighting = [who.id for who in fight.fighters] if fight else []
        here.people = [who for who in here.people if who.id not in fighting]
        threads = selection.threads if selection else []
        shown = party[:1] if (threads or fight) and not tall else party
        self._panel("threads").display = bool(threads)
        if threads:
            self._panel("threads").show(partial(panels.threads, threads, tall=tall), "Threads")
            here.clocks = []
        title = joined([name, (party[0].clan, MUTED)])
        fits = self.screen.app.size.width >= WIDE or title.cell_length <= _PANEL_TITLE
        self._panel("party").show(partial(panels.party, shown, tall=tall), title if fits else name)
        # On a short screen, threads that need the room have the hero's too.
        needed = len(panels.threads(threads, _PANEL_WIDTH, tall=False))
        self._panel("party").display = tall or needed <= _THREAD_LINES
        self._panel("here").show(partial(panels.here, here, tall=tall), "Here")
        self._panel("here").display = bool(here.clocks or here.duty or here.desire or here.people) and (
            tall or not threads
        )

    def _panel(self, name: str) -> Drawn:
        return self.screen.query_one(f"#{name}", Drawn)

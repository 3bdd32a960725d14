"""The panel that asks: the question, any warning, and a menu or dice."""

from textual import events
from textual.content import Content

from game.tui.ink import BLANK, HEADING, MUTED, clickable, fit, ink, joined, key, wrap
from game.tui.play import dice, menu
from game.tui.play.selection import Selection
from game.tui.widgets import Drawn, app_of, is_tall

_FEWEST_ROWS = 3


class Choices(Drawn):
    selection: Selection | None = None
    watched = False  # Nobody is choosing, so a short screen gives the room to the story.
    room = 0  # The most lines that the rest of the screen can spare.
    _top = 0  # The first row on show.
    _height = 0  # It never shrinks within one question, so the story holds still.
    _hidden = (0, 0)  # Rows above and below those on show.

    def ask(self, selection: Selection | None) -> None:
        self.selection, self._top, self._height = selection, 0, 0
        if selection:
            self._rows = menu.Rows(selection)
        self.redraw()

    def redraw(self) -> None:
        if not (selection := self.selection):
            table = app_of(self).table
            next_up = "goes on" if table and table.game.adventure.lesson else "closes the book"
            last = clickable(
                ink(("Enter", HEADING), f" {next_up}. ", ("F4 takes back your last answer.", MUTED)), "take"
            )
            self.show(lambda _: [last], "The end")
            return
        width = self.content_size.width or self.app.size.width - 4
        question = self._question(selection)
        self.paint(lambda width: self._lines(selection, width))
        self.lines(width)  # The hints count the rows that this leaves out.
        self.caption(question if self._fits(question, width) else "", self._hints(selection))
        self.set_class(bool(selection.prompt.warning), "-warned")

    def on_resize(self) -> None:
        self.redraw()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._wheel(1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._wheel(-1)

    def _wheel(self, step: int) -> None:
        if (selection := self.selection) and selection.cursor != selection.rows()[-1 if step > 0 else 0]:
            selection.move(step)
            self.redraw()

    def _question(self, selection: Selection) -> Content:
        prompt = selection.prompt
        unclear = len(selection.table.game.world.party) > 1 and prompt.actor not in prompt.prompt
        return ink((f"{prompt.actor}: " * unclear, "$water"), prompt.prompt)

    @staticmethod
    def _fits(question: Content, width: int) -> bool:
        return question.cell_length <= width - 2 and "\n" not in question.plain

    def _lines(self, selection: Selection, width: int) -> list[Content]:
        question = self._question(selection)
        head = [] if self._fits(question, width) else wrap(question.stylize_before(HEADING), width)
        if warning := selection.prompt.warning:
            head += [
                fit(line, width).stylize("bold $background on $warning")
                for line in wrap(warning, width, " ! ")
            ]
        if selection.dice or selection.handful:
            shown = (
                dice.slots(selection.handful, width) if selection.handful else dice.tiles(selection, width)
            )
            lines = head + shown + _plan(selection, width)
            self._height = max(self._height, len(lines))
            return lines + [BLANK] * (self._height - len(lines))
        places, tall = selection.rows(), is_tall(self)
        drawn = self._rows.at(places, width)
        at = places.index(selection.cursor)
        foot = [ink(" ", line) for line in menu.particulars(selection, drawn[at][0], width - 1)]
        foot += [ink(" ", line) for line in _plan(selection, width - 1)]
        rule = [ink(("─" * width, "$line"))] * (tall and bool(foot))
        # A crossroads has no text of its own, so it can take more of the story's room.
        most = self.app.size.height // 2 if selection.crossroads else self.app.size.height * 2 // 5 - 1
        most = 0 if self.watched and not tall else min(most, self.room)
        least = len(drawn) if selection.prompt.secret else _FEWEST_ROWS  # A secret menu does not scroll.
        lines = head + self._window(drawn, at, max(least, most - len(head) - len(rule) - len(foot)))
        self._height = max(min(self._height, most), len(lines) + len(rule) + len(foot))
        return lines + [BLANK] * (self._height - len(lines) - len(rule) - len(foot)) + rule + foot

    def _window(self, rows: list[list[Content]], at: int, room: int) -> list[Content]:
        """As many whole rows as there is room for, with the one `at` among them, scrolling no more than it must."""

        def fits(start: int, stop: int) -> bool:
            return sum(map(len, rows[start:stop])) <= room

        top, end = min(self._top, at), at + 1
        while top < at and not fits(top, end):
            top += 1
        while end < len(rows) and fits(top, end + 1):
            end += 1
        while top and fits(top - 1, end):
            top -= 1
        self._top, self._hidden = top, (top, len(rows) - end)
        return [line for row in rows[top:end] for line in row]

    def _hints(self, selection: Selection) -> Content:
        if self.watched:
            return BLANK
        if selection.dice:
            return joined([key("Number", "or Space picks"), key("↑", "suggestion"), key("Enter", "confirms")])
        if handful := selection.handful:
            if handful.text:
                return joined(
                    [key("Backspace", "corrects"), key("Enter", "confirms") if handful.faces else ""]
                )
            return joined([key("Number", "for each die"), key("Enter", "lets the game roll", "take")])
        above, below = self._hidden
        return joined(
            [
                key(f"↑{above}", "above") if above else "",
                key(f"↓{below}", "below") if below else "",
                key("+", "other targets") if selection.folded(selection.cursor) else "",
                key("Space", "ticks") if selection.prompt.many else "",
                key("F8", "explains"),
                key("Enter", "chooses"),
            ]
        )


def _plan(selection: Selection, width: int) -> list[Content]:
    if not selection.plan:
        return []
    box = ink(("Tab ", HEADING), ("[x] ", "bold") if selection.onward else ("[ ] ", MUTED))
    words = ink(("Then: ", MUTED), (selection.plan, "$water" if selection.onward else MUTED))
    return [clickable(line, "plan") for line in wrap(words, width, box)]

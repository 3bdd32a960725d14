"""The title screen."""

from textual import events, work
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.screen import Screen

from game.tui.entries import CONTINUE, DOJO, ENTRIES, NEW_GAME
from game.tui.ink import HEADING, MUTED, clickable, ink, key, spread, wrap
from game.tui.logo import logo
from game.tui.widgets import Draw, Drawn, app_of, is_tall, keys


def _row(label: str, letter: str, width: int, *, current: bool, action: str) -> Content:
    row = spread(ink(("▸ " if current else "  ", HEADING), label), (f"{letter.upper()} ", MUTED), width)
    return clickable(row.stylize_before("bold on $chosen") if current else row, action)


class Title(Screen[None]):
    def __init__(self) -> None:
        super().__init__()
        self.place = 0
        self.moved = False
        self.recap: Draw | None = None

    def compose(self) -> ComposeResult:
        yield Drawn(lambda width: logo(width, 7 if width >= 90 and is_tall(self) else 5), "logo")
        with Horizontal(id="entrance"):
            yield Drawn(id="entries")
            yield Drawn(id="about")
        yield keys(
            key("↑↓", "move"),
            key("Enter", "choose"),
            key("F1", "help", "app.help"),
            key("Ctrl+P", "commands", "app.command_palette"),
        )

    def on_mount(self) -> None:
        self._show()

    def on_screen_resume(self) -> None:
        self.call_after_refresh(self._look_back)

    @work(exclusive=True)
    async def _look_back(self) -> None:
        await app_of(self).warm()
        from game.dojo import untried
        from game.tui.start.campaigns import latest

        if self.is_active:
            self.recap = latest()
            if not self.moved:
                self.place = ENTRIES.index(CONTINUE if self.recap else DOJO if untried() else NEW_GAME)
            self._show()

    def on_key(self, event: events.Key) -> None:
        letters = [entry.key for entry in ENTRIES]
        if event.key in ("up", "down"):
            self.place, self.moved = (self.place + (1 if event.key == "down" else -1)) % len(ENTRIES), True
            self._show()
        elif event.key == "enter":
            self.action_enter(self.place)
        elif event.key.lower() in letters:
            self.action_enter(letters.index(event.key.lower()))

    def action_enter(self, place: int) -> None:
        self.place, self.moved = place, False
        self._show()
        app_of(self).enter(ENTRIES[place])

    def _show(self) -> None:
        entry = ENTRIES[self.place]
        self.query_one("#entries", Drawn).show(
            lambda width: [
                _row(each.label, each.key, width, current=each is entry, action=f"enter({place})")
                for place, each in enumerate(ENTRIES)
            ]
        )
        recap = self.recap if entry is CONTINUE else None
        self.query_one("#about", Drawn).show(recap or (lambda width: wrap(entry.text, width)), entry.label)

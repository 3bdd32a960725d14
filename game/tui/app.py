"""The application. It imports the engine only once the title screen has been drawn."""

from __future__ import annotations

import asyncio
from importlib import import_module
from typing import TYPE_CHECKING, Any

from textual import work
from textual.app import App
from textual.binding import Binding
from textual.screen import Screen
from textual.worker import WorkerFailed

from game import settings
from game.settings import Settings, SettingsError
from game.text import clean
from game.tui import themes
from game.tui.entries import HELP, RULES, Entry
from game.tui.palette import Deeds, Palette
from game.tui.title import Title
from game.tui.widgets import TALL, WIDE

if TYPE_CHECKING:
    from game.table import Table


def run(table: Table | None, entry: Entry | None = None) -> None:
    """An unexpected error is raised again once the terminal is restored, for the caller to report."""
    app = FiveRings(table, entry)
    try:
        app.run()
    finally:
        if app.table:
            app.table.close()
    if app.fault:
        raise app.fault


class FiveRings(App[None]):
    TITLE = "Five Rings"
    CSS_PATH = "app.tcss"
    COMMANDS = {Deeds}
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (TALL, "-tall")]
    BINDINGS = [
        Binding("f1", "help", "Help"),
        Binding("f8,ctrl+r", "rules", "Rules"),
        Binding("ctrl+c", "quit", "Quit"),
    ]

    def __init__(self, table: Table | None = None, entry: Entry | None = None) -> None:
        super().__init__()
        self.table, self._first = table, entry
        self.settings = settings.load()
        self.fault: BaseException | None = None
        self._warming: asyncio.Future[None] | None = None
        for theme in themes.THEMES.values():
            self.register_theme(theme)
        self.theme = themes.named(self.settings.theme).name

    def get_default_screen(self) -> Screen[None]:
        return Title()

    def on_mount(self) -> None:
        if self.settings.theme not in ("", *themes.THEMES):
            said = f"There is no theme {self.settings.theme[:40]!r}. The choices are: {', '.join(themes.THEMES)}."
            self.notify(said, severity="warning")
        if self.table:
            self.play(self.table)
        elif self._first:
            self.enter(self._first)

    async def warm(self) -> None:
        """Whoever needs the engine waits here, so that two threads never import it at once."""
        self._warming = self._warming or asyncio.ensure_future(asyncio.to_thread(_load_engine))
        await asyncio.shield(self._warming)

    @work(group="entries", exclusive=True)
    async def enter(self, entry: Entry) -> None:
        await self.warm()
        module, name = entry.target.split(":")
        if isinstance(screen := getattr(import_module(module), name)(self, *entry.given), Screen):
            self.push_screen(screen, lambda table: self.play(table) if table else None)

    def play(self, table: Table, screen: Screen[None] | None = None) -> None:
        from game.tui.play.screen import Play

        if table is not self.table:
            self.leave()
            table.numbers = self.settings.numbers
            self.table = table
        self.push_screen(screen or Play(table))

    def leave(self, then: Entry | None = None) -> None:
        """Back to the title, with the campaign free for others to open."""
        while len(self.screen_stack) > 1:
            self.pop_screen()
        if self.table:
            self.table.close()
            self.table = None
        if then:
            self.enter(then)

    def adopt(self, chosen: Settings) -> bool:
        """Saves and applies them, or says why not."""
        try:
            settings.store(chosen)
        except SettingsError as error:
            self.complain(error)
            return False
        self.settings, self.theme = chosen, themes.named(chosen.theme).name
        return True

    def complain(self, error: Exception) -> None:
        self.notify(str(error), severity="error", timeout=10)

    def notify(self, message: str, **options: Any) -> None:
        options["markup"] = False
        super().notify(clean(message), **options)

    def action_command_palette(self) -> None:
        if not isinstance(self.screen, Palette):
            self.push_screen(Palette(id="--command-palette"))

    def action_help(self) -> None:
        if self.screen.id != "help":
            self.enter(HELP)

    def action_rules(self) -> None:
        if not self.table:
            self.enter(RULES)
        elif screen := import_module("game.tui.compendium").from_anywhere(self):
            self.push_screen(screen)  # At once, so that no key typed ahead answers the game instead.

    def _handle_exception(self, error: Exception) -> None:
        # Textual has no public hook for this, and would print every variable, a model's key among them.
        self.fault = self.fault or (error.error if isinstance(error, WorkerFailed) else error)
        super()._handle_exception(error)
        self._exit_renderables.clear()


def _load_engine() -> None:
    import_module("game.tui.play.screen")
    import_module("game.own").known()

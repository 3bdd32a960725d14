"""The command palette: what the screen in front offers, and then every other screen."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace
from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from game.tui.entries import CONTINUE, ENTRIES
from game.tui.ink import MUTED, fit, wrap
from game.tui.widgets import Page, app_of

Deed = tuple[str, str, Callable[[], object]]  # A name, a line about it, and what it does.


class Palette(CommandPalette, Page[None]):
    pass


class Deeds(Provider):
    """A screen adds its own with a `deeds` method."""

    _done = False

    def _deeds(self) -> Iterator[Deed]:
        app = app_of(self.screen)
        yield from getattr(self.screen, "deeds", tuple)()
        other = "light" if app.current_theme.dark else "dark"
        yield "Theme", f"change to the {other} theme", partial(app.adopt, replace(app.settings, theme=other))
        for entry in ENTRIES:
            if not (entry is CONTINUE and app.table):
                yield entry.label, entry.text[0].lower() + entry.text[1:-1], partial(app.enter, entry)

    def _once(self, deed: Callable[[], object]) -> None:
        """Textual would run it again for each repeat of the Enter key."""
        if not self._done:
            self._done = True
            deed()

    def _row(self, name: str, text: str) -> Content:
        lead = fit((name, "bold"), max(16, len(name) + 1))
        return Content("\n").join(wrap((text, f"not bold {MUTED}"), min(self.app.size.width, 100) - 8, lead))

    async def discover(self) -> Hits:
        for name, text, deed in self._deeds():
            yield DiscoveryHit(self._row(name, text), partial(self._once, deed), name)

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for name, text, deed in self._deeds():
            if score := matcher.match(name) or 0.01 * (query.lower() in text.lower()):
                yield Hit(score, self._row(name, text), partial(self._once, deed), name)

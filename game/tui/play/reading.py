"""Reading on, when there is more new text than the story has room for."""

from textual.screen import Screen
from textual.widget import Widget

from game.tui.ink import MUTED, clickable, ink, spread
from game.tui.play.story import Story
from game.tui.widgets import Drawn


class Reading:
    """Text has the screen to itself if it would take several pages, or hide a blow. The question waits behind it."""

    def __init__(self, screen: Screen[None], story: Story) -> None:
        self.screen, self.story = screen, story
        self._page = 0  # The story's height beside the question, while the question is put away.
        self._put_away: list[Widget] = []

    @property
    def absorbed(self) -> bool:
        return bool(self._page)

    @property
    def unread(self) -> bool:
        return self._notice.display

    @property
    def _notice(self) -> Drawn:
        return self.screen.query_one("#more", Drawn)

    def moved(self, key: str, *, asking: bool) -> None:
        story, panel = self.story, self._notice
        page = story.size.height + panel.size.height
        if (
            asking
            and not self.absorbed
            and story.at_fresh_text
            and page > 0
            and (
                story.below - panel.size.height >= page
                or (story.below > panel.size.height and story.hides_harm)
            )
        ):
            self._absorb(page)
        words = f" ▼ more: {'Enter' if self.absorbed else key} "
        notice = clickable(ink((words, "bold $background on $primary")), "more")
        # The notice takes a line itself, so it is not shown for the sake of that one line.
        panel.display = self.absorbed or story.below > panel.size.height
        panel.show(
            lambda width: [spread(("End skips to the question" * self.absorbed, MUTED), notice, width)]
        )

    def read_on(self) -> None:
        self.finish() if self.story.below < self._page else self.story.turn(1)

    def finish(self) -> None:
        """Brings the question back, under the last of the text."""
        self.reset()
        self.story.to_end()

    def reset(self) -> None:
        if self.absorbed:
            self._page, self._notice.display = 0, False
            for panel in self._put_away:
                panel.display = True

    def _absorb(self, page: int) -> None:
        self._page = page
        self._put_away = [panel for panel in self.screen.query("#choices, #tips, #field") if panel.display]
        for panel in self._put_away:
            panel.display = False

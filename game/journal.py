"""Everything that has been told: the open pages in memory, and closed chapters on disk."""

from engine.flow.event import Event
from saves.campaign import Campaign

RECAP_KINDS = ("narration", "speech", "choice", "action", "harm", "clue", "outburst")
FILED_FROM = 60  # Events. Whatever is not filed is written again at every prompt.
RECAP_LINES = 4


class Journal:
    def __init__(self, events: list[Event], archived: int = 0, chapters: int = 0) -> None:
        self.events = events
        self.archived = archived
        self.chapters = chapters

    def __len__(self) -> int:
        return self.archived + len(self.events)

    def cut(self, told: int) -> None:
        del self.events[told - self.archived :]

    def archive(self, campaign: Campaign, horizon: int) -> None:
        """Files the oldest chapter, or the first scenes of a long one, once no undo can reach back into it."""
        for place, event in enumerate(self.events[: max(0, horizon - self.archived)]):
            last = place == len(self.events) - 1
            if event.kind == "chapter" or (
                place >= FILED_FROM and not last and self.events[place + 1].kind == "scene"
            ):
                campaign.write_chapter(self.chapters + 1, self.events[: place + 1])
                self.events = self.events[place + 1 :]
                self.archived += place + 1
                self.chapters += 1
                return

    def lately(self) -> list[str]:
        told = [event for event in self.events[-80:] if event.kind in RECAP_KINDS and not event.quiet]
        return [
            f"{event.speaker}: “{event.gloss or event.text}”" if event.speaker else event.text
            for event in told[-RECAP_LINES:]
        ]

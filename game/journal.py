"""Everything that has been told: the open pages in memory, and closed chapters on disk."""

from contextlib import suppress

from engine.flow.event import Event
from saves.campaign import Campaign
from saves.errors import SaveError

RECAP_KINDS = ("narration", "speech", "choice", "action", "harm", "clue", "outburst")
FILED_FROM = 60  # Events. Whatever is not filed is written again at every prompt.
RECAP_LINES = 4
RECAP_REACH = 80  # Events.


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
        """Files the oldest chapter, or the first scenes of a long one, if it lies before the horizon."""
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

    def reopen(self, campaign: Campaign, horizon: int) -> None:
        """Takes back whatever was filed from the horizon on. Its files stand until they are written again."""
        while self.archived > horizon:
            events = campaign.chapter(self.chapters)
            self.events = events + self.events
            self.archived -= len(events)
            self.chapters -= 1

    def recent(self, campaign: Campaign | None, count: int) -> list[Event]:
        """At least the last `count` events of this story, filed or not."""
        wider = Journal(self.events, self.archived, self.chapters)
        if campaign:
            with suppress(SaveError):  # A look back can be shorter. Whatever needs that chapter says so.
                wider.reopen(campaign, max(0, len(self) - count))
        return wider.events

    def lately(self, campaign: Campaign | None) -> list[str]:
        recent = self.recent(campaign, RECAP_REACH)[-RECAP_REACH:]
        told = [event for event in recent if event.kind in RECAP_KINDS and not event.quiet]
        return [
            f"{event.speaker}: “{event.gloss or event.text}”" if event.speaker else event.text
            for event in told[-RECAP_LINES:]
        ]

"""The one facade. Every interface plays through a Table, and none holds a rule."""

from collections.abc import Callable, Sequence, Sized
from importlib import import_module
from itertools import chain
from typing import TYPE_CHECKING, Any, Self

from msgspec import Struct

from content.supplements import parts_named
from engine.flow.decision import Decision, Refusal
from engine.flow.driver import UNDO_DEPTH, Driver
from engine.flow.event import Event
from engine.flow.record import Answer, Checkpoint
from engine.flow.streams import Streams
from engine.game import Game
from engine.names import find, match
from engine.story.speech import worded
from engine.world import World
from game import own, plans, prompts, views
from game.journal import Journal
from game.prompts import Outlook, Prompt
from game.setup import Setup, build
from game.teaching.coach import Coach
from saves.campaign import Campaign
from saves.errors import SaveError
from saves.records import Present, Summary
from saves.store import Store
from scenes import tactics
from scenes.asides import ASIDES
from scenes.loop import step

if TYPE_CHECKING:
    from game.voice.voice import Voice

DRIFTED = "The rules have changed since this was saved, so the last few answers must be given again."
AT_HAND = 3  # Snapshots whose events stay unfiled, since a model may still be wording them.
LOOK_BACK = 400  # Events.


class Update(Struct):
    """What an answer or a command led to."""

    events: list[Event] = []
    rewound: bool = False  # The journal is shorter than it was, so a screen that shows it must redraw.
    quit: bool = False
    sequel: "Table | None" = None  # The campaign that the heroes have carried on into, to be played next.


def _driver(game: Game, *, undo: bool) -> Driver:
    return Driver(game, step, tactics.answer, depth=UNDO_DEPTH if undo else 1, asides=ASIDES)


def _complaints() -> list[Event]:
    """They are about the files as they are today, so the journal does not keep them."""
    return [Event("notice", line) for line in own.complaints()]


class Table:
    """A method that raises Refusal or SaveError has changed nothing."""

    def __init__(self, driver: Driver, journal: Journal, campaign: Campaign | None = None) -> None:
        self.driver = driver
        self.game = driver.game
        self.journal = journal
        self.campaign = campaign
        self.opening: list[Event] = []  # The first events of a new game, or the recap of an old one.
        self.numbers = False  # Whether the player wants to see quiet events.
        self.voice: Voice | None = None  # Set by the interface, which alone asks it for words.
        self.coach = Coach(on=False)  # Likewise: the interface switches it on, and asks it for tips.
        self.lingers = False  # Whether a program has asked to be offered a way on at the ending.
        self.following = False  # Whether the last answer took its plan, which real bonus dice then carry on.
        self._prompt: Prompt | None = None
        self._noted: list[list[Event]] = []  # What the notebook needs of each chapter that it has read.

    @classmethod
    def new(cls, store: Store | None, setup: Setup) -> Self:
        """With no store, nothing is saved."""
        table = cls.around(store, build(setup), setup.name, undo=setup.undo)
        table.opening += _complaints()
        return table

    @classmethod
    def around(
        cls,
        store: Store | None,
        game: Game,
        name: str = "",
        *,
        undo: bool = True,
        earlier: Sequence[list[Event]] = (),
    ) -> Self:
        """`earlier` is the journal of the adventures that came before, in chapters."""
        driver = _driver(game, undo=undo)
        table = cls(driver, Journal(driver.start(), chapters=len(earlier)))
        table.opening = table.journal.events[:]
        if store:
            table.save_in(store, name, earlier)
        return table

    def save_in(self, store: Store, name: str = "", earlier: Sequence[list[Event]] = ()) -> None:
        """Makes a campaign of a game that has not been saved so far."""
        game = self.game
        self.campaign = store.create(
            name or store.unused_name(game.adventure.name),
            game.adventure,
            self._present(),
            game.stories,
            earlier,
        )
        self.campaign.keep(game.stock.own_profiles)
        self.campaign.stories.update(game.stories)
        game.stories = self.campaign.stories

    @classmethod
    def open(cls, store: Store, name: str, *, recover: bool = False) -> Self:
        campaign = store.open(name, recover)
        try:
            present = campaign.present
            known = own.known(*parts_named(present.supplements), kept=campaign.profiles())
            campaign.keep(known.own_profiles)
            game = Game(World(Streams(0), {}, []), known, campaign.script)
            game.stories = campaign.stories
            driver = _driver(game, undo=present.undo)
            table = cls(driver, Journal(present.journal, present.archived, present.chapters), campaign)
            told, faithful = driver.restore(present.checkpoints, len(table.journal))
            table.journal.reopen(campaign, told)
            table.journal.cut(told)
            table.opening = [
                table.recap(),
                *[Event("notice", DRIFTED)] * (not faithful),
                *(fresh := driver.resume()),
                *_complaints(),
            ]
            table.journal.events += fresh
        except BaseException:
            campaign.close()
            raise
        return table

    def warm(self) -> None:
        """Reads what later prompts will want. It touches no state, so another thread can do it."""
        from scenes.words.lexicon import lexicon_of

        import_module("rapidfuzz.fuzz")
        import_module("scenes.words.doubts")
        lexicon_of(self.game.stock).mend("mispelt")
        self.read_ahead()

    def read_ahead(self) -> None:
        """The content that play will want even if nothing is ever typed."""
        catalogue = self.game.stock
        shelves: list[Sized] = [catalogue.phrases, catalogue.profiles]
        if self.game.world.province:
            shelves += [
                catalogue.stories,
                catalogue.callings,
                catalogue.tables,
                catalogue.names,
                catalogue.families,
                catalogue.schools,
                catalogue.armies,
                catalogue.lives,
            ]
        for shelf in shelves:
            len(shelf)

    def close(self) -> None:
        if self.campaign:
            self.campaign.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def ending(self) -> str:
        return self.game.world.progress.ending if self.game.world.ended else ""

    @property
    def decision(self) -> Decision[Any]:
        if not self.driver.decision:
            raise Refusal("The story has ended. /undo takes back the last answer.")
        return self.driver.decision

    @property
    def prompt(self) -> Prompt | None:
        """None once the story has ended."""
        if not self._prompt and self.driver.decision:
            self._prompt = self.game.pondering(prompts.prompt_for, self.driver.decision)
        return self._prompt

    def answer_for(self, chosen: Sequence[str], alongside: Sequence[str] = ()) -> Answer:
        """Reads ids as people type them. `alongside` may name one way, and any extras."""
        decision, prompt = self.decision, self.prompt
        assert prompt
        ids = tuple(match(name, [option.id for option in decision.options], "option") for name in chosen)
        if len(ids) != 1:
            return Answer(ids, extras=tuple(alongside))
        option = next(view for view in prompt.options if view.id == ids[0])
        ways, extras = [way.id for way in option.ways], [extra.id for extra in option.extras]
        named = [
            find(word, ways) or match(word, ways + extras, f"way or extra for “{option.label}” called")
            for word in alongside
        ]
        if sum(word in ways for word in named) > 1:
            raise Refusal(f"“{option.label}” can be done only one way at a time.")
        return Answer(
            ids,
            next((word for word in named if word in ways), option.way),
            tuple(word for word in named if word not in ways),
        )

    def choose(self, chosen: Sequence[str], alongside: Sequence[str] = ()) -> Update:
        answer = self.answer_for(chosen, [word for word in alongside if word != plans.PLAN])
        return self.follow(answer) if plans.PLAN in alongside else self.answer(answer)

    def follow(self, answer: Answer) -> Update:
        """The suggestion, or the faces of real bonus dice, and with it the prompt's plan."""
        prompt = self.prompt
        if not (
            prompt
            and prompt.plan
            and (prompt.typed_numbers or set(answer.choose) == set(prompt.suggested.choose))
        ):
            raise Refusal("A plan goes only with the suggestion that it was shown for.")
        update = self._change(lambda: Update(self._tell(plans.follow(self.driver, answer))))
        self.following = True
        return update

    def answer(self, answer: Answer) -> Update:
        update = self._change(lambda: Update(self._tell(self.driver.answer(answer))))
        self.following &= bool(answer.aside)
        return update

    def aside(self, name: str, words: str) -> Update:
        """A change that can be made at any prompt, and is saved and undone like an answer."""
        return self.answer(Answer(aside=name, words=words))

    def say(self, text: str) -> Update:
        """Takes a number, a /command or plain words. Nothing at all takes the suggestion."""
        from game import typed  # Commands are written in terms of a Table.

        return typed.read(self, text)

    def undo(self) -> Update:
        def rewind() -> Update:
            told = self.driver.undo()
            if self.campaign:
                self.journal.reopen(self.campaign, self._horizon())
                del self._noted[self.journal.chapters :]
            self.journal.cut(told)
            return Update([Event("notice", "Taken back."), *self._tell(self.driver.resume())], rewound=True)

        return self._change(rewind)

    def play_out(self) -> Update:
        """Follows the suggestions until the conflict ends, or until a hero's life is the question."""
        if not self.game.world.conflict:
            raise Refusal("There is no conflict to play out.")

        def run() -> Update:
            events: list[Event] = []
            while (decision := self.driver.decision) and self.game.world.conflict:
                if events and decision.kind in ("critical", "aftermath", "scar"):
                    break
                events += self._tell(self.driver.answer(tactics.answer(self.game, decision)))
            return Update(events)

        return self._change(run)

    def outlook(self, option_id: str, way: str = "", extras: Sequence[str] = ()) -> Outlook:
        return prompts.outlook(self.decision.option(option_id), way, extras)

    def tally(self, chosen: Sequence[str]) -> str:
        return prompts.tally(self.decision, chosen)

    def sheets(self) -> list[views.Sheet]:
        """Whoever is being asked comes first."""
        asked = self.driver.decision.owner if self.driver.decision else self.game.hero
        return [
            views.sheet(self.game, who)
            for who in dict.fromkeys((asked, *map(self.game.__getitem__, self.game.world.party)))
        ]

    def here(self) -> views.Here:
        return views.here(self.game)

    def field(self) -> views.Field | None:
        return views.field(self.game)

    def chapter(self, number: int) -> list[Event]:
        """One of the `journal.chapters` that are no longer in memory, counting from 1."""
        return self.campaign.chapter(number) if self.campaign else []

    def history(self) -> list[Event]:
        closed = [event for number in range(self.journal.chapters) for event in self.chapter(number + 1)]
        return closed + self.journal.events

    def recent(self) -> list[Event]:
        return self.journal.recent(self.campaign, LOOK_BACK)

    def notebook(self, words: str = "") -> dict[str, list[views.Entry]]:
        """The journal, or the part of it that is named, or whatever in it has these words."""
        from game import notebook

        while (number := len(self._noted) + 1) <= self.journal.chapters:
            self._noted.append(notebook.noted(self.chapter(number)))
        book = notebook.notebook(self.game, [*chain(*self._noted), *self.journal.events])
        if title := find(words, book):
            return {title: book[title]}
        return notebook.search(book, self.history(), words) if words else notebook.abridged(book)

    def recap(self) -> Event:
        here = self.here()
        heading = ". ".join(
            part[0].upper() + part[1:]
            for part in dict.fromkeys((here.adventure, here.title, here.time))
            if part
        )
        return Event("recap", "\n".join([f"{heading}.", *self.journal.lately(self.campaign)]))

    def reword(self, event: Event, words: str) -> None:
        """Keeps a model's wording of a line in the journal, beside the written one."""
        if words != event.text:
            before = event.written, event.text
            event.written, event.text = event.written or event.text, words
            try:
                self._save()
            except SaveError:
                event.written, event.text = before
                raise

    def _tell(self, events: list[Event]) -> list[Event]:
        self.journal.events += events
        return events

    def _change(self, change: Callable[[], Update]) -> Update:
        """Saved before anyone sees it, or else rolled back."""
        *earlier, last = self.driver.checkpoints
        checkpoints = [*earlier, Checkpoint(last.snapshot, last.replies[:])]
        journal = Journal(self.journal.events[:], self.journal.archived, self.journal.chapters)
        try:
            update = change()
            self._save()
        except SaveError:
            self.journal = journal
            self.driver.restore(checkpoints, len(journal))
            self.driver.resume()
            raise
        finally:
            self._prompt = None
        return update

    def _save(self) -> None:
        if self.campaign:
            self.journal.archive(self.campaign, self._horizon())
            self.campaign.write(self._present())

    def _horizon(self) -> int:
        """How many events came before the last few answers."""
        recent = self.driver.checkpoints[-AT_HAND:]
        return next((each.replies[0].told for each in recent if each.replies), self.driver.told)

    def _present(self) -> Present:
        game, journal = self.game, self.journal
        ending = worded(game, game.script.endings[self.ending].name) if self.ending else ""
        summary = Summary(
            game.adventure.name,
            [game[hero].name for hero in game.world.party],
            worded(game, game.scene.title),
            ending,
        )
        return Present(
            summary,
            self.driver.checkpoints,
            journal.events,
            journal.archived,
            journal.chapters,
            self.driver.depth > 1,
            game.catalogue.supplements,
        )

"""The play screen. It turns keys into answers for the table, and shows what the table says."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import Screen

from engine.flow.decision import Refusal
from engine.flow.event import Event
from game.commands import COMMANDS
from game.compendium.entry import Entry
from game.proposals import doubt_in, settle
from game.table import Table, Update
from game.teaching.coach import MOST, Tip
from game.tui.ink import HEADING, ink, wrap
from game.tui.palette import Deed
from game.tui.play import coaching, secrecy
from game.tui.play.board import Board
from game.tui.play.choices import Choices
from game.tui.play.keys import adjust, last_line
from game.tui.play.line import Line
from game.tui.play.pages import Pages
from game.tui.play.reading import Reading
from game.tui.play.rolling import Rolling
from game.tui.play.selection import Selection
from game.tui.play.story import Story
from game.tui.play.voicing import Voicing
from game.tui.widgets import Drawn, app_of, is_tall
from game.voice.voice import Voice
from saves.errors import SaveError

_LOOKING_BACK = ("pageup", "escape", "shift+up", "shift+down", "f1", "f2", "f8", "f9")


class Play(Screen[None]):
    AUTO_FOCUS = "#line"
    BINDINGS = [
        Binding("f2", "say('/sheet')"),
        Binding("f3", "why"),
        Binding("f4,ctrl+z", "say('/undo')"),
        Binding("f5", "say('/numbers')"),
        Binding("f6", "say('/auto')"),
        Binding("f7", "say('/advance')"),
        Binding("f9", "say('/journal')"),
        Binding("f10,ctrl+o", "say('/odds')"),
    ]

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self.story, self.choices, self.line = Story(table), Choices(id="choices"), Line(self._steer)
        self.selection: Selection | None = None
        self.board = Board(self, table)
        self.reading = Reading(self, self.story)
        self.rolling = Rolling(table, self.line, self.action_say)
        self.pages = Pages(self)
        self._heard = app_of(self).settings
        table.voice = Voice.prepared(self._heard)
        self.voicing = Voicing(table, self.story)
        table.coach.on = table.coach.on or self._heard.coach
        self.tips: list[Tip] = []

    def compose(self) -> ComposeResult:
        yield Drawn(id="header", classes="header")
        with Vertical(id="table"):
            with VerticalScroll(id="side", can_focus=False):
                yield Drawn(id="party", classes="panel")
                yield Drawn(id="order", classes="panel")
                yield Drawn(id="threads", classes="panel")
                yield Drawn(id="here", classes="panel")
            yield Drawn(id="field")
            yield self.story
            yield Drawn(id="more")
            yield self.choices
            yield Drawn(id="tips")
        yield Drawn(id="refusal")
        with Horizontal(id="foot"):
            yield Drawn(lambda _: [ink(("›", HEADING))], "caret")
            yield self.line
            yield Drawn(id="shortcuts")

    def on_mount(self) -> None:
        # The journal itself is on show, so a recap need only say where it stands.
        opening = [
            Event("recap", "You left off here: " + event.text.partition("\n")[0])
            if event.kind == "recap"
            else event
            for event in self.table.opening
        ]
        self.voicing.word(opening)
        self.story.load(opening)
        self._ask(opening)
        # A file that cannot be read will say so when it is really needed.
        self.call_after_refresh(self.run_worker, self.table.warm, thread=True, exit_on_error=False)

    def on_unmount(self) -> None:
        self.voicing.hang_up()

    def on_resize(self) -> None:
        self.reading.reset()
        self._show()
        self.choices.redraw()

    def on_screen_resume(self) -> None:
        if (now := app_of(self).settings) is not self._heard:
            self._heard, self.table.voice = now, Voice.prepared(now)
            self._show_tips()
        if self.story.numbers != self.table.numbers:
            self.story.load([])
            self.story.to_end()

    def deeds(self) -> Iterator[Deed]:
        yield "Title screen", "leave this campaign, which is saved", app_of(self).leave
        for name, command in COMMANDS.items():
            yield f"/{name}", command.help, partial(self.action_say, f"/{name}")

    def terms(self) -> list[Entry]:
        """What the compendium opens at."""
        return self.pages.terms()

    # Keys and clicks.

    def _steer(self, pressed: str) -> bool:
        """Was the key for the screen, rather than for the line?"""
        if not self.is_active:
            return True  # It was typed ahead of a screen that is now in front.
        if (rolled := self._rolls(pressed)) or pressed == "backspace":
            return rolled
        self.voicing.key_pressed()
        self.story.fresh = None
        text, selection = self.line.value.strip(), self.selection
        self.refuse("")
        numbered = self._follow(text)
        if pressed == "pagedown" or (not text and self._reads_on_at(pressed)):
            self.reading.read_on()
            return True
        if self.reading.absorbed and pressed not in _LOOKING_BACK:
            self.reading.finish()
        if pressed == "enter":
            self.action_say(text) if text and not numbered else self.action_take()
        elif pressed == "escape" and self.voicing.busy:
            self.voicing.skip()
        elif pressed == "escape" and not text and selection and selection.prompt.kind == "reading":
            self.action_say("no")
        elif pressed == "escape":
            self.line.clear() if self.line.value else self.app.action_command_palette()
        elif pressed == "pageup":
            self.story.turn(-1)
        elif pressed in ("shift+up", "shift+down"):
            self.query_one("#side").scroll_relative(y=3 if pressed == "shift+down" else -3, animate=False)
        elif pressed == "end" and not text:
            self.story.to_end()
        elif (
            selection
            and (numbered or not text)
            and not selection.prompt.secret
            and adjust(selection, pressed)
        ):
            self.line.clear()
            self._marked()
        else:
            return False
        return True

    def _rolls(self, pressed: str) -> bool:
        correctable = self.rolling.correctable
        if self.selection and self.selection.handful:
            self.refuse("")
            if len(pressed) == 1 and self.reading.absorbed:
                self.reading.finish()
        try:
            taken = self.rolling.steer(pressed)
        except Refusal as refusal:
            self.refuse(str(refusal))
            return True
        if self.rolling.correctable != correctable:
            self._show_keys()
        if taken:
            self.on_input_changed()
        return taken

    def _reads_on_at(self, pressed: str) -> bool:
        if pressed == "space":
            return self.reading.absorbed or not (self.selection and self.selection.prompt.many)
        return (
            pressed == "enter"
            and self.reading.unread
            and (self.reading.absorbed or self._reads_on == "Enter")
        )

    def _follow(self, text: str) -> bool:
        """A typed number marks its option, so that it can be looked at before it is taken."""
        selection = self.selection
        if selection and (selection.prompt.typed_numbers or selection.prompt.secret):
            return False
        if not (selection and not selection.prompt.many and text.isdecimal() and len(text) < 5):
            return False
        if not 1 <= int(text) <= len(selection.options):
            return False
        if selection.cursor != int(text) - 1:
            selection.go(int(text) - 1)
            self._marked()
        return True

    def on_input_changed(self) -> None:
        self._follow(self.line.value.strip())
        if self.selection and (handful := self.selection.handful):
            handful.text = self.line.value
            self.choices.redraw()
        self._panel("shortcuts").display = len(self.line.value) < 12

    def action_pick(self, place: int) -> None:
        if not (selection := self.selection) or place >= len(selection.options):
            return
        self.line.clear()
        if selection.prompt.many:
            selection.toggle(place)
        elif place == selection.cursor:
            self.action_take()
            return
        else:
            selection.go(place)
        self._marked()

    def action_way(self, place: int) -> None:
        if (selection := self.selection) and place < len(selection.option.ways):
            selection.ways[selection.cursor] = selection.option.ways[place].id
            self._marked()

    def action_extra(self, place: int) -> None:
        if (selection := self.selection) and place < len(selection.offered()):
            selection.pointed = place
            selection.toggle_extra()
            self._marked()

    def action_plan(self) -> None:
        self._steer("tab")

    def action_point(self) -> None:
        self._steer("shift+tab")

    def action_more(self) -> None:
        self.reading.read_on()

    def action_tip(self, place: int) -> None:
        if place < len(self.tips):
            self.action_say(f"/rules {self.tips[place].rule}")

    def action_why(self) -> None:
        self.pages.why()

    def action_take(self) -> None:
        if selection := self.selection:
            self._do(selection.give)
        elif self.is_active:
            self.pages.close_the_book()

    def action_say(self, text: str) -> None:
        try:
            opened = self.pages.open(text)
        except (Refusal, SaveError) as error:
            self.refuse(str(error))
            return
        if opened:
            self.line.clear()
        elif self.table.voice and (doubt := doubt_in(self.table, text)):
            self.voicing.read(
                self.table.voice,
                doubt,
                lambda proposal: self._do(lambda: settle(self.table, doubt, proposal)),
            )
            self.refuse("Asking the model what you mean… Esc skips.")
        else:
            self._do(lambda: self.table.say(text))

    def catch_up(self, update: Update | None) -> None:
        """With what was done on another screen."""
        if update and update.events:
            self.story.add(update.events)
            self._ask(update.events)

    # The table's replies.

    def _do(self, deed: Callable[[], Update]) -> None:
        self.voicing.drop_reading()  # It was a reading for the question that is now being answered.
        asked, coached = self.table.driver.decision, self.table.coach.on
        try:
            update = deed()
        except Refusal as refusal:
            hidden = self.line.hides_answer  # The refusal would quote it.
            self.refuse(secrecy.REFUSED if hidden else str(refusal))
            self.line.clear() if hidden else self.line.select_all()
            return
        except SaveError as error:
            self.refuse(f"{error} Your answer was not taken.")
            self._ask()
            return
        self._clear()
        self.refuse("")
        if update.quit:
            self.app.exit()
            return
        if update.sequel:
            self.app.call_later(app_of(self).play, update.sequel)
            return
        self.voicing.word(update.events)
        self.reading.reset()
        (self.story.load if update.rewound else self.story.add)(update.events)
        if self.table.coach.on != coached:
            app = app_of(self)
            app.settings = self._heard = replace(app.settings, coach=not coached)
            self._show_tips()
        self._ask(update.events) if self.table.driver.decision is not asked else self._show()

    def _clear(self) -> None:
        if self.line.value:
            self.line.clear()

    def refuse(self, message: str) -> None:
        panel = self._panel("refusal")
        panel.display = bool(message)
        if message:
            panel.show(lambda width: wrap(message, width, ("! ", "bold")))

    def _ask(self, events: Sequence[Event] = ()) -> None:
        prompt = self.table.prompt
        self.selection = Selection(self.table, prompt) if prompt else None
        self.line.secret = bool(prompt and prompt.secret)
        self.rolling.ask(self.selection)
        # On a short screen a second tip would crowd out the story, unless the dice have the floor.
        roomy = is_tall(self) or (
            self.selection and self.selection.dice and not self.table.game.world.conflict
        )
        self.tips = self.table.coach.advise(self.table, events, MOST if roomy else 1)
        self._show_tips()
        self._show()
        self.choices.ask(self.selection)  # Last, since it takes the room that the rest leave.

    def _show_tips(self) -> None:
        self.tips = self.tips if self.table.coach.on else []
        panel = self._panel("tips")
        panel.display = bool(self.tips)
        # At a crossroads it is the threads that need the room, and not the story.
        panel.set_class(not (self.selection and self.selection.crossroads), "-across")
        if self.tips:
            panel.show(
                partial(coaching.lines, self.tips, keyed=not (self.selection and self.selection.moved))
            )

    def _marked(self) -> None:
        self.story.fresh = None
        self.choices.redraw()
        self.board.aim(self.selection)
        if self.tips:
            self._show_tips()

    def _panel(self, name: str) -> Drawn:
        return self.query_one(f"#{name}", Drawn)

    def _show(self) -> None:
        self.board.show(self.selection)
        self.choices.room = self.board.room_for_choices()
        self._show_keys()

    def _last_line(self) -> tuple[str, Content]:
        return last_line(self.table, self.app.size.width)

    def _show_keys(self) -> None:
        hint, line = self._last_line()
        panel = self._panel("shortcuts")
        panel.styles.width = line.cell_length
        panel.show(lambda _: [line])
        self.line.placeholder = " Backspace corrects the roll" if self.rolling.correctable else f" {hint}"

    @property
    def _reads_on(self) -> str:
        if self.table.game.adventure.lesson:
            return "Enter"  # The sensei's last words say what to do.
        return "PgDn" if self.selection and self.selection.prompt.many else "Space"

    def on_story_moved(self) -> None:
        self.reading.moved(self._reads_on, asking=bool(self.selection))

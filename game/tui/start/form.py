"""What the screens that ask for several things share."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button

from engine.flow.decision import Refusal
from game import own
from game.setup import LARGEST_PARTY, Offering, Setup, hero_list, needed_by, store
from game.table import Table
from game.tui.ink import HEADING, MUTED, Part, ink, key, wrap
from game.tui.start.picker import Picker
from game.tui.widgets import Drawn, Page, keys
from saves.errors import SaveError

if TYPE_CHECKING:
    from game.tui.app import FiveRings


class Form(Page[Table | None]):
    """Enter goes from field to field, and ends on the button."""

    # With priority, Enter moves the focus before the next key is handed to anything.
    BINDINGS = [
        Binding("escape", "dismiss(None)"),
        Binding("enter", "advance", priority=True),
        Binding("f2", "make_hero"),
    ]
    AUTO_FOCUS = "Picker"
    HEADING = ""
    BUTTON = "Begin"
    KEYS: tuple[Content, ...] = (
        key("↑↓", "choose"),
        key("Space", "tick"),
        key("Enter", "next"),
        key("Shift+Tab", "previous"),
        key("Esc", "back", "dismiss(None)"),
    )

    def __init__(self, app: "FiveRings", hero: str = "", supplements: Sequence[str] = ()) -> None:
        super().__init__()
        self.hero, self.supplements = hero, supplements
        self.game = app

    @abstractmethod
    def fields(self) -> ComposeResult:
        """What stands above the button."""

    @abstractmethod
    def submit(self) -> None:
        """What the button does."""

    def compose(self) -> ComposeResult:
        yield Drawn(lambda _: [ink((self.HEADING, HEADING))], classes="header")
        with Vertical(classes="form"):
            yield from self.fields()
            with Horizontal(classes="foot"):
                yield Drawn(id="blurb")
                yield Button(ink(self.BUTTON), id="submit")
        yield keys(*self.KEYS)

    def picker(self, name: str) -> Picker:
        return self.query_one(f"#{name}", Picker)

    def explain(self, words: Part) -> None:
        self.query_one("#blurb", Drawn).show(lambda width: wrap(words, width))

    def fail(self, error: Exception) -> None:
        self.explain(ink(("Not done: ", "bold $error"), (str(error), "$error")))

    def lay(self, setup: Setup) -> Table:
        return Table.new(store(), setup)

    def begin(self, setup: Setup) -> None:
        try:
            supplements = (*setup.supplements, *needed_by(setup.heroes))
            self.dismiss(self.lay(replace(setup, supplements=supplements)))
        except (Refusal, SaveError) as error:
            self.fail(error)

    def on_mount(self) -> None:
        if self.hero:
            self.offer_hero(self.hero, self.supplements)
        for complaint in own.complaints() if self.query("#heroes") else ():
            self.notify(complaint, severity="warning", timeout=10)

    def action_make_hero(self) -> None:
        from game.tui.heroes.creation import Creation

        if self.query("#heroes"):
            self.app.push_screen(Creation(self.offer_hero, self.switched_on()))

    def switched_on(self) -> tuple[str, ...]:
        return ()

    def offer_hero(self, hero: str, supplements: Sequence[str]) -> None:
        picker = self.picker("heroes")
        party = [*picker.ticked, hero][-LARGEST_PARTY:] if picker.ticked else []
        picker.stock(_heroes(), LARGEST_PARTY, party, hero)

    def action_advance(self) -> None:
        if isinstance(self.focused, Button):
            self.focused.press()
        else:
            self.focus_next("Picker, Input, #submit")

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "submit" and self.is_active:
            self.submit()

    def on_picker_changed(self, event: Picker.Changed) -> None:
        if event.picker.has_focus:
            offering = event.picker.current
            self.explain(ink((f"{offering.name}. ", "bold"), offering.text))


def _heroes() -> list[Offering]:
    return [
        # A school named for the hero's own family need not say so twice.
        *(
            replace(each, detail=each.detail.removeprefix(f"{each.name.partition(' ')[0]} "))
            for each in hero_list()
        ),
        Offering("random", "A stranger", "Someone new, of any clan and school.", "at random"),
    ]


def hero_picker() -> Picker:
    picker = Picker("Heroes", _heroes(), id="heroes", most=LARGEST_PARTY)
    picker.border_subtitle = ink((f"Space: up to {LARGEST_PARTY} · F2 makes one", MUTED))
    return picker

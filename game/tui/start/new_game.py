"""Starting an adventure."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input

from content.supplements import LITTLE_TRUTHS, SUPPLEMENTS, parts_named
from engine.terms import VEILS
from game.setup import ENDLESS, Offering, Setup, adventure_list
from game.tui.start.form import Form, hero_picker
from game.tui.start.picker import Picker
from game.tui.widgets import titled

TABLE = Offering(
    "table",
    "A free table",
    "You tell the story, and call on the game for checks, people, conflicts and the oracle.",
    "freeform",
)
OPTIONS = [
    Offering("undo", "Allow undo", "Without it, every answer stands."),
    Offering("real-dice", "Real dice", "Roll the heroes' dice yourself, and type them in."),
    *(Offering(part, *about) for part, about in SUPPLEMENTS.items() if LITTLE_TRUTHS not in part),
    Offering(LITTLE_TRUTHS, "Little Truths", "All seven of its parts, which can be had singly further down."),
    *(
        Offering(
            veil,
            f"Veil {'harm to ' * (veil == 'children')}{veil}",
            "An endless campaign leaves out every story that touches it.",
        )
        for veil in VEILS
    ),
    *(Offering(part, *about) for part, about in SUPPLEMENTS.items() if LITTLE_TRUTHS in part),
]


class NewGame(Form):
    HEADING = "New game"
    START = Setup().adventure

    def fields(self) -> ComposeResult:
        with Horizontal(classes="fields"):
            yield Picker(
                "Adventure", [*adventure_list(), ENDLESS, TABLE], id="adventure", start=self.START, column=23
            )
            yield hero_picker()
        with Horizontal(classes="fields lesser"):
            yield Picker("Options", OPTIONS, id="options", most=len(OPTIONS), implied=False, ticked=["undo"])
            with Vertical():
                yield titled(Input(placeholder="named for the adventure", id="name"), "Campaign name")

    def switched_on(self) -> tuple[str, ...]:
        return parts_named(
            part for part in self.picker("options").chosen if part in (*SUPPLEMENTS, LITTLE_TRUTHS)
        )

    def offer_hero(self, hero: str, supplements: Sequence[str]) -> None:
        super().offer_hero(hero, supplements)
        options = self.picker("options")
        ticked = list(dict.fromkeys([*options.ticked, *supplements]))
        options.stock(OPTIONS, len(OPTIONS), ticked, supplements[0] if supplements else options.current.id)

    def heroes(self) -> tuple[str, ...]:
        return self.picker("heroes").chosen

    def submit(self) -> None:
        story, options = self.picker("adventure").current, self.picker("options").chosen
        self.begin(
            Setup(
                adventure=story.id,
                endless=story is ENDLESS,
                heroes=self.heroes(),
                name=self.query_one("#name", Input).value.strip(),
                undo="undo" in options,
                table=story is TABLE,
                supplements=self.switched_on(),
                real_dice="real-dice" in options,
                veils=tuple(veil for veil in VEILS if veil in options and story is ENDLESS),
            )
        )


class NewCampaign(NewGame):
    HEADING = "New campaign"
    START = ENDLESS.id

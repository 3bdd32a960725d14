"""Starting an adventure."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input

from game.setup import Offering, Setup, adventure_list
from game.tui.start.form import Form, hero_picker
from game.tui.start.picker import Picker
from game.tui.widgets import titled

ENDLESS = Offering(
    "", "An endless campaign", "The game makes up the story, for as long as you like.", "generated"
)
OPTIONS = [Offering("undo", "Allow undo", "Without it, every answer stands.")]


class NewGame(Form):
    HEADING = "New game"

    def fields(self) -> ComposeResult:
        with Horizontal(classes="fields"):
            yield Picker("Adventure", [*adventure_list(), ENDLESS], id="adventure", start=Setup().adventure)
            yield hero_picker()
        with Horizontal(classes="fields lesser"):
            yield Picker("Options", OPTIONS, id="options", most=len(OPTIONS), implied=False, ticked=["undo"])
            with Vertical():
                yield titled(Input(placeholder="named for the adventure", id="name"), "Campaign name")

    def submit(self) -> None:
        story = self.picker("adventure").current
        self.begin(
            Setup(
                adventure=story.id or Setup().adventure,
                endless=story is ENDLESS,
                heroes=self.picker("heroes").chosen,
                name=self.query_one("#name", Input).value.strip(),
                undo="undo" in self.picker("options").chosen,
            )
        )

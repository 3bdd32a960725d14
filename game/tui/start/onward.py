"""Choosing where the heroes of a finished adventure go next."""

from typing import TYPE_CHECKING

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input

from engine.words import listed
from game.onward import Finished
from game.setup import Offering, Setup, store
from game.table import Table
from game.tui.start.new_game import OPTIONS, NewGame
from game.tui.start.picker import Picker
from game.tui.widgets import titled

if TYPE_CHECKING:
    from game.tui.app import FiveRings


class Onward(NewGame):
    def __init__(self, app: "FiveRings", finished: Finished) -> None:
        super().__init__(app)
        self.finished = finished
        self.HEADING = f"Carry on from {finished.game.adventure.name}"

    def fields(self) -> ComposeResult:
        finished, game = self.finished, self.finished.game
        # The supplements that the heroes have played with stay on, so they are not a choice.
        options = [option for option in OPTIONS if option.id not in game.catalogue.supplements]
        ticked = ["undo"] * finished.undo + ["real-dice"] * bool(game.world.real_dice)
        if names := listed([who.name for who in finished.companions]):
            options.insert(0, Offering("company", f"Bring {names}", "Left behind, they still remember you."))
            ticked.append("company")
        with Horizontal(classes="fields"):
            yield Picker("Where next", finished.ways, id="adventure", column=40)
        with Horizontal(classes="fields lesser"):
            yield Picker("Options", options, id="options", most=len(options), implied=False, ticked=ticked)
            with Vertical():
                yield titled(Input(placeholder="named for the adventure", id="name"), "Campaign name")

    def heroes(self) -> tuple[str, ...]:
        return ()

    def lay(self, setup: Setup) -> Table:
        alone = "company" not in self.picker("options").chosen
        return self.finished.carry_on(store(), replace(setup, alone=alone))

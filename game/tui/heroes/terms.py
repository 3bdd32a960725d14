"""What a hero is made under: the supplements, the rank to start at and the XP to spend."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input

from content.catalogue import catalogue
from content.supplements import SUPPLEMENTS, parts_named
from engine.character.advancement import LAST_RANK, RANK_XP
from engine.character.creation.draft import MOST_XP, Draft, number_in
from engine.flow.decision import Refusal
from game.setup import Offering
from game.tui.start.form import Form
from game.tui.start.picker import Picker
from game.tui.widgets import titled

if TYPE_CHECKING:
    from game.tui.app import FiveRings


def _rank(rank: int) -> Offering:
    earned = sum(RANK_XP[: rank - 1])
    text = f"You also choose what {earned} XP of service taught you." if earned else "Fresh from school."
    return Offering(str(rank), f"Rank {rank}", text, f"{earned} XP behind you" * bool(earned))


class TermsForm(Form):
    HEADING = "Supplements, rank and XP"
    BUTTON = "Go on"

    def __init__(self, app: "FiveRings", draft: Draft, then: Callable[[], None]) -> None:
        super().__init__(app)
        self.draft, self.then = draft, then

    def fields(self) -> ComposeResult:
        parts = [Offering(part, name, text) for part, (name, text) in SUPPLEMENTS.items()]
        ticked, terms = self.draft.catalogue.supplements, self.draft.terms
        with Horizontal(classes="fields"):
            yield Picker("Supplements", parts, id="parts", most=len(parts), implied=False, ticked=ticked)
            with Vertical():
                ranks = [_rank(rank) for rank in range(1, LAST_RANK + 1)]
                yield Picker("School rank", ranks, id="rank", start=str(terms.rank))
                yield titled(Input(str(terms.xp), id="xp"), f"Starting XP, from 0 to {MOST_XP}")

    def submit(self) -> None:
        try:
            xp = number_in(self.query_one("#xp", Input).value, "Starting XP")
            terms = self.draft.terms._replace(rank=int(self.picker("rank").current.id), xp=xp)
            self.draft.amend(catalogue(*parts_named(self.picker("parts").chosen)), terms)
        except Refusal as error:
            self.fail(error)
            return
        self.dismiss()
        self.then()

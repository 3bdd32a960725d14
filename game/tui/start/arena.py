"""Starting one conflict."""

from msgspec.structs import replace
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from engine.conflict.encounters import MOST_FOES
from game.setup import Offering, Setup, arena_list, foe_list
from game.tui.ink import capital, ink
from game.tui.start.form import Form, hero_picker
from game.tui.start.picker import Picker

_ROW = 30  # The columns for a name and a rank, on a screen of 80.


def _foes(kind: str) -> list[Offering]:
    """A narrow list has room only for the rank, so the rest goes with the text."""
    foes = []
    for foe in foe_list(kind):
        sort, _, rank = foe.detail.rpartition(", ")
        text = f"{foe.text} {capital(sort)}. A new hero is about rank 1." if sort else foe.text
        rank = rank.removeprefix("rank ") if len(foe.name + rank) > _ROW else rank
        foes.append(replace(foe, detail=rank, text=text))
    return foes


class Arena(Form):
    HEADING = "Arena"
    kind = ""  # Whose foes are listed.

    def fields(self) -> ComposeResult:
        kinds = arena_list()
        self.kind = kinds[0].id
        with Horizontal(classes="fields"):
            with Vertical():
                yield Picker("Conflict", kinds, id="kind")
                yield hero_picker()
            yield Picker("Foes", _foes(self.kind), id="foes", most=MOST_FOES, implied=False, repeats=True)

    def on_picker_changed(self, event: Picker.Changed) -> None:
        kind, foes = self.picker("kind").current.id, self.picker("foes")
        if kind != self.kind:
            self.kind = kind
            foes.stock(_foes(kind), 1 if kind == "duel" else MOST_FOES)
        foes.border_title = ink(
            f"Foes: {len(foes.chosen)} chosen" if foes.chosen else "Foes: chosen to suit you"
        )
        foes.border_subtitle = ink("Space ticks your own" + " · ←→ how many" * (foes.most > 1))

    def submit(self) -> None:
        self.begin(
            Setup(heroes=self.picker("heroes").chosen, arena=self.kind, foes=self.picker("foes").chosen)
        )

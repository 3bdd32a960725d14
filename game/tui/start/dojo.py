"""Choosing one of the dojo's lessons."""

from msgspec.structs import replace
from textual.app import ComposeResult

from engine.flow.decision import Refusal
from game import dojo
from game.tui.ink import key
from game.tui.start.form import Form
from game.tui.start.picker import Picker
from saves.errors import SaveError


class Dojo(Form):
    HEADING = "The Dojo of the Second Attempt"
    KEYS = (key("↑↓", "choose"), key("Enter", "begin"), key("Esc", "back", "dismiss(None)"))

    def fields(self) -> ComposeResult:
        lessons = [
            replace(each, name=f"{place}. {each.name:<24}")
            for place, each in enumerate(dojo.lesson_list(), 1)
        ]
        start = dojo.next_lesson()
        picker = Picker("Eight lessons of five minutes, in any order", lessons, id="lesson", start=start)
        if not start:
            picker.border_subtitle = "All done. Next: New game, on the title screen"
        yield picker

    def on_picker_changed(self, event: Picker.Changed) -> None:
        event.prevent_default()
        self.explain(event.picker.current.text)

    def action_advance(self) -> None:
        self.picker("lesson").call_later(self.submit)  # After any arrows that were typed ahead of it.

    def submit(self) -> None:
        if not self.is_active:
            return
        try:
            self.dismiss(dojo.take(self.picker("lesson").current.id))
        except (Refusal, SaveError) as error:
            self.fail(error)

"""The settings screen."""

import os

from msgspec.structs import replace
from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Button, Input

from game.settings import Settings
from game.setup import Offering
from game.text import clean
from game.tui import themes
from game.tui.ink import MUTED, ink
from game.tui.start.form import Form
from game.tui.start.picker import Picker
from game.tui.widgets import Drawn, titled
from game.voice.voice import Voice, VoiceError

_THEMES = [Offering("dark", "Dark", "Lamplight on ink."), Offering("light", "Light", "Ink on paper.")]
_NUMBERS = [
    Offering(
        "story", "The story only", "The opposition's turns are told in words. F5 shows the rest at any time."
    ),
    Offering("all", "Every roll", "The opposition's dice and the bookkeeping are shown too."),
]
_MODEL = "A model at an OpenAI-compatible address can reword what people say. It decides nothing, and the game is whole without one. A key is read from FIVERINGS_LLM_KEY."


class Preferences(Form):
    HEADING = "Settings"
    BUTTON = "Save"

    def fields(self) -> ComposeResult:
        now = self.game.settings
        with Horizontal(classes="fields lesser"):
            yield Picker("Theme", _THEMES, id="theme", start=now.theme)
            yield Picker("Numbers", _NUMBERS, id="numbers", start="all" if now.numbers else "")
        url = Input(clean(now.llm_url), "none; for example http://localhost:11434/v1", id="url")
        yield titled(url, "Model address")
        with Horizontal(classes="fields lesser"):
            yield titled(Input(clean(now.llm_model), "the server's own", id="model"), "Model name")
            yield Button(ink("Test"), id="test")
        overruled = [name for name in ("FIVERINGS_LLM_URL", "FIVERINGS_LLM_MODEL") if os.environ.get(name)]
        note = _MODEL + "".join(f" {name} is set, and overrules this screen." for name in overruled)
        yield Drawn(lambda width: ink((note, MUTED)).wrap(width), classes="note")

    @property
    def chosen(self) -> Settings:
        return replace(
            self.game.settings,
            theme=self.picker("theme").current.id,
            numbers=self.picker("numbers").current.id == "all",
            llm_url=self.query_one("#url", Input).value.strip(),
            llm_model=self.query_one("#model", Input).value.strip(),
        )

    def on_picker_changed(self, event: Picker.Changed) -> None:
        self.game.theme = themes.named(self.picker("theme").current.id).name

    def on_unmount(self) -> None:
        self.game.theme = themes.named(self.game.settings.theme).name

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id != "test":
            return
        if voice := Voice.from_settings(self.chosen):
            self.explain("Asking the model…")
            self._test(voice)
        else:
            self.explain("There is no address to try.")

    @work(thread=True, exclusive=True)
    def _test(self, voice: Voice) -> None:
        try:
            self.call_later(
                self.explain, ink(("It works. ", "bold $success"), f"Goro says: “{voice.test()}”")
            )
        except VoiceError as error:
            self.call_later(self.fail, error)

    def submit(self) -> None:
        chosen, before = self.chosen, self.game.settings
        if self.game.adopt(chosen):
            if self.game.table and chosen.numbers != before.numbers:
                self.game.table.numbers = chosen.numbers
            self.dismiss(None)

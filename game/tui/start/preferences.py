"""The settings screen."""

import os

import msgspec
from msgspec.structs import replace
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Button, Input

from engine.flow.decision import Refusal
from game.settings import Budget, Deadline, Settings, SettingsError
from game.setup import Offering
from game.teaching.coach import Coach
from game.text import clean
from game.tui import themes
from game.tui.dialogs import Confirm
from game.tui.ink import ink, key
from game.tui.start.form import Form
from game.tui.start.picker import Picker
from game.tui.widgets import titled
from game.voice.voice import Voice, VoiceError

_THEMES = [Offering("dark", "Dark", "Lamplight on ink."), Offering("light", "Light", "Ink on paper.")]
_NUMBERS = [
    Offering(
        "story", "Story only", "The opposition's turns are told in words. F5 shows the rest at any time."
    ),
    Offering("all", "Every roll", "The opposition's dice and the bookkeeping are shown too."),
]
_READERS = [
    Offering("game", "The game", "What you type is read by the game alone."),
    Offering("model", "A model too", "Where the game is unsure of your words, the model proposes a reading for you to confirm."),
]  # fmt: skip
_COACHES = [
    Offering("on", "On", "The first time a rule comes up, a line or two explain it."),
    Offering("off", "Off", "Nothing is explained unless you ask. F8 looks up any rule."),
    Offering(
        "reset", "Start afresh", "The coach forgets what it has told you, and explains each rule again."
    ),
]
_HOSTED = "What is said in the story leaves your computer. Put your key in FIVERINGS_LLM_KEY."
_OTHER = "other"
# Each id is the server's usual address.
_SERVERS = [
    Offering("", "None", "The game is whole without a model. One only words what people say, and decides nothing."),
    Offering("http://localhost:11434/v1", "Ollama", "Start it with “ollama serve”. Then list its models, and choose one."),
    Offering("http://localhost:8080/v1", "llama.cpp", "Start it with “llama-server -m MODEL.gguf”."),
    Offering("http://localhost:1234/v1", "LM Studio", "Start it with “lms server start”. Then list its models, and choose one."),
    Offering("http://localhost:8000/v1", "vLLM", "Start it with “vllm serve MODEL”."),
    Offering("https://openrouter.ai/api/v1", "OpenRouter", _HOSTED),
    Offering("https://api.openai.com/v1", "OpenAI", _HOSTED),
    Offering(_OTHER, "Another", "Type any OpenAI-compatible address below. A key is read from FIVERINGS_LLM_KEY."),
]  # fmt: skip
_TYPED = Offering("", "As typed below", "“List models” asks the server which it has.")


class Preferences(Form):
    HEADING = "Settings"
    BUTTON = "Save"
    BINDINGS = [Binding("escape", "leave")]
    KEYS = (
        key("↑↓", "choose"),
        key("Enter", "next"),
        key("Shift+Tab", "previous"),
        key("Esc", "done", "leave"),
    )

    def fields(self) -> ComposeResult:
        now = self.game.settings
        # A picker also reports gaining the focus, which must not overwrite what was typed.
        self._picked = {"server": _preset(now.llm_url), "models": ""}
        with Horizontal(classes="fields lesser"):
            yield Picker("Theme", _THEMES, id="theme", start=now.theme)
            yield Picker("Numbers", _NUMBERS, id="numbers", start="all" if now.numbers else "")
            yield Picker("Coach", _COACHES, id="coach", start="" if now.coach else "off")
            yield Picker("Words read by", _READERS, id="reader", start="model" if now.llm_reads else "")
        with Horizontal(classes="fields"):
            yield Picker("Model server", _SERVERS, id="server", start=self._picked["server"])
            yield Picker("Its models", [_TYPED], id="models")
        with Horizontal(classes="fields lesser"):
            yield titled(Input(clean(now.llm_url), "none", id="url"), "Model address")
            yield Button(ink("List models"), id="list")
        with Horizontal(classes="fields lesser"):
            yield titled(Input(clean(now.llm_model), "the server's own", id="model"), "Model name")
            yield titled(Input(f"{now.llm_deadline:g}", id="deadline", classes="figure"), "Seconds")
            yield titled(Input(str(now.llm_budget), id="budget", classes="figure"), "Tokens")
            yield Button(ink("Test"), id="test")

    def on_mount(self) -> None:
        self._at_first = self._entered()
        if names := [name for name in ("FIVERINGS_LLM_URL", "FIVERINGS_LLM_MODEL") if os.environ.get(name)]:
            self.notify(f"The environment overrules this screen: {' and '.join(names)}.", severity="warning")

    def _input(self, name: str) -> Input:
        return self.query_one(f"#{name}", Input)

    def _chosen(self) -> Settings:
        try:
            deadline = msgspec.convert(self._input("deadline").value.strip(), Deadline, strict=False)
            budget = msgspec.convert(self._input("budget").value.strip(), Budget, strict=False)
        except msgspec.ValidationError:
            raise Refusal(
                "Seconds, the wait for a reply, must be above 0 and at most 600. "
                "Tokens, the size of a prompt, must be a whole number from 512 up."
            ) from None
        return replace(
            self.game.settings,
            theme=self.picker("theme").current.id,
            numbers=self.picker("numbers").current.id == "all",
            coach=self.picker("coach").current.id != "off",
            llm_url=self._input("url").value.strip(),
            llm_model=self._input("model").value.strip(),
            llm_deadline=deadline,
            llm_budget=budget,
            llm_reads=self.picker("reader").current.id == "model",
        )

    def on_picker_changed(self, event: Picker.Changed) -> None:
        self.game.theme = themes.named(self.picker("theme").current.id).name
        name, choice = event.picker.id or "", event.picker.current.id
        if self._picked.get(name, choice) == choice:
            return
        self._picked[name] = choice
        if name == "models" and choice:
            self._input("model").value = choice
        elif name == "server" and choice != _OTHER:
            self._input("url").value = choice
            self.picker("models").stock([_TYPED], 1)

    def on_unmount(self) -> None:
        self.game.theme = themes.named(self.game.settings.theme).name

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id not in ("test", "list"):
            return
        try:
            if not (voice := Voice.from_settings(self._chosen())):
                raise Refusal("There is no address to try.")
        except Refusal as refusal:
            self.fail(refusal)
            return
        self.explain("Asking the server…")
        self._ask(voice, testing=event.button.id == "test")

    @work(thread=True, exclusive=True)
    def _ask(self, voice: Voice, *, testing: bool) -> None:
        try:
            if testing:
                sample = voice.test()
                self.call_later(self.explain, ink(("It works. ", "bold $success"), f"Goro says: “{sample}”"))
            else:
                self.call_later(self._list, voice.models())
        except VoiceError as error:
            self.call_later(self.fail, error)

    def _list(self, models: list[str]) -> None:
        if not models:
            self.explain("The server lists no models. Load one there, or type its name.")
            return
        offerings = [_TYPED, *(Offering(model, model, "“Test” asks it for a line.") for model in models)]
        self.picker("models").stock(offerings, 1, start=self._input("model").value.strip())
        self.picker("models").focus()

    def action_leave(self) -> None:
        """What has been changed is not thrown away unasked."""
        if self._entered() == self._at_first:
            self.dismiss(None)
        else:
            question = Confirm("Settings", "Save your changes?", "Save", "Drop them")
            self.app.push_screen(question, self._leave)

    def _leave(self, saving: bool | None) -> None:
        self.submit() if saving else self.dismiss(None)

    def _entered(self) -> list[str]:
        return [
            *(each.current.id for each in self.query(Picker)),
            *(each.value for each in self.query(Input)),
        ]

    def submit(self) -> None:
        table = self.game.table
        try:
            chosen, before = self._chosen(), self.game.settings
            if self.picker("coach").current.id == "reset":
                (table.coach if table else Coach(on=True)).reset()
        except (Refusal, SettingsError) as refusal:
            self.fail(refusal)
            return
        if self.game.adopt(chosen):
            if table and chosen.numbers != before.numbers:
                table.numbers = chosen.numbers
            if table and chosen.coach != before.coach:
                table.coach.on = chosen.coach
            self.dismiss(None)


def _preset(url: str) -> str:
    return url if any(server.id == url for server in _SERVERS) else _OTHER

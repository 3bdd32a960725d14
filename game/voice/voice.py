"""A language model that words what NPCs say. Whatever goes wrong, the written line stands."""

import os
from collections.abc import Callable, Coroutine, Iterator
from contextlib import closing, contextmanager, suppress
from threading import Thread
from typing import Self

from msgspec import Struct

from game.settings import Settings
from game.voice import cleaning, prompt
from game.voice.cue import Cue, Doubt
from game.voice.endpoint import Endpoint
from game.voice.errors import Skipped, VoiceError
from game.voice.patience import Patience
from game.voice.prompt import Message

__all__ = ["Voice", "VoiceError", "Worded"]

_TRIAL = Cue(
    "Goro", "toll captain", "curt", "gruff", "Kakita Ren", "A toll house", (), "The ferry is closed."
)


class Worded(Struct, frozen=True):
    text: str
    notice: str = ""  # Only the first time that a cause comes up.


class Voice:
    """Making one opens no connection and raises nothing: a bad URL is a fault like any other."""

    def __init__(
        self, url: str, model: str = "", key: str = "", deadline: float = 10.0, budget: int = 2048,
        *, reads: bool = False,
    ) -> None:  # fmt: skip
        self.model = model.strip()
        self.deadline = deadline
        self.budget = budget
        self.reads = reads  # Whether it may propose readings of the player's words.
        self._url = url
        self._key = key
        self._sent: list[Message] = []
        self._patience = Patience()

    @classmethod
    def from_settings(cls, settings: Settings) -> Self | None:
        if not (url := os.environ.get("FIVERINGS_LLM_URL", "").strip() or settings.llm_url.strip()):
            return None
        model = os.environ.get("FIVERINGS_LLM_MODEL", "").strip() or settings.llm_model
        key = os.environ.get("FIVERINGS_LLM_KEY", "")
        return cls(url, model, key, settings.llm_deadline, settings.llm_budget, reads=settings.llm_reads)

    @classmethod
    def prepared(cls, settings: Settings) -> Self | None:
        """It loads its client in the background, so that no line waits for that."""
        if voice := cls.from_settings(settings):
            Thread(target=voice._prepare, name="voice").start()
        return voice

    @property
    def resting(self) -> bool:
        return self._patience.resting

    @property
    def failing(self) -> bool:
        return self._patience.failing

    @property
    def last_prompt(self) -> str:
        """What was last sent, laid out to be read."""
        if not (sent := self._sent):
            return ""
        heading = f"The last prompt, about {prompt.size(sent)} of {self.budget} tokens:"
        return "\n\n".join([heading, *(f"{each['role'].upper()}\n{each['content']}" for each in sent)])

    def _prepare(self) -> None:
        # A fault will come up again with the first line, and be reported then.
        with suppress(VoiceError), self._asking() as endpoint:
            from game.voice import client, deadline  # noqa: F401

            client.prepare(endpoint)

    def word(
        self,
        cue: Cue,
        on_text: Callable[[str], None] | None = None,
        cancelled: Callable[[], bool] | None = None,
    ) -> Worded:
        """Blocks until the deadline at most, and never raises. Callbacks run on the calling thread.

        Each text given to `on_text` replaces the one before, and the result replaces them all.
        """
        return self._patiently(
            lambda: self._say(cue, on_text, cancelled), cue.line, "The written line is used instead."
        )

    def read(self, doubt: Doubt, cancelled: Callable[[], bool] | None = None) -> Worded:
        """A choice's label, or plainer words, or nothing. It blocks and fails as `word` does."""

        def ask() -> str:
            reply = self._chat(prompt.for_reading(doubt, self.budget), cancelled)
            self._patience.succeeded()
            return cleaning.proposal(reply, doubt)

        return self._patiently(ask, "", "Your words are read without it.")

    def test(self) -> str:
        """A sample line in the model's words, asked for even while it is being rested."""
        return self._say(_TRIAL)

    def models(self) -> list[str]:
        with self._asking() as endpoint:
            from game.voice import client, deadline

            return list(deadline.within(self.deadline, lambda tell: client.models(endpoint, tell)))

    def _patiently(self, ask: Callable[[], str], otherwise: str, instead: str) -> Worded:
        if self.resting:
            return Worded(otherwise)
        try:
            return Worded(ask())
        except Skipped:
            return Worded(otherwise)
        except VoiceError as error:
            return Worded(otherwise, f"{error} {instead}" if self._patience.failed(error.cause) else "")

    def _say(
        self,
        cue: Cue,
        on_text: Callable[[str], None] | None = None,
        cancelled: Callable[[], bool] | None = None,
    ) -> str:
        shown = ""

        def show(reply: str) -> None:
            nonlocal shown
            if on_text and (text := cleaning.so_far(reply, cue)) != shown:
                on_text(shown := text)

        reply = self._chat(prompt.for_line(cue, self.budget), cancelled, show)
        if not (text := cleaning.finished(reply, cue)):
            raise VoiceError("unusable", "The model's reply held no whole sentence for the character to say.")
        self._patience.succeeded()
        return text

    def _chat(
        self,
        messages: list[Message],
        cancelled: Callable[[], bool] | None,
        show: Callable[[str], None] | None = None,
    ) -> str:
        from game.voice import deadline

        def job(tell: Callable[[str], None]) -> Coroutine[None, None, None]:
            from game.voice import client  # Here, so that the deadline covers the import too.

            return client.chat(endpoint, self.model, messages, tell)

        reply = ""
        with self._asking() as endpoint, closing(deadline.within(self.deadline, job, cancelled)) as stream:
            self._sent = messages
            for words in stream:
                reply += words
                if endpoint.leaks(reply):
                    raise VoiceError("leak", "The model's reply held your key, so it was thrown away.")
                if show:
                    show(reply)
        if not reply.strip():
            raise VoiceError("empty", "The model's reply was empty. It may have spent it all on reasoning.")
        return reply

    @contextmanager
    def _asking(self) -> Iterator[Endpoint]:
        """Every fault leaves as a VoiceError, with no cause attached that could show the key."""
        endpoint = Endpoint(self._url, self._key)
        try:
            yield endpoint
        except (VoiceError, Skipped):
            raise
        except TimeoutError:
            raise VoiceError(
                "deadline",
                f"The model at {endpoint.name} did not finish within {self.deadline:g} seconds. "
                "It may still be loading; if it is just slow, allow it more seconds in the settings (llm_deadline).",
            ) from None
        except Exception as error:
            cause = type(error).__name__
            said = endpoint.quoted(f"{cause}: {error}")
            raise VoiceError(cause, f"The model at {endpoint.name} could not be asked ({said}).") from None

"""A language model that rewords written lines. Whatever goes wrong, the written line stands."""

import os
from collections.abc import Callable, Coroutine, Generator, Iterator
from contextlib import closing, contextmanager
from typing import Self

from msgspec import Struct

from game.settings import Settings
from game.voice import cleaning
from game.voice.cue import Cue, Message, messages
from game.voice.endpoint import Endpoint
from game.voice.errors import Skipped, VoiceError
from game.voice.patience import Patience

__all__ = ["Voice", "VoiceError", "Worded"]

_TRIAL = Cue(
    "Goro", "toll captain", "curt", "gruff", "Kakita Ren", "A toll house", (), "The ferry is closed."
)


class Worded(Struct, frozen=True):
    text: str
    notice: str = ""  # Only the first time that a cause comes up.


class Voice:
    """Making one opens no connection and raises nothing: a bad URL is a fault like any other."""

    def __init__(self, url: str, model: str = "", key: str = "", deadline: float = 10.0) -> None:
        self.model = model.strip()
        self.deadline = deadline
        self.last_prompt = ""  # What was last sent, laid out to be read.
        self._url = url
        self._key = key
        self._patience = Patience()

    @classmethod
    def from_settings(cls, settings: Settings) -> Self | None:
        url = os.environ.get("FIVERINGS_LLM_URL", "").strip() or settings.llm_url.strip()
        model = os.environ.get("FIVERINGS_LLM_MODEL", "").strip() or settings.llm_model
        return (
            cls(url, model, os.environ.get("FIVERINGS_LLM_KEY", ""), settings.llm_deadline) if url else None
        )

    def word(
        self,
        cue: Cue,
        on_text: Callable[[str], None] | None = None,
        cancelled: Callable[[], bool] | None = None,
    ) -> Worded:
        """Blocks until the deadline at most, and never raises. Callbacks run on the calling thread.

        Each text given to `on_text` replaces the one before, and the result replaces them all.
        """
        if self._patience.resting:
            return Worded(cue.line)
        try:
            return Worded(self._say(cue, on_text, cancelled))
        except Skipped:
            return Worded(cue.line)
        except VoiceError as error:
            new = self._patience.failed(error.cause)
            return Worded(cue.line, f"{error} The written line is used instead." if new else "")

    def test(self) -> str:
        """A sample line in the model's words, asked for even while it is being rested."""
        return self._say(_TRIAL)

    def models(self) -> list[str]:
        with self._asking() as endpoint:
            from game.voice import client, deadline

            return list(deadline.within(self.deadline, lambda tell: client.models(endpoint, tell)))

    def _say(
        self,
        cue: Cue,
        on_text: Callable[[str], None] | None = None,
        cancelled: Callable[[], bool] | None = None,
    ) -> str:
        reply = shown = ""
        with self._asking() as endpoint, closing(self._chat(endpoint, messages(cue), cancelled)) as stream:
            for words in stream:
                reply += words
                if endpoint.leaks(reply):
                    raise VoiceError("leak", "The model's reply held your key, so it was thrown away.")
                if on_text and (text := cleaning.so_far(reply, cue)) != shown:
                    on_text(shown := text)
        if not reply.strip():
            raise VoiceError("empty", "The model's reply was empty. It may have spent it all on reasoning.")
        if not (text := cleaning.finished(reply, cue)):
            raise VoiceError("unusable", "The model's reply held no whole sentence for the character to say.")
        self._patience.succeeded()
        return text

    def _chat(
        self, endpoint: Endpoint, prompt: list[Message], cancelled: Callable[[], bool] | None
    ) -> Generator[str, None, None]:
        from game.voice import deadline

        def job(tell: Callable[[str], None]) -> Coroutine[None, None, None]:
            from game.voice import client  # Here, so that the deadline covers the import too.

            return client.chat(endpoint, self.model, prompt, tell)

        self.last_prompt = "\n\n".join(f"{each['role'].upper()}\n{each['content']}" for each in prompt)
        return deadline.within(self.deadline, job, cancelled)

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
                "It may still be loading; if it is just slow, raise llm_deadline in the settings.",
            ) from None
        except Exception as error:
            cause = type(error).__name__
            said = endpoint.quoted(f"{cause}: {error}")
            raise VoiceError(cause, f"The model at {endpoint.name} could not be asked ({said}).") from None

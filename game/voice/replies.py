"""Reading what OpenAI-compatible servers send: streams, whole replies, model lists and errors."""

from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct

from game.voice.endpoint import Endpoint
from game.voice.errors import VoiceError

_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)

_ADVICE = {
    400: "refused the request (400). Check the model's name",
    401: "wants a valid key (401). Check FIVERINGS_LLM_KEY",
    402: "says that the account is out of credit (402)",
    403: "refused access (403). Check FIVERINGS_LLM_KEY",
    404: "has no such model or path (404). Check the model's name and the URL",
    429: "is limiting requests, or the quota is spent (429)",
    503: "is busy, or still loading the model (503)",
}


class _Part(Struct):
    type: str = ""
    text: str = ""


class _Words(Struct):
    """The fields `reasoning` and `reasoning_content` are left unread on purpose."""

    content: str | list[_Part] | None = None

    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(part.text for part in self.content if part.type == "text")
        return self.content or ""


class _Choice(Struct):
    delta: _Words | None = None
    message: _Words | None = None
    finish_reason: str | None = None
    error: Any = None


class _Model(Struct):
    id: str


class _Body(Struct):
    choices: list[_Choice] | None = None
    data: list[_Model] | None = None
    object: str | None = None
    error: Any = None
    message: Any = None
    detail: Any = None


class Reply:
    """A chat reply, fed in as its bytes arrive.

    The body decides how it is read, since servers ignore `stream` and mislabel what they send.
    """

    def __init__(self, endpoint: Endpoint) -> None:
        self.done = False
        self._endpoint = endpoint
        self._unread = b""
        self._streaming = False

    def feed(self, data: bytes) -> str:
        """The new words in these bytes."""
        self._unread += data
        self._streaming |= self._unread.lstrip().startswith(
            (b"data:", b"event:", b"id:", b"retry:", b"error:", b":")
        )
        if not self._streaming:
            return ""
        # Split as bytes: as text, a U+2028 inside a JSON string would end the line.
        *lines, self._unread = self._unread.replace(b"\r", b"\n").split(b"\n")
        return "".join(self._line(line) for line in lines if not self.done)

    def close(self) -> str:
        """The last words, once the server has no more to send."""
        if not self._streaming:
            return self._words(self._unread)
        words = ""
        try:
            words = self._line(self._unread)
        except VoiceError as error:
            if error.cause != "json":  # Half a line is a cut stream, not bad JSON.
                raise
        if not self.done:
            raise cut_off(self._endpoint)
        return words

    def _line(self, line: bytes) -> str:
        field, _, value = line.partition(b":")
        value = value.strip()
        if field == b"error":  # Older builds of llama.cpp.
            raise _reported(self._endpoint, _complaint(value))
        if field != b"data" or not value:
            return ""
        if value == b"[DONE]":
            self.done = True
            return ""
        return self._words(value)

    def _words(self, data: bytes) -> str:
        body = _parsed(self._endpoint, data)
        if not body.choices:  # Usage figures come in a chunk of their own.
            return ""
        choice = body.choices[0]
        if choice.error or choice.finish_reason in ("error", "abort", "content_filter"):
            raise _reported(self._endpoint, _message(choice.error) or choice.finish_reason or "")
        # Some servers never send [DONE].
        self.done = bool(choice.finish_reason)
        words = choice.delta or choice.message
        return words.text() if words else ""


def model_ids(endpoint: Endpoint, data: bytes) -> list[str]:
    return sorted({model.id for model in _parsed(endpoint, data).data or () if model.id.isprintable()})


def refusal(endpoint: Endpoint, status: int, data: bytes) -> VoiceError:
    if 300 <= status < 400:
        advice = f"redirects elsewhere ({status}). Set the URL that it leads to"
    else:
        advice = _ADVICE.get(status, f"answered with an error ({status})")
    # A server that turns a key down often quotes part of it.
    said = "" if status in (401, 403) else endpoint.quoted(_complaint(data))
    return fault(endpoint, str(status), advice + (f". It said: {said}" if said else ""))


def fault(endpoint: Endpoint, cause: str, deed: str) -> VoiceError:
    return VoiceError(cause, f"The model server at {endpoint.name} {deed}.")


def cut_off(endpoint: Endpoint) -> VoiceError:
    return fault(endpoint, "cut", "cut its reply short")


def _parsed(endpoint: Endpoint, data: bytes) -> _Body:
    if not data.strip():
        raise fault(endpoint, "empty", "sent an empty reply")
    if data.lstrip().startswith(b"<"):
        raise fault(
            endpoint, "html", "sent an HTML page. Check that the URL is its API's, not its web site's"
        )
    try:
        body = msgspec.json.decode(data, type=_Body)
    except _UNREADABLE:
        raise fault(endpoint, "json", "sent JSON that is broken, or is not a chat API's") from None
    # LM Studio and OpenRouter report some errors with status 200.
    if body.error or body.object == "error":
        raise _reported(endpoint, _complaint(data))
    return body


def _reported(endpoint: Endpoint, complaint: str) -> VoiceError:
    return fault(
        endpoint, "reported", f"reported an error: {endpoint.quoted(complaint) or 'no reason given'}"
    )


def _complaint(data: bytes) -> str:
    with suppress(*_UNREADABLE):
        body = msgspec.json.decode(data, type=_Body)
        return _message(body.error or body.message or body.detail)
    return "" if data.lstrip().startswith((b"<", b"{", b"[")) else data.decode(errors="replace")


def _message(error: Any) -> str:
    message = error.get("message") if isinstance(error, dict) else error
    return message if isinstance(message, str) else ""

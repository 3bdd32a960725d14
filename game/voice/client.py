"""The two requests that the game makes. Imported late, because httpx is slow to import."""

import asyncio
import ssl
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache

import anyio
import httpx

from game.voice import replies
from game.voice.endpoint import Endpoint
from game.voice.errors import VoiceError
from game.voice.prompt import Message

MOST_TOKENS = 512  # A line needs far fewer, but reasoning counts too.
MOST_CHARACTERS = 20_000
MOST_BYTES = 8 * 2**20  # OpenRouter's list of models is large.


async def chat(endpoint: Endpoint, model: str, messages: list[Message], tell: Callable[[str], None]) -> None:
    # OpenAI's reasoning models refuse the older name, which is the one that every other server knows.
    limit = "max_completion_tokens" if endpoint.host == "api.openai.com" else "max_tokens"
    request: dict[str, object] = {"messages": messages, "stream": True, limit: MOST_TOKENS}
    if model:
        request["model"] = model
    reply = replies.Reply(endpoint)
    length = 0
    async with _response(endpoint, "chat/completions", request) as response:
        async for data in response.aiter_bytes():
            words = reply.feed(data)
            length += len(words)
            if length > MOST_CHARACTERS or response.num_bytes_downloaded > MOST_BYTES:
                raise _endless(endpoint)
            if words:
                tell(words)
            if reply.done:
                return
    tell(reply.close())


async def models(endpoint: Endpoint, tell: Callable[[str], None]) -> None:
    async with _response(endpoint, "models") as response:
        for model in replies.model_ids(endpoint, await _whole(endpoint, response)):
            tell(model)


def prepare(endpoint: Endpoint) -> None:
    """Opens no connection. httpx and anyio import much of themselves only when they are first used."""

    async def rehearse() -> None:
        async with _client(endpoint):
            await anyio.sleep(0)

    asyncio.run(rehearse())


def _client(endpoint: Endpoint) -> httpx.AsyncClient:
    return httpx.AsyncClient(
        headers={"Accept-Encoding": "identity", **endpoint.headers()},
        timeout=None,  # httpx times each read. The caller times the whole.
        follow_redirects=False,  # The prompt goes only where the player sent it.
        trust_env=not endpoint.loopback,  # Proxy variables would catch the request, key and all.
        verify=_trust(endpoint.secure),
    )


@asynccontextmanager
async def _response(endpoint: Endpoint, path: str, request: object = None) -> AsyncIterator[httpx.Response]:
    try:
        async with (
            _client(endpoint) as client,
            client.stream("POST" if request else "GET", endpoint.url(path), json=request) as response,
        ):
            if not response.is_success:
                raise replies.refusal(endpoint, response.status_code, await _whole(endpoint, response))
            yield response
    except httpx.ConnectError as error:
        deed = f"refused the connection or was not found ({endpoint.quoted(str(error))}). Is it running?"
        raise VoiceError("connection", f"The model server at {endpoint.name} {deed}") from None
    except (httpx.ReadError, httpx.WriteError, httpx.RemoteProtocolError):
        raise replies.cut_off(endpoint) from None


async def _whole(endpoint: Endpoint, response: httpx.Response) -> bytes:
    body = bytearray()
    async for data in response.aiter_bytes():
        body += data
        if len(body) > MOST_BYTES:
            raise _endless(endpoint)
    return bytes(body)


def _endless(endpoint: Endpoint) -> VoiceError:
    return replies.fault(endpoint, "endless", "sent a reply that would not end")


@cache
def _trust(secure: bool) -> ssl.SSLContext:
    """Certificates are slow to load, so do it once, and for plain HTTP trust none."""
    return httpx.create_ssl_context() if secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

"""Where a model is served, worked out from a URL as people paste it."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from game.voice.cleaning import printable
from game.voice.errors import VoiceError

# Hosts whose API is not at /v1.
_BASES = {"openrouter.ai": "/api/v1", "api.groq.com": "/openai/v1"}


class Endpoint:
    def __init__(self, url: str, key: str = "") -> None:
        url = url.strip()
        try:
            parts = urlsplit(url if "://" in url else f"//{url}")
            port = parts.port
        except ValueError:
            raise _bad_url() from None
        self.host = parts.hostname or ""
        if parts.scheme not in ("", "http", "https") or not self.host or not url.isprintable() or " " in url:
            raise _bad_url()
        self._key = key.strip()
        if not re.fullmatch("[ -~]*", self._key):
            raise VoiceError("key", "FIVERINGS_LLM_KEY holds a line break or a character that is not ASCII.")

        address = _address(self.host)
        self.loopback = self.host.rpartition(".")[2] == "localhost" or bool(
            address and (address.is_loopback or address.is_unspecified)
        )
        nearby = self.loopback or address or "." not in self.host or self.host.endswith(".local")
        scheme = parts.scheme or ("http" if port != 443 and (port or nearby) else "https")
        path = re.sub("/+", "/", parts.path).rstrip("/")
        base = re.sub("/(chat/completions|models)$", "", path) if path else _BASES.get(self.host, "/v1")
        self._base = parts._replace(scheme=scheme, path=base, fragment="")
        self.secure = scheme == "https"
        self.name = parts.netloc.rpartition("@")[2]  # For messages, so without a password or query.

    def url(self, path: str) -> str:
        return self._base._replace(path=f"{self._base.path}/{path}").geturl()

    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self._key}"} if self._key else {}

    def quoted(self, text: str) -> str:
        """A server's or a library's own words, made fit to show."""
        text = printable(text)
        for secret in filter(None, (self._key, self._base.password, self._base.query)):
            text = text.replace(secret, "…")
        return " ".join(text.split())[:200].rstrip(".")

    def leaks(self, reply: str) -> bool:
        # Local servers take dummy keys such as "x" or "ollama", which honest speech may hold.
        return len(self._key) >= 8 and self._key in printable(reply)


def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def _bad_url() -> VoiceError:
    # The URL is not repeated, in case a key was pasted in its place.
    return VoiceError(
        "url", "The model's URL is not a web address. It should look like http://localhost:11434/v1."
    )

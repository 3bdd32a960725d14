"""The player's settings, in a JSON file that they may edit by hand."""

import codecs
import os
import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

Deadline = Annotated[float, msgspec.Meta(gt=0, le=600)]
Budget = Annotated[int, msgspec.Meta(ge=512)]


class SettingsError(Exception):
    """Its text is a whole message for the player."""


class Settings(msgspec.Struct, forbid_unknown_fields=True):
    """A model's key is not among them. It comes from the environment, and is never written down."""

    theme: str = ""
    numbers: bool = False
    llm_url: str = ""
    llm_model: str = ""
    llm_deadline: Deadline = 10.0  # Seconds for one whole reply.
    llm_budget: Budget = 2048  # Tokens in one prompt.
    llm_reads: bool = False  # Whether the model may propose a reading of typed words.
    coach: bool = True


def home() -> Path:
    """The folder for settings and campaigns."""
    if chosen := os.environ.get("FIVERINGS_HOME"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    from platformdirs import user_data_path

    return user_data_path("fiverings", appauthor=False)


def load() -> Settings:
    path, raw = _path(), b""
    try:
        raw = path.read_bytes().removeprefix(codecs.BOM_UTF8)
        found = msgspec.json.decode(raw if raw.strip() else b"{}", type=Settings, strict=False)
    except FileNotFoundError:
        return Settings()
    except OSError as error:
        raise SettingsError(f"Could not read {path}: {error.strerror}.") from error
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise SettingsError(
            f"Could not read {path}: {_explained(str(error), raw)} Correct it, as JSON in UTF-8, or delete it to start afresh."
        ) from error
    # Pasted text brings spaces that cannot be seen.
    found.llm_url, found.llm_model = (" ".join(text.split()) for text in (found.llm_url, found.llm_model))
    found.theme = unicodedata.normalize("NFKC", found.theme).strip(" .").lower()
    return found


def _explained(said: str, raw: bytes) -> str:
    from engine.names import hint

    if unknown := re.search("unknown field `(.*)`", said):
        return f"there is no setting {unknown[1][:80]!r}.{hint(unknown[1], Settings.__struct_fields__)}"
    return re.sub(r"byte (\d+)", lambda at: f"line {len(raw[: int(at[1]) + 1].splitlines())}", said) + "."


def store(settings: Settings) -> None:
    load()  # A file that does not load holds someone's edits, so it is never overwritten.
    path = _path()
    try:
        encoded = msgspec.json.encode(settings)
        msgspec.json.decode(encoded, type=Settings)  # Structs are checked only as they are read.
    except (msgspec.DecodeError, UnicodeEncodeError) as error:
        raise SettingsError(f"Could not save {path}: {error}.") from error
    new = path.with_suffix(f".{os.getpid()}.new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with new.open("wb") as file:
            file.write(msgspec.json.format(encoded) + b"\n")
            file.flush()
            os.fsync(file.fileno())
        new.replace(path)
    except OSError as error:
        with suppress(OSError):
            new.unlink()
        raise SettingsError(f"Could not save {path}: {error.strerror}.") from error


def _path() -> Path:
    return home() / "settings.json"

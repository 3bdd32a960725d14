"""One record to a TinyDB file, with its format number and a checksum."""

import zlib
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from tinydb import TinyDB
from tinydb.table import Document

from saves import migrations
from saves.errors import Damaged, SaveError, explained
from saves.storage import SafeStorage

T = TypeVar("T")

_format = msgspec.json.Decoder(Annotated[int, msgspec.Meta(ge=1)])


def write(path: Path, kind: str, record: object, keep: Path | None = None) -> None:
    try:
        body = msgspec.json.encode(record)
    except UnicodeEncodeError as error:
        raise SaveError(f"Could not save {path}: some of its text is not valid Unicode.") from error
    fields = {"format": migrations.FORMAT, "checksum": zlib.crc32(body), "body": msgspec.Raw(body)}
    with explained("save", path), TinyDB(path, storage=SafeStorage, afresh=True, keep=keep) as database:
        database.table(kind, cache_size=0).insert(Document(fields, doc_id=1))


def read(path: Path, kind: str, shape: type[T]) -> T:
    with explained("read", path):
        try:
            return msgspec.json.decode(_body(path, kind), type=shape)
        except FileNotFoundError as error:
            raise Damaged(f"{path} is missing.") from error
        except KeyError as error:
            raise Damaged(f"{path} is damaged: it has no {error}.") from error
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            raise Damaged(f"{path} is damaged: {error}.") from error


def _body(path: Path, kind: str) -> bytes | msgspec.Raw:
    with TinyDB(path, storage=SafeStorage) as database:
        fields = database.table(kind, cache_size=0).get(doc_id=1)
    if not isinstance(fields, Document):
        raise KeyError(kind)
    # The format comes first, since a newer game may do everything else differently.
    written_in = _format.decode(fields["format"])
    if written_in > migrations.FORMAT:
        raise SaveError(
            f"{path} was saved by a newer version of fiverings (format {written_in}; this version reads "
            f"up to {migrations.FORMAT}). Upgrade the game to continue it."
        )
    body: msgspec.Raw = fields["body"]
    if zlib.crc32(body) != msgspec.json.decode(fields["checksum"], type=int):
        raise Damaged(f"{path} is damaged: its contents do not match its checksum.")
    if written_in == migrations.FORMAT:
        return body
    return msgspec.json.encode(migrations.migrate(kind, msgspec.json.decode(body), written_in))

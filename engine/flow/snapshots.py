"""Keeping many snapshots in little room: each but the latest is stored as its difference from the next."""

import zlib
from collections.abc import Sequence

from engine.flow.record import Checkpoint

# Once in each character, so that a snapshot falls into pieces of which few change from one to the next.
_SEAM = b'"rings":'


def whole(checkpoints: Sequence[Checkpoint], place: int) -> bytes:
    """The JSON of one snapshot."""
    first = next(at for at in range(place, len(checkpoints)) if not checkpoints[at].shared)
    snapshot = zlib.decompress(checkpoints[first].snapshot)
    for checkpoint in reversed(checkpoints[place:first]):
        later = snapshot.split(_SEAM)
        unpacker = zlib.decompressobj(zdict=_unshared(later, checkpoint.shared))
        own = iter(unpacker.decompress(checkpoint.snapshot).split(_SEAM))
        snapshot = _SEAM.join(later[at] if at >= 0 else next(own) for at in checkpoint.shared)
    return snapshot


def up_to(checkpoints: Sequence[Checkpoint], count: int) -> list[Checkpoint]:
    """The first few, with the last of them standing by itself."""
    if not count or not checkpoints[count - 1].shared:
        return list(checkpoints[:count])
    last = Checkpoint(zlib.compress(whole(checkpoints, count - 1), 1), checkpoints[count - 1].replies)
    return [*checkpoints[: count - 1], last]


def as_difference(checkpoint: Checkpoint, following: bytes) -> Checkpoint:
    later, pieces = following.split(_SEAM), zlib.decompress(checkpoint.snapshot).split(_SEAM)
    places = {piece: at for at, piece in enumerate(later)}
    shared = tuple(places.get(piece, -1) for piece in pieces)
    packer = zlib.compressobj(4, zdict=_unshared(later, shared))
    own = _SEAM.join(piece for piece, at in zip(pieces, shared, strict=True) if at < 0)
    return Checkpoint(packer.compress(own) + packer.flush(), checkpoint.replies, shared)


def _unshared(later: list[bytes], shared: Sequence[int]) -> bytes:
    """The pieces that changed are most like their own later selves."""
    return _SEAM + b"".join(piece for at, piece in enumerate(later) if at not in shared)

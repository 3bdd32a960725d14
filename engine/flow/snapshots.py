"""Keeping many snapshots in little room: each but the latest is stored as its difference from the next."""

from collections.abc import Sequence

import zstandard

from engine.flow.record import Checkpoint

LEVEL = 2  # A fifth quicker than the usual 3. Below it, the differences grow fiftyfold.


def packed(snapshot: bytes) -> bytes:
    return zstandard.compress(snapshot, LEVEL)


def whole(checkpoints: Sequence[Checkpoint], place: int) -> bytes:
    """The JSON of one snapshot."""
    snapshot = zstandard.decompress(checkpoints[-1].snapshot)
    for checkpoint in reversed(checkpoints[place:-1]):
        snapshot = zstandard.ZstdDecompressor(_beside(snapshot)).decompress(checkpoint.snapshot)
    return snapshot


def up_to(checkpoints: Sequence[Checkpoint], count: int) -> list[Checkpoint]:
    """The first few, with the last of them standing by itself."""
    if count in (0, len(checkpoints)):
        return list(checkpoints[:count])
    last = Checkpoint(packed(whole(checkpoints, count - 1)), checkpoints[count - 1].replies)
    return [*checkpoints[: count - 1], last]


def as_difference(latest: Checkpoint, following: bytes) -> Checkpoint:
    packer = zstandard.ZstdCompressor(LEVEL, dict_data=_beside(following))
    return Checkpoint(packer.compress(whole([latest], 0)), latest.replies)


def sound(checkpoints: Sequence[Checkpoint], limit: int) -> bool:
    """Can they all be unpacked, each into no more than `limit` bytes?"""
    try:
        sizes = [zstandard.frame_content_size(checkpoint.snapshot) for checkpoint in checkpoints]
        return bool(sizes and max(sizes) <= limit and whole(checkpoints, 0))
    except zstandard.ZstdError:
        return False


def _beside(snapshot: bytes) -> zstandard.ZstdCompressionDict:
    return zstandard.ZstdCompressionDict(snapshot, zstandard.DICT_TYPE_RAWCONTENT)

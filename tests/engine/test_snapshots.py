import zlib

from hypothesis import given
from hypothesis import strategies as st

from engine.flow import snapshots
from engine.flow.record import Checkpoint

PIECES = st.lists(
    st.sampled_from([b"", b"a", b"bb" * 50, b'"rings":', b'"rings', b"c" * 40_000]), max_size=8
).map(b"".join)


@given(st.lists(PIECES, min_size=1, max_size=6))
def test_every_snapshot_comes_back_from_its_differences(worlds):
    kept = []
    for world in worlds:
        kept[-1:] = [snapshots.as_difference(last, world) for last in kept[-1:]]
        kept.append(Checkpoint(zlib.compress(world), []))
    assert [snapshots.whole(kept, place) for place in range(len(kept))] == worlds
    assert [
        zlib.decompress(snapshots.up_to(kept, count + 1)[-1].snapshot) for count in range(len(kept))
    ] == worlds

from hypothesis import given
from hypothesis import strategies as st

from engine.flow import snapshots
from engine.flow.record import Checkpoint

PIECES = st.lists(st.sampled_from([b"", b"a", b"bb" * 50, b'{"turn": 1}', b"c" * 40_000]), max_size=8).map(
    b"".join
)


@given(st.lists(PIECES, min_size=1, max_size=6))
def test_every_snapshot_comes_back_from_its_differences(worlds):
    kept = []
    for world in worlds:
        kept[-1:] = [snapshots.as_difference(last, world) for last in kept[-1:]]
        kept.append(Checkpoint(snapshots.packed(world), []))
    assert [snapshots.whole(kept, place) for place in range(len(kept))] == worlds
    assert [snapshots.whole(snapshots.up_to(kept, count + 1)[-1:], 0) for count in range(len(kept))] == worlds

"""A search and the opportunity on its roll are both after the scene's hidden details."""

from game.setup import Setup
from game.table import Table


def test_a_search_whose_opportunity_notices_something_finds_something_else():
    table = Table.new(None, Setup(seed=11))
    table.say("wait until Goro looks away, then search the toll house")
    told = table.say("").events
    assert "Notice something" in table.prompt.plan
    told += table.choose(table.prompt.suggested.choose, ["plan"]).events
    texts = [event.text for event in told]
    assert not set(texts) & set(table.game.catalogue.phrases["own.search.won"])
    assert sum(detail.text in texts for detail in table.game.scene.details) == 2

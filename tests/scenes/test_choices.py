"""Written choices, beside the game's own moves."""

import pytest

from game.setup import Setup
from game.table import Table


@pytest.mark.parametrize("name", ["hold", "move", "ready", "wait", "flee", "yield"])
def test_a_written_choice_may_have_the_id_of_one_of_the_games_own_moves(tmp_path, name):
    (path := tmp_path / "gate.toml").write_text(f"""
        name = "Gate"
        blurb = "A gate."
        start = "gate"
        endings.over = {{ name = "Over", text = "Over." }}
        endings.death = {{ name = "Dead", text = "Dead." }}
        [scenes.gate]
        kind = "skirmish"
        title = "The Gate"
        text = "A bandit."
        foes = ["bandit"]
        victory.ending = "over"
        defeat.ending = "over"
        choices = [{{ id = "{name}", label = "Bar the gate", result = {{ text = "Barred.", ending = "over" }} }}]
    """)
    table = Table.new(None, Setup(str(path), seed=1))
    while table.prompt.kind != "action":
        table.say("")
    labels = {option.id: option.label for option in table.prompt.options}
    assert len(labels) == len(table.prompt.options)
    assert labels[name] == "Bar the gate" and f"{name}:usual" in labels

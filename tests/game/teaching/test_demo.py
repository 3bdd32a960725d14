import re

import pytest

from content.stories import adventures
from game.setup import store
from game.table import Table
from game.teaching.demo import PACES, Demonstration


def watched(show):
    """The kind of scene, the question and the reason at each step."""
    while prompt := show.table.prompt:
        yield show.table.here().kind, prompt, show.reason
        show.step()


def test_it_shows_all_six_kinds_of_scene_in_about_ten_minutes():
    show, kinds, seconds = Demonstration(), [], 0
    for kind, _, _ in watched(show):
        kinds.append(kind)
        seconds += show.seconds
    assert set(kinds) == {"narrative", "skirmish", "intrigue", "duel", "downtime", "battle"}
    assert show.table.ending == "named"
    assert 7 * 60 < seconds < 15 * 60
    assert "demo" not in adventures()
    assert not store().exists("The Wet Beacon")


@pytest.mark.parametrize("seed", range(4))
def test_every_decision_is_explained_whatever_the_dice(seed):
    show = Demonstration(seed=seed)
    for _, prompt, reason in watched(show):
        assert re.fullmatch(r"[A-Z“].{15,330}\.", reason)
        assert "None" not in reason
        assert "preferred" not in reason
        if prompt.kind == "keep":
            assert show.table.tally(prompt.suggested.choose).partition(":")[0] in reason
        chosen = next((view for view in prompt.options if view.id in prompt.suggested.choose), None)
        if prompt.kind == "action" and chosen.harm:
            assert f"{chosen.odds_text} of the time, for {chosen.harm} wounds" in reason


def test_explaining_changes_nothing_and_a_game_taken_over_is_saved_like_any_other():
    show = Demonstration()
    bare = Demonstration().table
    for _ in range(15):
        show.step()
        bare.answer(bare.prompt.suggested)
    assert show.table.driver.checkpoints == bare.driver.checkpoints
    assert "The Wet Beacon" in show.hand_over()
    show.table.say("")
    prompt, told = show.table.prompt, show.table.history()
    show.table.close()
    with Table.open(store(), "The Wet Beacon") as table:
        assert (table.prompt, table.history()) == (prompt, told)
        assert table.undo().rewound


def test_the_pace_moves_by_steps_and_stops_at_its_ends():
    show = Demonstration(pace=5)
    usual = show.seconds
    show.faster()
    assert show.seconds == pytest.approx(usual * 4 / 5)
    for _ in range(20):
        show.slower()
    assert show.pace == PACES[-1]


def test_reasons_are_in_a_players_terms_and_account_for_strife_that_is_on_no_die():
    show = Demonstration()
    for _, prompt, reason in watched(show):
        if prompt.kind == "spend":
            assert not re.search(r"\d\.\d", reason)
        if prompt.kind == "keep" and (told := re.search(r"gives [^(]*?(\d+) strife", reason)):
            kept = [
                option.face for option in show.table.decision.options if option.id in prompt.suggested.choose
            ]
            added = sum(map(int, re.findall(r"counting (\d+) for", reason)))
            assert int(told[1]) == sum(face.strife for face in kept) + added


def test_a_choice_that_rolls_no_dice_is_explained_by_the_rule_behind_it():
    said = {}
    for scene, prompt, reason in watched(Demonstration()):
        said[prompt.kind] = said.get(prompt.kind, "") + reason
        if scene == "downtime" and prompt.kind == "action":
            assert "will keep for any downtime" in reason
    assert "costs no Honor or Glory" in said["outburst"]
    assert "Assaults deal Attrition anyway" in said["strategy"]
    assert "must reroll 2 successes" in said["disadvantage"]
    assert "can spend a Void point to turn it against you" in said["disadvantage"]

"""What must show whole, and be legible, on the smallest screen."""

import pytest
from msgspec.structs import replace
from textual.color import Color

from engine.character.harm import heal
from engine.conflict.procedure import Gauge
from engine.flow.event import Event
from game.commands import COMMANDS
from game.setup import arena_list
from game.tui import themes
from game.tui.ink import wrap
from game.tui.play import field, menu, panels, passages
from game.tui.play.keys import last_line
from game.tui.play.selection import Selection
from game.tui.sheet import entry_lines
from game.tui.start.arena import _foes
from game.views import Entry
from tests.game.tui.pilot import asking, piloted, playing, table_at

FIVE = ("isawa-haruaki", "kakita-ren", "hida-tetsu", "doji-sayuri", "togashi-unsui")
SIDE = 26  # Inside a side panel that has a scrollbar.


def words(lines):
    return " ".join(line.plain for line in lines).split()


def acting(table):
    return table.prompt and table.prompt.kind == "action" and table.field()


def test_a_long_name_of_a_clock_or_a_thread_takes_another_line():
    gauge = Gauge("The Lady of the Fifth Rank", "the patience of the tax collector", 2, 8)
    clock, threads = panels.clock(gauge, SIDE), panels.threads([gauge, gauge], SIDE, tall=False)
    assert sorted(words(clock)) == sorted(["The", "patience", "of", "the", "tax", "collector", "2/8"])
    assert set(words(threads)) == {"■", "2/8", *gauge.group.split()}
    assert max(line.cell_length for line in clock + threads) <= SIDE


@pytest.mark.parametrize("kind", ["intrigue", "duel", "skirmish", "battle"])
@piloted
async def test_a_conflict_leaves_six_lines_of_story_beside_a_tip_and_shows_the_turns(kind):
    async with playing(table_at(acting, arena=kind, heroes=FIVE)) as player:
        await player.press("end")
        await player.see("Coach")
        assert player.app.screen.story.size.height >= 6
        assert "▸" in player.text.partition("Turns")[2].partition("Coach")[0]
        assert "…" not in player.text.split("\n")[1][51:]  # The hero's name and clan.


@pytest.mark.parametrize("kind", ["harm", "outburst", "narration"])
@piloted
async def test_enter_does_not_answer_while_a_blow_is_out_of_sight(kind):
    table = table_at(acting, arena="skirmish")
    table.opening = [*(Event("action", f"Step {n}.") for n in range(10)), Event(kind, "It lands.")]
    async with playing(table, coach=False, reads=True) as player:
        asked = table.decision
        await player.see("▼ more: Space" if kind == "narration" else "▼ more: Enter")
        assert ("It lands." in player.text) == (kind != "narration")
        await player.press("enter")
        assert (table.decision is asked) == (kind != "narration")


@piloted
async def test_a_taller_question_does_not_cover_the_last_blow():
    table = table_at(asking("critical"), arena="skirmish")
    async with playing(table) as player:
        await player.see("A critical strike falls")
        await player.press("enter")
        await player.see("KEEP")
        await player.see("A critical strike falls")


@pytest.mark.parametrize("setup", [{}, {"endless": True}, {"table": True}, {"arena": "duel"}])
def test_the_placeholder_stands_clear_of_the_keys(setup):
    table = table_at(**setup)
    for _ in range(8):
        hint, keys = last_line(table, 80)
        assert len(f" ›  {hint}   {keys.plain} ") <= 80
        table.say("")


def test_a_campaign_keeps_the_journals_key_on_show():
    assert "F9 journal" in last_line(table_at(endless=True), 80)[1].plain


@piloted
async def test_three_threads_with_long_names_all_show_at_the_crossroads(monkeypatch):
    table = table_at(asking("crossroads"), endless=True)
    here = table.here()
    here.clocks += [Gauge(f"The Lady of the Fifth {last}", "time", 0, 8) for last in ("Tortoise", "Lantern")]
    monkeypatch.setattr(table, "here", lambda: replace(here))
    async with playing(table) as player:
        assert "Tortoise" in player.text
        assert "Lantern" in player.text


def test_a_position_held_in_battle_is_named_whole():
    fight = table_at(acting, arena="battle").field()
    fight.terms.append(f"{fight.fighters[0].name} holds the old boundary stone")
    lines = field.order(fight, (), SIDE, tall=False)
    assert "holds the old boundary stone" in " ".join(words(lines))
    assert max(line.cell_length for line in lines) <= SIDE


@piloted
async def test_the_header_leaves_a_part_out_sooner_than_cut_the_date():
    table = table_at()
    date = table.game.world.progress.time = "the Temple of the Late Bell, day 22 of the Monkey, in summer"
    async with playing(table) as player:
        assert date in player.text.split("\n")[0]


def test_a_name_with_no_room_is_shortened_to_the_given_name():
    who = table_at().sheets()[0].person
    for name, shown in (("Captain Kakita Yoichi", "Yoichi "), ("Hida Oume", "Hida Oume ")):
        assert panels.roll_call("", (name, ""), panels.brief(who), SIDE).plain.startswith(shown)


def test_an_effect_is_named_once_and_those_left_out_do_not_look_like_a_bonus():
    who = table_at().sheets()[0].person
    twice = replace(who, effects=[Entry("Expose a Weakness"), Entry("Expose a Weakness (TN -1)")])
    assert [line.plain for line in panels.effects(twice, 40, 4)] == ["Expose a Weakness (TN -1)"]
    many = replace(who, effects=[Entry("Leading a cohort"), Entry("Hardened Veterans"), Entry("Cavalry")])
    assert panels.effects(many, SIDE, 1)[0].plain == "Leading a cohort, +2 more"


def test_a_folded_menu_counts_upward():
    table = table_at(acting, arena="intrigue", heroes=FIVE)
    selection = Selection(table, table.prompt)
    assert len(selection.rows()) < len(selection.options)
    for place in range(len(selection.options)):
        selection.go(place)
        assert selection.rows() == sorted(selection.rows())


def test_the_sheet_and_the_menu_say_what_an_advantage_does():
    table = table_at()
    said = {entry.name: entry.text for entry in table.sheets()[0].advantages}
    assert said["Keen Sight"].endswith("involves sight or tracking, you may reroll up to 2 dice.")
    assert "you must reroll 2 successes" in said["Aloof"]
    assert said["Tea"].endswith("you shed 3 strife.")
    assert "family, you gain 3 strife" in said["Unfinished Grief"]
    selection = Selection(table, table.prompt)
    row = menu.Rows(selection).at([selection.cursor], 76)[0][0]
    assert menu.particulars(selection, row, 75)[0].plain == "Keen Sight (reroll)"


def test_a_heading_in_the_journal_does_not_run_into_its_text():
    assert (
        entry_lines([Entry("The Open Circle", "He is ill.")], 70)[0].plain == "• The Open Circle: He is ill."
    )


def test_healing_is_not_drawn_as_harm():
    game = table_at().game
    game.hero.wounds = 3
    heal(game, game.hero, 2, "sleep")
    assert [span.style for span in passages.words(game.events[-1]).spans] == ["$success"]


@piloted
async def test_every_foe_fits_its_row_and_its_text_fits_below():
    async with playing() as player:
        await player.press("a")
        await player.see("Foes")
        form = player.app.screen
        for kind in arena_list():
            picker, blurb = form.picker("foes"), form.query_one("#blurb").content_size
            assert form.kind == kind.id
            for row, foe in zip(picker.options, _foes(kind.id), strict=True):
                assert row.prompt.cell_length <= picker.scrollable_content_region.width, foe.name
                assert len(wrap(f"{foe.name}. {foe.text}", blurb.width)) <= blurb.height, foe.name
                assert ("A new hero is about rank 1" in foe.text) == (foe.detail != "army")
            await player.press("down")


@piloted
async def test_the_palette_says_all_that_a_command_does():
    async with playing(table_at()) as player:
        await player.press("escape")
        await player.see("/odds")
        assert COMMANDS["odds"].help in " ".join(player.text.split())


@piloted
async def test_a_long_party_keeps_its_indent_and_leaving_a_hero_is_asked_plainly():
    table_at(saved=True, heroes=FIVE, name="Five").close()
    async with playing() as player:
        await player.press("l")
        await player.see("The Landing")
        assert player.row("The Landing").startswith("│   ")
        await player.press("escape")
        await player.press("m")
        await player.say("crab")
        await player.press("f8")
        await player.see("Y Discard   N Keep going")


@piloted
async def test_a_fields_placeholder_is_as_legible_as_other_quiet_text():
    async with playing() as player:
        await player.press("n")
        await player.see("named for the adventure")
        style = player.app.screen.query_one("#name").get_component_styles("input--placeholder")
        assert style.color == Color.parse(themes.named("dark").variables["muted"])


@pytest.mark.parametrize("setup", [{"endless": True}, {"arena": "skirmish"}])
def test_no_row_loses_a_word_of_its_label_or_its_odds(setup):
    table, wrapped = table_at(heroes=FIVE[:2], **setup), 0
    for _ in range(25):
        selection = Selection(table, table.prompt)
        places = list(range(len(selection.options)))
        for place, lines in zip(places, menu.Rows(selection).at(places, 76), strict=True):
            option, shown = selection.options[place], iter(words(lines))
            assert all(word in shown for word in option.label.split()), option.label
            assert option.disabled or selection.outlook(place).odds_text in lines[0].plain
            assert {line.cell_length for line in lines} == {76}
            wrapped += len(lines) > 1 and not option.rumor
        table.say("")
        if not table.prompt:
            break
    assert wrapped


def test_figures_close_up_before_a_label_takes_a_second_line():
    table = table_at()
    selection = Selection(table, table.prompt)
    selection.options[0].label = label = "Look long at the cut end of the ferry's old rope"
    (long,), (other,), _ = menu.Rows(selection).at([0, 1, 2], 76)
    assert f"{label} " in long.plain
    assert long.plain.index("%") == other.plain.index("%")


@piloted
async def test_a_crossroads_leaves_seven_lines_for_how_the_last_scene_ended():
    table = table_at(asking("crossroads"), endless=True, heroes=FIVE[:1])
    async with playing(table) as player:
        await player.press("end")
        assert "Coach" in player.text
        assert player.text.split("\n").index(player.row("Coach")) - 1 >= 7


@piloted
async def test_a_notice_covers_neither_the_button_nor_the_choices():
    async with playing() as player:
        await player.press("n")
        await player.see("Begin")
        before = player.text.split("\n")
        player.app.notify("Kakita Ren is saved.")
        await player.see("is saved")
        assert player.text.split("\n")[1:] == before[1:]

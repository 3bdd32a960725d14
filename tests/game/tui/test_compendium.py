from engine.character import advantages
from engine.character.sheet import Advantage, Effect
from tests.game.tui.pilot import asking, piloted, playing, table_at


def marked(player):
    return player.app.screen.entry.key


@piloted
async def test_from_the_title_a_search_forgives_a_typo_and_links_can_be_followed_and_retraced():
    async with playing() as player:
        await player.press("r")
        await player.see("You are a samurai")
        await player.press(*"finishng blow")
        await player.see("twice the weapon's")
        await player.press("enter", "down")
        assert marked(player) == "rule/parry"
        await player.click("Void points")
        assert marked(player) == "rule/void-point"
        await player.press("escape", "escape")
        assert (marked(player), player.app.screen.line.value) == ("rule/finishing-blow", "finishng blow")
        await player.press(*"[/]qqqqqqqqqqqq")
        await player.see("Nothing matches")
        await player.press("enter", "down", "escape")
        await player.see("New game")


@piloted
async def test_one_key_explains_the_marked_action_and_lists_the_conditions_on_show():
    table = table_at(asking("action"), arena="duel")
    table.game.hero.effects.append(Effect("dazed", "Dazed"))
    async with playing(table) as player:
        asked = table.decision
        await player.press(*str(1 + [option.action for option in asked.options].index("center")), "f8")
        assert marked(player) == "action/center"
        assert "condition/dazed" in [entry.key for entry in player.app.screen.entries]
        await player.press("f8")
        assert (table.decision, player.app.screen.id) == (asked, None)


@piloted
async def test_one_key_explains_the_marked_spend_and_the_command_searches():
    async with playing(table_at(asking("spend"), arena="intrigue"), coach=False) as player:
        await player.press("ctrl+r")
        assert player.app.screen.entry.kind in ("spend", "shuji")
        await player.press("escape")
        await player.say("/rules kakita duelist")
        assert marked(player) == "school/kakita-duelist"


@piloted
async def test_every_term_on_the_sheet_can_be_marked_and_has_an_entry():
    table = table_at()
    advantages.gain(
        table.game, table.game.hero, Advantage("Eel Sense", "distinction", "water", text="Knows.")
    )
    async with playing(table) as player:
        await player.press("f2")
        await player.see("Vigilance")
        await player.press("down")
        sheet = player.app.screen
        assert [name for name in sheet._rows if not sheet.explain(name)] == []
        assert {"Eel Sense", "Katana", "Vigilance", "Strife", "Ninjō"} <= {
            entry.name for entry in sheet.terms()
        }
        await player.press("f8")
        assert marked(player) == "school/kakita-duelist"
        await player.press("escape")
        await player.click("Vigilance")
        assert marked(player) == "term/vigilance"

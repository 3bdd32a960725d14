"""The title screen's menu, which the command palette offers too. A new screen joins with one line."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.tui.app import FiveRings


class Entry(NamedTuple):
    key: str
    label: str
    text: str
    # "module:name", imported when it is chosen and called with the app. If that gives a screen, it is
    # shown, and if the screen is dismissed with a Table, play begins.
    target: str
    given: tuple[object, ...] = ()  # Passed to it after the app.


# fmt: off
CONTINUE = Entry("c", "Continue", "Take up your latest campaign.", "game.tui.start.campaigns:resume")
NEW_GAME = Entry("n", "New game", "Choose an adventure, and one to five heroes to live through it.", "game.tui.start.new_game:NewGame")
ARENA = Entry("a", "Arena", "One intrigue, duel, skirmish or battle, against foes who suit you or foes you choose.", "game.tui.start.arena:Arena")
DOJO = Entry("d", "Dojo", "New to the game? Start here. Eight short lessons, with a sensei who loads the dice. You will have made your first check in a minute.", "game.tui.start.dojo:Dojo")
DEMO = Entry("w", "Watch a demo", "In about ten minutes the game plays every kind of scene by itself, and says why. You can take over at any time.", "game.tui.play.demo:begin")
HELP = Entry("h", "Help", "The keys, the dice and the commands.", "game.tui.help:manual")
RULES = Entry("r", "Rules", "Look up any rule, technique, item or term.", "game.tui.compendium:from_anywhere")
ENTRIES = (
    CONTINUE,
    DOJO,
    NEW_GAME,
    Entry("e", "New campaign", "An endless one: a province of your own, people who remember you, and plots that do not wait.", "game.tui.start.new_game:NewCampaign"),
    ARENA,
    Entry("m", "Make a hero", "Twenty questions make a samurai of your own. Any of them can be left to chance.", "game.tui.heroes.creation:from_title"),
    Entry("l", "Campaigns", "Open, copy, delete or recover a saved game.", "game.tui.start.campaigns:Campaigns"),
    Entry("s", "Settings", "The theme, the numbers, the coach, and a language model to word what people say.", "game.tui.start.preferences:Preferences"),
    DEMO,
    RULES,
    Entry("o", "Odds", "See how ring, skill, TN, a Void point and advantages change a check's chance, and its strife.", "game.tui.odds:from_anywhere"),
    HELP,
    Entry("q", "Quit", "The game is saved at every prompt, so there is nothing to lose.", "game.tui.entries:leave"),
)
# fmt: on


def leave(app: FiveRings) -> None:
    app.exit()

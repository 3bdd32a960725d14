"""The commands that the TUI answers with a page to read, and not with lines in the story."""

from typing import TYPE_CHECKING, Any

from textual.screen import Screen

from game.commands import trial_for
from game.tui.sheet import sheets

if TYPE_CHECKING:
    from game.tui.play.screen import Play


def page_for(play: "Play", text: str) -> Screen[Any] | None:
    """Each page's code is imported when it is first asked for, so that the game starts sooner."""
    command, _, words = text.partition(" ")
    table, words = play.table, words.strip()
    match command.lower():
        case "/sheet":
            return sheets(table.sheets(), table.game)
        case "/rules":
            from game.tui.compendium import Rules

            return Rules(play.terms(), words)
        case "/journal":
            from game.tui.journal import journal

            return journal(table.notebook(words))
        case "/odds":
            from game.tui.odds import Explorer

            return Explorer(*(trial_for(table, words) if words else play.trial()))
    return None

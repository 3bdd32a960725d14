"""The screens that open from play: pages to read, advancement, and what follows the end."""

from typing import TYPE_CHECKING

from game import dojo
from game.commands import trial_for
from game.compendium import compendium
from game.compendium.entry import Entry
from game.compendium.pointers import in_play
from game.teaching.explorer import Trial, check_behind, trial_of
from game.tui.entries import ARENA, DOJO, NEW_GAME
from game.tui.play.ending import Ending, Next
from game.tui.play.why import why
from game.tui.sheet import sheets
from game.tui.widgets import app_of
from saves.errors import SaveError

if TYPE_CHECKING:
    from game.tui.play.screen import Play


class Pages:
    """A page's code is imported when it is first asked for, so that the game starts sooner."""

    def __init__(self, play: "Play") -> None:
        self.play, self.table, self.app = play, play.table, app_of(play)

    def open(self, text: str) -> bool:
        """Was it a command that is answered with a screen, and not with lines in the story?"""
        command, _, words = text.partition(" ")
        table, words, show = self.table, words.strip(), self.app.push_screen
        match command.lower():
            case "/sheet":
                show(sheets(table.sheets(), table.game))
            case "/rules":
                from game.tui.compendium import Rules

                show(Rules(self.terms(), words))
            case "/journal":
                from game.tui.journal import journal

                show(journal(table.notebook(words)))
            case "/odds":
                from game.tui.odds import Explorer

                show(Explorer(*(trial_for(table, words) if words else self._trial())))
            case "/advance" if not words:
                from game.tui.heroes.advancement import Advancement

                show(Advancement(table), self.play.catch_up)
            case "/help" | "?" if not words:
                self.app.action_help()
            case _:
                return False
        return True

    def why(self) -> None:
        self.app.push_screen(why(self.table, self.play.selection))

    def terms(self) -> list[Entry]:
        """What the compendium opens at."""
        selection, decision = self.play.selection, self.table.driver.decision
        if not (selection and decision):
            return in_play(self.table.game, None, None)
        option = decision.option(selection.option.id)
        marked = in_play(self.table.game, decision, option, selection.ways[selection.cursor])
        coached = [compendium().look_up(tip.rule) for tip in self.play.tips]
        both = (*marked, *coached) if selection.moved else (*coached, *marked)
        return list({entry.key: entry for entry in both}.values())

    def _trial(self) -> tuple[Trial | None, str]:
        """What the odds explorer opens at."""
        selection, decision = self.play.selection, self.table.driver.decision
        check = check_behind(decision, selection.answer()) if selection and decision else None
        return trial_of(check) if check else (None, "")

    def close_the_book(self) -> None:
        if self.table.game.adventure.lesson:
            self.app.call_later(self.app.leave, DOJO if dojo.next_lesson() else NEW_GAME)
        else:
            self.app.push_screen(Ending(self.table), self._after_the_end)

    def _after_the_end(self, wanted: Next | None) -> None:
        if wanted == "undo":
            self.play.action_say("/undo")
        elif wanted == "onward":
            self._carry_on()
        elif wanted == "title":
            self.app.call_later(self.app.leave)
        elif wanted in ("new", "arena"):
            self.app.enter(NEW_GAME if wanted == "new" else ARENA)

    def _carry_on(self) -> None:
        from game.onward import Finished
        from game.tui.start.onward import Onward

        app = self.app
        try:
            app.push_screen(
                Onward(app, Finished(self.table)), lambda table: app.play(table) if table else None
            )
        except SaveError as error:
            self.play.refuse(str(error))

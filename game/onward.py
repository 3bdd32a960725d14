"""Carrying on from a finished adventure into another, or into an endless campaign."""

from msgspec.structs import replace

from content.stories import adventures
from engine.flow.decision import Refusal
from engine.flow.event import Event
from engine.names import find, match
from engine.terms import CONFLICT_KINDS
from engine.words import listed
from game import own
from game.setup import ENDLESS, Offering, Setup, adventure_list, build_after, store
from game.table import Table, Update
from saves.store import Store
from scenes.campaign.onward import companions

ALONE, STOP = "alone", "stop"


def why_not(table: Table) -> str:
    """Why these heroes could not carry on from this story's ending, if they could not."""
    if table.game.world.province:
        return "Heroes carry on from a written adventure. In an endless campaign, an heir does."
    if table.game.adventure.id in CONFLICT_KINDS or table.game.adventure.lesson:
        return "Heroes carry on from a written adventure, and not from an arena or a lesson."
    return ""


def destinations() -> list[str]:
    """Their ids, for which none of the game's own adventures need be read."""
    return [*adventures(), *(script.id for script in own.adventures()), ENDLESS.id]


def ways_on(table: Table) -> list[Offering]:
    """New adventures, an endless campaign, and then whatever these heroes have played."""
    if why_not(table):
        return []
    game = table.game
    played = {game.adventure.id, *(tale.id for tale in game.world.past.tales)}
    found = adventure_list()
    return [
        *(way for way in found if way.id not in played),
        ENDLESS,
        *(replace(way, detail="already played") for way in found if way.id in played),
    ]


def offer(table: Table) -> list[str]:
    lines = [f"/onward {way.id}: {way.name} ({way.detail}). {way.text}" for way in ways_on(table)]
    if names := [who.name for who in companions(table.game)]:
        lines.append(f"{listed(names)} will come too, unless you add the word {ALONE}.")
    return ["The heroes can carry on, with the people they met. This campaign stays as it is.", *lines]


def setup_in(words: str) -> Setup:
    """Reads "endless", "endless gore alone", or an adventure's id or path."""
    *rest, last = words.split()
    alone = bool(rest) and last.lower() == ALONE
    words = words.removesuffix(last).strip() if alone else words
    first, *veils = words.split()
    if find(first, [ENDLESS.id]):
        return Setup(endless=True, veils=tuple(veils), alone=alone)
    if "." not in words and "/" not in words:
        words = match(words, destinations(), "adventure")
    return Setup(words, alone=alone)


class Finished:
    """All that is needed of a finished campaign, which can be closed once this has been made."""

    def __init__(self, table: Table) -> None:
        if reason := why_not(table):
            raise Refusal(reason)
        if not table.ending:
            raise Refusal(f"“{table.game.adventure.name}” has not ended yet. Play it to its ending first.")
        self.game, self.undo, self.numbers = table.game, table.driver.depth > 1, table.numbers
        self.ways, self.companions = ways_on(table), companions(table.game)
        closed = [table.chapter(number + 1) for number in range(table.journal.chapters)]
        self.chapters = [*closed, table.journal.events[:]]

    def habits(self, setup: Setup) -> Setup:
        """Where nothing is asked, the heroes go on as they were played: without undo, or with real dice."""
        real_dice = setup.real_dice or bool(self.game.world.real_dice)
        return replace(setup, undo=setup.undo and self.undo, real_dice=real_dice)

    def carry_on(self, store: Store, setup: Setup) -> Table:
        game, crossing = build_after(self.game, setup)
        table = Table.around(store, game, setup.name, undo=setup.undo, earlier=crossing.retold(self.chapters))
        table.numbers = self.numbers
        return table


def command(table: Table, words: str) -> Update:
    """Before the ending, it only asks to be asked."""
    if reason := why_not(table):
        raise Refusal(reason)
    if words.lower() == STOP:
        table.lingers = False
        return Update([Event("notice", "The heroes can still carry on later, from the finished campaign.")])
    if words and table.ending:
        finished = Finished(table)
        return Update(sequel=finished.carry_on(store(), finished.habits(setup_in(words))))
    table.lingers = True
    lines = offer(table) + ["You will be asked when this adventure ends."] * (not table.ending)
    return Update([Event("notice", line) for line in lines])

"""Notices which abilities are really offered in play.

It wraps the handlers of one game's catalogue, so ordinary play pays nothing. An ability is offered when one
of its handlers adds or alters an option, spend or extra that then reaches its holder, legal; changes a number
of a check that is then made, or any other number; asks a question; or changes the world.
"""

from collections.abc import Callable, Generator
from copy import copy
from types import coroutine
from typing import Any

import msgspec

from engine.ability import TECHNIQUES, Ability, Held
from engine.catalogue import Catalogue
from engine.character.sheet import Character
from engine.checks.check import Check
from engine.checks.moves import Menu, Move
from engine.checks.spending import Spending
from engine.flow.decision import Decision, Option
from engine.flow.record import Answer
from engine.game import Game
from engine.hooks import Trigger
from engine.ledger import Ledger
from scenes.bots import Bot

KINDS = (*TECHNIQUES, "school-ability", "capstone")
Handler = Callable[[Held, Any], Any]
_BOOKKEEPING = ("boosts", "costs", "disabled")


def counts_for(who: Character, ability: Ability) -> bool:
    """What matters is that a player can reach it, but no school teaches maho."""
    return ability.kind in KINDS and (who.kind == "hero" or ability.kind == "maho")


class Offers:
    def __init__(self, offered: set[str], held: set[str]) -> None:
        """Both sets are added to. Whatever is offered already is no longer watched."""
        self.offered, self.held = offered, held
        self._options: list[tuple[Option, str]] = []  # Since the last decision, and who made each.
        self._extras: dict[str, str] = {}

    def watch(self, game: Game) -> Game:
        """The same game, with its abilities watched."""
        catalogue: Catalogue = copy(game.stock)
        catalogue.handlers = {
            hook: {
                name: (
                    ability,
                    [self._wrap(hook, each) for each in handlers] if ability.kind in KINDS else handlers,
                )
                for name, (ability, handlers) in table.items()
            }
            for hook, table in catalogue.handlers.items()
        }
        game.stock = catalogue
        game.enter(game.world)
        return game

    def shown_to(self, bot: Bot) -> Bot:
        """Every decision of the game must be answered through one of these."""

        def answer(game: Game, decision: Decision[Any]) -> Answer:
            self._see(game, decision)
            return bot(game, decision)

        return answer

    def _see(self, game: Game, decision: Decision[Any]) -> None:
        who, abilities = decision.owner, game.catalogue.abilities
        mine = [name for name in who.abilities if counts_for(who, abilities[name])]
        self.held.update(mine)
        made, self._options = self._options, []
        if self.offered.issuperset(mine):
            return
        legal = [option for option in decision.options if not option.disabled]
        shown = {id(option) for option in legal}
        self.offered.update(name for option, name in made if id(option) in shown)
        for option in legal:
            if isinstance(option, Move) and option.action in mine:
                self.offered.add(option.action)
            for way in [way.id for way in option.ways] or [""]:
                extras = (self._extras.get(extra.id) for extra in option.all_extras(way))
                self.offered.update(name for name in extras if name and name in mine)

    def _wrap(self, hook: object, handler: Handler) -> Handler:
        watching = self._trigger if isinstance(hook, Trigger) else self._query

        def wrapped(me: Held, subject: Any) -> Any:
            if (
                me.id in self.offered
                or me.id not in me.owner.abilities
                or not counts_for(me.owner, me.ability)
            ):
                return handler(me, subject)
            return watching(handler, me, subject)

        return wrapped

    def _query(self, handler: Handler, me: Held, subject: Any) -> None:
        if isinstance(subject, Menu | Spending):
            self._menu(handler, me, subject)
            return
        before, boosts = _numbers(subject), len(getattr(subject, "boosts", ()))
        handler(me, subject)
        changed = _numbers(subject) != before
        if isinstance(subject, Check):  # Most checks are only previews.
            self._extras |= {extra.id: me.id for extra in subject.boosts[boosts:]}
            if changed:
                subject.costs.append(lambda: self.offered.add(me.id))
        elif changed:
            self.offered.add(me.id)

    def _menu(self, handler: Handler, me: Held, menu: Menu | Spending) -> None:
        def options() -> list[Option]:
            return [*menu.moves] if isinstance(menu, Menu) else [*menu.offers]

        before = {id(option): (option, _numbers(option)) for option in options()}
        handler(me, menu)
        for option in options():
            if id(option) in before:
                own = before[id(option)][1] != _numbers(option)
            else:  # One ability may list its whole family, or add an entry that they all share.
                own = not isinstance(option, Move) or me.id in option.id or me.name in option.label
            if own:
                self._options.append((option, me.id))

    @coroutine
    def _trigger(self, handler: Handler, me: Held, subject: Any) -> Generator[Any, Any, None]:
        def state() -> object:
            return len(me.game.events), _numbers(subject), msgspec.json.encode(me.game.present)

        before, rule, answer = state(), handler(me, subject), None
        try:
            while True:
                asked = rule.send(answer)
                self.offered.add(me.id)
                answer = yield asked
        except StopIteration:
            if state() != before:
                self.offered.add(me.id)
        finally:
            rule.close()


def _numbers(subject: object) -> object:
    """Whatever a handler could have changed about its subject, short of looking inside a character."""
    names = getattr(subject, "__struct_fields__", None) or getattr(subject, "__dataclass_fields__", None)
    return {
        name: value.total
        if isinstance(value, Ledger)
        else copy(value)
        if isinstance(value, list | dict)
        else value
        for name in names or getattr(subject, "__dict__", ())
        if name not in _BOOKKEEPING and (value := getattr(subject, name)) is not None
    }

"""Finding the handlers that a hook reaches in one character's hands."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from engine.ability import Held
from engine.catalogue import Handlers
from engine.character.sheet import Character, Effect, Item

if TYPE_CHECKING:
    from engine.game import Game

NO_EFFECT = Effect("")
REMEMBERED = 64  # Characters. A long campaign meets far more than are ever present.
Holders = list[tuple[Held, Callable[..., Any]]]
# A hook's table; whether gear or terrain can have a part in it; and the holders that come first, last, and both.
_Lasting = tuple[Handlers, bool, bool, Holders, Holders, Holders]


class Holdings:
    """Abilities and rules seldom change, so their part of each answer is kept for as long as they do not."""

    def __init__(self, game: Game) -> None:
        self.game, self.world = game, game.world
        self._kept: dict[Character, tuple[list[str], object, dict[object, _Lasting]]] = {}

    def of(self, hook: object, who: Character, at: int | None) -> Holders:
        """The list may be shared, and must not be changed."""
        kept = self._kept.get(who)
        if kept is None or kept[0] != who.abilities or kept[1] != self.world.rules:
            if len(self._kept) > REMEMBERED:
                self._kept.clear()
            kept = self._kept[who] = (who.abilities[:], self.world.rules[:], {})
        if (lasting := kept[2].get(hook)) is None:
            lasting = kept[2][hook] = self._lasting(hook, who)
        table, on_gear, on_terrain, own, common, found = lasting
        passing: Holders = []
        ignoring = False
        for effect in who.effects:
            if effect.id in table:
                self._add(passing, who, table, effect.id, effect)
            elif effect.id == "ignoring":
                ignoring = True
        if on_gear:
            for item in who.gear:
                if item.kind in table and item.dropped is None:
                    self._add(passing, who, table, item.kind, NO_EFFECT, item)
                for name in item.qualities:
                    if name in table and item.dropped is None:
                        self._add(passing, who, table, name, NO_EFFECT, item)
        if on_terrain and who.side:
            place = who.position if at is None else at
            for terrain in self.game.conflict.terrain:
                if terrain.start <= place <= terrain.end and not terrain.hidden:
                    for quality in terrain.qualities:
                        name, _, element = quality.partition(":")
                        if name in table:
                            self._add(passing, who, table, name, Effect(name, terrain.name, detail=element))
        if passing:
            found = own + passing + common
        if ignoring:
            return [holder for holder in found if not who.effect("ignoring", holder[0].ability.id)]
        return found

    def _lasting(self, hook: object, who: Character) -> _Lasting:
        catalogue = self.game.catalogue
        table = catalogue.handlers.get(hook, {})
        own = self._held(who, table, filter(table.__contains__, who.abilities))
        common = self._held(who, table, catalogue.common.get(hook, ()))
        if self.world.rules:
            common += self._held(who, table, filter(table.__contains__, self.world.rules))
        return table, hook in catalogue.gear_hooks, hook in catalogue.terrain_hooks, own, common, own + common

    def _held(self, who: Character, table: Handlers, names: Iterable[str]) -> Holders:
        found: Holders = []
        for name in names:
            self._add(found, who, table, name, NO_EFFECT)
        return found

    def _add(
        self, found: Holders, who: Character, table: Handlers, name: str, effect: Effect, item: Item | None = None
    ) -> None:  # fmt: skip
        ability, handlers = table[name]
        me = Held(self.game, who, ability, effect, item)
        for handler in handlers:
            found.append((me, handler))

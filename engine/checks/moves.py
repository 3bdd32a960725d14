"""Actions: the menu of what a character can do now, and doing one."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from engine import hooks
from engine.character import honor
from engine.character.honor import Award
from engine.character.sheet import Character, Fit, Item
from engine.character.strife import spend_void
from engine.character.weapons import in_the_way, ready
from engine.checks.check import RING_BY_ID, Check, ring_ways
from engine.checks.steps import make
from engine.conflict.field import approach, pace, stride
from engine.flow.decision import Decision, Option
from engine.game import Game, Picked
from engine.lazy import lazy
from engine.terms import RINGS, Ring, SceneKind
from engine.words import listed

if TYPE_CHECKING:
    from engine.character.harm import Blow


class Move(Option, eq=False):
    """An option that is an action. With an attempt, its tags and targets are the attempt's."""

    action: str = ""
    effect: Callable[[Deed], Awaitable[None]] | None = None
    tags: frozenset[str] = frozenset()
    targets: Sequence[Character] = ()
    rings: tuple[Ring, ...] = RINGS  # Those it can be done with.
    free: bool = False  # It is no action, and its ways are its own, not stances.
    step: int | None = None  # Where the actor moves first.
    draw: tuple[Item, int] | None = None  # What they ready first, and the grip.
    forfeits: Sequence[Award] = ()
    before: Callable[[], Awaitable[None]] | None = None  # Any other price, paid before the roll.
    blow: Callable[[Check | None], Blow] | None = None  # Before bonus successes. Pure, for previews.
    direct: bool = False  # The blow is a critical strike and not damage.
    days: int = 1  # What it takes in downtime, unless it is free.
    heading: str = ""  # In downtime, the shelf that it shares with others like it.

    def fits(self, fit: Fit) -> bool:
        return (
            (not fit.tags or not self.tags.isdisjoint(fit.tags))
            and fit.action in ("", self.action)
            and (not fit.other or any(target.id == fit.other for target in self.targets))
            and (not fit.not_other or all(target.id != fit.not_other for target in self.targets))
        )

    def cost(self, *forfeits: Award) -> None:
        self.forfeits = [*self.forfeits, *(forfeit for forfeit in forfeits if forfeit.amount.total)]


class Deed(Struct):
    """A move being made."""

    game: Game
    actor: Character
    move: Move
    way: str
    extras: Sequence[str] = ()
    rolled: Check | None = None
    stopped: bool = False
    sequel: Deed | None = None  # What was done from the second menu that this move opened.

    @property
    def check(self) -> Check:
        assert self.rolled, "this move makes no check"
        return self.rolled

    @property
    def target(self) -> Character:
        return self.move.targets[0]

    @property
    def success(self) -> bool:
        return bool(self.rolled and self.rolled.success)


class Menu:
    def __init__(
        self, game: Game, actor: Character, stances: tuple[Ring, ...] = RINGS, *, reaction: bool = False
    ) -> None:
        self.game = game
        self.actor = actor
        self.stances = stances
        self.reaction = reaction  # Out of turn: there is no moving first.
        self.moves: list[Move] = []
        self.warning = ""
        # Asks in place of `Game.choose`, where plain words can be understood.
        self.hear: Callable[[Menu, Decision[Move]], Awaitable[Picked[Move]]] | None = None
        self.arsenal: list[tuple[Item, int]] | None = None  # Worked out once, by `attacks`.
        dueling = actor.effect("dueling")
        self.opponent = game[dueling.target] if dueling else None
        conflict = game.world.conflict
        self.kind: SceneKind = "duel" if dueling else conflict.kind if conflict else game.scene.kind

    @lazy
    def foes(self) -> list[Character]:
        """Those worth acting against."""
        if self.opponent:
            return [self.opponent]
        return [who for who in self.game.others(self.actor) if who.able]

    @lazy
    def friends(self) -> list[Character]:
        return [] if self.opponent else [who for who in self.game.friends(self.actor) if not who.out]

    @lazy
    def pace(self) -> int:
        return pace(self.game, self.actor) if self.kind == "skirmish" and not self.reaction else 0

    def place_for(self, target: Character, near: int, far: int) -> int | None:
        """Where the actor must stand to have the target in range, or None if they cannot get there."""
        if self.kind != "skirmish" or target is self.actor:
            return self.actor.position
        return approach(self.game, self.actor, target, near, far, self.pace)

    @property
    def market(self) -> int:
        """The highest Rarity on sale, for someone with the days to have things made. Otherwise 0."""
        return 0

    @property
    def fighting(self) -> bool:
        """Are blows traded here, one person to another?"""
        return self.kind in ("duel", "skirmish")

    def add(self, move: Move) -> Move:
        if move.step == self.actor.position:
            move.step = None
        if move.draw and self.actor.player and (dropped := in_the_way(self.actor, *move.draw)):
            drops = f"drops the {listed([item.name for item in dropped])}"
            move.note = f"{move.note}; {drops}" if move.note else drops
        if attempt := move.attempt:
            move.tags, move.targets = attempt.tags, attempt.targets
            move.action = attempt.action = move.action or attempt.action
            attempt.at = move.step
        if not move.free and (attempt or self.actor.side):
            rings = (
                self.stances if move.rings is RINGS else tuple(filter(self.stances.__contains__, move.rings))
            )
            if not rings:
                rings = move.rings
                move.disabled = (
                    move.disabled or f"it needs {' or '.join(ring.title() for ring in rings)} stance"
                )
            move.ways = ring_ways(rings)
        if move.void_points > self.actor.void_points:
            move.disabled = "it takes a Void point"
        self.moves.append(move)
        return move

    def branch(
        self, name: str, label: str, prompt: str, fill: Callable[[Menu], None], note: str = "", worth: float = -99
    ) -> Move:  # fmt: skip
        """Adds one entry that opens a second menu, which `fill` builds only then. Going back costs nothing."""

        async def effect(deed: Deed) -> None:
            deed.sequel = await choose_among(Menu(self.game, self.actor, self.stances), prompt, fill)

        return self.add(Move(name, label, note, worth, action=name, effect=effect, free=True))

    def finish(self) -> list[Move]:
        """Lets the actor's abilities add to the menu, and then limit it."""
        self.game.ask(hooks.MOVES, self.actor, self)
        self.limit()
        if self.actor.player:
            if self.game.scene.choices:
                self._make_way_for_choices()
            return sorted(self.moves, key=_place_on_menu) if self.actor.side else self.moves
        return [move for move in self.moves if not move.disabled]

    def limit(self) -> None:
        self.game.ask(hooks.LIMITS, self.actor, self)
        if not self.actor.able:
            for move in self.moves:
                if move.attempt:
                    move.disabled = "you are Incapacitated"
        self.game.ask(hooks.COMPELLING, self.actor, self)

    def _make_way_for_choices(self) -> None:
        """An author may give a choice any id, such as "hold". The game's own move then takes another."""
        written = {move.id for move in self.moves if move.action == "story"}
        for move in self.moves:
            if move.id in written and move.action != "story":
                move.id += ":usual"


def _place_on_menu(move: Move) -> int:
    if move.disabled or move.action in ("flee", "yield"):
        return 5 + bool(move.disabled)
    return (
        4
        if move.free
        else 3
        if move.action == "hold"
        else 0
        if "attack" in move.tags
        else 1
        if "scheme" in move.tags and move.action != "challenge"
        else 2
    )


async def choose_among(
    menu: Menu, prompt: str, fill: Callable[[Menu], None], back: str = "Back"
) -> Deed | None:
    """Asks for one of the moves that `fill` adds, under the actor's usual limits, and makes it."""
    game, actor = menu.game, menu.actor
    fill(menu)
    menu.limit()
    leave = Move("back", back, worth=-50, action="back", free=True)
    picked = await game.choose(actor, "action", prompt, [*menu.moves, leave], menu.kind)
    if picked.option is leave:
        return None
    return await perform(game, actor, picked.option, picked.way, picked.extras)


async def perform(game: Game, actor: Character, move: Move, way: str, extras: Sequence[str] = ()) -> Deed:
    deed = Deed(game, actor, move, way, extras)
    if actor.side and not move.free:
        actor.stance = RING_BY_ID[way]
    turn = game.turn if game.turn and game.turn.actor is actor else None
    if move.draw:
        for item in ready(actor, *move.draw):
            game.tell("action", "{a} {a:let} the {w} fall.", a=actor, w=item.name)
        if turn:
            turn.readied = True
    if move.step is not None and not await stride(game, actor, move.step):
        deed.stopped = True
        return deed
    for forfeit in move.forfeits:
        await honor.grant(game, forfeit)
    if move.void_points:
        spend_void(game, actor, move.label, move.void_points)
    if move.before:
        await move.before()
    if move.free:
        assert move.effect
        await move.effect(deed)
        return deed.sequel or deed
    await game.announce(hooks.DECLARED, deed)
    if turn:
        turn.done.append(move)
    # Outside a conflict the move goes ahead, or a fallen hero could use up the only way out of a scene.
    if deed.stopped or actor.dead or (actor.side and not (actor.able if move.attempt else actor.awake)):
        return deed

    async def effects(check: Check) -> None:
        deed.rolled = check
        if move.effect:
            await move.effect(deed)

    with game.resolving(move.action):
        if move.attempt:
            deed.rolled = await make(move.attempt, way, extras, effects)
        elif move.effect:
            await move.effect(deed)
    await game.announce(hooks.ACTED, deed)
    return deed

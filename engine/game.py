"""What every rule is handed: the world, the content, and the means to ask, tell and roll."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from engine.ability import Held
from engine.catalogue import Catalogue
from engine.character.sheet import Character
from engine.conflict.state import Conflict
from engine.dice import roll_keep
from engine.dice.faces import Die, Face, face, thrown
from engine.dice.typed import SYMBOL_KEY, asked_for, faces_in
from engine.flow.decision import Decision, Listener, Option, OptionT, Way
from engine.flow.event import Event
from engine.holdings import NO_EFFECT, Holders, Holdings
from engine.hooks import Query, Trigger
from engine.ledger import Ledger
from engine.record import Names, each
from engine.story.province import Province
from engine.story.script import Part, Scene, Script
from engine.words import fill
from engine.world import World

if TYPE_CHECKING:
    from engine.checks.check import Check
    from engine.conflict.turn import Turn

S = TypeVar("S")
Slot = Character | str | int


class Picked(NamedTuple, Generic[OptionT]):
    option: OptionT
    way: str
    extras: tuple[str, ...]


class Game:
    def __init__(self, world: World, catalogue: Catalogue, script: Script) -> None:
        self.stock = catalogue
        self.enter(world)
        self.adventure = script
        self.stories: dict[str, Script] = {}  # The situations and plots that a campaign has drawn on, by key.
        self.events: list[Event] = []
        self.cause = ""  # Nor does this: the action or technique being resolved.
        self.memo: dict[tuple[object, ...], Any] | None = None  # Only while `pondering`.

    def pondering(self, think: Callable[..., S], *about: Any) -> S:
        """Runs something that changes nothing, so that what it looks up need be looked up only once."""
        outer, self.memo = self.memo, {} if self.memo is None else self.memo
        try:
            return think(self, *about)
        finally:
            self.memo = outer

    def recall(self, look_up: Callable[..., S], *about: Any) -> S:
        """The answer to a pure question, which while `pondering` is worked out only once."""
        if (memo := self.memo) is None:
            return look_up(self, *about)
        found: S | None = memo.get(key := (look_up, *about))
        if found is None:
            found = memo[key] = look_up(self, *about)
        return found

    @contextmanager
    def resolving(self, cause: str) -> Iterator[None]:
        """Effects that begin meanwhile remember their cause, so that magic can be told from the mundane."""
        outer, self.cause = self.cause, cause
        try:
            yield
        finally:
            self.cause = outer

    def enter(self, world: World) -> None:
        """Takes up a world, along with the advantages that its characters have of their own."""
        self.world = world
        self.turn: Turn | None = None  # A turn never outlasts its flow, so it is not saved.
        self.catalogue = self.stock.including(world.characters.values())
        for hero in (who for who in world.characters.values() if who.player):
            # A save in format 1 may have a hero holding another's own advantage, which has since gone.
            hero.abilities[:] = filter(self.catalogue.abilities.__contains__, hero.abilities)
        self._holdings = Holdings(self)

    def __getitem__(self, character_id: str) -> Character:
        return self.world.characters[character_id]

    @property
    def script(self) -> Script:
        story = self.world.progress.story
        return self.stories[story] if story else self.adventure

    @property
    def province(self) -> Province:
        province = self.world.province or self.world.march
        assert province, "this rule belongs to a game with a province"
        return province

    @property
    def landed(self) -> bool:
        """Is there a province, a campaign's or an adventure's?"""
        return bool(self.world.province or self.world.march)

    def cast(self, parts: Names) -> list[str]:
        """The ids of whoever plays these parts. In a written adventure, that is each part's own id."""
        cast = self.world.progress.cast
        return [cast.get(part, part) for part in each(parts)]

    def role(self, part: str) -> Character:
        return self.hero if part == "hero" else self[self.world.progress.cast.get(part, part)]

    def part_of(self, who: Character) -> Part | None:
        return next((part for name, part in self.script.cast.items() if self.role(name) is who), None)

    @property
    def scene(self) -> Scene:
        return self.script.scenes[self.world.progress.scene]

    @property
    def conflict(self) -> Conflict:
        conflict = self.world.conflict
        assert conflict is not None, "this rule belongs to a conflict"
        return conflict

    @property
    def heroes(self) -> list[Character]:
        return [self[hero] for hero in self.world.party if not self[hero].dead]

    @property
    def hero(self) -> Character:
        """The hero in the spotlight."""
        heroes = self.heroes or [self[self.world.party[0]]]
        return heroes[self.world.progress.spotlight % len(heroes)]

    @property
    def present(self) -> list[Character]:
        characters = self.world.characters
        return [
            who for name in self.world.present if not (who := characters[name]).dead and who.out != "fled"
        ]

    def friendly(self, one: Character, other: Character) -> bool:
        if one.side or other.side:
            return one.side == other.side
        band = self.world.party + self.world.companions
        return one is other or (one.id in band and other.id in band)

    def friends(self, who: Character) -> list[Character]:
        return [other for other in self.present if other is not who and self.friendly(who, other)]

    def others(self, who: Character) -> list[Character]:
        """Those who are not friends: in a fight only the foes, and never the onlookers."""
        if who.side and self.conflict.kind != "intrigue":
            return [
                other for other in self.present if other.side and other.side != who.side and not other.out
            ]
        return [other for other in self.present if not self.friendly(who, other)]

    def tell(
        self, kind: str, template: str, why: Sequence[Ledger] = (), quiet: bool = False, **slots: Slot
    ) -> None:
        """Names go in `slots`, never in the template."""
        told = tuple([ledger.copy() for ledger in why]) if why else ()
        self.events.append(Event(kind, fill(template, slots), why=told, quiet=quiet))

    def phrase(self, *keys: str) -> str:
        """A template from the first of these phrase tables that exists, never the same twice running."""
        if self.world.position == "downtime" and self.scene.confined:  # The usual lines go out of doors.
            keys = (shut_in, *keys) if (shut_in := f"confined.{keys[0]}") in self.catalogue.phrases else keys
        phrases = next(filter(None, map(self.catalogue.phrases.get, keys)))
        return self.world.streams.vary(keys[0], each(phrases))

    def colour(self, key: str, **slots: Slot) -> None:
        """A line of description, left out if this scene has had one like it: five heroes at practice need only one."""
        if (mark := f"told:{key}") not in (used := self[self.world.party[0]].used):
            used[mark] = "scene"
            self.tell("narration", self.phrase(key), (), False, **slots)

    def speak(self, who: Character, line: str) -> None:
        self.events.append(Event("speech", line, speaker=who.name, source=who.id))

    async def choose(
        self, owner: Character, kind: str, prompt: str, options: Sequence[OptionT],
        source: str = "", check: Check | None = None, warning: str = "", secret: bool = False,
    ) -> Picked[OptionT]:  # fmt: skip
        decision = Decision(kind, owner, prompt, options, 1, 1, source, check, warning, secret=secret)
        answer = await decision
        return Picked(decision.option(answer.choose[0]), answer.way, answer.extras)

    async def confirm(self, me: Held, prompt: str, yes: str, worth: float) -> bool:
        """Asks whether to use a reaction."""
        return await self.offer(me, prompt, [Option("yes", yes, worth=worth)], sole=True) is not None

    async def offer(
        self, me: Held, prompt: str, uses: Sequence[Option], leave: str = "Let it pass", *,
        sole: bool = False, check: Check | None = None,
    ) -> Picked[Option] | None:  # fmt: skip
        """Asks how to use a reaction, if at all. "Always" takes the best use if it does any good, and a `sole` one regardless.

        `check` is one whose dice are settled and not yet counted, so that the rest of it can be planned.
        """
        who = me.owner
        if who.dead:  # What a blow strikes can kill its dealer before the blow is done.
            return None
        if me.id not in who.habits:
            options = [*uses, Option("no", leave)]
            if who.player:
                note = "without asking; /reactions changes it"
                options += [
                    Option("always", "Always use it", note, -99),
                    Option("never", "Never use it", note, -99),
                ]
            picked = await self.choose(who, "reaction", prompt, options, me.id, check)
            if picked.option.id not in ("always", "never"):
                return None if picked.option.id == "no" else picked
            who.habits[me.id] = picked.option.id == "always"
        ways = [(use, way) for use in uses for way in use.ways or (Way("", ""),)]
        use, way = max(ways, key=lambda pair: pair[0].worth + pair[1].worth)
        return Picked(use, way.id, ()) if who.habits[me.id] and (sole or use.worth + way.worth > 0) else None

    async def roll(self, check: Check, dice: Sequence[Die], call: str = "Roll") -> list[Face]:
        """`call` is how someone with real dice is asked for them."""
        faces, staged = thrown(self.world.streams.draw("dice"), dice), self.world.staged
        if dice and not staged and self.rolls_for_real(check.actor):
            return await self._real_roll(check, dice, call) or faces
        return [self._loaded(rolled) for rolled in faces] if staged else faces

    def _loaded(self, rolled: Face) -> Face:
        staged = self.world.staged
        for place, entry in enumerate(staged):
            die, _, symbols = entry.rpartition(":")
            if die in ("", rolled.die):
                del staged[place]
                return face(rolled.die, symbols)
        return rolled

    def rolls_for_real(self, who: Character) -> bool:
        return self.world.real_dice == "all" or (self.world.real_dice == "heroes" and who.player)

    def roll_d10s(self, dice: roll_keep.Dice) -> list[int]:
        return roll_keep.thrown(self.world.streams.draw("dice"), dice)

    async def _real_roll(self, check: Check, dice: Sequence[Die], call: str) -> list[Face]:
        who = check.actor
        prompt = f"{call} {asked_for(dice)}{'' if who.player else f' for {who.called}'}."
        ordered = sorted(dice)
        hint = "what it shows, such as 4" if len(dice) == 1 else "the faces: 4 6 11 or 4611"
        listener = Listener(hint, lambda words: faces_in(words, ordered), numbers=True, dice=ordered)
        roller = who if who.player else self.hero
        answer = await Decision(
            "roll",
            roller,
            prompt,
            [
                Option(
                    "roll",
                    "Let the game roll",
                    f"or type the numbers, Ring dice first, or the symbols: {SYMBOL_KEY}",
                )
            ],
            check=check,
            listener=listener,
        )
        faces = faces_in(answer.words, ordered) if answer.words else []
        return (
            [faces.pop(next(at for at, face in enumerate(faces) if face.die == die)) for die in dice]
            if faces
            else []
        )

    def ask(self, hook: Query[S], who: Character, subject: S, at: int | None = None) -> S:
        """`at` previews the query from another place on the field."""
        holders = self._holdings.of(hook, who, at) if self.memo is None else self.reaches(hook, who, at)
        for me, handler in holders:
            handler(me, subject)
        return subject

    def reaches(self, hook: Query[Any], who: Character, at: int | None = None) -> Holders:
        if (memo := self.memo) is None:
            return self._holdings.of(hook, who, at)
        holders: Holders | None = memo.get((hook, who, at))
        if holders is None:
            holders = memo[hook, who, at] = self._holdings.of(hook, who, at)
        return holders

    async def fire(self, hook: Trigger[S], who: Character, subject: S) -> None:
        if holders := self._holdings.of(hook, who, None):
            await _trigger(holders, who, subject)

    async def announce(self, hook: Trigger[S], subject: S) -> None:
        if hook in self.catalogue.handlers:
            for who in self.present:
                if holders := self._holdings.of(hook, who, None):
                    await _trigger(holders, who, subject)


async def _trigger(holders: Holders, who: Character, subject: object) -> None:
    last, held = None, False
    for me, handler in holders:
        if me is not last:  # An earlier ability may have ended this effect, or set it aside.
            held = me.effect is NO_EFFECT or me.ability.kind == "terrain" or me.effect in who.effects
            last, held = me, held and not who.effect("ignoring", me.ability.id)
        if held:
            await handler(me, subject)

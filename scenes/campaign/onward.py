"""Carrying the heroes, and the people they met, from a finished adventure into the next story."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from engine.catalogue import Catalogue
from engine.character import advantages
from engine.character.sheet import Character, Dear, Memory
from engine.flow.event import Event
from engine.flow.streams import Streams
from engine.game import Game
from engine.record import each
from engine.story.letters import AWAITED
from engine.story.lives import STRONG, life_of
from engine.story.past import Past, Tale
from engine.story.realm import Realm
from engine.story.speech import worded
from engine.story.time import LONGEST_CHAPTER, stand_down
from engine.terms import Mark
from engine.words import fill, listed
from engine.world import World
from scenes.campaign import people, succession

# Besides conditions and kihō, these last until something ends them, and a season away does.
PASSING = (
    AWAITED,
    "in-the-shadowlands",
    "disabled-part",
    "concussion",
    "hungover",
    "inebriated",
    "cups-drunk",
)


class Crossing:
    """Works on a copy, so the finished game is left as it was."""

    def __init__(self, finished: Game, catalogue: Catalogue, seed: int) -> None:
        world = msgspec.json.decode(msgspec.json.encode(finished.world), type=World)
        self.old = old = Game(world, catalogue, finished.adventure)
        self.ending = old.adventure.endings[world.progress.ending]
        self.tale = Tale(
            old.adventure.id, old.adventure.name, worded(old, self.ending.name), self.ending.merit
        )
        self.afterward = worded(old, " ".join(self.ending.afterward.split()))
        self.people = [
            who
            for who in world.characters.values()
            if who.id not in world.party and ((who.life and who.life.met) or who.id in world.companions)
        ]
        streams = Streams(seed)
        # By the id that each had, or that the one whose heir they are had.
        self.heroes = {
            name: succession.heirs_to(catalogue, streams, old[name], world.past.rank)[0]
            if old[name].dead
            else old[name]
            for name in world.party
        }
        self.fallen = {name: old[name].name for name in world.party if old[name].dead}
        self.ids: dict[str, str] = {}  # What each old id has become.
        # While the next story is cast, nobody longs for the dead or the departed, or it would give them a part.
        self.missed: list[tuple[Character, Dear]] = []
        for hero in self.heroes.values():
            for who in self.people:
                if (dear := hero.dear) and who.name == dear.name and (who.dead or life_of(who).away):
                    hero.dear = None
                    self.missed += [(hero, dear)] * (not who.dead)

    def arrive(self, game: Game, *, alone: bool) -> None:
        """`game` is new, and its heroes are these."""
        world, before = game.world, self.old.world
        progress = world.progress
        progress.scenes = progress.began = before.progress.scenes
        progress.chapter = before.progress.chapter + 1
        progress.chapter_ends = progress.scenes + LONGEST_CHAPTER
        world.past = Past([*before.past.tales, self.tale], progress.scenes, before.past.rank, _estate(before))
        following = [who for who in companions(self.old) if not alone]
        self.ids = {name: hero.id for name, hero in self.heroes.items() if name not in self.fallen}
        for who in self.people:
            if not life_of(who).origin:
                life_of(who).origin = self.tale.name
                self._leave_a_mark(game, who)
                part = self.old.adventure.cast.get(who.id)
                written = [
                    name for name in each(part.calling if part else ()) if name in game.catalogue.callings
                ]
                life_of(who).calling = life_of(who).calling or next(iter(written), "")
            self._bequeath(game, who)
        come = self._let_in(game)
        for hero, dear in self.missed:
            hero.dear = dear
        for who in (*game.heroes, *come):
            _mend(game, who)
            self._rename(who)
        for hero in game.heroes:  # The next story may use the same ids for other things.
            for stake in hero.stakes:
                stake.id = f"{self.tale.id}-{stake.id}"
            for keepsake in (item for item in hero.gear if not item.kind):
                keepsake.id = f"{self.tale.id}-{keepsake.id}"
        world.companions = [who.id for who in following if who in come and who.id not in game.script.cast]
        game.enter(world)
        self._open(game)

    def _let_in(self, game: Game) -> list[Character]:
        """Gives each an id that no part or profile has. Of an adventure told twice, the later people are kept."""
        characters, dear = game.world.characters, game[game.world.party[0]].dear
        cast_as = next((name for name, part in game.script.cast.items() if part.dear), "")
        come: dict[tuple[str, str], Character] = {}
        for who in sorted(self.people, key=lambda who: -life_of(who).seen):
            was, life = who.id, life_of(who)
            if (kept := come.setdefault((life.origin, who.name), who)) is who:
                if cast_as and dear and who.name == dear.name and not characters[cast_as].life:
                    # The story has a part for this very person, and its own numbers and secrets for them.
                    characters[cast_as].life = life
                    kept = come[life.origin, who.name] = characters[cast_as]
                else:
                    who.id = was if "-of-" in was else f"{was}-of-{self.tale.id}"
                    while who.id in characters:
                        who.id += "-2"
                    characters[who.id] = who
            self.ids[was] = kept.id
        return list(come.values())

    def _leave_a_mark(self, game: Game, who: Character) -> None:
        """Where the adventure gave them no reason to come back, what they think of the heroes supplies one."""
        life, old = life_of(who), self.old
        life.met = life.met or old.world.progress.scenes
        if any(memory.mark for memory in life.memories):
            return
        owed = [name for name in old.world.party if who.id in advantages.favors(old[name])]
        hero = max(owed or old.world.party, key=lambda name: abs(life.attitudes.get(name, 0)))
        felt = STRONG if owed else life.attitudes.get(hero, 0)
        own = [memory for memory in life.memories if memory.hero == hero]
        if not own:
            key = "onward.memory" + (".warm" if felt > 0 else ".cold" if felt < 0 else "")
            own = [Memory(game.phrase(key), hero, life.seen)]
            life.memories += own
        own[-1].mark = _mark_for(felt)

    def _bequeath(self, game: Game, who: Character) -> None:
        """People think half as well, or as badly, of an heir, and bring them what they meant for the dead."""
        life = life_of(who)
        for name, dead in self.fallen.items():
            heir, felt = self.heroes[name], life.attitudes.pop(name, 0)
            life.memories = [memory for memory in life.memories if memory.hero != name]
            if felt:
                life.attitudes[heir.id] = int(felt / 2)
                words = fill(
                    game.phrase(f"onward.memory.heir.{'warm' if felt > 0 else 'cold'}"), {"dead": dead}
                )
                life.memories.append(Memory(words, heir.id, life.seen, _mark_for(felt)))

    def _rename(self, who: Character) -> None:
        def now(name: str) -> str:
            return self.ids.get(name, name)

        for effect in who.effects:
            effect.source, effect.target = now(effect.source), now(effect.target)
        for item in who.gear:
            if item.charge:
                item.charge.maker = now(item.charge.maker)
        for name, record in list(who.own.items()):
            if now(record.person) != record.person:
                del who.own[name]
                who.abilities.remove(name)
                advantages.define(who, replace(record, person=now(record.person)))
        if life := who.life:
            life.attitudes = {now(name): felt for name, felt in life.attitudes.items()}
            life.ties = {self.ids[name]: tie for name, tie in life.ties.items() if name in self.ids}
            life.home = life.faction = None
            for memory in life.memories:
                memory.hero, memory.recalled = now(memory.hero), False

    def _open(self, game: Game) -> None:
        lines = [self.afterward or fill(game.phrase("onward.opening"), {"tale": self.tale.name})]
        lines += [
            fill(game.phrase("onward.heir"), {"dead": dead, "heir": self.heroes[name].name})
            for name, dead in self.fallen.items()
        ]
        game.events.append(Event("narration", " ".join(lines), source="onward"))
        for heir in (self.heroes[name] for name in self.fallen):
            game.tell("rule", "{a} has {n} XP to spend: /advance.", a=heir.name, n=heir.xp)
        if names := [game[name].name for name in game.world.companions]:
            game.tell("rule", "{names} will travel on with you.", names=listed(names))

    def retold(self, chapters: Sequence[Sequence[Event]]) -> list[list[Event]]:
        """The finished journal, as the first chapters of the next. Call `arrive` first."""
        named = {who.name: who.id for who in self.people if life_of(who).origin == self.tale.name}

        def copied(event: Event) -> Event:
            if event.kind != "memory":
                return event
            return replace(event, source=self.ids.get(event.source or "", named.get(event.speaker or "")))

        close = [
            Event("thread", f"{self.tale.name} ends: {self.tale.ending}.", source=self.tale.id),
            Event("chapter", f"Chapter {self.old.world.progress.chapter} closes, and a season goes by."),
        ]
        *earlier, last = [[*map(copied, events)] for events in chapters]
        return [*earlier, last + close]


def companions(finished: Game) -> list[Character]:
    """Those who could come along. A summoned thing or a nameless guard belongs to its own story."""
    return [
        who
        for name in finished.world.companions
        if not ((who := finished[name]).dead or who.common or (who.life and who.life.away))
        and people.human(finished, who)
    ]


def _estate(world: World) -> Realm | None:
    """A holding won in this adventure, at peace and with its wounded back. It takes over an earlier one's treasury."""
    realm, earlier = world.march and world.march.realm, world.past.realm
    if not (realm and realm.holding):
        return earlier
    realm.holding.treasury += earlier.holding.treasury if earlier and earlier.holding else 0
    army, realm.war, realm.truce = realm.army, None, 0
    army.troops, army.wounded = army.troops + sum(troops for _, troops in army.wounded), []
    return realm


def _mark_for(felt: int) -> Mark | None:
    return "indebted" if felt > 0 else "wronged" if felt < 0 else None


def _mend(game: Game, who: Character) -> None:
    def stays(name: str) -> bool:
        passes = name in PASSING or game.catalogue.abilities[name].kind in ("condition", "kiho")
        return name == "afflicted" or not passes  # Only a rite lifts that.

    stand_down(who)
    who.wounds, who.strife, who.used, who.void_points = 0, 0, {}, int(who.kind != "minion")
    who.effects = [effect for effect in who.effects if effect.until == "never" and stays(effect.id)]

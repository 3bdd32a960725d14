"""Finding the people of the province who can play a story's parts."""

from engine.character.sheet import Character
from engine.conflict import encounters
from engine.game import Game
from engine.record import each
from engine.story.lives import STRONG, attitude, life_of
from engine.story.party import OWN_BONDS, bonded
from engine.story.script import Part
from engine.story.stories import Story
from scenes.campaign import people

BONDS = ("lord", *OWN_BONDS)
RIPE = 6  # Scenes before a deed can come back, so that whoever brings it has had time to brood.
REST, REST_FROM_PLOTS = 3, 12  # Scenes since someone was last seen.


class Troupe:
    """Who is free at this moment. Making one changes nothing."""

    def __init__(self, game: Game) -> None:
        self.game = game
        province, world = game.province, game.world
        self.bound = province.in_threads
        taken = {
            *self.bound,
            *province.bonds.values(),
            *world.companions,
            *(own.who for own in province.pursuits),
        }
        self.free = [who for who in people.living(game) if who.id not in taken]
        self.met = [who for who in self.free if life_of(who).met]
        self.callings_met = {life_of(who).calling for who in self.met}
        # Those from an earlier adventure whom this campaign has yet to bring back.
        self.awaited = [
            who for who in self.met if life_of(who).origin and life_of(who).seen <= world.past.scenes
        ]

    def holder(self, part: Part) -> Character | None:
        game = self.game
        if part.who == "companion":
            name = next(iter(game.world.companions), None)
        else:
            name = bonded(game, game.hero, part.who)
        return game[name] if name and not game[name].dead and not life_of(game[name]).away else None

    def fits(self, part: Part, who: Character) -> bool:
        life, game = life_of(who), self.game
        if (
            part.name
            or part.who == "stranger"
            or (who is not self.holder(part) if part.who else who not in self.free)
        ):
            return False
        if (part.calling and life.calling not in each(part.calling)) or (
            part.station and people.station(game, who) not in each(part.station)
        ):
            return False
        now = game.world.progress.scenes
        if part.mark and not any(
            memory.mark == part.mark
            and memory.hero in game.world.party
            and (life.origin or game.province.trial or now - memory.scene >= RIPE)
            for memory in life.memories
        ):
            return False
        return not part.feels or attitude(game, who, game.hero) * (1 if part.feels == "friendly" else -1) > 0

    def can_cast(self, story: Story) -> bool:
        used: list[Character] = []
        for name, part in story.script.cast.items():
            if part.who in (*BONDS, "companion"):
                who = self.holder(part)
                if not who or not self.fits(part, who) or (who.id in self.bound and name in story.removes):
                    return False
            elif part.mark or part.feels:
                if not (
                    who := next((who for who in self.met if who not in used and self.fits(part, who)), None)
                ):
                    return False
                used.append(who)
        return True

    def cast(self, story: Story, sought: Character | None = None) -> dict[str, str]:
        """Those with a history are cast first, so that no lesser part takes them. `sought` plays the first part."""
        parts = story.script.cast
        chosen = {next(iter(parts)): sought} if sought else {}
        for name in sorted(parts, key=lambda name: not (parts[name].mark or parts[name].feels)):
            if name not in chosen:
                chosen[name] = self._find(name, story, chosen)
        for name, who in chosen.items():
            if who.id in self.game.province.people:
                people.keep_pace(self.game, who)
            self._brief(parts[name], who)
        return {name: who.id for name, who in chosen.items()}

    def _find(self, name: str, story: Story, chosen: dict[str, Character]) -> Character:
        game, streams = self.game, self.game.world.streams
        part, plot = story.script.cast[name], story.cue.use == "plot"
        if part.name:
            who = encounters.cast(
                game.catalogue, streams, f"{name}-{game.world.progress.scenes}", part, game.heroes
            )
            game.world.characters[who.id] = who
            return who
        if part.who and part.who != "stranger":
            holder = self.holder(part)
            assert holder, "only a story that can be cast is begun"
            return holder
        able = [who for who in self.free if who not in chosen.values() and self.fits(part, who)]
        now, rest = game.world.progress.scenes, REST_FROM_PLOTS if plot else REST
        lately = [who for who in able if life_of(who).met and now - life_of(who).seen <= rest]
        if not (part.mark or part.feels):
            # A plot gives its people a long past, which would contradict whatever they were just seen doing.
            able = [
                who
                for who in able
                if who in self.awaited or not (self._one_of_a_kind(who) or (plot and who in lately))
            ]
            if name in story.enemies:  # Its prose would not know them for a friend.
                able = [
                    who for who in able if all(attitude(game, who, hero) < STRONG for hero in game.heroes)
                ]
        if able:
            # A face that is known, but has not been seen for a while, is worth more than a new one.
            known = [who for who in able if life_of(who).met and who not in lately]
            return streams.pick("story", [who for who in able if who in self.awaited] or known or able)
        return self._newcomer(part, chosen)

    def _one_of_a_kind(self, who: Character) -> bool:
        """An Imperial chronicler is a clerk by calling, but will not turn up counting a fort's rice."""
        life = life_of(who)
        return not life.origin and who.role != self.game.catalogue.callings[life.calling].role

    def _newcomer(self, part: Part, chosen: dict[str, Character]) -> Character:
        game = self.game
        callings = each(part.calling) or [
            name
            for name, calling in game.catalogue.callings.items()
            if calling.station in each(part.station) and name != "lord"
        ]
        kin = [chosen[other] for other, what in part.kin.items() if what in people.KIN and other in chosen]
        family = next((who.name.split()[-2] for who in kin if who.clan and " " in who.name), "")
        who = people.born(game, game.world.streams.pick("story", callings), part, family=family)
        for other, what in part.kin.items():
            people.tie(who, chosen[other], what)
        return who

    def _brief(self, part: Part, who: Character) -> None:
        """A marked memory is used up by the story that it brings about, which has it as {part.memory}."""
        who.facts.pop("goal", None)
        who.known = [fact for fact in who.known if fact != "goal"]
        if part.goal:
            who.facts["goal"] = part.goal
        memories = life_of(who).memories
        if memory := next((memory for memory in memories if part.mark and memory.mark == part.mark), None):
            memories.remove(memory)
            memories.append(memory)
            memory.mark, memory.recalled = None, True

"""Which story suits this moment: by place, season, pacing, the province's state and who the heroes are."""

from collections.abc import Collection
from functools import lru_cache

from engine.ability import DISADVANTAGES, TECHNIQUES, Ability
from engine.flow.streams import noise
from engine.game import Game
from engine.record import each
from engine.story.calendar import season
from engine.story.conditions import holds
from engine.story.lives import calling_of, life_of
from engine.story.stories import Story
from scenes.campaign.casting import BONDS, Troupe

REST = 30  # Scenes before a story can come again.
RUMOR_LIFE, COLD = 8, 40  # Scenes for which a rumor goes round, and then for which it is not heard.
REUNION = 5  # Scenes without an old acquaintance, after which a story that has one is preferred.
FIGHTS = ("duel", "skirmish", "battle")
# How many scenes should pass between conflicts of each kind, and how each sort of hero bends that.
USUAL_GAP = {"skirmish": 9, "intrigue": 10, "duel": 14, "battle": 30}
TASTES: dict[str, dict[str, float]] = {
    "bushi": {"skirmish": 1.3, "duel": 1.5, "battle": 1.3, "intrigue": 0.7},
    "courtier": {"intrigue": 2.2, "skirmish": 0.5, "duel": 0.6},
    "shugenja": {"duel": 0.5},
    "monk": {"skirmish": 1.2, "duel": 0.7},
    "ninja": {"skirmish": 1.1, "intrigue": 1.1},
}
# Where a family of techniques shines, if the technique has no tags of its own.
SHINES: dict[str, tuple[str, ...]] = {
    "kata": ("skirmish", "duel"), "kiho": ("skirmish",), "shuji": ("intrigue",), "invocation": ("spirits",),
    "ritual": ("spirits", "downtime"), "maho": ("blood",),
}  # fmt: skip


class Chooser:
    """Making one changes nothing, and neither does asking it."""

    def __init__(self, game: Game) -> None:
        self.game, self.province = game, game.province
        self.troupe = Troupe(game)
        progress = game.world.progress
        self.now, self.season = progress.scenes, season(progress.day)
        self.salt = noise(f"{game.world.streams.seed}/director/{progress.chapter}")
        self.hunger = {kind: self._hunger(kind) for kind in USUAL_GAP}
        lives = map(life_of, self.troupe.met)
        among_strangers = not any(life.seen > max(life.met + REUNION, self.now - REUNION) for life in lives)
        # For a known face. It stays below what a story loses by having been seen lately.
        self.longing = min(6.0, 2.5 * among_strangers + self.province.estranged / 8)
        self.waiting = min(
            traits(game), key=lambda trait: self.province.moments.get(trait.id, -1), default=None
        )

    def _hunger(self, kind: str) -> float:
        heroes, moments = self.game.heroes, self.province.moments
        taste = sum(TASTES.get(calling_of(self.game, hero), {}).get(kind, 1.0) for hero in heroes) / len(
            heroes
        )
        overdue = min(3.0, taste * (self.now - moments.get(kind, -4)) / USUAL_GAP[kind]) - 1
        bloodied = any(hero.wounds > 3 for hero in heroes) or any(
            self.now - moments.get(fight, -9) < 2 for fight in FIGHTS
        )
        return overdue - 1.5 * (bloodied and kind in FIGHTS)

    def ranked(self, *uses: str) -> list[Story]:
        """Every story of these uses that could begin now, the most fitting first. An id asks for that story."""
        stories = [
            story
            for story in self.game.catalogue.stories.values()
            if (story.cue.use in uses or story.script.id in uses) and self._open(story)
        ]
        return sorted(stories, key=self._fitness, reverse=True)

    def _open(self, story: Story) -> bool:
        cue, last = story.cue, self.province.used.get(story.script.id)
        rest = 0 if cue.use == "summons" else REST + len(story.script.scenes)
        if last is not None and (cue.once or self.now - last < rest):
            return False
        heard = self.province.heard.get(story.script.id)
        if heard is not None and RUMOR_LIFE <= self.now - heard < RUMOR_LIFE + COLD:
            return False
        if (cue.season and self.season not in each(cue.season)) or (
            cue.veils and any(veil in self.province.veils for veil in each(cue.veils))
        ):
            return False
        if cue.use == "plot" and any(
            self.game.stories[thread.progress.story].id == story.script.id for thread in self.province.threads
        ):
            return False
        return (not cue.when or holds(self.game, cue.when)) and self.troupe.can_cast(story)

    def _fitness(self, story: Story) -> float:
        cue, script = story.cue, story.script
        last = self.province.used.get(script.id)
        worth = 0.0 if last is None else -8.0 + min(4.0, (self.now - last) / 80)
        # The same dice for a whole chapter, so that a rumor does not vanish while it is being weighed.
        # Chance counts for more among plots and respites, so that no two campaigns open alike.
        worth += (
            (5.0 if cue.use in ("plot", "downtime") else 1.5) * ((self.salt ^ story.number) % 1009) / 1009
        )
        worth += max((self.hunger[kind] for kind in story.kinds if kind in self.hunger), default=0.0)
        worth += 0.8 * bool(cue.when) + 0.8 * bool(cue.season) + 0.3 * (self.province.here in each(cue.place))
        worth += 0.9 * bool(self.waiting and serves(story, self.waiting))
        history, callings = _ties(story)
        for part in script.cast.values() if self.troupe.awaited else ():
            if (part.mark or part.calling) and any(
                self.troupe.fits(part, who) for who in self.troupe.awaited
            ):
                history = max(history, 4.0 if part.mark else 1.6)
        familiar = history or 0.6 * (not callings.isdisjoint(self.troupe.callings_met))
        return worth + familiar + self.longing * (familiar > 0) + cue.weight


@lru_cache(maxsize=1024)
def _ties(story: Story) -> tuple[float, frozenset[str]]:
    """What the history that its parts ask for is worth, and the callings that someone already met could fill."""
    parts = story.script.cast.values()
    worths = (
        2.5 if part.mark else 0.8 * bool(part.feels or part.who in (*BONDS, "companion")) for part in parts
    )
    callings = (calling for part in parts if part.who != "stranger" for calling in each(part.calling))
    return max(worths, default=0.0), frozenset(callings)


def traits(game: Game) -> list[Ability]:
    """The techniques and disadvantages that are each owed their moment."""
    abilities = game.catalogue.abilities
    return [
        abilities[name]
        for hero in game.heroes
        for name in hero.abilities
        if abilities[name].kind in (*TECHNIQUES, *DISADVANTAGES)
    ]


@lru_cache(maxsize=1 << 13)
def serves(story: Story, trait: Ability) -> bool:
    wanted: Collection[str] = trait.tags or SHINES.get(trait.kind, ())
    return not wanted or any(word in story.tags or word in story.kinds for word in wanted)

"""Chapters: the Discord that each one holds, and how each closes."""

from typing import get_args

from engine.character.strife import gain_void
from engine.dice.faces import thrown
from engine.game import Game
from engine.record import each
from engine.story.lives import attitude, life_of
from engine.story.province import Tally
from engine.story.stories import Story
from engine.story.time import close_chapter
from engine.story.traces import shift_trouble
from engine.terms import TROUBLES, Duty
from engine.words import fill, listed, sentence
from scenes.campaign import people, threads
from scenes.campaign.choosing import Chooser

LENGTH = 12  # Scenes.
DISCORD_FROM = 5
WITNESSES = 3  # Quoted in a summary.
NEVER = 10**9  # The director closes a chapter between stories, so the count of scenes never does.


def open_next(game: Game) -> None:
    progress = game.world.progress
    progress.chapter_ends = NEVER
    game.province.chapter = Tally(
        progress.scenes, {hero.id: (hero.honor, hero.glory) for hero in game.heroes}
    )


def due(game: Game) -> bool:
    tally = game.province.chapter
    assert tally
    length = game.world.progress.scenes - tally.began
    return length >= LENGTH and (tally.tested or length >= 2 * LENGTH)


async def close(game: Game) -> None:
    province, tally = game.province, game.province.chapter
    assert tally
    lines = [*tally.deeds]
    lines += _remembered(game, tally.began)
    for hero in game.heroes:
        honor, glory = tally.standing.get(hero.id, (hero.honor, hero.glory))
        lines.append(
            f"{hero.name} has {hero.honor} Honor ({hero.honor - honor:+}) and {hero.glory} Glory ({hero.glory - glory:+})."
        )
    if gauges := [threads.gauge(game, thread) for thread in province.threads]:
        lines.append(
            f"Still open: {listed([f'{gauge.group} ({gauge.value} of {gauge.limit})' for gauge in gauges])}."
        )
    game.tell("summary", "Chapter {n}. {text}", n=game.world.progress.chapter, text=" ".join(lines))
    # The world does not wait for the heroes, and the higher they stand, the worse the news that reaches them.
    if sum(province.troubles.values()) < 3 + 2 * len(province.titles):
        shift_trouble(game, game.world.streams.pick("story", TROUBLES), 1)
    close_chapter(game)
    open_next(game)


def _remembered(game: Game, since: int) -> list[str]:
    """The chapter in the words of those who feel most strongly about it."""
    latest = {
        who: memory
        for who in people.living(game)
        for memory in life_of(who).memories
        if memory.scene > since and memory.hero in game.world.party
    }
    moved = sorted(latest, key=lambda who: -abs(attitude(game, who, game[latest[who].hero])))[:WITNESSES]
    return [
        f"{who.name} will remember: “{sentence(latest[who].text)}.”"
        for who in sorted(moved, key=lambda who: latest[who].scene)
    ]


def discord(game: Game, chooser: Chooser) -> Story | None:
    """Once a chapter the wheel sets a giri against a ninjō, and both their holders gain a Void point."""
    province, tally, heroes = game.province, game.province.chapter, game.heroes
    assert tally
    if tally.tested or chooser.now - tally.began < DISCORD_FROM:
        return None
    tally.tested = True
    faces = thrown(game.world.streams.draw("story"), ["ring"] * len(heroes))
    for face in faces:
        faces += thrown(game.world.streams.draw("story"), ["ring"] * face.explosive)
    giri, ninjo = province.wheel = (
        (province.wheel[0] + sum(face.success for face in faces)) % len(heroes),
        (province.wheel[1] - sum(face.opportunity + face.strife for face in faces)) % len(heroes),
    )
    bound, longing = heroes[giri], heroes[ninjo]
    tally.discord = (bound.id, longing.id)
    game.world.progress.spotlight = ninjo

    def own(story: Story) -> bool:
        return any(theme in (bound.duty, longing.longing) for theme in each(story.cue.theme))

    # A longing is the hero's own, but a lord may set any duty, so those stories serve when the rest are told.
    fitting = [
        story
        for story in chooser.ranked("discord")
        if own(story) or all(theme in get_args(Duty) for theme in each(story.cue.theme))
    ]
    if not fitting:
        return None
    game.tell(
        "rule",
        "Discord: {a.s} giri is set against {whose} ninjō.",
        a=bound,
        whose=f"{longing.name}'s"
        if bound is not longing
        else "your"
        if bound.you
        else fill("{a.their}", {"a": bound}).lower() + " own",
    )
    for hero in dict.fromkeys((bound, longing)):
        gain_void(game, hero, "Discord")
    return min(
        fitting,
        key=lambda story: (province.used.get(story.script.id, -1), not own(story), bool(story.cue.theme)),
    )

"""The crossroads: the player says which thread to follow, where to go or whom to seek out."""

from collections.abc import Awaitable, Callable
from functools import partial

from engine.character.harm import heal
from engine.character.sheet import Character
from engine.checks.moves import Menu, Move, perform
from engine.flow.decision import Decision, Option
from engine.game import Game
from engine.story.calendar import MONTH
from engine.story.lives import attitude, attitude_in_words, life_of
from engine.story.province import Opening, Pursuit, Thread
from engine.story.stories import Story
from engine.story.time import pass_nights
from engine.terms import PLACE_KINDS, PlaceKind
from scenes.campaign import director, people, pursuits, stage, succession, threads
from scenes.campaign.choosing import Chooser
from scenes.words import hearing

BACK = Option("back", "Think again", worth=-9.0)


class Road(Option):
    take: Callable[[], Awaitable[str]] | None = None
    thread: str = ""  # The name of the plot that it is a lead in.
    climax: bool = False
    rumor: bool = False


async def ask(game: Game) -> str:
    province = game.province
    roads = [road for thread in province.threads for road in _leads(game, thread)]
    if province.trial:
        return await _pick(game, "crossroads", "Where now?", roads)
    roads += [_to(game, opening, 2.0 - place / 10) for place, opening in enumerate(province.rumors)]
    roads += [_own(game, number, pursuit) for number, pursuit in enumerate(province.pursuits, 1)]
    if not roads:  # Only so many veils that nothing is left can bring this about.
        roads.append(Road("wait", "Let a month go by", take=partial(_wait, game)))
    if province.respite:
        need = max(
            hero.wounds / 2 + hero.strife / 4 + min(hero.xp, 12) / 4 + 2 * bool(hero.effect("injured"))
            for hero in game.heroes
        )
        rested = game.world.progress.scenes - province.moments.get("downtime", 0) < 8
        roads.append(
            Road(
                "rest",
                "Take some days for yourself" if game.hero.you else "Take some days of downtime",
                province.respite.word,
                need - 3.0 * rested,
                take=partial(_set_out, game, province.respite),
            )
        )
    roads.append(
        Road(
            "travel",
            "Go somewhere else",
            "hear what is being said across the province",
            -1.0,
            take=partial(_travel, game),
        )
    )
    roads.append(Road("seek", "Seek someone out", "", -1.0, take=partial(_seek, game)))
    if any(pursuit.steps < len(pursuits.STEPS) for pursuit in province.pursuits):
        roads.append(Road("close", "Close a thread of your own", "", -9.0, take=partial(_close, game)))
    roads.append(
        Road(
            "retire",
            "Think of retiring",
            "an epilogue, and then an heir if you want one",
            -99.0,
            take=partial(succession.retire, game),
        )
    )
    return await _pick(game, "crossroads", "Where now?", roads)


async def _pick(game: Game, kind: str, prompt: str, roads: list[Road]) -> str:
    options: list[Option] = [*roads, *([] if kind == "crossroads" else [BACK])]
    menu = Menu(game, game.hero)

    def further() -> list[Option]:
        beyond = [] if game.province.trial else [*_destinations(game), *_callers(game)]
        return list({road.id: road for road in (*beyond, *roads)}.values())

    road, way, extras = await hearing.choose(menu, Decision(kind, game.hero, prompt, options), further)
    if isinstance(road, Move):
        game.tell("choice", "{label}", label=road.label)
        await perform(game, game.hero, road, way, extras)
    if not isinstance(road, Road) or not road.take:
        return "stay"
    if road.id not in ("travel", "seek", "retire", "close"):
        game.tell("choice", "{label}", label=road.label)
    return await road.take()


def _leads(game: Game, thread: Thread) -> list[Road]:
    clock = threads.gauge(game, thread)
    assert clock.limit
    with stage.looking_at(game, thread.progress):
        leads, plot = threads.leads(game), game.script.id
    pressing = clock.limit - clock.value <= 2
    worth = 3.0 + 2.0 * clock.value / clock.limit - 1.1 * game.province.followed * (not pressing)

    async def follow(scene: str) -> str:
        game.province.followed += 1
        await _journey(game, game.stories[thread.progress.story].scenes[scene].place)
        threads.resume(game, thread, scene)
        if game.script.scenes[scene].climax and pressing:
            await threads.last_chances(game)
        return "begin"

    return [
        Road(
            f"{plot}:{lead.scene}", "Force it now: " * lead.early + lead.label, f"{clock.group} ({clock.label}: {clock.value} of {clock.limit})" + "; this will decide it" * lead.climax + ", on what you know so far" * lead.early,
            -2.0 if lead.early else worth - place / 100 + lead.climax * (1.0 if pressing else -0.5), take=partial(follow, lead.scene),
            thread=clock.group, climax=lead.climax,
        )
        for place, lead in enumerate(leads)
    ]  # fmt: skip


def _to(game: Game, opening: Opening, worth: float) -> Road:
    province = game.province
    place = _place(opening)
    label = f"{'Stay at' if place == province.here else 'Go to'} {province.places[place].name}"
    return Road(f"go:{place}", label, opening.word, worth, take=partial(_set_out, game, opening), rumor=True)


def _place(opening: Opening) -> PlaceKind:
    return next(kind for kind in PLACE_KINDS if kind == opening.where)


async def _set_out(game: Game, opening: Opening) -> str:
    # The word was gathered before the game was last saved, so the content may have changed since.
    story = game.catalogue.stories.get(opening.story)
    if not story or not Chooser(game).troupe.can_cast(story):
        game.tell("notice", "Whatever that was, it has blown over.")
        return "direct"
    return await _play(game, story, _place(opening))


async def _play(game: Game, story: Story, place: PlaceKind | None, sought: Character | None = None) -> str:
    game.province.followed = 0
    director.start(game, story, place, sought)
    await _journey(game, place)
    return "begin"


async def _journey(game: Game, place: PlaceKind | None) -> None:
    world = game.world
    game.province.pushed = 0
    for friend in (game[name] for name in world.companions if game[name].able):
        for hero in game.heroes:
            heal(game, hero, 2 + friend.skill("medicine"), f"{friend.called}'s care")
    await pass_nights(game, 1 if place in (None, game.province.here) else 2)


def _own(game: Game, number: int, pursuit: Pursuit) -> Road:
    name, steps = f"own:{number}", len(pursuits.STEPS)
    if pursuit.steps >= steps:
        ending = partial(pursuits.close, game, pursuit)
        return Road(name, f"Bring it to an end: {pursuit.text}", "a thread of your own", 4.0, take=ending)
    label, note = f"Look into it: {pursuit.text}", f"a thread of your own ({pursuit.steps} of {steps})"
    if not (story := pursuits.next_story(game, pursuit)):
        return Road(name, label, note, disabled="the trail is cold for now")
    return Road(name, label, note, 2.1, take=lambda: _play(game, story, *pursuits.take_up(game, pursuit)))


async def _close(game: Game) -> str:
    roads = [
        Road(f"close:{number}", f"Close: {pursuit.text}", take=partial(pursuits.close, game, pursuit))
        for number, pursuit in enumerate(game.province.pursuits, 1)
    ]
    if len(roads) == 1:
        return await pursuits.close(game, game.province.pursuits[0])
    return await _pick(game, "threads", "Which thread?", roads)


async def _wait(game: Game) -> str:
    game.world.progress.scenes += 1
    await pass_nights(game, MONTH)
    return "direct"


def _destinations(game: Game) -> list[Road]:
    found = director.openings(game, Chooser(game).ranked("situation"), len(PLACE_KINDS))
    return [_to(game, opening, -place / 10) for place, opening in enumerate(found)]


async def _travel(game: Game) -> str:
    return await _pick(game, "travel", "Where to?", _destinations(game))


def _callers(game: Game) -> list[Road]:
    chooser, hero, world = Chooser(game), game.hero, game.world
    stories = chooser.ranked("visit", "situation")
    known = [who for who in people.living(game) if life_of(who).met and who.id not in world.companions]
    roads = []
    for who in sorted(known, key=lambda who: -life_of(who).seen):
        about = f"{who.role}; {attitude_in_words(game, who, hero)}"
        if story := next(
            (
                story
                for story in stories
                if story.script.cast and chooser.troupe.fits(next(iter(story.script.cast.values())), who)
            ),
            None,
        ):
            place = None if story.cue.place else life_of(who).home
            roads.append(
                Road(
                    f"seek:{who.id}",
                    f"Call on {who.name}",
                    about,
                    take=partial(_play, game, story, place, who),
                )
            )
        if (
            not world.companions
            and who in chooser.troupe.free
            and attitude(game, who, hero) > 0
            and game.catalogue.callings[life_of(who).calling].travels
        ):
            roads.append(
                Road(
                    f"recruit:{who.id}",
                    f"Ask {who.name} to travel with you",
                    about,
                    1.0,
                    take=partial(_recruit, game, who),
                )
            )
    roads += [
        Road(
            f"dismiss:{name}",
            f"Part ways with {game[name].name}",
            worth=-5.0,
            take=partial(_dismiss, game, game[name]),
        )
        for name in world.companions
    ]
    return roads


async def _seek(game: Game) -> str:
    if not (roads := _callers(game)):
        game.tell(
            "notice",
            "Everyone you know here is busy, or part of something that you are already looking into.",
        )
    return await _pick(game, "seek", "Whom do you seek?", roads)


async def _recruit(game: Game, who: Character) -> str:
    game.world.companions.append(who.id)
    game.world.present.append(who.id)
    game.speak(who, game.phrase(f"companion.joins.{who.demeanor}", "companion.joins"))
    game.tell("rule", "{a} {a:travel} with you now.", a=who)
    return "direct"


async def _dismiss(game: Game, who: Character) -> str:
    game.speak(who, game.phrase("companion.leaves"))
    game.world.companions.remove(who.id)
    game.world.present.remove(who.id)
    return "direct"

"""The director: between stories it settles what has happened, and decides what comes unbidden."""

from engine.character.sheet import Character
from engine.game import Game
from engine.record import each
from engine.story import party
from engine.story.calendar import date
from engine.story.province import Opening
from engine.story.speech import worded
from engine.story.stories import Story
from engine.terms import PlaceKind
from scenes.campaign import chapters, founding, people, pursuits, stage, succession, threads
from scenes.campaign.choosing import COLD, RUMOR_LIFE, Chooser, serves, traits

RUMORS = 2
THREADS = 2  # And a third, when these have had time to settle.
THIRD_THREAD_AFTER = 16  # Scenes.
EVENT_EVERY = 7
MERIT_FOR_A_TITLE = 3


async def direct(game: Game) -> str:
    world, province = game.world, game.province
    if world.progress.story:
        return await _strike_the_set(game)
    if province.trial and (not province.threads or not game.heroes):
        world.progress.ending = "over"
        return "begin"
    if not await succession.fill_places(game):
        return "begin"
    if province.free:
        province.owed = []
        world.present += [
            name
            for name in province.guests
            if name in world.characters and name not in world.present and not game[name].dead
        ]
        return "table"
    if await threads.time_passes(game):
        return "stay"
    if not province.owed and chapters.due(game):
        await chapters.close(game)
        founding.fill_bonds(game)
    chooser = Chooser(game)
    if story := _unbidden(game, chooser):
        province.pushed += 1
        start(game, story)
        return "begin"
    _gather_word(game, chooser)
    world.progress.time = f"{province.places[province.here].name}, {date(world.progress.day)}"
    return "offer"


def start(game: Game, story: Story, place: PlaceKind | None = None, sought: Character | None = None) -> None:
    for trait in traits(game):
        if serves(story, trait):
            game.province.moments[trait.id] = game.world.progress.scenes
    stage.begin(game, story, place, sought)


async def _strike_the_set(game: Game) -> str:
    world, province, progress, script = game.world, game.province, game.world.progress, game.script
    assert script.cue
    if script.cue.use != "plot":
        pursuits.note_findings(game)
        stage.clear(game)
    elif not await threads.set_aside(game):
        return "begin"
    if len(world.companions) > 1:
        game.tell("rule", "{a} {a:take} leave of you.", a=game[world.companions.pop(0)])
    playing = province.in_threads
    people.thin_out(game, [*playing, *(own.who for own in province.pursuits)])
    for name in progress.cast.values():
        if name in world.characters and name not in (
            *playing,
            *province.people,
            *world.companions,
            *world.party,
            *province.guests,
        ):
            del world.characters[name]
    for hero in game.heroes:  # A story's own objects go with it.
        if not any(thread.progress is progress for thread in province.threads):
            hero.gear = [item for item in hero.gear if item.kind or item.id not in script.items]
    party.gather(game)
    if not province.owed:  # What a story brings on follows the same hero.
        party.pass_lead(game)
    return "stay"


def _unbidden(game: Game, chooser: Chooser) -> Story | None:
    province, now = game.province, chooser.now
    if province.trial:
        return None
    while province.owed:
        if stories := chooser.ranked(province.owed.pop(0)):
            return stories[0]
    if not province.threads and (stories := chooser.ranked("plot")):
        return stories[0]
    if province.pushed:
        return None
    if stories := chooser.ranked("urgent"):
        return stories[0]
    if len(province.threads) < THREADS + (now - province.moments.get("plot", 0) >= THIRD_THREAD_AFTER) and (
        stories := chooser.ranked("plot")
    ):
        return stories[0]
    if province.merit >= MERIT_FOR_A_TITLE and (stories := chooser.ranked("title")):
        province.merit -= MERIT_FOR_A_TITLE
        return stories[0]
    if story := chapters.discord(game, chooser):
        return story
    if now - province.moments.get("event", 0) >= EVENT_EVERY:
        # Nothing forces itself on the heroes twice while there is anything new.
        return next(
            (
                story
                for story in chooser.ranked("event")
                if now - province.used.get(story.script.id, -999) > 150
            ),
            None,
        )
    return None


def openings(game: Game, stories: list[Story], most: int) -> list[Opening]:
    """The best story for each place, up to a number of places."""
    found: dict[str, Opening] = {}
    for story in stories:
        place = next(
            (place for place in each(story.cue.place) or (game.province.here,) if place not in found), None
        )
        if place and len(found) < most:
            before, game.province.here = game.province.here, place
            found[place] = Opening(story.script.id, place, worded(game, story.script.blurb))
            game.province.here = before
    return list(found.values())


def _gather_word(game: Game, chooser: Chooser) -> None:
    province = game.province
    if province.trial:
        return
    province.rumors = openings(game, chooser.ranked("situation"), RUMORS)
    lately = {name: then for name, then in province.heard.items() if chooser.now - then < RUMOR_LIFE + COLD}
    province.heard = {rumor.story: chooser.now for rumor in province.rumors} | lately
    province.respite = next(iter(openings(game, chooser.ranked("downtime"), 1)), None)

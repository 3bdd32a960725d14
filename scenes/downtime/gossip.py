"""Gathering information: the scene's rumors, and in a campaign its people and open threads."""

from collections.abc import Awaitable, Callable

from engine.character.knowledge import learn
from engine.character.sheet import Character
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Move
from engine.game import Game
from engine.record import each
from engine.story.details import hear_rumor, unheard_rumors
from engine.story.lives import attitude, life_of
from engine.story.province import Thread
from engine.story.speech import worded
from engine.terms import Ring, Skill
from scenes.campaign import people, stage
from scenes.downtime.pastimes import IDLE, WORD, Pastimes, Shelf
from scenes.downtime.venues import whereabouts

Asking = tuple[Skill, tuple[Ring, ...], str]
ASKING: tuple[Asking, ...] = (
    ("courtesy", ("water", "air"), "Ask around over tea"),
    ("command", ("earth", "fire"), "Ask around as one with a right to know"),
    ("skulduggery", ("water", "air"), "Ask around at the back doors"),
)
TAGS = frozenset({"rumor", "speech", "investigate"})
RUMOR_TN, PERSON_TN, THREAD_TN = 2, 2, 3
# In the order that people part with them.
TOLD_OF = ("demeanor", "desire", "giri", "fear", "ninjo", "secret")
TALKED_OUT = "gossip"  # Among a plot's `found`, once talk has given it a clue.
ABOUT = Shelf("about", "Ask about someone", "About whom?")
RECENT = 7  # How many people are listed before the rest are shelved by where they live.


def activities(menu: Pastimes) -> None:
    game, hero = menu.game, menu.actor
    if unheard_rumors(game) and not whereabouts(game, hero):
        _rumors(menu)
    if not game.world.province or game.scene.confined:
        return
    for thread in game.province.threads:
        if TALKED_OUT not in thread.progress.found:
            _thread(menu, thread)
    known = [who for who in people.living(game) if life_of(who).met and who.id not in game.world.companions]
    known = sorted((who for who in known if _untold(who)), key=lambda who: -life_of(who).seen)
    way, involved = _best_way(hero), game.province.in_threads
    for place, who in enumerate(known):
        _person(menu, who, way, who.id in involved, *(() if place < RECENT else by_home(game, who, ABOUT)))


def by_home(game: Game, who: Character, within: Shelf) -> tuple[Shelf, ...]:
    """For the far end of a long list of people."""
    rest = Shelf(f"{within.id}:earlier", "Someone met longer ago", within.prompt)
    if not (game.world.province and (home := life_of(who).home)):
        return (rest,)
    return rest, Shelf(f"{within.id}:{home}", f"At {game.province.places[home].name}", within.prompt)


def _inquiry(
    menu: Pastimes, way: Asking, tn: int, move: Move,
    effect: Callable[[Deed], Awaitable[None]], *shelves: Shelf,
) -> None:  # fmt: skip
    move.attempt = Attempt(
        menu.game, menu.actor, way[0], tn, tags=TAGS, basis="asking around", bonus_worth=1.5
    )
    move.action, move.effect, move.rings = "ask", effect, way[1]
    menu.once(move, WORD, *shelves)


def _best_way(hero: Character) -> Asking:
    return max(ASKING, key=lambda way: hero.skill(way[0]) + max(hero.rings[ring] for ring in way[1]))


def _rumors(menu: Pastimes) -> None:
    game, hero = menu.game, menu.actor

    async def effect(deed: Deed) -> None:
        # Even a poor evening turns up one thing.
        game.tell("narration", game.phrase("ask-around" if deed.success else "ask-around.miss"), a=hero)
        for _ in range(2 + deed.check.bonus if deed.success else 1):
            await hear_rumor(game)

    untried = [way for way in ASKING if f"ask-{way[0]}" not in hero.used]
    for way in sorted(untried, key=lambda way: -hero.skill(way[0]))[:1]:
        move = Move(f"ask-{way[0]}", way[2], "hears one rumor, or two and more on a success", 2.5)
        _inquiry(menu, way, RUMOR_TN, move, effect)


def _untold(who: Character) -> list[str]:
    return [fact for fact in TOLD_OF if fact not in who.known and (fact in who.facts or fact == "demeanor")]


def _person(menu: Pastimes, who: Character, way: Asking, involved: bool, *shelves: Shelf) -> None:
    game, hero = menu.game, menu.actor

    async def effect(deed: Deed) -> None:
        game.colour("ask-about" if deed.success else "ask-about.miss", a=hero, b=who)
        for fact in _untold(who)[: (2 + deed.check.bonus) * deed.success]:
            learn(game, hero, who, fact)

    # It is those with a part in an open plot, and enemies, that it pays to know.
    wanted = (involved or attitude(game, who, hero) < 0) and "demeanor" not in who.known
    note = f"{who.role}; learns two things, and more with bonus successes"
    move = Move(f"about:{who.id}", f"Ask about {who.name}", note, 0.7 if wanted else IDLE)
    _inquiry(menu, way, PERSON_TN, move, effect, ABOUT, *shelves)


def _thread(menu: Pastimes, thread: Thread) -> None:
    game, hero, script = menu.game, menu.actor, menu.game.stories[thread.progress.story]

    async def effect(deed: Deed) -> None:
        if not deed.success:
            game.tell("narration", game.phrase("ask-thread.miss"), a=hero)
            return
        thread.progress.found.append(TALKED_OUT)
        clue = _true_clue(game, thread)
        game.tell("narration", game.phrase("ask-thread" if clue else "ask-thread.dry"), a=hero)
        if clue:
            thread.progress.clues.append(clue)
            with stage.looking_at(game, thread.progress):
                game.tell("clue", "Clue: {text}", text=worded(game, script.clues[clue]))

    move = Move(f"thread:{script.id}", f"Look into {script.name}", "a success brings a true clue", 2.4)
    _inquiry(menu, _best_way(hero), THREAD_TN, move, effect)


def _true_clue(game: Game, thread: Thread) -> str:
    """Toward whichever true conclusion the heroes are furthest from."""
    held, conclusions = thread.progress.clues, game.stories[thread.progress.story].conclusions.values()
    true = [found for found in conclusions if not found.truth or thread.progress.truth in each(found.truth)]
    true.sort(key=lambda found: sum(clue in held for clue in found.clues))
    return next((clue for found in true for clue in found.clues if clue not in held), "")

"""Threads of the player's own: a trail of stories that leads to one person, and an ending that the player may write."""

from engine.character.sheet import Character
from engine.flow.decision import Decision, Listener, Option
from engine.flow.event import Event
from engine.game import Game
from engine.names import slug
from engine.story import oracle
from engine.story.lives import life_of
from engine.story.outcomes import award_xp
from engine.story.province import Pursuit
from engine.story.speech import clues_held
from engine.story.stories import Story
from engine.terms import PlaceKind
from engine.words import count, sentence
from scenes.campaign import people
from scenes.campaign.casting import Troupe
from scenes.campaign.choosing import Chooser

STEPS = ("trail", "trail", "trail-end")  # The uses of its stories, in order.
HOPES = ("unlikely", "even", "likely", "probable")  # By how many of them gave up a clue.


def next_story(game: Game, pursuit: Pursuit) -> Story | None:
    return next(iter(Chooser(game).ranked(STEPS[pursuit.steps])), None)


def take_up(game: Game, pursuit: Pursuit) -> tuple[PlaceKind | None, Character | None]:
    """Begins the next step. Returns where it leads, and on the last, to whom."""
    words = _plain(pursuit.text)
    who = next((who for who in people.living(game) if who.id == pursuit.who), None) or _lay_trail(
        game, pursuit, words
    )
    pursuit.steps += 1
    pursuit.afoot = True
    if pursuit.steps == len(STEPS):
        return life_of(who).home, who
    places = game.province.places
    named = (kind for kind in places if _plain(kind) in words or _plain(places[kind].name) in words)
    return next(named, None), None


def _plain(text: str) -> str:
    """For finding whole words in other words. "Tsuru's" names Tsuru."""
    return "-" + slug(text.replace("'", " ").replace("’", " ")) + "-"


def _lay_trail(game: Game, pursuit: Pursuit, words: str) -> Character:
    """It leads to someone whom the player's words name, if they are free."""
    streams, tables, free = game.world.streams, game.catalogue.tables, Troupe(game).free
    named = [who for who in free if life_of(who).met and _plain(who.name.split()[-1]) in words]
    who = streams.pick("oracle", named or free) if free else people.born(game, "ronin")
    pursuit.who = who.id
    pursuit.slots = {
        "who": who.name,
        **{slot: streams.pick("oracle", tables[f"{slot}s"]) for slot in ("object", "site", "motive")},
    }
    return who


def note_findings(game: Game) -> None:
    """As a story ends. Its clues would go with it."""
    for pursuit in game.province.pursuits:
        if pursuit.afoot:
            pursuit.found += clues_held(game)
            pursuit.afoot = False


async def close(game: Game, pursuit: Pursuit) -> str:
    hope = HOPES[min(len(pursuit.found), len(HOPES) - 1)]
    options = [
        Option(
            "oracle",
            "Ask the oracle whether it comes out as you hoped",
            f"you hold {count(len(pursuit.found), 'clue')} to it",
            1.0,
            odds=oracle.LIKELIHOODS[hope] / 100,
        ),
        Option("settled", "Call it settled"),
        Option("drop", "Let it drop", worth=-1.0),
        Option("back", "Leave it open", worth=-9.0),
    ]
    prompt = f"How does “{pursuit.name}” end?"
    answer = await Decision("closing", game.hero, prompt, options, listener=Listener("how it ends"))
    if answer.choose == ("back",):
        return "stay"
    if answer.words:
        end = sentence(" ".join(answer.words.split()))
    elif answer.choose == ("oracle",):
        end = oracle.yes_or_no(game.catalogue, game.world.streams, hope, "does it come out as you hoped").text
    else:
        end = "It is settled." if answer.choose == ("settled",) else "It is let drop."
    game.province.pursuits = [other for other in game.province.pursuits if other is not pursuit]
    game.events.append(Event("thread", f"“{pursuit.name}” ends. {end}", source="own"))
    if pursuit.found:
        award_xp(game, len(pursuit.found))
    return "direct"

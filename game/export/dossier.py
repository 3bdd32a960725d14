"""A hero's sheet outside any game, and the words that every export shares."""

from typing import NamedTuple

from msgspec.structs import replace

from content.catalogue import knowing
from engine.character.advancement import chart_of, chart_words
from engine.character.sheet import Character
from engine.flow.streams import Streams
from engine.game import Game
from engine.story.script import Scene, Script
from engine.words import sentence
from engine.world import World
from game import views
from game.views import Entry, Sheet

PAST = {
    "clan": "On the clan", "bushido": "On Bushidō", "deed": "Greatest deed", "detail": "Noticed first", "ties": "Ties",
    "parents": "Parents", "heritage": "Heritage", "namesake": "Named for", "death": "A fitting death",
}  # fmt: skip
KINDS = {"shuji": "shūji", "school-ability": "school ability"}


class Dossier(NamedTuple):
    sheet: Sheet
    blurb: str
    derived: dict[str, int]
    heart: list[Entry]
    techniques: list[Entry]
    advantages: list[Entry]
    past: list[Entry]
    experience: list[Entry]


def alone(hero: Character) -> Game:
    """A game with nobody in it but a copy of the hero, rested, so that their numbers can be worked out."""
    lasting = [effect for effect in hero.effects if effect.until == "never"]
    who = replace(hero, player=True, side="", stance=None, effects=lasting)
    world = World(Streams(0), {who.id: who}, [who.id], present=[who.id])
    world.progress.scene = "here"
    return Game(world, knowing(hero), Script("", "", "", "here", {"here": Scene("narrative", "", "")}, {}))


def _stopped(text: str) -> str:
    return sentence(text) + "." * text[-1:].isalnum()


def _entry(game: Game, entry: Entry) -> Entry:
    ability = game.catalogue.abilities[entry.id]
    kind = f"{(ability.ring or '').title()} {KINDS.get(entry.kind, entry.kind)}".strip()
    return Entry(entry.name, entry.text, entry.id, kind + f", rank {ability.rank}" * bool(ability.rank))


def dossier(hero: Character) -> Dossier:
    game = alone(hero)
    sheet, abilities = views.sheet(game, game.hero), game.catalogue.abilities
    people = {"Dear": hero.dear, "Mentor": hero.mentor}
    usual = abilities.get(hero.outburst)
    outburst = sheet.outburst or (usual.name if usual else "")
    heart = [
        Entry("Serves", f"{_stopped(hero.lord)} {hero.past.get('lord', '')}".strip()),
        Entry("Giri", _stopped(sheet.giri), kind=hero.duty or ""),
        Entry("Cover", _stopped(sheet.cover)),
        Entry("Ninjō", _stopped(sheet.ninjo), kind=hero.longing or ""),
        *(Entry(title, _stopped(f"{who.name}, {who.role}")) for title, who in people.items() if who),
        Entry("Outburst", f"{outburst}. {hero.tell}".strip() if outburst else ""),
        Entry("Lost heirloom", _stopped(hero.heirloom.name) if hero.heirloom else ""),
    ]
    chart = chart_of(game.catalogue, hero)
    experience = [Entry("Unspent", f"{sheet.xp} XP."), Entry(f"Rank {sheet.rank}", _stopped(sheet.progress))]
    if chart:
        experience.append(Entry("What counts", _stopped(chart_words(game.catalogue, chart, hero.rank))))
    return Dossier(
        sheet,
        hero.past.get("blurb", ""),
        {
            "Resilience": sheet.person.resilience or 0,
            "Composure": sheet.person.composure or 0,
            "Focus": sheet.focus,
            "Vigilance": sheet.vigilance,
        },
        [entry for entry in heart if entry.text],
        [_entry(game, entry) for entry in sheet.techniques],
        [_entry(game, entry) for entry in sheet.advantages],
        [Entry(title, hero.past[key]) for key, title in PAST.items() if key in hero.past],
        experience,
    )

"""The oracle: yes or no, and tables to draw on. It has its own stream, so asking it changes no dice."""

from engine.catalogue import Catalogue
from engine.character.creation.naming import draw_name
from engine.flow.streams import Streams
from engine.names import find, match
from engine.story.province import Omen
from engine.terms import PLACE_KINDS, SEASONS, Pronouns, Season
from engine.words import sentence

LIKELIHOODS = {
    "impossible": 5,
    "remote": 15,
    "unlikely": 30,
    "even": 50,
    "likely": 70,
    "probable": 85,
    "certain": 95,
}
TWIST = 6  # One answer in so many has one.
_SEXES: tuple[Pronouns, ...] = ("she", "he")
_FOR_ANYONE = {"{a.They}": "This person", "{a.they}": "this person", "{a.them}": "them", "{a.their}": "their"}


def yes_or_no(catalogue: Catalogue, streams: Streams, likelihood: str = "even", question: str = "") -> Omen:
    """The outer fifth of each answer's range is emphatic, and the inner fifth grudging."""
    chance, roll = LIKELIHOODS[likelihood], streams.draw("oracle") % 100
    answer, depth = (
        ("yes", (chance - 1 - roll) / chance) if roll < chance else ("no", (roll - chance) / (100 - chance))
    )
    shade = ", but only just" if depth < 0.2 else ", and more than that" if depth >= 0.8 else ""
    twist = streams.pick("oracle", catalogue.tables["twists"]) if streams.draw("oracle") % TWIST == 0 else ""
    asked = f"{sentence(question.rstrip('?'))}? " if question else ""
    return Omen(f"{asked}{answer.title()}{shade}." + f" A twist: {twist}" * bool(twist), answer, twist)


def tables(catalogue: Catalogue) -> dict[str, int]:
    """Each by its name, with its rows. One that is put together from others has none of its own."""
    names = {
        f"{group}-people": len(given.she + given.he + given.any) for group, given in catalogue.names.items()
    }
    own = {name: len(rows) for name, rows in catalogue.tables.items()}
    return dict.fromkeys(("person", "names", "places", "weather", "prompt"), 0) | dict(
        sorted((own | names).items())
    )


def table_named(catalogue: Catalogue, words: str) -> str | None:
    known = tables(catalogue)
    return (
        find(words, known)
        or find(f"{words}s", known)
        or find(f"person-{words}", known)
        or find(f"person-{words.removesuffix('s')}", known)
    )


def draw(catalogue: Catalogue, streams: Streams, words: str, season: Season | None = None) -> Omen:
    table = table_named(catalogue, words) or match(words, tables(catalogue), "table")

    def row(name: str) -> str:
        return streams.pick("oracle", catalogue.tables[name])

    if table == "person":
        return _person(catalogue, streams, row("looks"), row("person-voices"), row("person-desire"))
    if table == "names" or table.endswith("-people"):
        group = (
            streams.pick("oracle", list(catalogue.names))
            if table == "names"
            else table.removesuffix("-people")
        )
        return Omen(draw_name(catalogue, streams.draw("oracle"), group, streams.pick("oracle", _SEXES)))
    if table == "prompt":
        return Omen(f"{row('deeds')} {row('subjects')}")
    if table in ("places", "weather"):
        table = (
            f"{streams.pick('oracle', PLACE_KINDS)}-names"
            if table == "places"
            else f"{season or streams.pick('oracle', SEASONS)}-weather"
        )
    text = row(table)
    if table.endswith("-sights"):
        text = text.replace("{name}", row(table.replace("-sights", "-names")))
    for slot, word in _FOR_ANYONE.items():
        text = text.replace(slot, word)
    return Omen(text)


def _person(catalogue: Catalogue, streams: Streams, look: str, voice: str, desire: str) -> Omen:
    calling_id = streams.pick("oracle", [name for name in catalogue.callings if name != "lord"])
    calling = catalogue.callings[calling_id]
    pronouns = calling.pronouns or streams.pick("oracle", _SEXES)
    group = (
        streams.pick("oracle", list(catalogue.clans))
        if calling.station == "samurai" and calling.faction
        else calling.namesakes
    )
    name = draw_name(catalogue, streams.draw("oracle"), group, pronouns)
    return Omen(
        f"{name}, {calling.role}, with {look}. {voice} Would like {desire}.",
        name=name,
        calling=calling_id,
        pronouns=pronouns,
        voice=voice,
        desire=desire,
    )

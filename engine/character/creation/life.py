"""The questions that are answered in words: the people in a hero's life, and what binds and tempts them."""

from collections.abc import Sequence
from typing import get_args

from engine.character.creation.interview import Choice, Interview, by_weight
from engine.character.creation.naming import draw_name, given_names
from engine.character.creation.records import Line, Relation
from engine.character.outburst import OUTBURSTS, OWN, PRICES, RELIEFS
from engine.character.sheet import Dear, OwnOutburst, Usual
from engine.names import slug
from engine.terms import Duty, Longing, Pronouns
from engine.words import fill, sentence

OFFERED = 6
LONGEST_NAME = 40
COVER = "cover"
PRONOUNS: dict[Pronouns, str] = {"she": "She, her", "he": "He, him", "they": "They, them"}
DUTIES: dict[Duty, str] = {
    "protection": "Keeping someone or something safe", "justice": "Crimes and verdicts", "war": "Soldiers and borders",
    "diplomacy": "Treaties, marriages and tempers", "secrets": "What must not be known", "spirits": "Shrines, kami and the dead",
    "stewardship": "Rice, roads and villages", "shadowlands": "The Taint, and what carries it",
}  # fmt: skip
LONGINGS: dict[Longing, str] = {
    "love": "Someone you cannot have", "family": "Kin, lost or in trouble", "mastery": "An art done perfectly",
    "revenge": "A wrong not yet paid for", "knowledge": "Something hidden", "freedom": "A different life",
    "recognition": "Being seen for what you are", "mercy": "Sparing someone",
}  # fmt: skip


def _weight(desk: Interview, line: Line) -> float:
    hero = desk.hero
    if line.tags:
        gifts = [hero.own.get(name) or desk.catalogue.abilities[name] for name in hero.abilities]
        return 9.0 * any(gift.kind == "distinction" and set(gift.tags) & set(line.tags) for gift in gifts)
    if not line.suits:
        return 1.0
    return 3.0 * any(fact in line.suits for fact in (hero.clan, desk.school.role, hero.outburst))


def _choices(desk: Interview, question: str, lines: Sequence[Line]) -> list[Choice]:
    """A line's id is its place in its list."""
    return by_weight(
        Choice(
            f"{question}-{place}",
            sentence(line.text),
            line.duty or line.longing or "",
            "",
            _weight(desk, line),
        )
        for place, line in desk.shuffled(question, list(enumerate(lines)))
    )


async def words(
    desk: Interview,
    question: str,
    example: str,
    lines: Sequence[Line] = (),
    most: int | None = OFFERED,
    **slots: str,
) -> Line:
    lines = lines or desk.catalogue.lives[question]
    choices = _choices(desk, question, lines)
    offered = [choice for choice in choices if choice.weight][:most] if most else choices
    reply = await desk.ask(question, offered, example, longest=200, left=1, **slots)
    return Line(reply.words) if reply.words else lines[int(reply.choice.rpartition("-")[2])]


def _someone(desk: Interview, key: str, relation: Relation) -> Dear:
    hero = desk.hero
    draw, coin = divmod(desk.draw(key), 2)
    pronouns: Pronouns = relation.pronouns or ("she" if coin else "he")
    others = [clan for clan in desk.catalogue.clans if clan != hero.clan]
    draw, place = divmod(draw, len(others))
    group = {"family": hero.clan, "clan": hero.clan, "other-clan": others[place]}.get(
        relation.circle, relation.circle
    )
    family = hero.family if relation.circle == "family" else ""
    return Dear(draw_name(desk.catalogue, draw, group, pronouns, family, desk.named), relation.role, pronouns)


async def person(desk: Interview, question: str, relations: Sequence[Relation]) -> Dear:
    drawn = [_someone(desk, f"{question}/{n}", relations[n % len(relations)]) for n in range(OFFERED)]
    people = {slug(who.name): who for who in drawn}
    choices = [Choice(name, who.name, who.role) for name, who in people.items()]
    reply = await desk.ask(question, choices, "a name", longest=LONGEST_NAME)
    found = await _introduce(desk, reply.words, relations) if reply.words else people[reply.choice]
    desk.named.append(found.name)
    return found


async def _introduce(desk: Interview, name: str, relations: Sequence[Relation]) -> Dear:
    roles = {slug(relation.role): relation for relation in relations}
    choices = [Choice(key, sentence(relation.role)) for key, relation in roles.items()]
    reply = await desk.ask("role", choices, "it, like “your cousin”", longest=60, name=name)
    relation = Relation(reply.words, "clan") if reply.words else roles[reply.choice]
    choices = [Choice(pronouns, PRONOUNS[pronouns]) for pronouns in PRONOUNS if pronouns != "they"]
    return Dear(
        name,
        relation.role,
        relation.pronouns or await desk.pick_among("their-pronouns", choices, PRONOUNS, name),
    )


def _aim(typed: str) -> str:
    """A giri or a ninjō is told in the middle of a sentence."""
    return ("to" + typed[2:] if typed.startswith("To ") else typed).rstrip(".") or typed


async def giri(desk: Interview) -> None:
    hero = desk.hero
    monk = desk.school.role == "monk"
    lords: dict[str, str] = {}
    for line in desk.shuffled(
        "lord", [line for line in desk.catalogue.lives["lord"] if bool(line.suits) == monk]
    )[:OFFERED]:
        lord = _someone(desk, f"lord/{line.text}", Relation("", "monk" if monk else "clan"))
        title = ("Abbess", "Abbot") if monk else ("Lady", "Lord")
        if not any(name.endswith(f" {lord.name}") for name in lords):
            lords[f"{title[lord.pronouns == 'he']} {lord.name}"] = line.text
    choices = [Choice(slug(name), name, "", sentence(text) + ".") for name, text in lords.items()]
    reply = await desk.ask("lord", choices, "a title and a name", longest=LONGEST_NAME)
    hero.lord = reply.words or next(name for name in lords if slug(name) == reply.choice)
    desk.named.append(hero.lord)
    if hero.lord in lords:
        hero.past["lord"] = sentence(lords[hero.lord]) + "."
    line = await words(desk, "giri", "one, like “to guard the salt road”", most=None, lord=hero.lord)
    hero.facts["giri"] = line.text.replace("your lord", hero.lord) if line.duty else _aim(line.text)
    themes = [Choice(duty, duty.title(), about) for duty, about in DUTIES.items()]
    hero.duty = line.duty or await desk.pick_among("duty", themes, get_args(Duty))
    if desk.school.role == "ninja":
        line = await words(desk, COVER, "one, like “to buy horses for the stable”")
        ready = any(line is each for each in desk.catalogue.lives[COVER])
        hero.cover = line.text.replace("your lord", hero.lord) if ready else _aim(line.text)


async def ninjo(desk: Interview) -> None:
    hero = desk.hero
    line = await words(desk, "ninjo", "one, like “to see the sea”", most=None)
    hero.facts["ninjo"] = _aim(line.text)
    themes = [Choice(longing, longing.title(), about) for longing, about in LONGINGS.items()]
    hero.longing = line.longing or await desk.pick_among("longing", themes, get_args(Longing))
    alike = (
        [line]
        if line.person
        else [each for each in desk.catalogue.lives["ninjo"] if each.longing == hero.longing]
    )
    hero.dear = await person(desk, "dear", [each.person for each in alike if each.person])


async def recall(desk: Interview, question: str, lines: Sequence[Line] = ()) -> None:
    """Keeps an answer that changes no number."""
    text = sentence((await words(desk, question, "your own words", lines)).text)
    desk.hero.past[question] = text + "." * text[-1].isalnum()


async def outburst(desk: Interview) -> None:
    choices = [Choice(name, each.name, "", each.text) for name, each in OUTBURSTS.items()]
    about = "Take the price of one of these and the relief of another, and give it a name."
    choices.append(Choice(OWN, "One of your own", "", about, 0))
    desk.hero.outburst = await desk.pick("outburst", choices)
    if desk.hero.outburst == OWN:
        own = desk.hero.own_outburst = await _own_outburst(desk)
        desk.hero.outburst = own.price
    desk.hero.tell = (await words(desk, "tell", "a sentence of your own")).text


async def _own_outburst(desk: Interview) -> OwnOutburst:
    choices = [Choice(name, text, f"as {OUTBURSTS[name].name}") for name, text in PRICES.items()]
    price: Usual = await desk.pick_among("outburst-price", choices, get_args(Usual))
    # Two of the five give the same relief, and easier Schemes are nothing to someone who cannot Scheme.
    useless = ("remark", "expose") if price == "shut-down" else ("remark",)
    choices = [Choice(name, text) for name, text in RELIEFS.items() if name not in useless]
    relief: Usual = await desk.pick_among("outburst-relief", choices, get_args(Usual))
    names = {slug(line.text): line.text for line in desk.catalogue.lives["outburst"] if price in line.suits}
    choices = [Choice(key, name) for key, name in names.items()]
    reply = await desk.ask("outburst-name", choices, "a name", longest=LONGEST_NAME)
    return OwnOutburst(reply.words or names[reply.choice], price, relief)


async def ties(desk: Interview) -> None:
    others = [clan.name for name, clan in desk.catalogue.clans.items() if name != desk.hero.clan]
    lines = [
        Line(fill(line.text, {"clan": others[desk.draw(line.text) % len(others)]}))
        for line in desk.catalogue.lives["ties"]
    ]
    await recall(desk, "ties", lines)


async def name(desk: Interview) -> None:
    hero = desk.hero
    choices = [Choice(each, label, weight=0.2 if each == "they" else 1) for each, label in PRONOUNS.items()]
    hero.pronouns = await desk.pick_among("pronouns", choices, PRONOUNS)
    taken = {word for each in desk.named for word in each.split()}
    group = "monk" if hero.family == "togashi" else hero.clan
    free = [each for each in given_names(desk.catalogue, group, hero.pronouns) if each not in taken]
    names = {slug(each): each for each in desk.shuffled("name", free)[: 2 * OFFERED]}
    family = desk.catalogue.families[hero.family].name
    choices = [Choice(key, each) for key, each in names.items()]
    reply = await desk.ask("name", choices, "a name", longest=LONGEST_NAME)
    given = reply.words or names[reply.choice]
    hero.name = given if slug(given).startswith(f"{slug(family)}-") else f"{family} {given}"
    hero.id = slug(hero.name)

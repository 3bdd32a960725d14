"""Questions, and what the one who is asked could really tell."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import pairwise

from engine import hooks
from engine.character.knowledge import learn
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.checks.moves import Deed, Move, perform
from engine.flow.decision import Refusal
from engine.flow.event import Event
from engine.flow.streams import noise
from engine.story.conditions import holds
from engine.story.lives import attitude, life_of
from engine.story.script import Outcome
from engine.story.speech import clues_held, worded
from engine.terms import Ring
from engine.words import fill
from scenes.campaign.people import KIN
from scenes.words import ends
from scenes.words.hearing import REBUFFED, choose_among
from scenes.words.lines import reply, role_of, utter
from scenes.words.reader import named_ring
from scenes.words.said import Said
from scenes.words.ventures import (
    AT_ONCE,
    Result,
    feeling,
    limited,
    once_a_chapter,
    remark,
    setback,
    shrug,
    trial_of,
    tried,
    venture,
)

# The attitude at which each is told for the asking, and how much harder than Vigilance it is to draw out before that.
DEPTHS = {"giri": (0, 0), "desire": (1, 0), "ninjo": (2, 1), "fear": (2, 1), "secret": (3, 2)}
_OPENINGS = (
    ("matter", "Ask what {a.they} {know} about all this", "what do you know"),
    ("self", "Ask about {a.themself}", "tell me about yourself"),
    ("calling", "Ask about {a.their} work", "what is your work"),
    ("family", "Ask about {a.their} family and friends", "tell me about your family"),
    ("rumor", "Ask for the news", "what is the news"),
    ("hero", "Ask what {a.they} {think} of you", "what do you think of me"),
    ("desire", "Ask what {a.they} would like", "what do you want"),
    ("fear", "Ask what is troubling {a.them}", "what do you fear"),
)


def wants_the_truth(said: Said) -> bool:
    return "matter" in said.sentence.keys("topics") or (
        said.intent != "ask" and said.sentence.has("talk", "confess", "tell", "knows", "information")
    )


def opening(said: Said, who: Character) -> Move:
    """A list of things to ask, for a player who has named nothing. It stays open for as long as nothing is risked."""

    async def effect(deed: Deed) -> None:
        game = said.game
        if "greeted" not in who.used:
            who.used["greeted"] = "scene"
            reply(said, who, "greet")
        game.world.progress.addressed = who.id
        while game.world.progress.addressed == who.id and (
            picked := await choose_among(said, who, _questions(said, who))
        ):
            game.tell("choice", "{label}", label=picked.option.label)
            deed.sequel = await perform(game, said.hero, *picked)
            if (
                picked.option.action != AT_ONCE
                or picked.option.id == "farewell"
                or deed.sequel.move is not picked.option
            ):
                break

    return Move("answer", f"Talk to {who.called}", action=AT_ONCE, effect=effect, free=True)


def _questions(said: Said, who: Character) -> list[Move]:
    moves, ending = [], "s" * (who.pronouns != "they")
    open_to_all = [
        topic for topic, _, words in _OPENINGS
        if topic in DEPTHS
        and (_freely(said, who, topic) or _written(Said(said.menu, (), words), who, None, topic))
    ]  # fmt: skip
    for topic, label, words in _OPENINGS:
        if f"told:{topic}" in who.used or topic in who.known:
            continue
        with suppress(Refusal):
            move = answer(Said(said.menu, (), words), who)
            move.id, move.label = (
                topic,
                fill(label, {"a": who, "know": f"know{ending}", "think": f"think{ending}"}),
            )
            moves.append(move)
    said.game.ask(hooks.TALKING, said.hero, (who, moves))
    return [
        move
        for move in limited(said, moves)
        if move.attempt or move.id not in DEPTHS or move.id in open_to_all
    ]


def _freely(said: Said, who: Character, fact: str) -> bool:
    return fact in who.facts and attitude(said.game, who, said.hero) >= DEPTHS[fact][0]


def answer(said: Said, who: Character) -> Move:
    game, sentence = said.game, said.sentence
    hits = [
        hit
        for hit in sentence.found("topics")
        if sentence.words[hit.places[0]] is not said.verb or len(hit.places) > 1
    ]
    topic = (
        max(hits, key=lambda hit: (len(hit.places), hit.key in DEPTHS, hit.key != "self")).key if hits else ""
    )
    other = said.subject if said.subject is not who else None
    covered = [sentence.words[place] for hit in hits for place in hit.places]
    loose = [word for word in said.objects if word not in covered]
    story = " ".join([said.scenery, *clues_held(said.game), *(option.label for option in said.options)])
    in_story = said.shared(story, loose)
    topic = "" if topic == "self" and loose else topic
    # "Why did you…" is a question about the matter in hand, whatever words follow.
    pointed = not topic and sentence.has("you", "your") and sentence.has("why", "did", "were")
    if not topic and not other and not loose:
        topic = "self" if (said.subject or sentence.has("you")) and not pointed else "matter"
    line = _written(said, who, other, "" if other else topic)
    # What they want or fear in this story comes first. Asked again, they may speak of their own life.
    if topic in DEPTHS and not other and not in_story and (not line or f"told:{topic}" in who.used):
        return _personal(said, who, topic)
    to_the_point = topic in ("", "matter") or in_story or other
    if to_the_point and (
        found := ends.clue_asked_for(said, who, anything=(topic == "matter" or pointed) and not other)
    ):
        if not tried(said, f"clue:{who.id}"):
            return _draw_out(said, who, found[0], ends.harder(found[1], who))
        if not line:
            return remark(said, partial(reply, said, who, "again", "refused"))
    if attitude(game, who, said.hero) <= -2:
        return remark(said, partial(_rebuff, said, who))
    # To ask when or why someone did a thing is not to ask who they are.
    person = None if sentence.has("when", "why", "long") else other
    landmark = None if pointed else _landmark(said, who)

    def tell() -> None:
        if line:
            utter(said, who, line, "ask", facts=[line])
        elif person:
            _person(said, who, person)
        elif landmark:
            landmark()
        elif in_story or topic in ("matter", "advice"):
            _matter(said, who, topic, anything=not in_story)
            game.events += [Event("notice", said.passage)] * bool(
                in_story and said.passage and not sentence.has("you", "your")
            )
        elif topic and f"told:{topic}" in who.used and topic not in ("rumor", "weather", "health"):
            reply(said, who, "again")
        elif topic:
            _commonplace(said, who, topic)
        elif sentence.has("you", "your") and not sentence.has("know", "heard", "about"):
            reply(said, who, "personal", "unknown")
        else:
            _matter(said, who, "unknown", anything=False)
        if topic and not other and not in_story:
            who.used[f"told:{topic}"] = "scene"

    idle = not (line or person or landmark) and (in_story or topic in ("", "matter", "advice"))
    return (shrug if idle else remark)(said, tell)


def _rebuff(said: Said, who: Character) -> None:
    """It ends the conversation. They will not trouble to say it twice in one scene."""
    if REBUFFED in who.used:
        said.game.tell("notice", "{a} will answer no questions of yours just now.", a=who)
    else:
        who.used[REBUFFED] = "scene"
        reply(said, who, "rebuff", "refused")
    said.game.world.progress.addressed = ""


def _written(said: Said, who: Character, other: Character | None, topic: str) -> str:
    """The author's own answer that best fits, if any does. The question's drift counts for most, and its topic least."""
    game, part = said.game, said.game.part_of(who)
    drifts = {*said.sentence.keys("drifts")}
    # "Who bought them?" turns on its verb, and "the well" on a word that mostly names nothing.
    asked = [*said.objects, *([said.verb] if said.verb and said.verb not in said.objects else [])]
    nouns = {word for lead, word in pairwise(said.sentence.tokens) if lead in ("the", "a", "old")}
    nouns &= said.lexicon.empty
    # A title may be meant for someone else: "the Lady" need not be the hero's.
    titles = [said.sentence.words[place] for place in sorted(said.naming) if not said.named]

    def fit(about: str) -> float:
        words = about.split()
        named = bool(other and (said.mentions(about, other) or said.shared(about, titles)))
        shared = said.shared(about, asked) + len(nouns & {*words})
        return shared + 1.25 * named + 1.75 * bool(drifts & {*words}) + (topic in words) / 2

    fits = [
        (fits_by, each.say)
        for each in (part.answers if part else ())
        if holds(game, each.when) and (fits_by := fit(worded(game, each.about)))
    ]
    return worded(game, max(fits, key=lambda pair: pair[0])[1]) if fits else ""


def foreseen(said: Said, who: Character) -> str:
    """Their own answer to these very words, whatever the topic."""
    willing = who.awake and attitude(said.game, who, said.hero) > -2
    return _written(said, who, said.subject if said.subject is not who else None, "") if willing else ""


def _rings(said: Said, *usual: Ring) -> tuple[Ring, ...]:
    ring = named_ring(said.sentence)
    return (ring,) if ring else usual


def _draw_out(said: Said, who: Character, clue: str, tn: int | None) -> Move:
    text = worded(said.game, said.game.script.clues[clue])
    stern = said.sentence.has("interrogate", "grill", "press")
    trial = trial_of(
        said,
        "command" if stern else "courtesy",
        _rings(said, "earth", "fire" if stern else "water"),
        tn,
        who,
        "investigate",
        "speech",
    )
    won = Result(
        f"{who.called} tells you something",
        Outcome(clue=clue),
        partial(reply, said, who, "ask.tells", "success", [text]),
    )
    return venture(
        said,
        f"clue:{who.id}",
        trial,
        won,
        setback(said).told(partial(reply, said, who, "ask.lost", "failure")),
    )


def _personal(said: Said, who: Character, fact: str) -> Move:
    game, hero, (freely, depth) = said.game, said.hero, DEPTHS[fact]
    felt, key = attitude(game, who, hero), f"asked-{fact}:{hero.id}"
    if fact in who.known:
        return remark(said, partial(reply, said, who, "again"))
    # Someone with nothing to tell answers as if it were not yet earned, which gives nothing away.
    if fact not in who.facts or (felt < freely and (key in who.used or felt < freely - 2)):
        return remark(said, partial(reply, said, who, "guarded", "refused"))

    def confide(outcome: str) -> None:
        reply(said, who, f"confide.{fact}", outcome, [f"{fact}: {who.facts[fact]}"])
        learn(game, hero, who, fact)

    if felt >= freely:
        return remark(said, partial(confide, "answered"))
    tn = min(8, stat(game, who, "vigilance", hero) + depth)
    trial = trial_of(said, "courtesy", _rings(said, "water", "void"), tn, who, "speech")
    lost = feeling(said, who, -1) if depth else Result("1 strife", Outcome(strife=1))
    won = Result(f"{who.called} confides in you", tell=partial(confide, "success"))
    move = venture(
        said, f"{fact}:{who.id}", trial, won, lost.told(partial(reply, said, who, "guarded", "failure"))
    )
    return once_a_chapter(move, who, key)


def _person(said: Said, who: Character, other: Character) -> None:
    game, tie = said.game, life_of(who).ties.get(other.id, "")
    facts = [f"{other.name} is {role_of(other)}"]
    if other.kind == "hero" or (not life_of(other).met and not game.world.province):
        key, facts = "person.unknown", []
    elif life_of(other).origin not in ("", life_of(who).origin) and not (
        other in said.here or other.id in game.script.cast or life_of(other).home
    ):
        key, facts = (
            "person.far",
            [f"{who.name} has only heard of {other.name}, from “{life_of(other).origin}”"],
        )
    elif other.dead:
        key = "person.dead"
    elif tie:
        key = "person.kin" if tie in (*KIN, "kin") else f"person.{tie.replace(' ', '-')}"
        key = key if f"talk.{key}" in game.catalogue.phrases else "person.tie"
        facts.append(f"{other.name} is {who.name}'s {tie}")
    elif other in said.here:
        key = "person.here"
    elif not game.world.province:
        key = "person"  # An adventure has its own account of who likes whom.
    else:
        key = ("person", "person.liked", "person.disliked")[
            noise(f"{game.world.streams.seed}/{who.id}/{other.id}") % 3
        ]
    home = (
        game.province.places[other.life.home].name
        if game.world.province and other.life and other.life.home
        else ""
    )
    if home and said.sentence.has("where") and not other.dead and other not in said.here:
        key, facts = "person.where", [*facts, f"{other.name} is usually at {home}"]
    reply(said, who, key, facts=facts, c=other, what=role_of(other), tie=tie, place=home)


def _naming(said: Said, kind: str, name: str) -> int:
    """One word of a longer name is not enough: "when did you last see her?" is not about Last Light Harbor."""
    parts = [word for word in name.split() if said.meanings(word)]
    return said.shared(f"{kind} {name}") * bool(said.shared(kind) or said.shared(name) >= min(2, len(parts)))


def _landmark(said: Said, who: Character) -> Callable[[], None] | None:
    """Their answer, if the question is about a place or a faction."""
    if not (province := said.game.world.province):
        return None
    factions = {kind: _naming(said, kind, faction.name) for kind, faction in province.factions.items()}
    places = {kind: _naming(said, kind, place.name) for kind, place in province.places.items()}
    place, kind = max(places, key=places.__getitem__), max(factions, key=factions.__getitem__)
    if factions[kind] > places[place]:
        name, favor = province.factions[kind].name, province.factions[kind].favor
        key, view = (
            ("faction.for", f"the hero stands well with {name}") if favor > 0
            else ("faction.against", f"the hero stands badly with {name}") if favor
            else ("faction.own", f"{who.name} belongs to {name}") if life_of(who).faction == kind
            else ("faction", "")
        )  # fmt: skip
        return partial(reply, said, who, key, facts=[view] * bool(view), particular=kind, faction=name)
    if not places[place] and "here" not in said.sentence.keys("topics"):
        return None
    place = place if places[place] else province.here
    news = (each for each in province.rumors if each.where == place and each.story != said.game.script.id)
    word = next((each.word for each in news), "")
    key = "place.word" if word else "place.home" if life_of(who).home == place else "place"
    name = province.places[place].name
    return partial(reply, said, who, key, facts=[word] * bool(word), particular=place, place=name, word=word)


def _matter(said: Said, who: Character, topic: str, *, anything: bool) -> None:
    if other := ends.witness(said, who, anything=anything):
        reply(said, who, "matter.pointer", facts=[f"{other.name} may know more"], c=other)
    else:
        reply(said, who, topic if topic in ("advice", "unknown") else "matter", "unknown")


def _commonplace(said: Said, who: Character, topic: str) -> None:
    game, life, province = said.game, life_of(who), said.game.world.province
    memories = [memory.text for memory in life.memories if memory.hero == said.hero.id]
    ties = [(game[name], tie) for name, tie in life.ties.items() if name in game.world.characters]
    if topic == "hero" and memories:
        reply(said, who, "hero.memory", facts=memories[-1:], memory=memories[-1])
    elif topic == "family" and ties:
        _person(said, who, ties[0][0])
    elif (
        topic == "rumor"
        and province
        and (
            words := [
                each.word
                for each in province.rumors
                if each.story != game.script.id and f"told:{each.story}" not in who.used
            ]
        )
    ):
        who.used[f"told:{next(each.story for each in province.rumors if each.word == words[0])}"] = "scene"
        reply(said, who, "rumor", facts=words[:1], word=words[0])
    elif (
        topic in ("rumor", "troubles")
        and province
        and any(province.troubles.values())
        and "told:troubles" not in who.used
    ):
        who.used["told:troubles"] = "scene"
        worst = max(province.troubles, key=province.troubles.__getitem__)
        reply(said, who, f"troubles.{worst}", facts=[f"the province suffers from {worst}"])
    elif topic == "rumor":
        reply(said, who, "rumor.none", "unknown")
    else:
        facts = [f"{who.name} is {role_of(who)}"] * (topic in ("self", "calling"))
        reply(said, who, topic, facts=facts, particular=life.calling)

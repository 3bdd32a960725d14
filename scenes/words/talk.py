"""Saying something to someone: courtesies, insults, and attempts to move them."""

import re
from functools import partial

from msgspec.structs import replace

from engine.character.effects import shield
from engine.character.sheet import Character, Fit
from engine.character.stats import stat
from engine.checks.moves import Move
from engine.story.lives import attitude
from engine.story.script import Cost, Deed, Outcome, Trial
from engine.story.speech import clues_held, worded
from engine.terms import GROUP_OF, Ring, Size, Skill
from scenes.words import ends, gifts, topics
from scenes.words.lines import describe, reply, station, utter
from scenes.words.reader import named_ring, rings_for
from scenes.words.said import Said
from scenes.words.ventures import (
    FONDEST,
    Result,
    can_be_won,
    edge,
    feeling,
    once_a_chapter,
    remark,
    shrug,
    trial_of,
    tried,
    variant,
    venture,
    way_on,
    winning,
)

# The skill, the rings if the deed itself settles them, and the tag.
WAYS: dict[str, tuple[Skill, tuple[Ring, ...], str]] = {
    "persuade": ("courtesy", (), "persuade"),
    "command": ("command", (), "authority"),
    "lie": ("courtesy", ("air",), "deceit"),
    "threaten": ("command", ("fire",), "threat"),
    "bribe": ("skulduggery", ("air",), "money"),
    "flatter": ("courtesy", ("water", "air"), "persuade"),
    "comfort": ("courtesy", ("water", "earth"), "comfort"),
    "apologize": ("courtesy", ("earth", "water"), "etiquette"),
    "joke": ("performance", ("water", "fire"), "speech"),
}
PRESSING = ("persuade", "command", "lie", "threaten", "bribe")
_MEMORIES = {
    "flatter": "you had a good word for me when there was no need",
    "comfort": "you were kind to me on a bad day",
    "apologize": "you asked my pardon, and meant it",
    "joke": "you made me laugh when I had not meant to",
    "threaten": "you threatened me",
    "lie": "you lied to my face",
    "bribe": "you tried to buy me",
    "insult": "you insulted me",
    "accuse": "you accused me, with nothing in your hand",
}
BRIBES = {"samurai": 50, "monk": 20, "commoner": 10, "outlaw": 20}


def speak(said: Said, who: Character) -> list[Move]:
    moves = _exchanges(said, who)
    for move in moves:
        move.id = "farewell" if said.intent == "farewell" else move.id
        if move.label.startswith("“") and not said.named:
            move.label = f"To {who.called}: {move.label}"
    return moves


def _exchanges(said: Said, who: Character) -> list[Move]:
    kind = "persuade" if said.intent == "promise" and said.sentence.has("if") else said.intent
    if not who.awake or "animal" in who.nature or "undead" in who.nature:
        return [remark(said, partial(describe, said, "own.dumb" if who.awake else "own.senseless", b=who))]
    if kind in ("ask", "question"):
        return [topics.answer(said, who)]
    if kind == "talk":
        return [topics.opening(said, who)]
    if (
        kind in ("persuade", "command")
        and (plea := ends.same_plea(said, who))
        and plea.check
        and plea.check.skill != WAYS[kind][0]
    ):
        return [variant(said, plea, WAYS[kind][0], who)]
    if kind in PRESSING:
        return [_press(said, who, kind)]
    if kind in ("insult", "accuse"):
        return [_offend(said, who, kind)]
    if kind in WAYS:
        return [_win_over(said, who, kind)]
    if kind in ("greet", "farewell", "thank", "flirt", "promise"):
        return [remark(said, partial(reply, said, who, kind))]
    if said.sentence.keys("topics")[:1] == ["weather"]:
        return [topics.answer(said, who)]
    clues = zip(said.game.world.progress.clues, clues_held(said.game), strict=True)
    pointed = said.reports or said.sentence.has("you", "your")
    news = any(said.shared(f"{name} {text}") > (not pointed) for name, text in clues)
    moves = [shrug(said, partial(reply, said, who, "news" if news else "statement"))]
    if news and (line := topics.foreseen(said, who)):
        moves = [remark(said, partial(utter, said, who, line, "news", facts=[line]))]
    # Only the player knows whether a claim about themselves is true.
    if re.search(
        r"\b(i am|we are) (a|an|the|from|here on|sent)\b", " ".join(said.sentence.tokens)
    ) and not tried(said, f"press:{who.id}"):
        moves.append(_press(said, who, "lie"))
        moves[1].label = f"As a lie: {said.label}"
    return moves


def trial_for(said: Said, who: Character, kind: str, tn: int | None = None) -> Trial:
    skill, rings, tag = WAYS[kind]
    if kind == "persuade" and said.reading and GROUP_OF[said.reading.skill] == "social":
        skill = said.reading.skill
    if not rings:
        rings = rings_for(said.sentence, skill)
    elif (ring := named_ring(said.sentence)) and kind != "lie":
        rings = (ring,)
    if kind in ("command", "threaten") and who.status > said.hero.status:
        tn = min(8, (tn or stat(said.game, who, "vigilance", said.hero)) + 2)
    return trial_of(
        said, skill, rings, tn, who, tag, "speech", *["peasants"] * (station(said.game, who) == "commoner")
    )


def _is_lord(said: Said, who: Character) -> bool:
    return bool(who.name) and who.name == said.hero.lord


def price_of(said: Said, who: Character, kind: str) -> Cost | None:
    above = who.status > said.hero.status
    if kind == "lie":
        size: Size = "massive" if _is_lord(said, who) else "major" if above else "minor"
        return Cost(Deed("righteousness", size, "a lie for your own ends"))
    if kind == "bribe":
        return Cost(
            Deed("honor", "minor", "a bribe"), zeni=max(gifts.amount(said), BRIBES[station(said.game, who)])
        )
    if kind in ("threaten", "insult") and who.status >= said.hero.status:
        return Cost(Deed("courtesy", "massive" if _is_lord(said, who) else "major", "an affront"))
    if kind in ("threaten", "insult"):
        feels = attitude(said.game, who, said.hero)
        friend = feels >= FONDEST or said.game.friendly(said.hero, who)
        enemy = feels <= -FONDEST or bool(who.side)
        size = "trifling" if kind == "threaten" else "major" if friend else "trifling" if enemy else "minor"
        return Cost(Deed("compassion", size, "cruel words"))
    return (
        Cost(Deed("courtesy", "trifling", "speaking out of turn"))
        if above and kind in ("command", "accuse")
        else None
    )


def _press(said: Said, who: Character, kind: str) -> Move:
    """Whatever is asked for, what can be won is a way on, a clue, or a readier ear, and the stakes say which."""
    game, key, facts = said.game, f"press:{who.id}", list[str]()
    tn, lost, yielding = None, feeling(said, who, -1), "heard"
    if end := ends.same_end(said, who):
        (won, lost), tn, yielding = way_on(said, *end), ends.harder(end[0], who), "yields"
    elif found := ends.clue_asked_for(said, who, anything=topics.wants_the_truth(said)):
        key, tn, yielding = f"clue:{who.id}", ends.harder(found[1], who), "tells"
        won, facts = (
            Result(f"{who.called} tells you something", Outcome(clue=found[0])),
            [worded(game, game.script.clues[found[0]])],
        )
    elif choice := ends.helped_by(said, "", frozenset(), who):
        won = edge(said, choice)
    else:
        won = Result(
            f"no promises, but your next Social check on {who.called} is 1 TN easier",
            tell=partial(
                shield, game, who, "softened", -1, Fit(skill="social", other=said.hero.id), once=True
            ),
            eases="",
        )
    if kind in _MEMORIES:
        grudge = feeling(said, who, -1, _MEMORIES[kind])
        lost = _with(lost, grudge)
        won = _with(won, grudge) if kind == "threaten" else won

    def yields() -> None:
        describe(said, f"own.talk.{kind}.won", b=who)
        reply(said, who, f"{kind}.won" if yielding == "heard" else f"{kind}.{yielding}", "success", facts)
        if yielding == "yields":
            describe(said, "own.way-on", b=who)

    def resists() -> None:
        reply(said, who, f"{kind}.lost", "failure")
        if lost.outcome.goto:
            describe(said, "own.way-on.lost")

    return venture(
        said,
        key,
        trial_for(said, who, kind, tn),
        won.told(yields),
        lost.told(resists),
        price_of(said, who, kind),
    )


def _with(result: Result, grudge: Result) -> Result:
    outcome = replace(
        result.outcome,
        attitude=result.outcome.attitude | grudge.outcome.attitude,
        remember=grudge.outcome.remember,
    )
    stakes = result.stakes if result.stakes == grudge.stakes else f"{result.stakes}, and {grudge.stakes}"
    return result._replace(stakes=stakes, outcome=outcome)


def _win_over(said: Said, who: Character, kind: str) -> Move:
    if kind == "apologize" and attitude(said.game, who, said.hero) >= 0:
        return remark(said, partial(reply, said, who, "apologize.needless"))
    if not can_be_won(said, who):
        return remark(said, partial(reply, said, who, "enough", "refused"))
    won = feeling(said, who, 1, _MEMORIES[kind]).told(partial(reply, said, who, f"{kind}.won", "success"))
    lost = Result("2 strife", Outcome(strife=2), partial(reply, said, who, f"{kind}.lost", "failure"))
    return once_a_chapter(
        venture(said, f"win:{who.id}", trial_for(said, who, kind), won, lost), who, winning(said)
    )


def _offend(said: Said, who: Character, kind: str) -> Move:
    result = feeling(said, who, -1 - (kind == "insult"), _MEMORIES[kind])
    return venture(
        said,
        f"free-{kind}:{who.id}",
        None,
        result.told(partial(reply, said, who, kind, "offended")),
        cost=price_of(said, who, kind),
    )

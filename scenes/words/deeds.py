"""Deeds that call for a check, and what each could win in this scene."""

from collections.abc import Callable
from functools import partial

from engine.character.gear import craft
from engine.character.knowledge import read, unread
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.checks.moves import Move
from engine.flow.decision import Refusal
from engine.record import each
from engine.story.details import in_plain_sight, unfound
from engine.story.script import Detail, Outcome
from engine.terms import GROUP_OF, RINGS, Skill
from scenes.words import ends
from scenes.words.lines import describe, reply, station
from scenes.words.reader import CLEAR, Reading, rings_for
from scenes.words.said import Said
from scenes.words.ventures import (
    Result,
    can_be_won,
    edge,
    feeling,
    once_a_chapter,
    remark,
    setback,
    shrug,
    trial_of,
    tried,
    variant,
    venture,
    way_on,
    winning,
)  # fmt: skip

USUAL_TN = 2
LOOKING = ("examine", "search", "listen", "watch", "recall", "question", "look")
_MANNERS = ("climbing", "swimming", "stealth", "strength", "running", "tracking", "animals", "hearing")
_PLEASING: tuple[Skill, ...] = (
    "performance",
    "games",
    "labor",
    "aesthetics",
    "composition",
    "culture",
    "medicine",
)
_WORKS = {"aesthetics": ("ink-painting", "art"), "composition": ("poem", "poetry")}
_OUTDOORS = ("road", "forest", "mountain", "river", "border")


def attempts(said: Said) -> list[Move]:
    """One for each skill that fits nearly as well as the best."""
    readings = [each for each in said.readings[:3] if each.score >= max(CLEAR, 0.7 * said.readings[0].score)]
    looking = said.intent in LOOKING
    if looking:
        readings = [each for each in readings if GROUP_OF[each.skill] != "social"] or [_plain_look(said)]
    moves: list[Move] = []
    refusals = []
    for reading in readings:
        try:
            moves += filter(None, [(_look_into if looking else _do)(said, reading)])
        except Refusal as refusal:
            refusals.append(refusal)
    if refusals and not moves:
        raise refusals[0]
    if moves or looking or not readings:
        return moves
    return [
        shrug(said, partial(describe, said, *(f"own.idle.{key}" for key in _keys(readings[0])), "own.idle"))
    ]


def _plain_look(said: Said) -> Reading:
    province = said.game.world.province
    wild = (province and province.here in _OUTDOORS) or said.sentence.has("ground", "mud", "outside")
    skill: Skill = (
        "sentiment"
        if (_watched(said) and not said.objects and said.intent != "question")
        or said.intent in ("recall", "watch")
        else "survival"
        if wild
        else "skulduggery"
    )
    if (
        said.readings
        and said.readings[0].score > 1
        and GROUP_OF[said.readings[0].skill] != "social"
        and not _watched(said)
    ):
        skill = said.readings[0].skill
    return Reading(
        skill, rings_for(said.sentence, skill), frozenset(said.sentence.keys("tags")), said.intent, 0.0
    )


def _keys(reading: Reading) -> list[str]:
    return [*(tag for tag in _MANNERS if tag in reading.tags), reading.skill, GROUP_OF[reading.skill]]


def _prose(said: Said, reading: Reading, ending: str) -> Callable[[], None]:
    keys = (
        ["recall" if said.intent in ("recall", "question") else "search"]
        if said.intent in LOOKING
        else _keys(reading)
    )
    return partial(describe, said, *(f"own.{key}.{ending}" for key in keys))


def _watched(said: Said) -> Character | None:
    return next((who for who in (said.named, said.subject, said.target) if who in said.people), None)


def _look_into(said: Said, reading: Reading) -> Move | None:
    who = _watched(said)
    if choice := ends.same_search(said):
        assert choice.check
        if reading.score < CLEAR or said.hero.skill(reading.skill) <= said.hero.skill(choice.check.skill):
            return next(
                (move for move in said.options if isinstance(move, Move) and move.id == choice.id), None
            )
        return variant(said, choice, reading.skill)
    if (
        who
        and reading.skill == "sentiment"
        and said.intent != "examine"
        and (study := _read(said, reading, who))
    ):
        return study
    if (found := _detail(said, reading, who)) and not tried(said, f"detail:{found[1].rpartition('/')[2]}"):
        purpose, key, detail = found
        rings = tuple(ring for ring in RINGS if ring in each(detail.by) and ring not in reading.rings)
        trial = trial_of(said, reading.skill, (*reading.rings[:2], *rings[:1]), USUAL_TN, None, "investigate")
        lost = setback(said).told(_prose(said, reading, "lost"))
        return venture(said, purpose, trial, _noticing(said, key, detail), lost)
    if who and reading.skill == "sentiment":
        return _read(said, reading, who) or remark(said, partial(_manner, said, who))
    choice = (
        ends.helped_by(said, reading.skill, reading.tags, None)
        if reading.score and said.intent in ("recall", "question")
        else None
    )
    if not (choice and choice.check) or (said.intent == "question" and choice.check.skill != reading.skill):
        return None
    trial = trial_of(said, reading.skill, reading.rings, USUAL_TN, None, "memory", "investigate")
    won, lost = edge(said, choice), setback(said)
    return venture(
        said,
        f"edge:{choice.id}",
        trial,
        won.told(_prose(said, reading, "won")),
        lost.told(_prose(said, reading, "lost")),
    )


def _detail(said: Said, reading: Reading, who: Character | None) -> tuple[str, str, Detail] | None:
    """The one that the words point at; or for a general search, any that the senses could find."""
    game = said.game
    general = not who and (not said.objects or bool(said.sentence.found("surroundings")))

    def bearing(detail: Detail) -> float:
        text, by = ends.wording(game, detail), each(detail.by)
        if "supernatural" in by or "void" in by:
            return 3.0 * (reading.skill in ("theology", "meditation"))
        remembered = by == ("earth",)
        if remembered != (said.intent == "recall") and said.intent != "question":
            return 0.0
        return (
            2.0 * said.shared(text)
            + 2.0 * bool(who and said.mentions(text, who))
            + (general and said.intent != "question") * (1 + 0.5 * ("water" in by))
        )

    fitting = [(key, detail) for key, detail in unfound(game) if bearing(detail)]
    # A search that names nothing has one try, however many things there are to find.
    key, detail = max(fitting, key=lambda pair: bearing(pair[1]), default=("", None))
    return ("search" if general else f"detail:{key.rpartition('/')[2]}", key, detail) if detail else None


def _manner(said: Said, who: Character) -> None:
    describe(said, "own.read.holding" if ends.clues_of(said.game, who) else "own.read.won", b=who)


def _read(said: Said, reading: Reading, who: Character) -> Move | None:
    game, hero = said.game, said.hero
    if not unread(game, hero, [who]):
        return None

    def see() -> None:
        _manner(said, who)
        read(game, hero, who)

    trial = trial_of(
        said,
        "sentiment",
        reading.rings,
        max(USUAL_TN, stat(game, who, "vigilance", hero)),
        who,
        "investigate",
        "sight",
    )
    lost = Result("2 strife", Outcome(strife=2), partial(describe, said, "own.read.lost", b=who))
    return venture(
        said, f"read:{who.id}", trial, Result(f"you take the measure of {who.called}", tell=see), lost
    )


def _do(said: Said, reading: Reading) -> Move | None:
    game, hero, skill = said.game, said.hero, reading.skill
    who = said.target if said.target in said.people else None

    def made(key: str, won: Result, lost: Result | None = None, tn: int | None = USUAL_TN) -> Move:
        lost = lost or setback(said, reading.tags if skill == "fitness" else frozenset())
        trial = trial_of(said, skill, reading.rings, tn)
        move = venture(
            said, key, trial, won.told(_prose(said, reading, "won")), lost.told(_prose(said, reading, "lost"))
        )
        move.days = 1
        return move

    if skill in ("fitness", "skulduggery", "seafaring", "survival") and (end := ends.same_end(said, None)):
        won, lost = way_on(said, *end)
        if lost.outcome.goto:
            lost = lost._replace(tell=partial(describe, said, "own.way-on.lost"))
        return made("way-on", won, lost, ends.harder(end[0]))
    if skill == "theology" and (found := _look_into(said, reading) if _detail(said, reading, None) else None):
        return found
    if skill in ("meditation", "theology") and hero.strife and not who:
        return made("calm", Result("you shed 3 strife", Outcome(strife=-3)))
    if skill in _WORKS and not who and _WORKS[skill][1] in reading.tags and f"made:{skill}" not in hero.used:
        kind = _WORKS[skill][0]

        def finish() -> None:
            craft(game, hero, kind)

        won = Result(f"you have something fit for a gift ({game.catalogue.gear[kind].name})", tell=finish)
        return once_a_chapter(made(f"make:{skill}", won, tn=3), hero, f"made:{skill}")
    if skill in _PLEASING and (audience := who or _audience(said, skill)) and can_be_won(said, audience):
        won = feeling(said, audience, 1)._replace(
            tell=partial(reply, said, audience, "pleased", "success", particular=skill)
        )
        return once_a_chapter(made(f"win:{audience.id}", won), audience, winning(said))
    if choice := ends.helped_by(said, skill, reading.tags, who):
        return made(f"edge:{choice.id}", edge(said, choice))
    if reading.tags & {"climbing", "stealth", "tracking"} and not tried(said, "vantage"):
        for key, detail in unfound(game, "water")[:1]:
            return made("vantage", _noticing(said, key, detail))
    return None


def _noticing(said: Said, key: str, detail: Detail) -> Result:
    outcome = Outcome()

    def find() -> None:
        """If the same roll's opportunity has claimed it, that tells it, and the deed finds another."""
        found = said.game.world.progress.found
        for place, fresh in in_plain_sight(said.game)[:1] if key in found else [(key, detail)]:
            found.append(place)
            outcome.then = (fresh,)

    return Result("you notice something", outcome, find)


def _audience(said: Said, skill: Skill) -> Character | None:
    if skill == "labor":
        return next((who for who in said.people if station(said.game, who) != "samurai"), None)
    return said.listener if skill in ("performance", "games", "culture") else None

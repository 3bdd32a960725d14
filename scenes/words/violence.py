"""Picking a fight that the story did not, and living with it afterward."""

from functools import partial

from engine.character import honor
from engine.character.sheet import Character
from engine.checks.moves import Deed, Move
from engine.flow.decision import Refusal
from engine.game import Game
from engine.story.conditions import open_choices
from engine.story.details import lost_time
from engine.story.lives import life_of, remember, sway
from engine.story.outcomes import tick
from engine.story.script import Outcome
from engine.story.traces import shift_favor
from engine.words import fill
from scenes.choices import leads_out
from scenes.words import ends
from scenes.words.lines import describe, fresh, reply, station
from scenes.words.said import Said
from scenes.words.ventures import Result, remark, venture

ALOOF = 20  # Someone this much higher in Status need not take up a challenge.
CIVILITY = "own:idea"  # Among what is `closed`: after blows, no idea's prose would be true.


def _fair_game(game: Game, who: Character) -> bool:
    return bool(who.nature) or station(game, who) == "outlaw"


def attack(said: Said, who: Character) -> Move:
    game, hero, duel = said.game, said.hero, said.intent == "challenge"
    if not who.able or "assailed" in who.used:
        raise Refusal(fill("There has been enough of that with {a}.", {"a": who}))
    if life_of(who).calling == "youth" and game.world.province and "children" in game.province.veils:
        raise Refusal("This campaign keeps that out of the story.")
    if duel and (
        station(game, who) != "samurai" or who.status > hero.status + ALOOF or who.name == hero.lord
    ):
        key = "challenge.above" if station(game, who) == "samurai" else "challenge.below"
        return remark(said, partial(reply, said, who, key, "refused"))

    async def effect(_: Deed) -> None:
        who.used["assailed"] = "chapter"
        if duel:
            reply(said, who, "challenge")
            if game.scene.public:
                await honor.acclaim_once(game, hero, "trifling", "a public challenge")
        else:
            describe(said, "own.attack", b=who)

    kind = "duel" if duel else "skirmish"
    note = (
        "a duel with wooden swords, to the first strike"
        if duel
        else "a real fight, which nobody here will forget"
    )
    if not _fair_game(game, who):
        note += "; killing in it is a major breach" if duel else "; killing in it is murder"
    move = Move(
        "fight",
        f"{'Challenge' if duel else 'Attack'} {who.called}",
        note,
        action=f"start-{kind}",
        effect=effect,
        targets=(who,),
        free=True,
    )
    if duel or _fair_game(game, who):
        move.cost(honor.breach(game, hero, "courtesy", "trifling", "a quarrel picked"))
        return move
    if who.name == hero.lord:
        move.cost(honor.breach(game, hero, "duty", "massive", "a blade turned on your lord"))
    else:
        move.cost(
            honor.breach(
                game,
                hero,
                "compassion" if who.status < hero.status else "righteousness",
                "major",
                "an unprovoked attack",
            )
        )
    move.cost(
        honor.disgrace(
            game, hero, "minor" if game.scene.public or len(said.people) > 1 else "trifling", "a brawler"
        )
    )
    return move


def wreck(said: Said) -> Move:
    """Nothing that the story needs is allowed to burn, but the attempt is remembered."""
    game = said.game
    if not said.people:
        raise Refusal("There is nothing here that wrecking would help, and you may need it yet.")
    seen = {ends.part_of(game, who): -1 for who in said.people}
    outcome = Outcome(attitude=seen, disgrace="minor", why="wanton damage")
    result = Result(
        "you will be stopped, and be thought worse of by all here",
        outcome,
        partial(describe, said, "own.wreck", b=said.people[0]),
    )
    return venture(said, "free-wreck", None, result)


async def reckon(game: Game, victim: Character, kind: str, won: bool) -> None:
    """The scene goes on, among people who have seen what happened."""
    hero, progress = game.hero, game.world.progress
    key = f"own.after.{kind}.{'won' if won else 'lost'}" if not victim.dead else "own.after.dead"
    game.tell("narration", fresh(game, [key]), a=hero, b=victim)
    if victim.dead and not _fair_game(game, victim) and f"paid-for:{victim.id}" not in hero.used:
        for forfeit in (
            [honor.breach(game, hero, "honor", "major", "a killing in an unjustified duel")]
            if kind == "duel"
            else honor.murder(game, hero, victim, "murder")
        ):
            await honor.grant(game, forfeit)
    if kind == "duel":
        sway(game, victim, hero, -1)
        remember(game, victim, hero, "you called me out, and " + ("won" if won else "lost"))
        if not won:
            await honor.grant(
                game, honor.disgrace(game, hero, "trifling", "a duel of your own seeking, lost")
            )
    else:
        sway(game, victim, hero, -6)
        remember(
            game, victim, hero, "you set on me without a word of warning", None if victim.dead else "wronged"
        )
        for who in game.present if not _fair_game(game, victim) else ():
            if who.kind != "hero" and who is not victim:
                sway(game, who, hero, -1)
        if game.world.province and (faction := life_of(victim).faction):
            shift_favor(game, faction, -2)
        # What was written for a civil conversation with them can no longer happen, unless it is a way on.
        progress.closed += [
            f"{progress.scene}/{choice.id}"
            for choice in open_choices(game)
            if (outcome := choice.success or choice.result) and not leads_out(outcome)
            and victim.id in game.cast((*outcome.say, choice.check.target if choice.check else ""))
        ]  # fmt: skip
        progress.closed.append(f"{progress.scene}/{CIVILITY}")
    if clock := lost_time(game):
        await tick(game, clock)

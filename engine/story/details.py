"""The true things hidden in a scene, which opportunity turns up."""

from engine.character.sheet import Character
from engine.checks.spending import Spending
from engine.game import Game
from engine.record import each
from engine.story.conditions import holds, open_choices
from engine.story.script import Choice, Detail, Outcome
from engine.story.speech import worded
from engine.terms import Tag
from engine.words import listed

UNCANNY = ("spirit", "undead", "shadowlands")
NOTICE = "notice-"  # In the id of a spend, before the way of noticing.
IN_VAIN = "in-vain:"  # In `used`, before the name of a way of looking that has found nothing this chapter.


def unfound(game: Game, by: str = "") -> list[tuple[str, Detail]]:
    progress = game.world.progress
    return [
        (key, detail)
        for place, detail in enumerate(game.scene.details)
        if (not by or by in each(detail.by))
        and (key := f"{progress.scene}/{place}") not in progress.found
        and holds(game, detail.when)
    ]


def in_plain_sight(game: Game) -> list[tuple[str, Detail]]:
    """Those that need no sense of the supernatural."""
    return [pair for pair in unfound(game) if "supernatural" not in each(pair[1].by)]


def may_hide_something(game: Game) -> bool:
    """As far as the player could know: a detail that rests on a plot's truth counts whichever that is."""
    progress = game.world.progress
    return any(
        f"{progress.scene}/{place}" not in progress.found
        and "supernatural" not in each(detail.by)
        and holds(game, tuple(condition for condition in each(detail.when) if "truth:" not in condition))
        for place, detail in enumerate(game.scene.details)
    )


async def notice_first(game: Game, hidden: list[tuple[str, Detail]]) -> None:
    game.world.progress.found.append(hidden[0][0])
    await _reveal(game, hidden[0][1])


def worth_a_look(game: Game, who: Character, way: str, *tags: Tag) -> bool:
    """Goes by what the player knows: the choices that the scene opened with, and how this way of looking did lately."""
    return IN_VAIN + way not in who.used and any(
        choice.check and not choice.when and any(tag in choice.check.tags for tag in tags)
        for choice in game.scene.choices
    )


def offer_detail(spending: Spending, by: str, label: str) -> bool:
    game = spending.game
    if not spending.actor.player or not (hidden := unfound(game, by)):
        return False
    # What is noticed is told once the deed itself has been, unless the deed ends the scene.
    later = spending.check.later

    async def notice() -> None:
        game.world.progress.found.append(hidden[0][0])
        if spending.check.risks.leaving:
            await _reveal(game, hidden[0][1])
        else:
            later.append(lambda: _reveal_late(game, hidden[0][1]))

    spending.once(NOTICE + by, label, notice, 2.0)
    return True


async def _reveal_late(game: Game, detail: Detail) -> None:
    """If the deed itself has just shown the same thing, the opportunity finds something else."""
    if not holds(game, detail.when) and (others := in_plain_sight(game)):
        await notice_first(game, others)
    else:
        await _reveal(game, detail)


async def _reveal(game: Game, detail: Outcome) -> None:
    from engine.story.outcomes import apply  # Outcomes make checks, and checks reveal details.

    await apply(game, detail)


async def sense_supernatural(game: Game, who: Character) -> None:
    who.used["sensed"] = "scene"
    if hidden := unfound(game, "supernatural"):
        await notice_first(game, hidden)
        return
    abilities = game.catalogue.abilities
    uncanny = [
        other.called
        for other in game.others(who)
        if any(nature in UNCANNY for nature in other.nature)
        or any("curse" in abilities[name].types or abilities[name].kind == "maho" for name in other.abilities)
        or any(abilities[effect.id].kind in ("kiho", "invocation", "maho") for effect in other.effects)
    ]
    if not uncanny:
        who.used[IN_VAIN + "sense"] = "chapter"
    game.tell(
        "clue",
        "The air is wrong around {names}." if uncanny else game.phrase("nothing-uncanny"),
        names=listed(uncanny),
    )


def leads(game: Game) -> list[Choice]:
    """What is still to be tried here that could give a new clue."""
    clues = game.world.progress.clues
    return [
        choice
        for choice in open_choices(game)
        if (outcome := choice.success or choice.result)
        and any(clue not in clues for clue in each(outcome.clue))
    ]


def promising_choices(game: Game) -> list[str]:
    return [worded(game, choice.label) for choice in leads(game)]


def unheard_rumors(game: Game) -> dict[str, Outcome]:
    progress = game.world.progress
    return {
        key: rumor
        for place, rumor in enumerate(game.scene.rumors)
        if (key := f"{progress.scene}/rumor-{place}") not in progress.found and holds(game, rumor.when)
    }


async def hear_rumor(game: Game) -> bool:
    """Hears the next one, and returns whether there was any."""
    for key, rumor in unheard_rumors(game).items():
        game.world.progress.found.append(key)
        await _reveal(game, rumor)
        return True
    return False


def truth_at_hand(game: Game) -> Outcome | None:
    """Something true that can still be found out here, for a technique that sees more than eyes do."""
    clues = game.world.progress.clues
    reachable = [choice.success or choice.result for choice in open_choices(game)]
    for outcome in (*(detail for _, detail in unfound(game)), *reachable):
        for clue in each(outcome.clue) if outcome else ():
            if clue not in clues:
                return Outcome(clue=clue)
    # An outcome names parts, and one person's id can be the name of another's part.
    parts = {player: part for part, player in game.world.progress.cast.items()}
    for who in game.others(game.hero):
        part = parts.get(who.id, who.id)
        for fact in ("fear", "desire", "ninjo", "giri", "secret") if game.role(part) is who else ():
            if fact in who.facts and fact not in who.known:
                return Outcome(learn={part: fact})
    return None


def unveil_tns(game: Game) -> None:
    game.world.progress.unveiled = True
    game.tell("clue", "You have the measure of this: no TN here is concealed any longer.")


def lost_time(game: Game) -> str:
    """The clock that this scene's own failures tick, if any."""
    return next(
        (clock for choice in game.scene.choices if choice.failure for clock in each(choice.failure.clock)), ""
    )

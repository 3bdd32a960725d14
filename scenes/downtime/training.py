"""Training, and spending XP."""

from engine import hooks
from engine.character.advancement import Advance, advance, advances, progress, toward_rank
from engine.character.creation.advice import merits
from engine.character.sheet import Character
from engine.checks.moves import Deed, Move
from engine.flow.decision import Option, Refusal
from engine.game import Game
from engine.names import find, hint, slug
from engine.story.stay import LONG
from scenes.downtime.pastimes import Pastimes

SUGGESTED = 4  # Shown at the top, above the shelves.
SHELF = 9  # A shelf with more than this is divided.
SAVE_FOR = 2.5  # XP is kept for something that is this much better than anything affordable.


def activities(menu: Pastimes) -> None:
    game, hero = menu.game, menu.actor
    if "trained" not in hero.used:
        wanted = hero.xp > 0 and _wanted(ranked(game, hero), hero.xp + 1)
        note = f"earns 1 XP, which makes {hero.xp + 1} to spend"
        worth = min(hero.xp + 1, 9) * 0.6 if wanted else 0.1
        # It fits into whatever time is left, so that XP never goes unspent for want of a day.
        days = min(LONG, menu.left)
        menu.put(Move("train", "Train", note, worth, action="train", effect=_train, days=days))


def _steps(game: Game, hero: Character) -> list[Advance]:
    return game.ask(hooks.ADVANCING, hero, advances(game.catalogue, hero))


def ranked(game: Game, hero: Character) -> list[tuple[float, Advance]]:
    return merits(game.catalogue, hero, [step for step in _steps(game, hero) if not step.barred])


def _wanted(steps: list[tuple[float, Advance]], xp: int) -> Advance | None:
    """What to buy now, unless it is better to save."""
    least = max(0.0, steps[0][0] - SAVE_FOR) if steps else 0.0
    return next((step for merit, step in steps if step.cost <= xp and merit > least), None)


def price(hero: Character, step: Advance) -> str:
    return step.price + f", counts toward rank {hero.rank + 1}" * bool(toward_rank(hero, step))


async def _train(deed: Deed) -> None:
    game, hero = deed.game, deed.actor
    hero.used["trained"] = "scene"
    hero.earn(1)
    game.colour("train", a=hero)
    shelf: tuple[str, ...] = ()
    while (steps := ranked(game, hero)) and any(step.cost <= hero.xp for _, step in steps):
        prompt = f"{shelf[-1]}. " if shelf else ""
        prompt += f"You have {hero.xp} XP to spend, and stand at {progress(hero)}."
        chosen = (await game.choose(hero, "advance", prompt, _options(hero, steps, shelf))).option
        if chosen.id == "done":
            return
        if chosen.id == "back":
            shelf = shelf[:-1]
        elif chosen.id.startswith("shelf:"):
            shelf = (*shelf, chosen.label.removesuffix("…"))
        else:
            # /advance may have spent the XP while this menu stood open.
            for step in advances(game.catalogue, hero):
                if step.label == chosen.label and step.id == chosen.id and step.cost <= hero.xp:
                    advance(game, hero, step)
            shelf = ()


def _options(hero: Character, steps: list[tuple[float, Advance]], shelf: tuple[str, ...]) -> list[Option]:
    depth, wanted = len(shelf), _wanted(steps, hero.xp)
    here = [step for _, step in steps if step.shelf[:depth] == shelf]
    affordable = [step for step in here if step.cost <= hero.xp]
    divided = not shelf or (len(here) > SHELF and len(here[0].shelf) > depth)
    shown = (
        affordable[: SUGGESTED * (not shelf)]
        if divided
        else sorted(here, key=lambda step: step.cost > hero.xp)
    )
    options = [
        Option(
            step.id,
            step.label,
            "; ".join(part for part in (price(hero, step), step.text) if part),
            1.0 if step is wanted else -1.0,
            f"it costs {step.cost} XP" * (step.cost > hero.xp),
        )
        for step in shown
    ]
    for name in sorted({step.shelf[depth] for step in affordable}) if divided else ():
        within = [step for step in affordable if step.shelf[depth] == name]
        counting = sum(bool(toward_rank(hero, step)) for step in within)
        note = f"{len(within)} affordable" + f", {counting} toward rank {hero.rank + 1}" * bool(counting)
        options.append(Option(f"shelf:{slug(name)}", f"{name}…", note, -2.0))
    if shelf:
        return [*options, Option("back", "Back")]
    best = steps[0][1]
    return [
        *options,
        Option("done", "Keep the rest", f"{best.label} costs {best.cost}" * (best.cost > hero.xp)),
    ]


def find_advance(game: Game, words: str) -> tuple[Character, Advance]:
    """Reads what follows /advance. In a party it may begin with a hero's id."""
    first, _, rest = words.partition(" ")
    named = find(first, [hero.id for hero in game.heroes]) if rest else None
    hero, words = (game[named], rest) if named else (game.hero, words)
    steps = {name: step for step in _steps(game, hero) for name in (step.id, step.label)}
    if not (found := find(words, steps)):
        raise Refusal(f"{hero.name} has no way to learn {words[:80]!r} now.{hint(words, steps)}")
    return hero, steps[found]


def may_spend(game: Game) -> bool:
    return game.scene.kind == "downtime" and not game.world.conflict and not game.world.ended


def spend(game: Game, words: str) -> None:
    hero, step = find_advance(game, words)
    if not may_spend(game):
        raise Refusal("XP is spent in downtime.")
    if step.barred:
        raise Refusal(f"{step.label} {step.barred}.")
    if step.cost > hero.xp:
        raise Refusal(f"{step.label} costs {step.cost} XP, and {hero.name} has {hero.xp}.")
    advance(game, hero, step)

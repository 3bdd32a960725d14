"""What a hero can spend XP on, for /advance and the advancement screen."""

from msgspec import Struct

from engine.character.advancement import LAST_RANK, RANK_XP, chart_of, chart_words, progress, toward_rank
from engine.character.creation.outfit import describe
from engine.character.sheet import Character
from engine.game import Game
from scenes.downtime.training import may_spend, ranked

SHOWN = 8


class Step(Struct):
    id: str
    label: str
    text: str
    shelf: str
    price: str
    affordable: bool
    counts: bool  # Toward the next rank.


class Prospects(Struct):
    hero: str
    name: str
    school: str
    rank: int
    xp: int
    starting_xp: int
    toward: int
    needed: int  # 0 at the last rank.
    progress: str
    chart: str
    open: bool  # XP can be spent now.
    steps: list[Step]  # Those that best suit the school come first.


def prospects(game: Game, hero: Character) -> Prospects:
    chart = chart_of(game.catalogue, hero)
    steps = [
        Step(
            step.id,
            step.label,
            describe(step),
            step.shelf[0],
            step.price,
            step.cost <= hero.xp,
            bool(toward_rank(hero, step)),
        )
        for _, step in ranked(game, hero)
    ]
    return Prospects(
        hero.id, hero.name, hero.role, hero.rank, hero.xp, hero.starting_xp, hero.xp_toward_rank,
        RANK_XP[hero.rank - 1] if hero.rank < LAST_RANK else 0, progress(hero),
        chart_words(game.catalogue, chart, hero.rank) if chart else "", may_spend(game), steps,
    )  # fmt: skip


def lines(view: Prospects) -> list[str]:
    def some(affordable: bool) -> str:
        steps = [step for step in view.steps if step.affordable == affordable][: SHOWN if affordable else 3]
        return ", ".join(f"{step.label} ({step.price}{', counts' * step.counts})" for step in steps)

    told = {"What counts": view.chart, "Affordable, best first": some(True), "Worth saving for": some(False)}
    return [
        f"{view.name} has {view.xp} XP to spend, and stands at {view.progress}.",
        *(f"{title}: {words}." for title, words in told.items() if words),
        "/advance NAME buys one." if view.open else "XP is spent in downtime.",
    ]

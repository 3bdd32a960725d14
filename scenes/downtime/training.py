"""Training, and asking around."""

from engine.character.advancement import advance, advances
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move
from engine.flow.decision import Option
from engine.story.details import hear_rumor, unheard_rumors
from engine.terms import Ring, Skill

ASKING: tuple[tuple[Skill, tuple[Ring, ...], str], ...] = (
    ("courtesy", ("water", "air"), "Ask around over tea"),
    ("command", ("earth", "fire"), "Ask around as one with a right to know"),
    ("skulduggery", ("water", "air"), "Ask around at the back doors"),
)


def activities(menu: Menu) -> None:
    hero = menu.actor
    _asking(menu)
    affordable = any(step.cost <= hero.xp + 1 for step in advances(hero))
    if "trained" not in hero.used:
        menu.add(
            Move(
                "train",
                "Train",
                f"earns 1 XP, and you may spend your {hero.xp + 1}",
                min(hero.xp, 6) * 0.6 * affordable + 0.1,
                action="train",
                effect=_train,
            )
        )


async def _train(deed: Deed) -> None:
    game, hero = deed.game, deed.actor
    hero.used["trained"] = "scene"
    hero.xp += 1
    game.tell("narration", game.phrase("train"), a=hero)
    while steps := {step.id: step for step in advances(hero) if step.cost <= hero.xp}:
        options = [
            Option(step.id, step.label, f"{step.cost} XP", step.cost + 3 * (step.id in hero.rings))
            for step in steps.values()
        ]
        options.sort(key=lambda option: -option.worth)
        picked = await game.choose(
            hero, "advance", f"You have {hero.xp} XP.", [*options, Option("done", "Keep the rest")]
        )
        if picked.option.id == "done":
            return
        advance(game, hero, steps[picked.option.id])


def _asking(menu: Menu) -> None:
    game, hero = menu.game, menu.actor
    if not unheard_rumors(game):
        return

    async def effect(deed: Deed) -> None:
        hero.used[deed.move.id] = "scene"
        # Even a poor evening turns up one thing.
        game.tell("narration", game.phrase("ask-around" if deed.success else "ask-around.miss"), a=hero)
        for _ in range(2 + deed.check.bonus if deed.success else 1):
            await hear_rumor(game)

    untried = [way for way in ASKING if f"ask-{way[0]}" not in hero.used]
    for skill, rings, label in sorted(untried, key=lambda way: -hero.skill(way[0]))[:1]:
        attempt = Attempt(
            game,
            hero,
            skill,
            2,
            tags=frozenset({"rumor", "speech", "investigate"}),
            basis="asking around",
            bonus_worth=1.5,
        )
        menu.add(
            Move(
                f"ask-{skill}",
                label,
                "hears one rumor, or two and more on a success",
                2.5,
                attempt=attempt,
                action="ask",
                effect=effect,
                rings=rings,
            )
        )

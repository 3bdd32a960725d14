"""The three shūji that pass their user off as greater or less than they are."""

from content.abilities.shapes import action, vigilance
from content.abilities.techniques.shuji.shapes import addressed, best, landed, one_try, shuji
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import place
from engine.character.knowledge import note
from engine.character.sheet import Character, Effect
from engine.checks.check import Check
from engine.checks.contests import resist
from engine.checks.moves import Deed, Menu
from engine.checks.spending import Spending
from engine.flow.decision import Option
from engine.terms import Ring, Skill, Standing
from engine.words import listed

STEP, GULF, DOUBTING_TN = 10, 30, 4
# The checks that are easier against someone who overrates you, and against someone who underrates you.
EASED: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "honor": (("persuade", "deceit"), ("threat", "provoke", "criminals")),
    "glory": (("persuade", "threat"), ("attack", "deceit", "provoke")),
    "status": (("authority", "threat", "etiquette"), ("investigate", "rumor", "peasants", "criminals")),
}
DOUBTING: dict[str, dict[Ring, int]] = {
    "honor": {"fire": 2, "earth": 5},
    "glory": {"air": 2, "water": 3},
    "status": {"earth": 2, "fire": 5},
}
_WORDS = {
    "persuade": "persuasion", "threat": "threats", "provoke": "provocation", "attack": "Attacks",
    "criminals": "dealing with criminals", "investigate": "inquiries", "rumor": "gossip",
    "peasants": "dealing with peasants",
}  # fmt: skip


def _eased(standing: str, *, lower: bool) -> str:
    return listed([_WORDS.get(tag, tag) for tag in EASED[standing][lower]])


def _ease(gap: int) -> int:
    return 2 if abs(gap) >= GULF else 1


def _seeming(name: str, ring: Ring, standing: Standing, *skills: Skill) -> Ability:
    title = standing.title()
    doubts = ", ".join(f"{each.title()} {tn}" for each, tn in DOUBTING[standing].items())
    text = (
        f"A Scheme with {listed([skill.title() for skill in skills], 'or')} and {ring.title()}, at the highest"
        f" Vigilance among your listeners. For the scene they take your {title} to be 10 higher or lower, and 10"
        f" more for each bonus success. Higher makes {_eased(standing, lower=False)} 1 TN easier against them;"
        f" lower does the same for {_eased(standing, lower=True)}; a gap of 30 makes it 2. When such a check"
        f" fails, its target may see through you (Sentiment TN 4, {doubts}). One opportunity tells you whether"
        f" someone's {title} is above yours."
    )

    @shuji(name, 4, ring, text).on(hooks.MOVES)
    def technique(me: Held, menu: Menu) -> None:
        if menu.kind == "battle" or (menu.fighting and standing != "glory"):
            return
        targets = [who for who in addressed(me, menu) if not _belief(who, me.owner, standing)]
        if not targets or f"{me.id}:done" in me.owner.used:
            return
        action(
            me, menu, lambda deed: _pose(me, deed, standing), "scheme", "deceit", "appearance",
            skill=best(me.owner, *skills), ring=ring, tn=vigilance(me, targets), targets=targets, label=name,
            note=f"they misjudge your {title}, which eases what follows", per=one_try(me),
            worth=2.4 if menu.kind == "intrigue" else 1.0, spends=lambda spending: _compare(me, spending, standing),
        )  # fmt: skip

    return technique


def _belief(who: Character, poser: Character, standing: str) -> bool:
    return any(e.id == taken_in.id and (e.source, e.detail) == (poser.id, standing) for e in who.effects)


async def _pose(me: Held, deed: Deed, standing: Standing) -> None:
    game, poser, title = me.game, me.owner, standing.title()
    if not landed(me, deed):
        return
    poser.used[f"{me.id}:done"] = "scene"
    true, reach = getattr(poser, standing), STEP * (1 + deed.check.bonus)
    gaps = {"higher": min(100 - true, reach), "lower": -min(true, reach)}
    fighting = bool(poser.side) and game.conflict.kind != "intrigue"
    options = [
        Option(
            way,
            f"Seem to have {title} {true + gap}",
            f"{_ease(gap)} TN easier: {_eased(standing, lower=gap < 0)}",
            (gap < 0) == fighting,
        )
        for way, gap in gaps.items()
        if gap
    ]
    gap = gaps[(await game.choose(poser, "seem", "What do they take you for?", options, me.id)).option.id]
    for who in deed.move.targets:
        place(game, who, Effect(taken_in.id, f"Taken in by {me.name}", poser.id, amount=gap, detail=standing))
    game.tell("rule", "{a} {a:pass} for someone of {what} {n}.", a=poser, what=title, n=true + gap)


def _compare(me: Held, spending: Spending, standing: Standing) -> None:
    fact, title = f"{standing}:{me.owner.id}", standing.title()

    def compare(who: Character) -> None:
        note(who, fact)
        above = getattr(who, standing) > getattr(me.owner, standing)
        template = "{b.s} {what} is " + ("higher" if above else "no higher") + " than {a.s} own."
        me.game.tell("clue", template, a=me.owner, b=who, what=title)

    if me.owner.player:
        others = [who for who in me.game.others(me.owner) if fact not in who.known]
        spending.aim(f"{me.id}-compare", f"Weigh your {title} against that of", others, compare, 0.2)


def _leans_on(me: Held, check: Check) -> bool:
    belief = me.effect
    return check.actor.id == belief.source and not check.tags.isdisjoint(
        EASED[belief.detail][belief.amount < 0]
    )


@Ability("effect", "Taken in").on(hooks.TARGETED)
def taken_in(me: Held, check: Check) -> None:
    """You have misjudged someone's Honor, Glory or Status, and they can trade on it."""
    if me.owner is check.target and _leans_on(me, check):
        check.tn.add(me.name, -_ease(me.effect.amount))


@taken_in.when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    check, who = deed.rolled, me.owner
    if check and not check.success and who is check.target and who.able and _leans_on(me, check):
        rings = DOUBTING[me.effect.detail]
        if (
            await resist(me.game, who, "Look again", "sentiment", DOUBTING_TN, rings, ("lie-detection",))
        ).success:
            me.game.tell("action", me.game.phrase("shuji.seen-through"), a=deed.actor, b=who)
            me.end()


wolfs_proposal = _seeming("Wolf's Proposal", "air", "honor", "courtesy", "performance")
bravado = _seeming("Bravado", "fire", "glory", "games", "performance")
regal_bearing = _seeming("Regal Bearing", "water", "status", "command", "performance")

"""Use Skill: what can be done in any intrigue besides arguing. A scene's choices add to these."""

from engine.character.effects import shift_tn
from engine.character.knowledge import learn, read, unknown
from engine.character.sheet import Character, Fit
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move
from engine.terms import Skill

WATCH = frozenset({"investigate", "lie-detection", "sight"})
CITE = frozenset({"support", "memory", "law"})
LEARNING: tuple[Skill, ...] = ("government", "culture", "theology")


def watch(menu: Menu, other: Character) -> None:
    game, actor = menu.game, menu.actor
    if not unknown(game, actor, [other], "demeanor") and not unknown(game, actor, [other], "goal"):
        return

    async def effect(deed: Deed) -> None:
        game.tell("narration", game.phrase("watch" if deed.success else "watch.miss"), a=actor, b=other)
        if deed.success:
            read(game, actor, other)
            if unknown(game, actor, [other], "goal"):
                learn(game, actor, other, "goal")

    attempt = Attempt(game, actor, "sentiment", 2, targets=(other,), tags=WATCH, basis="reading a face")
    label, note = f"Watch {other.called}", "learn their demeanor, limits and objective"
    menu.add(Move(f"watch:{other.id}", label, note, 0.6, attempt=attempt, action="watch", effect=effect))


def cite(menu: Menu) -> None:
    game, actor = menu.game, menu.actor
    if "cited" in actor.used:
        return
    skill = max(LEARNING, key=actor.skill)

    async def effect(deed: Deed) -> None:
        actor.used["cited"] = "scene"
        game.tell("narration", game.phrase(f"cite.{skill}" if deed.success else "cite.miss"), a=actor)
        if deed.success:
            shift_tn(game, actor, "A precedent", -1 - deed.check.bonus, Fit(action="persuade"))

    attempt = Attempt(game, actor, skill, 2, tags=CITE, basis="finding a precedent", bonus_worth=0.3)
    note = "your next argument is 1 TN easier, more with bonus successes"
    menu.add(Move("cite", "Cite a precedent", note, 0.7, attempt=attempt, action="cite", effect=effect))

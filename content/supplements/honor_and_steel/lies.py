"""The two ways to lie, and the roll that sees through each."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from engine import hooks
from engine.ability import Ability, Held
from engine.character.knowledge import knows, learn
from engine.character.sheet import Character
from engine.checks import d10
from engine.checks.moves import Deed, Menu, Move
from engine.dice.roll_keep import Dice, contest
from engine.flow.decision import Way
from engine.game import Game
from engine.story.lives import sway
from engine.story.outcomes import apply
from engine.story.script import Choice
from engine.terms import Ring, Skill, skill_name

USUAL_LISTENER = Dice(4, 2)


class Lie(NamedTuple):
    label: str
    skill: Skill
    doubt: tuple[Ring, Skill]


LIES = {
    "deceit": Lie("lying outright", "skulduggery", ("water", "sentiment")),
    "sincerity": Lie("saying only what is true", "courtesy", ("air", "courtesy")),
}


def _telling(game: Game, liar: Character, lie: Lie) -> d10.Roll:
    return d10.prepare(game, liar, lie.label.capitalize(), "air", lie.skill, tags=("deceit",))


def _doubting(game: Game, listener: Character, lie: Lie) -> d10.Roll:
    return d10.prepare(game, listener, "Listening for a lie", *lie.doubt, tags=("lie-detection",))


@Ability("rule", "Two Ways to Lie", aliases=("lies", "lying")).on(hooks.MOVES)
def lying(me: Held, menu: Menu) -> None:
    """Where a story lets you deceive someone, you can make it a contest. An outright lie is Air + Skulduggery against their Water + Sentiment. Misleading with true words is Air + Courtesy against their Air + Courtesy. You must roll higher. The odds show once you know their demeanor."""
    game, hero = me.game, me.owner
    if menu.kind != "narrative":
        return
    for move in [move for move in menu.moves if move.action == "story" and "deceit" in move.tags]:
        choice = next((choice for choice in game.scene.choices if choice.id == move.id), None)
        if not choice or move.disabled or not move.targets or move.targets[0].nature:
            continue
        listener, ways = move.targets[0], []
        read = knows(game, hero, listener, "demeanor")
        for name, lie in LIES.items():
            dice = _telling(game, hero, lie).dice
            odds = contest(dice, _doubting(game, listener, lie).dice if read else USUAL_LISTENER)
            ways.append(Way(name, f"by {lie.label} ({dice})", 4 * (odds - 0.6), odds if read else None))
        menu.add(
            replace(
                move, id=f"lie:{move.id}", label=f"{move.label} (a contest of wits)", action="lie", attempt=None,
                ways=ways, effect=partial(_lie, choice), free=True,
            )
        )  # fmt: skip


async def _lie(choice: Choice, deed: Deed) -> None:
    game, lie = deed.game, LIES[deed.way]
    told = await d10.throw(game, _telling(game, deed.actor, lie))
    doubted = await d10.throw(game, _doubting(game, deed.target, lie))
    outcome = choice.success if told.total > doubted.total else choice.failure
    assert outcome, "a choice is checked for its outcomes when its script loads"
    await apply(game, outcome)


@Ability("rule", "Weighing a Word").on(hooks.TALKING)
def weighing(me: Held, talk: tuple[Character, list[Move]]) -> None:
    """When you talk to someone, once a scene and once a chapter for each person, you can listen for a lie. They choose which of the two ways you must answer, and roll in secret whether or not they are hiding anything. Roll higher, and you learn their secret or that they have none. Otherwise you learn nothing, and they think worse of you for the questions."""
    who, moves = talk
    weighed = "secret" in who.known or f"weighed:{who.id}" in me.owner.used
    if me.fresh and not (weighed or who.common or me.owner.side or me.game.friendly(me.owner, who)):
        note, effect = "a hidden contest; lose it, and they think worse of you", partial(_weigh, who)
        moves.append(
            Move("weigh-word", "Listen for a lie", note, -9.0, action=me.id, effect=effect, free=True)
        )


async def _weigh(who: Character, deed: Deed) -> None:
    game, hero = deed.game, deed.actor
    hero.used |= {weighing.id: "scene", f"weighed:{who.id}": "chapter"}
    lie = max(LIES.values(), key=lambda lie: who.skill(lie.skill))
    ring, skill = lie.doubt
    game.tell(
        "rule",
        "To weigh {b.s} word takes {ring} + {skill}.",
        b=who,
        ring=ring.title(),
        skill=skill_name(skill),
    )
    dice = _telling(game, who, lie).dice
    hidden = dice.total(game.roll_d10s(dice))
    if (await d10.throw(game, _doubting(game, hero, lie))).total <= hidden:
        game.tell("narration", game.phrase("word.unread"), a=hero, b=who)
        sway(game, who, hero, -1)
    elif "secret" in who.facts:
        game.tell("narration", game.phrase("word.false"), a=hero, b=who)
        learn(game, hero, who, "secret")
    else:
        game.tell("narration", game.phrase("word.true"), a=hero, b=who)

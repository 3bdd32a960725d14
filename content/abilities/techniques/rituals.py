"""Rituals: the ceremonies that any priest or layman may learn."""

from typing import Unpack

from content.abilities.shapes import resist_or_suffer, tainted
from content.abilities.techniques.invocations.ground import clear, ground_with
from content.abilities.techniques.invocations.offerings import SMALL
from content.abilities.techniques.invocations.shapes import Particulars, calls_for, declare
from content.abilities.techniques.invocations.spell import QUIET, UNASKED, Aim, Casting, Spell, Spend, Worth
from content.abilities.terrain import befouled
from engine import hooks
from engine.ability import Held
from engine.character.conditions import cure
from engine.character.effects import drop, place, shift_tn
from engine.character.gear import give
from engine.character.sheet import Character, Effect, Fit
from engine.character.strife import remove_strife
from engine.checks.check import Attempt, Check
from engine.dice.faces import face
from engine.flow.decision import Option
from engine.story.details import sense_supernatural, truth_at_hand
from engine.story.outcomes import apply
from engine.terms import SKILLS_IN, Ring

OMEN = face("ring", "opportunity+strife")
KINDS = {
    "human": "People", "spirit": "Spirits and ghosts", "shadowlands": "The Shadowlands and the Tainted",
    "undead": "The walking dead", "animal": "Wild animals",
}  # fmt: skip


def ritual(
    name: str, ring: Ring | None, aim: Aim, note: str, worth: Worth, **particulars: Unpack[Particulars]
) -> Spell:
    return declare("ritual", name, ring, 1, 2, aim, ("support",), note, worth, None, **particulars)


async def _pick(cast: Casting, prompt: str, options: list[Option], times: int) -> list[str]:
    picked = []
    for _ in range(times):
        option = (await cast.game.choose(cast.caster, "ritual", prompt, options, cast.spell.id)).option
        picked.append(option.id)
        options = [other for other in options if other is not option]
    return picked


def _unclean(cast: Casting, who: Character) -> float:
    if who.side:  # In a skirmish there is time only for the ground.
        return 0.8 * bool(
            who is cast.caster and ground_with(cast.game, who.position, 2, "defiled", "imbalanced")
        )
    return 6.0 * bool(who.effect("afflicted"))


@ritual(
    "Cleansing Rite", "water", "band", "cures Afflicted, and cleans Defiled ground", _unclean,
    span=(0, 2), scenes=(*QUIET, "skirmish"), passes=("shadowlands",),
    spends=(Spend("peace", "Each sheds 3 strife", 1.0, when=lambda cast: any(who.strife for who in cast.targets)),),
).does  # fmt: skip
async def cleansing_rite(cast: Casting, who: Character) -> None:
    """Each is no longer Afflicted, though the Taint itself stays. In a skirmish it is a Support action, with time only for the ground: none in range is Defiled or Imbalanced any longer, and what you have trodden in comes off."""
    game = cast.game
    while not who.side and who.effect("afflicted"):
        cure(game, who, "afflicted")
    drop(who, befouled.id)
    clear(game, who.position, 2, "defiled", "imbalanced")
    remove_strife(game, who, 3 * cast.spent("peace"), cast.spell.name)


@ritual(
    "Commune with the Spirits", None, "self", "ask what they know, or for a small gift",
    lambda cast, who: who.player * (2.0 if calls_for(cast, "investigate") else UNASKED),
    scenes=QUIET, spends=(Spend("again", "Ask a second favor", 1.5, 2),),
).does  # fmt: skip
async def commune_with_the_spirits(cast: Casting, who: Character) -> None:
    """Once a scene, ask the local spirits one favor. They tell you something true about this place or those in it; or show you what is supernatural here; or, with any ring but Void, give you an offering of that element, and make your next check with that ring 1 TN easier."""
    game, ring = cast.game, cast.check.ring
    options = [
        Option("truth", "Ask what they have seen", worth=2.0),
        Option("presence", "Ask what else is here", worth=0.5),
    ]
    if ring in SMALL:
        options.append(Option("gift", f"Ask for a gift of {ring.title()}", worth=1.0))
    for favor in await _pick(cast, "The spirits are listening.", options, 1 + cast.spent("again")):
        if favor == "presence":
            await sense_supernatural(game, who)
        elif favor == "gift":
            cast.tell(ring, w=give(game.catalogue.gear, who, SMALL[ring]).name)
            shift_tn(game, who, f"A gift of {ring.title()}", -1, Fit(ring=ring), until="chapter")
        elif truth := truth_at_hand(game):
            await apply(game, truth)
        else:
            cast.tell("nothing")


def _foretell(cast: Casting, who: Character, group: str) -> None:
    name = f"An omen ({group.title()})"
    place(
        cast.game,
        who,
        Effect(cast.spell.id, name, cast.caster.id, until="chapter", fit=Fit(skill=group), once=True),
    )
    cast.tell(group, who)


@ritual(
    "Divination", "void", "friend", "an omen: one more kept die on a check to come", lambda cast, who: 0.9 * cast.lacks(who),
    span=(0, 1), scenes=("downtime",), more=2, spends=(Spend("again", "Read a second omen", 1.0),),
).does  # fmt: skip
async def divination(cast: Casting, who: Character) -> None:
    """In downtime, choose a group of skills. Their next check with it this chapter has one more kept die, showing opportunity and strife. If you fail, the omen still comes, but fate chooses the group."""
    options = [
        Option(group, group.title(), worth=max(map(who.skill, skills))) for group, skills in SKILLS_IN.items()
    ]
    for group in await _pick(
        cast, f"What do you look for in {who.called}'s future?", options, 1 + cast.spent("again")
    ):
        _foretell(cast, who, group)


async def _unbidden(cast: Casting) -> None:
    if not cast.check.success:
        _foretell(cast, cast.targets[0], cast.game.world.streams.pick("story", tuple(SKILLS_IN)))


divination.always = _unbidden


@divination.while_on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    if not check.attempt.resisting and check.attempt.action != "assess" and check.uses(me, ()):
        check.added += (OMEN,)


@ritual(
    "Threshold Barrier", "earth", "self", "the next foes of one kind to come at you may be Dazed", lambda cast, who: 1.0 * cast.lacks(who),
    scenes=("downtime",), spends=(Spend("again", "Ward against a second kind", 1.0), Spend("stronger", "TN +1 to cross it", 0.7, most=2)),
).does  # fmt: skip
async def threshold_barrier(cast: Casting, who: Character) -> None:
    """In downtime, ward a rope against one kind of being: people, spirits, the Shadowlands, the undead or animals. You hang it wherever you stop. When the next skirmish with that kind begins this chapter, each of them passes Meditation, TN 3, or is Dazed by crossing it."""
    options = [Option(kind, label, worth=kind == "human") for kind, label in KINDS.items()]
    kinds = await _pick(cast, "What is it to keep out?", options, 1 + cast.spent("again"))
    barrier = cast.lay_on(who, 3 + cast.spent("stronger"), until="chapter", detail=" ".join(kinds))
    barrier.name += f" ({', '.join(kinds)})"


def _is(who: Character, kind: str) -> bool:
    if kind == "human":
        return not any(nature in KINDS for nature in who.nature) and "construct" not in who.nature
    return tainted(who) if kind == "shadowlands" else kind in who.nature


@threshold_barrier.while_when(hooks.ROUND_START)
async def _(me: Held, _: None) -> None:
    game, who = me.game, me.owner
    foes = game.others(who) if who.side and game.conflict.kind == "skirmish" else []
    if barred := [
        foe for foe in foes if foe.able and any(_is(foe, kind) for kind in me.effect.detail.split())
    ]:
        me.end()
        game.tell("action", game.phrase("ritual.threshold-barrier.crossed"), a=who, b=barred[0])
        cause = Attempt(game, who, "theology", 1, "earth").work_out()
        for foe in barred:
            await resist_or_suffer(game, foe, "dazed", cause, me.effect.amount, "meditation")

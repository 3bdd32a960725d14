"""The invocations of Water: healing, sight and the tide."""

from dataclasses import replace

from content.abilities.techniques.invocations.ground import clear, ground_with, lay, throw_back
from content.abilities.techniques.invocations.shapes import (
    TOPPLE,
    ahead,
    calls_for,
    invocation,
    lasting,
    raises,
    rider,
)  # fmt: skip
from content.abilities.techniques.invocations.spell import (
    FIELD,
    FIGHT,
    QUIET,
    TALK,
    UNASKED,
    Casting,
    Spell,
    Spend,
)
from content.abilities.techniques.invocations.targets import company, near
from content.abilities.terrain import entangling
from engine import hooks
from engine.ability import Held
from engine.character.conditions import Affliction, cure, inflict
from engine.character.effects import assist, ignore, shift_tn
from engine.character.harm import heal
from engine.character.knowledge import FACTS, hidden_traits, learn, note, read, unknown
from engine.character.sheet import Character, Fit
from engine.character.strife import remove_strife
from engine.conflict.field import distance, nearest_foe, place_for, steps, stride, uncover_terrain
from engine.conflict.turn import Turn
from engine.flow.decision import Option
from engine.terms import half

MENDED = "mended"


def _hurt(cast: Casting, who: Character) -> float:
    if MENDED in who.used or not (who.wounds or who.effect("dying")):
        return 0.0
    healed = min(who.wounds, cast.power + 2)
    if not who.side:
        return float(healed) if cast.menu.kind == "narrative" else 0.4 * healed
    return (0.9 * healed + 5.0 * (who.awake and not who.able)) * (0.4 if who.kind == "minion" else 1.0)


def _anyone(condition: str) -> Spend:
    cost, worth = (1, 3.0) if condition == "bleeding" else (2, 12.0)
    label = f"They are no longer {condition.title()}"
    return Spend(
        condition, label, worth, cost, when=lambda cast: any(who.effect(condition) for who in cast.targets)
    )


@invocation(
    "Path to Inner Peace", "water", 1, 2, "friend", "support", "heals 2 + {r} wounds, once a scene", _hurt,
    span=(0, 2), scenes=(*FIGHT, *QUIET), more=2, passes=("healing",), battle="steady",
    spends=(_anyone("bleeding"), _anyone("dying")),
).does  # fmt: skip
async def path_to_inner_peace(cast: Casting, who: Character) -> None:
    """They heal wounds of your Water plus 2, plus bonus successes. It works on each person once a scene."""
    who.used[MENDED] = "scene"
    for condition in ("bleeding", "dying"):
        if cast.spent(condition):
            cure(cast.game, who, condition)
    heal(cast.game, who, cast.power + 2 + cast.bonus, cast.spell.name)


@invocation(
    "Reflections of P'an Ku", "water", 1, 2, "foe", "scheme", "their demeanor, limits and a hidden trait",
    lambda cast, who: (cast.caster.player and who.kind != "minion" and "reflected" not in who.known) * (1.0 if cast.menu.kind == "intrigue" else UNASKED),
    span=(0, 3), scenes=(*TALK, *FIGHT), more=1, passes=("touch", "reading"),
    spends=(Spend("wish", "See what they wish for, and fear", 1.5, 2),),
).does  # fmt: skip
async def reflections_of_pan_ku(cast: Casting, who: Character) -> None:
    """Water shows them as they are. You learn their demeanor, strife, wounds and limits, and one advantage or disadvantage, plus one for each bonus success. A curse or the Taint shows first."""
    game, caster = cast.game, cast.caster
    note(who, "reflected")
    read(game, caster, who)
    for trait in sorted(hidden_traits(game, caster, who), key=lambda trait: "curse" not in trait.types)[
        : 1 + cast.bonus
    ]:
        learn(game, caster, who, trait.id)
    for fact in ("desire", "fear") if cast.spent("wish") else ():
        if unknown(game, caster, [who], fact):
            learn(game, caster, who, fact)


def _mired(cast: Casting, who: Character) -> float:
    mire = ground_with(cast.game, who.position, 2, "entangling")
    return 8.0 * bool(who.effect("suffocating")) + (lasting(0.4)(cast, who) if mire else 0.0)


@invocation(
    "Stride the Waves", "water", 1, 1, "friend", "movement", "nothing mires them, and nothing drowns them", _mired,
    span=(0, 2), more=1, passes=("swimming", "water"),
).does  # fmt: skip
async def stride_the_waves(cast: Casting, who: Character) -> None:
    """For the scene, water and mud bear them up. They ignore Entangling ground, move one more range band a turn, and cannot be Suffocating."""
    cast.lay_on(who)
    cure(cast.game, who, "suffocating")
    ignore(cast.game, who, entangling)


raises(stride_the_waves, "pace", 1)


@stride_the_waves.while_when(hooks.CONDITION_COMING)
async def _(me: Held, affliction: Affliction) -> None:
    affliction.prevented |= affliction.condition == "suffocating"


@invocation(
    "The Rushing Wave", "water", 1, 2, "self", "movement", "ride 1 + {r} bands, bowling over foes on the way",
    lambda cast, who: (not who.effect("immobilized")) * (0.3 + 0.8 * min(3, len([foe for foe in near(cast, who.position, 1) if not cast.friendly(foe)]))),
    scenes=FIELD, passes=("running", "swimming"), battle="panic", aliases=("Rushing Wave",),
    spends=(Spend("swell", "The wave stays with you: two more range bands a turn, for the scene", 0.8),),
).does  # fmt: skip
async def the_rushing_wave(cast: Casting, who: Character) -> None:
    """A torrent carries you up to your Water plus 1 in range bands, plus bonus successes, past anyone who would stop you. Each foe within range 1 of where you set out, or on the way, passes Fitness (TN 3, Earth 2, Fire 4) or falls Prone."""
    game, start = cast.game, who.position
    ways = [
        way._replace(worth=_at_arms_length(cast, who, way.id))
        for way in steps(game, who, cast.power + 1 + cast.bonus)
    ]
    if ways:
        picked = await game.choose(
            who, "ride", "Where does the wave carry you?", [Option("ride", "Ride", ways=ways)]
        )
        await stride(game, who, place_for(game, who, picked.way), forced=True)
    low, high = min(start - 1, who.position), max(start + 1, who.position)
    for foe in company(cast):
        if not cast.friendly(foe) and low <= foe.position <= high:
            await cast.afflict(foe, "prone", 3)
    if cast.spent("swell"):
        cast.lay_on(who)


def _at_arms_length(cast: Casting, who: Character, way: str) -> float:
    """Range 3 is out of a sword's reach, and within most invocations'."""
    return -abs(3 - abs(place_for(cast.game, who, way) - nearest_foe(cast.game, who).position))


raises(the_rushing_wave, "pace", 2)


@invocation(
    "Dance of Seasons", "water", 2, 3, "anyone", "attack", "freezes the ground under a foe, or thaws it under a friend",
    lambda cast, who: 1.0 * bool(ground_with(cast.game, who.position, 0, "entangling", "dangerous")) if cast.friendly(who) else who.able * (cast.power + 3.0),
    span=(0, 3), passes=("water",), battle="attrition",
    spends=(Spend("steam", "Boil some off: where you stand is Obscuring", 1.2, when=lambda cast: not ground_with(cast.game, cast.caster.position, 0, "obscuring")),),
).does  # fmt: skip
async def dance_of_seasons(cast: Casting, who: Character) -> None:
    """The water in the ground, and never in a body, changes its season. Under a foe it freezes: they take supernatural damage of your Water plus 2, plus bonus successes, the place is Entangling, and they pass Fitness (TN 3, Earth 2, Fire 4) or fall Prone. Under a friend it is a Support action, and the ground is no longer Entangling or Dangerous."""
    game = cast.game
    if cast.friendly(who):
        clear(game, who.position, 0, "entangling", "dangerous")
    else:
        await cast.strike(who, cast.power + 2)
        lay(game, "Sheet ice", "entangling", who.position)
        await cast.afflict(who, "prone", 3)
    if cast.spent("steam"):
        lay(game, "Steam", "obscuring", cast.caster.position)


def _far_off(cast: Casting) -> list[Character]:
    """Those of this story who have been met, and are somewhere else."""
    game, world = cast.game, cast.game.world
    met = [
        part
        for name, scene in game.script.scenes.items()
        if name in world.progress.visited
        for part in scene.cast
    ]
    names = [name for name in dict.fromkeys(game.cast(tuple(met))) if name in world.characters]
    return [
        game[name]
        for name in names
        if name not in world.present and not game[name].dead and "scried" not in game[name].known
    ]


@invocation(
    "Dominion of Suitengu", "water", 2, 3, "self", "support", "watch someone far away, and see the next fight coming",
    lambda cast, who: (cast.menu.kind == "downtime" and cast.lacks(who)) * 1.0 or bool(_far_off(cast)) * (2.5 if calls_for(cast, "investigate") else UNASKED),
    scenes=QUIET, passes=("tracking",), battle="screen",
    spends=(Spend("listen", "Hear as well as see: learn a second thing", 2.0, 2, when=_far_off),),
).does  # fmt: skip
async def dominion_of_suitengu(cast: Casting, who: Character) -> None:
    """You look out through distant water. Choose someone you have met who is elsewhere, and learn one thing about them, such as their secret or what they fear. You also see trouble coming: in this chapter's next conflict you add your Water to your initiative, and no terrain is hidden from you."""
    game = cast.game
    cast.lay_on(who, cast.power, until="chapter")
    if not (options := [Option(other.id, other.name, other.role) for other in _far_off(cast)]):
        return
    other = game[(await game.choose(who, "scry", "Whom do you look for?", options)).option.id]
    note(other, "scried")
    facts = [
        fact
        for fact in sorted(FACTS, key=lambda fact: fact not in ("secret", "fear"))
        if unknown(game, who, [other], fact)
    ]
    cast.tell("sees" if facts else "nothing", other)
    for fact in sorted(facts, key=lambda fact: fact != "secret")[: 1 + cast.spent("listen")]:
        learn(game, who, other, fact)


@dominion_of_suitengu.while_when(hooks.ROUND_START)
async def _(me: Held, _: None) -> None:
    if me.owner.side:
        me.end()
        me.owner.initiative += me.effect.amount
        me.game.tell("rule", "{a} saw this in the water: initiative +{n}.", a=me.owner, n=me.effect.amount)
        for _ground in me.game.conflict.terrain:
            uncover_terrain(me.game, me.owner)


def _exposure(cast: Casting, who: Character, at: int) -> float:
    """How much the caster's side would rather not have this person at that place."""
    pressing = sum(abs(foe.position - at) <= 1 for foe in cast.menu.foes)
    return (
        cast.friendly(who)
        * min(2, pressing)
        * (0.2 * who.wounds + (who is cast.caster) - 0.4 * who.skill("melee"))
    )


def _swaps(cast: Casting, who: Character) -> list[Option]:
    def worth(other: Character) -> float:
        before = _exposure(cast, who, who.position) + _exposure(cast, other, other.position)
        return before - _exposure(cast, who, other.position) - _exposure(cast, other, who.position)

    return [
        Option(
            other.id,
            "Yourself" if other is cast.caster else other.name,
            f"range {distance(cast.caster, other)}",
            worth(other),
        )
        for other in near(cast, cast.caster.position, 4)
        if other.position != who.position
    ]


@invocation(
    "Hands of the Tides", "water", 2, 2, "anyone", "scheme", "they change places with you, or with anyone in range",
    lambda cast, who: max((max(0.1, swap.worth + 0.6) for swap in _swaps(cast, who)), default=0.0), span=(0, 4), scenes=FIELD,
    spends=(Spend("dizzy", "A foe that is moved is Dazed", 2.4, 2),),
).does  # fmt: skip
async def hands_of_the_tides(cast: Casting, who: Character) -> None:
    """They change places with you, or with anyone else in range. A foe who is moved is Disoriented, and you assist the next check of a friend who is."""
    game = cast.game
    if not (options := _swaps(cast, who)):
        return
    other = game[
        (await game.choose(cast.caster, "swap", f"Who changes places with {who.called}?", options)).option.id
    ]
    who.position, other.position = other.position, who.position
    cast.tell("swapped", who, c=other)
    for moved in (who, other):
        if not cast.friendly(moved):
            dazed = cast.spent("dizzy") and not moved.in_stance("earth")
            await inflict(game, moved, "dazed" if dazed else "disoriented", cast.caster)
        elif moved is not cast.caster:
            assist(game, moved, cast.caster)


@invocation(
    "Inari's Blessing", "water", 2, 2, "band", "support", "a meal: ends Fatigued, and Resilience +2 for the chapter",
    lambda cast, who: 2.5 * bool(who.effect("fatigued")) + 2.0 * cast.lacks(who), span=(0, 2), scenes=QUIET,
    passes=("gift",), battle="steady",
    spends=(Spend("plenty", "There is enough to share: checks with peasants are 1 TN easier this chapter", 0.8),),
).does  # fmt: skip
async def inaris_blessing(cast: Casting, who: Character) -> None:
    """There is rice, and it is hot. Each sheds 2 strife, is no longer Fatigued, and has 2 more Resilience for the chapter."""
    game = cast.game
    cure(game, who, "fatigued")
    remove_strife(game, who, 2, cast.spell.name)
    cast.lay_on(who, 2, until="chapter")
    if cast.spent("plenty") and who is cast.targets[0]:
        shift_tn(
            game, cast.caster, "Inari's plenty", -1, Fit(tags=("peasants",)), until="chapter", once=False
        )


raises(inaris_blessing, "resilience")


def _shareable(cast: Casting, who: Character) -> list[Casting]:
    """The lasting blessings on friends in range that would do this one good."""
    abilities = cast.game.catalogue.abilities
    friends = [
        friend
        for friend in near(cast, cast.caster.position, 3)
        if friend is not who and cast.friendly(friend)
    ]
    found = [
        replace(cast, spell=spell, power=cast.caster.rings[spell.ring], targets=[who], rolled=None)
        for name in dict.fromkeys(effect.id for friend in friends for effect in friend.effects)
        if isinstance(spell := abilities[name], Spell) and spell.kind == "invocation" and spell.ring
        if spell.aim in ("self", "friend", "band") and cast.menu.kind in spell.scenes and not who.effect(name)
    ]
    return sorted(
        (each for each in found if each.spell.worth(each, who) > 0),
        key=lambda each: -each.spell.worth(each, who),
    )


@invocation(
    "Sympathetic Energies", "water", 2, 1, "friend", "support", "shares an invocation that is on you or a friend",
    lambda cast, who: next((each.spell.worth(each, who) for each in _shareable(cast, who)), 0.0),
    span=(0, 3), scenes=(*FIGHT, "intrigue"), more=1,
    spends=(Spend("all", "Share every such invocation", 3.0, 2, when=lambda cast: len(_shareable(cast, cast.targets[0])) > 1),),
).does  # fmt: skip
async def sympathetic_energies(cast: Casting, who: Character) -> None:
    """A lasting invocation that is on you or a friend in range flows to them too, as if you had made it with no bonus successes. Of several, they get the one that does them most good."""
    for shared in _shareable(cast, who)[: 99 if cast.spent("all") else 1]:
        assert shared.spell.work
        shared.unrolled(0)
        cast.tell("shared", who, name=shared.spell.name)
        await shared.spell.work(shared, who)


@invocation(
    "Heart of the Water Dragon", "water", 3, 3, "friend", "support", "heals every turn, and supernatural resistance +{r}",
    lambda cast, who: (who.awake and not who.effect(cast.spell.id)) * min(who.wounds + 1, half(cast.power) * (1 + ahead(cast))),
    span=(0, 2), more=2, battle="steady",
).does  # fmt: skip
async def heart_of_the_water_dragon(cast: Casting, who: Character) -> None:
    """For the scene they add your Water to their supernatural resistance, and heal half your Water in wounds as each of their turns begins."""
    cast.lay_on(who, cast.power)


raises(heart_of_the_water_dragon, "supernatural")


@heart_of_the_water_dragon.while_when(hooks.TURN_START)
async def _(me: Held, turn: Turn) -> None:
    if me.owner.wounds:
        heal(me.game, me.owner, half(me.effect.amount), me.name)


@invocation(
    "Strike the Tsunami", "water", 3, 5, "line", "attack", "batters everyone that way, and sweeps them back", rider(0.8),
    span=(0, 4), damage=lambda ring: 2 * ring, harm="physical", resisted=("disoriented", 3), battle="attrition", spends=(TOPPLE,),
).does  # fmt: skip
async def strike_the_tsunami(cast: Casting, who: Character) -> None:
    """Each takes physical damage of twice your Water plus bonus successes, is swept back two range bands, and is no longer Burning."""
    cure(cast.game, who, "burning")
    await throw_back(cast, who, 2)


@invocation(
    "Suitengu's Embrace", "water", 5, 6, "foe", "attack", "the sea fills their lungs", rider(6.0),
    span=(0, 3), damage=lambda ring: 2 * ring, resisted=("suffocating", 5), more=2,
).does  # fmt: skip
async def suitengus_embrace(cast: Casting, who: Character) -> None:
    """They take supernatural damage of twice your Water plus bonus successes. If they drown, it lasts for rounds equal to your Water, or until you fall."""
    if (drowning := who.effect("suffocating")) and drowning.source == cast.caster.id:
        drowning.until, drowning.turns = "turn-start", cast.power

"""Maho: what the kansen will do for blood."""

from functools import partial
from typing import Unpack

from content.abilities.shapes import known_tainted, resist_or_suffer, taint
from content.abilities.techniques.invocations.ground import lay
from content.abilities.techniques.invocations.menu import list_each, uses
from content.abilities.techniques.invocations.offerings import unlearned
from content.abilities.techniques.invocations.shapes import Particulars, ahead, declare, person
from content.abilities.techniques.invocations.spell import (
    FIELD,
    FIGHT,
    TALK,
    UNASKED,
    Aim,
    Casting,
    Spell,
    Spend,
    Worth,
)
from content.abilities.techniques.invocations.summons import enlist
from content.abilities.techniques.invocations.targets import company, in_range
from engine import hooks
from engine.ability import Ability, Held, Lesson
from engine.character import honor
from engine.character.conditions import inflict, kill
from engine.character.critical import Critical, critical_strike
from engine.character.effects import bar, place, shield
from engine.character.harm import ALL, blow, deal
from engine.character.knowledge import learn, note, unknown
from engine.character.sheet import Character, Effect, Fit
from engine.character.strife import gain_strife
from engine.checks.check import Check
from engine.checks.contests import resist
from engine.checks.moves import Menu, Move
from engine.conflict.field import within
from engine.dice.keeping import BACKLASH
from engine.game import Game
from engine.ledger import Ledger
from engine.terms import Condition, Ring, Tag

BLOOD = 1  # Wounds.
XP = 3
ANSWERS = ("secret", "goal", "fear", "desire", "ninjo", "giri")
AGONIES: tuple[Condition, ...] = ("dazed", "immobilized", "disoriented")
TURNED = {"adversity": "distinction", "anxiety": "passion"}
REACH = Spend(
    "reach",
    "Reach a band farther, for further targets",
    0.3,
    most=3,
    when=lambda cast: len(in_range(cast, 3)) > len(in_range(cast)),
)

the_price_of_maho = Ability(
    "rule",
    "The price of maho",
    "Every maho costs 1 wound in blood, and the first in a scene is a major breach of Righteousness. Success gives you the Shadowlands Taint of its ring. Kill someone helpless as you cast it, and it counts as a distinction. Keep three strife, and you suffer a critical strike of twice your Taints, and gain another. Once a scene, the same killing buys one use of a maho that you do not know, at its usual TN.",
)


def taints(who: Character) -> int:
    return sum(name.startswith("shadowlands-taint") for name in who.abilities)


def maho(
    name: str, ring: Ring | None, tn: int, aim: Aim, actions: tuple[Tag, ...], note: str, worth: Worth,
    **particulars: Unpack[Particulars],
) -> Spell:  # fmt: skip
    spell = declare("maho", name, ring, 1, tn, aim, actions, note, worth, _beg_the_kansen, **particulars)
    spell.always, spell.forfeits = _pay, _shame
    spell.lesson = Lesson(("Maho",), lambda _, who: XP if taints(who) else None, 0.0)
    spell.on(hooks.MAKING)(_human_sacrifice)
    return spell


def _shame(cast: Casting) -> list[honor.Award]:
    who = cast.caster
    return [honor.breach(cast.game, who, "righteousness", "major")] * (
        who.player and the_price_of_maho.id not in who.used
    )


async def _pay(cast: Casting) -> None:
    game, who, check = cast.game, cast.caster, cast.check
    who.used[the_price_of_maho.id] = "scene"
    cut = blow(who, "the price in blood", BLOOD, 0, pierce=ALL)
    cut.harmless = True
    await deal(game, cut)
    borne = taints(who)  # Strife is resolved before success, so the Taint that success brings does not count.
    if check.success and f"shadowlands-taint-{check.ring}" not in who.abilities:
        taint(game, who, check.ring)
    if who.side and (check.success or cast.spell.id != "incite-haunting"):
        note(who, cast.spell.id)
    if check.strife >= BACKLASH and not who.dead:
        game.tell("harm", game.phrase("backlash.maho"), a=who)
        await critical_strike(game, Critical(who, Ledger("Severity", [("twice the Taints", 2 * borne)])))
        taint(game, who, check.ring)


def _victim(game: Game, who: Character) -> Character | None:
    """Someone helpless and within reach. Never a hero, nor one of a player's own band."""
    for other in game.present if who.side else ():
        helpless = not other.able and not other.nature and other.kind != "hero" and other.side
        if helpless and not (who.player and game.friendly(who, other)) and within(game, who, other, 0, 1):
            return other
    return None


async def _slay(game: Game, who: Character, victim: Character) -> None:
    if not victim.dead:
        game.tell("action", game.phrase("maho.sacrifice"), a=who, b=victim)
        await honor.grant(game, honor.breach(game, who, "compassion", "massive"))
        await kill(game, victim, who)


def _human_sacrifice(me: Held, check: Check) -> None:
    if me.effect.id or check.attempt.about is not me.ability or not (victim := _victim(me.game, me.owner)):
        return
    label = f"kill {victim.called} for it (a massive breach of Compassion)"
    if check.boost("sacrifice", label, worth=-1.0 if me.owner.player else 0.0):
        check.traits.append(("distinction", "A life"))
        check.later.append(lambda: _slay(me.game, me.owner, victim))


def _beg_the_kansen(menu: Menu) -> None:
    game, who = menu.game, menu.actor
    victim = _victim(game, who)
    spells = unlearned(game, who, "maho") if victim and "kansen" not in who.used else []

    def dress(spell: Spell, move: Move) -> None:
        async def pay() -> None:
            assert victim
            who.used["kansen"] = "scene"
            await _slay(game, who, victim)

        move.before = pay

    if victim and any(uses(menu, spell, most=1) for spell in spells):
        fill = partial(list_each, spells=spells, obstacles=(), dress=dress)
        note = f"kill {victim.called} for a maho that you do not know; a massive breach of Compassion"
        menu.branch("beg-the-kansen", "Beg the kansen…", "What do you beg for?", fill, note)


def _corpses(cast: Casting) -> list[Character]:
    everyone = map(cast.game.__getitem__, cast.game.world.present if cast.menu.kind == "skirmish" else ())
    return [
        who
        for who in everyone
        if who.dead and not who.nature and who.kind != "hero" and "risen" not in who.used
    ]


def _to_haunt(cast: Casting, who: Character) -> float:
    if who.effect("afflicted") or (not who.dead and (cast.friendly(who) or who.nature)):
        return 0.0
    if not cast.caster.side:
        return UNASKED
    sequel = (
        "mark-of-desecration" if who.dead else "grip-of-anguish" if cast.menu.fighting else "sinful-whispers"
    )
    begun = not who.dead and any(foe.effect("afflicted") for foe in cast.menu.foes)
    return 1.0 + (sequel in cast.caster.abilities and not begun) * (2.0 + 1.5 * ahead(cast))


@maho(
    "Incite Haunting", None, 0, "foe", ("attack", "scheme"), "they are Afflicted in the ring that you use", _to_haunt,
    span=(0, 1), scenes=(*TALK, *FIGHT), more=1, spends=(REACH,), among=lambda cast: [*company(cast), *_corpses(cast)],
).does  # fmt: skip
async def incite_haunting(cast: Casting, who: Character) -> None:
    """They are Afflicted in the ring that you used. It works on a corpse too, at TN 1. If you fall two or more short, they notice: they know you for what you are, and your Social checks on them are 2 TN harder for the chapter."""
    ring = cast.check.ring
    if who.dead:
        place(cast.game, who, Effect("afflicted", f"Afflicted ({ring.title()})", cast.caster.id, detail=ring))
    else:
        await inflict(cast.game, who, "afflicted", cast.caster, ring=ring)


def _noticed(cast: Casting, who: Character) -> None:
    cast.tell("noticed", who)
    note(cast.caster, cast.spell.id)
    shield(
        cast.game, who, "Knows what you did", 2, Fit(skill="social", other=cast.caster.id), until="chapter"
    )


async def _after_haunting(cast: Casting) -> None:
    if cast.check.shortfall >= 2 and not cast.targets[0].dead:
        _noticed(cast, cast.targets[0])
    await _pay(cast)


incite_haunting.always = _after_haunting


@maho(
    "Grip of Anguish", "water", 0, "foe", ("attack",), "damage and strife of {r} plus your Taints",
    lambda cast, who: bool(who.able and who.effect("afflicted")) * 1.5 * (cast.power + taints(cast.caster)),
    span=(0, 2), more=1,
    spends=(
        REACH, Spend("agony", "They resist being Dazed, then Immobilized, then Disoriented", 1.2, most=3),
        Spend("ruin", "They resist being Incapacitated", 5.0, 2),
    ),
).does  # fmt: skip
async def grip_of_anguish(cast: Casting, who: Character) -> None:
    """They must be Afflicted. They take supernatural damage and strife, each equal to your Water plus your Taints. What opportunity adds is resisted with Fitness (TN 3, Earth 1, Air 4)."""
    game, caster, check = cast.game, cast.caster, cast.check
    amount = cast.power + taints(caster)
    await deal(game, cast.blow(who, amount))
    await gain_strife(game, who, amount, cast.spell.name, caster)
    if who.in_stance("earth") or not who.able:
        return
    if (agonies := AGONIES[: cast.spent("agony")]) and not await _endures(cast, who):
        for condition in agonies:
            await inflict(game, who, condition, caster)
    if cast.spent("ruin") and who.able:
        await resist_or_suffer(game, who, "incapacitated", check, 3, earth=1, air=4)


async def _endures(cast: Casting, who: Character) -> bool:
    by_ring: dict[Ring, int] = {"earth": 1, "air": 4}
    return (await resist(cast.game, who, "Endure it", "fitness", 3, by_ring, about=cast.check)).success


@maho(
    "Mark of Desecration", "earth", 2, "friend", ("support",), "up to {r} Afflicted corpses rise and fight for you",
    lambda cast, who: 6.0 * bool(who.effect("afflicted")), span=(0, 3), scenes=FIELD, more=1, among=_corpses,
    spends=(REACH, Spend("tough", "Their Resilience +1", 0.6, most=5), Spend("skilled", "They use your skills", 1.5, 2)),
).does  # fmt: skip
async def mark_of_desecration(cast: Casting, who: Character) -> None:
    """It takes Afflicted corpses, as many as your Earth. Each rises as a dead peasant, and fights for you from the next round. Even if you fail, the ground within range 1 of each is Defiled."""
    game, caster = cast.game, cast.caster
    for corpse in _marked(cast) if who is cast.targets[0] else ():
        corpse.used["risen"] = "scene"
        zombie = enlist(game, caster, "zombie-peasant", corpse.position)
        zombie.name = f"Corpse of {corpse.called}"
        zombie.derived["resilience"] += cast.spent("tough")
        if cast.spent("skilled"):
            zombie.skills = dict(caster.skills)
        cast.tell("rises", corpse)
        lay(game, "Grave soil", "defiled", corpse.position, 1)


def _marked(cast: Casting) -> list[Character]:
    return [*cast.targets, *in_range(cast)[: cast.power - 1]]


async def _after_marking(cast: Casting) -> None:
    for corpse in () if cast.check.success else _marked(cast):
        lay(cast.game, "Grave soil", "defiled", corpse.position, 1)
    await _pay(cast)


mark_of_desecration.always = _after_marking


@maho(
    "Sinful Whispers", "air", 0, "foe", ("attack", "scheme"), "they answer your questions truly",
    lambda cast, who: bool(person(who) and who.effect("afflicted") and "whispered" not in who.used) * (2.0 if cast.menu.kind in TALK else 0.5),
    span=(0, 4), scenes=(*TALK, *FIGHT),
    spends=(Spend("forget", "They forget what you asked", 2.0), Spend("order", "Order them not to oppose you", 5.0, 3)),
).does  # fmt: skip
async def sinful_whispers(cast: Casting, who: Character) -> None:
    """They must be Afflicted. They truly answer as many questions as your Air plus your Taints: their secret, objective, fear, wish, ninjō and giri. Unless they forget, they know you afterward for what you are. One who is given the order takes 2 strife in each scene, and at their next outburst obeys it: for that scene they cannot Attack or Scheme against you."""
    game, caster = cast.game, cast.caster
    who.used["whispered"] = "scene"
    for fact in [fact for fact in ANSWERS if unknown(game, caster, [who], fact)][
        : cast.power + taints(caster)
    ]:
        learn(game, caster, who, fact)
    if not cast.spent("forget"):
        _noticed(cast, who)
    if cast.spent("order"):
        cast.lay_on(who, until="never")


@sinful_whispers.while_when(hooks.SCENE_END)
async def _(me: Held, _: None) -> None:
    await gain_strife(me.game, me.owner, 2, "an order disobeyed", quiet=not me.owner.player)


@sinful_whispers.while_when(hooks.OUTBURST)
async def _(me: Held, who: Character) -> None:
    me.end()
    me.game.tell("action", me.game.phrase("maho.sinful-whispers.obeys"), a=who)
    bar(me.game, who, me.name, Fit(tags=("attack", "scheme"), other=me.effect.source))


@maho(
    "Unholy Fervor", "fire", 2, "friend", ("support",), "their curses and Taints work for them",
    lambda cast, who: bool(cast.lacks(who) and (who.effect("afflicted") or known_tainted(cast.game, cast.caster, who))) * (0.6 if who.side else UNASKED),
    span=(0, 3), scenes=(*TALK, *FIGHT), more=1, spends=(REACH, Spend("rage", "They are Enraged", 0.5)),
).does  # fmt: skip
async def unholy_fervor(cast: Casting, who: Character) -> None:
    """They must be Afflicted or Tainted. For the scene, each curse or Shadowlands Taint of theirs counts as an advantage wherever it would have hindered."""
    cast.lay_on(who)
    if cast.spent("rage"):
        await inflict(cast.game, who, "enraged", cast.caster)


@unholy_fervor.while_on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    abilities = me.game.catalogue.abilities
    curses = [abilities[name].name for name in me.owner.abilities if "curse" in abilities[name].types]
    check.traits = [(TURNED.get(kind, kind) if name in curses else kind, name) for kind, name in check.traits]

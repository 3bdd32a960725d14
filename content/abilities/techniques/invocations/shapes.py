"""Declaring a spell, and what many of them share."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypedDict, Unpack

from content.abilities.shapes import known_tainted
from content.abilities.techniques.invocations.battle import NOTES, TIRING
from content.abilities.techniques.invocations.court import signs
from content.abilities.techniques.invocations.menu import offer
from content.abilities.techniques.invocations.offerings import gathering, importune
from content.abilities.techniques.invocations.prepared import preparing
from content.abilities.techniques.invocations.spell import OPPOSED, Aim, Casting, Spell, Spend, Tactic, Worth
from content.abilities.terrain import dangerous, defiled, entangling
from engine import hooks
from engine.ability import Held, Kind
from engine.character.effects import ignore
from engine.character.harm import blow, deal
from engine.character.honor import Award
from engine.character.knowledge import believed
from engine.character.sheet import Character
from engine.character.stats import Figure
from engine.checks.check import Check
from engine.checks.moves import Menu
from engine.conflict.dueling import duel_of
from engine.flow.decision import Extra
from engine.story.conditions import open_choices
from engine.terms import Condition, DamageKind, Ring, SceneKind, Stat, Tag
from engine.words import listed

NUMBERS = ("", "One opportunity", "Two opportunities", "Three opportunities")
WHOM: dict[Aim, str] = {
    "self": "on yourself", "friend": "on yourself or a friend at range {}", "band": "on you and your friends at range {}",
    "foe": "on one person at range {}", "anyone": "on a friend or foe at range {}",
    "around": "on everyone else at range {}", "line": "on everyone to one side of you at range {}",
}  # fmt: skip
TOPPLE = Spend("topple", "Knock them Prone", 1.0, 2, inflicts="prone")


class Particulars(TypedDict, total=False):
    """The fields of a `Spell` that not every one has."""

    span: tuple[int, int]
    scenes: tuple[SceneKind, ...]
    spread: int
    damage: Callable[[int], int]
    harm: DamageKind
    resisted: tuple[Condition, int]
    more: int
    spends: tuple[Spend, ...]
    forms: tuple[Extra, ...]
    passes: tuple[Tag, ...]
    battle: Tactic
    among: Callable[[Casting], list[Character]]
    forfeits: Callable[[Casting], Sequence[Award]]
    aliases: tuple[str, ...]
    might: float


def declare(
    kind: Kind, name: str, ring: Ring | None, rank: int, tn: int, aim: Aim, actions: tuple[Tag, ...], note: str,
    worth: Worth, besides: Callable[[Menu], None] | None, **particulars: Unpack[Particulars],
) -> Spell:  # fmt: skip
    spell = Spell(
        kind, name, rank=rank, ring=ring, ours=kind != "maho", tn=tn, aim=aim, actions=actions, note=note, worth=worth,
        **particulars,
    )  # fmt: skip
    spell.text = _text(spell)
    spell.on(hooks.MOVES)(partial(offer, besides=besides))
    return spell


def invocation(
    name: str, ring: Ring, rank: int, tn: int, aim: Aim, action: Tag, note: str, worth: Worth, text: str = "*",
    **particulars: Unpack[Particulars],
) -> Spell:  # fmt: skip
    """`text` is for one that is all damage and resistance. Any other takes it from what it `does`."""
    spell = declare("invocation", name, ring, rank, tn, aim, (action,), note, worth, _besides, **particulars)
    spell.text = spell.text.replace("*", text)
    return spell


def _besides(menu: Menu) -> None:
    if menu.kind == "downtime":
        preparing(menu)
        gathering(menu)
    elif menu.kind == "intrigue":
        signs(menu)
    importune(menu)


def _text(spell: Spell) -> str:
    """Its numbers come from its fields, so that they cannot be told wrong."""
    check = f"Theology/{spell.ring.title()}" if spell.ring else "Theology with any ring"
    whom = ("at range {}" if spell.among else WHOM[spell.aim]).format("–".join(map(str, spell.span)))
    if spell.spread:
        whom += f", and everyone else within range {spell.spread} of them"
    what = (
        "A ritual" if spell.kind == "ritual" else f"{listed([tag.title() for tag in spell.actions])} action"
    )
    parts = [f"{what}: {check}, TN {spell.tn or 'their Vigilance'}, {whom}. *"]
    if spell.resisted and spell.ring:
        (condition, tn), (easy, hard) = spell.resisted, OPPOSED[spell.ring]
        parts.append(
            f"Each target passes Fitness (TN {tn}, {easy.title()} {tn - 1}, {hard.title()} {tn + 1}) or is {condition.title()}."
        )
    for spend in spell.spends:
        price = NUMBERS[spend.cost] + (f", up to {spend.most} times" if spend.most > 1 else "")
        parts.append(f"{price}: {spend.label[0].lower()}{spend.label[1:]}.")
    if spell.more:
        parts.append(f"{NUMBERS[spell.more]}: another target.")
    if spell.passes:
        parts.append(f"In a story it can stand in for a check about {listed(spell.passes, 'or')}.")
    if spell.battle:
        amount = f"{spell.rank} + ring + bonus successes"
        parts.append(f"In a battle: {NOTES[spell.battle].format(n=f'({amount})')}; {TIRING}.")
    return " ".join(parts)


def ahead(cast: Casting) -> float:
    """About how many more rounds the fight will last, up to three."""
    game, caster, menu = cast.game, cast.caster, cast.menu
    if menu.opponent and duel_of(game, caster).objective == "first-strike":
        return 0.4
    left = sum(max(2, believed(game, caster, foe, "resilience") - foe.wounds) for foe in menu.foes)
    return max(0.3, min(3.0, left / (3.0 * (1 + len(menu.friends))) - 0.7))


def lasting(each_round: float) -> Worth:
    """For a blessing that lasts the fight."""
    return lambda cast, who: (
        cast.lacks(who) * each_round * ahead(cast) * (0.4 if who.kind == "minion" else 1.0)
    )


def shelter(each_blow: float) -> Worth:
    """For a protection, which is worth more to someone who is being pressed."""

    def worth(cast: Casting, who: Character) -> float:
        if not cast.lacks(who):
            return 0.0
        menu = cast.menu
        blows = min(2.0, len(menu.foes) / (1 + len(menu.friends)))
        return each_blow * blows * ahead(cast) * (0.4 if who.kind == "minion" else 1.0)

    return worth


def rider(worth: float) -> Worth:
    return lambda cast, who: worth * who.able


def unclean(worth: float) -> Worth:
    return lambda cast, who: worth * (cast.lacks(who) and known_tainted(cast.game, cast.caster, who))


def person(who: Character) -> bool:
    return who.awake and not any(nature in ("animal", "undead", "construct") for nature in who.nature)


def calls_for(cast: Casting, *tags: Tag) -> bool:
    """Is there a check about one of these things still to be tried here?"""
    return any(
        choice.check and any(tag in tags for tag in choice.check.tags) for choice in open_choices(cast.game)
    )


def raises(spell: Spell, stat: Stat, amount: int = 0) -> None:
    """Whoever is under the spell adds this much to the stat, or else the effect's own amount."""

    @spell.while_on(hooks.STAT)
    def _(me: Held, figure: Figure) -> None:
        if figure.stat == stat:
            figure.add(me.name, amount or me.effect.amount)


def hides(spell: Spell, harder: int, applies: Callable[[Check], bool] = lambda check: True) -> None:
    """Attacks on whoever is under the spell are harder."""

    @spell.while_on(hooks.TARGETED)
    def _(me: Held, check: Check) -> None:
        if "attack" in check.tags and applies(check):
            check.tn.add(me.name, harder)


def at_close_quarters(check: Check) -> bool:
    return check.skill in ("melee", "unarmed")


def leave_the_ground(cast: Casting, who: Character) -> None:
    for terrain in (dangerous, defiled, entangling):
        if not who.effect("ignoring", terrain.id):
            ignore(cast.game, who, terrain)


async def sear(me: Held, who: Character, damage: int) -> None:
    """Damage from a spell that lasts, which its caster deals. In its phrase {b} suffers it."""
    caster = me.game.world.characters.get(me.effect.source, me.owner)
    lead = me.game.phrase(f"invocation.{me.id}.again")
    await deal(me.game, blow(who, me.name, damage, damage + caster.strife, caster, "supernatural"), lead)

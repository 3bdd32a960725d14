"""Advantages and disadvantages, which reach a check through its tags."""

import zlib
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import msgspec

from engine import hooks
from engine.ability import ADVANTAGES, DISADVANTAGES, Ability, Held
from engine.character.knowledge import note, traits
from engine.character.sheet import Advantage, Character
from engine.character.strife import gain_void
from engine.game import Game
from engine.names import slug
from engine.terms import skill_name

if TYPE_CHECKING:
    from engine.checks.check import Check

OPPOSITE = {
    "distinction": "adversity",
    "adversity": "distinction",
    "passion": "anxiety",
    "anxiety": "passion",
}
MOST = {"passion": 3, "anxiety": 3}
TALKED_OF = ("fame", "infamy")
_MATTERS = {
    "investigate": "investigation", "persuade": "persuasion", "provoke": "provocation", "gift": "gifts",
    "threat": "threats", "duel": "dueling", "shadowlands": "the Shadowlands",
}  # fmt: skip


@dataclass(slots=True, eq=False, kw_only=True)
class Trait(Ability):
    record: Advantage
    personal: bool = False  # It is one character's own, and lasts only while they hold it.

    @property
    def matters(self) -> list[str]:
        """What a check must involve for it to apply, in words."""
        record = self.record
        tags = [_MATTERS.get(tag, tag.replace("-", " ")) for tag in record.tags]
        return [
            *tags,
            *map(skill_name, record.skills),
            *[record.person.replace("-", " ").title()] * bool(record.person),
        ]


def as_ability(advantage_id: str, advantage: Advantage, *, personal: bool = False) -> Ability:
    trait = Trait(
        advantage.kind,
        advantage.name,
        advantage.text,
        ring=advantage.ring,
        types=advantage.types,
        tags=frozenset(advantage.tags),
        ours=advantage.ours,
        id=advantage_id,
        record=advantage,
        personal=personal,
    )
    return trait.on(hooks.MAKING)(_call_in if "favor" in advantage.types else partial(_apply, advantage))


def _apply(record: Advantage, me: Held, check: "Check") -> None:
    turned = record.turns and not check.tags.isdisjoint(record.turns)
    if turned and record.kind in ADVANTAGES and me.fresh:
        _backfire(me, check)
    elif (
        not check.tags.isdisjoint(record.tags)
        or check.skill in record.skills
        or (record.person and any(_is(target, record.person) for target in check.targets))
    ):
        check.traits.append((record.kind, record.name))
    elif record.kind in DISADVANTAGES and me.owner.void_points:
        # One that does not say where it is of use serves through its ring, in a story's checks.
        serves = turned if record.turns else record.ring == check.ring and check.attempt.action == "story"
        if serves and check.boost(f"leverage-{me.id}", f"Draw on {record.name}", void_points=1):
            check.traits.append((OPPOSITE[record.kind], record.name))


def _is(who: Character, person: str) -> bool:
    return person == who.id or slug(person) == slug(who.name)


def _backfire(me: Held, check: "Check") -> None:
    """Once a scene, or it would be a well of Void points."""

    def invert() -> None:
        who = me.owner
        who.used[me.id] = "scene"
        me.game.tell("rule", "Here, {name} works against {a}.", quiet=not who.player, name=me.name, a=who)
        gain_void(me.game, who, me.name)

    check.traits.append((OPPOSITE[me.ability.kind], me.name))
    check.costs.append(invert)


def _call_in(me: Held, check: "Check") -> None:
    if check.group == "martial" or check.attempt.resisting:
        return
    if check.boost(f"call-in-{me.id}", f"Call in the {me.name}", worth=0.0 if check.tn.total > 2 else -1.0):
        check.traits.append(("distinction", me.name))
        check.costs.append(lambda: lose(me.game, me.owner, me.id))


def offer_openings(check: "Check", target: Character) -> None:
    """What is known of an opponent can be used on them: an advantage seized, a disadvantage exploited."""
    for name in target.known:
        if trait := check.game.catalogue.abilities.get(name):
            offer_opening(check, target, trait)


def offer_opening(check: "Check", target: Character, trait: Ability) -> bool:
    """Returns whether it is taken."""
    game, actor = check.game, check.actor
    if not isinstance(trait, Trait) or game.friendly(actor, target):
        return False
    weakness = trait.kind in DISADVANTAGES
    if trait.ring != check.ring and check.tags.isdisjoint(trait.tags if weakness else trait.record.turns):
        return False
    # An NPC who has found a weakness uses it, unless the Void point may be needed to parry.
    eager = not actor.player and weakness and check.group == "social" and not target.effect("dueling")
    label = f"{'Exploit' if weakness else 'Seize on'} {trait.name}"
    if not check.boost(f"exploit-{trait.id}", label, void_points=1, worth=float(eager)):
        return False
    check.traits.append((OPPOSITE[trait.kind] if weakness else trait.kind, trait.name))
    check.costs.append(partial(_tell_of_opening, game, actor, target, trait.name))
    return True


def _tell_of_opening(game: Game, actor: Character, target: Character, name: str) -> None:
    game.tell("action", "{a} {a:play} on {b.s} weakness: {name}.", a=actor, b=target, name=name)


def define(who: Character, record: Advantage) -> str:
    """Gives someone an advantage of their own, and returns its id. In play, use `gain`.

    The id depends on the whole record, so two that share a name can never be taken for each other.
    """
    name = f"{slug(record.name)}-{zlib.crc32(msgspec.json.encode(record)):08x}"
    who.own[name] = record
    if name not in who.abilities:
        who.abilities.append(name)
    return name


def gain(game: Game, who: Character, advantage: str | Advantage) -> bool:
    """By its id in the catalogue, or as a record of their own. Returns whether they had room for it."""
    kind = game.catalogue.abilities[advantage].kind if isinstance(advantage, str) else advantage.kind
    if advantage in who.abilities or advantage in who.own.values():
        return False
    if kind in MOST and len(traits(game, who, (kind,))) >= MOST[kind]:
        return False
    if isinstance(advantage, str):
        who.abilities.append(advantage)
    else:
        advantage = define(who, advantage)
        game.enter(game.world)
    trait = game.catalogue.abilities[advantage]
    if any(name in trait.types for name in TALKED_OF):
        note(who, advantage)
    template = "{a} {a:gain} the {sort} {name}. {text}"
    game.tell("standing", template, quiet=not who.player, a=who, sort=kind, name=trait.name, text=trait.text)
    return True


def lose(game: Game, who: Character, name: str) -> None:
    if name in who.abilities:
        trait = game.catalogue.abilities[name]
        who.abilities.remove(name)
        who.own.pop(name, None)
        who.known = [fact for fact in who.known if fact != name]
        who.effects = [effect for effect in who.effects if effect.detail != name]
        template = "The {name} is spent." if "favor" in trait.types else "{a} no longer {a:have} {name}."
        game.tell("standing", template, quiet=not who.player, a=who, name=trait.name)


def favor_from(debtor: Character) -> Advantage:
    text = "Call it in once: to reroll two dice on a check that is not Martial, or to be told something."
    name = f"Favor from {debtor.called}"
    return Advantage(name, "distinction", "water", ("interpersonal", "favor"), text, person=debtor.id)


def favors(who: Character) -> dict[str, str]:
    """The id of each Favor, by who owes it."""
    return {record.person: name for name, record in who.own.items() if "favor" in record.types}

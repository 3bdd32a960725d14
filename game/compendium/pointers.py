"""Which entries explain the things in play: an option, an ability, an item, a condition."""

from collections.abc import Iterator
from typing import Any

from engine import hooks
from engine.ability import Ability, Held
from engine.character.sheet import Character, Effect
from engine.checks.check import Check
from engine.checks.moves import Move
from engine.checks.spending import Spending
from engine.flow.decision import Decision, Option
from engine.game import Game
from engine.names import slug
from engine.terms import RINGS
from game.compendium import compendium
from game.compendium.catalogued import of_ability
from game.compendium.entry import Entry, distinct

SCENE_RULES = {"narrative": "scene", "battle": "mass-battle"}


def _covering(thing: str) -> Entry | None:
    book = compendium()
    return book.entries.get(book.covers.get(thing, ""))


def for_ability(game: Game | None, name: str) -> Entry | None:
    """A hero's own advantage is in no book, so its entry is made on the spot."""
    entry = _covering(f"ability:{name}")
    if entry or not game or not (ability := game.catalogue.abilities.get(name)):
        return entry
    entry = of_ability(ability)
    entry.see = [key for link in entry.see if (key := link.removeprefix("?")) in compendium().entries]
    return entry


def for_term(game: Game | None, term: str) -> Entry | None:
    """`term` is "ability:ID", "item:ID", or a name."""
    sort, _, name = term.partition(":")
    if sort == "ability":
        return for_ability(game, name)
    return _covering(term) if sort == "item" else compendium().named(term)


def _for_effect(game: Game, effect: Effect) -> list[Entry | None]:
    """A plain modifier is best explained by what caused it."""
    return [for_ability(game, effect.id), for_ability(game, effect.cause)][
        :: -1 if effect.fit or effect.amount else 1
    ]


def _held(game: Game, who: Character) -> list[Ability]:
    names = [*who.abilities, *(effect.id for effect in who.effects), *(item.kind for item in who.gear)]
    return [game.catalogue.abilities[name] for name in names if name in game.catalogue.abilities]


def _runs(name: str) -> Iterator[str]:
    """An id, and each shorter one that it begins with."""
    words = name.partition(":")[0].split("-")
    return ("-".join(words[:length]) for length in range(len(words), 0, -1))


def _offered_by(check: Check, option: Option) -> str:
    """Offering spends changes nothing, so each ability can be asked again whether this is one of its own."""
    game, who = check.game, check.actor
    table = game.catalogue.handlers[hooks.SPENDS]
    names = (*who.abilities, *game.catalogue.common.get(hooks.SPENDS, ()), *game.world.rules)
    for effect in (*map(Effect, names), *who.effects):
        spending = Spending(check)
        for handler in table[effect.id][1] if effect.id in table else ():
            handler(Held(game, who, table[effect.id][0], effect), spending)
        if any(offer.id == option.id for offer in spending.offers):
            return effect.id
    about = check.attempt.about
    return about.id if isinstance(about, Ability) else check.attempt.action


def for_option_itself(game: Game, decision: Decision[Any], option: Option) -> Entry | None:
    """The entry for what this option is, as against the question that it answers."""
    held, label = _held(game, decision.owner), f"-{slug(option.label)}-"
    named = [each for each in held if each.kind != "effect" and label.startswith(f"-{slug(each.name)}-")]
    candidates: list[Entry | None] = []
    if isinstance(option, Move):
        about = option.attempt.about if option.attempt else None
        candidates += [for_ability(game, each.id) for each in (about, *named) if isinstance(each, Ability)]
        candidates += [_covering(f"option:{option.id.partition(':')[0]}")] * (option.action == "shelf")
        candidates += [_covering(f"action:{option.action}"), for_ability(game, option.action)]
        candidates += [_covering(f"option:{name}") or for_ability(game, name) for name in _runs(option.id)]
    elif decision.kind == "spend":
        candidates += [for_ability(game, each.id) for each in named]
        ids = {each.id for each in held}
        candidates += [
            for_ability(game, name) if name in ids else _covering(f"spend:{name}")
            for name in _runs(option.id)
        ]
        if decision.check and not any(candidates):
            candidates += [for_ability(game, _offered_by(decision.check, option))]
    else:
        ability = game.catalogue.abilities.get(option.id)
        candidates += [for_ability(game, option.id)] if ability and ability.name in option.label else []
        candidates += [compendium().entries.get(f"skill/{option.id}"), _covering(f"option:{option.id}")]
        candidates += [for_ability(game, decision.source)]
    candidates += [for_ability(game, each.id) for each in held if f"-{slug(each.name)}-" in label]
    return next(iter(distinct(candidates)), None)


def for_option(game: Game, decision: Decision[Any], option: Option, way: str = "") -> list[Entry]:
    """What it is first, and then every term that goes with it."""
    book = compendium()
    itself = for_option_itself(game, decision, option)
    entries = [itself, _covering(f"decision:{decision.kind}")]
    subject = option.id.partition(":")[2]
    if isinstance(option, Move) and option.action in ("buy", "sell", "petition", "craft", "wear"):
        entries.insert(0, _covering(f"item:{subject}"))
    elif isinstance(option, Move) and option.action == "passion":
        entries.append(for_ability(game, subject))
    if check := option.check(way) or decision.check:
        skill = [book.entries[f"skill/{check.skill}"], book.entries[f"approach/{check.approach.lower()}"]]
        # A story's own choice is no rule, so the skill that it calls for is the thing to explain.
        entries = (
            [*skill, *entries]
            if isinstance(option, Move) and option.action == "story"
            else [*entries, *skill]
        )
        entries += [book.entries[f"{'stance' if decision.owner.side else 'ring'}/{check.ring}"]]
        entries += [_covering(f"item:{check.attempt.item.kind}")] if check.attempt.item else []
        entries += [book.named(name) for _, name in check.traits]
        entries += [
            book.named(boost.id) or for_ability(game, boost.id) for boost in check.boosts if option.attempt
        ]
    elif way in RINGS and decision.owner.side:
        entries.append(book.entries[f"stance/{way}"])
    if isinstance(option, Move):
        entries += [book.named(forfeit.standing) for forfeit in option.forfeits]
    return distinct(entries)


def in_play(game: Game, decision: Decision[Any] | None, option: Option | None, way: str = "") -> list[Entry]:
    """The marked option's terms, then the conditions, demeanors and terrain on show, then the sort of scene."""
    book, conflict = compendium(), game.world.conflict
    entries: list[Entry | None] = [*for_option(game, decision, option, way)] if decision and option else []
    for who in game.present:
        entries += [entry for effect in who.effects if who.player for entry in _for_effect(game, effect)]
        shown = (for_ability(game, effect.id) for effect in who.effects)
        entries += [entry for entry in shown if entry and entry.kind == "condition"]
        entries += [book.entries.get(f"demeanor/{who.demeanor}")] * ("demeanor" in who.known)
    for ground in conflict.terrain if conflict else ():
        entries += [
            for_ability(game, name.partition(":")[0]) for name in ground.qualities if not ground.hidden
        ]
    kind = conflict.kind if conflict else game.scene.kind
    entries += [book.named(name) for name in (SCENE_RULES.get(kind, kind), "strife", "wounds", "void-point")]
    return distinct(entries)

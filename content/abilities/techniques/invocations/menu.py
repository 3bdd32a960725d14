"""Putting spells on a menu. A long list shows its likeliest few, and one entry for the rest."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from content.abilities.shapes import a_matter_of_wits, instead
from content.abilities.techniques.invocations.backlash import refusal, risk
from content.abilities.techniques.invocations.battle import NOTES, TIRING, battle_worth, force
from content.abilities.techniques.invocations.casting import answered, resolve
from content.abilities.techniques.invocations.channeling import CHANNEL, ONCE
from content.abilities.techniques.invocations.ground import standing_on
from content.abilities.techniques.invocations.spell import Casting, Spell, known
from content.abilities.techniques.invocations.spends import spends_for
from content.abilities.techniques.invocations.targets import (
    candidates,
    caught,
    company,
    qualm,
    value,
    who_else,
)
from engine.ability import Held
from engine.character.sheet import Character, Effect
from engine.character.stats import stat
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move
from engine.dice.odds import Pool, chance
from engine.terms import RINGS

SHOWN = 6
TARGETS_WEIGHED = 3  # For each spell on the first menu.
SOCIAL = frozenset({"deceit", "gift", "appearance"})  # The obstacles that may be people.
GROUND = {"hallowed": -1, "imbalanced": 1}
MORE = {
    "invocation": "Another invocation or target…",
    "ritual": "Another ritual…",
    "maho": "Another maho or target…",
}

Dress = Callable[[Spell, Move], None]


class Use(NamedTuple):
    """One way that a spell could be used now: on someone, on an obstacle, or on an army."""

    cast: Casting
    worth: float
    target: Character | None = None
    step: int | None = None
    obstacle: Move | None = None
    everyone: Sequence[Character] = ()  # Whom it would fall on.


def obstacles_on(menu: Menu) -> list[Move]:
    return [
        move
        for move in menu.moves
        if move.action == "story" and move.attempt and not move.attempt.rival and not move.disabled
    ]


def uses(menu: Menu, spell: Spell, obstacles: Sequence[Move] = (), most: int = 99) -> list[Use]:
    """The best first. Only the first `most` targets in reach are looked at."""
    caster = menu.actor
    if spell.id in caster.used and not caster.side:
        return []
    if menu.kind not in spell.scenes and not (obstacles and spell.passes) and menu.kind != "battle":
        return []
    cast = Casting(menu, spell, caster.rings[spell.ring or caster.best_ring])
    found = [
        Use(cast, 9.0, obstacle=move)
        for move in obstacles
        if not a_matter_of_wits(move)
        if any(tag in move.tags and (tag in SOCIAL or not move.targets) for tag in spell.passes)
    ]
    if menu.kind == "battle":
        worth = battle_worth(cast) if spell.battle and not all(map(cast.friendly, company(cast))) else 0
        return [*found, Use(cast, worth)] if worth else found
    for target in candidates(cast) if menu.kind in spell.scenes else ():
        if use := _aimed_at(cast, target):
            found.append(use)
            if len(found) >= most or spell.aim == "around":
                break
    return sorted(found, key=lambda use: -use.worth)


def _aimed_at(cast: Casting, target: Character) -> Use | None:
    spell = cast.spell
    if spell.aim != "band" and not spell.worth(cast, target):
        return None
    step = cast.menu.place_for(target, *spell.span)
    if step is None or not (everyone := caught(cast, target, step)):
        return None
    return Use(cast, sum(value(cast, who) for who in everyone), target, step, None, everyone)


def _tn(use: Use) -> int:
    cast, target = use.cast, use.target
    if cast.spell.tn or not target:
        return cast.spell.tn
    return 1 if target.dead else stat(cast.game, target, "vigilance", cast.caster)


def _attempt(use: Use, tags: set[str], targets: Sequence[Character] = ()) -> Attempt:
    cast, spell = use.cast, use.cast.spell
    attempt = Attempt(
        cast.game, cast.caster, "theology", _tn(use), spell.ring or "void", targets, frozenset(tags),
        basis=spell.name, spends=spends_for(cast, use.target), about=spell, backlash=risk(cast, aimed=bool(use.target)),
    )  # fmt: skip
    if not cast.caster.side:
        attempt.shifts = [
            (name, GROUND[quality])
            for name, quality, element in standing_on(cast.game)
            if quality in GROUND and element == spell.ring
        ]
    return attempt


def add(menu: Menu, use: Use) -> Move:
    cast, spell = use.cast, use.cast.spell
    move = _past(use, use.obstacle) if use.obstacle else _on(use, use.target) if use.target else _on_army(use)
    move.rings = (spell.ring,) if spell.ring else RINGS
    move.disabled = refusal(menu.actor, spell)
    if spell.forfeits and use.target:
        move.cost(*spell.forfeits(cast))
    channels = (
        spell.kind == "invocation" and not use.obstacle and (menu.actor.side or ONCE not in menu.actor.used)
    )
    if menu.actor.player:
        move.extras = (*(spell.forms if use.target else ()), *(CHANNEL,) * bool(channels))
    return menu.add(move)


def _on(use: Use, target: Character) -> Move:
    cast, spell, caster = use.cast, use.cast.spell, use.cast.caster
    hostile, subject = not cast.friendly(target), "shadowlands" if spell.kind == "maho" else "spirits"
    tags: set[str] = {subject, *(spell.actions if hostile or spell.aim != "anyone" else ("support",))}
    if "attack" in tags and cast.menu.fighting:
        tags |= {"battle", "duel"} if cast.menu.opponent else {"battle"}
    alone = spell.aim in ("self", "band")
    attempt = _attempt(use, tags, () if alone else (target,))
    named = not alone and spell.aim != "around"
    note = cast.note
    cost = 0.0
    if hostile:
        cost, warning = qualm(cast, use.everyone)
        note = f"{warning}{who_else(cast, use.everyone)}{note}" if caster.player else note
    move = Move(
        f"{spell.id}:{target.id}" if named else spell.id,
        f"{spell.name}: {'yourself' if target is caster else target.called}" if named else spell.name,
        note, use.worth - cost, attempt=attempt, action=spell.id, step=use.step,
        effect=lambda deed: resolve(spell, deed.check, target),
    )  # fmt: skip
    if spell.damage and hostile:
        damage = spell.damage(cast.power)
        move.blow, attempt.bonus_worth = lambda _: cast.blow(target, damage), 1.0
        move.worth -= damage
    return move


def _on_army(use: Use) -> Move:
    cast, spell = use.cast, use.cast.spell
    assert spell.battle
    hostile = spell.battle in ("attrition", "panic")
    foes = [who for who in company(cast) if not cast.friendly(who)]
    attempt = _attempt(use, {"spirits", "battle", "attack" if hostile else "support"}, foes[:hostile])
    attempt.bonus_worth = 0.0 if spell.battle == "screen" else 1.0
    return Move(
        spell.id, spell.name, f"{NOTES[spell.battle].format(n=force(cast))}; {TIRING}", use.worth,
        attempt=attempt, action=spell.id, effect=lambda deed: resolve(spell, deed.check, None),
    )  # fmt: skip


def _past(use: Use, obstacle: Move) -> Move:
    cast, spell = use.cast, use.cast.spell
    attempt = _attempt(use, {"spirits"})
    lead = f"{spell.kind}.{spell.id}.story"
    move = instead(Held(cast.game, cast.caster, spell, Effect("")), obstacle, attempt, lead)
    outcome = move.effect

    async def effect(deed: Deed) -> None:
        assert outcome
        await answered(spell, deed.check, None)
        await outcome(deed)

    move.effect, move.worth = effect, move.worth - 0.1
    return move


def _promise(use: Use) -> float:
    cast, spell = use.cast, use.cast.spell
    if refusal(cast.caster, spell) or (spell.ring and spell.ring not in cast.menu.stances):
        return -99.0
    return use.worth * chance(Pool(cast.power, cast.caster.skill("theology"), cast.power), _tn(use))


def offer(me: Held, menu: Menu, besides: Callable[[Menu], None] | None = None) -> None:
    """The first spell of a kind that someone knows offers them all, and `besides`. One they do not know offers itself."""
    spell, who, abilities = me.ability, me.owner, me.game.catalogue.abilities
    assert isinstance(spell, Spell)
    if me.effect.id or not who.able:
        return
    if spell.id not in who.abilities:
        for use in uses(menu, spell, obstacles_on(menu)):
            add(menu, use)
    elif spell.id == next(name for name in who.abilities if abilities[name].kind == spell.kind):
        _offer_known(menu, spell.kind)
        if besides and who.player and not menu.reaction:
            besides(menu)


def _offer_known(menu: Menu, kind: str) -> None:
    who, obstacles = menu.actor, obstacles_on(menu)
    spells = known(menu.game, who, kind)
    most = 99 if len(spells) <= SHOWN else TARGETS_WEIGHED
    found = [(place, use) for spell in spells for place, use in enumerate(uses(menu, spell, obstacles, most))]
    crowd = most < max(len(menu.foes), 1 + len(menu.friends))
    if who.player and not menu.reaction and (len(found) > SHOWN + 1 or (found and crowd)):
        # Each spell's best use comes before any spell's second.
        ranked = [(promise := _promise(use), place + 9 * (promise <= 0), use) for place, use in found]
        shown = [use for _, _, use in sorted(ranked, key=lambda row: (row[1], -row[0]))[:SHOWN]]
        for _, use in found:
            if any(use is other for other in shown):
                add(menu, use)
        menu.branch(
            f"more-{kind}", MORE[kind], "Which?", partial(list_each, spells=spells, obstacles=obstacles)
        )
    else:
        for _, use in found:
            add(menu, use)


def list_each(
    menu: Menu, spells: Sequence[Spell], obstacles: Sequence[Move], dress: Dress | None = None
) -> None:
    """One entry for each spell, which asks for its target if there is a choice."""

    def fill(menu: Menu, found: Sequence[Use]) -> None:
        for use in found:
            move = add(menu, use)
            if dress:
                dress(use.cast.spell, move)

    for spell in spells:
        found = uses(menu, spell, obstacles)
        if len(found) > 1 and _promise(found[0]) > -99:
            note = f"TN {_tn(found[0])}; {found[0].cast.note}"
            menu.branch(
                spell.id, f"{spell.name}…", f"{spell.name}: on whom?", partial(fill, found=found), note, -9
            )
        else:
            fill(menu, found[:1])

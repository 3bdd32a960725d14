"""Invocations made ready in downtime, as wards and potions."""

from functools import partial

from content.abilities.techniques.invocations.backlash import lash_out, refusal, risk
from content.abilities.techniques.invocations.casting import take_effect
from content.abilities.techniques.invocations.spell import Casting, Spell, known
from content.abilities.techniques.invocations.targets import candidates, caught, qualm, value, who_else
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import place
from engine.character.gear import ZENI_IN, spare_id, use_up
from engine.character.harm import Blow
from engine.character.sheet import Character, Charge, Effect, Item
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.field import Stride
from engine.flow.decision import Way
from engine.terms import Skill

BU = ZENI_IN["bu"]
BOTTLE = "blessed-bottle"
# The verb, the skill and the tool for each.
CRAFTS: dict[str, tuple[str, Skill, str]] = {
    "ward": ("Write", "composition", "calligraphy-set"),
    "potion": ("Brew", "medicine", BOTTLE),
}
THROW_TN, THROW = 2, (1, 3)
CONDITIONS = {
    "near": "when a foe comes within range 1",
    "attacked": "when your side is Attacked",
    "wounded": "when you are wounded",
}

prepared_invocations = Ability(
    "rule",
    "Prepared invocations",
    "In downtime, for 1 bu, you can make an invocation's check ahead of time: with Composition and a calligraphy set for a ward, or with Medicine and a blessed bottle for a potion. It keeps your ring and bonus successes. You can have only one at a time.",
)


def _helps(spell: Spell) -> bool:
    return spell.aim in ("self", "friend", "band")


def _made_by(menu: Menu) -> list[tuple[Character, Item]]:
    return [
        (holder, item)
        for holder in menu.game.world.characters.values()
        for item in holder.gear
        if item.kind in CRAFTS and item.charge and item.charge.maker == menu.actor.id
    ]


def preparing(menu: Menu) -> None:
    game, who, old = menu.game, menu.actor, _made_by(menu)
    spells = [
        spell
        for spell in known(game, who, "invocation")
        if "skirmish" in spell.scenes
        and spell.aim != "anyone"
        and spell.id not in who.used
        and not refusal(who, spell)
    ]
    for kind, (verb, skill, tool) in CRAFTS.items() if spells else ():
        note = f"spoils the {old[0][1].name}" if old else "an invocation, ready for a fight"
        worth = -9.0 if old else 0.4 + 0.3 * who.skill(skill)
        fill = partial(_recipes, kind=kind, spells=spells)
        entry = menu.branch(
            f"prepare-{kind}", f"{verb} a {kind}…", "Of which invocation?", fill, f"costs 1 bu; {note}", worth
        )
        if not who.item(tool):
            entry.disabled = f"it takes a {game.catalogue.gear[tool].name}"
        elif who.zeni < BU:
            entry.disabled = "the materials cost 1 bu"


def _recipes(menu: Menu, kind: str, spells: list[Spell]) -> None:
    game, who = menu.game, menu.actor

    async def prepare(cast: Casting, deed: Deed) -> None:
        spell = cast.spell
        who.zeni -= BU
        who.used[spell.id], cast.rolled = "scene", deed.check
        await lash_out(cast)
        game.tell("narration", game.phrase(f"{kind}.made" if deed.success else f"{kind}.miss"), a=who)
        if deed.success:
            for holder, old in _made_by(menu):
                holder.gear.remove(old)
            charge = Charge(spell.id, who.id, cast.power, cast.bonus)
            who.gear.append(Item(spare_id(who, kind), kind, f"{kind} of {spell.name}", charge=charge))
            game.tell("rule", "{a} {a:have} a {item}.", a=who, item=who.gear[-1].name)

    for spell in spells:
        assert spell.ring
        cast = Casting(menu, spell, who.rings[spell.ring])
        attempt = Attempt(
            game, who, CRAFTS[kind][1], spell.tn, spell.ring, tags=frozenset({"spirits", "hands"}), basis=spell.name,
            about=spell, bonus_worth=0.7, backlash=risk(cast, aimed=False),
        )  # fmt: skip
        menu.add(
            Move(
                spell.id, spell.name, cast.note, 0.5 * spell.rank + bool(spell.damage),
                attempt=attempt, action="prepare", effect=partial(prepare, cast), rings=(spell.ring,),
            )
        )  # fmt: skip


def _held(menu: Menu, item: Item | None) -> Casting | None:
    charge = item.charge if item and item.usable else None
    spell = menu.game.catalogue.abilities.get(charge.technique) if charge else None
    if charge and isinstance(spell, Spell) and menu.kind in spell.scenes:
        return Casting(menu, spell, charge.power)
    return None


async def _release(cast: Casting, item: Item, target: Character, at: int) -> None:
    assert item.charge
    cast.unrolled(item.charge.bonus)
    cast.targets = caught(cast, target, at)
    with cast.game.resolving(cast.spell.id):
        await take_effect(cast)


@Ability("item", "Potion").on(hooks.MOVES)
def potion(me: Held, menu: Menu) -> None:
    """One that helps is drunk as a Support action, by you or a friend at range 0–1. One that harms is thrown, and breaks its bottle: an Attack at range 1–3, Martial Arts [Ranged], TN 2."""
    item, cast = me.item, _held(menu, me.item)
    if not (item and cast) or menu.reaction:
        return
    helps = _helps(cast.spell)

    async def use(deed: Deed) -> None:
        use_up(me.owner, item)
        if not helps and (bottle := me.owner.item(BOTTLE)):
            use_up(me.owner, bottle)
        key = "potion.drunk" if helps else "potion.thrown" if deed.success else "potion.wide"
        me.game.tell("action", me.game.phrase(key), a=me.owner, b=deed.target)
        if helps or deed.success:
            await _release(cast, item, deed.target, deed.target.position)

    for who in [me.owner, *menu.friends] if helps else candidates(cast):
        step = menu.place_for(who, *((0, 1) if helps else THROW))
        if step is None or not cast.spell.worth(cast, who):
            continue
        everyone = caught(cast, who, who.position)
        worth = sum(value(cast, each) for each in everyone) - 1.0
        label = f"Drink the {item.name}" if who is me.owner else f"Give {who.called} the {item.name}"
        move = Move(
            f"potion:{who.id}", label, cast.note, worth,
            action="potion", effect=use, tags=frozenset({"support"}), targets=(who,), step=step,
        )  # fmt: skip
        if not helps:
            tags = frozenset({"attack", "battle", "sight"})
            move.label = f"Throw the {item.name} at {who.called}"
            cost, warning = qualm(cast, everyone)
            move.worth, move.note = worth - cost, f"{warning}{who_else(cast, everyone)}{cast.note}"
            move.attempt = Attempt(
                me.game, me.owner, "ranged", THROW_TN, targets=(who,), tags=tags, basis="a throw"
            )
        menu.add(move)


@Ability("item", "Ward").on(hooks.MOVES)
def ward(me: Held, menu: Menu) -> None:
    """In a skirmish, fix it where you stand, which is not an action, and write when it is to wake. One that harms falls on the foe who woke it, if they are in its range, and one that helps falls on you. If it never wakes, you take it down again."""
    who, cast = me.owner, _held(menu, me.item)
    if not cast or menu.kind != "skirmish" or menu.reaction or who.effect(ward_set.id):
        return

    async def affix(deed: Deed) -> None:
        assert me.item
        name = f"Ward set ({CONDITIONS[deed.way]})"
        place(
            me.game, who, Effect(ward_set.id, name, target=me.item.id, amount=who.position, detail=deed.way)
        )
        me.game.tell("action", me.game.phrase("ward.set"), a=who)

    best = "wounded" if _helps(cast.spell) and not cast.spell.worth(cast, who) else "attacked"
    ways = [Way(name, words, float(name == best)) for name, words in CONDITIONS.items()]
    assert me.item
    # Any foe may wake it, wherever they stand now.
    exposed = [each for foe in menu.foes for each in (foe, *caught(cast, foe, who.position))]
    cost, warning = qualm(cast, [*dict.fromkeys(exposed)])
    note = f"{warning}not an action; {cast.note}"
    menu.add(
        Move(
            "ward",
            f"Fix the {me.item.name}, to wake",
            note,
            -cost if cost else 20.0,
            ways=ways,
            action="ward",
            effect=affix,
            free=True,
        )
    )


ward_set = Ability("effect", "Ward set", "A ward is waiting for what is written on it to happen.")


async def _wake(me: Held, condition: str, foe: Character | None) -> None:
    game, who, at = me.game, me.owner, me.effect.amount
    if me.effect.detail != condition or not (foe and foe.able and who.side and foe in game.others(who)):
        return
    item = who.item(me.effect.target)
    if not (item and (cast := _held(Menu(game, who), item))) or foe.effect("dueling"):
        return
    target = who if _helps(cast.spell) else foe
    if abs(target.position - at) <= max(1, cast.spell.span[1]) and cast.spell.worth(cast, target):
        me.end()
        use_up(who, item)
        game.tell("action", game.phrase("ward.wakes"), a=who, b=foe)
        await _release(cast, item, target, at)


@ward_set.when(hooks.MOVED)
async def _(me: Held, stride: Stride) -> None:
    if abs(stride.end - me.effect.amount) <= 1:
        await _wake(me, "near", stride.who)


@ward_set.when(hooks.DECLARED)
async def _(me: Held, deed: Deed) -> None:
    if "attack" in deed.move.tags:
        await _wake(me, "attacked", deed.actor)


@ward_set.when(hooks.BLOW_TAKEN)
async def _(me: Held, hit: Blow) -> None:
    if hit.wounds:
        await _wake(me, "wounded", hit.attacker)

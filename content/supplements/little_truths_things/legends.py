"""The legendary nemuranai: the regalia of the Jeweled Champions, which are only ever lent, and Seikansha's scrolls."""

from content.abilities.shapes import known_tainted
from content.supplements.d10s import fifth
from content.supplements.little_truths_things.qualities import attacks_with
from engine import hooks
from engine.ability import Ability, Held
from engine.character import honor
from engine.character.conditions import Affliction
from engine.character.effects import place
from engine.character.gear import give
from engine.character.sheet import Character, Effect
from engine.character.stats import Figure
from engine.checks.check import Check
from engine.checks.d10 import Roll
from engine.checks.moves import Deed, Menu
from engine.conflict.field import within
from engine.story.calendar import MONTH
from engine.story.lives import calling_of
from engine.terms import half

TOPAZ, SCROLL = "topaz-armor", "jade-scroll"
REGALIA = ("emerald-armor", "emerald-sword", "jade-mantle", TOPAZ)
SPELLS = ("invocation", "maho")


@Ability("item", "Emerald Armor").on(hooks.MAKING)
def emerald_armor(me: Held, check: Check) -> None:
    if me.item is me.owner.armor and (
        check.ring == "earth" or (check.ring, check.group) == ("air", "social")
    ):
        check.ring_dice.add(me.name, 1)
        check.keep.add(me.name, 1)


@emerald_armor.on(hooks.STAT)
def _(me: Held, figure: Figure) -> None:
    if figure.stat in ("resilience", "composure") and me.item is me.owner.armor:
        figure.add(me.name, 2)


@Ability("item", "Sword of the Emerald Champion", id="emerald-sword").on(hooks.MAKING)
def emerald_sword(me: Held, check: Check) -> None:
    if attacks_with(me, check):
        check.ring_dice.add(me.name, half(me.owner.rings["air"]))


@Ability("item", "Mantle of the Jade Champion", id="jade-mantle").on(hooks.TARGETED)
def jade_mantle(me: Held, check: Check) -> None:
    if "attack" in check.tags:
        check.tn.add(me.name, 1)


@jade_mantle.when(hooks.DECLARED)
async def _(me: Held, deed: Deed) -> None:
    game, wearer = me.game, me.owner
    spell = deed.move.attempt.about if deed.move.attempt else None
    if (
        isinstance(spell, Ability) and spell.kind in SPELLS and spell.rank <= wearer.rank and me.fresh and wearer in deed.move.targets
        and not game.friendly(wearer, deed.actor) and calling_of(game, wearer) == "shugenja"
    ):  # fmt: skip
        wearer.used[me.id], deed.stopped = "chapter", True
        game.tell(
            "action",
            "The mantle drinks {b.s} {spell}, and hangs a little heavier.",
            b=deed.actor,
            spell=spell.name,
        )


@jade_mantle.when(hooks.NIGHT)
async def _(me: Held, _: None) -> None:
    me.owner.used.pop(me.id, None)


@Ability("item", "Topaz Armor").on(hooks.TARGETED)
def topaz_armor(me: Held, check: Check) -> None:
    rightful = me.item is me.owner.armor and me.owner.effect(on_loan.id, TOPAZ)
    if rightful and "attack" in check.tags and (shine := fifth(honor.rank(me.owner, "glory") + 1)):
        check.tn.add(me.name, shine)


@Ability("effect", "Regalia on loan").when(hooks.NIGHT)
async def on_loan(me: Held, _: None) -> None:
    """A Champion's treasure is yours for a month. Then a herald comes for it."""
    game, hero, kind = me.game, me.owner, me.effect.detail
    me.effect.amount -= 1
    if me.effect.amount > 0:
        return
    me.end()
    hero.gear = [item for item in hero.gear if item.kind != kind]
    spare = [
        item
        for item in hero.gear
        if item.kind and item.usable and game.catalogue.gear[item.kind].physical is not None
    ]
    if spare and not hero.armor:
        max(spare, key=lambda item: game.catalogue.gear[item.kind].physical or 0).worn = True
    game.tell(
        "rule",
        "A Miya herald calls on {a} with a receipt, and leaves with the {item}.",
        a=hero,
        item=game.catalogue.gear[kind].name,
    )
    await honor.change(game, hero, "honor", -10 * (kind == TOPAZ), "giving back the Topaz Armor")


def _lends(kind: str) -> None:
    @on_loan.cue(kind)
    async def _(me: Held, _: int) -> None:
        game, hero = me.game, me.owner
        if hero.item(kind):
            return
        lent = give(game.catalogue.gear, hero, kind)
        for item in hero.gear if game.catalogue.gear[kind].physical else ():
            item.worn = item is lent
        place(
            game, hero, Effect(on_loan.id, f"{lent.name}, on loan", amount=MONTH, detail=kind, until="never")
        )
        game.tell("rule", "For a month, {a} {a:have} the {item}.", a=hero, item=lent.name)
        await honor.change(game, hero, "honor", 10 * (kind == TOPAZ), "standing for the Topaz Champion")


for _kind in REGALIA:
    _lends(_kind)


@Ability("item", "Jade Scroll of Seikansha", id=SCROLL).on(hooks.MAKING)
def jade_scroll(me: Held, check: Check) -> None:
    spell, target = check.attempt.about, check.target
    if (
        isinstance(spell, Ability)
        and spell.kind == "invocation"
        and target
        and known_tainted(me.game, me.owner, target)
    ):
        rank = sum(name.startswith("shadowlands-taint") for name in target.abilities)
        check.tn.add(me.name, -half(max(1, rank)))


def _sheltered(me: Held, who: Character) -> bool:
    return any(
        near.item(SCROLL) and within(me.game, who, near, 0, 3) for near in (who, *me.game.friends(who))
    )


@Ability("rule", "Near a jade scroll").when(hooks.CONDITION_COMING)
async def near_a_scroll(me: Held, affliction: Affliction) -> None:
    """No friend within range 3 of a Jade Scroll of Seikansha can be Afflicted, or Tainted by exposure. Creatures of the Shadowlands attack
    its bearer if they can."""
    if affliction.condition == "afflicted" and not affliction.prevented and _sheltered(me, me.owner):
        affliction.prevented = True
        me.game.tell("action", "The jade scroll grows cold, and the foulness slides off {a}.", a=me.owner)


@near_a_scroll.on(hooks.ROLLING_D10)
def _(me: Held, roll: Roll) -> None:
    if "shadowlands" in roll.tags and roll.tn.lines and _sheltered(me, me.owner):
        roll.tn.set(jade_scroll.name, 0)


@near_a_scroll.on(hooks.LIMITS)
def _(me: Held, menu: Menu) -> None:
    if "shadowlands" in me.owner.nature:
        attacks = [
            move for move in menu.moves if "attack" in move.tags and move.targets and not move.disabled
        ]
        astray = [move for move in attacks if not any(target.item(SCROLL) for target in move.targets)]
        for move in astray if len(astray) < len(attacks) else ():
            move.disabled = "the jade scroll draws it"

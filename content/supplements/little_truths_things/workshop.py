"""Coming by better and worse work in downtime: making it with raises, ordering it, and a Tsi smith's gift."""

from content.supplements.little_truths_things.qualities import FLAW, GRADES, key
from engine import hooks
from engine.ability import Ability, Held
from engine.catalogue import Gear
from engine.character.gear import give, money
from engine.character.sheet import Character, Item
from engine.checks import d10
from engine.checks.moves import Deed, Menu, Move
from engine.dice.roll_keep import RAISE
from engine.flow.decision import Option, Way
from engine.game import Game
from engine.story.stay import LONG, time_left
from engine.terms import half
from engine.words import count, listed

MARKUP = {1: 10, 2: 30, 3: 100, 4: 300, 5: 1000}  # Times the usual price, by raises.
DISCOUNT = {1: 75, 2: 50}  # Percent of the usual price, by flaws.
HEAVY = 4  # The physical resistance of heavy armor.
REMAKING = 10  # The materials for remaking a piece are its price over this.
KAIU_SECRETS, KAIU_SMITHING, KAIU_RAISES = (key("Unbreakable"), key("Radiant")), 4, 3
SURE = 0.6  # The odds at which making something is worth suggesting.


def price(gear: Gear, raises: int) -> int:
    """Below 0, `raises` counts flaws."""
    return gear.price * MARKUP[raises] if raises > 0 else max(1, gear.price * DISCOUNT[-raises] // 100)


def _suited(gear: Gear, *, secret: bool = False) -> list[str]:
    sorts = [
        "anything",
        "weapon" if gear.skill else "armor",
        *["heavy armor"] * ((gear.physical or 0) >= HEAVY),
    ]
    return [name for name, grade in GRADES.items() if grade.suits in sorts and grade.secret == secret]


def _report(game: Game, who: Character, item: Item) -> None:
    names = [game.catalogue.abilities[name].name for name in item.qualities if name in GRADES]
    game.tell(
        "rule", "{a.s} {item} is {what}.", a=who, item=item.name, what=listed(names) or "plain, sound work"
    )


async def improve(game: Game, who: Character, item: Item, raises: int, *, kaiu: bool = False) -> None:
    gear = game.catalogue.gear[item.kind]
    costs = {name: GRADES[name].raises for name in _suited(gear)}
    costs |= {name: KAIU_RAISES for name in _suited(gear, secret=True) if kaiu and name in KAIU_SECRETS}
    while raises:
        lines = [GRADES[name].line for name in item.qualities if name in GRADES]
        options = [
            Option(
                name,
                f"{ability.name} ({count(cost, 'raise')})",
                ability.text,
                cost - 0.5 * ("Distinctive" in ability.name),
            )
            for name, cost in costs.items()
            if FLAW < cost <= raises and GRADES[name].line not in lines
            for ability in (game.catalogue.abilities[name],)
        ]
        if not options:
            break
        prompt = f"What goes into the {item.name}? There is room for {count(raises, 'raise')}."
        chosen = (await game.choose(who, "quality", prompt, options, fine_work.id)).option.id
        item.qualities.append(chosen)
        raises -= costs[chosen]
    _report(game, who, item)


def _mar(game: Game, who: Character, item: Item, flaws: int) -> None:
    possible = [name for name in _suited(game.catalogue.gear[item.kind]) if GRADES[name].raises == FLAW]
    for _ in range(flaws):
        item.qualities.append(
            game.world.streams.pick("dice", [name for name in possible if name not in item.qualities])
        )
    _report(game, who, item)


def _wares(menu: Menu) -> dict[str, Gear]:
    return {kind: gear for kind, gear in menu.game.catalogue.gear.items() if gear.can_be_made(menu.market)}


def _roll(game: Game, who: Character, gear: Gear) -> d10.Roll:
    tn = RAISE * (half(gear.rarity) + 1)
    return d10.prepare(
        game, who, "Fine work", "fire", gear.craft, tn, ("art", "hands", *["weapons"] * bool(gear.skill))
    )


def _projects(menu: Menu) -> list[tuple[str, Item | None, int]]:
    """What could be made or remade: its kind, the old piece if there is one, and the cost of materials."""
    hero, gear = menu.actor, menu.game.catalogue.gear
    own = [
        item
        for item in hero.gear
        if item.kind and gear[item.kind].price and (item.weapon or gear[item.kind].physical is not None)
        and not any(GRADES[name].raises for name in item.qualities if name in GRADES)
    ]  # fmt: skip
    projects: list[tuple[str, Item | None, int]] = [
        (item.kind, item, gear[item.kind].price // REMAKING) for item in own
    ]
    projects += [(kind, None, half(ware.price)) for kind, ware in _wares(menu).items()]
    return [row for row in projects if row[2] <= hero.zeni and hero.skill(gear[row[0]].craft)]


def _worth(roll: d10.Roll, old: Item | None) -> float:
    return 1.0 if old and roll.chance(1) >= SURE else -2.0


def _make(menu: Menu, kind: str, old: Item | None, materials: int) -> None:
    game, hero, gear = menu.game, menu.actor, menu.game.catalogue.gear[kind]
    roll = _roll(game, hero, gear)

    async def effect(deed: Deed) -> None:
        hero.used[fine_work.id] = "scene"
        ways = roll.raises()
        picked = await game.choose(hero, "raises", "How much will you ask of it?", [
            Option(way.id, way.label.capitalize(), f"TN {roll.tn.total + RAISE * n}", (way.odds or 0) * n, odds=way.odds)
            for n, way in enumerate(ways)
        ], fine_work.id)  # fmt: skip
        called = [way.id for way in ways].index(picked.option.id)
        result = await d10.throw(game, roll, called)
        flaws = -((result.total - roll.tn.total - RAISE * called) // RAISE)
        spoiled = flaws > len(DISCOUNT)
        outcome = "" if result.success else ".spoiled" if spoiled else ".flawed"
        game.tell("narration", game.phrase(f"fine-work{outcome}"), a=hero, item=gear.name)
        hero.zeni -= materials
        if spoiled and not result.success:
            return
        item = old or give(game.catalogue.gear, hero, kind)
        item.qualities = [name for name in item.qualities if name not in GRADES]
        item.mend()
        if result.success:
            kaiu = hero.family == "kaiu" and hero.skill("smithing") >= KAIU_SMITHING
            await improve(game, hero, item, result.raises, kaiu=kaiu)
        else:
            _mar(game, hero, item, max(1, flaws))

    name, label = (
        (f"remake:{old.id}", f"Remake your {old.name}") if old else (f"forge:{kind}", f"Make: {gear.name}")
    )
    note = f"{roll.dice} against TN {roll.tn.total} before raises; materials cost {money(materials)}"
    menu.add(
        Move(
            name,
            label,
            note,
            _worth(roll, old),
            odds=roll.chance(),
            action=fine_work.id,
            effect=effect,
            days=LONG,
        )
    )


def _order(menu: Menu, kind: str, gear: Gear) -> None:
    game, hero = menu.game, menu.actor
    grades = {
        f"{'raises' if n > 0 else 'flaws'}-{abs(n)}": n
        for n in (*MARKUP, -1, -2)
        if price(gear, n) <= hero.zeni
    }

    async def effect(deed: Deed) -> None:
        raises = grades[deed.way]
        hero.zeni -= price(gear, raises)
        game.tell(
            "narration", game.phrase("order.fine" if raises > 0 else "order.cheap"), a=hero, item=gear.name
        )
        game.tell("rule", "{a} {a:pay} {n}.", a=hero, n=money(price(gear, raises)))
        item = give(game.catalogue.gear, hero, kind)
        if raises > 0:
            await improve(game, hero, item, raises)
        else:
            _mar(game, hero, item, -raises)

    ways = [
        Way(
            name, f"{count(abs(n), 'raise' if n > 0 else 'flaw')} for {money(price(gear, n))}", min(n, 1) / 10
        )
        for name, n in grades.items()
    ]
    if ways:
        note = " · ".join(way.label for way in ways)
        menu.add(
            Move(
                f"order:{kind}",
                f"Order: {gear.name}",
                note,
                -2.0,
                ways=ways,
                action=fine_work.id,
                effect=effect,
            )
        )


@Ability("rule", "Fine work", aliases=("item qualities",)).on(hooks.MOVES)
def fine_work(me: Held, menu: Menu) -> None:
    """At a market you can order arms and clothes with qualities: one to five raises' worth cost 10, 30, 100, 300
    and 1,000 times the price. One flaw takes a quarter off, and two take half. With Smithing or Design you can
    make a piece once in a downtime, or remake a plain one of your own: roll (Fire + skill) k Fire, and spend the
    raises on qualities. Missing by up to 5 leaves one flaw, by up to 10 two, and by more wastes the materials.
    A Kaiu with Smithing 4 can make a piece Unbreakable or Radiant, for 3 raises."""
    if not menu.market:
        return
    game, hero = me.game, me.owner

    def bench(inner: Menu) -> None:
        for project in projects:
            _make(inner, *project)

    def counter(inner: Menu) -> None:
        for kind, gear in wares.items():
            _order(inner, kind, gear)

    branches = []
    if projects := _projects(menu) if me.fresh else []:
        worths = [
            _worth(_roll(game, hero, game.catalogue.gear[kind]), old) for kind, old, _ in projects if old
        ]
        branches.append(
            menu.branch(
                me.id,
                "Attempt fine work…",
                "What goes on the bench?",
                bench,
                "raises buy qualities",
                max(worths, default=-2.0),
            )
        )
        branches[0].disabled = f"it takes {LONG} days" * (time_left(game, hero) < LONG)
    wares = _wares(menu)
    if any(price(gear, -2) <= hero.zeni for gear in wares.values()):
        prompt = f"The purse holds {money(hero.zeni)}."
        branches.append(
            menu.branch(
                "order-work",
                "Order finer or cheaper work…",
                prompt,
                counter,
                "arms and clothes, with qualities or flaws",
            )
        )
    for branch in branches:
        branch.heading = "Make or order fine work"


def _blade(game: Game, who: Character) -> Item | None:
    made = [item for item in who.gear if item.weapon and "natural" not in item.qualities and not item.lent]
    return max(made, key=lambda item: game.catalogue.gear[item.kind].price, default=None)


@fine_work.cue("secret")
async def _(me: Held, _: int) -> None:
    """A Tsi smith reworks the hero's best weapon, or makes them one."""
    game, hero = me.game, me.owner
    item = _blade(game, hero) or give(game.catalogue.gear, hero, "bo")
    abilities = game.catalogue.abilities
    options = [
        Option(name, abilities[name].name, abilities[name].text, float(name == key("Balanced")))
        for name in _suited(game.catalogue.gear[item.kind], secret=True)
        if name not in item.qualities
    ]
    item.mend()
    if options:
        item.qualities.append(
            (
                await game.choose(hero, "quality", f"What is the {item.name} to become?", options, me.id)
            ).option.id
        )
    _report(game, hero, item)


@fine_work.cue("raises")
async def _(me: Held, raises: int) -> None:
    await improve(
        me.game, me.owner, _blade(me.game, me.owner) or give(me.game.catalogue.gear, me.owner, "bo"), raises
    )

"""Awakened things, minor and major. Each ability of the kind "item" has the id of its item."""

from content.abilities.shapes import action
from content.supplements.little_truths_things.qualities import reroll
from engine import hooks
from engine.ability import Ability, Held
from engine.character import honor
from engine.character.effects import place, shift_tn
from engine.character.gear import give, money, use_up
from engine.character.sheet import Character, Effect, Fit
from engine.checks import d10
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu, Move
from engine.game import Game

FOLDING_TN = 15
DIVERSIONS = ("stealth", "animals")
FORTUNES = {
    "benten": ("romance", "persuade"),
    "bishamon": ("strength", "weapons"),
    "daikoku": ("money", "gift"),
    "ebisu": ("peasants", "water"),
    "fukurokujin": ("reading", "memory"),
    "hotei": ("comfort", "patience"),
    "jurojin": ("endurance", "healing"),
}
HOLY = ("shrine", "temple")
SENDABLE = 4  # The highest Rarity that a steward keeps by the other bag.
BANNER, BORNE, STOLEN = "sashimono-of-heroes", 5, -10


@Ability("item", "Birdsong paper").on(hooks.MOVES)
def birdsong_paper(me: Held, menu: Menu) -> None:
    game, hero = me.game, me.owner
    if hero.side or not any(move.attempt and not move.tags.isdisjoint(DIVERSIONS) for move in menu.moves):
        return
    roll = d10.prepare(game, hero, "Fold birdsong paper", "fire", "aesthetics", FOLDING_TN, ("art", "hands"))

    async def effect(deed: Deed) -> None:
        assert me.item
        use_up(hero, me.item)
        folded = (await d10.throw(game, roll)).success
        game.tell("narration", game.phrase("birdsong" if folded else "birdsong.miss"), a=hero)
        if folded:
            shift_tn(game, hero, me.name, -1, Fit(tags=DIVERSIONS))

    note = "your next check of stealth, or with animals, is 1 TN easier"
    menu.add(
        Move(
            me.id,
            "Fold a sheet of birdsong paper",
            note,
            -0.5,
            odds=roll.chance(),
            action=me.id,
            effect=effect,
            free=True,
        )
    )


@Ability("item", "Comb of Stillness").on(hooks.MAKING)
def comb(me: Held, check: Check) -> None:
    if check.group == "social" and not check.tags.isdisjoint(("persuade", "appearance")):
        reroll(check, me.name)


@Ability("item", "Void rope").on(hooks.MAKING)
def void_rope(me: Held, check: Check) -> None:
    if "climbing" in check.tags:
        check.tn.add(me.name, -1)


@Ability("item", "Silence bells").on(hooks.MAKING)
def silence_bells(me: Held, check: Check) -> None:
    if "stealth" in check.tags and any(friend.able for friend in me.game.friends(me.owner)):
        check.tn.add(me.name, -1)


def _mood(ability: Ability, trait: str) -> Ability:
    @ability.on(hooks.MAKING)
    def _(me: Held, check: Check) -> None:
        carried = trait == "adversity" or me.owner.item(f"{me.effect.detail}-netsuke")
        if carried and not check.tags.isdisjoint(FORTUNES[me.effect.detail]):
            check.traits.append((trait, me.name))

    return ability


blessing = _mood(
    Ability(
        "effect",
        "Netsuke's blessing",
        "A distinction in the Fortune's own matters, until tomorrow night.",
        ours=True,
    ),
    "distinction",
)
curse = _mood(
    Ability(
        "effect",
        "Netsuke's curse",
        "An adversity in the Fortune's own matters, for the day after the blessing.",
        ours=True,
    ),
    "adversity",
)


@blessing.when(hooks.NIGHT)
async def _(me: Held, _: None) -> None:
    me.effect.amount -= 1
    if me.effect.amount <= 0:
        me.end()
        fortune = me.effect.detail
        place(
            me.game, me.owner, Effect(curse.id, f"{fortune.title()}'s curse", detail=fortune, until="never")
        )
        me.game.tell(
            "rule",
            "{a.s} netsuke has stopped smiling: {name}'s curse, for a day.",
            a=me.owner,
            name=fortune.title(),
        )


@curse.when(hooks.NIGHT)
async def _(me: Held, _: None) -> None:
    me.end()


def _netsuke(fortune: str) -> Ability:
    @Ability("item", f"{fortune.title()} netsuke").on(hooks.MOVES)
    def netsuke(me: Held, menu: Menu) -> None:
        game, hero, world = me.game, me.owner, me.game.world
        here = world.progress.stay.away.get(hero.id) or (world.province and world.province.here)
        if (
            hero.side
            or here not in HOLY
            or hero.effect(blessing.id, fortune)
            or hero.effect(curse.id, fortune)
        ):
            return

        async def effect(deed: Deed) -> None:
            place(
                game,
                hero,
                Effect(blessing.id, f"{fortune.title()}'s blessing", amount=2, detail=fortune, until="never"),
            )
            game.tell(
                "narration",
                "{a} {a:set} the netsuke before {name} and {a:pray} until the incense is ash. It is warm when it goes back on the cord.",
                a=hero,
                name=fortune.title(),
            )

        if move := action(
            me,
            menu,
            effect,
            label=f"Pray to {fortune.title()} with the netsuke",
            note=game.catalogue.gear[me.id].text,
            worth=-0.5,
        ):
            move.free = True

    return netsuke


NETSUKE = tuple(map(_netsuke, FORTUNES))


@Ability("item", "Wakeru bag").on(hooks.MOVES)
def wakeru_bag(me: Held, menu: Menu) -> None:
    game, hero = me.game, me.owner
    if hero.side or not me.fresh:
        return
    small = {
        kind: gear
        for kind, gear in game.catalogue.gear.items()
        if 0 < gear.price <= min(hero.zeni, 100)
        and gear.rarity <= SENDABLE
        and not gear.skill
        and gear.physical is None
    }

    async def effect(deed: Deed) -> None:
        hero.used[me.id] = "scene"
        hero.zeni -= small[deed.move.id].price
        item = give(game.catalogue.gear, hero, deed.move.id)
        game.tell(
            "rule", "The coins go into the bag, and in a while it is heavy again: {item}.", item=item.name
        )

    def fill(inner: Menu) -> None:
        for kind, gear in small.items():
            inner.add(
                Move(
                    kind,
                    f"{gear.name.capitalize()}, {money(gear.price)}",
                    gear.text,
                    action=me.id,
                    effect=effect,
                    free=True,
                )
            )

    if small:
        menu.branch(
            me.id,
            "Send for something through the wakeru bag…",
            "What does the note ask for?",
            fill,
            "takes no time",
        )


def engagement(bearer: Character) -> int:
    return 3 if bearer.effect("dueling") else 2 if BANNER in bearer.used else 1


def _in_battle(me: Held) -> bool:
    conflict = me.game.world.conflict
    return bool(conflict and conflict.kind == "battle" and me.owner.side)


@Ability("item", "Sashimono of Heroes").when(hooks.CHECKED)
async def sashimono(me: Held, check: Check) -> None:
    if "attack" in check.tags and _in_battle(me):
        me.owner.used[BANNER] = "scene"


@sashimono.on(hooks.TARGETED)
def _(me: Held, check: Check) -> None:
    if "attack" in check.tags and _in_battle(me) and engagement(me.owner) == 3:
        check.tn.add(me.name, 1)


async def _reckon(game: Game, bearer: Character, amount: int, deed: str) -> None:
    for standing in ("honor", "glory"):
        await honor.change(game, bearer, standing, amount, f"{deed} the {sashimono.name}")


@sashimono.when(hooks.CONFLICT_END)
async def _(me: Held, _: None) -> None:
    if _in_battle(me) and me.owner.able:
        await _reckon(me.game, me.owner, BORNE, "bearing")


@Ability("rule", "Under a banner of heroes").on(hooks.MAKING)
def under_the_banner(me: Held, check: Check) -> None:
    """A commander's Tactics checks in a battle roll one more Ring die while a leader bears a Sashimono of Heroes:
    two once the bearer has attacked, and three while the bearer is in a clash."""
    game = me.game
    if (
        check.skill == "tactics"
        and _in_battle(me)
        and game.conflict.armies[me.owner.side].commander == me.owner.id
    ):
        bearers = [who for who in (me.owner, *game.friends(me.owner)) if who.able and who.item(BANNER)]
        if bearers:
            check.ring_dice.add(sashimono.name, max(map(engagement, bearers)))


@under_the_banner.when(hooks.CONFLICT_END)
async def _(me: Held, _: None) -> None:
    game = me.game
    if _in_battle(me) and game.conflict.result == "defeat":
        for bearer in game.heroes:  # One who was carried off the field hears no hooks of their own.
            if not bearer.able and (banner := bearer.item(BANNER)):
                use_up(bearer, banner)
                await _reckon(game, bearer, STOLEN, "losing")

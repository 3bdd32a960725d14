"""The Water shūji of gifts and goods."""

from functools import partial

from content.abilities.mounts import WATER as MOUNTS
from content.abilities.shapes import action, vigilance
from content.abilities.techniques.shuji.shapes import MOST_LISTED, UNASKED, addressed, landed, shuji, tell
from engine import hooks
from engine.ability import Held
from engine.character import honor
from engine.character.effects import shift_tn
from engine.character.gear import give, money, use_up
from engine.character.sheet import Character, Fit, Item
from engine.character.strife import gain_strife
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu
from engine.checks.spending import Spending
from engine.flow.decision import Option

STORY_GIFT = 3  # The Rarity of a gift that a story does not price.


@shuji("Well of Desire", 1, "water").on(hooks.SPENDS)
def well_of_desire(me: Held, spending: Spending) -> None:
    """When you offer a gift with Courtesy and Water, one opportunity makes refusing it cost your Water in Glory, and its Rarity in strife too if you have learned what they want. If they accept it, your next Social check on them is easier by its Rarity."""
    game, giver, check = me.game, me.owner, spending.check
    who, own = check.target, check.attempt.action == me.id
    if not who or "gift" not in check.tags or (check.skill, check.ring) != ("courtesy", "water"):
        return
    gift = check.attempt.item
    rarity = game.catalogue.gear[gift.kind].rarity if gift else STORY_GIFT

    async def press() -> None:
        price = honor.award(game, who, "glory", -giver.rings["water"], "a gift refused")
        longing = rarity * ("desire" in who.known)
        options = [
            Option("accept", "Accept it", worth=-rarity),
            Option("refuse", "Refuse it", f"costs {price}", price.amount.total - longing),
        ]
        # A story has already told how its own gift was received.
        if check.success or (
            own
            and (await game.choose(who, "gift", "It is still held out.", options, me.id)).option.id
            == "accept"
        ):
            if gift and own and not check.success:
                tell(me, "pressed", b=who, item=gift.name)
                _hand_over(me, gift, who)
            shift_tn(game, giver, me.name, -rarity, Fit(skill="social", other=who.id), until="chapter")
        else:
            await honor.grant(game, price)
            await gain_strife(game, who, longing, "wanting it", giver)

    spending.once(
        me.id, f"{me.name}: make it hard to refuse", lambda: check.later.append(press), float(rarity)
    )


def _hand_over(me: Held, gift: Item, who: Character) -> None:
    use_up(me.owner, gift)
    give(me.game.catalogue.gear, who, gift.kind)


@well_of_desire.on(hooks.MOVES)
def _(me: Held, menu: Menu) -> None:
    game, giver = me.game, me.owner
    if menu.fighting or menu.kind == "battle":
        return
    gear = game.catalogue.gear
    gifts = {
        item.id: item
        for item in giver.gear
        if item.kind and gear[item.kind].price and not (item.weapon or item.worn or item.kind in MOUNTS)
    }
    if not gifts:
        return

    async def wrap(attempt: Attempt, who: Character) -> None:
        giver.used[f"gift:{who.id}"] = "scene"
        options = [
            Option(item.id, item.name, f"Rarity {gear[item.kind].rarity}", -gear[item.kind].price)
            for item in gifts.values()
        ]
        attempt.item = gifts[
            (await game.choose(giver, "gift", "What do you give?", options, me.id)).option.id
        ]

    async def offer(deed: Deed) -> None:
        gift, who = deed.check.attempt.item, deed.target
        assert gift
        if landed(me, deed, b=who, item=gift.name):
            _hand_over(me, gift, who)
            if me.id not in deed.check.spent:
                shift_tn(game, giver, "A gift", -1, Fit(skill="social", other=who.id), until="chapter")

    for who in [who for who in addressed(me, menu) if f"gift:{who.id}" not in giver.used][:MOST_LISTED]:
        move = action(
            me, menu, offer, "scheme", "gift", skill="courtesy", ring="water", tn=vigilance(me, [who]), targets=[who],
            label=f"Offer {who.called} a gift", note="eases your next Social check on them",
            worth=0.5 if giver.side else UNASKED,
        )  # fmt: skip
        if move and move.attempt:
            move.before = partial(wrap, move.attempt, who)


@shuji("Tributaries of Trade", 2, "water").on(hooks.MOVES)
def tributaries_of_trade(me: Held, menu: Menu) -> None:
    """Once a scene, a Scheme and Support, TN 1 Commerce/Water: produce something that you bought earlier, of Rarity up to 1 plus your bonus successes, and pay for it now. Each opportunity takes a quarter off the price, down to a quarter."""
    game, trader = me.game, me.owner
    if not trader.player or not trader.zeni or menu.kind in ("duel", "battle"):
        return

    def spends(spending: Spending) -> None:
        if spending.check.success:
            spending.each("discount", "It cost a quarter less", lambda _: None, 1.0, 3)

    async def produce(deed: Deed) -> None:
        quarters = 4 - deed.check.spent.get("discount", 0)
        prices = {
            kind: price
            for kind, gear in game.catalogue.gear.items()
            if gear.rarity <= 1 + deed.check.bonus and kind not in MOUNTS
            and 0 < (price := -(-gear.price * quarters // 4)) <= trader.zeni
        }  # fmt: skip
        gear = game.catalogue.gear
        options = [
            Option(kind, f"{gear[kind].name}, {money(n)}", gear[kind].text) for kind, n in prices.items()
        ]
        options = [*options * deed.success, Option("nothing", "Nothing after all", worth=0.1)]
        kind = (await game.choose(trader, "buy", "What did you think to bring?", options, me.id)).option.id
        if kind not in prices:
            tell(me, "miss")
            return
        trader.zeni -= prices[kind]
        tell(me, item=give(gear, trader, kind).name, n=money(prices[kind]))

    action(
        me, menu, produce, "scheme", "support", "money", skill="commerce", ring="water", tn=1, per="scene",
        note=f"produce something you bought earlier; you have {money(trader.zeni)}", worth=UNASKED, spends=spends,
    )  # fmt: skip

"""A province of the hero's own, and the money that each month brings."""

from typing import NamedTuple

from content.supplements.d10s import one_die
from content.supplements.war import forces
from content.supplements.war.forces import keep_realm
from engine import hooks
from engine.ability import Ability, Held
from engine.character import honor
from engine.character.gear import ZENI_IN
from engine.checks.check import Check
from engine.game import Game
from engine.ledger import Ledger
from engine.story.realm import Holding, Realm, Tenure

INCOME, LEAST_INCOME, TRIBUTE = 10, 2, 5  # Koku.
LONG_RUN, REVIEW = 3, 2  # Months, and koku.


class Share(NamedTuple):
    """What is left of a holding's benefits, in hundredths."""

    income: int
    recruits: int


SHARES: dict[Tenure, Share] = {
    "held": Share(100, 100),
    "contested": Share(50, 50),
    "occupied": Share(0, 25),
    "razed": Share(0, 50),
}


def holding_of(game: Game) -> Holding | None:
    return game.province.realm.holding if game.landed and game.province.realm else None


def at_war(realm: Realm) -> bool:
    return bool(realm.war and realm.war.stage != "truce")


def tenure(realm: Realm) -> Tenure:
    if not realm.holding:
        return "held"
    if realm.war and realm.war.stage == "occupation":
        return "occupied"
    return "razed" if realm.holding.ruined else "contested" if at_war(realm) else "held"


def grant(game: Game, treasury: int) -> None:
    realm = keep_realm(game)
    if realm.holding:
        return
    names = [name for name in game.catalogue.tables["province-names"] if name != game.province.name]
    name = game.province.name if forces.scripted(game) else game.world.streams.pick("story", names)
    realm.holding = Holding(name, INCOME, treasury)
    game.tell(
        "province", "You now hold {name}, on the border, with a garrison of {troops} and {n} koku a month. See to it in downtime.",
        name=realm.holding.name, troops=f"{realm.army.garrison:,}", n=INCOME,
    )  # fmt: skip


def state_of(realm: Realm, land: Holding) -> str:
    parts = [tenure(realm), f"{land.income} koku a month", f"{land.treasury} koku in the treasury"]
    parts += [f"recovers in {land.ruined} months"] * (land.ruined > 1)
    parts += [f"{TRIBUTE} koku a month from occupied land"] * bool(land.tribute)
    return ", ".join(parts)


@Ability("rule", "Monthly Stipend", aliases=("stipend",)).when(hooks.NIGHT)
async def monthly_stipend(me: Held, _: None) -> None:
    """On the first of each month you are paid your Status rank in koku."""
    hero = me.owner
    if hero.kind == "hero" and forces.new_month(me.game) and (koku := honor.rank(hero, "status")):
        hero.zeni += koku * ZENI_IN["koku"]
        why = Ledger("Koku", [(f"Status {hero.status}", koku)])
        me.game.tell("rule", "{a} {a:draw} the month's stipend: {n} koku.", (why,), a=hero, n=koku)


@Ability("rule", "Holding", aliases=("income", "boom", "bust")).when(hooks.NIGHT)
async def holding(me: Held, _: None) -> None:
    """A province that you hold pays its income into its own treasury each month: nothing in a bust (1–2 on a d10, or 1 more for each level of hunger), and double in a boom (9–10). Three of either in a row move the income by 2. In downtime its informers make asking for rumors 1 TN easier, and its workshops Artisan checks. Contested, it pays half and the workshops close. Occupied or razed, it gives none of these."""
    game = me.game
    if not (forces.for_the_province(me) and forces.new_month(game) and (land := holding_of(game))):
        return
    state = tenure(keep_realm(game))
    income = Ledger("Koku", [("its income", land.income)])
    if SHARES[state].income:
        _fortune(game, land, income)
    if state != "held":
        income.set(state, income.total * SHARES[state].income // 100)
    if land.tribute:
        income.add("occupied land", TRIBUTE)
    land.treasury += income.total
    land.ruined, land.tribute = max(0, land.ruined - 1), max(0, land.tribute - 1)
    game.tell(
        "province", "{name}{state} yields {n} koku, and its treasury holds {total}.", (income,), name=land.name,
        state=f", {state}," * (state != "held"), n=income.total, total=land.treasury,
    )  # fmt: skip


def _fortune(game: Game, land: Holding, income: Ledger) -> None:
    die = one_die(game)
    luck = 1 if die >= 9 else -1 if die <= 2 + game.province.troubles.get("hunger", 0) else 0
    luck, land.omen = land.omen or luck, 0
    land.streak = land.streak + luck if land.streak * luck > 0 else luck
    if luck:
        word = "boom" if luck > 0 else "bust"
        income.add(f"a {word}", luck * land.income)
        game.tell("narration", game.phrase(f"holding.{word}"), land=land.name)
    if abs(land.streak) >= LONG_RUN:
        land.streak, land.income = 0, max(LEAST_INCOME, land.income + REVIEW * luck)
        game.tell(
            "province", "The assessors rate {name} anew, at {n} koku a month.", name=land.name, n=land.income
        )


@holding.on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    game = me.game
    if me.owner.kind != "hero" or me.owner.side or not (land := holding_of(game)):
        return
    if game.scene.kind == "downtime":
        state = tenure(forces.realm(game))
        if "rumor" in check.tags and state in ("held", "contested"):
            check.tn.add(f"informers in {land.name}", -1)
        elif check.group == "artisan" and state == "held":
            check.tn.add(f"the workshops of {land.name}", -1)


@holding.on(hooks.SHEET)
def _(me: Held, records: list[tuple[str, str]]) -> None:
    if me.owner.kind == "hero" and (land := holding_of(me.game)):
        records.append(("Holding", f"{land.name}: {state_of(forces.realm(me.game), land)}"))


@holding.cue("grant")
async def _(me: Held, treasury: int) -> None:
    grant(me.game, treasury)


@holding.cue("surrender")
async def _(me: Held, _: int) -> None:
    keep_realm(me.game).holding = None


@holding.cue("koku")
async def _(me: Held, koku: int) -> None:
    if (land := holding_of(me.game)) and (change := max(koku, -land.treasury)):
        land.treasury += change
        me.game.tell(
            "province", "The treasury of {name} {way} {n} koku, and holds {total}.", name=land.name,
            way="gains" if change > 0 else "pays", n=abs(change), total=land.treasury,
        )  # fmt: skip


@holding.cue("fortune")
async def _(me: Held, luck: int) -> None:
    if land := holding_of(me.game):
        land.omen = max(-1, min(1, luck))


@holding.cue("tribute")
async def _(me: Held, months: int) -> None:
    if land := holding_of(me.game):
        land.tribute = max(0, months)


@holding.cue("razed")
async def _(me: Held, months: int) -> None:
    if land := holding_of(me.game):
        land.ruined = max(0, months)


holding.measure("koku")(lambda me: land.treasury if (land := holding_of(me.game)) else 0)
holding.measure("income")(lambda me: land.income if (land := holding_of(me.game)) else 0)
holding.measure("held")(lambda me: bool(holding_of(me.game)))

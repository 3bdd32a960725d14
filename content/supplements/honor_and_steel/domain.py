"""The domain menu: in downtime, the state of a holding and the orders that can be sent to it."""

from functools import partial

from content.supplements.honor_and_steel.holdings import TRIBUTE, at_war, grant, holding_of, state_of, tenure
from content.supplements.war import forces, wars
from content.supplements.war.forces import realm
from content.supplements.war.orders import PRESSING, order
from engine import hooks
from engine.ability import Ability, Held
from engine.character import honor
from engine.character.gear import ZENI_IN
from engine.character.sheet import Character
from engine.checks import d10
from engine.checks.moves import Deed, Menu, Move, perform
from engine.flow.decision import Option, Way
from engine.game import Game
from engine.story.calendar import MONTH, season
from engine.story.realm import Holding
from engine.story.traces import shift_favor, shift_trouble
from engine.words import count

COMPANY, LARGEST_GARRISON, RICHEST = 1000, 12_000, 30
SMALL = 6500, 14  # The same limits in an adventure, whose enemies do not grow with the holding.
PLUNDER, OCCUPATION = 20, 6  # Koku, and months.
PETITION_TN = 15
SOONEST = 9.0  # Orders take no time, so they are suggested before the time runs out.
KOKU = ZENI_IN["koku"]
SUMS = (1, 5, 20)


@Ability("rule", "Domain", ours=True).on(hooks.MOVES)
def domain(me: Held, menu: Menu) -> None:
    """In downtime you can spend your holding's treasury on troops, fields, relief, gifts, rebuilding or a ransom, or march on the neighbours. Orders take no time. The money is the estate's, and taking it for yourself is a breach of Duty. With no holding, you can petition for one: Air + Courtesy at TN 15."""
    game, hero = me.game, me.owner
    if menu.kind != "downtime" or not game.landed or game.scene.confined:
        return
    if land := holding_of(game):
        best = max((move.worth for move in orders(game, hero, land) if not move.disabled), default=0.0)
        label, note = f"See to {land.name}…", state_of(realm(game), land)
        move = Move(
            "domain", label, note, SOONEST if best > 0 else -2.0, effect=partial(_see_to, land), free=True
        )
    elif me.fresh and not forces.scripted(game):
        roll = d10.prepare(
            game, hero, "A petition", "air", "courtesy", PETITION_TN, ("persuade", "etiquette")
        )
        note = f"{roll.dice} against TN {PETITION_TN}"
        move = Move("petition-land", "Petition your lord for a holding", note, 1.0, odds=roll.chance())
        move.effect = partial(_petition, roll)
    else:
        return
    move.action, move.heading = me.id, me.name
    menu.add(move)


async def _petition(roll: d10.Roll, deed: Deed) -> None:
    game = deed.game
    deed.actor.used[domain.id] = "scene"
    success = (await d10.throw(game, roll)).success
    game.tell("narration", game.phrase("petition.granted" if success else "petition.refused"))
    if success:
        grant(game, 0)


def _report(game: Game, land: Holding) -> None:
    ours, province, day = realm(game), game.province, game.world.progress.day
    clan, month = province.neighbours.title(), MONTH - (day - 1) % MONTH
    if state := ours.war:
        border = f"{wars.stage_in_words(state)} {state.enemy.name}, {forces.described(game, state.enemy)}"
    elif day < ours.truce:
        border = f"a truce with the {clan}, for {count(ours.truce - day, 'day')} more"
    else:
        border = f"peace with the {clan}, at a standing of {province.factions['neighbours'].favor:+}"
    troubles = [f"{name} {level}" for name, level in province.troubles.items() if level]
    for heading, words in (
        (land.name, f"{state_of(ours, land)}. The next taxes are due in {count(month, 'day')}"),
        ("Garrison", forces.described(game, ours.army)),
        ("Border", border),
        ("Troubles", ", ".join(troubles) or "none"),
    ):
        game.tell("province", "{heading}: {words}.", heading=heading, words=words)


async def _see_to(land: Holding, deed: Deed) -> None:
    game, hero = deed.game, deed.actor
    _report(game, land)
    while True:
        army = realm(game).army
        prompt = f"{land.name} has {land.treasury} koku and {army.troops:,} troops fit. What are the orders?"
        leave = Move("back", "That is all", free=True)
        move, way, _ = await game.choose(hero, "domain", prompt, [*orders(game, hero, land), leave])
        if move is leave:
            return
        await perform(game, hero, move, way)


def orders(game: Game, hero: Character, land: Holding) -> list[Move]:
    province, ours = game.province, realm(game)
    army, state, clan = ours.army, tenure(ours), province.neighbours.title()

    def enlarge() -> None:
        army.garrison += COMPANY
        army.troops += COMPANY

    def improve() -> None:
        land.income += 2

    def rebuild() -> None:
        land.ruined = 0

    found = []
    largest, richest = SMALL if forces.scripted(game) else (LARGEST_GARRISON, RICHEST)
    buy = partial(order, land)
    if state == "occupied" and not forces.scripted(game):
        peace = partial(wars.make_peace, game)
        found.append(buy("ransom", f"Buy the {clan} out", "ends the war", 30, PRESSING, peace))
    if state == "razed":
        found.append(buy("rebuild", "Rebuild", "ends the ruin", 3 * land.ruined, PRESSING, rebuild))
    if state in ("held", "contested") and army.garrison + COMPANY <= largest:
        worth = PRESSING if at_war(ours) else 1.0 if army.garrison <= 400 * land.income else 0.3
        found.append(buy("levy", "Enlarge the garrison", f"{COMPANY:,} more troops", 20, worth, enlarge))
    if state == "held" and land.income < richest:
        found.append(buy("fields", "Open new fields", "2 more koku a month", 15, 0.8, improve))
    for trouble, label in (("hunger", "Open the granaries"), ("unrest", "Remit a tax")):
        if level := province.troubles.get(trouble, 0):
            ease = partial(shift_trouble, game, trouble, -1)
            found.append(buy(trouble, label, f"eases {trouble}", 10, 0.6 * level, ease))
    if not at_war(ours) and (favor := province.factions["neighbours"].favor) < 2:
        soothe = partial(shift_favor, game, "neighbours", 1)
        note = "they will think better of you" if forces.scripted(game) else "an invasion is less likely"
        found.append(buy("gifts", f"Send gifts to the {clan}", note, 10, -0.4 * favor, soothe))
    if state == "held":
        game.ask(forces.ORDERS, hero, found)
        if not forces.scripted(game):
            found.append(_expedition(game, land))
    return [*found, *_purse(game, hero, land)]


def _purse(game: Game, hero: Character, land: Holding) -> list[Move]:
    async def move_money(sign: int, deed: Deed) -> None:
        koku = int(deed.way.removeprefix("koku-"))
        land.treasury += sign * koku
        hero.zeni -= sign * koku * KOKU
        template = "{a} {a:put} {n} koku into" if sign > 0 else "{a} {a:take} {n} koku from"
        game.tell("province", template + " the treasury of {name}.", a=hero, n=koku, name=land.name)

    found = []
    for name, label, sign, most in (
        ("endow", "Give the estate money of your own", 1, hero.zeni // KOKU),
        ("embezzle", "Take the estate's money for yourself", -1, land.treasury),
    ):
        if ways := [Way(f"koku-{koku}", f"({koku} koku)") for koku in SUMS if koku <= most]:
            found.append(
                Move(name, label, worth=-5.0, ways=ways, effect=partial(move_money, sign), free=True)
            )
            if sign < 0:
                found[-1].cost(honor.breach(game, hero, "duty", "minor", "took what was held in trust"))
    return found


def _expedition(game: Game, land: Holding) -> Move:
    ours, day, clan = realm(game), game.world.progress.day, game.province.neighbours.title()

    async def effect(deed: Deed) -> None:
        hero = deed.actor
        wars.declare(game, expedition=True)
        shift_favor(game, "neighbours", -2)
        await wars.give_battle(game)
        if not ours.won:
            return
        cruelty = honor.breach(game, hero, "compassion", "major", "razed a district")
        options = [
            Option("occupy", "Occupy it", f"{TRIBUTE} koku a month for {OCCUPATION} months", 1.0),
            Option("raze", "Raze and plunder it", f"{PLUNDER} koku now; costs {cruelty}"),
        ]
        spoils = (await game.choose(hero, "spoils", f"A {clan} district lies open.", options)).option.id
        game.tell("narration", game.phrase(f"spoils.{spoils}"), clan=clan)
        if spoils == "occupy":
            land.tribute = OCCUPATION
        else:
            land.treasury += PLUNDER
            await honor.grant(game, cruelty)

    disabled = (
        "no army marches in winter" * (season(day) == "winter")
        or f"the truce has {ours.truce - day} days to run" * (day < ours.truce)
        or "too few are fit" * (ours.army.troops < COMPANY)
    )
    worth = 0.5 if game.province.factions["neighbours"].favor < 0 and ours.army.troops >= 5000 else -3.0
    note = "a battle for one of their districts; they will not forgive it"
    return Move("march", f"March on the {clan}", note, worth, disabled, effect=effect, free=True)

"""How a war begins, is fought and ends."""

from content.supplements.d10s import one_die
from content.supplements.war import battle, forces
from content.supplements.war.forces import Balance, Field, Side, keep_realm, officer, realm
from engine import hooks
from engine.ability import Ability, Held
from engine.character import honor
from engine.character.sheet import Character
from engine.checks.moves import Deed, Menu, Move
from engine.dice.roll_keep import contest
from engine.flow.decision import Option
from engine.game import Game, Slot
from engine.ledger import Ledger
from engine.story.calendar import MONTH, WEEK, season
from engine.story.realm import War
from engine.story.stay import LONG
from engine.story.traces import shift_favor, shift_trouble
from engine.words import sentence

FORTNIGHT, TRUCE, LONGEST_OCCUPATION = 2 * WEEK, MONTH, 4 * MONTH
ROUT = 15  # The margin past which invaders burn the country and go home.
RUIN = 6  # Months.
VICTORY_GLORY = 4
NERVE = 10  # Hundredths of Discipline, for each step of standing or of trouble.
LED = "war-battle"  # A flag: the mass battle that begins next is this war's.

war = Ability(
    "rule", "War",
    "Each fortnight but in winter the neighbours invade on a d10 of 2 or less, plus 2 for each level of the war trouble, "
    "less your standing with them. Lead the battle in person, or command it: each round the generals roll Water + "
    "Tactics, with a die more for each quarter by which they outnumber the other, up to three. A side must win as many "
    "rounds in a row as the order of magnitude of all the troops: three for 2,000, five for 120,000. If you lose, the "
    "border is occupied until you retake it or four months pass; lose the last roll by more than 15 and it is razed. "
    "Ignore an invasion for a month, and the garrison's captain fights it.",
    ours=True, aliases=("garrison", "occupation", "razing"),
)  # fmt: skip


def news(game: Game, key: str) -> None:
    province, holding = game.province, realm(game).holding
    slots: dict[str, Slot] = {
        "clan": province.neighbours.title(),
        "land": holding.name if holding else "the border country",
    }
    game.tell("narration", game.phrase(key), (), False, **slots)


def declare(game: Game, *, expedition: bool = False) -> War:
    province, ours = game.province, keep_realm(game)
    if not ours.holding:  # A lord fills the ranks as soon as there is a war.
        ours.army.troops, ours.army.wounded = ours.army.garrison, []
    level = province.troubles.get("war", 0)
    troops = 2400 + 200 * (2 * level + len(province.titles[:10]) + one_die(game))
    enemy = forces.raise_force(game, f"the {province.neighbours.title()} army", troops, province.neighbours)
    name = game.phrase("war.general")
    ours.war = War(enemy, f"General {name}", "general" if level == 3 else "captain", game.world.progress.day)
    if expedition:
        ours.war.stage = "expedition"
    else:
        news(game, "war.invasion")
        game.tell("province", "War: {name} has invaded, {n} strong.", name=enemy.name, n=f"{troops:,}")
    shift_trouble(game, "war", 1)
    return ours.war


def under_way(game: Game) -> War:
    return realm(game).war or declare(game)


def stage_in_words(state: War) -> str:
    return "a truce with" if state.stage == "truce" else f"an {state.stage} by"


def make_peace(game: Game) -> None:
    ours = keep_realm(game)
    ours.war, ours.truce = None, game.world.progress.day + TRUCE
    game.tell("province", "The war with the {clan} is over.", clan=game.province.neighbours.title())
    shift_trouble(game, "war", -1)


def _captain(game: Game) -> Character:
    if (cast := game.world.characters.get(realm(game).captain)) and not cast.dead:
        return cast
    who = officer(game, "captain", "Garrison's captain")
    who.common = True
    return who


def drawn_up(game: Game, general: Character, edge: int = 0) -> Field:
    state = under_way(game)
    leader = game.world.characters.get(state.leader) or officer(game, state.profile, state.general)
    return Field(Side(realm(game).army, general, edge), Side(state.enemy, leader))


def _odds(game: Game, general: Character, edge: int = 0) -> tuple[float, str]:
    """Of winning a round; and the dice of both."""
    ours, theirs = (battle.generalship(game, *pair).dice for pair in drawn_up(game, general, edge).pairs)
    return contest(ours, theirs), f"{ours} against {theirs}"


async def give_battle(game: Game, edge: int = 0) -> None:
    under_way(game)
    generals = {who.id: who for who in (*(hero for hero in game.heroes if hero.able), _captain(game))}
    options = []
    for who in generals.values():
        odds, dice = _odds(game, who, edge)
        note = f"{dice} each round" + f"; {VICTORY_GLORY} Glory for a victory" * who.player
        label = "Take command yourself" if who.you else f"Give command to {who.called}"
        options.append(Option(who.id, label, note, odds + 0.08 * who.player, odds=odds))
    picked = await game.choose(game.hero, "general", "Who commands?", options)
    await _fought(game, drawn_up(game, generals[picked.option.id], edge))


async def _fought(game: Game, field: Field) -> None:
    await battle.fight(game, field)
    key = "war.victory" if field.winner is field.ours else "war.defeat" if field.winner else "war.draw"
    if not forces.scripted(game):
        news(game, key)
    if field.winner is field.ours and field.ours.general.player:
        await honor.change(game, field.ours.general, "glory", VICTORY_GLORY, "directing a victory")
    settle(game, field)


def settle(game: Game, field: Field) -> None:
    ours, state = keep_realm(game), under_way(game)
    ours.won, ours.margin = field.winner is field.ours, field.margin
    if forces.scripted(game):
        return
    if ours.won or state.stage == "expedition":
        if ours.won:
            shift_favor(game, "garrison", 1)
        make_peace(game)
    elif field.margin > ROUT:
        _raze(game)
    elif state.stage == "invasion":
        state.since = game.world.progress.day
        if field.winner:
            state.stage = "occupation"
            news(game, "war.occupied")
            shift_trouble(game, "unrest", 1)


def _raze(game: Game) -> None:
    news(game, "war.razed")
    if holding := realm(game).holding:
        holding.ruined, holding.treasury = RUIN, 0
        game.tell("province", "{name} is razed, and its treasury is gone.", name=holding.name)
    shift_trouble(game, "hunger", 1)
    make_peace(game)


@war.when(hooks.NIGHT)
async def _(me: Held, _: None) -> None:
    if not forces.for_the_province(me) or me.game.province.trial:
        return
    game, province, day = me.game, me.game.province, me.game.world.progress.day
    ours = keep_realm(game)
    for force in (ours.army, *([ours.war.enemy] if ours.war else ())):
        if well := sum(number for due, number in force.wounded if due <= day):
            force.troops, force.wounded = force.troops + well, [lot for lot in force.wounded if lot[0] > day]
            if force is ours.army:
                game.tell("army", "{n} of the wounded return to the ranks.", n=f"{well:,}")
    if forces.scripted(game):
        return
    if not (state := ours.war):
        risk = 2 + 2 * province.troubles.get("war", 0) - province.factions["neighbours"].favor
        tempted = day % FORTNIGHT == 1 and day >= ours.truce and season(day) != "winter"
        if tempted and one_die(game) <= risk:
            declare(game)
    elif state.stage == "invasion" and day >= state.since + MONTH:
        news(game, "war.unanswered")
        await _fought(game, drawn_up(game, _captain(game)))
    elif day >= state.since + LONGEST_OCCUPATION:
        _raze(game)


@war.on(hooks.MOVES)
def _(me: Held, menu: Menu) -> None:
    game, province = me.game, me.game.world.province
    if menu.kind != "downtime" or not (province and province.realm and province.realm.war):
        return
    army, enemy = province.realm.army, province.realm.war.enemy
    if game.scene.confined or not army.troops or any(me.id in hero.used for hero in game.heroes):
        return

    async def effect(deed: Deed) -> None:
        deed.actor.used[me.id] = "scene"
        await give_battle(game)

    label, note = f"Give battle to {enemy.name}", f"{army.troops:,} against {enemy.troops:,}"
    worth = 5.0 if army.troops > 0.8 * enemy.troops else -2.0
    menu.add(Move("give-battle", label, note, worth, action="war", effect=effect, days=LONG, heading="War"))


@war.on(hooks.SHEET)
def _(me: Held, records: list[tuple[str, str]]) -> None:
    if me.game.landed and me.owner.kind == "hero":
        ours = realm(me.game)
        records.append(("Garrison", forces.described(me.game, ours.army)))
        if forces.scripted(me.game):  # A campaign's notebook has these.
            standing = [
                f"{each.name} {each.favor:+}" for each in me.game.province.factions.values() if each.favor
            ]
            records += [("Standing", ", ".join(standing))] * bool(standing)
        if state := ours.war:
            enemy = f"{state.enemy.name} under {state.general}: {forces.described(me.game, state.enemy)}"
            records.append(("War", f"{sentence(stage_in_words(state))} {enemy}"))


def numbers(game: Game) -> int:
    return 100 * realm(game).army.troops // max(1, under_way(game).enemy.troops)


@war.when(hooks.ROUND_START)
async def _(me: Held, _: None) -> None:
    game = me.game
    if game.conflict.kind != "battle" or LED not in game.world.progress.flags:
        return
    game.world.progress.flags.remove(LED)
    ours, theirs, host = realm(game).army, under_way(game).enemy, game.conflict.armies["heroes"]
    strength = Ledger("Strength, in hundredths", [("your troops to theirs", numbers(game))])
    discipline = Ledger("Discipline, in hundredths", [("the usual", 100)])
    for reason, steps in (
        ("your standing with the garrison", game.province.factions["garrison"].favor),
        *((trouble, -game.province.troubles.get(trouble, 0)) for trouble in ("hunger", "unrest")),
    ):
        if steps:
            discipline.add(reason, NERVE * steps)
    game.ask(forces.DRAWN_UP, me.owner, Balance(ours, theirs, strength, discipline))
    for ledger in (strength, discipline):
        ledger.clamp(50, 150)
    host.strength = host.strength * strength.total // 100
    host.discipline = host.discipline * discipline.total // 100
    game.tell(
        "army", "With {ours} against {theirs}, your Strength is {s} and your Discipline {d}.", (strength, discipline),
        ours=f"{ours.troops:,}", theirs=f"{theirs.troops:,}", s=host.strength, d=host.discipline,
    )  # fmt: skip

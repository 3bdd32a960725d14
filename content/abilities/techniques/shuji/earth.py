"""Earth shūji: support, expectation and plain pressure."""

from functools import partial

from content.abilities.shapes import action, vigilance
from content.abilities.techniques.aiming import whom
from content.abilities.techniques.shuji.shapes import (
    MOST_LISTED,
    afterward,
    at_hand,
    best,
    company,
    drawing_out,
    landed,
    listeners,
    one_try,
    pick_traits,
    shuji,
    tell,
    widen,
)
from engine import hooks
from engine.ability import DISADVANTAGES, Ability, Held
from engine.character import advantages, honor
from engine.character.effects import bolster, ignore, place, shift_tn
from engine.character.knowledge import learn, note, traits
from engine.character.sheet import Character, Effect, Fit
from engine.character.stats import stat
from engine.character.strife import gain_strife, remove_strife
from engine.checks.moves import Deed, Menu, Move
from engine.checks.spending import Spending
from engine.conflict.battle.armies import army, steady
from engine.conflict.common import turn_into
from engine.conflict.escalation import among_friends, calm_to_words
from engine.conflict.procedure import fighters
from engine.terms import ConflictKind

CALMER: tuple[ConflictKind, ...] = ("battle", "skirmish", "duel", "intrigue")

weight_of_duty = drawing_out(
    "Weight of Duty",
    "earth",
    "On a Social/Earth check, one opportunity tells you how the target fears to fail, and two tell you their giri.",
    ("fear", "a fear"),
    ("giri", "the giri"),
    alias="The Weight of Duty",
)


@shuji("Ancestry Unearthed", 1, "earth").on(hooks.SPENDS)
def ancestry_unearthed(me: Held, spending: Spending) -> None:
    """On a Scholar or Social check with Earth, recall the target's family. One opportunity gives an oath that it swore, and your next Social check on them is 1 TN easier. Two give a secret, and make it 2 TN easier. Three give something that they never knew, and they owe you a Favor for it."""
    game, scholar, check = me.game, me.owner, spending.check
    who = check.target
    if check.ring != "earth" or check.group not in ("scholar", "social") or not scholar.player:
        return
    if not who or who.nature or game.friendly(scholar, who):
        return

    def recall(lore: str, depth: int) -> None:
        note(who, f"ancestry:{lore}")
        if lore == "secret" and "secret" in who.facts and "secret" not in who.known:
            learn(game, scholar, who, "secret")
        else:
            game.tell("clue", game.phrase(f"shuji.ancestry.{lore}"), b=who)
        if lore == "origin":
            advantages.gain(game, scholar, advantages.favor_from(who))
        else:
            shift_tn(game, scholar, me.name, -depth, Fit(skill="social", other=who.id), until="chapter")

    lores = (("oath", "an old oath"), ("secret", "a buried secret"), ("origin", "what they never knew"))
    for depth, (lore, label) in enumerate(lores[: 2 if who.common else 3], 1):
        if f"ancestry:{lore}" not in who.known:
            unearth = partial(afterward, check, partial(recall, lore, depth))
            spending.once(f"ancestry-{lore}", f"{me.name}: {label}", unearth, 1.1 * depth, depth)


@shuji("Honest Assessment", 1, "earth").on(hooks.MOVES)
def honest_assessment(me: Held, menu: Menu) -> None:
    """A Support action, TN 2 Courtesy/Earth: you or a friend ignore one disadvantage for the scene, and one more for each opportunity. Two opportunities make their next check with its ring 2 TN easier."""
    for who in company(me):
        burdens = [t for t in traits(me.game, who, DISADVANTAGES) if not who.effect("ignoring", t.id)]
        burdens.sort(key=lambda trait: not at_hand(trait, menu))
        if burdens and at_hand(burdens[0], menu) and (who.side or who.player):
            _assess(me, menu, who, burdens)


def _assess(me: Held, menu: Menu, who: Character, burdens: list[Ability]) -> None:
    game = me.game

    def spends(spending: Spending) -> None:
        if spending.check.success:
            spending.each("another-flaw", "Name another disadvantage", lambda _: None, 0.4, len(burdens) - 1)
            spending.once("advice", "The next check with its ring is 2 TN easier", lambda: None, 2.0, 2)

    async def assess(deed: Deed) -> None:
        if not deed.success:
            tell(me, "miss")
            return
        spent = deed.check.spent
        named = await pick_traits(me, "Which do you name?", burdens, 1 + spent.get("another-flaw", 0))
        for trait in named:
            tell(me, "self" if who is me.owner else "", b=who, name=trait.name)
            ignore(game, who, trait)
        if "advice" in spent:
            shift_tn(game, who, me.name, -2, Fit(ring=named[0].ring or ""))

    action(
        me, menu, assess, "support", "speech", skill="courtesy", ring="earth", targets=[who], per=one_try(me),
        label=f"{me.name}: yourself" if who is me.owner else "", note=f"sets {burdens[0].name} aside for the scene",
        worth=1.0, spends=spends,
    )  # fmt: skip


@shuji("Stonewall Tactics", 1, "earth").on(hooks.SPENDS)
def stonewall_tactics(me: Held, spending: Spending) -> None:
    """On a Social or Martial check with Earth, each opportunity makes every check of the target's that is not aimed at you 1 TN harder, until your next turn."""
    game, wall, check = me.game, me.owner, spending.check
    if check.ring != "earth" or check.group not in ("social", "martial") or not wall.side:
        return
    if foe := next((who for who in spending.exposed if who.side and not game.friendly(wall, who)), None):

        def block(times: int) -> None:
            afterward(check, lambda: tell(me, b=foe))
            shift_tn(
                game, foe, me.name, times, Fit(not_other=wall.id), until="turn-start", by=wall, once=False
            )

        worth = 1.2 if len(company(me)) > 1 else 0.4
        spending.each(me.id, f"{me.name}: 1 TN harder for {foe.called} to ignore you", block, worth)


@shuji("Civility Foremost", 2, "earth").on(hooks.MOVES)
def civility_foremost(me: Held, menu: Menu) -> None:
    """A Scheme with Command or Courtesy and Earth, at a foe's Vigilance, puts someone under your protection. To Attack or Scheme against them, that foe must forfeit Honor and take strife, each equal to your Earth plus your bonus successes. It ends when the one you protect Attacks or Schemes. Each opportunity adds a foe of no higher Vigilance."""
    game, patron = me.game, me.owner
    if not patron.side:
        return
    foes = [foe for foe in listeners(me, menu) if foe.side and foe.honor and not foe.effect(restrained.id)]
    added: list[Character] = []
    # Protection is worth most to whoever is nearest to falling.
    wards = sorted(company(me), key=lambda who: (who is patron, -who.wounds))

    async def protect(deed: Deed) -> None:
        if not deed.success:
            tell(me, "miss", b=deed.target)
            return
        ward = await whom(me, "whom do you protect?", wards, lambda who: -wards.index(who))
        price = patron.rings["earth"] + deed.check.bonus
        tell(me, "self" if ward is patron else "", b=deed.target, c=ward)
        for foe in (deed.target, *added):
            place(game, foe, Effect(restrained.id, me.name, patron.id, ward.id, price))

    worth = (
        3.0 if wards[0] is not patron and 2 * wards[0].wounds > stat(game, wards[0], "resilience") else 0.4
    )
    for foe in foes[:MOST_LISTED]:
        action(
            me, menu, protect, "scheme", "speech", "etiquette", skill=best(patron, "courtesy", "command"), ring="earth",
            tn=vigilance(me, [foe]), targets=[foe], note="they pay Honor and strife to act against your ward",
            worth=worth, spends=lambda spending: widen(me, spending, foes, added, 1.0),
        )  # fmt: skip


def _hostile(move: Move) -> bool:
    return "attack" in move.tags or "scheme" in move.tags


def _trespasses(me: Held, move: Move) -> bool:
    return _hostile(move) and any(who.id == me.effect.target for who in move.targets)


@Ability("effect", "Restrained by civility").on(hooks.LIMITS)
def restrained(me: Held, menu: Menu) -> None:
    """An Attack or Scheme on someone under protection costs you Honor and strife."""
    for move in menu.moves:
        if _trespasses(me, move):
            move.cost(honor.award(me.game, me.owner, "honor", -me.effect.amount, me.name))
            move.note = "; ".join(filter(None, (f"{me.effect.amount} strife", move.note)))


@restrained.when(hooks.DECLARED)
async def _(me: Held, deed: Deed) -> None:
    if deed.actor is me.owner and _trespasses(me, deed.move):
        await gain_strife(me.game, me.owner, me.effect.amount, me.name)
    elif deed.actor.id == me.effect.target and _hostile(deed.move):
        me.end()


@shuji("Touchstone of Courage", 3, "earth").on(hooks.MOVES)
def touchstone_of_courage(me: Held, menu: Menu) -> None:
    """A Support action, TN 4 Command/Earth: you and your friends add your Earth to Composure for the scene, and two opportunities remove as much strife from each. In a battle your army adds your Earth and bonus successes to its Discipline, and two opportunities remove your Earth in Panic."""
    game, rock = me.game, me.owner
    if not rock.side or not me.fresh:
        return
    earth, band = rock.rings["earth"], company(me)
    host = army(game, rock) if menu.kind == "battle" else None

    def relieve() -> None:
        if host:
            steady(game, host, earth, me.name)
        for who in () if host else band:
            remove_strife(game, who, earth, me.name)

    def spends(spending: Spending) -> None:
        if burden := min(earth, host.panic) if host else sum(min(earth, who.strife) for who in band):
            label = f"Remove {earth} Panic" if host else f"Remove {earth} strife from each of you"
            spending.once("relief", label, lambda: afterward(spending.check, relieve), 0.6 * burden, 2)

    async def hearten(deed: Deed) -> None:
        if not landed(me, deed):
            return
        rock.used[me.id] = "scene"
        if host:
            host.discipline += (gain := earth + deed.check.bonus)
            game.tell("army", "{name}: +{n} Discipline.", name=host.name, n=gain)
        for who in () if host else band:
            bolster(game, who, me.name, "composure", earth, by=rock)

    strained = sum(0 <= stat(game, who, "composure") - who.strife < 3 for who in band)
    action(
        me, menu, hearten, "support", "speech", "comfort", skill="command", ring="earth", tn=4, label=me.name,
        targets=[rock] if host else band, note=f"+{earth} {'Discipline' if host else 'Composure'} for the scene",
        worth=2.0 * earth * host.panic / host.discipline if host else 2.5 * strained, spends=spends,
    )  # fmt: skip


def _peacemaking(me: Held, menu: Menu) -> list[Character]:
    """The leaders who must all be stopped, or nobody if this fight cannot be talked down."""
    game = me.game
    if not me.owner.side or menu.kind != game.conflict.kind or menu.kind == "intrigue":
        return []
    if "intrigue" not in game.scene.escalates or game.conflict.aside or not menu.foes or among_friends(menu):
        return []
    others = [who for who in fighters(game) if who is not me.owner and who.able]
    leaders = [who for who in others if who.kind != "minion"]
    if not any(who in menu.foes for who in leaders):
        leaders.append(max(menu.foes, key=lambda who: who.status))
    leaders.sort(key=lambda who: (who not in menu.foes, -who.status))
    return leaders if not any(who.nature for who in leaders if who in menu.foes) else []


def _wish_for_peace(me: Held) -> float:
    losing = 2 * me.owner.wounds > stat(me.game, me.owner, "resilience")
    return 6.0 if losing and (me.owner.player or me.owner.side == "foes") else -1.0


@shuji("Pillar of Calm", 4, "earth").on(hooks.MOVES)
def pillar_of_calm(me: Held, menu: Menu) -> None:
    """A Scheme and Support with Command and Earth, against every leader in a fight (at most your Earth times your school rank), at the highest strife among them. A battle becomes a skirmish, a skirmish a duel, a duel an intrigue. Every two opportunities calm it one step more. It succeeds once a scene."""
    game, pillar = me.game, me.owner
    leaders = _peacemaking(me, menu) if me.fresh else []
    if not leaders or len(leaders) > pillar.rings["earth"] * pillar.rank:
        return
    steps = CALMER[CALMER.index(game.conflict.kind) + 1 :]

    def spends(spending: Spending) -> None:
        if spending.check.success:
            spending.each("calmer", "Calm it one step more", lambda _: None, 3.0, len(steps) - 1, 2)

    async def calm(deed: Deed) -> None:
        if landed(me, deed):
            pillar.used[me.id] = "scene"
            if (kind := steps[deed.check.spent.get("calmer", 0)]) == "intrigue":
                calm_to_words(game, game.scene.rounds)
            else:
                turn_into(game.conflict, kind, (pillar.id, leaders[0].id))

    action(
        me, menu, calm, "scheme", "support", "speech", "authority", skill="command", ring="earth", label=me.name,
        tn=max(who.strife for who in leaders), targets=leaders, worth=_wish_for_peace(me), spends=spends,
        note=f"this becomes {'an' if steps[0] == 'intrigue' else 'a'} {steps[0]}",
    )  # fmt: skip


@shuji("The Immovable Hand of Peace", 5, "earth", alias="The Immoveable Hand of Peace").on(hooks.MOVES)
def the_immovable_hand_of_peace(me: Held, menu: Menu) -> None:
    """Once a chapter, a Scheme, TN 5 Command/Earth: a duel or skirmish becomes an intrigue for one round, plus one for each bonus success. If nothing is agreed by then, the fight goes on. To halt a battle takes an opportunity as well."""
    leaders = _peacemaking(me, menu) if me.fresh else []
    if not leaders:
        return
    battle = menu.kind == "battle"

    def spends(spending: Spending) -> None:
        if battle and spending.check.success:
            spending.once("halt-armies", "Be heard by both armies", lambda: None, 9.0)

    async def halt(deed: Deed) -> None:
        heard = deed.success and (not battle or "halt-armies" in deed.check.spent)
        tell(me, "" if heard else "miss")
        if heard:
            calm_to_words(me.game, 1 + deed.check.bonus)

    action(
        me, menu, halt, "scheme", "speech", "authority", skill="command", ring="earth", tn=5, targets=leaders,
        label=me.name, note="once a chapter; the fight stops for talk" + ", with an opportunity" * battle,
        worth=_wish_for_peace(me), per="chapter", spends=spends,
    )  # fmt: skip

"""Void shūji: insight, and acceptance."""

from content.abilities.shapes import action
from content.abilities.techniques.shuji.shapes import (
    UNASKED,
    afterward,
    best,
    company,
    landed,
    one_try,
    shuji,
    tell,
)
from engine import hooks
from engine.ability import Ability, Held
from engine.character import honor
from engine.character.conditions import cure
from engine.character.critical import Critical, critical_strike
from engine.character.effects import place, shift_tn
from engine.character.sheet import Character, Effect, Fit
from engine.character.stats import stat
from engine.character.strife import remove_strife
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.checks.spending import Spending
from engine.conflict.battle.armies import army, steady
from engine.flow.decision import Option
from engine.ledger import Ledger
from engine.terms import MARTIAL_ARTS, RINGS, Skill, skill_name

ARTS: tuple[Skill, ...] = (*MARTIAL_ARTS, "games", "performance")
# What Rouse the Soul lifts, and the worth of being rid of it.
ROUSED_FROM = {"afflicted": 5.0, "enraged": 0.8, "fatigued": 1.5, "intoxicated": 1.5, "unconscious": 3.0}


@shuji("Courtier's Resolve", 1, "void").on(hooks.MOVES)
def courtiers_resolve(me: Held, menu: Menu) -> None:
    """Once a scene, as a Support action, spend a Void point: your strife falls to your Composure less your Honor rank."""
    game, courtier = me.game, me.owner
    if not courtier.strife or not courtier.void_points:
        return
    composure = stat(game, courtier, "composure")
    relief = courtier.strife - max(0, composure - honor.rank(courtier, "honor"))

    async def resolve(_: Deed) -> None:
        tell(me)
        remove_strife(game, courtier, relief, me.name)

    if relief > 0:
        pressed = composure - courtier.strife < 2 and "outburst" not in courtier.used
        action(
            me, menu, resolve, "support", note=f"a Void point; shed {relief} strife", per="scene", void_points=1,
            worth=(2.5 + relief * (1.0 if menu.opponent else 0.6)) * pressed,
        )  # fmt: skip


@shuji("All Arts Are One", 3, "void").on(hooks.MOVES)
def all_arts_are_one(me: Held, menu: Menu) -> None:
    """A Support action, TN 4 with Void and the best of your Martial Arts, Games and Performance. For the scene, you roll one of the others with the ranks of that best. One opportunity makes your next check with a ring of your choice 1 TN easier."""
    game, adept = me.game, me.owner
    mastered = best(adept, *ARTS)
    wanted = [move.attempt.skill for move in menu.moves if move.attempt and not move.disabled]
    strange = [art for art in ARTS if art in wanted and adept.skill(art) < adept.skill(mastered)]
    if not strange or adept.effect(intuited.id):
        return

    def spends(spending: Spending) -> None:
        spending.among(
            "one-ring", f"{me.name}: 1 TN off your next check with", [(ring, ring.title(), ring) for ring in RINGS],
            lambda ring: shift_tn(game, adept, me.name, -1, Fit(ring=ring), until="turn-end" if adept.side else "scene"),
            lambda ring: 0.35 * adept.rings[ring], again=False,
        )  # fmt: skip

    async def absorb(deed: Deed) -> None:
        if not deed.success:
            tell(me, "miss")
            return
        options = [Option(art, skill_name(art), worth=wanted.count(art)) for art in strange]
        art = (await game.choose(adept, "art", "Which art do you take in?", options, me.id)).option
        tell(me, art=art.label)
        place(game, adept, Effect(intuited.id, me.name, amount=adept.skill(mastered), detail=art.id))

    action(
        me, menu, absorb, "support", skill=mastered, ring="void", tn=4, per=one_try(me), spends=spends,
        note=f"roll {skill_name(strange[0])} with {adept.skill(mastered)} ranks", worth=0.5 if adept.side else UNASKED,
    )  # fmt: skip


@Ability("effect", "Intuited").on(hooks.MAKING)
def intuited(me: Held, check: Check) -> None:
    """You roll one skill with the ranks of another."""
    if check.skill == me.effect.detail:
        check.skill_dice.add(me.name, max(0, me.effect.amount - me.owner.skill(check.skill)))


@shuji("A Samurai's Fate", 4, "void").on(hooks.MOVES)
def a_samurais_fate(me: Held, menu: Menu) -> None:
    """An action, TN 5 Command/Void. In a skirmish, you and your friends put off every critical strike of a severity below your Void plus your bonus successes, until the fight is over. In a battle your army is Fearless: it sheds your Glory rank in Panic as each round ends."""
    game, captain = me.game, me.owner
    if menu.kind not in ("skirmish", "battle") or not me.fresh:
        return
    host, band = army(game, captain) if menu.kind == "battle" else None, company(me)

    async def accept(deed: Deed) -> None:
        if not landed(me, deed):
            return
        captain.used[me.id] = "scene"
        if host:
            place(game, captain, Effect(fearless_army.id))
        for who in () if host else band:
            place(game, who, Effect(resigned.id, amount=captain.rings["void"] + deed.check.bonus))

    action(
        me, menu, accept, "speech", "battle", skill="command", ring="void", tn=5, label=me.name,
        targets=[captain] if host else band,
        note="your army sheds Panic each round" if host else "lesser critical strikes wait until the fight ends",
        worth=min(host.panic, 2.0 * honor.rank(captain, "glory")) if host else 0.6 * len(band),
    )  # fmt: skip


@Ability("effect", "Fearless Army").when(hooks.ROUND_END)
async def fearless_army(me: Held, _: None) -> None:
    """As each round ends, your army sheds your Glory rank in Panic."""
    if me.game.conflict.kind == "battle" and me.owner.side:
        steady(me.game, army(me.game, me.owner), honor.rank(me.owner, "glory"), me.name)


@Ability("effect", "Resigned to fate").when(hooks.CRITICAL_COMING)
async def resigned(me: Held, critical: Critical) -> None:
    """Lesser critical strikes do nothing to you until the fight is over."""
    if not critical.averted and (severity := critical.severity.total) < me.effect.amount:
        critical.averted = True
        me.game.tell("harm", "{a} will feel that later (severity {n}).", a=me.owner, n=severity)
        place(me.game, me.owner, Effect(put_off.id, amount=severity))


@Ability("effect", "A wound put off").when(hooks.CONFLICT_END)
async def put_off(me: Held, _: None) -> None:
    """A critical strike will take effect when the fight is over."""
    me.end()
    me.owner.effects = [effect for effect in me.owner.effects if effect.id != resigned.id]
    severity = Ledger("Severity", [("put off", me.effect.amount)])
    await critical_strike(me.game, Critical(me.owner, severity, settled=True))


@shuji("Rouse the Soul", 5, "void").on(hooks.SPENDS)
def rouse_the_soul(me: Held, spending: Spending) -> None:
    """On a Social or Theology check with Void that is aimed at someone, each opportunity frees a target or a listening friend from being Afflicted, Enraged, Fatigued, Intoxicated or Unconscious."""
    game, check = me.game, spending.check
    if (
        check.ring != "void"
        or not check.targets
        or not (check.group == "social" or check.skill == "theology")
    ):
        return

    def rouse(ill: tuple[Character, Effect]) -> None:
        who, effect = ill
        afterward(check, lambda: tell(me, b=who))
        afterward(check, lambda: cure(game, who, effect.id, effect.detail))

    ills = [
        (
            f"{who.id}-{effect.id}{effect.detail and '-'}{effect.detail}",
            f"{who.called}, {effect.name}",
            (who, effect),
        )
        for who in dict.fromkeys((*check.targets, *company(me)[1:]))
        for effect in who.effects
        if effect.id in ROUSED_FROM
    ]
    spending.among(
        me.id,
        f"{me.name}:",
        ills,
        rouse,
        lambda ill: ROUSED_FROM[ill[1].id] * game.friendly(me.owner, ill[0]),
    )

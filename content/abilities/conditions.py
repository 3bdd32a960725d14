"""What each condition does. Their cures are in first_aid."""

from content.abilities.shapes import hardiness, taint
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import cure, inflict, kill
from engine.character.critical import Critical, critical_strike
from engine.character.effects import place
from engine.character.harm import ALL, Blow, blow, deal
from engine.character.sheet import Character, Effect, Fit
from engine.character.stats import Figure
from engine.character.strife import Strain, gain_strife, gain_void
from engine.checks.check import Check
from engine.checks.contests import resist
from engine.checks.moves import Deed, Menu
from engine.conflict.field import Stride
from engine.conflict.turn import Turn
from engine.dice.faces import face
from engine.ledger import Ledger
from engine.terms import RINGS, Group
from engine.words import count

INJURY_HINDERS: dict[str, Group] = {
    "air": "social",
    "water": "social",
    "fire": "artisan",
    "earth": "trade",
    "void": "scholar",
}
AFFLICTION_DAYS = 14


def _passes_unless(ability: Ability, *tags: str) -> None:
    @ability.when(hooks.TURN_END)
    async def _(me: Held, turn: Turn) -> None:
        if not turn.did(*tags) and not me.effect.detail:  # A detail names what keeps it from passing.
            cure(me.game, me.owner, me.id, quiet=not me.owner.player)


def _hindering(name: str, text: str, *tags: str) -> Ability:
    @Ability("condition", name, text).on(hooks.MAKING)
    def condition(me: Held, check: Check) -> None:
        if not check.tags.isdisjoint(tags):
            check.tn.add(name, 2)

    _passes_unless(condition, *tags)
    return condition


dazed = _hindering(
    "Dazed", "Attacks and Schemes are 2 TN harder. It passes after a turn with neither.", "attack", "scheme"
)
disoriented = _hindering(
    "Disoriented",
    "Movement and Support actions are 2 TN harder. It passes after a turn with neither.",
    "movement",
    "support",
)


@Ability("condition", "Immobilized").on(hooks.LIMITS)
def immobilized(me: Held, menu: Menu) -> None:
    """You cannot move, change stance or take a Movement action. It passes at the end of your turn."""
    for move in menu.moves:
        if "movement" in move.tags:
            move.disabled = "you are Immobilized"


@immobilized.on(hooks.STAT)
def _(me: Held, figure: Figure) -> None:
    if figure.stat == "pace":
        figure.limit(me.name, 0)


@immobilized.when(hooks.MOVING)
async def _(me: Held, stride: Stride) -> None:
    stride.stopped = True


@Ability("condition", "Prone").on(hooks.STAT)
def prone(me: Held, figure: Figure) -> None:
    """You move at most one range band a turn. It passes after a turn with no Movement action."""
    if figure.stat == "pace":
        figure.limit(me.name, 1)


@prone.when(hooks.MOVING)
async def _(me: Held, stride: Stride) -> None:
    stride.stopped |= "crawled" in me.owner.used
    stride.end = stride.start + (1 if stride.end > stride.start else -1)
    me.owner.used["crawled"] = "round"


@prone.on(hooks.LIMITS)
def _(me: Held, menu: Menu) -> None:
    for move in menu.moves:
        if move.action == "charge":
            move.disabled = "you are Prone"


_passes_unless(immobilized, "movement")
_passes_unless(prone, "movement")


@Ability("condition", "Pinned").when(hooks.MOVING)
async def pinned(me: Held, stride: Stride) -> None:
    """To close on whoever pins you takes a Fitness check (TN 4, Air 2, Water 5), with damage for each strife kept."""
    game = me.game
    holder = game.world.characters.get(me.effect.source)
    if holder and holder.able and abs(holder.position - stride.end) < abs(holder.position - stride.start):
        check = await resist(
            game, me.owner, "Get past the point", "fitness", 4, {"air": 2, "water": 5}, ("movement", "battle")
        )
        if check.strife:
            await deal(game, blow(me.owner, "the spear point", check.strife, 3, holder))
        if not check.success:
            game.tell("action", "{a} cannot get past {b.s} point.", a=me.owner, b=holder)
        stride.stopped |= not check.success or not me.owner.able


@Ability("condition", "Bleeding").when(hooks.STRAINED)
async def bleeding(me: Held, strain: Strain) -> None:
    """Each strife you gain is also a wound, which armor does not stop. Cure: Medicine/Earth, TN 2."""
    # Resisting the strike that it causes can bring more strife, which must not start it all again.
    if me.fresh:
        me.owner.used[me.id] = "round"
        await deal(me.game, blow(me.owner, "Bleeding", strain.amount.total, me.owner.strife, pierce=ALL))
        del me.owner.used[me.id]


@Ability("condition", "Burning").when(hooks.ACTED)
async def burning(me: Held, deed: Deed) -> None:
    """After each action you take 3 wounds and 3 strife. Smother it with Fitness (TN 2, Water 1, Air 4)."""
    if deed.actor is me.owner:
        await deal(me.game, blow(me.owner, "Burning", 3, 5, pierce=ALL))
        await gain_strife(me.game, me.owner, 3, "Burning")


@Ability("condition", "Dying").when(hooks.TURN_END)
async def dying(me: Held, turn: Turn) -> None:
    """When your rounds run out you die, at the end of your next turn. Cure: Medicine/Air, TN 3."""
    me.effect.amount -= 1
    if me.effect.amount < 0:
        await kill(me.game, me.owner, me.game.world.characters.get(me.effect.source))
    else:
        me.game.tell(
            "harm", "{a} {a:are} fading: {n} left.", a=me.owner, n=count(me.effect.amount + 1, "turn")
        )


@Ability("condition", "Enraged").on(hooks.SEVERITY)
def enraged(me: Held, critical: Critical) -> None:
    """Critical strikes that you cause or suffer are 2 worse, and your first kill gives a Void point. Cure: Meditation/Void, TN 3."""
    critical.severity.add(f"{me.owner.name} is Enraged", 2)


@enraged.when(hooks.KILLED)
async def _(me: Held, victim: Character) -> None:
    if me.fresh:
        me.owner.used[me.id] = "scene"
        gain_void(me.game, me.owner, "a kill in a rage")


@Ability("condition", "Fatigued").when(hooks.CHECKED)
async def fatigued(me: Held, check: Check) -> None:
    """Every check gives you 1 strife, until you have slept."""
    await gain_strife(me.game, me.owner, 1, "Fatigued", quiet=not me.owner.player)


def _helpless(name: str, text: str, severity: int) -> Ability:
    @Ability("condition", name, text).on(hooks.SEVERITY)
    def condition(me: Held, critical: Critical) -> None:
        if critical.target is me.owner:
            critical.severity.add(name, severity)

    return condition


incapacitated = _helpless(
    "Incapacitated",
    "You can make no check but to resist, and critical strikes on you are 5 worse. It ends when your wounds no longer exceed your Resilience.",
    5,
)
unconscious = _helpless(
    "Unconscious",
    "You can neither act nor parry, and critical strikes on you are 8 worse. Cure: Medicine/Fire, TN 2, or a few hours. If it is only sleep, a wound wakes you.",
    8,
)


@unconscious.when(hooks.BLOW_TAKEN)
async def _(me: Held, hit: Blow) -> None:
    # What harm brings lasts until it is treated. Sleep is inflicted with an expiry of its own.
    if hit.wounds and me.effect.until != "never":
        cure(me.game, me.owner, me.id)


@Ability("condition", "Injured").on(hooks.MAKING)
def injured(me: Held, check: Check) -> None:
    """Martial checks with the injury's ring are 2 TN harder, as is one other group: Social for a face (Air) or leg (Water), Artisan for an arm (Fire), Trade for the torso (Earth), Scholar for the head (Void). Cure, in downtime: Medicine/Water, TN 4, or a weekly Fitness check."""
    ring = me.effect.detail
    if (
        check.ring == ring
        and check.group in ("martial", INJURY_HINDERS[ring])
        and check.attempt.about is not me.effect
    ):
        check.tn.add(me.name, 2)


@Ability("condition", "Intoxicated").on(hooks.FEELING_STRIFE)
def intoxicated(me: Held, strain: Strain) -> None:
    """You gain and shed twice the strife. Each scene ends with a Fitness/Water check, TN 3, to sober up; rest always works."""
    strain.amount.add("doubled by drink", strain.amount.total)


@intoxicated.when(hooks.SCENE_END)
async def _(me: Held, _: None) -> None:
    if (await resist(me.game, me.owner, "Sober up", "fitness", 3, tags=("drink",), rings=("water",))).success:
        cure(me.game, me.owner, me.id)


async def _choke(me: Held, turn: Turn) -> None:
    hit = blow(me.owner, "Suffocating", 2, 0, pierce=ALL)
    hit.harmless = True
    await deal(me.game, hit)
    await gain_strife(me.game, me.owner, 2, "Suffocating")


@Ability("condition", "Suffocating").when(hooks.TURN_START)
async def suffocating(me: Held, turn: Turn) -> None:
    """Your turns begin and end with 2 wounds and 2 strife. If Unconscious, pass Fitness/Earth, TN 3, or die. It ends with its cause, or on Medicine/Air, TN 3."""
    cause = me.game.world.characters.get(me.effect.source)
    if cause and cause is not me.owner and not cause.able:
        cure(me.game, me.owner, me.id)
    elif (
        me.owner.effect("unconscious")
        and not (
            await resist(
                me.game, me.owner, "Hold on to life", "fitness", 3, tags=("endurance",), rings=("earth",)
            )
        ).success
    ):
        await kill(me.game, me.owner, cause)
    else:
        await _choke(me, turn)


suffocating.when(hooks.TURN_END)(_choke)


@Ability("condition", "Afflicted").when(hooks.KEPT)
async def afflicted(me: Held, check: Check) -> None:
    """On a check with the afflicted ring, a kept Ring die that you can spare turns to opportunity and strife. Outbursts go worse. Each fortnight, pass TN 4 Meditation or Fitness or it becomes the Taint. Cure: a Cleansing Rite."""
    surplus = sum(kept.success for kept in check.kept) > check.tn.total
    spoiled = face("ring", "opportunity+strife")
    spare = [
        kept
        for kept in check.kept
        if kept.die == "ring" and kept != spoiled and (surplus or not kept.success)
    ]
    if check.ring == me.effect.detail and spare and not check.attempt.rival:
        check.kept[check.kept.index(min(spare, key=lambda kept: (kept.explosive, kept.success)))] = spoiled
        me.game.tell(
            "harm",
            "Something that is not {a} turns one of the dice over.",
            quiet=not me.owner.player,
            a=me.owner,
        )


@afflicted.when(hooks.OUTBURST)
async def _(me: Held, who: Character) -> None:
    game, ring = me.game, me.effect.detail
    game.tell("harm", game.phrase(f"afflicted.{ring}"), a=who)
    if ring == "water":
        await critical_strike(game, Critical(who, Ledger("Severity", [(me.name, 5)])))
    elif ring == "fire":
        await inflict(game, who, "enraged")
    elif ring == "earth":
        me.effect.amount += 1
    elif ring == "void":
        who.void_points = 0
    elif mistaken := next(iter(game.others(who)), None):
        place(
            game,
            mistaken,
            Effect(
                "tn-against", "Mistaken for someone else", amount=1, fit=Fit(skill="social", other=who.id)
            ),
        )


@afflicted.on(hooks.STAT)
def _(me: Held, figure: Figure) -> None:
    if figure.stat == "resilience" and me.effect.amount:
        figure.add(me.name, -me.effect.amount)


@afflicted.when(hooks.NIGHT)
async def _(me: Held, _: None) -> None:
    game, who = me.game, me.owner
    me.effect.turns += 1  # It never lapses, so this is free to count the nights.
    if me.effect.turns <= AFFLICTION_DAYS:
        return
    me.effect.turns = 1
    rings = tuple(ring for ring in RINGS if ring == me.effect.detail)
    if not (
        await resist(
            game,
            who,
            "Keep the affliction from taking root",
            hardiness(who),
            4,
            tags=("shadowlands",),
            rings=rings,
        )
    ).success:
        me.end()
        taint(game, who, rings[0])

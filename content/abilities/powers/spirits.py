"""The powers of kami, ghosts and shape-changers."""

from content.abilities.powers.shapes import blast, fighting, narrate, power, suffer
from content.abilities.shapes import action
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import Affliction, inflict
from engine.character.effects import drop, place
from engine.character.harm import Blow, heal
from engine.character.sheet import Character, Effect
from engine.checks.check import Check
from engine.checks.contests import resist
from engine.checks.moves import Deed, Menu
from engine.conflict.field import heading, stride
from engine.terms import half


async def _blow_back(me: Held, check: Check, target: Character) -> None:
    if target.able and target.silhouette <= 3 and not target.effect("dueling"):
        await stride(me.game, target, target.position + 2 * heading(me.owner, target), forced=True)


async def _haunt(me: Held, check: Check, target: Character) -> None:
    if target.able and not target.effect("afflicted"):
        held = await resist(
            me.game, target, "Shut out the voice", "meditation", 3, tags=("spirits",), about=check
        )
        if not held.success:
            await inflict(me.game, target, "afflicted", me.owner, ring=held.ring)


buffeting_gust = blast(
    "Buffeting Gust",
    "An Air Attack to range 3 for 3 supernatural damage, which throws the target back two range bands.",
    "air", 3, 2, 3, sequel=_blow_back, worth=1.0,
)  # fmt: skip
heaving_ground = blast(
    "Heaving Ground",
    "An Earth Attack to range 2 for 5 damage, on the target and foes beside them. Each passes TN 3 Fitness or falls Prone.",
    "earth", 5, 2, 2, sequel=suffer("prone", 3), worth=1.0, kind="physical", spread=True,
)  # fmt: skip
leaping_flame = blast(
    "Leaping Flame",
    "A Fire Attack to range 3 for 2 supernatural damage. The target passes TN 2 Fitness or is Burning.",
    "fire", 2, 4, 3, sequel=suffer("burning", 2), worth=2.5,
)  # fmt: skip
drowning_grasp = blast(
    "Drowning Grasp",
    "A Water Attack to range 2 for 2 supernatural damage. The target passes TN 3 Fitness or is Suffocating until its next turn.",
    "water", 2, 2, 2, sequel=suffer("suffocating", 3), worth=2.5,
)  # fmt: skip
foxfire = blast(
    "Foxfire",
    "An Air Attack to range 4 for 2 supernatural damage. The target passes TN 3 Meditation or is Disoriented.",
    "air", 2, 2, 4, sequel=suffer("disoriented", 3, "meditation"), worth=2.0,
)  # fmt: skip
old_grievance = blast(
    "Old Grievance",
    "A Void Attack to range 3 for 3 supernatural damage. The target passes TN 3 Meditation or is Afflicted.",
    "void", 3, 3, 3, sequel=_haunt, worth=1.5,
)  # fmt: skip
thunderhead = blast(
    "Thunderhead",
    "An Air Attack to range 5 for 5 supernatural damage, on the target and foes beside them. Each passes TN 2 Fitness or is Dazed.",
    "air", 5, 5, 5, sequel=suffer("dazed", 2), worth=2.0, spread=True,
)  # fmt: skip


@power("Bodiless").on(hooks.HIT)
def bodiless(me: Held, hit: Blow) -> None:
    """Takes half of any physical damage, unless the attacker carries something Sacred."""
    blessed = hit.attacker and any("sacred" in item.qualities and item.usable for item in hit.attacker.gear)
    if hit.kind == "physical" and not blessed:
        hit.damage.set(me.name, half(hit.damage.total))


@power("No Flesh").when(hooks.CONDITION_COMING)
async def no_flesh(me: Held, affliction: Affliction) -> None:
    """Cannot be Bleeding, Fatigued, Intoxicated or Suffocating, nor Burning if it is itself a flame."""
    aflame = affliction.condition == "burning" and me.owner.item("living-flame")
    if aflame or affliction.condition in ("bleeding", "fatigued", "intoxicated", "suffocating"):
        affliction.prevented = True


@power("Never Full").when(hooks.BLOW_DEALT)
async def never_full(me: Held, hit: Blow) -> None:
    """Heals half the wounds that its bite or blade deals."""
    if hit.weapon and hit.wounds and me.owner.wounds and me.owner.able:
        narrate(me, hit.target)
        heal(me.game, me.owner, half(hit.wounds), me.name)


@power("Brimming Dish").on(hooks.HITTING)
def brimming_dish(me: Held, hit: Blow) -> None:
    """Deals 3 more damage while the hollow in its head holds water. Bow to it (Courtesy, TN 2) and it must bow back, which spills the water and leaves it Dazed."""
    if me.fresh:
        hit.damage.add(me.name, 3)


@brimming_dish.when(hooks.ROUND_START)
async def _(me: Held, _: None) -> None:
    for foe in me.game.others(me.owner) if me.fresh and fighting(me) else ():
        if not foe.nature and not foe.effect(owed_a_bow.id, me.owner.id):
            place(me.game, foe, Effect(owed_a_bow.id, source=me.owner.id, detail=me.owner.id))


@Ability("effect", "Owed a bow").on(hooks.MOVES)
def owed_a_bow(me: Held, menu: Menu) -> None:
    """Every child knows that a kappa cannot leave a bow unreturned."""
    game = me.game
    kappa = game.world.characters.get(me.effect.source)
    if not kappa or kappa not in menu.foes or not menu.fighting:
        return

    async def bow(deed: Deed) -> None:
        key = "power.brimming-dish" if deed.success else "power.brimming-dish.miss"
        game.tell("action", game.phrase(key), a=kappa, b=me.owner)
        if deed.success:
            kappa.used[brimming_dish.id] = "scene"
            for who in game.present:
                drop(who, me.id, kappa.id)
            await inflict(game, kappa, "dazed", me.owner)

    label, note = f"Bow to {kappa.called}", "if it bows back, it spills the water that makes it strong"
    action(
        me,
        menu,
        bow,
        "scheme",
        "etiquette",
        skill="courtesy",
        targets=(kappa,),
        label=label,
        note=note,
        worth=7.0,
    )

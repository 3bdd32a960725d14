"""A dozen Shadowlands Powers, all of our own design."""

from collections.abc import Awaitable, Callable

from content.abilities.powers.shapes import blast, foes_near, narrate, power, suffer
from content.abilities.shapes import action
from content.supplements.d10s import one_die
from content.supplements.taint.points import counter, gain, in_remission, rank
from content.supplements.taint.remedies import lapse
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import Affliction, cure
from engine.character.effects import place
from engine.character.harm import Blow, heal
from engine.character.sheet import Character, Effect
from engine.character.strife import gain_strife
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.flow.decision import Option
from engine.game import Game
from engine.terms import Tag

GRADES = ("minor", "major", "greater")
EASE = 2  # TN.
SEEN = -12.0  # What it is worth to be reported to the Kuni.

grown_hide = Ability(
    "effect", "Hide of the Oni", "You have Carapace equal to your Taint Rank plus 1.", id="grown-hide"
)


def _use(me: Held) -> None:
    game, who = me.game, me.owner
    lapse(game, who)
    game.tell("rule", "{a} {a:use} a Shadowlands Power: {name}.", a=who, name=me.name)
    if game.scene.public and who.kind == "hero" and not (seen := counter(game, who, "sorcery")).amount:
        seen.amount = 1
        game.tell("harm", "It was seen, and the Kuni will hear of it.")


async def _price(me: Held) -> None:
    _use(me)


def _boost(me: Held, check: Check, what: str) -> bool:
    public = me.game.scene.public
    label = f"{me.name}: {what}" + "; it will be seen" * public
    if in_remission(me.owner) or not check.boost(me.id, label, worth=SEEN * public):
        return False
    check.costs.append(lambda: _use(me))
    return True


def _knack(name: str, text: str, *tags: Tag) -> Ability:
    @power(name, text).on(hooks.MAKING)
    def knack(me: Held, check: Check) -> None:
        if not check.tags.isdisjoint(tags) and _boost(me, check, f"TN −{EASE}"):
            check.tn.add(name, -EASE)

    return knack


def _once(me: Held, menu: Menu, effect: Callable[[], Awaitable[None]], worth: float, tag: str) -> None:
    async def unleash(_: Deed) -> None:
        narrate(me)
        _use(me)
        await effect()

    if worth > 0 and menu.fighting and not menu.reaction and not in_remission(me.owner):
        action(me, menu, unleash, tag, "shadowlands", note=me.ability.text, worth=worth, per="scene")


eyes_of_the_pit = _knack(
    "Eyes of the Pit", "Your pupils open until there is no white. Checks of sight, or in darkness, can be 2 TN easier.",
    "sight", "darkness",
)  # fmt: skip
carrion_nose = _knack(
    "Carrion Nose", "Everything that has bled has a smell. Checks about tracks, blood or the dead can be 2 TN easier.",
    "tracking", "blood", "death",
)  # fmt: skip
honeyed_rot = _knack(
    "Honeyed Rot", "Your breath is sweet, and people want to believe it. Checks to deceive can be 2 TN easier.", "deceit"
)  # fmt: skip
spiders_grip = _knack(
    "Spider's Grip", "Your joints bend both ways. Checks to climb, balance or creep can be 2 TN easier.",
    "climbing", "balance", "stealth",
)  # fmt: skip


@Ability("power", "Dead Nerves", ours=True, reaction=True).when(hooks.BLOW_COMING)
async def dead_nerves(me: Held, hit: Blow) -> None:
    """Once a scene, as you are struck, lower the damage by your Taint Rank plus 2."""
    game, spared = me.game, min(hit.damage.total, rank(me.owner) + 2)
    if not (me.fresh and spared > 0 and hit.attacker) or in_remission(me.owner):
        return
    prompt = "The blow is coming." + " People are watching." * game.scene.public
    if await game.confirm(
        me, prompt, f"Dead Nerves: {spared} less damage", spared + SEEN * game.scene.public
    ):
        me.owner.used[me.id] = "scene"
        hit.damage.add(me.name, -spared)
        _use(me)


black_bile = blast(
    "Black Bile", "A Water Attack to range 2 for 5 supernatural damage. The target passes TN 3 Fitness or is Dazed.",
    "water", 5, 4, 2, sequel=suffer("dazed", 3), worth=1.5, skill="fitness", price=_price,
    fits=lambda me, _: not in_remission(me.owner),
)  # fmt: skip


@power("Crawling Flesh").on(hooks.MOVES)
def crawling_flesh(me: Held, menu: Menu) -> None:
    """Once a scene, as an action in a fight, your wounds pull themselves shut. Heal 4 plus your Taint Rank, and stop Bleeding."""
    who, healed = me.owner, 4 + rank(me.owner)

    async def knit() -> None:
        heal(me.game, who, healed, me.name)
        cure(me.game, who, "bleeding")

    _once(me, menu, knit, min(who.wounds, healed), "support")


@power("Borrowed Sinew").on(hooks.MAKING)
def borrowed_sinew(me: Held, check: Check) -> None:
    """A Melee or Unarmed Attack can deal more damage, equal to your Taint Rank plus 1."""
    if "attack" in check.tags and check.skill in ("melee", "unarmed"):
        _boost(me, check, f"damage +{rank(me.owner) + 1}")


@borrowed_sinew.on(hooks.HITTING)
def _(me: Held, hit: Blow) -> None:
    if hit.check and me.id in hit.check.extras:
        hit.damage.add(me.name, rank(me.owner) + 1)


@power("The Face Beneath").on(hooks.MOVES)
def the_face_beneath(me: Held, menu: Menu) -> None:
    """Once a scene, as an action in a fight, you show it. Each mortal foe within range 3 gains strife of 3 plus your Taint Rank."""
    who, strife = me.owner, 3 + rank(me.owner)
    onlookers = [foe for foe in foes_near(me, who, 3) if not foe.nature] if menu.fighting else []

    async def show() -> None:
        for foe in onlookers:
            await gain_strife(me.game, foe, strife, me.name, who)

    _once(me, menu, show, 0.4 * strife * len(onlookers), "scheme")


@power("Hide of the Oni").on(hooks.MOVES)
def hide_of_the_oni(me: Held, menu: Menu) -> None:
    """As an action in a fight, your skin thickens into plates. For the scene you have Carapace equal to your Taint Rank plus 1, except against jade."""

    async def grow() -> None:
        place(me.game, me.owner, Effect(grown_hide.id, amount=rank(me.owner) + 1))

    _once(me, menu, grow, 1.5 * (rank(me.owner) + 1), "support")


async def _feed(me: Held, check: Check, victim: Character) -> None:
    heal(me.game, me.owner, 4, me.name)


drink_the_breath = blast(
    "Drink the Breath", "An Air Attack to range 1 on something living, for 7 supernatural damage. You heal 4 wounds.",
    "air", 7, 5, 1, sequel=_feed, worth=2.0, skill="meditation", price=_price,
    fits=lambda me, target: not in_remission(me.owner) and not {"undead", "construct"} & {*target.nature},
)  # fmt: skip


@Ability("power", "Not Yet", ours=True, reaction=True).when(hooks.DEATH_COMING)
async def not_yet(me: Held, death: Affliction) -> None:
    """Once a chapter, when you would die, something refuses on your behalf. You live, and gain a die of Shadowlands Points."""
    game, who = me.game, me.owner
    if death.prevented or not me.fresh or in_remission(who):
        return
    if await game.confirm(me, "This is death.", "Not yet: live, for a die of Shadowlands Points", 50):
        who.used[me.id], death.prevented = "chapter", True
        narrate(me)
        _use(me)
        cure(game, who, "dying")
        cure(game, who, "bleeding")
        gain(game, who, me.name, one_die(game))


POWERS = (
    (eyes_of_the_pit, carrion_nose, honeyed_rot, spiders_grip, dead_nerves),
    (black_bile, crawling_flesh, borrowed_sinew, the_face_beneath),
    (hide_of_the_oni, drink_the_breath, not_yet),
)
# The points that each adds in an interval.
HUNGER = {each.id: grade for grade, powers in enumerate(POWERS, 1) for each in powers}
for _grade, _powers in zip(GRADES, POWERS, strict=True):
    for _each in _powers:
        _each.types = (f"{_grade} Shadowlands Power",)


@Ability("rule", "Shadowlands Powers", ours=True).on(hooks.LIMITS)
def shadowlands_powers(me: Held, menu: Menu) -> None:
    """At each new Taint Rank you are offered a power, and may refuse: a minor one at rank 1, a major one at rank 2, and then a greater one. They add 1, 2 and 3 points each whenever the Taint's growth is rolled. If you use one in a public scene, the Kuni hear of it, and their answer is death."""
    for move in menu.moves if me.owner.player and menu.fighting and me.game.scene.public else ():
        if move.action in HUNGER:
            move.note, move.worth = f"it will be seen; {move.note}", move.worth + SEEN


async def offer_power(game: Game, who: Character, grade: int, *, refusable: bool = True) -> None:
    note = f"Adds {grade} to each growth of the Taint."
    options = [
        Option(each.id, each.name, f"{each.text} {note}", -grade)
        for each in POWERS[grade - 1]
        if each.id not in who.abilities
    ]
    if not options:
        return
    options += [Option("refuse", "Refuse it")] * refusable
    prompt = f"The Taint offers {who.called if not who.you else 'you'} a {GRADES[grade - 1]} power."
    picked = (await game.choose(who, "gift", prompt, options, shadowlands_powers.id)).option
    if picked.id in HUNGER:
        who.abilities.append(picked.id)
        game.tell("harm", "{a} {a:gain} a Shadowlands Power: {name}.", a=who, name=picked.label)


@shadowlands_powers.cue("gift")
async def _(me: Held, grade: int) -> None:
    await offer_power(me.game, me.owner, grade, refusable=False)

"""Carapace, Fear and Invulnerability, and which of the bestiary have them. The ratings are ours."""

from typing import NamedTuple

from content.abilities.powers.shapes import fighting
from content.abilities.shapes import action
from content.supplements.d10s import ROUTED_BY, against_fear, fewer_dice, of_a_skill
from content.supplements.taint.exposure import JADE, jade_takes_it
from content.supplements.taint.powers import grown_hide
from engine import hooks
from engine.ability import Ability, Held
from engine.character import honor
from engine.character.critical import Critical
from engine.character.effects import place
from engine.character.gear import use_up
from engine.character.harm import Blow
from engine.character.sheet import Character, Effect, Item
from engine.checks import d10
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.conflict.turn import Turn
from engine.flow.decision import Option
from engine.game import Game

SHRUGGED_OFF = 5  # How far Carapace must exceed the damage to stop all of it.
MAGIC = ("invocation", "kiho", "maho")
UNAFRAID = ("fearless", "shadowlands", "undead", "spirit")


class Nature(NamedTuple):
    fear: int = 0
    carapace: int = 0
    weakness: str = ""  # What its Carapace does not stop: jade, or a family of weapons.
    invulnerable: bool = False
    fireproof: bool = False  # Even to the fire of the kami.

    def __str__(self) -> str:
        parts = (
            f"Fear {self.fear}" * bool(self.fear),
            (f"Carapace {self.carapace}" + f" (except {self.weakness})" * bool(self.weakness))
            * bool(self.carapace),
            ("Invulnerable" + " (and to all fire)" * self.fireproof) * self.invulnerable,
        )
        return ", ".join(filter(None, parts))


ORDINARY = Nature()
NATURES = {
    "zombie-peasant": Nature(2), "dead-porter": Nature(3), "dead-soldier": Nature(3),
    "skeleton-archer": Nature(2), "hungry-ghost": Nature(2),
    "vengeful-ghost": Nature(3), "lost-samurai": Nature(2), "dark-moto": Nature(4), "onikage": Nature(3),
    "kappa": Nature(0, 1, "maul"), "earth-kami": Nature(0, 1, "maul"), "temple-guardian": Nature(0, 2, "maul"),
    "nian": Nature(3),
    "great-serpent": Nature(2), "troll": Nature(2, 1, "jade"), "ogre": Nature(3, 1, "jade"),
    "web-oni": Nature(4, 2, "jade"), "whispering-oni": Nature(5, 2, "jade"), "storm-dragon": Nature(5, 3),
    "ash-goblin": Nature(invulnerable=True, fireproof=True),
    "furnace-oni": Nature(4, invulnerable=True, fireproof=True), "oni-lord": Nature(7, 3, "jade", True),
}  # fmt: skip

jade_edge = Ability(
    "effect",
    "Jade on the Blade",
    "For this scene, your weapons count as jade against Carapace and Invulnerability.",
)


def nature(who: Character) -> Nature:
    if hide := who.effect(grown_hide.id):
        return Nature(0, hide.amount, "jade")
    return NATURES.get(who.profile, ORDINARY)


def _listed(trait: str) -> str:
    found = (f"{name.replace('-', ' ')}, {its}" for name, its in NATURES.items() if getattr(its, trait))
    return f"\n\nIn the bestiary: {'; '.join(found)}."


def _spell(check: Check | None) -> Ability | None:
    about = check.attempt.about if check else None
    return about if isinstance(about, Ability) and about.kind in MAGIC else None


def _jade(attacker: Character | None, weapon: Item | None, check: Check | None) -> bool:
    if weapon:
        return not {"sacred", "radiant-quality"}.isdisjoint(weapon.qualities) or bool(
            attacker and attacker.effect(jade_edge.id)
        )
    return bool((spell := _spell(check)) and "jade" in spell.id)


def _mundane(attacker: Character | None, weapon: Item | None, check: Check | None) -> bool:
    uncanny = weapon and not {"unholy", "conjured", "kuni-awakened"}.isdisjoint(weapon.qualities)
    return not (uncanny or _spell(check) or _jade(attacker, weapon, check))


def _fiery(weapon: Item | None, check: Check | None) -> bool:
    spell = _spell(check)
    return "flame" in weapon.kind if weapon else bool(spell and spell.ring == "fire")


@Ability(
    "rule", "Carapace",
    "Physical damage is lowered by the creature's rating before its resistance, to no less than 1. If the rating is 5 or more above the damage, there is none. It does nothing against its listed exception: jade means a Sacred weapon, or one rubbed with jade."
    + _listed("carapace"),
).on(hooks.HIT)  # fmt: skip
def carapace(me: Held, hit: Blow) -> None:
    its = nature(me.owner)
    if not its.carapace or hit.kind != "physical" or not hit.attacker:
        return
    family = me.game.catalogue.gear[hit.weapon.kind].family if hit.weapon else None
    if its.weakness and (
        family == its.weakness or (its.weakness == "jade" and _jade(hit.attacker, hit.weapon, hit.check))
    ):
        return
    damage = hit.damage.total
    if (stopped := damage if its.carapace >= damage + SHRUGGED_OFF else min(its.carapace, damage - 1)) > 0:
        hit.damage.add(f"Carapace {its.carapace}", -stopped)


@Ability(
    "rule", "Invulnerability",
    "Mundane harm does no damage and no critical strike, though the creature can still be knocked down or held. Supernatural damage, magic, and Sacred, Unholy, conjured or jade-rubbed weapons all hurt it. Some are proof against all fire as well."
    + _listed("invulnerable"),
).on(hooks.HIT)  # fmt: skip
def invulnerability(me: Held, hit: Blow) -> None:
    its = nature(me.owner)
    if its.fireproof and _fiery(hit.weapon, hit.check):
        hit.most = ("Invulnerable to fire", 0)
    elif its.invulnerable and hit.kind == "physical" and _mundane(hit.attacker, hit.weapon, hit.check):
        hit.most = ("Invulnerable", 0)
    else:
        return
    hit.damage.set(*hit.most)  # A preview goes by the damage, and not by its limit.


@invulnerability.when(hooks.CRITICAL_COMING)
async def _(me: Held, critical: Critical) -> None:
    its, check = nature(me.owner), critical.check
    weapon = check.attempt.item if check else None
    if not (its.invulnerable and check and weapon):
        return
    if _mundane(check.actor, weapon, check) or (its.fireproof and _fiery(weapon, check)):
        critical.averted = True
        me.game.tell("harm", "The critical strike leaves no mark on {a}.", a=me.owner)


@Ability("rule", "Rubbing with Jade", ours=True).on(hooks.MOVES)
def rubbing_with_jade(me: Held, menu: Menu) -> None:
    """As an action, against a creature that fears it, spend a pouch of jade dust or a day of a finger of jade. For the scene, your weapons count as jade."""
    game, who = me.game, me.owner
    if not menu.fighting or menu.reaction or not (jade := who.item("jade-dust") or who.item(JADE)):
        return
    worth = sum(
        9.0 if its.invulnerable else 1.2 * its.carapace * (its.weakness == "jade")
        for its in map(nature, menu.foes)
    )

    async def rub(_: Deed) -> None:
        if jade.kind == JADE:
            jade_takes_it(game, who)
        else:
            use_up(who, jade)
        place(game, who, Effect(jade_edge.id))
        game.tell("action", "{a} {a:grind} jade along the edge, until it leaves a green line.", a=who)

    if worth and jade.usable and not who.effect(jade_edge.id):
        action(me, menu, rub, "support", label="Rub jade on your weapon", note=jade_edge.text, worth=worth)


def _dread(game: Game, who: Character) -> int:
    return max((nature(foe).fear for foe in game.others(who) if foe.able), default=0)


@Ability("effect", "Afraid").on(hooks.MAKING)
def afraid(me: Held, check: Check) -> None:
    """You roll fewer dice, Skill dice first, equal to the Fear rating, and your Void points are out of reach, until its source is down or gone."""
    if me.owner.side and _dread(me.game, me.owner) >= me.effect.amount:
        fewer_dice(check, me.name, me.effect.amount, skill_first=True)


@afraid.on(hooks.ROLLING_D10)
def _(me: Held, roll: d10.Roll) -> None:
    if of_a_skill(roll) and me.owner.side and _dread(me.game, me.owner) >= me.effect.amount:
        roll.rolled.add(me.name, -min(me.effect.amount, roll.rolled.total - 1))


def _hold_void(who: Character, fright: Effect) -> None:
    fright.detail, who.void_points = str(int(fright.detail or 0) + who.void_points), 0


def _take_heart(who: Character) -> None:
    if fright := who.effect(afraid.id):
        who.effects.remove(fright)
        who.void_points = min(who.rings["void"], who.void_points + int(fright.detail))


@afraid.when(hooks.CHECKED)
async def _(me: Held, check: Check) -> None:
    """A check can give a Void point, which is out of reach like the rest."""
    if me.owner.side and _dread(me.game, me.owner) >= me.effect.amount:
        _hold_void(me.owner, me.effect)


@afraid.when(hooks.TURN_START)
async def _(me: Held, turn: Turn) -> None:
    if _dread(me.game, me.owner) >= me.effect.amount:
        _hold_void(me.owner, me.effect)
    else:
        _take_heart(me.owner)
        me.game.tell("rule", "{a} {a:are} no longer afraid.", quiet=not me.owner.player, a=me.owner)


@Ability(
    "rule", "Fear",
    "On facing a creature with Fear you may run, which is a minor breach of Courage. If you stay, roll Earth at 5 times the highest rating there, adding your Honor rank to each kept die. Fail by 15 and you flee. Fail by less and you are Afraid: you roll that many fewer dice and cannot spend Void. You roll again only if something worse appears."
    + _listed("fear"),
).when(hooks.ROUND_START)  # fmt: skip
async def fear(me: Held, _: None) -> None:
    game, who = me.game, me.owner
    if not fighting(me):
        return
    if (its := str(nature(who))) and who.profile and f"nature:{who.profile}" not in game.hero.used:
        game.hero.used[f"nature:{who.profile}"] = "scene"
        game.tell("rule", "{name}: {its}.", name=game.catalogue.profiles[who.profile].name, its=its)
    if not who.able or any(sort in who.nature for sort in UNAFRAID):
        return
    faced = f"faced:{who.id}"
    sources = [foe for foe in game.others(who) if foe.able and nature(foe).fear and faced not in foe.known]
    rating = max((nature(foe).fear for foe in sources), default=0)
    if rating and f"fear:{rating}" not in who.used:
        who.used |= {f"fear:{lower}": "scene" for lower in range(1, rating + 1)}
        if await _confront(game, who, rating):
            for foe in sources:
                foe.known.append(faced)


async def _confront(game: Game, who: Character, rating: int) -> bool:
    roll = against_fear(game, who, rating)
    if roll.chance() > 0.9999:
        return True
    cornered = game.conflict.kind == "duel" or bool(who.effect("dueling"))
    if who.player and not cornered:
        shame = honor.breach(game, who, "courage", "minor", "running from a horror")
        options = [
            Option("stand", "Stand your ground", f"{roll.dice} at TN {roll.tn.total}", odds=roll.chance()),
            Option("run", "Run", f"forfeits {shame}", -9.0),
        ]
        if (await game.choose(who, "fear", f"It has Fear {rating}.", options, fear.id)).option.id == "run":
            _run(game, who)
            await honor.grant(game, shame)
            return False
    result = await d10.throw(game, roll, quiet=not who.player)
    if roll.tn.total - result.total >= ROUTED_BY and not cornered:
        _run(game, who)
    elif not result.success:
        _take_heart(who)
        _hold_void(who, place(game, who, Effect(afraid.id, f"Afraid (Fear {rating})", amount=rating)))
        game.tell("harm", "{a} {a:are} Afraid: {n} fewer dice, and no Void points to spend.", a=who, n=rating)
    return result.success


def _run(game: Game, who: Character) -> None:
    who.out = "fled"
    game.tell("action", game.phrase("taint.routed"), a=who)


@fear.when(hooks.CONFLICT_END)
async def _(me: Held, _: None) -> None:
    for name in me.game.world.present:  # Those who have fled hear no hooks of their own.
        _take_heart(me.game[name])

"""The abilities of armies and of elite cohorts. Each leader holds them as effects."""

from content.abilities.shapes import hardiness
from engine import hooks
from engine.ability import Ability, Held
from engine.character import honor
from engine.character.conditions import inflict
from engine.character.effects import place
from engine.character.sheet import Effect
from engine.checks.check import Check
from engine.checks.contests import resist
from engine.checks.moves import Deed, Menu
from engine.checks.spending import Spending
from engine.conflict.battle.armies import army, commands, enemy, frighten, in_battle, steady, wear_down
from engine.conflict.procedure import fighters
from engine.conflict.state import Terrain
from engine.flow.decision import Option
from engine.ledger import Ledger
from engine.terms import Skill


@Ability("power", "Conscripted").on(hooks.MAKING)
def conscripted(me: Held, check: Check) -> None:
    """This army's Assaults are 1 TN harder."""
    if check.attempt.action == "assault":
        check.tn.add(me.name, 1)


@Ability("power", "Rank Formation").on(hooks.SPENDS)
def rank_formation(me: Held, spending: Spending) -> None:
    """When you Reinforce, each opportunity deals 1 Attrition to the next cohort that attacks yours before your next turn."""
    if spending.check.attempt.action == "reinforce":
        spending.each(
            me.id,
            "Set spears: 1 Attrition to the next attacker",
            lambda n: place(me.game, me.owner, Effect(spears_set.id, amount=n, until="turn-start")),
            0.7,
        )


@Ability("effect", "Spears set").when(hooks.ACTED)
async def spears_set(me: Held, deed: Deed) -> None:
    """The next cohort to attack this one will pay for it."""
    if deed.move.action == "assault" and deed.target is me.owner:
        wear_down(me.game, army(me.game, deed.actor), me.effect.amount, "a hedge of spears")
        me.end()


@Ability("power", "Hardened Veterans").on(hooks.RALLYING)
def hardened_veterans(me: Held, panic: Ledger) -> None:
    """Whenever this army sheds Panic, it sheds more, equal to its commander's Glory rank."""
    panic.add(me.name, honor.rank(me.owner, "glory"))


@Ability("power", "Monstrous Enemies").when(hooks.ROUND_END)
async def monstrous_enemies(me: Held, _: None) -> None:
    """An army that faces this one takes 3 Panic as each round ends."""
    if in_battle(me.game, me.owner) and commands(me.game, me.owner):
        frighten(me.game, enemy(me.game, me.owner), 3, "the things they are fighting")


@Ability("power", "Wake of the Shadowlands").when(hooks.CONFLICT_END)
async def wake_of_the_shadowlands(me: Held, _: None) -> None:
    """After the battle the field is Defiled, and each leader who fought this army must pass TN 1 Fitness or Meditation or be Afflicted."""
    game = me.game
    if any(ground.name == "The battlefield" for ground in game.conflict.terrain):
        return
    game.conflict.terrain.append(Terrain("The battlefield", ["defiled"], -1, -1))
    game.tell("army", "Nothing will grow on this field again.")
    for leader in fighters(game):
        if leader.side != me.owner.side and not leader.dead and not leader.common:
            leader.stance = None  # The fighting is over, so any ring will do.
            check = await resist(
                game, leader, "Throw off what you have breathed", hardiness(leader), 1, tags=("shadowlands",)
            )
            if not check.success:
                await inflict(game, leader, "afflicted", ring=check.ring)


def _adds_bonus(name: str, action: str, skill: Skill) -> Ability:
    text = f"A successful {action.title()} has as many more bonus successes as your {skill.title()}."

    @Ability("power", name, text, types=(skill,)).when(hooks.SUCCEEDING)
    async def cohort(me: Held, check: Check) -> None:
        if check.attempt.action == action:
            check.bonuses.add(name, me.owner.skill(skill))

    @cohort.on(hooks.LIMITS)
    def _(me: Held, menu: Menu) -> None:
        # Even a bare success is worth something to these troops.
        for move in menu.moves:
            if move.action == action and move.attempt:
                move.worth += move.attempt.bonus_worth * me.owner.skill(skill)

    return cohort


def _frightens(name: str, action: str, skill: Skill) -> Ability:
    text = f"A successful {action.title()} gives the enemy as much Panic as your {skill.title()}."

    @Ability("power", name, text, types=(skill,)).when(hooks.CHECKED)
    async def cohort(me: Held, check: Check) -> None:
        if check.attempt.action == action and check.success:
            frighten(me.game, enemy(me.game, me.owner), me.owner.skill(skill), name.lower())

    return cohort


COHORTS = (
    _frightens("Cavalry", "assault", "survival"),
    _frightens("Archery", "reinforce", "tactics"),
    _adds_bonus("Infantry", "assault", "command"),
    _adds_bonus("Siege", "rally", "labor"),
)


@Ability("power", "Shugenja", types=("theology",)).when(hooks.CHECKED)
async def shugenja(me: Held, check: Check) -> None:
    """A successful Support action removes as much Attrition or Panic from your army as your Theology."""
    relief = me.owner.skill("theology")
    if not (
        in_battle(me.game, me.owner) and "support" in check.tags and check.success and relief
    ) or me.owner.effect("dueling"):
        return
    ours = army(me.game, me.owner)
    losses = (("attrition", ours.attrition, ours.strength), ("panic", ours.panic, ours.discipline))
    options = [
        Option(name, f"Remove {relief} {name.title()}", worth=taken / limit)
        for name, taken, limit in losses
        if taken
    ]
    if not options:
        return
    if (
        await me.game.choose(me.owner, "prayers", "What do your priests pray for?", options, me.id)
    ).option.id == "panic":
        steady(me.game, ours, relief, "prayers")
    else:
        me.game.tell(
            "army", "{name}: −{n} Attrition (prayers).", name=ours.name, n=min(relief, ours.attrition)
        )
        ours.attrition = max(0, ours.attrition - relief)

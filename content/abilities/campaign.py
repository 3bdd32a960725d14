"""Rules that a game master applies between the lines: twists of fate, and what a companion is for."""

from functools import partial

from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import Affliction, inflict
from engine.character.honor import Award
from engine.character.sheet import Character
from engine.character.strife import gain_void
from engine.checks.check import Check
from engine.game import Game
from engine.story.lives import attitude, sway

SCENES_BETWEEN_OPINIONS = 5


def _fated(game: Game, who: Character) -> bool:
    """Does a story still need them?"""
    province = game.world.province
    if who.kind == "hero" or not game.world.conflict:
        return False
    if (part := game.part_of(who)) and part.needed:
        return True
    if game.conflict.aside and (part or (province and who.id in province.bonds.values())):
        return True
    if not province:
        return False
    if any(who.id in thread.progress.cast.values() for thread in province.threads):
        return True
    return who.id in game.world.progress.cast.values() and not (game.scene.slain and who.side == "foes")


@Ability("rule", "Twist of Fate").when(hooks.DEATH_COMING)
async def twist_of_fate(me: Held, death: Affliction) -> None:
    """Someone whom the story still needs survives what should have killed them. The game says so, and each hero gains a Void point and 1 XP, unless a hero picked the fight."""
    game, who = me.game, me.owner
    if not _fated(game, who):
        return
    death.prevented = True
    if me.fresh:
        who.used[me.id] = "scene"
        game.tell("action", game.phrase("twist-of-fate"), a=who)
        if not game.conflict.victim:  # A fight that the hero picked earns nothing.
            game.tell("rule", "A twist of fate, and 1 XP for it.")
            for hero in game.heroes:
                hero.earn(1)
                gain_void(game, hero, "a twist of fate")
    await inflict(game, who, "unconscious", quiet=True)
    await inflict(game, who, "incapacitated", quiet=True)
    for duel in game.conflict.duels:
        for name, score in duel.scores.items() if who.id in duel.scores else ():
            score.objective, duel.over = score.objective or name != who.id, True
    who.effects = [effect for effect in who.effects if effect.id not in ("dying", "bleeding")]


@Ability("rule", "Helping Hands").on(hooks.MAKING)
def helping_hands(me: Held, check: Check) -> None:
    """Outside a conflict, each other hero and each companion can assist you once a scene."""
    world = me.game.world
    if (
        me.owner.side
        or me.owner.kind != "hero"
        or len(world.party) + len(world.companions) == 1
        or check.attempt.resisting
    ):
        return
    for friend in me.game.friends(me.owner):
        if (
            friend.able
            and friend not in (*check.helpers, *check.targets)
            and check.boost(f"help-{friend.id}", f"{friend.name} assists", per="scene")
        ):
            check.helpers.append(friend)
            check.costs.append(partial(me.game.tell, "rule", "{a} {a:assist}.", a=friend))


@Ability("rule", "A Companion's Opinion", ours=True).when(hooks.STANDING_CHANGED)
async def opinions(me: Held, change: Award) -> None:
    """A companion thinks better of you for a sacrifice, and worse for a breach. One who has become hostile leaves."""
    game, province, amount = me.game, me.game.world.province, change.amount.total
    if (
        not province
        or me.owner.kind != "hero"
        or change.standing != "honor"
        or abs(amount) < 3
        or game.world.conflict
    ):
        return
    now = game.world.progress.scenes
    for friend in [who for who in game.present if who.id in game.world.companions and who.awake]:
        if now - province.moments.get(me.id, -SCENES_BETWEEN_OPINIONS) >= SCENES_BETWEEN_OPINIONS:
            province.moments[me.id] = now
            key = "companion.approves" if amount > 0 else "companion.disapproves"
            game.speak(friend, game.phrase(f"{key}.{friend.demeanor}", key))
            sway(game, friend, me.owner, 1 if amount > 0 else -1)
        if attitude(game, friend, me.owner) <= -2:
            game.world.companions.remove(friend.id)
            game.tell("rule", "{a} will travel with you no further.", a=friend)

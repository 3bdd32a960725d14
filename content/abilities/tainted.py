"""What the Shadowlands Taint of Earth and of Fire does to the story."""

from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import Affliction
from engine.character.effects import place
from engine.character.knowledge import note
from engine.character.npcs import from_profile
from engine.character.sheet import Character, Effect
from engine.game import Game
from engine.words import listed

AT_REST = "at-rest"  # In `used`: this body will not get up, or not again.


def get_up(game: Game, body: Character) -> None:
    """In a skirmish."""
    body.used[AT_REST] = "scene"
    zombie = from_profile(game.catalogue, "zombie-peasant", f"risen-{body.id}")
    zombie.name, zombie.side, zombie.position = f"Corpse of {body.called}", "foes", body.position
    zombie.stance = zombie.best_ring
    game.world.characters[zombie.id] = zombie
    game.world.present.append(zombie.id)
    game.conflict.fighters.append(zombie.id)
    game.tell("action", "{a} gets up, and knows nobody.", a=zombie)


@Ability("rule", "What the Taint Knows").when(hooks.SCENE_START)
async def what_the_taint_knows(me: Held, _: None) -> None:
    """With Shadowlands Taint (Fire), you know a creature of the Shadowlands on sight, and all that it can do. With Shadowlands Taint (Earth), your body rises when you die: in a skirmish it is a zombie as the round ends, and turns on your friends."""
    if me.owner.player and "shadowlands-taint-fire" in me.owner.abilities:
        place(me.game, me.owner, Effect(kinship.id))
        await _recognize(me, None)


async def _recognize(me: Held, _: object) -> None:
    """You know the things of the Shadowlands on sight."""
    game, told = me.game, []
    for who in game.others(me.owner):
        if "shadowlands" not in who.nature or "recognized" in who.known:
            continue
        powers = [game.catalogue.abilities[name] for name in who.abilities]
        note(who, "recognized", *(power.id for power in powers))
        if who.profile not in told:
            told.append(who.profile)
            template = "The Taint in {a} knows {b} for a thing of the Shadowlands"
            template += ", and what it can do: {powers}." if powers else "."
            game.tell("clue", template, a=me.owner, b=who, powers=listed([power.name for power in powers]))


# A conflict's foes are mustered after its scene has begun, and a choice can bring someone in.
kinship = Ability("effect", "Kinship", unlisted=True).when(hooks.ROUND_START)(_recognize)
kinship.when(hooks.ACTED)(_recognize)


@what_the_taint_knows.when(hooks.DEATH_COMING)
async def _(me: Held, death: Affliction) -> None:
    game, hero = me.game, me.owner
    if hero.kind == "hero" and "shadowlands-taint-earth" in hero.abilities:
        for who in game.present:  # No hook reaches the dead, so those who are left keep the watch.
            if who is not hero:
                place(game, who, Effect(wake.id, target=hero.id))


def _restless(me: Held) -> Character | None:
    body = me.game[me.effect.target]
    return body if body.dead and AT_REST not in body.used else None


@Ability("effect", "Wake", unlisted=True).when(hooks.ROUND_END)
async def wake(me: Held, _: None) -> None:
    """Someone here will not lie still."""
    if me.game.conflict.kind == "skirmish" and (body := _restless(me)):
        get_up(me.game, body)


async def _walk_off(me: Held, _: None) -> None:
    if body := _restless(me):
        body.used[AT_REST] = "scene"
        me.game.tell("narration", me.game.phrase("trait.taint-earth"), a=body)


wake.when(hooks.CONFLICT_END)(_walk_off).when(hooks.SCENE_END)(_walk_off)

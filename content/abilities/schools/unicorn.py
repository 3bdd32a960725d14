"""The Shinjo Outrider. The Iuchi's talismans are in meishodo."""

from content.abilities.mounts import mount, riding, steed
from content.abilities.schools.shapes import UNASKED, capstone, ease_once, school_ability, tell
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import place
from engine.character.gear import give
from engine.character.sheet import Effect
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu, Move

# How a horse helps with each kind of check. The first that fits is used.
HELP = {
    "attack": "use the horse's weight", "movement": "give the horse its head", "riding": "give the horse its head",
    "running": "let the horse do the running", "swimming": "hold on to the mane", "strength": "put the horse to it",
    "climbing": "start from the saddle", "endurance": "let the horse bear it", "tracking": "watch the horse's ears",
    "wilds": "trust the horse's nose", "animals": "let the horse make the introductions",
    "hearing": "watch the horse's ears", "darkness": "trust the horse's eyes", "spirits": "see what the horse shies at",
    "battle": "survey it from the saddle", "blood": "let the horse carry you clear", "threat": "bring the horse a step closer",
}  # fmt: skip


def _horse_is_here(me: Held) -> bool:
    rider = me.owner
    if rider.effect(steed_at_hand.id) or rider.effect(riding.id):
        return True
    indoors = bool(rider.side) and me.game.conflict.kind in ("intrigue", "duel")
    return bool(steed(rider)) and not indoors


@school_ability("Born in the Saddle").on(hooks.MAKING)
def born_in_the_saddle(me: Held, check: Check) -> None:
    """Once a scene, when your horse is with you and could help, lower a check's TN by your school rank. It helps with fighting, moving, hauling, tracking, beasts, the wilds and threats, but waits outside an intrigue or a duel."""
    if not me.fresh or not _horse_is_here(me):
        return
    how = next((how for tag, how in HELP.items() if tag in check.tags), "")
    if not how and me.owner.effect(steed_at_hand.id) and check.group == "social":
        how = "let them explain the horse"
    if how and ease_once(me, check, how):
        check.costs.append(lambda: tell(me))


@capstone("I Will Always Return").on(hooks.MOVES)
def i_will_always_return(me: Held, menu: Menu) -> None:
    """Once a chapter, call your steed, which takes no action. As the next round begins it is beside you, whatever stood in its way, and in a skirmish you are in the saddle. If you have lost it, its spirit comes in another horse."""
    game, rider = me.game, me.owner
    if not me.fresh or rider.effect(riding.id) or (menu.kind != "skirmish" and _horse_is_here(me)):
        return

    async def call(_: Deed) -> None:
        rider.used[me.id] = "chapter"
        tell(me)
        if rider.side:
            place(game, rider, Effect(steed_coming.id))
        else:
            _arrive(me)

    worth = 9.0 if menu.kind == "skirmish" or not steed(rider) else UNASKED
    note = "not an action; once a chapter"
    menu.add(Move(me.id, f"{me.name}: call your steed", note, worth, action=me.id, effect=call, free=True))


def _arrive(me: Held) -> None:
    game, rider = me.game, me.owner
    lost = not steed(rider)
    if lost:
        give(game.catalogue.gear, rider, "warhorse")
    game.tell("action", game.phrase("school.steed.spirit" if lost else "school.steed"), a=rider)
    place(game, rider, Effect(steed_at_hand.id))
    if rider.side and game.conflict.kind == "skirmish" and rider.able and not rider.effect("dueling"):
        mount(game, rider)


async def _come(me: Held, _: None) -> None:
    me.end()
    _arrive(me)


steed_coming = Ability("effect", "Steed coming", "Your horse will be here when the next round begins.")
steed_coming.when(hooks.ROUND_START)(_come)
steed_coming.when(hooks.CONFLICT_END)(_come)
steed_at_hand = Ability("effect", "Steed at hand", "Your horse is here, whatever anyone thinks of that.")

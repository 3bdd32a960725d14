"""Choosing whom a kata or kiho is used on, without a menu of every technique against every foe."""

from collections.abc import Callable, Sequence

from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import drop, place
from engine.character.sheet import Character, Effect
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.field import distance
from engine.flow.decision import Option, Way

MOST_LISTED = 9  # Techniques times foes. Past this, each technique is listed against one foe.

eyeing = Ability("effect", "Eyeing", "Your kata and kiho are aimed at this foe, whenever they can reach.")


def by_priority(menu: Menu) -> list[Character]:
    """The foe the actor has an eye on, then the nearest, then the worst hurt."""
    actor = menu.actor
    chosen = eye.target if (eye := actor.effect(eyeing.id)) else ""
    return sorted(menu.foes, key=lambda foe: (foe.id != chosen, distance(actor, foe), -foe.wounds))


def aim(menu: Menu, offer: Callable[[Character], Move | None]) -> None:
    """`offer` adds a technique's attack on one foe, or returns None if it cannot be used on them."""
    if not menu.fighting:
        return
    if not _crowded(menu):
        for foe in menu.foes:
            offer(foe)
        return
    foes = by_priority(menu)
    if all(move.id != "aim" for move in menu.moves):
        _offer_aim(menu, foes)
    for foe in foes:
        if offer(foe):
            return


def _crowded(menu: Menu) -> bool:
    if len(menu.foes) < 2 or menu.reaction or not menu.actor.player:
        return False
    acting = menu.game.catalogue.handlers[hooks.MOVES]
    known = sum(name in acting and acting[name][0].kind in ("kata", "kiho") for name in menu.actor.abilities)
    return known > 2 and known * len(menu.foes) > MOST_LISTED


def _offer_aim(menu: Menu, foes: list[Character]) -> None:
    async def turn_on(deed: Deed) -> None:
        foe = deed.game[deed.way]
        drop(deed.actor, eyeing.id)
        place(deed.game, deed.actor, Effect(eyeing.id, f"Eyeing {foe.called}", target=foe.id))

    ways = [Way(foe.id, foe.called) for foe in foes[1:]]
    label = "Aim your techniques at another foe"
    menu.add(Move("aim", label, "not an action", -99, ways=ways, action="aim", effect=turn_on, free=True))


async def whom(
    me: Held, prompt: str, among: Sequence[Character], worth: Callable[[Character], float]
) -> Character:
    options = [Option(who.id, "Yourself" if who is me.owner else who.name, worth=worth(who)) for who in among]
    return me.game[(await me.game.choose(me.owner, "whom", f"{me.name}: {prompt}", options, me.id)).option.id]


def menace(foe: Character) -> float:
    """Which of several foes is best singled out."""
    return foe.able * (1.0 if foe.kind == "minion" else 2.0)

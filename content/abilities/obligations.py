"""What a hero can do of their own accord about Favors, ninjō and giri."""

from functools import partial

from engine import hooks
from engine.ability import Ability, Held
from engine.character import advantages, honor, motives
from engine.character.sheet import Character
from engine.checks.moves import Deed, Menu, Move
from engine.story.details import hear_rumor, truth_at_hand, unheard_rumors
from engine.story.outcomes import apply

LEAST, MOST = 5, 10  # Honor or Glory, for a change of ninjō or giri.


@Ability("rule", "Favors", ours=True).on(hooks.MOVES)
def favors(me: Held, menu: Menu) -> None:
    """A Favor is called in once: as a Distinction on a check that is not Martial, where a story asks for it, or outside a conflict to be told something true."""
    game, hero = me.game, me.owner
    if not hero.own or hero.side:
        return
    everyone = game.world.characters
    owed = [(everyone[name], favor) for name, favor in advantages.favors(hero).items() if name in everyone]
    owed = sorted((each for each in owed if not each[0].dead), key=lambda each: each[0] not in game.present)
    if not owed or not (unheard_rumors(game) or truth_at_hand(game)):
        return

    async def ask(debtor: Character, favor: str, _: Deed) -> None:
        key = "favor.told" if debtor in game.present else "favor.sent"
        game.tell("narration", game.phrase(key), a=hero, b=debtor)
        advantages.lose(game, hero, favor)
        if not await hear_rumor(game) and (truth := truth_at_hand(game)):
            await apply(game, truth)

    debtor, favor = owed[0]
    label, note = f"Call in the favor that {debtor.called} owes", "be told something true"
    menu.add(Move("favor", label, note, -9, action="favor", effect=partial(ask, debtor, favor), free=True))


@Ability("rule", "A Change of Heart", ours=True).on(hooks.MOVES)
def a_change_of_heart(me: Held, menu: Menu) -> None:
    """In downtime, once a chapter each, you may change your ninjō or ask for a new giri. Laying a ninjō to rest earns 5 Honor if you have ever defied it, and 1 more for each further time, up to 10. Giving in to it costs 5 Honor. A giri can be reported fulfilled after three services, for 5 Glory and 1 more for each further one, up to 10. Defying your ninjō for it is a service, and so is bringing a thread to a good end, while neglecting it undoes one. Being released from it costs 5 Glory, and is a trifling breach of Duty."""
    hero = me.owner
    if menu.kind == "downtime" and any(_open(hero, motive) for motive in motives.DEFIANCE):
        done = _open(hero, "giri") and hero.services >= motives.SERVICES
        note = "your giri is fulfilled" if done else "a new ninjō or giri"
        menu.branch(
            me.id, "Think about your life", "What has to change?", _changes, note, 7.0 if done else -99
        )


def _open(hero: Character, motive: str) -> bool:
    return motive in hero.facts and f"changed:{motive}" not in hero.used


def _changes(menu: Menu) -> None:
    game, hero = menu.game, menu.actor

    async def reinvent(faith: int, _: Deed) -> None:
        hero.used["changed:ninjo"] = "chapter"
        game.tell("narration", game.phrase("ninjo.embraced" if faith < 0 else "ninjo.rested"), a=hero)
        await motives.change_ninjo(game, hero, faith)

    async def report(renown: int, _: Deed) -> None:
        hero.used["changed:giri"] = "chapter"
        key = "giri.fulfilled" if renown > 0 else "giri.released"
        game.tell("narration", game.phrase(key), a=hero, lord=hero.lord or "your lord")
        await motives.change_giri(game, hero, renown)

    if _open(hero, "ninjo"):
        faith = min(MOST, LEAST - 1 + hero.denials) if hero.denials else 0
        earns = f"earns {faith} Honor" if faith else "earns no Honor, since it has cost you nothing yet"
        menu.add(Move("lay-to-rest", "Lay your ninjō to rest", earns, effect=partial(reinvent, faith)))
        label, costs = "Give in to your ninjō, and see what lies past it", f"costs {LEAST} Honor"
        menu.add(Move("give-in", label, costs, -LEAST, effect=partial(reinvent, -LEAST)))
    if not _open(hero, "giri"):
        return
    renown = min(MOST, LEAST + hero.services - motives.SERVICES)
    label, earns = "Report your giri fulfilled", f"earns {max(LEAST, renown)} Glory, and a new giri"
    move = menu.add(Move("fulfil", label, earns, MOST + 1, effect=partial(report, renown)))
    if hero.services < motives.SERVICES:
        move.disabled = f"you have done {hero.services} of the {motives.SERVICES} services that it takes"
        label, costs = "Ask to be given another duty", f"costs {LEAST} Glory"
        move = Move("be-released", label, costs, -LEAST, effect=partial(report, -LEAST))
        menu.add(move).cost(honor.breach(game, hero, "duty", "trifling", "asking to be relieved"))

"""A spell taking effect."""

from content.abilities.techniques.invocations.backlash import lash_out
from content.abilities.techniques.invocations.battle import fall_on_army
from content.abilities.techniques.invocations.channeling import CHANNEL, channeled_dice
from content.abilities.techniques.invocations.spell import AIMED, Casting, Spell
from content.abilities.techniques.invocations.spends import targets_of
from content.abilities.techniques.mercy import answer_for
from engine.character.conditions import inflict
from engine.character.sheet import Character
from engine.checks.check import Check
from engine.checks.moves import Menu


async def answered(spell: Spell, check: Check, target: Character | None) -> Casting:
    """What follows any roll for a spell, before it does anything."""
    game, caster = check.game, check.actor
    cast = Casting(Menu(game, caster), spell, caster.rings[check.ring], rolled=check)
    gathering = CHANNEL.id in check.extras and not check.success and not caster.side
    if not caster.side and not gathering:
        caster.used[spell.id] = "scene"
    if target:
        cast.targets = targets_of(cast, target)
        await game.fire(AIMED, caster, cast)
    if spell.kind == "invocation":
        await lash_out(cast)
    return cast


async def resolve(spell: Spell, check: Check, target: Character | None) -> None:
    """With no target it falls on an army."""
    cast = await answered(spell, check, target)
    game, caster = cast.game, cast.caster
    if check.success and target:
        await take_effect(cast)
    elif check.success:
        fall_on_army(cast)
    elif not (caster.player and caster.effect(channeled_dice.id)):
        keys = (f"{spell.kind}.{spell.id}.miss", f"{spell.kind}.miss.{spell.ring}", f"{spell.kind}.miss")
        game.tell("action", game.phrase(*keys), a=caster, b=target or caster)
    if spell.always:
        await spell.always(cast)


async def take_effect(cast: Casting) -> None:
    spell, game = cast.spell, cast.game
    cast.tell()
    for who in cast.targets:
        if spell.damage:
            await cast.strike(who, spell.damage(cast.power))
            await answer_for(game, cast.caster, who)
        for spend in spell.spends:
            if spend.inflicts and cast.spent(spend.id) and who.able and _exposed(cast, who):
                await inflict(game, who, spend.inflicts, cast.caster)
        if spell.resisted:
            await cast.afflict(who, *spell.resisted)
        if spell.work:
            await spell.work(cast, who)


def _exposed(cast: Casting, who: Character) -> bool:
    """Earth stance shelters everyone that it catches, and not only the one it was aimed at."""
    return not who.in_stance("earth") and not cast.friendly(who)

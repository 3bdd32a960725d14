"""What the kami do when they are called in too much agitation."""

from content.abilities.techniques.invocations.spell import Casting, Spell
from content.abilities.techniques.invocations.targets import in_range, qualm, value
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import drop, place
from engine.character.sheet import Character, Effect
from engine.dice.keeping import BACKLASH
from engine.flow.decision import Option

WARNINGS = {
    "air": "each target may drag someone else into it",
    "earth": "you cannot use this invocation again this scene",
    "fire": "it falls on everyone else in range",
    "water": "no more Water invocations until you use another element",
}

spiritual_backlash = Ability(
    "rule",
    "Spiritual backlash",
    "Keep three or more strife on an invocation, and the kami lash out. "
    + " ".join(f"{ring.title()}: {what}." for ring, what in WARNINGS.items()),
)


@Ability("effect", "Spurned by Water").when(hooks.NIGHT)
async def spurned_by_water(me: Held, _: None) -> None:
    """You cannot use a Water invocation until you have used one of another element, or slept."""
    me.end()


def refusal(who: Character, spell: Spell) -> str:
    """Why the kami will not hear this one now, if they will not."""
    if f"backlash:{spell.id}" in who.used:
        return "backlash has closed it for this scene"
    if spell.ring == "water" and spell.kind == "invocation" and who.effect(spurned_by_water.id):
        return "Water will not answer until you call on another element"
    return ""


def risk(cast: Casting, *, aimed: bool) -> tuple[str, float]:
    """What three strife would bring, and what that costs in wounds. Air and Fire need people to stray to."""
    spell = cast.spell
    if spell.kind == "maho":
        return "Three strife brings backlash: a critical strike, and more Taint.", 6.0
    if spell.kind != "invocation" or not spell.ring:
        return "", 0.0
    strays = spell.ring in ("air", "fire")
    if strays and not (aimed and spell.span[1] and spell.aim != "self"):
        return "", 0.0
    cost = 1.5
    if strays and spell.damage:
        cost = float(spell.damage(cast.power)) * (
            1.5 * bool(cast.menu.friends) if spell.ring == "fire" else 1.0
        )
        if spell.ring == "fire":
            cost += qualm(cast, cast.menu.foes)[0]
    return f"Three strife brings backlash: {WARNINGS[spell.ring]}.", cost


async def lash_out(cast: Casting) -> None:
    """Before the invocation takes effect, since it can change the targets."""
    game, caster, check, ring = cast.game, cast.caster, cast.check, cast.spell.ring
    if ring != "water":
        drop(caster, spurned_by_water.id)
    if check.strife < BACKLASH or cast.spent("placate") or not check.attempt.backlash[0]:
        return
    strays = in_range(cast) if check.success and cast.targets else []
    if ring == "fire":
        strays = [who for who in strays if who is not caster and who.able]
    if ring in ("air", "fire") and not strays:
        return
    game.tell(
        "harm", game.phrase(f"backlash.{ring}") + " (Backlash: {what}.)", a=caster, what=WARNINGS[ring or ""]
    )
    if ring == "earth":
        caster.used[f"backlash:{cast.spell.id}"] = "scene"
    elif ring == "water":
        place(game, caster, Effect(spurned_by_water.id, until="chapter"))
    elif ring == "fire":
        cast.targets += strays
    else:
        for target in cast.targets[:]:
            await _drag_in(cast, target)


async def _drag_in(cast: Casting, target: Character) -> None:
    sign = 1 if cast.friendly(target) else -1
    options = [Option(who.id, who.name, worth=sign * value(cast, who)) for who in in_range(cast) if who.able]
    prompt = f"{cast.spell.name} is running wild. Whom else does it catch?"
    if options and target.awake:
        picked = await cast.game.choose(target, "backlash", prompt, [*options, Option("nobody", "Nobody")])
        if picked.option.id != "nobody":
            cast.targets.append(cast.game[picked.option.id])

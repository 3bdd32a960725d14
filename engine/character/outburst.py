"""The five outbursts, and a hero's own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine import hooks
from engine.ability import DISADVANTAGES, Ability, Held
from engine.character import honor
from engine.character.conditions import inflict
from engine.character.effects import bar, drop, ignore, place, shield, shift_tn
from engine.character.knowledge import learn, note, traits
from engine.character.sheet import Character, Effect, Fit, OwnOutburst
from engine.character.stats import stat
from engine.character.strife import gain_void
from engine.flow.decision import Option
from engine.game import Game
from engine.story.speech import remark
from engine.words import fill

if TYPE_CHECKING:
    from engine.checks.moves import Menu

SAMURAI_STATUS = 20
SCHEMES = Fit(tags=("scheme",))

compromise = Ability(
    "outburst",
    "Compromise or Flee",
    "You bend your principles. Forfeit 3 Honor, and ignore one interpersonal or mental disadvantage for the scene.",
    id="compromise",
    types=("interpersonal", "mental"),
)
expose = Ability(
    "outburst",
    "Expose a Weakness",
    "Everyone present learns one of your disadvantages. Your Scheme checks are 1 TN easier for the scene.",
    id="expose",
)
rage = Ability(
    "outburst",
    "Become Enraged",
    "You are Enraged, and must attack or challenge someone. Ignore one mental or physical disadvantage for the scene.",
    id="rage",
    types=("mental", "physical"),
)
shut_down = Ability(
    "outburst",
    "Shut Down",
    "You withdraw. For the scene you can neither Attack nor Scheme, and Schemes against you are 1 TN harder.",
)
blunder = Ability(
    "outburst",
    "Inappropriate Remark",
    "You say the unsayable. Forfeit 3 Glory, and ignore one interpersonal or mental disadvantage for the scene.",
    id="remark",
    types=("interpersonal", "mental"),
)
OUTBURSTS = {outburst.id: outburst for outburst in (compromise, expose, rage, shut_down, blunder)}
OWN = "own"
# Each of the five has two halves, and a hero's own is made of one of each.
PRICES = {
    "compromise": "Forfeit 3 Honor",
    "expose": "Everyone present learns one of your disadvantages",
    "rage": "You are Enraged, and must attack or challenge someone",
    "shut-down": "For the scene you can neither Attack nor Scheme",
    "remark": "Forfeit 3 Glory",
}
RELIEFS = {
    "compromise": "Ignore one interpersonal or mental disadvantage for the scene",
    "expose": "Your Scheme checks are 1 TN easier for the scene",
    "rage": "Ignore one mental or physical disadvantage for the scene",
    "shut-down": "For the scene, Schemes against you are 1 TN harder",
}
RELIEFS["remark"] = RELIEFS["compromise"]

anxious = Ability("effect", "Anxious", "An anxiety has pushed you past your Composure.")


@Ability("effect", "Lashing out").on(hooks.COMPELLING)
def lashing_out(me: Held, menu: Menu) -> None:
    """The rage needs an Attack or a challenge this turn, if one can be made."""
    violent = [
        move
        for move in menu.moves
        if not move.disabled and ("attack" in move.tags or move.action == "challenge")
    ]
    for move in menu.moves if violent else ():
        if move not in violent and not move.free:
            move.disabled = move.disabled or "your rage needs a target"


def describe(own: OwnOutburst) -> str:
    return f"{PRICES[own.price]}. {RELIEFS[own.relief]}."


def had_outburst(who: Character) -> bool:
    return "outburst" in who.used


async def break_if_overcome(game: Game, who: Character, antagonist: Character | None = None) -> None:
    if not who.strife or had_outburst(who) or not who.awake or who.strife <= stat(game, who, "composure"):
        return
    who.used["outburst"] = "scene"
    usual = OWN if who.own_outburst else who.outburst or game.catalogue.demeanors[who.demeanor].outburst
    options = _options(game, who, antagonist, usual)
    if who.player or any(option.id == usual and option.disabled for option in options):
        usual = (await game.choose(who, "outburst", "The mask slips. How does it show?", options)).option.id
    own = who.own_outburst if usual == OWN else None
    outburst = OUTBURSTS[own.price if own else usual]
    name = own.name if own else outburst.name
    # Other rules know a hero's own outburst by its price: whoever is Enraged has lost their temper.
    place(game, who, Effect(outburst.id, name, detail=describe(own)) if own else Effect(outburst.id))
    shows = fill(game.phrase(f"outburst.{outburst.id}"), {"a": who})
    # A squad breaks together, and it is enough to show the first of them.
    echo = any(had_outburst(game[mate]) for mate in who.squad if mate != who.id)
    text = f"{who.tell} {shows}".strip()
    game.tell("outburst", "{text} (Outburst: {name}.)", quiet=echo, text=text, name=name)
    remark(game, who, "outburst")
    await _pay(game, who, outburst, name, antagonist)
    await _relieve(game, who, OUTBURSTS[own.relief] if own else outburst, name)
    if drop(who, anxious.id):
        gain_void(game, who, "an anxiety caused the outburst")
    await game.fire(hooks.OUTBURST, who, who)


def _options(game: Game, who: Character, antagonist: Character | None, usual: str) -> list[Option]:
    fighting = game.world.conflict is not None and game.conflict.kind != "intrigue"
    worths = {
        "compromise": -3.0,
        "expose": -1.0,
        "rage": -1.5 if fighting else -4.0,
        "shut-down": -9.0 if who.side else -2.0,
        "remark": -2.5,
    }
    notes = {
        "compromise": f"costs {honor.award(game, who, 'honor', -3, 'an outburst')}",
        "expose": "all here learn a disadvantage; your Schemes are 1 TN easier",
        "rage": "critical strikes by you and on you are 2 worse"
        + ("" if fighting else "; you issue a challenge"),
        "shut-down": "no Attacks or Schemes for the rest of the scene",
        "remark": f"costs {honor.award(game, who, 'glory', -3, 'an outburst')}",
    }
    options = {
        name: Option(name, OUTBURSTS[name].name, notes[name], worths[name] + (name == usual))
        for name in OUTBURSTS
    }
    if not _unexposed(game, who) and who.kind == "hero":
        options["expose"].disabled = "you have no weakness left to expose this chapter"
    if not fighting and who.player and not (antagonist and _may_duel(antagonist)):
        options["rage"].disabled = "there is no samurai here to turn it on"
    if own := who.own_outburst:
        alike = options[own.price]
        # An amount of Honor or Glory comes from the ledger.
        price = alike.note if own.price in ("compromise", "remark") else PRICES[own.price]
        note = "; ".join(part[0].lower() + part[1:] for part in (price, RELIEFS[own.relief]))
        options[OWN] = Option(OWN, own.name, note, alike.worth + 1)
        options[OWN].disabled = alike.disabled
    return list(options.values())


def _may_duel(who: Character) -> bool:
    return who.status >= SAMURAI_STATUS and who.able


def _unexposed(game: Game, who: Character) -> list[Ability]:
    return [trait for trait in traits(game, who, DISADVANTAGES) if f"exposed:{trait.id}" not in who.used]


async def _pay(
    game: Game, who: Character, outburst: Ability, name: str, antagonist: Character | None
) -> None:
    if outburst is compromise:
        await honor.change(game, who, "honor", -3, "an outburst")
        if not who.player:
            shield(game, who, "Compromised", -1, Fit(skill="social"))
    elif outburst is blunder:
        await honor.change(game, who, "glory", -3, "an outburst")
        if not who.player and (
            slip := next((f for f in ("desire", "fear") if f in who.facts and f not in who.known), "")
        ):
            learn(game, game.hero, who, slip)
    elif outburst is shut_down:
        bar(game, who, name, Fit(tags=("attack", "scheme")))
    elif outburst is expose:
        if weakness := await _pick(game, who, "Which weakness do you give away?", _unexposed(game, who)):
            who.used[f"exposed:{weakness.id}"] = "chapter"
            if who.player:
                note(who, weakness.id)
                game.tell(
                    "rule", "Everyone here has now seen {a.s} weakness: {name}.", a=who, name=weakness.name
                )
            else:
                learn(game, game.hero, who, weakness.id)
    else:
        await inflict(game, who, "enraged")
        if game.world.conflict and game.conflict.kind != "intrigue":
            place(game, who, Effect(lashing_out.id, until="turn-end", turns=0))
        elif antagonist and _may_duel(who) and _may_duel(antagonist):
            game.world.progress.quarrel = (who.id, antagonist.id)


async def _relieve(game: Game, who: Character, outburst: Ability, name: str) -> None:
    if outburst is shut_down:
        shield(game, who, name, 1, SCHEMES)
    elif outburst is expose:
        shift_tn(game, who, name, -1, SCHEMES, once=False)
    burdens = [
        trait
        for trait in traits(game, who, DISADVANTAGES)
        if any(kind in outburst.types for kind in trait.types)
    ]
    if burden := await _pick(game, who, "Which disadvantage stops mattering for the scene?", burdens):
        ignore(game, who, burden)


async def _pick(game: Game, who: Character, prompt: str, among: list[Ability]) -> Ability | None:
    if not among:
        return None
    options = [Option(trait.id, trait.name, worth=trait.kind == "adversity") for trait in among]
    return game.catalogue.abilities[(await game.choose(who, "disadvantage", prompt, options)).option.id]

"""Invocations in an intrigue, where a gentle one can be a sign that the kami are on your side."""

from content.abilities.techniques.invocations.backlash import refusal, risk
from content.abilities.techniques.invocations.casting import answered
from content.abilities.techniques.invocations.spell import Casting, Spell, known
from content.abilities.techniques.invocations.spends import spends_for
from engine.ability import Ability
from engine.character.effects import shift_tn
from engine.character.sheet import Fit
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.intrigue.moves import POINT
from engine.conflict.intrigue.objectives import pursued_by, rounds
from engine.conflict.points import score
from engine.conflict.state import Objective
from engine.terms import RINGS
from engine.words import count

a_sign = Ability(
    "rule",
    "A sign from the kami",
    "Once in an intrigue, as a Scheme action, make the check of an invocation that is no Attack. In place of its effect it gives a sign that everyone can see: you gain rhetorical points equal to its rank, and for the scene your arguments with its ring are 1 TN easier.",
    ours=True,
)


def signs(menu: Menu) -> None:
    """One for each element: the invocation that gives the most for its TN."""
    game, caster = menu.game, menu.actor
    if a_sign.id in caster.used or not (objectives := pursued_by(game, caster)):
        return
    gentle = [
        spell
        for spell in known(game, caster, "invocation")
        if spell.tn and "attack" not in spell.actions and not refusal(caster, spell)
    ]
    for ring in RINGS:
        if spells := [spell for spell in gentle if spell.ring == ring]:
            _sign(menu, max(spells, key=lambda spell: 1.5 * spell.rank - spell.tn), objectives[0])


def _sign(menu: Menu, spell: Spell, objective: Objective) -> None:
    game, caster, ring = menu.game, menu.actor, spell.ring
    assert ring

    async def effect(deed: Deed) -> None:
        caster.used[a_sign.id] = "scene"
        await answered(spell, deed.check, None)
        game.tell("action", game.phrase(f"invocation.sign.{ring if deed.success else 'miss'}"), a=caster)
        if deed.success:
            shift_tn(game, caster, a_sign.name, -1, Fit(ring=ring, action="persuade"), once=False)
            await score(game, objective, spell.rank, caster)

    cast = Casting(menu, spell, caster.rings[ring])
    attempt = Attempt(
        game, caster, "theology", spell.tn, ring, tags=frozenset({"spirits", "scheme"}), basis=spell.name,
        spends=spends_for(cast, None), about=spell, backlash=risk(cast, aimed=False),
    )  # fmt: skip
    gain = (
        f"{spell.rank} strife for them"
        if objective.kind == "discredit"
        else count(spell.rank, "rhetorical point")
    )
    # An easier TN is about a point on each later argument that is made with this ring.
    share = 0.7 if cast.power == caster.rings[caster.best_ring] else 0.2
    worth = POINT * (spell.rank + share * (rounds(game) - game.conflict.round))
    menu.add(
        Move(
            f"sign:{ring}", f"Ask the kami for a sign ({spell.name})",
            f"once a scene; {gain}, and your {ring.title()} arguments are 1 TN easier", worth,
            attempt=attempt, action="sign", effect=effect, rings=(ring,),
        )
    )  # fmt: skip

"""The dead who do not stay so."""

from content.abilities.shapes import action
from content.abilities.tainted import AT_REST, get_up
from content.supplements.d10s import one_die
from content.supplements.taint.exposure import exposed
from content.supplements.taint.points import band, rank
from engine import hooks
from engine.ability import Ability, Held
from engine.character.sheet import Character
from engine.checks.moves import Deed, Menu
from engine.game import Game

HIGHLY_TAINTED = 3  # Taint Rank.
RISES_ON = 6


def restless(game: Game) -> list[Character]:
    bodies = [who for name in game.conflict.fighters if (who := game[name]).dead and AT_REST not in who.used]
    foul = bool(bodies) and any(map(exposed, band(game)))
    return [
        who
        for who in bodies
        if not who.effect("burning")
        and (rank(who) >= HIGHLY_TAINTED or (foul and (not who.nature or rank(who))))
    ]


@Ability("rule", "The Dead Rise", aliases=("zombies",)).when(hooks.ROUND_END)
async def the_dead_rise(me: Held, _: None) -> None:
    """Someone who dies in a skirmish in the Shadowlands, or anywhere at Taint Rank 3 or more, stirs as that round ends. At the end of each later round, on a d10 of 6 or more, the body gets up as a zombie. It cannot if it was Burning, or if someone takes an action to behead it."""
    game = me.game
    if game.conflict.kind != "skirmish" or me.owner is not game.present[0]:  # Once for the whole field.
        return
    for body in restless(game):
        if me.id not in body.used:
            body.used[me.id] = "scene"
            game.tell("action", "One of {a.s} dead hands opens, and closes.", a=body)
        elif one_die(game) >= RISES_ON:
            get_up(game, body)


@the_dead_rise.on(hooks.MOVES)
def _(me: Held, menu: Menu) -> None:
    if menu.kind != "skirmish" or menu.reaction or me.owner.side != "heroes":
        return
    for body in restless(me.game):

        async def behead(deed: Deed) -> None:
            deed.target.used[AT_REST] = "scene"
            me.game.tell("action", "{a} {a:make} sure that {b} will not get up.", a=me.owner, b=deed.target)

        label = f"Behead the body of {body.called}"
        action(
            me,
            menu,
            behead,
            "death",
            targets=(body,),
            span=(0, 1),
            label=label,
            note="or it may rise",
            worth=2.5,
        )

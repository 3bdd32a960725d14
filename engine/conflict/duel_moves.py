"""A duelist's actions: Strike, Center, Provoke and the ways out."""

from engine import hooks
from engine.ability import Ability, Held
from engine.character import honor
from engine.character.effects import place, shield, shift_tn
from engine.character.sheet import Effect, Fit, Stake
from engine.character.stats import stat
from engine.character.strife import gain_strife
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.attacks import arsenal, skill_for, strikes
from engine.conflict.common import hold, readying, turn_into, yielding
from engine.conflict.dueling import duel_of, dueling
from engine.conflict.escalation import among_friends
from engine.conflict.state import Duel
from engine.flow.decision import Option
from engine.story.speech import remark
from engine.terms import RINGS

CENTER = frozenset({"support", "duel", "battle", "patience"})
PROVOKE = frozenset({"scheme", "duel", "battle", "provoke"})
PREDICTED_STRIFE = 3
NEAR_BREAKING = 2  # Strife that one ordinary roll can easily bring.


def duel_moves(menu: Menu) -> None:
    game, actor, foe = menu.game, menu.actor, menu.opponent
    assert foe
    duel = duel_of(game, actor)
    strikes(menu)
    weapon, grip = arsenal(menu)[0]
    skill = skill_for(game, weapon)
    center = Attempt(game, actor, skill, 1, targets=(foe,), tags=CENTER, basis="Center", bonus_worth=0.5)
    menu.add(
        Move(
            "center",
            "Center yourself",
            "their next Attack is 2 TN harder, more with bonus successes; guess their ring for 3 strife",
            attempt=center,
            action="center",
            effect=_center,
        )
    )
    provoke = Attempt(
        game, actor, skill, 3, targets=(foe,), tags=PROVOKE, item=weapon, basis="Provoke", bonus_worth=0.5
    )
    menu.add(
        Move(
            "provoke",
            f"Provoke {foe.called}",
            "your next Attack is 1 TN easier, more with bonus successes",
            attempt=provoke,
            action="provoke",
            effect=_provoke,
            draw=None if weapon.readied else (weapon, grip),
        )
    )
    hold(menu, "Hold still")
    readying(menu)
    if actor.player and not duel.clash:
        _private_purpose(menu, duel)
        _call_in(menu, duel)
    yielding(menu, "Concede", shameful=False).note = (
        "you lose, and your life is forfeit" if duel.objective == "death" else "you lose, without shame"
    )
    if actor.player and 0 <= (room := stat(game, actor, "composure") - actor.strife) <= NEAR_BREAKING:
        menu.warning = f"{room + 1} more strife gives {foe.called} a finishing blow, which can kill. Void stance takes none from dice."


async def _center(deed: Deed) -> None:
    game, actor, foe = deed.game, deed.actor, deed.target
    game.tell("action", game.phrase("center" if deed.success else "center.miss"), a=actor, b=foe)
    if deed.success:
        shield(
            game,
            actor,
            "Centered",
            2 + deed.check.bonus,
            Fit(tags=("attack",), other=foe.id),
            until="turn-start",
            once=True,
        )
        options = [Option(ring, ring.title()) for ring in RINGS]
        guess = await game.choose(
            actor, "predict", f"Which ring will {foe.called} use next?", options, secret=foe.player
        )
        place(game, actor, Effect(watching.id, target=foe.id, detail=guess.option.id, until="turn-start"))


@Ability("effect", "Watching").when(hooks.ACTED)
async def watching(me: Held, deed: Deed) -> None:
    """You have guessed, in secret, the ring of your opponent's next check."""
    if deed.actor.id == me.effect.target and deed.rolled and not duel_over(me):
        me.end()
        if deed.check.ring == me.effect.detail:
            me.game.tell(
                "action", me.game.phrase("foreseen"), a=me.owner, b=deed.actor, ring=deed.check.ring.title()
            )
            await gain_strife(me.game, deed.actor, PREDICTED_STRIFE, "foreseen", me.owner)


def duel_over(me: Held) -> bool:
    return not me.owner.effect(dueling.id) or duel_of(me.game, me.owner).over


async def _provoke(deed: Deed) -> None:
    game = deed.game
    remark(game, deed.actor, "provoke")
    game.tell(
        "action", game.phrase("provoke" if deed.success else "provoke.miss"), a=deed.actor, b=deed.target
    )
    if deed.success:
        shift_tn(
            game,
            deed.actor,
            "Provoked an opening",
            -1 - deed.check.bonus,
            Fit(tags=("attack",), other=deed.target.id),
            until="turn-end",
        )


def _private_purpose(menu: Menu, duel: Duel) -> None:
    game, actor = menu.game, menu.actor
    score = duel.scores[actor.id]
    if game.conflict.round > 1 or score.secret or score.wounds:
        return
    price = 2 * honor.rank(actor, "honor")

    async def resolve_on(deed: Deed) -> None:
        score.secret = deed.move.id.removeprefix("intend-")
        if score.secret == "mercy":
            honor.stake(game, actor, Stake("mercy", "to end this duel unbeaten and deal no wound", price))

    if duel.objective != "death":
        kill = menu.add(
            Move(
                "intend-death",
                "Secretly resolve to kill",
                "not an action; you may fight on past the terms",
                -99,
                action="intend",
                effect=resolve_on,
                free=True,
            )
        )
        kill.cost(honor.award(game, actor, "honor", -price, "a false purpose"))
    menu.add(
        Move(
            "intend-mercy",
            "Secretly resolve to do no harm",
            f"not an action; stakes {price} Honor, and lets you talk them down",
            -99,
            action="intend",
            effect=resolve_on,
            free=True,
        )
    )


def _call_in(menu: Menu, duel: Duel) -> None:
    game, actor, foe = menu.game, menu.actor, menu.foes[0]
    if duel.scores[actor.id].secret == "mercy":

        async def talk_down(deed: Deed) -> None:
            game.tell(
                "action",
                "{a} {a:speak} across the blades, and {b} "
                + ("{b:waver}." if deed.success else "will not hear it."),
                a=actor,
                b=foe,
            )
            if deed.success:
                duel.scores[actor.id].persuasion += 1 + deed.check.bonus
                if duel.scores[actor.id].persuasion >= 2 * stat(game, foe, "focus"):
                    game.tell("action", "{b} {b:lower} {b.their} weapon.", b=foe)
                    duel.conceded, duel.over = foe.id, True

        attempt = Attempt(
            game,
            actor,
            "courtesy",
            stat(game, foe, "vigilance", actor),
            targets=(foe,),
            tags=frozenset({"scheme", "persuade", "speech", "duel"}),
            basis="Vigilance",
            bonus_worth=1.0,
        )
        menu.add(
            Move(
                "talk-down",
                f"Talk {foe.called} down",
                "successes add up; at twice their Focus they concede",
                9.0,
                attempt=attempt,
                action="talk-down",
                effect=talk_down,
            )
        )
    friends = (game[name] for name in game.world.party + game.world.companions if name != actor.id)
    if any(friend.able for friend in friends) and not among_friends(menu):

        async def call_in(deed: Deed) -> None:
            game.tell("action", "{a} {a:shout} for help, and the duel is a brawl.", a=actor)
            turn_into(game.conflict, "skirmish")

        move = menu.add(
            Move(
                "call-in",
                "Call your friends into it",
                "the duel becomes a skirmish",
                -99,
                action="escalate",
                effect=call_in,
                free=True,
            )
        )
        move.cost(
            honor.breach(game, actor, "honor", "major"), honor.disgrace(game, actor, "major", "a broken duel")
        )


@dueling.on(hooks.LIMITS)
def _(me: Held, menu: Menu) -> None:
    game, actor = me.game, me.owner
    duel = duel_of(game, actor)
    if not duel.weapon or duel.scores[actor.id].wrong_weapon:
        return
    for move in menu.moves:
        if (
            "attack" in move.tags
            and move.attempt
            and (not move.attempt.item or move.attempt.item.kind != duel.weapon)
        ):
            move.cost(honor.award(game, actor, "honor", -honor.rank(actor, "honor"), "the wrong weapon"))
            if game.scene.public:
                move.cost(honor.disgrace(game, actor, "minor", "the wrong weapon"))


@dueling.when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    if deed.actor is me.owner and any(forfeit.reason == "the wrong weapon" for forfeit in deed.move.forfeits):
        duel_of(me.game, me.owner).scores[me.owner.id].wrong_weapon = True

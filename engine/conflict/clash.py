"""The Challenge action, and the clash that follows it in a skirmish or a battle."""

from collections.abc import Awaitable, Callable

from engine import hooks
from engine.ability import Ability, Held
from engine.character import honor
from engine.character.effects import drop, place
from engine.character.sheet import Character, Effect, Stake
from engine.character.strife import gain_void
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.duel import DUELING_RANGE, begin_duel, close_round, end_duel, staredown
from engine.conflict.dueling import duelists
from engine.conflict.field import FIELD, heading
from engine.conflict.procedure import fighters
from engine.conflict.state import Duel
from engine.flow.decision import Option
from engine.game import Game
from engine.words import sentence

CHALLENGE = frozenset({"scheme", "battle", "provoke", "speech", "public"})
HONOR_STAKED, GLORY_STAKED = 10, 5

challenged = Ability(
    "effect",
    "Challenged",
    "A clash begins when this round ends. Until then an Attack or Scheme loses your stake.",
)


def engaged(who: Character) -> bool:
    return bool(who.effects and (who.effect("dueling") or who.effect(challenged.id)))


def challenges(menu: Menu, among: list[Character]) -> None:
    game, actor = menu.game, menu.actor
    if actor.kind == "minion" or engaged(actor) or not actor.honor:
        return
    for foe in among:
        if (
            foe.kind != "minion"
            and not foe.nature
            and not engaged(foe)
            and f"challenged:{foe.id}" not in actor.used
            and menu.place_for(foe, 0, 5) == actor.position
        ):
            attempt = Attempt(
                game, actor, "command", 1, targets=(foe,), tags=CHALLENGE, basis="Challenge", bonus_worth=0.2
            )
            note = f"stakes {HONOR_STAKED} Honor and {GLORY_STAKED} Glory on fighting it out, one against one"
            menu.add(
                Move(
                    f"challenge:{foe.id}",
                    f"Challenge {foe.called}",
                    note,
                    attempt=attempt,
                    action="challenge",
                    effect=_challenge,
                )
            )


async def _challenge(deed: Deed) -> None:
    game, actor, foe = deed.game, deed.actor, deed.target
    actor.used[f"challenged:{foe.id}"] = "scene"
    game.tell("action", game.phrase("challenge" if deed.success else "challenge.miss"), a=actor, b=foe)
    if not deed.success:
        return
    refusal = honor.award(
        game, foe, "glory", -actor.skill("command") - deed.check.bonus, "a challenge refused"
    )
    options = [
        Option(
            "accept",
            "Accept",
            f"stakes {HONOR_STAKED} Honor and {GLORY_STAKED} Glory; no Attack or Scheme until the round ends",
        ),
        Option("decline", "Decline", f"costs {refusal}"),
    ]
    if (
        await game.choose(
            foe, "challenge", f"{sentence(actor.called)} challenges you to single combat.", options, actor.id
        )
    ).option.id == "decline":
        game.tell("action", game.phrase("challenge.declined"), a=actor, b=foe)
        await honor.grant(game, refusal)
        gain_void(game, actor, "the challenge was refused")
        return
    game.tell("action", game.phrase("challenge.accepted"), a=actor, b=foe)
    for who, other in ((actor, foe), (foe, actor)):
        honor.stake(game, who, Stake("clash", "to meet in single combat", HONOR_STAKED, GLORY_STAKED))
        place(game, who, Effect(challenged.id, target=other.id))


@challenged.on(hooks.LIMITS)
def _(me: Held, menu: Menu) -> None:
    for move in menu.moves:
        if _breaks_faith(move):
            move.note, move.worth = (
                f"loses the {HONOR_STAKED} Honor and {GLORY_STAKED} Glory you staked",
                move.worth - 50,
            )


def _breaks_faith(move: Move) -> bool:
    return "attack" in move.tags or "scheme" in move.tags or move.action == "flee"


@challenged.when(hooks.DECLARED)
async def _(me: Held, deed: Deed) -> None:
    if deed.actor is me.owner and _breaks_faith(deed.move):
        await honor.settle(me.game, me.owner, "clash", kept=False)


async def staredowns(game: Game) -> dict[str, int]:
    bids: dict[str, int] = {}
    for duel in game.conflict.duels[:]:
        if all(who.able for who in duelists(game, duel)):
            bids |= await staredown(game, duel)
    return bids


def _standing(game: Game, duel: Duel) -> list[Character]:
    return [who for who in duelists(game, duel) if who.able and not who.effect("dying")]


async def settle_clashes(game: Game, won: Callable[[Character, Character], Awaitable[None]]) -> None:
    """Ends each clash that is over, calling `won` with the winner and the loser."""
    for duel in game.conflict.duels[:]:
        standing = _standing(game, duel)
        if len(standing) == 2 and not duel.over:
            continue
        pair = duelists(game, duel)
        end_duel(game, duel)
        for who in pair:
            await honor.settle(game, who, "clash", kept=True)
        if len(standing) == 1 and not duel.spoiled:
            loser = next(who for who in pair if who is not standing[0])
            game.tell("action", "{a} {a:have} won the clash, in sight of everyone.", a=standing[0])
            await honor.best_in_single_combat(game, standing[0], loser)
            await won(standing[0], loser)


async def close_clash_round(game: Game) -> None:
    for duel in game.conflict.duels[:]:
        await close_round(game, duel)
        duel.over = duel.over and (duel.spoiled or len(_standing(game, duel)) < 2)
    for who in fighters(game):
        if pending := who.effect(challenged.id):
            other = game[pending.target]
            drop(who, challenged.id)
            drop(other, challenged.id)
            if who.able and other.able:
                game.tell("action", game.phrase("clash"), a=who, b=other)
                apart = DUELING_RANGE * heading(who, other)
                who.position = max(FIELD[0], min(FIELD[1], other.position - apart))
                other.position = who.position + apart  # At the field's edge, it is they who give ground.
                begin_duel(game, who, other, "first-blood", clash=True)
            else:
                await honor.settle(game, who, "clash", kept=not who.out)
                await honor.settle(game, other, "clash", kept=not other.out)


async def end_clashes(game: Game) -> None:
    for duel in game.conflict.duels[:]:
        end_duel(game, duel)
    for who in fighters(game):
        shirked = drop(who, challenged.id) and who.out
        await honor.settle(game, who, "clash", kept=not shirked)

"""What very good and very bad dice bring."""

from content.supplements.d10s import of_a_trait
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import shield, shift_tn
from engine.character.harm import blow, deal
from engine.character.sheet import Fit
from engine.character.strife import gain_strife
from engine.checks.check import Check
from engine.checks.d10 import Result, Roll
from engine.conflict.field import distance
from engine.ledger import Ledger
from engine.words import count

D10_MARGIN, MARGIN = 10, 2  # A success stands for 5 of TN.
STRAY_DAMAGE, GAFFE_STRIFE = 3, 2


@Ability("rule", "The Spare Die").on(hooks.ROLLING_D10)
def spare_die(me: Held, roll: Roll) -> None:
    """Under the Ten Dice Rule, an odd rolled die that makes no kept one adds 2 to the total: 13k4 is 10k5+2."""
    roll.spare_die = True


@Ability("rule", "Free Raises").on(hooks.ROLLING_D10)
def free_raises(me: Held, roll: Roll) -> None:
    """Each 10 by which a Roll & Keep roll passes its TN is a raise that you did not have to call. On any other check, each 2 successes past the TN give 1 opportunity."""
    roll.raise_every = D10_MARGIN


@free_raises.when(hooks.SYMBOLS)
async def _(me: Held, check: Check) -> None:
    if check.actor is not me.owner or check.doomed:
        return
    need = check.goal if check.attempt.rival else check.tn.total
    past = Ledger(
        "Successes past the TN", [("kept", sum(face.success for face in check.kept)), ("needed", -need)]
    )
    if (earned := past.total // MARGIN) > 0:
        check.opportunities += earned
        me.game.tell(
            "rule", "{a} {a:earn} {n}, to spend as opportunity.", (past,), not me.owner.player,
            a=me.owner, n=count(earned, "free raise"),
        )  # fmt: skip


@Ability("rule", "Mishaps", ours=True).when(hooks.CHECKED)
async def mishaps(me: Held, check: Check) -> None:
    """When more than half of your dice are blank, or show 1 on d10s, something goes wrong even if you succeed. An Attack in a skirmish catches a friend beside its target for 3 damage, or else makes Attacks on you 1 TN easier until your next turn. A Social check gives you 2 strife. Anything else makes your next check in the scene 1 TN harder."""
    game, who = me.game, me.owner
    blanks = sum(face.symbols == "blank" for face in check.faces)
    if 2 * blanks <= len(check.faces) or not who.awake:
        return
    why = Ledger("Blank dice", [(f"of {len(check.faces)} rolled", blanks)])
    if "attack" in check.tags and check.target and who.side and game.conflict.kind == "skirmish":
        beside = [
            friend for friend in game.friends(who) if friend.able and distance(friend, check.target) <= 1
        ]
        if beside and not who.effect("dueling"):
            _tell(me, why, "stray", beside[0].id)
            stray = blow(beside[0], "a stray blow", STRAY_DAMAGE, 0)
            stray.harmless = True
            await deal(game, stray)
        else:
            _tell(me, why, "footing", cost=" Attacks on {a.them} are 1 TN easier for a round.")
            shield(game, who, "Off balance", -1, Fit(tags=("attack",)), until="turn-start")
    elif check.group == "social":
        _tell(me, why, "social")
        await gain_strife(game, who, GAFFE_STRIFE, "a mishap", quiet=not who.player)
    else:
        _rattle(me, why, check.group)


@mishaps.when(hooks.ROLLED_D10)
async def _(me: Held, result: Result) -> None:
    # A roll that is made out of sight must not give itself away.
    if (
        2 * (ones := result.values.count(1)) > len(result.values)
        and of_a_trait(result.roll)
        and not result.quiet
    ):
        _rattle(me, Ledger("Ones", [(f"of {len(result.values)} dice", ones)]), "d10")


def _rattle(me: Held, why: Ledger, key: str) -> None:
    _tell(me, why, key, cost=" {a.s} next check is 1 TN harder.")
    shift_tn(me.game, me.owner, "A mishap", 1)


def _tell(me: Held, why: Ledger, key: str, other: str = "", cost: str = "") -> None:
    game = me.game
    line = game.phrase(f"mishap.{key}", "mishap.any")
    game.tell("action", f"A mishap. {line}{cost}", (why,), a=me.owner, b=game[other] if other else me.owner)

"""The spends open to any check, by ring."""

from collections.abc import Callable

from engine.character import honor
from engine.character.effects import assist, shift_tn
from engine.character.gear import give
from engine.character.knowledge import believed, hidden_traits, learn, read, unknown, unread
from engine.character.sheet import Character, Fit
from engine.character.stats import stat
from engine.character.strife import gain_strife, remove_strife
from engine.character.weapons import weapons
from engine.checks.spending import Spending
from engine.conflict.field import dangerous, uncover_terrain
from engine.story.details import offer_detail, sense_supernatural, unveil_tns, worth_a_look
from engine.terms import Ring, half, skill_name
from engine.words import fill

ELEMENTS: tuple[Ring, ...] = ("air", "earth", "fire", "water")
IMPROVISED = ("improvised-blunt", "improvised-edged")
BORROWS: dict[Ring, tuple[Ring, ...]] = {
    "air": ("water", "fire"), "earth": ("water", "fire"), "fire": ("air", "earth"), "water": ("air", "earth"), "void": ELEMENTS,
}  # fmt: skip


def strife_worth(spending: Spending, who: Character) -> float:
    """What a point of strife on someone matters: little at first, much near their limit."""
    room = believed(spending.game, spending.actor, who, "composure") - who.strife
    if who.effect("dueling"):
        return 0.2 if room < 0 else 5.0 if room < 2 else 0.9 if room < 5 else 0.5
    return 0.1 if "outburst" in who.used or who.kind == "minion" else 0.7 if room < 3 else 0.3


def any_ring(spending: Spending) -> None:
    game, actor, check = spending.game, spending.actor, spending.check
    offer_detail(spending, "luck", "Catch a stroke of luck")
    target = check.target
    if target and check.group == "social" and target.demeanor and unknown(game, actor, [target], "demeanor"):
        spending.once(
            "easiest",
            f"See the easiest way to sway {target.called}",
            lambda: learn(game, actor, target, "demeanor"),
            0.5,
        )
    elif (
        actor.player
        and not game.world.progress.unveiled
        and any(c.check and c.check.concealed for c in game.scene.choices)
    ):
        spending.once("easiest", "Work out the easiest way (reveals TNs)", lambda: unveil_tns(game), 0.3)
    if not check.attempt.resisting and check.attempt.action != "assess":
        skill = skill_name(check.skill)
        fit = Fit(skill=check.skill)
        friends = [who for who in (actor, *game.friends(actor)) if who.able and (who.side or who.player)]
        spending.aim(
            "prepare", f"Prepare an extra {skill} die for", friends, lambda who: assist(game, who, actor, fit),
            lambda who: (1.1 if who.side else 0.35) * (1.0 if who is actor else 0.9), 2 if check.success else 1, again=False,
        )  # fmt: skip


def air(spending: Spending) -> None:
    game, actor, check = spending.game, spending.actor, spending.check
    others = [who for who in game.others(actor) if who.awake]
    if actor.player and not offer_detail(spending, "air", "Notice something about someone"):
        secretive = [who for who in others if hidden_traits(game, actor, who)]
        spending.aim(
            "observe",
            "Notice something about",
            secretive,
            lambda who: learn(game, actor, who, hidden_traits(game, actor, who)[0].id),
            0.4,
        )
    if check.risks.notice:
        spending.once("subtle", "Be subtle: nobody sees it", lambda: None, 2.5)
    spending.aim(
        "read",
        "Read the demeanor and strife of",
        unread(game, actor, others),
        lambda who: read(game, actor, who),
        0.3 if actor.side else 0.6,
    )


def earth(spending: Spending) -> None:
    game, actor, check = spending.game, spending.actor, spending.check
    offer_detail(spending, "earth", "Recall something that matters")
    if harm := check.risks.harm or (check.strife if dangerous(game, actor) else 0):
        spending.each("careful", "Be careful: 2 less harm", lambda _: None, min(2, harm), half(harm))
    troubled = [
        who
        for who in game.present
        if who is not actor and who.strife and (not who.side or game.friendly(actor, who))
    ]
    spending.aim(
        "soothe", "Ease 2 strife from", troubled, lambda who: remove_strife(game, who, 2, fill("calmed by {a}", {"a": actor})),
        lambda who: min(2, who.strife) * strife_worth(spending, who) if game.friendly(actor, who) else 0.05,
    )  # fmt: skip


def fire(spending: Spending) -> None:
    game, actor, check = spending.game, spending.actor, spending.check
    offer_detail(spending, "fire", "Notice what is missing")
    if (
        check.success
        and game.scene.public
        and actor.player
        and not check.risks.notice
        and "flashy" not in actor.used
    ):

        async def be_flashy() -> None:
            actor.used["flashy"] = "scene"
            await honor.change(game, actor, "glory", 1, "done with a flourish")

        spending.once("flashy", "Do it with a flourish: 1 Glory", be_flashy, 0.5)
    spending.aim(
        "inflame", "Give 2 strife to", [who for who in game.others(actor) if who.awake],
        lambda who: gain_strife(game, who, 2, fill("needled by {a}", {"a": actor}), actor), lambda who: 2 * strife_worth(spending, who) if who.side else -0.1,
    )  # fmt: skip


def water(spending: Spending) -> None:
    game, actor, check = spending.game, spending.actor, spending.check
    if (
        not offer_detail(spending, "water", "Spot something in the surroundings")
        and actor.side
        and any(t.hidden for t in game.conflict.terrain)
    ):
        spending.once("ground", "Spot something about the ground", lambda: uncover_terrain(game, actor), 0.3)
    if actor.player and actor.side and game.conflict.kind == "skirmish":
        _improvise(spending)
    if check.risks.time:
        spending.each("efficient", "Be efficient: spare the clock", lambda _: None, 2.5, check.risks.time)
    if actor.strife:
        worth = min(2, actor.strife) * (
            3.0 if 0 < actor.strife - stat(game, actor, "composure") <= 2 else strife_worth(spending, actor)
        )
        spending.each(
            "calm",
            "Calm yourself: shed 2 strife",
            lambda n: remove_strife(game, actor, 2 * n, "a steady breath"),
            worth,
            half(actor.strife),
        )


def _improvise(spending: Spending) -> None:
    game, actor = spending.game, spending.actor
    if any("natural" not in weapon.qualities for weapon in weapons(actor)):
        return
    gear = game.catalogue.gear

    def snatch(kind: str) -> None:
        item = give(gear, actor, kind)
        item.lent = True
        game.tell("action", "{a} {a:spot} a {w} within reach. It will have to do.", a=actor, w=item.name)

    choices = [(kind, f"a {gear[kind].name}", kind) for kind in IMPROVISED]
    spending.among("improvise", "Find something to fight with:", choices, snatch, 1.0, again=False)


def void(spending: Spending) -> None:
    game, actor = spending.game, spending.actor
    offer_detail(spending, "void", "Let an insight come")
    if actor.player and "sensed" not in actor.used:
        worth = 0.6 * worth_a_look(game, actor, "sense", "spirits", "shadowlands")
        spending.once("sense", "Feel for the supernatural", lambda: sense_supernatural(game, actor), worth)
    spending.among(
        "attune", "Lower by 1 the TN of your next check with", [(ring, ring.title(), ring) for ring in ELEMENTS],
        lambda ring: shift_tn(game, actor, f"Attuned to {ring.title()}", -1, Fit(ring=ring), until="chapter"),
        lambda ring: 0.3 * actor.rings[ring], again=False,
    )  # fmt: skip


RING_SPENDS: dict[Ring, Callable[[Spending], None]] = {
    "air": air,
    "earth": earth,
    "fire": fire,
    "water": water,
    "void": void,
}

"""The spends open to Social, Scholar and Martial checks."""

from collections.abc import Callable

from engine.character.conditions import conditions
from engine.character.effects import ignore, shift_tn
from engine.character.knowledge import hidden_traits, learn, note, unknown
from engine.character.sheet import Character, Fit
from engine.character.strife import gain_strife
from engine.character.weapons import in_hand
from engine.checks.spending import Spending
from engine.checks.spends.work import artisan, trade
from engine.conflict.field import offer_steps, terrain_at
from engine.story.details import offer_detail, promising_choices, unfound
from engine.terms import GROUP_OF, Group, Ring, Standing, skill_name
from engine.words import count, listed

COMPARED: dict[Ring, Standing] = {"air": "honor", "fire": "glory", "water": "status"}


def social(spending: Spending) -> None:
    game, actor, check = spending.game, spending.actor, spending.check
    others = [who for who in game.others(actor) if who.awake]
    exposed = [who for who in others if check.can_afflict(who)]
    if check.success and check.target and check.attempt.action in ("persuade", "story"):
        # A story's choice is written for one listener, so there the others are won over for later.
        spending.aim(
            "widen",
            "Carry another listener too (next TN −1):",
            [who for who in others if who not in check.targets],
            lambda who: shift_tn(
                game, actor, "Already half persuaded", -1, Fit(skill="social", other=who.id)
            ),
            0.3,
        )
    if check.ring == "earth":
        if actor.side:
            spending.aim(
                "stand-firm",
                "Stand firm (their next Social TN on you +1) against",
                exposed,
                lambda who: shift_tn(
                    game, who, f"{actor.name} stands firm", 1, Fit(skill="social", other=actor.id)
                ),
                0.4,
            )
        spending.aim(
            "composure",
            "Learn the Composure of",
            unknown(game, actor, others, "composure"),
            lambda who: learn(game, actor, who, "composure"),
            0.3,
            2,
        )
    elif check.ring == "fire":

        async def goad(who: Character) -> None:
            shift_tn(game, who, "Goaded", -1)
            await gain_strife(game, who, 1, "goaded", actor)

        spending.aim(
            "goad",
            "Give 1 strife and −1 on their next TN to",
            [*game.friends(actor), *exposed],
            goad,
            lambda who: 0.5 if who.side and game.friendly(actor, who) else -0.2,
        )
    elif check.ring == "water":
        fit = {who.id: Fit(not_ring="water", skill="social", other=who.id) for who in others}
        spending.aim(
            "rapport",
            "Build rapport (next TN −1, but not in Water) with",
            others,
            lambda who: shift_tn(game, actor, "Rapport", -1, fit[who.id]),
            lambda who: 0.6 if who in check.targets else 0.2,
        )
    elif check.ring == "air":
        spending.aim(
            "skills",
            "Gauge the best skill of",
            unknown(game, actor, others, "skills"),
            lambda who: _gauge(spending, who),
            0.1,
        )
    else:
        spending.aim(
            "torn",
            "Sense any conflict of heart in",
            unknown(game, actor, others, "torn"),
            lambda who: _torn(spending, who),
            0.4,
        )
    if standing := COMPARED.get(check.ring):
        spending.aim(
            "compare",
            f"Weigh your {standing.title()} against that of",
            unknown(game, actor, others, standing),
            lambda who: compare(spending, who, standing),
            0.1,
            2,
        )


def compare(spending: Spending, who: Character, standing: Standing) -> None:
    note(who, standing)
    gap = getattr(who, standing) - getattr(spending.actor, standing)
    relation = "higher than" if gap > 0 else "lower than" if gap else "the same as"
    spending.game.tell(
        "clue",
        "{a.s} {what} is {relation} {b.s} own.",
        quiet=not spending.actor.player,
        a=who,
        b=spending.actor,
        what=standing.title(),
        relation=relation,
    )


def _gauge(spending: Spending, who: Character) -> None:
    note(who, "skills")
    best = max(GROUP_OF, key=who.skill)
    spending.game.tell(
        "clue",
        "{a.s} best skill is {skill}, with {n}.",
        quiet=not spending.actor.player,
        a=who,
        n=count(who.skill(best), "rank"),
        skill=skill_name(best),
    )


def _torn(spending: Spending, who: Character) -> None:
    note(who, "torn")
    torn = "secret" in who.facts or who.strife * 2 > who.derived.get("composure", 8)
    template = "{a} {a:are} of two minds about this." if torn else "{a} {a:have} no doubts at all."
    spending.game.tell("clue", template, quiet=not spending.actor.player, a=who)


def scholar(spending: Spending) -> None:
    game, actor, check = spending.game, spending.actor, spending.check
    friend = next((who for who in game.friends(actor) if who.able and (who.player or who.side)), actor)
    whose = "your" if friend is actor else f"{friend.called}'s"
    spending.each(
        "share",
        f"Put it to use: {whose} next TN −1",
        lambda n: shift_tn(game, friend, "An insight", -n),
        0.8,
        3,
    )
    if not actor.player:
        return
    if check.ring == "earth" and "reviewed" not in actor.used:

        def review() -> None:
            actor.used["reviewed"] = "scene"
            left = len(unfound(game)) + len(promising_choices(game))
            game.tell(
                "clue",
                "There is more to find here: {n}." if left else "This place has nothing more to tell.",
                n=count(left, "thing"),
            )

        spending.once("review", "Take stock: is anything left to learn?", review, 0.3)
    elif check.ring == "fire":
        offer_detail(spending, "insight", "Have a flash of insight")
    elif check.ring == "water":
        offer_detail(spending, "lead", "Notice a lead")
    elif check.ring == "air" and (target := check.target):
        facts = [fact for fact in ("desire", "fear") if unknown(game, actor, [target], fact)] + [
            trait.id for trait in hidden_traits(game, actor, target)
        ]
        if facts:
            spending.once(
                "discern",
                f"Discern a fact about {target.called}",
                lambda: learn(game, actor, target, facts[0]),
                0.9,
            )
    elif check.ring == "void" and "weighed" not in actor.used and not actor.side:

        def weigh() -> None:
            actor.used["weighed"] = "scene"
            labels = [f"“{label}”" for label in promising_choices(game)]
            game.tell(
                "clue",
                "Your instinct points to {what}."
                if labels
                else "Nothing more you could try here would bring the truth nearer.",
                what=listed(labels),
            )

        spending.once("weigh", "Sense which line is worth following", weigh, 0.5)


def martial(spending: Spending) -> None:
    game, actor, check = spending.game, spending.actor, spending.check
    if not actor.side:
        _martial_task(spending)
        return
    if actor.player and not check.attempt.resisting:
        held = [(item.id, item.name, item) for item in in_hand(actor)]
        spending.among(
            "sheathe",
            "Then put away the",
            held,
            lambda item: check.later.append(lambda: _sheathe(spending, item.id)),
            -0.1,
        )
    kind = game.conflict.kind
    if (
        check.ring == "earth"
        and "entangling" in terrain_at(game, actor.position)
        and not actor.effect("ignoring", "entangling")
    ):
        spending.once(
            "footing",
            "Ignore entangling ground for a turn",
            lambda: ignore(game, actor, game.catalogue.abilities["entangling"], "turn-end"),
            0.2,
        )
    elif check.ring == "fire" and kind != "intrigue":

        def hasten(amount: int) -> None:
            actor.initiative += amount

        spending.each("hasten", "Quicken: initiative +1", hasten, 0.35 if kind == "duel" else 0.1)
    elif check.ring == "water" and kind == "skirmish":
        offer_steps(spending)
    elif (
        check.ring == "air"
        and "attack" in check.tags
        and check.success
        and any(who.kind != "minion" for who in spending.exposed)
    ):
        spending.once("precise", "Be precise: choose any critical strike's effect", lambda: None, 0.15)
    elif check.ring == "void":
        ills = [
            (e.id, e.name, game.catalogue.abilities[e.id])
            for e in conditions(game, actor)
            if actor.suffers(e.id) and e.id != "dying"
        ]
        spending.among(
            "transcend",
            "Ignore for a turn",
            list({ill[0]: ill for ill in ills}.values()),
            lambda ill: ignore(game, actor, ill, "turn-end"),
            1.2,
        )


async def _sheathe(spending: Spending, item_id: str) -> None:
    if item := spending.actor.item(item_id):
        item.grip = 0


def _martial_task(spending: Spending) -> None:
    """Outside a conflict, each ring's martial spend eases what the task would cost."""
    check = spending.check
    risks = check.risks
    if check.ring == "earth" and risks.harm > 1:
        spending.once("safely", "Do it safely: take only 1 wound", lambda: None, risks.harm - 1)
    elif check.ring in ("fire", "water") and risks.time:
        spending.each("efficient", "Do it quickly: spare the clock", lambda _: None, 2.4, risks.time)
    elif check.ring == "air" and risks.notice:
        spending.once("subtle", "Do it exactly: leave no trace", lambda: None, 2.4)
    elif check.ring == "void" and (
        ills := [e for e in conditions(spending.game, check.actor) if check.actor.suffers(e.id)]
    ):
        ill = spending.game.catalogue.abilities[ills[0].id]
        spending.once(
            "transcend",
            f"Mind over matter: ignore {ills[0].name}",
            lambda: ignore(spending.game, check.actor, ill),
            1.0,
        )


GROUP_SPENDS: dict[Group, Callable[[Spending], None]] = {
    "artisan": artisan,
    "martial": martial,
    "scholar": scholar,
    "social": social,
    "trade": trade,
}

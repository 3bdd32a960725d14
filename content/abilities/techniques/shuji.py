"""Shūji: the techniques of the court."""

from content.abilities.shapes import action, social, vigilance
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import place
from engine.character.knowledge import learn, unknown
from engine.character.sheet import Character, Effect
from engine.checks.moves import Deed, Menu
from engine.checks.spending import Spending
from engine.terms import Ring
from engine.words import count, listed


def _drawing_out(
    name: str, ring: Ring, text: str, *facts: tuple[str, str], aliases: tuple[str, ...] = ()
) -> Ability:
    """The first fact costs one opportunity, and the second two."""

    @Ability("shuji", name, text, rank=1, ring=ring, aliases=aliases).on(hooks.SPENDS)
    def technique(me: Held, spending: Spending) -> None:
        if social(spending.check, ring):
            for cost, (fact, label) in enumerate(facts, 1):
                offer(me, spending, fact, label, cost)

    def offer(me: Held, spending: Spending, fact: str, label: str, cost: int) -> None:
        targets = unknown(me.game, me.owner, list(spending.check.targets), fact)
        spending.aim(
            f"{me.id}-{fact}",
            f"{name}: learn {label} of",
            targets,
            lambda who: learn(me.game, me.owner, who, fact),
            1.2 * cost,
            cost,
        )

    return technique


shallow_waters = _drawing_out(
    "Shallow Waters",
    "water",
    "On a Social/Water check, one opportunity tells you something the target wants, and two tell you their ninjō.",
    ("desire", "a wish"),
    ("ninjo", "the ninjō"),
)
weight_of_duty = _drawing_out(
    "Weight of Duty",
    "earth",
    "On a Social/Earth check, one opportunity tells you how the target fears to fail, and two tell you their giri.",
    ("fear", "a fear"),
    ("giri", "the giri"),
    aliases=("The Weight of Duty",),
)


@Ability("shuji", "Lady Doji's Decree", rank=2, ring="void", clan="crane").on(hooks.MOVES)
def lady_dojis_decree(me: Held, menu: Menu) -> None:
    """Once a chapter, a Courtesy/Void action against as many people as your school rank, at the Vigilance of the highest in Status. They cannot Attack you for a round, plus one for each bonus success, or until you Attack. Opportunity adds lesser targets; two forbid Schemes as well."""
    game, doji = me.game, me.owner
    listeners = (
        sorted(
            (foe for foe in menu.foes if "animal" not in foe.nature),
            key=lambda foe: (foe.kind == "minion", -foe.status),
        )
        if doji.side
        else []
    )
    targets, added = listeners[: doji.rank], list[Character]()
    if not targets or menu.kind == "battle":
        return
    first = max(targets, key=lambda foe: foe.status)

    def spends(spending: Spending) -> None:
        if spending.check.success:
            lesser = [foe for foe in listeners if foe not in targets and foe.status <= first.status]
            spending.aim("decree-more", "Extend the decree to", lesser, added.append, 3.0)
            spending.once(
                "decree-schemes",
                "Forbid Schemes against you too",
                lambda: None,
                2.5 if menu.kind == "intrigue" else 0.3,
                2,
            )

    async def decree(deed: Deed) -> None:
        if not deed.success:
            game.tell("action", "{a} {a:stand} perfectly still, and for a moment it nearly works.", a=doji)
            return
        rounds = 1 + deed.check.bonus
        for foe in (*targets, *added):
            schemes = "scheme" if "decree-schemes" in deed.check.spent else ""
            place(
                game, foe, Effect(awed.id, source=doji.id, detail=schemes, until="turn-start", turns=rounds)
            )
        names = listed([foe.called for foe in (*targets, *added)])
        game.tell(
            "action",
            "{a} {a:stand} so calmly that it would be absurd to strike {a.them}. For {n}, {names} cannot.",
            a=doji,
            n=count(rounds, "round"),
            names=names,
        )

    worth = 3.0 if menu.fighting and menu.friends else 0.3
    action(
        me,
        menu,
        decree,
        "speech",
        "appearance",
        skill="courtesy",
        ring="void",
        tn=vigilance(me, [first]),
        targets=targets,
        note="once a chapter; they cannot Attack you until you do",
        worth=worth,
        per="chapter",
        spends=spends,
    )


@Ability("effect", "Awed").on(hooks.LIMITS)
def awed(me: Held, menu: Menu) -> None:
    """You cannot bring yourself to attack one person."""
    for move in menu.moves:
        if not move.tags.isdisjoint(("attack", me.effect.detail)) and any(
            target.id == me.effect.source for target in move.targets
        ):
            move.disabled = "Lady Doji's Decree forbids it"


@awed.when(hooks.DECLARED)
async def _(me: Held, deed: Deed) -> None:
    if deed.actor.id == me.effect.source and "attack" in deed.move.tags:
        me.end()

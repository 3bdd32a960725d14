"""Kata: the techniques of the dōjō."""

from content.abilities.shapes import action, martial_arts, resist_or_suffer
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import inflict
from engine.character.effects import assist, bolster, shield
from engine.character.harm import Blow, weapon_blow
from engine.character.sheet import Character, Fit, Item
from engine.character.stats import stat
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.checks.spending import Spending
from engine.conflict.attacks import attack, usable
from engine.ledger import Ledger

ATTACKS = Fit(tags=("attack",))


@Ability("kata", "Iaijutsu", rank=1).on(hooks.MOVES)
def iaijutsu(me: Held, menu: Menu) -> None:
    """Draw a sheathed Razor-Edged weapon and cut in one motion: an Attack at range 1–2, TN 2, that deals its deadliness as damage. One opportunity draws a second blade; two sheathe this one again."""
    if not menu.fighting or sum(item.grip for item in me.owner.gear) > 1:
        return
    sheathed = [
        weapon
        for weapon, _ in usable(menu)
        if "razor-edged" in weapon.qualities
        and not weapon.grip
        and 1 in me.game.catalogue.gear[weapon.kind].grips
    ]
    for target in menu.foes if sheathed else ():
        _draw_and_cut(me, menu, target, sheathed)


def _draw_and_cut(me: Held, menu: Menu, target: Character, sheathed: list[Item]) -> None:
    weapon = sheathed[0]

    def cut(check: Check | None) -> Blow:
        blow = weapon_blow(me.game, me.owner, target, weapon, check, grip=1)
        blow.damage = Ledger("Damage", [*blow.deadliness.lines])
        return blow

    def spends(spending: Spending) -> None:
        async def sheathe() -> None:
            weapon.grip = 0

        if len(sheathed) > 1 and sum(item.grip for item in me.owner.gear) < 2:
            spending.once(
                "second-blade",
                f"Draw the {sheathed[1].name} too",
                lambda: setattr(sheathed[1], "grip", 1),
                -0.1,
            )
        spending.once(
            "resheathe",
            f"Sheathe the {weapon.name} again",
            lambda: spending.check.later.append(sheathe),
            0.8,
            2,
        )

    if move := attack(
        menu,
        me.id,
        f"Iaijutsu: cut {target.called} on the draw",
        target,
        weapon,
        1,
        span=(1, 2),
        spends=spends,
    ):
        move.blow = cut


@Ability("kata", "Striking as Air", rank=1).on(hooks.SPENDS)
def striking_as_air(me: Held, spending: Spending) -> None:
    """On a Martial Arts/Air check, each opportunity makes the first Attack on you before your next turn 1 TN harder."""
    if martial_arts(spending.check, "air"):
        spending.each(
            me.id,
            f"{me.name}: next Attack on you +1 TN",
            lambda n: shield(me.game, me.owner, me.name, n, ATTACKS, until="turn-start", once=True),
            1.3,
        )


@Ability("kata", "Striking as Earth", rank=1).on(hooks.SPENDS)
def striking_as_earth(me: Held, spending: Spending) -> None:
    """On a Martial Arts/Earth check, each opportunity adds 1 to your armor's physical resistance until your next turn."""
    if martial_arts(spending.check, "earth"):
        spending.each(
            me.id,
            f"{me.name}: resistance +1",
            lambda n: bolster(me.game, me.owner, me.name, "physical", n, until="turn-start"),
            1.0,
        )


@Ability("kata", "Striking as Water", rank=1).on(hooks.SPENDS)
def striking_as_water(me: Held, spending: Spending) -> None:
    """On a Martial Arts/Water check, each opportunity lowers the target's physical resistance by 2 until the end of your next turn."""
    if martial_arts(spending.check, "water") and spending.exposed:
        target = spending.exposed[0]
        armor = stat(me.game, target, "physical")
        worth = min(2, armor) * (1.4 if spending.check.success else 0.6)
        spending.each(
            me.id,
            f"{me.name}: their resistance −2",
            lambda n: bolster(me.game, target, me.name, "physical", -2 * n, until="turn-end", by=me.owner),
            worth,
            (armor + 1) // 2,
        )


@Ability("kata", "Lord Hida's Grip", rank=2, clan="crab", aliases=("Lord Hida's Grasp",)).on(hooks.MOVES)
def lord_hidas_grip(me: Held, menu: Menu) -> None:
    """Seize a foe of silhouette 3 or more at range 0–1: an Attack with Fitness/Void, TN their silhouette. They are Immobilized, and you assist every Attack on them. One opportunity may knock them Prone."""
    game, crab = me.game, me.owner

    async def seize(deed: Deed) -> None:
        game.tell(
            "action",
            "{a} {a:get} both arms round {b}"
            + (" and {a:dig} in." if deed.success else ", and {a:are} shaken off."),
            a=crab,
            b=deed.target,
        )
        if deed.success:
            await inflict(game, deed.target, "immobilized", crab)
            for friend in game.friends(crab):
                assist(game, friend, crab, Fit(tags=("attack",), other=deed.target.id))

    def spends(spending: Spending) -> None:
        check = spending.check

        async def topple() -> None:
            await resist_or_suffer(game, check.targets[0], "prone", check, crab.rank)

        if spending.exposed:
            spending.once("topple", "Try to throw it Prone", lambda: check.later.append(topple), 0.6)

    for giant in menu.foes if menu.fighting else ():
        if giant.silhouette >= 3:
            worth = 1.0 + 2.0 * sum(friend.able for friend in menu.friends)
            action(
                me,
                menu,
                seize,
                "attack",
                "battle",
                "strength",
                skill="fitness",
                ring="void",
                tn=giant.silhouette,
                targets=(giant,),
                span=(0, 1),
                note="Immobilizes it, and assists your friends' Attacks",
                worth=worth,
                spends=spends,
            )

"""What shrine keepers and wandering priests can do."""

from content.abilities.powers.shapes import blast, narrate, power
from content.abilities.shapes import action
from engine import hooks
from engine.ability import Held
from engine.character.effects import shield
from engine.character.harm import heal
from engine.character.sheet import Character, Fit
from engine.checks.moves import Deed, Menu
from engine.checks.spending import Spending

MENDED = 4

salt_and_bell = blast(
    "Salt and Bell",
    "A Theology/Earth Attack to range 3 for 6 supernatural damage, on a spirit, the undead or a thing of the Shadowlands.",
    "earth", 6, 5, 3, skill="theology",
    fits=lambda me, target: any(nature in ("spirit", "undead", "shadowlands") for nature in target.nature),
)  # fmt: skip


@power("Murmured Blessing").on(hooks.MOVES)
def murmured_blessing(me: Held, menu: Menu) -> None:
    """A Theology action, TN 2, heals someone within range 2 of 4 wounds, plus bonus successes. It works once a scene for each."""

    async def mend(deed: Deed) -> None:
        narrate(me, deed.target, "" if deed.success else ".miss")
        if deed.success:
            deed.target.used[me.id] = "scene"
            heal(me.game, deed.target, MENDED + deed.check.bonus, me.name)

    for who in (me.owner, *menu.friends) if menu.fighting and not menu.reaction else ():
        if who.wounds and who.awake and me.id not in who.used:
            worth = 1.2 * min(MENDED + 1, who.wounds) + 4.0 * (not who.able)
            action(
                me,
                menu,
                mend,
                "support",
                "spirits",
                skill="theology",
                targets=(who,),
                span=(0, 2),
                worth=worth,
            )


@power("Paper Charm").on(hooks.SPENDS)
def paper_charm(me: Held, spending: Spending) -> None:
    """One opportunity on any check in a conflict makes the next Attack or Scheme on the priest or a friend 2 TN harder."""
    game, priest = me.game, me.owner
    if not priest.side or spending.check.attempt.resisting:
        return

    def ward(who: Character) -> None:
        narrate(me, who)
        shield(game, who, me.name, 2, Fit(tags=("attack", "scheme")), by=priest, once=True)

    company = [priest] if priest.effect("dueling") else [priest, *game.friends(priest)]
    bare = [who for who in company if who.able and all(effect.name != me.name for effect in who.effects)]
    spending.aim(
        me.id, f"{me.name}: ward", bare, ward, lambda who: 1.0 if who.kind == "minion" else 2.0, again=False
    )

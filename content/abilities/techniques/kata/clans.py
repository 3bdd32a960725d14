"""The kata that a clan keeps for its own."""

from content.abilities.shapes import action, resist_or_suffer
from content.abilities.techniques.aiming import aim
from content.abilities.techniques.kata.shapes import narrate
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import inflict
from engine.character.effects import place, shield
from engine.character.sheet import Character, Effect, Fit
from engine.character.stats import stat
from engine.character.weapons import reach
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu, Move
from engine.checks.spending import Spending
from engine.conflict.attacks import arsenal
from engine.conflict.field import within
from engine.words import count, listed

HOSTILE = ("attack", "scheme")


@Ability("kata", "Lord Hida's Grip", rank=2, ring="void", clan="crab", aliases=("Lord Hida's Grasp",)).on(
    hooks.MOVES
)
def lord_hidas_grip(me: Held, menu: Menu) -> None:
    """Seize a foe of silhouette 3 or more at range 0–1: an Attack with Fitness/Void, TN their silhouette. They are Immobilized, and until your next turn you assist every Attack on them. One opportunity makes them pass Fitness, TN your school rank, or fall Prone."""
    game, crab = me.game, me.owner

    async def seize(deed: Deed) -> None:
        narrate(me, deed.target, "" if deed.success else ".miss")
        if deed.success:
            await inflict(game, deed.target, "immobilized", crab)
            place(game, deed.target, Effect(held_fast.id, source=crab.id, until="turn-start"))

    def spends(spending: Spending) -> None:
        check = spending.check

        async def topple() -> None:
            await resist_or_suffer(game, check.targets[0], "prone", check, crab.rank)

        if spending.exposed and not check.targets[0].effect("prone"):
            spending.once("topple", "Try to throw it Prone", lambda: check.later.append(topple), 0.6)

    def offer(giant: Character) -> Move | None:
        if giant.silhouette < 3:
            return None
        return action(
            me, menu, seize, "attack", "battle", "strength", skill="fitness", ring="void", tn=giant.silhouette,
            targets=(giant,), span=(0, 1), note="Immobilizes it, and assists your friends' Attacks",
            worth=1.0 + 2.0 * sum(friend.able for friend in menu.friends), spends=spends,
        )  # fmt: skip

    if any(foe.silhouette >= 3 for foe in menu.foes):
        aim(menu, offer)


@Ability("effect", "Held fast").on(hooks.TARGETED)
def held_fast(me: Held, check: Check) -> None:
    """Whoever has hold of you assists every Attack on you."""
    crab = me.game.world.characters.get(me.effect.source)
    if (
        "attack" in check.tags
        and crab
        and crab.able
        and crab is not check.actor
        and crab not in check.helpers
    ):
        check.helpers.append(crab)


@Ability("kata", "Lord Shiba's Selflessness", rank=2, ring="void", clan="phoenix").on(hooks.MOVES)
def lord_shibas_selflessness(me: Held, menu: Menu) -> None:
    """Once a chapter, shelter every friend in reach of your weapon: a Support action with Tactics/Void, TN 2. For as many rounds as your school rank, nobody can aim an Attack or Scheme at them who could aim it at you. One opportunity makes those on you 1 TN harder for as long."""
    game, shiba = me.game, me.owner
    if not me.fresh or menu.kind not in ("skirmish", "intrigue") or menu.reaction:
        return
    weapon, grip = arsenal(menu)[0]
    far = reach(game, shiba, weapon)[1]
    wards = [who for who in menu.friends if not who.effect("dueling") and within(game, shiba, who, 0, far)]
    if not wards:
        return
    rounds, names = count(shiba.rank, "round"), listed([ward.called for ward in wards])

    def spends(spending: Spending) -> None:
        def stand_firm() -> None:
            shield(game, shiba, me.name, 1, Fit(tags=HOSTILE), until="turn-start", turns=shiba.rank)

        if spending.check.success:
            spending.once(
                "stand-fast", f"Attacks and Schemes on you +1 TN for {rounds}", stand_firm, 1.5 * shiba.rank
            )

    async def shelter(deed: Deed) -> None:
        game.tell(
            "action", game.phrase(f"kata.{me.id}" + ("" if deed.success else ".miss")), a=shiba, names=names
        )
        if deed.success:
            for ability, among in ((sheltered, wards), (drawn_off, game.others(shiba))):
                for who in among:
                    place(
                        game, who, Effect(ability.id, source=shiba.id, until="turn-start", turns=shiba.rank)
                    )

    def spare(who: Character) -> int:
        return stat(game, who, "resilience") - who.wounds + 3 * stat(game, who, "physical")

    frailer = sum(ward.able and ward.kind != "minion" and 2 * spare(ward) < spare(shiba) for ward in wards)
    move = action(
        me, menu, shelter, "support", "battle", skill="tactics", ring="void", targets=wards,
        label=f"{me.name}: shelter {names}", note=f"once a chapter; for {rounds}, foes must go for you first",
        worth=0.2 + 2.5 * frailer * shiba.rank * menu.fighting, per="chapter", spends=spends,
    )  # fmt: skip
    if move:
        move.id = me.id
        move.draw = (weapon, grip) if menu.fighting and not weapon.readied else None


sheltered = Ability(
    "effect",
    "Under protection",
    "No Attack or Scheme can be aimed at you that could be aimed at your protector.",
)


@Ability("effect", "Drawn off").on(hooks.LIMITS)
def drawn_off(me: Held, menu: Menu) -> None:
    """Someone stands between you and their friends, and you must go for them first."""
    shiba = me.game.world.characters.get(me.effect.source)
    if not shiba or not shiba.able:
        return
    hostile = [move for move in menu.moves if not move.disabled and not move.tags.isdisjoint(HOSTILE)]
    open_to = {move.action for move in hostile if shiba in move.targets}
    for move in hostile:
        if (
            move.action in open_to
            and shiba not in move.targets
            and any(
                effect.id == sheltered.id and effect.source == shiba.id
                for who in move.targets
                for effect in who.effects
            )
        ):
            move.disabled = f"{shiba.called} is in the way"

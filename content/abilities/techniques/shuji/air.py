"""Air shūji: indirection, and traps laid in the details."""

from functools import partial

from content.abilities.shapes import action, social, vigilance
from content.abilities.techniques.shuji.shapes import (
    MOST_LISTED,
    afterward,
    landed,
    shuji,
    tell,
    understands,
    widen,
)
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import assist, place, shield, shift_tn
from engine.character.honor import Award
from engine.character.knowledge import hidden_traits, learn, note, unknown
from engine.character.sheet import Character, Effect, Fit
from engine.checks.check import Check
from engine.checks.contests import resist
from engine.checks.moves import Deed, Menu
from engine.checks.spending import Spending
from engine.conflict.field import distance
from engine.terms import RINGS, Ring

ATTACKS = Fit(tags=("attack",))
# What can be feigned by a manner alone.
POSES = (
    "ally",
    "famously-wealthy",
    "blessed-lineage",
    "famously-deadly",
    "paragon-of-sincerity",
    "greed",
    "old-wound",
)


@shuji("Cadence", 1, "air").on(hooks.SPENDS)
def cadence(me: Held, spending: Spending) -> None:
    """On a Social/Air check, say a second thing under the first: one opportunity to someone who also knows Cadence, two to anyone else. A friend is assisted on their next check. With anyone else, your next Social check on them is 1 TN easier."""
    game, speaker, check = me.game, me.owner, spending.check
    if check.group != "social" or check.ring != "air":
        return

    def signal(who: Character) -> None:
        tell(me, b=who)
        if game.friendly(speaker, who):
            assist(game, who, speaker)
        else:
            shift_tn(game, speaker, "A private word", -1, Fit(skill="social", other=who.id))

    watching = [
        who
        for who in game.present
        if who is not speaker and who.able and understands(who)
        and (who.side or who.player or not game.friendly(speaker, who))
    ]  # fmt: skip
    for cost, name in ((1, me.id), (2, f"{me.id}-stranger")):
        spending.aim(
            name, f"{me.name}: a hidden word to", [who for who in watching if (me.id in who.abilities) == (cost == 1)],
            lambda who: afterward(check, lambda: signal(who)),
            lambda who: 1.4 if game.friendly(speaker, who) else 1.2 * (who in check.targets), cost,
        )  # fmt: skip


@shuji("Artisan's Appraisal", 2, "air").on(hooks.SPENDS)
def artisans_appraisal(me: Held, spending: Spending) -> None:
    """On an Artisan, Games or Performance check with Air, judge people by their work: your target or rival, or else anyone present. One opportunity tells you one of their rings, with its advantages and disadvantages, curses aside. Another tells you their demeanor."""
    game, critic, check = me.game, me.owner, spending.check
    artful = check.group == "artisan" or check.skill in ("games", "performance")
    if check.ring != "air" or not artful or not critic.player:
        return
    others = [who for who in game.others(critic) if understands(who)]
    rival = check.attempt.rival.actor if check.attempt.rival else None
    makers = [who for who in others if who in check.targets or who is rival] or others

    def appraise(who: Character, ring: Ring) -> None:
        tell(me, b=who, ring=ring.title(), n=who.rings[ring])
        note(who, f"ring:{ring}")
        for trait in hidden_traits(game, critic, who):
            if trait.ring == ring and "curse" not in trait.types:
                learn(game, critic, who, trait.id)

    for who in makers[:MOST_LISTED]:
        rings = [(ring, ring.title(), ring) for ring in RINGS if f"ring:{ring}" not in who.known]
        spending.among(
            f"appraise-{who.id}", f"{me.name}: {who.called}'s", rings, partial(appraise, who), 0.45
        )
    spending.aim(
        "appraise-demeanor", f"{me.name}: the demeanor of",
        [who for who in unknown(game, critic, makers, "demeanor") if who.demeanor],
        lambda who: learn(game, critic, who, "demeanor"), 0.55,
    )  # fmt: skip


@shuji("Feigned Opening", 2, "air").on(hooks.MOVES)
def feigned_opening(me: Held, menu: Menu) -> None:
    """In a skirmish or battle, a Movement and Scheme with Performance and Air, at a foe's Vigilance. The next Attack on them before your next turn ends is 1 TN easier, and 1 more for each bonus success. Each opportunity adds a foe of no higher Vigilance, or in a battle makes Attacks on your cohort 1 TN harder."""
    game, lure = me.game, me.owner
    if not lure.side or game.conflict.kind not in ("skirmish", "battle"):
        return
    added: list[Character] = []

    def spends(spending: Spending) -> None:
        widen(me, spending, menu.foes, added, 0.8)
        if menu.kind == "battle":
            spending.each(
                "elusive", "Attacks on your cohort are 1 TN harder",
                lambda n: shield(game, lure, me.name, n, ATTACKS, until="turn-end"), 1.2,
            )  # fmt: skip

    async def feign(deed: Deed) -> None:
        if landed(me, deed, b=deed.target):
            for foe in (deed.target, *added):
                shield(
                    game, foe, me.name, -1 - deed.check.bonus, ATTACKS, until="turn-end", by=lure, once=True
                )

    for foe in sorted(menu.foes, key=lambda foe: (foe.kind == "minion", distance(lure, foe)))[:MOST_LISTED]:
        action(
            me, menu, feign, "movement", "scheme", "deceit", skill="performance", ring="air", tn=vigilance(me, [foe]),
            targets=[foe], note="the next Attack on them is easier", worth=1.5, spends=spends,
        )  # fmt: skip


@shuji("The Wind Blows Both Ways", 3, "air").on(hooks.SPENDS)
def the_wind_blows_both_ways(me: Held, spending: Spending) -> None:
    """On a Courtesy or Performance check with Air, each opportunity adds 1 to the next Glory that the target gains this scene, or 1 to the next that they forfeit or stake."""
    check = spending.check
    if check.ring != "air" or check.skill not in ("courtesy", "performance") or not spending.exposed:
        return
    target = spending.exposed[0]
    friend = me.game.friendly(me.owner, target)

    def talk(sign: int, times: int) -> None:
        afterward(check, lambda: tell(me, "up" if sign > 0 else "down", b=target))
        place(me.game, target, Effect(talked_of.id, me.name, amount=sign * times))

    spending.each(
        "talk-up",
        f"{me.name}: 1 more Glory when {target.called} next gains it",
        partial(talk, 1),
        0.4 * friend,
    )
    worth = 0.0 if friend else 0.4 if target.player else 0.1
    spending.each(
        "talk-down", f"{me.name}: 1 more Glory when {target.called} next loses it", partial(talk, -1), worth
    )


@Ability("effect", "Talked of").on(hooks.STANDING)
def talked_of(me: Held, award: Award) -> None:
    """Your next gain of Glory this scene is greater, or your next loss."""
    if award.standing == "glory" and award.amount.total * me.effect.amount > 0:
        award.amount.add(me.name, me.effect.amount)
        award.spends.append(me.effect)


@shuji("Bend with the Storm", 5, "air").on(hooks.SPENDS)
def bend_with_the_storm(me: Held, spending: Spending) -> None:
    """On a Social/Air check, one opportunity lets the target believe that you have an advantage or a disadvantage. A false Distinction works against them like a true one. A false weakness draws their aim, so their Attacks and Schemes on you are 1 TN harder. When the pose lets either of you down, they may see through it (Sentiment TN 5, Fire 3, Earth 6)."""
    game, poser, check = me.game, me.owner, spending.check
    if not social(check, "air") or game.friendly(poser, target := check.targets[0]):
        return
    if any(effect.id == feigning.id and effect.target == target.id for effect in poser.effects):
        return

    def feign(trait: Ability) -> None:
        afterward(check, lambda: tell(me, b=target, name=trait.name))
        pose = Effect(
            feigning.id, f"Feigning {trait.name}", target=target.id, detail=trait.id, until="chapter"
        )
        place(game, poser, pose)

    poses = [game.catalogue.abilities[name] for name in POSES if name not in poser.abilities]
    spending.among(
        me.id, f"{me.name}: seem to have", [(trait.id, trait.name, trait) for trait in poses], feign,
        lambda trait: 1.0 if trait.kind == "adversity" else 1.5 * (not trait.tags.isdisjoint(check.tags)), again=False,
    )  # fmt: skip


def _posing(me: Held, check: Check) -> Ability | None:
    """The false trait, if this check turns on it."""
    trait, dupe = me.game.catalogue.abilities[me.effect.detail], me.effect.target
    if trait.kind == "distinction":
        aimed = check.actor is me.owner and any(who.id == dupe for who in check.targets)
        return trait if aimed and not trait.tags.isdisjoint(check.tags) else None
    aimed = check.actor.id == dupe and me.owner in check.targets
    return trait if aimed and not check.tags.isdisjoint(("attack", "scheme")) else None


@Ability("effect", "Feigning").on(hooks.MAKING)
def feigning(me: Held, check: Check) -> None:
    """One person believes in an advantage or a disadvantage that you do not have."""
    if trait := _posing(me, check):
        check.traits.append((trait.kind, trait.name))


@feigning.on(hooks.TARGETED)
def _(me: Held, check: Check) -> None:
    if check.actor is not me.owner and _posing(me, check):
        check.tn.add("a weakness that is not there", 1)


@feigning.when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    game = me.game
    if not deed.rolled or deed.success:
        return
    if bend_with_the_storm.id in deed.check.spent or not _posing(me, deed.check):
        return
    dupe = game[me.effect.target]
    doubts: dict[Ring, int] = {"fire": 3, "earth": 6}
    if (
        dupe.able
        and (await resist(game, dupe, "Look again", "sentiment", 5, doubts, ("lie-detection",))).success
    ):
        game.tell("action", game.phrase("shuji.seen-through"), a=me.owner, b=dupe)
        me.end()

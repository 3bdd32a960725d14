"""The Bayushi Manipulator and the Shosuro Infiltrator."""

from content.abilities.schools.shapes import UNASKED, capstone, school_ability, tell
from content.abilities.shapes import action, unaware
from engine import hooks
from engine.ability import ADVANTAGES, DISADVANTAGES, Ability, Held
from engine.character import honor
from engine.character.advancement import open_to_heroes
from engine.character.advantages import offer_opening
from engine.character.conditions import inflict, kill
from engine.character.effects import place, shift_tn
from engine.character.harm import Blow
from engine.character.knowledge import hidden_traits, known_traits, learn, traits
from engine.character.sheet import Character, Effect, Fit
from engine.character.strife import gain_strife
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.checks.spending import Spending
from engine.conflict.attacks import spares
from engine.conflict.field import within
from engine.conflict.turn import Turn
from engine.flow.decision import Option
from engine.story.details import unfound
from engine.terms import RINGS

FOOLED_STRIFE = 3
SILENCE_TN = 4
BAIT = frozenset({"persuade", "deceit", "provoke", "threat", "authority", "speech", "battle"})


@school_ability("Weakness Is My Strength").on(hooks.MAKING)
def weakness_is_my_strength(me: Held, check: Check) -> None:
    """When you exploit someone's disadvantage in a Scheme, you may reroll further dice, up to your school rank. Exploiting takes a Void point, and a disadvantage that you have learned of: when Air opportunity lets you notice something about someone, you find their weakness first."""
    if check.extras and check.target and "scheme" in check.tags:
        weaknesses = known_traits(me.game, me.owner, check.target, DISADVANTAGES)
        if any(f"exploit-{trait.id}" in check.extras for trait in weaknesses):
            check.granted = (me.name, me.owner.rank)


@weakness_is_my_strength.on(hooks.SPENDS)
def _(me: Held, spending: Spending) -> None:
    """Air's own spend, with a trained eye: it takes the same name, so that it stands in for it."""
    game, bayushi = me.game, me.owner
    if spending.check.ring != "air" or unfound(game, "air"):
        return

    def probe(who: Character) -> None:
        weakest = max(hidden_traits(game, bayushi, who), key=lambda trait: trait.kind in DISADVANTAGES)
        learn(game, bayushi, who, weakest.id)

    def worth(who: Character) -> float:
        fresh = who in spending.check.targets and not known_traits(game, bayushi, who, DISADVANTAGES)
        return 1.2 if fresh and bayushi.void_points else 0.4

    marks = [who for who in game.others(bayushi) if who.awake and hidden_traits(game, bayushi, who)]
    spending.aim("observe", "Look for the weak point of", marks, probe, worth)


def _disguises(me: Held, true: Ability) -> list[Ability]:
    """For each ring, the most tempting trait that shares a type with the true one."""
    alike = [
        trait
        for trait in me.game.catalogue.abilities.values()
        if trait.kind in ADVANTAGES + DISADVANTAGES
        and any(kind in true.types for kind in trait.types)
        and open_to_heroes(trait)
        and trait.id not in me.owner.abilities
    ]
    alike.sort(key=lambda trait: (trait.kind in ADVANTAGES, "scar" in trait.types, -len(trait.tags & BAIT)))
    return [found for ring in RINGS if (found := next((t for t in alike if t.ring == ring), None))]


@capstone("Little Truths", reaction=True).when(hooks.CHECKED)
async def little_truths(me: Held, check: Check) -> None:
    """When one of your advantages or disadvantages bears on a check against someone who does not know of it, pass it off as another of the same type. If they try to exploit or seize on the false one, their check fails by 3, they gain 3 strife, and they are Disoriented."""
    game, liar, dupe = me.game, me.owner, check.target
    if not (check.traits and dupe and dupe.able and liar.awake) or dupe.kind == "minion":
        return
    if game.friendly(liar, dupe) or any(e.id == false_trait.id and e.target == dupe.id for e in liar.effects):
        return
    applied = [name for _, name in check.traits]
    true = next((t for t in traits(game, liar) if t.name in applied and t.id not in liar.known), None)
    if not true:
        return
    uses = [
        Option(
            trait.id,
            f"Seem to have {trait.name}",
            f"a trap for {str(trait.ring).title()} approaches",
            (trait.kind in DISADVANTAGES) + 0.1 * len(trait.tags & BAIT) + 0.5 * (trait.ring == dupe.stance),
        )
        for trait in _disguises(me, true)
    ]
    prompt = f"{me.name}: {dupe.called} has glimpsed your {true.name}. What is it taken for?"
    if uses and (picked := await game.offer(me, prompt, uses, "Let them wonder")):
        name = game.catalogue.abilities[picked.option.id].name
        tell(me, b=dupe, name=name)
        lie = Effect(
            false_trait.id, f"Seeming {name}", target=dupe.id, detail=picked.option.id, until="chapter"
        )
        lie.cause = true.id  # Learning of that is clear evidence against it.
        place(game, liar, lie)


@Ability("effect", "False trait").on(hooks.TARGETED)
def false_trait(me: Held, check: Check) -> None:
    """One person believes in a trait that you do not have, and will come to grief if they try to use it."""
    game, liar, dupe = me.game, me.owner, check.actor
    if dupe.id != me.effect.target or me.effect.cause in liar.known:
        return
    bait = game.catalogue.abilities[me.effect.detail]

    async def flounder() -> None:
        game.tell("action", game.phrase("school.little-truths.sprung"), a=liar, b=dupe)
        await gain_strife(game, dupe, FOOLED_STRIFE, little_truths.name, liar)
        await inflict(game, dupe, "disoriented", liar)

    def spring() -> None:
        """Only once the check is made, or its odds would give the lie away."""
        check.doomed = little_truths.name
        check.traits = [trait for trait in check.traits if trait[1] != bait.name]
        check.later.append(flounder)
        me.end()

    if offer_opening(check, liar, bait):
        check.costs.append(spring)


@school_ability("The Path of Shadows").on(hooks.HITTING)
def the_path_of_shadows(me: Held, blow: Blow) -> None:
    """Against someone who is Incapacitated, Unconscious or unaware of you, add your school rank to your weapon's damage and deadliness."""
    if (
        blow.weapon
        and me.owner.side
        and (not blow.target.able or unaware(me.game, blow.target) or me.owner.effect("cloak-of-night"))
    ):
        blow.damage.add(me.name, me.owner.rank)
        blow.deadliness.add(me.name, me.owner.rank)


def _on_guard(who: Character) -> bool:
    armed = any(item.weapon and "natural" not in item.qualities for item in who.gear)
    return who.common and (armed or bool(who.nature))


@capstone("The Final Silence", reaction=True).on(hooks.MOVES)
def the_final_silence(me: Held, menu: Menu) -> None:
    """An Attack on every minion at range 0–4, with Unarmed/Air, TN 4. In a skirmish, as each of your turns ends you may kill one of them at range 0–2. Outside a conflict you kill every nameless guard without a sound, which is a breach of Honor and leaves nobody on watch."""
    game, shinobi = me.game, me.owner
    if menu.kind not in ("skirmish", "narrative") or menu.reaction:
        return
    prey = [who for who in menu.foes if who.kind == "minion" and within(game, shinobi, who, 0, 4)]
    if shinobi.side:
        prey = [who for who in prey if not who.effect(marked_for_silence.id)]
    else:
        prey = [who for who in prey if _on_guard(who)]
    if not prey:
        return

    async def stalk(deed: Deed) -> None:
        tell(me, "mark" if deed.success else "mark.miss")
        for who in prey if deed.success else ():
            place(game, who, Effect(marked_for_silence.id, source=shinobi.id))

    async def murder(deed: Deed) -> None:
        tell(me, "" if deed.success else "miss")
        if not deed.success:
            shift_tn(game, shinobi, "The guards are wary", 1, Fit(tags=("stealth", "scheme")), once=False)
            return
        for who in prey:
            await kill(game, who, shinobi)
        place(game, shinobi, Effect(unwatched.id))

    willing = sum(not spares(game, shinobi, who) for who in prey) if shinobi.side else 0
    move = action(
        me, menu, stalk if shinobi.side else murder, "attack", "stealth", "death",
        skill="unarmed", ring="air", tn=SILENCE_TN, targets=prey, label=me.name,
        note="then kill one minion a turn, besides your action" if shinobi.side else "kills the guards here",
        worth=4.5 * min(willing, 4) if shinobi.side else UNASKED, per=None if shinobi.side else "scene",
    )  # fmt: skip
    if move:
        move.id = me.id
        if not shinobi.side and not all(who.nature for who in prey):
            move.cost(honor.breach(game, shinobi, "honor", "major"))


@the_final_silence.when(hooks.TURN_END)
async def _(me: Held, turn: Turn) -> None:
    game, shinobi = me.game, me.owner
    uses = [
        Option(
            who.id, f"Kill {who.called}", worth=-1.0 if spares(game, shinobi, who) else 6.0 - 0.1 * who.wounds
        )
        for who in game.others(shinobi)
        if (mark := who.effect(marked_for_silence.id))
        and mark.source == shinobi.id
        and who.able
        and within(game, shinobi, who, 0, 2)
    ]
    if uses and shinobi.able and (picked := await game.offer(me, f"{me.name}: who is next?", uses, "Nobody")):
        tell(me, "kill", b=game[picked.option.id])
        await kill(game, game[picked.option.id], shinobi)


marked_for_silence = Ability("effect", "Marked for silence", "Someone has already decided how you will die.")


@Ability("effect", "Unwatched").on(hooks.MAKING)
def unwatched(me: Held, check: Check) -> None:
    """The guards are dead. Stealth is 2 TN easier, and if nobody else is here, nothing you do is seen."""
    if "stealth" in check.tags:
        check.tn.add(me.name, -2)
    if not me.game.others(me.owner):
        check.spent["subtle"] = 1


@unwatched.on(hooks.LIMITS)
def _(me: Held, menu: Menu) -> None:
    for move in menu.moves:
        if any(target.dead for target in move.targets):
            move.disabled = "they are dead"

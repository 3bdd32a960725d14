"""The Kitsuki Investigator and the Togashi Tattooed Order."""

from itertools import combinations_with_replacement

from content.abilities.schools.shapes import OPPORTUNITY, UNASKED, capstone, school_ability, tell
from content.abilities.shapes import action
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import place
from engine.character.sheet import Effect
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu, Move
from engine.checks.spending import Spending
from engine.dice.faces import Face, face, face_by_id
from engine.flow.decision import Option, Way
from engine.terms import Skill, skill_name
from engine.words import sentence

INVESTIGATING = ("investigate", "lie-detection", "tracking")
SKILL_OF: dict[str, Skill] = {
    "mountain-tattoo": "fitness", "river-tattoo": "survival", "cloud-tattoo": "skulduggery",
    "volcano-tattoo": "command", "bat-tattoo": "sentiment", "tiger-tattoo": "unarmed",
    "lotus-tattoo": "meditation", "vine-tattoo": "medicine",
}  # fmt: skip
SUCCESS = face("ring", "success")
FACES = (SUCCESS, face("ring", "explosive+strife"), OPPORTUNITY)  # The rest are only these with strife added.
FIERY = face("ring", "success+strife")


@school_ability("Kitsuki's Method").on(hooks.MAKING)
def kitsukis_method(me: Held, check: Check) -> None:
    """On a check to investigate, follow a trail or catch a lie, your skill counts as your school rank. If it is that high already, add a kept opportunity instead."""
    if check.tags.isdisjoint(INVESTIGATING):
        return
    if (short := me.owner.rank - me.owner.skill(check.skill)) > 0:
        check.skill_dice.add(me.name, short)
    else:
        check.added += (OPPORTUNITY,)


@capstone("Eyes Betray the Heart").on(hooks.SPENDS)
def eyes_betray_the_heart(me: Held, spending: Spending) -> None:
    """Once a scene, on a check to investigate, each opportunity reserves a die that you did not keep. On your next check with that person, or in that place, you may add any of them as kept dice."""
    check, game = spending.check, me.game
    if check.tags.isdisjoint(INVESTIGATING):
        return
    if not me.fresh and not any(name.startswith(f"{me.id}:") for name in check.spent):
        return
    if not check.target and (check.risks.leaving or check.attempt.action != "story"):
        return
    unkept, own = dict(enumerate(check.faces, 1)), check.kept[:]
    for die in check.added:
        own.remove(die)
    for number, die in list(unkept.items()):
        if die in own:
            own.remove(die)
            del unkept[number]

    def reserve(die: Face) -> None:
        if me.fresh:
            tell(me, *("person",) * bool(check.target), b=check.target or me.owner)
        me.owner.used[me.id] = "scene"
        subject, about = (check.target.id, check.target.called) if check.target else ("", "this place")
        held = Effect(reserved_die.id, f"Reserved for {about}: {die.words}", target=subject, detail=die.id)
        held.until = "chapter" if subject else "scene"
        place(game, me.owner, held)

    dice = [(str(number), die.words, die) for number, die in unkept.items() if die.symbols != "blank"]
    spending.among(me.id, f"{me.name}: reserve the", dice, reserve, lambda die: 0.3 + 1.2 * die.success)


@Ability("effect", "Reserved die").on(hooks.MAKING)
def reserved_die(me: Held, check: Check) -> None:
    """A die that you may add, as kept, to your next check with whoever or whatever you studied."""
    subject, die = me.effect.target, face_by_id(me.effect.detail)
    if not (any(who.id == subject for who in check.targets) if subject else check.attempt.action == "story"):
        return
    check.costs.append(me.end)
    name = f"reserved-{me.owner.effects.index(me.effect)}"
    # Only strife makes it a choice.
    if not die.strife or check.boost(name, f"Add the reserved {die.words}", worth=0.3 * die.success):
        check.added += (die,)


def _inked(me: Held, check: Check) -> None:
    if check.skill == SKILL_OF[me.id]:
        check.placed += (SUCCESS, SUCCESS) if me.owner.effect(empowered.id, me.id) else (OPPORTUNITY,)


TATTOOS = tuple(
    Ability(
        "tattoo", name.replace("-", " ").title(), f"Add a rolled Ring die showing opportunity to your {skill_name(skill)} checks."
    ).on(hooks.MAKING)(_inked)
    for name, skill in SKILL_OF.items()
)  # fmt: skip


def _use_of(me: Held, tattoo: Ability) -> float:
    return me.owner.skill(SKILL_OF[tattoo.id]) + 0.5 * (SKILL_OF[tattoo.id] in ("unarmed", "meditation"))


def _named(tattoo: Ability) -> str:
    return f"{tattoo.name.removesuffix(' Tattoo')} ({skill_name(SKILL_OF[tattoo.id])})"


@school_ability("Blood of the Kami").on(hooks.MOVES)
def blood_of_the_kami(me: Held, menu: Menu) -> None:
    """You have a tattoo for each school rank, chosen for good. Each adds a rolled Ring die showing opportunity to one skill's checks: Mountain for Fitness, River for Survival, Cloud for Skulduggery, Volcano for Command, Bat for Sentiment, Tiger for Unarmed, Lotus for Meditation, Vine for Medicine."""
    monk = me.owner
    blank = [tattoo for tattoo in TATTOOS if tattoo.id not in monk.abilities]
    if len(TATTOOS) - len(blank) >= monk.rank:
        return

    async def bare(deed: Deed) -> None:
        monk.abilities.append(deed.way)
        tell(me, deed.way)

    ways = [Way(tattoo.id, _named(tattoo), 0.1 * _use_of(me, tattoo)) for tattoo in blank]
    note = "not an action; it adds an opportunity to one skill's rolls, for good"
    menu.add(Move(me.id, "Choose a tattoo", note, 30.0, ways=ways, action=me.id, effect=bare, free=True))


@capstone("Blood of the Dragon").on(hooks.MOVES)
def blood_of_the_dragon(me: Held, menu: Menu) -> None:
    """A Support action empowers one of your tattoos for the scene, once a chapter for each. In place of its opportunity, it adds two rolled Ring dice showing whatever faces you choose."""
    game, monk = me.game, me.owner
    sleeping = [tattoo for tattoo in TATTOOS if tattoo.id in monk.abilities and tattoo.id not in monk.used]
    if not sleeping:
        return
    wanted = [move.attempt.skill for move in menu.moves if move.attempt and not move.disabled]
    if not monk.side:
        sleeping = [tattoo for tattoo in sleeping if SKILL_OF[tattoo.id] in wanted]
    uses = {tattoo.id: wanted.count(SKILL_OF[tattoo.id]) for tattoo in sleeping}

    async def empower(_: Deed) -> None:
        options = [Option(t.id, _named(t), worth=uses[t.id] + _use_of(me, t)) for t in sleeping]
        chosen = (await game.choose(monk, "tattoo", "Which tattoo wakes?", options, me.id)).option.id
        name = game.catalogue.abilities[chosen].name
        monk.used[chosen] = "chapter"
        place(game, monk, Effect(empowered.id, f"Empowered {name}", detail=chosen))
        tell(me, name=name.removesuffix(" Tattoo").lower())

    if not sleeping:
        return
    if monk.side:
        worth = 4.0 * (any(uses.values()) and not monk.effect(empowered.id))
    else:  # The Tiger is kept for a fight.
        worth = UNASKED if menu.kind == "downtime" or "tiger-tattoo" in uses else 4.0
    note = "two dice of your choosing on one skill's rolls, for the scene"
    if move := action(me, menu, empower, "support", note=note, worth=worth):
        move.free = not monk.side


@Ability("effect", "Empowered").when(hooks.ROLLED)
async def empowered(me: Held, check: Check) -> None:
    """This tattoo adds two rolled Ring dice showing whatever faces you choose."""
    if check.skill != SKILL_OF[me.effect.detail]:
        return
    faces, keep = list(check.faces), check.pool.keep
    # An adversity may have made them reroll one.
    places = [at for at in range(len(check.pool.dice), len(faces)) if faces[at] == SUCCESS][-2:]
    rolled = sum(die.success for at, die in enumerate(faces) if at not in places)
    fire, calm = check.in_stance("fire"), check.in_stance("void")

    def worth(pair: tuple[Face, ...]) -> float:
        hits = min(keep, rolled + sum(die.success for die in pair)) + 0.6 * sum(die.explosive for die in pair)
        strife = sum(die.strife for die in pair) * (0.0 if calm else -0.5 if fire else 0.7)
        spare = 0.5 * sum(die.opportunity for die in pair) + max(0.3, check.attempt.bonus_worth) * hits
        return 5.0 * min(hits, max(check.tns)) + spare - strife

    pairs = list(combinations_with_replacement((*FACES, *[FIERY] * fire), len(places)))
    options = [
        Option(
            "/".join(die.symbols for die in pair),
            sentence("; ".join(die.words for die in pair)),
            worth=worth(pair),
        )
        for pair in pairs
    ]
    prompt = f"The other dice show {rolled} success{'es' * (rolled != 1)}. What does the tattoo add?"
    picked = await me.game.choose(me.owner, "faces", prompt, options, blood_of_the_dragon.id)
    for at, die in zip(places, pairs[options.index(picked.option)], strict=True):
        faces[at] = die
    check.faces = faces

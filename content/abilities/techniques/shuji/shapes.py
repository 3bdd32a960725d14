"""What several shūji share: who can hear them, how they are told, and how their targets are picked."""

from collections.abc import Callable, Sequence

from content.abilities.shapes import social, vigilance
from engine import hooks
from engine.ability import Ability, Held
from engine.character.knowledge import learn, unknown
from engine.character.sheet import Character, Period
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu, Move
from engine.checks.spending import Spending
from engine.conflict.attacks import strikes
from engine.conflict.field import within
from engine.conflict.turn import react
from engine.flow.decision import Option
from engine.game import Slot
from engine.terms import Ring, Skill

EARSHOT = 4  # Range bands.
SPEECHLESS = ("animal", "undead", "construct")
MOST_LISTED = 2  # Targets that one technique puts on a menu.
UNASKED = -3.0  # A worth that is never suggested outside a conflict.


def shuji(
    name: str, rank: int, ring: Ring, text: str = "", *, clan: str = "", alias: str = "", reaction: bool = False
) -> Ability:  # fmt: skip
    aliases = (alias,) if alias else ()
    return Ability("shuji", name, text, rank, ring, clan, aliases=aliases, reaction=reaction)


def tell(me: Held, moment: str = "", **slots: Slot) -> None:
    """The technique's own line, in which {a} is its user."""
    key = f"shuji.{me.id}.{moment}" if moment else f"shuji.{me.id}"
    me.game.tell("action", me.game.phrase(key), (), False, a=me.owner, **slots)


def landed(me: Held, deed: Deed, **slots: Slot) -> bool:
    """Tells how the technique's check went, and returns whether it succeeded."""
    tell(me, "" if deed.success else "miss", **slots)
    return deed.success


def understands(who: Character) -> bool:
    return not any(nature in SPEECHLESS for nature in who.nature)


def listeners(me: Held, menu: Menu) -> list[Character]:
    """Those on the other side who can hear and understand, the most important first."""
    heard = [who for who in menu.foes if understands(who) and within(me.game, me.owner, who, 0, EARSHOT)]
    return sorted(heard, key=lambda who: (who.kind == "minion", -who.status))


def company(me: Held) -> list[Character]:
    """The user, and their friends within earshot."""
    game, user = me.game, me.owner
    friends = [] if user.effect("dueling") else game.friends(user)
    return [
        user,
        *(who for who in friends if not who.out and understands(who) and within(game, user, who, 0, EARSHOT)),
    ]


def addressed(me: Held, menu: Menu) -> list[Character]:
    """In a conflict, any listener. Outside one, only those whom something on the menu is aimed at."""
    heard = listeners(me, menu)
    if me.owner.side:
        return heard
    return [who for who in heard if any(who in move.targets and not move.disabled for move in menu.moves)]


def best(who: Character, *skills: Skill) -> Skill:
    return max(skills, key=who.skill)


def one_try(me: Held) -> Period | None:
    """Outside a conflict a try costs no turn, so there is only one."""
    return None if me.owner.side else "scene"


def at_hand(trait: Ability, menu: Menu) -> bool:
    """Does it bear on anything that could be done now?"""
    return any(move.attempt and not trait.tags.isdisjoint(move.tags) for move in menu.moves)


def afterward(check: Check, apply: Callable[[], object]) -> None:
    """Puts off a spend until the deed itself has been told."""

    async def later() -> None:
        apply()

    check.later.append(later)


async def pick_traits(me: Held, prompt: str, among: Sequence[Ability], many: int) -> list[Ability]:
    """The first are suggested."""
    if many >= len(among):
        return list(among)
    left, picked = {trait.id: trait for trait in among}, []
    for _ in range(many):
        options = [Option(trait.id, trait.name, trait.text) for trait in left.values()]
        picked.append(left.pop((await me.game.choose(me.owner, "trait", prompt, options, me.id)).option.id))
    return picked


def widen(
    me: Held, spending: Spending, among: Sequence[Character], added: list[Character], worth: float
) -> None:
    """One opportunity for each further target whose Vigilance is no higher than the first's."""
    if spending.check.success:
        first = spending.check.targets[0]
        most = vigilance(me, [first])
        lesser = [who for who in among if who is not first and vigilance(me, [who]) <= most]
        spending.aim(f"{me.id}-more", f"{me.name}: also", lesser, added.append, worth)


def could_strike(me: Held, who: Character, targets: list[Character]) -> bool:
    """From where they stand, with what is in their hands."""
    if not who.able or who.habits.get(me.id) is False:
        return False
    menu = Menu(me.game, who, reaction=True)
    strikes(menu, [foe for foe in targets if foe in menu.foes])
    return bool(menu.moves)


async def strike_now(me: Held, who: Character, targets: list[Character]) -> None:
    def allow(move: Move) -> bool:
        return move.action == "strike" and move.targets[0] in targets

    await react(me.game, who, strikes, f"{me.name} gives you an opening.", me.id, allow=allow)


def drawing_out(name: str, ring: Ring, text: str, *facts: tuple[str, str], alias: str = "") -> Ability:
    """The first fact costs one opportunity, and the second two."""

    @shuji(name, 1, ring, text, alias=alias).on(hooks.SPENDS)
    def technique(me: Held, spending: Spending) -> None:
        if social(spending.check, ring) and me.game.friendly(me.owner, me.game.hero):
            for cost, (fact, label) in enumerate(facts, 1):
                offer(me, spending, fact, label, cost)

    def offer(me: Held, spending: Spending, fact: str, label: str, cost: int) -> None:
        spending.aim(
            f"{me.id}-{fact}",
            f"{name}: learn {label} of",
            unknown(me.game, me.owner, list(spending.check.targets), fact),
            lambda who: learn(me.game, me.owner, who, fact),
            1.2 * cost,
            cost,
        )

    return technique

"""Use Skill: a deed of the player's own in the middle of a conflict. It takes the turn, and is weaker than a technique."""

from collections.abc import Awaitable, Callable

from engine.character.effects import shield, shift_tn
from engine.character.knowledge import read, unread
from engine.character.sheet import Character, Fit
from engine.character.stats import stat
from engine.character.strife import gain_strife, remove_strife
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move
from engine.flow.decision import Refusal
from engine.terms import GROUP_OF, Skill
from scenes.words.lines import describe
from scenes.words.reader import rings_for
from scenes.words.said import Said

STRIFE = 2
_SKILLS: dict[str, tuple[Skill, ...]] = {
    "trick": ("skulduggery", "unarmed", "fitness", "ranged", "tactics", "performance", "melee"),
    "rattle": ("command", "courtesy", "performance"),
    "cover": ("fitness", "skulduggery", "tactics"),
    "study": ("sentiment", "tactics", "medicine", "theology"),
    "hearten": ("meditation", "command", "theology", "courtesy", "performance"),
}
_TAGS = {
    "trick": "scheme",
    "rattle": "scheme",
    "cover": "movement",
    "study": "investigate",
    "hearten": "support",
    "prepare": "support",
}
ATTACKS = Fit(tags=("attack",))


def stunt(said: Said) -> Move | None:
    game, hero, menu, words = said.game, said.hero, said.menu, said.sentence.words
    hits = sorted(
        said.sentence.found("stunts"), key=lambda hit: (-len(hit.places), words[hit.places[0]].role != "verb")
    )
    kinds = [hit.key for hit in hits if menu.fighting or hit.key in ("study", "hearten")]
    if not kinds and (
        not said.reading
        or said.intent in ("attack", "leave", "go")
        or said.reading.skill in ("melee", "ranged")
    ):
        return None
    kind = kinds[0] if kinds else "prepare"
    fitting = [each.skill for each in said.readings[:2] if kind == "prepare" or each.skill in _SKILLS[kind]]
    fitting += _SKILLS.get(kind, ())[:1]
    skill = max(fitting, key=hero.skill) if kind == "trick" else fitting[0]
    foe = (
        said.target
        if said.target in menu.foes
        else min(menu.foes, key=lambda who: abs(who.position - hero.position), default=None)
    )
    friend = said.target if said.target in menu.friends else hero
    if (
        not foe
        or (kind == "study" and not unread(game, hero, [foe]))
        or (kind == "hearten" and not friend.strife)
    ):
        return None
    aimed = foe if kind in ("trick", "rattle", "study") else None
    key = f"stunt:{kind}:{aimed.id if aimed else skill if kind == 'prepare' else ''}"
    if key in hero.used:
        raise Refusal("That will not work twice in one conflict.")
    step = menu.place_for(foe, 0, 1 if skill == "unarmed" else 2) if kind == "trick" else hero.position
    if step is None:
        raise Refusal(f"You are too far from {foe.called} for that.")
    note, win = _prize(said, kind, foe, friend)

    async def effect(deed: Deed) -> None:
        hero.used[key] = "scene"
        describe(said, f"own.stunt.{kind}.{'won' if deed.success else 'lost'}", b=foe)
        if deed.success:
            await win(deed.check.bonus)

    tn, basis = (
        (max(2, stat(game, foe, "vigilance", hero)), f"{foe.called}'s Vigilance")
        if aimed
        else (2, "Use Skill")
    )
    tags = frozenset({_TAGS[kind], *said.sentence.keys("tags"), *["speech"] * (GROUP_OF[skill] == "social")})
    attempt = Attempt(game, hero, skill, tn, targets=(aimed,) if aimed else (), tags=tags, basis=basis)
    rings = tuple(ring for ring in rings_for(said.sentence, skill) if ring in menu.stances) or menu.stances
    move = Move(
        "use-skill",
        said.label,
        f"your action; success: {note}",
        attempt=attempt,
        action="use-skill",
        effect=effect,
        rings=rings,
        step=step,
    )
    return Menu(game, hero, menu.stances).add(move)


def _prize(
    said: Said, kind: str, foe: Character, friend: Character
) -> tuple[str, Callable[[int], Awaitable[None]]]:
    game, hero = said.game, said.hero

    async def win(bonus: int) -> None:
        if kind == "trick":
            shield(game, foe, "Off balance", -1, ATTACKS, once=True)
            shift_tn(game, foe, "Off balance", 1, ATTACKS)
        elif kind == "rattle":
            await gain_strife(game, foe, STRIFE + bonus // 2, "rattled", hero)
        elif kind == "cover":
            shield(game, hero, "Cover", 1, ATTACKS, until="turn-start", turns=2)
        elif kind == "study":
            read(game, hero, foe)
        elif kind == "hearten":
            remove_strife(game, friend, STRIFE + bonus // 2, "taking heart")
        else:
            shift_tn(game, hero, "Groundwork", -1 - (bonus > 1))

    return {
        "trick": f"the next Attack on {foe.called} is 1 TN easier, and their own next is 1 harder",
        "rattle": f"{STRIFE} strife for {foe.called}",
        "cover": "Attacks on you are 1 TN harder for two rounds",
        "study": f"you learn the demeanor and limits of {foe.called}",
        "hearten": f"{STRIFE} strife less" + f" for {friend.called}" * (friend is not hero),
        "prepare": "your next check is 1 TN easier",
    }[kind], win

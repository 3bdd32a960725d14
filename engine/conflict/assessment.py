"""The first phase of a conflict: sizing it up, which sets initiative and the opening stance."""

from engine import hooks
from engine.ability import DISADVANTAGES
from engine.character.effects import ignore
from engine.character.knowledge import known_traits, learn, read, unknown, unread
from engine.character.sheet import Character
from engine.character.stats import account
from engine.character.strife import remove_strife
from engine.checks.check import Attempt
from engine.checks.steps import make
from engine.conflict.field import uncover_terrain
from engine.conflict.stances import STANCES
from engine.flow.decision import Option
from engine.game import Game
from engine.ledger import Ledger
from engine.story.details import sense_supernatural
from engine.terms import RINGS, Ring, Skill
from engine.words import listed

SPOT_CONCEALED = 3
LOOKS: dict[Ring, str] = {
    "air": "Read a foe's demeanor and limits",
    "earth": "Steel yourself against a weakness",
    "fire": "See what a foe is after",
    "water": "Study the ground and their gear",
    "void": "Feel for the supernatural",
}


async def assess(game: Game, who: Character, skill: Skill) -> None:
    surprised = game.conflict.ambushed == who.side
    fixed = game.ask(hooks.INITIATIVE, who, Ledger("Initiative", []))
    initiative = fixed if fixed.lines else account(game, who, "vigilance" if surprised else "focus")
    who.initiative = game.ask(hooks.QUICKNESS, who, initiative).total
    if who.kind == "minion" or not who.able:
        who.stance = who.best_ring
        return
    tags = frozenset(
        {"battle", "duel"}
        if game.conflict.kind == "duel"
        else ()
        if game.conflict.kind == "intrigue"
        else {"battle"}
    )
    options = [
        Option(
            ring,
            LOOKS[ring],
            f"opens in {ring.title()} stance: {STANCES[ring]}",
            attempt=Attempt(
                game, who, skill, 1, ring, tags=tags, action="assess", basis="Assessment", bonus_worth=0.6
            ),
        )
        for ring in RINGS
    ]
    if who.strife:
        options.append(
            Option("breathe", "Breathe instead: shed 3 strife", f"opens in Void stance: {STANCES['void']}")
        )
    prompt = (
        "How do you size it up? The ring is your opening stance."
        if who.you
        else f"How does {who.called} size it up?"
    )
    picked = await game.choose(who, "assess", prompt, options, game.conflict.kind)
    if not (attempt := picked.option.attempt):
        who.stance = "void"
        remove_strife(game, who, 3, "a slow breath")
        return
    who.stance = attempt.ring
    check = await make(attempt, extras=picked.extras)
    if not fixed.lines:
        who.initiative += check.bonus
        initiative.title = "Initiative"
        initiative.add("bonus successes", check.bonus)
    if who.initiative != initiative.total:
        initiative.set("opportunity", who.initiative)
    game.tell("rule", "{a.s} initiative is {n}.", (initiative,), True, a=who, n=who.initiative)
    if check.success:
        await _look(game, who, attempt.ring, check.successes)


async def _look(game: Game, who: Character, ring: Ring, successes: int) -> None:
    foes = sorted(game.others(who), key=lambda foe: (not foe.side, foe.kind == "minion"))
    if ring == "air" and (foe := await _whom(game, who, unread(game, who, foes))):
        read(game, who, foe)
    elif ring == "earth":
        burdens = {
            f"{friend.id}:{trait.id}": (friend, trait)
            for friend in (who, *game.friends(who))
            for trait in known_traits(game, who, friend, DISADVANTAGES)
        }
        options = [
            Option(
                name,
                trait.name if friend is who else f"{friend.name}: {trait.name}",
                worth=("battle" in trait.tags) + (friend is who) / 2,
            )
            for name, (friend, trait) in burdens.items()
        ]
        if options:
            friend, trait = burdens[
                (
                    await game.choose(
                        who, "disadvantage", "Which weakness is set aside for the scene?", options
                    )
                ).option.id
            ]
            ignore(game, friend, trait)
    elif not (who.player and foes):  # A finishing blow can already have killed the only foe.
        return
    elif ring == "fire":
        _aim(game, who, await _whom(game, who, unknown(game, who, foes, "goal")) or foes[0])
    elif ring == "water":
        _ground(game, who, foes[0], successes)
    elif ring == "void":
        await sense_supernatural(game, who)


async def _whom(game: Game, who: Character, foes: list[Character]) -> Character | None:
    options = [Option(foe.id, foe.name) for foe in foes if foe.kind != "minion" or foe is foes[0]]
    return (
        game[(await game.choose(who, "study", "Whom do you study?", options)).option.id] if options else None
    )


def _aim(game: Game, who: Character, foe: Character) -> None:
    if "goal" in foe.facts and "goal" not in foe.known:
        learn(game, who, foe, "goal")
    else:
        game.tell(
            "clue",
            "{a} {a:mean} to kill." if game.conflict.lethal else "{a} {a:mean} to win, but not at any price.",
            a=foe,
        )
    if any(foe.id in duel.scores and duel.scores[foe.id].secret for duel in game.conflict.duels):
        game.tell("clue", "{a} will not stop where the terms say.", a=foe)


def _ground(game: Game, who: Character, foe: Character, successes: int) -> None:
    if any(terrain.hidden for terrain in game.conflict.terrain):
        uncover_terrain(game, who)
        return
    shown = [item for item in foe.gear if (item.weapon or item.worn) and "natural" not in item.qualities]
    if successes < SPOT_CONCEALED:
        shown = [item for item in shown if "concealable" not in item.qualities or item.grip]
    carried = [
        item.name + (f" ({listed([q.title() for q in item.qualities])})" if item.qualities else "")
        for item in shown
    ]
    game.tell(
        "clue",
        "The ground hides nothing. As for {a.s} gear: {gear}.",
        a=foe,
        gear=listed(carried) or "no weapon or armor",
    )

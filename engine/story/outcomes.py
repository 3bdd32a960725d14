"""The closed set of things that a script can make happen."""

from engine.character.conditions import inflict
from engine.character.gear import give, money, use_up
from engine.character.harm import ALL, blow, deal, fall, heal
from engine.character.knowledge import learn
from engine.character.sheet import Character, Item
from engine.character.stats import stat
from engine.character.strife import gain_strife, gain_void, remove_strife
from engine.checks.check import Attempt, Check, Risks, ring_ways
from engine.checks.steps import make
from engine.conflict.points import favor
from engine.flow.decision import Option
from engine.game import Game
from engine.record import each
from engine.story.conditions import holds
from engine.story.party import in_common
from engine.story.script import Outcome, Resistance, Trial
from engine.story.speech import recite, worded
from engine.story.standing import change_glory, change_standing
from engine.story.traces import leave_traces
from engine.terms import GROUP_OF, Ring

MISHAP_DEADLINESS = 3


async def apply(game: Game, outcome: Outcome, check: Check | None = None, *, shared: bool = False) -> bool:
    """Returns whether it led out of the scene. `check` is the one that brought it about.

    If it is `shared`, no one hero did: its harm, relief, Glory and opinions come to them all.
    """
    if not holds(game, outcome.when):
        return False
    spent = check.spent if check else {}
    hero = check.actor if check and check.actor.kind == "hero" else game.hero
    others = [other for other in game.heroes if other is not hero] if shared else []
    _cast(game, outcome)
    recite(game, outcome)
    _knowledge(game, hero, outcome)
    _goods(game, hero, outcome)
    await change_standing(game, hero, outcome)
    for other in others:
        await change_glory(game, other, outcome)
    for who in (hero, *others):
        await _body(game, who, outcome, spent)
    await _rules(game, hero, outcome)
    left = False
    if outcome.seen and "subtle" not in spent:
        left = await apply(game, outcome.seen, shared=shared)
    for clock in each(outcome.clock)[spent.get("efficient", 0) + spent.get("frugal", 0) :]:
        left |= await tick(game, clock)
    if outcome.resist:
        left |= await _resist(game, hero, outcome.resist)
    for sequel in outcome.then:
        left = left or await apply(game, sequel, shared=shared)
    leave_traces(game, hero, outcome, others)
    _departures(game, outcome)
    if outcome.points and game.world.conflict:
        await favor(game, outcome.points)
    progress = game.world.progress
    if outcome.chapter:
        progress.chapter_ends = progress.scenes
    if not left and (outcome.goto or outcome.ending) and not (progress.next or progress.ending):
        progress.next, progress.ending = outcome.goto, outcome.ending
    return left or bool(outcome.goto or outcome.ending)


def risks_in(outcome: Outcome | None) -> Risks:
    return (
        Risks(
            len(each(outcome.clock)),
            max(0, outcome.wounds),
            bool(outcome.seen),
            bool(outcome.goto or outcome.ending),
        )
        if outcome
        else Risks()
    )


def rings_of(trial: Trial) -> tuple[Ring, ...]:
    return (trial.ring,) if isinstance(trial.ring, str) else trial.ring


def attempt_at(
    game: Game, hero: Character, trial: Trial, success: Outcome | None, failure: Outcome | None
) -> Attempt:
    target = game.role(trial.target) if trial.target else None
    tags = frozenset[str](trial.tags)
    if target and GROUP_OF[trial.skill] == "social" and "support" not in tags and "comfort" not in tags:
        tags |= {"scheme"}
    if game.scene.public:
        tags |= {"public"}
    tn, basis = (
        (trial.tn or 2, "the task")
        if trial.tn or not target
        else (stat(game, target, "vigilance", hero), f"{target.called}'s Vigilance")
    )
    attempt = Attempt(
        game,
        hero,
        trial.skill,
        tn,
        rings_of(trial)[0],
        (target,) if target else (),
        tags,
        "story",
        basis=basis,
    )
    attempt.concealed = trial.concealed and not game.world.progress.unveiled
    attempt.risks = (risks_in(failure), risks_in(success))
    if trial.helper and (helper := game.role(trial.helper)) in game.present and helper.able:
        attempt.helpers = (helper,)
    if trial.rival:
        rival = game.role(trial.rival)
        attempt.rival = Attempt(
            game, rival, trial.skill, tn, max(rings_of(trial), key=rival.rings.__getitem__), action="compete"
        )
    return attempt


async def tick(game: Game, clock_id: str) -> bool:
    clock, clocks = game.script.clocks[clock_id], game.world.progress.clocks
    if clocks.get(clock_id, 0) >= clock.size:
        return False
    clocks[clock_id] = clocks.get(clock_id, 0) + 1
    game.tell(
        "clock", "{name}: {n} of {size}.", name=worded(game, clock.name), n=clocks[clock_id], size=clock.size
    )
    left, shared = False, in_common(game)
    for step in clock.steps:
        if step.at == clocks[clock_id]:
            left |= await apply(game, step, shared=shared)
    return (
        bool(clocks[clock_id] == clock.size and clock.full and await apply(game, clock.full, shared=shared))
        or left
    )


async def _resist(game: Game, hero: Character, resistance: Resistance) -> bool:
    attempt = attempt_at(game, hero, resistance.check, resistance.success, resistance.failure)
    attempt.resisting = True
    option = Option(
        "resist", worded(game, resistance.label), ways=ring_ways(rings_of(resistance.check)), attempt=attempt
    )
    picked = await game.choose(
        hero, "resist", "There is no avoiding this.", [option], game.world.progress.scene
    )
    left = False

    async def effects(check: Check) -> None:
        nonlocal left
        left = await apply(game, resistance.success if check.success else resistance.failure, check)

    await make(attempt, picked.way, picked.extras, effects)
    return left


async def _rules(game: Game, hero: Character, outcome: Outcome) -> None:
    for name, words in outcome.rule.items():
        ability = game.catalogue.abilities[name]
        for word, value in words.items():
            who, number = (game.role(value), 1) if isinstance(value, str) else (hero, value)
            await ability.cues[word](ability.held_by(game, who), number)


def _cast(game: Game, outcome: Outcome) -> None:
    world = game.world
    for name in (*game.cast(outcome.enters), *game.cast(outcome.joins)):
        if name not in world.present:
            world.present.append(name)


def _departures(game: Game, outcome: Outcome) -> None:
    world = game.world
    for name in game.cast(outcome.joins):
        if name not in world.companions and not game[name].dead:
            world.companions.append(name)
            game.tell("rule", "{a} {a:travel} with you now.", a=game[name])
    for name in game.cast(outcome.dies):
        game[name].dead = True
    for name in game.cast(outcome.leaves):
        if name in world.companions:
            world.companions.remove(name)
            if not game[name].dead:
                game.tell("rule", "{a} no longer {a:travel} with you.", a=game[name])
    world.progress.gone += [name for name in game.cast(outcome.exits) if name not in world.progress.gone]
    for name in game.cast(outcome.exits):
        if game[name].side:  # A fighter stays on the roll until the conflict is over.
            game[name].out = "fled"
    world.present = [
        name for name in world.present if name not in game.cast(outcome.exits) or game[name].side
    ]


def _knowledge(game: Game, hero: Character, outcome: Outcome) -> None:
    progress = game.world.progress
    progress.flags += [flag for flag in each(outcome.set) if flag not in progress.flags]
    for clue in each(outcome.clue):
        if clue not in progress.clues:
            progress.clues.append(clue)
            game.tell("clue", "Clue: {text}", text=worded(game, game.script.clues[clue]))
    for name, facts in outcome.learn.items():
        for fact in each(facts):
            learn(game, hero, game.role(name), fact)


def _goods(game: Game, hero: Character, outcome: Outcome) -> None:
    for kind in each(outcome.give):
        if kind in game.script.items:
            if holds(game, f"has:{kind}"):  # There is only one of a story's own object.
                continue
            hero.gear.append(item := Item(kind, "", worded(game, game.script.items[kind])))
        else:
            item = give(game.catalogue.gear, hero, kind)
        game.tell("rule", "{a} now {a:have}: {item}.", a=hero, item=item.name)
    for kind in each(outcome.take):
        take(game, kind)
    if change := max(outcome.zeni, -hero.zeni):
        hero.zeni += change
        game.tell(
            "rule",
            "{a} {a:gain} {n}." if change > 0 else "{a} {a:part} with {n}.",
            a=hero,
            n=money(abs(change)),
        )
    if outcome.xp:
        award_xp(game, outcome.xp)


def take(game: Game, kind: str) -> None:
    for hero in (game.hero, *game.heroes):
        if item := hero.item(kind):
            use_up(hero, item)
            return


def award_xp(game: Game, xp: int) -> None:
    for hero in game.heroes:
        hero.earn(xp)
    game.tell("rule", "You earn {n} XP, to spend when there is time to train.", n=xp)


async def _body(game: Game, hero: Character, outcome: Outcome, spent: dict[str, int]) -> None:
    why = "" if outcome.glory or outcome.acclaim or outcome.disgrace else worded(game, outcome.why)
    await gain_strife(game, hero, outcome.strife, why or "the strain of it")
    remove_strife(game, hero, -outcome.strife, "relief")
    if outcome.void_point:
        gain_void(game, hero, "a moment of stillness")
    wounds = min(outcome.wounds, 1) if "safely" in spent else outcome.wounds - 2 * spent.get("careful", 0)
    if wounds > 0:
        await deal(game, blow(hero, "a mishap", wounds, MISHAP_DEADLINESS, pierce=ALL))
    elif outcome.wounds < 0:
        heal(game, hero, -outcome.wounds, "care")
    if outcome.fall is not None:
        await fall(game, hero, outcome.fall)
    if outcome.condition:
        ring = (
            game.world.streams.pick("story", tuple(hero.rings))
            if outcome.condition in ("afflicted", "injured")
            else None
        )
        await inflict(game, hero, outcome.condition, ring=ring, rounds=3 * (outcome.condition == "dying"))

"""A script's choices, as moves on a menu."""

from engine.character import advantages, honor, motives
from engine.character.gear import money
from engine.character.sheet import Character
from engine.checks.moves import Deed, Menu, Move
from engine.game import Game
from engine.story.conditions import holds, open_choices
from engine.story.outcomes import apply, attempt_at, rings_of, take, tick
from engine.story.script import Choice, Cost, Outcome
from engine.story.speech import worded
from engine.terms import GROUP_OF


def offer_choices(menu: Menu) -> None:
    for choice in open_choices(menu.game):
        offer_choice(menu, choice)


def leads_out(outcome: Outcome | None) -> bool:
    return bool(
        outcome and (outcome.goto or outcome.ending or any(leads_out(sequel) for sequel in outcome.then))
    )


def offer_choice(menu: Menu, choice: Choice) -> Move:
    game, hero = menu.game, menu.actor
    progress = game.world.progress
    move = Move(choice.id, worded(game, choice.label), action="story")
    # Leaving comes last, so that following the suggestions sees what a scene has to offer.
    move.worth = 2.0 * choice.advice + (0.0 if leads_out(choice.success or choice.result) else 3.0)
    notes = _price(game, hero, choice.cost, move) if choice.cost else []
    if not holds(game, choice.needs):
        move.disabled = worded(game, choice.lacking).rstrip(".") or "you lack what it takes"
    if trial := choice.check:
        move.attempt, move.rings = (
            attempt_at(game, hero, trial, choice.success, choice.failure),
            rings_of(trial),
        )
        watcher = next((who for who in game.others(hero) if who.status > hero.status and who.awake), None)
        improper = GROUP_OF[trial.skill] == "trade" and not {"stealth", "investigate"} & {*trial.tags}
        if watcher and improper and honor.rank(hero, "glory"):
            move.attempt.stake = honor.rank(hero, "glory")
            notes.append(f"stakes {move.attempt.stake} Glory: {watcher.called} is watching")
        if trial.rival:
            notes.append(f"a contest with {game.role(trial.rival).called}")
        notes += [f"{helper.called} assists" for helper in move.attempt.helpers]
    promised = choice.success or choice.result
    if promised and promised.promise:
        notes.append(f"stakes {honor.staked(promised.promise)}")
    for outcome, when in (
        (choice.result, ""),
        (choice.success, " if it works"),
        (choice.failure, " if it fails"),
    ):
        if outcome and holds(game, outcome.when):
            meant = outcome is not choice.failure
            notes += [f"costs {price}{when}" for price in _forfeits(game, hero, outcome, meant=meant)]
    move.note = "; ".join(notes)

    async def before() -> None:
        progress.taken.append(f"{progress.scene}/{choice.id}")
        if game.world.conflict:  # Its outcome is written to follow its label, as in any other scene.
            game.tell("choice", "{label}", label=move.label if hero.you else f"{hero.name}: {move.label}")
        if choice.check and choice.check.dice:
            game.world.staged = choice.check.dice.faces
        if choice.cost:
            await _pay(game, hero, choice.cost)

    async def effect(deed: Deed) -> None:
        outcome = (choice.success if deed.success else choice.failure) if deed.rolled else choice.result
        assert outcome, "a choice is checked for its outcomes when its script loads"
        await apply(game, outcome, deed.rolled)
        if deed.rolled and deed.check.attempt.stake and not deed.success:
            lost = deed.check.attempt.stake - deed.check.spent.get("excuse", 0)
            await honor.change(game, hero, "glory", -lost, "seen at a commoner's work")

    move.before, move.effect = before, effect
    return menu.add(move)


def _forfeits(game: Game, hero: Character, outcome: Outcome, *, meant: bool) -> list[str]:
    """Glory and Status that go by a mishap are not forfeited, and come with no warning."""
    deed = outcome.breach
    found = [str(honor.breach(game, hero, deed.tenet, deed.size))] if deed else []
    if meant:
        glory = max(0, -outcome.glory) + (
            honor.loss(hero, "glory", outcome.disgrace) if outcome.disgrace else 0
        )
        if glory:
            found.append(f"{-honor.award(game, hero, 'glory', -glory, '').amount.total} Glory")
        if outcome.status < 0:
            found.append(f"{-outcome.status} Status")
    return found


def _price(game: Game, hero: Character, cost: Cost, move: Move) -> list[str]:
    notes = []
    if cost.breach:
        move.cost(
            honor.breach(game, hero, cost.breach.tenet, cost.breach.size, worded(game, cost.breach.why))
        )
    if cost.glory:
        move.cost(honor.disgrace(game, hero, cost.glory, "it will be talked of"))
    if cost.defy:
        strife, reason = motives.price_of_defying(motives.torn(game, hero, cost.defy), cost.defy)
        notes.append(f"{strife} strife ({reason})")
    if cost.favor:
        debtor = game.role(cost.favor)
        notes.append(f"calls in the Favor from {debtor.called}")
        if debtor.id not in advantages.favors(hero):
            move.disabled = f"{debtor.called} owes you nothing"
    if cost.zeni:
        notes.append(f"costs {money(cost.zeni)}")
        if hero.zeni < cost.zeni:
            move.disabled = f"you have only {money(hero.zeni)}" if hero.zeni else "you have no money"
    if cost.item:
        name = game.script.items.get(cost.item) or game.catalogue.gear[cost.item].name
        notes.append(f"gives up: {worded(game, name)}")
        if not holds(game, f"has:{cost.item}"):
            move.disabled = "you do not have it to give"
    if cost.clock:
        notes.append(f"takes time ({worded(game, game.script.clocks[cost.clock].name)} +1)")
    move.worth -= 0.8 * len(notes)
    return notes


async def _pay(game: Game, hero: Character, cost: Cost) -> None:
    hero.zeni -= cost.zeni
    if cost.item:
        take(game, cost.item)
    if cost.defy:
        await motives.defy(game, motives.torn(game, hero, cost.defy), cost.defy)
    if cost.favor:
        advantages.lose(game, hero, advantages.favors(hero)[game.role(cost.favor).id])
    if cost.clock:
        await tick(game, cost.clock)

"""What a disadvantage costs in the story, when a check that it bears on goes wrong."""

from typing import Literal, NamedTuple

from engine import hooks
from engine.ability import Ability, Held
from engine.character.advantages import OPPOSITE
from engine.character.effects import place
from engine.character.gear import money
from engine.character.sheet import Character, Effect
from engine.checks.check import Attempt, Check
from engine.checks.moves import Menu
from engine.game import Game
from engine.story.details import lost_time
from engine.story.lives import STRONG, attitude, sway
from engine.story.outcomes import tick

Cost = Literal["offence", "time", "money"]
OUT_OF_POCKET = 10  # Zeni.
_BY_COST: dict[Cost, tuple[str, ...]] = {
    "offence": (
        "bluntness", "sheltered", "aloof", "stammer", "rustic-manners", "poor-memory", "soft-voice",
        "disliked-by-animals", "squeamishness", "short-temper", "painful-honesty", "suspicion", "jealousy",
        "maimed-visage", "muteness", "lost-memories",
        "shadowlands-taint-air", "shadowlands-taint-water", "shadowlands-taint-void",
        "disdain-for-compassion", "disdain-for-courage", "disdain-for-courtesy", "disdain-for-duty",
        "disdain-for-honor", "disdain-for-righteousness", "disdain-for-sincerity",
    ),
    "time": (
        "night-blindness", "old-wound", "weak-lungs", "short-sight", "unfinished-grief", "fear-of-deep-water",
        "fear-of-heights", "fear-of-fire", "damaged-heart", "damaged-organ", "maimed-arm", "lost-hand", "lost-eye",
        "maimed-foot", "cognitive-lapses",
    ),
    "money": (
        "greed", "clumsiness", "trusting-nature", "ill-starred", "fear-of-the-dark", "soft-heart", "thirst",
        "horror-of-trade", "superstition", "nerve-damage", "lost-fingers",
    ),
}  # fmt: skip
COSTS = {name: cost for cost, names in _BY_COST.items() for name in names}


class Price(NamedTuple):
    """Just one of these is set."""

    clock: str = ""
    zeni: int = 0
    offended: Character | None = None


def _clock(game: Game) -> str:
    """The scene's own, unless its next segment would make something happen."""
    if not (name := lost_time(game)):
        return ""
    clock, after = game.script.clocks[name], game.world.progress.clocks.get(name, 0) + 1
    return name if after < clock.size and all(step.at != after for step in clock.steps) else ""


def touchy(game: Game, hero: Character, who: Character) -> bool:
    """Friends overlook a slight, and those who are cool already expect it, so none moves a TN."""
    person = who.awake and not who.nature and not game.friendly(hero, who)
    return person and 0 <= attitude(game, who, hero) < STRONG


def _price(game: Game, attempt: Attempt, cost: Cost) -> Price | None:
    """Where no clock runs, lost time is the time of whoever is kept waiting."""
    hero = attempt.actor
    if cost == "money":
        return Price(zeni=min(hero.zeni, OUT_OF_POCKET)) if hero.zeni else None
    if cost == "time" and (clock := _clock(game)):
        return Price(clock=clock)
    present = game.present
    seen_by = (who for who in attempt.targets or present if who in present and touchy(game, hero, who))
    return Price(offended=who) if (who := next(seen_by, None)) else None


@Ability("rule", "Shortcomings", ours=True).when(hooks.SCENE_START)
async def shortcomings(me: Held, _: None) -> None:
    """Once a chapter for each disadvantage, failing a check that it bears on in a narrative scene costs you something more, and the choice warns of it. A fault of manner, such as Bluntness, Suspicion or a Flaw, makes someone think a step worse of you, though never a friend, and never past cool. An infirmity or a dread, such as Old Wound or Fear of Heights, advances the scene's clock, or else annoys whoever is kept waiting. An expensive one, such as Greed, Thirst or Clumsiness, costs 10 zeni."""
    game, hero = me.game, me.owner
    if hero.player and game.scene.kind == "narrative" and not game.adventure.lesson:
        for name in hero.abilities:
            if name in COSTS and f"story:{name}" not in hero.used:
                place(game, hero, Effect(liable.id, detail=name))


@Ability("effect", "Liable", unlisted=True).on(hooks.LIMITS)
def liable(me: Held, menu: Menu) -> None:
    """A disadvantage has yet to cost you anything this chapter."""
    game, name = me.game, me.effect.detail
    if menu.kind != "narrative" or me.owner.effect("ignoring", name):
        return
    trait = game.catalogue.abilities[name]
    for move in menu.moves:
        if not move.attempt or trait.tags.isdisjoint(move.tags):
            continue
        if price := _price(game, move.attempt, COSTS[name]):
            # Which bystander it is depends on how they feel once the check is over.
            whom = price.offended.called if price.offended and move.attempt.targets else "someone"
            loss = "time" if price.clock else money(price.zeni)
            risk = f"annoy {whom}" if price.offended else f"cost {loss}"
            warning = f"failing may {risk} ({trait.name})"
            if warning not in move.note:  # A listed choice is limited again when words stand in for it.
                move.note = f"{move.note}; {warning}" if move.note else warning


@liable.when(hooks.CHECKED)
async def _(me: Held, check: Check) -> None:
    game, hero, name = me.game, me.owner, me.effect.detail
    if check.success or check.retry or not check.traits or game.world.conflict or hero.dead:
        return
    trait = game.catalogue.abilities[name]
    hindered = (trait.kind, trait.name) in check.traits and check.net(OPPOSITE[trait.kind], trait.kind) < 0
    if not hindered or not (price := _price(game, check.attempt, COSTS[name])):
        return
    me.end()
    hero.used[f"story:{name}"] = "chapter"
    waiting = " {b} {b:are} kept waiting." if price.offended and COSTS[name] == "time" else ""
    line = game.phrase(f"shortcoming.{name}") + waiting + " ({trait}.)"
    game.tell("narration", line, a=hero, b=price.offended or hero, trait=trait.name)
    if price.offended:
        sway(game, price.offended, hero, -1)
    elif price.clock:
        await tick(game, price.clock)
    else:
        hero.zeni -= price.zeni
        game.tell("rule", "{a} {a:part} with {n}.", a=hero, n=money(price.zeni))

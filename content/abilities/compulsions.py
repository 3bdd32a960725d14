"""Traits that rule a deed in or out, whatever the dice say."""

from content.abilities.shortcomings import touchy
from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import place
from engine.character.sheet import Effect
from engine.checks.check import Check
from engine.checks.moves import Menu
from engine.story.details import in_plain_sight, notice_first
from engine.story.lives import sway
from engine.story.routes import ways_out
from engine.story.script import Choice
from engine.terms import Tag

BEYOND: dict[str, tuple[Tag, str]] = {
    "deafness": ("hearing", "you cannot hear it"),
    "lost-leg": ("running", "you cannot run"),
    "lost-arm": ("climbing", "you cannot climb"),
    "fractured-spine": ("strength", "your back will not bear it"),
}


@Ability("effect", "Past mending", unlisted=True).on(hooks.LIMITS)
def past_mending(me: Held, menu: Menu) -> None:
    """A scar rules some things out."""
    name = me.effect.detail
    if menu.kind != "narrative" or me.owner.effect("ignoring", name):
        return
    tag, reason = BEYOND[name]
    for move in menu.moves:
        if move.attempt and tag in move.tags and not move.disabled:
            move.disabled = f"{reason} ({me.game.catalogue.abilities[name].name})"


def _glorious(choice: Choice) -> bool:
    outcome = choice.success or choice.result
    shameful = (choice.cost and choice.cost.breach) or (outcome and outcome.breach)
    return bool(outcome and (outcome.glory > 0 or outcome.acclaim) and not shameful)


@Ability("effect", "Meant for great things", unlisted=True).on(hooks.COMPELLING)
def destined(me: Held, menu: Menu) -> None:
    """A chance of Glory cannot be passed up."""
    scene = me.game.scene
    if menu.kind != "narrative" or me.owner.effect("ignoring", me.effect.detail):
        return
    moves = {move.id: move for move in menu.moves if move.action == "story" and not move.disabled}
    offered = [choice for choice in scene.choices if choice.id in moves]
    if not (chances := [choice for choice in offered if _glorious(choice)]):
        return
    exits, topics = ways_out(scene), [choice.topic for choice in chances if choice.topic]
    for choice in offered:
        if not _glorious(choice) and (choice in exits or choice.topic in topics):
            moves[choice.id].disabled = "there is Glory to be had here (Delusions of Grandeur)"


@Ability("effect", "Finding fault", unlisted=True).when(hooks.CHECKED)
async def finding_fault(me: Held, check: Check) -> None:
    """A flaw cannot be left alone."""
    game, hero, mark = me.game, me.owner, f"story:{me.effect.detail}"
    if ("anxiety", "Perfectionism") not in check.traits or game.world.conflict or mark in hero.used:
        return
    hidden = [] if game.world.progress.next or game.world.progress.ending else in_plain_sight(game)
    superior = next(
        (who for who in game.present if who.status > hero.status and touchy(game, hero, who)), None
    )
    if hero.dead or not (hidden or superior):
        return
    hero.used[mark] = "chapter"
    game.tell("narration", game.phrase("trait.perfectionism") + " (Perfectionism.)", a=hero)
    if superior:
        sway(game, superior, hero, -1)
    if hidden:
        await notice_first(game, hidden)


unworldly = Ability("effect", "Unworldly", "Neither wealth nor power can tempt you.", unlisted=True)
HELD_AS = dict.fromkeys(BEYOND, past_mending) | {
    "delusions-of-grandeur": destined,
    "perfectionism": finding_fault,
    "enlightenment": unworldly,
}


@Ability("rule", "Compulsions", ours=True).when(hooks.SCENE_START)
async def compulsions(me: Held, _: None) -> None:
    """In a narrative scene, with Delusions of Grandeur you cannot leave, or choose otherwise, while a choice could win you Glory with no breach of Honor. With Perfectionism, once a chapter, a check that it bears on makes you point out a flaw: you notice something hidden, and a superior thinks worse of you. With Deafness you cannot listen, with a Lost Leg run, with a Lost Arm climb, or with a Fractured Spine use your strength. With Enlightenment, the power that the Taint offers never tempts you."""
    game, hero = me.game, me.owner
    if hero.player and game.scene.kind == "narrative" and not game.adventure.lesson:
        for name in hero.abilities:
            if name in HELD_AS:
                place(game, hero, Effect(HELD_AS[name].id, detail=name))

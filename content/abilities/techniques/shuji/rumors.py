"""The Air shūji of rumor, and the tracing of a rumor to its source."""

from content.abilities.shapes import action, vigilance
from content.abilities.techniques.shuji.shapes import (
    UNASKED,
    addressed,
    landed,
    listeners,
    shuji,
    understands,
)
from engine import hooks
from engine.ability import Ability, Held
from engine.character import honor
from engine.character.effects import place, shift_tn
from engine.character.knowledge import hidden_traits, learn
from engine.character.sheet import Character, Effect, Fit
from engine.character.stats import stat
from engine.checks.check import Attempt, Check
from engine.checks.moves import Deed, Menu
from engine.checks.spending import Spending
from engine.checks.steps import make
from engine.conflict.intrigue.moves import POINT
from engine.conflict.intrigue.objectives import pursued_by
from engine.conflict.points import score
from engine.story.details import hear_rumor, unheard_rumors
from engine.words import listed

TOWN_TN = 2  # With nobody in particular to tell.


def _spreading(check: Check) -> bool:
    """Asking for gossip has the same tag as starting it, but is an inquiry."""
    tags = check.tags
    return "rumor" in tags and check.group == "social" and "investigate" not in tags and "scheme" in tags


@shuji("Whispers of Court", 1, "air").on(hooks.MOVES)
def whispers_of_court(me: Held, menu: Menu) -> None:
    """A Scheme with Courtesy and Air, at the lowest Vigilance present, starts a rumor. If a rumor is your objective, it scores your Air plus your bonus successes. Anyone whose Vigilance is below your bonus successes believes it, and your next Social check on them is 1 TN easier. One opportunity brings you another rumor."""
    game, gossip = me.game, me.owner
    if menu.fighting or menu.kind == "battle":
        return
    heard = sorted(listeners(me, menu), key=lambda who: vigilance(me, [who]))
    aim = (
        next((each for each in pursued_by(game, gossip) if each.kind == "rumor"), None)
        if gossip.side
        else None
    )
    if not (addressed(me, menu) or (menu.kind == "downtime" and unheard_rumors(game))):
        return

    async def whisper(deed: Deed) -> None:
        if aim:
            aim.failures_running = 0 if deed.success else aim.failures_running + 1
        if not landed(me, deed):
            return
        if believers := [who for who in heard if vigilance(me, [who]) < deed.check.bonus]:
            game.tell(
                "rule", "It finds a believer in {names}.", names=listed([who.called for who in believers])
            )
        for who in believers:
            shift_tn(game, gossip, "A rumor believed", -1, Fit(skill="social", other=who.id))
        if aim:
            await score(game, aim, gossip.rings["air"] + deed.check.bonus, gossip)

    points = gossip.rings["air"]
    action(
        me, menu, whisper, "scheme", "rumor", "speech", skill="courtesy", ring="air", targets=heard, label=me.name,
        tn=vigilance(me, heard[:1]) if heard else TOWN_TN, per=None if aim else "scene",
        note=f"{points} rhetorical points or more" if aim else "start a rumor, and perhaps hear one",
        worth=POINT * points if aim and aim.points < aim.needed else 0.2 if gossip.side else UNASKED,
        spends=lambda spending: _listen(me, spending, heard),
    )  # fmt: skip


def _listen(me: Held, spending: Spending, heard: list[Character]) -> None:
    """The story's own rumors come first, then one being spread here, then talk of those present."""
    game, gossip = me.game, me.owner
    if not gossip.player:
        return
    objectives = game.conflict.objectives if gossip.side else []
    talk = [
        (game[o.by], "goal")
        for o in objectives
        if o.kind == "rumor" and o.by and "goal" not in game[o.by].known
    ]
    talk += [(who, trait.id) for who in heard for trait in hidden_traits(game, gossip, who)]

    async def listen() -> None:
        if not await hear_rumor(game) and talk:
            learn(game, gossip, *talk[0])

    if talk or unheard_rumors(game):
        spending.once("another-rumor", "Hear another rumor", lambda: spending.check.later.append(listen), 1.5)


@shuji("Rustling of Leaves", 1, "air", alias="Rustling of the Leaves").on(hooks.SPENDS)
def rustling_of_leaves(me: Held, spending: Spending) -> None:
    """When you spread a rumor with a Social skill and Air, each opportunity makes it 2 TN harder to trace to you."""
    check = spending.check
    if check.ring == "air" and check.success and _spreading(check) and me.owner.kind == "hero":
        trail = me.owner.effect(talked_about.id)
        worth = 0.2 if trail and trail.amount > 2 else 0.7
        spending.each(me.id, f"{me.name}: 2 TN harder to trace", lambda n: _cover(me, 2 * n), worth, 3)


def _cover(me: Held, harder: int) -> None:
    trail = me.owner.effect(talked_about.id) or place(me.game, me.owner, Effect(talked_about.id))
    trail.amount += harder


@Ability("rule", "Tracing a Rumor", ours=True).when(hooks.CHECKED)
async def tracing_a_rumor(me: Held, check: Check) -> None:
    """When a scene in which you spread a rumor ends, the sharpest person there makes a Sentiment check at your Vigilance. If they trace it to you, you lose 1 Glory, and your Social checks on them are 1 TN harder for the chapter."""
    if "rumor" in check.tags and check.success and _spreading(check) and me.owner.kind == "hero":
        _cover(me, 0)


@Ability("effect", "Source of a rumor").when(hooks.SCENE_END)
async def talked_about(me: Held, _: None) -> None:
    """Someone will try to trace it when the scene ends."""
    game, gossip = me.game, me.owner
    curious = [who for who in game.others(gossip) if who.able and understands(who)]
    if not curious:
        return
    tracer = max(curious, key=lambda who: who.skill("sentiment"))
    attempt = Attempt(
        game, tracer, "sentiment", stat(game, gossip, "vigilance", tracer), tracer.best_ring, resisting=True,
        basis=f"{gossip.name}'s Vigilance", shifts=[("a covered trail", me.effect.amount)] * bool(me.effect.amount),
    )  # fmt: skip
    if (await make(attempt)).success:
        game.tell("narration", game.phrase("shuji.traced"), a=gossip, b=tracer)
        await honor.grant(game, honor.disgrace(game, gossip, "trifling", "known for a gossip"))
        wary = Fit(skill="social", other=tracer.id)
        shift_tn(game, gossip, f"{tracer.name} knows who talks", 1, wary, until="chapter", once=False)

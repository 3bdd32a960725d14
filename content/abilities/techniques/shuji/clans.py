"""The Void shūji that each clan has from its founder."""

from functools import partial

from content.abilities.mounts import steed
from content.abilities.shapes import action, overcome, vigilance
from content.abilities.techniques.shuji.shapes import (
    afterward,
    could_strike,
    landed,
    listeners,
    shuji,
    strike_now,
    tell,
)
from engine import hooks
from engine.ability import Ability, Held
from engine.character.conditions import inflict
from engine.character.effects import place, shift_tn
from engine.character.knowledge import hidden_traits, learn, read, unknown
from engine.character.sheet import Character, Effect, Fit
from engine.checks.check import Attempt, Check
from engine.checks.moves import Deed, Menu, Move
from engine.checks.spending import Spending
from engine.conflict.field import within
from engine.flow.decision import Option
from engine.story.conditions import holds, open_choices
from engine.story.details import hear_rumor, leads, truth_at_hand, unheard_rumors, unveil_tns
from engine.story.outcomes import apply
from engine.story.speech import worded
from engine.story.stay import spend_time
from engine.terms import skill_name
from engine.words import count, listed

GOSSIP = ("secret", "fear", "desire", "ninjo", "giri")


def _once_a_chapter(me: Held, moves: list[Move]) -> None:
    """For a technique that stands in for a story's check."""

    def limit(move: Move) -> None:
        price = move.before

        async def before() -> None:
            me.owner.used[me.id] = "chapter"
            if price:
                await price()

        move.before, move.note = before, "; ".join(filter(None, ("once a chapter", move.note)))

    for move in moves:
        limit(move)


@shuji("Lady Doji's Decree", 2, "void", clan="crane").on(hooks.MOVES)
def lady_dojis_decree(me: Held, menu: Menu) -> None:
    """Once a chapter, a Courtesy/Void action against as many people as your school rank, at the Vigilance of the highest in Status. They cannot Attack you for a round, plus one for each bonus success, or until you Attack. Each opportunity adds a target of lower Status; two forbid Schemes as well."""
    game, doji = me.game, me.owner
    heard = listeners(me, menu) if doji.side and me.fresh and menu.kind != "battle" else []
    targets, added = heard[: doji.rank], list[Character]()
    if not targets:
        return
    first = max(targets, key=lambda foe: foe.status)

    def spends(spending: Spending) -> None:
        if spending.check.success:
            lesser = [foe for foe in heard if foe not in targets and foe.status < first.status]
            spending.aim("decree-more", "Extend the decree to", lesser, added.append, 3.0)
            spending.once(
                "decree-schemes",
                "Forbid Schemes against you too",
                lambda: None,
                2.5 if menu.kind == "intrigue" else 0.3,
                2,
            )

    async def decree(deed: Deed) -> None:
        if not deed.success:
            game.tell("action", "{a} {a:stand} perfectly still, and for a moment it nearly works.", a=doji)
            return
        rounds = 1 + deed.check.bonus
        for foe in (*targets, *added):
            schemes = "scheme" if "decree-schemes" in deed.check.spent else ""
            place(
                game, foe, Effect(awed.id, source=doji.id, detail=schemes, until="turn-start", turns=rounds)
            )
        names = listed([foe.called for foe in (*targets, *added)])
        game.tell(
            "action",
            "{a} {a:stand} so calmly that it would be absurd to strike {a.them}. For {n}, {names} cannot.",
            a=doji,
            n=count(rounds, "round"),
            names=names,
        )

    worth = 3.0 if menu.fighting and menu.friends else 0.3
    action(
        me,
        menu,
        decree,
        "speech",
        "appearance",
        skill="courtesy",
        ring="void",
        tn=vigilance(me, [first]),
        targets=targets,
        note="once a chapter; they cannot Attack you until you do",
        worth=worth,
        per="chapter",
        spends=spends,
    )


@Ability("effect", "Awed").on(hooks.LIMITS)
def awed(me: Held, menu: Menu) -> None:
    """You cannot bring yourself to attack one person."""
    for move in menu.moves:
        if not move.tags.isdisjoint(("attack", me.effect.detail)) and any(
            target.id == me.effect.source for target in move.targets
        ):
            move.disabled = "Lady Doji's Decree forbids it"


@awed.when(hooks.DECLARED)
async def _(me: Held, deed: Deed) -> None:
    if deed.actor.id == me.effect.source and "attack" in deed.move.tags:
        me.end()


@shuji("Lady Shinjo's Speed", 2, "void", clan="unicorn").on(hooks.MOVES)
def lady_shinjos_speed(me: Held, menu: Menu) -> None:
    """With a steed, a downtime activity, TN 2 Survival/Void: you cover the road ahead in half the time. The most pressing clock goes back by 1, or with none running you gain two days, or in a brief stay time for two more things. One person can ride with you, and an opportunity brings along as many mounted friends as your school rank. The same check stands in for any ride or race."""
    game, rider = me.game, me.owner
    if rider.side or not steed(rider):
        return
    ride = partial(Attempt, game, rider, "survival", 2, "void", tags=frozenset({"riding"}), basis=me.name)
    overcome(me, menu, ("riding", "running"), ride, "{a} {a:give} the horse its head, and the road shortens.")
    led = sorted(game.friends(rider), key=lambda who: bool(steed(who)))[1:]
    if menu.kind != "downtime" or len(led) > rider.rank or not all(map(steed, led)):
        return
    progress = game.world.progress
    left = {name: game.script.clocks[name].size - ticks for name, ticks in progress.clocks.items() if ticks}
    pressing = min((name for name in left if left[name]), key=left.__getitem__, default="")

    def spends(spending: Spending) -> None:
        if led and spending.check.success:
            spending.once("lead", "Bring the others along at your pace", lambda: None, 9.0)

    async def gallop(deed: Deed) -> None:
        if not deed.success or (led and "lead" not in deed.check.spent):
            tell(me, "outpaced" if deed.success else "miss")
            return
        tell(me)
        if pressing:
            progress.clocks[pressing] -= 1
            clock = game.script.clocks[pressing]
            name, ticks = worded(game, clock.name), progress.clocks[pressing]
            game.tell("clock", "{name}: back to {n} of {size}.", name=name, n=ticks, size=clock.size)
        else:
            spend_time(game, rider, -2)

    action(
        me, menu, gallop, "riding", skill="survival", ring="void", per="scene", worth=2.5, spends=spends,
        note="wins back time on the road",
    )  # fmt: skip


@shuji("Lord Akodo's Roar", 2, "void", clan="lion", reaction=True).on(hooks.MOVES)
def lord_akodos_roar(me: Held, menu: Menu) -> None:
    """Once a chapter, an action, TN 1 Command/Void: every enemy within your school rank in range bands is Dazed. Every two opportunities let a friend within range 3 Strike a Dazed foe at once. Outside a conflict, the roar stands in for a threat."""
    game, lion = me.game, me.owner
    if not me.fresh or menu.kind == "battle":
        return
    if not lion.side:
        shout = partial(Attempt, game, lion, "command", 1, "void", tags=frozenset({"threat"}), basis=me.name)
        _once_a_chapter(
            me, overcome(me, menu, ["threat"], shout, "{a} {a:roar}, and dust sifts off everything.")
        )
        return
    foes = [foe for foe in menu.foes if foe.side and within(game, lion, foe, 0, lion.rank)]
    fresh = [foe for foe in foes if not foe.effect("dazed")]

    async def pounce(friend: Character) -> None:
        await strike_now(me, friend, [foe for foe in menu.foes if foe.effect("dazed")])

    def spends(spending: Spending) -> None:
        check = spending.check
        dazed = [foe for foe in menu.foes if foe.effect("dazed") or (check.success and foe in foes)]
        near = [who for who in menu.friends if menu.fighting and within(game, lion, who, 0, 3)]
        spending.aim(
            "pounce", "A Strike at once, for", [who for who in near if could_strike(me, who, dazed)],
            lambda who: check.later.append(partial(pounce, who)), 4.0, 2,
        )  # fmt: skip

    async def roar(deed: Deed) -> None:
        if landed(me, deed):
            for foe in fresh:
                await inflict(game, foe, "dazed", lion)

    if fresh:
        action(
            me, menu, roar, "threat", "speech", skill="command", ring="void", tn=1, targets=foes, label=me.name,
            note=f"once a chapter; {count(len(fresh), 'foe')} Dazed", worth=1.6 * len(fresh), per="chapter", spends=spends,
        )  # fmt: skip


@shuji("Lord Bayushi's Whispers", 2, "void", clan="scorpion", alias="Lord Bayushi's Whisper").on(hooks.MOVES)
def lord_bayushis_whispers(me: Held, menu: Menu) -> None:
    """Once a chapter, outside a conflict, TN 2 Skulduggery/Void: an informant tells you something true about the matter in hand, or about a person here. For an opportunity they also have your school rank in a skill that you name. For the scene you roll their ranks if those are higher, and otherwise they assist you."""
    game, spy = me.game, me.owner
    if spy.side or not me.fresh:
        return
    people = {who.id: who for who in menu.foes if any(unknown(game, spy, [who], fact) for fact in GOSSIP)}
    topics = [Option(name, who.name) for name, who in people.items()]
    if unheard_rumors(game) or leads(game):
        topics.insert(0, Option("the-matter", "The matter in hand"))
    skills = dict.fromkeys(move.attempt.skill for move in menu.moves if move.attempt and not move.disabled)

    def hire(skill: str) -> None:
        place(
            game,
            spy,
            Effect(informant.id, f"An informant's {skill_name(skill)}", amount=spy.rank, detail=skill),
        )

    def spends(spending: Spending) -> None:
        if spending.check.success:
            choices = [(skill, skill_name(skill), skill) for skill in skills]
            spending.among("informant", "The informant is skilled in", choices, hire, 1.5, again=False)

    async def listen(deed: Deed) -> None:
        if not landed(me, deed):
            return
        topic = (await game.choose(spy, "topic", "What do you ask about?", topics, me.id)).option.id
        if who := people.get(topic):
            learn(game, spy, who, next(fact for fact in GOSSIP if unknown(game, spy, [who], fact)))
        elif not await hear_rumor(game) and (truth := truth_at_hand(game)):
            await apply(game, truth)

    if topics:
        action(
            me, menu, listen, "criminals", "investigate", skill="skulduggery", ring="void", per="chapter",
            note="once a chapter; an informant tells you something true", worth=1.0, spends=spends,
        )  # fmt: skip


@Ability("effect", "Informant").on(hooks.MAKING)
def informant(me: Held, check: Check) -> None:
    """Someone in your pay lends a hand with one skill."""
    if check.skill != me.effect.detail or check.attempt.resisting:
        return
    better = me.effect.amount - me.owner.skill(check.skill)
    check.skill_dice.add(me.name, max(1, better))
    if better <= 0:
        check.keep.add(me.name, 1)


@shuji("Lord Togashi's Insight", 2, "void", clan="dragon").on(hooks.MOVES)
def lord_togashis_insight(me: Held, menu: Menu) -> None:
    """Once a chapter, an action, TN 2 Meditation/Void: a vision points to the most promising course and lays bare any concealed TN, or in a conflict shows you your chief opponent's limits and one hidden trait. One opportunity makes your next check on the problem easier by your school rank."""
    game, seer = me.game, me.owner
    if not me.fresh:
        return
    foe = (
        min(menu.foes, key=lambda who: (who.kind == "minion", -who.status), default=None)
        if seer.side
        else None
    )
    courses = [] if seer.side else [choice for choice in open_choices(game) if holds(game, choice.needs)]
    if not foe and len(courses) < 2:
        return

    def spends(spending: Spending) -> None:
        ease = partial(
            shift_tn, game, seer, me.name, -seer.rank, Fit(other=foe.id) if foe else Fit(action="story")
        )
        label = f"Your next check on the problem is {seer.rank} TN easier"
        spending.once("foresight", label, lambda: afterward(spending.check, ease), 1.0 * seer.rank)

    async def see(deed: Deed) -> None:
        if not landed(me, deed):
            return
        if foe:
            read(game, seer, foe)
            for trait in hidden_traits(game, seer, foe)[:1]:
                learn(game, seer, foe, trait.id)
            return
        promising = leads(game)
        course = max(courses, key=lambda choice: (choice in promising, choice.advice))
        game.tell(
            "clue", "One course stays in the mind afterward: “{label}”.", label=worded(game, course.label)
        )
        if not game.world.progress.unveiled and any(each.check and each.check.concealed for each in courses):
            unveil_tns(game)

    action(
        me, menu, see, "spirits", "patience", skill="meditation", ring="void", per="chapter", spends=spends,
        note="once a chapter; a vision of the way forward", worth=0.6 if foe else -1.5,
    )  # fmt: skip

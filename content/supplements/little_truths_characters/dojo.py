"""Dojo: where a school was learned, and the one thing that each is known for."""

from content.supplements.d10s import fifth, quarter
from content.supplements.little_truths_characters.points import RANK
from content.supplements.little_truths_characters.shapes import (
    Applies,
    add_dice,
    helped,
    role,
    tests_nerve,
    with_dice,
    with_tn,
)
from engine import hooks
from engine.ability import Ability, Held, Lesson
from engine.catalogue import Catalogue
from engine.character.creation.interview import Choice, Interview, Question
from engine.character.creation.wording import EXPERIENCE
from engine.character.harm import Blow
from engine.character.sheet import Character
from engine.checks.check import Check
from engine.checks.d10 import Roll
from engine.terms import Ring, Skill, half, skill_name

GUEST = 3  # XP, at the dojo of a clan that no hero is born to.
NO_HEROES = ("mantis", "badger", "fox", "sparrow")


def dojo(name: str, whose: str, text: str) -> Ability:
    """`whose` is a clan, "monk", or nothing for one that takes anybody."""

    def price(catalogue: Catalogue, who: Character) -> int | None:
        if any(catalogue.abilities[held].kind == "dojo" for held in who.abilities):
            return None
        if whose in ("", who.clan, role(catalogue, who)):
            return 0
        return GUEST if whose in NO_HEROES else None

    door = f"For the {whose.title()}" if whose not in ("", "monk") else "For monks" if whose else "For anyone"
    door += f", and guests at {GUEST} XP" * (whose in NO_HEROES)
    lesson = Lesson(("Dojo",), price, 1.0 if whose in NO_HEROES else 12.0)
    return Ability("dojo", name, f"{text} {door}.", lesson=lesson)


def _emphasis(made: Ability, applies: Applies) -> Ability:
    return made.on(hooks.MAKING)(
        lambda me, check: check.traits.append(("distinction", me.name)) if applies(check) else None
    )


def _drilled(name: str, whose: str, skill: Skill) -> Ability:
    made = dojo(name, whose, f"It counts as a distinction on your {skill_name(skill)} checks.")
    return _emphasis(made, lambda check: check.skill == skill)


def _about(*tags: str) -> Applies:
    return lambda check: not check.tags.isdisjoint(tags)


def _facing(check: Check, *clans: str) -> bool:
    return any(target.clan in clans and target is not check.actor for target in check.targets)


def _befriended(name: str, whose: str, ring: Ring) -> Ability:
    made = dojo(
        name, whose, f"You are a friend of {ring.title()}: roll one more Ring die when you resist with it."
    )
    made.ours = True
    return with_dice(made, lambda check: check.attempt.resisting and check.ring == ring, 1)


def _spare_void(name: str, whose: str, what: str, applies: Applies) -> Ability:
    def offer(me: Held, check: Check) -> None:
        today = f"{me.id}-day-{me.game.world.progress.day}"
        if applies(check) and check.boost(
            today, f"{me.name}: the day's Void point", per="chapter", worth=1.0
        ):
            add_dice(check, me.name, 1, 1)

    text = f"Once a day, roll and keep one more Ring die on {what}, as if with a Void point."
    return dojo(name, whose, text).on(hooks.MAKING)(offer)


def _ghost(who: Character) -> bool:
    return "ghost" in who.profile or "undead" in who.nature


DOJO = (
    _drilled("Kaiu Battle Dojo", "crab", "tactics"),
    _drilled("Kaiu Engineering Academy", "crab", "labor"),
    with_dice(dojo("Iron Crane Dojo", "crane", "Roll one more Ring die on Courtesy checks to persuade or deceive."), lambda check: check.skill == "courtesy" and _about("persuade", "deceit")(check), 1),
    with_tn(dojo("Katogama Dojo", "crane", "Your Social checks on another Crane are 1 TN easier."), lambda check: check.group == "social" and _facing(check, "crane"), -1),
    _drilled("Mountain's Shadow Dojo", "dragon", "tactics"),
    _befriended("Suigeki Toshi", "dragon", "water"),
    _emphasis(dojo("Feathered Claw Dojo", "lion", "You have a friend among the Crane: it counts as a distinction on Social checks on any of them."), lambda check: check.group == "social" and _facing(check, "crane")),
    _emphasis(dojo("Humility Dojo", "lion", "You have studied the Scorpion, and not fondly: it counts as a distinction on checks against one."), lambda check: _facing(check, "scorpion")),
    _spare_void("Kyūden Ikoma", "lion", "a Scholar check", lambda check: check.group == "scholar" and not isinstance(check.attempt.about, Ability)),
    with_dice(dojo("Steady Heart Dojo", "phoenix", "Roll one more Ring die on a Social check that anyone helps you with."), lambda check: check.group == "social" and helped(check), 1),
    _drilled("Honor's Lesson Dojo", "scorpion", "courtesy"),
    _spare_void("Ryōko Owari Toshi", "scorpion", "a Social check against someone", lambda check: check.group == "social" and (check.targets or check.attempt.rival)),
    with_dice(dojo("Dojo of the Center", "unicorn", "Roll and keep one more Ring die on checks of endurance."), _about("endurance"), 1, 1),
    _emphasis(dojo("Gatherer of Winds Temple", "unicorn", "It counts as a distinction on checks about riding."), _about("riding")),
    _emphasis(dojo("Shiro Usagi", "hare", "You were raised to hate blood sorcery: it counts as a distinction on checks about the Shadowlands, and against its creatures."), lambda check: "shadowlands" in check.tags or any("shadowlands" in foe.nature for foe in check.targets)),
    with_dice(dojo("Temple of Emma-Ō", "monk", "Roll one more Ring die on checks against ghosts and the walking dead."), lambda check: any(map(_ghost, check.targets)), 1),
    with_dice(dojo("Thunder Plain Dojo", "monk", "Roll one more Ring die on the assessment that sets your initiative."), lambda check: check.attempt.action == "assess", 1),
    with_dice(dojo("Dojo of the Final Coin", "mantis", "Roll one more Ring die on Social checks about money, or on someone you know to be greedy."), lambda check: check.group == "social" and ("money" in check.tags or any("greed" in who.known for who in check.targets)), 1),
    _befriended("Shrine of Kaze-no-Kami", "mantis", "air"),
    _befriended("Toshi no Inazuma", "mantis", "water"),
    _emphasis(dojo("Yakamo Seidō", "mantis", "You have a friend among the Crab: it counts as a distinction on Social checks on any of them."), lambda check: check.group == "social" and _facing(check, "crab")),
    _emphasis(dojo("Kyūden Kitsune", "fox", "It counts as a distinction on checks about tracking or the wilds."), _about("tracking", "wilds")),
    _befriended("Kitsune Mori Mura", "fox", "earth"),
    with_tn(dojo("Kyūden Suzume", "sparrow", "Your Social checks with commoners are 1 TN easier."), lambda check: check.group == "social" and "peasants" in check.tags, -1),
)  # fmt: skip


@with_dice(dojo("Razor's Edge Dojo", "crab", "Roll and keep one more die against Fear, and when you resist with Meditation."), tests_nerve, 1, 1).on(hooks.ROLLING_D10)  # fmt: skip
def razors_edge(me: Held, roll: Roll) -> None:
    if "fear" in roll.tags:
        roll.rolled.add(me.name, 1)
        roll.kept.add(me.name, 1)


@dojo("Fallen Mountain Dojo", "badger", "Add your Water to a d10 roll against Fear. With Water 3 or more, resisting with Meditation is 1 TN easier.").on(hooks.ROLLING_D10)  # fmt: skip
def fallen_mountain(me: Held, roll: Roll) -> None:
    if "fear" in roll.tags:
        roll.bonus.add(me.name, me.owner.rings["water"])


with_tn(fallen_mountain, lambda check: tests_nerve(check) and fifth(check.actor.rings["water"]), -1)


@dojo("Far Runner Dojo", "crab", "A Movement or running check that succeeds gains bonus successes of half your Earth.").when(hooks.SUCCEEDING)  # fmt: skip
async def far_runner(me: Held, check: Check) -> None:
    if check.skill == "fitness" and not check.tags.isdisjoint(("movement", "running")):
        check.bonuses.add(me.name, half(me.owner.rings["earth"]))


@dojo("Bishamon Seidō", "lion", "In Fire stance, the first Attack on you each round is 1 TN harder.").on(hooks.TARGETED)  # fmt: skip
def bishamon_seido(me: Held, check: Check) -> None:
    if "attack" in check.tags and me.fresh and me.owner.in_stance("fire"):
        check.tn.add(me.name, 1)
        check.costs.append(lambda: me.owner.used.update({me.id: "round"}))


def _commissioned(_: Catalogue, who: Character) -> None:
    who.status = min(100, who.status + RANK // 2)


crossroads = dojo("Crossroads Dojo", "lion", "You leave it with a rank in the army, and 5 more Status.")
crossroads.lesson = crossroads.lesson and crossroads.lesson._replace(taken=_commissioned)


@dojo("Shiro Otaku Dojo", "unicorn", "From the saddle, your melee damage rises by a quarter of your school rank, rounded up.").on(hooks.HITTING)  # fmt: skip
def shiro_otaku(me: Held, hit: Blow) -> None:
    if hit.weapon and me.game.catalogue.gear[hit.weapon.kind].skill == "melee" and me.owner.effect("riding"):
        hit.damage.add(me.name, quarter(me.owner.rank))


@dojo("Otaku Infantry Dojo", "unicorn", "On foot, your damage with a polearm rises by a quarter of your school rank, rounded up.").on(hooks.HITTING)  # fmt: skip
def otaku_infantry(me: Held, hit: Blow) -> None:
    if (
        hit.weapon
        and me.game.catalogue.gear[hit.weapon.kind].family == "polearm"
        and not me.owner.effect("riding")
    ):
        hit.damage.add(me.name, quarter(me.owner.rank))


@dojo("Heaven's Breath Dojo", "unicorn", "When you spend a Void point on a check, it is 1 TN easier with Honor 30 or more, and 2 with 80.").on(hooks.MAKING)  # fmt: skip
def heavens_breath(me: Held, check: Check) -> None:
    if "void-point" in check.extras and (eased := fifth(me.owner.honor // RANK)):
        check.tn.add(me.name, -eased)


@dojo("Sharp Eye Dojo", "hare", "Roll one more Ring die on Ranged Attacks if your Water is 2 or more.").on(hooks.MAKING)  # fmt: skip
def sharp_eye(me: Held, check: Check) -> None:
    if check.skill == "ranged" and "attack" in check.tags and me.owner.rings["water"] >= 2:
        add_dice(check, me.name, 1)


@dojo("Shrine of the Ki-Rin", "monk", "You are lucky: once a chapter, make a failed check again.").when(hooks.FAILING)  # fmt: skip
async def shrine_of_the_ki_rin(me: Held, check: Check) -> None:
    if (
        me.fresh
        and not (check.retry or check.doomed)
        and await me.game.confirm(
            me, "The Ki-Rin's luck is still with you.", "Make the check again", check.likelihood * 3 - 1
        )
    ):
        me.owner.used[me.id] = "chapter"
        me.game.tell("rule", "{a} {a:try} again ({name}).", a=me.owner, name=me.name)
        check.retry = check.attempt


shrine_of_the_ki_rin.reaction = shrine_of_the_ki_rin.ours = True


@dojo("Dedicated Sensei", "", "One teacher had you to themselves. It counts as a distinction on checks of your school's chief skill, outside a conflict.").on(hooks.MAKING)  # fmt: skip
def dedicated_sensei(me: Held, check: Check) -> None:
    who = me.owner
    if who.school and not who.side and check.skill == me.game.catalogue.schools[who.school].best_skills[0]:
        check.traits.append(("distinction", me.name))


async def _where_trained(desk: Interview) -> None:
    catalogue, hero = desk.catalogue.including([desk.hero]), desk.hero
    lessons = {
        each.id: (each, each.lesson)
        for each in catalogue.abilities.values()
        if each.kind == "dojo" and each.lesson and each.lesson.price(catalogue, hero) == 0
    }
    choices = [Choice(name, each.name, "", each.text) for name, (each, _) in lessons.items()]
    choices.append(Choice("none", "None of these", "choose one later, when you train", weight=0))
    chosen = (await Question("dojo", EXPERIENCE, "Which dojo trained you?", rule.text, choices)).choice
    if chosen in lessons:
        desk.learn(chosen)
        if taken := lessons[chosen][1].taken:
            taken(catalogue, hero)


rule = Ability(
    "rule",
    "Dojo",
    f"One school is taught in many halls, and each leaves its own mark. A hero belongs to one dojo, for life. One of your own clan costs nothing; the Mantis, Badger, Fox and Sparrow take guests for {GUEST} XP.",
    interview=_where_trained,
)

"""The highest ranks of a skill, which take a teacher or a quest as well as XP."""

from functools import partial

from engine import hooks
from engine.ability import Ability, Held
from engine.character.advancement import HIGHEST, Advance, advance, advances
from engine.character.effects import drop, place
from engine.character.gear import ZENI_IN
from engine.character.npcs import from_profile
from engine.character.sheet import Character, Effect
from engine.checks import d10
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu, Move
from engine.game import Game
from engine.ledger import Ledger
from engine.story.calendar import MONTH
from engine.story.lives import attitude
from engine.story.stay import LONG
from engine.terms import GROUP_OF, Skill, skill_name

FIRST_TAUGHT = 4
FEE = 2 * ZENI_IN["koku"]
FEATS, FEAT = 3, 3  # Scenes, and the successes needed in each.
HEADING = "Teachers and quests"

# In each, `detail` is the skill and `amount` the rank that is sought.
ready = Ability("effect", "Ready to Learn", unlisted=True)
tutelage = Ability("effect", "Tutelage", unlisted=True)  # `turns` is the day of the next roll.
quest = Ability("effect", "Skill Quest", unlisted=True)  # `turns` is how many feats are left.


def _ready(who: Character, skill: str, rank: int) -> bool:
    return bool((effect := who.effect(ready.id, skill)) and effect.amount == rank)


@Ability("rule", "Teachers and Quests").on(hooks.ADVANCING)
def teachers(me: Held, steps: list[Advance]) -> None:
    """Ranks 4 and 5 of a skill take a teacher or a quest before XP will buy them. A teacher needs a higher rank than the one taught, and rolls Fire + Command at 5 times that rank; after a failure they try again each month. A hired master costs 2 koku. You can be on one quest at a time: in three scenes outside downtime, succeed at a check of that skill with three successes."""
    for at, step in enumerate(steps):
        if step.id in GROUP_OF:
            rank = me.owner.skills.get(step.id, 0) + 1
            if rank >= FIRST_TAUGHT and not _ready(me.owner, step.id, rank):
                steps[at] = step._replace(barred="takes a teacher or a quest, which you can seek in downtime")


def master(game: Game) -> Character:
    who = from_profile(game.catalogue, "captain", "hired-master")
    who.name, who.rings["fire"], who.skills, who.abilities = "Hired master", 4, {"command": 2}, []
    return who


def lesson(game: Game, teacher: Character, subject: str, rank: int) -> d10.Roll:
    tn = Ledger("TN", [(f"5 × rank {rank}", 5 * rank)])
    return d10.prepare(game, teacher, f"Teaching {subject}", "fire", "command", tn)


def _teachers(game: Game, hero: Character, skill: Skill, rank: int) -> list[Character]:
    """Of those who know enough and are willing, whoever teaches best."""
    known = [
        who
        for who in game.world.characters.values()
        if who.skill(skill) > rank and not who.dead and not who.nature
        and (game.friendly(hero, who) or (who.life and who.life.met and not who.life.away and attitude(game, who, hero) > 0))
    ]  # fmt: skip
    return sorted(known, key=lambda who: -lesson(game, who, skill, rank).chance())[:1]


@teachers.on(hooks.MOVES)
def _(me: Held, menu: Menu) -> None:
    game, hero = me.game, me.owner
    if menu.kind != "downtime":
        return
    sought = hero.effect(quest.id)
    for skill in GROUP_OF:
        rank = hero.skill(skill) + 1
        if not FIRST_TAUGHT <= rank <= HIGHEST or _ready(hero, skill, rank):
            continue
        subject = f"{skill_name(skill)} {rank}"
        if not hero.effect(tutelage.id, skill):
            hired = [master(game)] * bool(
                game.scene.market or (game.world.province and not game.scene.confined)
            )
            for teacher in _teachers(game, hero, skill, rank) or hired:
                fee, roll = FEE * (teacher in hired), lesson(game, teacher, subject, rank)
                note = "2 koku; " * bool(fee) + f"the teacher rolls {roll.dice} against TN {roll.tn.total}"
                move = Move(
                    f"study:{skill}", f"Study {subject} under {teacher.called}", note, odds=roll.chance()
                )
                move.worth = 3.0 if hero.xp >= rank else 0.3
                move.disabled = "it costs 2 koku" * (hero.zeni < fee)
                move.action, move.days, move.heading = "study", LONG, HEADING
                move.effect = partial(_study, teacher, skill, rank, fee)
                menu.add(move)
        if not sought or sought.detail != skill:
            note = f"{FEAT} successes on one check, in {FEATS} scenes" + "; ends your present quest" * bool(
                sought
            )
            move = Move(f"quest:{skill}", f"Take up a quest for {subject}", note, -2.0 if sought else 6.0)
            move.action, move.free, move.heading = "quest", True, HEADING
            move.effect = partial(_set_out, skill, rank)
            menu.add(move)


async def _study(teacher: Character, skill: Skill, rank: int, fee: int, deed: Deed) -> None:
    deed.actor.zeni -= fee
    await _enrol(deed.game, deed.actor, teacher, skill, rank)


async def _enrol(game: Game, student: Character, teacher: Character, skill: Skill, rank: int) -> None:
    course = Effect(tutelage.id, source=teacher.id, amount=rank, detail=skill, until="never")
    await _teach(game, student, place(game, student, course))


@teachers.cue("lesson")
async def _(me: Held, _: int) -> None:
    """The one named teaches the hero their own best skill."""
    game, teacher, hero = me.game, me.owner, me.game.hero
    skill = max(GROUP_OF, key=teacher.skill)
    if (rank := hero.skill(skill) + 1) < teacher.skill(skill) and not hero.effect(tutelage.id, skill):
        await _enrol(game, hero, teacher, skill, rank)


async def _teach(game: Game, student: Character, course: Effect) -> None:
    """If the teacher is gone, a master takes the pupil over."""
    teacher = game.world.characters.get(course.source)
    teacher = teacher if teacher and not teacher.dead else master(game)
    subject = f"{skill_name(course.detail)} {course.amount}"
    if (await d10.throw(game, lesson(game, teacher, subject, course.amount))).success:
        game.tell("narration", game.phrase("lesson"), a=student, b=teacher)
        _qualify(game, student, course)
    else:
        course.turns = game.world.progress.day + MONTH
        game.tell("narration", game.phrase("lesson.miss"), a=student, b=teacher)
        game.tell("rule", "The lessons go on, and the roll is made again in a month.")


def _qualify(game: Game, who: Character, course: Effect) -> None:
    skill, rank = course.detail, course.amount
    for ability in (ready, tutelage, quest):
        drop(who, ability.id, skill)
    if rank < FIRST_TAUGHT:  # Only a story teaches these, and its teacher saves the pupil their price.
        for step in advances(game.catalogue, who):
            if step.id == skill and who.skills.get(skill, 0) < rank:
                who.earn(step.cost)
                game.tell("rule", "The lessons are worth {n} XP to {a}.", a=who, n=step.cost)
                advance(game, who, step)
        return
    place(game, who, Effect(ready.id, amount=rank, detail=skill, until="never"))
    game.tell("rule", "{a} can now buy {skill} {n} with XP.", a=who, skill=skill_name(skill), n=rank)


@tutelage.when(hooks.NIGHT)
async def _(me: Held, _: None) -> None:
    if me.game.world.progress.day >= me.effect.turns:
        await _teach(me.game, me.owner, me.effect)


async def _set_out(skill: Skill, rank: int, deed: Deed) -> None:
    drop(deed.actor, quest.id)
    place(deed.game, deed.actor, Effect(quest.id, amount=rank, detail=skill, until="never", turns=FEATS))
    deed.game.tell(
        "rule", "{a} {a:are} on a quest for {skill} {n}.", a=deed.actor, skill=skill_name(skill), n=rank
    )


@quest.when(hooks.CHECKED)
async def _(me: Held, check: Check) -> None:
    feat = check.skill == me.effect.detail and check.success and check.successes >= FEAT
    if feat and me.fresh and me.game.scene.kind != "downtime":
        me.owner.used[me.id] = "scene"
        me.effect.turns -= 1
        me.game.tell(
            "rule", "A feat for {a.s} quest: {n} of {all}.", a=me.owner, n=FEATS - me.effect.turns, all=FEATS
        )
        if not me.effect.turns:
            _qualify(me.game, me.owner, me.effect)


@teachers.on(hooks.SHEET)
def _(me: Held, records: list[tuple[str, str]]) -> None:
    for effect in me.owner.effects:
        subject = f"{skill_name(effect.detail)} {effect.amount}"
        if effect.id == quest.id:
            records.append(("Quest", f"{subject}: {FEATS - effect.turns} of {FEATS} feats"))
        elif effect.id == tutelage.id:
            records.append(
                ("Lessons", f"{subject}: the next roll is on day {(effect.turns - 1) % MONTH + 1}")
            )
        elif effect.id == ready.id and effect.amount > me.owner.skills.get(effect.detail, 0):
            records.append(("Ready to learn", subject))

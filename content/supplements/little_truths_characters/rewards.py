"""What a life earns: the yearly stipend, the standing of a veteran, and the seven awards of XP."""

from content.supplements.little_truths_characters.points import RANK, count_up, tallied
from engine import hooks
from engine.ability import Ability, Held
from engine.character.advancement import RANK_XP
from engine.character.creation.interview import STARTING_XP, Choice, Interview, Question
from engine.character.creation.wording import EXPERIENCE
from engine.character.gear import ZENI_IN, money
from engine.character.honor import AWARDS, Award
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.checks.check import Check
from engine.game import Game
from engine.ledger import Ledger
from engine.story.calendar import YEAR
from engine.terms import RINGS, half
from engine.words import count

XP_FOR_A_RANK = 50
# Each award's name, and the marks that earn its first point and its second.
SEVEN = {
    "attendance": ("Shusseki", 0, 20), "role-play": ("Yakuwari", 2, 8), "creativity": ("Sōzōryoku", 3, 5),
    "knowledge": ("Jinchi", 1, 5), "wisdom": ("Chie", 1, 4), "theme": ("Shudai", 1, 4), "heroism": ("Yūkansa", 1, 3),
}  # fmt: skip

marks = Ability("effect", "Marks", unlisted=True)


def _on_the_payroll(game: Game, who: Character) -> bool:
    return who.kind == "hero" and who.status > 0 and "honor-and-steel" not in game.catalogue.supplements


@Ability("rule", "Yearly Stipend").when(hooks.NIGHT)
async def yearly_stipend(me: Held, _: None) -> None:
    """On the first day of each year your lord sends you a koku for each point of Status. It is not paid where Honor and Steel pays by the month."""
    game, who = me.game, me.owner
    if game.world.progress.day % YEAR == 1 and _on_the_payroll(game, who):
        zeni = who.status * ZENI_IN["koku"]
        who.zeni += zeni
        template = game.phrase("little-truths.stipend") + " (Yearly stipend: {n}.)"
        game.tell("rule", template, (Ledger("Koku", [("Status", who.status)]),), a=who, n=money(zeni))


@yearly_stipend.on(hooks.SHEET)
def _(me: Held, lines: list[tuple[str, str]]) -> None:
    if _on_the_payroll(me.game, me.owner):
        days = YEAR - (me.game.world.progress.day - 1) % YEAR
        lines.append(("Stipend", f"{me.owner.status} koku at the new year, in {count(days, 'day')}"))


async def _past_exploits(desk: Interview) -> None:
    hero, terms = desk.hero, desk.terms
    granted = terms.xp - STARTING_XP + sum(RANK_XP[: terms.rank - 1])
    for _ in range(granted // XP_FOR_A_RANK):
        choices = [
            Choice(name, name.title(), f"{now} to {now + RANK}", weight=0.3 if name == "status" else 1.0)
            for name in ("honor", "glory", "status")
            if (now := getattr(hero, name)) + RANK <= 100
        ]
        asked = Question(
            "exploits", EXPERIENCE, "What have your years of service won you?", experienced.text, choices
        )
        chosen = (await asked).choice
        setattr(hero, chosen, getattr(hero, chosen) + RANK)


experienced = Ability(
    "rule",
    "Experienced Characters",
    f"A hero who starts with more XP than usual, or at a higher rank, adds {RANK} to Honor, Glory or Status for each {XP_FOR_A_RANK} XP of the difference.",
    interview=_past_exploits,
)


def _mark(who: Character, award: str, amount: int = 1) -> None:
    if who.kind == "hero":
        count_up(who, marks, award, amount, "chapter")


def _awards(game: Game, who: Character) -> list[tuple[str, int]]:
    # Heroes take turns in the spotlight, so counted singly a party would earn half of what one hero does.
    earned = {award: sum(tallied(hero, marks, award) for hero in game.heroes) for award in (*SEVEN, *RINGS)}
    earned["attendance"] = tallied(who, marks, "attendance")
    earned["creativity"] = sum(bool(earned[ring]) for ring in RINGS)
    chapter = game.world.province and game.world.province.chapter
    earned["theme"] += bool(chapter and chapter.discord)
    return [
        (f"{award} ({name})", points)
        for award, (name, *steps) in SEVEN.items()
        if (points := sum(earned[award] >= step for step in steps))
    ]


@Ability("rule", "The Seven Awards", ours=True, aliases=("xp awards",)).on(hooks.CHAPTER_XP)
def seven_awards(me: Held, xp: Ledger) -> None:
    """In place of a chapter's 6 XP, each hero earns 1 XP under each of seven heads, or 2 for reaching the number in brackets. A party pools its deeds. Attendance: always (20 scenes). Role-play: 2 outbursts or checks that your adversities or anxieties bore on (8). Creativity: successes with 3 different rings (5). Knowledge: a success in investigating, or at a Scholar check of TN 3 or more (5). Wisdom: Honor won for Compassion, Courtesy, Righteousness or Sincerity (4 times). Theme: facing Discord, Honor won for Duty or Honor, or a check that a passion bore on (4). Heroism: Honor won for Courage, any major sacrifice, or ending a fight on your feet with half your Resilience in wounds (3)."""
    xp.lines[:] = _awards(me.game, me.owner)


@seven_awards.on(hooks.SHEET)
def _(me: Held, lines: list[tuple[str, str]]) -> None:
    if me.owner.kind == "hero":
        so_far = ", ".join(f"{name} {points}" for name, points in _awards(me.game, me.owner))
        lines.append(("XP this chapter", so_far))


@seven_awards.when(hooks.SCENE_END)
async def _(me: Held, _: None) -> None:
    _mark(me.owner, "attendance")


@seven_awards.when(hooks.OUTBURST)
async def _(me: Held, who: Character) -> None:
    if who is me.owner:
        _mark(who, "role-play")


@seven_awards.when(hooks.CHECKED)
async def _(me: Held, check: Check) -> None:
    who = me.owner
    if who.kind != "hero":
        return
    kinds = [kind for kind, _ in check.traits]
    if "adversity" in kinds or "anxiety" in kinds:
        _mark(who, "role-play")
    if "passion" in kinds:
        _mark(who, "theme")
    if not check.success or check.attempt.resisting or check.attempt.action == "assess":
        return
    _mark(who, check.ring)
    learned = (
        check.group == "scholar" and check.tn.total >= 3 and not isinstance(check.attempt.about, Ability)
    )
    if learned or "investigate" in check.tags:
        _mark(who, "knowledge")


@seven_awards.when(hooks.STANDING_CHANGED)
async def _(me: Held, change: Award) -> None:
    if not change.tenet or change.amount.total <= 0:
        return
    if change.tenet == "courage" or change.amount.lines[0][1] >= AWARDS["major"]:
        _mark(me.owner, "heroism")
    if change.tenet != "courage":
        _mark(me.owner, "theme" if change.tenet in ("duty", "honor") else "wisdom")


@seven_awards.when(hooks.CONFLICT_END)
async def _(me: Held, _: None) -> None:
    game, who = me.game, me.owner
    standing = who.kind == "hero" and who.able and game.conflict.kind != "intrigue"
    if standing and who.wounds >= half(stat(game, who, "resilience")):
        _mark(who, "heroism")

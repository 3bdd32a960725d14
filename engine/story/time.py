"""What the passing of a scene, a night and a chapter does."""

from engine import hooks
from engine.character.conditions import cure
from engine.character.effects import refresh
from engine.character.harm import heal
from engine.character.outburst import had_outburst
from engine.character.recovery import mend_off_stage
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.character.strife import remove_strife
from engine.conflict.aftermath import tend
from engine.game import Game
from engine.ledger import Ledger
from engine.story.calendar import WEEK
from engine.story.outcomes import award_xp
from engine.terms import half
from engine.words import listed

CHAPTER_XP = 6
LONGEST_CHAPTER = 16  # Scenes.


async def end_scene(game: Game) -> None:
    world = game.world
    await game.announce(hooks.SCENE_END, None)
    for name in dict.fromkeys((*world.present, *world.progress.gone)):
        who = game[name]
        who.effects = [effect for effect in who.effects if effect.until in ("chapter", "never")]
        tend(game, who)
        if had_outburst(who):
            who.strife = min(who.strife, half(stat(game, who, "composure")))
        if not who.dead:
            remove_strife(game, who, who.rings["water"], "the scene's end", quiet=True)
        refresh(who, "round", "scene")
    world.progress.gone, world.progress.unveiled = [], False
    if world.progress.scenes >= world.progress.chapter_ends and not world.progress.ending:
        close_chapter(game)


def stand_down(who: Character) -> None:
    who.side, who.stance, who.position, who.initiative, who.out = "", None, 0, 0, ""
    who.squad = ()
    who.gear = [item for item in who.gear if not item.lent]
    for item in who.gear:
        item.grip, item.dropped = 0, None


async def pass_nights(game: Game, nights: int) -> None:
    world = game.world
    band = [who for name in world.party + world.companions if not (who := game[name]).dead]
    weeks = (world.progress.day + nights) // WEEK - world.progress.day // WEEK
    for _ in range(nights):
        world.progress.day += 1
        for who in band:
            await game.fire(hooks.NIGHT, who, None)
    for who in world.characters.values():
        if nights and not who.dead:
            mended = nights * 2 * who.rings["water"]
            if who in band:
                heal(game, who, mended, "sleep")
                cure(game, who, "fatigued")
                cure(game, who, "intoxicated")
            else:
                who.wounds = max(0, who.wounds - mended)
                if weeks and who.effects:
                    mend_off_stage(who, weeks)


def _reward(game: Game) -> None:
    if hooks.CHAPTER_XP not in game.catalogue.handlers:
        award_xp(game, CHAPTER_XP)
        return
    heroes = game.heroes
    awards = [
        game.ask(hooks.CHAPTER_XP, hero, Ledger("XP", [("the chapter", CHAPTER_XP)])) for hero in heroes
    ]
    alike = len(heroes) > 1 and all(xp.lines == awards[0].lines for xp in awards)
    for hero, xp in zip(heroes, awards, strict=True):
        hero.earn(xp.total)
        if hero is heroes[0] or not alike:
            template = ("You each earn" if alike else "{a} {a:earn}") + " {n} XP: {reasons}."
            reasons = listed([f"{amount} for {reason}" for reason, amount in xp.lines])
            game.tell("rule", template, (xp,), a=hero, n=xp.total, reasons=reasons)


def close_chapter(game: Game) -> None:
    progress = game.world.progress
    game.tell(
        "chapter",
        "Chapter {n} closes. Void points return to 1, and abilities used once a chapter are ready again.",
        n=progress.chapter,
    )
    _reward(game)
    progress.chapter += 1
    progress.chapter_ends = progress.scenes + LONGEST_CHAPTER
    for who in game.world.characters.values():
        who.effects = [effect for effect in who.effects if effect.until != "chapter"]
        who.used = {}
        who.void_points = int(who.kind != "minion")

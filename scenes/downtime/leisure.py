"""Passions, meditation, festivals, and sitting up late."""

from engine.ability import Ability
from engine.character.advantages import Trait
from engine.character.conditions import inflict
from engine.character.knowledge import traits
from engine.character.strife import gain_void, remove_strife
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Move
from engine.checks.steps import PASSION_STRIFE
from engine.names import slug
from engine.record import each
from engine.story.calendar import festival_within
from engine.story.stay import spend_time
from engine.terms import Skill
from scenes.downtime.body import relief
from scenes.downtime.pastimes import CARE, IDLE, Pastimes

PASSION_TN = MEDITATION_TN = 2
VOID_POINT = 2.0  # Its worth.
# The skill of a passion that names none, by its first tag. Any other is pursued with Meditation.
PURSUED_WITH: dict[str, Skill] = {
    "poetry": "composition", "reading": "culture", "animals": "survival", "wilds": "survival", "riding": "survival",
    "law": "government", "provoke": "courtesy", "drink": "culture", "tea": "culture", "rumor": "courtesy",
    "lie-detection": "sentiment", "memory": "culture", "heights": "fitness", "investigate": "sentiment",
    "gift": "courtesy", "spirits": "theology", "healing": "medicine", "art": "aesthetics", "weapons": "smithing",
}  # fmt: skip


def activities(menu: Pastimes) -> None:
    game, hero = menu.game, menu.actor
    void = VOID_POINT * (hero.void_points < hero.rings["void"])
    for passion in traits(game, hero, ("passion",)):
        _pursue(menu, passion, void)
    if menu.venue.holy and void:
        tags = frozenset({"patience", "spirits"})
        attempt = Attempt(game, hero, "meditation", MEDITATION_TN, tags=tags, basis="sitting still")
        move = Move("meditate", "Sit in meditation", "regains a Void point", 0.9 * void, attempt=attempt)
        move.action, move.effect, move.rings = "meditate", _meditate, ("earth", "void")
        menu.once(move, CARE)
    nights = menu.budget.nights - game.world.progress.stay.nights
    if game.world.province and not game.scene.confined:
        _festival(menu, festival_within(game.world.progress.day, nights), void)
    if not hero.effect("fatigued") and menu.budget.nights:
        note = f"gains {menu.budget.words(1)}; Fatigued until the first night after this scene"
        move = Move("stay-up", "Go without sleep", note, IDLE, action="stay-up", effect=_stay_up, free=True)
        menu.once(move, CARE)


def _pursue(menu: Pastimes, passion: Ability, void: float) -> None:
    assert isinstance(passion, Trait)
    game, hero, record = menu.game, menu.actor, passion.record
    calm = hero.rings[record.ring]
    # The passion's own rule sheds its strife after the check, unless it is only for a person.
    unprompted = 0 if record.tags or record.skills else PASSION_STRIFE

    async def effect(deed: Deed) -> None:
        key, phrases = f"passion.{passion.id}", game.catalogue.phrases
        lines = (*each(phrases.get(key, ())), *each(phrases["passion"]))
        game.world.streams.turns.setdefault(key, -1)  # Its own lines come first.
        line = game.phrase("passion") if game.scene.confined else game.world.streams.vary(key, lines)
        game.tell("narration", line, a=hero)
        remove_strife(game, hero, calm + unprompted, "time of one's own")
        if deed.success:
            gain_void(game, hero, passion.name)

    skills = (*record.skills, *(PURSUED_WITH[tag] for tag in record.tags if tag in PURSUED_WITH))
    skill: Skill = skills[0] if skills else "meditation"
    attempt = Attempt(game, hero, skill, PASSION_TN, tags=passion.tags, basis="a passion")
    note = f"sheds {calm + PASSION_STRIFE} strife" + ", and a success regains a Void point" * bool(void)
    worth = 0.8 * void + relief(menu, calm + PASSION_STRIFE) - (0.0 if void else 1.0)
    move = Move(f"passion:{passion.id}", f"Pursue a passion: {passion.name}", note, worth, attempt=attempt)
    move.action, move.effect, move.rings = "passion", effect, (record.ring,)
    menu.once(move, CARE)


async def _meditate(deed: Deed) -> None:
    game = deed.game
    game.tell("narration", game.phrase("meditate" if deed.success else "meditate.miss"), a=deed.actor)
    if deed.success:
        gain_void(game, deed.actor, "meditation")


async def _stay_up(deed: Deed) -> None:
    game, hero = deed.game, deed.actor
    game.tell("narration", game.phrase("sleepless"), a=hero)
    game.world.progress.stay.sleepless.append(hero.id)
    spend_time(game, hero, -1)
    await inflict(game, hero, "fatigued")


def _festival(menu: Pastimes, name: str, void: float) -> None:
    game, hero = menu.game, menu.actor

    async def effect(_: Deed) -> None:
        game.tell("narration", game.phrase(f"festival.{slug(name)}"), a=hero)
        remove_strife(game, hero, hero.strife, "the festival")
        gain_void(game, hero, "the festival")

    if name:
        note, worth = "sheds all strife, and regains a Void point", 1.5 + void + relief(menu, hero.strife)
        menu.once(Move("festival", f"Keep the {name}", note, worth, action="festival", effect=effect))

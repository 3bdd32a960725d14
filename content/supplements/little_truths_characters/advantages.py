"""The advantages, and the one ancestor."""

from content.abilities.shapes import action
from content.supplements.little_truths_characters.points import priced, ranks
from content.supplements.little_truths_characters.shapes import add_dice, one_die, reveal, say, with_dice
from engine import hooks
from engine.ability import Ability, Held, Lesson
from engine.character.effects import drop, refresh
from engine.character.gear import ZENI_IN, money
from engine.character.strife import gain_void
from engine.checks import d10
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.story.calendar import MONTH
from engine.story.details import truth_at_hand

PROPHETIC = 8  # Or more, on one die.
INSIGHT_TN = 30
WEALTH = 2  # Koku a month, for each rank.

fame = priced("Fame", "Each rank adds 10 to your Glory.", 3, 3, 3, standing="glory")
virtuous = priced("Virtuous", "Each rank adds 10 to your Honor.", 3, 3, 3, standing="honor")
social_position = priced("Social Position", "Each rank adds 10 to your Status.", 6, 6, standing="status")


def _acute(sense: str) -> Ability:
    text = f"Roll one more Ring die on Air and Water checks that turn on {sense}."
    return with_dice(
        priced(f"Acute {sense.title()}", text, 2, merit=3.0),
        lambda check: sense in check.tags and check.ring in ("air", "water") and "attack" not in check.tags,
        1,
    )


ACUTE_SENSES = tuple(map(_acute, ("sight", "hearing", "touch")))

animal_ken = with_dice(
    priced("Animal Ken", "An inner gift: roll one more Ring die to handle an animal, ride one or win one over.", 7),
    lambda check: "attack" not in check.tags and (
        not check.tags.isdisjoint(("animals", "riding"))
        or (check.group == "social" and any("animal" in target.nature for target in check.targets))
    ),
    1,
)  # fmt: skip

touch_of_uragiri_do = with_dice(
    priced("Touch of Uragiri-dō", "The Realm of Traitors has shown you how it is done. Roll two more Ring dice to see or hear what another person is trying to keep from you.", 5),
    lambda check: (check.targets or check.attempt.rival) and "attack" not in check.tags and not check.tags.isdisjoint(("sight", "hearing")),
    2,
)  # fmt: skip


@priced(
    "Shadow-Brand", "Scorpions only. For each brand, roll and keep one more Ring die on checks of stealth.", 8, 8, 8,
    open_to=lambda _, who: who.clan == "scorpion", merit=4.0,
).on(hooks.MAKING)  # fmt: skip
def shadow_brand(me: Held, check: Check) -> None:
    if "stealth" in check.tags:
        brands = ranks(me.owner, me.id)
        add_dice(check, me.name, brands, brands)


@priced(
    "Wealthy", f"Each rank brings you {WEALTH} koku on the first day of every month.", 1, 1, 1, merit=3.0
).when(hooks.NIGHT)
async def wealthy(me: Held, _: None) -> None:
    if me.game.world.progress.day % MONTH == 1:
        zeni = WEALTH * ranks(me.owner, me.id) * ZENI_IN["koku"]
        me.owner.zeni += zeni
        me.game.tell("rule", "{a.s} rents come in: {n} (Wealthy).", a=me.owner, n=money(zeni))


@priced(
    "Lesser Prophecy",
    f"An inner gift. Once a chapter, in a story, think back on your dreams and roll a d10. On {PROPHETIC} or more you have dreamed of this place, and learn something true of it.",
    7,
).on(hooks.MOVES)  # fmt: skip
def lesser_prophecy(me: Held, menu: Menu) -> None:
    game = me.game
    if menu.kind != "narrative" or not me.fresh or not truth_at_hand(game):
        return

    async def recall(_: Deed) -> None:
        die = one_die(game)
        game.tell("roll", "Lesser Prophecy: the die shows {n}, and needs {need}.", n=die, need=PROPHETIC)
        say(me, "" if die >= PROPHETIC else "miss")
        await reveal(game, die >= PROPHETIC)

    note = "once a chapter; three times in ten, a dream tells you something true"
    if move := action(
        me, menu, recall, label="Think back on your dreams", note=note, worth=1.0, per="chapter"
    ):
        move.free = True


@Ability(
    "ancestor", "Naka Kaeteru", clan="phoenix",
    lesson=Lesson(("Advantages",), lambda _, who: 10 if who.clan == "phoenix" else None, 1.5),
).on(hooks.MOVES)  # fmt: skip
def naka_kaeteru(me: Held, menu: Menu) -> None:
    """An ancestor of the Phoenix, for 10 XP. Once in each downtime, meditate with him: Void + Meditation on d10s, TN 30. Success restores your Void points and everything that you can use once a chapter, and Water forgets its backlash."""
    game, who = me.game, me.owner
    if menu.kind != "downtime" or not me.fresh:
        return
    lacking = who.rings["void"] - who.void_points + sum(period == "chapter" for period in who.used.values())
    if not lacking and not who.effect("spurned-by-water"):
        return
    roll = d10.prepare(game, who, me.name, "void", "meditation", INSIGHT_TN, ("spirits", "patience"))

    async def meditate(_: Deed) -> None:
        heard = (await d10.throw(game, roll)).success
        say(me, "" if heard else "miss")
        if heard:
            refresh(who, "chapter")
            drop(who, "spurned-by-water")
            for _point in range(who.rings["void"]):
                gain_void(game, who, me.name)

    note = "two hours; regain Void points and once-a-chapter uses"
    if move := action(
        me, menu, meditate, label="Meditate with Naka Kaeteru", note=note, worth=2.0, per="scene"
    ):
        move.free, move.odds = True, roll.chance()

"""The advantages."""

from content.abilities.shapes import action
from content.supplements.d10s import one_die
from content.supplements.little_truths_characters.points import priced, ranks
from content.supplements.little_truths_characters.shapes import add_dice, reveal, say, with_dice
from engine import hooks
from engine.ability import Ability, Held
from engine.character.gear import ZENI_IN, money
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.ledger import Ledger
from engine.story.calendar import MONTH
from engine.story.details import truth_at_hand
from engine.words import count

PROPHETIC = 8  # Or more, on one die.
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
        held = ranks(me.owner, me.id)
        koku = Ledger("Koku", [(f"{count(held, 'rank')} of Wealthy", WEALTH * held)])
        me.owner.zeni += (zeni := koku.total * ZENI_IN["koku"])
        me.game.tell("rule", "{a.s} rents come in: {n} (Wealthy).", (koku,), a=me.owner, n=money(zeni))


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
        why = Ledger(me.name, [("a d10", die)])
        game.tell(
            "roll", "Lesser Prophecy: the die shows {n}, and needs {need}.", (why,), n=die, need=PROPHETIC
        )
        say(me, "" if die >= PROPHETIC else "miss")
        await reveal(game, die >= PROPHETIC)

    note = "once a chapter; three times in ten, a dream tells you something true"
    if move := action(
        me, menu, recall, label="Think back on your dreams", note=note, worth=1.0, per="chapter"
    ):
        move.free = True

"""What a disabling blow to the head leaves behind."""

from engine import hooks
from engine.ability import Ability, Held
from engine.character.effects import place
from engine.character.sheet import Character, Effect
from engine.checks.check import Check
from engine.game import Game
from engine.ledger import Ledger
from engine.story.calendar import WEEK


def scar(game: Game, who: Character, name: str, *why: Ledger) -> None:
    if name not in who.abilities:
        who.abilities.append(name)
        who.known.append(name)
        label = game.catalogue.abilities[name].name
        game.tell("harm", "{a} will carry it for life: {name}.", why, a=who, name=label)


def _mark(name: str, text: str, shift: int, *tags: str, social: bool = True) -> Ability:
    @Ability("effect", name, text).on(hooks.MAKING)
    def mark(me: Held, check: Check) -> None:
        if not check.tags.isdisjoint(tags) and (check.group == "social" or not social):
            check.tn.add(name, shift)

    return mark


attractive = _mark("Attractive Scar", "Social checks in matters of romance are 1 TN easier.", -1, "romance")
disfiguring = _mark(
    "Disfiguring Scar", "Social checks to persuade or to woo are 2 TN harder.", 2, "persuade", "romance"
)
teeth = _mark("Broken Teeth", "Social checks that need speech are 1 TN harder.", 1, "speech")
ear = _mark("Destroyed Ear", "Checks that need hearing are 2 TN harder.", 2, "hearing", social=False)


@Ability("effect", "Concussion").on(hooks.MAKING)
def concussion(me: Held, check: Check) -> None:
    """For a week you roll and keep one die fewer on Fitness and Martial Arts checks."""
    if check.skill in ("fitness", "melee", "ranged", "unarmed"):
        for dice in (check.ring_dice, check.keep):
            dice.add(me.name, -1)
            dice.clamp(1)


@concussion.when(hooks.NIGHT)
async def _(me: Held, _: None) -> None:
    me.effect.amount -= 1
    if not me.effect.amount:
        me.end()


MARKS = (attractive, disfiguring, disfiguring, concussion, concussion, teeth, teeth, ear)  # On 1 to 8.


def head_wound(game: Game, who: Character, die: int) -> None:
    why = Ledger("Head wound", [("a d10", die)])
    if die > len(MARKS):
        scar(game, who, "lost-eye", why)
    elif not who.effect((mark := MARKS[die - 1]).id):
        place(game, who, Effect(mark.id, amount=WEEK * (mark is concussion), until="never"))
        game.tell("harm", "It leaves its mark on {a}: {name}.", (why,), a=who, name=mark.name)

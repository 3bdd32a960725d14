"""The ancestors. The source gives each a price and a line of benefits; what they demand in return is in other books."""

from collections.abc import Callable

from content.abilities.shapes import action
from content.abilities.techniques.invocations.spell import spell_of
from content.abilities.techniques.kata.shapes import attacking_with
from content.abilities.techniques.kiho.shapes import limb, pay_void
from content.supplements.d10s import fifth
from content.supplements.little_truths_characters.points import count_up, tallied
from content.supplements.little_truths_characters.shapes import (
    Applies,
    add_dice,
    say,
    tests_nerve,
    with_dice,
    with_tn,
)
from engine import hooks
from engine.ability import Ability, Held, Lesson
from engine.catalogue import Catalogue
from engine.character.effects import drop, place, refresh
from engine.character.gear import give
from engine.character.harm import Blow
from engine.character.sheet import Character, Effect
from engine.character.strife import gain_void
from engine.checks import d10
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.story.calendar import YEAR
from engine.story.details import sense_supernatural
from engine.story.lives import attitude
from engine.story.stay import LONG
from engine.terms import MARTIAL_ARTS

SIGHTING_TN, INSIGHT_TN, MASTERWORK_TN = 25, 30, 50
INVOCATION_XP = 3
WARDS = ("threshold-barrier", "symbol-of-earth", "wall-of-fire", "castle-of-water")
MASTERWORKS = ("comb-of-stillness", "void-rope", "silence-bells")

heeded = Ability("effect", "Heeded", unlisted=True)


def ancestor(name: str, clan: str, cost: int, text: str, school: str = "") -> Ability:
    def price(catalogue: Catalogue, who: Character) -> int | None:
        guided = any(catalogue.abilities[held].kind == "ancestor" for held in who.abilities)
        return cost if who.clan == clan and school in ("", who.school) and not guided else None

    terms = f"An ancestor of the {clan.title()}, for {cost} XP. A hero has one at most."
    # A founder's bare name is a family's, and means that everywhere else.
    name = name if " " in name else f"Guidance of {name}"
    return Ability("ancestor", name, f"{text} {terms}", clan=clan, lesson=Lesson(("Ancestors",), price, 4.0))


def _dice(made: Ability, *gifts: tuple[Applies, int, int]) -> Ability:
    for applies, rolled, kept in gifts:
        with_dice(made, applies, rolled, kept)
    return made


def _with_void(check: Check) -> bool:
    return "void-point" in check.extras


def _lore(tag: str) -> Applies:
    return lambda check: check.group == "scholar" and tag in check.tags and not spell_of(check)


def _thought(check: Check) -> bool:
    return check.ring == "fire" and check.group != "martial" and not spell_of(check)


def _schooled(check: Check, school: str) -> bool:
    return check.actor.school == school and check.skill in check.game.catalogue.schools[school].skills


def _on_d10s(made: Ability, dice: int, *tags: str) -> Ability:
    def steady(me: Held, roll: d10.Roll) -> None:
        if not roll.tags.isdisjoint(tags):
            roll.rolled.add(me.name, dice)
            roll.kept.add(me.name, dice)

    return made.on(hooks.ROLLING_D10)(steady)


def _comradely(made: Ability, comrade: Callable[[Character], bool], *, theirs: bool = False) -> Ability:
    """A Void point as a skirmish begins beside a comrade: for the hero, or with `theirs` for the comrade."""

    async def rally(me: Held, _: None) -> None:
        game, who = me.game, me.owner
        if game.conflict.kind == "skirmish" and game.conflict.round == 1 and who.side:
            beside = [friend for friend in game.friends(who) if comrade(friend)]
            for each in beside if theirs else [who] * bool(beside):
                gain_void(game, each, me.name)

    return made.when(hooks.ROUND_START)(rally)


def _allied(check: Check) -> bool:
    game, who = check.game, check.actor
    return check.group == "social" and any(
        other is not who and (game.friendly(who, other) or attitude(game, other, who) > 0)
        for other in check.targets
    )


ANCESTORS = (
    _dice(ancestor("Hiruma", "crab", 11, "Roll two more Ring dice on checks of stealth, and on Attacks with a sword or a bow."), (lambda check: "stealth" in check.tags or attacking_with(check, MARTIAL_ARTS, "sword", "bow"), 2, 0)),
    _dice(ancestor("Asahina", "crane", 9, "Roll one more Ring die on Meditation. Roll and keep one more on an invocation that is a Support action."), (lambda check: check.skill == "meditation", 1, 0), (lambda check: spell_of(check) and "support" in check.tags, 1, 1)),
    _dice(ancestor("Doji", "crane", 8, "Roll one more Ring die on Courtesy and Performance."), (lambda check: check.skill in ("courtesy", "performance"), 1, 0)),
    with_tn(_dice(ancestor("Doji Hayaku", "crane", 7, "Roll and keep one more Ring die on Scholar checks about the Shadowlands. Your Attacks with a polearm are 1 TN easier."), (_lore("shadowlands"), 1, 1)), lambda check: attacking_with(check, MARTIAL_ARTS, "polearm"), -1),
    _dice(ancestor("Agasha", "dragon", 6, "Roll one more Ring die on invocations. Roll and keep one more on any other Theology check."), (spell_of, 1, 0), (lambda check: check.skill == "theology" and not spell_of(check), 1, 1)),
    _dice(ancestor("Mirumoto", "dragon", 9, "Roll and keep one more Ring die on Martial Arts and Fitness checks with Fire."), (lambda check: check.ring == "fire" and check.skill in (*MARTIAL_ARTS, "fitness"), 1, 1)),
    _on_d10s(_dice(ancestor("Matsu Hitomi", "lion", 7, "Roll and keep one more die against Fear or temptation, and when you resist with Meditation."), (tests_nerve, 1, 1)), 1, "fear", "temptation"),
    _dice(ancestor("Asako", "phoenix", 5, "Roll one more Ring die on Social checks on a companion, or on anyone who thinks well of you."), (_allied, 1, 0)),
    _dice(ancestor("Bayushi", "scorpion", 12, "For a Bayushi Manipulator. Roll one more Ring die on your school's skills, and with a Void point roll and keep another.", "bayushi-manipulator"), (lambda check: _schooled(check, "bayushi-manipulator"), 1, 0), (lambda check: _schooled(check, "bayushi-manipulator") and _with_void(check), 1, 1)),
    _dice(ancestor("Soshi Saibankan", "scorpion", 5, "When you spend a Void point to investigate with Water, or on a matter of law, roll two more Ring dice."), (lambda check: _with_void(check) and ("law" in check.tags or (check.ring == "water" and "investigate" in check.tags)), 2, 0)),
    _dice(ancestor("Yogo", "scorpion", 6, "Roll and keep one more Ring die on a ward: Threshold Barrier, Symbol of Earth, Wall of Fire or Castle of Water."), (lambda check: isinstance(spell := check.attempt.about, Ability) and spell.id in WARDS and not check.attempt.resisting, 1, 1)),
    _dice(ancestor("Iuchi", "unicorn", 8, "No element is a stranger: roll one more Ring die on an invocation whose ring is lower than your best."), (lambda check: spell_of(check) and check.actor.rings[check.ring] < max(check.actor.rings.values()), 1, 0)),
    _on_d10s(_dice(ancestor("Moto", "unicorn", 10, "Roll and keep two more dice against temptation, to get out of a hold or a cord, and when you resist with Meditation."), (tests_nerve, 2, 2)), 2, "temptation", "escape"),
    _dice(ancestor("Otaku", "unicorn", 7, "Roll and keep one more Ring die on checks about riding. Roll one more on Attacks on a man."), (lambda check: "riding" in check.tags, 1, 1), (lambda check: "attack" in check.tags and any(foe.pronouns == "he" for foe in check.targets), 1, 0)),
)  # fmt: skip


@_comradely(ancestor("Akodo", "lion", 12, "Roll one more Ring die on Martial Arts, Fitness and Tactics, but not in a duel, and in a battle keep it too. Gain a Void point when a skirmish begins with another Lion at your side."), lambda friend: friend.clan == "lion").on(hooks.MAKING)  # fmt: skip
def akodo(me: Held, check: Check) -> None:
    if check.group == "martial" and check.skill != "meditation" and not me.owner.effect("dueling"):
        add_dice(check, me.name, 1, int(bool(me.owner.side) and me.game.conflict.kind == "battle"))


@_comradely(ancestor("Hida", "crab", 14, "Your weapons deal 1 more damage, and ignore 1 resistance. When a skirmish begins, every other Crab at your side gains a Void point."), lambda friend: friend.clan == "crab", theirs=True).on(hooks.HITTING)  # fmt: skip
def hida(me: Held, hit: Blow) -> None:
    hit.damage.add(me.name, 1)
    hit.pierce += 1


@_dice(ancestor("Kaiu", "crab", 9, f"When you spend a Void point on Smithing, Design or Labor, roll two more Ring dice. With Little Truths' things in play, once a year in downtime you can try to make a minor nemuranai: Fire + Smithing on d10s, TN {MASTERWORK_TN}."), (lambda check: _with_void(check) and check.skill in ("smithing", "design", "labor"), 2, 0)).on(hooks.MOVES)  # fmt: skip
def kaiu(me: Held, menu: Menu) -> None:
    game, who, year = me.game, me.owner, str(me.game.world.progress.day // YEAR)
    if not menu.market or MASTERWORKS[0] not in game.catalogue.gear or tallied(who, heeded, year):
        return
    roll = d10.prepare(game, who, "A masterwork", "fire", "smithing", MASTERWORK_TN, ("art", "hands"))

    async def forge(_: Deed) -> None:
        count_up(who, heeded, year)
        woke = (await d10.throw(game, roll)).success
        say(me, "" if woke else "miss")
        if woke:
            item = give(game.catalogue.gear, who, game.world.streams.pick("dice", MASTERWORKS))
            game.tell("rule", "{a} {a:have} made a nemuranai: {item}.", a=who, item=item.name)

    note = f"once a year; {roll.dice} against TN {MASTERWORK_TN}"
    if move := action(me, menu, forge, label="Attempt a nemuranai", note=note, worth=4 * roll.chance() - 0.5):
        move.odds, move.days = roll.chance(), LONG


@ancestor("Kuni", "crab", 8, "Once a chapter, spend a Void point on an invocation to keep more dice, equal to your Earth. Roll twice the dice against catching the Taint, and keep the usual number.").on(hooks.MAKING)  # fmt: skip
def kuni(me: Held, check: Check) -> None:
    earth = me.owner.rings["earth"]
    if spell_of(check) and check.boost(me.id, f"{me.name}: keep {earth} more", void_points=1, per="chapter"):
        check.keep.add(me.name, earth)


@kuni.on(hooks.ROLLING_D10)
def _(me: Held, roll: d10.Roll) -> None:
    if "shadowlands" in roll.tags:
        roll.rolled.add(me.name, me.owner.rings["earth"])


@Ability("effect", "Kakita's Second Stroke").on(hooks.MAKING)
def second_stroke(me: Held, check: Check) -> None:
    """Roll and keep one more Ring die on the check that you are making again."""
    if check.uses(me, ()):
        add_dice(check, kakita.name, 1, 1)


@ancestor("Kakita", "crane", 12, "When an Artisan check or an Attack in a duel fails, you may spend a Void point to make it again, rolling and keeping one more Ring die. Every Matsu is your enemy: that is an adversity on Social checks on them.").when(hooks.FAILING)  # fmt: skip
async def kakita(me: Held, check: Check) -> None:
    art = check.group == "artisan" or {"attack", "duel"} <= check.tags
    if (
        art
        and not (check.retry or check.doomed)
        and await pay_void(me, "it was not good enough.", "make the check again", 6 * check.likelihood)
    ):
        check.retry = check.attempt
        place(me.game, me.owner, Effect(second_stroke.id, once=True))


kakita.reaction = True


@kakita.on(hooks.MAKING)
def _(me: Held, check: Check) -> None:
    if check.group == "social" and any(other.family == "matsu" for other in check.targets):
        check.traits.append(("adversity", me.name))


@_dice(ancestor("Agasha Kitsuki", "dragon", 11, "On a Social check with Air, you roll and keep your Water if that is higher. When you spend a Void point to see through a lie, roll and keep another Ring die."), (lambda check: _with_void(check) and "lie-detection" in check.tags, 1, 1)).on(hooks.MAKING)  # fmt: skip
def agasha_kitsuki(me: Held, check: Check) -> None:
    rings = me.owner.rings
    if (check.group, check.ring) == ("social", "air") and (more := rings["water"] - rings["air"]) > 0:
        add_dice(check, me.name, more, more)


@_dice(ancestor("Togashi Yamatsu", "dragon", 7, "For the Tattooed Order. Maho is 1 TN harder to use on you. Roll and keep two more Ring dice when you resist with Meditation.", "togashi-tattooed-order"), (tests_nerve, 2, 2)).on(hooks.TARGETED)  # fmt: skip
def togashi_yamatsu(me: Held, check: Check) -> None:
    if spell_of(check, "maho"):
        check.tn.add(me.name, 1)


@_dice(ancestor("Ikoma", "lion", 9, "Roll one more Ring die on Fire checks that are neither Martial nor invocations. Your punches and kicks deal 2 more damage."), (_thought, 1, 0)).on(hooks.HITTING)  # fmt: skip
def ikoma(me: Held, hit: Blow) -> None:
    if limb(hit.weapon):
        hit.damage.add(me.name, 2)


@_dice(ancestor("Isawa", "phoenix", 12, f"Roll and keep one more Ring die on Theology checks that are not invocations. Each new school rank brings {INVOCATION_XP} XP, the price of another invocation."), (lambda check: check.skill == "theology" and not spell_of(check), 1, 1)).when(hooks.SCENE_END)  # fmt: skip
async def isawa(me: Held, _: None) -> None:
    who, last = me.owner, tallied(me.owner, heeded)
    if risen := who.rank - last:
        count_up(who, heeded, "", risen)
        if last:
            who.earn(INVOCATION_XP * risen)
            me.game.tell("rule", "{a} {a:gain} {n} XP (Isawa).", a=who, n=INVOCATION_XP * risen)


@_comradely(_dice(ancestor("Shiba", "phoenix", 9, "Roll and keep one more Ring die on Fire checks that are neither Martial nor invocations. With Fire 3, Attacks on you are 1 TN harder. Gain a Void point when a skirmish begins with an Isawa at your side."), (_thought, 1, 1)), lambda friend: friend.family == "isawa").on(hooks.TARGETED)  # fmt: skip
def shiba(me: Held, check: Check) -> None:
    if "attack" in check.tags and (guard := fifth(me.owner.rings["fire"])):
        check.tn.add(me.name, guard)


@ancestor("Naka Kaeteru", "phoenix", 10, f"Once in each downtime, meditate with him: Void + Meditation on d10s, TN {INSIGHT_TN}. Success restores your Void points and everything that you can use once a chapter, and Water forgets its backlash.").on(hooks.MOVES)  # fmt: skip
def naka_kaeteru(me: Held, menu: Menu) -> None:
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


@_dice(ancestor("Kitsu", "lion", 6, f"Roll and keep one more Ring die on Scholar checks about spirits, other than invocations. Once a scene, in a story, you can look for what is supernatural there: Water on d10s, TN {SIGHTING_TN}."), (_lore("spirits"), 1, 1)).on(hooks.MOVES)  # fmt: skip
def kitsu(me: Held, menu: Menu) -> None:
    game, who = me.game, me.owner
    if menu.kind != "narrative" or not me.fresh or "sensed" in who.used:
        return
    roll = d10.prepare(game, who, "Look for spirits", "water", tn=SIGHTING_TN, tags=("spirits", "sight"))

    async def look(_: Deed) -> None:
        if (await d10.throw(game, roll)).success:
            await sense_supernatural(game, who)
        else:
            say(me, "miss")

    note = f"once a scene; {roll.dice} against TN {SIGHTING_TN}"
    if move := action(me, menu, look, label=roll.name, note=note, worth=-1.0, per="scene"):
        move.free, move.odds = True, roll.chance()

"""The alternate paths, the kiho and the tattoo."""

from content.abilities.shapes import action
from content.abilities.techniques.kiho.shapes import activation, kiho, limb, power
from content.supplements.d10s import ROUTED_BY, against_fear, fewer_dice, quarter
from content.supplements.little_truths_characters.shapes import Open, add_dice, reveal, role, say
from engine import hooks
from engine.ability import Ability, Held, Lesson
from engine.catalogue import Catalogue
from engine.character.effects import place
from engine.character.harm import Blow
from engine.character.sheet import Character, Effect
from engine.character.weapons import in_hand, weapons
from engine.checks import d10
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu
from engine.story.details import truth_at_hand

PATH_XP = 6
MASTERY = 5  # The skill that a specialist needs.
GOAD_TN = 20
SAMURAI_WEAPONS = ("katana", "wakizashi")
UNAFRAID = ("fearless", "shadowlands", "undead", "spirit", "construct")

chosen_weapon = Ability("effect", "Chosen weapon", unlisted=True)


def _path(name: str, rank: int, open_to: Open) -> Ability:
    def price(catalogue: Catalogue, who: Character) -> int | None:
        walking = any(catalogue.abilities[held].kind == "path" for held in who.abilities)
        fit = who.rank >= rank and role(catalogue, who) == "bushi" and open_to(catalogue, who)
        return PATH_XP if fit and not walking else None

    return Ability("path", name, rank=rank, lesson=Lesson(("Paths",), price, 6.0), ours=True)


def _mastered(catalogue: Catalogue, who: Character) -> str:
    """The first weapon they carry that they have the skill for."""
    kinds = (item.kind for item in weapons(who))
    return next((kind for kind in kinds if who.skill(catalogue.gear[kind].skill or "unarmed") >= MASTERY), "")


def _specialize(catalogue: Catalogue, who: Character) -> None:
    who.effects.append(Effect(chosen_weapon.id, detail=_mastered(catalogue, who), until="never"))


@_path("Weapon Specialist", 3, _mastered).on(hooks.MAKING)
def weapon_specialist(me: Held, check: Check) -> None:
    """A path for a bushi of rank 3 with 5 ranks in a weapon's skill, for 6 XP. The first such weapon that you carry becomes your own. Roll one more Ring die on Attacks with it, a katana or a wakizashi. While you hold it in Earth stance, Attacks on you are 1 TN harder."""
    weapon = check.attempt.item
    favored = weapon and (weapon.kind in SAMURAI_WEAPONS or me.owner.effect(chosen_weapon.id, weapon.kind))
    if favored and "attack" in check.tags:
        add_dice(check, me.name, 1)


weapon_specialist.lesson = weapon_specialist.lesson and weapon_specialist.lesson._replace(taken=_specialize)


@weapon_specialist.on(hooks.TARGETED)
def _(me: Held, check: Check) -> None:
    who = me.owner
    guarded = "attack" in check.tags and who.in_stance("earth")
    if guarded and any(who.effect(chosen_weapon.id, item.kind) for item in in_hand(who)):
        check.tn.add(me.name, 1)


@weapon_specialist.on(hooks.SHEET)
def _(me: Held, lines: list[tuple[str, str]]) -> None:
    if chosen := me.owner.effect(chosen_weapon.id):
        lines.append((me.name, me.game.catalogue.gear[chosen.detail].name))


@Ability("effect", "Browbeaten").on(hooks.MAKING)
def browbeaten(me: Held, check: Check) -> None:
    """For this fight you roll fewer dice, Skill dice first, equal to the Fear rating."""
    fewer_dice(check, me.name, me.effect.amount, skill_first=True)


async def _frighten(me: Held, foe: Character, rating: int) -> None:
    game = me.game
    name = f"Fear {rating}"
    roll = against_fear(game, foe, rating)
    result = await d10.throw(game, roll, quiet=True)
    if roll.tn.total - result.total >= ROUTED_BY:
        foe.out = "fled"
        say(me, "routs", foe)
    elif not result.success:
        place(game, foe, Effect(browbeaten.id, f"Browbeaten ({name})", me.owner.id, amount=rating))
        game.tell("harm", "{a} {a:are} Browbeaten: {n} fewer dice.", a=foe, n=rating)


@_path("Crab Taskmaster", 2, lambda _, who: who.clan == "crab" and who.skill("command") >= 3).on(hooks.MOVES)
def crab_taskmaster(me: Held, menu: Menu) -> None:
    """A path for a Crab bushi of rank 2 with Command 3, for 6 XP. Once a skirmish, as an action, roll Earth + Command on d10s, TN 20. Your side gains Fear equal to its number, up to twice your school rank. Each foe who can feel it rolls Earth at 5 times that, adding their Honor rank to each kept die: one who fails rolls that many fewer dice for the fight, and one who fails by 15 runs."""
    game, who = me.game, me.owner
    if menu.kind != "skirmish" or not me.fresh:
        return
    if not (foes := [foe for foe in menu.foes if not any(sort in foe.nature for sort in UNAFRAID)]):
        return
    rating = min(2 * who.rank, 1 + sum(friend.able for friend in menu.friends))
    roll = d10.prepare(game, who, "Fear Is a Gift", "earth", "command", GOAD_TN, ("threat",))

    async def goad(_: Deed) -> None:
        feared = (await d10.throw(game, roll)).success
        say(me, "" if feared else "miss")
        for foe in foes if feared else ():
            await _frighten(me, foe, rating)

    worth = roll.chance() * len(foes) * 0.4 * rating * rating
    note = f"once a skirmish; your side gains Fear {rating}"
    if move := action(me, menu, goad, "support", label=roll.name, note=note, worth=worth, per="scene"):
        move.odds = roll.chance()


kenku_duelist = _path("Kenku Duelist", 2, lambda _, who: who.skill("melee") >= 3)
kenku_duelist.text = "A path for a bushi of rank 2 with Martial Arts [Melee] 3, for 6 XP. In a duel, your opponent's assessment is 2 TN harder. If it fails, you roll and keep one more Ring die on your first action's check."


crab_taskmaster.aliases, kenku_duelist.aliases = ("Fear Is a Gift",), ("Behind the Wind",)


def _unreadable(check: Check) -> Character | None:
    game = check.game
    if check.attempt.action != "assess" or game.conflict.kind != "duel":
        return None
    return next((foe for foe in game.others(check.actor) if kenku_duelist.id in foe.abilities), None)


@Ability("rule", "Behind the Wind").on(hooks.MAKING)
def behind_the_wind(me: Held, check: Check) -> None:
    if _unreadable(check):
        check.tn.add(me.name, 2)


@behind_the_wind.when(hooks.FAILING)
async def _(me: Held, check: Check) -> None:
    if duelist := _unreadable(check):
        place(me.game, duelist, Effect(unread.id, me.name, once=True))
        me.game.tell("action", me.game.phrase("little-truths.behind-the-wind"), a=duelist, b=me.owner)


@Ability("effect", "Unread").on(hooks.MAKING)
def unread(me: Held, check: Check) -> None:
    """Roll and keep one more Ring die on your next action's check."""
    if not check.attempt.resisting and check.attempt.action != "assess" and check.uses(me, ()):
        add_dice(check, me.name, 1, 1)


@Ability("rule", "Claws of the Tiger").on(hooks.HITTING)
def claws_of_the_tiger(me: Held, hit: Blow) -> None:
    """A Tiger Tattoo also adds a quarter of your school rank, rounded up, to the damage of a punch or a kick."""
    if "tiger-tattoo" in me.owner.abilities and limb(hit.weapon):
        hit.damage.add(me.name, quarter(me.owner.rank))


@kiho("Ancestral Guidance", 2, "void", "meditation", 3, "support", benefit=lambda me, menu: 0.0).offers
def ancestral_guidance(me: Held, menu: Menu) -> None:
    """In a story, sink into a trance and question the dead of this place: a Meditation/Void check, TN 3. Once a chapter they answer, with as many hidden truths as your Void."""
    game, spoken = me.game, f"{me.id}:answered"
    if menu.kind != "narrative" or spoken in me.owner.used or not truth_at_hand(game):
        return

    async def question(_: Deed) -> None:
        me.owner.used[spoken] = "chapter"
        say(me)
        await reveal(game, power(me))

    activation(me, menu, question, f"once a chapter; learn up to {power(me)} hidden truths", 5.0)


ancestral_guidance.ours = True

"""What advantages and disadvantages do to the story, besides what they do to the dice."""

from engine import hooks
from engine.ability import ADVANTAGES, Ability, Held
from engine.character.advantages import Trait
from engine.character.gear import money
from engine.character.knowledge import learn, note, traits
from engine.character.outburst import SAMURAI_STATUS
from engine.character.sheet import Character
from engine.character.strife import gain_strife
from engine.checks.check import Check
from engine.checks.moves import Deed, Menu, Move
from engine.flow.decision import Way
from engine.game import Game
from engine.story.calendar import MONTH
from engine.story.conditions import open_choices
from engine.story.details import in_plain_sight, may_hide_something, notice_first
from engine.story.lives import sway
from engine.story.stay import spend_time
from engine.terms import Station

# Whom each has reached before the hero does, and what they make of it.
NAMES: dict[str, tuple[Station, int]] = {
    "ally": ("samurai", 1), "blessed-lineage": ("samurai", 1), "famously-cultured": ("samurai", 1),
    "famously-steadfast": ("samurai", 1), "famously-wealthy": ("commoner", 1), "famously-generous": ("commoner", 1),
    "famously-honest": ("commoner", 1), "common-touch": ("commoner", 1), "famously-pious": ("monk", 1),
    "friends-in-low-places": ("outlaw", 1), "famously-deadly": ("outlaw", 1),
    "sworn-enemy": ("samurai", -1), "disgraced-name": ("samurai", -1), "known-for-cowardice": ("samurai", -1),
    "known-for-failure": ("samurai", -1), "known-for-lies": ("commoner", -1), "known-for-cruelty": ("commoner", -1),
    "known-for-impiety": ("monk", -1), "known-for-vice": ("monk", -1),
}  # fmt: skip
# What each can always tell about someone.
READINGS = {"provocation": "fear", "seasoned": "giri", "gossip": "desire", "secrets": "ninjo"}
DUNS = ("debts", "blackmailed")
INSTALMENT, DUNNED, HAUNTED = 25, 3, 2  # Zeni, strife and strife.
ONE_HANDED = ("Lost Hand", "Lost Fingers", "Maimed Arm")


def _unspent(who: Character, name: str) -> bool:
    return name in who.abilities and f"story:{name}" not in who.used


def _spend(who: Character, name: str) -> bool:
    """Returns whether it was there to be spent. Each comes once a chapter."""
    if found := _unspent(who, name):
        who.used[f"story:{name}"] = "chapter"
    return found


def _unread(game: Game, hero: Character, name: str) -> Character | None:
    fact = READINGS.get(name)
    return next((who for who in game.others(hero) if fact in who.facts and fact not in who.known), None)


def _at_home(game: Game, trait: Ability) -> bool:
    """Is there anything to be tried here that it bears on?"""
    trials = [choice.check for choice in open_choices(game) if choice.check]
    skills = trait.record.skills if isinstance(trait, Trait) else ()
    return any(trial.skill in skills or not trait.tags.isdisjoint(trial.tags) for trial in trials)


@Ability("rule", "Second Nature", ours=True).on(hooks.MOVES)
def second_nature(me: Held, menu: Menu) -> None:
    """Once a chapter for each Distinction or Passion, in a narrative scene that it bears on, you may call on it to notice something hidden, with no check. Provocation can instead tell what someone fears, Seasoned their giri, Gossip their desire and Secrets their ninjō."""
    game, hero = me.game, me.owner
    if menu.kind != "narrative" or not hero.player or game.adventure.lesson or game.world.position == "table":
        return
    hidden = may_hide_something(game)

    async def effect(deed: Deed) -> None:
        _spend(hero, deed.way)
        game.tell("rule", "{a} {a:call} on {name}.", a=hero, name=game.catalogue.abilities[deed.way].name)
        if who := _unread(game, hero, deed.way):
            learn(game, hero, who, READINGS[deed.way])
        elif details := in_plain_sight(game):
            await notice_first(game, details)
        else:
            game.tell("narration", game.phrase("own.search.won"), a=hero)

    if ways := [
        Way(trait.id, trait.name)
        for trait in traits(game, hero, ADVANTAGES)
        if _unspent(hero, trait.id)
        and ((trait.id in READINGS and _unread(game, hero, trait.id)) or (hidden and _at_home(game, trait)))
    ]:
        note = "no check; once a chapter"
        menu.add(Move(me.id, "Call on", note, -9.0, ways=ways, action="talk", effect=effect, free=True))


@Ability("rule", "A Name That Travels", ours=True).when(hooks.SCENE_START)
async def a_name_that_travels(me: Held, _: None) -> None:
    """In an endless campaign, some people have made up their minds before they meet you. Each fame, an Ally, Blessed Lineage, Common Touch or Friends in Low Places moves one station of people a step toward you. Each infamy, a Sworn Enemy or a Disgraced Name moves one a step away."""
    game, hero = me.game, me.owner
    if not (
        hero.player and game.world.province and (held := [name for name in hero.abilities if name in NAMES])
    ):
        return
    for who in game.others(hero):
        life = who.life
        if life and life.calling and life.met == game.world.progress.scenes and hero.id not in life.attitudes:
            station = game.catalogue.callings[life.calling].station
            for name in (name for name in held if NAMES[name][0] == station):
                trait = game.catalogue.abilities[name].name
                quiet = not _spend(hero, name)  # Once a chapter is often enough to be told so.
                game.tell(
                    "rule", "{b} {b:have} heard of {a} ({trait}).", quiet=quiet, a=hero, b=who, trait=trait
                )
                sway(game, who, hero, NAMES[name][1], quiet=quiet)


@Ability("rule", "Old Ghosts", ours=True).when(hooks.SCENE_START)
async def old_ghosts(me: Held, _: None) -> None:
    """With Battle Trauma, everyone sees it when a fight begins, and may exploit it. A Haunting picks one public scene a chapter, for 2 strife. With Momoku you cannot feel for the supernatural."""
    game, hero = me.game, me.owner
    if not hero.player:
        return
    if "momoku" in hero.abilities:
        hero.used["sensed"] = "scene"
    if game.scene.kind in ("duel", "skirmish", "battle") and _spend(hero, "battle-trauma"):
        game.tell("narration", game.phrase("trait.battle-trauma"), a=hero)
        note(hero, "battle-trauma")
    elif game.scene.public and game.scene.kind == "narrative" and _spend(hero, "haunting"):
        game.tell("narration", game.phrase("trait.haunting"), a=hero)
        await gain_strife(game, hero, HAUNTED, "Haunting")


@Ability("rule", "Cover", id="cover-giri", aliases=("cover giri",)).when(hooks.SCENE_START)
async def cover_giri(me: Held, _: None) -> None:
    """A ninja's giri is secret, and there is another for public use. It is what a samurai is told on meeting you, and all that anyone finds who pries. Only the true one can be served or neglected."""
    game, hero = me.game, me.owner
    if not hero.cover or me.id in hero.used or game.scene.kind not in ("narrative", "intrigue"):
        return
    for who in game.others(hero):
        new = who.life and who.life.met == game.world.progress.scenes and not who.life.origin
        own_people = (hero.lord, *(each.name for each in (hero.dear, hero.mentor) if each))
        if (
            new
            and who.status >= SAMURAI_STATUS
            and who.awake
            and not who.nature
            and who.name not in own_people
        ):
            hero.used[me.id] = "chapter"  # Often enough to be told so.
            game.tell("narration", game.phrase("cover"), a=hero, b=who, cover=hero.cover.rstrip("."))
            return


@Ability("rule", "Someone at Home", ours=True).when(hooks.SCENE_START)
async def someone_at_home(me: Held, _: None) -> None:
    """With Blissful Betrothal, some of your duties are done for you: once a chapter, a downtime has time for one more short activity."""
    if (
        me.game.scene.kind == "downtime"
        and not me.game.scene.confined
        and _spend(me.owner, "blissful-betrothal")
    ):
        me.game.tell("narration", me.game.phrase("trait.betrothal"), a=me.owner)
        spend_time(me.game, me.owner, -1)


@Ability("rule", "The Monthly Caller", ours=True).when(hooks.NIGHT)
async def the_monthly_caller(me: Held, _: None) -> None:
    """With Debts or Blackmailed, someone calls on the last day of each month for 25 zeni. If you cannot pay, you take 3 strife."""
    game, hero = me.game, me.owner
    for name in DUNS if hero.player and not game.world.progress.day % MONTH else ():
        if name in hero.abilities:
            trait = game.catalogue.abilities[name].name
            if hero.zeni < INSTALMENT:
                game.tell("narration", game.phrase("trait.unpaid"), a=hero)
                await gain_strife(game, hero, DUNNED, trait)
            else:
                hero.zeni -= INSTALMENT
                game.tell("rule", "{a} {a:pay} {n} ({trait}).", a=hero, n=money(INSTALMENT), trait=trait)


@Ability("rule", "Making Do", ours=True).on(hooks.MAKING)
def making_do(me: Held, check: Check) -> None:
    """With Ambidexterity, a lost hand, lost fingers or a maimed arm does not hinder you. With Animal Bond, once a scene outside a conflict, your animal adds a Skill die to a check of tracking, hearing or the wilds."""
    held = me.owner.abilities
    if check.traits and "ambidexterity" in held:
        check.traits[:] = [trait for trait in check.traits if trait[1] not in ONE_HANDED]
    if (
        "animal-bond" in held
        and not me.owner.side
        and not check.tags.isdisjoint(("tracking", "hearing", "wilds"))
        and check.boost("animal-bond", "Your animal helps", per="scene")
    ):
        check.skill_dice.add("your animal", 1)


def _hinders(who: Character, name: str) -> bool:
    return name in who.abilities and not who.effect("ignoring", name)


@Ability("rule", "Past Doing", ours=True).on(hooks.LIMITS)
def past_doing(me: Held, menu: Menu) -> None:
    """In a narrative scene, with Blindness you cannot search by sight, and with Meekness you cannot try Command on anyone of higher Status."""
    hero = me.owner
    if menu.kind != "narrative":
        return
    for move in menu.moves:
        if (attempt := move.attempt) and not move.disabled:
            if _hinders(hero, "blindness") and {"sight", "investigate"} <= attempt.tags:
                move.disabled = "you cannot see it (Blindness)"
            elif (
                _hinders(hero, "meekness")
                and attempt.skill == "command"
                and any(who.status > hero.status for who in attempt.targets)
            ):
                move.disabled = "you cannot get the words out (Meekness)"

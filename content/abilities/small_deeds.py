"""The examples in the tables of Honor that turn on circumstance: who was watching, and what was in whose hand."""

from content.abilities.first_aid import TENDING
from content.abilities.standing import armed
from engine import hooks
from engine.ability import Ability, Held
from engine.character import honor
from engine.character.critical import Critical
from engine.character.effects import place
from engine.character.harm import heal
from engine.character.outburst import had_outburst
from engine.character.sheet import Character, Effect
from engine.character.stats import stat
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.procedure import fighters
from engine.game import Game
from engine.story.conditions import open_choices
from engine.story.lives import attitude
from engine.terms import Size

GRIEVOUS = 9  # A severity.
BINDING_TN, BOUND = 2, 2  # The second is in wounds.
FORMS = frozenset({"etiquette", "tea"})
MERCY, SLIP = "treating a foe's wounds", "a slip before a superior"


@Ability("rule", "Small Deeds", ours=True).when(hooks.ACTED)
async def small_deeds(me: Held, deed: Deed) -> None:
    """Once a chapter each, you earn Honor for treating a foe's wounds after a fight, fighting the unarmed without the weapon that you are better with, saving the life of someone who dislikes you, taking a critical strike while you Guard your lord, giving something useful to someone of lower Status, and leaving a scene early with your strife equal to your Composure. Failing a check of etiquette or tea before a superior costs 1 Honor, once a scene."""
    game, hero, move = me.game, me.owner, deed.move
    if deed.actor is not hero or hero.kind != "hero":
        return
    if "attack" in move.tags:
        bare = move.attempt and move.attempt.skill == "unarmed"
        hero.used["fought:bare" if bare else "fought:armed"] = "scene"
    elif move.action == "cure":
        if deed.success and move.id.startswith("cure-dying") and attitude(game, deed.target, hero) < 0:
            await honor.sacrifice_once(game, hero, "compassion", "major", "saving one who dislikes you")
    elif move.action == "story" and hero.strife and not move.attempt and _withdraws(game, hero):
        await honor.sacrifice_once(game, hero, "honor", "trifling", "leaving before the mask slips")


def _withdraws(game: Game, hero: Character) -> bool:
    """There must have been something to stay for."""
    if not game.world.progress.next or game.world.conflict or game.scene.kind != "narrative":
        return False
    brimming = hero.strife == stat(game, hero, "composure") and not had_outburst(hero)
    return brimming and not game.adventure.lesson and any(choice.check for choice in open_choices(game))


@small_deeds.when(hooks.CRITICAL_COMING)
async def _(me: Held, critical: Critical) -> None:
    game, hero = me.game, me.owner
    if hero.kind != "hero" or critical.averted or not critical.attacker:
        return
    lord = next((who for who in game.friends(hero) if who.name == hero.lord), None)
    if lord and any(effect.name == "Guarded" and effect.source == hero.id for effect in lord.effects):
        size: Size = "massive" if critical.severity.total >= GRIEVOUS else "major"
        await honor.sacrifice_once(game, hero, "courage", size, "a blow taken for your lord")


@small_deeds.when(hooks.CONFLICT_END)
async def _(me: Held, _: None) -> None:
    game, hero, conflict = me.game, me.owner, me.game.conflict
    if not hero.player or hero.side != "heroes" or hero.out or conflict.kind not in ("duel", "skirmish"):
        return
    if conflict.victim or game.adventure.lesson:  # There is no credit in a fight that the hero picked.
        return
    foes = fighters(game, "foes")
    bare = "fought:bare" in hero.used and "fought:armed" not in hero.used
    forgone = armed(hero) and hero.skill("melee") > hero.skill("unarmed")
    if conflict.kind == "skirmish" and bare and forgone and not any(foe.nature or armed(foe) for foe in foes):
        await honor.sacrifice_once(game, hero, "courtesy", "major", "putting weapons aside")
    for foe in foes:
        if foe.wounds and not (foe.dead or foe.nature or foe.common):
            place(game, hero, Effect(wounded_foe.id, target=foe.id, until="chapter"))


@Ability("effect", "Wounded foe", unlisted=True).on(hooks.MOVES)
def wounded_foe(me: Held, menu: Menu) -> None:
    """Someone whom you fought today is hurt."""
    game, hero = me.game, me.owner
    if menu.kind != "narrative" or me.effect.target not in game.world.present:
        return
    foe, name = game[me.effect.target], f"bind:{me.effect.target}"
    if foe.dead or not foe.wounds or any(move.id == name for move in menu.moves):
        return

    async def bind(deed: Deed) -> None:
        hero.effects = [each for each in hero.effects if (each.id, each.target) != (me.id, foe.id)]
        game.tell("narration", game.phrase("bind-foe" if deed.success else "bind-foe.miss"), a=hero, b=foe)
        if deed.success:
            heal(game, foe, BOUND + deed.check.bonus, "care")
            await honor.sacrifice_once(game, hero, "compassion", "minor", MERCY)

    attempt = Attempt(game, hero, "medicine", BINDING_TN, targets=(foe,), tags=TENDING, basis="the wounds")
    note = "one try" if f"deed:{MERCY}" in hero.used else "one try; earns Honor if it works"
    label = f"Treat {foe.called}'s wounds"
    menu.add(Move(name, label, note, -1.0, attempt=attempt, action="bind", effect=bind, rings=("earth",)))


@wounded_foe.when(hooks.NIGHT)
async def _(me: Held, _: None) -> None:
    me.end()


@small_deeds.when(hooks.SCENE_START)
async def _(me: Held, _: None) -> None:
    game = me.game
    if not me.owner.player or game.scene.kind != "narrative" or game.adventure.lesson:
        return
    if any(choice.check and not FORMS.isdisjoint(choice.check.tags) for choice in game.scene.choices):
        place(game, me.owner, Effect(on_ceremony.id))


@Ability("effect", "On ceremony", unlisted=True).on(hooks.LIMITS)
def on_ceremony(me: Held, menu: Menu) -> None:
    """There are forms to be got right here."""
    game, hero = me.game, me.owner
    if menu.kind != "narrative" or not any(
        who.status > hero.status and who.awake for who in game.others(hero)
    ):
        return
    for move in menu.moves:
        if move.action == "story" and not FORMS.isdisjoint(move.tags):
            _watch(me, move)


def _watch(me: Held, move: Move) -> None:
    game, outcome = me.game, move.effect
    forfeit = honor.breach(game, me.owner, "courtesy", "trifling", SLIP)
    if not (outcome and forfeit.amount.total):
        return

    async def effect(deed: Deed) -> None:
        await outcome(deed)
        if not deed.success:
            me.end()
            await honor.grant(game, honor.breach(game, me.owner, "courtesy", "trifling", SLIP))

    warning = f"costs {-forfeit.amount.total} Honor if it fails"
    move.effect, move.note = effect, f"{move.note}; {warning}" if move.note else warning

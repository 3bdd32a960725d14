"""What the game sees for itself of Honor, Glory and Status, and what they bring."""

from engine import hooks
from engine.ability import Ability, Held
from engine.character import advantages, honor
from engine.character.conditions import kill
from engine.character.honor import Award
from engine.character.knowledge import note, traits
from engine.character.sheet import Character
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.encounters import rank_of
from engine.conflict.procedure import fighters
from engine.flow.decision import Option
from engine.game import Game
from engine.story.details import UNCANNY
from engine.terms import Standing

FORMIDABLE = 2  # A conflict rank.
HUMAN_SIZE = 2  # A silhouette.
TAINT_KNOWN = 10  # Status.
YIELDED = "killing one who had yielded"
HIGH, LOW = (65, 80, 90, 100), (30, 20, 10, 1)
# Each type of earned trait, the number that it follows, and whether it comes with being high.
REPUTE: tuple[tuple[str, Standing, bool], ...] = (
    ("virtue", "honor", True), ("flaw", "honor", False), ("fame", "glory", True), ("infamy", "glory", False),
)  # fmt: skip


def _might(game: Game, who: Character) -> float:
    return rank_of(game.catalogue, who, "skirmish")


def armed(who: Character) -> bool:
    return any(item.weapon and "natural" not in item.qualities for item in who.gear)


@Ability("rule", "Deeds of Note", ours=True).when(hooks.CONFLICT_END)
async def deeds_of_note(me: Held, _: None) -> None:
    """Standing your ground against a monster, against the odds or unarmed earns Honor, as does taking a samurai's surrender or accepting a challenge. Slaying a monster, beating a famous duelist, and routing bandits, issuing a challenge or winning a debate in public earn Glory, as does a gift of your own making to an equal or a superior. Each counts once a chapter."""
    game, hero = me.game, me.owner
    if hero.kind != "hero" or hero.side != "heroes" or hero.out:
        return
    conflict, foes = game.conflict, fighters(game, "foes")
    won = conflict.result == "victory"
    if conflict.kind == "intrigue" and won and game.scene.public:
        await honor.acclaim_once(game, hero, "minor", "winning a public debate")
    if conflict.kind not in ("duel", "skirmish") or conflict.result == "left":
        return
    await _courage(game, hero, foes)
    if not won:
        return
    beaten = [foe for foe in foes if foe.out != "fled"]
    if any(
        _monstrous(foe) and foe.silhouette > HUMAN_SIZE and _might(game, foe) >= FORMIDABLE for foe in beaten
    ):
        alone = len(fighters(game, "heroes")) == 1
        await honor.acclaim_once(game, hero, "massive" if alone else "major", "defeating a monster")
    elif conflict.kind == "duel":
        await honor.best_in_single_combat(game, hero, foes[0])
    elif game.scene.public and sum(_group(game, foe) == "bandits" for foe in foes) > 1:
        await honor.acclaim_once(game, hero, "trifling", "routing bandits")
    if conflict.kind == "skirmish" and any(_worthy_captive(game, hero, foe) for foe in foes):
        await honor.sacrifice_once(game, hero, "courtesy", "massive", "taking a samurai captive unmaimed")


def _group(game: Game, who: Character) -> str:
    return game.catalogue.profiles[who.profile].group if who.profile else ""


def _monstrous(who: Character) -> bool:
    return who.kind != "minion" and any(nature in UNCANNY for nature in who.nature)


def _worthy_captive(game: Game, hero: Character, foe: Character) -> bool:
    whole = not foe.dead and not any("scar" in trait.types for trait in traits(game, foe))
    return foe.out == "yielded" and whole and foe.kind != "minion" and foe.status >= hero.status


async def _courage(game: Game, hero: Character, foes: list[Character]) -> None:
    """Only the greatest that applies, and only against foes who were a match."""
    friends = fighters(game, "heroes")
    theirs, ours = (sum(_might(game, who) for who in side) for side in (foes, friends))
    if any(_monstrous(foe) and _might(game, foe) >= min(hero.rank, FORMIDABLE) for foe in foes):
        await honor.sacrifice_once(game, hero, "courage", "major", "facing a monster")
    elif theirs >= ours and not armed(hero) and not hero.skill("unarmed") and any(map(armed, foes)):
        await honor.sacrifice_once(game, hero, "courage", "minor", "facing weapons unarmed")
    elif theirs > ours and len(foes) > len(friends):
        await honor.sacrifice_once(game, hero, "courage", "trifling", "standing against numbers")


@deeds_of_note.when(hooks.ACTED)
async def _(me: Held, deed: Deed) -> None:
    game, hero, move = me.game, me.owner, deed.move
    if hero.kind != "hero" or not move.targets:
        return
    if deed.actor is hero:
        called_out = deed.success if move.action == "challenge" else move.id.startswith("demand:")
        if called_out and (game.scene.public or game.conflict.kind == "battle"):
            await honor.acclaim_once(game, hero, "trifling", "a public challenge")
    elif move.action == "challenge" and (met := hero.effect("challenged")) and met.target == deed.actor.id:
        if rank_of(game.catalogue, deed.actor, "duel") > hero.rank:
            await honor.sacrifice_once(
                game, hero, "courage", "minor", "accepting a better fighter's challenge"
            )
        else:
            await honor.sacrifice_once(game, hero, "courage", "trifling", "accepting a challenge")


@Ability("rule", "Unworthy Deeds", ours=True).on(hooks.LIMITS)
def unworthy_deeds(me: Held, menu: Menu) -> None:
    """Touching the dead, addressing a superior while drunk and killing someone who has yielded all cost Honor, and striking someone who cannot fight back costs Glory. The price is shown before you act, and all but the killing are charged once a scene. An ancestral weapon that is Destroyed costs your Glory rank. A death in a fight that you picked is murder, or in a duel a major breach of Honor."""
    game, hero = me.game, me.owner
    if hero.kind != "hero":
        return
    drunk = hero.suffers("intoxicated")
    for move in menu.moves:
        if not (attempt := move.attempt):
            continue
        target = move.targets[0] if move.targets else None
        if "attack" in move.tags and target:
            if attempt.skill == "unarmed" and "undead" in target.nature and "spirit" not in target.nature:
                _once(hero, move, honor.breach(game, hero, "honor", "trifling", "touching dead flesh"))
            elif menu.fighting and move.blow and not target.able and not target.nature:
                _once(hero, move, honor.disgrace(game, hero, "trifling", "striking the helpless"))
        elif "death" in move.tags and "touch" in move.tags:
            if all(
                forfeit.tenet != "honor" for forfeit in move.forfeits
            ):  # A story may charge for it itself.
                _once(hero, move, honor.breach(game, hero, "honor", "minor", "touching dead flesh"))
        elif drunk and "scheme" in move.tags and not menu.fighting and target and target.status > hero.status:
            _once(hero, move, honor.breach(game, hero, "courtesy", "minor", "drunk before a superior"))


def _once(hero: Character, move: Move, forfeit: Award) -> None:
    if forfeit.reason in hero.used:
        return
    price = move.before

    async def before() -> None:
        hero.used[forfeit.reason] = "scene"
        if price:
            await price()

    move.before = before
    move.cost(forfeit)


@unworthy_deeds.on(hooks.MOVES)
def _(me: Held, menu: Menu) -> None:
    game, hero = me.game, me.owner
    if not hero.player or menu.kind != "skirmish":
        return
    captives = (
        who for who in fighters(game, "foes") if who.out == "yielded" and not who.dead and not who.nature
    )
    victim = max(captives, key=lambda who: who.status, default=None)
    if not victim or (step := menu.place_for(victim, 0, 1)) is None:
        return

    async def cut_down(_: Deed) -> None:
        game.tell("action", "{b.s} hands are still open when {a} {a:strike}.", a=hero, b=victim)
        hero.used[f"paid-for:{victim.id}"] = "scene"
        await kill(game, victim, hero)

    label = f"Kill {victim.called}, who has yielded"
    move = Move(f"murder:{victim.id}", label, worth=-99, action="murder", effect=cut_down, step=step)
    menu.add(move).cost(*honor.murder(game, hero, victim, YIELDED))


@unworthy_deeds.when(hooks.KILLED)
async def _(me: Held, victim: Character) -> None:
    hero = me.owner
    unpaid = hero.kind == "hero" and f"paid-for:{victim.id}" not in hero.used
    if unpaid and victim.out == "yielded" and not victim.nature:
        hero.used[f"paid-for:{victim.id}"] = "scene"
        for forfeit in honor.murder(me.game, hero, victim, YIELDED):
            await honor.grant(me.game, forfeit)


def due(value: int, *, high: bool) -> int:
    """How many traits an Honor or Glory of this value brings."""
    return sum(value >= mark for mark in HIGH) if high else sum(value < mark for mark in LOW)


@Ability("rule", "Repute").when(hooks.SCENE_END)
async def repute(me: Held, _: None) -> None:
    """Honor of 65, 80, 90 and 100 brings one Virtue each, and Honor below 30, 20 and 10 and at 0 one Flaw each. Glory brings Fame and Infamy in the same way. You choose which to take or give up as a scene ends. If your Taint becomes known, you lose 10 Status."""
    game, hero = me.game, me.owner
    if hero.kind != "hero" or game.world.progress.ending:
        return
    held = traits(game, hero)
    if "shunned" not in hero.known and any("shadowlands-taint" in fact for fact in hero.known):
        note(hero, "shunned")
        await honor.change(game, hero, "status", -TAINT_KNOWN, "known to be Tainted")
    note(hero, *(trait.id for trait in held if any(sort in trait.types for sort in advantages.TALKED_OF)))
    for sort, standing, high in REPUTE:
        earned = [trait for trait in held if sort in trait.types and "earned" in trait.types]
        owed = due(getattr(hero, standing), high=high) - len(earned)
        now = f"{hero.name} has {standing.title()} {getattr(hero, standing)}."
        for _each in range(-owed):
            kept = [trait for trait in earned if trait.id in hero.abilities]
            advantages.lose(game, hero, await _pick(me, f"{now} Which {sort.title()} fades?", kept))
        for _each in range(owed):
            open_to = [
                trait
                for trait in game.catalogue.abilities.values()
                if sort in trait.types and "earned" in trait.types and trait.id not in hero.abilities
            ]
            advantages.gain(
                game, hero, await _pick(me, f"{now} Which {sort.title()} comes with it?", open_to)
            )


async def _pick(me: Held, prompt: str, among: list[Ability]) -> str:
    rings = me.owner.rings
    options = [
        Option(
            trait.id,
            trait.name,
            f"{trait.kind} on {', '.join(sorted(trait.tags))}",
            rings[trait.ring or "void"] * (1 if trait.kind == "distinction" else -1),
        )
        for trait in among
    ]
    return (await me.game.choose(me.owner, "repute", prompt, options, me.id)).option.id

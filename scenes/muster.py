"""Putting people on the field when a conflict begins or changes kind, and taking them off again."""

from collections.abc import Sequence

from engine.character.npcs import from_profile
from engine.character.sheet import Character, Side
from engine.character.stats import stat
from engine.checks.moves import Deed
from engine.conflict import encounters
from engine.conflict.battle.procedure import FEWEST_LEADERS
from engine.conflict.kinds import PROCEDURES
from engine.conflict.state import Conflict, Result, Terrain
from engine.flow.event import Event
from engine.game import Game
from engine.names import slug
from engine.record import each
from engine.story.script import Outcome
from engine.story.time import stand_down
from engine.terms import ConflictKind

GUARDED = 50  # Nobody of this Status is ever far from a bodyguard.


def muster(game: Game, kind: ConflictKind, champion: Character | None = None) -> bool:
    """Sets up the scene's own conflict. Returns False if there is nobody left to oppose."""
    scene, world = game.scene, game.world
    foes = _gather(game, [name for name in scene.foes if not name.startswith("@")])
    wanted = [encounters.budget_in(name) for name in scene.foes if name.startswith("@")]
    if not foes and not wanted:
        return False
    if kind == "duel":
        champion = champion or game.hero
        champion.player = True
        friends = [champion]
    else:
        band = [game[name] for name in world.party + world.companions if not game[name].dead]
        friends = [
            who
            for who in (*band, *(a for a in _gather(game, scene.allies) if a not in band))
            if who not in foes
        ]
    for group, factor in wanted:
        foes += _to_match(game, kind, friends, foes, group, factor)
    if kind == "duel":
        foes = foes[:1]
    terrain = [
        Terrain(ground.name, list(each(ground.qualities)), *ground.span, ground.hidden)
        for ground in scene.terrain
    ]
    world.conflict = Conflict(kind, [], ambushed=scene.ambushed or "", lethal=scene.lethal, terrain=terrain)
    _field(game, friends, foes)
    return True


def quarrel(game: Game) -> None:
    """Sets up the duel that someone's rage demands, in the middle of a narrative scene."""
    pair = [game[name] for name in game.world.progress.quarrel or ()]
    game.world.progress.quarrel = None
    game.tell("action", game.phrase("quarrel"), a=pair[0], b=pair[1])
    pair.sort(key=lambda who: not game.friendly(who, game.hero))
    game.world.conflict = Conflict("duel", [], aside=True)
    _field(game, pair[:1], pair[1:])


def assault(deed: Deed) -> str:
    """Sets up the fight that a hero has picked, if this deed was that, and returns its kind."""
    game, world = deed.game, deed.game.world
    kinds: dict[str, ConflictKind] = {"start-duel": "duel", "start-skirmish": "skirmish"}
    if not (kind := kinds.get(deed.move.action)) or deed.actor.dead:
        return ""
    victim, world.progress.quarrel = deed.target, None
    title = "A challenge" if kind == "duel" else "Blades are out"
    game.events.append(Event("scene", title, scene=kind, source=world.progress.scene))
    foes = [victim]
    if kind == "skirmish":
        world.companions = [name for name in world.companions if name != victim.id]
        foes += _extras(game, ["yojimbo"] * 2 * (victim.status >= GUARDED and not victim.nature))
    world.conflict = Conflict(kind, [], aside=True, victim=victim.id)
    _field(game, [deed.actor], foes)
    return kind


def transform(game: Game) -> None:
    """Wounds, strife, effects, initiative and stances all carry over."""
    conflict, world = game.conflict, game.world
    assert conflict.becomes
    if conflict.becomes == "duel":
        assert conflict.principals
        pair = sorted((game[name] for name in conflict.principals), key=lambda who: who.side != "heroes")
        friends, foes = pair[:1], pair[1:]
    else:
        sides = {name: game[name].side or conflict.bench.get(name, "") for name in world.present}
        sides |= dict.fromkeys((name for name in world.party + world.companions if name in sides), "heroes")
        friends, foes = (
            [game[name] for name, its in sides.items() if its == side and game[name].able]
            for side in ("heroes", "foes")
        )
    for name in conflict.fighters:
        conflict.bench[name], game[name].side = game[name].side, ""
    conflict.kind, conflict.becomes = conflict.becomes, None  # The principals stay, for a duel that resumes.
    conflict.round, conflict.queue, conflict.order, conflict.acting = 0, [], [], ""
    for who in (*friends, *foes):
        who.stance = who.stance or who.best_ring
        who.initiative = who.initiative or stat(game, who, "focus")
    _field(game, friends, foes)


def dismiss(game: Game) -> None:
    world = game.world
    for name in world.present:
        who = game[name]
        stand_down(who)
        who.player = who.kind == "hero"
    extras = [name for name in world.present if game[name].common or "extra" in game[name].used]
    for name in [name for name in extras if name not in game.cast(tuple(game.script.cast))]:
        world.present.remove(name)
        del world.characters[name]
    world.conflict = None


def outcome_for(game: Game, result: Result) -> Outcome:
    scene = game.scene
    if (
        scene.slain
        and result == "victory"
        and any(game.role(name).dead for name in scene.foes if name in game.script.cast)
    ):
        return scene.slain
    outcome: Outcome | None = getattr(scene, result) or scene.defeat
    assert outcome, "a conflict is checked for its outcomes when its script loads"
    return outcome


def _to_match(
    game: Game,
    kind: ConflictKind,
    friends: Sequence[Character],
    foes: Sequence[Character],
    group: str,
    factor: float,
) -> list[Character]:
    """Enough of a group to bring the foes' conflict rank up to the heroes' side's, times the factor."""
    catalogue, streams = game.catalogue, game.world.streams
    if kind == "battle":  # Leaders are matched one for one.
        ranks = sorted((encounters.rank_of(catalogue, who, kind) for who in friends), reverse=True)
        return _extras(
            game,
            [
                encounters.champion(catalogue, streams, group, factor * rank, kind)
                for rank in ranks[len(foes) :]
            ],
        )
    ours, theirs = (sum(encounters.rank_of(catalogue, who, kind) for who in side) for side in (friends, foes))
    budget = factor * ours - theirs
    found = [] if kind == "duel" else encounters.encounter(catalogue, streams, group, budget, kind)
    return _extras(
        game, found if found or foes else [encounters.champion(catalogue, streams, group, budget, kind)]
    )


def _field(game: Game, friends: Sequence[Character], foes: Sequence[Character]) -> None:
    if game.conflict.kind == "battle":
        # Minions fall in with the ranks, and the armies' own officers even the numbers.
        friends, foes = ([who for who in side if who.kind != "minion"] for side in (friends, foes))
        places = max(FEWEST_LEADERS, len(friends), len(foes))
        friends, foes = (
            [
                *leaders,
                *_extras(
                    game, [game.catalogue.armies[host.kind].officer] * (places - len(leaders)), leaders=True
                ),
            ]
            for leaders, host in zip((friends, foes), game.scene.armies, strict=True)
        )
    sides: tuple[tuple[Side, Sequence[Character]], ...] = (("heroes", friends), ("foes", foes))
    for side, members in sides:
        for who in members:
            who.side = side
    game.conflict.fighters = [who.id for who in (*friends, *foes)]
    PROCEDURES[game.conflict.kind].set_up(game)


def _gather(game: Game, names: Sequence[str]) -> list[Character]:
    """Those whom a scene names: cast members by their part, and anyone else by a profile."""
    extras = iter(_extras(game, [name for name in names if name not in game.script.cast]))
    found = [game.role(name) if name in game.script.cast else next(extras) for name in names]
    return [who for who in found if not who.dead and who.id not in game.world.progress.gone]


def _extras(game: Game, names: Sequence[str], *, leaders: bool = False) -> list[Character]:
    """New people from profiles, with templates after plus signs. A part may have a profile's name."""
    world, found = game.world, []
    for name in names:
        profile, *templates = name.split("+")
        number = next(n for n in range(1, 999) if f"{profile}-{n}" not in world.characters)
        npc = from_profile(game.catalogue, profile, f"{profile}-{number}", templates)
        if npc.pronouns == "they":
            npc.pronouns = world.streams.pick("flavour", ("he", "she"))
        if (leaders or game.scene.kind == "battle") and npc.kind != "minion" and not npc.nature:
            _commission(game, npc)
        elif number > 1 or names.count(name) > 1:
            npc.name = f"{game.phrase('epithet.beast' if npc.nature else 'epithet')} {npc.name[0].lower()}{npc.name[1:]}"
        world.characters[npc.id] = npc
        world.present.append(npc.id)
        found.append(npc)
    return found


def _commission(game: Game, npc: Character) -> None:
    """Six people called "the captain" are hard to follow, so a battle's leaders have names for the day."""
    given = game.phrase("officer.she" if npc.pronouns == "she" else "officer.he")
    npc.name, npc.common, npc.used["extra"] = f"{npc.name} {given}", False, "scene"
    if slug(given) not in game.world.characters:
        npc.id = slug(given)

"""The free table: the players tell the story, and call on the game for its rules and its people."""

from collections.abc import Awaitable, Callable

from engine.character import honor
from engine.character.harm import ALL, blow, deal, heal
from engine.character.knowledge import traits
from engine.character.npcs import from_profile
from engine.character.sheet import Character
from engine.character.strife import gain_strife, remove_strife
from engine.checks.check import HIGHEST_TN, Attempt, ring_ways
from engine.checks.moves import Deed, Menu, Move
from engine.checks.steps import make
from engine.conflict import encounters
from engine.flow.decision import Listener, Option, Way
from engine.flow.event import Event
from engine.game import Game
from engine.story.outcomes import MISHAP_DEADLINESS, award_xp
from engine.story.script import AWAY, Aim, Cue, Host, Outcome, Part, Scene, Script
from engine.story.stories import Story
from engine.story.time import close_chapter, end_scene
from engine.story.traces import meet
from engine.terms import APPROACHES, CONFLICT_KINDS, GROUP_OF, RINGS, SIZES, TENETS, skill_name
from engine.words import listed
from scenes import narrative
from scenes.campaign import chapters, people, stage

BACK = Option("back", "Think again", worth=-9.0)
OVER = Outcome(goto=AWAY)
TELLING = Listener("say what happens")
DAYS = (1, 3, 7, 14)
AMOUNTS = [Way(f"by-{amount}", str(amount)) for amount in (1, 2, 3, 4, 5, 6, 8, 10)]


async def ask(game: Game) -> str:
    world, province = game.world, game.province
    menu = Menu(game, game.hero)
    guests = _guests(game)

    def offer(
        name: str,
        label: str,
        note: str,
        call: Callable[[Deed], Awaitable[None]],
        worth: float = 0.0,
        ways: list[Way] | None = None,
    ) -> None:
        menu.add(Move(name, label, note, worth, ways=ways or (), action="table", effect=call, free=True))

    offer("check", "Call for a check", "", _check, 1.0)
    offer("enter", "Bring someone in", "a person of the province, or any creature", _enter)
    if guests:
        offer("exit", "Send away", "", _exit, ways=[Way(who.id, who.called) for who in guests])
    kinds = [Way(kind, kind) for kind in CONFLICT_KINDS]
    offer("conflict", "Start a conflict:", f"any of {listed(CONFLICT_KINDS, 'or')}", _conflict, ways=kinds)
    offer(
        "downtime",
        "Take downtime for",
        "",
        _downtime,
        ways=[Way(f"days-{days}", f"{days} day" + "s" * (days > 1)) for days in DAYS],
    )
    offer("judge", "Give or take", "Honor, Glory, strife, wounds or XP", _judge)
    offer("scene", "End the scene", "strife eases, and what lasts a scene ends", _end_scene)
    offer("chapter", "Close the chapter", "XP, Void points and limited uses", _end_chapter, -1.0)
    said = await narrative.choose_from(menu, "Say what happens, or call on the rules.", TELLING)
    if isinstance(said, str):
        game.events.append(Event("narration", " ".join(said.split())))
    world.progress.quarrel = None  # The players start their own duels.
    if world.progress.story:
        return "begin"
    province.guests = [who.id for who in _guests(game)]
    return "stay" if all(not game[name].dead for name in world.party) else "direct"


def _guests(game: Game) -> list[Character]:
    return [who for who in game.present if who.kind != "hero"]


async def _pick(deed: Deed, prompt: str, options: list[Option]) -> tuple[str, str]:
    picked = await deed.game.choose(deed.actor, "table", prompt, [*options, BACK])
    return ("", "") if picked.option is BACK else (picked.option.id, picked.way)


async def _check(deed: Deed) -> None:
    game, hero = deed.game, deed.actor
    tns = [Way(f"tn-{tn}", f"TN {tn}", -abs(tn - 2)) for tn in range(1, HIGHEST_TN + 1)]
    name, way = await _pick(
        deed,
        "Which skill, and how hard?",
        [
            Option(
                skill,
                f"{skill_name(skill)} {hero.skill(skill)},",
                ", ".join(APPROACHES[group].values()),
                hero.skill(skill),
                ways=tns,
            )
            for skill, group in GROUP_OF.items()
        ],
    )
    if not (skill := next((skill for skill in GROUP_OF if skill == name), None)):
        return
    tn, social = int(way[3:]), GROUP_OF[skill] == "social"

    def option(
        name: str,
        label: str,
        who: Character = hero,
        target: Character | None = None,
        tags: frozenset[str] = frozenset(),
    ) -> Option:
        attempt = Attempt(
            game,
            who,
            skill,
            tn,
            targets=(target,) if target else (),
            tags=tags | {"scheme"} if target and social else tags,
            action="story",
            basis="set at the table",
        )
        return Option(name, label, worth=float(name == "roll"), ways=ring_ways(RINGS), attempt=attempt)

    options = [option("roll", "Roll it")]
    options += [
        option(f"against:{who.id}", f"Roll it against {who.called}", target=who) for who in _guests(game)
    ]
    options += [
        option(f"with:{trait.id}", f"Roll it, where {trait.name} matters", tags=trait.tags)
        for trait in traits(game, hero)
        if trait.tags
    ]
    options += [
        option(f"by:{who.id}", f"Have {who.called} roll it", who) for who in _guests(game) if who.able
    ]
    picked = await game.choose(hero, "table", f"{skill_name(skill)}, TN {tn}.", [*options, BACK])
    if picked.option.attempt:
        await make(
            picked.option.attempt, picked.way, picked.extras if picked.option.attempt.actor is hero else ()
        )


async def _enter(deed: Deed) -> None:
    game, catalogue = deed.game, deed.game.catalogue
    residents = [
        Way(who.id, f"{who.name}, {who.role}")
        for who in people.living(game)
        if who.id not in game.world.present
    ]
    groups = dict.fromkeys(profile.group for profile in catalogue.profiles.values())
    group, _ = await _pick(
        deed,
        "From where?",
        [
            Option("province", f"The people of {game.province.name}", worth=1.0),
            *(Option(group, group.title()) for group in groups),
        ],
    )
    strangers = [
        Option(name, profile.name, profile.text)
        for name, profile in catalogue.profiles.items()
        if profile.group == group
    ]
    if not group or not (
        name := (
            await _pick(deed, "Who comes?", strangers or [Option(way.id, way.label) for way in residents])
        )[0]
    ):
        return
    if strangers:
        number = next(
            number for number in range(1, 10**6) if f"{name}-guest-{number}" not in game.world.characters
        )
        who = from_profile(catalogue, name, f"{name}-guest-{number}")
        who.name, who.common, who.role = f"{who.name} {number}", False, who.name.lower()
        game.world.characters[who.id] = who
    else:
        people.keep_pace(game, who := game[name])
    game.world.present.append(who.id)
    game.tell("rule", "{a} is here: {role}. {voice}", a=who, role=who.role, voice=who.voice)
    meet(game)


async def _exit(deed: Deed) -> None:
    game = deed.game
    game.tell("rule", "{a} leaves.", a=game[deed.way])
    game.world.present.remove(deed.way)
    if deed.way not in game.province.people:
        del game.world.characters[deed.way]


async def _conflict(deed: Deed) -> None:
    game, hero = deed.game, deed.actor
    kind = next(kind for kind in CONFLICT_KINDS if kind == deed.way)
    guests = [who for who in _guests(game) if who.able]
    rivals = [who for who in game.heroes if who is not hero and kind == "duel"]
    options = [Option("all", "Everyone here", worth=2.0)] * (len(guests) > 1 and kind != "duel")
    options += [Option(who.id, who.name, worth=1.0) for who in (*guests, *rivals)]
    groups = (
        [encounters.DUELISTS]
        if kind == "duel"
        else ["soldiers"]
        if kind == "battle"
        else []
        if kind == "intrigue"
        else encounters.groups(game.catalogue)
    )
    options += [Option(f"@{group}", f"{group.title()}, to suit the party") for group in groups]
    for option in options if kind in ("duel", "battle") else ():
        option.label += ":"
        option.ways = [
            Way(name, name.replace("-", " "))
            for name in (
                ("first-strike", "first-blood", "death") if kind == "duel" else game.catalogue.armies
            )
        ]
    if not options:
        game.tell("notice", "Bring someone in first, for there is nobody to argue with.")
    name, way = await _pick(deed, "Against whom?", options)
    if not name:
        return
    foes = guests if name == "all" else [] if name.startswith("@") else [game[name]]
    cast = {f"foe-{place}": who.id for place, who in enumerate(foes)}
    scene = Scene(
        kind,
        f"A {kind}" if kind != "intrigue" else "An intrigue",
        "",
        foes=tuple(cast) or (name,),
        victory=OVER,
        slain=OVER,
        defeat=OVER,
    )
    if kind == "duel":
        scene.objective = (
            "death" if way == "death" else "first-blood" if way == "first-blood" else "first-strike"
        )
        scene.champion, cast["duelist"] = "duelist", hero.id
    elif kind == "battle":
        scene.armies = (Host("Your army"), Host("The enemy", way))
    elif kind == "intrigue":
        scene.aims = (
            Aim("appeal", "to win {foe-0} over", "foe-0"),
            Aim("discredit", "to make you lose face", "hero", "foe-0"),
        )
    _stage(game, scene, cast)


async def _downtime(deed: Deed) -> None:
    days = int(deed.way[5:])
    _stage(
        deed.game,
        Scene(
            "downtime", "Downtime", "", activities=min(2 + days // 3, 6), nights=days, market=True, after=OVER
        ),
        {},
    )


def _stage(game: Game, scene: Scene, cast: dict[str, str]) -> None:
    script = Script(
        "table", "The table", "", "called", {"called": scene}, cast=dict.fromkeys(cast, Part()), cue=Cue()
    )
    stage.begin(game, Story(script), cast=cast)


async def _judge(deed: Deed) -> None:
    game, hero = deed.game, deed.actor
    sizes = [Way(size, size) for size in SIZES]
    options = [
        Option(f"{what}:{tenet}", f"{what.title()} {word} {tenet.title()}:", ways=sizes)
        for what, word in (("sacrifice", "for"), ("breach", "of"))
        for tenet in TENETS
    ]
    options += [
        Option(
            f"{what}:{sign}",
            f"{'Gain' if sign > 0 else 'Lose'} {what.title() if what in ('glory', 'status') else what}:",
            ways=AMOUNTS,
        )
        for what in ("glory", "status", "strife", "wounds")
        for sign in (1, -1)
    ]
    name, way = await _pick(
        deed,
        f"What does it come to, for {hero.name}?",
        [*options, Option("xp:1", "Everyone gains XP:", ways=AMOUNTS)],
    )
    what, _, which = name.partition(":")
    if what in ("sacrifice", "breach"):
        tenet, size = (
            next(tenet for tenet in TENETS if tenet == which),
            next(size for size in SIZES if size == way),
        )
        await honor.grant(
            game, (honor.sacrifice if what == "sacrifice" else honor.breach)(game, hero, tenet, size)
        )
        return
    amount, reason = int(which or 0) * int(way[3:] or 0), "the table's judgement"
    if what in ("glory", "status"):
        await honor.change(game, hero, "glory" if what == "glory" else "status", amount, reason)
    elif what == "strife":
        await gain_strife(game, hero, amount, reason)
        remove_strife(game, hero, -amount, reason)
    elif what == "wounds" and amount > 0:
        await deal(game, blow(hero, reason, amount, MISHAP_DEADLINESS, pierce=ALL))
    elif what == "wounds":
        heal(game, hero, -amount, reason)
    elif what == "xp":
        award_xp(game, amount)


async def _end_scene(deed: Deed) -> None:
    game, progress = deed.game, deed.game.world.progress
    await end_scene(game)
    progress.scenes += 1
    progress.spotlight += 1
    game.events.append(Event("scene", f"Scene {progress.scenes + 1}", scene="narrative", source="table"))


async def _end_chapter(deed: Deed) -> None:
    close_chapter(deed.game)
    chapters.open_next(deed.game)
    await _end_scene(deed)

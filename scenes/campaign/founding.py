"""Making a province, and tying the heroes to it."""

from collections.abc import Sequence
from itertools import pairwise

from engine.character.sheet import Character, Memory
from engine.flow.event import Event
from engine.game import Game
from engine.record import each
from engine.story.calendar import YEAR
from engine.story.lives import calling_of, life_of, old_acquaintances
from engine.story.party import bonded
from engine.story.province import Faction, Place, Province
from engine.story.script import Part
from engine.story.speech import narrate
from engine.story.stories import Story
from engine.terms import FACTION_KINDS, PLACE_KINDS, TROUBLES, Pronouns
from engine.words import fill
from scenes.campaign import chapters, people, settling, stage

# By the hero's own calling: who taught them, and who has always been measured against them.
MENTORS = {"bushi": "sensei", "courtier": "dowager", "shugenja": "shugenja", "monk": "abbot", "ninja": "spy"}
RIVALS = {
    "bushi": "duelist",
    "courtier": "courtier",
    "shugenja": "shugenja",
    "monk": "duelist",
    "ninja": "duelist",
}
TIES = (
    ("cousin", "cousin"),
    ("creditor", "debtor"),
    ("old friend", "old friend"),
    ("enemy", "enemy"),
    ("former love", "former love"),
    ("confidant", "confidant"),
)


def found_campaign(game: Game, veils: Sequence[str] = (), trial: Story | None = None) -> None:
    """`trial` is a story to try out by itself."""
    world, streams, tables = game.world, game.world.streams, game.catalogue.tables
    clan = game.hero.clan
    name = streams.pick("story", tables["province-names"])
    places = {kind: Place(streams.pick("story", tables[f"{kind}-names"]), "") for kind in PLACE_KINDS}
    for kind, place in places.items():
        place.sight = fill(streams.pick("story", tables[f"{kind}-sights"]), {"name": place.name})
    factions = {
        str(kind): Faction(streams.pick("story", tables[f"{kind}-factions"])) for kind in FACTION_KINDS
    }
    neighbours = streams.pick("story", [other for other in game.catalogue.clans if other != clan])
    world.province = Province(
        name,
        clan,
        neighbours,
        places,
        factions,
        veils=tuple(veils),
        owed=["opening"],
        founded_at=world.past.rank,
    )
    world.province.troubles = {streams.pick("story", TROUBLES): 1}
    world.position = "director"
    world.progress.scene, world.progress.next, world.progress.day = (
        stage.CROSSROADS,
        "",
        1 + streams.draw("story") % YEAR,
    )
    world.present = [*world.party, *world.companions]
    settling.settle(game)
    _populate(game)
    fill_bonds(game)
    chapters.open_next(game)
    if trial:
        _rehearse(game, trial)


def open_table(game: Game) -> None:
    game.province.free = True
    game.events.append(Event("scene", "Scene 1", scene="narrative", source="table"))
    narrate(
        game,
        "The story is yours to tell, in {place.province}. Type what happens, and it goes into the chronicle. When you want an answer that nobody at the table has chosen, ask /oracle.",
    )


def _populate(game: Game) -> None:
    streams, callings = game.world.streams, game.catalogue.callings
    # An old acquaintance is the only one of their calling, so that its stories fall to them.
    filled = [life_of(who).calling for who in people.living(game) if who.id not in game.world.companions]
    everyone = [people.born(game, name) for name in callings if name not in ("lord", *filled)]
    everyone.sort(key=lambda who: (people.station(game, who) == "samurai", streams.draw("story")))
    for who, other in pairwise(everyone):
        alike = people.station(game, who) == people.station(game, other) and who.clan == other.clan
        people.tie(who, other, *streams.pick("story", TIES if alike else TIES[1:]))


def fill_bonds(game: Game) -> None:
    """A lord and a rival are replaced when they are lost. A mentor and someone dear never are."""
    province, first = game.province, game[game.world.party[0]]
    bonds = province.bonds
    if "lord" not in bonds:
        named = first.lord[:1].isupper()
        title = first.lord.partition(" ")[0]
        pronouns: Pronouns = "she" if title == "Lady" else "he" if title == "Lord" else "they"
        lord = _bond(
            game, "lord", "lord", Part(role="your lord", pronouns=pronouns), 1, first.lord if named else ""
        )
        first.lord = lord.name
    for hero in game.heroes:
        hero.lord = game[bonds["lord"]].name
        _own_people(game, hero)


def _own_people(game: Game, hero: Character) -> None:
    province, calling = game.province, calling_of(game, hero)
    mine = "" if hero.id == game.world.party[0] else f":{hero.id}"

    def theirs(role: str, pronouns: Pronouns = "they") -> Part:
        """At a table of three, "your rival" does not say whose."""
        if not hero.you:
            role = f"{hero.name}'s {role[5:]}" if role.startswith("your ") else f"{role} (for {hero.name})"
        return Part(role=role, pronouns=pronouns)

    if (bond := f"mentor{mine}") not in province.moments:
        province.moments[bond], own = 0, hero.mentor
        part = theirs(own.role, own.pronouns) if own else theirs("your teacher")
        _bond(game, bond, MENTORS[calling], part, 2, own.name if own else "")
    if not bonded(game, hero, "rival"):
        _bond(game, f"rival{mine}", RIVALS[calling], theirs("your rival"), -1)
    if (dear := hero.dear) and (bond := f"dear:{hero.id}") not in province.moments:
        province.moments[bond] = 0
        if known := next((who for who in old_acquaintances(game) if who.name == dear.name), None):
            province.bonds[bond] = known.id
        elif bond not in province.bonds:
            _bond(game, bond, "ronin", theirs(dear.role, dear.pronouns), 2, dear.name)


def _bond(game: Game, bond: str, calling: str, part: Part, feeling: int, name: str = "") -> Character:
    who = people.born(game, calling, part, name)
    game.province.bonds[bond] = who.id
    life_of(who).attitudes = dict.fromkeys(game.world.party, feeling)
    return who


def _rehearse(game: Game, story: Story) -> None:
    """Gives the province whatever history the story asks for, and begins it."""
    province = game.province
    province.trial, province.owed = True, []
    for part in story.script.cast.values():
        if part.who == "dear" and not game.hero.dear:
            _bond(game, f"dear:{game.hero.id}", "ronin", Part(role="your oldest friend"), 2)
        elif part.who == "companion" or part.mark or part.feels:
            bond = province.bonds.get(part.who)
            callings = [
                name
                for name, calling in game.catalogue.callings.items()
                if name in each(part.calling) or (calling.station in each(part.station) and not part.calling)
            ]
            who = (
                game[bond]
                if bond
                else people.born(
                    game,
                    game.world.streams.pick(
                        "story", [name for name in callings if name != "lord"] or ["ronin"]
                    ),
                )
            )
            life = life_of(who)
            life.met, life.attitudes = (
                1,
                dict.fromkeys(game.world.party, -2 if part.feels == "hostile" else 2),
            )
            life.memories = [Memory("you stood by me at the ford", game.hero.id, 0, part.mark, recalled=True)]
            game.world.companions += [who.id] * (part.who == "companion")
    stage.begin(game, story)
    game.world.position = "between"

"""Finding a place in a new province for the people whom the heroes met in their adventures."""

from engine.catalogue import Catalogue
from engine.character.outburst import SAMURAI_STATUS
from engine.character.sheet import Character
from engine.game import Game
from engine.names import slug
from engine.story.lives import life_of, old_acquaintances
from engine.story.traces import take_up
from engine.words import listed
from scenes.campaign import people

NAMED_AT_THE_OPENING = 3
_STATIONS = {"peasants": "commoner", "bandits": "outlaw"}
_RULERS = ("lord", "commander")  # The province has its own, and so does the clan across the border.
_STEM = 4  # Letters, so that a headwoman is a village head.


def settle(game: Game) -> None:
    """The dead, the departed and the inhuman stay in the journal."""
    province, past = game.province, game.world.past
    for who in old_acquaintances(game):
        life = life_of(who)
        if not (who.dead or life.away) and people.human(game, who):
            take_up(game, who, life.calling or calling_for(game.catalogue, who))
            people.fill_in(game, who)
            province.people.append(who.id)
    province.realm, past.realm = past.realm, None
    province.merit = max(0, sum(tale.merit for tale in past.tales))
    province.saga += ["seasoned"] * bool(past.tales)
    province.moments["plot"] = province.moments["event"] = past.scenes
    settlers = [who for who in people.living(game) if who.id not in game.world.companions]
    settlers.sort(key=lambda who: -max(map(abs, life_of(who).attitudes.values()), default=0))
    if names := [who.name for who in settlers[:NAMED_AT_THE_OPENING]]:
        game.tell(
            "narration",
            game.phrase("onward.province"),
            names=listed(names),
            province=f"{province.name} Province",
        )


def calling_for(catalogue: Catalogue, who: Character) -> str:
    """The nearest to their station, role and profile."""
    callings, profiles = catalogue.callings, catalogue.profiles
    group = profiles[who.profile].group
    usual = [calling.station for calling in callings.values() if who.profile in calling.profiles]
    station = next(iter(usual), "") or (
        "samurai"
        if who.status >= SAMURAI_STATUS
        else "monk"
        if group == "priests"
        else _STATIONS.get(group, "commoner")
    )
    role = _stems(who.role.partition(",")[0])

    def fitness(name: str) -> tuple[float, int]:
        calling = callings[name]
        steps = [profiles[profile] for profile in calling.profiles]
        likeness = (
            5 * (calling.station == station)
            + 3 * len(role & _stems(name))
            + 1.5 * len(role & _stems(calling.role.partition(" of ")[0]))
            + 2 * (who.profile == name)
            + 2 * (who.profile in calling.profiles)
            + any(step.group == group for step in steps)
        )
        return (likeness, -min(abs(step.standing[2] - who.status) for step in steps))

    return max(
        (
            name
            for name, calling in callings.items()
            if name not in _RULERS and calling.pronouns in (None, who.pronouns)
        ),
        key=fitness,
    )


def _stems(words: str) -> set[str]:
    return {word[:_STEM] for word in slug(words).split("-") if len(word) >= _STEM}

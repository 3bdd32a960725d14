"""Sets up a scene and plays it with scripted dice, so that a test reads as play.

A roll is written as the faces that show, such as "success success+strife opportunity". The rest of the pool
is blank, and every face that is written is kept. Rerolls, bonus dice and other people's checks take the
rolls in `then`, in order; when those run out, every die is blank.

A test or a module marked `pytest.mark.supplements("taint")` is played with those supplements on.
"""

from content.catalogue import catalogue
from engine.character.gear import give
from engine.character.npcs import BODY, from_profile
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.character.weapons import best_grip
from engine.checks.check import Attempt
from engine.checks.moves import Menu, perform
from engine.checks.steps import make
from engine.conflict.kinds import PROCEDURES
from engine.conflict.stances import open_stances
from engine.conflict.turn import Turn, take_turn
from engine.dice.faces import face
from engine.flow.record import Answer
from engine.flow.streams import Streams
from engine.game import Game
from engine.story.script import Aim, Ending, Host, Outcome, Part, Scene, Script
from engine.story.time import end_scene
from engine.terms import GROUP_OF, RINGS
from engine.world import World
from scenes import conflict, muster, tactics

OVER = Outcome(ending="over")
SUPPLEMENTS = []  # Set from the test's mark.


def known():
    return catalogue(*SUPPLEMENTS)


def samurai(name, *abilities, gear=("katana",), kind="hero", **numbers):
    """Every ring is 3 and every skill 2, with no armor and no Void point, unless a keyword says otherwise.

    So Resilience and Composure are 12, Focus 6 and Vigilance 3. `derived={...}` overrides those.
    """
    rings = {ring: numbers.pop(ring, 3) for ring in RINGS}
    skills = {skill: numbers.pop(skill, 2) for skill in GROUP_OF}
    fields = {
        "honor": 50,
        "glory": 40,
        "status": 30,
        "outburst": "shut-down",
        "player": kind == "hero",
    } | numbers
    who = Character(name, name.title(), kind, rings, skills, abilities=list(abilities), **fields)
    for item in (*gear, *BODY):
        give(known().gear, who, item)
    return who


def rival(name, *abilities, **numbers):
    """The same samurai as an adversary, with no demeanor unless one is given."""
    return samurai(name, *abilities, kind="adversary", **numbers)


def npc(profile, name=None, *templates):
    return from_profile(known(), profile, name or profile, templates)


class ScriptedGame(Game):
    rolls = d10s = ()

    def roll_d10s(self, dice):
        """When the written ones run out, every die shows 1."""
        values = self.d10s.pop(0) if self.d10s else []
        assert len(values) <= dice.rolled, f"{dice} does not roll {values}"
        return [*values, *[1] * (dice.rolled - len(values))]

    async def roll(self, check, dice, call=""):
        if not dice:
            return []
        written = self.rolls.pop(0).split() if self.rolls else []
        assert len(written) <= len(dice), f"{check.actor.id} rolls only {len(dice)} dice, not {written}"
        return [
            face(die, symbols) for die, symbols in zip(dice, written + ["blank"] * len(dice), strict=False)
        ]


class Play:
    def __init__(self, kind, friends, foes, /, **scene):
        everyone = {who.id: who for who in (*friends, *foes)}
        if kind not in ("narrative", "downtime"):
            scene = {"foes": tuple(who.id for who in foes), "victory": OVER, "defeat": OVER} | scene
        script = Script(
            "test", "Test", "", "here", {"here": Scene(kind, "Here", "", **scene)},
            {"over": Ending("Over", ""), "death": Ending("Death", "")},
            cast={name: Part(who.name, "peasant") for name, who in everyone.items()},
        )  # fmt: skip
        party = [who.id for who in friends if who.kind == "hero"]
        world = World(
            Streams(1),
            everyone,
            party,
            companions=[who.id for who in friends if who.id not in party],
            present=list(everyone),
        )
        world.progress.scene = "here"
        self.game = ScriptedGame(world, known(), script)
        self.asked = []  # Every decision of the last thing that was run.
        if kind not in ("narrative", "downtime"):
            muster.muster(self.game, kind)
            self.game.conflict.round = 2  # Past the round in which assessment fixes the stance.
            for who in everyone.values():
                who.stance = "void"

    def __getitem__(self, name):
        return self.game[name]

    def stat(self, name, which):
        return stat(self.game, self[name], which)

    def has(self, name, effect):
        return self[name].effect(effect) is not None

    @property
    def told(self):
        return " ".join(event.text for event in self.game.events)

    def draw(self, *names):
        """Readies each one's first weapon, in its fullest grip."""
        for who in map(self.__getitem__, names):
            weapon = next(item for item in who.gear if item.weapon)
            weapon.grip = best_grip(self.game, who, weapon)
        return self

    def moves(self, name):
        """The menu that they would have on their turn, by id."""
        game, who = self.game, self[name]
        if not game.world.conflict:
            return {move.id: move for move in Menu(game, who).finish()}
        procedure = PROCEDURES[game.conflict.kind]
        game.turn = Turn(who, procedure.moves)
        menu = Menu(game, who, open_stances(game, who))
        procedure.moves(menu)
        moves = {move.id: move for move in menu.finish()}
        game.turn = None
        return moves

    def tn(self, name, move, ring="void", extras=()):
        return self.moves(name)[move].check(ring, extras).tns[0]

    def act(self, name, move, ring="void", roll="", *, extras=(), then=(), spend=None, **answers):
        """Takes a whole turn, or outside a conflict one action. `move` may be a list, free moves first."""
        game, who = self.game, self[name]
        steps = [*move[:-1], move[-1]] if isinstance(move, list) else [move]
        actions = [
            *(Answer((step[0],), step[1]) for step in steps[:-1]),
            Answer((steps[-1],), ring, tuple(extras)),
        ]
        rolls = [roll, *then] if roll or self._rolls(name, steps[-1]) else then
        if not game.world.conflict:
            option = self.moves(name)[steps[-1]]
            assert not option.disabled, option.disabled
            return self.run(
                perform(game, who, option, ring if option.ways else "", extras),
                *rolls,
                spend=spend,
                **answers,
            )
        procedure = PROCEDURES[game.conflict.kind]

        async def turn():
            await take_turn(game, who, procedure.moves)
            await procedure.after_turn(game)

        return self.run(
            turn(), *rolls, spend=spend, action=actions + list(answers.pop("action", ())), **answers
        )

    def _rolls(self, name, move):
        return move in self.moves(name) and self.moves(name)[move].attempt is not None

    def check(
        self,
        name,
        skill,
        ring,
        tn,
        roll="",
        *,
        targets=(),
        tags=(),
        extras=(),
        then=(),
        spend=None,
        item=None,
        **answers,
    ):
        """Makes a bare check, and returns it."""
        attempt = Attempt(
            self.game,
            self[name],
            skill,
            tn,
            ring,
            [self[target] for target in targets],
            frozenset(tags),
            item=item,
        )
        return self.run(make(attempt, ring, extras), roll, *then, spend=spend, **answers)

    def begin_round(self, *rolls, **answers):
        return self.run(conflict.begin_round(self.game), *rolls, **answers)

    def end_round(self, *rolls, **answers):
        return self.run(conflict.end_round(self.game), *rolls, **answers)

    def end_scene(self, *rolls, **answers):
        return self.run(end_scene(self.game), *rolls, **answers)

    def offered(self):
        """The ids on the last thing's first menu of spends."""
        return next(
            ([option.id for option in asked.options] for asked in self.asked if asked.kind == "spend"), []
        )

    def run(self, rule, *rolls, spend=None, **answers):
        """Runs any rule to its end.

        `spend` maps each spend to how many times, or to a way; a list of pairs can repeat one. Every other
        keyword is a kind of decision, with its answer or a list of them: an id, (id, way) or an Answer.
        """
        self.game.rolls, self.asked = list(rolls), []
        self.game.d10s = list(answers.pop("d10", ()))  # For each Roll & Keep roll, its dice.
        spends = list(spend.items() if isinstance(spend, dict) else spend or ())
        waiting = {
            kind.replace("_", "-"): given[:] if isinstance(given, list) else [given]
            for kind, given in answers.items()
        }
        answer = None
        try:
            while True:
                decision = rule.send(answer)
                self.asked.append(decision)
                answer = self._answer(decision, spends, waiting)
                decision.validate(answer)
        except StopIteration as stop:
            assert not spends, f"never offered: {spends}"
            assert not any(self.game.rolls), f"never rolled: {self.game.rolls}"
            return stop.value

    def _answer(self, decision, spends, waiting):
        if given := waiting.get(decision.kind):
            return _as_answer(decision, given.pop(0))
        ids = [option.id for option in decision.options]
        match decision.kind:
            case "keep":
                return Answer(
                    tuple(option.id for option in decision.options if option.face.symbols != "blank")
                )
            case "reroll" if not decision.min:
                return Answer()
            case "spend" if spends and spends[0][0] in ids:
                name, how = spends.pop(0)
                ways = decision.option(name).ways
                way = how if isinstance(how, str) else f"x{how}" if how > 1 else ways[0].id if ways else ""
                return Answer((name,), way)
            case "spend":
                return Answer(("done",))
            case "explode" | "critical" | "resist" | "staredown":
                return _as_answer(decision, ids[0])
            case "steady":
                return Answer(("no",))
        return tactics.answer(self.game, decision)


def _as_answer(decision, given):
    if isinstance(given, Answer):
        ways = decision.option(given.choose[0]).ways if len(given.choose) == 1 else ()
        return given if ways else Answer(given.choose, "", given.extras)
    name, way = (given, "") if isinstance(given, str) else given
    ways = decision.option(name).ways
    return Answer((name,), way or (ways[0].id if ways else ""))


def _side(who):
    return list(who) if isinstance(who, list | tuple) else [who]


def skirmish(friends, foes, range=1, **scene):
    return Play("skirmish", _side(friends), _side(foes), range=range, **scene)


def duel(hero, foe, **scene):
    return Play("duel", [hero], [foe], **scene)


def intrigue(friends, foes, *aims, onlookers=(), **scene):
    """With no aims, the heroes appeal to the first foe and need 12 points. Onlookers take no side."""
    foes = _side(foes)
    aims = aims or (Aim("appeal", "to be heard", foes[0].id, points=12),)
    return Play(
        "intrigue",
        _side(friends),
        [*foes, *_side(onlookers)],
        **{"aims": aims, "foes": tuple(who.id for who in foes)} | scene,
    )


def battle(friends, foes, ours="ashigaru", theirs="ashigaru", **scene):
    """Officers make each side up to three. Nobody has chosen an objective yet."""
    return Play(
        "battle", _side(friends), _side(foes), armies=(Host("Ours", ours), Host("Theirs", theirs)), **scene
    )


def narrative(friends, others=(), **scene):
    return Play("narrative", _side(friends), _side(others), **scene)


def downtime(friends, others=(), **scene):
    return Play("downtime", _side(friends), _side(others), after=OVER, **scene)

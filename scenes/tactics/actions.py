"""Choosing a stance, an action and a target."""

from collections.abc import Sequence
from functools import partial
from math import exp
from typing import Any

from engine.character.harm import weapon_blow
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.checks.check import Attempt
from engine.checks.forecast import margins, plain_harm
from engine.checks.moves import Menu, Move
from engine.conflict.attacks import ATTACK, STRIKE_TN
from engine.conflict.field import FARTHEST, heading, place_for
from engine.flow.decision import Decision, Way
from engine.flow.record import Answer
from engine.game import Game
from engine.terms import Ring
from scenes.tactics import errands
from scenes.tactics.judgement import POSTPONED, Judgement
from scenes.tactics.sizing import PACE
from scenes.tactics.weighing import NEVER, best_of

GOING_FIRST = 2.0  # In attacks: one more made, and one fewer suffered.


def fighting(game: Game, who: Character) -> bool:
    return bool(who.side) and (game.conflict.kind == "skirmish" or bool(who.effect("dueling")))


def act(game: Game, decision: Decision[Move], ways: dict[str, str] | None = None) -> Answer:
    """`ways` is filled with the best way to take each move."""
    who = decision.owner
    if not fighting(game, who):
        return errands.act(game, decision, ways)
    judge = Judgement(game, who)
    moves = [move for move in decision.options if not move.disabled]
    distinct: dict[object, Move] = {}
    alike = {move.id: distinct.setdefault(_sort_of(move), move) for move in moves}
    best, way = best_of(_within_terms(judge, list(distinct.values())), partial(_weigh, judge), judge.ceiling)
    if ways is not None:
        found = {move.id: _weigh(judge, move, True, regardless=True)[1] for move in distinct.values()}
        ways |= {name: found[move.id] for name, move in alike.items()}
    if rearming := _rearm(judge, moves):
        return rearming
    if best.free:
        return Answer((best.id,), way)
    return _keep_away(judge, best, moves) or Answer(
        (best.id,), way, _extras(judge, best, way) + _last_step(judge, best)
    )


def _within_terms(judge: Judgement, moves: list[Move]) -> list[Move]:
    """While the agreed weapon can strike, no edge is worth breaking a duel's terms, except to a murderer."""
    duel = judge.duel
    if not (duel and duel.weapon) or duel.scores[judge.who.id].secret == "death":
        return moves
    attacks = [(move, move.attempt.item) for move in moves if move.attempt and "attack" in move.tags]
    wrong = {move.id for move, weapon in attacks if not weapon or weapon.kind != duel.weapon}
    return moves if len(wrong) == len(attacks) else [move for move in moves if move.id not in wrong]


def _sort_of(move: Move) -> object:
    """Minions of one sort, as hurt and as placed as each other, need be thought of only once."""
    if move.blow and len(move.targets) == 1 and (foe := move.targets[0]).kind == "minion" and not foe.effects:
        return move.id.replace(foe.id, ""), move.worth, foe.profile, foe.templates, foe.wounds, foe.position
    return move.id


def _weigh(judge: Judgement, move: Move, thorough: bool, *, regardless: bool = False) -> tuple[float, str]:
    """The move's worth in the best of its ways, and that way."""
    if move.free or not move.ways:
        way = max(move.ways, key=lambda way: way.worth) if move.ways else None
        return judge.unrolled(move) - judge.price(move) + (way.worth if way else 0.0), way.id if way else ""
    if not move.attempt:
        stance = max([way.id for way in move.ways], key=judge.guards.__getitem__)
        return judge.unrolled(move) - judge.price(move) + POSTPONED * judge.guards[stance], stance
    if not regardless and judge.pointless(move):
        return NEVER, move.ways[0].id
    rings: Sequence[str] = [way.id for way in move.ways]
    if len(rings) > 1:
        likely = [ring for ring in judge.stances if ring in rings] if thorough else []
        rings = likely or [next(ring for ring in judge.rings if ring in rings)]
    found, ring = max([(judge.tried(move, ring), ring) for ring in rings])
    return found - judge.price(move), ring


def _extras(judge: Judgement, move: Move, way: str) -> tuple[str, ...]:
    """Whatever adds more than it costs."""
    check = move.check(way)
    if not check or not check.boosts or not move.attempt:
        return ()
    extras: tuple[str, ...] = ()
    left, worth = judge.who.void_points - move.void_points, judge.tried(move, way)
    for boost in sorted(check.boosts, key=lambda boost: boost.void_points):
        if boost.void_points <= left and boost.worth >= 0:
            boosted = judge.rolled(move, move.attempt.work_out(way, (*extras, boost.id)))
            # Even what takes no Void point may be used up.
            price = (
                boost.void_points * judge.void_price(left)
                if boost.void_points
                else 0.0
                if boost.worth
                else 0.4
            )
            if boosted - worth + boost.worth > price:
                extras, worth, left = (*extras, boost.id), boosted, left - boost.void_points
    return extras


def _free(moves: list[Move], action: str) -> tuple[str, Sequence[Way]]:
    """The id and the ways of a move that takes no action, if it is on offer."""
    return next(((move.id, move.ways) for move in moves if move.action == action and move.free), ("", ()))


def _rearm(judge: Judgement, moves: list[Move]) -> Answer | None:
    """A Damaged weapon that can hardly wound is given up for a sound one, even at a duel's price in Honor.

    So is the agreed weapon, once the foe has broken the terms with a better one.
    """
    game, who, foe, held = judge.game, judge.who, judge.nearest, judge.mine.weapon
    cheated = judge.duel and judge.duel.scores[foe.id].wrong_weapon
    if not (held and held.grip and (cheated or "damaged" in held.qualities) and foe.able and foe is not who):
        return None
    scruple = 3.0 if judge.duel and not cheated else 1.0
    best, armor = (judge.blow_on(foe).wounds + scruple, ""), stat(game, foe, "physical")
    ready, ways = _free(moves, "ready")
    for way in ways:
        name, _, grip = way.id.rpartition("-")
        if int(grip) and (weapon := who.item(name)) and weapon is not held:
            gear = game.catalogue.gear[weapon.kind]
            net = weapon_blow(game, who, foe, weapon, grip=int(grip)).damage.total - armor
            best = max(
                best,
                (
                    plain_harm(
                        judge.mine.pool.keep, who.skill(gear.skill or "unarmed"), STRIKE_TN, net
                    ).wounds,
                    way.id,
                ),
            )
    return Answer((ready,), best[1]) if best[1] else None


def _safe_at(judge: Judgement, place: int) -> bool:
    return all(min(FARTHEST, abs(foe.position - place)) > judge.arms_of(foe).far + PACE for foe in judge.foes)


def _keep_away(judge: Judgement, attack: Move, moves: list[Move]) -> Answer | None:
    """An archer who has the room for it moves out of reach before shooting."""
    weapon = attack.attempt.item if attack.attempt and attack.blow else None
    if (
        not weapon
        or (attack.attempt and attack.attempt.skill != "ranged")
        or not judge.pressing
        or judge.rival
    ):
        return None
    game, who = judge.game, judge.who
    far = game.catalogue.gear[weapon.kind].range[1]
    name, ways = _free(moves, "move")
    for way in ways:
        place = place_for(game, who, way.id)
        if (
            _safe_at(judge, place)
            and abs(attack.targets[0].position - place) <= far
            and not game.conflict.terrain
        ):
            return Answer((name,), way.id)
    return None


def _last_step(judge: Judgement, move: Move) -> tuple[str, ...]:
    who = judge.who
    if judge.pressing and any(extra.id == "step-back" for extra in move.extras):
        return ("step-back",) * _safe_at(judge, who.position - heading(who, judge.nearest))
    return ()


def assess(game: Game, decision: Decision[Any]) -> Answer:
    """The ring is both the roll for initiative and the first round's stance."""
    who = decision.owner
    if not fighting(game, who):
        return errands.assess(game, decision)
    judge = Judgement(game, who)
    opening, nerves, bound = _opening(judge), judge.nerves, _bound(game, who)
    # Until the foe has rolled, they are taken to be about as quick as oneself.
    base = stat(game, who, "vigilance" if game.conflict.ambushed == who.side else "focus")
    theirs = judge.nearest.initiative or (3 if judge.nearest.kind == "minion" else base + 1.5)
    lead = GOING_FIRST * judge.rate * (1.0 if judge.sudden or not judge.duel else 0.4)
    best = (NEVER, "")
    worth_a_look = {*judge.stances, *(move.rings[0] for move in bound)}
    for option in decision.options:
        if option.attempt and option.attempt.ring not in worth_a_look:
            continue
        ring: Ring = "void"
        first, strife = _first(base - theirs), -3.0
        if option.attempt:
            check = option.attempt.work_out()
            ring, fire = check.ring, check.in_stance("fire") and (judge.sudden or not judge.duel)
            chances = margins(check.pool, check.tns[0], fire, nerves.spare)
            first += sum(odds * (_first(base + bonus - theirs) - first) for odds, bonus in chances)
            strife = (
                0.0
                if ring == "void" or (judge.duel and not fire)
                else (0.5 if fire else 0.3) * (check.pool.keep + nerves.more)
            )
        worth = (
            judge.rolled(opening, opening.attempt.work_out(ring))
            if opening and opening.attempt
            else who.rings[ring]
        )
        for move in bound:
            if move.attempt and ring in move.rings:
                worth = max(worth, judge.rolled(move, move.attempt.work_out(ring)) - judge.price(move))
        best = max(best, (worth + lead * first - nerves.cost(strife), option.id))
    return Answer((best[1],))


def _bound(game: Game, who: Character) -> list[Move]:
    """An invocation or a kiho needs the stance of its element, which the first round does not let one change."""
    abilities = game.catalogue.abilities
    if all(abilities[name].kind not in ("invocation", "kiho") for name in who.abilities):
        return []
    menu = Menu(game, who)
    if menu.kind == "skirmish":  # It is not their turn yet, but they will be able to move when it is.
        menu.pace = stat(game, who, "pace")
    return [move for move in menu.finish() if move.attempt and len(move.rings) == 1 and not move.disabled]


def _first(lead: float) -> float:
    return 1 / (1 + exp(-max(-20.0, lead) / 0.8))


def _opening(judge: Judgement) -> Move | None:
    """The Strike that the first turn will most likely bring."""
    game, who, foe, weapon = judge.game, judge.who, judge.nearest, judge.mine.weapon
    if not weapon or foe is who:
        return None
    gear = game.catalogue.gear[weapon.kind]
    attempt = Attempt(
        game,
        who,
        gear.skill or "unarmed",
        STRIKE_TN,
        targets=(foe,),
        tags=ATTACK,
        item=weapon,
        bonus_worth=1.0,
    )
    return Move(
        "opening", "", attempt=attempt, action="strike", targets=(foe,),
        blow=lambda check: weapon_blow(game, who, foe, weapon, check, max(gear.grips)),
    )  # fmt: skip

"""A decision as a player may see it: options with their odds, and the suggestion."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from engine.character.stats import stat
from engine.character.strife import strain_of
from engine.checks import forecast
from engine.checks.check import Check
from engine.checks.moves import Move
from engine.checks.spending import Offer
from engine.conflict.dueling import duel_of
from engine.conflict.stances import STANCES
from engine.dice.odds import bonus_dice_reach
from engine.flow.decision import Decision, Option
from engine.flow.record import Answer
from engine.game import Game
from engine.terms import RINGS
from engine.words import count, listed
from game.plans import plan_after
from game.text import percent
from scenes import tactics
from scenes.campaign.crossroads import Road

_NO_ROAD = Road("", "")


class Outlook(Struct, omit_defaults=True, kw_only=True):
    """What an option's check looks like. Each figure is exact, a range, or absent if the TN is concealed."""

    check: str | None = None  # Such as "Command/Earth".
    approach: str | None = None
    tn: int | None = None
    tn_range: tuple[int, int] | None = None
    odds: float | None = None
    odds_range: tuple[float, float] | None = None
    concealed: bool = False
    harm: float | None = None  # Wounds to expect, counting misses.
    traits: list[str] = []  # Advantages and disadvantages that apply.

    @property
    def tn_text(self) -> str:
        if self.tn_range:
            return f"TN {self.tn_range[0]}–{self.tn_range[1]}"
        return "TN ?" if self.concealed else f"TN {self.tn}" if self.tn else ""

    @property
    def odds_text(self) -> str:
        if self.odds_range:
            low, high = (percent(each).rstrip("%").replace(">99", "99+") for each in self.odds_range)
            return f"{low}–{high}%"  # After the dash, ">" would read as an arrow.
        return "" if self.odds is None else percent(self.odds)


class WayView(Outlook, kw_only=True):
    id: str
    label: str
    note: str = ""  # For a stance, what it does.


class ExtraView(Struct, omit_defaults=True):
    id: str
    label: str
    void_points: int = 0


class OptionView(Outlook, kw_only=True):
    """Its own outlook is that of `way`, the way it is taken if no other is named."""

    id: str
    label: str
    note: str = ""  # Its price first, then what it does.
    costly: bool = False  # It forfeits Honor or Glory.
    disabled: str = ""
    family: str = ""  # Options that differ only in their target share this.
    targets: list[str] = []  # The ids of those it is aimed at.
    face: str | None = None
    cost: int = 0  # In opportunities.
    way: str = ""
    ways: list[WayView] = []
    extras: list[ExtraView] = []
    # At a crossroads.
    thread: str = ""
    climax: bool = False
    rumor: bool = False  # Its note is what is being said there.


class Prompt(Struct):
    kind: str
    actor: str
    prompt: str
    min: int
    max: int
    options: list[OptionView]
    suggested: Answer
    warning: str = ""
    typing: str = ""  # What can be typed in place of an option, if anything.
    typed_numbers: bool = False  # Numbers are part of that, and name no option.
    secret: bool = False
    plan: str = ""  # What the suggestion can go on to do, within its check.

    @property
    def many(self) -> bool:
        """Are several options, or none, chosen at once? They are then dice."""
        return self.kind in ("keep", "reroll") or self.max != 1 or self.min != 1


def prompt_for(game: Game, decision: Decision[Any]) -> Prompt:
    suggested, ways = tactics.advise(game, decision)
    options = [
        _option(option, ways.get(option.id, ""), decision.owner.side != "") for option in decision.options
    ]
    text = decision.prompt
    if (check := decision.check) and decision.kind not in ("spend", "steady", "reaction"):
        text = f"{check.name}, {_target(check)}. {text}"
    return Prompt(
        decision.kind,
        decision.owner.name,
        text,
        decision.min,
        decision.max,
        options,
        suggested,
        decision.warning or _warning(game, decision),
        decision.listener.hint if decision.listener else "",
        bool(decision.listener and decision.listener.numbers),
        decision.secret,
        _plan(game, decision, suggested),
    )


def _plan(game: Game, decision: Decision[Any], suggested: Answer) -> str:
    plan = plan_after(game, decision, suggested)
    if not plan.keep:
        return plan.text
    asked, kept = plan.keep[0], sorted(plan.keep[1].choose, key=int)
    keep = f"Keep {'dice' if kept[1:] else 'die'} {listed(kept)} ({tally(asked, kept)})"
    return f"{keep} · {plan.text}" if plan.text else keep


def outlook(option: Option, way: str = "", extras: Sequence[str] = ()) -> Outlook:
    return Outlook(**_figures(option, way, option.check(way, extras)))


def _figures(option: Option, way: str, check: Check | None) -> dict[str, Any]:
    if not check:
        return {
            "odds": next(
                (each.odds for each in option.ways if each.id == way and each.odds is not None), option.odds
            )
        }
    figures: dict[str, Any] = {
        "check": check.name,
        "approach": check.approach,
        "traits": [name for _, name in check.traits],
    }
    if not (odds := forecast.odds(check)):
        return figures | {"concealed": True}
    exact = odds.tn[0] == odds.tn[1]
    figures |= (
        {"tn": odds.tn[0], "odds": odds.chance[0]}
        if exact
        else {"tn_range": odds.tn, "odds_range": odds.chance}
    )
    if isinstance(option, Move) and option.blow and not option.direct:
        figures["harm"] = round(forecast.harm(check, forecast.net_damage(option, check)).wounds, 1)
    return figures


def _option(option: Option, way: str, in_conflict: bool) -> OptionView:
    way = way or (option.ways[0].id if option.ways else "")
    move = option if isinstance(option, Move) else None
    road = option if isinstance(option, Road) else _NO_ROAD
    stances = in_conflict and move is not None and not move.free
    checks = {each.id: option.check(each.id) for each in option.ways} or {"": option.check()}
    figures = {name: _figures(option, name, check) for name, check in checks.items()}
    ways = [
        WayView(
            id=each.id,
            label=each.label,
            note=next((STANCES[ring] for ring in RINGS if stances and ring == each.id), ""),
            **figures[each.id],
        )
        for each in option.ways
    ]
    # An extra can depend on the ring, so those of every way are listed.
    extras = {extra.id: extra for check in checks.values() if check for extra in check.boosts} | {
        extra.id: extra for extra in option.extras
    }
    return OptionView(
        id=option.id,
        label=option.label,
        note=_note(option),
        costly=bool(move and move.forfeits),
        disabled=option.disabled,
        family=move.action if move and move.targets and move.action != "story" else "",
        targets=[who.id for who in move.targets] if move else [],
        face=option.face.id if option.face else None,
        cost=option.cost if isinstance(option, Offer) else 0,
        way=way,
        ways=ways,
        extras=[ExtraView(extra.id, extra.label, extra.void_points) for extra in extras.values()],
        thread=road.thread,
        climax=road.climax,
        rumor=road.rumor,
        **figures[way],
    )


def _note(option: Option) -> str:
    if not isinstance(option, Move):
        return option.note
    notes = [f"costs {listed([str(forfeit) for forfeit in option.forfeits])}"] if option.forfeits else []
    notes += ["costs a Void point"] * bool(option.void_points) + [option.note] * bool(option.note)
    if option.attempt and option.step is not None:
        notes.append(f"moves {abs(option.step - option.attempt.actor.position)} first")
    if option.draw and option.attempt:
        notes.append(f"readies the {option.draw[0].name}")
    return "; ".join(notes)


def _target(check: Check) -> str:
    if check.attempt.rival:
        return f"{count(max(0, check.goal), 'success', 'successes')} to win"
    return "TN concealed" if check.attempt.concealed else f"TN {check.tn.total}"


def _warning(game: Game, decision: Decision[Any]) -> str:
    who = decision.owner
    # A form has its own rules, and no finishing blow.
    if not who.effect("dueling") or duel_of(game, who).form:
        return ""
    if (
        decision.check
        and decision.kind in ("reroll", "keep", "explode")
        and not decision.check.in_stance("void")
    ):
        room = stat(decision.check.game, who, "composure") - who.strife
        on_table = sum(face.strife for face in decision.check.faces)
        if (
            room >= 0
            and on_table
            and strain_of(decision.check.game, who, on_table, "", who).amount.total > room
        ):
            return f"More than {room} strife gives your opponent a finishing blow, which can kill."
    if who.void_points == 1 and decision.kind in ("action", "assess", "interrupt"):
        return "Your last Void point is also your parry against a finishing blow."
    return ""


def tally(decision: Decision[Any], chosen: Sequence[str]) -> str:
    """What keeping these dice would come to."""
    check = decision.check
    if not check or decision.kind != "keep":
        return ""
    faces = [*(option.face for option in decision.options if option.id in chosen), *check.added]
    successes, strife = sum(face.success for face in faces), sum(face.strife for face in faces)
    parts = [count(successes, "success", "successes")]
    if opportunities := sum(face.opportunity for face in faces):
        parts.append(count(opportunities, "opportunity", "opportunities"))
    if strife and not check.in_stance("void"):
        parts.append(f"{strain_of(check.game, check.actor, strife, '', check.actor).amount.total} strife")
    if check.attempt.concealed:
        return ", ".join(parts)
    bursts = [face.die for face in faces if face.explosive]
    need = (check.goal if check.attempt.rival else check.tn.total) - successes
    chance = bonus_dice_reach(bursts.count("ring"), bursts.count("skill"), need)
    verdict = "succeeds" if chance == 1 else f"{percent(chance)} with the bonus dice" if chance else "fails"
    return f"{', '.join(parts)}: {verdict}"

"""The Iuchi Meishōdō Master, and talismans."""

from content.abilities.schools.shapes import UNASKED, capstone, invoke, school_ability, tell
from content.abilities.techniques.invocations.spell import Spell
from content.abilities.techniques.kiho.magic import works_magic
from engine import hooks
from engine.ability import Ability, Held
from engine.character.gear import spare_id
from engine.character.sheet import Character, Charge, Item
from engine.checks.check import Attempt, Check
from engine.checks.moves import Deed, Menu, Move
from engine.conflict.turn import Turn, react
from engine.flow.decision import Option, Way
from engine.game import Game
from engine.terms import RINGS

KIND = "talisman"
BINDING_TN = 2
UNBOUND = 3  # What freeing the spirit takes off the TN.


def _talismans(who: Character) -> dict[str, Item]:
    """By the invocation that each holds."""
    return {
        item.charge.technique: item for item in who.gear if item.kind == KIND and item.charge and item.usable
    }


def _made_by(game: Game, maker: Character) -> dict[str, tuple[Character, Item]]:
    """Wherever they have got to."""
    return {
        name: (who, item)
        for who in game.world.characters.values()
        for name, item in _talismans(who).items()
        if item.charge and (item.charge.maker == maker.id or (who is maker and not item.charge.uses))
    }


def _unbound(me: Held, made: dict[str, tuple[Character, Item]]) -> list[Ability]:
    abilities = me.game.catalogue.abilities
    return [
        abilities[name]
        for name in me.owner.abilities
        if abilities[name].kind == "invocation" and name not in made
    ]


def _bind(me: Held, vessel: Item, invocation: Ability) -> None:
    vessel.name, vessel.charge = f"talisman of {invocation.name}", Charge(invocation.id, me.owner.id)


@school_ability("The Way of Names").on(hooks.MOVES)
def the_way_of_names(me: Held, menu: Menu) -> None:
    """In downtime, bind an invocation that you know into a talisman: Design, TN 2, with its ring. While you carry it, that invocation is 1 TN easier. Another shugenja can be given it, and can then use the invocation, as many times as your school rank. You can keep up a talisman for each school rank."""
    iuchi = me.owner
    blank = next((item for item in iuchi.gear if item.kind == KIND and not item.charge), None)
    if blank or menu.kind == "downtime":
        made = _made_by(me.game, iuchi)
        if (unbound := _unbound(me, made)) and blank and len(made) < iuchi.rank:
            _offer_first(me, menu, blank, unbound)
        elif unbound and menu.kind == "downtime":
            worth = 3.0 if len(made) < iuchi.rank else UNASKED
            note = f"an invocation becomes 1 TN easier; you keep {len(made)} of {iuchi.rank}"
            menu.branch(
                me.id, "Bind a talisman", "For which invocation?", lambda m: _bindings(me, m), note, worth
            )
    if not iuchi.side:
        _offer_gifts(me, menu)


def _use_of(me: Held, invocation: Ability) -> float:
    """A talisman does most for what is used every round, which is an Attack in a strong ring."""
    attack = isinstance(invocation, Spell) and "attack" in invocation.actions
    return 0.1 * (invocation.rank + 3 * attack + me.owner.rings[invocation.ring or "void"])


def _offer_first(me: Held, menu: Menu, blank: Item, unbound: list[Ability]) -> None:
    async def name(deed: Deed) -> None:
        _bind(me, blank, me.game.catalogue.abilities[deed.way])
        tell(me, "first")

    ways = [Way(invocation.id, invocation.name, _use_of(me, invocation)) for invocation in unbound]
    label, note = (
        "Name the talisman that you made at school",
        "not an action; that invocation becomes 1 TN easier",
    )
    menu.add(Move(f"{me.id}:first", label, note, 30.0, ways=ways, action=me.id, effect=name, free=True))


def _bindings(me: Held, menu: Menu) -> None:
    game, iuchi = me.game, me.owner
    made = _made_by(game, iuchi)

    def offer(invocation: Ability) -> None:
        async def bind(deed: Deed) -> None:
            tell(me, "" if deed.success else "miss")
            if not deed.success:
                return
            if len(made) >= iuchi.rank:
                options = [Option(name, f"Release the {item.name}") for name, (_, item) in made.items()]
                picked = await game.choose(
                    iuchi, "talisman", "You can keep no more. Which goes?", options, me.id
                )
                holder, old = made[picked.option.id]
                holder.gear.remove(old)
            iuchi.gear.append(vessel := Item(spare_id(iuchi, KIND), KIND, KIND))
            _bind(me, vessel, invocation)
            game.tell("rule", "{a} {a:have} a {item}.", a=iuchi, item=vessel.name)

        assert invocation.ring
        attempt = Attempt(
            game, iuchi, "design", BINDING_TN, tags=frozenset({"art", "hands", "spirits"}), basis=me.name
        )
        menu.add(
            Move(
                invocation.id, invocation.name, "", 0.3 * invocation.rank,
                attempt=attempt, action=me.id, effect=bind, rings=(invocation.ring,),
            )
        )  # fmt: skip

    for invocation in _unbound(me, made):
        offer(invocation)


def _offer_gifts(me: Held, menu: Menu) -> None:
    game, iuchi = me.game, me.owner
    own = {name: item for name, item in _talismans(iuchi).items() if item.charge and not item.charge.uses}

    def offer(priest: Character) -> None:
        async def give(deed: Deed) -> None:
            item = own[deed.way]
            iuchi.gear.remove(item)
            charge = Charge(deed.way, iuchi.id, uses=iuchi.rank)
            priest.gear.append(Item(spare_id(priest, KIND), KIND, item.name, charge=charge))
            tell(me, "give", b=priest)

        ways = [Way(name, item.name) for name, item in own.items() if name not in _talismans(priest)]
        label, note = (
            f"Give {priest.called} a talisman",
            f"it works {iuchi.rank} time{'s' * (iuchi.rank > 1)} for them",
        )
        if ways:
            menu.add(
                Move(
                    f"{me.id}:{priest.id}", label, note, -9.0, ways=ways, action=me.id, effect=give, free=True
                )
            )

    for friend in menu.friends if own else ():
        if works_magic(game, friend, ("invocation",)):
            offer(friend)


@Ability("item", "Talisman").on(hooks.MAKING)
def talisman(me: Held, check: Check) -> None:
    """Its invocation is 1 TN easier. A shugenja who is given it can use the invocation, until it wears out."""
    item, holder = me.item, me.owner
    if not (item and item.usable and (charge := item.charge)) or check.attempt.action != charge.technique:
        return

    def wear() -> None:
        charge.uses -= 1
        if not charge.uses:
            holder.gear.remove(item)
            me.game.tell("rule", "The {item} goes cold. Its spirit has served its term.", item=item.name)

    check.tn.add(item.name, -1)
    if charge.uses:
        check.costs.append(wear)


@talisman.on(hooks.MOVES)
def _(me: Held, menu: Menu) -> None:
    charge = me.item.charge if me.item and me.item.usable else None
    if charge and works_magic(me.game, me.owner, ("invocation",)):
        invoke(me, menu, charge.technique)


@capstone("The Spirits Unbound", reaction=True).when(hooks.TURN_END)
async def the_spirits_unbound(me: Held, turn: Turn) -> None:
    """As your turn ends, break any of your talismans, for a Void point each. You perform each one's invocation at once, 3 TN easier."""
    game, iuchi = me.game, me.owner

    def moves(menu: Menu) -> None:
        menu.stances = RINGS  # A freed spirit does not care how its keeper is standing.

    def unbind(move: Move) -> None:
        before = move.before

        async def snap() -> None:
            tell(me)
            if before:
                await before()

        assert move.attempt
        move.attempt.shifts = (*move.attempt.shifts, (me.name, -UNBOUND), ("the talisman is broken", 1))
        move.before, move.void_points = snap, move.void_points + 1
        move.worth -= 1.0  # It takes a downtime to make another.
        move.note = f"breaks the talisman; {move.note}".rstrip("; ")

    def allow(move: Move) -> bool:
        return (
            bool(move.attempt) and move.action in _talismans(iuchi) and move.void_points < iuchi.void_points
        )

    prompt, stance = f"{me.name}: free a talisman's spirit, for a Void point?", iuchi.stance
    while iuchi.void_points and _talismans(iuchi) and any(foe.able for foe in game.others(iuchi)):
        deed = await react(game, iuchi, moves, prompt, me.id, allow=allow, prepare=unbind)
        iuchi.stance = stance
        if not deed:
            return
        if broken := _talismans(iuchi).get(deed.move.action):
            iuchi.gear.remove(broken)

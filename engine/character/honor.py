"""Honor, Glory and Status: awards, forfeits and stakes."""

from msgspec import Struct

from engine import hooks
from engine.character.sheet import Change, Character, Effect, Item, Stake
from engine.game import Game
from engine.ledger import Ledger
from engine.story.script import Promise
from engine.story.speech import worded
from engine.terms import Size, Standing, Tenet, half

AWARDS: dict[Size, int] = {"trifling": 1, "minor": 3, "major": 6, "massive": 9}
RANKS_LOST: dict[Size, int] = {"minor": 1, "major": 2, "massive": 4}
FAMOUS: tuple[tuple[int, Size], ...] = ((80, "massive"), (60, "major"), (40, "minor"))
HISTORY_KEPT = 200  # The journal holds the rest; a snapshot must stay small.


class Award(Struct, gc=False):
    """A change worked out but not yet made, so that it can be shown first. A forfeit is below 0."""

    who: Character
    standing: Standing
    amount: Ledger
    reason: str
    tenet: Tenet | None = None
    spends: list[Effect] = []  # Effects that shaped it and work only once.

    def __str__(self) -> str:
        return f"{abs(self.amount.total)} {self.standing.title()} ({self.reason})"


def rank(who: Character, standing: Standing) -> int:
    return int(getattr(who, standing)) // 10


def award(game: Game, who: Character, standing: Standing, amount: int, reason: str) -> Award:
    return game.ask(
        hooks.STANDING, who, Award(who, standing, Ledger(standing.title(), [(reason, amount)]), reason)
    )


def loss(who: Character, standing: Standing, size: Size) -> int:
    return rank(who, standing) * RANKS_LOST[size] if size in RANKS_LOST else 1


def disgrace(game: Game, who: Character, size: Size, reason: str) -> Award:
    return award(game, who, "glory", -loss(who, "glory", size), reason)


def acclaim(game: Game, who: Character, size: Size, reason: str) -> Award:
    return award(game, who, "glory", AWARDS[size], reason)


def breach(game: Game, who: Character, tenet: Tenet, size: Size, deed: str = "") -> Award:
    return _by_clan(game, who, tenet, -loss(who, "honor", size), f"a {size} breach of {tenet.title()}", deed)


def sacrifice(game: Game, who: Character, tenet: Tenet, size: Size, deed: str = "") -> Award:
    return _by_clan(game, who, tenet, AWARDS[size], f"a {size} sacrifice for {tenet.title()}", deed)


def _by_clan(game: Game, who: Character, tenet: Tenet, amount: int, measure: str, deed: str) -> Award:
    ledger = Ledger("Honor", [(measure, amount)])
    if clan := game.catalogue.clans.get(who.clan):
        if tenet in clan.slighted:
            ledger.set(f"halved for the {clan.name}", half(amount) if amount > 0 else -half(-amount))
        elif tenet == clan.prized and amount > 0:
            ledger.add(f"doubled for the {clan.name}", amount)
    name = "the tenet of Honor" if tenet == "honor" else tenet.title()
    reason = f"{name}: {deed}" if deed else name
    return game.ask(hooks.STANDING, who, Award(who, "honor", ledger, reason, tenet))


def _first(who: Character, deed: str) -> bool:
    """Each sort of deed is rewarded once a chapter, so that none is worth repeating for the reward."""
    fresh = f"deed:{deed}" not in who.used
    who.used[f"deed:{deed}"] = "chapter"
    return fresh


async def sacrifice_once(game: Game, who: Character, tenet: Tenet, size: Size, deed: str) -> None:
    if _first(who, deed):
        await grant(game, sacrifice(game, who, tenet, size, deed))


async def acclaim_once(game: Game, who: Character, size: Size, deed: str) -> None:
    if _first(who, deed):
        await grant(game, acclaim(game, who, size, deed))


def murder(game: Game, hero: Character, victim: Character, reason: str) -> list[Award]:
    peer = victim.status >= hero.status
    price = [breach(game, hero, "righteousness" if peer else "compassion", "massive", reason)]
    if game.scene.public or any(who.awake and who is not victim for who in game.present if who is not hero):
        price.append(disgrace(game, hero, "massive" if peer else "major", reason))
    return price


async def best_in_single_combat(game: Game, winner: Character, loser: Character) -> None:
    """There is Glory in beating someone famous, the first time."""
    size = next((size for least, size in FAMOUS if loser.glory >= least), None)
    if size and winner.kind == "hero" and f"bested:{winner.id}" not in loser.known:
        loser.known.append(f"bested:{winner.id}")
        await grant(game, acclaim(game, winner, size, f"defeating {loser.called}"))


def mark_rank(game: Game, who: Character) -> None:
    """For someone who has just reached their school rank. XP can be spent at any prompt, so this cannot pause."""
    size: Size = "massive" if who.rank >= 6 else "major" if who.rank == 5 else "minor"
    _enter(game, acclaim(game, who, size, f"reaching school rank {who.rank}"))


def mark_ruin(game: Game, who: Character, item: Item) -> None:
    """For an item that has just been Destroyed."""
    if item.weapon and item.ancestral:
        _enter(game, disgrace(game, who, "minor", "an ancestral weapon destroyed"))


async def mark_gift(game: Game, who: Character, item: Item, to: Character) -> None:
    """For a gift that has been accepted."""
    if item.own_work and to.status >= who.status and _first(who, "gift"):
        await grant(game, acclaim(game, who, "trifling", f"the {item.name}, accepted by {to.called}"))


async def grant(game: Game, change: Award) -> None:
    if _enter(game, change):
        await game.fire(hooks.STANDING_CHANGED, change.who, change)


def _enter(game: Game, change: Award) -> bool:
    """Makes the change, and returns whether it moved the number."""
    who, standing = change.who, change.standing
    before = getattr(who, standing)
    _spend_effects(change)
    if not 0 <= before + change.amount.total <= 100:
        limit = 100 if change.amount.total > 0 else 0
        change.amount.set(f"{standing.title()} stops at {limit}", limit - before)
    after = before + change.amount.total
    if after == before:
        return False
    setattr(who, standing, after)
    if who.kind == "hero":
        scene = game.script.scenes.get(game.world.progress.scene)
        line = Change(standing, after - before, change.reason, worded(game, scene.title) if scene else "")
        who.history = [*who.history[1 - HISTORY_KEPT :], line]
    template = (
        "{a} {a:gain} {n} {what} ({reason})." if after > before else "{a} {a:forfeit} {n} {what} ({reason})."
    )
    game.tell(
        "standing",
        template,
        (change.amount,),
        not who.player,
        a=who,
        n=abs(after - before),
        what=standing.title(),
        reason=change.reason,
    )
    return True


def _spend_effects(change: Award) -> None:
    if change.spends:
        change.who.effects = [effect for effect in change.who.effects if effect not in change.spends]


async def change(game: Game, who: Character, standing: Standing, amount: int, reason: str) -> None:
    if amount:
        await grant(game, award(game, who, standing, amount, reason))


def staked(stake: Stake | Promise) -> str:
    return " and ".join(f"{n} {name}" for n, name in ((stake.honor, "Honor"), (stake.glory, "Glory")) if n)


def stake(game: Game, who: Character, pledge: Stake) -> None:
    if pledge.glory:
        asked = award(game, who, "glory", -pledge.glory, "a stake")
        if -asked.amount.total > pledge.glory:  # What softens a forfeit waits until the stake is lost.
            pledge.glory = -asked.amount.total
            _spend_effects(asked)
    who.stakes.append(pledge)
    game.tell(
        "standing",
        "{a} {a:stake} {n}: {text}.",
        quiet=not who.player,
        a=who,
        n=staked(pledge),
        text=pledge.text.rstrip("."),
    )


async def settle(game: Game, who: Character, stake_id: str, *, kept: bool) -> None:
    for pledge in [pledge for pledge in who.stakes if pledge.id == stake_id]:
        who.stakes.remove(pledge)
        if kept:
            game.tell(
                "standing", "{a} {a:keep} the {n} at stake.", quiet=not who.player, a=who, n=staked(pledge)
            )
        else:
            reason = f"a lost stake: {pledge.text.rstrip('.')}"
            await change(game, who, "honor", -pledge.honor, reason)
            await change(game, who, "glory", -pledge.glory, reason)

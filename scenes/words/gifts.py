"""Giving, and taking what is not given."""

import re
from functools import partial

from engine.character import honor
from engine.character.gear import ZENI_IN, money
from engine.character.sheet import Character, Item
from engine.character.stats import stat
from engine.checks.moves import Deed as Done
from engine.checks.moves import Move
from engine.flow.decision import Refusal
from engine.story.lives import attitude
from engine.story.script import Cost, Deed, Outcome
from engine.words import fill, listed
from scenes.words.lines import describe, reply, station
from scenes.words.said import Said
from scenes.words.ventures import FONDEST, Result, feeling, once_a_chapter, trial_of, venture

HANDSOME = 10  # Zeni. Less is thanked, and forgotten.
PURSES = {"samurai": 30, "monk": 2, "commoner": 5, "outlaw": 10}
_NUMBERS = {
    "a": 1,
    "one": 1,
    "two": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "six": 6,
    "ten": 10,
    "twenty": 20,
    "few": 3,
}
_COINS = ("money", "coin", "coins", "alms", "purse", "tip", "pay", "cash", *ZENI_IN)


def amount(said: Said) -> int:
    sums = re.findall(r"(?:(\w+) )?\b(koku|bu|zeni)\b", " ".join(said.sentence.tokens))
    return sum((int(n[:6]) if n.isdecimal() else _NUMBERS.get(n, 1)) * ZENI_IN[coin] for n, coin in sums)


def carried(said: Said) -> list[Item]:
    return [item for item in said.hero.gear if "natural" not in item.qualities]


def item_named(said: Said) -> Item | None:
    def sureness(item: Item) -> int:
        return said.shared(item.name) + said.sentence.has(*item.name.casefold().split())

    return max((item for item in carried(said) if sureness(item)), key=sureness, default=None)


def is_money(said: Said) -> bool:
    return said.sentence.has(*_COINS)


def give(said: Said, who: Character) -> Move:
    game, hero, item = said.game, said.hero, item_named(said)
    zeni = 0 if item else (amount(said) or HANDSOME) * is_money(said)
    if not item and not zeni:
        have = listed([*(each.name for each in carried(said)), money(hero.zeni)])
        raise Refusal(f"You have nothing like that to give. You carry: {have}.")
    if item and (not item.kind or item.ancestral or item.kind in ("katana", "wakizashi")):
        raise Refusal(
            f"The {item.name} is not yours to give away." if item.kind else "You may yet need that."
        )
    if zeni and station(game, who) == "samurai" and who.id not in game.world.companions:
        result = feeling(said, who, -1, "you offered me coins, like a porter").told(
            partial(reply, said, who, "gift.coins", "offended")
        )
        return venture(
            said,
            f"free-coins:{who.id}",
            None,
            result._replace(stakes=f"a samurai will not take coins, and {result.stakes}"),
            cost=Cost(glory="trifling") if who.status > hero.status else None,
        )
    key = f"gift:{hero.id}"
    counts = key not in who.used and attitude(game, who, hero) < FONDEST and bool(item or zeni >= HANDSOME)
    result = (
        feeling(said, who, 1, "you made me a gift") if counts else Result("it will be thanked, and no more")
    )
    number = sum("/own:free-gift" in name for name in game.world.progress.taken)
    move = venture(
        said, f"free-gift-{number}", None, result.told(partial(reply, said, who, "gift" if counts else "gift.small")),
        cost=Cost(zeni=zeni, item=item.kind if item else ""), label=f"Give {who.called} {f'the {item.name}' if item else money(zeni)}",
    )  # fmt: skip
    thanks = move.effect

    async def effect(deed: Done) -> None:
        assert thanks
        await thanks(deed)
        if item:
            await honor.mark_gift(game, hero, item, who)
            if who.status < hero.status and game.catalogue.gear[item.kind].price >= HANDSOME:
                await honor.sacrifice_once(game, hero, "compassion", "minor", "giving away something useful")

    move.effect = effect
    return once_a_chapter(move, who, key) if counts else move


def steal(said: Said, who: Character) -> Move:
    game, hero = said.game, said.hero
    if "robbed" in who.used or who.nature:
        raise Refusal(fill("{a} has nothing within reach.", {"a": who}))
    purse = PURSES[station(game, who)]
    won = Result(
        f"you get {money(purse)}, and nothing else",
        Outcome(zeni=purse),
        partial(describe, said, "own.steal.won", b=who),
    )
    caught = feeling(said, who, -3, "you had your hand in my sleeve")
    caught.outcome.disgrace, caught.outcome.why = "minor", "caught thieving"

    def alarm() -> None:
        describe(said, "own.steal.lost", b=who)
        reply(said, who, "robbed", "offended")

    trial = trial_of(
        said, "skulduggery", ("air",), min(8, stat(game, who, "vigilance", hero) + 1), who, "stealth", "hands"
    )
    lost = Result(f"you are caught, lose Glory, and {caught.stakes}", caught.outcome, alarm)
    return once_a_chapter(
        venture(said, f"steal:{who.id}", trial, won, lost, Cost(Deed("righteousness", "minor", "theft"))),
        who,
        "robbed",
    )

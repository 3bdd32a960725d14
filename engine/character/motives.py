"""Ninjō and giri: the price of defying them, and changing them."""

from typing import Literal

from engine.character import honor
from engine.character.creation.records import Line
from engine.character.sheet import Character
from engine.character.strife import gain_strife
from engine.flow.decision import Option
from engine.game import Game
from engine.terms import Standing
from engine.words import fill, sentence

Motive = Literal["ninjo", "giri"]
# Whose rank is taken in strife, and why.
DEFIANCE: dict[Motive, tuple[Standing, str]] = {
    "ninjo": ("honor", "defying your ninjō"),
    "giri": ("glory", "neglecting your giri"),
}
SERVICES = 3  # What it takes to fulfil a giri.
LORDLESS = Line("to find a new lord to serve")


def torn(game: Game, hero: Character, motive: str) -> Character:
    """In a story of Discord, the giri may be one hero's and the ninjō another's."""
    cue, province = game.script.cue, game.world.province
    if cue and cue.use == "discord" and province and province.chapter and province.chapter.discord:
        return game.world.characters.get(province.chapter.discord[motive == "ninjo"], hero)
    return hero


def price_of_defying(who: Character, motive: Motive) -> tuple[int, str]:
    """The strife, and the reason for it."""
    standing, reason = DEFIANCE[motive]
    return honor.rank(who, standing), reason


async def defy(game: Game, who: Character, motive: Motive) -> None:
    who.denials += motive == "ninjo"
    await gain_strife(game, who, *price_of_defying(who, motive))
    if motive == "giri":
        who.services = max(0, who.services - 1)
    else:
        serve(game, torn(game, who, "giri"))


def serve(game: Game, who: Character) -> None:
    who.services += 1
    if who.services == SERVICES and "giri" in who.facts:
        game.tell("rule", "{a} {a:have} done enough to report {a.their} giri fulfilled, in downtime.", a=who)


async def change_ninjo(game: Game, who: Character, faith: int, new: Line | None = None) -> None:
    """`faith` is the Honor that the change is worth, or below 0 costs. With no `new`, they choose."""
    await honor.change(
        game, who, "honor", faith, "a ninjō laid to rest" if faith > 0 else "a ninjō put before Bushidō"
    )
    line = new or await _choose(game, who, "ninjo", "What do you long for now?")
    who.facts["ninjo"], who.longing, who.denials = line.text, line.longing or who.longing, 0
    game.tell("standing", "{a.s} ninjō is now {text}.", a=who, text=line.text.rstrip("."))


async def change_giri(game: Game, who: Character, renown: int, new: Line | None = None) -> None:
    """`renown` is the Glory for fulfilling the old one, or below 0 for failing it."""
    await honor.change(game, who, "glory", renown, "a giri fulfilled" if renown > 0 else "a giri left undone")
    line = new or await _choose(game, who, "giri", "What is asked of you now?")
    who.facts["giri"], who.duty = line.text, None if line is LORDLESS else line.duty or who.duty
    who.services = 0
    game.tell("standing", "{a.s} giri is now {text}.", a=who, text=line.text.rstrip("."))


async def _choose(game: Game, who: Character, motive: Motive, prompt: str) -> Line:
    """A theme and then a line, so that neither menu is long."""
    themes: dict[str, list[Line]] = {}
    for line in game.catalogue.lives[motive]:
        text = fill(line.text, {"lord": who.lord or "your lord"})
        if text != who.facts.get(motive):
            themes.setdefault(line.longing or line.duty or "", []).append(Line(text, line.duty, line.longing))
    old = who.longing if motive == "ninjo" else who.duty
    options = [Option(theme, theme.title(), worth=theme != old) for theme in themes]
    lines = themes[(await game.choose(who, "theme", prompt, options, motive)).option.id]
    options = [Option(str(number), sentence(line.text)) for number, line in enumerate(lines, 1)]
    return lines[options.index((await game.choose(who, motive, prompt, options, motive)).option)]

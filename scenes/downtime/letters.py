"""Writing a letter. Its answer comes later, through engine.story.letters."""

from engine.character.strife import remove_strife
from engine.checks.check import Attempt
from engine.checks.moves import Deed, Move
from engine.story import letters
from engine.story.letters import Bond, Correspondent
from engine.story.lives import STRONG, attitude, attitude_in_words
from scenes.downtime.body import relief
from scenes.downtime.gossip import RECENT, by_home
from scenes.downtime.pastimes import IDLE, WORD, Pastimes, Shelf

LETTER_TN, REPORT_TN = 2, 3
UNBURDENING = 4  # The strife shed by writing to someone dear, however badly.
POSTBAG = Shelf("letters", "Write a letter", "To whom?")
PROMISES: dict[Bond, str] = {
    "lord": f"a good report earns Glory, and a poor one {letters.REBUKE} strife",
    "dear": f"sheds {UNBURDENING} strife, and a good letter's answer brings a Void point",
    "mentor": "a good letter's answer eases your next check",
    "other": "a good letter wins goodwill",
}


def activities(menu: Pastimes) -> None:
    game, hero = menu.game, menu.actor
    for place, reader in enumerate(letters.correspondents(game, hero)):
        if f"letter:{reader.id}" not in hero.used and not letters.awaits(hero, reader):
            far = by_home(game, reader.who, POSTBAG) if reader.who and place >= RECENT else ()
            menu.put(_letter(menu, reader), WORD, POSTBAG, *far)


def _letter(menu: Pastimes, reader: Correspondent) -> Move:
    game, hero, who, bond = menu.game, menu.actor, reader.who, reader.bond

    async def effect(deed: Deed) -> None:
        hero.used[deed.move.id] = "chapter"
        fine = deed.check.bonus >= letters.FINE
        quality = letters.TREASURED if fine else letters.GOOD if deed.success else letters.POOR
        game.colour(f"letter.{bond}", a=hero, name=reader.name)
        letters.post(game, hero, reader, quality)
        if bond == "dear":
            remove_strife(game, hero, UNBURDENING, "putting it into words")

    felt = attitude(game, who, hero) if who else 0
    attempt = Attempt(
        game, hero, "composition", REPORT_TN if bond == "lord" else LETTER_TN,
        tags=frozenset({"poetry", "family"} if bond == "dear" else {"etiquette", "reading"}), basis="a letter",
        shifts=[(f"{reader.name} is hostile", 1)] if felt <= -STRONG else (), bonus_worth=0.4,
    )  # fmt: skip
    about = f"{who.role}, {attitude_in_words(game, who, hero)}; " if who else ""
    if bond == "other":
        worth = 0.4 if felt == STRONG - 1 or felt < 0 else IDLE
    else:
        worth = 1.0 + relief(menu, UNBURDENING) if bond == "dear" else 0.8
    label, note = f"Write to {reader.name}", about + PROMISES[bond]
    return Move(f"letter:{reader.id}", label, note, worth, attempt=attempt, action="letter", effect=effect)

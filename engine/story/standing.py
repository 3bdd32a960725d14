"""What a story's outcome does to a hero's name, word and obligations."""

from engine.character import advantages, honor, motives
from engine.character.creation.records import Line
from engine.character.sheet import Character, Stake
from engine.game import Game
from engine.record import each
from engine.story.script import Outcome
from engine.story.speech import worded


async def change_standing(game: Game, hero: Character, outcome: Outcome) -> None:
    for deed, weigh in ((outcome.sacrifice, honor.sacrifice), (outcome.breach, honor.breach)):
        if deed:
            await honor.grant(game, weigh(game, hero, deed.tenet, deed.size, worded(game, deed.why)))
    why = worded(game, outcome.why)
    await change_glory(game, hero, outcome)
    await honor.change(game, hero, "status", outcome.status, why or "a change of station")
    if promise := outcome.promise:
        honor.stake(game, hero, Stake(promise.id, worded(game, promise.text), promise.honor, promise.glory))
    for name in (*each(outcome.kept), *each(outcome.broken)):
        for holder in game.heroes:
            await honor.settle(game, holder, name, kept=name in each(outcome.kept))
    await _motives(game, hero, outcome)
    for part in each(outcome.owes):
        advantages.gain(game, hero, advantages.favor_from(game.role(part)))
    for name in each(outcome.loses):
        advantages.lose(game, hero, name)
    for name in each(outcome.gains):
        advantages.gain(game, hero, name)


async def change_glory(game: Game, hero: Character, outcome: Outcome) -> None:
    why = worded(game, outcome.why) or "word gets about"
    await honor.change(game, hero, "glory", outcome.glory, why)
    for size, measure in ((outcome.acclaim, honor.acclaim), (outcome.disgrace, honor.disgrace)):
        if size:
            await honor.grant(game, measure(game, hero, size, why))


async def _motives(game: Game, hero: Character, outcome: Outcome) -> None:
    if outcome.defy:
        await motives.defy(game, motives.torn(game, hero, outcome.defy), outcome.defy)
    if ninjo := outcome.ninjo:
        new = Line(worded(game, ninjo.text), longing=ninjo.theme) if ninjo.text else None
        await motives.change_ninjo(game, hero, ninjo.honor, new)
    if giri := outcome.giri:
        new = Line(worded(game, giri.text), duty=giri.theme) if giri.text else None
        await motives.change_giri(game, hero, giri.glory, motives.LORDLESS if giri.lordless else new)

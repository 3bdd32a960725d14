"""Plays one game straight through, beside another that is reloaded after every answer."""

import msgspec

from engine.flow.driver import Driver
from scenes import tactics
from scenes.bots import random_bot
from scenes.loop import step


def reloading_changes_nothing(new_game, seed):
    bot, straight = random_bot(seed, stubborn=True), Driver(new_game(), step, tactics.answer)
    reloaded = Driver(new_game(), step, tactics.answer)
    assert straight.start() == reloaded.start()
    while straight.decision:
        answer = bot(straight.game, straight.decision)
        saved, reloaded = reloaded, Driver(new_game(), step, tactics.answer)
        assert reloaded.restore(saved.checkpoints, saved.told)[1]
        reloaded.resume()
        assert straight.answer(answer) == reloaded.answer(answer)
    assert msgspec.json.encode(straight.game.world) == msgspec.json.encode(reloaded.game.world)

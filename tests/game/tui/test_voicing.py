import threading

from game import settings
from game.settings import Settings
from tests.game.tui.pilot import piloted, playing, table_at
from tests.game.voice.server import DONE, ModelServer, Response, chunk, says, whole

SIZE = (160, 50)


def held(first, gate, rest):
    def pieces():
        yield chunk(first)
        gate.wait(10)
        yield from (chunk(rest), DONE)

    return lambda _: Response(pieces())


@piloted
async def test_a_reply_streams_while_keys_work_and_is_replaced_by_the_cleaned_one():
    gate = threading.Event()
    with ModelServer(says("Halt.")) as server:
        settings.store(Settings(llm_url=server.url))
        async with playing(table_at(), SIZE) as player:
            await player.see("Goro “Halt.”")
            assert "As written: “No boat." in player.text
            server.response = held("Shall I be rude", gate, "</think>Goro: A [/]wet[b] one. And")
            await player.say("Goro, good evening.")
            await player.see("Goro “Shall I be rude… Esc skips")
            await player.press(*"typed ahead")
            assert "typed ahead" in player.text
            gate.set()
            await player.see("Goro “A [/]wet[b] one.”")
            assert "rude" not in player.text
            assert player.text.count("As written") == 1


@piloted
async def test_escape_hangs_up_and_gives_the_written_line():
    with ModelServer(Response([chunk("Well now")], hang=True)) as server:
        settings.store(Settings(llm_url=server.url))
        async with playing(table_at(), SIZE) as player:
            await player.see("Well now")
            await player.press("escape")
            await player.see("Goro “No boat. No visitors. No exceptions.”")
            assert "Well now" not in player.text
            assert server.hung_up.wait(5)


@piloted
async def test_the_model_proposes_a_reading_and_a_late_one_is_dropped():
    with ModelServer() as server:
        settings.store(Settings(llm_url=server.url, llm_reads=True))
        async with playing(table_at(), SIZE) as player:
            await player.see("So be it.")
            server.response = says("I threaten Goro.")
            await player.say("flibber the wug")
            await player.see("The model's guess")
            await player.say("/undo")
            server.response = Response([chunk("I threaten")], hang=True)
            await player.say("flibber the wug")
            await player.see("Asking the model")
            while len(server.requests) < 3:
                await player.settle()
            await player.press("f5")
            assert server.hung_up.wait(5)
            assert player.table.prompt.kind != "reading"


@piloted
async def test_a_preset_fills_in_the_address_and_bad_figures_are_refused():
    async with playing() as player:
        await player.press("s")
        await player.see("Model address")
        await player.press("enter", "enter", "enter", "down", "enter", "down")
        await player.see("http://localhost:11434/v1")
        await player.press(*["enter"] * 5)
        await player.press("9", "enter", "enter")
        await player.see("from 512 up")
        await player.press("shift+tab", "shift+tab")
        await player.press(*"4096", "enter", "enter")
        await player.see("Campaigns")
    assert settings.load() == Settings(
        "dark", False, "http://localhost:11434/v1", llm_budget=4096, llm_reads=True
    )


@piloted
async def test_models_are_listed_only_when_asked_for():
    with ModelServer(whole({"data": [{"id": "qwen"}, {"id": "[/]gemma"}]})) as server:
        settings.store(Settings(llm_url=server.url))
        async with playing() as player:
            await player.press("s")
            await player.see("Model address")
            assert server.requests == []
            await player.click("List models")
            await player.see("[/]gemma")
            await player.press("down", "down")
            await player.click("Save")
            await player.see("Campaigns")
    assert (settings.load().llm_url, settings.load().llm_model) == (server.url, "qwen")

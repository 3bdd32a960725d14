import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.settings import Settings
from game.voice import prompt
from game.voice.endpoint import Endpoint
from game.voice.voice import Voice, VoiceError
from tests.game.voice.server import ModelServer, whole


@pytest.mark.parametrize(
    ("pasted", "base"),
    [
        ("localhost:11434", "http://localhost:11434/v1"),
        (" http://localhost:1234/ ", "http://localhost:1234/v1"),
        ("http://localhost:1234//v1/", "http://localhost:1234/v1"),
        ("http://localhost:1234/v1/chat/completions", "http://localhost:1234/v1"),
        ("http://localhost:1234/chat/completions", "http://localhost:1234"),
        ("[::1]:8080", "http://[::1]:8080/v1"),
        ("models.example", "https://models.example/v1"),
        ("https://models.example/v1beta/openai/", "https://models.example/v1beta/openai"),
        ("openrouter.ai", "https://openrouter.ai/api/v1"),
    ],
)
def test_a_url_works_as_it_is_pasted(pasted, base):
    assert Endpoint(pasted).url("chat/completions") == f"{base}/chat/completions"


@pytest.mark.parametrize("url", ["ftp://localhost", "http://", "localhost:port", "http://[", "my model"])
def test_a_bad_url_is_explained(url):
    with pytest.raises(VoiceError, match="not a web address"):
        Endpoint(url)


def test_the_environment_overrides_the_settings(server, cue, monkeypatch):
    monkeypatch.setenv("FIVERINGS_LLM_URL", server.url)
    monkeypatch.setenv("FIVERINGS_LLM_MODEL", "small")
    monkeypatch.setenv("FIVERINGS_LLM_KEY", "sk-test\n")
    voice = Voice.from_settings(Settings(llm_url=f"{server.url}/other", llm_model="large", llm_deadline=7))
    assert (server.requests, voice.deadline) == ([], 7)
    voice.word(cue)
    (request,) = server.requests
    assert (request.path, request.body["model"]) == ("/v1/chat/completions", "small")
    assert request.headers["Authorization"] == "Bearer sk-test"
    assert all(message["content"] in voice.last_prompt for message in request.body["messages"])


def test_a_key_that_cannot_be_sent_is_not_shown(server, cue):
    notice = Voice(server.url, key="sk-one\nsk-two").word(cue).notice
    assert "FIVERINGS_LLM_KEY" in notice
    assert "sk-" not in notice
    assert server.requests == []


def test_with_no_endpoint_httpx_is_never_imported():
    program = (
        "import sys; from game.settings import Settings; from game.voice.voice import Voice;"
        "print(Voice.from_settings(Settings()), 'httpx' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parents[3])
    assert printed.split() == [b"None", b"False"]


def test_a_proxy_does_not_catch_loopback(server, monkeypatch):
    with ModelServer() as proxy:
        for name in ("http_proxy", "all_proxy"):
            monkeypatch.setenv(name, proxy.url)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert Voice(server.url).test() == "So be it."
    assert proxy.requests == []


def test_the_stable_part_of_the_prompt_comes_first(server, cue):
    voice = Voice(server.url)
    voice.word(cue)
    voice.word(replace(cue, scene="The river", recent=("Thunder.",) * 500, line="Row."))
    first, second = (request.body["messages"] for request in server.requests)
    stable = first[0]["content"].partition("Scene:")[0]
    assert "curt" in stable
    assert second[0]["content"].startswith(stable)
    assert second[-2] == {"role": "assistant", "content": "Row."}
    assert prompt.size(second) <= 2048


def test_models_are_listed(server):
    server.response = whole({"object": "list", "data": [{"id": "qwen"}, {"id": "gemma"}]})
    assert Voice(server.url).models() == ["gemma", "qwen"]
    assert server.requests[0].path == "/v1/models"
    server.response = whole({}, 401)
    with pytest.raises(VoiceError, match="401"):
        Voice(server.url).models()

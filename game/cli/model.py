"""`llm test`."""

from argparse import Namespace

from engine.flow.decision import Refusal
from game import settings
from game.cli.output import show
from game.voice.voice import Voice, VoiceError


def test(options: Namespace) -> None:
    if not (voice := Voice.from_settings(settings.load())):
        raise Refusal("no model is set. Set FIVERINGS_LLM_URL and FIVERINGS_LLM_MODEL, or use the settings.")
    try:
        reply = voice.test()
    except VoiceError as error:
        raise Refusal(str(error)) from error
    show(options, {"ok": True, "reply": reply}, [f"The model answers: {reply}"])

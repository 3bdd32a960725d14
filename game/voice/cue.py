"""One written line for a model to reword, and the prompt that asks for it."""

from msgspec import Struct

Message = dict[str, str]

RECENT = 6  # Lines of earlier talk.
RECENT_LENGTH = 300

RULES = (
    "You voice one character in a samurai drama set in Rokugan. You are given a line that the character "
    "says. Say it again in the character's own manner, in one to three sentences. Keep every fact, name, "
    "number, promise and refusal in it, and add none. Write only the spoken words: no narration, no "
    "speaker's name, no quotation marks, and nothing that anyone else says."
)


class Cue(Struct, frozen=True):
    speaker: str
    role: str
    voice: str
    demeanor: str
    hero: str
    scene: str
    recent: tuple[str, ...]  # Oldest first.
    line: str


def messages(cue: Cue) -> list[Message]:
    """What changes least comes first, so that a server can cache it."""
    character = {"Character": cue.speaker, "Role": cue.role, "Voice": cue.voice, "Demeanor": cue.demeanor}
    moment = {
        "Speaking to": cue.hero,
        "Scene": cue.scene,
        "Just before": "".join(f"\n- {line[:RECENT_LENGTH]}" for line in cue.recent[-RECENT:]),
        f"The line for {cue.speaker} to say": cue.line,
    }
    return [
        {"role": "system", "content": f"{RULES}\n\n{_listed(character)}"},
        {"role": "user", "content": _listed(moment)},
    ]


def _listed(facts: dict[str, str]) -> str:
    return "\n".join(f"{title}: {fact}" for title, fact in facts.items() if fact)

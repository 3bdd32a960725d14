"""The dojo's lessons, and the student who takes them."""

from pathlib import Path

from msgspec.structs import replace

from content.files import entries
from content.hero_files import load_hero
from content.stories import script_at
from engine.catalogue import Catalogue
from engine.character.sheet import Character
from engine.story.script import Ending, Part, Script

HERE = Path(__file__).parent
LESSONS = HERE / "lessons"
_FALLEN = Ending(
    "Dead, for the purposes of the lesson",
    "Sensei Natsume lets you lie there a while, and then asks you to move, as she needs the floor.",
)


def lessons() -> dict[str, Script]:
    """In the order in which they are best taken."""
    cast = shared_cast()
    found = (as_lesson(script_at(path), cast) for path in sorted(LESSONS.glob("*.toml")))
    return {script.id: script for script in found}


def shared_cast() -> dict[str, Part]:
    return entries(Part, HERE / "cast.toml")


def as_lesson(script: Script, cast: dict[str, Part]) -> Script:
    return replace(
        script,
        id=script.id.partition("-")[2],
        lesson=True,
        cast=cast | script.cast,
        endings={"death": _FALLEN, **script.endings},
    )


def student(catalogue: Catalogue) -> Character:
    """With no school ability or upbringing, so that nothing happens which the lesson has not explained."""
    hero = load_hero(catalogue, str(HERE / "student.toml"), HERE)
    hero.abilities = []
    return hero

import re
from pathlib import Path

from scenes.machine import diagram

ROOT = Path(__file__).parents[2]


def test_the_manual_draws_the_machine_as_it_is():
    assert diagram() in (ROOT / "docs" / "architecture.md").read_text("utf-8")


def test_every_link_in_the_manual_leads_to_a_file_and_a_heading():
    broken = []
    for page in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md")):
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {name}#{anchor}")
    assert broken == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings]

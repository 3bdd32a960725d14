"""`check`: every mistake in stories, NPCs and tables."""

import os
import sys
from argparse import Namespace
from collections import Counter
from pathlib import Path

from content import supplements
from content.drafts import Draft, draft_of, refused
from content.homebrew import Homebrew, drafts_in
from content.stories import story_at
from engine.flow.decision import Refusal
from engine.words import count, listed
from game import own
from game.cli.output import show
from game.mermaid import flowchart
from game.text import clean

NOUNS = {"npcs": "NPC file", "tables": "table file", "unreadable": "other file"}


def check(options: Namespace) -> None:
    """Files from elsewhere are judged as if they lay beside those of the content folder."""
    installed = drafts_in(own.folder()) if os.path.isdir(own.folder()) else []  # noqa: PTH112 (it never raises)
    at = {os.path.realpath(draft.path): draft for draft in installed if draft.text}
    asked = [
        at.setdefault(os.path.realpath(draft.path), draft)
        for typed in options.paths
        for draft in _named(typed)
    ]
    asked = list(dict.fromkeys(asked)) if options.paths else installed
    homebrew = Homebrew(installed, [draft for draft in asked if draft not in installed])
    mistakes, warnings = (
        [each for draft in asked for each in homebrew.told(draft, warnings=warning)]
        for warning in (False, True)
    )
    files = [{"file": str(draft.path), "sort": draft.sort, "ok": homebrew.sound(draft)} for draft in asked]
    data = {"ok": not mistakes, "files": files, "mistakes": mistakes, "warnings": warnings}
    lines = [*map(str, mistakes), *(f"Warning: {each}" for each in warnings)]
    scripts = [draft.script for draft in asked if draft.script]
    if options.graph and len(scripts) == 1:
        if lines and not options.json:
            print(clean("\n".join(lines)), file=sys.stderr)
        lines = flowchart(scripts[0])
        data["graph"] = "\n".join(lines)
    elif options.graph and (scripts or not mistakes):
        raise Refusal(f"--graph draws one story, and there are {len(scripts)} here. Name its file.")
    elif not mistakes:
        lines.append(_verdict(asked))
    show(options, data, lines)
    if mistakes:
        broken = sum(not homebrew.sound(draft) for draft in asked)
        sys.stdout.flush()
        raise Refusal(f"{count(len(mistakes), 'mistake')} in {count(broken, 'file')}.")


def _named(typed: str) -> list[Draft]:
    if os.path.isdir(typed):  # noqa: PTH112
        return drafts_in(Path(typed)) or [refused(Path(typed), "it holds no .toml files.", "")]
    if os.path.exists(typed):  # noqa: PTH110
        return [draft_of(Path(typed))]
    return [draft_of(story_at(typed, tuple(supplements.SUPPLEMENTS), own.stories()))]


def _verdict(drafts: list[Draft]) -> str:
    if not drafts:
        return f"There is nothing in {own.folder()} yet. `fiverings new-adventure` writes an example there."
    sorts = Counter(NOUNS.get(draft.sort, draft.sort) for draft in drafts)
    return f"No mistakes found in {listed([count(number, sort, 'heroes' * (sort == 'hero')) for sort, number in sorts.items()])}."

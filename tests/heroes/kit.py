"""Making heroes by given answers, and checking them."""

import msgspec

from content.catalogue import catalogue
from content.hero_files import load_hero
from content.hero_writing import hero_toml
from engine.character.creation.draft import Draft, random_draft
from engine.character.creation.heritage import rolls
from engine.character.creation.interview import Reply, Terms
from engine.flow.streams import noise
from tests.heroes.source import check_legal


def draft_of(seed=1, until=None, terms=None, **answers):
    """Each keyword is a question, with its answer or a list of them. The rest take the suggestion."""
    draft = Draft(catalogue(), Terms(seed, **terms or {}))
    waiting = {
        name.replace("_", "-"): given[:] if isinstance(given, list) else [given]
        for name, given in answers.items()
    }
    while draft.question and draft.question.id != until:
        given = waiting.get(draft.question.id)
        draft.answer(draft.read(given.pop(0)) if given else draft.suggested)
    assert not any(waiting.values()), f"never asked: {waiting}"
    return draft


def seed_rolling(first, second=None):
    return next(seed for seed in range(9999) if first in rolls(seed) and second in (None, rolls(seed)[first]))


def check_draft(draft, hero=None):
    answers = [(question.id, reply.choice) for question, reply in draft.answers]
    check_legal(hero or draft.hero, answers, rolls(draft.terms.seed), draft.terms.xp)


def carelessly(seed):
    """Every choice is as likely as any other, however foolish."""
    draft = Draft(catalogue(), Terms(seed, rank=seed % 6 + 1, xp=(24, 0, 60, 200, 24)[seed % 5]))
    while question := draft.question:
        place = noise(f"{seed}/{len(draft.answers)}") % len(question.choices)
        draft.answer(Reply(question.choices[place].id))
    return draft


def reread(hero, folder):
    path = folder / "hero.toml"
    path.write_text(hero_toml(catalogue(), hero), "utf-8")
    return load_hero(catalogue(), str(path))


def same(one, other):
    assert msgspec.to_builtins(one) == msgspec.to_builtins(other)


def prove(seed, folder):
    """One hero, by turns sensible and careless and of every rank, is legal and survives a file."""
    draft = (
        carelessly(seed // 2) if seed % 2 else random_draft(catalogue(), Terms(seed, rank=seed // 2 % 6 + 1))
    )
    check_draft(draft)
    same(draft.hero, reread(draft.hero, folder))
    return draft.hero

"""Making a hero, and writing one out."""

import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import msgspec

from content.catalogue import catalogue
from content.supplements import LITTLE_TRUTHS, parts_named
from engine.character.creation.draft import Draft, random_draft
from engine.character.creation.interview import Terms
from engine.character.sheet import Character
from engine.flow.decision import Refusal
from engine.names import match
from game import describe, questions
from game.cli.output import show
from game.export import files
from game.export.dossier import dossier
from game.seeds import seed_from
from game.setup import hero_named, store
from game.table import Table


def create(options: Namespace) -> None:
    out = Path(options.out) if options.out else None
    if out:
        if out.suffix.lower() != ".toml":
            raise Refusal(f"A hero is saved as TOML, so --out must end in .toml, and {out} does not.")
        files.check_free(out, force=options.force)
    seed = seed_from(options.seed)
    terms = Terms(seed, options.school, options.rank, options.xp)
    known = catalogue(*parts_named(options.supplements))
    if options.random:
        draft = random_draft(known, terms)
    else:
        draft = Draft(known, terms)
        (questions.in_json if options.json else questions.line_by_line)(draft)
        if draft.question:
            raise Refusal("the questions were not finished, so no hero was saved.")
    hero = draft.hero
    try:
        path = (
            files.write(out, files.rendered(hero, "toml"), force=options.force) if out else files.keep(hero)
        )
    except Refusal as error:
        if not options.json:
            print(files.rendered(hero, "toml"))
            raise Refusal(f"{error} The hero is printed above, to be saved as a .toml file.") from error
        raise
    name, view = str(path) if out else path.stem, dossier(hero)
    data = {
        "type": "hero",
        "id": name,
        "name": hero.name,
        "path": str(path),
        "seed": seed,
        "sheet": view.sheet,
    }
    saved = f"Saved as {path}. To play: fiverings play --hero {name}"
    saved += "".join(f" --with {part}" for part in _switches(draft.catalogue.supplements))
    show(options, data, [*describe.sheet(view.sheet), "", saved])


def _switches(parts: Sequence[str]) -> list[str]:
    whole = parts_named([LITTLE_TRUTHS])
    if all(part in parts for part in whole):
        return [*(part for part in parts if part not in whole), LITTLE_TRUTHS]
    return list(parts)


def _heroes(options: Namespace) -> list[Character]:
    named = options.hero or options.who
    if options.name is None:
        if not named:
            raise Refusal("name a hero, as in `fiverings export kakita-ren`, or a campaign with --name.")
        return [hero_named(named, seed_from(options.seed))]
    with Table.open(store(), options.name) as table:
        party = {name: table.game[name] for name in table.game.world.party}
    return [party[match(named, party, "hero in that campaign called")]] if named else list(party.values())


def export(options: Namespace) -> None:
    hero, *others = _heroes(options)
    if others:
        raise Refusal(
            f"that campaign has several heroes. Name one: {', '.join(who.id for who in (hero, *others))}."
        )
    _put_out(options, {"id": hero.id, "name": hero.name}, partial(files.rendered, hero))


def chronicle(options: Namespace) -> None:
    with Table.open(store(), options.name) as table:
        _put_out(options, {"name": options.name}, partial(files.chronicle_of, table))


def _put_out(options: Namespace, data: dict[str, str], render: Callable[[str], str]) -> None:
    out = Path(options.out) if options.out else None
    form = files.format_named(options.format or (out.suffix[1:] if out and out.suffix else "markdown"))
    text, data = render(form), data | {"format": form}
    if out:
        files.write(out, text, force=options.force)
        show(options, data | {"path": str(out)}, [f"Wrote {out}."])
    else:
        sys.stdout.write(msgspec.json.encode(data | {"text": text}).decode() + "\n" if options.json else text)

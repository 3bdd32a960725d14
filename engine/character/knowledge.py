"""What one character has learned about another. Odds, options and tactics go by this, not by the truth."""

from engine.ability import ADVANTAGES, DISADVANTAGES, Ability
from engine.catalogue import Demeanor
from engine.character.sheet import Character
from engine.character.stats import stat
from engine.game import Game
from engine.terms import Ring, Stat
from engine.words import count

FACTS = {
    "ninjo": "What {a} {a:long} for: {fact}.",
    "giri": "The duty that binds {a}: {fact}.",
    "desire": "What {a} would like now: {fact}.",
    "fear": "What {a} {a:dread}: {fact}.",
    "secret": "What {a} {a:hide}: {fact}.",
    "goal": "What {a} {a:are} after: {fact}.",
}


def knows(game: Game, viewer: Character, who: Character, fact: str) -> bool:
    return fact in who.known or game.friendly(viewer, who)


def unknown(game: Game, viewer: Character, among: list[Character], fact: str) -> list[Character]:
    """Those who have such a fact to learn."""
    return [
        who for who in among
        if not knows(game, viewer, who, fact) and (fact in who.facts if fact in FACTS else True)
    ]  # fmt: skip


def unread(game: Game, viewer: Character, among: list[Character]) -> list[Character]:
    """Those about whom `read` has something left to tell."""
    return [
        who
        for who in among
        if not (knows(game, viewer, who, "demeanor") and knows(game, viewer, who, "composure"))
    ]


def note(who: Character, *facts: str) -> None:
    who.known += [fact for fact in facts if fact not in who.known]


def _squad(game: Game, who: Character) -> list[Character]:
    """Minions of one kind are all alike, so what is learned of one holds for the rest."""
    if who.kind != "minion" or not who.common:
        return [who]
    kind = (who.profile, who.templates)
    return [who, *(mate for mate in game.present if mate.common and (mate.profile, mate.templates) == kind)]


def learn(game: Game, viewer: Character, who: Character, fact: str) -> None:
    """`fact` is one of FACTS, "demeanor", a derived attribute, or the id of an ability."""
    if fact in who.known:
        return
    for mate in [who] if fact in FACTS else _squad(game, who):
        note(mate, fact)
    if not game.friendly(viewer, game.hero):
        if fact == "giri" and who.cover:
            template = "{a} {a:have} pried into {b.s} giri, and found only the cover: {cover}."
            game.tell("rule", template, a=viewer, b=who, cover=who.cover.rstrip("."))
        elif who.player:
            game.tell("rule", "{a} {a:have} learned something about {b}.", quiet=True, a=viewer, b=who)
    elif fact in FACTS:
        game.tell("clue", FACTS[fact], a=who, fact=who.facts[fact].rstrip("."))
    elif fact == "demeanor":
        manner = game.catalogue.demeanors[who.demeanor]
        template = "{a} {a:are} {name}." if "animal" in who.nature else "{a} {a:are} {name}. {text}"
        game.tell("clue", template, a=who, name=manner.name.lower(), text=manner.text)
    elif fact in ("composure", "resilience"):
        number = stat(game, who, "composure" if fact == "composure" else "resilience")
        game.tell("clue", "{a.s} {name} is {n}.", a=who, name=fact.title(), n=number)
    else:
        trait = game.catalogue.abilities[fact]
        game.tell(
            "clue",
            "{b} {b:notice} something about {a}: {name}. {text}",
            a=who,
            b=viewer,
            name=trait.name,
            text=trait.text.split(". ")[0].rstrip(".") + ".",
        )


def read(game: Game, viewer: Character, who: Character) -> None:
    """Learns someone's demeanor, and how near they are to breaking."""
    if who.demeanor:
        learn(game, viewer, who, "demeanor")
    for mate in _squad(game, who):
        note(mate, "demeanor", "composure", "resilience")
    if game.friendly(viewer, game.hero):
        limits = {"c": stat(game, who, "composure"), "r": stat(game, who, "resilience")}
        game.tell(
            "clue",
            "{a} {a:have} {s} strife (Composure {c}) and {w} (Resilience {r}).",
            (),
            bool(who.demeanor and not who.side and not who.strife and not who.wounds),
            a=who,
            s=who.strife,
            w=count(who.wounds, "wound"),
            **limits,
        )


def believed(game: Game, viewer: Character, who: Character, limit: Stat) -> int:
    """Someone's Composure or Resilience, or a fair guess from the look of them."""
    if knows(game, viewer, who, limit):
        return stat(game, who, limit)
    return (5 if who.kind == "minion" else 9) + 4 * max(0, who.silhouette - 2)


def possible_demeanors(game: Game, who: Character) -> list[Demeanor]:
    demeanors = game.catalogue.demeanors
    true = demeanors[who.demeanor]
    if "demeanor" in who.known:
        return [true]
    tried = [ring for ring in who.rings if f"manner:{ring}" in who.known]
    return [d for d in demeanors.values() if all(d.tn.get(r, 0) == true.tn.get(r, 0) for r in tried)]


def sound_out(game: Game, viewer: Character, who: Character, ring: Ring) -> None:
    """Trying an approach shows how it lands, which may leave only one demeanor possible."""
    note(who, f"manner:{ring}")
    if len(possible_demeanors(game, who)) == 1:
        learn(game, viewer, who, "demeanor")


def traits(game: Game, who: Character, kinds: tuple[str, ...] = ADVANTAGES + DISADVANTAGES) -> list[Ability]:
    abilities = game.catalogue.abilities
    return [abilities[name] for name in who.abilities if abilities[name].kind in kinds]


def known_traits(game: Game, viewer: Character, who: Character, kinds: tuple[str, ...]) -> list[Ability]:
    return [trait for trait in traits(game, who, kinds) if knows(game, viewer, who, trait.id)]


def hidden_traits(game: Game, viewer: Character, who: Character) -> list[Ability]:
    return [trait for trait in traits(game, who) if not knows(game, viewer, who, trait.id)]

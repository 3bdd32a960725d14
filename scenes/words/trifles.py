"""What needs no roll: looking about, small gestures, and questions for the game master."""

from functools import partial

from engine.ability import TECHNIQUES, Ability
from engine.character.gear import money
from engine.checks.moves import Move
from engine.flow.decision import Refusal
from engine.flow.event import Event
from engine.story.lives import attitude_in_words
from engine.story.speech import clues_held, narrate, worded
from engine.words import listed, sentence
from scenes.words import gifts
from scenes.words.ideas import open_ideas
from scenes.words.lines import describe, role_of
from scenes.words.said import Said
from scenes.words.sentence import tokens
from scenes.words.ventures import pointer, remark, shrug


def _notice(said: Said, *lines: str) -> None:
    said.game.events += [Event("notice", line) for line in lines if line]


def _company(said: Said) -> str:
    names = [who.called if who.common or not who.role else f"{who.name} ({who.role})" for who in said.here]
    return f"Here with you: {listed(names)}." if names else "There is nobody here to talk to."


def look_around(said: Said) -> Move:
    def tell() -> None:
        narrate(said.game, said.game.scene.text, "notice")
        _notice(said, _company(said))

    return remark(said, tell)


def query(said: Said) -> Move | None:
    game, hero, sentence_ = said.game, said.hero, said.sentence
    hits = [
        hit
        for hit in sentence_.found("queries")
        if len(hit.places) + 2 >= len(sentence_.words) and not said.named
    ]
    if not hits:
        return None
    kind, time = hits[0].key, game.world.progress.time
    ways = "You can type anything that you do or say: look at something, search, ask someone about something, give, threaten, go."
    aims = [worded(game, idea.aim) for idea in open_ideas(game)]
    lines = {
        "people": [_company(said)],
        "place": [", ".join(filter(None, (worded(game, game.scene.title), time))) + ".", _company(said)],
        "gear": [
            f"{hero.name} carries: {listed([*(item.name for item in gifts.carried(said)), money(hero.zeni)])}."
        ],
        "clues": clues_held(said.game) or ["You have no clues yet."],
        "duty": [f"{sentence(worded(game, game.script.duty or game.adventure.duty or '{hero.giri}'))}."],
        "options": [
            ways,
            pointer(said),
            f"With an idea of your own, it may be that {'; or that '.join(aims)}." * bool(aims),
        ],
    }[kind]
    return remark(said, partial(_notice, said, *lines))


def glance(said: Said) -> Move | None:
    """What anyone could see of the thing that is named, without a check."""
    game = said.game
    who = next((who for who in (said.named, said.subject, said.target) if who), None)
    if who and (not said.objects or (who is not said.target and said.intent != "examine")):
        if who not in said.here and not (who.life and (who.life.met or who.life.home)):
            return None
        mood = "dead" if who.dead else f"{attitude_in_words(game, who, said.hero)} toward you"
        where = "" if who in said.here or who.dead else ", is not here,"
        return remark(
            said,
            partial(
                _notice,
                said,
                f"{sentence(who.called)} is {role_of(who)}{where} and {mood if not where else 'is ' + mood}. {who.voice * ('demeanor' in who.known)}".strip(),
            ),
        )
    if (item := gifts.item_named(said)) and said.sentence.has("my"):
        text = game.catalogue.gear[item.kind].text if item.kind else "It is as it was when you came by it."
        return remark(said, partial(_notice, said, f"{sentence(item.name)}. {text}"))
    line = max([said.passage, *clues_held(said.game)], key=said.shared)

    def tell() -> None:
        if said.shared(line):
            _notice(said, line)
            describe(said, "own.no-more" if said.intent != "listen" else "own.quiet")
        else:
            describe(
                said,
                "own.blank"
                if said.intent in ("question", "recall")
                else "own.quiet"
                if said.intent == "listen"
                else "own.nothing",
            )

    return shrug(said, tell)


def gesture(said: Said) -> Move:
    verb, watcher = said.verb.stem if said.verb else "", said.listener

    def tell() -> None:
        kind = said.intent if said.intent != "gesture" else verb
        seen = (
            [f"own.gesture.{kind}.seen", f"own.gesture.{kind}", "own.gesture.seen"]
            if watcher and not watcher.nature
            else []
        )
        describe(said, *seen, f"own.gesture.{kind}", "own.gesture", b=watcher or "")

    return remark(said, tell)


def technique_named(said: Said) -> Ability | None:
    """One of the hero's own, or any technique that the words plainly try to use."""
    abilities = said.game.catalogue.abilities
    typed = {word.stem for word in said.sentence.words}
    names = abilities if said.intent == "use" else said.hero.abilities

    def stems(ability: Ability) -> set[str]:
        return {
            said.lexicon.stem(token)
            for token in tokens(ability.name)
            if token.isalnum() and token not in said.lexicon.function_words
        }

    fitting = [
        ability
        for ability in map(abilities.__getitem__, names)
        if ability.kind in (*TECHNIQUES, "school-ability", "tattoo", "capstone") and stems(ability) and stems(ability) <= typed
        and (said.intent == "use" or len(typed) <= len(ability.name.split()) + 2)
    ]  # fmt: skip
    return max(
        fitting, key=lambda ability: (ability.id in said.hero.abilities, len(ability.name)), default=None
    )


def use(said: Said, ability: Ability) -> list[Move]:
    if ability.id not in said.hero.abilities:
        raise Refusal(f"You have not learned {ability.name}.")
    moves = [option for option in said.options if isinstance(option, Move)]
    own = [
        move
        for move in moves
        if ability.id in (move.action, move.id.partition(":")[0]) or ability.name in move.label
    ]
    folded = [move for move in moves if move.free and move.id in (ability.kind, f"more-{ability.kind}")]
    if not (found := own or folded):
        raise Refusal(f"{ability.name} is not an action that you can take just now. {ability.text}")
    return sorted(found, key=lambda move: said.target not in move.targets)

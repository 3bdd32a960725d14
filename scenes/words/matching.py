"""Which listed options some words could mean."""

from functools import lru_cache

from engine.character.sheet import Character
from engine.checks.moves import Move
from engine.flow.decision import Option
from engine.record import each
from engine.story.script import Choice, Scene
from engine.story.speech import worded
from scenes.words import contrary, ends
from scenes.words.lexicon import Lexicon
from scenes.words.reader import intent_of
from scenes.words.said import TALK, Said
from scenes.words.sentence import Sentence, tokens

FAINT, LOOSE, CLOSE = 2.0, 3.0, 4.5
_FAMILIES = {
    **dict.fromkeys(TALK, "talk"),
    **dict.fromkeys(("look", "examine", "search", "watch", "listen", "question", "recall"), "look"),
    **dict.fromkeys(("go", "leave"), "go"),
    **dict.fromkeys(("attack", "challenge"), "attack"),
}
_COMMONPLACE = ("ask", "tell", "say", "go", "look", "take", "talk", "make", "get", "use", "give", "do", "put")
_TELLING_TAGS = frozenset(
    {
        "deceit",
        "threat",
        "comfort",
        "lie-detection",
        "tracking",
        "hearing",
        "climbing",
        "stealth",
        "death",
        "healing",
        "poetry",
        "animals",
        "law",
        "spirits",
        "swimming",
        "gift",
    }
)


def matches(said: Said) -> list[tuple[float, Option]]:
    """Best first. Those that cannot be taken now are among them."""
    scored = [
        (_score(said, option), option)
        for option in said.options
        if (option.id not in ("talk-to-someone", "back") or ends.choice_of(said.game, option))
        and not ruled_out(said, option)
    ]
    scored.sort(key=lambda pair: (-pair[0], -pair[1].worth))
    return [pair for pair in scored if pair[0] >= FAINT and pair[0] > scored[0][0] - 2.0]


def ruled_out(said: Said, option: Option) -> bool:
    return contrary.contradicts(said, option.label) and not foreseen(said, option)


def refusals(said: Said) -> list[Option]:
    """The options that say no, for words that do nothing else."""
    return [
        option
        for option in sorted(said.options, key=lambda option: -_score(said, option))
        if foreseen(said, option)
        or contrary.agrees(said, option.label)
        or (contrary.refusal(said, f"{option.id} {option.label}") and not ruled_out(said, option))
    ]


@lru_cache(maxsize=512)
def _parsed(lexicon: Lexicon, label: str) -> Sentence:
    return Sentence(lexicon, label, label.casefold().split(), by_clause=False)


def _score(said: Said, option: Option) -> float:
    choice = ends.choice_of(said.game, option)
    label = _parsed(said.lexicon, option.label)
    same_question = said.sentence.asks and intent_of(label) == "ask"
    verbs = [
        word
        for word in said.sentence.words
        if word.role == "verb" and word not in said.objects and (same_question or not said.sentence.asks)
    ]
    shared = said.shared(option.label)
    score = 2.0 * shared + min(2.0, 1.0 * said.shared(option.note)) * (not isinstance(option, Move))
    score += max(
        (0.75 if word.text in _COMMONPLACE else 2.5 for word in verbs if said.shared(option.label, [word])),
        default=0,
    )
    mine, its = _FAMILIES.get(said.intent, said.intent), _FAMILIES.get(intent := intent_of(label), intent)
    if same_question:
        score += 2.5 * bool(shared or said.shared(option.label, verbs))
    elif mine == its and mine not in ("deed", ""):
        score += 1.0 if mine != "talk" or said.intent == intent else 0.25
    elif ({mine, its} == {"talk", "go"} and said.intent != "talk") or (
        its == "talk" and _other_skill(said, option)
    ):
        score -= 2.0
    action = option.action if isinstance(option, Move) and not choice else ""
    names = {action, option.id, option.id.partition(":")[0]} if not choice else set()
    words = said.sentence.words
    by_action = any(
        hit.key in names
        and (words[hit.places[0]].role == "verb" or not said.verb or hit.key in ("ask", "rest", "buy"))
        for hit in said.sentence.found("actions")
    )
    actions = said.lexicon.tables["actions"]
    by_action |= said.intent in TALK and any(said.intent in actions.get(name, "").split() for name in names)
    # To name a thing is not to shop for it.
    score -= 3.0 * bool(names & {"buy", "sell", "petition"} and not by_action)
    score += (
        3.0 * by_action + _people(said, option, choice) + min(_skill(said, option), 4.5 if choice else 1.5)
    )
    score -= 2.0 * (label.has("without") and not said.sentence.has("without"))
    score += min(FAINT, 1.0 * said.led_up_to(option.label))
    score += FAINT * (contrary.agrees(said, option.label) and not said.sentence.gist.refused)
    if choice:
        named = _turns_on(said, choice, option.label)
        hidden = max(_leads_to(said, choice), named)
        astray = said.objects and not shared and not hidden and mine in ("talk", "look")
        score += hidden - 1.5 * bool(astray and _skill(said, option) < 2)
        score = max(score, named) if named else score
        if foreseen(said, option):
            score = max(score, 0.0) + 2 * CLOSE
    return score


def foreseen(said: Said, option: Option) -> bool:
    """Whether its author listed these words as another way to say it."""
    choice = ends.choice_of(said.game, option)
    return bool(choice and any(_holds(said, phrase) for phrase in each(choice.also)))


def same_deed(said: Said, option: Option) -> bool:
    """Whether the words name this very option, and not merely one of its sort."""
    choice = ends.choice_of(said.game, option)
    same_skill = bool(said.reading and option.attempt and option.attempt.skill == said.reading.skill)
    technique, uncovered = same_skill and not choice, choice and said.shared(" ".join(_flags(choice)))
    if technique or uncovered or foreseen(said, option):
        return True
    doing = said.shared(f"{option.label} {option.id}", filter(None, [said.verb]))
    # The more that a sentence says, the more of it must be in the label.
    return doing + said.shared(option.label) + same_skill + (not said.objects) > max(1, len(said.objects) / 2)


def _flags(choice: Choice) -> list[str]:
    return [flag for flag in each(choice.when) if flag.isalpha()]


def _turns_on(said: Said, choice: Choice, label: str) -> float:
    """A label may be coy about what it is for, but the author's names for it and for its flags are not."""
    names = " ".join((choice.id * (choice.id != "leave"), *_flags(choice)))
    words = [
        word
        for word in (*said.objects, *filter(None, [said.verb]))
        if word.text not in _COMMONPLACE and not said.shared(label, [word])
    ]
    return LOOSE * bool(said.shared(names.replace("-", " "), words))


def _holds(said: Said, phrase: str) -> bool:
    """Every word of the phrase was typed, in any order, and was not denied."""
    sentence = said.sentence
    wanted, deed, whole = (
        {*map(said.lexicon.stem, words)} for words in (tokens(phrase), sentence.tokens, sentence.whole)
    )
    if "not" in wanted:
        return wanted <= whole
    return bool(wanted) and wanted <= deed and "not" not in deed and not contrary.contradicts(said, phrase)


def _other_skill(said: Said, option: Option) -> bool:
    reading = said.reading
    return bool(
        reading and said.intent not in TALK and option.attempt and option.attempt.skill != reading.skill
    )


def _people(said: Said, option: Option, choice: Choice | None) -> float:
    targets = option.targets if isinstance(option, Move) else ()
    there = ends.destination(said.game, choice) if choice and not choice.check else None
    score = 0.0
    for who in filter(None, (said.target, said.subject)):
        absent = who not in said.here
        if who in targets or said.mentions(option.label, who) or who.id in option.id.split(":"):
            score += 3.0 if absent and who is said.named else 1.5
        elif absent and there and who.id in said.game.cast(there.cast) and who is said.named:
            score += 3.0
        elif absent and who is said.named and _lives_at(who, option):
            score += 2.25
        elif (targets or (absent and said.intent in ("go", "talk", "search"))) and who is said.named:
            score -= 3.0
    return score


def _lives_at(who: Character, option: Option) -> bool:
    return bool(who.life and option.id in (f"go:{who.life.home}", f"journey:{who.life.home}"))


def _skill(said: Said, option: Option) -> float:
    kind = option.id.partition(":")[2]
    if option.id.startswith(("go:", "journey:")):
        return 2.5 * bool(said.shared(kind))
    if not (option.attempt and (reading := said.reading)):
        return 0.0
    telling = min(1.5, 1.0 * len(reading.tags & option.attempt.tags & _TELLING_TAGS))
    if reading.skill != option.attempt.skill:
        return telling
    return telling + (
        0.5
        if reading.skill == "courtesy"
        else 2.0
        if _FAMILIES.get(said.intent, said.intent) not in ("deed", "look") or reading.skill == "fitness"
        else 3.0
    )


def _leads_to(said: Said, choice: Choice) -> float:
    """What a choice is for, which its label may not say."""
    game, outcome = said.game, choice.success or choice.result
    there: Scene | None = ends.destination(game, choice)
    if said.intent == "accuse" and game.scene.climax and said.target:
        return 3.0 * said.mentions(worded(game, choice.label), said.target)
    if said.intent in ("attack", "challenge"):
        return 3.0 * bool(there and there.kind in ("skirmish", "duel") and not choice.check)
    if said.intent in ("go", "leave", "talk") and there and said.shared(worded(game, there.title)):
        return 3.0
    if said.intent in ("go", "leave") and outcome and (outcome.goto or outcome.ending):
        return 3.0 * (not said.named and (said.intent == "leave" or not said.objects))
    if outcome and (choice.check or not game.scene.climax):
        return min(1.5, 1.0 * said.shared(ends.wording(game, outcome)))
    return 0.0

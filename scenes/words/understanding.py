"""From words to the few things that they could mean here. Nothing in this changes the world."""

from contextlib import suppress

from engine.character.sheet import Character
from engine.checks.moves import Move
from engine.flow.decision import Option, Refusal
from engine.words import fill, listed
from scenes.words import deeds, gifts, ideas, stunts, talk, topics, trifles, violence
from scenes.words.matching import CLOSE, LOOSE, foreseen, matches, refusals, ruled_out, same_deed
from scenes.words.said import TALK, Said
from scenes.words.ventures import AT_ONCE, GROUNDWORK, SHRUG, limited

MOST = 3
_NO_DEED = "Then what do you do?"
_NEVER = {
    "impossible": "That is beyond anyone in Rokugan who is not a Fortune. Try something that a samurai could do.",
    "meddle": "That is more than can be had simply by doing it. Talk someone round, or see what the listed choices allow.",
    "unwelcome": "This is not that kind of story.",
    "despair": "A samurai's life belongs to their lord, who has not given leave.",
}


def understand(said: Said) -> list[Option]:
    """The likeliest first. Raises Refusal, with the reason, if there are none."""
    if said.sentence.gist.declines and not said.direct:
        return _declining(said)
    verbs = [place for place, word in enumerate(said.sentence.words) if word.role == "verb"]
    if (
        not said.direct
        and any(word.text == "not" for word in said.sentence.words[: verbs[0] if verbs else 0])
        and not said.sentence.asks
        and not any(foreseen(said, option) for option in said.options)
    ):
        raise Refusal(_NO_DEED)
    if ability := trifles.technique_named(said):
        return _possible(list(trifles.use(said, ability)))
    if move := trifles.query(said):
        return [move]
    scored = matches(said)
    fits = ideas.fitting(said) if said.intent == "meddle" or said.intent not in _NEVER else []
    limited(said, [fit.move for fit in fits])
    if not (fits := [fit for fit in fits if not fit.move.disabled]):
        return _readings(said, scored)
    found = []
    with suppress(Refusal):
        found = [each for each in _readings(said, scored) if not each.id.startswith((SHRUG, GROUNDWORK))]
    return _with_ideas(said, fits, found)[:MOST]


def _declining(said: Said) -> list[Option]:
    """To say what one will not do is a deed only where the story has a place for refusing."""
    if found := [*refusals(said), *limited(said, [fit.move for fit in ideas.fitting(said)])]:
        return _possible(found)
    raise Refusal(_NO_DEED)


def _with_ideas(said: Said, fits: list[ideas.Fit], found: list[Option]) -> list[Option]:
    """An idea gives way to a listed choice that is the same deed, and to any likelier use of vague words."""
    bearing, moves, curt = fits[0].bearing, [fit.move for fit in fits], len(said.objects) < 3
    rest = [each for each in found if not (isinstance(each, Move) and each.action == AT_ONCE)]
    if bearing < ideas.FAIR and curt and found and not rest:
        return found
    ahead = [option for option in rest if option in said.options and same_deed(said, option)]
    if bearing < ideas.FAIR or (bearing < ideas.SURE and curt and rest[:1] and rest[0] not in said.options):
        ahead += rest[:1]
    rest = [each for each in rest if each not in ahead[:1]]
    return [*ahead[:1], moves[0], *rest[:1], *moves[1:], *rest[1:]]


def _readings(said: Said, scored: list[tuple[float, Option]]) -> list[Option]:
    listed_ = [(score, option) for score, option in scored if score >= LOOSE]
    close = [option for score, option in listed_ if score >= CLOSE]
    if said.intent in _NEVER and not close and not (said.intent == "meddle" and (listed_ or said.hero.side)):
        raise Refusal(_NEVER[said.intent])
    try:
        own = limited(said, _in_conflict(said, bool(listed_)) if said.hero.side else _in_story(said))
    except Refusal:
        if not any(not option.disabled for _, option in listed_) or said.hero.side:
            raise
        own = []
    own = [move for move in own if not (move in said.options and ruled_out(said, move))]
    # Where a listed choice is the same deed, the author's telling of it is the better one.
    asking = said.intent in ("ask", "question")
    own = [
        move
        for move in own
        if (asking and move.action == AT_ONCE) or not any(_same(move, option) for option in close)
    ]
    # A lie or a bribe is a deed apart, even where it wins little.
    if own and all(move.id.startswith((SHRUG, GROUNDWORK)) and not move.forfeits for move in own):
        return _possible(_listed_first(said, own, scored))
    if (
        not close
        and len(own) == 1
        and own[0].action == AT_ONCE
        and said.intent in (*TALK, "question")
        and said.intent not in ("farewell", "talk")
    ):
        return list(own)
    loose = [option for score, option in listed_ if score < CLOSE]
    trifling = all(move.action == AT_ONCE for move in own)
    if trifling and loose and not (said.target or asking or said.intent in TALK):
        own = []
    found: list[Option] = [*close, *loose, *own] if trifling else [*close[:2], *own, *loose]
    found = found or [option for _, option in scored]
    if not found:
        raise Refusal(_puzzled(said))
    return _possible(found)


def _listed_first(said: Said, own: list[Move], scored: list[tuple[float, Option]]) -> list[Option]:
    """Words that would win little or nothing by themselves were probably meant for a listed choice."""
    likely = [option for score, option in scored if score >= LOOSE]
    same = [
        option
        for move in own
        for option in said.options
        if _prepares(move, option) and not ruled_out(said, option)
    ]
    ahead = {id(option): option for option in (*likely[:1], *same, *likely[1:]) if not option.disabled}
    kept = [own[0], *(move for move in own[1:] if move.id != own[0].id)]
    faint = [option for _, option in scored if own[0].id != SHRUG]
    return [*[*ahead.values()][: MOST - 1], *kept, *faint]


def _prepares(move: Move, option: Option) -> bool:
    """Whether it would only make easier what is much the same deed. A stand-in's id ends with its choice's."""
    mine, its = move.attempt, option.attempt
    if not (mine and its) or move.id.removeprefix(GROUNDWORK) not in (option.id, option.id.partition(":")[2]):
        return False
    return mine.skill == its.skill or bool(mine.targets and [*mine.targets] == [*its.targets])


def _possible(found: list[Option]) -> list[Option]:
    ready = list({id(option): option for option in found if not option.disabled}.values())
    if not ready:
        raise Refusal(f"“{found[0].label}” is not possible: {found[0].disabled}.")
    return ready[:MOST]


def _same(move: Move, option: Option) -> bool:
    if option.disabled or move is option:
        return False
    if not (move.attempt and option.attempt):
        return not move.attempt and move.action == AT_ONCE
    return (
        move.attempt.skill == option.attempt.skill
        and [*move.attempt.targets] == [*option.attempt.targets]
        and not move.forfeits
    )


def _in_conflict(said: Said, on_the_menu: bool) -> list[Move]:
    shot = said.intent == "attack" and said.reading and said.reading.skill == "ranged" and said.menu.fighting
    if shot and not any(option.attempt and option.attempt.skill == "ranged" for option in said.options):
        raise Refusal("You have nothing to shoot with, or nobody at the right range for it.")
    if said.intent == "look" and not said.objects and not said.target:
        return [trifles.look_around(said)]
    strikes = on_the_menu and not said.sentence.found("stunts")
    return (
        []
        if strikes or (said.intent in TALK and said.menu.kind == "intrigue")
        else list(filter(None, [stunts.stunt(said)]))
    )


def _present(said: Said, who: Character | None) -> Character:
    if who and who.kind == "hero":
        raise Refusal("That is between the players, and needs no game master.")
    if who and who in said.people:
        return who
    if who:
        raise Refusal(_elsewhere(said, who))
    if not said.people:
        raise Refusal("There is nobody here for that.")
    raise Refusal(f"Whom do you mean? You can name {listed([who.called for who in said.people], 'or')}.")


def _in_story(said: Said) -> list[Move]:
    intent, only = said.intent, said.people[0] if len(said.people) == 1 else None
    if intent in TALK:
        if intent == "accuse" and not said.direct:
            return talk.speak(said, _present(said, said.target or said.subject))
        return deeds.attempts(said) if said.invokes else talk.speak(said, _present(said, said.listener))
    if intent in ("attack", "challenge") and (
        said.target
        or said.subject
        or not said.objects
        or said.sentence.found("people")
        or gifts.item_named(said)
    ):
        if intent == "challenge" and said.reading and said.reading.skill == "games":
            return deeds.attempts(said)
        return [violence.attack(said, _present(said, said.target or said.subject or only))]
    if intent == "give":
        return [gifts.give(said, _present(said, said.listener))]
    if intent == "steal" or (intent == "take" and said.subject in said.people):
        return [
            gifts.steal(
                said,
                _present(
                    said,
                    said.target
                    or said.subject
                    or (only if gifts.is_money(said) or not said.objects else None),
                ),
            )
        ]
    if intent == "meddle":
        return []
    if intent == "wreck":
        return [violence.wreck(said)]
    if (
        said.named in said.people
        and said.verb
        and said.verb.text in ("search", "frisk", "follow")
        and not said.objects
    ):
        why = (
            "is not going anywhere just now"
            if said.verb.text == "follow"
            else "will not stand to be searched, but could be ordered to talk, or robbed"
        )
        raise Refusal(fill("{a} {why}.", {"a": _present(said, said.named), "why": why}))
    if intent in deeds.LOOKING:
        return _looking(said)
    if intent in ("gesture", "wait", "draw"):
        return [trifles.gesture(said)]
    if intent in ("go", "leave") and said.named in said.people:
        said.intent = "talk"
        return talk.speak(said, _present(said, said.named))
    if intent == "go" and said.reading and any(word.text.endswith("ing") for word in said.sentence.words):
        return deeds.attempts(said)  # As in "go fishing".
    if intent in ("go", "leave", "buy", "take", "use") and not (
        said.reading and said.reading.score > 5 and intent != "buy"
    ):
        return []
    chatter = said.sentence.has("i", "we", "yes", "no", "it", "that", "this", "is") and not said.reading
    if intent == "" and said.people and (chatter or said.sentence.found("topics")):
        return talk.speak(said, _present(said, said.listener))
    if intent == "" and said.named in said.people and not said.objects:
        said.intent = "talk"
        return talk.speak(said, _present(said, said.named))
    return deeds.attempts(said)


def _looking(said: Said) -> list[Move]:
    who = said.named or said.subject or said.target
    if (
        said.intent == "look"
        and not who
        and all(word.text in ("room", "area", "scene") for word in said.objects)
    ):
        return [trifles.look_around(said)]
    if said.named and said.named not in said.here and not said.objects:
        _present(said, said.named)
    mere = who and not said.objects and (said.sentence.has("look", "who") and not said.reading)
    try:
        moves = [] if mere else deeds.attempts(said)
    except Refusal:
        if said.intent != "question" or not said.people:
            raise
        moves = []  # There is still someone to ask.
    if (
        said.intent == "question"
        and said.people
        and not mere
        and not (said.reading and said.reading.skill == "sentiment" and who)
    ):
        asked = _present(said, said.asked)
        replies = talk.speak(said, asked)
        # An answer that is there for the asking comes before a roll that the words did not call for.
        return [*replies, *moves] if not said.reading and topics.foreseen(said, asked) else [*moves, *replies]
    return moves or list(filter(None, [trifles.glance(said)]))


def _elsewhere(said: Said, who: Character) -> str:
    world = said.game.world
    if who.dead:
        return fill("{a} is dead.", {"a": who})
    if world.position == "crossroads" and said.intent == "accuse":
        return "An accusation is made at a thread's climax. Follow its leads until that is offered."
    if world.position == "crossroads" and who.life and who.life.home:
        home = said.game.province.places[who.life.home].name
        return fill(
            "{a}, at {home}, cannot be seen just now. “Seek someone out” lists those who can.",
            {"a": who, "home": home},
        )
    return fill("{a} is not here.", {"a": who})


def _puzzled(said: Said) -> str:
    if said.hero.side:
        return "I cannot tell what that would do in this conflict. Try “attack” and a name, “defend”, a trick of your own, or a number."
    if said.named and said.named not in said.here:
        return _elsewhere(said, said.named)
    if said.intent in ("go", "leave"):
        return "The story does not lead there from here. The listed choices are the ways on."
    if said.intent == "buy" and said.menu.kind == "downtime":
        return "Nobody here sells that. “Make a journey” may find a better market."
    if said.intent == "buy":
        return "Nobody is buying or selling just now. That is for downtime, where there is a market."
    if said.intent == "take":
        return "There is nothing like that for you to take. You could examine it, or search."
    if said.intent == "use":
        item = gifts.item_named(said)
        return (
            f"Say what you do with the {item.name}."
            if item
            else "You have nothing by that name. /sheet lists what you have."
        )
    if said.game.world.position == "crossroads":
        return "That is for when you have got somewhere. Say where you go, or whom you want to see."
    return "I do not understand that. Say what you do in a few plain words, such as “search the room”, or type a number."

"""A hero in the making. The answers so far are all there is: the next question and the sheet follow from them."""

from collections.abc import Iterable

from engine.catalogue import Catalogue
from engine.character.advancement import LAST_RANK
from engine.character.creation import heritage, life, origins, outfit, traits
from engine.character.creation.interview import STARTING_XP, Interview, Question, Reply, Terms
from engine.character.creation.wording import EXPERIENCE
from engine.character.sheet import Character
from engine.flow.decision import Refusal
from engine.flow.streams import noise
from engine.names import find, hint, match

MOST_XP = 200  # Any more, and a chart could run out of things to buy.


async def twenty_questions(desk: Interview) -> None:
    await origins.clan(desk)
    await origins.family(desk)
    await origins.school(desk)
    await origins.standout(desk)
    await life.giri(desk)
    await life.ninjo(desk)
    await origins.clan_view(desk)
    await origins.bushido(desk)
    await traits.choose(desk, "distinction", "distinction")
    await life.recall(desk, "deed")
    await traits.choose(desk, "adversity", "adversity")
    await traits.choose(desk, "passion", "passion")
    await traits.choose(desk, "anxiety", "anxiety")
    await traits.mentor(desk)
    await life.recall(desk, "detail")
    await life.outburst(desk)
    await life.ties(desk)
    await life.recall(desk, "parents")
    await heritage.heritage(desk)
    await life.name(desk)
    await life.recall(desk, "death")
    await outfit.outfit(desk)
    for ability in desk.catalogue.abilities.values():
        if ability.interview:
            await ability.interview(desk)
    await outfit.experience(desk)
    hero = desk.hero
    hero.past["blurb"] = f"{hero.past['detail']} {hero.past['deed']}"
    outfit.pack(desk.catalogue, hero)
    outfit.put_in_order(desk.catalogue, hero)


def number_in(typed: str, what: str) -> int:
    if not (typed := typed.strip()).isdecimal() or len(typed) > 9:
        raise Refusal(f"{what} is a whole number, not {typed[:20]!r}.")
    return int(typed)


class Draft:
    """A method that raises Refusal has changed nothing."""

    def __init__(self, catalogue: Catalogue, terms: Terms, replies: Iterable[Reply] = ()) -> None:
        if not 1 <= terms.rank <= LAST_RANK:
            raise Refusal(f"A school rank is from 1 to {LAST_RANK}, not {terms.rank}.")
        if not 0 <= terms.xp <= MOST_XP:
            raise Refusal(f"Starting XP is from 0 to {MOST_XP}, not {terms.xp}.")
        self.catalogue = catalogue
        self.terms = terms._replace(school=terms.school and match(terms.school, catalogue.schools, "school"))
        self._throws = 0
        self._replay(replies)

    def _replay(self, replies: Iterable[Reply]) -> None:
        self._desk = Interview(self.catalogue, self.terms)
        self._flow = twenty_questions(self._desk)
        self.answers: list[tuple[Question, Reply]] = []
        self.question: Question | None = self._flow.send(None)  # None once the hero is made.
        for reply in replies:
            self.answer(reply)

    @property
    def hero(self) -> Character:
        """The sheet so far."""
        return self._desk.hero

    @property
    def replies(self) -> list[Reply]:
        return [reply for _, reply in self.answers]

    def _asked(self) -> Question:
        if not self.question:
            raise Refusal("Every question has been answered.")
        return self.question

    def answer(self, reply: Reply) -> None:
        question = self._asked()
        if words := " ".join(reply.words.split()):
            if not question.typed:
                raise Refusal("This question takes one of its choices, and not your own words.")
            if len(words) > question.longest:
                raise Refusal(f"That is {len(words)} characters, and there is room for {question.longest}.")
            reply = Reply(words=words)
        else:
            reply = Reply(match(reply.choice, [choice.id for choice in question.choices], "choice"))
        self.answers.append((question, reply))
        try:
            self.question = self._flow.send(reply)
        except StopIteration:
            self.question = None

    def read(self, typed: str) -> Reply:
        """What a line means: a choice's number, id or label, or where they are allowed, the player's own words."""
        question, typed = self._asked(), typed.strip()
        choices = question.choices
        if typed.isdecimal():
            if len(typed) > 4 or not 1 <= int(typed) <= len(choices):
                raise Refusal(f"The choices run from 1 to {len(choices)}.")
            return Reply(choices[int(typed) - 1].id)
        if found := self.read_name(typed):
            return Reply(found)
        if question.typed:
            return Reply(words=typed)
        near = {choice.id for choice in choices if typed.casefold() in choice.label.casefold()}
        if len(near) == 1:
            return Reply(near.pop())
        raise Refusal(
            f"There is no choice {typed[:80]!r}.{hint(typed, [choice.label for choice in choices])}"
        )

    def read_name(self, typed: str) -> str | None:
        """The choice that has just this id or label."""
        names = {name: choice.id for choice in self._asked().choices for name in (choice.id, choice.label)}
        return names.get(find(typed, names) or "")

    def back(self) -> Reply:
        """Takes back the last answer, and returns it."""
        if not self.answers:
            raise Refusal("This is the first question.")
        *earlier, last = self.replies
        self._replay(earlier)
        return last

    def amend(self, catalogue: Catalogue, terms: Terms) -> None:
        """Goes on with other supplements, rank or XP. The answers are kept for as long as they still fit."""
        fresh = Draft(catalogue, terms)
        if (fresh.catalogue, fresh.terms) == (self.catalogue, self.terms):
            return
        for question, reply in self.answers:
            asked = fresh.question
            if not asked or asked.id != question.id or asked.number >= EXPERIENCE:
                break
            if not reply.words and all(choice.id != reply.choice for choice in asked.choices):
                break
            fresh.answer(reply)
        self.catalogue, self.terms = fresh.catalogue, fresh.terms
        self._replay(fresh.replies)

    def preview(self, reply: Reply) -> Character:
        """The sheet as this answer would leave it."""
        return Draft(self.catalogue, self.terms, [*self.replies, reply]).hero

    @property
    def suggested(self) -> Reply:
        """An answer at random among those that fit the hero so far."""
        choices = self._asked().choices
        weights = (
            [choice.weight for choice in choices] if any(c.weight for c in choices) else [1.0] * len(choices)
        )
        # A cover is not counted, so a ninja's other answers are drawn as anyone's are.
        place = sum(question.id != life.COVER for question, _ in self.answers)
        point = noise(f"{self.terms.seed}/answer/{place}/{self._throws}") % 2**40 / 2**40 * sum(weights)
        for choice, weight in zip(choices, weights, strict=True):
            if weight:
                chosen = choice
                if (point := point - weight) < 0:
                    break
        return Reply(chosen.id)

    def answer_at_random(self) -> None:
        """Going back and asking again throws afresh."""
        self._throws += self._asked().id != life.COVER
        self.answer(self.suggested)

    def finish(self) -> Character:
        while self.question:
            self.answer_at_random()
        return self.hero


def random_draft(catalogue: Catalogue, terms: Terms) -> Draft:
    """Finished, and as likely to be of one school as of another."""
    schools = list(catalogue.schools)
    draft = Draft(
        catalogue,
        terms._replace(school=terms.school or schools[noise(f"{terms.seed}/school") % len(schools)]),
    )
    draft.finish()
    return draft


def random_hero(
    catalogue: Catalogue, seed: int, rank: int = 1, school: str | None = None, xp: int | None = None
) -> Character:
    """`xp` is the starting XP. What it takes to reach `rank` is earned and spent besides."""
    return random_draft(catalogue, Terms(seed, school or "", rank, STARTING_XP if xp is None else xp)).hero

"""Whether cards pass a course, and which cards of a hand to spend on it."""

from collections.abc import Iterable
from functools import lru_cache

import attrs

from cardkit.core.messages import all_of, msg, plural
from cardkit.core.text import Lang, Text
from cardkit.rakutan.cards.card import MOST_EFFORT, Cost, Course, Effort
from cardkit.rakutan.cards.card_set import CardSet, Copies, as_card, as_cards, provenance
from cardkit.rakutan.cards.loading import or_standard
from cardkit.rakutan.table.options import Options, or_defaults

_Amounts = tuple[int, int, int]
_cost = lru_cache(maxsize=256)(Cost)  # Few shortfalls occur, and a new Cost checks its ranges.


@attrs.frozen
class Attempt:
    """The result of playing some cards for a course. It is true if they pass."""

    course: Course
    cards: tuple[Effort, ...]
    uses: tuple[Cost, ...]
    """What each card counts as."""
    points: int
    missing: Cost
    """The least effort that is short, however the cards are counted."""
    missing_points: int

    @property
    def passed(self) -> bool:
        """Whether nothing is short."""
        return not (self.missing_points or self.missing)

    @property
    def verdict(self) -> str:
        """`passed with 65 points`, or `failed, short of 1 exam and 10 points`."""
        return self.verdict_in("en")

    def verdict_in(self, lang: Lang) -> str:
        """The verdict in this language."""
        if self.passed:
            return plural(
                "passed with {count} point", "passed with {count} points", self.points
            ).text_in(lang)
        short: list[Text] = [self.missing.text_in(lang)] if self.missing else []
        if self.missing_points:
            short.append(plural("{count} point", "{count} points", self.missing_points))
        return msg("failed, short of {missing}", missing=all_of(short)).text_in(lang)

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return self.text_in("en")

    def text_in(self, lang: Lang) -> str:
        """The course and the verdict, with a note if they rest on invented values."""
        note = provenance([self.course, *self.cards], lang)
        text = msg(
            "{course}: {verdict}. {note}",
            course=self.course,
            verdict=self.verdict_in(lang),
            note=note,
        )
        return text.text_in(lang).strip()


def attempt(
    course: Course | str,
    played: Copies[Effort],
    *,
    cards: CardSet | None = None,
    options: Options | None = None,
) -> Attempt:
    """Settle an attempt with all these cards, each counted in the way that helps most."""
    return settle(*_resolved(course, played, "played", cards), or_defaults(options))


def settle(course: Course, efforts: tuple[Effort, ...], options: Options) -> Attempt:
    """`attempt`, for cards that are already looked up."""
    effort, points, uses = shortfall(course, efforts, options)
    total = sum([card.points for card in efforts])
    return Attempt(course, efforts, uses, total, _cost(*effort), points)


def shortfall(
    course: Course, efforts: Iterable[Effort], options: Options
) -> tuple[_Amounts, int, tuple[Cost, ...]]:
    """The least effort that is missing, the missing points, and what each card counts as."""
    # Every shortfall that the cards so far can leave, with one way of counting that leaves it.
    ways: dict[_Amounts, tuple[Cost, ...]] = {course.cost.amounts: ()}
    points = options.pass_mark
    for card in efforts:
        points -= card.points
        before, ways = ways, {}
        for need, uses in before.items():
            for way in card.counts_as:
                ways[_less(need, way)] = (*uses, way)
    need = min(ways, key=sum)
    return need, max(points, 0), ways[need]


def cheapest_pass(
    course: Course | str,
    hand: Copies[Effort],
    *,
    cards: CardSet | None = None,
    options: Options | None = None,
) -> Attempt | None:
    """The part of a hand that passes with the least waste, or `None` if no part does.

    Least waste is the fewest cards, then the least effort on them, then the fewest points.
    """
    course, efforts = _resolved(course, hand, "hand", cards)
    options = or_defaults(options)
    if not settle(course, efforts, options):
        return None
    # For each shortfall in effort and points: the best cards that leave it, and their waste.
    best: dict[tuple[_Amounts, int], tuple[_Amounts, tuple[Effort, ...]]]
    best = {(course.cost.amounts, options.pass_mark): ((0, 0, 0), ())}
    for card in efforts:
        size = max(way.total for way in card.counts_as)
        for (need, short), ((number, effort, points), chosen) in list(best.items()):
            waste = (number + 1, effort + size, points + card.points)
            for way in card.counts_as:
                left = _less(need, way), max(short - card.points, 0)
                if left not in best or waste < best[left][0]:
                    best[left] = waste, (*chosen, card)
    return settle(course, best[(0, 0, 0), 0][1], options)


def unpassable(courses: Iterable[Course], cards: CardSet, options: Options) -> list[Course]:
    """The courses that even all the effort cards of the set together would fail."""
    points = sum(card.points * card.copies for card in cards.efforts)
    supplies = _supplies(cards.efforts)
    return [
        course
        for course in courses
        if points < options.pass_mark
        or all(any(_less(course.cost.amounts, supply)) for supply in supplies)
    ]


@lru_cache(maxsize=16)
def _supplies(efforts: tuple[Effort, ...]) -> list[Cost]:
    """The most effort that all the copies can give together, for each way of sharing it out."""
    # The most exams that go with each amount of attendance and assignments.
    exams = {(0, 0): 0}
    for card in efforts:
        for _ in range(card.copies):
            before, exams = exams, {}
            for (a, b), c in before.items():
                for way in card.counts_as:
                    key = (
                        min(a + way.attendance, MOST_EFFORT),
                        min(b + way.assignments, MOST_EFFORT),
                    )
                    exams[key] = max(exams.get(key, 0), min(c + way.exams, MOST_EFFORT))
            if exams == before:
                break
    return [Cost(a, b, c) for (a, b), c in exams.items()]


def _less(need: _Amounts, way: Cost) -> _Amounts:
    a, b, c = need[0] - way.attendance, need[1] - way.assignments, need[2] - way.exams
    return a if a > 0 else 0, b if b > 0 else 0, c if c > 0 else 0


def _resolved(
    course: object, efforts: object, name: str, cards: CardSet | None
) -> tuple[Course, tuple[Effort, ...]]:
    cards = or_standard(cards)
    return as_card(course, Course, cards, "course"), as_cards(efforts, Effort, cards, name)

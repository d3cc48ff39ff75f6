"""The course decks of the two terms."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

import attrs

from cardkit.core.chance import Chance, pick, shuffled
from cardkit.core.errors import CardkitError
from cardkit.core.text import counted, quoted
from cardkit.rakutan.cards.card import Course, CourseKind, Department
from cardkit.rakutan.cards.card_set import CardSet, every_copy
from cardkit.rakutan.cards.loading import or_standard
from cardkit.rakutan.table.options import DEFAULTS, OWN_COURSES, Options, check_players

Players = int | str | Sequence[str | Department]
"""The number of players, whose departments are then dealt at random, or each seat's department."""


def _names(names: str | Iterable[object]) -> tuple[str, ...]:
    words = re.split("[,，、;]", names) if isinstance(names, str) else map(str, names)
    return tuple(filter(None, map(str.strip, words)))


@attrs.frozen
class CourseDecks:
    """The courses of one table. Decks made by hand may be wrong: `validate` checks them."""

    departments: tuple[str, ...] = attrs.field(converter=_names)
    """Names, by seat."""
    first_term: tuple[Course, ...] = attrs.field(converter=tuple[Course, ...])
    """Top card first."""
    second_term: tuple[Course, ...] = attrs.field(converter=tuple[Course, ...])
    """The courses that are set aside."""


def course_decks(
    departments: Players,
    seed: int | None = None,
    *,
    specialists: str | Iterable[str | Course] = (),
    cards: CardSet | None = None,
    options: Options = DEFAULTS,
) -> CourseDecks:
    """Build both decks. `specialists` names those that go first; the rest are picked at random."""
    cards, chance = or_standard(cards), Chance.of(seed, "courses")
    seats = departments_of(departments, chance.seed, cards)
    first, second = fixed_courses(seats, cards, options)
    chosen = _chosen(specialists, seats, cards)
    stream = chance.stream()
    for department in seats:
        pair = cards.courses_of(CourseKind.SPECIALIST, department)
        first.append(chosen.get(department, pick(pair, stream)))
        second.extend(course for course in pair if course is not first[-1])
    return CourseDecks(seats, shuffled(first, stream), second)


def departments_of(players: Players, seed: int, cards: CardSet) -> list[str]:
    """Each seat's department, dealt at random if only their number is given."""
    if isinstance(players, Iterable):
        return checked_departments(players, cards)
    check_players(players)
    names = [department.name for department in cards.departments]
    if len(names) < players:
        have = counted(len(names), "department")
        raise CardkitError(f"the set cannot fill a table: it has {have} for {players} players")
    check_courses(names, cards)  # All are checked, so that the seed cannot hide a fault.
    return Chance(seed, topic="seats").shuffled(names)[:players]


def checked_departments(departments: str | Iterable[str | Department], cards: CardSet) -> list[str]:
    """The exact names of 3 to 5 different departments."""
    names = [cards.department(name).name for name in _names(departments)]
    check_players(len(names))
    for name in names:
        if names.count(name) > 1:
            raise CardkitError(f"{quoted(name)} is named twice; each player has another department")
    return names


def check_courses(departments: Sequence[str], cards: CardSet) -> None:
    """Refuse a set that lacks a course that these departments need."""
    for department in departments:
        for kind in (CourseKind.REQUIRED, CourseKind.SPECIALIST):
            if (found := len(cards.courses_of(kind, department))) != OWN_COURSES:
                have = f"{quoted(department)} has {counted(found, f'{kind} course')}"
                raise CardkitError(f"the set cannot fill a table: {have}, not {OWN_COURSES}")


def fixed_courses(
    seats: Sequence[str], cards: CardSet, options: Options
) -> tuple[list[Course], list[Course]]:
    """The courses of each term, without the players' specialist courses."""
    check_courses(seats, cards)
    required = [course for d in seats for course in cards.courses_of(CourseKind.REQUIRED, d)]
    for name, needed in Counter(course.name for course in required).items():
        if cards.course(name).copies < needed:
            reason = f"{quoted(name)} needs a copy for each of {needed} departments"
            raise CardkitError(f"the set cannot fill a table: {reason}")
    second = every_copy(cards.courses_of(CourseKind.RETAKE) + cards.courses_of(CourseKind.RESEARCH))
    if options.absent_specialists:
        specialists = cards.courses_of(CourseKind.SPECIALIST)
        second += [course for course in specialists if course.departments[0] not in seats]
    return every_copy(cards.courses_of(CourseKind.GENERAL)) + required, second


def _chosen(
    specialists: str | Iterable[str | Course], seats: Sequence[str], cards: CardSet
) -> dict[str, Course]:
    chosen: dict[str, Course] = {}
    for name in [specialists] if isinstance(specialists, str) else specialists:
        course = cards.course(name)
        if course.kind is not CourseKind.SPECIALIST or course.departments[0] not in seats:
            raise CardkitError(f"{quoted(course.name)} is no player's specialist course")
        if chosen.setdefault(department := course.departments[0], course) is not course:
            raise CardkitError(f"only one specialist course of {quoted(department)} goes first")
    return chosen

"""The course decks of the two terms."""

from collections import Counter
from collections.abc import Iterable, Sequence

import attrs

from cardkit.core import markup
from cardkit.core.arguments import as_tuple, is_whole, unexpected
from cardkit.core.chance import Chance, pick, shuffled
from cardkit.core.errors import CardkitError
from cardkit.core.messages import COMMA, msg, plural
from cardkit.core.text import Lang, Text, translate
from cardkit.rakutan.cards.card import (
    Course,
    CourseKind,
    Department,
    Departments,
    as_department_names,
    as_name,
    quoted_name,
)
from cardkit.rakutan.cards.card_set import CardSet, Copies, as_cards, every_copy, provenance
from cardkit.rakutan.cards.loading import or_standard
from cardkit.rakutan.table.options import Options, check_players, or_defaults

Players = int | Departments
"""The number of players, whose departments are then dealt at random, or each seat's department."""


Specialists = str | Course | Iterable[str | Course]


@attrs.frozen(init=False, repr=False)
class CourseDecks:
    """The courses of one table. Decks made by hand may be wrong: `validate` checks them."""

    departments: tuple[str, ...]
    """Names, by seat."""
    first_term: tuple[Course, ...]
    """Top card first."""
    second_term: tuple[Course, ...]
    """The courses that are set aside."""
    cards: CardSet = attrs.field(hash=False)
    """The set that they come from."""
    options: Options

    def __init__(
        self,
        departments: Departments,
        first_term: Copies[Course],
        second_term: Copies[Course],
        cards: CardSet | None = None,
        options: Options | None = None,
    ) -> None:
        cards = or_standard(cards)
        self.__attrs_init__(
            tuple(cards.department(name).name for name in as_department_names(departments)),
            as_cards(first_term, Course, cards, "first_term"),
            as_cards(second_term, Course, cards, "second_term"),
            cards,
            or_defaults(options),
        )

    def __repr__(self) -> str:
        sizes = f"{len(self.first_term)} + {len(self.second_term)} courses"
        return f"<CourseDecks of {', '.join(map(repr, self.departments))}: {sizes}>"

    def html_in(self, lang: Lang) -> str:
        """Both decks as HTML tables."""
        return markup.render(
            "rakutan/text/templates/decks.html",
            lang,
            terms=(Counter(self.first_term), Counter(self.second_term)),
            cards=self.cards,
            comma=translate(COMMA, lang),
            note=provenance(self.first_term + self.second_term, lang),
        )

    def _repr_html_(self) -> str:
        return self.html_in("en")


def course_decks(
    departments: Players,
    seed: int | None = None,
    *,
    specialists: Specialists = (),
    cards: CardSet | None = None,
    options: Options | None = None,
) -> CourseDecks:
    """Build both decks. One specialist course of each player goes first, and the others second.

    `specialists` names those that go first; the rest are picked at random.
    """
    cards, options, chance = or_standard(cards), or_defaults(options), Chance.of(seed, "courses")
    seats = departments_of(departments, chance.seed, cards)
    first, second = fixed_courses(seats, cards, options)
    chosen = _chosen(specialists, seats, cards)
    stream = chance.stream()
    for department in seats:
        if own := cards.courses_of(CourseKind.SPECIALIST, department):
            first.append(chosen.get(department, pick(own, stream)))
            second.extend(course for course in own if course is not first[-1])
    return CourseDecks(seats, shuffled(first, stream), second, cards, options)


def as_players(value: Players) -> int | tuple[str, ...]:
    """The number of players, or the names of their departments as they are written."""
    if isinstance(value, Iterable | Department):
        return as_department_names(value)
    if not is_whole(value):
        raise unexpected(value, "players", msg("a number or departments"))
    return int(value)


def departments_of(players: Players, seed: int, cards: CardSet) -> list[str]:
    """Each seat's department, dealt at random if only their number is given."""
    players = as_players(players)
    if isinstance(players, tuple):
        return checked_departments(players, cards)
    check_players(players)
    names = [department.name for department in cards.departments]
    if len(names) < players:
        raise cannot_fill(
            plural(
                "it has {count} department for {players} players",
                "it has {count} departments for {players} players",
                len(names),
                players=players,
            )
        )
    _required_courses(names, cards)  # All are checked, so that the seed cannot hide a fault.
    return Chance(seed, topic="seats").shuffled(names)[:players]


def checked_departments(departments: Departments, cards: CardSet) -> list[str]:
    """The exact names of 3 to 5 different departments."""
    names = [cards.department(name).name for name in as_department_names(departments)]
    check_players(len(names))
    for name in names:
        if names.count(name) > 1:
            raise CardkitError(
                msg(
                    "{department} is named twice; each player has another department",
                    department=quoted_name(cards[name]),
                )
            )
    return names


def with_rules(decks: CourseDecks, cards: CardSet | None, options: Options | None) -> CourseDecks:
    """The same decks under another set or other options. `None` keeps their own."""
    if cards is None and options is None:
        return decks
    return attrs.evolve(
        decks,
        cards=decks.cards if cards is None else cards,
        options=decks.options if options is None else options,
    )


def cannot_fill(reason: Text) -> CardkitError:
    """The error for a set that has too few cards."""
    return CardkitError(msg("the set cannot fill a table: {reason}", reason=reason))


def too_few_copies(course: Course, needed: int) -> Text:
    """The message for a required course that has fewer copies than departments."""
    return msg(
        "{course} needs a copy for each of {count} departments",
        course=quoted_name(course),
        count=needed,
    )


def _required_courses(departments: Sequence[str], cards: CardSet) -> list[Course]:
    every = cards.courses_of(CourseKind.REQUIRED)
    required = [course for d in departments for course in every if d in course.departments]
    for name, needed in Counter(course.name for course in required).items():
        if cards.courses_by_name[name].copies < needed:
            raise cannot_fill(too_few_copies(cards.course(name), needed))
    return required


def fixed_courses(
    seats: Sequence[str], cards: CardSet, options: Options
) -> tuple[list[Course], list[Course]]:
    """The courses of each term, without the players' specialist courses."""
    required = _required_courses(seats, cards)
    second = every_copy(cards.courses_of(CourseKind.RETAKE) + cards.courses_of(CourseKind.RESEARCH))
    if options.absent_specialists:
        specialists = cards.courses_of(CourseKind.SPECIALIST)
        second += [course for course in specialists if course.departments[0] not in seats]
    return every_copy(cards.courses_of(CourseKind.GENERAL)) + required, second


def _chosen(specialists: Specialists, seats: Sequence[str], cards: CardSet) -> dict[str, Course]:
    chosen: dict[str, Course] = {}
    for name in as_tuple(specialists):
        course = cards.course(as_name(name, "specialists"))
        if course.kind is not CourseKind.SPECIALIST or course.departments[0] not in seats:
            raise CardkitError(
                msg("{course} is no player's specialist course", course=quoted_name(course))
            )
        if chosen.setdefault(department := course.departments[0], course) is not course:
            raise CardkitError(
                msg(
                    "only one specialist course of {department} goes first",
                    department=quoted_name(cards[department]),
                )
            )
    return chosen

"""Checking that a set can be played and how it differs from the box, and checking a setup."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from cardkit.core.arguments import unexpected
from cardkit.core.errors import CardkitError, FieldError
from cardkit.core.messages import msg, one_of
from cardkit.core.report import Problem, Report, Severity
from cardkit.core.text import Text, counted, listed, quoted
from cardkit.rakutan.cards.card import Card, Course, CourseKind, Effort
from cardkit.rakutan.cards.card_set import CardSet, UnknownCardError
from cardkit.rakutan.cards.loading import or_standard, standard_set
from cardkit.rakutan.table.attempts import unpassable
from cardkit.rakutan.table.dealing import Table, check_effort_deck
from cardkit.rakutan.table.decks import (
    CourseDecks,
    checked_departments,
    fixed_courses,
)
from cardkit.rakutan.table.options import PLAYERS, Options, check_seat, or_defaults

_BOX = {  # kinds, cards
    "departments": (5, 5),
    "general courses": (3, 4),
    "required courses": (7, 10),
    "specialist courses": (10, 10),
    "research courses": (1, 3),
    "retake courses": (1, 1),
    "basic effort": (6, 60),
    "special effort": (7, 10),
    "events": (9, 9),
}
_OWN_COURSES = 2
"""In the box, a department has this many required courses, and this many specialist ones."""
_PUBLISHED_FIELDS = ("kind", "credits", "copies", "departments", "effects")


def validate(
    subject: CardSet | CourseDecks | Table,
    *,
    cards: CardSet | None = None,
    options: Options | None = None,
) -> Report:
    """Check a set, course decks or a table.

    A set's errors are what cannot be played, and its warnings are how it differs from the box.
    Decks and tables are held to the rules of setup, under their own set and options unless others
    are given.
    """
    if isinstance(subject, CardSet):
        if cards is not None and or_standard(cards) != subject:
            raise FieldError("cards", msg("a set is checked by itself"))
        errors = _set_problems(subject, or_defaults(options))
        return Report((*errors, *_box_problems(subject), *_published_problems(subject)))
    if not isinstance(subject, CourseDecks | Table):
        raise unexpected(subject, "subject", one_of(["CardSet", "CourseDecks", "Table"]))
    cards = subject.cards if cards is None else or_standard(cards)
    options = subject.options if options is None else or_defaults(options)
    if isinstance(subject, CourseDecks):
        return Report(tuple(_deck_problems(subject, cards, options)))
    decks = _deck_problems(subject.decks, cards, options)
    return Report((*decks, *_deal_problems(subject, cards, options)))


def _set_problems(cards: CardSet, options: Options) -> Iterator[Problem]:
    if len(cards.departments) < PLAYERS[0]:
        message = msg(
            "a table needs {least} departments, and the set has {count}",
            least=PLAYERS[0],
            count=len(cards.departments),
        )
        yield Problem("departments", message)
    for course in cards.courses_of(CourseKind.REQUIRED):
        if course.copies < (needed := len(course.departments)):
            message = msg(
                "{course} needs a copy for each of {count} departments",
                course=quoted(course.name),
                count=needed,
            )
            yield Problem("required-copies", message, (course.name,))
    yield from _play_problems(PLAYERS[0], cards.courses, cards, options)


def _play_problems(
    seats: int, courses: Sequence[Course], cards: CardSet, options: Options
) -> Iterator[Problem]:
    if not courses:
        yield Problem("no-courses", msg("there is no course to attempt"))
    try:
        check_effort_deck(seats, cards, options)
    except CardkitError as error:
        yield Problem("effort-count", str(error))
    for course in unpassable(dict.fromkeys(courses), cards, options):
        message = msg(
            "no hand can pass {course}: all the effort cards together "
            "fall short of its cost or of the pass mark",
            course=quoted(course.name),
        )
        yield Problem("unpassable-course", message, (course.name,))


def _warning(code: str, message: Text, *names: str) -> Problem:
    return Problem(code, message, names, severity=Severity.WARNING)


def _box_problems(cards: CardSet) -> Iterator[Problem]:
    groups: dict[str, Sequence[Card]] = {
        "departments": cards.departments,
        **{f"{kind} courses": cards.courses_of(kind) for kind in CourseKind},
        "basic effort": [card for card in cards.efforts if not card.special],
        "special effort": [card for card in cards.efforts if card.special],
        "events": cards.events,
    }
    for title, group in groups.items():
        found = len(group), sum(card.copies for card in group)
        if found != _BOX[title]:
            have, want = (
                f"{counted(n, 'card')} of {counted(k, 'kind')}" for k, n in (found, _BOX[title])
            )
            yield _warning("box-count", f"{title}: {have}, where the box has {want}")
    yield from _course_problems(cards)
    for event in cards.events:
        if not event.effects:
            message = f"{quoted(event.name)} has no effects, so a Game cannot play this set"
            yield _warning("no-effects", message, event.name)


def _course_problems(cards: CardSet) -> Iterator[Problem]:
    for department in cards.departments:
        required = len(cards.courses_of(CourseKind.REQUIRED, department))
        specialist = len(cards.courses_of(CourseKind.SPECIALIST, department))
        if (required, specialist) != (_OWN_COURSES, _OWN_COURSES):
            message = msg(
                "{department} has {required} required and {specialist} specialist courses, "
                "where the box has {box} of each",
                department=quoted(department.name),
                required=required,
                specialist=specialist,
                box=_OWN_COURSES,
            )
            yield _warning("department-courses", message, department.name)
    for course in cards.courses:
        if 0 < (used := len(course.departments)) < course.copies:
            message = msg(
                "{course} has {copies} copies, and a table uses {used} at most",
                course=quoted(course.name),
                copies=course.copies,
                used=used,
            )
            yield _warning("spare-copies", message, course.name)


def _published_problems(cards: CardSet) -> Iterator[Problem]:
    # These are only warnings, since the owner's printed card outranks the makers' site.
    def fact(card: Card, field: str, of: CardSet) -> object:
        value = getattr(card, field, None)
        return (
            {_same_card(of[name], cards) for name in value or ()}
            if field == "departments"
            else value
        )

    for known in standard_set():
        if "name_ja" in known.ours:
            continue
        if (card := _same_card(known, cards)) is None:
            message = f"the box has {known.name} ({known.name_ja}), and this set does not"
        elif fields := [
            field
            for field in _PUBLISHED_FIELDS
            if field not in known.ours
            and fact(card, field, cards) != fact(known, field, standard_set())
        ]:
            message = f"{quoted(card.name)} departs from what is published: {listed(fields)}"
        else:
            continue
        yield _warning("not-as-published", message, known.name)


def _same_card(card: Card, cards: CardSet) -> Card | None:
    for name in (card.name_ja, card.name):
        try:
            return cards.find(name, type(card))
        except UnknownCardError:
            continue
    return None


def _deck_problems(decks: CourseDecks, cards: CardSet, options: Options) -> Iterator[Problem]:
    try:
        seats = checked_departments(decks.departments, cards)
        first, second = fixed_courses(seats, cards, options)
    except CardkitError as error:
        yield Problem("departments", str(error))
        return
    for department in seats:
        # Any one may go first, so judge by the split that is nearest to what was built.
        own = sorted(
            cards.courses_of(CourseKind.SPECIALIST, department),
            key=lambda course: (course in decks.second_term) - (course in decks.first_term),
        )
        first += own[:1]
        second += own[1:]
    yield from _differences("the first-term deck", decks.first_term, first)
    yield from _differences("the second-term deck", decks.second_term, second)
    yield from _play_problems(len(seats), decks.first_term + decks.second_term, cards, options)


def _deal_problems(table: Table, cards: CardSet, options: Options) -> Iterator[Problem]:
    dealt = [*chain(*table.hands, table.effort_market, table.effort_deck)]
    seats = len(table.departments)
    if len(table.hands) != seats:
        yield Problem("hands", f"{counted(len(table.hands), 'hand')} for {seats} players")
    for seat, hand in enumerate(table.hands):
        if len(hand) != options.hand_size or not all(isinstance(card, Effort) for card in hand):
            size = counted(options.hand_size, "effort card")
            yield Problem("hands", f"seat {seat} must hold {size} and no event")
    if len(table.effort_market) != options.market_size:
        have = counted(len(table.effort_market), "card")
        yield Problem("market", f"the effort market has {have}, not {options.market_size}")
    try:
        check_seat(table.first, seats)
    except CardkitError as error:
        yield Problem("first-seat", str(error))
    yield from _differences("the deal of effort cards", dealt, cards.effort_deck)


def _differences(place: str, found: Iterable[Card], wanted: Iterable[Card]) -> Iterator[Problem]:
    have, want = Counter(found), Counter(wanted)
    for code, cards, wording in (
        ("missing-card", want - have, "{} lacks {} of {}"),
        ("extra-card", have - want, "{} has {} of {} too many"),
    ):
        for card, number in cards.items():
            message = wording.format(place, counted(number, "copy", "copies"), quoted(card.name))
            yield Problem(code, message, (card.name,))

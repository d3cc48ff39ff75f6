"""Checking that a set can be played and how it differs from the box, and checking a setup."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from cardkit.core.arguments import unexpected
from cardkit.core.errors import CardkitError, FieldError
from cardkit.core.messages import all_of, deferred, msg, one_of, plural, term
from cardkit.core.report import Problem, Report, Severity
from cardkit.core.text import Lang, Text
from cardkit.rakutan.cards.card import Card, Course, CourseKind, Effort, quoted_name
from cardkit.rakutan.cards.card_set import CardSet, UnknownCardError
from cardkit.rakutan.cards.loading import or_standard, standard_set
from cardkit.rakutan.table.attempts import unpassable
from cardkit.rakutan.table.dealing import Table, check_effort_deck
from cardkit.rakutan.table.decks import (
    CourseDecks,
    checked_departments,
    fixed_courses,
    too_few_copies,
)
from cardkit.rakutan.table.options import PLAYERS, Options, check_seat, or_defaults

_BOX_COURSES = {  # title, kinds, cards
    CourseKind.GENERAL: (term("part of the box", "general courses"), 3, 4),
    CourseKind.REQUIRED: (term("part of the box", "required courses"), 7, 10),
    CourseKind.SPECIALIST: (term("part of the box", "specialist courses"), 10, 10),
    CourseKind.RESEARCH: (term("part of the box", "research courses"), 1, 3),
    CourseKind.RETAKE: (term("part of the box", "retake courses"), 1, 1),
}
_OWN_COURSES = 2
"""In the box, a department has this many required courses, and this many specialist ones."""
_PUBLISHED_FIELDS = {
    "kind": term("field of a card", "kind"),
    "credits": term("field of a card", "credits"),
    "copies": term("field of a card", "copies"),
    "departments": term("field of a card", "departments"),
    "effects": term("field of a card", "effects"),
}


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
            yield Problem("required-copies", too_few_copies(course, needed), (course.name,))
    yield from _play_problems(PLAYERS[0], cards.courses, cards, options)


def _play_problems(
    seats: int, courses: Sequence[Course], cards: CardSet, options: Options
) -> Iterator[Problem]:
    if not courses:
        yield Problem("no-courses", msg("there is no course to attempt"))
    try:
        check_effort_deck(seats, cards, options)
    except CardkitError as error:
        yield Problem("effort-count", error.wording)
    for course in unpassable(dict.fromkeys(courses), cards, options):
        message = msg(
            "no hand can pass {course}: all the effort cards together "
            "fall short of its cost or of the pass mark",
            course=quoted_name(course),
        )
        yield Problem("unpassable-course", message, (course.name,))


def _warning(code: str, message: Text, *names: str) -> Problem:
    return Problem(code, message, names, severity=Severity.WARNING)


def _box_problems(cards: CardSet) -> Iterator[Problem]:
    basic = [card for card in cards.efforts if not card.special]
    special = [card for card in cards.efforts if card.special]
    groups: list[tuple[Sequence[Card], Text, int, int]] = [
        (cards.departments, term("part of the box", "departments"), 5, 5),
        *((cards.courses_of(kind), *box) for kind, box in _BOX_COURSES.items()),
        (basic, term("part of the box", "basic effort"), 6, 60),
        (special, term("part of the box", "special effort"), 7, 10),
        (cards.events, term("part of the box", "events"), 9, 9),
    ]
    for group, title, kinds, copies in groups:
        found = len(group), sum(card.copies for card in group)
        if found != (kinds, copies):
            message = msg(
                "{part}: {found}, where the box has {box}",
                part=title,
                found=_amount(*found),
                box=_amount(kinds, copies),
            )
            yield _warning("box-count", message)
    yield from _course_problems(cards)
    for event in cards.events:
        if not event.effects:
            message = msg(
                "{event} has no effects, so a Game cannot play this set", event=quoted_name(event)
            )
            yield _warning("no-effects", message, event.name)


def _amount(kinds: int, copies: int) -> Text:
    cards = plural("{count} card", "{count} cards", copies)
    return plural("{cards} of {count} kind", "{cards} of {count} kinds", kinds, cards=cards)


def _course_problems(cards: CardSet) -> Iterator[Problem]:
    for department in cards.departments:
        required = len(cards.courses_of(CourseKind.REQUIRED, department))
        specialist = len(cards.courses_of(CourseKind.SPECIALIST, department))
        if (required, specialist) != (_OWN_COURSES, _OWN_COURSES):
            message = msg(
                "{department} has {required} required and {specialist} specialist courses, "
                "where the box has {box} of each",
                department=quoted_name(department),
                required=required,
                specialist=specialist,
                box=_OWN_COURSES,
            )
            yield _warning("department-courses", message, department.name)
    for course in cards.courses:
        if 0 < (used := len(course.departments)) < course.copies:
            message = msg(
                "{course} has {copies} copies, and a table uses {used} at most",
                course=quoted_name(course),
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
            message = msg(
                "the box has {card}, and this set does not",
                card=deferred(_with_printed_name, known),
            )
        elif fields := [
            title
            for field, title in _PUBLISHED_FIELDS.items()
            if field not in known.ours
            and fact(card, field, cards) != fact(known, field, standard_set())
        ]:
            message = msg(
                "{card} departs from what is published: {fields}",
                card=quoted_name(card),
                fields=all_of(fields),
            )
        else:
            continue
        yield _warning("not-as-published", message, known.name)


def _with_printed_name(card: Card, lang: Lang) -> str:
    name = card.name_in(lang)
    return name if name == card.name_ja else f"{name} ({card.name_ja})"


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
        yield Problem("departments", error.wording)
        return
    for department in seats:
        # Any one may go first, so judge by the split that is nearest to what was built.
        own = sorted(
            cards.courses_of(CourseKind.SPECIALIST, department),
            key=lambda course: (course in decks.second_term) - (course in decks.first_term),
        )
        first += own[:1]
        second += own[1:]
    yield from _differences(msg("the first-term deck"), decks.first_term, first)
    yield from _differences(msg("the second-term deck"), decks.second_term, second)
    yield from _play_problems(len(seats), decks.first_term + decks.second_term, cards, options)


def _deal_problems(table: Table, cards: CardSet, options: Options) -> Iterator[Problem]:
    dealt = [*chain(*table.hands, table.effort_market, table.effort_deck)]
    seats = len(table.departments)
    if len(table.hands) != seats:
        message = plural(
            "{count} hand for {players} players",
            "{count} hands for {players} players",
            len(table.hands),
            players=seats,
        )
        yield Problem("hands", message)
    for seat, hand in enumerate(table.hands):
        if len(hand) != options.hand_size or not all(isinstance(card, Effort) for card in hand):
            message = plural(
                "seat {seat} must hold {count} effort card and no event",
                "seat {seat} must hold {count} effort cards and no event",
                options.hand_size,
                seat=seat,
            )
            yield Problem("hands", message)
    if len(table.effort_market) != options.market_size:
        message = plural(
            "the effort market has {count} card, not {size}",
            "the effort market has {count} cards, not {size}",
            len(table.effort_market),
            size=options.market_size,
        )
        yield Problem("market", message)
    try:
        check_seat(table.first, seats)
    except CardkitError as error:
        yield Problem("first-seat", error.wording)
    yield from _differences(msg("the deal of effort cards"), dealt, cards.effort_deck)


def _differences(place: Text, found: Iterable[Card], wanted: Iterable[Card]) -> Iterator[Problem]:
    have, want = Counter(found), Counter(wanted)
    for card, number in (want - have).items():
        message = plural(
            "{place} lacks {count} copy of {card}",
            "{place} lacks {count} copies of {card}",
            number,
            place=place,
            card=quoted_name(card),
        )
        yield Problem("missing-card", message, (card.name,))
    for card, number in (have - want).items():
        message = plural(
            "{place} has {count} copy of {card} too many",
            "{place} has {count} copies of {card} too many",
            number,
            place=place,
            card=quoted_name(card),
        )
        yield Problem("extra-card", message, (card.name,))

"""Checking a set against the box, and decks or a table against the rules of setup."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from cardkit.core.errors import CardkitError
from cardkit.core.report import Problem, Report, Severity
from cardkit.core.text import counted, listed, quoted
from cardkit.rakutan.cards.card import Card, Course, CourseKind, Effort
from cardkit.rakutan.cards.card_set import CardSet, UnknownCardError
from cardkit.rakutan.cards.loading import or_standard, standard_set
from cardkit.rakutan.table.dealing import Table
from cardkit.rakutan.table.decks import (
    CourseDecks,
    check_courses,
    checked_departments,
    fixed_courses,
)
from cardkit.rakutan.table.options import DEFAULTS, HAND_SIZE, MARKET_SIZE, Options, check_seat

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
_PUBLISHED_FIELDS = ("kind", "credits", "copies", "departments", "effects")


def validate(
    subject: CardSet | CourseDecks | Table,
    *,
    cards: CardSet | None = None,
    options: Options = DEFAULTS,
) -> Report:
    """Every way in which a set departs from the box, or decks or a table from the rules."""
    if isinstance(subject, CardSet):
        return Report((*_box_problems(subject), *_published_problems(subject)))
    cards = or_standard(cards)
    if isinstance(subject, CourseDecks):
        return Report(tuple(_deck_problems(subject, cards, options)))
    if isinstance(subject, Table):
        decks = _deck_problems(subject.decks, cards, options)
        return Report((*decks, *_deal_problems(subject, cards)))
    raise CardkitError("validate takes a CardSet, CourseDecks or a Table")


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
            yield Problem("box-count", f"{title}: {have}, where the box has {want}")
    for department in cards.departments:
        try:
            check_courses([department.name], cards)
        except CardkitError as error:
            yield Problem("department-courses", str(error), (department.name,))
    for course in cards.courses_of(CourseKind.REQUIRED):
        if course.copies != len(course.departments) or course.copies > 2:
            rule = "needs one copy for each of its one or two departments"
            yield Problem("required-copies", f"{quoted(course.name)} {rule}", (course.name,))
    for event in cards.events:
        if not event.effects:
            message = f"{quoted(event.name)} has no effects, so a Game cannot play this set"
            yield Problem("no-effects", message, (event.name,), severity=Severity.WARNING)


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
        yield Problem("not-as-published", message, (known.name,), severity=Severity.WARNING)


def _same_card(card: Card, cards: CardSet) -> Card | None:
    for name in (card.name_ja, card.name):
        try:
            return cards.find(name, type(card))
        except UnknownCardError:
            continue
    return None


def _deck_problems(decks: CourseDecks, cards: CardSet, options: Options) -> Iterator[Problem]:
    if not all(isinstance(card, Course) for card in decks.first_term + decks.second_term):
        raise CardkitError("course decks hold Course values; get them with cards.course(name)")
    try:
        seats = checked_departments(decks.departments, cards)
        first, second = fixed_courses(seats, cards, options)
    except CardkitError as error:
        yield Problem("departments", str(error))
        return
    for department in seats:
        # Either may go first, so judge by the split that is nearest to what was built.
        early, late = sorted(
            cards.courses_of(CourseKind.SPECIALIST, department),
            key=lambda course: (course in decks.second_term) - (course in decks.first_term),
        )
        first.append(early)
        second.append(late)
    yield from _differences("the first-term deck", decks.first_term, first)
    yield from _differences("the second-term deck", decks.second_term, second)


def _deal_problems(table: Table, cards: CardSet) -> Iterator[Problem]:
    dealt = [*chain(*table.hands, table.effort_market, table.effort_deck)]
    if not all(isinstance(card, Card) for card in dealt):
        raise CardkitError("a deal holds Effort and Event values; get them with cards[name]")
    seats = len(table.departments)
    if len(table.hands) != seats:
        yield Problem("hands", f"{counted(len(table.hands), 'hand')} for {seats} players")
    for seat, hand in enumerate(table.hands):
        if len(hand) != HAND_SIZE or not all(isinstance(card, Effort) for card in hand):
            yield Problem("hands", f"seat {seat} must hold {HAND_SIZE} effort cards and no event")
    if len(table.effort_market) != MARKET_SIZE:
        have = counted(len(table.effort_market), "card")
        yield Problem("market", f"the effort market has {have}, not {MARKET_SIZE}")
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

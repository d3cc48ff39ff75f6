"""A set of cards, and finding a card in it by name."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TypeAlias, TypeVar

import attrs

from cardkit.core.arguments import (
    as_counts,
    as_instance,
    as_member,
    as_tuple,
    check_fields,
    unexpected,
)
from cardkit.core.catalogues import check_language
from cardkit.core.errors import CardkitError
from cardkit.core.frozen import FrozenMap
from cardkit.core.io.converter import FaultsError, KeyPath
from cardkit.core.messages import msg, one_of, term
from cardkit.core.names import Speller, fold
from cardkit.core.text import Lang, Text, quoted, translate
from cardkit.rakutan.cards.card import (
    MOST_COPIES,
    Card,
    Course,
    CourseKind,
    Department,
    Effort,
    Event,
    as_name,
    in_order,
    quoted_name,
)

CardT = TypeVar("CardT", bound=Card)

Copies: TypeAlias = Iterable[CardT | str] | Mapping[str, int] | Mapping[CardT, int] | CardT | str
"""Cards or their names: one alone, several in a row, or a mapping to their numbers of copies."""

DRAWABLE = (Effort, Event)
"""The kinds of card in the effort deck."""
MOST_KINDS = 500
_NOUNS = {
    Department: term("kind of Rakutan card", "department"),
    Course: term("kind of Rakutan card", "course"),
    Effort: term("kind of Rakutan card", "effort card"),
    Event: term("kind of Rakutan card", "event"),
}
_CARD = term("kind of Rakutan card", "card")
_INVENTED = msg("This rests on values that cardkit invented, not on the makers' printed cards.")


class UnknownCardError(CardkitError, LookupError):
    """The set has no such card."""


class BrokenSetError(FaultsError):
    """Cards that cannot be one set."""


def _as_departments(value: Department | Iterable[Department]) -> tuple[Department, ...]:
    return as_tuple(value)


def _as_courses(value: Course | Iterable[Course]) -> tuple[Course, ...]:
    return as_tuple(value)


def _as_efforts(value: Effort | Iterable[Effort]) -> tuple[Effort, ...]:
    return as_tuple(value)


def _as_events(value: Event | Iterable[Event]) -> tuple[Event, ...]:
    return as_tuple(value)


@attrs.frozen(repr=False)
class CardSet:
    """One entry for each kind of card. It need not match the box: `validate` checks that.

    A course may call a department by either name. The set holds it under the exact one.
    """

    name: str = "Custom"
    departments: tuple[Department, ...] = attrs.field(default=(), converter=_as_departments)
    courses: tuple[Course, ...] = attrs.field(default=(), converter=_as_courses)
    efforts: tuple[Effort, ...] = attrs.field(default=(), converter=_as_efforts)
    events: tuple[Event, ...] = attrs.field(default=(), converter=_as_events)

    def __attrs_post_init__(self) -> None:
        check_fields(self)
        names = {key: card.name for card in self.departments for key in _keys(card)}
        courses = tuple(
            attrs.evolve(course, departments=[names.get(fold(d), d) for d in course.departments])
            for course in self.courses
        )
        object.__setattr__(self, "courses", courses)
        if faults := list(self._faults()):
            raise BrokenSetError(faults)

    def __iter__(self) -> Iterator[Card]:
        return iter((*self.departments, *self.courses, *self.efforts, *self.events))

    def __repr__(self) -> str:
        return f"<CardSet {self.name!r}>"

    def __len__(self) -> int:
        return len(self.by_name)

    def __contains__(self, card: str | Card) -> bool:
        if isinstance(card, Card):
            return self.by_name.get(card.name) == card
        return fold(as_name(card, "card")) in self._by_folded

    def __getitem__(self, name: str | Card) -> Card:
        return self.find(name, Card)

    def extend(self, cards: Card | Iterable[Card], *, name: str | None = None) -> "CardSet":
        """A new set with these cards too. To change a card that it has, use `replace`."""
        return _set_of([*self, *as_tuple(in_order(cards))], self.name if name is None else name)

    def replace(self, cards: Card | Iterable[Card]) -> "CardSet":
        """A new set in which each of these cards takes the place of the one with its name."""
        given = [as_instance(card, Card, "cards") for card in as_tuple(cards)]
        new = {self.find(card, type(card)).name: card for card in given}
        return _set_of([new.get(card.name, card) for card in self], self.name)

    def without(self, cards: str | Card | Iterable[str | Card]) -> "CardSet":
        """A new set without these cards. A department takes along the courses that only it has."""
        gone = {self.find(as_name(card, "cards"), Card).name for card in as_tuple(cards)}
        kept = []
        for card in self:
            if isinstance(card, Course) and gone.intersection(card.departments):
                if not (others := [name for name in card.departments if name not in gone]):
                    continue
                card = attrs.evolve(card, departments=others, copies=min(card.copies, len(others)))
            kept.append(card)
        return _set_of([card for card in kept if card.name not in gone], self.name)

    def department(self, name: str | Department) -> Department:
        """A department by its English or Japanese name, in any case or width."""
        return self._find(name, Department)

    def course(self, name: str | Course) -> Course:
        """A course by either name."""
        return self._find(name, Course)

    def effort(self, name: str | Effort) -> Effort:
        """An effort card by either name."""
        return self._find(name, Effort)

    def event(self, name: str | Event) -> Event:
        """An event card by either name."""
        return self._find(name, Event)

    def drawable(self, name: str | Effort | Event) -> Effort | Event:
        """A card of the effort deck by either name."""
        card = self._find(name, Card)
        if isinstance(card, DRAWABLE):
            return card
        raise self._unknown(card.name, Effort)

    def find(self, name: str | Card, kind: type[CardT]) -> CardT:
        """A card of one kind. Raises `UnknownCardError`, with the likely names."""
        as_instance(kind, type, "kind")
        return self._find(name, kind)

    def _find(self, name: str | Card, kind: type[CardT]) -> CardT:
        text = as_name(name, "name")
        card = self.by_name.get(text) or self._by_folded.get(fold(text))
        if isinstance(card, kind):
            return card
        raise self._unknown(text, kind)

    def _unknown(self, text: str, kind: type[Card]) -> UnknownCardError:
        fitting = {key: card for key, card in self._by_folded.items() if isinstance(card, kind)}
        near = fitting if kind is Department else Speller(fitting).nearest(text, 3)
        likely = dict.fromkeys(fitting[key] for key in near)
        # Japanese input gets Japanese names, whatever the language of the message.
        names = [quoted_name(card if text.isascii() else card.name_in("ja")) for card in likely]
        reason = _no_such(_NOUNS.get(kind, _CARD), text)
        if names:
            reason = msg("{reason}; did you mean {cards}?", reason=reason, cards=one_of(names))
        return UnknownCardError(reason)

    def courses_of(
        self, kind: CourseKind | str, department: str | Department | None = None
    ) -> list[Course]:
        """The courses of a kind, of every department or of one."""
        name = None if department is None else self.department(department).name
        return list(self._course_index.get((as_member(kind, CourseKind, "kind"), name), ()))

    @cached_property
    def effort_deck(self) -> tuple[Effort | Event, ...]:
        """Every copy of every effort card and event, unshuffled."""
        kinds: list[Effort | Event] = [*self.efforts, *self.events]
        return tuple(every_copy(kinds))

    @cached_property
    def by_name(self) -> FrozenMap[str, Card]:
        """Every card under its exact name."""
        return FrozenMap((card.name, card) for card in self)

    @cached_property
    def courses_by_name(self) -> FrozenMap[str, Course]:
        """The courses under their exact names."""
        return FrozenMap((card.name, card) for card in self.courses)

    @cached_property
    def efforts_by_name(self) -> FrozenMap[str, Effort]:
        """The effort cards under their exact names."""
        return FrozenMap((card.name, card) for card in self.efforts)

    @cached_property
    def drawables_by_name(self) -> FrozenMap[str, Effort | Event]:
        """The effort and event cards under their exact names."""
        return FrozenMap((card.name, card) for card in self.effort_deck)

    @cached_property
    def _course_index(self) -> dict[tuple[CourseKind, str | None], list[Course]]:
        index: dict[tuple[CourseKind, str | None], list[Course]] = {}
        for course in self.courses:
            for department in (None, *course.departments):
                index.setdefault((course.kind, department), []).append(course)
        return index

    @cached_property
    def _by_folded(self) -> FrozenMap[str, Card]:
        return FrozenMap((key, card) for card in self for key in _keys(card))

    def _faults(self) -> Iterator[tuple[KeyPath, Text]]:
        if sum(1 for _ in self) > MOST_KINDS:
            yield (), msg("a set holds at most {limit} kinds of card", limit=MOST_KINDS)
        taken: set[str] = set()
        for field in ("departments", "courses", "efforts", "events"):
            for index, card in enumerate(getattr(self, field)):
                if taken & _keys(card):
                    yield (
                        (field, index),
                        msg("{card} shares a name with another card", card=quoted_name(card)),
                    )
                taken |= _keys(card)
        known = {department.name for department in self.departments}
        for index, course in enumerate(self.courses):
            place = ("courses", index, "departments")
            for name in course.departments:
                if name not in known:
                    yield place, _no_such(_NOUNS[Department], name)
            if len(set(course.departments)) < len(course.departments):
                yield place, msg("{course} names a department twice", course=quoted_name(course))


def _no_such(kind: Text, name: str) -> Text:
    return msg("the set has no {kind} {name}", kind=kind, name=quoted(name))


def _set_of(cards: list[object], name: str) -> CardSet:
    for card in cards:
        if not isinstance(card, tuple(_NOUNS)):
            raise unexpected(card, "cards", one_of(kind.__name__ for kind in _NOUNS))
    return CardSet(
        name,
        [card for card in cards if isinstance(card, Department)],
        [card for card in cards if isinstance(card, Course)],
        [card for card in cards if isinstance(card, Effort)],
        [card for card in cards if isinstance(card, Event)],
    )


def as_card(value: object, kind: type[CardT], cards: CardSet, name: str) -> CardT:
    """A card of this kind as it is, even one that the set lacks, or the set's card of a name."""
    return value if isinstance(value, kind) else cards.find(as_name(value, name), kind)


def as_cards(value: object, kind: type[CardT], cards: CardSet, name: str) -> tuple[CardT, ...]:
    """Every copy that some `Copies` give, in order."""
    return tuple([as_card(item, kind, cards, name) for item in each_copy(value, name)])


def each_copy(value: object, name: str) -> Sequence[object]:
    """The cards and names that some `Copies` give, each as many times as it has copies."""
    if isinstance(value, Mapping):
        return [item for item, count in as_counts(value, name, MOST_COPIES) for _ in range(count)]
    return as_tuple(in_order(value))


def every_copy(cards: Iterable[CardT]) -> list[CardT]:
    """Each card as many times as the set holds it."""
    return [card for card in cards for _ in range(card.copies)]


def provenance(cards: Card | Iterable[Card], lang: Lang = "en") -> str:
    """A sentence for any output that rests on invented values, or else empty text."""
    is_invented = any(as_instance(card, Card, "cards").ours for card in as_tuple(cards))
    return translate(_INVENTED if is_invented else "", check_language(lang))


def _keys(card: Card) -> set[str]:
    return {fold(name) for name in (card.name, card.name_ja) if name}

"""A set of cards, and finding a card in it by name."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TypeVar

import attrs

from cardkit.core.errors import CardkitError
from cardkit.core.frozen import FrozenMap
from cardkit.core.io.converter import KeyPath
from cardkit.core.names import Speller, fold
from cardkit.core.text import Lang, listed, quoted
from cardkit.rakutan.cards.card import Card, Course, CourseKind, Department, Effort, Event

CardT = TypeVar("CardT", bound=Card)

MOST_KINDS = 500
_NOUNS = {Department: "department", Course: "course", Effort: "effort card", Event: "event"}


class UnknownCardError(CardkitError, LookupError):
    """The set has no such card."""


class BrokenSetError(CardkitError):
    """Cards that cannot be one set."""

    def __init__(self, faults: Iterable[tuple[KeyPath, str]]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "; ".join(reason for _, reason in self.faults)


@attrs.frozen(repr=False)
class CardSet:
    """One entry for each kind of card. It need not match the box: `validate` checks that."""

    name: str = "Custom"
    departments: tuple[Department, ...] = attrs.field(default=(), converter=tuple[Department, ...])
    courses: tuple[Course, ...] = attrs.field(default=(), converter=tuple[Course, ...])
    efforts: tuple[Effort, ...] = attrs.field(default=(), converter=tuple[Effort, ...])
    events: tuple[Event, ...] = attrs.field(default=(), converter=tuple[Event, ...])

    def __attrs_post_init__(self) -> None:
        if faults := list(self._faults()):
            raise BrokenSetError(faults)

    def __iter__(self) -> Iterator[Card]:
        return iter((*self.departments, *self.courses, *self.efforts, *self.events))

    def __repr__(self) -> str:
        return f"<CardSet {self.name!r}>"

    def __getitem__(self, name: str) -> Card:
        return self.find(name, Card)

    def department(self, name: str | Department) -> Department:
        """A department by its English or Japanese name, in any case or width."""
        return self.find(name, Department)

    def course(self, name: str | Course) -> Course:
        """A course by either name."""
        return self.find(name, Course)

    def effort(self, name: str | Effort) -> Effort:
        """An effort card by either name."""
        return self.find(name, Effort)

    def event(self, name: str | Event) -> Event:
        """An event card by either name."""
        return self.find(name, Event)

    def drawable(self, name: str | Effort | Event) -> Effort | Event:
        """A card of the effort deck by either name."""
        card = self[str(name)]
        return card if isinstance(card, Event) else self.effort(card.name)

    def find(self, name: str | Card, kind: type[CardT]) -> CardT:
        """A card of one kind. Raises `UnknownCardError`, with the likely names."""
        text = str(name)
        card = self.by_name.get(text) or self._by_folded.get(fold(text))
        if isinstance(card, kind):
            return card
        lang: Lang = "en" if text.isascii() else "ja"
        fitting = {k: c.name_in(lang) for k, c in self._by_folded.items() if isinstance(c, kind)}
        near = fitting if kind is Department else Speller(fitting).nearest(text, 3)
        names = list(dict.fromkeys(quoted(fitting[key]) for key in near))
        hint = f"; did you mean {listed(names, 'or')}?" if names else ""
        raise UnknownCardError(f"the set has no {_NOUNS.get(kind, 'card')} {quoted(text)}{hint}")

    def courses_of(self, kind: CourseKind, department: str | None = None) -> list[Course]:
        """The courses of a kind, of every department or of the one with this exact name."""
        return list(self._course_index.get((kind, department), ()))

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

    def _faults(self) -> Iterator[tuple[KeyPath, str]]:
        if sum(1 for _ in self) > MOST_KINDS:
            yield (), f"a set holds at most {MOST_KINDS} kinds of card"
        taken: set[str] = set()
        for field in ("departments", "courses", "efforts", "events"):
            for index, card in enumerate(getattr(self, field)):
                if taken & _keys(card):
                    yield (field, index), f"{quoted(card.name)} shares a name with another card"
                taken |= _keys(card)
        known = {department.name for department in self.departments}
        for index, course in enumerate(self.courses):
            place = ("courses", index, "departments")
            for name in course.departments:
                if name not in known:
                    yield place, f"the set has no department {quoted(name)}"
            if len(set(course.departments)) < len(course.departments):
                yield place, f"{quoted(course.name)} names a department twice"


def every_copy(cards: Iterable[CardT]) -> list[CardT]:
    """Each card as many times as the set holds it."""
    return [card for card in cards for _ in range(card.copies)]


def provenance(cards: Iterable[Card]) -> str:
    """A sentence for any output that rests on invented values, or else empty text."""
    if not any(card.ours for card in cards):
        return ""
    return "This rests on values that cardkit invented, not on the makers' printed cards."


def _keys(card: Card) -> set[str]:
    return {fold(name) for name in (card.name, card.name_ja) if name}

"""The four kinds of card. Copies of a card are equal values."""

import re
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum

import attrs

from cardkit.core import plain
from cardkit.core.arguments import (
    as_instance,
    as_member,
    as_strings,
    as_tuple,
    check_fields,
    is_whole,
    unexpected,
)
from cardkit.core.catalogues import check_language
from cardkit.core.errors import FieldError, check_range
from cardkit.core.messages import SEMICOLON, joined, msg, one_of, plural, term
from cardkit.core.text import Lang, Text, quoted
from cardkit.rakutan.cards.effects import Effect

EFFORT_TYPES = ("attendance", "assignments", "exams")
MOST_EFFORT = 12
"""The most of one type that a cost holds."""
MOST_COPIES = 99


@attrs.frozen
class Cost:
    """An amount of each type of effort: what a course asks, or what a card gives."""

    attendance: int = 0
    assignments: int = 0
    exams: int = 0

    def __attrs_post_init__(self) -> None:
        for field, amount in zip(EFFORT_TYPES, self.amounts, strict=True):
            check_range(field, amount, 0, MOST_EFFORT)

    @property
    def amounts(self) -> tuple[int, int, int]:
        """In the order of `EFFORT_TYPES`."""
        return self.attendance, self.assignments, self.exams

    @property
    def total(self) -> int:
        """All types together."""
        return self.attendance + self.assignments + self.exams

    def __bool__(self) -> bool:
        return self.total > 0

    def __str__(self) -> str:
        return self.text_in("en")

    def text_in(self, lang: Lang) -> str:
        """The amounts in words: `1 attendance + 2 exams`."""
        words = (
            plural("{count} attendance", "{count} attendance", self.attendance),
            plural("{count} assignment", "{count} assignments", self.assignments),
            plural("{count} exam", "{count} exams", self.exams),
        )
        parts = [part for part in words if part.count] or [term("cost", "nothing")]
        return joined(parts, " + ").text_in(lang)


CostLike = Cost | Mapping[str, int] | Sequence[int]
"""A cost, its amounts by type such as `{"exams": 2}`, or all three amounts in order."""


def _as_cost(value: object, name: str) -> Cost:
    """The cost that an argument gives."""
    if isinstance(value, Mapping):
        for key in value:
            if key not in EFFORT_TYPES:
                raise unexpected(key, name, one_of(EFFORT_TYPES))
        return Cost(**value)
    if isinstance(value, tuple | list) and len(value) == len(EFFORT_TYPES):
        return Cost(*value)
    return as_instance(value, Cost, name, msg("a Cost, three amounts, or a mapping of amounts"))


@plain.known_by("name")
@attrs.frozen
class Card:
    """The base of the four kinds of card."""

    name: str
    name_ja: str = attrs.field(default="", kw_only=True)
    copies: int = attrs.field(default=1, kw_only=True)
    """How many the set holds."""
    ours: tuple[str, ...] = attrs.field(
        default=(), converter=as_strings, eq=frozenset, kw_only=True
    )
    """The fields that cardkit invented, because the makers have not published them."""

    def __attrs_post_init__(self) -> None:
        check_fields(self)
        for field, name in (("name", self.name), ("name_ja", self.name_ja or "-")):
            if not 0 < len(name.strip()) <= len(name) <= 80:
                raise FieldError(field, msg("use 1 to 80 characters"))
        check_range("copies", self.copies, 1, MOST_COPIES)
        fields = [field.name for field in attrs.fields(type(self)) if field.name != "ours"]
        for field in self.ours:
            if field not in fields:
                reason = msg("{field} is not {fields}", field=quoted(field), fields=one_of(fields))
                raise FieldError("ours", reason)

    def __str__(self) -> str:
        return self.name

    def name_in(self, lang: Lang = "en") -> str:
        """The name in a language, or the only name that the card has."""
        return self.name_ja if check_language(lang) == "ja" and self.name_ja else self.name


def quoted_name(card: Text) -> Text:
    """A card's name in quotes, for a message."""
    return term("card's name", "'{card}'", card=card)


def in_order(items: object) -> object:
    """The argument, sorted by name if it is a Python set, whose order differs from run to run."""
    return sorted(items, key=str) if isinstance(items, (set, frozenset)) else items


def as_name(card: object, name: str) -> str:
    """The name of a card, or text as it is."""
    if isinstance(card, str):
        return card
    if isinstance(card, Card):
        return card.name
    raise unexpected(card, name, msg("a card or its name"))


@attrs.frozen
class Department(Card):
    """What a player studies (学科)."""


Departments = str | Department | Iterable[str | Department]
"""Departments or their names. One text may hold several names, with commas between them."""
_A_DEPARTMENT = msg("a department or its name")


def as_department_names(value: Departments) -> tuple[str, ...]:
    """The names that an argument gives, as they are written."""
    given = (
        map(str.strip, re.split("[,，、;]", value))
        if isinstance(value, str)
        else as_tuple(in_order(value))
    )
    names = (
        item.name
        if isinstance(item, Department)
        else as_instance(item, str, "departments", _A_DEPARTMENT)
        for item in given
    )
    return tuple(name for name in names if name.strip())


class CourseKind(StrEnum):
    """The three classes that bonuses count, and the two courses that are in none."""

    GENERAL = "general"
    REQUIRED = "required"
    SPECIALIST = "specialist"
    RESEARCH = "research"
    RETAKE = "retake"

    @property
    def wording(self) -> Text:
        """Its word, in no language yet."""
        return _KINDS[self]


_KINDS = {
    CourseKind.GENERAL: term("class of course", "general"),
    CourseKind.REQUIRED: term("class of course", "required"),
    CourseKind.SPECIALIST: term("class of course", "specialist"),
    CourseKind.RESEARCH: term("class of course", "research"),
    CourseKind.RETAKE: term("class of course", "retake"),
}


def _as_kind(value: CourseKind | str) -> CourseKind:
    return as_member(value, CourseKind, "kind")


def _as_course_cost(value: CostLike) -> Cost:
    return _as_cost(value, "cost")


@attrs.frozen
class Course(Card):
    """A course (授業)."""

    kind: CourseKind = attrs.field(converter=_as_kind)
    credits: int
    cost: Cost = attrs.field(converter=_as_course_cost)
    departments: tuple[str, ...] = attrs.field(default=(), converter=as_department_names)
    """The names of the departments whose own course it is."""

    def __attrs_post_init__(self) -> None:
        Card.__attrs_post_init__(self)
        check_range("credits", self.credits, 0, 99)
        if self.kind is CourseKind.SPECIALIST and len(self.departments) != 1:
            raise FieldError("departments", msg("a specialist course has exactly one"))
        if self.kind is CourseKind.REQUIRED and not self.departments:
            raise FieldError("departments", msg("a required course has at least one"))
        if self.departments and self.kind not in (CourseKind.REQUIRED, CourseKind.SPECIALIST):
            raise FieldError("departments", msg("a {kind} course has none", kind=self.kind.wording))


def _as_ways(value: CostLike | Iterable[CostLike]) -> tuple[Cost, ...]:
    ways = as_tuple(value)
    is_one_cost = ways and all(map(is_whole, ways))
    return tuple(_as_cost(way, "counts_as") for way in ([ways] if is_one_cost else ways))


@attrs.frozen
class Effort(Card):
    """A basic (基本努力) or special (特殊努力) effort card."""

    counts_as: tuple[Cost, ...] = attrs.field(converter=_as_ways)
    """The ways in which it can count. An attempt uses one of them."""
    points: int

    def __attrs_post_init__(self) -> None:
        Card.__attrs_post_init__(self)
        check_range("points", self.points, 0, 100)
        if not 1 <= len(self.counts_as) <= 10:
            reason = msg("give 1 to 10 ways, such as {example}", example="[{ exams = 1 }]")
            raise FieldError("counts_as", reason)

    @property
    def special(self) -> bool:
        """Whether it is anything but one card of one type."""
        return len(self.counts_as) > 1 or self.counts_as[0].total != 1


def _as_effects(value: Effect | str | Iterable[Effect | str]) -> tuple[Effect, ...]:
    return tuple(
        Effect(item) if isinstance(item, str) else as_instance(item, Effect, "effects")
        for item in as_tuple(value)
    )


@attrs.frozen
class Event(Card):
    """An event card (イベント). A `Game` cannot play one that has no effects."""

    effects: tuple[Effect, ...] = attrs.field(default=(), converter=_as_effects)

    def __attrs_post_init__(self) -> None:
        Card.__attrs_post_init__(self)
        if len(self.effects) > 20:
            raise FieldError("effects", msg("give 20 at most"))

    @property
    def description(self) -> str:
        """What it does, in English."""
        return self.description_in("en")

    def description_in(self, lang: Lang) -> str:
        """What it does, in this language."""
        effects = [effect.wording for effect in self.effects]
        return joined(effects or [msg("its effect is not filled in")], SEMICOLON).text_in(lang)

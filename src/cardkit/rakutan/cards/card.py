"""The four kinds of card. Copies of a card are equal values."""

from enum import StrEnum

import attrs

from cardkit.core.errors import FieldError, check_range
from cardkit.core.text import Lang, counted, listed, quoted
from cardkit.rakutan.cards.effects import Effect

EFFORT_TYPES = ("attendance", "assignments", "exams")


@attrs.frozen
class Cost:
    """An amount of each type of effort: what a course asks, or what a card gives."""

    attendance: int = 0
    assignments: int = 0
    exams: int = 0

    def __attrs_post_init__(self) -> None:
        for field, amount in zip(EFFORT_TYPES, self.amounts, strict=True):
            check_range(field, amount, 0, 12)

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
        nouns = [("attendance", "attendance"), ("assignment", ""), ("exam", "")]
        parts = [counted(n, *noun) for n, noun in zip(self.amounts, nouns, strict=True) if n]
        return " + ".join(parts) or "nothing"


@attrs.frozen
class Card:
    """The base of the four kinds of card."""

    name: str
    name_ja: str = attrs.field(default="", kw_only=True)
    copies: int = attrs.field(default=1, kw_only=True)
    """How many the set holds."""
    ours: tuple[str, ...] = attrs.field(default=(), converter=tuple[str, ...], kw_only=True)
    """The fields that cardkit invented, because the makers have not published them."""

    def __attrs_post_init__(self) -> None:
        for field, name in (("name", self.name), ("name_ja", self.name_ja or "-")):
            if not 0 < len(name.strip()) <= len(name) <= 80:
                raise FieldError(field, "use 1 to 80 characters")
        check_range("copies", self.copies, 1, 99)
        fields = [field.name for field in attrs.fields(type(self)) if field.name != "ours"]
        for field in self.ours:
            if field not in fields:
                raise FieldError("ours", f"{quoted(field)} is not {listed(fields, 'or')}")

    def __str__(self) -> str:
        return self.name

    def name_in(self, lang: Lang = "en") -> str:
        """The name in a language, or the only name that the card has."""
        return self.name_ja if lang == "ja" and self.name_ja else self.name


@attrs.frozen
class Department(Card):
    """What a player studies (学科)."""


class CourseKind(StrEnum):
    """The three classes that bonuses count, and the two courses that are in none."""

    GENERAL = "general"
    REQUIRED = "required"
    SPECIALIST = "specialist"
    RESEARCH = "research"
    RETAKE = "retake"


@attrs.frozen
class Course(Card):
    """A course (授業)."""

    kind: CourseKind = attrs.field(converter=CourseKind)
    credits: int
    cost: Cost
    departments: tuple[str, ...] = attrs.field(default=(), converter=tuple[str, ...])
    """The names of the departments whose own course it is."""

    def __attrs_post_init__(self) -> None:
        Card.__attrs_post_init__(self)
        check_range("credits", self.credits, 0, 99)
        if self.kind is CourseKind.SPECIALIST and len(self.departments) != 1:
            raise FieldError("departments", "a specialist course has exactly one")
        if self.kind is CourseKind.REQUIRED and not self.departments:
            raise FieldError("departments", "a required course has at least one")
        if self.departments and self.kind not in (CourseKind.REQUIRED, CourseKind.SPECIALIST):
            raise FieldError("departments", f"a {self.kind} course has none")


@attrs.frozen
class Effort(Card):
    """A basic (基本努力) or special (特殊努力) effort card."""

    counts_as: tuple[Cost, ...] = attrs.field(converter=tuple[Cost, ...])
    """The ways in which it can count. An attempt uses one of them."""
    points: int

    def __attrs_post_init__(self) -> None:
        Card.__attrs_post_init__(self)
        check_range("points", self.points, 0, 100)
        if not 1 <= len(self.counts_as) <= 10:
            raise FieldError("counts_as", "give 1 to 10 ways, such as [{ exams = 1 }]")

    @property
    def special(self) -> bool:
        """Whether it is anything but one card of one type."""
        return len(self.counts_as) > 1 or self.counts_as[0].total != 1


@attrs.frozen
class Event(Card):
    """An event card (イベント). A `Game` cannot play one that has no effects."""

    effects: tuple[Effect, ...] = attrs.field(default=(), converter=tuple[Effect, ...])

    def __attrs_post_init__(self) -> None:
        Card.__attrs_post_init__(self)
        if len(self.effects) > 20:
            raise FieldError("effects", "give 20 at most")

    @property
    def description(self) -> str:
        """What it does, in words."""
        return "; ".join(map(str, self.effects)) or "its effect is not filled in"

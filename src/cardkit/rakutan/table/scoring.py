"""Scores, from credits and classes alone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache

import attrs

from cardkit.core import markup
from cardkit.core.arguments import as_flag, as_instance, as_member, as_tuple, as_whole, check_fields
from cardkit.core.errors import CardkitError, FieldError, check_range
from cardkit.core.messages import joined, msg, plural, term
from cardkit.core.names import fold
from cardkit.core.text import Lang, Text, quoted
from cardkit.rakutan.cards.card import Course, CourseKind, Department, as_name, quoted_name
from cardkit.rakutan.cards.card_set import CardSet, as_card
from cardkit.rakutan.cards.loading import or_standard
from cardkit.rakutan.table.options import Options, or_defaults

_folded = lru_cache(1024)(fold)  # An agent folds the same few names at every decision.


class Standing(StrEnum):
    """The class of a course, as one player's department sees it."""

    GENERAL = "general"
    OWN_REQUIRED = "own required"
    OTHER_REQUIRED = "other required"
    OWN_SPECIALIST = "own specialist"
    OTHER_SPECIALIST = "other specialist"
    RESEARCH = "research"
    RETAKE = "retake"

    @property
    def wording(self) -> Text:
        """Its words, in no language yet."""
        return _STANDINGS[self]


_STANDINGS = {
    Standing.GENERAL: CourseKind.GENERAL.wording,
    Standing.OWN_REQUIRED: term("class of course", "own required"),
    Standing.OTHER_REQUIRED: term("class of course", "other required"),
    Standing.OWN_SPECIALIST: term("class of course", "own specialist"),
    Standing.OTHER_SPECIALIST: term("class of course", "other specialist"),
    Standing.RESEARCH: CourseKind.RESEARCH.wording,
    Standing.RETAKE: CourseKind.RETAKE.wording,
}
_OWN = {CourseKind.REQUIRED: Standing.OWN_REQUIRED, CourseKind.SPECIALIST: Standing.OWN_SPECIALIST}
_NOT_OWN = {
    CourseKind.GENERAL: Standing.GENERAL,
    CourseKind.REQUIRED: Standing.OTHER_REQUIRED,
    CourseKind.SPECIALIST: Standing.OTHER_SPECIALIST,
    CourseKind.RESEARCH: Standing.RESEARCH,
    CourseKind.RETAKE: Standing.RETAKE,
}
_BONUS_COURSES = (Standing.OWN_SPECIALIST, Standing.OWN_REQUIRED)
_MANIAC_NEEDS = {Standing.GENERAL, Standing.OTHER_SPECIALIST, Standing.OTHER_REQUIRED}


def _as_standing(kind: Standing | str) -> Standing:
    return as_member(kind, Standing, "kind")


@attrs.frozen
class Grade:
    """A course on a player's transcript."""

    kind: Standing = attrs.field(converter=_as_standing)
    credits: int | None = None
    """A course that only carries the player's chip needs none, and nor does Retake."""
    name: str = ""
    """Needed only to tell that two entries are copies of one course."""
    retaken: bool = False
    """Whether it was failed, and turned over by Retake."""

    def __attrs_post_init__(self) -> None:
        check_fields(self)
        check_range("credits", 0 if self.credits is None else self.credits, 0, 99)

    @classmethod
    def of(
        cls,
        course: Course | str,
        department: Department | str,
        *,
        retaken: bool = False,
        cards: CardSet | None = None,
    ) -> "Grade":
        """A course, for a player of this department. Names are looked up in `cards`."""
        cards = or_standard(cards)
        course = as_card(course, Course, cards, "course")
        own = {fold(name): name for name in course.departments}
        if isinstance(department, str) and (not own or fold(department) in own):
            department = Department(department)  # The course alone settles it, in any set.
        found = as_card(department, Department, cards, "department")
        name = own.get(fold(found.name)) or own.get(fold(found.name_ja), found.name)
        return grade_of(course, name, retaken=as_flag(retaken, "retaken"))


def grade_of(course: Course, department: str, *, retaken: bool = False) -> Grade:
    """`Grade.of`, for a course of a set and the exact name of a department."""
    standings = _OWN if department in course.departments else _NOT_OWN
    return _grade(standings[course.kind], course.credits, course.name, retaken)


_grade = lru_cache(maxsize=1024)(Grade)  # Few grades occur, and a new one checks its fields.


class PassedTwiceError(FieldError):
    """A result passes one course twice. A reader that knows the card can name it by that."""

    def __init__(self, course: Course | str) -> None:
        super().__init__(
            "passed", msg("{course} cannot be passed twice", course=quoted_name(course))
        )
        self.args = (course,)
        self.name = str(course)


def _as_grades(value: Grade | Iterable[Grade]) -> tuple[Grade, ...]:
    return as_tuple(value)


def _as_player_name(value: str | Department) -> str:
    return as_name(value, "name")


@attrs.frozen
class Result:
    """What one player ends the game with."""

    name: str = attrs.field(converter=_as_player_name)
    passed: tuple[Grade, ...] = attrs.field(default=(), converter=_as_grades)
    """Face-up courses, with those that Retake turned over."""
    helped: tuple[Grade, ...] = attrs.field(default=(), converter=_as_grades)
    """Other players' courses that carry this player's chip."""
    conceded: bool = False
    """A player who conceded ranks below every player who did not."""

    def __attrs_post_init__(self) -> None:
        check_fields(self)
        if not self.name.strip():
            raise FieldError("name", msg("give the player a name"))
        names = Counter(_folded(grade.name) for grade in self.passed if grade.name)
        for number, grade in enumerate(self.passed, 1):
            if names[_folded(grade.name)] > 1:
                raise PassedTwiceError(grade.name)
            if grade.credits is None and grade.kind is not Standing.RETAKE:
                raise FieldError(
                    "passed", msg("course no. {number} needs its credits", number=number)
                )
            if grade.retaken and not self.retakes:
                raise FieldError("passed", msg("a retaken course needs Retake among those passed"))
        kinds: dict[str, Standing] = {}
        for grade in self.passed + self.helped:
            if grade.name and kinds.setdefault(_folded(grade.name), grade.kind) is not grade.kind:
                raise FieldError(
                    "helped",
                    msg("{course} is given with two kinds", course=quoted_name(grade.name)),
                )

    @property
    def retakes(self) -> int:
        """How many Retake cards the player passed."""
        return sum(grade.kind is Standing.RETAKE for grade in self.passed)


@attrs.frozen(repr=False)
class Score:
    """One player's score, item by item."""

    name: str
    credits: int
    """On face-up courses, with those of `retake_credits`."""
    retake_credits: int
    own_specialist: int
    own_required: int
    specialist_bonus: int
    credit_maniac: int
    from_chips: int
    """The part of the two bonuses that the player would not have without their chips."""
    total: int
    rank: int = 1
    """From 1. Equal totals share a rank."""

    @property
    def won(self) -> bool:
        """Whether nobody ranks higher."""
        return self.rank == 1

    def __str__(self) -> str:
        return self.text_in("en")

    def text_in(self, lang: Lang) -> str:
        """The total and its items: `12 = 7 credits + 5 specialist bonus + 0 credit maniac`."""
        items = score_items(self.credits, self.specialist_bonus, self.credit_maniac)
        return f"{self.total} = {joined(items, ' + ').text_in(lang)}"

    def __repr__(self) -> str:
        return f"<Score of {self.name!r}: {self.total}, rank {self.rank}>"

    def _repr_html_(self) -> str:
        return Scores([self])._repr_html_()


class Scores(tuple[Score, ...]):
    """A tuple of each player's score, which a notebook shows as a ranking."""

    __slots__ = ()

    def html_in(self, lang: Lang) -> str:
        """The ranking as an HTML table."""
        return markup.render("rakutan/text/templates/scores.html", lang, scores=self)

    def _repr_html_(self) -> str:
        return self.html_in("en")


def score_items(credits: int, specialist: int, maniac: int) -> list[Text]:
    """The three parts of a score, each with its number."""
    return [
        plural("{count} credit", "{count} credits", credits),
        msg("{bonus} specialist bonus", bonus=specialist),
        msg("{bonus} credit maniac", bonus=maniac),
    ]


def specialist_bonus(specialist: int, required: int, *, options: Options | None = None) -> int:
    """The bonus for so many of one's own specialist and required courses."""
    specialist = as_whole(specialist, "specialist", 0, 999)
    required = as_whole(required, "required", 0, 999)
    return _specialist_bonus(specialist, required, or_defaults(options))


def score(results: Result | Iterable[Result], *, options: Options | None = None) -> Scores:
    """Each player's score, in the order given."""
    results = [as_instance(result, Result, "results") for result in as_tuple(results)]
    options = or_defaults(options)
    scores = [_score(result, options) for result in results]
    merits = [(not r.conceded, s.total) for r, s in zip(results, scores, strict=True)]
    best_first = sorted(merits, reverse=True)
    return Scores(
        attrs.evolve(mine, rank=1 + best_first.index(merit))
        for mine, merit in zip(scores, merits, strict=True)
    )


def counting(grades: Iterable[Grade], options: Options) -> list[Standing]:
    """The class of each course that counts for bonuses."""
    once = options.each_name_once
    distinct = {(once and _folded(grade.name)) or n: grade.kind for n, grade in enumerate(grades)}
    return list(distinct.values())


def bonuses(standings: Sequence[Standing], options: Options) -> tuple[int, int]:
    """The specialist bonus and credit maniac, for the courses that count."""
    specialist, required = map(standings.count, _BONUS_COURSES)
    maniac = options.credit_maniac if _MANIAC_NEEDS.issubset(standings) else 0
    return _specialist_bonus(specialist, required, options), maniac


def _specialist_bonus(specialist: int, required: int, options: Options) -> int:
    row = options.specialist_bonus[: specialist + 1][-1]
    return row[: required + 1][-1]


def _score(result: Result, options: Options) -> Score:
    retaken = [grade.credits or 0 for grade in result.passed if grade.retaken]
    if len(retaken) > result.retakes and not options.retake_all:
        raise CardkitError(
            msg(
                "{player} has {count} retaken courses, but Retake turns over one",
                player=quoted(result.name),
                count=len(retaken),
            )
        )
    credits = sum(grade.credits or 0 for grade in result.passed)
    standings = counting(result.passed + result.helped, options)
    specialist, maniac = bonuses(standings, options)
    return Score(
        name=result.name,
        credits=credits,
        retake_credits=sum(retaken),
        own_specialist=standings.count(Standing.OWN_SPECIALIST),
        own_required=standings.count(Standing.OWN_REQUIRED),
        specialist_bonus=specialist,
        credit_maniac=maniac,
        from_chips=specialist + maniac - sum(bonuses(counting(result.passed, options), options)),
        total=credits + specialist + maniac,
    )

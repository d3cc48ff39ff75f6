"""The forms of JSON that Rakutan's features share: the rules of a table, cards and results."""

from functools import lru_cache
from typing import Annotated, Literal, Self

import attrs
from pydantic import Field, JsonValue, StrictBool, StrictInt

from cardkit import Lang, Text, rakutan
from cardkit.messages import COMMA, joined, msg, term, translate
from cardkit.web.models import Model

Name = Annotated[str, Field(max_length=200)]
"""A Rakutan card's id, which is its first name. A request may also give its Japanese name."""

OwnSet = Annotated[str, Field(max_length=300_000)] | dict[str, JsonValue]
"""A set: the text of a TOML or CSV file, or a `CardSet` as the converter writes it."""

CONVERTER = rakutan.make_converter()
_DEFAULTS = rakutan.Options()

_BonusRow = Annotated[tuple[StrictInt, ...], Field(max_length=10)]
_COURSE_TITLES = {
    rakutan.CourseKind.GENERAL: msg("General course"),
    rakutan.CourseKind.REQUIRED: msg("Required course"),
    rakutan.CourseKind.SPECIALIST: msg("Specialist course"),
}
_RETAKE_ONE = msg("When you pass this, one course that you failed counts as passed.")
_RETAKE_ALL = msg("When you pass this, every course that you failed counts as passed.")


class RakutanOptions(Model):
    """Rulings and house rules. Each means the same as in `rakutan.Options`."""

    pass_mark: StrictInt = _DEFAULTS.pass_mark
    absent_specialists: StrictBool = _DEFAULTS.absent_specialists
    retake_all: StrictBool = _DEFAULTS.retake_all
    each_name_once: StrictBool = _DEFAULTS.each_name_once
    hand_size: StrictInt = _DEFAULTS.hand_size
    market_size: StrictInt = _DEFAULTS.market_size
    specialist_bonus: tuple[_BonusRow, ...] = Field(
        default=_DEFAULTS.specialist_bonus, max_length=10
    )
    credit_maniac: StrictInt = _DEFAULTS.credit_maniac


class RakutanRules(Model):
    """The set and the options of a table. By default they are the shipped ones."""

    cards: OwnSet | None = Field(None, examples=[None])
    """One's own set: the text of a TOML or CSV file, or a `CardSet` as a game's view has it."""
    options: RakutanOptions = RakutanOptions()

    def load_cards(self) -> rakutan.CardSet:
        return set_of(self.cards)

    def load_options(self) -> rakutan.Options:
        return rakutan.Options(**self.options.model_dump())


def set_of(cards: OwnSet | None) -> rakutan.CardSet:
    """The set that a request holds, or else the shipped one."""
    if isinstance(cards, dict):
        own: rakutan.CardSet = CONVERTER.structure(cards, rakutan.CardSet)
        return own
    return rakutan.standard_set() if cards is None else _parse_set(cards)


_parse_set = lru_cache(16)(rakutan.parse_set)


class Amounts(Model):
    """An amount of each type of effort."""

    attendance: int
    assignments: int
    exams: int

    @classmethod
    def of(cls, cost: rakutan.Cost) -> Self:
        return cls(**attrs.asdict(cost))


class RakutanFace(Model):
    """What a Rakutan card shows. A field that its type lacks is empty."""

    id: str
    type: Literal["department", "course", "effort", "event"]
    name: str
    title: str
    """Its type or class, in words."""
    copies: int
    ours: list[str]
    """The fields whose values cardkit invented."""
    kind: rakutan.CourseKind | None = None
    departments: list[str] = []
    whose: str = ""
    """The names of `departments`, in words."""
    credits: int | None = None
    cost: Amounts | None = None
    counts_as: list[Amounts] = []
    points: int | None = None
    effects: list[str] = []

    @classmethod
    def all_of(cls, cards: rakutan.CardSet, options: rakutan.Options, lang: Lang) -> list[Self]:
        """A face for each kind of card in a set."""
        return [cls._of(card, cards, options, lang) for card in cards]

    @classmethod
    def _of(
        cls, card: rakutan.Card, cards: rakutan.CardSet, options: rakutan.Options, lang: Lang
    ) -> Self:
        shown_name = "name_ja" if lang == "ja" and card.name_ja else "name"
        ours = [field for field in card.ours if field not in ("name", "name_ja")]
        face = cls.model_validate(
            {
                "id": card.name,
                "type": type(card).__name__.lower(),
                "name": card.name_in(lang),
                "title": translate(_title(card), lang),
                "copies": card.copies,
                "ours": ["name", *ours] if shown_name in card.ours else ours,
            }
        )
        match card:
            case rakutan.Course():
                face.kind, face.credits, face.cost = card.kind, card.credits, Amounts.of(card.cost)
                face.departments = list(card.departments)
                face.whose = translate(joined(map(cards.department, card.departments), COMMA), lang)
                if card.kind is rakutan.CourseKind.RETAKE:
                    effect = _RETAKE_ALL if options.retake_all else _RETAKE_ONE
                    face.effects = [translate(effect, lang)]
            case rakutan.Effort():
                face.counts_as, face.points = list(map(Amounts.of, card.counts_as)), card.points
            case rakutan.Event():
                face.effects = [translate(effect.wording, lang) for effect in card.effects]
        return face


def _title(card: rakutan.Card) -> Text:
    match card:
        case rakutan.Course():
            return _COURSE_TITLES.get(card.kind, term("card", "Course"))
        case rakutan.Effort():
            return msg("Special effort") if card.special else msg("Basic effort")
        case rakutan.Event():
            return term("card", "Event")
    return term("card", "Department")


class RakutanAttempt(Model):
    """The result of playing some cards for a course."""

    course: str
    cards: list[str]
    uses: list[Amounts]
    """What each of the cards counts as."""
    passed: bool
    verdict: str
    points: int
    missing: Amounts
    missing_points: int
    note: str
    """It is empty unless the result rests on values that cardkit invented."""

    @classmethod
    def of(cls, attempt: rakutan.Attempt, lang: Lang) -> Self:
        return cls(
            course=attempt.course.name,
            cards=[card.name for card in attempt.cards],
            uses=list(map(Amounts.of, attempt.uses)),
            passed=attempt.passed,
            verdict=attempt.verdict_in(lang),
            points=attempt.points,
            missing=Amounts.of(attempt.missing),
            missing_points=attempt.missing_points,
            note=rakutan.provenance([attempt.course, *attempt.cards], lang),
        )


class RakutanScore(Model):
    """One player's score, item by item. Each field means the same as in `rakutan.Score`."""

    name: str
    credits: int
    retake_credits: int
    own_specialist: int
    own_required: int
    specialist_bonus: int
    credit_maniac: int
    from_chips: int
    total: int
    rank: int
    won: bool

    @classmethod
    def of(cls, score: rakutan.Score) -> Self:
        return cls(**attrs.asdict(score), won=score.won)

"""A set as the rows of a sheet, with hints on how to fill it in."""

from collections.abc import Mapping
from itertools import chain, repeat

from cardkit.core.io.sheets import Column
from cardkit.core.messages import msg
from cardkit.core.text import Lang
from cardkit.rakutan.cards.card import EFFORT_TYPES, Card, Cost, Course, Department, Effort, Event
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.files.sheets import cells
from cardkit.rakutan.files.sheets.words import TITLES, TYPES, CardType, written

_STAR = msg("A * marks a value that cardkit invented: type the printed value over it, with no *.")
_TYPE = msg(
    "Give each kind of card a row. Its type is department, effort, event, or a general, "
    "required, specialist, research or retake course."
)
_NAME = msg("One of the two names is enough.")
_COPIES = msg("Copies is how many of the card the box holds. An empty cell means 1.")
_DEPARTMENTS = msg(
    "A required or specialist course lists its departments, with commas between them."
)
_CREDITS = msg("Only a course has credits.")
_AMOUNTS = msg(
    "Attendance, assignments and exams are what a course costs, or what an effort card gives."
)
_POINTS = msg("Only an effort card has points.")
_WAYS = msg(
    "An effort card that offers a choice lists its other ways under 'Or counts as', such as: 2 "
    "exams; 1 attendance + 1 assignment"
)
_EFFECTS = msg(
    "An event lists its effects, such as: you draw 2; others discard 1; everyone gives 1; next "
    "player draws 1; previous player gives 1; refresh market; end turn; lose turn"
)
_SET = msg("The set's name stands once, in any row.")
_COLUMNS = {
    "type": (17, _TYPE),
    "name": (23, _NAME),
    "name_ja": (19, _NAME),
    "copies": (8, _COPIES),
    "departments": (25, _DEPARTMENTS),
    "credits": (8, _CREDITS),
    "attendance": (12, _AMOUNTS),
    "assignments": (13, _AMOUNTS),
    "exams": (8, _AMOUNTS),
    "points": (8, _POINTS),
    "counts_as": (22, _WAYS),
    "effects": (36, _EFFECTS),
    "set": (24, _SET),
    "help": (120, msg("This column is not read.")),
}
"""The width and the hint of each column."""


def columns_of(lang: Lang) -> list[Column]:
    """The sheet's columns."""
    types = tuple(written(words, lang) for words in TYPES.values())
    return [
        Column(
            written(TITLES[key], lang),
            width,
            f"{hint.text_in(lang)}\n{_STAR.text_in(lang)}",
            types if key == "type" else (),
        )
        for key, (width, hint) in _COLUMNS.items()
    ]


def rows_of(cards: CardSet, lang: Lang) -> list[list[str | int]]:
    """A row for each kind of card. The hints run down the last column, so that CSV has them too."""
    hints = dict.fromkeys([_STAR, *(hint for key, (_, hint) in _COLUMNS.items() if key != "help")])
    helps = chain((hint.text_in(lang) for hint in hints), repeat(""))
    names = chain([cells.write_name(cards.name) or '""'], repeat(""))
    rows = (
        {**_values(card, cards, lang), "set": name, "help": hint}
        for card, name, hint in zip(cards, names, helps, strict=False)
    )
    return [[row.get(key, "") for key in _COLUMNS] for row in rows]


def _values(card: Card, cards: CardSet, lang: Lang) -> dict[str, str | int]:
    values: dict[str, str | int] = {}

    def put(field: str, texts: Mapping[str, str | int]) -> None:
        values.update({key: f"{v}*" if field in card.ours else v for key, v in texts.items()})

    put("name", {"name": cells.write_name(card.name)})
    put("name_ja", {"name_ja": cells.write_name(card.name_ja)})
    put("copies", {"copies": card.copies})
    kind: CardType = Department
    if isinstance(card, Course):
        kind = card.kind
        names = (cards[name].name_in(lang) for name in card.departments)
        put("departments", {"departments": cells.write_names(names)})
        put("credits", {"credits": card.credits})
        put("cost", _amounts(card.cost))
    elif isinstance(card, Effort):
        kind = Effort
        first, *others = card.counts_as
        put("counts_as", _amounts(first))
        put("counts_as", {"counts_as": cells.write_ways(others, lang)} if others else {})
        put("points", {"points": card.points})
    elif isinstance(card, Event):
        kind = Event
        put("effects", {"effects": cells.write_effects(card.effects, lang)})
    put("kind", {"type": written(TYPES[kind], lang)})
    return values


def _amounts(cost: Cost) -> dict[str, int]:
    return dict(zip(EFFORT_TYPES, cost.amounts, strict=True))

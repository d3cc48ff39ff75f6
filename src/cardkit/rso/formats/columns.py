"""Which column of a table is which: by its title, or else by its cells."""

import re
from collections.abc import Callable, Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache, partial
from typing import NamedTuple

from cardkit.core.names import fold
from cardkit.rso.cards import Character
from cardkit.rso.errors import CardNameError
from cardkit.rso.names import Matches, Names


class Role(Enum):
    """What a column's title says that it holds."""

    COUNT = auto()
    ID = auto()
    NAME = auto()
    LEADER = auto()
    DECK = auto()
    OTHER = auto()
    UNTOLD = auto()

    __hash__ = object.__hash__  # Enum's own is written in Python


_OF_CARDS = (Role.ID, Role.NAME)
_ROLES = {
    fold(title): role
    for role, titles in {
        Role.COUNT: "count copies qty quantity amount n 枚数 枚 数 数量 個数",
        Role.ID: "id ids cardid cardno cardnumber カード番号 カードid カードno",
        Role.NAME: "name names card cardname english japanese 名前 名称 カード カード名",
        Role.LEADER: "leader リーダー",
        Role.DECK: "deck deckname デッキ名",
        Role.UNTOLD: "no num number 番号 #",  # an id, a count or the row's number
    }.items()
    for title in titles.split()
}
_COUNT = re.compile(r"(?:x|×|lv\.?)? ?(-?\d{1,18})(?:[.,]0+)? ?[x×枚]?", re.IGNORECASE)


class UnclearTableError(Exception):
    """The columns could be read in more than one way."""


@lru_cache(256)
def role_of(title: str) -> Role:
    """What a title says."""
    key = fold(title).replace("_", "").rstrip(".:?")
    return _ROLES.get(key, Role.OTHER) if title else Role.UNTOLD


def is_header(cells: list[str]) -> bool:
    """Whether these are the titles of a table of cards."""
    if any(map(str.isdecimal, cells)):
        return False
    roles = set(map(role_of, filter(None, cells)))
    return not roles.isdisjoint(_OF_CARDS) or roles > {Role.COUNT}


@lru_cache(2048)
def _number_in(cell: str) -> int | None:
    match = _COUNT.fullmatch(cell)
    return int(match[1]) if match else None


class Column:
    """One column, and what each of its distinct cells could mean."""

    def __init__(self, role: Role, cells: Sequence[str], names: Names) -> None:
        self.role = role
        self.cells = cells
        self.numbers: dict[str, int] = {}
        self.cards: dict[str, Matches] = {}
        self._names = names
        ids = () if role is Role.COUNT else names.ids
        for cell in () if role is Role.DECK else set(filter(None, cells)):
            if cell not in ids and (number := _number_in(cell)) is not None:
                self.numbers[cell] = number
                continue
            try:
                if found := names.find(cell):
                    self.cards[cell] = found
            except CardNameError:
                self.cards[cell] = ()  # it is about a card, and its row will say what is wrong
        numbers = sum(map(self.numbers.__contains__, cells)) if self.numbers else 0
        self.is_numeric = 2 * numbers > len(cells) - cells.count("")
        """Whether most of its filled cells are bare numbers."""

    def as_id(self, cell: str) -> Matches:
        """Read a cell as an id, whose zeros a spreadsheet may have stripped."""
        if cell not in self.numbers:
            return self.cards.get(cell, ())
        card = self._names.ids.get(f"{self.numbers[cell]:04}")
        return (card,) if card else ()

    @property
    def has_ids(self) -> bool:
        """Whether it holds a full id, and no name."""
        return bool(self.cards) and all(map(self._names.by_id, self.cards))

    def cards_named(self) -> int:
        """How many of its cells name a card."""
        return sum(map(self.cards.__contains__, self.cells))


class Layout(NamedTuple):
    """The columns that give the cards. There is an id, a name or both."""

    id: Column | None
    name: Column | None
    copies: Column | None


def titled(columns: list[Column]) -> dict[Role, Column]:
    """The first column that a title gives each role."""
    return {column.role: column for column in reversed(columns)}


def lay_out(columns: list[Column]) -> Layout:
    """Find the columns that no title names, or raise `UnclearTableError`."""
    told = titled(columns)
    free = [column for column in columns if column.role is Role.UNTOLD]
    if told.keys().isdisjoint(_OF_CARDS):
        free += [column for column in columns if column.role is Role.OTHER and column.cards]
    ids = told.get(Role.ID) or _full_ids(free)
    names = told.get(Role.NAME) or _names(free, ids)
    numeric = [column for column in free if column.is_numeric and column is not ids]
    ids = ids or (_ids_beside(names, numeric) if names else _bare_ids(numeric))
    counts = told.get(Role.COUNT)
    if counts is None:
        cards = partial(_card_of, ids, names)
        counts = _counts([column for column in numeric if column is not ids], cards)
        others = (c for c in columns if c.role is Role.OTHER and c.is_numeric)
        if counts is None and not all(_is_no_count(column, cards) for column in others):
            raise UnclearTableError("no column has the title count, but one holds numbers")
    return Layout(ids, names, counts)


def _most(facts: Iterable[bool]) -> bool:
    told = list(facts)
    return 2 * sum(told) > len(told)


def _card_of(ids: Column | None, names: Column | None, row: int) -> Matches:
    by_id = ids.as_id(ids.cells[row]) if ids else ()
    return by_id or (names.cards.get(names.cells[row], ()) if names else ())


def _full_ids(free: list[Column]) -> Column | None:
    # One count of 1000 does not make a column of small numbers ids.
    fitting = [
        column
        for column in free
        if column.has_ids and not _most(column.numbers.get(cell, 9) <= 4 for cell in column.cells)
    ]
    return max(fitting, key=Column.cards_named, default=None)


def _names(free: list[Column], ids: Column | None) -> Column | None:
    texts = [c for c in free if c is not ids and not c.is_numeric and any(c.cells)]
    best = max(texts, key=lambda c: (c.cards_named(), len("".join(c.cells))), default=None)
    if best is None or ids is None:
        return best if best and (best.cards or _most(map(bool, best.cells))) else None
    # Beside ids, notes and a column of each card's character are not names.
    pairs = zip(best.cells, ids.cells, strict=True)
    named = (
        any(not isinstance(card, Character) or card in ids.as_id(id) for card in found)
        for found, id in ((best.cards.get(name, ()), id) for name, id in pairs)
    )
    return best if _most(named) else None


def _ids_beside(names: Column, numeric: list[Column]) -> Column | None:
    for column in numeric:
        # Alone, 1 to 4 are counts, even beside cards 0001 to 0004.
        if max(column.numbers.values()) > 4:
            pairs = zip(column.cells, names.cells, strict=True)
            if _most(any(c in names.cards.get(n, ()) for c in column.as_id(i)) for i, n in pairs):
                return column
    return None


def _bare_ids(numeric: list[Column]) -> Column:
    fitting = [column for column in numeric if all(map(column.as_id, column.numbers))]
    if len(fitting) != 1 or max(fitting[0].numbers.values()) <= 4:
        raise UnclearTableError("these numbers do not show which column has the ids")
    return fitting[0]


def _counts(numeric: list[Column], cards: Callable[[int], Matches]) -> Column | None:
    if len(numeric) > 1 or (numeric and _numbers_the_rows(numeric[0])):
        plausible = [column for column in numeric if not _is_no_count(column, cards)]
        if len(plausible) > 1 or (len(numeric) > 1 and not plausible):
            raise UnclearTableError("several columns could be the counts")
        numeric = plausible
    return numeric[0] if numeric else None


def _numbers_the_rows(column: Column) -> bool:
    numbers = list(map(column.numbers.get, column.cells))
    return len(numbers) > 4 and numbers == list(range(1, len(numbers) + 1))


def _is_no_count(column: Column, cards: Callable[[int], Matches]) -> bool:
    """Whether the column only numbers the rows, or repeats a number that is on the cards."""
    pairs = [
        (found[0], column.numbers[cell])
        for row, cell in enumerate(column.cells)
        if cell in column.numbers and (found := cards(row))
    ]
    # A few matches could be chance, unless a title also says that this is something else.
    titled_other = column.role is Role.OTHER
    for fact in ("cost", "set", *(("level", "av", "iv", "hv") if titled_other else ())):
        same = [getattr(card, fact) == number for card, number in pairs if hasattr(card, fact)]
        if len(same) >= (1 if titled_other else 5) and all(same):
            return True
    return _numbers_the_rows(column)

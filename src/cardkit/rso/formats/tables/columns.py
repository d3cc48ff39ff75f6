"""Which column of a table is which: by its title, or else by its cells."""

import re
from collections.abc import Callable
from functools import lru_cache, partial

import attrs

from cardkit.rso.cards import Character
from cardkit.rso.formats.tables.cells import (
    BLANK,
    CARD,
    CHARACTER,
    EMPTY,
    FULL_ID,
    NUMBER,
    SMALL_NUMBER,
    WORDS,
    Cell,
)
from cardkit.rso.formats.tables.grids import Grid
from cardkit.rso.formats.tables.roles import OF_CARDS, Role

_ODD_COUNT = r"""(?ix) \W? \d{1,3} (?:[.,]\d+)? (?: e[-+]\d+ | \D{0,8} )
                     | (?:one|two|three|four) (?:\ cop(?:y|ies))? | [一二三四][枚個]?"""
_MOST_REMEMBERED = 500
# Looking a member up is slow before Python 3.12.
_UNTOLD, _OTHER, _ID, _NAME, _COUNT = Role.UNTOLD, Role.OTHER, Role.ID, Role.NAME, Role.COUNT


class UnclearTableError(Exception):
    """The columns could be read in more than one way."""


@attrs.define(eq=False, repr=False)
class Layout:
    """What each column's title says, and the places of the columns that are read."""

    roles: tuple[Role, ...]
    id: int | None
    name: int | None
    copies: int | None
    deck: int | None
    leaders: tuple[int, ...]
    unused: tuple[int, ...]


class _CellsNeededError(Exception):
    """The sorts of the cells are not enough to tell the columns apart."""


class _Column:
    """One column, and how many of its cells are of each sort."""

    __slots__ = ("_cells", "cards_named", "filled", "is_numeric", "place", "role", "sorts")

    def __init__(self, place: int, role: Role, grid: Grid) -> None:
        self.place = place
        self.role = role
        self._cells = grid.column(place)
        self.sorts = sorts = grid.sorts[place :: grid.width]
        self.filled = len(sorts) - sorts.count(EMPTY)
        self.cards_named = sorts.count(CARD) + sorts.count(CHARACTER) + sorts.count(FULL_ID)
        self.is_numeric = 2 * (sorts.count(SMALL_NUMBER) + sorts.count(NUMBER)) > self.filled
        """Whether most of its filled cells are bare numbers."""

    @property
    def cells(self) -> list[Cell]:
        if not self._cells:
            raise _CellsNeededError
        return self._cells


def lay_out(titles: tuple[Role, ...], grid: Grid) -> Layout:
    """Find the columns that no title names, or raise `UnclearTableError`."""
    is_small = len(grid.sorts) <= _MOST_REMEMBERED
    return (is_small and _by_sorts(titles, grid.width, grid.sorts)) or _lay_out(titles, grid)


@lru_cache(256)
def _by_sorts(titles: tuple[Role, ...], width: int, sorts: str) -> Layout | None:
    """The layout of every table of this shape, if their cells can make no difference."""
    try:
        return _lay_out(titles, Grid(width, [], sorts))
    except _CellsNeededError:
        return None


def _lay_out(titles: tuple[Role, ...], grid: Grid) -> Layout:
    roles = titles + (_UNTOLD,) * (grid.width - len(titles))
    if _UNTOLD not in roles and _COUNT in roles and not OF_CARDS.isdisjoint(roles):
        return _layout(roles)
    columns = [_Column(place, role, grid) for place, role in enumerate(roles)]
    return _layout(roles, *map(_place, _infer(columns)))


def _place(column: _Column | None) -> int | None:
    return column.place if column else None


@lru_cache(64)
def _layout(roles: tuple[Role, ...], *inferred: int | None) -> Layout:
    told = {role: place for place, role in reversed([*enumerate(roles)])}
    id, name, copies = inferred or map(told.get, (Role.ID, Role.NAME, Role.COUNT))
    used = (id, name, copies)
    unused = (at for at, role in enumerate(roles) if at not in used and role is not Role.DECK)
    leaders = (at for at, role in enumerate(roles) if role is Role.LEADER)
    return Layout(roles, id, name, copies, told.get(Role.DECK), tuple(leaders), tuple(unused))


def _infer(columns: list[_Column]) -> tuple[_Column | None, _Column | None, _Column | None]:
    """The columns of ids, names and counts. There is one of ids, one of names or both."""
    told = {column.role: column for column in reversed(columns)}
    free = [column for column in columns if column.role is _UNTOLD]
    if _OTHER in told and OF_CARDS.isdisjoint(told):
        free += [column for column in columns if column.role is _OTHER and column.cards_named]
    ids = told.get(_ID) or _full_ids(free)
    names = told.get(_NAME) or _names(free, ids)
    numeric = [column for column in free if column.is_numeric and column is not ids]
    ids = ids or (_ids_beside(names, numeric) if names else _bare_ids(numeric))
    counts = told.get(_COUNT)
    if counts is None:
        is_no_count = partial(_is_no_count, ids, names)
        counts = _counts([column for column in numeric if column is not ids], is_no_count)
        if counts is None:
            others = (c for c in columns if c.role is _OTHER and c.is_numeric)
            if not all(map(is_no_count, others)):
                raise UnclearTableError("no column has the title count, but one holds numbers")
            if any(_has_odd_counts(column) for column in free if column not in (ids, names)):
                raise UnclearTableError("a column looks like counts, but is not whole numbers")
    return ids, names, counts


def _full_ids(free: list[_Column]) -> _Column | None:
    # One count of 1000 does not make a column of small numbers ids.
    fitting = [
        column
        for column in free
        if FULL_ID in column.sorts
        and column.cards_named == column.sorts.count(FULL_ID)
        and 2 * column.sorts.count(SMALL_NUMBER) <= len(column.sorts)
    ]
    return max(fitting, key=lambda column: column.cards_named) if fitting else None


def _names(free: list[_Column], ids: _Column | None) -> _Column | None:
    best = None
    for column in free:
        if column.filled and not column.is_numeric and column is not ids:
            best = column if best is None or _has_more_names(column, best) else best
    if best is None or ids is None:
        return best if best and (best.cards_named or 2 * best.filled > len(best.sorts)) else None
    # Beside ids, notes and a column of each card's character are not names.
    named = best.sorts.count(CARD)
    if 2 * named <= len(best.sorts) < 2 * best.cards_named:
        named = sum(
            any(not isinstance(card, Character) or card in id.as_id for card in name.cards)
            for name, id in zip(best.cells, ids.cells, strict=True)
        )
    return best if 2 * named > len(best.sorts) else None


def _has_more_names(column: _Column, other: _Column) -> bool:
    """More cards, or as many and more text."""
    if column.cards_named != other.cards_named:
        return column.cards_named > other.cards_named
    ours, theirs = (sum(len(cell.text) for cell in c.cells) for c in (column, other))
    return ours > theirs


def _ids_beside(names: _Column, numeric: list[_Column]) -> _Column | None:
    for column in numeric:
        # Alone, 1 to 4 are counts, even beside cards 0001 to 0004.
        if NUMBER in column.sorts:
            pairs = zip(column.cells, names.cells, strict=True)
            agreed = [id for id, name in pairs for c in name.cards if id.as_id and id.as_id[0] is c]
            if 2 * len(agreed) > len(column.sorts):
                return column
    return None


def _bare_ids(numeric: list[_Column]) -> _Column:
    fitting = [
        column
        for column in numeric
        if all(cell.as_id or cell.number is None for cell in column.cells)
    ]
    if len(fitting) != 1 or NUMBER not in fitting[0].sorts or _numbers_the_rows(fitting[0]):
        raise UnclearTableError("these numbers do not show which column has the ids")
    return fitting[0]


def _counts(numeric: list[_Column], is_no_count: Callable[[_Column], bool]) -> _Column | None:
    if len(numeric) > 1 or (numeric and _numbers_the_rows(numeric[0])):
        plausible = [column for column in numeric if not is_no_count(column)]
        if len(plausible) > 1 or (len(numeric) > 1 and not plausible):
            raise UnclearTableError("several columns could be the counts")
        numeric = plausible
    return numeric[0] if numeric else None


def _has_odd_counts(column: _Column) -> bool:
    """Whether it is mostly such as `3 copies`, `3E+00` or `three`."""
    odd = (re.fullmatch(_ODD_COUNT, cell.text) for cell in column.cells if cell.sort == WORDS)
    return 2 * sum(map(bool, odd)) > column.filled


def _numbers_the_rows(column: _Column) -> bool:
    """Whether it counts from 1 to 5 or more."""
    return NUMBER in column.sorts and all(c.number == n for n, c in enumerate(column.cells, 1))


def _is_no_count(ids: _Column | None, names: _Column | None, column: _Column) -> bool:
    """Whether the column only numbers the rows, or repeats a number that is on the cards."""
    blanks = [BLANK] * len(column.sorts)
    rows = zip(
        column.cells, ids.cells if ids else blanks, names.cells if names else blanks, strict=True
    )
    pairs = [
        (found[0], cell.number)
        for cell, id, name in rows
        if cell.number is not None and (found := id.as_id or name.cards)
    ]
    # A few matches could be chance, unless a title also says that this is something else.
    titled_other = column.role is _OTHER
    for fact in ("cost", "set", *(("level", "av", "iv", "hv") if titled_other else ())):
        same = [getattr(card, fact) == number for card, number in pairs if hasattr(card, fact)]
        if len(same) >= (1 if titled_other else 5) and all(same):
            return True
    return _numbers_the_rows(column)

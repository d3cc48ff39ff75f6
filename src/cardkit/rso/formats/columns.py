"""Which column of a table is which: by its title, or else by its cells."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import chain, repeat, zip_longest
from operator import attrgetter

import attrs

from cardkit.rso.cards import Character
from cardkit.rso.formats.cells import BLANK, OF_CARDS, Cell, Role
from cardkit.rso.names import Matches

_MAX_COLUMNS = 100
_CARDS_NAMED = attrgetter("cards_named")
_UNTOLD, _OTHER = Role.UNTOLD, Role.OTHER  # looking a member up is slow before Python 3.12


class UnclearTableError(Exception):
    """The columns could be read in more than one way."""


@attrs.define(eq=False)
class Layout:
    """What each column's title says, and the places of the columns that are read."""

    roles: tuple[Role, ...]
    id: int | None
    name: int | None
    copies: int | None
    deck: int | None
    unused: tuple[int, ...]


class _Column:
    """One column, and what its cells could mean."""

    def __init__(self, place: int, role: Role, cells: tuple[Cell, ...]) -> None:
        self.place = place
        self.role = role
        self.cells = cells
        self.numbers: list[int] = []
        named = ids = texts = 0
        for cell in cells:
            if cell.number is not None:
                self.numbers.append(cell.number)
            elif cell.cards is not None:
                named += 1
                ids += cell.is_id
            elif cell.text:
                texts += 1
        self.cards_named, self.ids = named, ids
        self.filled = len(self.numbers) + named + texts
        self.is_numeric = len(self.numbers) > named + texts
        """Whether most of its filled cells are bare numbers."""

    @property
    def could_be_counts(self) -> bool:
        """Whether all its numbers are 4 or less."""
        return max(self.numbers) <= 4


def lay_out(titles: tuple[Role, ...], rows: list[tuple[Cell, ...]], *, among_cards: bool) -> Layout:
    """Find the columns that no title names, or raise `UnclearTableError`."""
    width = max(len(titles), *map(len, rows))
    if width > _MAX_COLUMNS:
        raise UnclearTableError(f"a table has at most {_MAX_COLUMNS} columns")
    if width == 1 and among_cards and not titles:
        raise UnclearTableError("a bare number could be a count or an id")
    roles = titles + (_UNTOLD,) * (width - len(titles))
    if _UNTOLD not in roles and Role.COUNT in roles and not OF_CARDS.isdisjoint(roles):
        return _layout(roles)
    cells = chain(zip_longest(*rows, fillvalue=BLANK), repeat((BLANK,) * len(rows)))
    columns = [*map(_Column, range(width), roles, cells)]
    found = _infer(columns)
    return _layout(roles, *[column and column.place for column in found])


@lru_cache(64)
def _layout(roles: tuple[Role, ...], *inferred: int | None) -> Layout:
    told = {role: place for place, role in reversed([*enumerate(roles)])}
    id, name, copies = inferred or map(told.get, (Role.ID, Role.NAME, Role.COUNT))
    unused = (
        place
        for place, role in enumerate(roles)
        if place not in (id, name, copies) and role is not Role.DECK
    )
    return Layout(roles, id, name, copies, told.get(Role.DECK), tuple(unused))


def _infer(columns: list[_Column]) -> tuple[_Column | None, ...]:
    """The columns of ids, names and counts. There is one of ids, one of names or both."""
    told = {column.role: column for column in reversed(columns)}
    free = [column for column in columns if column.role is _UNTOLD]
    if _OTHER in told and OF_CARDS.isdisjoint(told):
        free += [column for column in columns if column.role is _OTHER and column.cards_named]
    ids = told.get(Role.ID) or _full_ids(free)
    names = told.get(Role.NAME) or _names(free, ids)
    numeric = [column for column in free if column.is_numeric and column is not ids]
    ids = ids or (_ids_beside(names, numeric) if names else _bare_ids(numeric))
    counts = told.get(Role.COUNT)
    if counts is None:
        cards = partial(_card_of, ids, names)
        counts = _counts([column for column in numeric if column is not ids], cards)
        others = (c for c in columns if c.role is _OTHER and c.is_numeric)
        if counts is None and not all(_is_no_count(column, cards) for column in others):
            raise UnclearTableError("no column has the title count, but one holds numbers")
    return ids, names, counts


def _most(facts: Iterable[bool]) -> bool:
    told = list(facts)
    return 2 * sum(told) > len(told)


def _card_of(ids: _Column | None, names: _Column | None, row: int) -> Matches:
    return (ids and ids.cells[row].as_id) or (names and names.cells[row].cards) or ()


def _full_ids(free: list[_Column]) -> _Column | None:
    # One count of 1000 does not make a column of small numbers ids.
    fitting = [
        column
        for column in free
        if column.ids == column.cards_named > 0
        and not _most(cell.number is not None and cell.number <= 4 for cell in column.cells)
    ]
    return max(fitting, key=_CARDS_NAMED) if fitting else None


def _names(free: list[_Column], ids: _Column | None) -> _Column | None:
    texts = [c for c in free if c is not ids and not c.is_numeric and c.filled]
    if not texts:
        return None
    most = max(map(_CARDS_NAMED, texts))
    best, *rivals = [column for column in texts if column.cards_named == most]
    if rivals:
        best = max(best, *rivals, key=lambda column: sum(len(c.text) for c in column.cells))
    if ids is None:
        return best if best.cards_named or 2 * best.filled > len(best.cells) else None
    # Beside ids, notes and a column of each card's character are not names.
    named = (
        any(not isinstance(card, Character) or card in id.as_id for card in name.cards or ())
        for name, id in zip(best.cells, ids.cells, strict=True)
    )
    return best if _most(named) else None


def _ids_beside(names: _Column, numeric: list[_Column]) -> _Column | None:
    for column in numeric:
        # Alone, 1 to 4 are counts, even beside cards 0001 to 0004.
        if not column.could_be_counts:
            pairs = zip(column.cells, names.cells, strict=True)
            if _most(any(card in (name.cards or ()) for card in id.as_id) for id, name in pairs):
                return column
    return None


def _bare_ids(numeric: list[_Column]) -> _Column:
    fitting = [
        column
        for column in numeric
        if all(cell.as_id or cell.number is None for cell in column.cells)
    ]
    if len(fitting) != 1 or fitting[0].could_be_counts:
        raise UnclearTableError("these numbers do not show which column has the ids")
    return fitting[0]


def _counts(numeric: list[_Column], cards: Callable[[int], Matches]) -> _Column | None:
    if len(numeric) > 1 or (numeric and _numbers_the_rows(numeric[0])):
        plausible = [column for column in numeric if not _is_no_count(column, cards)]
        if len(plausible) > 1 or (len(numeric) > 1 and not plausible):
            raise UnclearTableError("several columns could be the counts")
        numeric = plausible
    return numeric[0] if numeric else None


def _numbers_the_rows(column: _Column) -> bool:
    return len(column.numbers) > 4 and column.numbers == [*range(1, len(column.cells) + 1)]


def _is_no_count(column: _Column, cards: Callable[[int], Matches]) -> bool:
    """Whether the column only numbers the rows, or repeats a number that is on the cards."""
    pairs = [
        (found[0], cell.number)
        for row, cell in enumerate(column.cells)
        if cell.number is not None and (found := cards(row))
    ]
    # A few matches could be chance, unless a title also says that this is something else.
    titled_other = column.role is _OTHER
    for fact in ("cost", "set", *(("level", "av", "iv", "hv") if titled_other else ())):
        same = [getattr(card, fact) == number for card, number in pairs if hasattr(card, fact)]
        if len(same) >= (1 if titled_other else 5) and all(same):
            return True
    return _numbers_the_rows(column)

"""Which column of a table is which: by its title, or else by its cells."""

import re
from collections.abc import Sequence

import attrs

from cardkit.core.errors import CardkitError
from cardkit.core.messages import msg
from cardkit.rso.cards.card import Character, DeckCard
from cardkit.rso.cards.names import Matches
from cardkit.rso.formats.lines.cells import EMPTY, Cell
from cardkit.rso.formats.tables.titles import Column

_ODD_COUNT = r"""(?ix) \W? \d{1,3} (?:[.,]\d+)? (?: e[-+]\d+ | \D{0,8} )
                     | (?:one|two|three|four) (?:\ cop(?:y|ies))? | [一二三四][枚個]?"""

_FEW_ROWS = 8
_READ = (Column.ID, Column.NAME, Column.COUNT, Column.MAIN)


class UnclearTableError(CardkitError):
    """The columns could be read in more than one way."""


@attrs.define(eq=False, repr=False)
class _Cells:
    """The cells of one column."""

    kind: Column
    cells: Sequence[Cell]

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.text]

    @property
    def cards_named(self) -> int:
        return sum(bool(cell.cards) for cell in self.cells)

    @property
    def is_numeric(self) -> bool:
        """Whether most of its filled cells are bare numbers."""
        return 2 * sum(cell.number is not None for cell in self.cells) > len(self.filled)

    @property
    def has_large_numbers(self) -> bool:
        return any(cell.number is not None and not cell.is_usual_count for cell in self.cells)

    @property
    def numbers_the_rows(self) -> bool:
        """Whether it counts from 1 to 5 or more."""
        in_order = all(cell.number == row for row, cell in enumerate(self.cells, 1))
        return in_order and self.has_large_numbers


def settle_columns(titles: Sequence[Column], rows: Sequence[Sequence[Cell]]) -> list[Column]:
    """The kind of each column of these rows, or `UnclearTableError`.

    One column at most is left with each of `ID`, `NAME`, and `COUNT` or `MAIN`.
    """
    columns = [_Cells(*pair) for pair in zip(titles, zip(*rows, strict=True), strict=True)]
    for column in columns:
        if column.kind is Column.ID and Column.NAME in titles and column.numbers_the_rows:
            column.kind = Column.OTHER
    told = {kind: [column for column in columns if column.kind is kind] for kind in Column}
    free = list(told[Column.UNTOLD])
    if not (told[Column.ID] or told[Column.NAME]):
        free += [column for column in told[Column.OTHER] if column.cards_named]
    ids = next(iter(told[Column.ID]), None) or _full_ids(free)
    names = max(told[Column.NAME], key=lambda c: c.cards_named, default=None) or _names(free, ids)
    numeric = [column for column in free if column.is_numeric and column is not ids]
    ids = ids or (_ids_beside(names, numeric) if names else _bare_ids(numeric))
    rest = [column for column in columns if column not in (ids, names)]
    cards = [
        (id.as_id or name.cards)
        for id, name in zip(
            *(c.cells if c else [EMPTY] * len(rows) for c in (ids, names)), strict=True
        )
    ]
    counts = _titled_counts(told[Column.COUNT] or told[Column.MAIN]) or _counts(rest, cards)
    chosen = {
        ids: Column.ID,
        names: Column.NAME,
        counts: Column.MAIN if counts in told[Column.MAIN] else Column.COUNT,
    }
    return [chosen.get(column) or _other_kind(column) for column in columns]


def _other_kind(column: _Cells) -> Column:
    if column.kind is Column.NAME and _is_of_people(column):
        return Column.PLAYER
    if column.kind not in (*_READ, Column.UNTOLD):
        return column.kind
    # So many words are notes, and none of them is taken for a mistyped second card.
    is_notes = 2 * sum(cell.is_words for cell in column.cells) > max(len(column.cells), _FEW_ROWS)
    return Column.OTHER if is_notes else Column.UNTOLD


def _is_of_people(column: _Cells) -> bool:
    """Whether a second column of names has few values and no deck card: `Name,Count,Card`."""
    has_cards = any(isinstance(card, DeckCard) for cell in column.cells for card in cell.cards)
    return not has_cards and 4 * len({cell.text for cell in column.filled}) <= len(column.cells)


def _full_ids(free: list[_Cells]) -> _Cells | None:
    # One count of 1000 does not make a column of small numbers ids.
    fitting = [
        column
        for column in free
        if 0 < column.cards_named == sum(cell.is_full_id for cell in column.cells)
        and 2 * sum(cell.is_usual_count for cell in column.cells) <= len(column.cells)
    ]
    return max(fitting, key=lambda column: column.cards_named, default=None)


def _names(free: list[_Cells], ids: _Cells | None) -> _Cells | None:
    best = max(
        (
            column
            for column in free
            if column.filled and not column.is_numeric and column is not ids
        ),
        key=lambda column: (column.cards_named, sum(len(cell.text) for cell in column.cells)),
        default=None,
    )
    if best is None:
        return None
    if ids is None:
        return best if best.cards_named or 2 * len(best.filled) > len(best.cells) else None
    # Beside ids, notes and a column of each card's character are not names.
    named = sum(
        any(not isinstance(card, Character) or card in id.as_id for card in name.cards)
        for name, id in zip(best.cells, ids.cells, strict=True)
    )
    return best if 2 * named > len(best.cells) else None


def _ids_beside(names: _Cells, numeric: list[_Cells]) -> _Cells | None:
    for column in numeric:
        pairs = zip(column.cells, names.cells, strict=True)
        agreed = sum(bool(id.as_id) and id.as_id[0] in name.cards for id, name in pairs)
        # Alone, 1 to 4 are counts, even beside cards 0001 to 0004.
        if column.has_large_numbers and 2 * agreed > len(column.cells):
            return column
    return None


def _bare_ids(numeric: list[_Cells]) -> _Cells:
    fitting = [c for c in numeric if all(cell.as_id or cell.number is None for cell in c.cells)]
    if len(fitting) != 1 or not fitting[0].has_large_numbers or fitting[0].numbers_the_rows:
        raise UnclearTableError(msg("these numbers do not show which column has the ids"))
    return fitting[0]


def _titled_counts(columns: list[_Cells]) -> _Cells | None:
    if len({tuple(cell.text for cell in column.cells) for column in columns if column.filled}) > 1:
        raise UnclearTableError(msg("several columns are titled as counts, and they differ"))
    return max(columns, key=lambda column: len(column.filled), default=None)


def _counts(columns: list[_Cells], cards: list[Matches]) -> _Cells | None:
    """The column of counts, where no title names one. With none, each row is one copy."""
    numeric = [column for column in columns if column.kind is Column.UNTOLD and column.is_numeric]
    if len(numeric) == 1 and not numeric[0].numbers_the_rows:
        return numeric[0]
    plausible = [column for column in numeric if not _is_no_count(column, cards)]
    if len(plausible) == 1:
        return plausible[0]
    if len(numeric) > 1:
        raise UnclearTableError(msg("several columns could be the counts"))
    for column in columns:
        if (
            column.kind is Column.UNTOLD
            and not numeric
            and any(c.is_usual_count for c in column.cells)
        ):
            raise UnclearTableError(msg("only some rows of a column hold counts"))
        if (
            column.kind is not Column.UNTOLD
            and column.is_numeric
            and not _is_no_count(column, cards)
        ):
            raise UnclearTableError(msg("no column has the title count, but one holds numbers"))
        odd = [
            cell for cell in column.cells if cell.is_words and re.fullmatch(_ODD_COUNT, cell.text)
        ]
        if column.kind in (Column.UNTOLD, Column.OTHER) and 2 * len(odd) > len(column.filled):
            raise UnclearTableError(msg("a column looks like counts, but is not whole numbers"))
    return None


def _is_no_count(column: _Cells, cards: list[Matches]) -> bool:
    """Whether the column only numbers the rows, or repeats a number that is on the cards."""
    pairs = [
        (found[0], cell.number)
        for cell, found in zip(column.cells, cards, strict=True)
        if cell.number is not None and found
    ]
    if column.kind in (Column.LEVEL, Column.LEADER) and all(
        isinstance(c, Character) for c, _ in pairs
    ):
        return True
    # A few matches could be chance, unless a title also says that this is something else.
    is_titled = column.kind is not Column.UNTOLD
    for fact in ("cost", "set", *(("level", "av", "iv", "hv") if is_titled else ())):
        same = [getattr(card, fact) == number for card, number in pairs if hasattr(card, fact)]
        if len(same) >= (1 if is_titled else 5) and all(same):
            return True
    return column.numbers_the_rows

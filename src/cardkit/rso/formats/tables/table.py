"""Grouping rows into tables, and a table's rows into decks."""

from collections.abc import Iterator
from itertools import pairwise

from cardkit.core.messages import msg
from cardkit.core.report import Problem
from cardkit.core.text import from_cell
from cardkit.rso.cards.names import Names
from cardkit.rso.decks.collector import is_whole
from cardkit.rso.decks.mentions import Fault, Mention, Statement
from cardkit.rso.formats.limits import check_words
from cardkit.rso.formats.lines.cells import EMPTY, Cell, read_cell
from cardkit.rso.formats.lines.labels import read_name
from cardkit.rso.formats.statements import EntryStart, FreeText, Heading, Label, Row, mentions_in
from cardkit.rso.formats.tables.columns import UnclearTableError, settle_columns
from cardkit.rso.formats.tables.other_rows import as_labels, as_lines, labels_above
from cardkit.rso.formats.tables.rows import read_row
from cardkit.rso.formats.tables.splitting import MAX_COLUMNS
from cardkit.rso.formats.tables.ticks import spelled_out
from cardkit.rso.formats.tables.titles import Column, column_titled

MAX_CELLS = 1_000_000
"""Short rows are filled up, so only a ragged table has more cells than a list may have bytes."""


def read_tables(statements: list[Statement], names: Names) -> list[Statement]:
    """Replace each row by what it says. A table reaches from one header to the next."""
    if Row not in map(type, statements):
        return statements
    statements = list(_without_false_headers(labels_above(statements), names))
    headers = [at for at, item in enumerate(statements) if isinstance(item, Row) and item.is_header]
    above = statements[: headers[0] if headers else None]
    read = [
        item
        for table in _headerless(above)
        for item in _table(None, table, names, is_above_header=bool(headers))
    ]
    for start, end in pairwise([*headers, len(statements)]):
        header = statements[start]
        assert isinstance(header, Row)
        read += [Heading(header.line), *_table(header, statements[start + 1 : end], names)]
    return read


def _headerless(statements: list[Statement]) -> Iterator[list[Statement]]:
    """Below a table with no header, a lineup or a label starts another, with its own columns."""
    start, has_rows = 0, False
    for index, item in enumerate(statements):
        if has_rows and (
            isinstance(item, Label) or (isinstance(item, Mention) and item.is_character)
        ):
            yield statements[start:index]
            start, has_rows = index, False
        has_rows |= isinstance(item, Row)
    yield statements[start:]


def _without_false_headers(statements: list[Statement], names: Names) -> Iterator[Statement]:
    """`Name,Sparks` is no header, unless a card stands under `Name`."""
    for index, item in enumerate(statements):
        if isinstance(item, Row) and item.is_header and (labels := as_labels(item, names)):
            kinds = {at: column_titled(cell) for at, cell in enumerate(item.cells) if cell}
            of_cards = [at for at, kind in kinds.items() if kind in (Column.ID, Column.NAME)]
            below = [row.cells for row in statements[index + 1 : index + 5] if isinstance(row, Row)]
            under = (cell for cells in below for at in of_cards for cell in cells[at : at + 1])
            if [*kinds.values()][1] is Column.OTHER and not any(
                read_cell(c, names).cards for c in under
            ):
                yield from labels
                continue
        yield item


def _table(
    header: Row | None, statements: list[Statement], names: Names, *, is_above_header: bool = False
) -> list[Statement]:
    titles = [column_titled(title) for title in header.cells] if header else []
    rows: dict[Statement, list[Cell]] = {}
    body: list[Statement] = []
    words = 0
    texts = {cell for item in statements if isinstance(item, Row) for cell in item.cells}
    read = {text: read_cell(text, names) for text in texts}
    for item in statements:
        if isinstance(item, Row):
            cells = [read[cell] for cell in item.cells]
            if lines := as_lines(item, cells, titles, names, is_above_header=is_above_header):
                body += lines
                check_words(words := words + isinstance(lines[0], FreeText), item.line)
                continue
            rows[item] = cells
        body.append(item)
    if not rows:
        return body
    try:
        has_cards = any(isinstance(item, Mention) for item in body)
        kinds, rows = _settled(titles, rows, has_other_cards=has_cards)
        return _by_owner(body, rows, kinds, names)
    except UnclearTableError as error:
        message = msg(
            "{reason}; head the table with titles such as id,count,name", reason=error.wording
        )
        problem = Problem("bad-line", message)
        return [Fault(item.line, problem) if item in rows else item for item in body]


def _settled(
    titles: list[Column], rows: dict[Statement, list[Cell]], *, has_other_cards: bool
) -> tuple[list[Column], dict[Statement, list[Cell]]]:
    """The kind of each column, and the rows with a cell in each."""
    width = max(len(titles), *map(len, rows.values()))
    if width > MAX_COLUMNS:
        raise UnclearTableError(msg("a table has at most {limit} columns", limit=MAX_COLUMNS))
    if width * len(rows) > MAX_CELLS:
        raise UnclearTableError(msg("a table has at most {limit:,} cells", limit=MAX_CELLS))
    is_bare = width == 1 and any(cells[0].number is not None for cells in rows.values())
    if is_bare and has_other_cards and not titles:
        raise UnclearTableError(msg("a bare number could be a count or an id"))
    rows = {row: cells + [EMPTY] * (width - len(cells)) for row, cells in rows.items()}
    kinds = titles + [Column.UNTOLD] * (width - len(titles))
    table = list(rows.values())
    for at, column in enumerate(list(zip(*table, strict=True))):
        kinds[at], mended = spelled_out(kinds[at], column, table)
        for cells, cell in zip(table, mended, strict=True):
            cells[at] = cell
    return settle_columns(kinds, table), rows


def _by_owner(
    body: list[Statement], rows: dict[Statement, list[Cell]], kinds: list[Column], names: Names
) -> list[Statement]:
    """Read the rows, with those of each player and deck together. An empty cell repeats."""
    decks: dict[tuple[str, str], list[Statement]] = {}
    player = name = ""
    columns = {kind: at for at, kind in reversed(list(enumerate(kinds)))}
    player_at, deck_at = columns.get(Column.PLAYER), columns.get(Column.DECK)
    for item in body:
        if item not in rows:
            decks.setdefault((player, name), []).append(item)
            continue
        cells = rows[item]
        new_player, new_name = _name_in(cells, player_at), _name_in(cells, deck_at)
        if new_player not in ("", player):
            player, name = new_player, ""
        name = new_name or name
        has_more = len(cells) - cells.count(EMPTY) > bool(new_player) + bool(new_name)
        read = read_row(item.line, cells, kinds, names) if has_more else [Heading(item.line)]
        decks.setdefault((player, name), []).extend(read)
    read = decks.pop(("", ""), [])
    lineup = [s for deck in decks.values() for s in mentions_in(deck) if s.is_character]
    if len(decks) > 1 and is_whole(lineup):  # `Owner` may be each card's character
        raise UnclearTableError(msg("these rows have several players or decks, but one lineup"))
    for (player, name), statements in decks.items():
        read += [EntryStart(statements[0].line, player, name), *statements]
    return read


def _name_in(cells: list[Cell], column: int | None) -> str:
    return "" if column is None else read_name(from_cell(cells[column].typed))

"""From the lines of a text to what they say. Only a code or a quoted cell takes several lines."""

from collections.abc import Sequence
from itertools import islice

from cardkit.rso.cards.names import Names
from cardkit.rso.decks.errors import DecklistError
from cardkit.rso.decks.mentions import Fault, Mention, SourceLine, Statement
from cardkit.rso.formats import code
from cardkit.rso.formats.limits import check_words
from cardkit.rso.formats.lines.line import read_line
from cardkit.rso.formats.lines.typography import plain
from cardkit.rso.formats.statements import Code, Comment, FreeText, Label, Row, mentions_of
from cardkit.rso.formats.tables.splitting import MOST_LINES, cut_row
from cardkit.rso.formats.tables.table import read_tables

_CODE_LINES = 20  # that a pasted code may be broken over


def read_text(lines: Sequence[SourceLine], names: Names) -> list[Statement]:
    """Classify each line, and then read the rows among them by their tables' columns."""
    statements: list[Statement] = []
    header: Row | None = None
    words = 0
    numbered = enumerate(lines)
    for index, line in numbered:
        typed = line.text
        if header and typed.count(header.separator) >= max(1, len(header.cells) - 1):
            item: Sequence[Statement] = [FreeText(line, typed)]  # the header decides
        else:
            item = read_line(typed, line, names)
        if not isinstance(item[0], Mention):
            item, length = _code_or_row(item, lines[index : index + MOST_LINES], header, names)
            next(islice(numbered, length - 1, length - 1), None)
            if isinstance(item[0], Row) and item[0].is_header:
                header = item[0]
            check_words(words := words + isinstance(item[0], FreeText), line)
        statements += item
    return read_tables(statements, names)


def _code_or_row(
    item: Sequence[Statement], lines: Sequence[SourceLine], header: Row | None, names: Names
) -> tuple[Sequence[Statement], int]:
    """What the first line says if it is a code or a row, and how many lines that takes."""
    first = item[0]
    is_name = (
        isinstance(first, Label) and not first.is_player and first.word not in ("deck", "デッキ")
    )
    is_in_table = header is not None and header.separator in lines[0].text
    may_be_code = isinstance(first, FreeText | Label) and not (is_name or is_in_table)
    if may_be_code and (found := _codes(lines)):
        return found
    may_be_row = isinstance(first, Comment) or (isinstance(first, FreeText) and not first.lineup)
    if may_be_row and (cut := cut_row(lines, header, names)):
        return [cut[0]], cut[1]
    return item, 1


def _codes(lines: Sequence[SourceLine]) -> tuple[list[Statement], int] | None:
    """The codes that start on the first line, and how many lines they take."""
    line = lines[0]
    first = plain(line.text)
    if not code.CODE.search(first):
        return None
    text = "\n".join(plain(typed) for _, typed in lines[:_CODE_LINES])
    found: list[Statement] = []
    end = 0
    while (match := code.CODE.search(text, end)) and match.start() < len(first):
        try:
            deck, end = code.decode(match)
        except DecklistError as error:
            found.append(Code(line, [Fault(line, error.problems[0])]))
            break
        found.append(Code(line, mentions_of(deck, line)))
    length = text[:end].rstrip().count("\n") + 1
    return [*found, *(Comment(rest) for rest in lines[1:length])], length

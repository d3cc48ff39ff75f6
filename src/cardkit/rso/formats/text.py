"""Text lists, line by line, in the forms that people use."""

import re
from collections import Counter
from collections.abc import Iterator
from unicodedata import normalize

from cardkit.core.text import quoted
from cardkit.rso.cards import Kind
from cardkit.rso.deck import Deck, Labels
from cardkit.rso.draft import Draft
from cardkit.rso.errors import CardNameError, DecklistError
from cardkit.rso.formats import code, counts
from cardkit.rso.formats.columns import is_header
from cardkit.rso.formats.headings import is_subheading, read_heading
from cardkit.rso.formats.rows import Row, likeliest_separator, split_row, table_separator
from cardkit.rso.formats.table import Table
from cardkit.rso.formats.titles import named_in, read_name
from cardkit.rso.names import Names
from cardkit.rso.notation import Slot, split_lineup

LINE_LIMIT = 10_000

_DECORATION = ' \t,;"-=*_~〜`|+.:━─―ー•・●○■□◆◇★☆'
_DIGIT = re.compile(r"\d").search
_LIKE_AN_ID = re.compile(r"\d{4}(?:-\d)?|[A-Za-z]\d{3}")


def read_list(text: str, names: Names) -> Deck:
    """Read a list of lines, some or all of which may be the rows of a table."""
    lines = text.splitlines()
    if len(text) > LINE_LIMIT:
        for number, line in enumerate(lines, 1):
            if len(line) > LINE_LIMIT:
                raise DecklistError.bad_file(f"the line is over {LINE_LIMIT:,} characters", number)
    return _Reader(lines, names).read()


def _raw_lines(raw: list[str], lines: Iterator[tuple[int, object]]) -> Iterator[str]:
    """Take further lines, as they were typed."""
    for number, _ in lines:
        yield raw[number - 1]


class _Reader:
    """Each method that returns a bool tries one form, and says whether the line had it."""

    def __init__(self, lines: list[str], names: Names) -> None:
        self.raw = lines
        self.lines = enumerate(counts.split_lines(lines), 1)
        self.more = _raw_lines(lines, self.lines)
        self.names = names
        self.find = names.find
        self.draft = Draft(names)
        self.tables: list[Table] = []
        self.name: str | None = None
        self.name_is_first_line = False
        self.section: Kind | None = None
        self.leader_is_next = False
        self.number = 0

    def read(self) -> Deck:
        for number, (line, mark, minus, digits, name) in self.lines:
            self.number = number
            try:
                if not line or (digits and self._add(name, digits, minus, mark)):
                    continue
                if "," in line or "\t" in line or ";" in line:
                    self._separated(line, self.raw[number - 1])
                elif not self._count_last(line):
                    self._other_line(line, self.raw[number - 1])
            except CardNameError as error:
                self.draft.note(error.problem(number))
        return self._deck()

    def _deck(self) -> Deck:
        for table in self.tables:
            self.name = table.read_into(self.draft) or self.name
        if self.draft.is_empty:
            title = f": {quoted(self.name)} names no card" if self.name else ""
            raise DecklistError.bad_file(f"no cards were read{title}")
        characters, cards = self.draft.finish(), self.draft.cards
        if self.name_is_first_line:
            return Deck(characters, cards, self.name or "", Labels(name_is_first_line=True))
        return Deck(characters, cards, self.name or "")

    def _separated(self, line: str, raw: str) -> None:
        """A row, or another line with a separator in it or empty cells after it."""
        if not self._sure_row(line, raw):
            bare = line.rstrip(",;\t ")
            if not self._count_last(bare):
                self._other_line(bare, raw, trimmed=bare != line)

    def _other_line(self, line: str, raw: str, *, trimmed: bool = False) -> None:
        understood = (
            self._heading(line)
            or self._name(line, raw)
            or (trimmed and self._count_first(line))
            or self._uncounted(line)
            or not line.strip(_DECORATION)
            or self._code(line)
            or self._row_without_count(line, raw)
            or self._title(line, raw)
        )
        if not understood:
            self._unknown(line)

    def _cards(self, text: str) -> None:
        if not (self._counted(text) or self._uncounted(text)):
            self._unknown(text)

    def _counted(self, text: str) -> bool:
        return self._count_first(text) or self._count_last(text)

    def _count_first(self, text: str) -> bool:
        _, mark, minus, digits, name = counts.split_lines([text])[0]
        return bool(digits) and self._add(name, digits, minus, mark)

    def _count_last(self, line: str) -> bool:
        match = counts.count_last(line)
        if match is None:
            return False
        name, minus, digits = match.groups()
        if digits in self.names.last_numbers and self.find(line):
            return False
        if line[-1] == ")" and is_subheading(line, self.section, self.names):
            return True
        return self._add(name, digits, minus)

    def _uncounted(self, line: str) -> bool:
        return (
            self._ids(line)
            or self._add(line, 1)
            or is_subheading(line, self.section, self.names)
            or self._lineup(line)
        )

    def _add(self, text: str, count: str | int, minus: str = "", mark: str = "") -> bool:
        found = self.names.character(text) if mark else self.find(text)
        if not found:
            return False
        leads = mark != ""
        if self.section:
            leads, self.leader_is_next = leads or self.leader_is_next, False
            if found[0].id in self.names.shadowing and self.section is Kind.SPELL and not leads:
                found = self.names.by_title(text) or found
        self.draft.add(found, -int(count) if minus else int(count), text, self.number, leads)
        return True

    def _ids(self, line: str) -> bool:
        ids = line.strip('"“”[]').replace(",", " ").replace("、", " ").split()
        copies = Counter(ids) if ids and self._is_id(ids[0]) else None
        if not (copies and all(map(self._is_id, copies))):
            return False
        for id in copies:
            if not self._add(id, copies[id]):
                self._unknown(id)
        return True

    def _is_id(self, word: str) -> bool:
        return word in self.names.ids or bool(self.names.by_id(word) or _LIKE_AN_ID.fullmatch(word))

    def _lineup(self, line: str) -> bool:
        slots = split_lineup(line.strip('"'), self.names, titled=self.section is Kind.CHARACTER)
        if not self._is_lineup(slots, line):
            return False
        slots[0].leads |= self.leader_is_next
        self.leader_is_next = False
        self.draft.add_slots(slots, self.number)
        return True

    def _is_lineup(self, slots: list[Slot], line: str) -> bool:
        unknown = [slot for slot in slots if not slot.found]
        if len(unknown) == len(slots):
            return any(slot.leads for slot in slots) and not re.search("[,;\t]", line)
        if len(slots) > 1 and any(not s.level and self.names.by_id(s.name) for s in slots):
            return False  # an id and its name, in two cells
        # A mistyped name in a lineup is an error, where other words make a row or a title.
        return len(slots) > 2 * len(unknown) or all(
            slot.level or self.names.is_typo(slot.name) for slot in unknown
        )

    def _heading(self, line: str) -> bool:
        heading = read_heading(line)
        if heading is None or (heading.rest and (heading.leader or not heading.kind)):
            return False
        self.section, self.leader_is_next = heading.kind, heading.leader
        if heading.rest:
            self._cards(heading.rest)
        return True

    def _name(self, line: str, raw: str) -> bool:
        name = named_in(line, raw)
        if name is None:
            return False
        if self.name is not None and not self.name_is_first_line:
            message = f"the deck is already named {quoted(self.name)}; keep one name"
            self.draft.fail("bad-line", message, self.number)
        self.name, self.name_is_first_line = name, False
        return True

    def _code(self, line: str) -> bool:
        rest = (parts[0] for _, parts in self.lines)
        found = code.find_code(line) and code.find_code("".join([line, *rest]))
        if not found:
            return False
        deck = code.decode(found)
        for card, copies in (*Counter(deck.characters).items(), *deck.cards.items()):
            self.draft.add_named(card, copies, self.number)
        return True

    def _sure_row(self, line: str, raw: str) -> bool:
        separator = table_separator(line, raw, self.tables[-1].header if self.tables else None)
        if separator is None:
            return not _DIGIT(line) and self._header(raw)
        if ":" in line and named_in(line, raw) is not None:
            return False
        self._row(split_row(raw, separator, self.number, self.more, self.names))
        return True

    def _header(self, raw: str) -> bool:
        row = split_row(raw, likeliest_separator(raw), self.number, iter(()), self.names)
        if found := is_header(row.cells):
            self.tables.append(Table(row))
        return found

    def _row_without_count(self, line: str, raw: str) -> bool:
        if line.lower().startswith("sep="):  # Excel's hint
            return True
        row = split_row(raw, likeliest_separator(raw), self.number, self.more, self.names)
        has_cells = row.cells != [raw.strip()]
        # A spreadsheet of one column quotes each line that holds a quote or a comma.
        if has_cells and len(row.cells) == 1 and self._counted(normalize("NFKC", row.cells[0])):
            return True
        if not (is_header(row.cells) or line.isdecimal() or (has_cells and self._has_card(row))):
            return False
        self._row(row)
        return True

    def _has_card(self, row: Row) -> bool:
        return any(self.find(normalize("NFKC", cell)) for cell in row.cells if cell)

    def _row(self, row: Row) -> None:
        if is_header(row.cells):
            self.tables.append(Table(row))
            return
        if len(row.cells) - row.cells.count("") < 3:
            # It may be a heading, a total, or a line that strayed into one cell.
            filled = list(filter(None, row.cells))
            line = normalize("NFKC", " ".join(filled))
            if not line or self._heading(line):
                return
            if len(filled) == 1 and not line.isdecimal() and not self._has_card(row):
                self._cards(line)
                return
        if not self.tables:
            self.tables.append(Table(None))
        self.tables[-1].add(row, self.section)

    def _title(self, line: str, raw: str) -> bool:
        if self.name is not None or self.section or self.tables or not self.draft.is_empty:
            return False
        name = counts.without_count(line)
        if self.names.is_typo(name):
            return False
        if counts.has_count(line):
            hint = f" (if {quoted(line)} is the deck's name, put Name: before it)"
            self.draft.unresolved((), name, self.number, hint * (not line[0].isdecimal()))
            return True
        self.name, self.name_is_first_line = read_name(raw), True
        return True

    def _unknown(self, line: str) -> None:
        self.draft.unresolved((), counts.without_count(line), self.number)
        self.leader_is_next = False

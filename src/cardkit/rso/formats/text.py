"""Text lists: each line in its place, under the headings and headers before it."""

from __future__ import annotations

from collections import Counter
from itertools import islice
from operator import itemgetter
from unicodedata import normalize

import attrs

from cardkit.core.names import has_digit
from cardkit.core.report import Problem
from cardkit.core.text import quoted
from cardkit.rso.cards import Kind
from cardkit.rso.deck import NO_LABELS, Deck, Labels, checked_deck
from cardkit.rso.draft import Draft
from cardkit.rso.errors import CardNameError, DecklistError
from cardkit.rso.formats import code, counts, tables
from cardkit.rso.formats.entries import Entry
from cardkit.rso.formats.headings import Heading, is_subheading
from cardkit.rso.formats.lines import (
    count_first,
    count_ids,
    count_last,
    has_separator,
    read_line,
    read_words,
    uncounted,
)
from cardkit.rso.formats.titles import is_name_line, named_in, read_name
from cardkit.rso.names import Names
from cardkit.rso.notation import Slot, split_lineup

LINE_LIMIT = 10_000

_LOOK_AHEAD = 50
_DECORATION = ' \t,;"-=*_~〜`|+.:━─―ー•・●○■□◆◇★☆'
_TEXT = itemgetter(1)
_FIRST_LINE = Labels(name_is_first_line=True)


def read_list(text: str, names: Names) -> Deck:
    """Read a list of lines, some or all of which may be the rows of a table."""
    lines = text.splitlines()
    if len(text) > LINE_LIMIT:
        for number, line in enumerate(lines, 1):
            if len(line) > LINE_LIMIT:
                raise DecklistError.bad_file(f"the line is over {LINE_LIMIT:,} characters", number)
    return _Reader(lines, names).read()


class _Reader:
    """Each method that returns a bool tries one form, and says whether the line had it."""

    def __init__(self, lines: list[str], names: Names) -> None:
        self.all_lines = lines
        self.lines = enumerate(lines, 1)
        self.names = names
        self.draft = Draft(names)
        self.tables: list[tables.Table] = []
        self.header: tables.Row | None = None
        self.name: str | None = None
        self.name_is_first_line = False
        self.section: Kind | None = None
        self.leader_is_next = False
        self.number = 0
        self.next_look = 0

    def read(self) -> Deck:
        meaning_of = self.names.remembering(read_line)
        add = self.draft.add
        for number, raw in self.lines:
            self.number = number
            try:
                line = meaning_of(raw)
                if type(line) is Entry:
                    entry = self._in_section(line) if self.section else line
                    add(entry.found, entry.copies, entry.text, number, entry.leads)
                elif isinstance(line, str):
                    if has_separator(line):
                        self._separated(line, raw)
                    elif line:
                        self._other_line(line, raw)
                elif isinstance(line, (Heading, tuple)):
                    self._take(line)
                else:
                    self._whole_row(line, raw)
            except CardNameError as error:
                self.draft.note(error.problem(number))
        return self._deck()

    def _deck(self) -> Deck:
        for table in self.tables:
            self.name = table.read() or self.name
        if self.draft.is_empty:
            title = f": {quoted(self.name)} names no card" if self.name else ""
            raise DecklistError.bad_file(f"no cards were read{title}")
        labels = _FIRST_LINE if self.name_is_first_line else NO_LABELS
        return checked_deck(self.draft.finish(), self.draft.cards, self.name or "", labels)

    def _separated(self, line: str, raw: str) -> None:
        """A row that rests on other lines, or a line with a comma in it or empty cells after it."""
        if (self.header or '"' in raw) and not is_name_line(line) and self._sure_row(line, raw):
            return
        words = line.rstrip(",;\t ")
        said = read_words(words, self.names)
        if not isinstance(said, str):
            self._take(said)
        elif words == line or not self._take(count_first(words, self.names)):
            self._other_line(words, raw)

    def _other_line(self, line: str, raw: str) -> None:
        if raw.replace(" ", "").isalpha() and not tables.is_title_of_cards(raw):
            understood = self._lineup(line) or not line.strip(_DECORATION)  # the rest need a sign
        else:
            understood = (
                self._name(line, raw)
                or is_subheading(line, self.section, self.names)
                or (line[-1:] == ")" and self._take(count_last(line, self.names)))
                or self._lineup(line)
                or not line.strip(_DECORATION)
                or self._code(line)
                or self._row_without_count(line, raw)
            )
        if not (understood or self._title(line, raw)):
            self._unknown(line)

    def _cards(self, text: str) -> None:
        if not (
            self._counted(text) or self._take(uncounted(text, self.names)) or self._lineup(text)
        ):
            self._unknown(text)

    def _counted(self, text: str) -> bool:
        return (
            self._take(count_first(text, self.names))
            or is_subheading(text, self.section, self.names)
            or self._take(count_last(text, self.names))
        )

    def _take(self, said: Entry | tuple[Entry, ...] | Heading | None) -> bool:
        if isinstance(said, Heading):
            self._heading(said)
        elif said:
            for entry in said if isinstance(said, tuple) else (said,):
                entry = self._in_section(entry) if self.section else entry
                self.draft.add(entry.found, entry.copies, entry.text, self.number, entry.leads)
        return said is not None

    def _in_section(self, entry: Entry) -> Entry:
        if self.leader_is_next:
            self.leader_is_next = False
            return attrs.evolve(entry, leads=True)
        found = entry.found
        if found and found[0].id in self.names.shadowing and self.section is Kind.SPELL:
            spells = () if entry.leads else self.names.by_title(entry.text)
            return attrs.evolve(entry, found=spells or found)
        return entry

    def _lineup(self, line: str) -> bool:
        slots = split_lineup(line.strip('"'), self.names, titled=self.section is Kind.CHARACTER)
        if not (slots and self._is_lineup(slots, line)):
            return False
        slots[0].leads |= self.leader_is_next
        self.leader_is_next = False
        self.draft.add_slots(slots, self.number)
        return True

    def _is_lineup(self, slots: list[Slot], line: str) -> bool:
        unknown, is_marked, has_id = [], False, False
        for slot in slots:
            is_marked |= slot.leads
            has_id |= not slot.level and len(slots) > 1 and bool(self.names.by_id(slot.name))
            if not slot.found:
                unknown.append(slot)
        if len(unknown) == len(slots):
            return is_marked and not has_separator(line)
        if has_id:
            return False  # an id and its name, in two cells
        # A mistyped name in a lineup is an error, where other words make a row or a title.
        return len(slots) > 2 * len(unknown) or all(
            slot.level or self.names.is_typo(slot.name) for slot in unknown
        )

    def _heading(self, heading: Heading) -> None:
        self.section, self.leader_is_next = heading.kind, heading.leader
        if heading.rest:
            slots = split_lineup(heading.rest, self.names) if heading.kind is Kind.CHARACTER else ()
            if slots and all(slot.found for slot in slots):
                self.draft.add_slots(slots, self.number)
            else:
                self._cards(heading.rest)

    def _name(self, line: str, raw: str) -> bool:
        if not is_name_line(line):
            return False
        if self.name is not None and not self.name_is_first_line:
            message = f"the deck is already named {quoted(self.name)}; keep one name"
            self.draft.fail("bad-line", message, self.number)
        self.name, self.name_is_first_line = named_in(raw), False
        return True

    def _code(self, line: str) -> bool:
        found = code.find_code(line) and code.find_code(
            "".join([line, *(counts.split_line(raw)[0] for _, raw in self.lines)])
        )
        if not found:
            return False
        deck = code.decode(found)
        for card, copies in (*Counter(deck.characters).items(), *deck.cards.items()):
            self.draft.add_named(card, copies, self.number)
        return True

    def _under_header(self, raw: str) -> bool:
        header = self.header
        if header is None or raw.count(header.separator) < (header.grid.width - 1 or 1):
            return False
        self._cut_row(raw, header.separator)
        return True

    def _sure_row(self, line: str, raw: str) -> bool:
        if self._under_header(raw):
            return True
        if separator := tables.sure_separator(line, raw):
            self._cut_row(raw, separator)  # a cell in quotes goes on over the next lines
        return bool(separator)

    def _row_without_count(self, line: str, raw: str) -> bool:
        if line[:4].lower() == "sep=":  # Excel's hint
            return True
        cells = self._cut(raw, separator := tables.likeliest_separator(raw))
        has_cells = cells != [raw.strip()]
        # A spreadsheet of one column quotes each line that holds a quote or a comma.
        if has_cells and len(cells) == 1 and self._counted(normalize("NFKC", cells[0])):
            return True
        is_sure = line.isdecimal() or tables.is_header(cells)
        if not (is_sure or has_cells):
            return False
        row = tables.Row(cells, separator, self.names)
        if found := is_sure or tables.has_card(row.grid.sorts):
            self._row(row)
        return found

    def _cut_row(self, raw: str, separator: str) -> None:
        self._row(tables.Row(self._cut(raw, separator), separator, self.names))

    def _cut(self, raw: str, separator: str) -> list[str]:
        try:
            return tables.cut(raw, separator, self.names, map(_TEXT, self.lines))
        except tables.OpenQuoteError:
            message = "a quote opens on this line and does not close; close it or remove it"
            raise DecklistError([Problem("bad-line", message, line=self.number)]) from None

    def _row(self, row: tables.Row) -> None:
        if row.roles:
            self.header = row
            self.tables.append(tables.Table(self.draft, row.roles))
        elif row.stray is None:
            if not self.tables:
                self.tables.append(tables.Table(self.draft))
            self.tables[-1].extend(row.grid, (self.number,), self.section)
        elif isinstance(row.stray, Heading):
            self._heading(row.stray)
        elif row.stray:
            self._cards(row.stray)

    def _whole_row(self, row: tables.Row, raw: str) -> None:
        is_foreign = self.header and self.header.separator != row.separator
        if not is_foreign:
            self._row(row)
            if row.stray is None and self.number >= self.next_look and not self.section:
                self._rows_below(row)
        elif not self._under_header(raw):
            self._row(row)

    def _rows_below(self, row: tables.Row) -> None:
        start = self.number
        self.next_look = start + _LOOK_AHEAD  # so that no line is looked at in vain twice
        lines = self.all_lines[start : self.next_look]
        if not (lines and has_digit(lines[0])):
            return  # a heading comes next
        grid = tables.rows_below(row, lines, self.names)
        if height := grid.height:
            self.tables[-1].extend(grid, range(start + 1, start + 1 + height), self.section)
            next(islice(self.lines, height, height), None)

    def _title(self, line: str, raw: str) -> bool:
        if self.name is not None or self.section or self.tables or not self.draft.is_empty:
            return False
        digit = has_digit(line)
        name = counts.without_count(line) if digit else line
        # One or two numbers that are ids may be years.
        if self.names.is_typo(name) or (digit and count_ids(line, self.names) > 2):
            return False
        if digit and counts.has_count(line):
            hint = f" (if {quoted(line)} is the deck's name, put Name: before it)"
            self.draft.unresolved((), name, self.number, hint * (not line[0].isdecimal()))
            return True
        self.name, self.name_is_first_line = read_name(raw), True
        return True

    def _unknown(self, line: str) -> None:
        self.draft.unresolved((), counts.without_count(line), self.number)
        self.leader_is_next = False

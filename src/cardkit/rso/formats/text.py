"""Text lists, line by line, in the forms that people use."""

import re
from collections.abc import Iterator
from itertools import count
from unicodedata import normalize

from cardkit.core.text import quoted
from cardkit.rso.cards import Kind, Spell
from cardkit.rso.deck import Deck, Labels
from cardkit.rso.draft import Draft
from cardkit.rso.errors import CardNameError, DecklistError
from cardkit.rso.formats import code
from cardkit.rso.formats.columns import is_header
from cardkit.rso.formats.headings import is_subheading, read_heading
from cardkit.rso.formats.rows import Line, Row, split_row, table_separator
from cardkit.rso.formats.table import Table
from cardkit.rso.formats.titles import named_in, read_name
from cardkit.rso.names import Names
from cardkit.rso.notation import LEADER_MARK, LEVEL_MARK, Slot, split_lineup, without_title

LINE_LIMIT = 10_000

_BULLETS = frozenset("-*+•・·●○■□◆◇▪‣◦–—>")
_MINUS = "−–‐-"
# Four digits are an id, unless a sign of multiplication says otherwise.
_COUNT_FIRST = re.compile(
    rf"""(?:(?=\d)|({LEADER_MARK})?[ :]*(?:{LEVEL_MARK}|[x×])?)(?!\d{{4}}(?![\dx×枚]| [x×] ))"""
    rf"""([{_MINUS}]?\d{{1,18}}+)(?: *[x×*](?![a-z])|x|枚|:)? *+([^\t].*)""",
    re.IGNORECASE,
)
_COUNT_LAST = re.compile(rf"(.*[^\d\t{_MINUS}])([{_MINUS}]?\d{{1,18}}) ?([枚x×]?)[)\]]?", re.I)
_ID = r"(?:\d{4}(?:-\d)?|[a-z]\d{3})"
_STARTS_WITH_ID = re.compile(rf"{_ID}(?![\w-])", re.IGNORECASE)
_STARTS_COUNTED = re.compile(r"-?\d{1,3}(?![\d/.年月-]|st|nd|rd|th)|\d+[x×枚]", re.IGNORECASE)
_DECORATION = ' \t,;"-=*_~〜`|+.:━─―ー•・●○■□◆◇★☆'


def read_list(text: str, names: Names) -> Deck:
    """Read a list of lines, some or all of which may be the rows of a table."""
    return _Reader(text, names).read()


class _Reader:
    def __init__(self, text: str, names: Names) -> None:
        raw = text.splitlines()
        if len(text) > LINE_LIMIT:
            _check_lengths(raw)
        self.lines: Iterator[Line] = zip(count(1), raw)
        self.names = names
        self.draft = Draft(names)
        self.tables: list[Table] = []
        self.name: str | None = None
        self.name_is_first_line = False
        self.section: Kind | None = None
        self.leader_is_next = False
        self.number = 0

    def read(self) -> Deck:
        for number, raw in self.lines:
            self.number = number
            line = normalize("NFKC", raw)
            if "#" in line or "//" in line:
                line = line.partition("#")[0].partition("//")[0]
            line = line.strip()
            if line and line[0] in _BULLETS:
                line = _without_bullet(line)
            try:
                if line and not self._count_first(line):
                    self._other_line(line, raw)
            except CardNameError as error:
                self.draft.problems.append(error.problem(self.number))
        for table in self.tables:
            self.name = table.read_into(self.draft) or self.name
        return self._deck()

    def _deck(self) -> Deck:
        if self.draft.is_empty:
            title = f": {quoted(self.name)} names no card" if self.name else ""
            raise DecklistError.bad_file(f"no cards were read{title}")
        characters, cards = self.draft.finish(), self.draft.cards
        if self.name_is_first_line:
            return Deck(characters, cards, self.name or "", Labels(name_is_first_line=True))
        return Deck(characters, cards, self.name or "")

    def _other_line(self, line: str, raw: str) -> None:
        table = self.tables[-1] if self.tables else None
        separator = table_separator(line, raw, table.header if table else None)
        if separator:
            if not self._name(line, raw):
                self._row(split_row(raw, separator, self.number, self.lines, self.names))
            return
        line = line.rstrip(",;\t ")
        understood = (
            self._heading(line)
            or self._cards(line)
            or not line.strip(_DECORATION)
            or self._name(line, raw)
            or self._code(line)
            or self._row_without_count(line, raw)
            or self._title(line, raw)
        )
        if not understood:
            self._unknown(line)

    def _cards(self, line: str) -> bool:
        return (
            self._count_last(line)
            or self._add(line, 1)
            or self._ids(line)
            or is_subheading(line, self.section, self.names)
            or self._lineup(line)
        )

    def _add(self, text: str, copies: int, leads: bool = False) -> bool:
        found = self.names.character(text) if leads else self.names.find(text)
        if not found:
            return False
        if self.section is Kind.SPELL and not leads and not isinstance(found[0], Spell):
            found = self.names.by_title(text) or found
        self.draft.add(found, copies, text, self.number, leads or self.leader_is_next)
        self.leader_is_next = False
        return True

    def _count_first(self, line: str) -> bool:
        match = _COUNT_FIRST.match(line)
        if match is None:
            return False
        mark, digits, name = match.groups()
        return self._add(name, _number(digits), mark is not None)

    def _count_last(self, line: str) -> bool:
        name, copies, marked = _cut_count(line)
        if copies is None or (not marked and self.names.find(line)):
            return False
        return is_subheading(line, self.section, self.names) or self._add(name, copies)

    def _ids(self, line: str) -> bool:
        if not _STARTS_WITH_ID.match(line.lstrip('"“[')) and "," not in line:
            return False
        ids = re.findall(r'[^\s,;、"“”\[\]]+', line)
        cards = [self.names.by_id(id) for id in ids]
        unknown = (id for id, card in zip(ids, cards, strict=True) if card is None)
        if not ids or not all(map(_STARTS_WITH_ID.fullmatch, unknown)):
            return False
        if len(ids) > 1 and "," not in line and not any(cards):
            return False
        for id, card in zip(ids, cards, strict=True):
            self.draft.add((card,) if card else (), 1, id, self.number, self.leader_is_next)
            self.leader_is_next = False
        return True

    def _lineup(self, line: str) -> bool:
        slots = split_lineup(line.strip('"'), self.names)
        if self.section is Kind.CHARACTER:
            for slot in slots:
                slot.name = without_title(slot.name, self.names)
        if not self._is_lineup(slots, line):
            return False
        slots[0].leads |= self.leader_is_next
        self.leader_is_next = False
        self.draft.add_slots(slots, self.number)
        return True

    def _is_lineup(self, slots: list[Slot], line: str) -> bool:
        unknown = [slot for slot in slots if not self.names.character(slot.name)]
        if len(unknown) == len(slots):
            return any(slot.leads for slot in slots) and not re.search("[,;\t]", line)
        if len(slots) > 1 and any(self.names.by_id(s.name) and not s.level for s in slots):
            return False  # an id and its name, in two cells
        # A mistyped name in a lineup is an error, where other words make a row or a title.
        return all(slot.level or self.names.is_typo(slot.name) for slot in unknown) or (
            len(slots) > 2 * len(unknown)
        )

    def _heading(self, line: str) -> bool:
        heading = read_heading(line)
        if heading is None or (heading.rest and (heading.leader or not heading.kind)):
            return False
        self.section, self.leader_is_next = heading.kind, heading.leader
        if heading.rest:
            self._line(heading.rest)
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
        if not code.is_code(line):
            return False
        rest = (raw.partition("#")[0].strip("`") for _, raw in self.lines)
        deck = code.decode("".join([line, *rest]))
        for card in deck.characters:
            self.draft.add_named(card, 1, self.number)
        for other, copies in deck.cards.items():
            self.draft.add_named(other, copies, self.number)
        return True

    def _row_without_count(self, line: str, raw: str) -> bool:
        if line.lower().startswith("sep="):  # Excel's hint
            return True
        separator = next((sign for sign in "\t;,，" if sign in raw.strip()), ",")
        row = split_row(raw, separator, self.number, self.lines, self.names)
        has_cells = row.cells != [raw.strip()]
        if not (is_header(row.cells) or line.isdecimal() or (has_cells and self._has_card(row))):
            return False
        self._row(row)
        return True

    def _has_card(self, row: Row) -> bool:
        return any(self.names.find(normalize("NFKC", cell)) for cell in row.cells if cell)

    def _row(self, row: Row) -> None:
        if is_header(row.cells):
            self.tables.append(Table(row))
            return
        filled = list(filter(None, row.cells))
        if len(filled) < 3:  # it may be a heading, a total, or a line that strayed into one cell
            line = normalize("NFKC", " ".join(filled))
            if not line or self._heading(line):
                return
            if len(filled) == 1 and not line.isdecimal() and not self._has_card(row):
                self._line(line)
                return
        if not self.tables:
            self.tables.append(Table(None))
        self.tables[-1].add(row, self.section)

    def _line(self, line: str) -> None:
        if not (self._count_first(line) or self._cards(line)):
            self._unknown(line)

    def _title(self, line: str, raw: str) -> bool:
        if self.name is not None or self.section or self.tables or not self.draft.is_empty:
            return False
        name, copies, _ = _cut_count(line)
        if copies is not None and not line[len(name)].isalnum():
            return False
        if _STARTS_COUNTED.match(line) or self.names.is_typo(name):
            return False
        self.name, self.name_is_first_line = read_name(raw), True
        return True

    def _unknown(self, line: str) -> None:
        first = _COUNT_FIRST.match(line)
        self.draft.add((), 1, first[3] if first else _cut_count(line)[0], self.number)
        self.leader_is_next = False


def _check_lengths(lines: list[str]) -> None:
    for number, line in enumerate(lines, 1):
        if len(line) > LINE_LIMIT:
            raise DecklistError.bad_file(f"the line is over {LINE_LIMIT:,} characters", number)


def _without_bullet(line: str) -> str:
    is_negative = line[0] in _MINUS and line[1:2].isdecimal()
    return line if is_negative else line[1:].lstrip()


def _number(digits: str) -> int:
    return -int(digits[1:]) if digits[0] in _MINUS else int(digits)


def _cut_count(line: str) -> tuple[str, int | None, bool]:
    """The name, the count after it if any, and whether a sign marks that as a count."""
    match = _COUNT_LAST.fullmatch(line)
    if match is None:
        return line, None, False
    head, digits, unit = match.groups()
    name = head.rstrip()
    if name[-1:] in "xX" and not (name[-2:].isascii() and name[-2:].isalpha()):
        name = name[:-1]
    name = name.rstrip(" :×*([-")
    marked = bool(unit or head[len(name) :].strip(" (["))
    if len(digits) == 4 and not marked:
        return line, None, False
    return name, _number(digits), marked

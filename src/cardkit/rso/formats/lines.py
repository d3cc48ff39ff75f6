"""What a line of a list says by itself, whatever stands around it."""

from collections import Counter

from cardkit.core.lazy import lazy_pattern
from cardkit.core.names import fold
from cardkit.rso.cards import Kind
from cardkit.rso.formats import counts, tables
from cardkit.rso.formats.entries import Entry
from cardkit.rso.formats.headings import Heading, is_subheading, read_heading
from cardkit.rso.formats.titles import is_name_line
from cardkit.rso.names import Names

Words = Entry | tuple[Entry, ...] | Heading | str
"""A card, some ids, a heading, or else the line in plain widths with no bullet or comment."""

_MANY_IDS = 8
_LIKE_AN_ID = lazy_pattern(r"\d{4}(?:-\d)?|[A-Za-z]\d{3}")


def read_line(names: Names, raw: str) -> "tables.Row | Words":
    """What a line is, as it was typed."""
    line, mark, minus, digits, name = counts.split_line(raw)
    if digits and (entry := _entry(names, mark, minus, digits, name)):
        return entry
    if line.count(",") >= _MANY_IDS - 1 and (ids := _ids(line, names, _MANY_IDS)):
        return ids
    if has_separator(line):
        return tables.read_row(line, raw, names) or _padded_heading(line) or line
    return line and read_words(line, names)


def read_words(line: str, names: Names) -> Words:
    """The same, for a line that has no count in front and is no row."""
    label, _, rest = line.partition(":")
    if len(rest) > 1 and names.remembering(_is_label)(label):
        return read_heading(line) or line
    # `Marisa (7)` is a heading among spells, and a level among characters.
    is_unsure = line[-1:] == ")" and is_subheading(line, Kind.SPELL, names)
    if not is_unsure and (entry := count_last(line, names)):
        return entry
    if heading := read_heading(line):
        return heading
    if is_unsure or is_name_line(line):
        return line
    return uncounted(line, names) or line


def has_separator(line: str) -> bool:
    """Whether the line could be a row."""
    return "," in line or "\t" in line or ";" in line


def count_first(line: str, names: Names) -> Entry | None:
    """`3 name`, `Leader Lv3 name`."""
    return _entry(names, *counts.split_line(line)[1:])


def count_last(line: str, names: Names) -> Entry | None:
    """`name x3`, unless the number is part of the name."""
    match = counts.COUNT_LAST().fullmatch(line)
    if match is None:
        return None
    name, minus, digits = match.groups()
    if digits in names.last_numbers and names.find(line):
        return None
    return _entry(names, "", minus, digits, name)


def uncounted(line: str, names: Names) -> Entry | tuple[Entry, ...] | None:
    """An id for each copy, or a name alone."""
    if names.could_hold_id(line) and (ids := _ids(line, names, 1)):
        return ids
    found = names.find(line)
    return Entry(found, 1, line) if found else None


def count_ids(line: str, names: Names) -> int:
    """How many of a line's words are the ids of cards."""
    return sum(word in names.ids for word in _words(line))


def _words(line: str) -> list[str]:
    return line.strip('"“”[]').replace(",", " ").replace("、", " ").split()


def _ids(line: str, names: Names, least: int) -> tuple[Entry, ...]:
    """A line of ids. Among many, a word that is none is a mistyped one."""
    words = _words(line)
    slips = len(words) // 4 if len(words) >= _MANY_IDS and ":" not in line else 0
    if len(words) < least or not (slips or _is_id(words[0], names)):
        return ()
    copies = Counter(words)
    others = [word for word in copies if not (word in names.ids or _is_id(word, names))]
    # A name may stand beside its id, and is then no further copy.
    if others and (sum(map(copies.__getitem__, others)) > slips or any(map(names.find, others))):
        return ()
    return (*[Entry(names.find(id), count, id) for id, count in copies.items()],)


def _is_id(word: str, names: Names) -> bool:
    return bool(names.by_id(word) or _LIKE_AN_ID().fullmatch(word))


def _entry(names: Names, mark: str, minus: str, digits: str, name: str) -> Entry | None:
    found = digits and (names.character(name) if mark else names.find(name))
    return Entry(found, -int(digits) if minus else int(digits), name, mark != "") if found else None


def _padded_heading(line: str) -> Heading | None:
    """`Spells,,`: a heading alone in its row."""
    words = line.rstrip(",;\t ")
    return read_heading(words) if words.isalpha() else None


def _is_label(names: Names, text: str) -> bool:
    """Whether a line that starts with this and a colon can be no card."""
    is_label = bool(read_heading(text)) or is_name_line(f"{text}:")
    return is_label and fold(text) not in names.labels and not names.find(text)

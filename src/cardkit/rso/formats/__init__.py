"""Reading and writing decks."""

from cardkit.rso.formats.entries import Entry, Line, LineKind
from cardkit.rso.formats.limits import SIZE_LIMIT
from cardkit.rso.formats.reading import SUFFIXES, load_deck, load_entries, parse_deck, parse_entries
from cardkit.rso.formats.writing import FORMATS, code_of, deck_bytes, format_deck, save_deck

__all__ = [
    "FORMATS",
    "SIZE_LIMIT",
    "SUFFIXES",
    "Entry",
    "Line",
    "LineKind",
    "code_of",
    "deck_bytes",
    "format_deck",
    "load_deck",
    "load_entries",
    "parse_deck",
    "parse_entries",
    "save_deck",
]

"""Sets as TOML, CSV and Excel files, in which an owner types the printed values."""

from pathlib import Path
from typing import Literal

from cardkit.core.arguments import as_instance, as_path, unexpected
from cardkit.core.catalogues import check_language
from cardkit.core.errors import CardkitError
from cardkit.core.io.files import StrPath, write_atomically
from cardkit.core.io.sheets import csv_bytes, csv_text
from cardkit.core.io.toml import Document, dumps
from cardkit.core.messages import msg, one_of
from cardkit.core.text import Lang
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.cards.loading import VERSION, read_set
from cardkit.rakutan.converter import converter
from cardkit.rakutan.files.reading import Content, content_of, load
from cardkit.rakutan.files.sheets.reading import read_sheets
from cardkit.rakutan.files.sheets.words import LAYOUT
from cardkit.rakutan.files.sheets.writing import columns_of, rows_of

SUFFIXES = (".toml", ".csv", ".xlsx")

_HEADER = (
    msg("Cards for Rakutan for Engineers. A card's `ours` lists the fields that cardkit invented."),
    msg("When you type in a printed value, take its field out of that list."),
)


def load_set(path: StrPath) -> CardSet:
    """Read a set from TOML, CSV or a workbook. An `InputError` gives the line of each fault."""
    return load(path, parse_set)


def parse_set(data: str | bytes) -> CardSet:
    """`load_set` for a text or a file's bytes."""
    return set_in(content_of(data))


def set_in(content: Content) -> CardSet:
    """The set that a file holds."""
    if isinstance(content, Document):
        return read_set(content)
    return read_sheets(LAYOUT.split(content) if isinstance(content, str) else content)


def format_set(
    cards: CardSet, format: Literal["toml", "csv"] = "toml", *, lang: Lang = "en"
) -> str:
    """A set as text that `parse_set` reads back. Comments, titles and terms are in `lang`."""
    cards, lang = as_instance(cards, CardSet, "cards"), check_language(lang)
    if format == "toml":
        header = "".join(f"# {line.text_in(lang)}\n" for line in _HEADER)
        return header + dumps(converter.unstructure(cards), version=VERSION)
    if format == "csv":
        return csv_text(_table(cards, lang))
    raise unexpected(format, "format", one_of(['"toml"', '"csv"']))


def set_bytes(cards: CardSet, format: str = "toml", *, lang: Lang = "en") -> bytes:
    """The file that `save_set` writes, as `toml`, `csv` or `xlsx`."""
    cards, lang = as_instance(cards, CardSet, "cards"), check_language(lang)
    match format:
        case "toml":
            return format_set(cards, lang=lang).encode()
        case "csv":
            return csv_bytes(_table(cards, lang))
        case "xlsx":
            from cardkit.core.io.workbooks import workbook_bytes  # openpyxl is slow to import.

            return workbook_bytes("Rakutan", columns_of(lang), rows_of(cards, lang))
    raise unexpected(format, "format", one_of(['"toml"', '"csv"', '"xlsx"']))


def save_set(cards: CardSet, path: StrPath, *, lang: Lang = "en") -> None:
    """Write a set as `.toml`, `.csv` or `.xlsx`. A sheet has its titles and terms in `lang`."""
    cards, path = as_instance(cards, CardSet, "cards"), as_path(path)
    if (suffix := Path(path).suffix.lower()) not in SUFFIXES:
        raise CardkitError(
            msg("cannot write {path}: end its name with .xlsx, .csv or .toml", path=path)
        )
    write_atomically(path, set_bytes(cards, suffix[1:], lang=lang))


def _table(cards: CardSet, lang: Lang) -> list[list[str | int]]:
    return [[column.title for column in columns_of(lang)], *rows_of(cards, lang)]

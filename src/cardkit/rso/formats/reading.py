"""Reading decks. The content tells the format, whatever the file is called."""

import os
import re

from cardkit.core.arguments import unexpected
from cardkit.core.errors import InputError
from cardkit.core.io import files
from cardkit.core.io.files import StrPath
from cardkit.core.io.sheets import WORKBOOK_START
from cardkit.core.messages import msg, one_of
from cardkit.core.report import Problem
from cardkit.rso.cards.names import Names
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.errors import DecklistError
from cardkit.rso.formats import code, ffo
from cardkit.rso.formats.containers.joining import of_mail, of_sheets
from cardkit.rso.formats.containers.parts import Part
from cardkit.rso.formats.entries import Entry
from cardkit.rso.formats.limits import SIZE_LIMIT
from cardkit.rso.formats.lists import ParsedList, read_lists

SUFFIXES = (".txt", ".toml", ".csv", ".tsv", ".xlsx", ".md", ".eml", ".dec")
"""The files of a folder, and the attachments of a mail, that are taken for decks."""

_TOML = r"""(?mx) ^[ \t]*+ (?: version [ \t]*=[ \t]* [\d"']
                             | (?:characters|cards) [ \t]*=[ \t]* \[ | \[\[\w+\]\] )"""
_JSON = re.compile(r'\s*+(?:\[\s*+)?\{\s*+["}]')
# Header lines up to one that only a mail program writes. Pasted headers are just prose.
_MAIL = re.compile(
    rb"(?i)(?:(?:[!-9;-~]++:|[ \t]|From ).*+\n)*?(?:MIME-Version|Content-Type|Received|Message-ID):"
)


def parse_entries(data: str | bytes, *, pool: Pool | None = None) -> list[Entry]:
    """Read every deck of a text or of a file's bytes. There is always one entry or more.

    What cannot be read is an entry with no deck, and never stops the rest.
    """
    return [parsed.entry() for parsed in _read(data, or_standard(pool).names)]


def load_entries(path: StrPath, *, pool: Pool | None = None) -> list[Entry]:
    """`parse_entries` for a file. Only a path that is no file raises `DecklistError`."""
    try:
        data = files.read_bytes(path, SIZE_LIMIT)
    except InputError as error:
        if not os.path.isfile(path):
            raise DecklistError(error.problems, str(path)) from None
        return [Entry(deck=None, problems=error.problems)]
    return parse_entries(data, pool=pool)


def parse_deck(data: str | bytes, *, pool: Pool | None = None) -> Deck:
    """Read exactly one deck, in any format, or raise `DecklistError` with every cause."""
    parsed, *others = _read(data, or_standard(pool).names)
    if others:
        message = msg(
            "this holds {decks} decks, and one is wanted; give one at a time", decks=len(others) + 1
        )
        line = next(
            (item.line.number for item in others[0].statements if item.line.text.strip()), None
        )
        raise DecklistError([Problem("several-decks", message, line=line)])
    if parsed.deck is None:
        raise DecklistError(parsed.problems)
    return parsed.deck


def load_deck(path: StrPath, *, pool: Pool | None = None) -> Deck:
    """`parse_deck` for a file."""
    try:
        return parse_deck(files.read_bytes(path, SIZE_LIMIT), pool=pool)
    except InputError as error:
        raise DecklistError(error.problems, error.source or str(path)) from None


def _read(data: str | bytes, names: Names, *, is_attached: bool = False) -> list[ParsedList]:
    """The decks of a file. The modules for rarer formats are imported when one is met."""
    if not isinstance(data, (str, bytes)):
        raise unexpected(data, "data", one_of([msg("text"), "bytes"]))
    try:
        files.check_size(data, SIZE_LIMIT)
        if isinstance(data, str):
            return _text(data.lstrip("\ufeff"), names)
        if ffo.is_dec(data):
            return [ParsedList(ffo.read_dec(data, names))]
        if data.startswith(WORKBOOK_START):
            return _workbook(data, names) or _text("", names)
        if _MAIL.match(data) and not is_attached:
            return _mail(data, names) or _text("", names)
        return _text(files.decode(data), names)
    except InputError as error:
        return [ParsedList(None, error.problems)]


def _text(text: str, names: Names) -> list[ParsedList]:
    if (match := code.CODE.fullmatch(text.strip())) and "\n\n" not in match[2]:
        deck, end = code.decode(match)
        if end == match.end():
            return [ParsedList(deck)]
    if "=" in text and re.search(_TOML, text):
        from cardkit.rso.formats.toml import read_toml

        return [ParsedList(read_toml(text, names))]
    if _JSON.match(text):
        raise InputError.bad_file(msg("this is JSON, which is no format for decks; send a list"), 1)
    return list(read_lists(text, (), names))


def _workbook(data: bytes, names: Names) -> list[ParsedList]:
    from cardkit.rso.formats.containers.workbooks import read_workbook

    return of_sheets([(sheet, _sheet(sheet, names)) for sheet in read_workbook(data)], names)


def _sheet(sheet: Part, names: Names) -> list[ParsedList]:
    try:
        return list(read_lists(str(sheet.content), sheet.rows, names))
    except InputError as error:
        return [ParsedList(None, error.problems)]


def _mail(data: bytes, names: Names) -> list[ParsedList]:
    from cardkit.rso.formats.containers.mail import read_mail

    parts = [p for p in read_mail(data) if not p.name or p.name.lower().endswith(SUFFIXES)]
    return of_mail([(part, _read(part.content, names, is_attached=True)) for part in parts], names)

"""Writing decks, so that they read back."""

import os
from collections.abc import Callable
from typing import Literal

from cardkit.core.arguments import as_path, as_text
from cardkit.core.catalogues import check_language
from cardkit.core.errors import CardkitError
from cardkit.core.io import files
from cardkit.core.io.files import StrPath
from cardkit.core.messages import msg, one_of
from cardkit.core.text import Lang, quoted
from cardkit.rso.decks.deck import Deck, as_deck
from cardkit.rso.formats import code, ffo, writers
from cardkit.rso.formats.limits import LINE_LIMIT, SIZE_LIMIT

Format = Literal["text", "toml", "csv", "ids", "ffo", "code"]

_NAME_LIMIT = LINE_LIMIT // 20  # so that it fits a line even if every letter needs escaping
_BY_SUFFIX = {".txt": "text", ".toml": "toml", ".csv": "csv", ".dec": "dec"}
_WRITERS: dict[str, Callable[[Deck, Lang], str]] = {
    "text": writers.write_text,
    "toml": writers.write_toml,
    "csv": writers.write_csv,
    "ids": lambda deck, _: writers.write_ids(deck),
    "ffo": lambda deck, _: ffo.write_text(deck),
    "code": lambda deck, _: code.encode(deck),
}
FORMATS = tuple(_WRITERS)


def format_deck(deck: Deck, format: Format | str = "text", *, lang: Lang = "en") -> str:
    """Write a deck as text that `parse_deck` reads back, or say why the format cannot hold it."""
    deck, lang = as_deck(deck), check_language(lang)
    format = _as_format(format)
    if not (deck.characters or deck.cards):
        raise CardkitError(msg("the deck is empty, and a list of no cards does not read back"))
    if len(deck.name) > _NAME_LIMIT and format in ("text", "csv"):
        raise CardkitError(
            msg("a list holds a name of {limit} characters at most; use TOML", limit=_NAME_LIMIT)
        )
    text = _WRITERS[format](deck, lang)
    if len(text) > SIZE_LIMIT // 3:
        raise CardkitError(msg("this deck is too large to read back as {format}", format=format))
    return text


def code_of(deck: Deck) -> str | None:
    """The deck's code, if it can have one. Fan-made cards have no numbers."""
    try:
        return format_deck(deck, "code")
    except CardkitError:
        return None


def save_deck(
    deck: Deck, path: StrPath, format: Format | str | None = None, *, lang: Lang = "en"
) -> None:
    """Save a deck whole or not at all, as `.txt`, `.toml`, `.csv` or `.dec` by its suffix."""
    deck, lang = as_deck(deck), check_language(lang)
    format = None if format is None else _as_format(format)
    suffix = os.path.splitext(as_path(path))[1].lower()
    if format and suffix == ".dec":
        raise CardkitError(
            msg("a .dec file has its own format and cannot be {format}", format=format)
        )
    chosen = format or _BY_SUFFIX.get(suffix)
    if not chosen:
        raise CardkitError(
            msg("{path} must end in .txt, .toml, .csv or .dec", path=quoted(str(path)))
        )
    files.write_atomically(path, deck_bytes(deck, chosen, lang=lang))


def deck_bytes(deck: Deck, format: Format | str = "text", *, lang: Lang = "en") -> bytes:
    """The bytes of a deck's file, in a format of `format_deck` or as the client's `dec`."""
    deck, lang = as_deck(deck), check_language(lang)
    format = as_text(format, "format").lower()
    try:
        if format == "dec":
            return ffo.write_dec(deck)
        text = format_deck(deck, format, lang=lang) + "\n" * (format == "code")
        # Without the mark, Excel takes UTF-8 for the local code page.
        return text.encode("utf-8-sig" if format == "csv" else "utf-8")
    except UnicodeEncodeError:
        raise CardkitError(
            msg("the name {name} is not valid Unicode", name=quoted(deck.name))
        ) from None


def _as_format(format: object) -> str:
    if (name := as_text(format, "format").lower()) not in _WRITERS:
        raise CardkitError(
            msg(
                "no format is called {name}; use {formats}",
                name=quoted(name),
                formats=one_of(FORMATS),
            )
        )
    return name

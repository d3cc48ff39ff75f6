"""RSO records as TOML."""

from typing import Any

from cardkit.core import files
from cardkit.core.converter import expect, make_converter, member
from cardkit.core.errors import CardkitError
from cardkit.core.files import StrPath
from cardkit.core.records import Record, RecordFormat
from cardkit.core.toml import Document
from cardkit.rso.cards import Phase
from cardkit.rso.deck import Deck
from cardkit.rso.engine.starts import TURN_START, Deal, Position, begin
from cardkit.rso.formats import format_deck, parse_deck
from cardkit.rso.pool import Pool, or_standard

VERSION = 1

Start = Deal | Position


def record_format(pool: Pool | None = None) -> RecordFormat[Start]:
    """The format, for decks from a pool. A deck is a list or a code, as text."""
    converter = make_converter()
    converter.register_structure_hook(
        Deck, lambda text, _: parse_deck(expect(text, str), pool=pool)
    )
    converter.register_unstructure_hook(Deck, lambda deck: format_deck(deck, "ids").strip())
    converter.register_structure_hook_func(lambda kind: kind == Phase | None, _phase)
    converter.register_unstructure_hook_func(
        lambda kind: kind == Phase | None, lambda phase: str(phase or TURN_START)
    )

    def read(table: Any) -> Start:
        is_position = any(isinstance(expect(table, dict).get(seat), dict) for seat in "ab")
        if not is_position:
            return converter.structure(table, Deal)
        position = converter.structure(table, Position)
        begin(position, or_standard(pool))  # to report an unknown card with its place
        return position

    return RecordFormat("rso", VERSION, converter, read, converter.unstructure)


def _phase(word: Any, _: Any) -> Phase | None:
    try:
        return None if word == TURN_START else member(word, Phase)
    except CardkitError as error:
        raise CardkitError(f'{error}; or "{TURN_START}" for the start of the turn') from None


def load_record(path: StrPath, *, pool: Pool | None = None) -> Record[Start]:
    """Read a record. It opens even if an action is illegal; `Game.from_record` says which."""
    return record_format(pool).read(Document.load(path))


def save_record(record: Record[Start], path: StrPath) -> None:
    """Save a record, whole or not at all."""
    files.write_atomically(path, record_format().write(record).encode())

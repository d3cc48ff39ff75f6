"""Records as TOML. A record holds its set, unless that is the shipped one."""

from typing import Any

import attrs
from cattrs.errors import AttributeValidationNote

from cardkit.core.errors import CardkitError, FieldError
from cardkit.core.game import Record
from cardkit.core.io.converter import expect
from cardkit.core.io.files import StrPath, write_atomically
from cardkit.core.io.toml import Document
from cardkit.core.messages import msg
from cardkit.core.records import RecordFormat
from cardkit.rakutan.cards.card_set import provenance
from cardkit.rakutan.cards.loading import SetFile, standard_set
from cardkit.rakutan.converter import converter
from cardkit.rakutan.engine.position import Position
from cardkit.rakutan.files.notes import with_note
from cardkit.rakutan.play.start import Start, start_of
from cardkit.rakutan.table.options import DEFAULTS, Options

VERSION = 1

_TOML_INTEGERS = range(-(2**63), 2**63)


@attrs.frozen
class _StartTable:
    seed: Any = None
    """A number, or text for one that is too large for TOML. The converter leaves it as it is."""
    departments: tuple[str, ...] = ()
    first: int = 0
    position: Position | None = None
    options: Options = DEFAULTS
    cards: SetFile | None = None


def _read_start(data: object) -> Start:
    table = converter.structure(keys := expect(data, dict), _StartTable)
    seed = 0 if table.seed is None and table.position else table.seed
    try:
        seed = int(seed, 0) if isinstance(seed, str) else expect(seed, int)
    except (ValueError, CardkitError):
        raise FieldError("seed", msg("give a whole number")) from None
    cards = table.cards.card_set() if table.cards else standard_set()
    start = Start(seed, table.departments, table.first, table.position, table.options, cards)
    try:
        start.opening()  # A start that cannot be played is reported here, with its line.
    except CardkitError as error:
        if isinstance(error, FieldError) and error.field in keys:
            raise
        if table.position:
            error.add_note(AttributeValidationNote("in the position", "position", Position))
            raise
        raise FieldError("departments", error.wording) from None
    return start


def _write_start(start: Start) -> dict[str, Any]:
    seed = int(start.seed)
    data: dict[str, Any] = converter.unstructure(start)
    return data | {"seed": seed if seed in _TOML_INTEGERS else hex(seed)}


FORMAT = RecordFormat("rakutan", VERSION, converter, _read_start, _write_start)


def load_record(path: StrPath) -> Record[Start]:
    """Read a record for `Game.from_record`. It opens even if one of its actions is illegal."""
    return FORMAT.read(Document.load(path))


def parse_record(data: str | bytes) -> Record[Start]:
    """Read a record from the text of its file."""
    return FORMAT.read(Document.of(data))


def format_record(record: Record[Start]) -> str:
    """A record as the text of its file."""
    return with_note(provenance(start_of(record).cards), FORMAT.write(record))


def save_record(record: Record[Start], path: StrPath) -> None:
    """Write a record that `load_record` reads back."""
    write_atomically(path, format_record(record).encode())

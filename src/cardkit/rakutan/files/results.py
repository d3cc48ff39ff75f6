"""Results typed in after a real game."""

import attrs

from cardkit.core.errors import FieldError
from cardkit.core.io.files import StrPath
from cardkit.core.io.toml import Document
from cardkit.rakutan.converter import converter
from cardkit.rakutan.table.options import PLAYERS
from cardkit.rakutan.table.scoring import Result

VERSION = 1


@attrs.frozen
class _ResultFile:
    players: tuple[Result, ...]

    def __attrs_post_init__(self) -> None:
        if not 1 <= len(self.players) <= PLAYERS[-1]:
            raise FieldError("players", f"list 1 to {PLAYERS[-1]} players")


def read_results(document: Document) -> tuple[Result, ...]:
    """The results in a parsed file."""
    return document.structure(_ResultFile, converter, version=VERSION).players


def load_results(path: StrPath) -> tuple[Result, ...]:
    """Read a TOML file with a `[[players]]` table for each player, ready for `score`."""
    return read_results(Document.load(path))

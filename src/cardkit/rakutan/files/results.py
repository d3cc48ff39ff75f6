"""Results typed in after a real game: as course names, or as credits and classes in TOML."""

import attrs

from cardkit.core.errors import FieldError
from cardkit.core.io.files import StrPath
from cardkit.core.io.toml import Document
from cardkit.core.messages import msg
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.cards.loading import or_standard
from cardkit.rakutan.converter import converter
from cardkit.rakutan.files.reading import Content, content_of, load
from cardkit.rakutan.files.transcripts import Transcript, read_transcripts
from cardkit.rakutan.table.options import PLAYERS
from cardkit.rakutan.table.scoring import Result

VERSION = 1
SUFFIXES = (".toml", ".txt", ".csv", ".xlsx")


@attrs.frozen
class _ResultFile:
    players: tuple[Result, ...]

    def __attrs_post_init__(self) -> None:
        if not 1 <= len(self.players) <= PLAYERS[-1]:
            raise FieldError("players", msg("list 1 to {limit} players", limit=PLAYERS[-1]))


def read_results(document: Document) -> tuple[Result, ...]:
    """The results in a parsed file."""
    return document.structure(_ResultFile, converter, version=VERSION).players


def transcripts_in(content: Content, cards: CardSet) -> list[Transcript]:
    """The results that a file holds, with their lines."""
    if not isinstance(content, Document):
        return read_transcripts(content, cards)
    return [
        Transcript(result, content.line(("players", index, "passed")))
        for index, result in enumerate(read_results(content))
    ]


def parse_results(data: str | bytes, *, cards: CardSet | None = None) -> tuple[Result, ...]:
    """`load_results` for a text or a file's bytes."""
    return tuple(found.result for found in transcripts_in(content_of(data), or_standard(cards)))


def load_results(path: StrPath, *, cards: CardSet | None = None) -> tuple[Result, ...]:
    """Read results for `score` from text, CSV, a workbook or TOML. Names are those of `cards`."""
    return load(path, lambda data: parse_results(data, cards=cards))

"""The entries of a request, and their pages."""

import io
from collections.abc import Iterator
from zipfile import ZIP_DEFLATED, ZipFile

from pydantic import ConfigDict, Field

from cardkit import CardkitError, Lang, rso
from cardkit.messages import msg
from cardkit.web.limits import Rules
from cardkit.web.models import Model

BODY_LIMIT = 16 * 2**20
MOST_ENTRIES = 1000


class TextFile(Model):
    """Entries as text."""

    name: str = Field("", max_length=500)
    # With a limit, pydantic also refuses text that is not valid Unicode.
    text: str = Field(max_length=BODY_LIMIT)


class BinaryFile(Model):
    """Entries in a file of any format and encoding."""

    model_config = ConfigDict(val_json_bytes="base64")

    name: str = Field("", max_length=500)
    base64: bytes


class Entries(Rules):
    """An event's format and entries. A file may hold several entries."""

    files: list[TextFile | BinaryFile] = Field(min_length=1, max_length=MOST_ENTRIES)

    def add_to(
        self, tournament: rso.Tournament, pool: rso.Pool
    ) -> Iterator[tuple[rso.Entry, rso.EntryResult]]:
        """Add each entry, and give it with its result."""
        for file in self.files:
            data = file.text if isinstance(file, TextFile) else file.base64
            entries = rso.parse_entries(data, pool=pool)
            if len(tournament.results) + len(entries) > MOST_ENTRIES:
                raise CardkitError(
                    msg(
                        "there are over {limit:,} entries; use the command cardkit rso event",
                        limit=MOST_ENTRIES,
                    )
                )
            yield from zip(entries, tournament.add(entries, file.name), strict=True)


def pages_zip(entries: Entries, pool: rso.Pool, lang: Lang) -> bytes:
    """The results, the metagame and a page for each entry."""
    tournament = rso.Tournament(entries.load_rules(pool), lang=lang, pool=pool)
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for entry, result in entries.add_to(tournament, pool):
            archive.writestr(result.page, tournament.page(entry, result.number))
        for name, data in tournament.files().items():
            archive.writestr(name, data)
    return buffer.getvalue()

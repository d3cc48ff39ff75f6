"""The files that a command writes: none is replaced without `--force`, and no result is lost."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from cardkit.core.errors import CardkitError
from cardkit.core.io import files
from cardkit.core.io.sheets import csv_bytes
from cardkit.core.messages import SEMICOLON, joined, msg
from cardkit.core.text import Text


def check_free(path: files.StrPath, force: bool) -> None:
    """Refuse to replace a file without `--force`."""
    if os.path.isfile(path) and not force:
        raise CardkitError(msg("{path} exists; add --force to replace it", path=str(path)))


def check_ahead(path: str, force: bool) -> None:
    """Check before long work that its file can be written."""
    check_free(path, force)
    files.check_writable(path)


@contextmanager
def or_printed(notice: Text, show: Callable[[], None]) -> Iterator[None]:
    """If the file cannot be written after all, print the work instead, and say so."""
    try:
        yield
    except CardkitError as error:
        show()
        raise CardkitError(joined([error.wording, notice], SEMICOLON)) from None


def make_folder(folder: Path) -> None:
    """Make a folder, unless it exists."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        message = msg(
            "cannot make the folder {folder}: {reason}",
            folder=str(folder),
            reason=files.reason(error),
        )
        raise CardkitError(message) from None


def save_table(rows: Iterable[Iterable[object]], path: files.StrPath) -> None:
    """Write CSV."""
    files.write_atomically(path, csv_bytes(rows))


def save_page(page: str, path: files.StrPath) -> None:
    """Write HTML."""
    files.write_atomically(path, page.encode(errors="replace"))

"""The files that a command writes: none is replaced unasked, and no long work is lost."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cardkit.core import files
from cardkit.core.errors import CardkitError


def check_free(path: files.StrPath, force: bool) -> None:
    """Refuse to replace a file without `--force`."""
    if os.path.isfile(path) and not force:
        raise CardkitError(f"{path} exists; add --force to replace it")


def check_ahead(path: str, force: bool) -> None:
    """Refuse now a file that would be refused after the games."""
    check_free(path, force)
    files.check_writable(path)


@contextmanager
def or_printed(what: str, show: Callable[[], None]) -> Iterator[None]:
    """If the file cannot be written after all, print the work instead."""
    try:
        yield
    except CardkitError as error:
        show()
        raise CardkitError(f"{error}; {what} went to standard output instead") from None


def save_page(page: str, path: str) -> None:
    """Write HTML."""
    files.write_atomically(path, page.encode(errors="replace"))

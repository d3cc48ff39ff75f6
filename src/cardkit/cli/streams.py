"""The standard streams, which may be a terminal, a pipe, a file on a full disk, or closed."""

import codecs
import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from cardkit.core.errors import InputError
from cardkit.core.io import files
from cardkit.core.messages import msg
from cardkit.core.text import Lang, Text, escaped, printable, translate

if TYPE_CHECKING:
    from rich.progress import Progress

_PROGRESS_DELAY = 0.3  # Work that takes fewer seconds shows no bar, and does not import Rich.
_ESCAPE = "cardkit.escape"
_ANSWER_LIMIT = 10_000
_DONE, _TOTAL = "{task.completed:,}", "{task.total:,}"  # Rich fills these in.

FILES = msg("{done} of {total} files", done=_DONE, total=_TOTAL)
GAMES = msg("{done} of {total} games", done=_DONE, total=_TOTAL)
"""The counters of `progress`."""


def prepare() -> None:
    """Pipes get UTF-8. A terminal keeps its encoding, and gets escapes for what that lacks."""
    codecs.register_error(_ESCAPE, _escape)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # The caller closed it.
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode, closefd=False))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors=_ESCAPE)
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.isatty():
        sys.stdin.reconfigure(errors="replace")  # A stray byte then reads as a typo.


def _escape(error: UnicodeError) -> tuple[str, int]:
    # "backslashreplace" would write \xe9, which is not JSON.
    assert isinstance(error, UnicodeEncodeError)
    return escaped(error.object[error.start : error.end]), error.end


def release() -> None:
    """Discard output that cannot be written, or Python would fail on it again at exit."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with open(os.devnull, "w") as nowhere:
                os.dup2(nowhere.fileno(), stream.fileno())


def read_stdin(limit: int) -> bytes:
    """Read standard input, up to one byte more than the limit."""
    return _read(sys.stdin.buffer.read, limit)


def read_answer(prompt: str) -> str:
    """Read a typed line, or a line of a pipe in any encoding that a file may have."""
    if sys.stdin.isatty():
        return input(prompt)
    print(end=prompt, flush=True)
    line = _read(sys.stdin.buffer.readline, _ANSWER_LIMIT)
    if not line or len(line) > _ANSWER_LIMIT:  # A line this long ends the answers.
        raise EOFError
    return files.decode(line)


def _read(read: Callable[[int], bytes], limit: int) -> bytes:
    try:
        return read(limit + 1)
    except OSError as error:
        message = msg("cannot read standard input: {reason}", reason=files.reason(error))
        raise InputError.bad_file(message) from None


def tell(text: str, end: str = "\n") -> None:
    """Write to standard error. If that fails, the work and its exit status still stand."""
    with suppress(OSError):
        print(text, end=end, file=sys.stderr, flush=True)


def complain(message: Text, lang: Lang) -> None:
    """Say on standard error why something was not done."""
    for line in translate(message, lang).split("\n"):
        tell(f"cardkit: {printable(line)}")


@contextmanager
def progress(
    counter: Text, lang: Lang, *, wanted: bool = True
) -> Iterator[Callable[[int, int], None]]:
    """Give a function of the number done and the total. A terminal shows a bar for long work."""
    due = time.monotonic() + _PROGRESS_DELAY
    bar: Progress | None = None

    def show(done: int, total: int) -> None:
        nonlocal bar
        if bar:
            bar.update(bar.task_ids[0], completed=done, total=total)
        elif wanted and time.monotonic() > due and sys.stderr.isatty():
            bar = _progress_bar(translate(counter, lang))
            bar.add_task("", completed=done, total=total)
            bar.start()

    try:
        yield show
    finally:
        if bar:
            with suppress(OSError):  # The work's result must outlast a closed terminal.
                bar.stop()


def _progress_bar(counter: str) -> "Progress":
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    return Progress(
        counter,
        BarColumn(),
        TimeRemainingColumn(),
        console=Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True),
        transient=True,
        redirect_stdout=False,
    )

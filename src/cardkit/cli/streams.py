"""The standard streams, whatever they are joined to: a console, a pipe, a full disk or nothing."""

import codecs
import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from cardkit.core.errors import InputError
from cardkit.core.io import files
from cardkit.core.text import escaped, printable

_ESCAPE = "cardkit.escape"
_ANSWER_LIMIT = 10_000


def prepare() -> None:
    """Pipes get UTF-8. A terminal keeps its encoding, and gets escapes for what that lacks."""
    codecs.register_error(_ESCAPE, _escape)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by the caller
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode, closefd=False))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors=_ESCAPE)
    if isinstance(sys.stdin, io.TextIOWrapper) and sys.stdin.isatty():
        sys.stdin.reconfigure(errors="replace")  # a stray byte is one more typing mistake


def _escape(error: UnicodeError) -> tuple[str, int]:
    # Not "backslashreplace", whose \xe9 is not JSON.
    assert isinstance(error, UnicodeEncodeError)
    return escaped(error.object[error.start : error.end]), error.end


def release() -> None:
    """Drop what cannot be written, or Python fails on it once more on the way out."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with open(os.devnull, "w") as nowhere:
                os.dup2(nowhere.fileno(), stream.fileno())


def read_stdin(limit: int) -> bytes:
    """Standard input, and no more of it than shows that it is over the limit."""
    return _read(sys.stdin.buffer.read, limit)


def read_answer(prompt: str) -> str:
    """A line that is typed, or a line of a pipe in any encoding that a file may have."""
    if sys.stdin.isatty():
        return input(prompt)
    print(end=prompt, flush=True)
    line = _read(sys.stdin.buffer.readline, _ANSWER_LIMIT)
    if not line or len(line) > _ANSWER_LIMIT:  # what follows is no list of answers
        raise EOFError
    return files.decode(line)


def _read(read: Callable[[int], bytes], limit: int) -> bytes:
    try:
        return read(limit + 1)
    except OSError as error:
        raise InputError.bad_file(f"cannot read standard input: {files.reason(error)}") from None


def tell(text: str, end: str = "\n") -> None:
    """Write to standard error. If that fails, the work and its exit status still stand."""
    with suppress(OSError):
        print(text, end=end, file=sys.stderr, flush=True)


def complain(message: str) -> None:
    """Say on standard error why something was not done."""
    for line in message.split("\n"):
        tell(f"cardkit: {printable(line)}")


@contextmanager
def progress(noun: str, *, wanted: bool = True) -> Iterator[Callable[[int, int], None]]:
    """Gives what to call with the number done and the number in all, to show on a terminal."""
    due, shown = time.monotonic() + 0.3, ""

    def show(done: int, total: int) -> None:
        nonlocal due, shown
        if wanted and time.monotonic() > due and sys.stderr.isatty():
            due, shown = time.monotonic() + 0.2, f"{done:,} of {total:,} {noun}"
            tell(shown, end="\r")

    try:
        yield show
    finally:
        if shown:
            tell(" " * len(shown), end="\r")

"""Showing results: coloured tables on a terminal, plain text in a pipe."""

import io
import json
import os
import sys
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from cardkit.core.errors import CardkitError
from cardkit.core.files import StrPath
from cardkit.core.report import Problem, Report, Severity
from cardkit.core.text import printable

if TYPE_CHECKING:
    from rich.console import Console

T = TypeVar("T")

DONE, ILLEGAL, UNREADABLE = 0, 1, 2
VERDICTS = ("legal", "illegal", "unreadable")
"""By exit status."""

_BAR = "■"  # Shift_JIS has this one, and no full block
_BAR_WIDTH = 30
_VERDICT_STYLES = ("bold green", "bold red", "bold magenta")
_SEVERITY_STYLES = {Severity.ERROR: "red", Severity.WARNING: "yellow"}


def prepare_streams() -> None:
    """Pipes get UTF-8. A terminal keeps its encoding, and gets escapes for what that lacks."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


@cache
def console() -> "Console":
    """The terminal. Rich takes 40 ms to import, so a pipe never asks for it."""
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False)


def complain(message: str) -> None:
    """Say on standard error why something was not done."""
    for line in message.split("\n"):
        print(f"cardkit: {printable(line)}", file=sys.stderr)


def check_free(path: StrPath, force: bool) -> None:
    """Refuse to replace a file without `--force`."""
    if os.path.isfile(path) and not force:
        raise CardkitError(f"{path} exists; add --force to replace it")


def check_writable(path: str, force: bool) -> None:
    """Refuse now a file that would be refused after the games."""
    check_free(path, force)
    is_device = os.path.exists(path) and not os.path.isfile(path)
    folder = os.path.dirname(os.path.realpath(path))
    if os.path.isdir(path):
        raise CardkitError(f"cannot write {printable(path)}: it is a folder")
    if not is_device and not (os.path.isdir(folder) and os.access(folder, os.W_OK)):
        raise CardkitError(f"cannot write {printable(path)}: its folder is missing or read-only")


def print_text(text: str) -> None:
    """Print a file's text with its own line ends. A terminal gets no control characters."""
    if sys.stdout.isatty():
        print(*map(printable, text.splitlines()), sep="\n")
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(text.removesuffix("\n").encode(errors="backslashreplace") + b"\n")


def print_notes(lines: Iterable[str]) -> None:
    """Print lines for people. In a pipe they are comments, which a list's reader passes over."""
    mark = "" if sys.stdout.isatty() else "# "
    for line in map(printable, lines):
        if mark or _BAR not in line:
            print((mark + line).rstrip())
        else:
            text = console().render_str(line)
            text.highlight_regex(f"{_BAR}+", "cyan")
            console().print(text)


def print_for_pipe(text: str) -> None:
    """Print what the next command is to read, and a terminal does not need."""
    if not sys.stdout.isatty():
        print_text(text)


def bars(counts: Mapping[str, int]) -> Iterator[str]:
    """The lines of a bar chart."""
    width, top = max(map(len, counts), default=0), max([_BAR_WIDTH, *counts.values()])
    for label, count in counts.items():
        yield f"  {label:<{width}} {count:>3} {_BAR * round(count * _BAR_WIDTH / top)}"


def print_json(value: Any) -> None:
    """Print one object on one line."""
    print(printable(json.dumps(value, ensure_ascii=False)))


def print_table(titles: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a table: aligned on a terminal, and with tabs between the cells in a pipe."""
    texts = ([printable(str(cell)) for cell in row] for row in rows)
    if not sys.stdout.isatty():
        print(*titles, sep="\t")
        for row in texts:
            print(*row, sep="\t")
        return
    from rich import box
    from rich.table import Column, Table

    columns = (Column(title, overflow="fold") for title in titles)
    table = Table(*columns, box=box.SIMPLE_HEAD, header_style="bold cyan", show_edge=False)
    for row in texts:
        table.add_row(*row)
    console().print(table)


def print_verdict(source: str, status: int, about: str, problems: Sequence[Problem]) -> None:
    """Print what a check made of one input, and its problems under that."""
    head = f"{printable(source)}: "
    tail = f" - {printable(about)}" if about else ""
    if not sys.stdout.isatty():
        lines = [f"{head}{VERDICTS[status]}{tail}", *(printable(str(p)) for p in problems)]
        print("\n  ".join(lines))
        return
    from rich.table import Column, Table
    from rich.text import Text

    console().print(Text.assemble(head, (VERDICTS[status], _VERDICT_STYLES[status]), tail))
    table = Table.grid("", Column(no_wrap=True), Column(overflow="fold"), padding=(0, 1))
    for problem in problems:
        place = f"line {problem.line}: " if problem.line else ""
        code = Text(f"{problem.severity} {problem.code}", _SEVERITY_STYLES[problem.severity])
        table.add_row("", code, place + printable(problem.message))
    if problems:
        console().print(table)


def print_refusal(source: str, status: int, problems: Sequence[Problem], *, as_json: bool) -> None:
    """Print why one input gave no result."""
    if as_json:
        print_json({"file": source, "result": VERDICTS[status]} | Report(tuple(problems)).to_dict())
    else:
        print_verdict(source, status, "", problems)


def with_progress(items: Iterable[T], noun: str) -> Iterator[T]:
    """Count on standard error while the results go somewhere that the user does not see."""
    if sys.stdout.isatty() or not sys.stderr.isatty():
        yield from items
        return
    due, shown = time.monotonic() + 0.5, ""
    for done, item in enumerate(items):
        if time.monotonic() > due:
            due, shown = time.monotonic() + 0.2, f"{done:,} {noun}"
            print(shown, end="\r", file=sys.stderr, flush=True)
        yield item
    print(" " * len(shown), end="\r", file=sys.stderr)

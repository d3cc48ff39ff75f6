"""Showing results: coloured tables on a terminal, plain text in a pipe."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from cardkit.core.io.sheets import write_csv_row
from cardkit.core.report import Problem, Report, Severity
from cardkit.core.text import printable

if TYPE_CHECKING:
    from rich.console import Console

DONE, ILLEGAL, UNREADABLE, INTERRUPTED = 0, 1, 2, 130
VERDICTS = ("legal", "illegal", "unreadable")
"""The word for each exit status."""

_BAR = "■"  # Shift_JIS has this character, and no full block.
_BAR_WIDTH = 30
_MAX_ALIGNED = 1_000  # Rich is slow to lay out more problems than this.
_VERDICT_STYLES = ("bold green", "bold red", "bold magenta")
_SEVERITY_STYLES = {Severity.ERROR: "red", Severity.WARNING: "yellow"}


@cache
def console() -> "Console":
    """The console for a terminal. Rich is slow to import, so output to a pipe never uses it."""
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False)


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
    """Print text for the next command in a pipe. A terminal gets nothing."""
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


def print_csv_row(cells: Iterable[object]) -> None:
    """Print one row."""
    write_csv_row(cells, sys.stdout)


def print_lines(lines: Iterable[str]) -> None:
    """Print lines that may hold a user's text."""
    for line in lines:
        print(printable(line))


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


def status_of(report: Report) -> int:
    """The exit status for an input that could be read."""
    return DONE if report.legal else ILLEGAL


def print_json_verdict(source: str, status: int, problems: Sequence[Problem], **more: Any) -> None:
    """Print the verdict on one input, as one object."""
    report = Report(tuple(problems))
    print_json({"file": source, "result": VERDICTS[status]} | report.to_dict() | more)


def print_verdict(source: str, status: int, about: str, problems: Sequence[Problem]) -> None:
    """Print the verdict on one input, and its problems below it."""
    head = f"{printable(source)}: "
    tail = f" - {printable(about)}" if about else ""
    if not sys.stdout.isatty() or len(problems) > _MAX_ALIGNED:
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
        print_json_verdict(source, status, problems)
    else:
        print_verdict(source, status, "", problems)

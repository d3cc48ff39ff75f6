"""Showing results: coloured tables on a terminal, plain text in a pipe."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from cardkit.cli.columns import padded, width_of
from cardkit.core.io.sheets import write_csv_row
from cardkit.core.report import VERDICT_WORDS, VERDICTS, Problem, Report, Severity, at_line
from cardkit.core.text import Lang, Localized, Text, printable, translate

if TYPE_CHECKING:
    from rich.console import Console

DONE, ILLEGAL, UNREADABLE, INTERRUPTED = 0, 1, 2, 130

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


def print_notes(lines: Iterable[Text], lang: Lang) -> None:
    """Print lines for people. In a pipe they are comments, which a list's reader passes over."""
    mark = "" if sys.stdout.isatty() else "# "
    for line in (printable(translate(line, lang)) for line in lines):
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
    width, top = max(map(width_of, counts), default=0), max([_BAR_WIDTH, *counts.values()])
    for label, count in counts.items():
        yield f"  {padded(label, width)} {count:>3} {_BAR * round(count * _BAR_WIDTH / top)}"


def print_json(value: Any) -> None:
    """Print one object on one line."""
    print(printable(json.dumps(value, ensure_ascii=False)))


def print_csv_row(cells: Iterable[object]) -> None:
    """Print one row."""
    write_csv_row(cells, sys.stdout)


def print_lines(lines: Iterable[Text], lang: Lang) -> None:
    """Print lines that may hold a user's text."""
    for line in lines:
        print(printable(translate(line, lang)))


def print_table(titles: Sequence[Text], rows: Iterable[Sequence[object]], lang: Lang) -> None:
    """Print a table: aligned on a terminal, and with tabs between the cells in a pipe."""
    heads = [translate(title, lang) for title in titles]
    texts = ([_cell_text(cell, lang) for cell in row] for row in rows)
    if not sys.stdout.isatty():
        print(*heads, sep="\t")
        for row in texts:
            print(*row, sep="\t")
        return
    from rich import box
    from rich.table import Column, Table

    columns = (Column(head, overflow="fold") for head in heads)
    table = Table(*columns, box=box.SIMPLE_HEAD, header_style="bold cyan", show_edge=False)
    for row in texts:
        table.add_row(*row)
    console().print(table)


def _cell_text(cell: object, lang: Lang) -> str:
    return printable(cell.text_in(lang) if isinstance(cell, Localized) else str(cell))


def status_of(report: Report) -> int:
    """The exit status for an input that could be read."""
    return DONE if report.legal else ILLEGAL


def print_json_verdict(
    source: str, status: int, problems: Sequence[Problem], lang: Lang, **more: Any
) -> None:
    """Print the verdict on one input, as one object."""
    report = Report(tuple(problems)).in_language(lang)
    print_json({"file": source, "result": VERDICTS[status]} | report.to_dict() | more)


def print_verdict(
    source: str, status: int, about: Text, problems: Sequence[Problem], lang: Lang
) -> None:
    """Print the verdict on one input, and its problems below it."""
    head = f"{printable(source)}: "
    verdict, remark = translate(VERDICT_WORDS[status], lang), printable(translate(about, lang))
    tail = f" - {remark}" if remark else ""
    if not sys.stdout.isatty() or len(problems) > _MAX_ALIGNED:
        lines = (printable(translate(p.wording_with_place, lang)) for p in problems)
        print(head + verdict + tail, *lines, sep="\n  ")
        return
    from rich.table import Column, Table
    from rich.text import Text as Styled

    console().print(Styled.assemble(head, (verdict, _VERDICT_STYLES[status]), tail))
    table = Table.grid("", Column(no_wrap=True), Column(overflow="fold"), padding=(0, 1))
    for problem in problems:
        severity = translate(problem.severity.wording, lang)
        code = Styled(f"{severity} {problem.code}", _SEVERITY_STYLES[problem.severity])
        table.add_row("", code, _cell_text(at_line(problem.line, problem.wording), lang))
    if problems:
        console().print(table)


def print_refusal(
    source: str, status: int, problems: Sequence[Problem], lang: Lang, *, as_json: bool
) -> None:
    """Print why one input gave no result."""
    if as_json:
        print_json_verdict(source, status, problems, lang)
    else:
        print_verdict(source, status, "", problems, lang)

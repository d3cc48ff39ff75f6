"""Files, folders and standard input, as a command's arguments name them."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence

from cardkit.cli import output
from cardkit.core.errors import CardkitError, InputError
from cardkit.core.text import listed, printable
from cardkit.core.toml import SIZE_LIMIT, Document

STDIN = "-"


class Inputs:
    """The files that the arguments mean, and afterwards the ones passed over in folders."""

    def __init__(self, arguments: Sequence[str], suffixes: Sequence[str]) -> None:
        if not arguments and (sys.stdin is None or sys.stdin.isatty()):
            raise CardkitError("name a file or a folder, or - to read standard input")
        self.arguments = arguments or [STDIN]
        self.not_read: list[str] = []
        self.empty_folders: list[str] = []
        self._suffixes = tuple(suffixes)

    @property
    def several(self) -> bool:
        """Whether there may be more than one."""
        return len(self.arguments) > 1 or os.path.isdir(self.arguments[0])

    def __iter__(self) -> Iterator[str]:
        for argument in self.arguments:
            if argument == STDIN or not os.path.isdir(argument):
                yield argument
                continue
            found = False
            for path in self._walk(argument):
                found = True
                yield path
            if not found:
                self.empty_folders.append(argument)

    def left_out(self) -> list[str]:
        """A line for each thing in the folders that gave no result."""
        kinds = listed(self._suffixes, "or")
        return [
            *(f"not read: {printable(path)}" for path in self.not_read),
            *(f"no {kinds} file in {printable(folder)}" for folder in self.empty_folders),
        ]

    def _walk(self, top: str) -> Iterator[str]:
        unlisted: list[OSError] = []
        visited = set()
        for folder, folders, names in os.walk(top, onerror=unlisted.append, followlinks=True):
            if (real := os.path.realpath(folder)) in visited:
                folders.clear()
                continue
            visited.add(real)
            folders.sort()
            for name in sorted(names):
                path = os.path.join(folder, name)
                # A pipe would wait for ever, where a dead link gets its error.
                readable = os.path.isfile(path) or not os.path.exists(path)
                if readable and name.lower().endswith(self._suffixes):
                    yield path
                else:
                    self.not_read.append(path)
        yield from (error.filename for error in unlisted)


def read_stdin(limit: int) -> bytes:
    """Standard input, and no more of it than shows that it is over the limit."""
    return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""


def read_document(source: str) -> Document:
    """The TOML that one argument names."""
    return Document.of(read_stdin(SIZE_LIMIT)) if source == STDIN else Document.load(source)


def each_document(inputs: Inputs, handle: Callable[[str, Document], int], *, as_json: bool) -> int:
    """Handle every TOML file, report those that cannot be read, and return the worst status."""
    worst = output.DONE
    for source in output.with_progress(inputs, "files"):
        try:
            status = handle(source, read_document(source))
        except InputError as error:
            status = output.UNREADABLE
            output.print_refusal(source, status, error.problems, as_json=as_json)
        worst = max(worst, status)
    for line in inputs.left_out():
        output.complain(line)
    return output.UNREADABLE if inputs.empty_folders else worst

"""Files, folders and standard input, as a command's arguments name them."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence

from cardkit.cli import output, streams
from cardkit.core.errors import CardkitError, InputError
from cardkit.core.io.files import StrPath, read_bytes
from cardkit.core.io.limits import SIZE_LIMIT
from cardkit.core.io.toml import Document
from cardkit.core.messages import msg, one_of
from cardkit.core.text import Lang, translate

STDIN = "-"


class Inputs:
    """The files that the arguments mean, and the ones passed over in folders."""

    def __init__(
        self, arguments: Sequence[str], lang: Lang, suffixes: Sequence[str] = (".toml",)
    ) -> None:
        if not arguments and sys.stdin.isatty():
            raise CardkitError(msg("name a file or a folder, or - to read standard input"))
        self.lang = lang
        """The language of what is said about them."""
        self._arguments = set(arguments)
        self._suffixes = tuple(suffixes)
        self._not_read: list[str] = []
        self._empty_folders: list[str] = []
        self.folders = [name for name in arguments if name != STDIN and os.path.isdir(name)]
        self.several = len(arguments) > 1 or bool(self.folders)
        """Whether there may be more than one."""
        # Listed first, since what a command writes may land among them.
        self.sources: list[str] = []
        for argument in arguments or [STDIN]:
            found = list(self._walk(argument)) if argument in self.folders else [argument]
            self.sources += found
            if not found:
                self._empty_folders.append(argument)

    @property
    def status(self) -> int:
        """The exit status before any source is read: a folder with none is no success."""
        return output.UNREADABLE if self._empty_folders else output.DONE

    def with_progress(self, *, always: bool = False) -> Iterator[str]:
        """The sources. On a terminal, results that are printed as they come show the progress."""
        wanted = always or not sys.stdout.isatty()
        with streams.progress(streams.FILES, self.lang, wanted=wanted) as show:
            for done, source in enumerate(self.sources):
                show(done, len(self.sources))
                yield source

    def each(self, handle: Callable[[str], int]) -> int:
        """Handle every source, and return the worst exit status."""
        return max([self.status, *map(handle, self.with_progress())])

    def leave_out(self, paths: Iterable[StrPath]) -> None:
        """Forget the command's own earlier output, which a folder may hold."""
        own = set(map(os.path.abspath, paths))
        for found in (self.sources, self._not_read):
            found[:] = [p for p in found if p in self._arguments or os.path.abspath(p) not in own]

    def complain(self) -> None:
        """Say on standard error what was left out."""
        for line in self.left_out():
            streams.complain(line, self.lang)

    def left_out(self) -> list[str]:
        """A line for each thing in the folders that gave no result."""
        kinds = one_of(self._suffixes)
        lines = [
            *(msg("not read: {path}", path=path) for path in self._not_read),
            *(
                msg("no {kinds} file in {folder}", kinds=kinds, folder=f)
                for f in self._empty_folders
            ),
        ]
        return [translate(line, self.lang) for line in lines]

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
                    self._not_read.append(path)
        yield from (error.filename for error in unlisted)


def read_source(source: str) -> bytes:
    """The bytes of the file that one argument names, or of standard input."""
    return streams.read_stdin(SIZE_LIMIT) if source == STDIN else read_bytes(source, SIZE_LIMIT)


def each_file(inputs: Inputs, handle: Callable[[str, bytes], int], *, as_json: bool) -> int:
    """Handle every file, report those that cannot be read, and return the worst status."""

    def attempt(source: str) -> int:
        try:
            return handle(source, read_source(source))
        except InputError as error:
            output.print_refusal(
                source, output.UNREADABLE, error.problems, inputs.lang, as_json=as_json
            )
            return output.UNREADABLE

    status = inputs.each(attempt)
    inputs.complain()
    return status


def each_document(inputs: Inputs, handle: Callable[[str, Document], int], *, as_json: bool) -> int:
    """`each_file` for TOML."""
    return each_file(inputs, lambda name, data: handle(name, Document.of(data)), as_json=as_json)

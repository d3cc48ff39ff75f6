"""A discard pile as `play` shows it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rich.cells import cell_len

_WIDTH = 96


def pile_lines(title: str, names: Iterable[str]) -> Iterator[str]:
    """Each name once, with its number of copies. A line breaks only between names."""
    entries = [name if n == 1 else f"{name} x{n}" for name, n in Counter(names).items()]
    line = title + "".join(entries[:1])
    for entry in entries[1:]:
        if cell_len(f"{line}, {entry},") > _WIDTH:
            yield f"{line},"
            line = " " * len(title) + entry
        else:
            line += f", {entry}"
    if entries:
        yield line

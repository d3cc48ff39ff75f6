"""A discard pile as `play` shows it."""

from collections import Counter
from collections.abc import Iterable, Iterator

from cardkit.cli.columns import width_of
from cardkit.core.messages import COMMA
from cardkit.core.text import Lang, translate

_WIDTH = 96


def pile_lines(title: str, names: Iterable[str], lang: Lang) -> Iterator[str]:
    """Each name once, with its number of copies. A line breaks only between names."""
    entries = [name if n == 1 else f"{name} x{n}" for name, n in Counter(names).items()]
    comma = translate(COMMA, lang)
    line = title + "".join(entries[:1])
    for entry in entries[1:]:
        if width_of((line + comma + entry + comma).rstrip()) > _WIDTH:
            yield (line + comma).rstrip()
            line = " " * width_of(title) + entry
        else:
            line += comma + entry
    if entries:
        yield line

"""Looking up the terms of a game."""

import re
import textwrap
from collections.abc import Iterable, Sequence

import attrs

from cardkit.core.names import fold

_WIDTH = 96


@attrs.frozen
class Term:
    """A word of the rules, explained in our own words."""

    name: str
    other_names: tuple[str, ...]
    meaning: str


def definitions(text: str, glossary: Iterable[Term]) -> list[str]:
    """The lines that explain a term, or none. It may be plural, or have its number after it."""
    wanted = _key(text)
    return [
        line
        for term in glossary
        if wanted in map(_key, (term.name, *term.other_names))
        for line in textwrap.wrap(_definition(term), _WIDTH)
    ]


def contents(glossary: Sequence[Term]) -> list[str]:
    """The lines that list every term."""
    return textwrap.wrap(f"Terms: {', '.join(term.name for term in glossary)}.", _WIDTH)


def _definition(term: Term) -> str:
    others = f" ({', '.join(term.other_names)})" if term.other_names else ""
    return f"{term.name}{others}: {term.meaning}"


def _key(text: str) -> str:
    return re.sub(r"\(?([0-9]{1,2}|x)\)?$", "", fold(text)).removesuffix("s")

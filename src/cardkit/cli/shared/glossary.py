"""Looking up the terms of a game."""

import re
from collections.abc import Iterable, Sequence

import attrs

from cardkit.cli.columns import wrapped
from cardkit.cli.phrases import noted
from cardkit.core.messages import COMMA, joined, msg
from cardkit.core.names import fold
from cardkit.core.text import Lang, Text, translate

_WIDTH = 96


@attrs.frozen
class Term:
    """A word of the rules, explained in our own words."""

    name: Text
    other_names: tuple[str, ...]
    meaning: Text


def definitions(text: str, glossary: Iterable[Term], lang: Lang) -> list[str]:
    """The lines that explain a term, or none. It may be plural, or have its number after it."""
    wanted = _key(text)
    return [
        line
        for entry in glossary
        if wanted in map(_key, _names(entry, lang))
        for line in wrapped(_definition(entry, lang), _WIDTH)
    ]


def contents(glossary: Sequence[Term], lang: Lang) -> list[str]:
    """The lines that list every term."""
    line = msg("Terms: {terms}.", terms=joined((entry.name for entry in glossary), COMMA))
    return wrapped(translate(line, lang), _WIDTH)


def _names(entry: Term, lang: Lang) -> list[str]:
    """Its name in the language, and then each other name that may be typed."""
    names = [translate(entry.name, lang), translate(entry.name, "en"), *entry.other_names]
    return list(dict.fromkeys(names))


def _definition(entry: Term, lang: Lang) -> str:
    name, *others = _names(entry, lang)
    others = [other for other in others if lang == "en" or not other.isascii()]
    head = noted(name, joined(others, COMMA)) if others else name
    return translate(joined([head, entry.meaning], ": "), lang)


def _key(text: str) -> str:
    return re.sub(r"\(?([0-9]{1,2}|x)\)?$", "", fold(text)).removesuffix("s")

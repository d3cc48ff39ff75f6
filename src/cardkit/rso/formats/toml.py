"""Our own deck file, for people to edit and keep."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any
from unicodedata import normalize

import attrs

from cardkit.core.converter import make_converter
from cardkit.core.report import Problem
from cardkit.core.text import Lang
from cardkit.core.toml import Document, dumps
from cardkit.rso.cards import Card
from cardkit.rso.deck import Deck, Labels
from cardkit.rso.draft import Draft
from cardkit.rso.errors import CardNameError, DecklistError
from cardkit.rso.names import Names

VERSION = 1

is_toml = re.compile(
    r"""^[ \t]*+(?:version[ \t]*=[ \t]*[\d"']|(?:characters|cards)[ \t]*=[ \t]*\[|\[\[\w+\]\])""",
    re.MULTILINE,
).search

_converter = make_converter()


@attrs.define
class Entry:
    """A card by its id, its name or both."""

    id: str = ""
    name: str = ""
    copies: int = 1


@attrs.define
class DeckFile:
    """The schema. The first character leads."""

    name: str = ""
    aliases: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    characters: tuple[Entry, ...] = ()
    cards: tuple[Entry, ...] = ()


def read_toml(text: str, names: Names) -> Deck:
    """Read a deck file."""
    document = Document(text)
    file = document.structure(DeckFile, _converter, version=VERSION)
    draft = Draft(names)
    problems: list[Problem] = []
    for key, entries in (("characters", file.characters), ("cards", file.cards)):
        for index, entry in enumerate(entries):
            _add(draft, entry)
            # Finding a line is slow, so only a problem gets one.
            while len(problems) < len(draft.problems):
                line = document.line((key, index))
                problems.append(attrs.evolve(draft.problems[len(problems)], line=line))
    draft.problems = problems
    if draft.is_empty:
        raise DecklistError.bad_file("no cards were read")
    return Deck(draft.finish(), draft.cards, file.name, Labels(file.aliases, file.tags))


def write_toml(deck: Deck, lang: Lang) -> str:
    """Write a deck file."""
    data = {
        "name": deck.name,
        "aliases": deck.labels.aliases,
        "tags": deck.labels.tags,
        "characters": _entries(Counter(deck.characters), lang),
        "cards": _entries({card: deck.cards[card] for card in deck.in_order()}, lang),
    }
    return dumps({key: value for key, value in data.items() if value}, version=VERSION)


def _add(draft: Draft, entry: Entry) -> None:
    card = draft.names.by_id(entry.id)
    if card is None or not entry.name:
        draft.add_named(entry.id or entry.name, entry.copies)
        return
    try:
        found = draft.names.beside_id(card, normalize("NFKC", entry.name))
        draft.add(found, entry.copies, entry.id if found else entry.name, None)
    except CardNameError as error:
        draft.problems.append(error.problem())


def _entries(copies: Mapping[Card, int], lang: Lang) -> list[dict[str, Any]]:
    return [{"copies": n, "id": card.id, "name": card.name_in(lang)} for card, n in copies.items()]

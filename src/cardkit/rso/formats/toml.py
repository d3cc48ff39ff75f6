"""Our own deck file, for people to edit and keep."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any
from unicodedata import normalize

import attrs

from cardkit.core.converter import make_converter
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
    try:
        # Finding a line is slow, so an entry goes by its number until it has a problem.
        for number, entry in enumerate(file.characters + file.cards, 1):
            _add(draft, entry, number)
        characters = draft.finish()
    except DecklistError as error:
        places = [("characters", index) for index in range(len(file.characters))]
        places += [("cards", index) for index in range(len(file.cards))]
        raise DecklistError(
            attrs.evolve(problem, line=problem.line and document.line(places[problem.line - 1]))
            for problem in error.problems
        ) from None
    if draft.is_empty:
        raise DecklistError.bad_file("no cards were read")
    return Deck(characters, draft.cards, file.name, Labels(file.aliases, file.tags))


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


def _add(draft: Draft, entry: Entry, number: int) -> None:
    card = draft.names.by_id(entry.id)
    if card is None or not entry.name:
        draft.add_named(entry.id or entry.name, entry.copies, number)
        return
    try:
        found = draft.names.beside_id(card, normalize("NFKC", entry.name))
        draft.add(found, entry.copies, entry.id if found else entry.name, number)
    except CardNameError as error:
        draft.note(error.problem(number))


def _entries(copies: Mapping[Card, int], lang: Lang) -> list[dict[str, Any]]:
    return [{"copies": n, "id": card.id, "name": card.name_in(lang)} for card, n in copies.items()]

"""Reading our own deck file, which is for people to edit and keep."""

from unicodedata import normalize

import attrs

from cardkit.core.converter import make_converter
from cardkit.core.toml import Document
from cardkit.rso.deck import Deck, Labels
from cardkit.rso.draft import Draft, Entry
from cardkit.rso.errors import CardNameError, DecklistError
from cardkit.rso.formats.writers import TOML_VERSION
from cardkit.rso.names import Names

_converter = make_converter()


@attrs.define
class Listed:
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
    characters: tuple[Listed, ...] = ()
    cards: tuple[Listed, ...] = ()


def read_toml(text: str, names: Names) -> Deck:
    """Read a deck file."""
    document = Document(text)
    file = document.structure(DeckFile, _converter, version=TOML_VERSION)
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


def _add(draft: Draft, entry: Listed, number: int) -> None:
    card = draft.names.by_id(entry.id)
    if card is None or not entry.name:
        draft.add_named(entry.id or entry.name, entry.copies, number)
        return
    try:
        found = draft.names.beside_id(card, normalize("NFKC", entry.name))
        draft.add(Entry(found, entry.copies, entry.id if found else entry.name), number)
    except CardNameError as error:
        draft.note(error.problem(number))

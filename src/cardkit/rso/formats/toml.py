"""Reading our own deck file, which is for people to edit and keep."""

from typing import TypedDict
from unicodedata import normalize

import attrs

from cardkit.core.converter import make_converter
from cardkit.core.toml import Document
from cardkit.rso.deck import NO_LABELS, Deck, Labels, checked_deck
from cardkit.rso.draft import Draft
from cardkit.rso.errors import CardNameError, DecklistError
from cardkit.rso.formats.writers import TOML_VERSION
from cardkit.rso.names import Names

_converter, _quick = make_converter(), make_converter(detailed=False)


class Listed(TypedDict, total=False):
    """A card by its id, its name or both, with one copy by default."""

    id: str
    name: str
    copies: int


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
    document = Document.parse(text)
    file = document.structure(DeckFile, _converter, version=TOML_VERSION, quick=_quick)
    draft = Draft(names)
    try:
        _add(draft, file.characters + file.cards)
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
    labels = Labels(file.aliases, file.tags) if file.aliases or file.tags else NO_LABELS
    return checked_deck(characters, draft.cards, file.name, labels)


def _add(draft: Draft, cards: tuple[Listed, ...]) -> None:
    names = draft.names
    # Finding a line is slow, so an entry goes by its number until it has a problem.
    for number, listed in enumerate(cards, 1):
        id, name, copies = listed.get("id", ""), listed.get("name", ""), listed.get("copies", 1)
        card = names.by_id(id)
        if card is None or not name:
            draft.add_named(id or name, copies, number)
            continue
        try:
            found = (card,) if name == card.name else names.beside_id(card, normalize("NFKC", name))
            draft.add(found, copies, id if found else name, number)
        except CardNameError as error:
            draft.note(error.problem(number))

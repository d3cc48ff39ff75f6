"""Reading our own deck file, which is for people to edit and keep."""

from typing import TypedDict
from unicodedata import normalize

import attrs

from cardkit.core.io.converter import make_converter
from cardkit.core.io.toml import Document
from cardkit.core.messages import msg
from cardkit.rso.cards.errors import CardNameError
from cardkit.rso.cards.names import Names
from cardkit.rso.decks.collector import collect_or_raise, mention_of
from cardkit.rso.decks.deck import Deck, Labels
from cardkit.rso.decks.errors import DecklistError
from cardkit.rso.decks.mentions import Fault, Mention, SourceLine, Statement
from cardkit.rso.formats.writers import TOML_VERSION

_converter = make_converter()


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
    file = document.structure(DeckFile, _converter, version=TOML_VERSION)
    listed = {("characters", index): entry for index, entry in enumerate(file.characters)}
    listed |= {("cards", index): entry for index, entry in enumerate(file.cards)}
    if not listed:
        raise DecklistError.bad_file(msg("no cards were read"))
    mentions = [
        _mention(entry, SourceLine(document.line(path), ""), names)
        for path, entry in listed.items()
    ]
    return Deck(*collect_or_raise(mentions, names), file.name, Labels(file.aliases, file.tags))


def _mention(listed: Listed, line: SourceLine, names: Names) -> Statement:
    id, name, copies = listed.get("id", ""), listed.get("name", ""), listed.get("copies", 1)
    card = names.by_id(id)
    if card is None or not name:
        return mention_of(id or name, copies, names, line)
    try:
        found = names.beside_id(card, normalize("NFKC", name))
    except CardNameError as error:
        return Fault(line, error.problem())
    return Mention(line, found, copies, id if found else name)

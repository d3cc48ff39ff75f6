"""Cards from TOML: ours in `card_db`, and a user's own."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import attrs
import cattrs

from cardkit.core.errors import InputError
from cardkit.core.io.converter import KeyPath, make_converter
from cardkit.core.io.files import StrPath
from cardkit.core.io.toml import Document, shipped
from cardkit.core.messages import msg
from cardkit.rso.cards.card import Card, Character, Event, Spell, Support
from cardkit.rso.cards.terms import untranslated

VERSION = 1


@attrs.define(eq=False, repr=False)
class CardFile:
    """The schema of a file of cards."""

    character: tuple[Character, ...] = ()
    spell: tuple[Spell, ...] = ()
    support: tuple[Support, ...] = ()
    event: tuple[Event, ...] = ()


class CardSource(NamedTuple):
    """A card and where it is written, so that an error about it can give the line."""

    card: Card
    document: Document | None = None
    path: KeyPath = ()


def standard_cards() -> Iterator[CardSource]:
    """The printed cards."""
    for document in shipped("rso/cards"):
        yield from _cards(document)


def user_cards(path: StrPath) -> Iterator[CardSource]:
    """The cards of a file, or of all the TOML files in a folder."""
    paths = [Path(path)]
    if os.path.isdir(path):  # `Path.is_dir` raises for a name that is too long.
        paths = sorted(p for p in Path(path).rglob("*") if p.suffix.lower() == ".toml")
    sources = [source for file in paths for source in _cards(_load(file))]
    if not sources:
        raise InputError.bad_file(msg("there are no cards here"), source=str(path))
    yield from sources


def _load(path: Path) -> Document:
    document = Document.load(path)
    document.data = untranslated(document.data)
    return document


@cache
def _converter() -> cattrs.Converter:
    converter = make_converter()
    converter.register_structure_hook_func(lambda kind: kind is object, _unread_abilities)
    return converter


def _unread_abilities(table: object, _: object) -> object:
    """What `Card.abilities` holds until `_with_abilities` reads the table."""
    from cardkit.rso.abilities.model import Abilities

    return Abilities()


def _cards(document: Document) -> Iterator[CardSource]:
    file = document.structure(CardFile, _converter(), version=VERSION)
    for cards in (file.character, file.spell, file.support, file.event):
        for index, card in enumerate(cards):
            path = (card.kind, index)
            if card.abilities is not None:
                card = _with_abilities(card, document, path)
            yield CardSource(card, document, path)


def _with_abilities(card: Card, document: Document, path: KeyPath) -> Card:
    # The vocabulary is slow to import, and only a file with abilities needs it.
    from cardkit.rso.abilities.loading import read_abilities
    from cardkit.rso.cards.abilities import type_of

    abilities = read_abilities(type_of(card), document, (*path, "abilities"))
    return attrs.evolve(card, abilities=abilities)

"""Cards from TOML: ours in `card_db`, and a user's own."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import attrs
import cattrs

from cardkit.core.errors import InputError
from cardkit.core.io.converter import KeyPath, make_converter
from cardkit.core.io.files import StrPath
from cardkit.core.io.toml import Document, shipped
from cardkit.rso.cards.card import Card, Character, Event, Spell, Support

VERSION = 1


@attrs.define(eq=False, repr=False)
class CardFile:
    """The schema of a file of cards."""

    character: tuple[Character, ...] = ()
    spell: tuple[Spell, ...] = ()
    support: tuple[Support, ...] = ()
    event: tuple[Event, ...] = ()


Placed = tuple[Card, Document | None, KeyPath]
"""A card and where it is written, so that a clash with another card can be traced."""


def standard_cards() -> Iterator[Placed]:
    """The printed cards."""
    for document in shipped("rso/cards"):
        yield from _cards(document)


def user_cards(path: StrPath) -> Iterator[Placed]:
    """The cards of a file, or of all the TOML files in a folder."""
    paths = [Path(path)]
    if os.path.isdir(path):  # `Path.is_dir` raises for a name that is too long
        paths = sorted(p for p in Path(path).rglob("*") if p.suffix.lower() == ".toml")
    placed = [card for file in paths for card in _cards(Document.load(file))]
    if not placed:
        raise InputError.bad_file("there are no cards here", source=str(path))
    yield from placed


@cache
def _converter() -> cattrs.Converter:
    converter = make_converter()
    converter.register_structure_hook_func(lambda kind: kind is object, lambda table, _: table)
    return converter


def _cards(document: Document) -> Iterator[Placed]:
    file = document.structure(CardFile, _converter(), version=VERSION)
    for cards in (file.character, file.spell, file.support, file.event):
        for index, card in enumerate(cards):
            path = (card.kind, index)
            yield card if card.abilities is None else _able(card, document, path), document, path


def _able(card: Card, document: Document, path: KeyPath) -> Card:
    # Only a file that has abilities pays for their vocabulary.
    from cardkit.rso.abilities.loading import read_abilities
    from cardkit.rso.cards.abilities import type_of

    abilities = read_abilities(type_of(card), document, (*path, "abilities"))
    return attrs.evolve(card, abilities=abilities)

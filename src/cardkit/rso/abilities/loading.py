"""Abilities from TOML, checked as they load."""

from enum import Enum
from functools import cache, lru_cache
from types import GenericAlias, NoneType, UnionType
from typing import Any, get_args

import attrs
import cattrs

from cardkit.core.errors import CardkitError
from cardkit.core.io.converter import (
    FaultsError,
    KeyPath,
    expect,
    faults,
    is_open_tuple,
    make_converter,
    member,
)
from cardkit.core.io.toml import Document, shipped
from cardkit.core.messages import msg, one_of
from cardkit.core.text import quoted
from cardkit.rso.abilities import effects
from cardkit.rso.abilities.checks import CardType, mistakes
from cardkit.rso.abilities.model import Abilities


def read_abilities(card: CardType, document: Document, path: KeyPath) -> Abilities:
    """The abilities that stand at a place in a file, or the error that names card and field."""
    table: Any = document.data
    for key in path:
        table = table[key]
    try:
        return checked_abilities(card, table)
    except (cattrs.BaseValidationError, CardkitError) as error:
        raise document.error(faults(error, path)) from None


def checked_abilities(card: CardType, table: object) -> Abilities:
    """The abilities in a table. It raises what a converter would."""
    abilities = _converter().structure(expect(table, dict), Abilities)
    if found := list(mistakes(card, abilities)):
        raise FaultsError(found)
    return abilities


def plain_data(part: object) -> object:
    """A part of an ability as a card file writes it, with its verb first and no defaults."""
    if isinstance(part, tuple):
        return list(map(plain_data, part))
    kind: type = type(part)
    if not attrs.has(kind):
        return part.value if isinstance(part, Enum) else part
    fields = sorted(attrs.fields(kind), key=lambda field: field.inherited)
    values = ((field, getattr(part, field.name)) for field in fields)
    return {field.name: plain_data(value) for field, value in values if value != field.default}


@lru_cache(2048)
def printed_abilities(id: str, card: CardType) -> Abilities | None:
    """The abilities in `card_db` for an id. They load a card at a time, as a game needs few."""
    document = _shipped().get(id)
    return read_abilities(card, document, (id,)) if document else None


@cache
def _shipped() -> dict[str, Document]:
    documents = shipped("rso/abilities")
    return {id: document for document in documents for id in document.data if id != "version"}


@lru_cache(16384)
def _shared(part: object) -> object:
    """One copy of parts that many cards have, which the engine's caches then know by sight."""
    return part


@cache
def _converter() -> cattrs.Converter:
    converter = make_converter()

    def union_member(value: Any, union: Any) -> Any:
        members = [kind for kind in get_args(union) if kind is not NoneType]
        tables = [kind for kind in members if attrs.has(kind)]
        if isinstance(value, dict) and tables:
            return _shared(converter.structure(value, _by_verb(value, tables)))
        return _scalar(value, [kind for kind in members if kind not in tables])

    def several(value: Any, kind: Any) -> tuple[Any, ...]:
        values = [value] if isinstance(value, str) else expect(value, list)
        as_list: Any = GenericAlias(list, get_args(kind)[:1])
        return tuple(converter.structure(values, as_list))

    # Unions are looked into only when a value arrives, which lets the vocabulary refer to itself.
    converter.register_structure_hook_func(lambda kind: isinstance(kind, UnionType), union_member)
    converter.register_structure_hook_func(is_open_tuple, several)
    return converter


def _by_verb(table: dict[str, Any], kinds: list[type]) -> type:
    if len(kinds) == 1:
        return kinds[0]
    verbs = {effects.verb_of(kind): kind for kind in kinds}
    for key in table:
        if key in verbs:
            return verbs[key]
    found = quoted(next(iter(table), ""))
    raise CardkitError(
        msg("{word} is no verb here; use {verbs}", word=found, verbs=one_of(sorted(verbs)))
    )


def _scalar(value: Any, kinds: list[type]) -> Any:
    if type(value) in kinds:
        return value
    enums = [kind for kind in kinds if issubclass(kind, Enum)]
    for enum in enums:
        if any(value == choice.value for choice in enum):
            return enum(value)
    if enums and len(enums) == len(kinds):
        return member(value, enums[0])
    return expect(value, kinds[0] if kinds else dict)

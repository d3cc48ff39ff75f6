"""Plain data to attrs values, strictly: cattrs alone would load 2.9 as 2."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, IntEnum, StrEnum
from itertools import islice
from typing import Any, TypeVar, get_args, get_origin

import attrs
import cattrs
from cattrs.errors import (
    AttributeValidationNote,
    BaseValidationError,
    ForbiddenExtraKeysError,
    IterableValidationNote,
)

from cardkit.core.arguments import member_named
from cardkit.core.errors import PROBLEM_LIMIT, CardkitError, FieldError, InputError
from cardkit.core.frozen import FrozenMap
from cardkit.core.messages import SEMICOLON, joined, msg, one_of, term
from cardkit.core.names import Speller
from cardkit.core.text import Text, quoted

E = TypeVar("E", bound=Enum)

KeyPath = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""

Hook = Callable[[Any, Any], Any]

_TYPE_NAMES: dict[type, Text] = {
    bool: term("type", "true or false"),
    int: term("type", "a whole number"),
    str: term("type", "text in quotes"),
    list: term("type", "a list"),
    dict: term("type", "a table"),
}


def make_converter() -> cattrs.Converter:
    """A converter that refuses unknown keys and never coerces a value."""
    return make_strict(cattrs.Converter(forbid_extra_keys=True, omit_if_default=True))


def make_strict(converter: cattrs.Converter) -> cattrs.Converter:
    """Make a converter refuse a value of the wrong type, where cattrs would coerce it."""
    for scalar in (bool, int, str):
        converter.register_structure_hook(scalar, expect)
        converter.register_structure_hook(scalar | None, _optional_hook(scalar))
    for base in (Enum, IntEnum, StrEnum):
        converter.register_structure_hook(base, member)
    converter.register_structure_hook_factory(_is_list, lambda t: _list_hook(t, converter))
    converter.register_structure_hook_factory(_is_frozen_map, lambda t: _map_hook(t, converter))
    return converter


def expect(value: Any, wanted: type) -> Any:
    """Return the value if it has exactly this type."""
    if type(value) is wanted:
        return value
    if isinstance(value, str):
        found: Text = quoted(value)
    elif type(value) in (list, dict):
        found = _TYPE_NAMES[type(value)]
    else:
        found = "null" if value is None else str(value).lower()
    raise _unexpected(_TYPE_NAMES[wanted], found)


def _unexpected(wanted: Text, found: Text) -> CardkitError:
    return CardkitError(msg("expected {wanted}, found {found}", wanted=wanted, found=found))


def _optional_hook(wanted: type) -> Hook:
    return lambda value, _: None if value is None else expect(value, wanted)


class FaultsError(CardkitError):
    """Several faults inside one value, each with its path from there."""

    def __init__(self, found: Iterable[tuple[KeyPath, Text]]) -> None:
        self.faults = tuple(found)
        super().__init__(self.faults)

    @property
    def wording(self) -> Text:
        """All the reasons."""
        return joined((reason for _, reason in self.faults), SEMICOLON)


def faults(error: BaseException, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Text]]:
    """Flatten what a converter raised into places and reasons."""
    for note in getattr(error, "__notes__", ()):
        if isinstance(note, AttributeValidationNote):
            path = (*path, note.name)
        elif isinstance(note, IterableValidationNote):
            path = (*path, note.index)
    if isinstance(error, BaseValidationError):
        for inner in error.exceptions:
            yield from faults(inner, path)
    elif isinstance(error, ForbiddenExtraKeysError):
        for key in sorted(error.extra_fields):
            yield (*path, key), _unknown_key(key, error.cl)
    elif isinstance(error, FieldError):
        yield (*path, *error.field.split(".")), error.reason
    elif isinstance(error, FaultsError):
        yield from (((*path, *place), reason) for place, reason in error.faults)
    elif isinstance(error, InputError):  # A value such as a decklist has its own reader.
        yield from ((path, problem.wording) for problem in error.problems)
    elif isinstance(error, CardkitError):
        yield path, error.wording
    elif isinstance(error, KeyError):
        yield path, msg("missing")
    else:
        yield path, msg("expected a table")


def _unknown_key(key: str, model: Any) -> Text:
    keys = (
        [f.name for f in attrs.fields(model) if f.init]
        if attrs.has(model)
        else model.__annotations__
    )
    near = Speller(keys).nearest(key, 1)
    return msg("unknown key; did you mean {key}?", key=near[0]) if near else msg("unknown key")


def is_open_tuple(annotation: Any) -> bool:
    """Whether this is `tuple[X, ...]`."""
    return get_origin(annotation) is tuple and get_args(annotation)[-1] is ...


def _is_list(annotation: Any) -> bool:
    origin: object = get_origin(annotation)
    return origin is list or is_open_tuple(annotation)


def _is_frozen_map(annotation: Any) -> bool:
    origin: object = get_origin(annotation)
    return origin is FrozenMap


def member(value: Any, enum: type[E]) -> E:
    """Return the member of an enum that has this value, or this word in another language."""
    try:
        return enum(value)
    except ValueError:
        is_translated = isinstance(value, str) and not value.isascii()
        if is_translated and (found := member_named(value, enum)) is not None:
            return found
        choices = one_of(f'"{choice.value}"' for choice in enum)
        raise _unexpected(choices, quoted(str(value))) from None


def _list_hook(annotation: Any, converter: cattrs.Converter) -> Hook:
    sequence, item_type = get_origin(annotation), get_args(annotation)[0]
    hook = converter.get_structure_hook(item_type)

    def structure(items: Any, _: Any) -> Any:
        return sequence(_structure_items(enumerate(expect(items, list)), hook, item_type))

    return structure


def _map_hook(annotation: Any, converter: cattrs.Converter) -> Hook:
    key_type, value_type = get_args(annotation)
    key_hook, value_hook = map(converter.get_structure_hook, (key_type, value_type))

    def structure(table: Any, _: Any) -> FrozenMap[Any, Any]:
        expect(table, dict)
        keys = _structure_items(zip(table, table, strict=True), key_hook, key_type)
        values = _structure_items(table.items(), value_hook, value_type)
        return FrozenMap(zip(keys, values, strict=True))

    return structure


def _structure_items(items: Iterable[tuple[Any, Any]], hook: Hook, kind: Any) -> list[Any]:
    """Structure the items of a list or a table. Unlike cattrs, stop at the limit on problems."""
    results, errors, fault_count = [], [], 0
    for place, item in items:
        try:
            results.append(hook(item, kind))
        except Exception as error:
            error.add_note(IterableValidationNote(f"at {place}", place, kind))
            errors.append(error)
            fault_count += len(list(islice(faults(error), PROBLEM_LIMIT)))
            if fault_count >= PROBLEM_LIMIT:
                break
    if errors:
        raise BaseValidationError("bad items", errors, kind)
    return results

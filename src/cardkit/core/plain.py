"""Values as plain data: the dicts, lists, text and numbers that JSON can hold.

An attrs value becomes a dict of its public fields, unless its class has one of the decorators here.
"""

from collections.abc import Callable, Mapping
from enum import Enum, StrEnum
from fractions import Fraction
from functools import cache, partial
from operator import attrgetter
from types import FunctionType
from typing import Any, TypeVar, get_args, get_origin

import attrs
import cattrs
from cattrs.gen import make_dict_unstructure_fn, override

from cardkit.core.text import Wording

ClassT = TypeVar("ClassT", bound=type)
Hook = Callable[[Any], Any]


def keys(*names: str, **renamed: str) -> Callable[[ClassT], ClassT]:
    """Give a class these keys, each from the field or the property that it names."""
    return _with("_plain_keys", dict(zip(names, names, strict=True)) | renamed)


def known_by(field: str) -> Callable[[ClassT], ClassT]:
    """Let one field stand for a class's values, as an id does for a card."""
    return _with("_plain_id", field)


def _with(name: str, value: object) -> Callable[[ClassT], ClassT]:
    def decorate(cls: ClassT) -> ClassT:
        setattr(cls, name, value)
        return cls

    return decorate


def to_dict(value: object) -> dict[str, Any]:
    """A value as plain data."""
    data: dict[str, Any] = _converter().unstructure(value)
    return data


@cache
def _converter() -> cattrs.Converter:
    return add_hooks(cattrs.Converter())


def add_hooks(converter: cattrs.Converter) -> cattrs.Converter:
    """Make a converter give plain data."""
    register = converter.register_unstructure_hook_factory
    register(attrs.has, lambda cls: fields_hook(cls, converter))
    register(_is(tuple), lambda kind: _tuple_hook(kind, converter))
    register(_is(Mapping), lambda kind: _mapping_hook(kind, converter))
    register(_has("_plain_keys"), lambda cls: keys_hook(cls._plain_keys, converter))
    register(_has("_plain_id"), lambda cls: attrgetter(cls._plain_id))
    register(_is(Enum), lambda _: attrgetter("value"))
    converter.register_unstructure_hook(StrEnum, str)
    converter.register_unstructure_hook(Fraction, float)
    converter.register_unstructure_hook(Wording, str)
    for maker in (FunctionType, partial, type):  # A match may hold what makes its agents.
        converter.register_unstructure_hook(maker, _name_of_function)
    return converter


def fields_hook(cls: Any, converter: cattrs.Converter, *omitted: str) -> Hook:
    """The hook that gives a dict of the public fields, but for those that are omitted."""
    private = [field.name for field in attrs.fields(cls) if field.name.startswith("_")]
    overrides: dict[str, Any] = {name: override(omit=True) for name in (*private, *omitted)}
    return make_dict_unstructure_fn(cls, converter, **overrides)


def keys_hook(attributes: Mapping[str, str], converter: cattrs.Converter) -> Hook:
    """The hook that gives a dict of these keys, each from an attribute."""
    return lambda value: {
        key: converter.unstructure(getattr(value, name)) for key, name in attributes.items()
    }


def _name_of_function(function: Any) -> str:
    return str(getattr(function, "func", function).__name__)


def _is(base: type) -> Callable[[Any], bool]:
    return lambda kind: isinstance(cls := get_origin(kind) or kind, type) and issubclass(cls, base)


def _has(name: str) -> Callable[[Any], bool]:
    return lambda kind: isinstance(kind, type) and hasattr(kind, name)


def _tuple_hook(kind: Any, converter: cattrs.Converter) -> Hook:
    types = get_args(kind)
    hook = converter.get_unstructure_hook(types[0] if types[1:] == (...,) else Any)
    return lambda items: list(map(hook, items))


def _mapping_hook(kind: Any, converter: cattrs.Converter) -> Hook:
    key_type, value_type = get_args(kind) or (Any, Any)
    key, value = map(converter.get_unstructure_hook, (key_type, value_type))

    def joined_key(parts: tuple[object, ...]) -> str:
        return ",".join(map(str, key(parts)))

    # The keys of JSON are text, so a lineup's is its ids with commas between them.
    key_hook = joined_key if _is(tuple)(key_type) else key
    return lambda mapping: dict(
        zip(map(key_hook, mapping), map(value, mapping.values()), strict=True)
    )

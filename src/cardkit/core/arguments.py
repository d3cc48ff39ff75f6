"""Converting the arguments of public calls. Each refusal is a `FieldError` that names one."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from functools import lru_cache
from math import inf
from numbers import Integral, Real
from types import NoneType, UnionType
from typing import TypeVar, Union, get_args, get_origin, overload

import attrs

from cardkit.core.catalogues import LANGUAGES
from cardkit.core.errors import CardkitError, FieldError
from cardkit.core.messages import deferred, msg, one_of
from cardkit.core.names import fold
from cardkit.core.text import Lang, Text, quoted, translate

T = TypeVar("T")
E = TypeVar("E", bound=Enum)

_SINGLE = (str, bytes, bytearray, Mapping)
_TYPE_NAMES: dict[type, Text] = {
    bool: one_of(["True", "False"]),
    int: msg("a whole number"),
    str: msg("text"),
    NoneType: "None",
}


def unexpected(value: object, name: str, wanted: Text) -> FieldError:
    """The error for a wrong argument: `deck: expected rso.Deck, found 3.5`."""
    reason = msg("expected {wanted}, found {found}", wanted=wanted, found=shown(value))
    return FieldError(name, reason)


def shown(value: object) -> Text:
    """An argument, for a message. One that may be too long to print is only described."""
    if isinstance(value, str):
        return quoted(value)
    if value is None or isinstance(value, float) or (isinstance(value, int) and abs(value) < 1e9):
        return repr(value)
    if isinstance(value, int):
        return msg("(a number of 10 digits or more)")
    return msg("a value of type {type}", type=_class_name(type(value)))


def as_instance(value: object, kind: type[T], name: str, wanted: Text = "") -> T:
    """The value, if it is of this class."""
    if isinstance(value, kind):
        return value
    raise unexpected(value, name, wanted or _wanted(kind))


def as_text(value: object, name: str) -> str:
    """The value, if it is text."""
    return as_instance(value, str, name)


def as_flag(value: object, name: str) -> bool:
    """The value, if it is `True` or `False`. Any other, such as `"no"`, is refused."""
    return as_instance(value, bool, name)


def is_whole(value: object) -> bool:
    """Whether the value is a whole number, which may be NumPy's. `True` is not one."""
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def as_whole(value: object, name: str, low: int | None = None, high: int | None = None) -> int:
    """A whole number, within the bounds that are given."""
    if type(value) is int or (isinstance(value, Integral) and is_whole(value)):
        number = int(value)
        if (low is None or low <= number) and (high is None or number <= high):
            return number
    raise unexpected(value, name, _whole_numbers(low, high))


def as_seconds(value: object) -> float:
    """A budget in time."""
    if isinstance(value, Real) and not isinstance(value, bool) and 0 < float(value) < inf:
        return float(value)
    raise CardkitError(msg("a budget in time must be a number above 0"))


def _whole_numbers(low: int | None, high: int | None) -> Text:
    if low is not None and high is not None:
        return msg("a whole number from {low:,} to {high:,}", low=low, high=high)
    if low is not None:
        return msg("a whole number of {low:,} or more", low=low)
    return _wanted(int) if high is None else msg("a whole number up to {high:,}", high=high)


def as_member(value: object, enum: type[E], name: str) -> E:
    """A member of an enum, or the one that text names, whatever its case, spaces and hyphens."""
    if isinstance(value, enum):
        return value
    if isinstance(value, str) and (member := member_named(value, enum)) is not None:
        return member
    raise unexpected(value, name, one_of(deferred(_choice, member) for member in enum))


def _choice(member: Enum, lang: Lang) -> str:
    """What to type for a member, in quotes."""
    word = member.value if isinstance(member.value, str) else member.name.lower()
    wording = word if lang == "en" else getattr(member, "wording", word)
    return f'"{translate(wording, lang)}"'


def member_named(text: str, enum: type[E]) -> E | None:
    """The member that text names: by its name, its value, or its `wording` in any language."""
    letters = _letters(text)
    # English is first, so an English word for a member loads no catalogue.
    for lang in LANGUAGES:
        if letters in (names := _member_names(enum, lang)):
            return enum[names[letters]]
    return None


@lru_cache(256)
def _member_names(enum: type[Enum], lang: Lang) -> dict[str, str]:
    """The name of each member, under each word for it."""
    worded = {translate(getattr(m, "wording", m.name), lang): m.name for m in enum}
    plain = {str(word): m.name for m in enum for word in (m.name, m.value)}
    return {_letters(word): name for word, name in (worded | plain).items()}


def as_iterable(value: T | Iterable[T]) -> Iterable[T]:
    """The items of an iterable, or one item alone. Text, bytes and a mapping are each one item.

    It refuses nothing, so the caller converts or checks each item.
    """
    if isinstance(value, Iterable) and not isinstance(value, _SINGLE):
        return value
    return (value,)  # type: ignore[return-value]


@overload
def as_tuple(value: T | Iterable[T]) -> tuple[T, ...]: ...
@overload
def as_tuple(value: object) -> tuple[object, ...]: ...  # type: ignore[overload-cannot-match]
def as_tuple(value: object) -> tuple[object, ...]:
    """The items of `as_iterable`, in a tuple."""
    return tuple(value if isinstance(value, (tuple, list)) else as_iterable(value))


def as_strings(value: str | Iterable[str]) -> tuple[str, ...]:
    """`as_tuple`, as the attrs converter of a field of texts."""
    return as_tuple(value)


def as_counts(value: object, name: str, high: int | None = None) -> list[tuple[object, int]]:
    """Pair items with their copies, from a mapping to counts, an iterable or one item.

    An item may come twice. One with no copies is left out.
    """
    if not isinstance(value, Mapping):
        return [(item, 1) for item in as_tuple(value)]
    pairs = [(item, as_whole(count, name, 0, high)) for item, count in value.items()]
    return [(item, count) for item, count in pairs if count]


def as_copies(
    value: object, convert: Callable[[object], T], name: str, high: int | None = None
) -> Counter[T]:
    """The copies of each item of `as_counts`, which `convert` looks up or refuses."""
    copies = Counter[T]()
    for item, count in as_counts(value, name, high):
        copies[convert(item)] += count
    return copies


def as_path(value: object, name: str = "path") -> str:
    """A path as text. A number is refused, since `open` would take it for a file descriptor."""
    path = os.fspath(value) if isinstance(value, os.PathLike) else value
    return as_instance(path, str, name, msg("a path"))


def check_function(value: object, name: str) -> None:
    """Refuse a value that cannot be called."""
    if not callable(value):
        raise unexpected(value, name, msg("a function"))


def check_fields(value: attrs.AttrsInstance) -> None:
    """Refuse a field that does not fit its annotation. Call it first in `__attrs_post_init__`.

    It knows classes, unions, `tuple[X, ...]` and mappings, and passes any other annotation.
    """
    for name, check in _field_checks(type(value)):
        check(getattr(value, name), name)


_Check = Callable[[object, str], None]


@lru_cache(maxsize=256)
def _field_checks(model: type[attrs.AttrsInstance]) -> list[tuple[str, _Check]]:
    return [(field.name, _check_of(field.type)) for field in attrs.fields(model) if field.init]


def _check_of(annotation: object) -> _Check:
    is_union = get_origin(annotation) in (Union, UnionType)
    options = get_args(annotation) if is_union else (annotation,)
    classes = tuple(get_origin(option) or option for option in options)
    if not all(isinstance(kind, type) for kind in classes):
        return lambda value, name: None
    kinds = tuple(kind for kind in classes if isinstance(kind, type))
    parts = [_check_of(part) for option in options for part in get_args(option)]
    takes_flags = bool in kinds or object in kinds

    def check(value: object, name: str) -> None:
        if not isinstance(value, kinds) or (type(value) is bool and not takes_flags):
            raise unexpected(value, name, one_of(map(_wanted, kinds)))
        if parts and isinstance(value, tuple):
            for item in value:
                parts[0](item, name)
        elif parts and isinstance(value, dict):
            for key, item in value.items():
                parts[0](key, name)
                parts[1](item, name)

    return check


def _wanted(kind: type) -> Text:
    return msg("a mapping") if issubclass(kind, dict) else _TYPE_NAMES.get(kind, _class_name(kind))


def _class_name(kind: type) -> str:
    """A game's class has the game in front, since both have a `Game`, a `Card` and so on."""
    package = kind.__module__.split(".")[:2]
    of_game = package in (["cardkit", "rso"], ["cardkit", "rakutan"])
    return f"{package[1]}.{kind.__name__}" if of_game else kind.__name__


def _letters(word: str) -> str:
    return fold(word).replace("-", "").replace("_", "")

"""JSON in and out, as a cattrs converter that also takes the caller's own lists and classes."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from typing import Any, NamedTuple, NoReturn, TypeVar, get_origin

import attrs
import cattrs
from cattrs.preconf import json as preconf

from cardkit.core import plain
from cardkit.core.arguments import unexpected
from cardkit.core.errors import PROBLEM_LIMIT, CardkitError, InputError
from cardkit.core.io import limits
from cardkit.core.io.converter import KeyPath, expect, faults, make_strict
from cardkit.core.messages import joined, msg
from cardkit.core.report import Problem
from cardkit.core.text import Text, printable, quoted

T = TypeVar("T")

VERSION = 1


class Form(NamedTuple):
    """How a class that users store is written, and how it is read back."""

    write: Callable[[Any], dict[str, Any]]
    read: Callable[[dict[str, Any], Any], Any]
    """It is given the data without its version, and the class that was asked for."""


def inner_converter() -> cattrs.Converter:
    """A converter for the parts of values. A game adds its own hooks."""
    return plain.add_hooks(make_strict(cattrs.Converter(forbid_extra_keys=True)))


def plain_form(inner: cattrs.Converter) -> Form:
    """The form of a class that is written alike by itself and inside another value."""
    return Form(inner.unstructure, inner.structure)


class JsonConverter(preconf.JsonConverter):
    """The converter of one game. Bad input raises `InputError`, with the path of each field."""

    @classmethod
    def of(cls, game: str, inner: cattrs.Converter, forms: Mapping[type, Form]) -> "JsonConverter":
        """A converter that writes every value of a game, and reads those that have a form."""
        converter = cls(forbid_extra_keys=True)
        preconf.configure_converter(converter)
        make_strict(converter)
        hooks = _Hooks(game, inner, forms)
        converter.register_unstructure_hook_factory(_is_ours, hooks.writer)
        converter.register_structure_hook_factory(_is_ours, hooks.reader)
        return converter

    def dumps(self, obj: Any, unstructure_as: Any = None, **kwargs: Any) -> str:
        """Write a value. Further arguments go to `json.dumps`."""
        return super().dumps(obj, unstructure_as, **{"default": _refuse_value} | kwargs)

    def loads(self, data: bytes | str, cl: type[T], **kwargs: Any) -> T:
        """Read a value of a class, strictly."""
        value: T = self.structure(parse(data), cl)
        return value

    def structure(self, obj: Any, cl: Any) -> Any:
        """Read a value from JSON that is already parsed."""
        if not isinstance(cl, type) and get_origin(cl) is None:
            raise unexpected(cl, "cl", msg("a class"))
        try:
            return super().structure(obj, cl)
        except (cattrs.BaseValidationError, CardkitError) as error:
            raise _error(faults(error)) from None
        except RecursionError:
            raise InputError.bad_file(limits.TOO_DEEP) from None


def _is_ours(kind: Any) -> bool:
    cls = get_origin(kind) or kind
    is_container = isinstance(cls, type) and issubclass(cls, dict | str | int)
    return isinstance(cls, type) and cls.__module__.startswith("cardkit.") and not is_container


@attrs.frozen
class _Hooks:
    """The hooks for a value that stands by itself, or in a list or a class of the caller's."""

    game: str
    inner: cattrs.Converter
    forms: Mapping[type, Form]

    def writer(self, kind: Any) -> plain.Hook:
        cls = get_origin(kind) or kind
        if cls.__module__.split(".")[1] not in ("core", self.game):
            return _refuse_value
        if form := self._form(cls):
            return lambda value: {"version": VERSION, **form.write(value)}
        return self.inner.unstructure

    def reader(self, kind: Any) -> Callable[[Any, Any], Any]:
        cls = get_origin(kind) or kind
        form = self._form(cls)

        def read(data: Any, _: Any) -> Any:
            if form is None:
                raise CardkitError(msg("this converter cannot load {kind}", kind=cls.__name__))
            fields = dict(expect(data, dict))
            limits.check_version(fields.pop("version", VERSION), VERSION)
            return form.read(fields, cls)

        return read

    def _form(self, cls: type) -> Form | None:
        return next((self.forms[base] for base in cls.__mro__ if base in self.forms), None)


def _refuse_value(value: object) -> NoReturn:
    raise unexpected(
        value, "obj", msg("a value of this converter's game, such as a record or a view")
    )


def parse(data: bytes | str) -> Any:
    """The value in a user's JSON, within the limits on size and depth."""
    limits.check_input(data)
    try:
        text = (data if isinstance(data, str) else data.decode()).removeprefix("\ufeff")
    except UnicodeDecodeError:
        raise InputError.bad_file(msg("JSON must be in UTF-8")) from None
    limits.check_parts(text)
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        near = quoted(text[error.pos : error.pos + 20])
        reason = msg("not valid JSON: {cause} at {text}", cause=error.msg, text=near)
        raise InputError.bad_file(reason, error.lineno) from None
    except RecursionError:
        raise InputError.bad_file(limits.TOO_DEEP) from None
    except ValueError:  # Python limits the digits of an int.
        raise InputError.bad_file(limits.TOO_MANY_DIGITS) from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Refuse a repeated key, since keeping only its last value could drop a card."""
    data = dict(pairs)
    if len(data) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise InputError.bad_file(msg("the key {key} stands twice", key=quoted(key)))
    return data


_DECODER = json.JSONDecoder(object_pairs_hook=_object)


def _error(found: Iterable[tuple[KeyPath, Text]]) -> InputError:
    return InputError(
        Problem("bad-file", joined([_path_text(path), reason], ": "))
        for path, reason in islice(found, PROBLEM_LIMIT)
    )


def _path_text(path: KeyPath) -> str:
    """A place as JSONPath writes it: `$.players[0].name`."""
    steps = (f"[{step}]" if isinstance(step, int) else f".{str(step)[:80]}" for step in path)
    return printable("$" + "".join(steps))


def at(field: str, read: Callable[[], T]) -> T:
    """Read one field by hand, so that a fault in it gets the field's name in its path."""
    try:
        return read()
    except (cattrs.BaseValidationError, CardkitError) as error:
        error.add_note(cattrs.AttributeValidationNote(f"in {field}", field, Any))
        raise

"""The one mapping type that frozen values hold."""

from collections.abc import Mapping
from typing import Any, NoReturn, Self, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class FrozenMap(dict[K, V]):
    """A hashable dict that refuses every change. It keeps order, and equals a plain dict."""

    # It is a dict so that it prints, compares and converts to JSON as one.
    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[type[Self], tuple[dict[K, V]]]:
        return type(self), (dict(self),)

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("a FrozenMap cannot be changed; change a dict(...) copy of it")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse


def freeze(mapping: Mapping[Any, Any]) -> FrozenMap[Any, Any]:
    """The attrs converter for a mapping field. It leaves any other value to `check_fields`."""
    is_unfrozen = type(mapping) is not FrozenMap and isinstance(mapping, Mapping)
    return FrozenMap(mapping) if is_unfrozen else mapping  # type: ignore[return-value]

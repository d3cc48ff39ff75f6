"""Remembering what short texts mean."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

_MOST_TEXTS = 8192
_LONGEST_TEXT = 120


class _Memo(dict[str, T]):
    # Not `lru_cache`, which would keep a text of any length.
    __slots__ = ("_read",)

    def __init__(self, read: Callable[[str], T]) -> None:
        self._read = read

    def __missing__(self, text: str) -> T:
        meaning = self._read(text)
        if len(text) <= _LONGEST_TEXT:
            if len(self) >= _MOST_TEXTS:
                self.clear()
            self[text] = meaning
        return meaning


def remembering(read: Callable[[str], T]) -> Callable[[str], T]:
    """The same function with a bounded memory. Its results are shared, so never change one."""
    return _Memo(read).__getitem__

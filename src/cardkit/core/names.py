"""Comparing names as people type them."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from functools import lru_cache

_IGNORED = [*range(0x300, 0x370), *range(0x200B, 0x2010), 0x2060, 0xFEFF, 0xAD, *map(ord, "・·")]
_LOOK_ALIKES = {'"': "“”„‟‘’‚‛′「」『』«»〝〞〟", "-": "‐‑‒–—―−ー─", "~": "〜∼˜"}
_PLAIN: dict[int, str | None] = dict.fromkeys(_IGNORED) | {
    ord(sign): plain for plain, signs in _LOOK_ALIKES.items() for sign in signs
}

has_digit = re.compile(r"\d").search


@lru_cache(2)  # each form that a line is tried as asks again
def fold(name: str) -> str:
    """Drop case, width, accents and spacing, and unify look-alike quotes, dashes and tildes."""
    if not name.isascii():
        name = unicodedata.normalize("NFKD", name).translate(_PLAIN)
    return "".join(name.casefold().split()).replace("'", '"').replace('""', '"')


def _shape(name: str) -> tuple[bool, int]:
    return name.isascii(), len(name)


class Speller:
    """Finds the folded names that are near a mistyped one."""

    # RapidFuzz is imported on use: it takes 11 ms, and most input has no typo.

    def __init__(self, names: Iterable[str]) -> None:
        self._names = sorted(names, key=_shape)
        self._typo_tests = lru_cache(128)(self._typo_test)

    def nearest(self, text: str, limit: int) -> list[str]:
        """The likeliest names, best first."""
        from rapidfuzz import fuzz, process

        key = fold(text)[:200]
        alike = process.extract(key, self._names, scorer=fuzz.ratio, limit=limit, score_cutoff=65)
        containing = (name for name in self._names if len(key) > 1 and key in name)
        best = [name for name, score, _ in alike if score >= 80]
        return list(dict.fromkeys([*best, *containing, *(name for name, _, _ in alike)]))[:limit]

    def is_typo(self, text: str) -> bool:
        """Whether a slip in one letter of six makes the text a name."""
        key = fold(text)
        return self._typo_tests(key.isascii(), len(key))(key)

    def _typo_test(self, is_ascii: bool, length: int) -> Callable[[str], bool]:
        from rapidfuzz import distance, process

        slips = max((length + 2) // 6, length > 2)
        start = bisect_left(self._names, (is_ascii, length - slips), key=_shape)
        end = bisect_right(self._names, (is_ascii, length + slips), key=_shape)
        cost = 2 * slips  # of a wrong letter or a swapped pair
        names, indel = self._names[start:end], distance.Indel.distance
        # With no cutoff, the search is quicker.
        return lambda key: bool(names) and process.extractOne(key, names, scorer=indel)[1] <= cost

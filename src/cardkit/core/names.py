"""Comparing names as people type them."""

import unicodedata
from collections.abc import Iterable

INVISIBLE = (
    *(0xAD, 0x61C, 0x180E, 0x2800, 0x3164, 0xFEFF),
    *range(0x200B, 0x2010),
    *range(0x202A, 0x202F),
    *range(0x2060, 0x206A),
    *range(0xFE00, 0xFE10),
)
"""The invisible code points that pasted text may hold."""

_IGNORED = [*range(0x300, 0x370), *INVISIBLE, *map(ord, "・·")]
_LOOK_ALIKES = {'"': "“”„‟‘’‚‛′「」『』«»〝〞〟", "-": "‐‑‒–—―−ー─", "~": "〜∼˜"}
_PLAIN: dict[int, str | None] = dict.fromkeys(_IGNORED) | {
    ord(sign): plain for plain, signs in _LOOK_ALIKES.items() for sign in signs
}


def fold(name: str) -> str:
    """Drop case, width, accents and spacing, and unify look-alike quotes, dashes and tildes."""
    if not name.isascii():
        name = unicodedata.normalize("NFKD", name).translate(_PLAIN)
    return "".join(name.casefold().split()).replace("'", '"').replace('""', '"')


class Speller:
    """Finds the folded names that are near a mistyped one."""

    # RapidFuzz is imported on use, since it is slow to import and most input has no typo.

    def __init__(self, names: Iterable[str]) -> None:
        self._names = sorted(names, key=len)
        self._by_script_and_length: dict[tuple[bool, int], list[str]] = {}
        for name in self._names:
            self._by_script_and_length.setdefault((name.isascii(), len(name)), []).append(name)

    def nearest(self, text: str, limit: int) -> list[str]:
        """The likeliest names, best first."""
        from rapidfuzz import fuzz, process

        key = fold(text)[:200]
        alike = process.extract(key, self._names, scorer=fuzz.ratio, limit=limit, score_cutoff=65)
        containing = (name for name in self._names if len(key) > 1 and key in name)
        best = [name for name, score, _ in alike if score >= 80]
        return list(dict.fromkeys([*best, *containing, *(name for name, _, _ in alike)]))[:limit]

    def corrected(self, text: str) -> str | None:
        """The nearest name, if the text has at most one typo in about six letters."""
        from rapidfuzz import distance, process

        key = fold(text)
        typos = max(1, (len(key) + 2) // 6) if len(key) > 2 else 0
        names = []
        for length in range(len(key) - typos, len(key) + typos + 1):
            names += self._by_script_and_length.get((key.isascii(), length), [])
        # Indel finds the nearest in half the time that OSA takes, but counts some typos twice.
        best = process.extractOne(key, names, scorer=distance.Indel.distance)
        return best[0] if best and distance.OSA.distance(key, best[0]) <= typos else None

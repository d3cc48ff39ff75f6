"""Comparing names as people type them."""

import unicodedata
from collections.abc import Iterable
from itertools import groupby

_IGNORED = [*range(0x300, 0x370), *range(0x200B, 0x2010), 0x2060, 0xFEFF, 0xAD, *map(ord, "・·")]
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

    # RapidFuzz is imported on use: it takes 11 ms, and most input has no typo.

    def __init__(self, names: Iterable[str]) -> None:
        self._names = sorted(names, key=len)
        self._by_length = {
            length: "\n".join(alike) for length, alike in groupby(self._names, key=len)
        }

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
        slips = max((len(key) + 2) // 6, len(key) > 2)
        if not (names := self._sharing_a_piece(key, slips)):
            return False
        from rapidfuzz import distance, process

        cost = 2 * slips  # of a wrong letter or a swapped pair
        nearest = process.extractOne(key, names, scorer=distance.Indel.distance, score_cutoff=cost)
        return nearest is not None

    def _sharing_a_piece(self, key: str, slips: int) -> list[str]:
        """The names that could be so few slips away: of one piece more, some piece is unharmed."""
        # A letter is left out between the pieces, so that a swapped pair harms only one.
        step = (len(key) + 1) // (slips + 1)
        pieces = [key[start : start + step - 1] for start in range(0, step * (slips + 1), step)]
        names: list[str] = []
        for length in range(len(key) - slips, len(key) + slips + 1):
            lines = self._by_length.get(length, "")
            for piece in pieces:
                at = lines.find(piece)
                while 0 <= at < len(lines):
                    start = at - at % (length + 1)
                    names.append(lines[start : start + length])
                    at = lines.find(piece, start + length + 1)
        return names

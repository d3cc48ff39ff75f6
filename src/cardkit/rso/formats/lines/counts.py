"""The count before or after a name: `3x name`, `name ×3`, `≪name≫:3`."""

import re

from cardkit.rso.cards.card import Card, Character
from cardkit.rso.cards.names import Names

USUAL_MOST = 4
"""A bare number up to this is likely a count, and a larger one is likely not."""

_UNIT = r"(?:枚|積み|cop(?:y|ies)|pcs)"
# Four digits are an id, unless a sign says otherwise.
COUNT_FIRST = re.compile(
    rf"""(?x) [xX×]? (-? (?: \d{{1,3}}+(?!\d) | \d{{5,18}}+ | \d{{4}}(?=[xX×枚]|\ [xX×]\ ) ))
        (?: [xX] | \ *+ (?:[×*]|[xX](?![A-Za-z])|{_UNIT}) )? (?:\ of\ )?
        (?:\ *+:|\ -(?=\ ))?
        \ *+ (?![,;]) ([^\t]+)"""
)
"""Groups: the count, the name."""

_COUNT_LAST = re.compile(
    rf"""(?x) (?P<sign> (?:(?<![A-Za-z])[xX]|[×*]|\b(?i:qty):?) \ {{0,2}} )?
        (?<!\d) (?P<count>-?\d{{1,18}}+) (?P<unit> \ ? (?:[xX×]|{_UNIT}) )? [)\]]? $"""
)
_SIGNED = r"""(?x) (?:(?<![A-Za-z])[xX]|×) \ {0,2} [1-4](?!\d)
    | (?<![\dぁ-ゑ])(?<!キャラ)(?<!キャラクター) [1-4一二三四] \ ? (?:[枚×]|x\b|cop(?:y|ies))"""
_OTHER_UNIT = r"[年月日時分回人名位番戦丁号勝敗つ]|(?i:st|nd|rd|th|[ap]m)\b"
_NUMBER = (
    rf"(?:(?<!\d)(?<!\d[-./:])([1-4])(?![-./:]?\d|{_OTHER_UNIT})|\b(?:one|two|three|playset)\b)"
)
_BETWEEN = (
    r"""(?:[\s:x×*枚をはがの(\["《》≪≫「」]|\.\.\.|cop(?:y|ies)|of|more|lvl?\.?|level|レベル)*+"""
)
_NEARBY = 24  # characters


def count_last(text: str) -> tuple[int, str] | None:
    """The count at the end of a text, and the name before it."""
    match = _COUNT_LAST.search(text, max(0, len(text) - 30))
    if not match or "\t" in text:
        return None
    if len(match["count"]) == 4 and not (match["sign"] or match["unit"]):
        return None
    name = text[: match.start()].rstrip(" :([=/—," if match["unit"] else " :([=/—")
    name = name.removesuffix(" -")
    name = name.rstrip(" .・") if name.endswith(("..", "・")) else name
    return (int(match["count"]), name) if name else None


def split_count(text: str) -> tuple[int | None, str]:
    """The count, if there is one, and the part of a text that would be the name."""
    if first := COUNT_FIRST.fullmatch(text):
        return int(first[1]), first[2]
    return count_last(text) or (None, text)


def starts_with_count(text: str) -> bool:
    """Whether a text that names no card still starts as a card's line does. A date does not."""
    first = COUNT_FIRST.fullmatch(text)
    if first is None or re.match(rf"[-/.,;:)]|{_OTHER_UNIT}", first[2]):
        return False
    return int(first[1]) <= USUAL_MOST or bool(re.match(r"\d+[xX×]", text))


def has_count(text: str) -> bool:
    """Whether a text that names no card still has the look of a card's line."""
    last = count_last(text)
    # Not `v2`, `1/2`, `#2` or a cell of a row.
    is_apart = not re.search(r"(?i)(?:[a-wyz#.,;]|\d[-/:])\d+\)?$", text[-30:])
    return starts_with_count(text) or bool(
        last and last[0] <= USUAL_MOST and is_apart and re.search(r"\w", last[1])
    )


def has_signed_count(text: str) -> bool:
    """Whether a text holds `x2`, `2枚` or the like."""
    return re.search(_SIGNED, text) is not None


def counted_names(text: str, names: Names) -> list[tuple[Card, set[str]]]:
    """Each card that a text names beside a count or a level, with the digits on either side."""
    if not re.search(_NUMBER, text, re.I):
        return []
    counted = []
    count_before = re.compile(f"(?i){_NUMBER}(?!:){_BETWEEN}$")
    count_after = re.compile(f"(?i){_BETWEEN}{_NUMBER}")
    for start, end, (card, *_) in names.within(text):
        before = count_before.search(text, start - _NEARBY, start)
        after = count_after.match(text, end)
        digits = {match[1] for match in (before, after) if match and match[1]}
        if digits or ((before or after) and not isinstance(card, Character)):  # `the Alice one`
            counted.append((card, digits))
    return counted


def has_counted_card(text: str, names: Names) -> bool:
    """Whether a count stands beside the name of a spell, a support or an event."""
    return any(not isinstance(card, Character) for card, _ in counted_names(text, names))

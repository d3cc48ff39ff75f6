"""The count before or after a name: `3x name`, `name ×3`, `≪name≫:3`."""

import re

from cardkit.rso.cards.names import Names

USUAL_MOST = 4
"""A bare number up to this is likely a count, and a larger one is likely not."""

# Four digits are an id, unless a sign says otherwise.
COUNT_FIRST = re.compile(
    r"""(?x) [xX×]? (-? (?: \d{1,3}+(?!\d) | \d{5,18}+ | \d{4}(?=[xX×枚]|\ [xX×]\ ) ))
        (?: [xX] | \ *+ (?:[×*枚]|[xX](?![A-Za-z])) )? (?:\ *+:|\ -(?=\ ))?
        \ *+ (?![,;]) ([^\t]+)"""
)
"""Groups: the count, the name."""

_COUNT_LAST = re.compile(
    r"""(?x) (?P<sign> (?:(?<![A-Za-z])[xX]|[×*]) \ {0,2} )? (?<!\d) (?P<count>-?\d{1,18}+)
        (?P<unit> \ ? (?:[枚xX×]|cop(?:y|ies)) )? [)\]]? $"""
)
_SIGNED = r"""(?x) (?:(?<![A-Za-z])[xX]|×) \ {0,2} [1-4](?!\d)
    | (?<![\dぁ-ゑ])(?<!キャラ)(?<!キャラクター) [1-4一二三四] \ ? (?:[枚×]|x\b|cop(?:y|ies))"""
_BARE = r"(?i)(?<![\d./:])[1-4](?![\d/:]|\.\d)|\b(?:one|two|three)\b"
_NO_COUNT_BEFORE = r"(?i)[-/.,;:年月日時分回人名位番戦丁つ]|(?:st|nd|rd|th|[ap]m)\b"
_BETWEEN = r"[\s:x×*枚をはがの(\[]|cop(?:y|ies)(?: of)?|more|lv\.?"
_LONGEST_NAME = 70


def count_last(text: str) -> tuple[int, str] | None:
    """The count at the end of a text, and the name before it."""
    match = _COUNT_LAST.search(text, max(0, len(text) - 30))
    if not match or "\t" in text:
        return None
    if len(match["count"]) == 4 and not (match["sign"] or match["unit"]):
        return None
    name = text[: match.start()].rstrip(" :([").removesuffix(" -")
    return (int(match["count"]), name) if name else None


def without_count(text: str) -> str:
    """The part of a text that would be the name."""
    if first := COUNT_FIRST.fullmatch(text):
        return first[2]
    return last[1] if (last := count_last(text)) else text


def starts_with_count(text: str) -> bool:
    """Whether a text that names no card still starts as a card's line does. A date does not."""
    first = COUNT_FIRST.fullmatch(text)
    if first is None or re.match(_NO_COUNT_BEFORE, first[2]):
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


def has_count_with_name(text: str, names: Names) -> bool:
    """Whether a count stands beside a deck card's name, anywhere in a text."""
    for number in list(re.finditer(_BARE, text))[:10]:
        before = text[max(0, number.start() - _LONGEST_NAME) : number.start()]
        after = text[number.end() : number.end() + _LONGEST_NAME]
        before = re.sub(rf"(?i)(?:{_BETWEEN})+$", "", before)
        after = re.sub(rf"(?i)^(?:{_BETWEEN})+", "", after)
        pieces = [before[start:] for start in _word_edges(before)]
        pieces += [after[:end] for end in _word_edges(after)]
        if any(card.kind != "character" for piece in pieces for card in names.by_name(piece)):
            return True
    return False


def _word_edges(text: str) -> list[int]:
    """Where a name could start or end. Japanese has no spaces, so that is nearly anywhere."""
    return [match.start() for match in re.finditer(r"(?<![A-Za-z])|(?![A-Za-z])", text)]

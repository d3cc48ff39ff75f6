"""The count before or after a name: `3x name`, `name ×3`, `≪name≫:3`."""

import re
from unicodedata import normalize

from cardkit.core.lazy import lazy_pattern
from cardkit.rso.notation import LEADER_MARK, LEVEL_MARK

_MINUS = "−–‐-"
_LINE = re.compile(
    rf"""\s*+ (?: [*+•・·●○■□◆◇▪‣◦—>] \ *+ | [{_MINUS}] (?!\d) \ *+ | )
        ( (?: (?: (?=\d) | (?=[lLリレxX×:{_MINUS}])
                  (?i: ({LEADER_MARK})? [ :]*+ (?:{LEVEL_MARK}|[x×])? ) ([{_MINUS}])? )
              # Four digits are an id, unless a sign says otherwise.
              (\d(?!\d) | \d\d\d?(?!\d) | \d{{5,18}}+ | \d{{4}}(?=[xX×枚] | \ [xX×]\ ))
              (?: [xX枚:×*] | \ (?=[×*xX]) (?:[×*] | .(?![A-Za-z])) | ) \ *+ (?![\t,;]) | )
          (.*\S) | )""",
    re.VERBOSE,
)
# A spreadsheet's `#N/A` is a cell gone wrong, and must not hide its row.
_COMMENT = lazy_pattern(r"(?:#(?!N/A|[A-Z/0]+[!?](?:[,;\t]|$))|//).*")


def split_line(raw: str) -> tuple[str, ...]:
    """The line in plain widths with no bullet or comment, and then how it starts.

    That is its leader mark, minus sign and count, and the name after them.
    """
    line = normalize("NFKC", raw)
    match = _LINE.match(_COMMENT().sub("", line) if "#" in line or "//" in line else line)
    assert match  # every part is optional
    return match.groups("")


COUNT_LAST = lazy_pattern(
    rf"""(?x) (?=.*+ (?<=[\d枚xX×)\]]) (?<![^xX×][ ,]\d{{4}}))
        (.+) (?<![\s:×*(\[]) (?<![^A-Za-z][xX]) (?<!\ -) (?!(?<=[\d{_MINUS}])\d)
        \ *+ (?: (?:[:*]|-\ ) \ *+ )? [(\[]?
        (?: [xX×]\ ? | (?!\d{{4}}(?![\d枚xX×])) )
        ([{_MINUS}])? (\d{{1,18}}+) \ ? [枚xX×]? [)\]]?"""
)
"""Groups: the name, the minus sign, the count."""


def without_count(line: str) -> str:
    """The part of a line that would be the name."""
    *_, digits, name = split_line(line)
    if digits:
        return name
    last = COUNT_LAST().fullmatch(line)
    return last[1] if last else line


def has_count(line: str) -> bool:
    """Whether a line that names no card still has the look of an entry. A date has not."""
    if re.match(r"(?i)-?\d{1,3}(?![\d/.年月-]|st|nd|rd|th)|\d+[x×枚]", line):
        return True
    last = COUNT_LAST().fullmatch(line)
    return bool(last) and not re.search(r"(?i)(?:[a-z#.]|\d[/-])\d+$(?<![^a-z]x\d)", line)

"""The count before or after a name: `3x name`, `name ×3`, `≪name≫:3`."""

import re
from functools import partial
from unicodedata import is_normalized, normalize

from cardkit.rso.notation import LEADER_MARK, LEVEL_MARK

Parts = tuple[str, str, str, str, str]
"""A line less its bullet, then the leader mark, minus sign, count and name that it starts with."""

_MINUS = "−–‐-"
_LINE = re.compile(
    rf"""[^\S\n]*+ (?: [*+•・·●○■□◆◇▪‣◦—>] \ *+ | [{_MINUS}] (?!\d) \ *+ | )
        ( (?: (?: (?=\d) | (?=[lLリレxX×:{_MINUS}])
                  (?i: ({LEADER_MARK})? [ :]*+ (?:{LEVEL_MARK}|[x×])? ) ([{_MINUS}])? )
              # Four digits are an id, unless a sign says otherwise.
              (\d(?!\d) | \d\d\d?(?!\d) | \d{{5,18}}+ | \d{{4}}(?=[xX×枚] | \ [xX×]\ ))
              (?: [xX枚:×*] | \ (?=[×*xX]) (?:[×*] | .(?![A-Za-z])) | ) \ *+ (?![\t,;]) | )
          (.*\S) | ) .*+ \n""",
    re.VERBOSE,
)
# A spreadsheet's `#N/A` is a cell gone wrong, and must not hide its row.
_COMMENT = re.compile(r"(?:#(?!N/A|[A-Z/0]+[!?](?:[,;\t\n]))|//).*")
_plain_width = partial(normalize, "NFKC")


def split_lines(lines: list[str]) -> list[Parts]:
    """Take every line apart in one pass, with plain widths and no comments."""
    text = "\n".join([*lines, ""])
    if not is_normalized("NFKC", text):  # by the line, since few lines need it
        text = "\n".join([*map(_plain_width, lines), ""])
    return _LINE.findall(_COMMENT.sub("", text) if "#" in text or "//" in text else text)


count_last = re.compile(
    rf"""(?=.*+ (?<=[\d枚xX×)\]]) (?<![^xX×][ ,]\d{{4}}))
        (.+) (?<![\s:×*(\[]) (?<![^A-Za-z][xX]) (?<!\ -) (?!(?<=[\d{_MINUS}])\d)
        \ *+ (?: (?:[:*]|-\ ) \ *+ )? [(\[]?
        (?: [xX×]\ ? | (?!\d{{4}}(?![\d枚xX×])) )
        ([{_MINUS}])? (\d{{1,18}}+) \ ? [枚xX×]? [)\]]?""",
    re.VERBOSE,
).fullmatch
"""Groups: the name, the minus sign, the count."""


def without_count(line: str) -> str:
    """The part of a line that would be the name."""
    *_, digits, name = split_lines([line])[0]
    if digits:
        return name
    last = count_last(line)
    return last[1] if last else line


def has_count(line: str) -> bool:
    """Whether a line that names no card still has the look of an entry. A date has not."""
    if re.match(r"(?i)-?\d{1,3}(?![\d/.年月-]|st|nd|rd|th)|\d+[x×枚]", line):
        return True
    last = count_last(line)
    return bool(last) and not re.search(r"(?i)(?:[a-z#.]|\d[/-])\d+$(?<![^a-z]x\d)", line)

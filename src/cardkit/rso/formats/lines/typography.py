"""Removing what is no part of a card's line: wide forms, invisible signs, markup, comments."""

import re
from unicodedata import normalize

from cardkit.core.names import INVISIBLE
from cardkit.core.text import without_addresses

ID = r"(?:\d{4}(?:-\d)?|[A-Za-z]\d{3})(?![\dA-Za-z])"
"""What the printed ids look like."""
SYMBOL = r"(?![✗✘❌❎☐☒☓🚫🗑])[■-➿⭐\U0001f300-\U0001faff]"
"""A star, a shape or an emoji. A cross is left out, since it may strike a card out."""

# A full-width space stays wider than a plain one, since it shows which name a mark belongs to.
_PLAIN = dict.fromkeys(INVISIBLE, "") | {0x3000: "  "}
_PLAIN |= dict.fromkeys(map(ord, "−–‐"), "-") | dict.fromkeys(map(ord, "✕✖╳⨯"), "×")

_GUARDED_ID = re.compile(
    rf"""="({ID})"|(?:^|(?<=[\dx×枚,] )|(?<=[(\[]))(?:[#'‘’]|No\. ?)({ID})(?!['’])"""
)
# A spreadsheet's `#N/A` is a cell gone wrong, and `,#1` and `#,` are cells of a row.
_COMMENT = re.compile(r"(?<![,;\t|])(?:#++(?![,;\t]|N/A|[A-Z/0]+[!?](?:[,;\t]|$))|(?<!:)//)(.*)")
_EMPHASIS = re.compile(r"\*\*+|__+|`+|^\|\||\|\|$|(?<![\w*])[*_](?=\S)([^*_]+)(?<=\S)[*_](?!\w)")
_CHAT_PREFIX = r"\[\d\d?:\d\d[:\d APMapm]*+\] *+(?:<[^>]{1,40}>|[^:]{1,40}:) "
_BULLETS = re.compile(rf"(?:{_CHAT_PREFIX})?(?:[\s*+•・·‣—>]|{SYMBOL}|-(?!\d)|\[[ xX]\])*+")
_DECORATION = ' \t,;"-=*_~〜`|+.:━─―ー•・●○■□◆◇★☆'


def plain(typed: str) -> str:
    """The text in plain widths, with no invisible sign and no mail address.

    An address goes before a line is cut into names, so that no message can quote a part of one.
    """
    text = typed.strip()
    if not text.isascii():
        if "①" <= text[0] <= "⑳":  # or it would run into the count that follows
            text = f"{text[0]}. {text[1:]}"
        text = normalize("NFKC", text.translate(_PLAIN)).strip()
    return without_addresses(text) if "@" in text else text


def unmarked(text: str) -> str:
    """A plain text with no bullet or emphasis, and no sign that only says "this is an id"."""
    text = _EMPHASIS.sub(lambda match: match[1] or "", text)
    bullets = _BULLETS.match(text)
    assert bullets  # it may be empty
    return _GUARDED_ID.sub(lambda match: match[1] or match[2], text[bullets.end() :]).strip()


def split_comment(text: str) -> tuple[str, str]:
    """An unmarked text up to its comment, and the comment."""
    match = _COMMENT.search(text)
    return (text[: match.start()].strip(), match[1].strip()) if match else (text, "")


def is_decoration(text: str) -> bool:
    """Whether a plain text is empty, a row of dashes or the like, or Markdown's code fence."""
    return not text.strip(_DECORATION) or (text.startswith("```") and text[3:].isalpha())

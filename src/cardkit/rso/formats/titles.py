"""A deck's name in a text list or a table, written so that any name reads back."""

import re

from cardkit.core.lazy import lazy_pattern
from cardkit.core.text import printable

_NAME_LINE = lazy_pattern(
    r"(?i)(?:(?:deck ?)?(?:name|title)|deck(?=\s*:\s*[^\W\d])|デッキ名|タイトル)\s*:"
)
_COLON = lazy_pattern("[:：﹕︓]")


def is_name_line(line: str) -> bool:
    """Whether this is a `Name: ...` line."""
    return ":" in line and _NAME_LINE().match(line) is not None


def named_in(raw: str) -> str:
    """The name in a `Name: ...` line, as it was typed so that it keeps its widths."""
    return read_name(_COLON().split(raw, maxsplit=1)[-1])


def read_name(text: str) -> str:
    """Take off a name's quotes, or else a comment and the empty cells of a row."""
    text = text.strip()
    if text.startswith('"'):
        import json  # only a quoted name pays for it

        try:
            return str(json.loads(text))
        except ValueError:
            pass
    if "#" in text or "//" in text:
        text = re.split(r"\s(?:#|//)\s", text)[0]
    text = text.strip(" \t,;")
    return text[1:-1] if text[:1] + text[-1:] in ("「」", "『』", "“”") else text


def write_name(name: str) -> str:
    """The name as it is, or in quotes where it would not read back."""
    if printable(name) == name == read_name(name):
        return name
    import json

    return printable(json.dumps(name, ensure_ascii=False))

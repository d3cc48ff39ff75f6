"""A deck's name in a text list or a table, written so that any name reads back."""

import re

from cardkit.core.text import printable

_NAME_LINE = re.compile(
    r"(?:(?:deck ?)?(?:name|title)|deck(?=\s*:\s*[^\W\d])|デッキ名|タイトル)\s*:",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"\s(?:#|//)\s")


def named_in(line: str, raw: str) -> str | None:
    """The name that a `Name: ...` line gives. It comes from the raw line, to keep its widths."""
    if not _NAME_LINE.match(line):
        return None
    return read_name(re.split("[:：﹕︓]", raw, maxsplit=1)[-1])


def read_name(text: str) -> str:
    """Take off a name's quotes, or else a comment and the empty cells of a row."""
    text = text.strip()
    if text.startswith('"'):
        import json  # only a quoted name pays for it

        try:
            return str(json.loads(text))
        except ValueError:
            pass
    text = _COMMENT.split(text)[0].strip(" \t,;")
    return text[1:-1] if text[:1] + text[-1:] in ("「」", "『』", "“”") else text


def write_name(name: str) -> str:
    """The name as it is, or in quotes where it would not read back."""
    if printable(name) == name == read_name(name):
        return name
    import json

    return printable(json.dumps(name, ensure_ascii=False))

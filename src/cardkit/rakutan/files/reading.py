"""Telling TOML, a workbook and other text apart, by what a file holds."""

import re
from collections.abc import Callable
from typing import TypeVar

from cardkit.core.arguments import as_instance, as_path
from cardkit.core.errors import InputError
from cardkit.core.io import files
from cardkit.core.io.limits import SIZE_LIMIT
from cardkit.core.io.sheets import WORKBOOK_START, Sheet
from cardkit.core.io.toml import Document
from cardkit.core.messages import msg

T = TypeVar("T")

Content = Document | list[Sheet] | str
"""Parsed TOML, the sheets of a workbook, or any other text."""

_TEXT_LIMIT = files.MEGABYTE
_TOML = re.compile(
    r"""(?mx) (?:^|\r) [ \t\u3000]*+ (?: \[\[ \w++ \]\] | \[ [a-z_]++ \] \r?$
                                       | \w++ [ \t\u3000]*+ = [ \t\u3000]*+ [-\d"'\[{] )"""
)


def content_of(data: str | bytes) -> Content:
    """What a text or a file's bytes hold."""
    if not isinstance(data, bytes):
        as_instance(data, str, "data", msg("text or bytes"))
    files.check_size(data, SIZE_LIMIT)
    if isinstance(data, bytes) and data.startswith(WORKBOOK_START):
        from cardkit.core.io.workbooks import read_workbook  # openpyxl is slow to import.

        return read_workbook(data)
    text = files.decode(data) if isinstance(data, bytes) else data.lstrip("\ufeff")
    if _TOML.search(text):
        return Document.parse(text)
    if not text.strip():
        raise InputError.bad_file(msg("the file is empty"))
    files.check_size(text, _TEXT_LIMIT)
    return text


def load(path: files.StrPath, parse: Callable[[bytes], T]) -> T:
    """Parse a file's bytes, and name the file in any error."""
    source = as_path(path)
    try:
        return parse(files.read_bytes(source, SIZE_LIMIT))
    except InputError as error:
        raise InputError(error.problems, source) from None

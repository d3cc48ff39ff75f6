"""The line of each key in a TOML text, for error messages.

TOML parsers keep no positions, so this scans the lines of a text that has been parsed. It does not
look into inline tables or arrays on one line: their items get the line of the key that holds them.
"""

import re
from collections import Counter

from cardkit.core.io.converter import KeyPath

_KEY = r""""([^"]*)"|'([^']*)'|([\w-]+)"""
_MAX_KEY_LENGTH = 500


def key_lines(text: str) -> dict[KeyPath, int]:
    """The line, from 1, of each table, each key, and each item of an array of several lines."""
    lines: dict[KeyPath, int] = {}
    lengths: Counter[KeyPath] = Counter()
    table: KeyPath = ()
    open_array: KeyPath = ()

    def next_item(array: KeyPath) -> KeyPath:
        lengths[array] += 1
        return (*array, lengths[array] - 1)

    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith("#"):
            continue
        if open_array and line.startswith("]"):
            open_array = ()
        elif open_array:
            lines[next_item(open_array)] = number
        elif line.startswith("["):
            table = _table_path(line, lengths)
            lines.setdefault(table, number)
            if line.startswith("[["):
                table = next_item(table)
                lines[table] = number
        elif "=" in line:
            keys, _, value = line.partition("=")
            path = (*table, *_keys(keys))
            lines[path] = number
            if value.partition("#")[0].strip() == "[":
                open_array = path
    return lines


def _table_path(header: str, lengths: Counter[KeyPath]) -> KeyPath:
    """The path that a header names. An array of tables on the way means its latest item."""
    path: KeyPath = ()
    for key in _keys(header.lstrip("[").partition("]")[0]):
        path = (*path, lengths[path] - 1, key) if lengths[path] else (*path, key)
    return path


def _keys(dotted: str) -> list[str]:
    return ["".join(groups) for groups in re.findall(_KEY, dotted[:_MAX_KEY_LENGTH])]

"""What TOML and JSON are both refused for: their size, their depth, or a later version."""

from typing import Any

from cardkit.core.arguments import unexpected
from cardkit.core.errors import FieldError, InputError
from cardkit.core.io.files import MEGABYTE, check_size
from cardkit.core.messages import msg

SIZE_LIMIT = 10 * MEGABYTE
MAX_DEPTH = 40  # This is well within Python's recursion limit.
_MAX_PARTS = 1_000_000  # A parser keeps some hundred bytes for each.

TOO_DEEP = msg("tables and lists are nested {depth} deep or more", depth=MAX_DEPTH)
TOO_MANY_DIGITS = msg("a number is far too long")


def check_input(data: object) -> None:
    """Refuse anything but text or bytes within the limit on size."""
    if not isinstance(data, bytes | str):
        raise unexpected(data, "data", msg("text or bytes"))
    check_size(data, SIZE_LIMIT)


def check_parts(text: str, source: str | None = None) -> None:
    """Refuse text that would parse into too many values."""
    if len(text) > _MAX_PARTS and sum(map(text.count, "\n,.[{")) > _MAX_PARTS:
        reason = msg(
            "the file has over {limit:,} lines, commas, dots and brackets", limit=_MAX_PARTS
        )
        raise InputError.bad_file(reason, source=source)


def check_depth(data: dict[str, Any], source: str | None = None) -> None:
    """Refuse parsed data that is nested too deeply."""
    containers: list[Any] = [data]
    for _ in range(MAX_DEPTH):
        containers = [
            value
            for container in containers
            for value in (container.values() if isinstance(container, dict) else container)
            if isinstance(value, dict | list)
        ]
    if containers:
        raise InputError.bad_file(TOO_DEEP, source=source)


def check_version(found: object, version: int) -> None:
    """Refuse any format version but this one."""
    if type(found) is not int:
        raise FieldError(
            "version", msg("write version = {version}, with no quotes", version=version)
        )
    if found != version:
        reason = msg(
            "this cardkit reads version {version}; a later one needs a newer cardkit",
            version=version,
        )
        raise FieldError("version", reason)

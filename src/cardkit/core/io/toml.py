"""TOML in and out. A fault in a file is reported with its line, its entry and its field."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, Self, TypeVar

import cattrs
import tomli

import card_db
from cardkit.core.errors import PROBLEM_LIMIT, CardkitError, InputError
from cardkit.core.io import files
from cardkit.core.io.converter import KeyPath, faults
from cardkit.core.report import Problem
from cardkit.core.text import printable, quoted

T = TypeVar("T")

SIZE_LIMIT = 10 * files.MEGABYTE
_MOST_PARTS = 1_000_000  # the parser keeps some hundred bytes for each
_MOST_LEVELS = 40  # well within Python's stack
_TOO_DEEP = f"tables and lists are nested {_MOST_LEVELS} deep or more"
# The parser's time and memory grow with the square of a key's parts, so they are counted first.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+"""
_LONG_KEY = re.compile(rf"(?:^|[\r\n])[ \t\[]*+(?:{_KEY_PART}){{{_MOST_LEVELS}}}")


class Document:
    """A parsed TOML file that can say where each value stands."""

    def __init__(self, text: str, source: str | None = None) -> None:
        self.source = source
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        self._text = text
        try:
            self.data: dict[str, Any] = tomli.loads(text)
        except tomli.TOMLDecodeError as error:
            line = text.split("\n")[error.lineno - 1]
            reason = f"not valid TOML: {printable(error.msg)} in {quoted(line.strip(' '))}"
            if "\u3000" in line:
                reason += "; replace its full-width spaces"
            raise InputError.bad_file(reason, error.lineno, source) from None
        except RecursionError:
            raise InputError.bad_file(_TOO_DEEP, source=source) from None
        except ValueError:  # Python's own limit on digits
            raise InputError.bad_file("a number is far too long", source=source) from None

    @classmethod
    def load(cls, path: files.StrPath) -> Self:
        """Read a user's file."""
        try:
            text = files.decode(files.read_bytes(path, SIZE_LIMIT))
        except InputError as error:
            raise InputError(error.problems, str(path)) from None
        return cls.parse(text, str(path))

    @classmethod
    def of(cls, data: bytes) -> Self:
        """Read bytes that came from no file."""
        files.check_size(data, SIZE_LIMIT)
        return cls.parse(files.decode(data))

    @classmethod
    def parse(cls, text: str, source: str | None = None) -> Self:
        """Read a user's text, within the limits on size and depth."""
        if sum(map(text.count, "\n,.[{")) > _MOST_PARTS:
            reason = f"the file has over {_MOST_PARTS:,} lines, commas, dots and brackets"
            raise InputError.bad_file(reason, source=source)
        if _LONG_KEY.search(text):
            raise InputError.bad_file(_TOO_DEEP, source=source)
        document = cls(text, source)
        level: list[Any] = [document.data]
        for _ in range(_MOST_LEVELS):
            inner = (v for held in level for v in (held.values() if type(held) is dict else held))
            if not (level := [value for value in inner if type(value) in (dict, list)]):
                return document
        raise InputError.bad_file(_TOO_DEEP, source=source)

    def structure(
        self,
        model: type[T],
        converter: cattrs.Converter,
        *,
        version: int,
        quick: cattrs.Converter | None = None,
    ) -> T:
        """Build the model, from a file of this format version or of none.

        A `quick` converter that keeps no details goes first, and the other only explains a fault.
        """
        data = dict(self.data)
        if not data:
            raise InputError.bad_file("the file is empty", source=self.source)
        found = data.pop("version", version)
        if type(found) is not int:
            raise self.error([(("version",), f"write version = {version}, with no quotes")])
        if found != version:
            reason = f"this cardkit reads version {version}; a later one needs a newer cardkit"
            raise self.error([(("version",), reason)])
        if quick:
            try:
                return quick.structure(data, model)
            except Exception:
                pass
        try:
            return converter.structure(data, model)
        except (cattrs.BaseValidationError, CardkitError) as error:
            raise self.error(faults(error)) from None

    def error(self, found: Iterable[tuple[KeyPath, str]]) -> InputError:
        """The error for these places and reasons."""
        problems = [
            Problem(
                "bad-file", printable(f"{self._describe(path)}: {reason}"), line=self.line(path)
            )
            for path, reason in dict.fromkeys(islice(found, PROBLEM_LIMIT))
        ]
        return InputError(sorted(problems, key=lambda p: p.line or 0), self.source)

    def line(self, path: KeyPath) -> int | None:
        """The line of a value, or of the nearest thing that holds it."""
        while path and path not in self._lines:
            path = path[:-1]
        return self._lines.get(path)

    def _describe(self, path: KeyPath) -> str:
        """`spell 0206, cost`: an entry goes by its id or its name where it has one."""
        words: list[str] = []
        value: Any = self.data
        for step in path:
            if isinstance(step, int):
                value = value[step] if isinstance(value, list) else None
                label = value.get("id", value.get("name")) if isinstance(value, dict) else None
                words[-1] += f" {label}" if isinstance(label, str) else f" no. {step + 1}"
            else:
                value = value.get(step) if isinstance(value, dict) else None
                words.append(step)
        return ", ".join(word[:80] for word in words) or "the file"

    @cached_property
    def _lines(self) -> dict[KeyPath, int]:
        # No fast TOML parser keeps positions, so a failed load skims the text for them.
        lines: dict[KeyPath, int] = {}
        lengths: Counter[KeyPath] = Counter()
        table: KeyPath = ()
        array: KeyPath = ()
        for number, raw in enumerate(self._text.split("\n"), 1):
            line = raw.strip()
            if array and line.startswith("]"):
                array = ()
            elif array and line[:1] not in "#":
                lines[(*array, lengths[array])] = number
                lengths[array] += 1
            elif line.startswith("["):
                table = ()
                for key in _keys(line.lstrip("[").partition("]")[0]):
                    table = (*table, lengths[table] - 1, key) if lengths[table] else (*table, key)
                lines.setdefault(table, number)
                if line.startswith("[["):
                    lengths[table] += 1
                    table = (*table, lengths[table] - 1)
                    lines[table] = number
            elif "=" in line and not line.startswith("#"):
                keys, _, value = line.partition("=")
                lines[path := (*table, *_keys(keys))] = number
                array = path if value.partition("#")[0].strip() == "[" else ()
        return lines


def shipped(folder: str) -> list[Document]:
    """The files of one folder of `card_db`, by name."""
    # Not importlib.resources, whose import alone takes 6 ms.
    paths = sorted(Path(card_db.__file__).parent.joinpath(folder).iterdir())
    return [Document(p.read_text("utf-8"), str(p)) for p in paths if p.suffix == ".toml"]


def dumps(data: Mapping[str, Any], *, version: int) -> str:
    """Write a versioned file."""
    import tomli_w  # only writers pay for it

    text = tomli_w.dumps({"version": version, **data})
    try:
        text.encode()
    except UnicodeEncodeError as error:
        line = text.split("\n")[text.count("\n", 0, error.start)]
        raise CardkitError(f"{quoted(line.strip())} is not valid Unicode") from None
    return text


def _keys(dotted: str) -> list[str]:
    parts = re.findall(r""""([^"]*)"|'([^']*)'|([\w-]+)""", dotted[:500])
    return ["".join(part) for part in parts]

"""TOML in and out. A fault in a file is reported with its line, its entry and its field."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, Self, TypeVar

import cattrs
import tomli
import tomli_w

import card_db
from cardkit.core.errors import PROBLEM_LIMIT, CardkitError, InputError
from cardkit.core.io import files, limits
from cardkit.core.io.converter import KeyPath, faults
from cardkit.core.io.toml_lines import key_lines
from cardkit.core.messages import COMMA, joined, msg
from cardkit.core.report import Problem
from cardkit.core.text import Text, printable, quoted, without_addresses

T = TypeVar("T")

# The parser's time and memory grow with the square of a key's parts, so they are counted first.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+"""
_LONG_KEY = rf"(?:^|[\r\n])[ \t\[]*+(?:{_KEY_PART}){{{limits.MAX_DEPTH}}}"


class Document:
    """A parsed TOML file that can give the line of each value."""

    def __init__(self, text: str, source: str | None = None) -> None:
        self.source = source
        self._text = text = text.replace("\r\n", "\n").replace("\r", "\n")
        try:
            self.data: dict[str, Any] = tomli.loads(text)
        except tomli.TOMLDecodeError as error:
            line = text.split("\n")[error.lineno - 1]
            # The parser's own words are English, so a translation may leave `cause` out.
            reason = msg(
                "not valid TOML: {cause} in {text}", cause=error.msg, text=quoted(line.strip(" "))
            )
            if "\u3000" in line:
                reason = msg("{reason}; replace its full-width spaces", reason=reason)
            raise InputError.bad_file(reason, error.lineno, source) from None
        except RecursionError:
            raise InputError.bad_file(limits.TOO_DEEP, source=source) from None
        except ValueError:  # Python limits the digits of an int.
            raise InputError.bad_file(limits.TOO_MANY_DIGITS, source=source) from None

    @classmethod
    def load(cls, path: files.StrPath) -> Self:
        """Read a user's file."""
        try:
            text = files.decode(files.read_bytes(path, limits.SIZE_LIMIT))
        except InputError as error:
            raise InputError(error.problems, str(path)) from None
        return cls.parse(text, str(path))

    @classmethod
    def of(cls, data: bytes | str) -> Self:
        """Read bytes or text that came from no file."""
        limits.check_input(data)
        return cls.parse(
            data.removeprefix("\ufeff") if isinstance(data, str) else files.decode(data)
        )

    @classmethod
    def parse(cls, text: str, source: str | None = None) -> Self:
        """Read a user's text, within the limits on size and depth."""
        limits.check_parts(text, source)
        if re.search(_LONG_KEY, text):
            raise InputError.bad_file(limits.TOO_DEEP, source=source)
        document = cls(text, source)
        limits.check_depth(document.data, source)
        return document

    def structure(self, model: type[T], converter: cattrs.Converter, *, version: int) -> T:
        """Build the model from a file that has this format version, or states none."""
        data = dict(self.data)
        if not data:
            raise InputError.bad_file(msg("the file is empty"), source=self.source)
        try:
            limits.check_version(data.pop("version", version), version)
            return converter.structure(data, model)
        except (cattrs.BaseValidationError, CardkitError) as error:
            raise self.error(faults(error)) from None

    def error(self, found: Iterable[tuple[KeyPath, Text]]) -> InputError:
        """The error for these places and reasons."""
        problems = [
            Problem(
                "bad-file",
                joined([self._describe(path), _escaped(reason)], ": "),
                line=self.line(path),
            )
            for path, reason in dict.fromkeys(islice(found, PROBLEM_LIMIT))
        ]
        return InputError(sorted(problems, key=lambda p: p.line or 0), self.source)

    def line(self, path: KeyPath) -> int | None:
        """The line of a value, or of the nearest thing that holds it."""
        while path and path not in self._lines:
            path = path[:-1]
        return self._lines.get(path)

    def _describe(self, path: KeyPath) -> Text:
        """A path in words, such as `spell 0206, cost`. An entry is called by its id or name."""
        words: list[Text] = []
        value: Any = self.data
        for step in path:
            if isinstance(step, int):
                value = value[step] if isinstance(value, list) else None
                label = value.get("id", value.get("name")) if isinstance(value, dict) else None
                if isinstance(label, str):
                    words[-1] = joined([words[-1], printable(without_addresses(label)[:80])], " ")
                else:
                    words[-1] = msg("{key} no. {number}", key=words[-1], number=step + 1)
            else:
                value = value.get(step) if isinstance(value, dict) else None
                words.append(printable(without_addresses(step)[:80]))
        return joined(words, COMMA) if words else msg("the file")

    @cached_property
    def _lines(self) -> dict[KeyPath, int]:
        return key_lines(self._text)


def _escaped(reason: Text) -> Text:
    """A message escapes its own values, but plain text may hold a file's control characters."""
    return printable(reason) if isinstance(reason, str) else reason


def shipped(folder: str) -> list[Document]:
    """The files of one folder of `card_db`, by name."""
    # importlib.resources is avoided because it is slow to import.
    paths = sorted(Path(card_db.__file__).parent.joinpath(folder).iterdir())
    return [Document(p.read_text("utf-8"), str(p)) for p in paths if p.suffix == ".toml"]


def dumps(data: Mapping[str, Any], *, version: int) -> str:
    """Write a versioned file."""
    text = tomli_w.dumps({"version": version, **data})
    try:
        text.encode()
    except UnicodeEncodeError as error:
        line = text.split("\n")[text.count("\n", 0, error.start)]
        raise CardkitError(msg("{text} is not valid Unicode", text=quoted(line.strip()))) from None
    return text

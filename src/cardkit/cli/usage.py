"""argparse in any language: its help, its own words and its usage errors."""

import argparse
import re
import sys
from collections.abc import Callable, Iterable
from functools import partial, wraps
from typing import Any, NoReturn

import attrs

from cardkit.cli import language, output
from cardkit.cli.columns import width_of, wrapped
from cardkit.core.catalogues import LANGUAGES
from cardkit.core.errors import CardkitError
from cardkit.core.messages import Message, msg
from cardkit.core.text import Lang, Text, translate

_USAGE = msg("usage: ")
_ERRORS = (
    msg("argument {name}: {reason}"),
    msg("the following arguments are required: {names}"),
    msg("unrecognized arguments: {words}"),
    msg("ambiguous option: {option} could match {options}"),
    msg("not allowed with argument {name}"),
    msg("ignored explicit argument {word}"),
    msg("expected one argument"),
    msg("expected at least one argument"),
    msg("expected {number} arguments"),
    msg("invalid int value: {word}"),
    msg("invalid float value: {word}"),
    msg("invalid choice: {word} (choose from {choices})"),
)
"""What argparse says. It gives only the finished English, and translates only by a global."""


@attrs.frozen
class Arguments:
    """A command's arguments, or a group of them. It is argparse's, with messages for help."""

    _container: argparse._ActionsContainer
    _lang: Lang

    def add_argument(self, *names: str, help: Text = "", **settings: Any) -> None:
        """Add an argument. Its `type` refuses a word by raising `CardkitError`."""
        if "type" in settings:
            settings["type"] = _refusing_in(self._lang, settings["type"])
        self._container.add_argument(*names, help=translate(help, self._lang) or None, **settings)

    def add_argument_group(self, title: Text) -> "Arguments":
        """Add a section of the help."""
        group = self._container.add_argument_group(translate(title, self._lang))
        return Arguments(group, self._lang)

    def add_mutually_exclusive_group(self) -> "Arguments":
        """Add a group of which only one may be given."""
        return Arguments(self._container.add_mutually_exclusive_group(), self._lang)


class Parser(argparse.ArgumentParser):
    """A parser that speaks one language, and takes `--help` and `--lang`."""

    def __init__(self, prog: str, *, lang: Lang, **settings: Any) -> None:
        formatter = partial(_Formatter, lang=lang)
        super().__init__(prog, add_help=False, formatter_class=formatter, **settings)
        self._lang = lang
        self._positionals.title = translate(msg("positional arguments"), lang)
        self._optionals.title = translate(msg("options"), lang)
        self.arguments = Arguments(self, lang)
        self.arguments.add_argument(
            "-h", "--help", action="help", help=msg("show this help message and exit")
        )
        self.arguments.add_argument(
            language.FLAG,
            choices=LANGUAGES,
            default=lang,
            help=msg("the language: by default the system's in a terminal, and English in a pipe"),
        )

    def parse_words(self, words: list[str]) -> argparse.Namespace:
        """Parse a command's words. Options may stand among the files, unless there is a `--`."""
        if "--" in words:
            return self.parse_args(words)
        # argparse would cut the title off the usage by its length in English.
        self.usage = self.format_usage().replace(translate(_USAGE, self._lang), "", 1)
        return self.parse_intermixed_args(words)

    def error(self, message: str) -> NoReturn:
        """Print the usage and what is wrong, and exit."""
        self.print_usage(sys.stderr)
        line = msg("{command}: error: {reason}", command=self.prog, reason=_as_message(message))
        self.exit(output.UNREADABLE, translate(line, self._lang) + "\n")


class _Formatter(argparse.RawDescriptionHelpFormatter):
    """argparse counts characters, where a terminal counts columns."""

    def __init__(self, prog: str, *, lang: Lang) -> None:
        super().__init__(prog)
        self._title = translate(_USAGE, lang)

    def _format_usage(
        self,
        usage: str | None,
        actions: Iterable[argparse.Action],
        groups: Iterable[argparse._MutuallyExclusiveGroup],
        prefix: str | None,
    ) -> str:
        if prefix is not None:
            return super()._format_usage(usage, actions, groups, prefix)
        blank = " " * width_of(self._title)
        return super()._format_usage(usage, actions, groups, blank).replace(blank, self._title, 1)

    def _split_lines(self, text: str, width: int) -> list[str]:
        return wrapped(text, width)


def _as_message(english: str) -> Text:
    """The message that one of argparse's sentences was made from. Any other text stays."""
    for error in _ERRORS:
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.*?)", re.escape(error.id))
        if match := re.fullmatch(pattern, english, re.DOTALL):
            values = match.groupdict().items()
            return Message(
                error.id, tuple((k, _as_message(v) if k == "reason" else v) for k, v in values)
            )
    return english


def _refusing_in(lang: Lang, convert: Callable[[str], object]) -> Callable[[str], object]:
    @wraps(convert, updated=())  # argparse names the type in its error.
    def converted(word: str) -> object:
        try:
            return convert(word)
        except CardkitError as error:
            raise argparse.ArgumentTypeError(error.message_in(lang)) from None

    return converted

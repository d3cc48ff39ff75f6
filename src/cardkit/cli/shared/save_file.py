"""The file to which `play` saves a game."""

import os
import shlex
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import Self

import attrs

from cardkit.cli import output, saving
from cardkit.core.errors import CardkitError
from cardkit.core.io import files
from cardkit.core.messages import msg
from cardkit.core.text import Lang


@attrs.define
class SaveFile:
    """Where a game is saved, and how to go on from there."""

    path: str
    text: Callable[[], str]
    """The record of the game so far."""
    card_files: Sequence[str]
    """The files of cards that the record needs and does not hold."""
    is_wanted: bool
    """Whether the file stays when the game is over. One that nobody asked for does not."""

    @classmethod
    def of(
        cls, args: Namespace, game: str, text: Callable[[], str], card_files: Sequence[str] = ()
    ) -> Self:
        """The file that the arguments name, or a new one. No other file is replaced unasked."""
        if args.resume and args.seed is not None:
            raise CardkitError(msg("a saved game has its own seed; leave out --seed"))
        if path := args.save or args.resume:
            saving.check_ahead(path, args.force or path == args.resume)
            return cls(str(path), text, card_files, is_wanted=True)
        path = next(filter(_claim, (f"{game}-game-{n}.toml" for n in count(1))))
        return cls(path, text, card_files, is_wanted=False)

    def save(self) -> None:
        """Write the record."""
        files.write_atomically(self.path, self.text().encode())

    def keep(self) -> None:
        """Write the record, and keep the file after the game."""
        self.save()
        self.is_wanted = True

    def save_or_print(self) -> None:
        """Write the record, or print it if the file cannot be written."""
        notice = msg("the record went to standard output instead")
        with saving.or_printed(notice, lambda: output.print_text("\n" + self.text())):
            self.save()

    def close(self) -> None:
        """Save a finished game, or remove the file if nobody asked for it."""
        if self.is_wanted:
            self.save_or_print()
        else:
            with suppress(OSError):
                os.remove(self.path)

    def show_how_to_resume(self, lang: Lang) -> None:
        """Print the arguments that go on with the saved game."""
        cards = [word for path in self.card_files for word in ("--cards", path)]
        words = shlex.join(["--resume", self.path, *cards])
        output.print_lines([msg("Saved. Go on with {arguments}", arguments=words)], lang)


def _claim(path: str) -> bool:
    """Make an empty file if there is none, so that another game in this folder takes the next."""
    if os.path.lexists(path):
        return False
    files.check_writable(path)
    try:
        with open(path, "x"):
            return True
    except FileExistsError:
        return False

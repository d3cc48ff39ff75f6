"""Replaying records, and their files."""

from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar

import attrs
import cattrs

from cardkit.core.arguments import as_instance
from cardkit.core.errors import CardkitError
from cardkit.core.game import Game, IllegalActionError, Record, UnreadableActionError
from cardkit.core.io import files, json
from cardkit.core.io.converter import faults
from cardkit.core.io.toml import Document, dumps
from cardkit.core.messages import msg
from cardkit.core.names import fold
from cardkit.core.report import at_line
from cardkit.core.text import Text, quoted

StartT = TypeVar("StartT")

UNREADABLE_ACTION = "unreadable-action"
"""What stands for the rule when the text is no action at all."""


class ReplayError(IllegalActionError):
    """The first action of a record that cannot be played."""

    def __init__(
        self,
        rule: str,
        reason: Text,
        index: int,
        text: str,
        line: int | None,
        cards: tuple[str, ...] = (),
    ) -> None:
        super().__init__(rule, reason, cards)
        self.args = (rule, reason, index, text, line, cards)
        self.index: int = index
        """The place in `Record.actions`, from 0."""
        self.text: str = text
        self.line: int | None = line

    @property
    def wording(self) -> Text:
        """The place in the record, the action and the refusal."""
        return at_line(self.line, self.about_action(super().wording))

    def about_action(self, reason: Text) -> Text:
        """Put the action's number and text before a reason."""
        return msg(
            "action {number}, {action}: {reason}",
            number=self.index + 1,
            action=quoted(self.text),
            reason=reason,
        )


def replay(game: Game[Any, Any], record: Record[Any]) -> None:
    """Play the actions on a game at the record's start. `ReplayError` leaves it where it stops."""
    for index, text in enumerate(record.actions):
        line = record.lines[index] if index < len(record.lines) else None
        try:
            game.play(text)
        except IllegalActionError as error:
            raise ReplayError(error.rule, error.why, index, text, line, error.cards) from None
        except UnreadableActionError as error:
            raise ReplayError(UNREADABLE_ACTION, error.wording, index, text, line) from None


@attrs.frozen
class RecordText:
    """A record's file of either game, in TOML or JSON, before that game reads it."""

    text: str
    is_json: bool
    game: str
    """What its key `game` says, in lower case. It is empty without that key."""

    @classmethod
    def of(cls, data: str | bytes) -> Self:
        """Tell what a file is. Raises `InputError` if it is neither TOML nor JSON."""
        text = data if isinstance(data, str) else files.decode(as_instance(data, bytes, "data"))
        is_json = text.lstrip().startswith("{")
        keys = json.parse(text) if is_json else Document.of(text).data
        return cls(text, is_json, fold(str(keys.get("game", ""))))


@attrs.frozen
class _File:
    game: str
    start: Any
    actions: tuple[str, ...] = ()
    players: tuple[str, ...] = ()


@attrs.frozen
class RecordFormat(Generic[StartT]):
    """One game's records as TOML: `version`, `game`, `actions` and a `[start]` table."""

    game: str
    version: int
    converter: cattrs.Converter
    """From `make_converter`."""
    read_start: Callable[[Any], StartT]
    """Builds the start from its table, raising what a converter would."""
    write_start: Callable[[StartT], dict[str, Any]]

    def read(self, document: Document) -> Record[StartT]:
        """The record in a file. A fault is an `InputError` with its place."""
        if fold(str(game := document.data.get("game"))) != self.game:
            if game is None:
                reason = msg('missing; a record has game = "{game}"', game=self.game)
            else:
                found = repr(game)[:80]
                reason = msg(
                    'found {found}; a record has game = "{game}"', found=found, game=self.game
                )
            raise document.error([(("game",), reason)])
        file = document.structure(_File, self.converter, version=self.version)
        try:
            start = self.read_start(file.start)
        except (cattrs.BaseValidationError, CardkitError) as error:
            raise document.error(faults(error, ("start",))) from None
        lines = tuple(document.line(("actions", index)) for index in range(len(file.actions)))
        return Record(start, file.actions, lines, file.players)

    def write(self, record: Record[StartT]) -> str:
        """The text of a file."""
        start = self.write_start(record.start)
        players = {"players": list(record.players)} if record.players else {}
        data = {"game": self.game, **players, "actions": list(record.actions), "start": start}
        return dumps(data, version=self.version)

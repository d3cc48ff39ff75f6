"""A game at one keyboard: what is shown, and what may be typed."""

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic, TypeVar
from unicodedata import normalize

import attrs

from cardkit.cli import output, streams
from cardkit.cli.shared import glossary
from cardkit.cli.shared.glossary import Term
from cardkit.cli.shared.outcomes import won_by
from cardkit.cli.shared.save_file import SaveFile
from cardkit.cli.shared.typed_commands import command_of
from cardkit.core.errors import CardkitError
from cardkit.core.game import Agent, Game, Outcome
from cardkit.core.loop_guard import LoopGuard
from cardkit.core.messages import msg
from cardkit.core.names import fold
from cardkit.core.simulation.agents import action_of
from cardkit.core.text import Lang, Text, translate

ActionT = TypeVar("ActionT")
ViewT = TypeVar("ViewT")
Move = Callable[[], None]
"""A change to the game that a person has typed, and that is known to be allowed."""

_HOW_TO_MOVE = msg(
    "Type a number or an action. '? CARD', '? NUMBER' or '? TERM' explains, and '?' lists terms."
)
_COMMANDS = msg("You can also type 'board', 'log', 'undo', 'concede', 'save' or 'quit'.")
_SHARED_COMMANDS = msg("You can also type 'board', 'log', 'concede', 'save' or 'quit'.")
_HINT = msg("'hint' ranks your choices by their chances of winning.")
_CLEAR = "\x1b[2J\x1b[3J\x1b[H"


@attrs.define(kw_only=True)
class Session(Generic[ActionT, ViewT]):
    """A game in the terminal. Nobody is shown more than their own view and their own log."""

    game: Game[ActionT, ViewT]
    agents: Sequence[Agent[ViewT, ActionT] | None]
    """By seat. `None` is a person."""
    names: Sequence[Text]
    board: Callable[[ViewT], Iterable[Text]]
    question: Callable[[ViewT], str]
    """The wording of a view's prompt."""
    label: Callable[[ActionT], str]
    card_of: Callable[[ActionT], str | None]
    """The name or id of the card that an action names."""
    describe: Callable[[str], Iterable[Text]]
    """The lines that show a card. It raises `CardkitError` for an unknown name."""
    terms: Sequence[Term]
    file: SaveFile
    lang: Lang
    hints: Callable[[ViewT], Iterable[tuple[ActionT, float]]] | None = None
    """Each legal action with its chance of winning, the best first, if the game can tell."""
    _lines_read: dict[int | None, int] = attrs.field(init=False, factory=dict)
    """How much of its log each seat has been shown."""
    _at_keyboard: int | None = attrs.field(init=False, default=None)

    @property
    def _people(self) -> list[int]:
        return [seat for seat, agent in enumerate(self.agents) if agent is None]

    @property
    def _help(self) -> list[Text]:
        commands = _SHARED_COMMANDS if len(self._people) > 1 else _COMMANDS
        return [_HOW_TO_MOVE, commands, *([_HINT] if self.hints else [])]

    def _print(self, lines: Iterable[Text]) -> None:
        output.print_lines(lines, self.lang)

    def play(self) -> int:
        """Play to the end, or until someone stops, and return the exit status."""
        game, guard = self.game, LoopGuard()
        try:
            while not (outcome := game.outcome):
                if agent := self.agents[game.to_act]:
                    game.apply(action_of(game, agent, guard))
                else:
                    self._let_person_move(game.to_act)
        except (EOFError, KeyboardInterrupt):
            self._leave()
            return output.DONE
        except Exception:
            self._leave()  # A fault in an agent, a card or the output must not lose the game.
            raise
        try:
            self._show_end(outcome)
        finally:
            self.file.close()
        return output.DONE

    def _let_person_move(self, seat: int) -> None:
        actions, is_shared = self.game.legal_actions(), len(self._people) > 1
        # With others watching, a step taken at once would show that the hand offers nothing.
        if len(actions) == 1 and not is_shared:
            self.game.apply(actions[0])
            return
        try:
            self.file.save()  # A closed terminal gives no warning, so save before waiting.
        except CardkitError as error:
            streams.complain(error.wording, self.lang)
        if is_shared and seat != self._at_keyboard:
            print(end=_CLEAR if sys.stdout.isatty() else "\n")
            prompt = msg("Pass the keyboard to {name}, then press Enter. ", name=self.names[seat])
            streams.read_answer(translate(prompt, self.lang))
        self._at_keyboard = seat
        is_first_move = seat not in self._lines_read
        self._show_news(seat)
        self._show_choices(seat)
        if is_first_move:
            self._print(self._help)
        self._read_move(seat)()

    def _read_move(self, seat: int) -> Move:
        while True:
            try:
                if move := self._answer(streams.read_answer("> "), seat):
                    return move
            except CardkitError as error:
                self._print([*error.message_in(self.lang).splitlines(), _HOW_TO_MOVE])

    def _answer(self, line: str, seat: int) -> Move | None:
        """Return the move that a typed line makes, or show what it asks for."""
        text = normalize("NFKC", line).strip()  # A Japanese keyboard types ２ and ？.
        game, labelled = self.game, self._labelled_actions()
        numbered = {str(number): action for number, (_, action) in enumerate(labelled, 1)}
        by_label = {fold(label): action for label, action in labelled}
        match [command_of(word, self.lang) for word in text.lower().split()]:
            case [number] if number in numbered:
                return partial(game.apply, numbered[number])
            case _ if fold(text) in by_label:
                return partial(game.apply, by_label[fold(text)])
            case ["quit"]:
                raise EOFError
            case ["concede"]:
                return partial(game.concede, seat)
            case ["undo"]:
                return partial(self._undo, seat, self._moves_since_last_decision(seat))
            case ["save"]:
                self.file.keep()
                self.file.show_how_to_resume(self.lang)
            case ["board"]:
                self._show_choices(seat)
            case ["hint"] if self.hints:
                lines, ranked = self._choice_lines(), self.hints(game.view(seat))
                self._print(f"{chance:>4.0%} {lines[action]}" for action, chance in ranked)
            case ["log"]:
                self._print(game.log(seat, self.lang) or [msg("Nothing has happened yet.")])
            case ["?" | "help"]:
                self._print([*self._help, *glossary.contents(self.terms, self.lang)])
            case ["concede" | "undo", *_]:
                self._print([msg("Type '{word}' by itself.", word=text.lower().split()[0])])
            case _ if text.startswith("?"):
                self._print(self._explain(text[1:].strip(), numbered))
            case _ if not text or text.isdecimal():
                self._print([msg("Choose from 1 to {last}.", last=len(numbered)), *self._help])
            case _:
                action = game.parse_action(text)
                game.copy().apply(action)  # An illegal action raises here, with its rule.
                return partial(game.apply, action)
        return None

    def _labelled_actions(self) -> list[tuple[str, ActionT]]:
        """Each legal action with its label. Labels that are alike also get the action's text."""
        labelled = [(self.label(action), action) for action in self.game.legal_actions()]
        uses = Counter(fold(label) for label, _ in labelled)
        return [
            (label if uses[fold(label)] == 1 else f"{label} ({action})", action)
            for label, action in labelled
        ]

    def _explain(self, subject: str, numbered: dict[str, ActionT]) -> Sequence[Text]:
        if subject in numbered:
            card = self.card_of(numbered[subject])
            return list(self.describe(card)) if card else [msg("That choice names no card.")]
        lines = glossary.definitions(subject, self.terms, self.lang)
        try:
            return [*lines, *self.describe(subject)]  # A card may share its name with a term.
        except CardkitError:
            if lines:
                return lines
            raise

    def _moves_since_last_decision(self, seat: int) -> int:
        """How many moves must be taken back to reach the last time that the seat had a choice."""
        if len(self._people) > 1:
            raise CardkitError(msg("undo is only for one person against agents"))
        trial, moves = self.game.copy(), 0
        while not moves or trial.to_act != seat or len(trial.legal_actions()) == 1:
            trial.undo()
            moves += 1
        return moves

    def _undo(self, seat: int, moves: int) -> None:
        for _ in range(moves):
            self.game.undo()
        self._lines_read[seat] = len(self.game.log(seat, self.lang))
        self._print([msg("Your last decision is taken back, with all that followed it.")])

    def _show_news(self, reader: int | None) -> None:
        """Print the log from where the person at the keyboard last read it."""
        lines = self.game.log(reader, self.lang)
        self._print(lines[self._lines_read.get(self._at_keyboard, 0) :])
        self._lines_read[self._at_keyboard] = len(lines)

    def _choice_lines(self) -> dict[ActionT, str]:
        labelled = enumerate(self._labelled_actions(), 1)
        return {action: f"{number:>3}. {label}" for number, (label, action) in labelled}

    def _show_choices(self, seat: int) -> None:
        view = self.game.view(seat)
        asking: list[Text] = [self.question(view), msg("{name}, choose:", name=self.names[seat])]
        self._print(["", *self.board(view), "", *asking, *self._choice_lines().values()])

    def _show_end(self, outcome: Outcome) -> None:
        people = self._people
        self._show_news(people[0] if len(people) == 1 else None)
        self._print([won_by(outcome, self.names)])

    def _leave(self) -> None:
        self.file.save_or_print()  # This comes first, since the terminal may be gone.
        print()
        self.file.show_how_to_resume(self.lang)

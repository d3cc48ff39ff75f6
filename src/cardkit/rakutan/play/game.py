"""A game of Rakutan, on the protocol that both games share."""

from typing import Self

import attrs

from cardkit.core.chance import Chance
from cardkit.core.errors import InputError
from cardkit.core.game import Outcome
from cardkit.core.records import Record, replay
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.cards.loading import or_standard
from cardkit.rakutan.engine.actions import Action, read_action
from cardkit.rakutan.engine.loop import Engine
from cardkit.rakutan.engine.position import Position
from cardkit.rakutan.engine.refusals import refusal
from cardkit.rakutan.play.masking import Knowledge, results_of
from cardkit.rakutan.play.start import Start, position_of
from cardkit.rakutan.table.dealing import Table
from cardkit.rakutan.table.decks import Players, departments_of
from cardkit.rakutan.table.options import DEFAULTS, Options, check_seat
from cardkit.rakutan.table.scoring import Score, score
from cardkit.rakutan.table.validation import validate
from cardkit.rakutan.text.log import worded


@attrs.frozen(kw_only=True)
class View(Knowledge):
    """What one player may know: the open table and their own cards."""

    def sample(self, seed: int) -> "Game":
        """A game that fits this view, with the hidden cards dealt afresh."""
        position = self.guess(Chance(seed, topic="sample"))
        return Game.from_position(position, seed, cards=self.cards, options=self.options)


class Game:
    """A game for a number of players or for their departments, dealt as `setup` deals it."""

    __slots__ = ("_actions", "_engine", "_start")

    def __init__(
        self,
        players: Players,
        seed: int | None = None,
        *,
        first: int = 0,
        cards: CardSet | None = None,
        options: Options = DEFAULTS,
    ) -> None:
        cards, seed = or_standard(cards), Chance.of(seed).seed
        departments = tuple(departments_of(players, seed, cards))
        self._begin(Start(seed, departments, first, None, options, cards))

    def _begin(self, start: Start) -> None:
        self._start = start
        self._actions: list[Action] = []
        chance = Chance(start.seed, topic="terms")
        self._engine = Engine(start.opening(), start.cards, start.options, chance)
        self._engine.start()

    @classmethod
    def from_record(cls, record: Record[Start]) -> Self:
        """Replay a record. Raises `ReplayError` at the first action that cannot be played."""
        game = object.__new__(cls)
        game._begin(record.start)
        replay(game, record)
        return game

    @classmethod
    def from_position(
        cls,
        position: Position,
        seed: int | None = None,
        *,
        cards: CardSet | None = None,
        options: Options = DEFAULTS,
    ) -> Self:
        """Play on from a stated position."""
        start = Start(Chance.of(seed).seed, (), 0, position.copy(), options, or_standard(cards))
        return cls.from_record(Record(start))

    @classmethod
    def from_table(
        cls,
        table: Table,
        seed: int | None = None,
        *,
        cards: CardSet | None = None,
        options: Options = DEFAULTS,
    ) -> Self:
        """Play at a table that is already dealt. An illegal one is refused with its problems."""
        if errors := validate(table, cards=cards, options=options).errors:
            raise InputError(errors)
        return cls.from_position(position_of(table), seed, cards=cards, options=options)

    @property
    def departments(self) -> tuple[str, ...]:
        """Names, by seat."""
        return tuple(player.department for player in self._engine.position.players)

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return not self._engine.legal

    @property
    def to_act(self) -> int:
        """The seat that must decide. During help or an event, it need not be that seat's turn."""
        position = self._engine.position
        return position.pending[-1][1] if position.pending else position.turn

    @property
    def outcome(self) -> Outcome | None:
        """The winners and what ran out, once the game is over."""
        if not self.over:
            return None
        winners = tuple(seat for seat, mine in enumerate(self.scores()) if mine.won)
        return Outcome(winners, self._engine.ending)

    def scores(self) -> tuple[Score, ...]:
        """Each seat's score if the game ended now."""
        engine = self._engine
        return score(results_of(engine.position.players, engine.cards), options=engine.options)

    def legal_actions(self) -> tuple[Action, ...]:
        """Everything that `to_act` may do now."""
        return self._engine.legal

    def apply(self, action: Action) -> None:
        """Play on to the next decision, or raise `IllegalActionError` and change nothing."""
        engine = self._engine
        if action not in engine.legal:
            raise refusal(engine.position, action)
        self._actions.append(action)
        engine.perform(action)

    def parse_action(self, text: str) -> Action:
        """The action that text names, legal or not. Raises `UnreadableActionError`."""
        return read_action(text, self._engine.cards)

    def play(self, line: str) -> None:
        """Apply the action that a line of a record names."""
        self.apply(self.parse_action(line))

    def view(self, seat: int) -> View:
        """What this player may know."""
        engine = self._engine
        check_seat(seat, len(engine.position.players))
        return View.of(engine.position, seat, engine.cards, engine.options)

    def log(self, seat: int | None = None) -> list[str]:
        """What has happened, as this player saw it, or as an onlooker did."""
        if seat is not None:
            check_seat(seat, len(self.departments))
        lines = list(worded(self._engine.log, self.departments, seat))
        scores = self.scores() if self.over else ()
        return lines + [f"Seat {n} ({mine.name}) scores {mine}." for n, mine in enumerate(scores)]

    def position(self) -> Position:
        """A copy of the whole state, hidden cards included: for a judge, not for a player."""
        return self._engine.position.copy()

    def record(self) -> Record[Start]:
        """The start and every action since. It shows all hidden cards to whoever replays it."""
        stated = self._start.position
        start = attrs.evolve(self._start, position=stated and stated.copy())
        return Record(start, map(str, self._actions))

    def copy(self) -> Self:
        """An independent game in the same state."""
        game = object.__new__(type(self))
        game._start, game._actions = self._start, self._actions[:]
        game._engine = self._engine.copy()
        return game

    __copy__ = copy

    def __repr__(self) -> str:
        state = "over" if self.over else f"seat {self.to_act} to act"
        return f"<Game of {len(self.departments)}, term {self._engine.position.term}, {state}>"

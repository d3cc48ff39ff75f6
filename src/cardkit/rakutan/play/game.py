"""A game of Rakutan and a view of it, on the protocol that both games share."""

from typing import Self

import attrs

from cardkit.core.arguments import as_instance, as_text, as_whole, unexpected
from cardkit.core.catalogues import check_language
from cardkit.core.chance import Chance
from cardkit.core.errors import CardkitError, InputError
from cardkit.core.game import Outcome, Record
from cardkit.core.messages import msg, one_of
from cardkit.core.records import replay
from cardkit.core.text import Lang, translate
from cardkit.rakutan.cards.card import Course, Effort, Event
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.cards.loading import or_standard
from cardkit.rakutan.engine import conceding, loop, results
from cardkit.rakutan.engine.actions import (
    Action,
    Concession,
    with_exact_name,
)
from cardkit.rakutan.engine.position import Position, Seat, Step, Task
from cardkit.rakutan.engine.prompts import Prompt, prompt_of
from cardkit.rakutan.engine.refusals import action_refusal, concession_refusal
from cardkit.rakutan.engine.state import State
from cardkit.rakutan.events import GameEvent
from cardkit.rakutan.play import masking
from cardkit.rakutan.play.start import Start, position_of, start_of
from cardkit.rakutan.table.dealing import Table
from cardkit.rakutan.table.decks import Players, departments_of, with_rules
from cardkit.rakutan.table.options import Options, check_seat, or_defaults
from cardkit.rakutan.table.scoring import Result, Scores
from cardkit.rakutan.table.validation import validate
from cardkit.rakutan.text import labels
from cardkit.rakutan.text.log import REASONS, log_line
from cardkit.rakutan.text.refusals import error_for
from cardkit.rakutan.text.typed_moves import read_action, read_concession


class Game:
    """A game for a number of players or for their departments, dealt as `setup` deals it."""

    __slots__ = ("_history", "_start", "_state")

    def __init__(
        self,
        players: Players,
        seed: int | None = None,
        *,
        first: int = 0,
        cards: CardSet | None = None,
        options: Options | None = None,
    ) -> None:
        cards, seed = or_standard(cards), Chance.of(seed).seed
        departments = tuple(departments_of(players, seed, cards))
        self._begin(Start(seed, departments, first, None, or_defaults(options), cards))

    def _begin(self, start: Start) -> None:
        self._start = start
        self._history: list[Action | Concession] = []
        chance = Chance(start.seed, topic="terms")
        self._state = State(start.opening(), start.cards, start.options, chance)
        loop.start(self._state)

    @classmethod
    def from_record(cls, record: Record[Start]) -> Self:
        """Replay a record. Raises `ReplayError` at the first action that cannot be played."""
        game = object.__new__(cls)
        game._begin(start_of(record))
        replay(game, record)
        return game

    @classmethod
    def from_position(
        cls,
        position: Position,
        seed: int | None = None,
        *,
        cards: CardSet | None = None,
        options: Options | None = None,
    ) -> Self:
        """Play on from a stated position."""
        position = as_instance(position, Position, "position")
        start = Start(
            Chance.of(seed).seed, (), 0, position, or_defaults(options), or_standard(cards)
        )
        return cls.from_record(Record(start))

    @classmethod
    def from_table(
        cls,
        table: Table,
        seed: int | None = None,
        *,
        cards: CardSet | None = None,
        options: Options | None = None,
    ) -> Self:
        """Play at a table that is already dealt. An illegal one is refused with its problems.

        The game has the table's set and options, unless others are given.
        """
        decks = with_rules(as_instance(table, Table, "table").decks, cards, options)
        table = attrs.evolve(table, decks=decks)
        if errors := validate(table).errors:
            raise InputError(errors)
        return cls.from_position(position_of(table), seed, cards=table.cards, options=table.options)

    @property
    def departments(self) -> tuple[str, ...]:
        """Names, by seat."""
        return tuple(player.department for player in self._state.position.players)

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._state.end is not None

    @property
    def to_act(self) -> int:
        """The seat that must decide. During help or an event, it need not be that seat's turn."""
        position = self._state.position
        return position.pending[-1][1] if position.pending else position.turn

    @property
    def outcome(self) -> Outcome | None:
        """The winners, once the game is over. The reason is what ran out, or `conceded`."""
        if (end := self._state.end) is None:
            return None
        return Outcome(end.winners, str(REASONS[end.ending]), wording=REASONS[end.ending])

    def scores(self) -> Scores:
        """Each seat's score if the game ended now."""
        return results.scores(self._state)

    def legal_actions(self) -> tuple[Action, ...]:
        """Everything that `to_act` may do now."""
        return self._state.legal

    def apply(self, action: Action) -> None:
        """Play on to the next decision, or raise `IllegalActionError` and change nothing."""
        state = self._state
        if not isinstance(action, Action) or (
            action not in state.legal
            and (action := with_exact_name(action, state.cards)) not in state.legal
        ):
            raise error_for(action_refusal(state, action), state.cards)
        self._history.append(action)
        loop.take_step(state, action)
        loop.run(state)

    def concede(self, seat: int) -> None:
        """Take a player out of the game, at any time. The others play on until one is left."""
        if refusal := concession_refusal(self._state, seat):
            raise error_for(refusal, self._state.cards)
        self._history.append(Concession(seat))
        conceding.concede(self._state, seat)
        loop.run(self._state)

    def undo(self) -> None:
        """Take back the last action or concession, by playing the game again from its start."""
        if not self._history:
            raise CardkitError(msg("there is nothing to take back"))
        earlier = self._history[:-1]
        self._begin(self._start)
        for move in earlier:
            self._make(move)

    def parse_action(self, text: str) -> Action:
        """The action that text names, legal or not. Raises `UnreadableActionError`."""
        return read_action(as_text(text, "text"), self._state.position.offers, self._state.cards)

    def play(self, line: str | Action) -> None:
        """Play an action, its text, or a concession such as `concede 2`."""
        if isinstance(line, Action):
            self.apply(line)
        else:
            self._make(read_concession(as_text(line, "line")) or self.parse_action(line))

    def _make(self, move: Action | Concession) -> None:
        if isinstance(move, Concession):
            self.concede(move.seat)
        else:
            self.apply(move)

    def view(self, seat: int | None) -> "View":
        """What this player may know, or an onlooker for `None`."""
        return _view(self._state, self._checked(seat))

    def events(self, seat: int | None = None, *, since: int = 0) -> tuple[GameEvent, ...]:
        """What has happened as this player or an onlooker saw it, but for the first `since`."""
        viewer = self._checked(seat)
        events = self._state.events[as_whole(since, "since", 0) :]
        return tuple(event.seen_by(viewer) for event in events)

    def log(self, seat: int | None = None, lang: Lang = "en", *, since: int = 0) -> list[str]:
        """The wording of `events`, a line for each."""
        check_language(lang)
        return [self.log_line(event, lang) for event in self.events(seat, since=since)]

    def log_line(self, event: GameEvent, lang: Lang = "en") -> str:
        """The line of the log for one of `events`."""
        return log_line(event, [*map(self._state.cards.department, self.departments)], lang)

    def label(self, action: Action | Prompt, lang: Lang = "en") -> str:
        """Short text for an action's button, or for a prompt."""
        check_language(lang)
        state = self._state
        if isinstance(action, Action):
            return translate(labels.action_label(action, state.position.offers, state.cards), lang)
        if isinstance(action, Prompt):
            return labels.prompt_label(action, lang)
        raise unexpected(action, "action", one_of(["Action", "Prompt"]))

    def _checked(self, seat: int | None) -> int | None:
        if seat is not None:
            check_seat(seat, len(self._state.position.players))
        return seat

    def position(self) -> Position:
        """A copy of the whole state, hidden cards included: for a judge, not for a player."""
        return self._state.position.copy()

    def record(self) -> Record[Start]:
        """The start and every action since. It shows all hidden cards to whoever replays it."""
        start = attrs.evolve(self._start)  # A new start has its own copy of a position.
        return Record(start, map(str, self._history))

    def copy(self) -> Self:
        """An independent game in the same state."""
        game = object.__new__(type(self))
        game._start, game._history = self._start, self._history[:]
        game._state = self._state.copy()
        return game

    __copy__ = copy

    def __repr__(self) -> str:
        moment = "over" if self.over else f"seat {self.to_act} to act"
        return f"<Game of {len(self.departments)}, term {self._state.position.term}, {moment}>"


@attrs.frozen(kw_only=True)
class View:
    """What one player may know. A field that `Position` has too means the same there."""

    seat: int | None
    """`None` is an onlooker, who has no cards."""
    prompt: Prompt | None
    """What this seat must decide now, if anything."""
    hand: tuple[Effort, ...]
    face_down: tuple[Effort, ...]
    players: tuple[Seat, ...]
    turn: int
    term: int
    effort_market: tuple[Effort | Event, ...]
    discards: tuple[str, ...]
    unseen: tuple[str, ...]
    """The effort deck and the others' cards together, by name in alphabetical order."""
    course_market: tuple[Course, ...]
    course_deck: tuple[str, ...]
    """In alphabetical order."""
    set_aside: tuple[str, ...]
    course: Course | None
    offers: tuple[int, ...]
    helpers: tuple[int, ...]
    pending: tuple[Task, ...]
    causes: tuple[str, ...]
    conceded: tuple[int, ...]
    cards: CardSet = attrs.field(hash=False)
    options: Options

    @property
    def step(self) -> Step | None:
        """What is being decided, unless the game is over."""
        return self.pending[-1][0] if self.pending else None

    @property
    def to_act(self) -> int | None:
        """The seat that must decide, unless the game is over."""
        return self.pending[-1][1] if self.pending else None

    @property
    def effort_deck_size(self) -> int:
        """How many cards are left in the effort deck."""
        others = (p for seat, p in enumerate(self.players) if seat != self.seat)
        return len(self.unseen) - sum(p.hand_size + p.face_down for p in others)

    def results(self) -> tuple[Result, ...]:
        """What each seat has so far, ready for `score`."""
        return results.results_of(self.players, self.conceded, self.cards)

    def sample(self, seed: int) -> Game:
        """A game that fits this view, with the hidden cards dealt afresh."""
        chance = Chance(seed, topic="sample")
        players, effort_deck = masking.deal_unseen(
            self.unseen, self.players, self.seat, self.cards, chance
        )
        if self.seat is not None:
            players[self.seat].hand += map(str, self.hand)
            players[self.seat].face_down += map(str, self.face_down)
        position = Position(
            players,
            turn=self.turn,
            term=self.term,
            effort_market=list(map(str, self.effort_market)),
            effort_deck=effort_deck,
            discards=list(self.discards),
            course_market=list(map(str, self.course_market)),
            course_deck=chance.shuffled(self.course_deck),
            set_aside=list(self.set_aside),
            course=self.course.name if self.course else "",
            offers=list(self.offers),
            helpers=list(self.helpers),
            pending=list(self.pending),
            causes=list(self.causes),
            conceded=list(self.conceded),
        )
        return Game.from_position(position, seed, cards=self.cards, options=self.options)


def unmasked_events(game: Game) -> list[GameEvent]:
    """Every event with its hidden cards: for counting, not for a player."""
    return game._state.events


def _view(state: State, seat: int | None) -> View:
    position, cards = state.position, state.cards
    me = None if seat is None else position.players[seat]
    is_to_act = position.pending and position.pending[-1][1] == seat
    return View(
        seat=seat,
        prompt=prompt_of(position, cards) if is_to_act else None,
        hand=tuple(map(cards.effort, me.hand)) if me else (),
        face_down=tuple(map(cards.effort, me.face_down)) if me else (),
        players=tuple(map(Seat.of, position.players)),
        turn=position.turn,
        term=position.term,
        effort_market=tuple(map(cards.drawable, position.effort_market)),
        discards=tuple(position.discards),
        unseen=masking.unseen_by(seat, position),
        course_market=tuple(map(cards.course, position.course_market)),
        course_deck=tuple(sorted(position.course_deck)),
        set_aside=tuple(sorted(position.set_aside)),
        course=cards.course(position.course) if position.course else None,
        offers=tuple(position.offers),
        helpers=tuple(position.helpers),
        pending=tuple(position.pending),
        causes=tuple(position.causes),
        conceded=tuple(position.conceded),
        cards=cards,
        options=state.options,
    )

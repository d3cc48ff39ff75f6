"""One game on the server: who may do what, and what each request changes.

A method that changes the game gives the `Change` to store. One that refuses changes nothing.
"""

import secrets
from collections import defaultdict
from collections.abc import Sequence
from typing import Self

import attrs
from pydantic_core import PydanticSerializationError

from cardkit import CardkitError, LoopGuard
from cardkit.messages import msg, one_of, plural, quoted
from cardkit.web.errors import RequestError
from cardkit.web.features.games.kinds import AnyGame, Kind, refuse_given
from cardkit.web.features.games.models import (
    RECORD_LIMIT,
    Joining,
    NewGame,
    NewSeat,
    UndoData,
)
from cardkit.web.features.games.store import Change, Header, Stored, StoredSeat


@attrs.frozen
class Visitor:
    """Whose a token is."""

    seat: int | None
    """`None` is an onlooker."""
    invited: bool = False
    """Whether they have yet to take the seat."""

    @property
    def viewer(self) -> int | None:
        """The seat whose cards they may see."""
        return None if self.invited else self.seat


def no_such_game() -> RequestError:
    """The refusal of an unknown id, and of a wrong token."""
    text = msg("this link opens no game; an invitation works only once")
    return RequestError(404, "no-such-game", text)


def stale() -> RequestError:
    """The refusal of a request that was meant for an earlier state."""
    return RequestError(409, "stale", msg("the game has moved on since then"))


def _token() -> str:
    return secrets.token_urlsafe(18)


class HostedGame:
    """A game with its seats. `game` is the library's, once every friend has joined."""

    def __init__(self, kind: Kind, stored: Stored) -> None:
        self.kind = kind
        self.header = stored.header
        self.guard = LoopGuard()
        self.moves = 0
        self.event_count = 0
        self.conceded: set[int] = set()
        self._game: AnyGame | None = None
        self._undo_places: defaultdict[int, list[int]] = defaultdict(list)
        if stored.start is not None:
            self._replay(stored.start, stored.lines)

    @classmethod
    def create(cls, kind: Kind, new: NewGame) -> tuple[Self, Change]:
        """A new game, which begins at once unless it waits for a friend."""
        if all(seat.player != "me" for seat in new.seats):
            raise CardkitError(msg("take at least one seat yourself"))
        header = Header(
            id=secrets.token_hex(8),
            kind=new.kind,
            seats=[_stored_seat(kind, seat) for seat in new.seats],
            onlooker_token=_token(),
            stated=new.record is not None or new.position is not None,
            pause=new.pause,
        )
        hosted = cls(kind, Stored(header, None, ()))
        return hosted, hosted._begin_or_wait(new, _first_game(kind, new))

    def _begin_or_wait(self, new: NewGame, game: AnyGame | None) -> Change:
        if game is None or not all(seat.agent or seat.token for seat in self.header.seats):
            self.header.waiting = new
            return Change(0)
        self.header.waiting = None
        record = game.record()
        start = self.kind.format_record(attrs.evolve(record, actions=()))
        # A game that is played from its stored form is sure to open again.
        self._replay(start, record.actions)
        return Change(0, record.actions, start)

    def _replay(self, start: str, lines: Sequence[str]) -> None:
        game = self._game = self.kind.from_record(self.kind.parse_record(start))
        self.event_count = len(game.events())
        for line in lines:
            if line.startswith("concede"):
                game.play(line)
                self._note_concession()
            else:
                self._apply(game.parse_action(line))

    @property
    def has_begun(self) -> bool:
        return self._game is not None

    @property
    def game(self) -> AnyGame:
        """The library's game. Give a client only what its own seat may know of it."""
        if self._game is None:
            raise RequestError(409, "not-begun", msg("the game begins when everyone has joined"))
        return self._game

    @property
    def is_in_play(self) -> bool:
        return self.has_begun and not self.game.over

    @property
    def is_over(self) -> bool:
        return self.has_begun and self.game.over

    @property
    def against_agents(self) -> bool:
        return all(seat.player != "friend" for seat in self.header.seats)

    @property
    def agent_to_act(self) -> str | None:
        """The name of the agent that must move now. Agents wait while an undo is asked for."""
        if not self.is_in_play or self.header.undo:
            return None
        return self.header.seats[self.game.to_act].agent

    def visitor(self, token: str) -> Visitor:
        """Whose a token is."""
        known = [(self.header.onlooker_token, Visitor(None))]
        for number, seat in enumerate(self.header.seats):
            known += [(seat.token or "", Visitor(number))]
            known += [(seat.invitation or "", Visitor(number, invited=True))]
        for secret, visitor in known:
            if secret and secrets.compare_digest(secret.encode(), token.encode()):
                return visitor
        raise no_such_game()

    def join(self, seat: int, joining: Joining) -> Change:
        """Give an invited friend a token of their own, which the inviter never sees."""
        stored, new = self.header.seats[seat], self.header.waiting
        if new is None or stored.token:
            stored.token = _token()
            return Change(self.moves)
        new = new.model_copy(deep=True)
        wish = new.seats[seat]
        wish.deck = joining.deck or wish.deck
        wish.random_deck = joining.random_deck or wish.random_deck
        wish.department = joining.department or wish.department
        if (game := _first_game(self.kind, new)) is None and not (wish.deck or wish.random_deck):
            raise CardkitError(msg("bring a deck to join this game"))
        stored.token, stored.name = _token(), joining.name or stored.name
        return self._begin_or_wait(new, game)

    def close_invitation(self, seat: int) -> Change:
        """End the invitation of a friend who has shown that they have their token."""
        self.header.seats[seat].invitation = None
        return Change(self.moves)

    def move(self, seat: int, number: int, text: str) -> Change:
        """Play a seat's action, if the game is still as its sender saw it."""
        game = self.game
        if number != self.header.number:
            raise stale()
        self.check_turn(seat)
        action = game.parse_action(text)
        self._apply(action)
        return self._changed(seat, Change(self.moves - 1, [str(action)]))

    def check_turn(self, seat: int) -> None:
        """Refuse a seat that has nothing to decide."""
        if self.game.over or self.game.to_act != seat:
            raise RequestError(409, "not-your-move", msg("it is not your move"))

    def _apply(self, action: object) -> None:
        game = self.game
        seat = game.to_act
        # Whether a window was empty is a secret, so an undo goes past every one that was passed.
        is_idle = str(action) == "pass" and game.view(seat).prompt.kind == "window"
        game.apply(action)
        if not is_idle:
            self._undo_places[seat].append(self.moves)
        self._count_move()

    def _count_move(self) -> None:
        self.moves += 1
        self.event_count += len(self.game.events(since=self.event_count))

    def concede(self, seat: int) -> Change:
        """Take a seat out of the game."""
        game = self.game
        game.concede(seat)
        self._note_concession()
        change = Change(self.moves - 1, game.record().actions[-1:])
        return self._changed(seat, change)

    def _note_concession(self) -> None:
        self.conceded = set(self.kind.conceded(self.game))
        self._undo_places.clear()
        self._count_move()

    def _changed(self, seat: int, change: Change) -> Change:
        header = self.header
        header.number += 1
        header.undo = None
        if not header.seats[seat].agent:
            header.last_by_person = header.number
        return change

    def can_undo(self, seat: int) -> bool:
        """Whether a seat has a move to take back. No undo goes back past a concession."""
        return self.is_in_play and not self.header.undo and bool(self._undo_places[seat])

    def ask_undo(self, seat: int, number: int) -> Change:
        """Ask to take back a seat's last move. Agents' moves since `number` do not matter."""
        header = self.header
        if header.undo or not header.last_by_person <= number <= header.number:
            raise stale()
        if not self.can_undo(seat):
            raise RequestError(409, "nothing-to-undo", msg("there is nothing to take back"))
        people = [n for n, other in enumerate(header.seats) if not other.agent]
        header.undo = UndoData(seat=seat, waiting_for=sorted({*people} - self.conceded))
        return self.answer_undo(seat, header.number, agree=True)

    def answer_undo(self, seat: int, number: int, *, agree: bool) -> Change:
        """Agree to an undo or refuse it. Once all agree, this object is out of date."""
        header, seats = self.header, self.header.seats
        undo = header.undo
        if undo is None or number != header.number or seat in self.conceded:
            raise stale()
        own = [n for n, other in enumerate(seats) if other.player == seats[seat].player == "me"]
        undo.waiting_for = [n for n in undo.waiting_for if n not in (seat, *own)]
        if not agree:
            header.undo = None
        elif not undo.waiting_for:
            header.undos += 1
            return self._changed(seat, Change(self._undo_places[undo.seat][-1]))
        return Change(self.moves)


def _stored_seat(kind: Kind, seat: NewSeat) -> StoredSeat:
    if seat.player == "me":
        return StoredSeat(player="me", name=seat.name, token=_token())
    if seat.player == "friend":
        return StoredSeat(player="friend", name=seat.name, invitation=_token())
    if seat.agent not in kind.agents:
        names = one_of(map(quoted, kind.agents))
        raise CardkitError(msg("choose one of the agents {names}", names=names))
    return StoredSeat(player="agent", name=seat.name, agent=seat.agent)


def _first_game(kind: Kind, new: NewGame) -> AnyGame | None:
    """The game that a request states, unless a friend's deck is still to come."""
    try:
        size = len(new.model_dump_json(exclude={"record"}))
    except PydanticSerializationError:  # JSON can spell half of a character.
        raise RequestError(400, "bad-request", msg("the request cannot be read")) from None
    if size > RECORD_LIMIT:
        raise RequestError(413, "too-large", msg("the file or the request is too large"))
    if new.record is not None or new.position is not None:
        refuse_given(first=new.first, rules=new.rules)
        for seat in new.seats:
            refuse_given(deck=seat.deck, department=seat.department)
            refuse_given(random_deck=seat.random_deck or None)
    if new.record is None:
        refuse_given(moves=new.moves)
        game = kind.deal(new)
    else:
        refuse_given(position=new.position, options=new.options, cards=new.cards)
        record = kind.parse_record(new.record)
        if (new.moves or 0) > (count := len(record.actions)):
            text = plural("the record has {count} move", "the record has {count} moves", count)
            raise CardkitError(text)
        game = kind.from_record(attrs.evolve(record, actions=record.actions[: new.moves]))
    if game and (count := len(kind.titles(game, "en"))) != len(new.seats):
        raise CardkitError(msg("this game has {count} seats", count=count))
    return game

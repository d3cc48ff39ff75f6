"""What one player knows of a position, and the positions that fit it."""

from collections.abc import Sequence
from itertools import islice
from typing import Self

import attrs

from cardkit.core.chance import Chance
from cardkit.rakutan.cards.card import Course, Effort, Event
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.engine.position import Pass, Player, Position, Step, Task
from cardkit.rakutan.table.options import Options
from cardkit.rakutan.table.scoring import Grade, Result


@attrs.frozen
class Seat:
    """What everyone can see of a player. Cards go by name."""

    department: str
    hand_size: int
    face_down: int
    """How many cards the player has put down for the attempt under way."""
    passed: tuple[Pass, ...]
    failed: tuple[str, ...]
    held: tuple[str, ...]


@attrs.frozen(kw_only=True)
class Knowledge:
    """The fields of a `View`. Those that `Position` has too mean the same there."""

    seat: int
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
    cards: CardSet = attrs.field(hash=False)
    options: Options

    @classmethod
    def of(cls, position: Position, seat: int, cards: CardSet, options: Options) -> Self:
        """What a seat knows."""
        me = position.players[seat]
        hidden = [n for p in position.players if p is not me for n in p.hand + p.face_down]
        return cls(
            seat=seat,
            hand=tuple(map(cards.effort, me.hand)),
            face_down=tuple(map(cards.effort, me.face_down)),
            players=tuple(map(_seat, position.players)),
            turn=position.turn,
            term=position.term,
            effort_market=tuple(map(cards.drawable, position.effort_market)),
            discards=tuple(position.discards),
            unseen=tuple(sorted(hidden + position.effort_deck)),
            course_market=tuple(map(cards.course, position.course_market)),
            course_deck=tuple(sorted(position.course_deck)),
            set_aside=tuple(sorted(position.set_aside)),
            course=cards.course(position.course) if position.course else None,
            offers=tuple(position.offers),
            helpers=tuple(position.helpers),
            pending=tuple(position.pending),
            cards=cards,
            options=options,
        )

    @property
    def step(self) -> Step | None:
        """What is being decided, unless the game is over."""
        return self.pending[-1][0] if self.pending else None

    @property
    def effort_deck_size(self) -> int:
        """How many cards are left to draw blind."""
        others = (p for seat, p in enumerate(self.players) if seat != self.seat)
        return len(self.unseen) - sum(p.hand_size + p.face_down for p in others)

    def results(self) -> tuple[Result, ...]:
        """What each seat has so far, ready for `score`."""
        return results_of(self.players, self.cards)

    def guess(self, chance: Chance) -> Position:
        """A position that fits, with the hidden cards dealt afresh."""
        # No hand holds an event, so those that are unseen are all in the deck.
        events = [name for name in self.unseen if isinstance(self.cards[name], Event)]
        efforts = iter(chance.shuffled(name for name in self.unseen if name not in events))
        players = []
        for seat, seen in enumerate(self.players):
            if seat == self.seat:
                hand, down = list(map(str, self.hand)), list(map(str, self.face_down))
            else:
                hand, down = (list(islice(efforts, n)) for n in (seen.hand_size, seen.face_down))
            public = list(seen.passed), list(seen.failed), list(seen.held)
            players.append(Player(seen.department, hand, *public, down))
        return Position(
            players,
            turn=self.turn,
            term=self.term,
            effort_market=list(map(str, self.effort_market)),
            effort_deck=chance.shuffled([*efforts, *events]),
            discards=list(self.discards),
            course_market=list(map(str, self.course_market)),
            course_deck=chance.shuffled(self.course_deck),
            set_aside=list(self.set_aside),
            course=self.course.name if self.course else "",
            offers=list(self.offers),
            helpers=list(self.helpers),
            pending=list(self.pending),
        )


def results_of(players: Sequence[Player | Seat], cards: CardSet) -> tuple[Result, ...]:
    """Each seat's passed courses and chips, under the name of its department."""
    results = []
    for seat, player in enumerate(players):
        name = player.department
        passed = [Grade.of(cards.course(p.course), name, retaken=p.retaken) for p in player.passed]
        chips = [p.course for other in players for p in other.passed if seat in p.chips]
        results.append(Result(name, passed, [Grade.of(cards.course(c), name) for c in chips]))
    return tuple(results)


def _seat(player: Player) -> Seat:
    public = tuple(player.passed), tuple(player.failed), tuple(player.held)
    return Seat(player.department, len(player.hand), len(player.face_down), *public)

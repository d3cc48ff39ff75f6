"""Where every card is, as plain data, with cards by name and decks top card first."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import takewhile
from typing import Self

import attrs

from cardkit.core.arguments import as_tuple, check_fields
from cardkit.rakutan.cards.card import Course, as_name
from cardkit.rakutan.cards.effects import Do


class Step(StrEnum):
    """A piece of pending work. All but the last three are a player's decision."""

    TURN = "turn"
    SECOND_DRAW = "second_draw"
    EXTRA_DRAW = "extra_draw"
    ASK = "ask"
    OFFER = "offer"
    ANSWER = "answer"
    PLAY = "play"
    RETAKE = "retake"
    DISCARD = "discard"
    GIVE = "give"
    GATHER = "gather"
    REVEAL = "reveal"
    REFRESH = "refresh"


Task = tuple[Step, int]
"""A step and the seat that takes it."""

EFFECT_STEPS = {
    Do.DRAW: Step.EXTRA_DRAW,
    Do.DISCARD: Step.DISCARD,
    Do.GIVE: Step.GIVE,
    Do.REFRESH_MARKET: Step.REFRESH,
}
"""The step that carries out an effect. The other effects need none."""
EVENT_CARD_STEPS = frozenset(EFFECT_STEPS.values())


def _as_course_name(value: Course | str) -> str:
    return as_name(value, "course")


def _as_chips(value: int | Iterable[int]) -> tuple[int, ...]:
    return as_tuple(value)


@attrs.frozen
class Pass:
    """A face-up course."""

    course: str = attrs.field(converter=_as_course_name)
    chips: tuple[int, ...] = attrs.field(default=(), converter=_as_chips)
    """The seats that helped."""
    retaken: bool = False

    def __attrs_post_init__(self) -> None:
        check_fields(self)


@attrs.define
class Player:
    """One seat's cards."""

    department: str
    hand: list[str] = attrs.Factory(list)
    passed: list[Pass] = attrs.Factory(list)
    failed: list[str] = attrs.Factory(list)
    held: list[str] = attrs.Factory(list)
    """Event cards kept in front of the player. Each costs a turn."""
    face_down: list[str] = attrs.Factory(list)
    """Effort put down for the attempt under way."""

    def copy(self) -> Self:
        """An independent copy."""
        zones = self.hand[:], self.passed[:], self.failed[:], self.held[:], self.face_down[:]
        return type(self)(self.department, *zones)

    def not_passed(self, courses: Iterable[str]) -> list[str]:
        """Each of these names that the player has yet to pass, once."""
        names = dict.fromkeys(courses)
        for entry in self.passed:
            names.pop(entry.course, None)
        return list(names)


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

    @classmethod
    def of(cls, player: Player) -> Self:
        """The player with their hidden cards only counted."""
        face_up = tuple(player.passed), tuple(player.failed), tuple(player.held)
        return cls(player.department, len(player.hand), len(player.face_down), *face_up)


@attrs.define
class Position:
    """A moment of a game. A stated one may leave out cards that do not matter.

    It can be changed in place, so it is checked when a game starts from it.
    """

    players: list[Player]
    turn: int = 0
    """The seat whose turn it is."""
    term: int = 1
    effort_market: list[str] = attrs.Factory(list)
    effort_deck: list[str] = attrs.Factory(list)
    discards: list[str] = attrs.Factory(list)
    course_market: list[str] = attrs.Factory(list)
    course_deck: list[str] = attrs.Factory(list)
    set_aside: list[str] = attrs.Factory(list)
    course: str = ""
    """The course being attempted. It lies in the market until the cards are revealed."""
    offers: list[int] = attrs.Factory(list)
    """Seats whose offer of help awaits an answer, in the order of answering."""
    helpers: list[int] = attrs.Factory(list)
    pending: list[Task] = attrs.Factory(list)
    """What is left of the turn, the next step last. With none, the turn is about to start."""
    causes: list[str] = attrs.Factory(list)
    """The event card behind each pending step that carries out an effect, the next one last."""
    conceded: list[int] = attrs.Factory(list)
    """The seats that have left the game."""

    @property
    def has_one_player_left(self) -> bool:
        """Whether all the other players have conceded."""
        return len(self.conceded) == len(self.players) - 1

    def playing_from(self, first: int) -> list[int]:
        """The seats that have not conceded, clockwise from this one."""
        circle = [*range(first, len(self.players)), *range(first)]
        for seat in self.conceded:
            circle.remove(seat)
        return circle

    def seat_after(self, seat: int) -> int:
        """The next seat clockwise that has not conceded."""
        following = (seat + 1) % len(self.players)
        return self.seat_after(following) if following in self.conceded else following

    def has_spare_cards(self) -> bool:
        """Whether the seat to act has more cards than its next step, with its repeats, takes."""
        _, seat = task = self.pending[-1]
        repeats = list(takewhile(task.__eq__, reversed(self.pending)))
        return len(self.players[seat].hand) > len(repeats)

    def upcoming(self) -> Iterator[tuple[Task, str]]:
        """The pending steps, the next one first, each with the name of its cause, if it has one."""
        causes = reversed(self.causes)
        for task in reversed(self.pending):
            yield task, next(causes, "") if task[0] in EVENT_CARD_STEPS else ""

    def copy(self) -> Self:
        """An independent copy."""
        return type(self)(
            [player.copy() for player in self.players],
            self.turn,
            self.term,
            self.effort_market[:],
            self.effort_deck[:],
            self.discards[:],
            self.course_market[:],
            self.course_deck[:],
            self.set_aside[:],
            self.course,
            self.offers[:],
            self.helpers[:],
            self.pending[:],
            self.causes[:],
            self.conceded[:],
        )

"""The whole state of a game as plain data, with cards by name and decks top card first."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, Self

import attrs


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


@attrs.frozen
class Pass:
    """A face-up course."""

    course: str
    chips: tuple[int, ...] = ()
    """The seats that helped."""
    retaken: bool = False


@attrs.define
class Player:
    """One seat's cards."""

    department: str
    hand: list[str] = attrs.Factory(list)
    passed: list[Pass] = attrs.Factory(list)
    failed: list[str] = attrs.Factory(list)
    held: list[str] = attrs.Factory(list)
    """Events kept in front of the player. Each costs a turn."""
    face_down: list[str] = attrs.Factory(list)
    """Effort put down for the attempt under way."""

    def copy(self) -> Self:
        """An independent copy."""
        zones = self.hand[:], self.passed[:], self.failed[:], self.held[:], self.face_down[:]
        return type(self)(self.department, *zones)

    def not_passed(self, courses: Iterable[str]) -> list[str]:
        """Each of these names that the player has yet to pass, once."""
        passed = [entry.course for entry in self.passed]
        return [name for name in dict.fromkeys(courses) if name not in passed]


@attrs.define
class Position:
    """A moment of a game. A stated one may leave out cards that do not matter."""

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

    def copy(self) -> Self:
        """An independent copy."""
        values = attrs.astuple(self, recurse=False)[1:]
        players = [player.copy() for player in self.players]
        copies: list[Any] = [value[:] if type(value) is list else value for value in values]
        return type(self)(players, *copies)


def clockwise(first: int, players: int) -> list[int]:
    """Every seat, starting with this one."""
    return [*range(first, players), *range(first)]

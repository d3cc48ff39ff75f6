"""What happens in a game, with a class for each kind of event. `Game.events` lists them.

These are not the event cards, whose class is `rakutan.Event`.
"""

from enum import StrEnum
from typing import Self

import attrs

from cardkit.rakutan.cards.card import Cost, Course, Effort, Event
from cardkit.rakutan.cards.effects import Do
from cardkit.rakutan.table.attempts import Attempt
from cardkit.rakutan.table.scoring import Score, Standing

__all__ = [
    "AskedForHelp",
    "AttemptAbandoned",
    "AttemptSettled",
    "Attempted",
    "Conceded",
    "CountedAs",
    "DeclinedToHelp",
    "Discarded",
    "DrawLost",
    "Drew",
    "EffectSkipped",
    "Ending",
    "EventCardFired",
    "EventCardKept",
    "GameEnded",
    "GameEvent",
    "Gave",
    "MarketRefreshed",
    "OfferAccepted",
    "OfferRefused",
    "OfferedHelp",
    "PutDown",
    "RetakeSkipped",
    "Retook",
    "Revealed",
    "ScoreChanged",
    "Scored",
    "SecondTermBegan",
    "Took",
    "TurnLost",
]


class Ending(StrEnum):
    """Why a term or the game ends."""

    NO_COURSES = "no_courses"
    NO_EFFORT = "no_effort"
    CONCEDED = "conceded"


@attrs.frozen
class GameEvent:
    """The base of every event. A field named `cause` is the card that brought it about."""

    def seen_by(self, seat: int | None) -> Self:
        """The event with `None` for a card that this seat, or an onlooker, may not know."""
        return self


# Drawing


@attrs.frozen
class Drew(GameEvent):
    """A player drew the top card of the deck. The others see it only if it is an event card."""

    seat: int
    card: Effort | Event | None
    cause: Event | None

    def seen_by(self, seat: int | None) -> Self:
        is_seen = seat == self.seat or isinstance(self.card, Event)
        return self if is_seen else attrs.evolve(self, card=None)


@attrs.frozen
class Took(GameEvent):
    """A player took a card from the effort market."""

    seat: int
    card: Effort | Event
    cause: Event | None


@attrs.frozen
class DrawLost(GameEvent):
    """A player lost the turn's second draw. With no `cause`, no card was left to draw."""

    seat: int
    cause: Event | None


# Event cards


@attrs.frozen
class EventCardFired(GameEvent):
    """An event card took effect for the player who drew it."""

    seat: int
    card: Event


@attrs.frozen
class EventCardKept(GameEvent):
    """A player kept an event card, which will cost them a turn."""

    seat: int
    card: Event


@attrs.frozen
class TurnLost(GameEvent):
    """A player spent the turn discarding a kept event card."""

    seat: int
    cause: Event


@attrs.frozen
class Discarded(GameEvent):
    """A player discarded a card from their hand, face up."""

    seat: int
    card: Effort
    cause: Event | None


@attrs.frozen
class Gave(GameEvent):
    """A player handed a card to the next player. Only those two see it."""

    seat: int
    card: Effort | None
    receiver: int
    cause: Event | None

    def seen_by(self, seat: int | None) -> Self:
        return self if seat in (self.seat, self.receiver) else attrs.evolve(self, card=None)


@attrs.frozen
class MarketRefreshed(GameEvent):
    """The effort market was discarded and laid out anew."""

    discarded: tuple[Effort | Event, ...]
    cause: Event | None


@attrs.frozen
class EffectSkipped(GameEvent):
    """An effect did nothing, because the player had no card, or no draw, for it to act on."""

    seat: int
    do: Do
    cause: Event | None


# Attempts


@attrs.frozen
class Attempted(GameEvent):
    """A player named the course that they attempt."""

    seat: int
    course: Course


@attrs.frozen
class AskedForHelp(GameEvent):
    """The player who attempts a course asked for help."""

    seat: int


@attrs.frozen
class OfferedHelp(GameEvent):
    """A player offered to help."""

    seat: int


@attrs.frozen
class DeclinedToHelp(GameEvent):
    """A player did not offer to help."""

    seat: int


@attrs.frozen
class OfferAccepted(GameEvent):
    """A player accepted the help of another."""

    seat: int
    helper: int


@attrs.frozen
class OfferRefused(GameEvent):
    """A player refused the help of another."""

    seat: int
    helper: int


@attrs.frozen
class PutDown(GameEvent):
    """A player put a card face down. Only that player sees it."""

    seat: int
    card: Effort | None

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else attrs.evolve(self, card=None)


@attrs.frozen
class Revealed(GameEvent):
    """A player turned up the cards that they had put down."""

    seat: int
    cards: tuple[Effort, ...]


@attrs.frozen
class CountedAs(GameEvent):
    """A revealed card that offers a choice counted in one of its ways."""

    card: Effort
    use: Cost


@attrs.frozen
class AttemptSettled(GameEvent):
    """An attempt passed or failed. If it passed, each helper's chip went on the course."""

    seat: int
    attempt: Attempt
    helpers: tuple[int, ...]


@attrs.frozen
class AttemptAbandoned(GameEvent):
    """A concession ended an attempt. The face-down cards went back to their hands unseen."""

    seat: int
    course: Course


@attrs.frozen
class Retook(GameEvent):
    """A player turned a failed course face up with Retake."""

    seat: int
    course: Course


@attrs.frozen
class RetakeSkipped(GameEvent):
    """Retake did nothing, because the player had no failed course that could be turned up."""

    seat: int
    cause: Course


# Scores, terms and the end


@attrs.frozen
class ScoreChanged(GameEvent):
    """A course raised a player's score. The three numbers are what it added."""

    seat: int
    course: Course
    standing: Standing
    """The course's class for the player's department, which decides the bonuses."""
    by_chip: bool
    credits: int
    specialist_bonus: int
    credit_maniac: int


@attrs.frozen
class SecondTermBegan(GameEvent):
    """The first term ended, and the decks were shuffled for the second."""

    ending: Ending


@attrs.frozen
class Conceded(GameEvent):
    """A player left the game."""

    seat: int


@attrs.frozen
class GameEnded(GameEvent):
    """The game ended. A `Scored` event follows for each seat."""

    ending: Ending
    winners: tuple[int, ...]


@attrs.frozen
class Scored(GameEvent):
    """A player's final score."""

    seat: int
    score: Score

"""What the player to act is being asked."""

from enum import StrEnum
from itertools import takewhile

import attrs

from cardkit.rakutan.cards.card import Course, CourseKind, Event
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.engine.position import Position, Step


class PromptKind(StrEnum):
    """The kinds of decision."""

    TURN = "turn"
    """Draw, or attempt a course."""
    DRAW = "draw"
    """Draw for the second time in a turn, or for an event card."""
    DISCARD = "discard"
    GIVE = "give"
    ASK = "ask"
    """Ask for help, or go on alone."""
    OFFER = "offer"
    """Offer help, or decline."""
    ANSWER = "answer"
    """Accept or refuse the first of the `offers`."""
    PLAY = "play"
    """Put cards face down."""
    RETAKE = "retake"


@attrs.frozen
class Prompt:
    """What a player must decide. `Game.label` words it."""

    kind: PromptKind
    card: Course | Event | None = None
    """The card because of which it is asked: an event card, the attempted course, or Retake."""
    at_least: int = 1
    """How many choices must still be made. Each is one action."""
    at_most: int = 1
    """How many may still be made."""


def prompt_of(position: Position, cards: CardSet) -> Prompt:
    """The prompt of a position that waits for a decision. It rests on no hidden card."""
    (step, seat), cause = first = next(position.upcoming())
    player = position.players[seat]
    match step:
        case Step.TURN:
            return Prompt(PromptKind.TURN)
        case Step.SECOND_DRAW:
            return Prompt(PromptKind.DRAW)
        case Step.EXTRA_DRAW | Step.DISCARD | Step.GIVE:
            if step is Step.EXTRA_DRAW:
                kind, available = PromptKind.DRAW, position.effort_market + position.effort_deck
            else:
                kind, available = PromptKind(step), player.hand
            asked = len(list(takewhile(first.__eq__, position.upcoming())))
            count = min(asked, len(available))
            return Prompt(kind, cards.event(cause) if cause else None, count, count)
        case Step.PLAY:
            at_least = 0 if player.face_down else 1
            course = cards.course(position.course)
            return Prompt(PromptKind.PLAY, course, at_least, len(player.hand))
        case Step.RETAKE:
            passed = (cards.course(entry.course) for entry in reversed(player.passed))
            retake = next((course for course in passed if course.kind is CourseKind.RETAKE), None)
            return Prompt(PromptKind.RETAKE, retake)
    return Prompt(PromptKind(step), cards.course(position.course))

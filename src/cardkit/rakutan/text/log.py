"""The log: one line for each event."""

from collections.abc import Iterable, Sequence

from cardkit.core.text import counted, listed
from cardkit.rakutan import events
from cardkit.rakutan.cards.card import Card
from cardkit.rakutan.cards.effects import Do
from cardkit.rakutan.events import Ending, GameEvent

REASONS = {
    Ending.NO_COURSES: "the courses ran out",
    Ending.NO_EFFORT: "the effort cards ran out",
    Ending.CONCEDED: "conceded",
}
"""The values of `Outcome.reason`."""

_SKIPPED = {
    Do.DRAW: "has no card left to draw",
    Do.DISCARD: "has no card to discard",
    Do.GIVE: "has no card to hand on",
    Do.END_TURN: "has no second draw to lose",
}


def log_lines(happened: Iterable[GameEvent], departments: Sequence[str]) -> list[str]:
    """The wording of events that are already redacted for their reader."""
    who = [f"Seat {seat} ({department})" for seat, department in enumerate(departments)]
    return [_line(event, who) for event in happened]


def _line(event: GameEvent, who: Sequence[str]) -> str:
    match event:
        case events.Drew(seat, card, cause):
            return f"{who[seat]} draws {card or 'a card'} from the deck{_because(cause)}."
        case events.Took(seat, card, cause):
            return f"{who[seat]} takes {card} from the market{_because(cause)}."
        case events.DrawLost(seat, None):
            return f"{who[seat]} loses the second draw: no card is left."
        case events.DrawLost(seat, cause):
            return f"{who[seat]} loses the second draw{_because(cause)}."
        case events.EventCardFired(seat, card):
            return f"{who[seat]} sets off {card}: {card.description}."
        case events.EventCardKept(seat, card):
            return f"{who[seat]} keeps {card}, which will cost a turn."
        case events.TurnLost(seat, cause):
            return f"{who[seat]} spends the turn discarding {cause}."
        case events.Discarded(seat, card, cause):
            return f"{who[seat]} discards {card}{_because(cause)}."
        case events.Gave(seat, card, receiver, cause):
            return f"{who[seat]} hands {card or 'a card'} to seat {receiver}{_because(cause)}."
        case events.MarketRefreshed(discarded, cause):
            return f"The effort market is discarded{_because(cause)}: {_names(discarded)}."
        case events.EffectSkipped(seat, do, cause):
            return f"{who[seat]} {_SKIPPED[do]} for {cause or 'the event card'}."
        case events.Attempted(seat, course):
            return f"{who[seat]} attempts {course}."
        case events.AskedForHelp(seat):
            return f"{who[seat]} asks for help."
        case events.OfferedHelp(seat):
            return f"{who[seat]} offers to help."
        case events.DeclinedToHelp(seat):
            return f"{who[seat]} declines."
        case events.OfferAccepted(seat, helper):
            return f"{who[seat]} accepts the help of seat {helper}."
        case events.OfferRefused(seat, helper):
            return f"{who[seat]} refuses the help of seat {helper}."
        case events.PutDown(seat, card):
            return f"{who[seat]} puts {card or 'a card'} face down."
        case events.Revealed(seat, cards):
            return f"{who[seat]} reveals {_names(cards)}."
        case events.CountedAs(card, use):
            return f"{card} counts as {use}."
        case events.AttemptSettled(attempt=attempt):
            return f"{attempt.course}: {attempt.verdict}."
        case events.AttemptAbandoned(course=course):
            return f"The attempt at {course} is abandoned, and its cards go back to their hands."
        case events.Retook(seat, course):
            return f"{who[seat]} turns {course} face up with Retake."
        case events.RetakeSkipped(seat, cause):
            return f"{who[seat]} has no failed course that {cause} can turn face up."
        case events.ScoreChanged(seat):
            return f"{who[seat]} gains {_gain(event)}."
        case events.SecondTermBegan(ending):
            return f"The second term begins: {REASONS[ending]}."
        case events.Conceded(seat):
            return f"{who[seat]} concedes."
        case events.GameEnded(Ending.CONCEDED):
            return "The game ends: one player is left."
        case events.GameEnded(ending):
            return f"The game ends: {REASONS[ending]}."
        case events.Scored(seat, score):
            return f"{who[seat]} scores {score}."
    raise TypeError(f"{type(event).__name__} has no wording")


def _because(cause: Card | None) -> str:
    return f", because of {cause}" if cause else ""


def _names(cards: Sequence[Card]) -> str:
    return listed(map(str, cards)) if cards else "nothing"


def _gain(event: events.ScoreChanged) -> str:
    parts = [
        (event.credits, counted(event.credits, "credit")),
        (event.specialist_bonus, f"{event.specialist_bonus} specialist bonus"),
        (event.credit_maniac, f"{event.credit_maniac} credit maniac"),
    ]
    source = f"the chip on {event.course}" if event.by_chip else event.course
    return f"{listed(words for gain, words in parts if gain)} from {source} ({event.standing})"

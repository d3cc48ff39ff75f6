"""What becomes of each card in simulated games, counted from their events."""

from collections.abc import Iterable, Iterator, Sequence

import attrs

from cardkit.core.simulation.rates import Rate, grouped_rate, one_in_group
from cardkit.core.simulation.results import Counts
from cardkit.rakutan import events
from cardkit.rakutan.events import GameEvent


@attrs.frozen
class EffortUse:
    """The copies of an effort card that met each fate, in an average game."""

    drawn: float
    """From the deck, after the deal."""
    taken: float
    """From the market."""
    played: float
    """In an attempt, or in help of one."""
    discarded: float
    given: float


@attrs.frozen
class EventUse:
    """How often an event card came up, and the turns that it cost, in an average game."""

    drawn: float
    taken: float
    turns_lost: float


@attrs.frozen
class MarketStay:
    """How a course fared in the market."""

    mean_turns: float
    """The players' turns that began with it lying there, for each time that it was laid out."""
    attempted: Rate
    """Attempts among the times that it was laid out. The others lasted until the term ended."""


def uses(history: Iterable[GameEvent]) -> Iterator[tuple[str, str]]:
    """Each use of an effort or event card: a field of its report, and its name."""
    for event in history:
        match event:
            case events.Drew(card=card) if card:
                yield "drawn", card.name
            case events.Took():
                yield "taken", event.card.name
            case events.Revealed():
                yield from (("played", effort.name) for effort in event.cards)
            case events.Discarded():
                yield "discarded", event.card.name
            case events.Gave(card=card) if card:
                yield "given", card.name
            case events.TurnLost():
                yield "turns_lost", event.cause.name


def count_courses(
    history: Iterable[GameEvent], piles: Iterable[Sequence[str]], market_size: int, seed: int
) -> Counts:
    """Follow the course market through a game. A pile is a term's courses, in the order laid."""
    counts, one, terms = Counts(), one_in_group(seed), iter(piles)
    deck, market, turn_of = list(next(terms)), list[str](), None
    for event in history:
        match event:
            # Only the player whose turn it is does these, and turns pass from seat to seat.
            case (
                events.Drew(seat, cause=None)
                | events.Took(seat, cause=None)
                | events.Attempted(seat)
                | events.TurnLost(seat)
            ) if seat != turn_of:
                turn_of = seat
                while deck and len(market) < market_size:
                    market.append(deck.pop(0))
                    counts["laid", market[-1]] += one
                counts.update(("lay", name) for name in market)
            case events.AttemptSettled(attempt=attempt):
                market.remove(name := attempt.course.name)
                counts["attempted", name] += one
                counts["passed", name] += one if attempt.passed else 0
            case events.SecondTermBegan():
                deck, market = list(next(terms)), []
    return counts


def effort_use(counts: Counts, name: str, games: int) -> EffortUse:
    """The report of one effort card."""
    return EffortUse(*(counts[use, name] / games for use in attrs.fields_dict(EffortUse)))


def event_use(counts: Counts, name: str, games: int) -> EventUse:
    """The report of one event card."""
    return EventUse(*(counts[use, name] / games for use in attrs.fields_dict(EventUse)))


def pass_rate(counts: Counts, name: str) -> Rate:
    """One course's passes among its attempts."""
    return grouped_rate(counts["passed", name], counts["attempted", name])


def market_stay(counts: Counts, name: str) -> MarketStay:
    """The report of one course's time in the market."""
    attempted = grouped_rate(counts["attempted", name], counts["laid", name])
    return MarketStay(counts["lay", name] / max(1, attempted.trials), attempted)

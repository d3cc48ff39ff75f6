"""Each seat's result in a position, and what a newly passed course adds to it."""

from collections.abc import Collection, Sequence

from cardkit.rakutan.cards.card import Course
from cardkit.rakutan.cards.card_set import CardSet
from cardkit.rakutan.engine.position import Player, Seat
from cardkit.rakutan.engine.state import State
from cardkit.rakutan.events import ScoreChanged
from cardkit.rakutan.table.scoring import Grade, Result, Scores, bonuses, counting, grade_of, score


def results_of(
    players: Sequence[Player | Seat], conceded: Collection[int], cards: CardSet
) -> tuple[Result, ...]:
    """Each seat's passed courses and chips, under the name of its department."""
    return tuple(
        Result(player.department, *_grades(players, seat, cards), conceded=seat in conceded)
        for seat, player in enumerate(players)
    )


def scores(state: State) -> Scores:
    """Each seat's score if the game ended now."""
    position = state.position
    results = results_of(position.players, position.conceded, state.cards)
    return score(results, options=state.options)


def note_gain(state: State, seat: int, course: Course, *, by_chip: bool) -> None:
    """Record what a course adds to a seat's score. Call it before the course is turned face up."""
    players, options = state.position.players, state.options
    passed, helped = _grades(players, seat, state.cards)
    new = grade_of(course, players[seat].department)
    old_specialist, old_maniac = bonuses(counting([*passed, *helped], options), options)
    specialist, maniac = bonuses(counting([*passed, *helped, new], options), options)
    gains = 0 if by_chip else course.credits, specialist - old_specialist, maniac - old_maniac
    if any(gains):
        state.events.append(ScoreChanged(seat, course, new.kind, by_chip, *gains))


def _grades(
    players: Sequence[Player | Seat], seat: int, cards: CardSet
) -> tuple[list[Grade], list[Grade]]:
    """The courses that a seat has passed, and those that carry its chip."""
    department = players[seat].department
    passed = [
        grade_of(cards.courses_by_name[entry.course], department, retaken=entry.retaken)
        for entry in players[seat].passed
    ]
    helped = [
        grade_of(cards.courses_by_name[entry.course], department)
        for other in players
        for entry in other.passed
        if seat in entry.chips
    ]
    return passed, helped

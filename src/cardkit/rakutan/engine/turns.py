"""Turns, the change of term, and the end of the game."""

from cardkit.rakutan import events
from cardkit.rakutan.engine import drawing, results
from cardkit.rakutan.engine.actions import Action, Verb, maker
from cardkit.rakutan.engine.position import Step
from cardkit.rakutan.engine.state import State, refill
from cardkit.rakutan.events import Ending

_attempt_action = maker(Verb.ATTEMPT)


def open_turn(state: State) -> None:
    """Start the turn of `position.turn`, after a change of term if one is due, or end the game."""
    position = state.position
    if position.has_one_player_left:
        _end_game(state, Ending.CONCEDED)
        return
    # A market is empty only once its deck is.
    while not (position.course_market and position.effort_market):
        ending = Ending.NO_EFFORT if position.course_market else Ending.NO_COURSES
        if position.term == 2:
            _end_game(state, ending)
            return
        _open_second_term(state, ending)
    position.pending.append((Step.TURN, position.turn))


def turn_choices(state: State, seat: int) -> list[Action]:
    """The draws and attempts that can open a turn. A player who holds an event card has none."""
    position = state.position
    player = position.players[seat]
    if player.held:
        return []
    actions = drawing.draw_choices(state, seat)
    if player.hand:
        actions += map(_attempt_action, player.not_passed(position.course_market))
    return actions


def lose_turn(state: State, seat: int) -> None:
    """Spend the turn discarding a held event card."""
    if held := state.position.players[seat].held:
        card = state.cards.event(held.pop(0))
        state.position.discards.append(card.name)
        state.events.append(events.TurnLost(seat, card))


def _open_second_term(state: State, ending: Ending) -> None:
    position, shuffled = state.position, state.chance.shuffled
    courses = position.set_aside + position.course_deck + position.course_market
    efforts = position.discards + position.effort_market + position.effort_deck
    position.course_deck, position.effort_deck = shuffled(courses), shuffled(efforts)
    position.set_aside, position.course_market = [], []
    position.discards, position.effort_market = [], []
    position.term = 2
    state.events.append(events.SecondTermBegan(ending))
    refill(position.course_market, position.course_deck, state.options.market_size)
    refill(position.effort_market, position.effort_deck, state.options.market_size)


def _end_game(state: State, ending: Ending) -> None:
    scores = list(enumerate(results.scores(state)))
    state.end = events.GameEnded(ending, tuple(seat for seat, score in scores if score.won))
    state.events.append(state.end)
    state.events += [events.Scored(seat, score) for seat, score in scores]

"""Before the first turn: the deal, mulligans, and who starts."""

from cardkit.rso.abilities.terms import Zone
from cardkit.rso.decks.deck import OPENING_HAND
from cardkit.rso.engine import events
from cardkit.rso.engine.actions import PASS, Action, Verb
from cardkit.rso.engine.phases import start_turn
from cardkit.rso.engine.pieces import SpellPiece
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.state import Question, Secret, State

_MULLIGAN = Action(Verb.MULLIGAN)


def _spells_in_hand(state: State) -> int:
    return sum(isinstance(piece, SpellPiece) for piece in state.hand[state.mulligan_seat])


def _deal(state: State, seat: int) -> None:
    returned = [piece.moved(seat, Zone.DECK) for piece in state.hand[seat]]
    deck = state.chance.shuffled(state.deck[seat] + returned)
    state.hand[seat] = [piece.moved(seat, Zone.HAND) for piece in deck[:OPENING_HAND]]
    state.deck[seat] = deck[OPENING_HAND:]
    dealt = events.HandDealt(seat, tuple(piece.card for piece in state.hand[seat]))
    state.events.append(Secret(dealt, (seat,)))


def _redraw(state: State) -> None:
    seat = state.mulligan_seat
    state.events.append(events.HandReturned(seat, tuple(piece.card for piece in state.hand[seat])))
    _deal(state, seat)


def start_game(state: State) -> None:
    """Deal both hands."""
    _deal(state, 0)
    _deal(state, 1)
    state.step = _forced_redraws


def _forced_redraws(state: State) -> None:
    has_spells = any(isinstance(piece, SpellPiece) for piece in state.deck[state.mulligan_seat])
    while has_spells and not state.options.optional_mulligan and not _spells_in_hand(state):
        _redraw(state)
    may_repeat = state.options.optional_mulligan
    state.step = _offer_mulligan if may_repeat or not state.has_mulliganed else _keep_hand


def _offer_mulligan(state: State) -> None:
    may_redraw = _spells_in_hand(state) == (0 if state.options.optional_mulligan else 1)
    options = dict.fromkeys((PASS, _MULLIGAN) if may_redraw else (PASS,))
    seat = state.mulligan_seat
    state.question = Question(seat, PromptKind.MULLIGAN, options, _answer_mulligan, secret=True)


def _answer_mulligan(state: State, chosen: Action, _: None) -> None:
    state.step = _keep_hand
    if chosen.verb is Verb.MULLIGAN:
        _redraw(state)
        state.has_mulliganed, state.step = True, _forced_redraws


def _keep_hand(state: State) -> None:
    if state.mulligan_seat == 0:
        state.mulligan_seat, state.has_mulliganed, state.step = 1, False, _forced_redraws
        return
    state.attacker = state.chance.pick((0, 1)) if state.first is None else state.first
    state.events += [events.LeaderShown(leader.side, leader.card) for leader in state.leader]
    state.turn, state.step = 1, start_turn

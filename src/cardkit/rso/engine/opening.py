"""Before the first turn: the deal, mulligans, and who starts."""

from typing import Any

from cardkit.rso.abilities.terms import Zone
from cardkit.rso.decks.deck import OPENING_HAND
from cardkit.rso.engine.actions import PASS, Action, Verb
from cardkit.rso.engine.phases import start_turn
from cardkit.rso.engine.state import (
    SEATS,
    Question,
    State,
    Topic,
    pieces_of,
)
from cardkit.rso.kinds import Kind

_MULLIGAN = Action(Verb.MULLIGAN)


def _spells_in_hand(state: State) -> int:
    return sum(piece.kind is Kind.SPELL for piece in state.hand[state.mover])


def _deal(state: State, seat: int) -> None:
    cards = [piece.card for piece in state.deck[seat] + state.hand[seat]]
    cards = state.chance.shuffled(cards)
    state.hand[seat] = pieces_of(cards[:OPENING_HAND], seat, Zone.HAND)
    state.deck[seat] = pieces_of(cards[OPENING_HAND:], seat, Zone.DECK)
    state.tell([seat], "{} draws {}.", (SEATS[seat], state.hand[seat][:]), (SEATS[seat], "a hand"))


def _redraw(state: State) -> None:
    state.say("{} shows {} and redraws.", SEATS[state.mover], state.hand[state.mover][:])
    _deal(state, state.mover)


def start_game(state: State) -> None:
    """Deal both hands."""
    _deal(state, 0)
    _deal(state, 1)
    state.step = _forced_redraws


def _forced_redraws(state: State) -> None:
    has_spells = any(piece.kind is Kind.SPELL for piece in state.deck[state.mover])
    while has_spells and not state.options.optional_mulligan and not _spells_in_hand(state):
        _redraw(state)
    state.step = _offer_mulligan if state.count == 0 else _keep_hand


def _offer_mulligan(state: State) -> None:
    options: dict[Action, Any] = {PASS: None}
    if _spells_in_hand(state) == (0 if state.options.optional_mulligan else 1):
        options[_MULLIGAN] = None
    state.question = Question(state.mover, Topic.MULLIGAN, options, _answer_mulligan, True)


def _answer_mulligan(state: State, chosen: Action, _: None) -> None:
    state.step = _keep_hand
    if chosen.verb is Verb.MULLIGAN:
        _redraw(state)
        state.count = int(not state.options.optional_mulligan)
        state.step = _forced_redraws


def _keep_hand(state: State) -> None:
    state.count = 0
    if state.mover == 0:
        state.mover, state.step = 1, _forced_redraws
        return
    state.attacker = state.chance.pick((0, 1)) if state.first is None else state.first
    for seat, leader in enumerate(state.leader):
        state.say("{} is led by {}.", SEATS[seat], leader)
    state.turn, state.step = 1, start_turn

"""Games of the network against itself, kept as the features that each player saw."""

from collections.abc import Iterator
from math import log

import attrs

from cardkit.core.chance import Chance, Stream, pick
from cardkit.rso.agents.choices import shortlist
from cardkit.rso.agents.features import Features, next_attacker
from cardkit.rso.agents.heuristic import quick_scores
from cardkit.rso.agents.lookahead import CHECKPOINTS
from cardkit.rso.agents.network import Network
from cardkit.rso.building.builder import build_deck
from cardkit.rso.building.random_decks import random_deck, random_lineup
from cardkit.rso.decks.deck import Deck
from cardkit.rso.engine.actions import Action, Verb
from cardkit.rso.engine.loop import answer
from cardkit.rso.engine.prompts import CHOICES
from cardkit.rso.engine.state import State
from cardkit.rso.play.game import Game, state_of
from cardkit.rso.play.masking import mask

_EAGERNESS = {Verb.PLACE: 60, Verb.ATTACK: 10, Verb.INTERCEPT: 4, Verb.USE: 0.3, Verb.SPECIAL: 0.3}
_MOST_TURNS = 60
_AT_RANDOM = 0.01  # of the decisions


@attrs.frozen
class Episode:
    """One game as one player saw it."""

    features: bytes
    """Of each checkpoint that was kept, one after another."""
    attacks_next: bytes
    """For each of those, 1 if this player attacks next."""
    won: bool
    lead: int
    """In HP, at the end."""


def episodes_of(evaluation: Network | None, seeds: range) -> list[Episode]:
    """Play the game of each seed. With no network, both players are merely eager."""
    return [episode for seed in seeds for episode in _play(evaluation, seed)]


def _eager(state: State, actions: list[Action], stream: Stream) -> Action:
    """A random action that is likely to place a spell, keep one active, or battle with it."""
    question = state.question
    assert question is not None
    if question.kind in CHOICES and stream() < 0.8:
        return pick(shortlist(state, question), stream)
    has_active = not state.active.isdisjoint(state.spells[question.seat])
    odds = _EAGERNESS | {Verb.ACTIVATE: 0.3 if has_active else 8}
    return min(actions, key=lambda action: -log(1 - stream()) / odds.get(action.verb, 1))


def _explore(state: State, evaluation: Network | None, stream: Stream) -> Action:
    """The network's choice, or now and then any other, to learn what that leads to."""
    assert state.question is not None
    actions = list(state.question.options)
    if len(actions) == 1:
        return actions[0]
    if not evaluation:
        return _eager(state, actions, stream)
    if stream() < _AT_RANDOM:
        return pick(actions, stream)
    scores = quick_scores(mask(state, state.question.seat), evaluation)
    return max(scores, key=scores.__getitem__)


def _deck(stream: Stream) -> Deck:
    """A deck for a random lineup. Random decks bring the cards that the builder passes over."""
    lineup = random_lineup(stream)
    if stream() < 0.5:
        return random_deck(lineup, stream)
    return build_deck(lineup, seed=int(stream() * 2**32))


def _play(evaluation: Network | None, seed: int) -> Iterator[Episode]:
    stream = Chance(seed, topic="training").stream()
    deck = _deck(stream)
    # With one deck on both sides, the result says more about the play.
    state = state_of(Game(deck, deck if stream() < 0.6 else _deck(stream), seed=seed))
    features, attacks_next = (bytearray(), bytearray()), (bytearray(), bytearray())
    deciders: set[int] = set()
    phase_number = 0
    while (question := state.question) and state.turn <= _MOST_TURNS:
        if question.kind in CHECKPOINTS and state.phase_number != phase_number:
            # Within a turn, the network is asked about a checkpoint only after a decision.
            describe = Features()
            for seat in deciders if question.kind else (0, 1):
                features[seat].extend(describe(state, seat))
                attacks_next[seat].append(next_attacker(state) == seat)
            phase_number, deciders = state.phase_number, set()
        if len(question.options) > 1:
            deciders.add(question.seat)
        answer(state, _explore(state, evaluation, stream), stop_if_forced=True)
    for seat in (0, 1) if state.outcome else ():
        won = state.outcome is not None and seat in state.outcome.winners
        lead = state.hp[seat] - state.hp[1 - seat]
        yield Episode(bytes(features[seat]), bytes(attacks_next[seat]), won, lead)

"""Games of the network against itself, kept as the features that each player saw."""

from collections import Counter
from collections.abc import Iterator
from math import log

import attrs

from cardkit.core.chance import Chance, Stream, pick, shuffled
from cardkit.rso.agents.choices import shortlist
from cardkit.rso.agents.features import Features, next_attacker
from cardkit.rso.agents.heuristic import quick_chances
from cardkit.rso.agents.lookahead import CHECKPOINTS
from cardkit.rso.agents.network import Network, Networks
from cardkit.rso.agents.screening import SCREENED, action_features
from cardkit.rso.building.builder import build_deck
from cardkit.rso.cards.pool import standard_pool
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.validation import validate
from cardkit.rso.engine.actions import PASS, Action, Verb
from cardkit.rso.engine.loop import answer
from cardkit.rso.engine.prompts import CHOICES
from cardkit.rso.engine.state import State
from cardkit.rso.play.game import Game, state_of
from cardkit.rso.play.masking import mask

_LEVELS = ((4,), (4,), (4,), (3, 1), (3, 1), (3, 1), (3, 1), (2, 2), (2, 1, 1))
_EAGERNESS = {Verb.PLACE: 60, Verb.ATTACK: 10, Verb.INTERCEPT: 4, Verb.USE: 0.3, Verb.SPECIAL: 0.3}
_MOST_TURNS = 80
_SHARPNESS = 3
_AT_RANDOM = 0.015
_NOISE = 0.12  # in log-odds


@attrs.frozen
class Episode:
    """One game as one player saw it."""

    features: bytes
    """Of each checkpoint that was kept, one after another."""
    attacks_next: bytes
    """For each of those, 1 if this player attacks next."""
    won: bool


Trial = tuple[bytes, float]
"""An action's features, and how much better than passing it was found: 0.5 if no better."""


def play_games(network: Network | None, seeds: range) -> tuple[list[Episode], list[Trial]]:
    """Play the game of each seed. With no network, both players are merely eager."""
    trials: list[Trial] = []
    return [episode for seed in seeds for episode in _play(network, seed, trials)], trials


def _trials(state: State, chances: dict[Action, float]) -> Iterator[Trial]:
    assert state.question is not None
    if state.question.kind in SCREENED and 0.02 < chances.get(PASS, 0) < 0.98:
        for action, row in action_features(state, chances).items():
            better = chances[action] * (1 - chances[PASS])
            worse = chances[PASS] * (1 - chances[action])
            yield row, better**_SHARPNESS / (better**_SHARPNESS + worse**_SHARPNESS)


def _deck(stream: Stream) -> Deck:
    """A built deck for a random lineup. Half of them are built around a few random cards."""
    pool, levels = standard_pool(), pick(_LEVELS, stream)
    leaders = {c.character: c for c in shuffled(pool.characters, stream) if c.can_lead}
    lineup = [card for card, n in zip(leaders.values(), levels, strict=False) for _ in range(n)]
    seed = int(stream() * 2**32)
    deck = build_deck(lineup, seed=seed)
    if stream() < 0.5:
        return deck
    cards, playable = Counter(deck.cards), [c for c in pool.deck_cards if deck.can_play(c)]
    for _ in range(1 + int(5 * stream())):
        new = pick(playable, stream)
        if new not in cards:
            cards[new] = cards.pop(pick(sorted(cards, key=lambda card: card.id), stream))
    changed = Deck(deck.characters, cards)
    return changed if validate(changed).legal else deck


def _eager(state: State, actions: list[Action], stream: Stream) -> Action:
    """A random action that is likely to place a spell, keep one active, or battle with it."""
    question = state.question
    assert question is not None
    if question.kind in CHOICES and stream() < 0.8:
        return pick(shortlist(state, question), stream)
    has_active = not state.active.isdisjoint(state.spells[question.seat])
    odds = _EAGERNESS | {Verb.ACTIVATE: 0.3 if has_active else 8}
    return min(actions, key=lambda action: -log(1 - stream()) / odds.get(action.verb, 1))


def _explore(state: State, network: Network | None, stream: Stream, trials: list[Trial]) -> Action:
    """The network's choice, with noise, so that it also learns what other choices lead to."""
    assert state.question is not None
    actions = list(state.question.options)
    if len(actions) == 1:
        return actions[0]
    if network is None:
        return _eager(state, actions, stream)
    if stream() < _AT_RANDOM:
        return pick(actions, stream)
    chances = quick_chances(mask(state, state.question.seat), Networks(network))
    trials += _trials(state, chances)
    noisy = {a: p + _NOISE * p * (1 - p) * (stream() - 0.5) for a, p in chances.items()}
    return max(noisy, key=noisy.__getitem__)


def _play(network: Network | None, seed: int, trials: list[Trial]) -> Iterator[Episode]:
    stream = Chance(seed, topic="training").stream()
    deck = _deck(stream)
    # With one deck on both sides, the result says more about the play.
    game = Game(deck, deck if stream() < 0.6 else _deck(stream), seed=seed)
    state = state_of(game)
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
        answer(state, _explore(state, network, stream, trials), stop_if_forced=True)
    for seat in (0, 1) if state.outcome else ():
        won = state.outcome is not None and seat in state.outcome.winners
        yield Episode(bytes(features[seat]), bytes(attacks_next[seat]), won)

import pickle
import random

import pytest
from hypothesis import settings, strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from cardkit import IllegalActionError, rso, testing
from cardkit.core.io.toml import Document
from cardkit.rso.engine.pieces import piece_of
from cardkit.rso.play.records import record_format
from tests.rso.engine.invariants import check, varied_deck


def seen(game):
    return [game.view(0), game.view(1), game.log(0), game.log(1), game.legal_actions()]


def with_hidden_cards_changed(game, seat, rng):
    """A copy in which the cards that a seat has not seen have traded places."""
    twin = game.copy()
    state = twin._state
    busy = {piece for frame in state.frames for pieces in frame.names.values() for piece in pieces}
    busy.update(state.question.options.values() if state.question else ())
    for piles in ([state.deck[seat]], [state.deck[1 - seat], state.hand[1 - seat]]):
        places = [
            (pile, index)
            for pile in piles
            for index, piece in enumerate(pile)
            if not state.sees(seat, piece) and piece not in busy
        ]
        cards = rng.sample([pile[index].card for pile, index in places], len(places))
        for (pile, index), card in zip(places, cards, strict=True):
            old = pile[index]
            pile[index] = piece_of(card, old.side, old.zone)
    return twin


def check_protocol(game, decks, rng):
    check(game, decks)
    legal, before = game.legal_actions(), seen(game)
    for action in legal:
        assert game.parse_action(str(action)) == action
        game.copy().apply(action)
    cards = [None, "leader", *(card.id for card in rng.choice(decks).cards)]
    for verb in rso.Verb:
        if (action := rso.Action(verb, rng.choice(cards))) not in legal:
            with pytest.raises(IllegalActionError):
                game.apply(action)
    assert seen(game) == before
    for seat in (0, 1):
        view = game.view(seat)
        sample = view.sample(rng.randrange(1000), decks[1 - seat])
        assert sample.view(seat) == view
        check(sample, decks)
        if seat == game.to_act:
            assert sample.legal_actions() == legal
        elif legal:
            sample.apply(rng.choice(sample.legal_actions()))
        changed = with_hidden_cards_changed(game, seat, rng)
        assert (changed.view(seat), changed.log(seat)) == (view, game.log(seat))
        hidden = pickle.loads(pickle.dumps(view))._masked.state
        assert all(hidden.sees(seat, p) or p.card.id == "filler" for p in hidden.hand[1 - seat])


class Games(RuleBasedStateMachine):
    @initialize(lineups=st.tuples(testing.lineups(), testing.lineups()), seed=st.integers())
    def start(self, lineups, seed):
        self.rng = random.Random(seed)
        self.decks = [varied_deck(lineup, self.rng) for lineup in lineups]
        options = self.rng.choice([rso.BASE, rso.JAPANESE])
        self.game = rso.Game(*self.decks, seed=seed, options=options)

    @rule(steps=st.integers(1, 25))
    def play(self, steps):
        twin = self.rng.choice([rso.Game.copy, lambda game: pickle.loads(pickle.dumps(game))])(
            self.game
        )
        for _ in range(steps):
            if not self.game.over:
                action = self.rng.choice(self.game.legal_actions())
                self.game.apply(action)
                twin.apply(action)
                check(self.game, self.decks)
        assert seen(twin) == seen(self.game)

    @rule()
    def stop_inside_an_effect(self):
        while not (self.game.over or self.game._state.frames):
            self.game.apply(self.rng.choice(self.game.legal_actions()))

    @invariant()
    def the_protocol_holds(self):
        check_protocol(self.game, self.decks, self.rng)

    def teardown(self):
        if hasattr(self, "game"):
            format = record_format()
            record = format.read(Document(format.write(self.game.record())))
            assert seen(rso.Game.from_record(record)) == seen(self.game)


TestGames = Games.TestCase
TestGames.settings = settings(
    max_examples=settings.default.max_examples // 3, stateful_step_count=20
)

"""What holds in every state of a game."""

import random
from collections import Counter

from cardkit import rso
from cardkit.rso.abilities.terms import Zone
from tests.rso import POOL


def check(game, decks):
    state = game._state
    piles = [*state.deck, *state.hand, *state.discard, state.played]
    pieces = [piece for pile in piles for piece in pile] + state.in_play()[2:]
    assert len(set(pieces)) == len(pieces)
    for seat, deck in enumerate(decks):
        assert Counter(piece.card for piece in pieces if piece.owner == seat) == deck.cards
        assert 0 <= state.hp[seat] <= state.leader[seat].card.hp
        assert state.sp[seat] >= 0
        assert all(piece.side == seat and piece.zone is Zone.PLAY for piece in state.spells[seat])
    assert state.active <= {*state.spells[0], *state.spells[1]}
    assert not state.evaluating
    check_supports(state)
    assert bool(game.legal_actions()) != game.over


def check_supports(state):
    for host in set(state.host.values()):
        assert host in state.in_play()
        carried = state.supports(host)
        assert all(support.side == host.side for support in carried)
        if host in state.leader:
            # Alice stacks Dolls, and Shou her own supports.
            stacked = {"0600": "Doll", "3400": "shou"}.get(host.card.id)
            single = [s.card for s in carried if stacked not in (*s.card.tags, *s.card.requires)]
            assert len(set(single)) == len(single)
        else:
            # 1109 takes many, and 3512 and V122 land on others before they clear them away.
            sharing = sum(support.card.id in ("3512", "V122") for support in carried)
            assert len(carried) - sharing <= 1 or host.card.id == "1109"


def varied_deck(lineup, rng, first=()):
    """A legal deck of 20 different cards, mostly the lineup's own, that starts with `first`."""
    empty = rso.Deck.of(lineup)
    playable = [card for card in POOL.deck_cards if empty.can_play(card)]
    ranked = sorted(
        playable, key=lambda card: (card not in first, rng.random() + (not card.level) / 2)
    )
    spells = [card for card in ranked if card.kind == "spell"][:8]
    others = [card for card in ranked if card.kind != "spell"][: 20 - len(spells)]
    return rso.Deck(empty.characters, dict.fromkeys(spells + others, 2))


def play_randomly(decks, seed, each_step=None, max_turns=400):
    rng, game = random.Random(seed), rso.Game(*decks, seed=seed)
    while not game.over and game.turn <= max_turns:
        game.apply(rng.choice(game.legal_actions()))
        if each_step:
            each_step(game, decks)
    return game

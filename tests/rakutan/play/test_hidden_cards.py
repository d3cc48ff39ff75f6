"""Games that differ only in hidden cards look the same after every move."""

import pickle
from itertools import permutations

import pytest

from tests.rakutan.scenes import TWO, scene

SECRETS = ["Deep Bow", "Past Papers", "Steady Revision"]
# Seat 0 draws one secret and hands another to seat 1, who puts it face down and concedes.
SCRIPT = (
    "draw, draw, give {held}, give Cramming, give Back Row,"
    " attempt English, ask, offer, decline, accept, play {held}, concede 1"
)


def seen(game, seat):
    view, events = game.view(seat), game.events(seat)
    asked = [view.prompt, *game.legal_actions()] if view.prompt else []
    labels = tuple(game.label(subject, lang) for subject in asked for lang in ("en", "ja"))
    return view, events, labels, tuple(game.log(seat)), pickle.dumps(view), pickle.dumps(events)


def history(seat, held, drawn, buried):
    deck = [drawn, "Group Work", *["Back Row"] * 8, buried]
    game = scene([held, *TWO], TWO, TWO, effort_deck=deck)
    moments = [seen(game, seat)]
    for line in SCRIPT.format(held=held).split(", "):
        game.play(line)
        moments.append(seen(game, seat))
    return tuple(moments)


# Seat 0 sees two of the secrets, which settles the third. Seat 1 sees only the one that it gets.
@pytest.mark.parametrize(("seat", "told_apart"), [(0, 6), (1, 3), (2, 1), (None, 1)])
def test_a_seat_tells_games_apart_only_by_the_cards_that_it_has_held(seat, told_apart):
    assert len({history(seat, *order) for order in permutations(SECRETS)}) == told_apart

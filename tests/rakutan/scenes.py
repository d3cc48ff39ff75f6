"""Short stated positions for tests of the rules."""

from collections import Counter

import pytest

from cardkit import rakutan
from cardkit.core.game import IllegalActionError

CARDS = rakutan.standard_set()
THREE = ["Mechanical", "Electrical", "Architecture"]
# English costs 2 attendance and 1 exam, and so does Retake. These bring that, with 70 points.
ENOUGH = ["Front Row", "Front Row", "Steady Revision"]
PUT_DOWN = "play Front Row, play Front Row, play Steady Revision, done"
TWO = ["Back Row", "Cramming"]
MARKET = ["Back Row", "Cramming", "Rushed Report", "Careful Report"]


def scene(*seats, options=None, cards=None, **fields):
    """A game of three. Each seat is a hand, or the fields of a player."""
    seats = [seat if isinstance(seat, dict) else {"hand": list(seat)} for seat in seats]
    seats += [{}] * (3 - len(seats))
    players = [rakutan.Player(name, **seat) for name, seat in zip(THREE, seats, strict=True)]
    table = {
        "effort_market": MARKET,
        "effort_deck": ["Back Row", "Cramming", "Rushed Report"] * 3,
        "course_market": ["English", "Law", "Calculus", "Retake"],
        "course_deck": ["Economics", "Drafting"],
    }
    position = rakutan.Position(players, **table | fields)
    return rakutan.Game.from_position(
        position, 1, cards=cards, options=options or rakutan.Options()
    )


def on_top(*names):
    return {"effort_deck": [*names, *["Back Row"] * 8]}


def play(game, script):
    for text in script.split(", "):
        game.play(text)
    return game.position()


def choices(game):
    return {str(action) for action in game.legal_actions()}


def broken_rule(game, text):
    before = game.position(), game.log(), game.record()
    with pytest.raises(IllegalActionError) as refused:
        game.play(text)
    assert (game.position(), game.log(), game.record()) == before
    return refused.value.rule


def cards_in_play(position):
    names = Counter(position.effort_market + position.effort_deck + position.discards)
    names.update(position.course_market + position.course_deck + position.set_aside)
    for player in position.players:
        names.update(player.hand + player.face_down + player.held + player.failed)
        names.update(entry.course for entry in player.passed)
    return names

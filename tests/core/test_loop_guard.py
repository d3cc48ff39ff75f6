import pytest

from cardkit import CardkitError
from cardkit.core.loop_guard import LoopGuard


def test_each_seat_has_200_decisions_in_each_turn():
    guard = LoopGuard()
    for turn, seat in [(1, 0), (1, 1), (2, 0)]:
        assert [guard.must_pass(turn, seat) for _ in range(201)] == [False] * 200 + [True]


def test_a_turn_that_passing_does_not_end_is_an_error():
    guard = LoopGuard()
    with pytest.raises(CardkitError, match="turn 3 never ends"):
        all(guard.must_pass(3, 0) is not None for _ in range(10_000))


def test_a_game_of_endless_turns_is_an_error():
    with pytest.raises(CardkitError, match="2000 turns"):
        LoopGuard().must_pass(2001, 0)

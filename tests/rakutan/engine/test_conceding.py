"""The ruling on conceding, a sentence at a time."""

import pytest

from cardkit import IllegalActionError, ReplayError, UnreadableActionError, rakutan
from cardkit.rakutan import Pass, events
from tests.rakutan.scenes import CARDS, ENOUGH, MARKET, TWO, broken_rule, on_top, play, scene


def test_the_others_play_on_and_skip_the_seat():
    game = scene(TWO, TWO, TWO)
    game.concede(1)
    assert game.to_act == 0
    assert play(game, "draw, draw").turn == 2
    assert game.record().actions == ("concede 1", "draw", "draw")


def test_conceding_ends_ones_own_turn():
    assert play(scene(TWO, TWO, TWO), "draw, concede 0").pending == [("turn", 1)]


def test_the_last_player_wins_whatever_the_scores():
    game = scene({"passed": [Pass("English")]}, TWO, {"passed": [Pass("Calculus")]})
    play(game, "concede 2, concede 0")
    assert (game.outcome.winners, game.outcome.reason) == ((1,), "conceded")
    assert game.view(None).sample(1).outcome == game.outcome


def test_whoever_conceded_cannot_win_when_the_cards_run_out():
    game = scene(
        TWO, {"passed": [Pass("English")]}, term=2, effort_market=["Cramming"], effort_deck=[]
    )
    play(game, "concede 1, take Cramming")
    assert (game.outcome.winners, game.outcome.reason) == ((0, 2), "the effort cards ran out")
    assert [(score.total, score.rank) for score in game.scores()] == [(0, 1), (2, 3), (0, 1)]


def test_the_hand_stays_unseen_and_out_of_the_reshuffle():
    game = scene([], ["Deep Bow"], effort_market=["Cramming"], effort_deck=[], discards=MARKET)
    position = play(game, "concede 1, take Cramming")
    assert (position.term, position.players[1].hand) == (2, ["Deep Bow"])
    assert "Deep Bow" not in str(game.log(0))


def test_the_others_chips_on_the_players_courses_still_count():
    # Calculus and Circuit Theory are one required and one specialist course of Electrical: 5.
    passed = [Pass("Calculus", chips=(1,)), Pass("Circuit Theory", chips=(1,))]
    game = scene({"passed": passed})
    game.concede(0)
    assert game.scores()[1].specialist_bonus == 5


def test_the_players_attempt_is_abandoned_and_the_helpers_cards_go_back():
    game = scene(TWO, TWO, TWO)
    play(game, "attempt Law, ask, offer, decline, accept, play Back Row, done, play Cramming")
    position = play(game, "concede 0")
    assert (position.players[1].hand, position.discards) == (TWO, [])
    assert (position.course, position.pending) == ("", [("turn", 1)])
    assert "Law" in position.course_market
    assert game.events()[-2:] == (events.Conceded(0), events.AttemptAbandoned(0, CARDS["Law"]))


def test_a_helper_withdraws_with_their_cards_and_the_attempt_goes_on():
    game = scene(ENOUGH[:2], [ENOUGH[2], "Cramming"])
    play(game, "attempt English, ask, offer, accept, play Front Row, play Front Row")
    position = play(game, "play Steady Revision, concede 1")
    assert (position.players[0].failed, position.discards) == (["English"], ENOUGH[:2])


def test_an_offer_is_withdrawn():
    game = scene(TWO, TWO, TWO)
    position = play(game, "attempt Law, ask, offer, offer, concede 1")
    assert (position.offers, game.to_act) == ([2], 0)


def test_event_cards_pass_over_the_seat():
    game = scene(["Deep Bow"], TWO, [], **on_top("Group Work"))
    position = play(game, "concede 1, draw")
    assert events.Gave(0, CARDS["Deep Bow"], 2, CARDS["Group Work"]) in game.events(0)
    assert position.players[1].hand == TWO


def test_an_event_card_still_resolves_for_the_others():
    game = scene([], TWO, TWO, **on_top("Pop Quiz"))
    play(game, "draw, concede 0")
    assert (game.to_act, game.view(1).prompt.card) == (1, CARDS["Pop Quiz"])
    assert play(game, "discard Cramming, discard Cramming").pending == [("turn", 1)]


def test_conceding_twice_after_the_end_or_from_no_seat_is_illegal():
    game = scene()
    game.concede(1)
    assert broken_rule(game, "concede 1") == "already-conceded"
    assert broken_rule(game, "concede 3") == "no-such-seat"
    for seat in (-1, None, True, "0"):
        with pytest.raises(IllegalActionError, match="no-such-seat"):
            game.concede(seat)
    game.play(" ＣＯＮＣＥＤＥ　２")
    assert broken_rule(game, "concede 0") == "game-over"


@pytest.mark.parametrize("line", ["concede", "concede A", "concede -1", "concede " + "9" * 5000])
def test_a_concession_needs_a_seat(line):
    with pytest.raises(UnreadableActionError, match="number of a seat"):
        scene().play(line)


def test_a_replay_stops_at_an_illegal_concession():
    with pytest.raises(ReplayError) as error:
        rakutan.Game.from_record(rakutan.Record(scene().record().start, ["concede 1"] * 2))
    assert (error.value.index, error.value.rule) == (1, "already-conceded")

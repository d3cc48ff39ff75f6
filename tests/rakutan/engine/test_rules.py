"""The rules of play, a sentence at a time."""

import pytest

from cardkit import CardkitError, rakutan
from cardkit.rakutan import Options, Pass
from tests.rakutan.scenes import (
    ENOUGH,
    MARKET,
    PUT_DOWN,
    TWO,
    broken_rule,
    choices,
    on_top,
    play,
    scene,
)


def test_the_caller_names_who_starts_and_play_goes_clockwise():
    assert rakutan.Game(4, 1, first=2).to_act == 2
    assert play(scene(turn=2), "draw, draw").turn == 0


def test_a_turn_is_a_draw_or_an_attempt_and_there_is_no_passing():
    game = scene(TWO)
    attempts = {f"attempt {name}" for name in ("English", "Law", "Calculus", "Retake")}
    assert choices(game) == {"draw", *(f"take {name}" for name in MARKET), *attempts}
    assert broken_rule(game, "done") == "draw-or-attempt"


def test_drawing_is_twice_and_a_market_card_is_replaced():
    game = scene(**on_top("Front Row", "Deep Bow"))
    assert play(game, "take Cramming").effort_market[-1] == "Front Row"
    assert broken_rule(game, "attempt English") == "draw-twice"
    assert broken_rule(game, "take Cramming") == "not-in-market"
    assert play(game, "draw").players[0].hand == ["Cramming", "Deep Bow"]
    assert game.to_act == 1


def test_there_is_no_hand_limit():
    assert len(play(scene(["Front Row"] * 8 + TWO), "draw, draw").players[0].hand) == 12


def test_an_event_fires_at_once_is_discarded_and_uses_up_the_draw():
    game = scene([], TWO, ["Deep Bow"], **on_top("Pop Quiz"))
    play(game, "draw")
    assert (game.to_act, choices(game)) == (1, {"discard Back Row", "discard Cramming"})
    assert broken_rule(game, "draw") == "event-first"
    position = play(game, "discard Cramming, draw")
    assert position.discards == ["Pop Quiz", "Cramming", "Deep Bow"]
    assert (position.players[0].hand, position.turn) == (["Back Row"], 1)


def test_an_event_stays_in_the_market_until_taken():
    game = scene(**on_top("Overslept"))
    assert "Overslept" in play(game, "take Cramming, draw, draw, draw").effort_market
    assert play(game, "take Overslept").turn == 0


@pytest.mark.parametrize(
    ("event", "script", "hands"),
    [
        ("Cancelled Lecture", "draw, draw, draw", [5, 2, 2]),
        ("Overslept", "discard Cramming", [1, 2, 2]),
        ("Long Weekend", "draw, draw, draw, draw", [4, 3, 3]),
        ("Borrowed Notes", "give Cramming, draw", [4, 2, 1]),
        ("Timetable Change", "draw, draw", [4, 2, 2]),
        ("Disk Crash", "draw, draw, draw", [3, 2, 2]),
        ("Group Work", "give Cramming, give Back Row, give Cramming, draw", [3, 2, 2]),
    ],
)
def test_our_events(event, script, hands):
    position = play(scene(TWO, TWO, TWO, **on_top(event)), f"draw, {script}")
    assert [len(player.hand) for player in position.players] == hands
    assert position.pending == [("turn", 1)]
    assert (position.effort_market == MARKET) == (event != "Timetable Change")


def test_a_passed_name_cannot_be_attempted_and_a_failed_one_can():
    game = scene({"hand": TWO, "passed": [Pass("English")], "failed": ["Calculus"]})
    assert broken_rule(game, "attempt English") == "already-passed"
    assert broken_rule(game, "attempt Drafting") == "not-in-market"
    assert "attempt Calculus" in choices(game)


def test_attempting_and_offering_need_a_card():
    assert broken_rule(scene(), "attempt English") == "needs-a-card"
    game = scene(TWO, [], TWO)
    play(game, "attempt English, ask")
    assert game.to_act == 2


def test_naming_a_course_is_binding_and_each_puts_down_at_least_one_card():
    game = scene(TWO, TWO)
    play(game, "attempt English")
    assert broken_rule(game, "draw") == "attempt-is-binding"
    play(game, "alone")
    assert broken_rule(game, "done") == "at-least-one-card"
    assert broken_rule(game, "play Deep Bow") == "not-in-hand"


def test_others_offer_once_clockwise_and_each_offer_is_answered():
    game = scene(TWO, TWO, TWO, turn=1)
    seats = []
    for text in ["attempt Law", "ask", "offer", "offer", "refuse", "accept"]:
        seats.append(game.to_act)
        play(game, text)
    assert seats == [1, 1, 2, 0, 1, 1]
    assert game.position().helpers == [0]


def test_cards_go_down_clockwise_and_are_revealed_together():
    hands = ["Front Row", "Deep Bow"], ["Front Row", "Cramming"], ["Steady Revision", "Cramming"]
    game = scene(*hands)
    play(game, "attempt English, ask, offer, offer, accept, accept")
    play(game, "play Front Row, done, play Front Row, done")
    assert game.to_act == 2
    assert game.view(2).players[0].face_down == 1
    assert "Front Row" not in str(game.log(2))
    assert "Front Row" in str(game.log(0))
    position = play(game, "play Steady Revision, done")
    assert position.players[0].passed == [Pass("English", chips=(1, 2))]
    assert position.discards == ENOUGH
    assert position.course_market == ["Law", "Calculus", "Retake", "Economics"]
    assert [score.credits for score in game.scores()] == [2, 0, 0]


def test_junk_is_legal_and_a_failed_course_lies_face_down_with_no_chips():
    game = scene(["Back Row"], ["Cramming"])
    position = play(game, "attempt Law, ask, offer, accept")
    assert (position.players[0].passed, position.players[0].failed) == ([], ["Law"])
    assert position.discards == TWO
    assert len(position.course_market) == 4
    assert game.view(0).results()[1].helped == ()


def test_having_passed_a_course_does_not_bar_helping():
    game = scene(TWO, {"hand": TWO, "passed": [Pass("English")]})
    play(game, "attempt English, ask")
    assert choices(game) == {"offer", "decline"}


def test_a_hand_of_like_cards_is_still_asked_since_others_cannot_know():
    game = scene(["Cramming"] * 2)
    play(game, "attempt Law")
    assert (game.to_act, choices(game)) == (0, {"play Cramming"})


def test_a_drawn_or_given_card_is_seen_only_by_those_who_hold_it():
    game = scene([], [], ["Deep Bow"], **on_top("Borrowed Notes", "Past Papers"))
    play(game, "draw, draw")
    seats = [0, 1, 2, None]
    assert ["Deep Bow" in str(game.log(seat)) for seat in seats] == [True, False, True, False]
    assert ["Past Papers" in str(game.log(seat)) for seat in seats] == [True, False, False, False]


def test_caught_cheating_draws_three_ends_the_turn_and_costs_the_next():
    game = scene(**on_top("Caught Cheating"))
    position = play(game, "draw, take Cramming, draw, draw")
    assert (len(position.players[0].hand), position.turn) == (3, 1)
    assert position.players[0].held == ["Caught Cheating"]
    position = play(game, "draw, draw, draw, draw")
    assert (position.turn, position.discards) == (1, ["Caught Cheating"])


def test_events_among_the_three_fire():
    game = scene(**on_top("Caught Cheating", "Cancelled Lecture"))
    position = play(game, "draw, draw, draw, draw, draw, draw")
    assert (len(position.players[0].hand), position.turn) == (4, 1)


def test_a_cheat_may_still_help():
    game = scene(TWO, {"hand": TWO, "held": ["Caught Cheating"]})
    play(game, "attempt Law, ask")
    assert (game.to_act, choices(game)) == (1, {"offer", "decline"})


def retaking(failed, passed=(), **fields):
    game = scene(
        {"hand": [*ENOUGH, "Deep Bow"], "failed": failed, "passed": list(passed)}, **fields
    )
    play(game, f"attempt Retake, {PUT_DOWN}")
    return game


def test_retake_turns_over_one_course_chosen_at_once_but_no_passed_name():
    game = retaking(["Machine Shop", "Calculus", "Thermodynamics"], [Pass("Thermodynamics")])
    assert choices(game) == {"retake Machine Shop", "retake Calculus"}
    assert broken_rule(game, "retake Thermodynamics") == "already-passed"
    assert broken_rule(game, "retake Law") == "not-failed"
    assert play(game, "retake Machine Shop").turn == 1
    assert game.scores()[0].total == 3 + 5 + 5


def test_retake_can_turn_over_all():
    game = retaking(["Machine Shop", "Calculus"], options=Options(retake_all=True))
    assert (game.to_act, game.scores()[0].retake_credits) == (1, 8)


def test_retake_with_nothing_to_turn_over_is_passed_for_nothing():
    game = retaking([])
    assert (game.position().players[0].passed, game.scores()[0].total) == ([Pass("Retake")], 0)


def test_retake_resolves_before_the_game_ends():
    game = retaking(["Law", "Calculus"], term=2, course_market=["Retake"], course_deck=[])
    assert not game.over
    play(game, "retake Law")
    assert (game.outcome.winners, game.outcome.reason) == ((0,), "the courses ran out")
    assert broken_rule(game, "draw") == "game-over"


def test_the_first_term_ends_with_the_effort_market_and_the_second_draw_is_lost():
    last = {"effort_market": ["Cramming"], "effort_deck": [], "discards": ["Front Row"] * 5}
    game = scene(TWO, TWO, set_aside=["Machine Shop"], **last)
    assert broken_rule(game, "draw") == "deck-empty"
    position = play(game, "take Cramming")
    assert (position.term, position.turn, position.players[0].hand) == (2, 1, [*TWO, "Cramming"])
    assert (position.effort_market, position.effort_deck) == (["Front Row"] * 4, ["Front Row"])
    assert (len(position.course_market), len(position.course_deck)) == (4, 3)
    assert "Machine Shop" in position.course_market + position.course_deck


def test_the_first_term_ends_with_the_courses_and_the_undrawn_deck_goes_in():
    game = scene(["Deep Bow"], course_market=["Law"], course_deck=[], set_aside=["Retake"])
    position = play(game, "attempt Law")
    assert (position.term, position.course_market, position.discards) == (2, ["Retake"], [])
    assert len(position.effort_market + position.effort_deck) == 4 + 9 + 1


def test_a_held_caught_cheating_stays_out_of_the_reshuffle_and_its_turn_is_lost():
    cheat = {"held": ["Caught Cheating"]}
    game = scene(TWO, cheat, effort_market=["Cramming"], effort_deck=[], discards=MARKET)
    position = play(game, "take Cramming")
    assert (position.term, position.turn, position.discards) == (2, 2, ["Caught Cheating"])
    assert sorted(position.effort_market) == sorted(MARKET)


@pytest.mark.parametrize("term", [1, 2])
def test_the_game_ends_with_the_effort_and_a_second_term_without_any_ends_at_once(term):
    game = scene(TWO, term=term, effort_market=["Cramming"], effort_deck=[])
    play(game, "take Cramming")
    assert (game.outcome.winners, game.outcome.reason) == ((0, 1, 2), "the effort cards ran out")
    assert game.legal_actions() == ()


def test_an_event_resolves_before_the_game_ends():
    game = scene(TWO, term=2, effort_market=["Overslept"], effort_deck=[])
    play(game, "take Overslept")
    assert not game.over
    play(game, "discard Cramming")
    assert game.over


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"turn": 3}, "no seat 3"),
        ({"term": 3}, "term"),
        ({"discards": ["Deep Bow"] * 2}, "the set has 1 copy"),
        ({"discards": ["English"]}, "no effort card"),
        ({"effort_market": []}, "effort_market"),
        ({"course": "English"}, "no turn leads here"),
        ({"pending": [(rakutan.Step.REVEAL, 0)]}, "no turn leads here"),
        ({"conceded": [3]}, "no seat 3"),
        ({"conceded": [1, 1]}, "once at most"),
        ({"conceded": [0, 1, 2]}, "leave one player"),
        ({"conceded": [1], "pending": [(rakutan.Step.DISCARD, 1)]}, "takes no part"),
        ({"conceded": [1, 2], "pending": [(rakutan.Step.TURN, 0)]}, "is over"),
        ({"causes": ["Pop Quiz"]}, "more than the pending steps"),
        ({"causes": ["Law"], "pending": [(rakutan.Step.DISCARD, 1)]}, "no event 'Law'"),
    ],
)
def test_an_impossible_position_is_refused(fields, cause):
    with pytest.raises(CardkitError, match=cause):
        scene(**fields)

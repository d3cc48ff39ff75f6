"""Events explain the game, and show each seat only what it may know."""

import attrs
import pytest

from cardkit import rakutan
from cardkit.rakutan import Cost, Do, Pass, Standing, events
from tests.rakutan.scenes import CARDS, ENOUGH, PUT_DOWN, TWO, on_top, play, scene


def of_kind(game, kind, seat=None):
    return [event for event in game.events(seat) if isinstance(event, kind)]


def test_the_module_exports_every_kind_and_each_is_frozen():
    kinds = [kind for kind in vars(events).values() if isinstance(kind, type)]
    kinds = [kind for kind in kinds if issubclass(kind, events.GameEvent)]
    assert {kind.__name__ for kind in kinds} == set(events.__all__) - {"Ending"}
    for kind in kinds:
        event = kind(*(0 for _ in attrs.fields(kind)))
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            event.seat = 1


@pytest.mark.parametrize("seat", [0, 1, 2, None])
def test_a_card_that_the_seat_may_not_know_is_none(seat):
    game = scene([], TWO, ["Deep Bow"], **on_top("Borrowed Notes", "Past Papers"))
    play(game, "draw, draw, attempt Law, alone, play Cramming")
    notes = CARDS["Borrowed Notes"]

    def seen(name, *by):
        return CARDS[name] if seat in by else None

    assert game.events(seat) == (
        events.Drew(0, notes, None),
        events.EventCardFired(0, notes),
        events.Gave(2, seen("Deep Bow", 0, 2), 0, notes),
        events.Drew(0, seen("Past Papers", 0), None),
        events.Attempted(1, CARDS["Law"]),
        events.PutDown(1, seen("Cramming", 1)),
    )


def test_each_effect_names_its_own_card_when_one_event_card_draws_another():
    game = scene(**on_top("Caught Cheating", "Cancelled Lecture"))
    play(game, ", ".join(["draw"] * 6))
    cheating, lecture = CARDS["Caught Cheating"], CARDS["Cancelled Lecture"]
    causes = [event.cause for event in of_kind(game, events.Drew)]
    assert causes == [None, cheating, lecture, lecture, cheating, cheating]
    assert of_kind(game, events.DrawLost) == [events.DrawLost(0, cheating)]
    assert of_kind(game, events.EventCardKept) == [events.EventCardKept(0, cheating)]


@pytest.mark.parametrize(
    ("card", "seat", "do", "line"),
    [
        ("Disk Crash", 0, Do.DISCARD, "has no card to discard for Disk Crash."),
        ("Borrowed Notes", 2, Do.GIVE, "has no card to hand on for Borrowed Notes."),
    ],
)
def test_an_effect_with_no_card_to_act_on_says_so_once(card, seat, do, line):
    game = scene(**on_top(card))
    play(game, "draw")
    assert of_kind(game, events.EffectSkipped) == [events.EffectSkipped(seat, do, CARDS[card])]
    assert game.log()[-1].endswith(line)


def test_a_draw_with_no_card_left_is_explained():
    game = scene(effort_market=["Cancelled Lecture"], effort_deck=[], term=2)
    assert game.events()[2:5] == (
        events.EffectSkipped(0, Do.DRAW, CARDS["Cancelled Lecture"]),
        events.DrawLost(0, None),
        events.GameEnded(events.Ending.NO_EFFORT, (0, 1, 2)),
    )


def test_ending_the_turn_on_the_second_draw_does_nothing():
    game = scene(**on_top("Back Row", "Overslept"))
    play(game, "draw, draw")
    skipped = events.EffectSkipped(0, Do.END_TURN, CARDS["Overslept"])
    assert (of_kind(game, events.EffectSkipped), of_kind(game, events.DrawLost)) == ([skipped], [])


def test_a_change_of_score_names_the_course_and_its_class_for_the_department():
    # Seat 1 has a general course and Mechanical's specialist one, so a chip on a required course
    # that is not its own makes a credit maniac. Seat 0 gets its first required course.
    mine = {"hand": ["Front Row"], "passed": [Pass("Machine Shop", chips=(1,))]}
    theirs = {"hand": ["Back Row"], "passed": [Pass("Law")]}
    course = attrs.evolve(CARDS.course("Thermodynamics"), cost=Cost(2), credits=3)
    cards = attrs.evolve(
        CARDS, courses=[course if c.name == course.name else c for c in CARDS.courses]
    )
    rules = {"cards": cards, "options": rakutan.Options(pass_mark=30)}
    game = scene(mine, theirs, course_market=[course.name], course_deck=[], **rules)
    play(game, "attempt Thermodynamics, ask, offer, accept")
    assert of_kind(game, events.ScoreChanged) == [
        events.ScoreChanged(0, course, Standing.OWN_REQUIRED, False, 3, 5, 0),
        events.ScoreChanged(1, course, Standing.OTHER_REQUIRED, True, 0, 0, 5),
    ]
    assert [line for line in game.log() if " gains " in line] == [
        "Seat 0 (Mechanical) gains 3 credits and 5 specialist bonus from Thermodynamics"
        " (own required).",
        "Seat 1 (Electrical) gains 5 credit maniac from the chip on Thermodynamics"
        " (other required).",
    ]


def test_a_card_with_a_choice_says_how_it_counted():
    # English needs 2 attendance and 1 exam, and only the attendance of Study Group is missing.
    game = scene(["Front Row", "Cramming", "Study Group"])
    play(game, "attempt English, play Front Row, play Cramming, play Study Group")
    assert of_kind(game, events.CountedAs) == [events.CountedAs(CARDS["Study Group"], Cost(1))]


def test_a_retake_with_nothing_to_turn_over_says_so():
    game = scene([*ENOUGH, "Deep Bow"])
    play(game, f"attempt Retake, {PUT_DOWN}")
    assert game.events()[-1] == events.RetakeSkipped(0, CARDS["Retake"])

import pytest

from cardkit import CardkitError, rakutan
from cardkit.rakutan import Grade, Options, Result
from tests.rakutan.scenes import CARDS

MANIAC = ["general", "other specialist", "other required"]


def scored(passed=(), helped=(), **options):
    def grades(entries):
        return [Grade(entry, 2) if isinstance(entry, str) else entry for entry in entries]

    return rakutan.score([Result("P", grades(passed), grades(helped))], options=Options(**options))[
        0
    ]


@pytest.mark.parametrize(("specialist", "row"), [(0, [0, 0, 0]), (1, [0, 5, 10]), (2, [5, 10, 15])])
@pytest.mark.parametrize("required", range(3))
def test_the_specialist_table(specialist, required, row):
    assert rakutan.specialist_bonus(specialist=specialist, required=required) == row[required]
    score = scored(["own specialist"] * specialist + ["own required"] * required)
    assert score.total == 2 * (specialist + required) + row[required]


def test_a_count_over_two_is_two():
    assert rakutan.specialist_bonus(3, 7) == 15


def test_credit_maniac_needs_all_three_and_comes_once():
    assert scored(MANIAC).credit_maniac == scored(MANIAC * 2).credit_maniac == 5
    for lacking in MANIAC:
        rest = [kind for kind in MANIAC if kind != lacking]
        assert scored([*rest, "own required", "own specialist", "research"]).credit_maniac == 0


def test_a_chip_counts_for_bonuses_and_gives_no_credits():
    score = scored(["own specialist"], ["own required", *MANIAC])
    assert (score.credits, score.from_chips, score.total) == (2, 10, 12)


def test_chips_on_retake_and_research_earn_nothing():
    assert scored([], ["retake", "research"]).total == 0


def test_each_name_counts_once_unless_the_table_says_otherwise():
    calculus = Grade("own required", 3, "Calculus")
    hand = [calculus, "own specialist"], [Grade("own required", name="CALCULUS")]
    assert scored(*hand).specialist_bonus == 5
    assert scored(*hand, each_name_once=False).specialist_bonus == 10


def test_a_required_course_is_ones_own_by_name():
    kinds = [
        Grade.of(CARDS["Calculus"], name).kind
        for name in ("Electrical", "Architecture", "Mechanical")
    ]
    assert kinds == ["own required", "own required", "other required"]


def test_a_retaken_course_counts_for_credits_and_bonuses():
    score = scored([Grade("retake"), Grade("own specialist", 4, retaken=True), "own required"])
    assert (score.credits, score.retake_credits, score.specialist_bonus) == (6, 4, 5)


def test_ties_share_the_win_and_several_can_be_maniacs():
    maniac = [Grade(kind, 1) for kind in MANIAC]
    scores = rakutan.score([Result("A", maniac), Result("B"), Result("C", maniac)])
    assert [(s.total, s.rank, s.won) for s in scores] == [(8, 1, True), (0, 3, False), (8, 1, True)]


@pytest.mark.parametrize(
    ("passed", "cause"),
    [
        ([Grade("general")], "needs its credits"),
        ([Grade("general", 2, "English")] * 2, "passed twice"),
        ([Grade("general", 2, retaken=True)], "needs Retake"),
        ([Grade("retake"), *[Grade("general", 2, retaken=True)] * 2], "turns over one"),
    ],
)
def test_impossible_results_are_refused(passed, cause):
    with pytest.raises(CardkitError, match=cause):
        scored(passed)

import pytest

from cardkit import CardkitError, rakutan
from cardkit.rakutan import Grade, Options, Result
from tests.rakutan.scenes import CARDS

MANIAC = ["general", "other specialist", "other required"]
LAW = Grade("general", 2, "Law")
RETAKEN = Grade("general", 2, retaken=True)


def scored(passed=(), helped=(), **options):
    def grades(entries):
        return [Grade(entry, 2) if isinstance(entry, str) else entry for entry in entries]

    result = Result("P", grades(passed), grades(helped))
    return rakutan.score([result], options=Options(**options))[0]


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
    assert scored(["own specialist", "own required"], ["own required"]).from_chips == 5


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


def test_a_score_item_by_item():
    passed = [Grade("own specialist", 4, "A"), Grade("retake"), Grade("research", 8, "B", True)]
    score = scored(passed, ["own required"] * 2)
    assert (score.name, score.own_specialist, score.own_required) == ("P", 1, 2)
    assert str(score) == "22 = 12 credits + 10 specialist bonus + 0 credit maniac"


def test_a_grade_takes_the_facts_of_its_course():
    assert Grade.of(CARDS["Law"], "Mechanical") == Grade("general", 2, "Law")
    assert Grade.of(CARDS["Algorithms"], "Information", retaken=True) == Grade(
        "own specialist", 4, "Algorithms", retaken=True
    )


def test_a_table_may_let_retake_turn_over_every_course():
    passed = [Grade("retake", retaken=True), *[Grade("general", 2, retaken=True)] * 2]
    assert scored(passed, retake_all=True).retake_credits == 4


@pytest.mark.parametrize(
    ("passed", "helped", "message"),
    [
        (["general", Grade("general")], [], "passed: course no. 2 needs its credits"),
        ([LAW, LAW], [], "passed: 'Law' cannot be passed twice"),
        ([LAW, Grade("research", 8, "LAW")], [], "passed: 'Law' cannot be passed twice"),
        ([LAW], [Grade("research", name="LAW")], "helped: 'LAW' is given with two kinds"),
        ([RETAKEN], [], "passed: a retaken course needs Retake among those passed"),
        (["retake", RETAKEN, RETAKEN], [], "'P' has 2 retaken courses, but Retake turns over one"),
    ],
)
def test_impossible_results_are_refused(passed, helped, message):
    with pytest.raises(CardkitError, match=f"^{message}$"):
        scored(passed, helped)


@pytest.mark.parametrize(
    ("make", "values", "message"),
    [
        (Result, [" "], "name: give the player a name"),
        (Grade, ["elective"], "kind: expected .general., .* or .retake., found .elective."),
        (Grade, ["general", -1], "credits: use a whole number from 0 to 99"),
        (
            rakutan.specialist_bonus,
            [-1, 0],
            "specialist: expected a whole number from 0 to 999, found -1",
        ),
        (
            rakutan.specialist_bonus,
            [0, -1],
            "required: expected a whole number from 0 to 999, found -1",
        ),
    ],
)
def test_a_bad_value_is_refused_with_its_field(make, values, message):
    with pytest.raises(CardkitError, match=f"^{message}$"):
        make(*values)


def test_whoever_conceded_ranks_below_all_who_did_not():
    results = [Result("A", [LAW], conceded=True), Result("B"), Result("C", conceded=True)]
    assert [(score.total, score.rank) for score in rakutan.score(results)] == [
        (2, 2),
        (0, 1),
        (0, 3),
    ]

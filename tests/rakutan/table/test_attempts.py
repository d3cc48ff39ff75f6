from itertools import combinations, product

import attrs
import pytest
from hypothesis import given, strategies as st

from cardkit import CardkitError, rakutan
from cardkit.rakutan import Cost, attempt, cheapest_pass
from cardkit.testing.rakutan import costs, efforts
from tests.rakutan.scenes import CARDS, ENOUGH

courses = costs().map(lambda cost: rakutan.Course("C", "general", 1, cost))
courses |= st.sampled_from(CARDS.courses)
cards = efforts() | st.sampled_from(CARDS.efforts)
hands = st.lists(cards, max_size=6)


def short(course, uses):
    wanted = enumerate(course.cost.amounts)
    return tuple(max(n - sum(use.amounts[i] for use in uses), 0) for i, n in wanted)


def least_short(course, hand):
    return min(sum(short(course, uses)) for uses in product(*(card.counts_as for card in hand)))


def passes(course, hand):
    return not least_short(course, hand) and sum(card.points for card in hand) >= 60


def waste(hand):
    effort = sum(max(way.total for way in card.counts_as) for card in hand)
    return len(hand), effort, sum(card.points for card in hand)


def test_exactly_the_cost_and_the_pass_mark_is_a_pass():
    sixty = ["Front Row", "Back Row", "Steady Revision"]
    assert attempt("English", sixty).passed
    literal = attempt("English", sixty, options=rakutan.Options(pass_mark=61))
    assert (literal.passed, literal.missing_points) == (False, 1)


def test_it_says_what_is_short_and_whose_values_these_are():
    result = attempt("English", ["Front Row", "Careful Report"])
    assert (result.missing, result.missing_points) == (Cost(attendance=1, exams=1), 15)
    assert not result
    assert str(result).startswith("English: failed, short of 1 attendance + 1 exam and 15 points.")
    assert "invented" in str(result)
    assert (
        str(attempt(rakutan.Course("Mine", "general", 1, Cost()), []))
        == "Mine: failed, short of 60 points."
    )
    assert attempt("Law", ["Steady Revision"] * 2).verdict == "failed, short of 1 assignment"
    assert attempt("English", ENOUGH).verdict == "passed with 70 points"


def test_cards_of_a_type_that_is_not_asked_count_for_points():
    assert attempt("English", ["Front Row", "Back Row", "Cramming", "Careful Report"]).points == 65


def test_a_choice_of_types_counts_in_one_way_only_the_one_that_passes():
    result = attempt("Law", ["Study Group", "All-Nighter", "Front Row", "Front Row"])
    assert result.passed
    assert result.uses[:2] == (Cost(assignments=1), Cost(exams=2))
    assert attempt("Law", ["All-Nighter"]).missing.total == 1


@pytest.mark.parametrize("played", ["Pop Quiz", ["Pop Quiz"], [CARDS["Pop Quiz"]], ["Craming"]])
def test_only_effort_cards_can_be_played(played):
    with pytest.raises(CardkitError, match="effort card"):
        attempt("English", played)


@given(courses, hands)
def test_attempt_agrees_with_brute_force(course, hand):
    result = attempt(course, hand)
    assert result.passed == passes(course, hand)
    assert result.missing.total == least_short(course, hand)
    assert result.missing.amounts == short(course, result.uses)
    assert all(use in card.counts_as for use, card in zip(result.uses, hand, strict=True))


@given(courses, hands, cards)
def test_one_more_card_never_hurts(course, hand, card):
    before, after = attempt(course, hand), attempt(course, [*hand, card])
    assert after.passed >= before.passed
    assert after.missing.total <= before.missing.total


@given(courses, st.lists(cards, min_size=5, max_size=7))
def test_cheapest_pass_agrees_with_brute_force(course, hand):
    parts = [part for n in range(len(hand) + 1) for part in combinations(hand, n)]
    passing = [part for part in parts if passes(course, part)]
    found = cheapest_pass(course, hand)
    if passing:
        assert found.cards in passing
        assert waste(found.cards) == min(map(waste, passing))
    else:
        assert found is None


def test_cheapest_pass_keeps_the_better_cards():
    found = cheapest_pass("English", [*ENOUGH, "Back Row", "Past Papers"])
    assert sorted(map(str, found.cards)) == ["Back Row", "Front Row", "Steady Revision"]


def test_cheapest_pass_wastes_fewest_cards_then_least_effort_then_fewest_points():
    def best(*hand):
        cards = [rakutan.Effort(f"{n}/{points}", [Cost(n)], points) for n, points in hand]
        found = cheapest_pass(rakutan.Course("Mine", "general", 1, Cost(2)), cards)
        return " ".join(map(str, found.cards))

    assert best((1, 30), (1, 30), (9, 99)) == "9/99"
    assert best((3, 60), (2, 99)) == "2/99"
    assert best((2, 61), (2, 60), (2, 62)) == "2/60"


def test_of_equal_cards_cheapest_pass_takes_the_first():
    hand = [rakutan.Effort(name, [Cost(2, 0, 1)], 60) for name in "AB"]
    assert cheapest_pass("English", hand).cards == (hand[0],)


def test_cheapest_pass_keeps_to_the_tables_pass_mark():
    low, high = rakutan.Options(pass_mark=30), rakutan.Options(pass_mark=71)
    assert cheapest_pass("English", ["Back Row", "Back Row", "Cramming"], options=low).passed
    assert cheapest_pass("English", ENOUGH, options=high) is None


@pytest.mark.parametrize("settle", [attempt, cheapest_pass])
def test_names_are_looked_up_in_ones_own_set(settle):
    mine = attrs.evolve(
        CARDS,
        courses=[rakutan.Course("Latin", "general", 1, Cost(exams=1))],
        efforts=[rakutan.Effort("Genius", [Cost(exams=1)], 60)],
    )
    assert settle("Latin", ["Genius"], cards=mine).passed


def test_one_card_alone_is_a_hand_of_one():
    assert attempt("English", "Cramming").cards == (CARDS["Cramming"],)

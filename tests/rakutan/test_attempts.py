from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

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
    assert "short of 1 attendance + 1 exam and 15 points" in str(result)
    assert "invented" in str(result)
    assert "invented" not in str(attempt(rakutan.Course("Mine", "general", 1, Cost()), []))


def test_cards_of_a_type_that_is_not_asked_count_for_points():
    assert attempt("English", ["Front Row", "Back Row", "Cramming", "Careful Report"]).points == 65


def test_a_choice_of_types_counts_in_one_way_only_the_one_that_passes():
    result = attempt("Law", ["Study Group", "All-Nighter", "Front Row", "Front Row"])
    assert result.passed
    assert result.uses[:2] == (Cost(assignments=1), Cost(exams=2))
    assert attempt("Law", ["All-Nighter"]).missing.total == 1


@pytest.mark.parametrize("played", ["Cramming", ["Pop Quiz"], [CARDS["Pop Quiz"]], ["Craming"]])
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

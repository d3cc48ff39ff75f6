from collections import Counter

import attrs
import pytest
from hypothesis import given, strategies as st

from cardkit import CardkitError, rakutan
from cardkit.testing.rakutan import card_sets
from tests.rakutan.scenes import CARDS, THREE


def found(report):
    return sorted((problem.code, *problem.cards) for problem in report.problems)


def size(cards):
    return len(cards), sum(card.copies for card in cards)


def test_the_set_has_the_numbers_of_the_box():
    assert size(CARDS.departments) == (5, 5)
    assert size(CARDS.courses) == (22, 28)
    assert size([card for card in CARDS.efforts if not card.special]) == (6, 60)
    assert size([card for card in CARDS.efforts if card.special]) == (7, 10)
    assert size(CARDS.events) == (9, 9)
    assert len({event.effects for event in CARDS.events}) == 9
    assert rakutan.validate(CARDS).problems == ()


def test_the_published_courses():
    copies = {
        name: CARDS.course(name).copies for name in ["英語", "経済学", "法学", "卒業研究", "再履修"]
    }
    assert list(copies.values()) == [2, 1, 1, 3, 1]
    assert CARDS.course("微分・積分").departments == ("Electrical", "Architecture")
    assert CARDS.course("Retake").credits == 0


def test_every_unpublished_value_is_marked_as_ours():
    published = "機械科 電気科 建築科 英語 経済学 法学 微分・積分 卒業研究 再履修 不正発覚"
    assert {card.name_ja for card in CARDS if "name" not in card.ours} == set(published.split())
    assert all("cost" in course.ours for course in CARDS.courses)
    assert [course.name for course in CARDS.courses if "credits" not in course.ours] == ["Retake"]
    assert all({"points", "counts_as", "copies"} <= set(card.ours) for card in CARDS.efforts)
    assert [e.name for e in CARDS.events if "effects" not in e.ours] == ["Caught Cheating"]


@given(st.just(CARDS) | card_sets(), st.integers(3, 5), st.integers())
def test_any_table_follows_the_rules(cards, players, seed):
    table = rakutan.setup(players, seed, cards=cards)
    assert len(set(table.departments)) == players
    assert len(table.decks.first_term) == 4 + 3 * players
    assert len(table.decks.second_term) == players + 4
    assert [len(hand) for hand in table.hands] == [4] * players
    assert all(isinstance(card, rakutan.Effort) for hand in table.hands for card in hand)
    assert len(table.effort_market) == len(table.course_market) == 4
    assert len(table.effort_deck) == 79 - 4 * players - 4
    assert rakutan.validate(table, cards=cards).legal
    assert rakutan.validate(cards).legal
    assert table == rakutan.setup(table.departments, seed, cards=cards)


def test_what_each_term_holds():
    early = ["Machine Shop", "回路理論", "design studio"]
    decks = rakutan.course_decks(
        ["ＭＥＣＨＡＮＩＣＡＬ", "電気科", " architecture"], specialists=early
    )
    assert Counter(map(str, decks.first_term)) == Counter(
        ["English", "English", "Economics", "Law", "Calculus", "Calculus", "Linear Algebra"]
    ) + Counter(["Thermodynamics", "Electromagnetism", "Drafting"]) + Counter(
        ["Machine Shop", "Circuit Theory", "Design Studio"]
    )
    late = ["Strength of Materials", "Power Laboratory", "Structural Design", "Retake"]
    assert Counter(map(str, decks.second_term)) == Counter(late + ["Graduation Research"] * 3)


def test_departments_and_specialists_vary_and_events_may_lie_in_the_market():
    tables = [rakutan.setup(3, seed) for seed in range(60)]
    assert len({table.departments[0] for table in tables}) == 5
    assert len({c for table in tables for c in table.decks.first_term}) == 22 - 2
    assert any(isinstance(c, rakutan.Event) for table in tables for c in table.effort_market)


def test_absent_specialists_can_join_the_second_term():
    options = rakutan.Options(absent_specialists=True)
    decks = rakutan.course_decks(THREE, options=options)
    assert len(decks.second_term) == 7 + 4
    assert rakutan.validate(decks, options=options).legal
    assert rakutan.validate(decks).legal
    by_default = rakutan.validate(decks, options=rakutan.Options())
    assert [code for code, _ in found(by_default)] == ["extra-card"] * 4


@pytest.mark.parametrize(
    ("players", "more", "cause"),
    [
        (2, {}, "3 to 5 players, not 2"),
        (6, {}, "not 6"),
        (4.0, {}, "found 4.0"),
        (THREE[:2], {}, "not 2"),
        (["mechanical", "機械科", "electrical"], {}, "'Mechanical' is named twice"),
        ("mechanical, electrical, art", {}, "no department 'art'"),
        (3, {"first": 3}, "no seat 3"),
        (THREE, {"specialists": ["Algorithms"]}, "no player's specialist"),
        (THREE, {"specialists": ["Machine Shop", "材料力学"]}, "only one"),
        (3, {"cards": attrs.evolve(CARDS, efforts=CARDS.efforts[6:])}, "cannot fill"),
        (3, {"cards": CARDS.replace(attrs.evolve(CARDS["Calculus"], copies=1))}, "needs a copy"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(players, more, cause):
    with pytest.raises(CardkitError, match=cause):
        rakutan.setup(players, 1, **more)


def test_a_misdealt_table_is_reported_and_not_played():
    table = rakutan.setup(3, 1)
    short = attrs.evolve(table, hands=(table.hands[0][1:], *table.hands[1:]))
    assert found(rakutan.validate(short)) == [("hands",), ("missing-card", table.hands[0][0].name)]
    with pytest.raises(CardkitError, match="seat 0 must hold 4"):
        rakutan.Game.from_table(short)
    assert rakutan.Game.from_table(table).position() == rakutan.Game(3, 1).position()


def test_only_a_game_refuses_an_event_that_is_a_name_alone():
    cards = attrs.evolve(CARDS, events=[*CARDS.events[:-1], rakutan.Event("Mystery")])
    assert rakutan.validate(cards).legal
    assert rakutan.validate(rakutan.setup(4, cards=cards), cards=cards).legal
    with pytest.raises(CardkitError, match="Mystery"):
        rakutan.Game(4, cards=cards)

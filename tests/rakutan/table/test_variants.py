"""Sets and options that differ from the box."""

import pickle
from collections import Counter
from itertools import product
from pathlib import Path

import attrs
import pytest
from hypothesis import given, strategies as st

from cardkit import CardkitError, rakutan
from cardkit.rakutan import Cost, Course, Effort, Game, Grade, Options
from cardkit.testing import rakutan as strategies
from tests.rakutan.scenes import CARDS, THREE

CIVIL = rakutan.Department("Civil", name_ja="土木科")
SOIL = Course(name="Soil", kind="required", credits=3, cost=Cost(1, 1, 0), departments="Civil")
MINE = CARDS.extend([CIVIL, SOIL])
SEATS = ["Civil", "mechanical", "electrical"]
HOUSE = Options(hand_size=6, market_size=2, credit_maniac=7, specialist_bonus=[[0, 1], [2, 3]])
STORED = Path(__file__).parents[2] / "stored"


def errors(subject, **rules):
    return [(p.code, *p.cards) for p in rakutan.validate(subject, **rules).errors]


@pytest.mark.parametrize(("required", "specialist"), [(0, 0), (1, 0), (0, 1), (3, 4)])
def test_a_department_may_have_any_number_of_courses(required, specialist):
    kinds = ["required"] * required + ["specialist"] * specialist
    own = [Course(f"C{n}", kind, 3, (1, 0, 0), "土木科") for n, kind in enumerate(kinds)]
    cards = CARDS.extend([CIVIL, *own])
    decks = rakutan.course_decks(SEATS, 1, cards=cards)
    early = min(specialist, 1)
    # The other two departments bring 3 courses and 1 each, beside 4 in each term for everyone.
    assert len(decks.first_term) == 4 + 6 + required + early
    assert len(decks.second_term) == 4 + 2 + specialist - early
    assert errors(cards) == errors(decks) == []


def test_a_table_and_its_game_keep_the_set_and_options_of_the_decks():
    decks = rakutan.course_decks(SEATS, 1, cards=MINE, options=HOUSE)
    table = rakutan.setup(decks=decks, seed=1)
    assert table == rakutan.setup(decks, 1) == rakutan.setup(SEATS, 1, cards=MINE, options=HOUSE)
    assert [len(hand) for hand in table.hands] == [6, 6, 6]
    game = Game.from_table(table, 1)
    assert (game.view(0).cards, game.view(0).options) == (MINE, HOUSE)
    agent = rakutan.HeuristicAgent(1)
    while not game.over:
        view, position = game.view(game.to_act), game.position()
        assert len(view.effort_market) == 2 or not position.effort_deck
        assert len(view.course_market) == 2 or not position.course_deck
        game.apply(agent(view, game.legal_actions()))
    assert Game.from_record(game.record()).scores() == game.scores()


def test_decks_settle_the_players():
    with pytest.raises(CardkitError, match="already settle"):
        rakutan.setup(4, decks=rakutan.course_decks(3))


def test_the_bonuses_are_options():
    kinds = ["own specialist", "own specialist", "general", "other required", "other specialist"]
    result = rakutan.Result("Civil", [Grade(kind, 1) for kind in kinds])
    (score,) = rakutan.score(result, options=HOUSE)
    assert (score.specialist_bonus, score.credit_maniac, score.total) == (2, 7, 5 + 2 + 7)
    assert rakutan.specialist_bonus(0, 5, options=HOUSE) == 1


@pytest.mark.parametrize("rows", [[], [[]], [[0, 1], [2]], [1, 2], [[-1]]], ids=repr)
def test_a_table_of_bonuses_must_be_a_rectangle_of_points(rows):
    with pytest.raises(CardkitError, match="specialist_bonus"):
        Options(specialist_bonus=rows)


def test_a_set_is_changed_card_by_card():
    assert MINE.without("土木科") == CARDS
    assert CARDS.without("Electrical").course("Calculus").departments == ("Architecture",)
    assert MINE.replace(attrs.evolve(SOIL, credits=9)).course("Soil").credits == 9
    with pytest.raises(CardkitError, match="shares a name"):
        MINE.extend(SOIL)
    with pytest.raises(CardkitError, match="no course 'Soil'"):
        CARDS.replace(SOIL)
    with pytest.raises(CardkitError, match="no department 'Civil'"):
        CARDS.extend(SOIL)


def test_what_cannot_be_played_is_an_error():
    assert errors(rakutan.CardSet()) == [("departments",), ("no-courses",), ("effort-count",)]
    decks = rakutan.course_decks(5, 1, options=Options(hand_size=15))  # 75 of 70 effort cards
    assert errors(decks) == [("effort-count",)]


def test_a_course_that_no_hand_can_pass_is_an_error_of_the_set_and_of_its_decks():
    plain = [Effort("Any", [(1, 0, 0), (0, 1, 0), (0, 0, 1)], 5, copies=20)]
    hard = attrs.evolve(SOIL, cost=(7, 7, 7))
    cards = attrs.evolve(MINE, efforts=plain).replace(hard)
    decks = rakutan.course_decks(SEATS, 1, cards=cards)
    assert errors(cards) == errors(decks) == [("unpassable-course", "Soil")]
    assert errors(rakutan.course_decks(THREE, 1, cards=cards)) == []
    easier = cards.replace(attrs.evolve(SOIL, cost=(7, 7, 6)))
    assert errors(easier, options=Options(pass_mark=100)) == []
    assert len(errors(easier, options=Options(pass_mark=101))) == len(easier.courses)


@given(strategies.costs(5), st.lists(strategies.efforts(), min_size=1, max_size=4))
def test_a_course_is_unpassable_if_every_way_of_counting_fails(cost, efforts):
    efforts = [attrs.evolve(card, name=f"E{n}", points=60) for n, card in enumerate(efforts)]
    cards = rakutan.CardSet(courses=Course("Latin", "general", 1, cost), efforts=efforts)
    passes = any(
        all(sum(way.amounts[n] for way in ways) >= cost.amounts[n] for n in range(3))
        for ways in product(*(card.counts_as for card in efforts))
    )
    assert (("unpassable-course", "Latin") not in errors(cards)) == passes


@given(strategies.tables())
def test_any_table_is_legal_and_is_saved_with_its_set_and_options(tmp_path_factory, table):
    assert errors(table) == []
    path = tmp_path_factory.getbasetemp() / "table.toml"
    rakutan.save_setup(table, path)
    assert rakutan.load_setup(path) == table == pickle.loads(pickle.dumps(table))
    assert hash(rakutan.load_setup(path)) == hash(table)


def test_stored_decks_of_a_variant_open_with_their_set_and_options():
    decks = rakutan.load_setup(STORED / "rakutan-decks-variant-1.toml")
    assert (decks.departments, decks.options) == (("Civil", "Art", "Music"), HOUSE)
    assert Counter(decks.first_term) == {SOIL: 1}
    assert errors(decks) == []


def test_reprs_are_short():
    table = rakutan.setup(THREE, 1)
    seats = "'Mechanical', 'Electrical', 'Architecture'"
    assert repr(table.decks) == f"<CourseDecks of {seats}: 13 + 7 courses>"
    assert repr(table) == f"<Table of {seats}: seat 0 starts>"
    assert repr(Options(hand_size=5)) == "Options(hand_size=5)"
    scores = rakutan.score(rakutan.Result("Ann", Grade("general", 2)))
    assert repr(scores) == "(<Score of 'Ann': 2, rank 1>,)"


def test_a_notebook_shows_names_as_text():
    cards = CARDS.extend(
        [rakutan.Department("<b>"), Course("<i>", "required", 3, (1, 0, 0), "<b>")]
    )
    table = rakutan.setup(["<b>", *THREE], 1, cards=cards)
    scores = Game.from_table(table).scores()
    for shown in (table, table.decks, scores, scores[0]):
        html = shown._repr_html_()
        assert "&lt;b&gt;" in html
        assert not any(tag in html for tag in ("<b>", "<i>"))
    assert rakutan.provenance(cards) in table._repr_html_().replace("&#39;", "'")

import attrs
import pytest

from cardkit import CardkitError, rakutan
from tests.rakutan.scenes import CARDS, THREE

EARLY = ["Machine Shop", "Circuit Theory", "Design Studio"]
TABLE = rakutan.setup(THREE, 1, specialists=EARLY)
DECKS = TABLE.decks


def found(subject, **options):
    return [(str(p), *p.cards) for p in rakutan.validate(subject, **options).problems]


def box(name, /, **changes):
    """The shipped set with one card changed, or without it if nothing is changed."""
    card = CARDS[name]
    field = f"{type(card).__name__.lower()}s"
    others = [other for other in getattr(CARDS, field) if other != card]
    new = [attrs.evolve(card, **changes)] if changes else []
    return attrs.evolve(CARDS, **{field: others + new})


def test_each_missing_and_extra_course_is_named():
    first = [course for course in DECKS.first_term if course.name != "English"]
    assert found(rakutan.CourseDecks(THREE, first, [*DECKS.second_term, CARDS["Law"]])) == [
        ("error [missing-card]: the first-term deck lacks 2 copies of 'English'", "English"),
        ("error [extra-card]: the second-term deck has 1 copy of 'Law' too many", "Law"),
    ]


def test_both_specialists_cannot_go_first():
    *second, late = DECKS.second_term
    report = rakutan.validate(rakutan.CourseDecks(THREE, [*DECKS.first_term, late], second))
    assert [problem.code for problem in report.problems] == ["extra-card", "missing-card"]


@pytest.mark.parametrize("lost", ["Machine Shop", "Strength of Materials", "Circuit Theory"])
def test_a_lost_specialist_course_is_the_only_problem(lost):
    terms = ([c for c in term if c.name != lost] for term in (DECKS.first_term, DECKS.second_term))
    (problem,) = rakutan.validate(rakutan.CourseDecks(THREE, *terms)).problems
    assert (problem.code, problem.cards) == ("missing-card", (lost,))


def test_decks_for_too_few_players():
    decks = attrs.evolve(DECKS, departments=THREE[:2])
    assert found(decks) == [("error [departments]: Rakutan is for 3 to 5 players, not 2",)]


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"first": 3}, "[first-seat]: seat: there is no seat 3; the seats are 0 to 2"),
        (
            {"hands": TABLE.hands[:1], "effort_deck": sum(TABLE.hands[1:], TABLE.effort_deck)},
            "[hands]: 1 hand for 3 players",
        ),
        (
            {"effort_market": (), "effort_deck": TABLE.effort_market + TABLE.effort_deck},
            "[market]: the effort market has 0 cards, not 4",
        ),
    ],
)
def test_a_table_that_is_laid_out_wrongly(changes, problem):
    assert found(attrs.evolve(TABLE, **changes)) == [(f"error {problem}",)]


def test_no_event_starts_in_a_hand():
    lost, *rest = TABLE.hands[2]
    assert found(attrs.evolve(TABLE, hands=(*TABLE.hands[:2], (CARDS["Pop Quiz"], *rest)))) == [
        ("error [hands]: seat 2 must hold 4 effort cards and no event",),
        (f"error [missing-card]: the deal of effort cards lacks 1 copy of '{lost}'", lost.name),
        (
            "error [extra-card]: the deal of effort cards has 1 copy of 'Pop Quiz' too many",
            "Pop Quiz",
        ),
    ]


def test_a_table_is_judged_by_its_options():
    options = rakutan.Options(absent_specialists=True)
    assert found(rakutan.setup(3, 1, options=options), options=options) == []


def test_a_path_is_not_taken_for_its_file():
    with pytest.raises(CardkitError, match="CardSet, CourseDecks or Table"):
        rakutan.validate("table.toml")


def test_decks_and_tables_made_by_hand_take_names():
    assert attrs.evolve(DECKS, second_term={"再履修": 2}).second_term == (CARDS["Retake"],) * 2
    assert attrs.evolve(TABLE, effort_deck=["cramming"]).effort_deck == (CARDS["Cramming"],)


def test_a_set_without_a_published_course():
    count = "general courses: 2 cards of 2 kinds, where the box has 4 cards of 3 kinds"
    assert found(box("English")) == [
        (f"warning [box-count]: {count}",),
        (
            "warning [not-as-published]: the box has English (英語), and this set does not",
            "English",
        ),
    ]


def test_a_department_without_two_courses_of_each_class_differs_from_the_box():
    message = "'Information' has 2 required and 1 specialist courses, where the box has 2 of each"
    assert (f"warning [department-courses]: {message}", "Information") in found(box("Algorithms"))
    assert rakutan.validate(box("Algorithms")).legal


def test_a_required_course_needs_a_copy_for_each_department():
    message = "'Drafting' needs a copy for each of 3 departments"
    short = box("Drafting", copies=2, departments=THREE)
    assert (f"error [required-copies]: {message}", "Drafting") in found(short)
    assert rakutan.validate(box("Drafting", copies=3, departments=THREE)).legal


@pytest.mark.parametrize("name", ["Drafting", "Algorithms"])
def test_copies_that_no_table_uses_are_a_warning(name):
    message = f"'{name}' has 2 copies, and a table uses 1 at most"
    assert (f"warning [spare-copies]: {message}", name) in found(box(name, copies=2))


def test_an_event_with_no_effects_is_a_warning():
    message = "'Pop Quiz' has no effects, so a Game cannot play this set"
    assert found(box("Pop Quiz", effects=())) == [(f"warning [no-effects]: {message}", "Pop Quiz")]


@pytest.mark.parametrize(
    ("name", "changes", "fields"),
    [
        ("Retake", {"credits": 1, "copies": 2}, "credits and copies"),
        ("Law", {"kind": "research"}, "kind"),
        ("Calculus", {"departments": ["Electrical", "Chemistry"]}, "departments"),
        ("Caught Cheating", {"effects": [rakutan.Effect("end_turn")]}, "effects"),
    ],
)
def test_a_departure_from_what_is_published_is_a_warning(name, changes, fields):
    message = f"'{name}' departs from what is published: {fields}"
    assert (f"warning [not-as-published]: {message}", name) in found(box(name, **changes))


def test_invented_values_and_either_name_are_the_owners_to_change():
    assert found(box("Law", name="Jurisprudence", credits=3)) == []
    assert found(box("Law", name_ja="")) == []
    assert found(box("Drafting", name="Drawing", name_ja="図学")) == []


def test_a_translated_department_keeps_its_published_courses(tmp_path):
    path = tmp_path / "box.toml"
    rakutan.save_set(CARDS, path)
    path.write_bytes(path.read_bytes().replace(b"Electrical", b"Electronics"))
    assert found(rakutan.load_set(path)) == []

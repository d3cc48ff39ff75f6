"""A set as CSV and as a workbook."""

import csv
import io
from pathlib import Path

import attrs
import openpyxl
import pytest
from hypothesis import given, settings, strategies as st

from cardkit import CardkitError, InputError, rakutan
from cardkit.core.names import fold
from cardkit.rakutan import Cost, Course, Department, Effect, Effort, Event
from cardkit.testing.rakutan import costs, effects
from tests.dressing import as_workbook

CARDS = rakutan.standard_set()
STORED = Path(__file__).parents[2] / "stored"
TYPED = """\
Type,Name,Japanese name,Copies,Departments,Credits,Attendance,Assignments,Exams,Points,Or counts as,Effects
department,Civil,土木科,,,,,,,,,
specialist course,Soil,土質,2,Civil,3*,1,,2,,,
effort,Luck,運,4,,,1,,,15,2 exams; 1 attendance + 1 assignment,
event,Storm,嵐,,,,,,,,,others discard 2; end turn
"""  # noqa: E501
SMALL = rakutan.CardSet(
    "Custom",
    [Department("Civil", name_ja="土木科")],
    [Course("Soil", "specialist", 3, (1, 0, 2), "Civil", name_ja="土質", copies=2, ours="credits")],
    [Effort("Luck", [Cost(1), Cost(0, 0, 2), Cost(1, 1)], 15, name_ja="運", copies=4)],
    [Event("Storm", [Effect("discard", 2, "others"), Effect("end_turn")], name_ja="嵐")],
)
ROWS = list(csv.reader(io.StringIO(TYPED)))
FULL_WIDTH = str.maketrans("0123456789*+", "０１２３４５６７８９＊＋")


def as_text(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def faults(data):
    with pytest.raises(InputError) as error:
        rakutan.parse_set(data)
    return [(problem.line, problem.message) for problem in error.value.problems]


AWKWARD = ["=1+1", "'=A1", "A*", "＊", '"A"', " a", "a, b", "-", "0", "007", "#N/A", "Type", "a\nb"]
TEXTS = st.sampled_from(AWKWARD) | st.text(st.characters(codec="utf-8"), min_size=1, max_size=8)


@st.composite
def sets(draw):
    names = draw(st.lists(TEXTS.filter(str.strip), min_size=12, max_size=12, unique_by=fold))

    def card(kind, /, **values):
        fields = [field.name for field in attrs.fields(kind) if field.name != "ours"]
        return kind(
            names.pop(),
            name_ja=draw(st.sampled_from(["", names.pop()])),
            copies=draw(st.integers(1, 99)),
            ours=draw(st.lists(st.sampled_from(fields), unique=True)),
            **values,
        )

    def course(kind, whose):
        credits = draw(st.integers(0, 99))
        return card(Course, kind=kind, credits=credits, cost=draw(costs(12)), departments=whose)

    departments = [card(Department), card(Department)]
    kind = draw(st.sampled_from(["general", "research", "retake", "specialist"]))
    ways = draw(st.lists(costs(12), min_size=1, max_size=4))
    return rakutan.CardSet(
        draw(st.just("") | TEXTS),
        departments,
        [
            course("required", departments),
            course(kind, departments[:1] if kind == "specialist" else []),
        ],
        [card(Effort, counts_as=ways, points=draw(st.integers(0, 100)))],
        [card(Event, effects=draw(st.lists(effects(), max_size=4)))],
    )


@settings(max_examples=40, deadline=None, derandomize=True)
@given(sets(), st.sampled_from(["en", "ja"]))
def test_any_set_comes_back_whole(tmp_path_factory, cards, lang):
    for format in ("toml", "csv"):
        assert rakutan.parse_set(rakutan.format_set(cards, format, lang=lang)) == cards
    for name in ("box.csv", "box.XLSX"):
        path = tmp_path_factory.getbasetemp() / name
        rakutan.save_set(cards, path, lang=lang)
        assert rakutan.load_set(path) == cards


@pytest.mark.parametrize("name", ["set-1.csv", "set-ja-1.csv", "set-1.xlsx"])
def test_stored_sheets_open(name):
    stored = rakutan.load_set(STORED / "rakutan-set-1.toml")
    assert rakutan.load_set(STORED / f"rakutan-{name}") == stored


def test_toml_that_was_saved_under_another_suffix_opens(tmp_path):
    (tmp_path / "box.csv").write_text(rakutan.format_set(CARDS), "utf-8")
    assert rakutan.load_set(tmp_path / "box.csv") == CARDS


@pytest.mark.parametrize("name", ["box.xls", "box", "box.txt"])
def test_an_unknown_suffix_writes_nothing(tmp_path, name):
    with pytest.raises(CardkitError, match=r"\.xlsx, \.csv or \.toml"):
        rakutan.save_set(CARDS, tmp_path / name)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "data",
    [
        TYPED,
        as_text(ROWS, ";"),
        as_text(ROWS, "\t").encode("utf-16"),
        TYPED.replace("\n", "\r").encode("cp932"),
        TYPED.translate(FULL_WIDTH),
        "My box, typed in May\n\n" + TYPED.replace("\n", "\n,,\n"),
        TYPED + "Total,,,8",
        as_text([row[::-1] for row in ROWS]),
        as_text([[title.upper().replace(" ", "_") for title in ROWS[0]], *ROWS[1:]]),
        as_text([ROWS[0], *ROWS[:0:-1]]),
        as_text([[*row, "Shelf"] for row in ROWS]),
        TYPED.replace("specialist course", "専門科目").replace("Credits", "単位"),
        TYPED.replace("2,Civil", "2.0,土木科").replace("others discard 2", "他の全員が２枚捨てる"),
        TYPED.replace("2 exams; 1 attendance +", "試験×2 または Attendance and"),
        as_workbook({"Cover": [["My box"]], "A": ROWS[:3], "B": [ROWS[0], *ROWS[3:]]}),
    ],
    ids=lambda data: "",
)
def test_a_sheet_is_read_as_people_save_it(data):
    assert rakutan.parse_set(data) == SMALL


def test_a_japanese_name_alone_is_enough():
    assert rakutan.parse_set("種類,日本語名\n学科,土木科").department("土木科").name == "土木科"


def test_every_fault_is_reported_at_once_with_its_line_and_column():
    typed = (
        TYPED.replace("2,Civil,3*,1,,2,", "two,Civl,3.5,13,,2,9")
        .replace("15,2 exams", ",2 exms")
        .replace("end turn", "win")
    )
    found = faults(typed + "spell,Spark\ndepartment,civil\n")
    assert sorted((line, message.split(":")[0]) for line, message in found) == [
        (3, "column D (Copies)"),
        (3, "column E (Departments)"),
        (3, "column F (Credits)"),
        (3, "column G (Attendance)"),
        (3, "column J (Points)"),
        (4, "column J (Points)"),
        (4, "column K (Or counts as)"),
        (5, "column L (Effects)"),
        (6, "column A (Type)"),
        (7, "column B (Name)"),
    ]
    assert any("did you mean 'Civil'?" in message for _, message in found)


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (TYPED.replace("Exams", "Exms"), 3, "did you mean 'Exams'?"),
        (TYPED.replace("3*,1,,2", "3*,,,"), 3, "type the attendance"),
        (TYPED.replace("Soil", '"Soil'), 3, "quotation mark"),
        (as_text([ROWS[4], *ROWS[:4]]), 1, "no column titles above it"),
        (as_workbook({"A": ROWS[:4], "B": ROWS[4:]}), 1, "sheet 'B'"),
        ("Type,Name,Name\ndepartment,A,B", 2, "repeats column B"),
        ("Type,Name\n" + "event,A\n" * 501, None, "at most 500"),
        ("Soil,3", None, "no cards"),
        (b"PK\3\4", None, "damaged"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_no_card_or_value_is_dropped_silently(data, line, cause):
    assert any(at == line and cause in message for at, message in faults(data))


def test_a_struck_out_card_is_not_taken():
    def strike(book):
        book["A"]["B5"].font = openpyxl.styles.Font(strike=True)

    [(line, message)] = faults(as_workbook({"A": ROWS}, strike))
    assert (line, "struck out" in message) == (5, True)


def test_formulas_stay_text(tmp_path):
    cards = rakutan.CardSet("=A1", [Department("=1+1")])
    assert "department,'=1+1," in rakutan.format_set(cards, "csv")
    rakutan.save_set(cards, tmp_path / "box.xlsx")
    cell = openpyxl.load_workbook(tmp_path / "box.xlsx").active["B2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_examples_in_the_hints_can_be_typed(tmp_path, lang):
    rakutan.save_set(SMALL, tmp_path / "box.xlsx", lang=lang)
    book = openpyxl.load_workbook(tmp_path / "box.xlsx")
    hints = [guide.prompt for guide in book.active.data_validations.dataValidation]
    assert max(map(len, hints)) <= 255  # Excel refuses a file with a longer one.
    book.active["K4"], book.active["L5"] = (h.split("\n")[0].split(": ")[1] for h in hints[10:12])
    book.save(tmp_path / "box.xlsx")
    cards = rakutan.load_set(tmp_path / "box.xlsx")
    assert cards.efforts == SMALL.efforts
    assert {effect.do for effect in cards.events[0].effects} == set(rakutan.Do)
    assert {effect.who for effect in cards.events[0].effects} == set(rakutan.Who)

"""Results typed as course names."""

from pathlib import Path

import pytest

from cardkit import InputError, rakutan
from cardkit.rakutan import Grade, Result
from tests.dressing import as_workbook

STORED = Path(__file__).parents[2] / "stored"
RESULTS = (
    Result(
        "Aki",
        [
            Grade("own specialist", 5, "Machine Shop"),
            Grade("retake", 0, "Retake"),
            Grade("general", 2, "Law", retaken=True),
        ],
        [Grade("other required", 3, "Calculus")],
    ),
    Result("Electrical", [Grade("own required", 3, "Calculus")]),
)
ROWS = [
    ["Player", "Department", "Passed", "Helped", "Retaken"],
    ["Aki", "Mechanical", "Machine Shop; Retake", "Calculus", "Law"],
    ["", "Electrical", "Calculus", "", ""],
]
OTHER = "\nElectrical: Calculus"


@pytest.mark.parametrize(
    "data",
    [
        "Aki, Mechanical: Machine Shop, Retake, Law (retaken), helped: Calculus" + OTHER,
        "Game night: 4 May\n\nAki (mechanical)\n- MACHINE SHOP\n- retake\nRetaken: law\n"
        "Calculus (helped), English (failed)" + OTHER,
        ("Aki　機械科：工作実習、再履修、法学（再履修済み）　協力：微分積分" + OTHER).encode(
            "cp932"
        ),
        "Aki 機械科 工作実習 再履修 再履修済み 法学 チップ 微分・積分".replace("i ", "i,") + OTHER,
        "Aki, Mechanical\nMachine Shop, Retake, (retaken) Law\nHelped:\n- Calculus" + OTHER,
        "\n".join(map(",".join, ROWS)),
        "Scores\n" + "\n".join("\t".join(row[::-1]) for row in ROWS),
        "名前,学科,授業1,授業2,協力\nAki,機械科,工作実習,再履修,微分・積分\n,,法学(再履修済),,\n"
        ",Electrical,Calculus,,なし",
        as_workbook({"Scores": ROWS}),
    ],
    ids=lambda data: "",
)
def test_results_are_read_as_people_type_them(data):
    assert rakutan.parse_results(data) == RESULTS


@pytest.mark.parametrize("suffix", ["txt", "csv"])
def test_stored_results_open(suffix):
    assert rakutan.load_results(STORED / f"rakutan-results-1.{suffix}") == RESULTS


def test_names_are_those_of_the_given_set_and_may_hold_separators():
    course = rakutan.Course("Law, Advanced (II)", "general", 7, (1, 0, 0))
    cards = rakutan.standard_set().extend(course)
    [result] = rakutan.parse_results("Mechanical: Law, Advanced (II), Law, conceded", cards=cards)
    assert ([grade.credits for grade in result.passed], result.conceded) == ([7, 2], True)


@pytest.mark.parametrize(
    ("text", "causes"),
    [
        ("Mechanical: Englsh\nElectrical: 英吾語", {1: "did you mean 'English'", 2: "'英語'"}),
        ("Mechanical: Design", {1: "'Design Studio' or 'Structural Design'"}),
        ("Mechanical: Law\nBen, Electrcal, Law", {2: "no department 'Electrcal'"}),
        ("Ben, Electrcal, Englsh", {1: "no course 'Englsh'"}),
        ("Ben Electrical Law\nMechanical: Law", {1: "name a department"}),
        ("Law\nMechanical: Law", {1: "name a department"}),
        ("Mechanical: Law, 法学", {1: "passed twice"}),
        ("Mechanical: Law (retaken)", {1: "needs Retake"}),
        ("Aki, Mechanical\nAki, Electrical", {2: "another department"}),
        ("Department,Passed,Hellped\nMechanical,Law,English", {2: "column C (Hellped)"}),
        ("Department,Passed\nMechanical,Law,English", {2: "no title"}),
        ("".join(f"{name}, Mechanical\n" for name in "ABCDEF"), {6: "at most 5"}),
        ("Mechanical" + ", Law" * 5001, {None: "over 5,000"}),
        ("Mechanical: Law, Calculus, helped", {1: "unclear which course 'helped'"}),
        ("Mechanical (helped): Law", {1: "unclear which course"}),
        ("Game night", {None: "no player"}),
    ],
    ids=lambda value: str(value)[:30],
)
def test_each_fault_has_its_line(text, causes):
    with pytest.raises(InputError) as error:
        rakutan.parse_results(text)
    for line, cause in causes.items():
        assert any(p.line == line and cause in p.message for p in error.value.problems)


def test_a_misspelt_retake_is_one_fault():
    with pytest.raises(InputError) as error:
        rakutan.parse_results("Mechanical: Retak, Law (retaken)")
    assert len(error.value.problems) == 1

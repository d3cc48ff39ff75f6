import csv
import io
from collections import Counter

import pytest
from hypothesis import given, strategies as st

from cardkit import rso, testing
from tests.rso import cards_of, causes, lineup_of


@pytest.mark.parametrize(
    "text",
    [
        "Count;Name;Notes\n1;Alice;\n3;Marisa;leader\n;;\n3;Master Spark;\n2;Pattern Dodging;",
        "id,count\n200,3\n600,1\n206,3\n5,2",
        "Number,Qty\n200,3\n600,1\n206,3.0\n5,2",
        "sep=;\nMy entry;;\nNo.;Card;Copies\n1;Marisa;3\n2;Alice;1\n3;0206;3\n4;P002;2\n;Total;9",
        "Qty;Karte\n3;Marisa\n1;Alice\n3;Master Spark\n2;Pattern Dodging",
        "name,how many\nMarisa,3\nAlice,1\nMaster Spark,3\nPattern Dodging,2",
        "3,0200\n1,600\n3,206\n2,5",
        "200,Marisa,3\n600,Alice,1\n206,Master Spark,3\n5,Pattern Dodging,2",
        "カード名，枚数\n魔理沙，３\nアリス，１\nマスタースパーク，３\nパターン避け，２",
        'name,count,notes\nMarisa,3,"two\nlines, #1"\nAlice,,\nMaster Spark,3,Marisa\n0005,2,',
        "name,count,leader\nAlice,1,no\nMarisa,3,yes\nSpells,,\nMaster Spark,3,\n0005,2,",
        "Marisa 3, Alice\n3\tMaster Spark\t恋符「マスタースパーク」\n2\t0005\tパターン避け",
        "id\n200\n200\n200\n600\n206\n0206\n206\n5\nP002",
        "Marisa,0200\nMarisa,0200\nMarisa,0200\nAlice,0600\n3 Master Spark\n2 0005",
    ],
)
def test_tables(text):
    deck = rso.parse_deck(text)
    assert lineup_of(deck) == ["0200", "0200", "0200", "0600"]
    assert cards_of(deck) == {"0206": 3, "0005": 2}


@pytest.mark.parametrize("note", ["2027-01-02", "set 8", "a good card", "one of the best"])
def test_a_table_with_no_counts_has_a_row_for_each_copy(note):
    assert cards_of(rso.parse_deck(f"Master Spark\t{note}\n" * 2)) == {"0206": 2}


def test_a_column_of_kinds_acts_as_a_heading():
    deck = rso.parse_deck("type,name,count\nSpell,Yin-Yang Orb,3\nSupport,Yin-Yang Orb,2")
    assert cards_of(deck) == {"0104": 3, "0117": 2}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("206,3\n5,2", [("bad-line", 1)]),
        ("3,Master Spark,1\n2,Kedama,3", [("bad-line", 1)]),
        ("name,Anzahl\nKedama,3", [("bad-line", 2)]),
        ("3,Mastr Spark", [("unknown-card", 1)]),
        ("3,Kedama,\n3,Mastr Spark,Lunatic\n1,0001,", [("unknown-card", 2)]),
        ("count,name\nthree,Kedama\n,Lunatic\n0,0001", [("bad-line", n) for n in (2, 3, 4)]),
        ("id,name\n504,Shikigami: Ran Yakumo", [("bad-line", 2)]),
        ("id,count\n7777,1\n99,1", [("unknown-card", 2), ("unknown-card", 3)]),
        ("count,name,count,name\n3,Kedama,2,Lunatic", [("bad-line", 2)]),
        ('count,name\n3,"Kedama\n2,Lunatic', [("unknown-card", 2)]),
        ("count,name\n#DIV/0!,Kedama\n#N/A,0001\n# 3,0002", [("bad-line", 2), ("bad-line", 3)]),
        ("count;notes\n3;\n2;x", [("bad-line", 2)]),
        ("3;\n2;", [("bad-line", 1)]),
        ("No.,count\n1,3\n2,3\n3,1\n4,2\n5,3", [("bad-line", 2)]),
        *[
            (f"Master Spark\t{count}\nKedama\t{count}", [("bad-line", 1)])
            for count in ("3E+00", "3.00e+00", "3 copies", "3個", "2.5", "3 pcs", "Three", "三枚")
        ],
        ("count,name", [("bad-file", None)]),
    ],
)
def test_what_a_table_leaves_unclear_is_an_error(text, expected):
    assert causes(text) == expected


@given(
    testing.legal_decks(),
    st.permutations(["count", "id", "name", "set", "notes"]),
    st.sampled_from(",;\t"),
    st.booleans(),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_any_order_of_columns(deck, titles, separator, header, quoting):
    text = io.StringIO()
    writer = csv.DictWriter(text, titles, delimiter=separator, quoting=quoting)
    if header:
        writer.writeheader()
    for card, n in (Counter(deck.characters) + Counter(deck.cards)).items():
        row = {"count": n, "id": card.id, "name": card.name, "set": card.set, "notes": "a, b; c"}
        writer.writerow(row)
    assert rso.parse_deck(text.getvalue()) == deck
    assert rso.parse_deck(text.getvalue().replace("\n", "\n\n")) == deck


def test_a_row_is_read_under_its_header_and_its_heading():
    assert cards_of(rso.parse_deck("id,count\n5,2")) == {"0005": 2}
    assert cards_of(rso.parse_deck("count,id\n5,2")) == {"0002": 5}
    assert cards_of(rso.parse_deck("Spells\n3,Yin-Yang Orb")) == {"0104": 3}
    assert cards_of(rso.parse_deck("3,Yin-Yang Orb")) == {"0117": 3}
    assert causes("3,0206,Kedama\n\n3,0206,Kedama") == [("bad-line", 1), ("bad-line", 3)]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("id,name,count\n0206,0206 Master Spark,3", {"0206": 3}),
        ("0206\t \t3\n0005\t \t2", {"0206": 3, "0005": 2}),
        ("0206\t 3\n0005\t 2", {"0206": 3, "0005": 2}),
        ("3，Irresolute, Bound Spirit", {"2511": 3}),
        ("Irresolute, Bound Spirit，3", {"2511": 3}),
        ("３,Master Spark,速い，強い", {"0206": 3}),
        ("2, Master Spark\n3, IRRESOLUTE, ｂｏｕｎｄ spirit", {"0206": 2, "2511": 3}),
        ("count,id,name,notes\n3,2511,Irresolute, Bound Spirit", {"2511": 3}),
        ("2,Master Spark\n3,Irresolute, Bound Spirit", {"0206": 2, "2511": 3}),
    ],
)
def test_cells_are_cut_where_the_writer_meant(text, cards):
    assert cards_of(rso.parse_deck(text)) == cards


@pytest.mark.parametrize("second", ["0206", "0005"])
def test_an_id_in_place_of_a_name_is_called_that(second):
    with pytest.raises(rso.DecklistError, match=f"'{second}' is a second id"):
        rso.parse_deck(f"id,name\n0206,{second}")


def test_tables_of_one_shape_can_differ_in_their_columns():
    assert cards_of(rso.parse_deck("Master Spark,206")) == {"0206": 1}
    assert cards_of(rso.parse_deck("Master Spark,205")) == {"0206": 205}


def test_a_ragged_table_of_too_many_cells_is_refused():
    text = "count,id" + ",note" * 98 + "\n" + "1,0206\n" * 10_001
    with pytest.raises(rso.DecklistError, match="at most 1,000,000 cells"):
        rso.parse_deck(text)


def with_notes(last_row, header="count,name,notes\n"):
    return header + "".join(f"1,{n:04},thought {n}\n" for n in range(1, 9)) + last_row


@pytest.mark.parametrize(
    "note",
    [
        *("Master Spark", "MASTER  SPARK", "マスタースパーク", "ﾏｽﾀｰｽﾊﾟｰｸ", "\u200bMaster Spark"),
        *("0206", "０２０６", "p002", "0206 Master Spark", "[0206] Master Spark"),
        *("Master Spark (0206)", "≪Master Spark≫", "'Master Spark'", "「マスタースパーク」"),
        *("Master Spark # maybe", "Master Spark // maybe", "Alice"),
    ],
)
@pytest.mark.parametrize("header", ["count,name,notes\n", "\n"])
def test_a_card_among_many_notes_is_not_passed_over(note, header):
    assert causes(with_notes(f"1,0009,{note}", header)) == [("bad-line", 10)]


@pytest.mark.parametrize("mark", ["leader", " Leader ", "L", "Ｌ", "ﾘｰﾀﾞｰ"])
def test_a_leader_mark_among_many_notes_counts(mark):
    deck = rso.parse_deck(with_notes(f"1,Alice,a doll\n3,Marisa,{mark}"))
    assert deck.leader.id == "0200"


@pytest.mark.parametrize(
    ("note", "id"), [("Spell", "0104"), ("【スペル】", "0104"), ("a\0b", "0117"), ("", "0117")]
)
def test_a_kind_among_many_notes_counts(note, id):
    assert cards_of(rso.parse_deck(with_notes(f"3,Yin-Yang Orb,{note}")))[id] == 3


@pytest.mark.parametrize(
    ("line", "more", "name"),
    [
        ("# old,3,0005", {"0005": 3}, ""),
        ("＃old,3,0005", {"0005": 3}, ""),
        ("# old, and gone, for good", {}, ""),
        ("// old,3,Kedama", {}, ""),
        ("Name: Go,3,Kedama", {}, "Go,3,Kedama"),
        ("Total,6,", {}, ""),
        ("kind,count,name", {}, ""),
        ('"two\nlines",2,0005', {"0005": 2}, ""),
        ('"odd" quotes,2,0005', {"0005": 2}, ""),
    ],
)
def test_a_line_with_the_width_of_a_row_is_still_what_it_is(line, more, name):
    deck = rso.parse_deck(f"kind,count,name\nspell,1,0206\nspell,2,0206\n{line}\nspell,3,0104")
    assert (cards_of(deck), deck.name) == ({"0206": 3, "0104": 3} | more, name)


def test_a_long_table_keeps_every_row_and_its_line():
    rows = [f"2,{card.id}" for card in rso.standard_pool().deck_cards[:350]]
    assert rso.parse_deck("\n".join(rows)).size == 700
    for line in (*range(48, 55), 350):
        wrong = [*rows[: line - 1], "0,0206", *rows[line:]]
        assert causes("\n".join(wrong)) == [("bad-line", line)]

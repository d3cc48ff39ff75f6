"""Files that hold several decks, and the tables, forms, workbooks and mails that people send."""

import datetime
import io
import zipfile

import pytest
from openpyxl.styles import Font

from cardkit import rso
from tests.dressing import as_csv, as_mail, as_workbook
from tests.rso import SPARKS, cards_of, causes, changed, lineup_of

A, B, C = DECKS = [rso.build_deck(lineup) for lineup in ("Marisa 3, Alice", "Ran 4", "Aya, Iku 3")]
SMALL = rso.Deck.of("Marisa 3, Alice", {"0206": 3, "0005": 2})


def cards(deck):
    return "\n".join(f"{n} {card.name}" for card, n in deck.cards.items())


def code(deck):
    return rso.format_deck(deck, "code")


def read(data):
    return [(entry.deck, entry.player) for entry in rso.parse_entries(data)]


def each(form, gap="\n\n"):
    return gap.join(
        form.format(n=n, lineup=deck.lineup, cards=cards(deck), code=code(deck))
        for n, deck in enumerate(DECKS)
    )


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\n-----\n"])
@pytest.mark.parametrize(
    "form",
    [
        *("{lineup}\n{cards}", "{cards}\n{lineup}", "Name: no. {n}\n{cards}\n{lineup}", "{code}"),
        "Characters\n{lineup}\nSpells\n{cards}\nSideboard\n1 Kedama",
        *("Mine is {code} thanks", "Deck: `{code}`", "{lineup}\n{cards}\nコード：{code}"),
    ],
)
def test_several_decks(form, gap):
    assert read(each(form, gap)) == [(deck, None) for deck in DECKS]


@pytest.mark.parametrize(
    "form",
    ["Player: {n}\n\n{lineup}\n{cards}", "{lineup}\n{cards}\n\nPlayer: {n}", "Player: {n}\n{code}"],
)
def test_each_player_stays_with_their_deck(form):
    assert read(each(form)) == [(deck, str(n)) for n, deck in enumerate(DECKS)]


def test_a_later_deck_may_have_a_cards_name_for_its_title():
    entries = rso.parse_entries(each("毛玉\n\n{lineup}\n{cards}"))
    assert [(entry.deck, entry.name) for entry in entries] == [(deck, "毛玉") for deck in DECKS]


@pytest.mark.parametrize(
    "spoiled",
    ["Ran 4\n3 Zzyzx\n{}", "Rann 4\n{}", "Player: Nobody\n\nPlayer: Next", "RSO1.AAQF3AXc"],
)
def test_one_unreadable_deck_never_stops_the_rest(spoiled):
    text = f"{A.lineup}\n{cards(A)}\n\n{spoiled.format(cards(B))}\n\n{C.lineup}\n{cards(C)}"
    first, second, third = rso.parse_entries(text)
    assert (first.deck, second.deck, third.deck) == (A, None, C)
    assert second.problems[0].line > len(A.cards) + 2


def test_a_deck_with_a_wrong_lineup_is_still_a_deck_of_its_own():
    text = f"{A.lineup}\n{cards(A)}\nRan 2\n{cards(B)}"
    assert read(text) == [(A, None), (changed(B, {}, "Ran 2"), None)]


def test_characters_among_the_cards_do_not_split_a_deck():
    assert rso.parse_deck("3 Marisa\n3 0206\n2 Alice\n2 0005").lineup == "Marisa 3, Alice 2"


def test_one_deck_is_wanted():
    assert causes(each("{lineup}\n{cards}")) == [("several-decks", len(A.cards) + 3)]


def test_only_a_missing_file_raises(tmp_path):
    for data in (b"", b"\0\1\2", b"3 Kedama\n" * 120_000):
        (tmp_path / "a").write_bytes(data)
        (entry,) = rso.load_entries(tmp_path / "a")
        assert (entry.deck, entry.problems[0].code) == (None, "bad-file")
    with pytest.raises(rso.DecklistError, match="no such file"):
        rso.load_entries(tmp_path / "b")


@pytest.mark.parametrize(
    "text",
    [
        "| Qty | Card |\n|--:|:--|\n| 3 | Marisa |\n| 1 | Alice |\n| 3 | **0206** |\n| 2 | 0005 |",
        "memo,qty,card\n,3,Marisa\n,1,Alice\n# best,3,0206\n#2,2,0005\n,44,合計",
        "Marisa,x,3\nAlice,x,1\nMaster Spark,#1,3\n\nPattern Dodging,#2,2",
        "Year,2011\nKey,Kedama\nName,Reimu\n\ncard,qty\nMarisa,3\nAlice,1\n0206,3\n0005,2\n,44",
        "N,Card,Qty\n1,Marisa,3\n2,Alice,1\n3,0206,3\n4,0005,2",
        "カード名,枚数,Lv\nMarisa,,3\nAlice,1,1\n0206,3,2\n0005,2,",
        'id,qty\n\'0200,3\n#0600,1\n"=""0206""",3\n="0005",2',
        "card,qty,リーダー\nAlice,1,×\nMarisa,3,◎\n0206,3,\n0005,2,",
        "card,qty,type\nAlice,1,Character\nMarisa,3,キャラ（リーダー）\n0206,3,\n0005,2,",
        "Leader,Marisa\ncard,qty\nAlice,1\nMarisa,3\nMaster Spark (new),3\n0005,2",
        "区分,枚数,カード\nメイン,3,Marisa\n,1,Alice\n,3,0206\n,2,0005\nサイド,1,毛玉\n,1,雪",
        "card,main,side\nMarisa,3,\nAlice,1,\n0206,3,\n0005,2,1\nKedama,0,2",
        "card,qty,side\nMarisa,3,\nAlice,1,0\n0206,3,\n0005,2,\nKedama,1,1\nSnow,1,✓",
        "card,qty,board\nMarisa,3,MB\nAlice,1,M\n0206,3,mb\n0005,2,M\nSnow,1,S\n雪,1,SB",
        "card,qty,leader\nAlice,1,[ ]\nMarisa,3,[x]\n0206,3,\n0005,2,\nDeck size,40,",
        "card,qty,deck\nMarisa,3,\nAlice,1,\n0206,3,\n0005,2,\nSnow,1,Side",
        "card,qty\nMarisa,3\nAlice,1\n0206,3\n0005,2\nSideboard,Total,1\nSnow,1",
        "card,qty,boss\nAlice,1,0\nMarisa,3,1\n0206,3,\n0005,2,",
        "card,qty,rank\nMarisa,,3\nAlice,,1\n0206,3,\n0005,2,",
        "ID,Card,Qty\n1,Marisa,3\n2,Alice,1\n3,0206,2\n4,0005,2\n5,Master Spark,1",
        "deck,card,qty\nmain,Marisa,3\nmain,Alice,1\nmain,0206,3\nmain,0005,2\nside,Snow,1",
    ],
)
def test_tables_as_people_keep_them(text):
    assert rso.parse_deck(text) == SMALL


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("card,deck\nMarisa,3\n0206,3", 2),
        ("card,Stück\nMarisa,3\n0206,3", 2),
        ("#1,3,Master Spark\n,2,Kedama", 1),
        ("card,qty,board\n0206,3,someday", 2),
        ("card,qty,leader\nMarisa,3,\nAlice,1,sometimes", 3),
        ("card,qty,level\nMarisa,2,3", 2),
    ],
)
def test_what_a_table_leaves_in_doubt_is_refused(text, line):
    assert causes(text) == [("bad-line", line)]


@pytest.mark.parametrize("date", ["Feb-00", "1900/2/1", "2月1日", "32"])
def test_the_name_decides_where_an_id_became_a_date(date):
    assert lineup_of(rso.parse_deck(f"id,name\n{date},Keine (Youkai)")) == ["1900-2"]
    assert causes(f"id,name\n{date},Keine")[0][1] == 2


def test_we_write_such_an_id_so_that_excel_keeps_it():
    assert "\n4,'1900-1," in rso.format_deck(rso.Deck.of("Keine 4"), "csv")


def rows_of(decks):
    return [
        [f"P{n}", copies, card.name]
        for n, d in enumerate(decks)
        for card, copies in d.copies().items()
    ]


@pytest.mark.parametrize("title", ["Player", "参加者", "Name", "Owner", "ユーザー名"])
def test_a_column_of_players(title):
    expected = [(deck, f"P{n}") for n, deck in enumerate(DECKS)]
    rows = rows_of(DECKS)
    assert read(as_csv([[title, "Count", "Card"], *rows])) == expected
    # As merged cells are saved.
    merged = [
        ["" if row[0] == above[0] else row[0], *row[1:]]
        for above, row in zip([[0], *rows], rows, strict=False)
    ]
    assert read(as_csv([[title, "Count", "Card"], *merged])) == expected


def test_a_title_beside_that_of_the_players_is_no_player():
    rows = [[player, "", *rest] for player, *rest in rows_of([A])]
    assert read(as_csv([["Player", "Type", "Qty", "Card"], *rows])) == [(A, "P0")]


@pytest.mark.parametrize("title", ["deck", "Discord"])
def test_rows_of_several_decks_may_be_mixed(title):
    rows = sorted(rows_of([A, B]), key=lambda row: row[2] not in (A.leader.name, B.leader.name))
    entries = rso.parse_entries(as_csv([[title, "count", "name"], *rows]))
    assert [(entry.deck, entry.name) for entry in entries] == [(A, "P0"), (B, "P1")]


def test_a_player_who_stands_twice_in_a_table_has_two_entries():
    rows = [["P", *row[1:]] for row in rows_of([A, B])]
    assert read(as_csv([["player", "count", "name"], *rows])) == [(A, "P"), (B, "P")]


@pytest.mark.parametrize("save", [as_csv, lambda rows: as_workbook({"Answers": rows})])
def test_a_forms_export(save):
    rows = [
        [
            "ID",
            "Email",
            "Name",
            "ハンドルネーム",
            "Your deck",
            "Who leads? (leader)",
            "Characters",
            "備考",
        ],
        [1, "a@example.com", "", "Alice", cards(A), "Marisa", "Alice 1, Marisa 3", "2 Kedama?"],
        [2, "b@example.com", "", "Late", "あとで送ります", "", "", ""],
        [3, "c@example.com", "", "Typo", f"{cards(B)}\n1 Kedma", "", "Ran 4", ""],
        [4, "d@example.com", "", "Code", code(C), "", C.lineup, ""],
    ]
    entries = rso.parse_entries(save(rows))
    assert [(entry.deck, entry.player, entry.address[0]) for entry in entries] == [
        *[(A, "Alice", "a"), (None, "Late", "b"), (None, "Typo", "c"), (C, "Code", "d")]
    ]
    in_csv = 1 + len(A.cards) + 1 + len(B.cards) + 1
    assert entries[2].problems[0].line == (in_csv if save is as_csv else 4)


def test_a_workbook_has_a_deck_on_each_sheet_that_holds_cards():
    keine = [
        ["id", "name", "count"],
        [datetime.date(1900, 1, 1), "Keine (Human)", 4],
        [206, "", 3.0],
    ]
    sheets = {
        "Read me": [["Fill in one sheet each."], ["Rounds", 4]],
        "First": [[line] for line in [A.lineup, *cards(A).split("\n")]],
        "Second": [[], [None, f"{B.lineup}\n{cards(B)}"]],
        "Third": keine,
        "All cards": [["Kedama"], ["Snow"]],
    }
    data = as_workbook(sheets, lambda book: setattr(book["All cards"], "sheet_state", "hidden"))
    assert [(entry.deck, entry.part) for entry in rso.parse_entries(data)] == [
        *[(A, "First"), (B, "Second"), (rso.Deck.of("Keine 4", {"0206": 3}), "Third")]
    ]


def test_a_struck_out_card_is_refused():
    def strike(book):
        book["A"]["B3"].font = Font(strike=True)

    rows = [["count", "name"], [3, "Kedama"], [2, "Snow"]]
    assert causes(as_workbook({"A": rows}, strike)) == [("unknown-card", 3)]
    mail = as_mail("<p>3 Kedama</p><p><del>2 Snow</del></p>", subtype="html")
    assert causes(bytes(mail)) == [("unknown-card", 2)]


def repacked(data, name, change):
    with zipfile.ZipFile(io.BytesIO(data)) as old:
        members = {member: old.read(member) for member in old.namelist()}
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new:
        for member, content in (members | {name: change(members[name])}).items():
            new.writestr(member, content)
    return packed.getvalue()


SHEET = "xl/worksheets/sheet1.xml"
ENTITIES = b'<!DOCTYPE a [<!ENTITY a "aaaaaaaa"><!ENTITY b "&a;&a;&a;&a;">]>'


@pytest.mark.parametrize(
    ("name", "change", "reason"),
    [
        (SHEET, lambda xml: xml + b" " * 21_000_000, "20,000,000 bytes unpacked"),
        (SHEET, lambda xml: xml.replace(b'row r="1"', b'row r="900000000"'), "500,000 cells"),
        (SHEET, lambda xml: xml[:-40], "damaged"),
        (SHEET, lambda xml: ENTITIES + xml, "damaged"),
        ("xl/workbook.xml", lambda xml: xml + b"sheetId" * 501, "500 sheets"),
        (SHEET, lambda xml: xml.replace(b"Snow", b"s" * 2_000_001), "characters"),
    ],
    ids=["size", "cells", "cut", "entities", "sheets", "text"],
)
def test_a_workbook_past_its_limits_is_refused(name, change, reason):
    with pytest.raises(rso.DecklistError, match=reason):
        rso.parse_deck(repacked(as_workbook({"A": [["Snow"]]}), name, change))


@pytest.mark.parametrize("charset", ["utf-8", "iso-2022-jp", "shift_jis"])
def test_a_mail(charset):
    mail = as_mail(
        f"参加します。\n\n{rso.format_deck(SPARKS, lang='ja')}",
        "参加者 <a@example.com>",
        charset=charset,
    )
    mail.add_alternative("<p>4 Kedama</p>", subtype="html")
    (entry,) = rso.parse_entries(bytes(mail))
    assert (entry.deck, entry.player, entry.address) == (SPARKS, "参加者", "a@example.com")


def test_a_mail_with_only_html():
    html = "<style>p { top: 2 }</style><div>Marisa 3,\nAlice 1<br>3&nbsp;0206</div>"
    html += "<table><tr><td><p>2</p></td><td>Pattern Dodging</td></tr></table>"
    assert rso.parse_deck(bytes(as_mail(html, subtype="html"))) == SMALL


def test_a_mails_attachments_are_read_for_the_player_of_its_body():
    mail = as_mail("Player: Me\n\nBoth are attached.")
    for name, data in [
        ("a.TXT", rso.format_deck(A).encode()),
        ("me.jpg", b"\xff\xd8"),
        ("b.xlsx", as_workbook({"S": [row[1:] for row in rows_of([B])]})),
    ]:
        mail.add_attachment(data, "application", "octet-stream", filename=name)
    entries = rso.parse_entries(bytes(mail))
    assert [(e.deck, e.player, e.part) for e in entries] == [
        (A, "Me", "a.TXT"),
        (B, "Me", "b.xlsx S"),
    ]


def test_a_mail_with_no_list_says_so():
    assert causes(bytes(as_mail("I forgot to attach it."))) == [("bad-file", None)]
    assert cards_of(rso.parse_deck(b"Subject: pasted\n\n3 Kedama")) == {"0006": 3}


@pytest.mark.parametrize(
    "text",
    [
        "qty,card,\n1,Alice,\n3,Marisa,○\n3,0206,\n2,0005,",
        "使用枚数,カード,リーダーに○\n1,Alice,□\n3,Marisa,☑\n3,0206,□\n2,0005,□",
        "leader,qty,card\nMarisa,1,Alice\n,3,Marisa\n,3,0206\n,2,0005",
        "Character,Level,Leader\nAlice,1,\nMarisa,3,x\n\nCard #,Count\n206,3\n5,2",
        "Player,Leader\nTaro,Marisa\nqty,card\n1,Alice\n3,Marisa\n3,0206\n2,0005",
        "Characters,Marisa,Marisa,Marisa,Alice\nqty,card\n3,0206\n2,0005",
        "qty,card,In deck?\n3,Marisa,TRUE\n1,Alice,TRUE\n3,0206,TRUE\n2,0005,TRUE\n1,雪,FALSE",
        "player,qty,card,候補\nMe,3,Marisa,\n〃,1,Alice,\n〃,3,0206,\n〃,2,0005,\n〃,1,雪,○",
    ],
)
def test_ticks_and_marks_that_rest_on_other_rows(text):
    assert rso.parse_deck(text) == SMALL


def test_a_1_under_sideboard_could_be_a_tick_or_a_count():
    assert causes("card,qty,side\nKedama,3,1") == [("bad-line", 2)]


def test_each_headerless_table_has_its_own_columns():
    first = "\n".join(f"{card.name_ja}\t{n}" for card, n in A.cards.items())
    second = "\n".join(f"{n}\t{card.name_ja}" for card, n in B.cards.items())
    assert read(f"{A.lineup}\n{first}\n\n{B.lineup}\n{second}") == [(A, None), (B, None)]


@pytest.mark.parametrize("below", ["Leader: Marisa", "Sideboard\n1 Reimu"])
def test_a_character_just_below_a_list_stays_with_it(below):
    text = f"{A.lineup}\n{cards(A)}\n{below}\n\n{B.lineup}\n{cards(B)}"
    assert read(text) == [(A, None), (B, None)]


def test_a_name_above_each_list_and_a_player_below():
    text = each("Name: no. {n}\n{lineup}\n{cards}\nPlayer: {n}")
    assert read(text) == [(deck, str(n)) for n, deck in enumerate(DECKS)]


def test_a_forms_questions_go_by_their_main_words():
    titles = ["Team name", "お名前（リストに載ります）", "Leader (in your list)", "Leader level"]
    titles += ["Support", "Favourite characters", "Decklist (no sideboard)", "Comments", "Side"]
    row = ["Us", "Me", "Marisa", "3", "Alice", "Reimu", cards(A), "1 雪\n1 毛玉", "1 雪\n1 毛玉"]
    (entry,) = rso.parse_entries(as_csv([titles, row]))
    assert (entry.deck, entry.player, entry.deck.labels.left_out) == (A, "Me", ("1 雪", "1 毛玉"))


def test_a_form_with_spaces_after_its_commas_is_told_from_a_sentence():
    answer = as_csv([[cards(A)]]).strip()
    form = f'```\nPlayer, Lineup, List\nMe, "{A.lineup}", {answer}\n```'
    assert read(form) == [(A, "Me")]
    assert read(f"Hello, all\nHere it is, {code(A)}\nThanks, Me") == [(A, None)]


def test_a_form_may_ask_for_two_decks():
    titles = ["Player 1", "Lineup 1", "Deck 1", "Player 2", "Lineup 2", "Deck 2"]
    row = ["a", A.lineup, cards(A), "b", B.lineup, cards(B)]
    assert read(as_csv([titles, row])) == [(A, "a"), (B, "b")]


def test_a_sheet_of_spare_cards_belongs_to_the_deck_before_it():
    sheets = {"Main": [row[1:] for row in rows_of([A])], "予備": [[1, "Snow"]]}
    deck = rso.parse_deck(as_workbook(sheets))
    assert (deck, deck.labels.left_out) == (A, ("1 Snow",))


def test_a_mails_body_may_choose_the_leader_of_its_attachment():
    mail = as_mail("Leader: Alice")
    mail.add_attachment(f"{A.lineup}\n{cards(A)}", filename="a.txt")
    assert rso.parse_deck(bytes(mail)) == A.with_leader("Alice")


def test_a_forwarded_entry_is_not_its_senders():
    mail = as_mail(f"From: Someone\n\n{code(A)}", "Helper <a@example.com>")
    assert read(bytes(mail)) == [(A, None)]


def test_a_forwarded_entry_is_its_first_senders():
    text = f"---- Forwarded message ----\nFrom: Entrant <e@example.com>\n\n{code(A)}"
    whole = as_mail("See below.", "Staff <a@example.com>")
    whole.add_attachment(as_mail(code(A), "Entrant <e@example.com>"))
    for data in (text, bytes(as_mail(text, "Staff <a@example.com>")), bytes(whole)):
        (entry,) = rso.parse_entries(data)
        assert (entry.deck, entry.player, entry.address) == (A, "Entrant", "e@example.com")


@pytest.mark.parametrize(
    ("opening", "sign"),
    [
        ("On Mon, 4 Jan 2027 at 10:00, Me <a@example.com> wrote:", "> "),
        ("2027年1月4日(月) 10:00 私 <a@example.com>:", "> "),
        (f"{'_' * 32}\nFrom: Me <a@example.com>\n", ""),
        ("-----Original Message-----\nFrom: Cup <cup@example.com>\n", ""),
    ],
)
def test_the_list_that_a_reply_quotes_is_no_entry(opening, sign):
    earlier = "\n".join(sign + line for line in [B.lineup, *cards(B).split("\n")])
    reply = as_mail(f"{A.lineup}\n{cards(A)}\n\n{opening}\n{earlier}", "Me <a@example.com>")
    assert read(bytes(reply)) == [(A, "Me")]
    assert [deck for deck, _ in read(f"Here it is again.\n\n{opening}\n{earlier}")] == [B]


def test_a_player_above_several_decks_has_them_all():
    assert read("Player: Me\n" + each("{lineup}\n{cards}")) == [(deck, "Me") for deck in DECKS]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_supports_below_the_cards_stay_with_their_deck(gap):
    first = f"Leader: Marisa 3\n{cards(A)}\nSupport: Alice 1"
    second = f"Leader: Aya 1\n{cards(C)}\nSupport: Iku 3"
    assert read(gap.join([first, second, first])) == [(A, None), (C, None), (A, None)]


def test_each_deck_may_have_its_lineup_in_a_sentence():
    assert read(each("My team is {lineup}.\n{cards}")) == [(deck, None) for deck in DECKS]


def test_a_change_in_the_body_of_a_mail_is_not_passed_over():
    mail = as_mail("It is attached, but please add 2 Kedama.")
    mail.add_attachment(code(A), filename="a.txt")
    assert [deck for deck, _ in read(bytes(mail))] == [None, A]

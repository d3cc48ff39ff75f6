"""What stands around a list, and beside its cards."""

import pickle

import pytest

from cardkit import rso
from tests import dressing
from tests.rso import SPARKS, cards_of, causes, lineup_of

LINEUP = "Marisa 3, Alice 1"
CARDS = "3 Master Spark\n2 Pattern Dodging"
LIST = f"{LINEUP}\n{CARDS}"
DECK = rso.Deck.of(LINEUP, {"0206": 3, "0005": 2})


@pytest.mark.parametrize(
    "text",
    [
        f"Good evening,\n\nI bring this:\n\n{LIST}\n\nBest,\nMe\n\nSent from my Pixel 8",
        f"Hey\nThis is my deck\n{LIST}\nthanks",
        f"運営ご担当者様\n\n第3回大会に参加します。\n{LIST}\n以上、宜しくお願いします。\n\n090-0000-0000",
        f"From: a@example.com\nDate: Sat, 9 Jan 2027 10:00\nSubject: 2 Kedama\n\n{LIST}",
        f"Alice — Today at 9:41 PM\n```text\n{LIST}\n```",
        "> **Marisa** 3, *Alice* 1\n> \n> `3x` __Master Spark__\n> * 2x Pattern Dodging",
        f"[21:03] someone: {LINEUP}\n[21:03] someone: 3 Master Spark\n2 Pattern Dodging",
        f"{LIST}\n※一部変更するかも",
        f"{LINEUP}\n3 Master Spark\nThis one wins most of my games.\n2 Pattern Dodging",
        f"{LIST}\n\n2 friends will come with me.\n\nTable 3",
        f"Hi, Alice\n\n{LIST}\n\nRegards,\nAlice",
        f"Event: Winter Cup\nRound 2\n{LIST}\nSideboard: none",
        f"Marisa leads, as my leader always does.\n\n{LIST}",
        f"{LINEUP}\n\nMarisa\n3 Master Spark\n\nNeutral:\n2 Pattern Dodging",
        f"{LINEUP}\nSpells\nMarisa (3枚)\n3 Master Spark\nEvents\n2 Pattern Dodging",
        f"{LINEUP}\n{LIST}",
        f"前回から2枚だけ変えました。\n\n{LIST}\n注：変更の可能性あり\n\nBob",
    ],
)
def test_prose_and_markup_are_passed_over(text):
    assert rso.parse_deck(text) == DECK


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{LIST}\nファイスパ", ("unknown-card", 4)),
        (f"{LINEUP}\n# first\nファイスパ\n# then\n{CARDS}", ("unknown-card", 3)),
        (f"{LIST}\n\n\nKedma", ("unknown-card", 6)),
        (f"{LIST}\n\n2 Zzyzx", ("unknown-card", 5)),
        (f"{LIST}\n\nPlease also add 2 Kedama for me.", ("unknown-card", 5)),
        (f"{LIST}\n\nあと毛玉を2枚入れてください。", ("unknown-card", 5)),
        (f"{LIST}\n~~2 Kedama~~", ("unknown-card", 4)),
        (f"{LINEUP}\nSpells\nThe same as last time.\n\nEvents\n2 0005", ("unknown-card", 3)),
        (f"{LIST}\n\nThanks,\nSnow", ("bad-line", 6)),
        (f"{LIST}\n\nAlice", ("bad-line", 5)),
        (f"My leader is Alice this time.\n\n{LIST}", ("bad-line", 1)),
        ("Marisa 4\nMaster Spark, Milky Wy, Kedma", ("unknown-card", 2)),
        ("Marisa 4\n\nMaster Spark, ミルキー, けだま", ("unknown-card", 3)),
        ("Marisa 4\n3, Master Spark, Milky Wy", ("bad-line", 2)),
        ('{"name": "Sparks", "cards": {"0206": 3}}', ("bad-file", 1)),
        ('[\n{"id": "0206"}]', ("bad-file", 1)),
    ],
)
def test_what_may_be_a_card_is_never_passed_over(text, cause):
    assert causes(text) == [cause]


def test_a_size_error_quotes_what_was_not_counted():
    text = f"Hello,\n\n{LIST}\n\nファイスパ\n\nSideboard\n1 Kedama"
    (error,) = rso.validate(rso.parse_deck(text)).errors
    assert error.message.endswith(
        "(passed over as prose: 'ファイスパ' and 'Hello,'; left out as spare: '1 Kedama')"
    )


@pytest.mark.parametrize(
    "line",
    [
        *("Master Spark ×3（エース）", "3 Master Spark ←new", "3 Master Spark [Set 1] (foil)"),
        *("Master Spark (key card) x3", "3 Master Spark - the finisher", "3 Master Spark\tgood"),
        *(
            "マスタースパーク 3枚（前回は1枚）",
            "3 Master Spark (Marisa)",
            "3 Master Spark (or Kedama)",
        ),
        *("7. 3 Master Spark", "7) Master Spark x3", "⑦3x Master Spark", "No.7 3 Master Spark"),
        *("\u202a3\u00a0Master\u200b Spark\u202c", "#0206 x3", "3x #0206", "'0206 x3", '3 ="0206"'),
        *(
            "《マスタースパーク》2枚、《マスタースパーク》",
            "1《マスタースパーク》2《マスタースパーク》",
        ),
        *("2 Master Spark, 1 Master Spark", "マスタースパーク×2 マスタースパーク×1"),
    ],
)
def test_notes_numbers_and_invisible_signs_change_nothing(line):
    assert rso.parse_deck(f"{LINEUP}\n{line}\n2 Pattern Dodging") == DECK


@pytest.mark.parametrize(
    "line",
    [
        *("Master Spark (2 of them)", "3 Master Spark → 2", "3 Master Spark -> 2 Kedama"),
        *("3 Master Spark (Kedama)", "3. Master Spark", "3 Shikigami: Ran Yakumo (+)"),
        *("2 Keine (beast)", "1 Alice (not the leader)", "Alice L1", "Alice 1 Leader Reimu 3"),
    ],
)
def test_a_note_that_could_change_the_deck_is_refused(line):
    assert causes(f"2 Pattern Dodging\n{line}") == [("bad-line", 2)]


@pytest.mark.parametrize(
    "spares",
    [
        *(
            f"{heading}\n1 Kedama"
            for heading in (
                "Side Deck (1):",
                "Side (not in deck):",
                "# Maybe",
                "// SB",
                "■予備カード",
            )
        ),
        *(f"{heading}\n\n1 Kedama" for heading in ("入れ替え候補(1種1枚)", "Spares (not playing)")),
        *("Sideboard: 1 Kedama", "SB: 1 Kedama", "1 Kedama (sideboard)"),
        "Sideboard\nEvents\n1 Kedama",
        "Maybeboard\n1 Kedama\nMain deck",
    ],
)
def test_spare_cards_are_left_out_and_the_result_says_so(spares):
    (entry,) = rso.parse_entries(f"{LIST}\n\n{spares}")
    assert (entry.deck, entry.deck.labels.left_out) == (DECK, ("1 Kedama",))
    assert [(p.code, p.severity) for p in entry.problems] == [("spare-cards", "warning")]
    assert entry.problems[0] in rso.validate(entry.deck).warnings


def test_a_spare_card_need_not_be_known_and_the_deck_may_go_on():
    text = f"{LINEUP}\nSpells\n3 0206\nMaybe\n2 ファイスパ\n1 Reimu\nEvents\n2 0005"
    assert rso.parse_deck(text) == DECK
    assert rso.parse_deck(f"{LINEUP}\nSideboard\n1 Kedama\nSpells\n{CARDS}") == DECK


@pytest.mark.parametrize("line", ["And a few that I might swap in:", "# 候補はこのあたり"])
def test_a_line_that_may_head_spare_cards_is_refused(line):
    assert causes(f"{LIST}\n\n{line}\n1 Kedama") == [("bad-line", 5)]


@pytest.mark.parametrize(
    "lineup",
    [
        *(
            "魔理沙Lv3 サポート　アリスLv1 リーダー",
            "魔理沙3 アリス1 L",
            "魔理沙3　アリス1（リーダー）",
        ),
        *(
            "Marisa 3 (support), Alice 1",
            "Support: Marisa Lv3\nAlice",
            "Supports\n3 Marisa\n\nLeader\nAlice",
        ),
        *("3 Marisa\n1 Alice # leader", "Marisa 3\nAlice 1 ←リーダー", "魔理沙3 Lアリス1"),
        *(
            "Characters: Marisa 3, Alice 1\nLeader: Alice",
            "リーダー：アリスLv1\n構成：魔理沙3アリス1",
        ),
        *(
            "アリス1-魔理沙3",
            "アリス1ー魔理沙3",
            "Alice 1 - Marisa 3",
            "Alice-Marisa-Marisa-Marisa",
        ),
        *("爱丽丝1 魔理沙3", "1《七色の人形遣い アリス・マーガトロイド》\n3《白黒 霧雨魔理沙》"),
        "1 Seven-Colored Puppeteer Alice Margatroid\n3 The Ordinary Magician Marisa Kirisame",
        "普通の魔法使い 霧雨魔理沙 Lv3 / リーダー 人形遣い アリス・マーガトロイド",
    ],
)
def test_the_leader(lineup):
    assert lineup_of(rso.parse_deck(f"{lineup}\n{CARDS}")) == ["0600", "0200", "0200", "0200"]


def test_a_named_leader_picks_the_sister_of_a_group():
    deck = rso.parse_deck("Leader: Lyrica\nPrismriver 3, Alice 1")
    assert lineup_of(deck) == ["1700-3", "0600", "1700-1", "1700-1"]


@pytest.mark.parametrize(
    "remark",
    ["# leader: 1700-2 メルラン・プリズムリバー", "This entrant leads with Merlin Prismriver."],
)
def test_a_remark_that_names_only_the_leader_is_passed_over(remark):
    assert rso.parse_deck(f"{remark}\n\nMerlin, Lyrica, Ran, Flandre").leader.id == "1700-2"


def test_a_lineup_of_supports_has_no_leader():
    assert causes("サポート：魔理沙Lv4") == [("bad-line", 1)]


@pytest.mark.parametrize(
    "title",
    [
        *(
            "毛玉",
            "Reimu",
            "霊夢＆紫",
            "Master Sparks",
            "Marisa 3",
            "白黒 霧雨魔理沙",
            "試作2",
            "Deck 1: Master Spark",
            "2012",
        )
    ],
)
def test_a_title_above_a_whole_lineup_is_the_name_whatever_it_looks_like(title):
    deck = rso.parse_deck(f"{title}\n\n{LIST}")
    assert (deck, deck.name) == (DECK, title)


def test_a_first_line_that_could_be_a_title_or_a_card():
    assert causes(f"毛玉\n{LIST}") == causes(f"Reimu\n{LIST}") == [("bad-line", 1)]
    assert cards_of(rso.parse_deck(f"1 毛玉\n\n{LIST}"))["0006"] == 1
    assert cards_of(rso.parse_deck(f"Name: Sparks\n毛玉\n\n{LIST}"))["0006"] == 1


@pytest.mark.parametrize("name", ["Yin-Yang Orb", "八雲藍"])
def test_a_title_that_is_another_cards_name_is_ambiguous_among_titles(name):
    assert causes(f"Yukari 3, Reimu\n3 Duplex Barrier\n3 {name}") == [("ambiguous-card", 3)]


def test_full_names_headings_and_the_lineup_settle_such_a_title():
    assert "0117" in cards_of(rso.parse_deck("3 夢符「二重結界」\n3 Yin-Yang Orb"))
    assert "0104" in cards_of(rso.parse_deck("3 二重結界\n3 Yin-Yang Orb (spell)"))
    assert lineup_of(rso.parse_deck("2 八雲藍\n2 八雲紫\n3 二重結界"))[0] == "1500"


@pytest.mark.parametrize(
    "label",
    [
        "Player: 参加者",
        "**Player:** 参加者",
        "【HN】参加者",
        "お名前：\n参加者",
        *(
            "エントリー名：参加者",
            "Submitted by: 参加者",
            "Player - 参加者",
            "■プレイヤー名\n参加者",
        ),
        "Name: 参加者\nDeck name: x",
    ],
)
def test_the_player(label):
    for text in (f"{label}\n{LIST}", f"{LIST}\n\n{label}"):
        (entry,) = rso.parse_entries(text)
        assert (entry.deck, entry.player) == (DECK, "参加者")


def test_what_each_line_was_taken_as():
    text = (
        f"Hello,\n\nName: Mine\nPlayer: Me\n{LINEUP}\nSpells\n3 0206 # good\n0 Kedama\nSide\n1 雪"
    )
    (entry,) = rso.parse_entries(text)
    assert [(line.number, line.kind) for line in entry.lines] == [
        *[(1, "prose"), (3, "title"), (4, "player"), (5, "character"), (6, "heading")],
        *[(7, "card"), (8, "error"), (9, "heading"), (10, "spare")],
    ]
    assert (entry.deck, entry.name, entry.player) == (None, "Mine", "Me")
    assert entry.lines[5].to_dict()["cards"] == {"0206": 3}
    assert {pickle.loads(pickle.dumps(entry))} == {entry}


def test_a_deck_file_has_a_line_for_each_card():
    (entry,) = rso.parse_entries(rso.format_deck(SPARKS, "toml"))
    assert [line.kind for line in entry.lines] == ["character"] * 3 + ["card"] * 14


@pytest.mark.parametrize(
    "line",
    [
        *("Marisa 3 # not my leader", "Marisa 3 (メイン)", "●Marisa 3", "Marisa 3*"),
        *("Marisa 3\n# Leader: Marisa", "Marisa 3\n\nMarisa leads this one.\n"),
    ],
)
def test_what_may_mark_another_leader_is_refused(line):
    assert [code for code, _ in causes(f"Alice 1\n{line}\n{CARDS}")] == ["bad-line"]


@pytest.mark.parametrize(
    "lineup",
    [
        *(
            "Alice 1 # support\nMarisa 3",
            "Alice 1（サブキャラ）\nMarisa 3",
            "Alice\nMarisa 3 (lead)",
            "Alice 1\nMarisa 3 # my leader",
        ),
        *("アリス1 魔理沙3\nリーダーは魔理沙です。", "Leader & support: Marisa 3, Alice"),
        "魔理沙-魔理沙-Marisa Kirisame-アリス・マーガトロイド",
        *(f"Supports (0):\n{LINEUP}", f"Backup\n{LINEUP}", f"デッキ名：\n\n毛玉\n\n{LINEUP}"),
        *(f"{LINEUP}\n\n【魔理沙】", f"{LINEUP}\n魔理沙 22枚", f"{LINEUP}\nMarisa's spells:"),
    ],
)
def test_more_ways_to_start_a_list(lineup):
    assert rso.parse_deck(f"{lineup}\n2 Pattern Dodging\n3 Master Spark") == DECK


@pytest.mark.parametrize(
    "last",
    [
        *(
            "毛玉（三枚）",
            "Kedama (playset)",
            "3 Kedama（2枚に変更）",
            "3 Kedama (extra)",
            "> 3 Kedama",
        ),
        "3 Kedama（入れ替え候補）",
        *("3 Kedama（サイド用）", "P.S. add three Kedama", "Cards I cut\n3 Kedama"),
        *("※以下は予備カード\n3 Kedama", "# Maybe add\n3 Kedama"),
    ],
)
def test_a_last_card_that_is_in_doubt_is_refused(last):
    assert [line for _, line in causes(f"{LIST}\n\n{last}")] == [5]


def test_a_spell_by_title_is_not_the_leader_said_again():
    assert causes("Leader Lv3 白蓮\nLv1 ぬえ\n3 毛玉\n3 聖白蓮") == [("ambiguous-card", 4)]


def test_a_text_of_very_many_lines_or_words_is_refused():
    assert causes("\n" * 100_001) == [("bad-file", None)]
    assert causes("a\n" * 20_000) == [("bad-file", 10_001)]


@pytest.mark.parametrize(
    "heading", ["Others:", "## Supports & Events", "【サポート・イベント】", "その他："]
)
def test_a_heading_for_the_other_cards_ends_the_spells(heading):
    deck = rso.parse_deck(f"Spells:\n3 0206\n{heading}\n3 Yin-Yang Orb")
    assert cards_of(deck) == {"0206": 3, "0117": 3}


@pytest.mark.parametrize(
    "text",
    [
        "アリス1（サポ）\n魔理沙3\n3 0206\n2 0005",
        "Alice 1\nMarisa 3 (captain)\n3 0206\n2 0005",
        "カード名,枚数,リーダー\nアリス,1,\n魔理沙,3,レ\n0206,3,\n0005,2,",
        "名前,枚数,キャラレベル\n魔理沙,,3\nアリス,,1\n0206,3,\n0005,2,",
        'Timestamp,名前,キャラとレベル,デッキ\n1/2,Me,魔理沙3：アリス1,"3 0206\n2 0005"',
    ],
)
def test_other_words_for_roles_and_levels(text):
    assert rso.parse_deck(text) == DECK


@pytest.mark.parametrize(
    "lineup",
    [
        *(
            "Hi,\n\nI'm playing Marisa 3, Alice 1.\n",
            "構成は魔理沙3アリス1です。",
            "魔理沙3：アリス1デッキ",
        ),
        *(
            "Team: Marisa 3, Alice 1",
            "Main: Marisa\nAlice 1, Marisa 3",
            "3Marisa-1Alice",
            "キャラ　魔理沙3：アリス1",
            "魔理沙3アリス1でお願いします",
        ),
        *(
            "魔理沙3 ★\nアリス1",
            "★魔理沙3\nアリス1",
            "Alice 1 (splash)\nMarisa 3",
            "S:アリス1 L:魔理沙3",
        ),
        *("Leader is Marisa\nParty: Alice 1, Marisa 3", "アリス1 魔理沙3（リーダー：魔理沙）"),
        *("My leader: Marisa\nMy characters: Alice, Marisa 3", "リーダー→魔理沙\nアリス1 魔理沙3"),
        *(f"This time it is Marisa 3 again.\n\n{LINEUP}", f"I beat Reimu 2-1 with it.\n\n{LINEUP}"),
    ],
)
def test_a_lineup_among_other_words(lineup):
    assert rso.parse_deck(f"{lineup}\n{CARDS}") == DECK


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f"今回は妹紅4で出ます。\n\n{LIST}", 1),
        (f"{LIST}\n\nP.S. Please make it Alice 2 instead.", 5),
        (f"{LIST}\n\nPlease swap Master Spark for Kedama.", 5),
        (f"I used to play Reimu 4.\nNow I play {LINEUP}.\n{CARDS}", 1),
        (f"I play Alice 1, Marisa 3 with her as my leader.\n\n{CARDS}", 1),
        (f"魔理沙3 主役\nアリス1\n\n{CARDS}", 1),
        (f"妹紅4\n\n{LIST}", 3),
        (f"霊夢2\n\n{LIST}", 1),
        (f"Alice is leading today.\n\n{LIST}", 1),
        (f"{LIST}\n\n# Removed\n1 Kedama", 5),
        (f"{LIST}\nExtras\n1 Kedama", 5),
        *(
            (f"{LIST}\n3 Kedama {note}", 4)
            for note in ("(out)", "(now 2)", "←抜きました", "(+1 promo)")
        ),
        ("card,qty,notes\n0206,3,and 2 Kedama", 2),
        (f"妹紅4\n{LIST}", 2),
        (f"アリス1\n魔理沙3 👑\n{CARDS}", 2),
        (f"アリス1 魔理沙3 ★\n{CARDS}", 1),
        (f"Alice 1\nMarisa 3 (boss)\n{CARDS}", 2),
        (f"Marisa (L3)\nAlice 1\n{CARDS}", 1),
        ("Backup: Alice 1\nMarisa 3", 2),
        ("card,qty,where\nMarisa,4,deck\n0206,3,deck\n0005,2,binder", 4),
        (f"Marisa 3 (Alice 1)\n{CARDS}", 1),
        (f"{LINEUP}, Remilai\n{CARDS}", 1),
        (f"# {LINEUP}\n{CARDS}", 1),
        (f"{LINEUP}\n# 0206 Master Spark x3", 2),
        (f"{LIST}\n\n# Backup\n1 Kedama", 6),
        (f"{LINEUP}\n予備：2 Kedama\n3 Master Spark", 3),
        ("カード名,枚数,リーダー\nアリス,1,\n魔理沙,3,✗", 3),
        ("card,qty,side\nKedama,1,✗", 2),
        ("card,qty,owner\nMarisa,3,Marisa\nAlice,1,Alice\nMaster Spark,3,Marisa", 2),
    ],
)
def test_a_line_that_may_give_another_deck_is_refused(text, line):
    assert [number for _, number in causes(text)] == [line]


def test_what_follows_a_full_deck_under_a_comment():
    full = rso.format_deck(SPARKS)
    assert rso.parse_deck(f"{full}\n# Backup\n1 Snow") == SPARKS
    assert rso.parse_deck(f"{full}\n予備：1 雪\n1 Snow") == SPARKS
    assert rso.parse_deck(f"{full}\nCards that I might use:\n1 Snow") == SPARKS
    assert [code for code, _ in causes(f"{full}\n# Flex\n1 Snow")] == ["bad-line"]


@pytest.mark.parametrize(
    "line",
    [
        *(
            "#1 Master Spark x3",
            "1.) Master Spark x3",
            "マスタースパーク ×3　強い",
            "#12 3 Master Spark",
            "[1] 3 Master Spark",
            "1 - 3x Master Spark",
        ),
        *(
            "1、マスタースパーク×3",
            "3 copies of Master Spark",
            "マスタースパーク…3枚",
            "🔥 3 Master Spark",
        ),
        *(
            "マスタースパーク ×3 ★",
            "マスタースパーク ×3 …強い",
            "3 Master Spark *",
            "3 Master Spark (#0206)",
        ),
        *(
            "2 Master Spark | 1 Master Spark.",
            "《マスタースパーク》2枚、《マスタースパーク》1枚です。",
        ),
        *(
            "3 Master Spark\n#3 Kedama",
            "3 Master Spark\nDeck size: 40",
            "3 Master Spark\nNotes: none",
        ),
    ],
)
def test_more_ways_to_write_a_card(line):
    assert rso.parse_deck(f"{LINEUP}\n{line}\n\n2 Pattern Dodging") == DECK


def test_a_name_with_a_comma_may_share_a_line():
    deck = rso.parse_deck("3 Irresolute, Bound Spirit, 2 Kedama, 1 Snow")
    assert cards_of(deck) == {"2511": 3, "0006": 2, "0054": 1}


@pytest.mark.parametrize("between", ["## Whatever", "1 Kedama", "Misc:", "【共通カード】"])
def test_the_spells_end_where_other_cards_may_start(between):
    assert cards_of(rso.parse_deck(f"Spells\n3 0206\n{between}\n3 Yin-Yang Orb"))["0117"] == 3


@pytest.mark.parametrize(
    "remark",
    [
        "Alice is the one I start with.",
        "EDIT: Alice goes first",
        "Starter: Alice",
        "先発はアリス",
        "※アリスを表にします",
        "Oops, drop the Master Sparks.",
        "Correction: Master Spark should be Kedama",
        "Sorry, I meant Patchouli, not Alice.",
        "すみません、パターン避けは抜いてください。",
        "訂正：パターン避け→毛玉",
    ],
)
def test_a_remark_that_changes_the_list_is_refused_wherever_it_is_sent(remark):
    assert causes(f"{LIST}\n\n{remark}") == [("bad-line", 5)]
    mail = dressing.as_mail(f"Hello,\n\n{remark}", "a@example.com")
    mail.add_attachment(LIST, filename="deck.txt")
    form = f'Name,Decklist,Comments\nMe,"{LIST}","{remark}"'
    for data in (bytes(mail), form):
        assert [entry.deck for entry in rso.parse_entries(data)] == [None]


@pytest.mark.parametrize(
    "remark", ["I love Master Spark.", "Actually I can only come at noon.", "Maybe Alice will win!"]
)
def test_a_remark_that_changes_nothing_is_passed_over(remark):
    assert rso.parse_deck(f"{LIST}\n\n{remark}") == DECK
    assert rso.parse_deck(f'Name,Decklist,Comments\nMe,"{LIST}","{remark}"') == DECK


@pytest.mark.parametrize("top", ["Boss: Alice\nMarisa 3", "I play Marisa and Alice.\n"])
def test_a_character_that_a_short_lineup_lacks_is_not_passed_over(top):
    assert causes(f"{top}\n{CARDS}") == [("bad-line", 1)]


@pytest.mark.parametrize(
    "line", ["Led by Alice", "Captain: Alice", "主人公：アリス", "リーダーはアリスでお願いします。"]
)
def test_other_words_that_choose_the_leader(line):
    assert rso.parse_deck(f"{LIST}\n\n{line}") == DECK.with_leader("Alice")


@pytest.mark.parametrize(
    "form",
    [
        *("{n}pcs {name}\n", "{n} of {name}\n", "{name} = {n}\n", "{name} — {n}\n"),
        *("{name}, {n} copies\n", "{name} (qty {n})\n", "{name}／{n}\n", "{name}を{n}枚\n"),
        *("{name}　{n}積み\n", "{name}×{n}　"),
    ],
)
def test_other_signs_between_a_name_and_its_count(form):
    cards = "".join(form.format(n=n, name=card.name_ja) for card, n in DECK.cards.items())
    assert rso.parse_deck(f"{LINEUP}\n{cards}") == DECK


@pytest.mark.parametrize(
    "table",
    [
        "Card,# of copies\nMarisa,3\nAlice,1\n0206,3\n0005,2",
        "Card,Owned,In deck\nMarisa,4,3\nAlice,4,1\n0206,4,3\n0005,4,2",
        "Card,Qty,In deck\nMarisa,3,1\nAlice,1,1\n0206,3,1\n0005,2,1\nKedama,2,0",
        "Card,Qty,In deck\nMarisa,3,1.0\nAlice,1,1.0\n0206,3,1.0\n0005,2,1.0\nKedama,2,0.0",
    ],
)
def test_a_column_for_the_deck_holds_counts_or_ticks(table):
    assert rso.parse_deck(table) == DECK


def test_sheets_named_like_headings_make_one_deck():
    sheets = {
        "Characters": [["Marisa", 3], ["Alice", 1]],
        "Spells": [["Master Spark", 3]],
        "イベント": [["パターン避け", 2]],
    }
    assert rso.parse_deck(dressing.as_workbook(sheets)) == DECK


@pytest.mark.parametrize(
    "text", [f"{LIST}\n\nhidden\u200b@example.com", 'version = 1\n"hidden@example.com" = 1']
)
def test_no_report_quotes_an_address_in_a_key_or_with_an_invisible_sign(text):
    (entry,) = rso.parse_entries(text)
    assert "[address]" in str(entry.validate())
    assert "hidden" not in str(entry.validate())

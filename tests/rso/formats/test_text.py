import random

import pytest
from hypothesis import given, strategies as st

from cardkit import rso, testing
from tests.rso import POOL, SPARKS, cards_of, causes, lineup_of

CARD_FORMS = [
    *[
        "3 {}",
        "3x {}",
        "3 x {}",
        "3X {}",
        "x3 {}",
        "３×{}",
        "3《{}》",
        "3枚 {}",
        "* 3 {}",
        "- 3 {}",
    ],
    *[
        "{} x3",
        "{} x 3",
        "{} ×3",
        "{}×３",
        "{} 3枚",
        "{} 3",
        "{}: 3",
        "{} (3)",
        "≪{}≫:3",
        "・{} x3",
    ],
    *["3 {}  # a comment, with 2 numbers", "3 {} // another", "3\t{}", "{}\t3", "3;{}", "3, {}"],
]


@pytest.mark.parametrize("form", CARD_FORMS)
def test_every_card_in_every_form(form):
    cards = [card for card in POOL if isinstance(card, rso.DeckCard)]
    for names in ([c.name_in("ja") for c in cards], [c.name for c in cards], [c.id for c in cards]):
        # One name is two cards, and in a table the other's quotes are those of a cell.
        names = [
            card.id if name in ("Hisoutensoku", '"Three Fairies"') else name
            for card, name in zip(cards, names, strict=True)
        ]
        deck = rso.parse_deck("\n".join(map(form.format, names)))
        assert deck.cards == dict.fromkeys(cards, 3)


def test_every_bare_name_is_one_copy_even_on_the_first_line():
    for card in POOL:
        for name in {card.name, card.name_in("ja")} - {"Hisoutensoku"}:
            assert rso.parse_deck(name) == rso.Deck.of([], [card]), name


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Apollo 13", {"1306": 1}),
        ("Apollo 13 3", {"1306": 3}),
        ("200 Yojana in 1 Slash", {"0402": 1}),
        ("Voyager 1970 2", {"V020": 2}),
        ("3x 0206 Master Spark", {"0206": 3}),
        ("3 Master Spark (0206)", {"0206": 3}),
        ("0206 Master Spark x2", {"0206": 2}),
        ("0206, 0206,V028", {"0206": 2, "V028": 1}),
        ('"0206, 0206, p002"', {"0206": 2, "0005": 1}),
        ('"3 Love Sign ""Master Spark"""\n"Love Sign ""Master Spark"" x2"', {"0206": 5}),
        ("0206 0206", {"0206": 2}),
        ("2 Pattern Dodging\n1 パターン避け\nP002", {"0005": 4}),
        ("Spells (3):\n3 Yin-Yang Orb\nSupports\n2 Yin-Yang Orb", {"0104": 3, "0117": 2}),
        ("スペル(2種5枚)\n3 Yin-Yang Orb\n2 八雲藍", {"0104": 3, "0504": 2}),
        ("スペル\n紫(1種2枚)\n2 八雲藍", {"0504": 2}),
        ("〜スペルカード〜 22枚\nMarisa (7):\n3 0206\n----\nTotal: 40", {"0206": 3}),
        ("Spells: 0206, 0207", {"0206": 1, "0207": 1}),
        ("Lunatic x2\rLunatic\x0c", {"0012": 3}),
    ],
)
def test_cards(text, cards):
    deck = rso.parse_deck(text)
    assert (cards_of(deck), deck.characters, deck.name) == (cards, (), "")


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("Leader Lv3 八雲 紫\nLv1 橙", "0500 0500 0500 1600"),
        ("リーダー:八雲紫Lv3 サポート:西行寺幽々子Lv1", "0500 0500 0500 0800"),
        ("サポート:西行寺幽々子Lv1\nリーダー:八雲紫Lv3", "0500 0500 0500 0800"),
        ("白蓮3：ぬえ1", "3300 3300 3300 3500"),
        ("霊3紫1", "0100 0100 0100 0500"),
        ("霊魔咲妖", "0100 0200 0300 0400"),
        ("2Reimu/2Marisa", "0100 0100 0200 0200"),
        ("4xIku", "2800 2800 2800 2800"),
        ("Cirno+Sakuya+Koishi+Byakuren", "4100 0300 3100 3300"),
        ("Reimu Marisa Sakuya Youmu", "0100 0200 0300 0400"),
        ("Reimu, Reimu, Reimu, Yukari", "0100 0100 0100 0500"),
        ("Characters: 1 Alice / 3 Marisa", "0600 0200 0200 0200"),
        ("Characters (4): Alice x1, Marisa x 3", "0600 0200 0200 0200"),
        ("キャラクター：紫1：魔理沙3", "0500 0200 0200 0200"),
        ("Characters: Alice:\n3 Marisa", "0600 0200 0200 0200"),
        ("Marisa 3, Leader Alice", "0600 0200 0200 0200"),
        ("Marisa Lv.3\nAlice (Leader)", "0600 0200 0200 0200"),
        ("3 Marisa\nL Alice", "0600 0200 0200 0200"),
        ("3 Marisa\nLeader:\nAlice", "0600 0200 0200 0200"),
        ("L:紫Lv4", "0500 0500 0500 0500"),
        ("Leader: Marisa Kirisame x2\nMarisa\nLv1 Lyrica", "0200 0200 0200 1700-3"),
        ("Leader: 1700-2 x2\n1900-2 x2", "1700-2 1700-2 1900-2 1900-2"),
        ("アリス3：プリズムリバー1", "0600 0600 0600 1700-1"),
        ("慧音2 三妖精2", "1900-1 1900-1 4200-1 4200-1"),
        (
            "Characters\n2 The Scarlet Devil Remilia Scarlet\nAn odd title Chen x2",
            "0700 0700 1600 1600",
        ),
        ("Characters\nHistory Eater Keine Kamishirasawa (Youkai)", "1900-2"),
        ("Characters\nThe Half-human Half-ghost Youmu Konpaku", "0400"),
        (
            "キャラクター\n楽園の素敵な巫女 博麗 霊夢 ×3\n普通の魔法使い霧雨魔理沙",
            "0100 0100 0100 0200",
        ),
    ],
)
def test_lineups(text, ids):
    deck = rso.parse_deck(text)
    assert (lineup_of(deck), deck.cards, deck.name) == (ids.split(), {}, "")


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("デッキ名：「境界！」", "境界！"),
        ("Name: Deck #1", "Deck #1"),
        ("name: 3 Master Spark # a comment", "3 Master Spark"),
        ("Magic Team", "Magic Team"),
        ("Marisa and her many friends", "Marisa and her many friends"),
        ("Spring cup, 2027", "Spring cup, 2027"),
        ("Cups of 2011 2012 and after", "Cups of 2011 2012 and after"),
        ("2027-01-02 entry", "2027-01-02 entry"),
        ("Magic Team;;", "Magic Team"),
    ],
)
def test_titles(line, name):
    deck = rso.parse_deck(f"# a comment\n\n{line}\n3 Master Spark")
    assert (deck.name, cards_of(deck), deck.characters) == (name, {"0206": 3}, ())


def test_a_size_error_quotes_only_a_title_that_was_not_marked():
    assert "'Magic Team'" in str(rso.validate(rso.parse_deck("Magic Team\n3 0206")))
    assert "'Magic Team'" not in str(rso.validate(rso.parse_deck("Name: Magic Team\n3 0206")))


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("-3 Master Spark", "bad-line"),
        ("−3x Master Spark", "bad-line"),
        ("0 Master Spark", "bad-line"),
        ("Master Spark x0", "bad-line"),
        ("Master Spark x-3", "bad-line"),
        ("1000x Master Spark", "bad-line"),
        ("Master Spark x1000", "bad-line"),
        ("1000 Master Spark", "bad-line"),
        ("Marisa 0, Alice 4", "bad-line"),
        ("Leader Marisa, Leader Alice", "bad-line"),
        ("Leader: Master Spark", "bad-line"),
        ("3,Master Spark,Kedama", "bad-line"),
        ("Mastr Spark", "unknown-card"),
        ("- Mastr Spark", "unknown-card"),
        ("先読ミ", "unknown-card"),
        ("3 no such thing", "unknown-card"),
        ("no such thing x3", "unknown-card"),
        ("3x フレアス", "unknown-card"),
        ("3x 0206 Mastr Spark", "unknown-card"),
        ("7777", "unknown-card"),
        ("0206, 7777", "unknown-card"),
        ("0006 Kedama 0001 0001 0002 0002 0003 0003 0004", "unknown-card"),
        ("0206 0206 0207 O208", "unknown-card"),
        ("0206 0206 0207 02O8", "unknown-card"),
        ("Marisa 2, Alise, Patchouli", "unknown-card"),
        ("Cirno+Sakuya+Koishi+Byakren", "unknown-card"),
        ("Leader: Marsa", "unknown-card"),
        ("Characters: 3 Shikigami Ran Yakumo", "unknown-card"),
        ("3 Princess Undine", "ambiguous-card"),
        ("Prismriver 4", "ambiguous-card"),
    ],
)
def test_a_bad_line_is_reported_with_its_number(line, code):
    assert causes(f"\n{line}\n3 Looking Ahead") == [(code, 2)]


@pytest.mark.parametrize("slip", ["205", "02O6", "V28", "02066"])
@pytest.mark.parametrize("place", [0, 20, 44])
@pytest.mark.parametrize("gap", [", ", ",", " "])
def test_a_slip_among_many_ids_is_the_one_cause(slip, place, gap):
    ids = rso.format_deck(SPARKS, "ids").strip().split(", ")
    ids.insert(place, slip)
    with pytest.raises(rso.DecklistError, match=f"no card is called '{slip}'") as caught:
        rso.parse_deck(gap.join(ids))
    assert len(caught.value.problems) == 1


def test_every_cause_comes_at_once():
    text = "Leader Marisa\nwords\n0 Kedama\nHisoutensoku\nLeader Alice\n40\nOddments:"
    codes = ["unknown-card", "bad-line", "ambiguous-card", "bad-line", "bad-line", "unknown-card"]
    assert causes(text) == list(zip(codes, range(2, 8), strict=True))


@pytest.mark.parametrize(
    ("text", "encodings"),
    [
        (rso.format_deck(SPARKS, lang="ja"), ["utf-8", "utf-8-sig", "utf-16", "cp932"]),
        (rso.format_deck(SPARKS).replace(' "', " “").replace('"', "”"), ["cp1252", "cp932"]),
    ],
    ids=["ja", "en"],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_bytes(text, encodings, end):
    for encoding in encodings:
        assert rso.parse_deck(text.replace("\n", end).encode(encoding)) == SPARKS


def test_short_utf_8_is_never_taken_for_another_encoding():
    for card in POOL:
        assert rso.parse_deck(f"３　{card.name_ja or card.id}".encode()) == rso.Deck.of(
            [], {card: 3}
        )


def test_limits():
    assert causes(b"3 Kedama\n" * 120_000) == [("bad-file", None)]
    assert causes("3 Kedama\n" + "x" * 10_001) == [("bad-file", 2)]
    assert causes("3 nothing\n" * 5000)[-2:] == [("unknown-card", 1000), ("bad-file", 1000)]
    for endless in ("0 Kedama\n" * 5000, "count,name\n" + "1,x\n" * 5000):
        assert len(causes(endless)) == 1001
    assert len(causes("cards = [" + "{}," * 5000 + "]")) == 1001
    assert causes("999 Kedama\n1 Kedama") == [("bad-line", 2)]
    assert causes(b"PK\3\4\0\0\x08") == [("bad-file", None)]


@given(testing.legal_decks(), st.integers())
def test_order_spelling_and_splitting_change_nothing(deck, seed):
    rng = random.Random(seed)
    lines = [f"Leader {deck.leader.id}", *(card.name for card in deck.characters[1:])]
    for card, copies in deck.cards.items():
        names = [card.id, card.name_ja or card.id, f"{card.id} {card.name}", *card.other_ids]
        for part in rng.choice([[copies], [1] * copies]):
            spell = rng.choice([str.upper, str.lower, str])
            lines.append(
                spell(rng.choice(["{} {}", "{}x {}", "{1} ×{0}"]).format(part, rng.choice(names)))
            )
    rng.shuffle(lines)
    assert rso.parse_deck("\n".join(lines)) == deck


PIECES = [
    *["3", "0206", "-", "x", " ", ",", ";", "\t", "\n", '"', ":", "(", ")", "#", "=", "[", "]"],
    *["Marisa", "Leader", "Lv", "Spells", "Characters", "Name", "id", "count", "RSO1.", "紫", "枚"],
    *["version", "cards", "Master Spark", "≪", "≫", "\ufeff", "²", "\ud800", "種", "Prismriver"],
]


@given(st.binary() | st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_anything_gives_a_deck_or_a_decklist_error(data):
    try:
        deck = rso.parse_deck(data)
    except rso.DecklistError as error:
        problems = error.problems
    else:
        problems = deck.characters or deck.cards
    assert problems


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("紅魔館デッキ2", "'紅魔館デッキ2' is the deck's name, put Name:"),
        ("My Scarlet deck (2)", r"'My Scarlet deck \(2\)' is the deck's name"),
        ("Leader Lv2 K100 Sumireko Usami", "if it is fan-made, give its file"),
        ("0206, F100", "'F100'; if it is fan-made, give its file"),
        ("Mastr Spark x2", "did you mean 0206"),
    ],
)
def test_an_unknown_first_line_gets_the_advice_that_fits(line, advice):
    with pytest.raises(rso.DecklistError, match=advice):
        rso.parse_deck(f"{line}\n3 Kedama")


def fan_event(id, name):
    return rso.Event(id=id, name=name, cost=1, phases="battle")


@pytest.mark.parametrize("name", ["Event: Festival", "Leader: Marisa", "Spells"])
@pytest.mark.parametrize("form", ["3 {}", "{} x3", "{}: 3"])
def test_a_fan_made_card_may_start_like_a_heading(name, form):
    deck = rso.parse_deck(form.format(name), pool=POOL.extend([fan_event("F001", name)]))
    assert (cards_of(deck), deck.characters) == ({"F001": 3}, ())


def test_each_pool_reads_a_line_for_itself():
    for id in ("F001", "F002"):
        pool = POOL.extend([fan_event(id, "Festival")])
        assert cards_of(rso.parse_deck("3 Festival", pool=pool)) == {id: 3}
        assert causes("3 Festival") == [("unknown-card", 1)]


def test_a_line_is_read_under_its_heading():
    assert cards_of(rso.parse_deck("Spells\n3 Yin-Yang Orb")) == {"0104": 3}
    assert cards_of(rso.parse_deck("3 Yin-Yang Orb")) == {"0117": 3}
    assert rso.parse_deck("3 Marisa\nLeader:\n1 Alice").leader.id == "0600"
    assert rso.parse_deck("3 Marisa\n1 Alice").leader.id == "0200"


def test_a_fan_made_id_needs_no_digit():
    pool = POOL.extend([fan_event("TEAS", "Tea Break")])
    deck = rso.parse_deck("teas TEAS\n1 Tea Break (TEAS)", pool=pool)
    assert cards_of(deck) == {"TEAS": 3}


@pytest.mark.parametrize("title", ["Card Name", "カード名", "ｉｄ"])
def test_the_title_of_a_lone_column_is_not_the_decks_name(title):
    deck = rso.parse_deck(f"{title}\n0206\n0206")
    assert (cards_of(deck), deck.name) == ({"0206": 2}, "")

"""Faults that other deck tools have had, each as an RSO case."""

import pickle

import pytest

from cardkit import rso
from tests.rso import POOL, SPARKS, cards_of, causes, changed, lineup_of

FORMATS = ["text", "toml", "csv", "ids", "ffo", "code"]


def errors(deck, rules=rso.STANDARD):
    return [(problem.code, *problem.cards) for problem in rso.validate(deck, rules).errors]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("厭離穢士 欣求浄土\nヴォヤージュ 1970", {"0818": 1, "V020": 1}),
        ("≪式神:八雲藍≫:3", {"0510": 3}),
        ("3x 先読み", {"0001": 3}),
        ("3 x 《先読み》", {"0001": 3}),
        ("３×先読み", {"0001": 3}),
        ("3《先読み》", {"0001": 3}),
        ("3\tパターン避け\t第一幕", {"0005": 3}),
        ("3x lunatic", {"0012": 3}),
    ],
)
def test_no_card_is_lost_to_its_spelling(text, cards):
    assert cards_of(rso.parse_deck(text)) == cards


@pytest.mark.parametrize("format", FORMATS)
def test_an_export_keeps_every_card_and_the_leader(format):
    sisters = "Leader Lv2 メルラン・プリズムリバー\nLv1 ルナサ・プリズムリバー\nLv1 リリカ"
    deck = rso.parse_deck(rso.format_deck(rso.parse_deck(f"{sisters}\n3 0510\n2108"), format))
    assert (deck.leader.id, deck.levels) == ("1700-2", {"prismriver": 4})
    assert cards_of(deck) == {"0510": 3, "2108": 1}
    low = pickle.loads(pickle.dumps(rso.parse_deck("紫1：魔理沙3")))
    assert rso.parse_deck(rso.format_deck(low, format)).leader.id == "0500"


def test_a_byte_order_mark_and_crlf():
    text = "\ufeffLeader Lv4 博麗 霊夢\r\n"
    assert (
        lineup_of(rso.parse_deck(text)) == lineup_of(rso.parse_deck(text.encode())) == ["0100"] * 4
    )


def test_an_export_is_stable():
    text = rso.format_deck(rso.Deck(SPARKS.characters, SPARKS.cards, "EX Yukari"), lang="ja")
    assert "スペル(7種21枚)" in text
    back = rso.parse_deck(text)
    assert (back.name, rso.format_deck(back, lang="ja")) == ("EX Yukari", text)


@pytest.mark.parametrize("junk", ["asdasd", "", b""])
def test_junk_is_not_an_empty_deck(junk):
    with pytest.raises(rso.DecklistError, match="no cards were read"):
        rso.parse_deck(junk)


def test_nothing_is_guessed():
    assert causes("プリズムリバー4") == [("ambiguous-card", 1)]
    assert causes("3x 先読み\n2x 存在しないカード") == [("unknown-card", 2)]
    assert causes("3 0504 式神：八雲藍") == [("bad-line", 1)]


def test_a_changed_lineup_is_checked_again():
    deck = rso.parse_deck("紫2：霊夢2\n境符「四重結界」")
    assert ("level-not-met", "0505") not in errors(deck)
    assert ("level-not-met", "0505") in errors(changed(deck, {}, "紫1：霊夢3"))


@pytest.mark.parametrize(
    ("lineup", "playable"),
    [("幽々子2：プリズムリバー2", True), ("幽々子3：プリズムリバー1", False)],
)
def test_everything_agrees_on_a_card_at_the_limit(lineup, playable):
    deck = rso.Deck.of(lineup, ["花見"])
    assert deck.can_play(POOL["V028"]) == playable
    assert (POOL["V028"] in rso.search().playable_by(lineup)) == playable
    assert (POOL["V028"] in rso.DeckBuilder(lineup).addable) == playable
    assert (("level-not-met", "V028") not in errors(deck)) == playable


def test_one_run_gives_every_reason():
    others = dict.fromkeys([f"18{n:02}" for n in range(1, 12)], 3) | {"0005": 2}
    deck = rso.Deck.of("妹紅3", {"先読み": 4} | others)
    assert errors(deck) == [("character-count",), ("deck-size",), ("too-many-copies", "0001")]


def test_the_last_set_binds_an_import():
    deck = rso.parse_deck("1x ダブルスポイラー")
    assert ("card-not-allowed", "0066") in errors(deck, rso.Ruleset(last_set=3))


def test_a_deck_has_one_code():
    def code(text):
        return rso.format_deck(rso.parse_deck(text), "code")

    assert code("3x 先読み\n2x 香霖堂") == code("2x 香霖堂\n3x 先読み")
    assert code("紫2：霊夢2") != code("霊夢2：紫2")


def test_a_code_survives_breaks_but_not_cuts():
    code = rso.format_deck(SPARKS, "code")
    for place in range(1, len(code)):
        for gap in (" ", "\r\n", "\u3000"):
            assert rso.parse_deck(code[:place] + gap + code[place:]) == SPARKS
        assert causes(code[:place]) == [("bad-file", None)]


def test_a_cut_dec_file_is_one_clear_error(tmp_path):
    rso.save_deck(SPARKS, tmp_path / "deck.dec")
    data = (tmp_path / "deck.dec").read_bytes()
    for length in range(len(data)):
        assert causes(data[:length]) == [("bad-file", None)]

"""Decks in Japanese: problems and pages hold no English sentence, and Japanese words are read."""

import html
import pickle
import re

import pytest

from cardkit import CardkitError, rso
from tests.rso import SPARKS, changed

POOL = rso.standard_pool()
# The sample deck is named Sparks.
UNTRANSLATED = r"Sparks|cardkit|JSON|TOML|--cards|pool=|\.(txt|toml|csv|dec)|RSO1\S*"


def assert_japanese(text):
    text.encode("cp932")
    assert re.search("[ぁ-んァ-ン一-龥]", text)
    # What stands in single quotes is the user's own text.
    assert not re.findall("[A-Za-z]{3,}", re.sub(f"'[^'\n]*'|{UNTRANSLATED}", "", text))


def text_of(page):
    page.encode("cp932")
    assert '<html lang="ja">' in page
    return html.unescape(re.sub(r"(?s)<style>.*?</style>|<[^>]*>", " ", page))


def cup(**rules):
    return rso.Ruleset(name="大会", **rules)


BAD_DECKS = [
    ("character-count", rso.Deck.of("Marisa 3"), "standard"),
    ("character-count", rso.Deck.of("Marisa 4, Alice 1"), "standard"),
    ("deck-size", rso.parse_deck("火力\n魔理沙 4\n3 0206\nサイドボード\n1 0005"), "standard"),
    ("deck-size", SPARKS, cup(deck_size=30)),
    ("too-many-copies", changed(SPARKS, {"0206": 4}), "standard"),
    ("level-not-met", changed(SPARKS, {"0208": 1, "0101": 1}), "standard"),
    ("leader-not-allowed", rso.Deck([c for c in POOL.characters if not c.can_lead], {}), "casual"),
    ("card-not-allowed", SPARKS, cup(banned="0206")),
    ("card-not-allowed", SPARKS, cup(limited={"0206": 1})),
    ("card-not-allowed", SPARKS, cup(last_set=1)),
    ("lineup-not-allowed", SPARKS, cup(lineup=rso.LineupRule("アリス", True, 2))),
    ("lineup-not-allowed", SPARKS, cup(lineup=rso.LineupRule("魔理沙", False, 0, 1))),
    ("depends-on-opponent", rso.Deck.of("Satori 4", ["0206"]), "standard"),
    ("spare-cards", rso.parse_deck("魔理沙 4\n3 0206\nサイドボード\n1 0005"), "standard"),
    ("few-spells", rso.Deck.of("Marisa 4", {"0206": 3}), "standard"),
    ("few-spells", rso.Deck.of("Marisa 4", {"0206": 40}), "standard"),
]


@pytest.mark.parametrize(("code", "deck", "rules"), BAD_DECKS)
def test_a_report_and_a_sheet(code, deck, rules):
    report = pickle.loads(pickle.dumps(rso.validate(deck, rules, lang="ja")))
    assert code in [problem.code for problem in report.problems]
    assert report == rso.validate(deck, rules)
    for problem in report.problems:
        assert_japanese(problem.message)
    assert_japanese(text_of(rso.deck_sheet(deck, rules=rules, lang="ja")))


def lineup_for(card):
    characters = {character.character: character for character in POOL.characters}
    levels = [characters[who] for who, level in card.requires.items() for _ in range(level)]
    return [*levels, characters["chen"]]


def test_every_need_of_a_card():
    problems = [
        problem
        for card in POOL.deck_cards
        if card.set < 9 and (card.needs or card.relies_on)
        for lineup in [lineup_for(card), lineup_for(card)[::-1]]
        for problem in rso.validate(rso.Deck.of(lineup, [card]), lang="ja").problems
    ]
    assert "never-usable" in {problem.code for problem in problems}
    for problem in problems:
        assert_japanese(problem.message)


UNREADABLE = [
    ("unknown-card", "魔理沙 4\n3 マスタースパーコ"),
    ("unknown-card", "魔理沙 4\n3 ふがほげぴよ"),
    ("unknown-card", "魔理沙 4\n3 F001"),
    ("ambiguous-card", "プリズムリバー 4\n3 0206"),
    ("bad-line", "魔理沙 4\n0 マスタースパーク"),
    ("bad-line", "魔理沙 4\n3 0205 恋符「マスタースパーク」"),
    ("bad-line", "リーダー 魔理沙 2\nリーダー アリス 2\n3 0206"),
    ("bad-line", "カード名,枚数\n魔理沙,4\nマスタースパーク,たくさん"),
    ("bad-line", "カード名,枚数,枚\n魔理沙,4,2\nマスタースパーク,3,1"),
    ("bad-file", "こんにちは"),
    ("bad-file", '{"0206": 3}'),
    ("bad-file", rso.format_deck(SPARKS, "code").strip()[:-5]),
    ("several-decks", "デッキ名: 一\n魔理沙 4\n3 0206\n\nデッキ名: 二\n霊夢 4\n3 0101"),
]


@pytest.mark.parametrize(("code", "text"), UNREADABLE)
def test_an_unreadable_list(code, text):
    with pytest.raises(rso.DecklistError) as caught:
        rso.parse_deck(text)
    assert code in [problem.code for problem in caught.value.problems]
    for problem in caught.value.problems:
        assert_japanese(problem.message_in("ja"))


@pytest.mark.parametrize("text", ["魔理沙 4\n4 0206\n1 0101", "魔理沙 4\n3 マスタースパーコ"])
def test_an_entry_page(text):
    (entry,) = rso.parse_entries(text)
    page = rso.entry_page(entry, rules=cup(last_set=8), lang="ja")
    # Japanese lists mark the leader with the English word, as the online client does.
    assert_japanese(text_of(page))


def test_the_metagame_page():
    assert_japanese(text_of(rso.metagame_page(rso.metagame([SPARKS]), lang="ja")))


def test_facts_odds_and_diffs():
    assert POOL["0206"].facts("ja")["使用条件"] == "魔理沙Lv2"
    assert rso.odds_assumptions(2, first=False, lang="ja") == "後攻2ターン目までの8枚、引き直しなし"
    assert rso.diff(SPARKS, SPARKS).text_in("ja") == "変更なし"


def test_the_names_of_set_9s_spells_are_marked_as_unchecked():
    spells = rso.search().spells().in_set(9)
    assert [card for card in POOL if card.name_ja_unchecked] == [c for c in spells if c.name_ja]
    card = POOL["4205"]
    assert card.name_in("ja") == "降光「トリプルライト」"
    assert "照合していません" in card.facts("ja")["注記"]
    deck = rso.Deck.of("Sunny Milk 4", [card])
    assert "照合していません" in rso.deck_sheet(deck, lang="ja")
    assert rso.parse_deck(rso.format_deck(deck, lang="ja")) == deck


def test_a_search_takes_japanese_words():
    cards = rso.search()
    assert cards.tag("人形") == cards.tag("Doll")
    assert cards.kind("イベント") == cards.events()
    assert cards.spells("拡散") == cards.spells("spread")
    assert cards.supports("シーン") == cards.supports("scene")
    assert cards.character("魔理沙") == cards.character("Marisa")
    assert rso.draw_odds(SPARKS, ["スペル"]) == rso.draw_odds(SPARKS, ["spell"])
    with pytest.raises(CardkitError) as caught:
        cards.tag("ほげ")
    assert_japanese(caught.value.message_in("ja"))


def test_a_card_file_takes_japanese_words(tmp_path):
    template = """[[support]]
        id = "F001"
        name = "人形"
        cost = 1
        requires = {{ "{}" = 1 }}
        support_type = "{}"
        tags = ["{}"]
        needs.designations = ["{}"]
        [[support.abilities.special]]
        phases = ["{}"]
        do = [{{ negate = {{ kind = "{}", requires = "{}" }}, abilities = ["{}"] }}]
        """
    cards = []
    for words in (
        "alice leader Doll Magician battle spell marisa penetration",
        "アリス リーダー 人形 魔法使い 戦闘 スペル 魔理沙 貫通",
    ):
        (tmp_path / "cards.toml").write_text(template.format(*words.split()), encoding="utf-8")
        cards.append(POOL.extend(tmp_path / "cards.toml")["F001"])
    assert cards[0] == cards[1]
    assert cards[1].name == "人形"

import re

import pytest

from cardkit import CardkitError, rso
from cardkit.core.names import fold
from cardkit.rso.building.effect_words import parse_query
from tests.rso import POOL

ALL = rso.search()


def ids(found):
    return [card.id for card in found]


# Each row has cards whose printed text does the thing, and cards that only come close.
@pytest.mark.parametrize(
    ("english", "japanese", "found", "missed"),
    [
        ("heal", "回復", "1211 0513 2516", "0042 0819"),
        ("heal the opponent", "相手を回復", "2516 V021", "1211"),
        ("damage my leader", "自分のリーダーにダメージ", "2907 1314", "2911 0214"),
        ("draw", "ドロー", "0112 2017", "0711 3710"),
        ("search the deck for a spell", "スペルをサーチ", "0711 0112", "0417 1210"),
        ("discard", "破棄", "0001 0019 0211 0509", "0108 2010"),
        ("discard from the opponent's hand", "相手の手札を捨てる", "0211 1917 V014", "0001 3005"),
        ("discard from hand as a cost", "代償として手札を捨てる", "0108 0900", "0211 3005"),
        ("pay HP", "体力を払う", "0214 0705", "2907 2511"),
        ("mill the opponent", "相手のデッキ破壊", "0001 0301", "3212 2017"),
        ("destroy a support", "サポート破壊", "0509 0917 1311 V008", "0118 2010 3313 V069"),
        ("destroy their support", "相手のサポートを破壊する", "0509 0917 0119", "1311 1713"),
        ("destroy a scene", "シーン破壊", "2711 0509", "0917 2210"),
        ("destroy a spell", "スペル破壊", "V008 V069 2909", "0019 0509 V006"),
        ("destroy a spell as a cost", "コストでスペルを破壊", "V006 V096", "V008"),
        ("bounce a support", "サポートを手札に戻す", "2010 1119", "0219 V011"),
        ("recover a support", "サポート回収", "2611 2512", "0521 1815"),
        ("gain SP", "呪力増加", "0214 0025", "1213 0027"),
        ("opponent loses SP", "相手の呪力減少", "1213 0915", "1317 0100"),
        ("raise HV", "命中＋", "0003 0203", "0110"),
        ("lower the opponent's HV", "相手の命中を下げる", "0110 1410", "0206"),
        ("lower HV", "命中低下", "0110 1418", "0003"),
        ("lower EV", "回避ダウン", "0104 2916", "0005"),
        ("Penetration", "貫通", "0206 2011", "0030 0517"),
        ("negate", "無効", "0043 0070", "0516"),
        ("cannot use events", "イベント使用禁止", "0210 0221", "0316"),
        ("when a spell hits", "命中時", "0301 3809", "2401"),
    ],
)
def test_words_find_what_is_printed(english, japanese, found, missed):
    results = ids(ALL.does(english))
    assert set(found.split()) <= set(results)
    assert set(missed.split()).isdisjoint(results)
    assert ids(ALL.does(japanese)) == results


def test_arguments_say_the_same_as_a_phrase():
    phrase = ALL.does("discard from my hand as a cost")
    assert phrase == ALL.does("discard", whose="自分", of="hand", as_cost=True)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_every_spelling_means_its_own_word(lang):
    words = rso.search_words(lang)
    spellings = [fold(spelling) for word in words for spelling in word.spellings]
    assert len(set(spellings)) == len(spellings)
    for word in (word for word in words if word.group == "does"):
        assert ALL.does(word.label), word.key
        assert {parse_query(text).does for text in (word.key, *word.spellings)} == {word.key}


def test_a_fan_made_card_is_found():
    garden = rso.search(pool=POOL.extend("docs/examples/rso/garden.toml")).in_set(0)
    assert ids(garden.does("サポート破壊")) == ids(garden.does("heal")) == ["F112"]


@pytest.mark.parametrize(
    ("text", "lang", "words"),
    [
        ("distroy", "en", "did you mean destroy.* The words are: heal, deal damage"),
        ("draw heal", "en", "did you mean .*draw"),
        ("ドロウ", "ja", "ドロー.*ではありませんか.*回復"),
        ("", "en", "The words are"),
        ("a" * 10_000, "en", "The words are"),
    ],
    ids=["a typo", "two words", "Japanese", "empty", "long"],
)
def test_an_unknown_word_gets_suggestions_and_the_list(text, lang, words):
    with pytest.raises(CardkitError) as raised:
        ALL.does(text)
    assert re.search(words, raised.value.message_in(lang))


def test_sorting_keeps_ties_in_order_and_puts_cards_without_the_number_last():
    cards = ALL.where(lambda card: card.id in ("0001", "0002", "0200", "0208"))
    assert ids(cards.sorted_by("cost")) == ["0001", "0002", "0208", "0200"]
    assert ids(cards.sorted_by("cost", reverse=True)) == ["0208", "0001", "0002", "0200"]
    assert ids(cards.events().sorted_by("name")) == ["0002", "0001"]
    assert ids(cards.events().sorted_by("name", lang="ja")) == ["0001", "0002"]


def test_a_search_of_descriptions_ignores_the_marks_of_targets():
    first = ALL.in_set(1)
    assert "0005" in first.described("your leader gets EV +2")
    assert "0005" in first.described("自分のリーダーは")

"""What holds for every Japanese description. `test_japanese_wording.py` has the sentences."""

import random
import re
import subprocess
import sys

import pytest
import tomli_w

from cardkit import CardkitError, rso
from cardkit.core.catalogues import LANGUAGES
from cardkit.rso.cards.abilities import BLANK, abilities_of
from cardkit.rso.text.japanese import words
from tests.fuzz import inventing

POOL = rso.standard_pool()
TEXTS = {card: rso.describe(card, lang="ja") for card in POOL}
FACTS = {
    "character": {"character": "yuuka", "hp": 20, "ev": 3, "bv": 3},
    "spell": {"cost": 1, "av": 1, "iv": 1, "hv": 1},
    "support": {"cost": 1},
    "event": {"cost": 1, "phases": ["battle"]},
}


def check_is_japanese(text):
    text.encode("cp932")
    for name in re.findall("『([^』]*[A-Za-z][^』]*)』", text):
        assert POOL[name].name_ja is None
        text = text.replace(name, "")
    assert not re.search("[A-Za-z]{2}|[a-z]|、、|。。|、。", text), text
    for opening, closing in ("【】", "〔〕", "（）", "「」", "『』"):
        assert text.count(opening) == text.count(closing), text


def test_every_card_is_described_in_japanese():
    for card, text in TEXTS.items():
        check_is_japanese(text)
        assert text or abilities_of(card) == BLANK


def test_different_abilities_read_differently():
    meanings = {}
    for card, text in TEXTS.items():
        assert meanings.setdefault(text, abilities_of(card)) == abilities_of(card), card.id


def invented_cards(seed, tries, path):
    """Those that load, of some cards with random abilities."""
    rng = random.Random(seed)
    for _ in range(tries):
        kind = rng.choice(list(FACTS))
        card = {"id": "F001", "name": "試作", "abilities": inventing.abilities(rng, kind)}
        if kind == "support":
            card["support_type"] = rng.choice(["leader", "spell", "scene"])
        path.write_text(tomli_w.dumps({"version": 1, kind: [card | FACTS[kind]]}), "utf-8")
        try:
            yield POOL.extend(path)["F001"]
        except CardkitError:
            continue


def test_invented_abilities_are_described_in_japanese(tmp_path):
    cards = list(invented_cards(0, 150, tmp_path / "cards.toml"))
    assert len(cards) > 25
    for card in cards:
        check_is_japanese(rso.describe(card, lang="ja"))


def test_each_table_of_words_is_whole():
    tables = [table for name, table in vars(words).items() if name.isupper()]
    assert tables
    for table in tables:
        assert set(table) == set(type(next(iter(table))))
        assert len(set(table.values())) == len(table)


def test_each_language_has_a_describer():
    assert len({rso.describe("0206", lang=lang) for lang in LANGUAGES}) == len(LANGUAGES)


def test_an_unknown_language_is_refused():
    with pytest.raises(CardkitError, match="fr"):
        rso.describe("0206", lang="fr")


def test_english_does_not_load_the_japanese_describer():
    code = "import sys; from cardkit import rso; rso.describe('0206'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert b"text.english" in loaded
    assert b"text.japanese" not in loaded


@pytest.mark.parametrize(
    ("id", "phrase"),
    [
        ("V102", "リーダーすべてはイベント・特殊能力の目標にならず"),
        ("V116", "場から自分の捨て札置き場に置かれた場合、"),
        ("0060", "キャラが2人以上含まれているイベントを自分が使用した"),
        ("0075", "リーダー以外の自分のキャラ"),
        ("V051", "相手の呪力が0点（迎撃時は1点以下）の場合"),
        ("V143", "自分が相手のリーダーに与えるダメージ"),
        ("2215", "相手の手札とデッキを見て、"),
    ],
)
def test_a_phrase_of_a_printed_card(id, phrase):
    assert phrase in rso.describe(id, lang="ja")

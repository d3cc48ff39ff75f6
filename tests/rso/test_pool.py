import pickle
from collections import Counter

import attrs
import pytest

from cardkit import CardkitError, InputError, rso
from cardkit.core.io.toml import Document
from cardkit.rso.cards import card_files
from tests.rso import POOL, SPARKS, lineup_of

FAN = """
[[character]]
id = "F100"
name = "Yuuka Kazami"
character = "yuuka"
hp = 24
ev = 2
bv = 4

[[spell]]
id = "F101"
name = 'Flower Sign "Sunflower Field"'
requires = { yuuka = 2 }
cost = 4
av = 4
iv = 1
hv = 4
"""


def test_the_pool_has_every_printed_card():
    assert Counter(card.kind for card in POOL) == {
        "character": 47,
        "spell": 415,
        "support": 301,
        "event": 318,
    }
    sets = Counter(card.set for card in POOL)
    assert [sets[n] for n in range(1, 10)] == [144, 138, 143, 61, 146, 126, 104, 108, 111]


def test_a_card_has_its_printed_numbers():
    spark = POOL["0206"]
    assert (spark.name, spark.name_ja) == ('Love Sign "Master Spark"', "恋符「マスタースパーク」")
    assert (spark.set, spark.cost, spark.requires) == (1, 4, {"marisa": 2})
    reimu = POOL["0100"]
    assert (reimu.hp, reimu.ev, reimu.bv) == (19, 3, 3)
    assert reimu.designations == ("Human", "Border Manipulator")


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("Master Spark", "0206"),
        ("ＭＡＳＴＥＲ　spark", "0206"),
        ("love sign ‘Mástér Spark’", "0206"),
        ("恋符「ﾏｽﾀｰｽﾊﾟｰｸ」", "0206"),
        ('"Master Spark"', "0206"),
        ("P002", "0005"),
        ("v028", "V028"),
        ("2719", "2718"),
        ('Shikigami "Ran Yakumo"', "0504"),
        ("Shikigami: Ran Yakumo", "0510"),
        ('Shikigami "Ran Yakumo+"', "0518"),
        ("Shikigami: Ran Yakumo+", "V032"),
        ("Ran Yakumo", "1500"),
        ("Yin-Yang Orb", "0117"),
        ("Kirisame Marisa", "0200"),
        ("Patchy", "1000"),
        ("虹", "1700-1"),
        ("Keine", "1900-1"),
        ("Keine Kamishirasawa", "1900-1"),
        ("1900-2 Keine Kamishirasawa", "1900-2"),
        ("Three Fairies", "4200-1"),
        ("V088 Hisoutensoku", "V088"),
        ("Mistress of the Scarlet Devil Mansion", "0711"),
    ],
)
def test_names(name, id):
    assert POOL[name].id == id
    assert name in POOL


@pytest.mark.parametrize(
    ("name", "ids"), [("Hisoutensoku", ("2712", "V088")), ("Princess Undine", ("1002", "3202"))]
)
def test_an_ambiguous_name_lists_its_cards(name, ids):
    with pytest.raises(rso.AmbiguousCardError) as caught:
        POOL[name]
    assert caught.value.cards == ids


def test_every_name_of_every_card_gives_it_or_is_ambiguous():
    for card in POOL:
        for name in filter(None, [card.name, card.name_ja, *card.other_names]):
            for spelling in (name, name.upper(), name.replace(" ", "")):
                found = POOL.names.find(spelling)
                assert card in found
                assert rso.parse_deck(f"3x {card.id} {name}") == rso.parse_deck(f"3 {card.id}")


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("灵梦", "0100"),
        ("きもけーね", "1900-2"),
        ("戀符「マスタースパーク」", "0206"),
        ("愛麗絲・瑪格特羅依德", "0600"),
        ("信仰は儚き人間の為に", "2313"),
        ("アイシクルフォール", "4101"),
    ],
)
def test_other_spellings(name, id):
    assert POOL[name].id == id


@pytest.mark.parametrize("name", ["鍵山 雛", "雨乞い", "少女さとり", "空気を読む"])
def test_a_card_that_once_had_the_same_number_is_no_spelling(name):
    assert name not in POOL


def test_a_typo_is_only_a_suggestion():
    assert POOL.suggest("mastr spark")[0].id == "0206"
    with pytest.raises(KeyError, match="did you mean 0206"):
        POOL["mastr spark"]


def test_values_are_frozen_hashable_and_picklable():
    for value in (POOL["0206"], POOL["0100"], SPARKS, rso.STANDARD, rso.validate(SPARKS)):
        copy = pickle.loads(pickle.dumps(value))
        assert (copy, hash(copy)) == (value, hash(value))
    with pytest.raises(TypeError):
        POOL["0206"].requires["marisa"] = 1


def test_a_subclass_of_a_card_compares_by_value_and_can_be_hashed():
    @attrs.frozen(kw_only=True, eq=False)
    class Token(rso.DeckCard):
        pass

    tokens = {Token(id="F001", name="Token", cost=cost) for cost in (1, 1, 2)}
    assert sorted(token.cost for token in tokens) == [1, 2]


def test_a_file_adds_cards_and_characters(tmp_path):
    (tmp_path / "fan.toml").write_text(FAN)
    mine = POOL.extend(tmp_path / "fan.toml")
    assert (len(mine), len(POOL), len(POOL.extend(tmp_path))) == (1083, 1081, 1083)
    deck = rso.parse_deck("Yuuka 2, Marisa 2\n3 Sunflower Field", pool=mine)
    assert lineup_of(deck) == ["F100", "F100", "0200", "0200"]
    assert deck.can_play(mine["F101"])
    assert rso.Deck.of(deck.lineup, deck.cards, pool=mine) == deck


@pytest.mark.parametrize(
    ("old", "new", "message", "line"),
    [
        ("cost = 4", "cost = 2.9", "spell F101, cost: expected a whole number, found 2.9", 14),
        ("cost = 4", "cost = true", "spell F101, cost: expected a whole number", 14),
        ("cost = 4", 'cost = "4"', "spell F101, cost: expected a whole number", 14),
        ("cost = 4", "cost = -1", "spell F101, cost: use a whole number from 0", 14),
        ("cost = 4", "", "spell F101, cost: missing", 10),
        ("hv = 4", "hv = 4\npower = 1", "spell F101, power: unknown key", 18),
        ("hv = 4", 'hv = 4\ntags = "Doll"', "spell F101, tags: expected a list", 18),
        ("hv = 4", 'hv = 4\nspell_type = "wide"', 'expected "normal", "concentration" or', 18),
        ("bv = 4", 'bv = 4\ncan_lead = "false"', "can_lead: expected true or false", 9),
        ("yuuka = 2", "yuka = 2", "spell F101, requires: no character card", 13),
        ("yuuka = 2", 'yuuka = "2"', "spell F101, requires, yuuka: expected a whole", 13),
        ('"F101"', '"0206"', "spell 0206, id: duplicate id", 11),
        ('"F101"', '"f100"', "spell f100, id: duplicate id", 11),
        ('"F101"', '"P002"', "spell P002, id: duplicate id", 11),
        ("[[spell]]", "[[spel]]", "spel: unknown key", 10),
        ("cost = 4", "cost = ", "not valid TOML", 14),
        ("\n[[character]]", "version = 2\n[[character]]", "needs a newer cardkit", 1),
    ],
)
def test_loading_is_strict(tmp_path, old, new, message, line):
    path = tmp_path / "fan.toml"
    path.write_text(FAN.replace(old, new))
    with pytest.raises(InputError) as caught:
        POOL.extend(path)
    assert str(caught.value).startswith(f"{path}: line {line}: ")
    assert message in str(caught.value)


def test_cards_made_in_code_are_checked_too():
    card = rso.Event(id="F001", name="Picnic", cost=1, phases=["battle"])
    assert POOL.extend([card])["picnic"] == card
    with pytest.raises(CardkitError, match="card F001, id: duplicate"):
        POOL.extend([card, card])
    with pytest.raises(CardkitError, match="id"):
        rso.Event(id="3", name="Picnic", cost=1, phases=["battle"])
    with pytest.raises(CardkitError, match="lunch"):
        rso.Event(id="F001", name="Picnic", cost=1, phases=["lunch"])


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("hp = ", "hp = true # ", "character F100, hp: expected a whole number"),
        ("hp = ", "# ", "character F100, hp: missing"),
        ("[[character]]", "[[charactre]]", "charactre: unknown key; did you mean character"),
    ],
)
def test_a_slip_in_our_own_card_files_names_its_field(monkeypatch, old, new, fault):
    edited = Document(FAN.replace(old, new), "yuuka.toml")
    monkeypatch.setattr(card_files, "shipped", lambda _: [edited])
    with pytest.raises(InputError, match=f"yuuka.toml: line .*{fault}"):
        list(card_files.standard_cards())

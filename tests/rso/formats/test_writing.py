import base64
import csv
import io
import struct
import zlib
from pathlib import Path

import attrs
import pytest
from hypothesis import assume, example, given, settings, strategies as st

from cardkit import CardkitError, rso, testing
from tests.rso import POOL, SPARKS, cards_of, causes, changed, lineup_of

STORED = Path(__file__).parents[2] / "stored"
NAMES = [
    "=1+1",
    "'=1",
    "a # b",
    " a ",
    "a\nb",
    '"a"',
    "「a」",
    "ａ,",
    "\x1b[2J",
    "Leader",
    "3",
    "Kedama",
    "〃",
    "10:30",
    "Sideboard",
    "RSO1.a",
]


@pytest.mark.parametrize("format", ["text", "toml", "csv", "ids", "code"])
@given(testing.decks(), st.sampled_from(["en", "ja"]), st.sampled_from([None, *NAMES]))
def test_every_format_round_trips(format, deck, lang, name):
    deck = attrs.evolve(deck, name=name or deck.name)
    text = rso.format_deck(deck, format, lang=lang)
    for back in (rso.parse_deck(text), rso.parse_deck(text.encode())):
        assert (back, back.leader) == (deck, deck.leader)
        assert back.name == ("" if format in ("ids", "code") else deck.name)


@pytest.mark.parametrize("format", ["text", "toml", "csv", "ids", "code", "ffo"])
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_every_card_round_trips(format, lang):
    deck = rso.Deck.of([], {card: 2 for card in POOL if format != "ffo" or card.set < 9})
    assert rso.parse_deck(rso.format_deck(deck, format, lang=lang)) == deck


@pytest.mark.parametrize("format", ["text", "toml", "csv", "ids"])
@settings(max_examples=settings.default.max_examples // 4)
@given(testing.made_up_cards())
@example(rso.Event(id="X001", name="=3x #1, 2", cost=1, phases=["battle"]))
@example(rso.Event(id="F001", name="Kedama", cost=1, phases=["battle"]))
@example(rso.Event(id="F001", name="0206", cost=1, phases=["battle"]))
def test_fan_made_cards_round_trip(format, card):
    pool = POOL.extend([card])
    deck = rso.Deck(SPARKS.characters, {**SPARKS.cards, card: 2})
    assert rso.parse_deck(rso.format_deck(deck, format), pool=pool) == deck


@given(testing.legal_decks(), st.text(), st.lists(st.text()), st.lists(st.text()))
def test_the_clients_formats_round_trip(tmp_path_factory, deck, name, aliases, tags):
    assume(all(card.set < 9 for card in deck.characters))
    old = [card for card, n in deck.cards.items() if card.set < 9 for _ in range(n)]
    deck = rso.Deck.of(deck.characters, (old * 40)[:40])
    deck = attrs.evolve(deck, name=name, labels=rso.Labels(aliases, tags))
    assert rso.parse_deck(rso.format_deck(deck, "ffo")) == deck
    for suffix in (".dec", ".toml"):
        path = tmp_path_factory.getbasetemp() / f"deck{suffix}"
        rso.save_deck(deck, path)
        back = rso.load_deck(path)
        assert (back, back.name, back.labels) == (deck, name, deck.labels)


def test_the_clients_text():
    deck = rso.Deck.of("Alice, Marisa 3", {"0005": 3})
    expected = "Leader Lv1 アリス・マーガトロイド\r\nLv3 霧雨 魔理沙\r\n3x パターン避け\r\n"
    assert rso.format_deck(deck, "ffo") == expected


def test_the_clients_text_has_the_clients_own_spelling():
    text = rso.format_deck(rso.Deck.of([], {"0204": 2}), "ffo")
    assert text == "2x 恋符「ノンディレクションナルレーザー」\r\n"


def test_an_empty_string_in_a_dec_file_has_its_byte_order_mark(tmp_path):
    rso.save_deck(attrs.evolve(SPARKS, name="", labels=rso.Labels(tags=[""])), tmp_path / "a.dec")
    data = (tmp_path / "a.dec").read_bytes()
    assert (data[:6], data[-6:], len(data)) == (b"\0\0\0\2\xfe\xff",) * 2 + (6 + 44 * 4 + 6,)
    # As release 0.2.2 wrote a deck with no name.
    assert rso.parse_deck(b"\0\0\0\0" + data[6:-6]) == SPARKS


def dec(*numbers):
    return b"\0\0\0\4\xfe\xff\0A" + struct.pack(">44i", *numbers)


def test_a_dec_file_byte_for_byte(tmp_path):
    data = dec(8001, 100, 100, 8101, *[5] * 39, 9028)
    deck = rso.parse_deck(data)
    assert lineup_of(deck) == ["1700-2", "0100", "0100", "1900-2"]
    assert (deck.name, cards_of(deck)) == ("A", {"0005": 39, "V028": 1})
    assert rso.parse_deck(dec(8001, 100, 100, 8101, *[5] * 39, 9928)) == deck
    rso.save_deck(deck, tmp_path / "a.DEC")
    assert (tmp_path / "a.DEC").read_bytes() == data


def test_a_corrupt_dec_file():
    assert causes(dec(*[100] * 4, *[5] * 39, 7777)) == [("unknown-card", None)]
    assert causes(dec(*[100] * 5, *[5] * 39)) == [("bad-file", None)]
    assert causes(b"\xff" * 4 + b"\x7f\xff\xff\xff" + b"\0" * 200) == [("bad-file", None)]


def test_a_format_says_what_it_cannot_hold(tmp_path):
    fan = rso.Event(id="5001", name="Picnic", cost=1, phases=["battle"])
    with pytest.raises(CardkitError, match="fan-made cards: Picnic"):
        rso.format_deck(rso.Deck(SPARKS.characters, {fan: 1}), "code")
    for deck, reason in [
        (changed(SPARKS, {"0011": 0}), "exactly 4 characters and 40 cards"),
        (changed(SPARKS, {"0011": 0, "0074": 1}), "no set 9"),
    ]:
        with pytest.raises(CardkitError, match=reason):
            rso.save_deck(deck, tmp_path / "deck.dec")
    with pytest.raises(CardkitError, match="must end in"):
        rso.save_deck(SPARKS, tmp_path / "deck.pdf")
    assert list(tmp_path.iterdir()) == []


def test_a_mistyped_code_never_gives_another_deck():
    code = rso.format_deck(SPARKS, "code")
    for place in range(5, len(code) - 1):
        typo = code[:place] + ("A" if code[place] != "A" else "B") + code[place + 1 :]
        assert causes(typo) == [("bad-file", None)]
    assert causes("RSO2" + code[4:]) == [("bad-file", None)]


def code_of(*words):
    data = struct.pack(f">{len(words)}H", *words)
    return "RSO1." + base64.urlsafe_b64encode(data + zlib.crc32(data).to_bytes(4)).decode()


def test_a_code_from_another_program():
    # Marisa, Alice and Marisa again; then 4 and 2 of Master Spark.
    deck = rso.parse_deck(code_of(3, 200, 600, 200, 206 * 4 + 3, 206 * 4 + 1))
    assert deck == rso.Deck.of("Marisa 2, Alice", {"Master Spark": 6})
    for words in [(1, 200, 65535), (1, 200, 200 * 4), (1, 206, 206 * 4), (0, 206 * 4, 8888 * 4)]:
        assert causes(code_of(*words)) == [("unknown-card", None)]
    assert causes(code_of(0, *[206 * 4 + 3] * 250)) == [("bad-file", None)]


def test_a_code_under_a_title():
    deck = rso.parse_deck(f"# mine\nMagic Team\n{rso.format_deck(SPARKS, 'code')}\n")
    assert (deck, deck.name) == (SPARKS, "Magic Team")


def test_a_name_is_no_formula_in_a_spreadsheet():
    text = rso.format_deck(attrs.evolve(SPARKS, name="=cmd|calc"), "csv")
    assert next(csv.DictReader(io.StringIO(text)))["deck"] == "'=cmd|calc"


def test_a_toml_deck_reports_lines():
    text = 'version = 1\ncards = [\n{ name = "Kedama" },\n{ id = "7777" },\n%s\n]'
    mismatch = '{ id = "0001", name = "Kedama" }'
    assert causes(text % mismatch) == [("unknown-card", 4), ("bad-line", 5)]
    assert causes(text % '{ id = "0001", copies = 2.5 }') == [("bad-file", 5)]


@pytest.mark.parametrize("path", sorted(STORED.glob("rso-deck-*")), ids=lambda path: path.name)
def test_stored_decks_still_open(path):
    deck = rso.load_deck(path)
    assert lineup_of(deck) == ["1700-2", "0200", "1900-2", "4200-3"]
    assert cards_of(deck) == {"0206": 3, "2712": 1, "V088": 6, "V152": 2}
    assert deck.name == ("=境界 #1" if path.stem == "rso-deck-1" else "")


def test_stored_client_files_still_open():
    text, dec = (rso.load_deck(STORED / f"rso-client-1.{suffix}") for suffix in ("txt", "dec"))
    threes = [f"01{number:02}" for number in range(1, 12)] + ["0501", "0502"]
    assert text == dec == rso.Deck.of("Yukari, Reimu 3", dict.fromkeys(threes, 3) | {"0005": 1})
    assert (dec.name, dec.labels) == ("境界", rso.Labels(["Border"], ["cup"]))


def test_stored_abilities_still_play():
    pool = POOL.extend(STORED / "rso-abilities-1.toml")
    assert rso.battle("Marisa", "Marisa", "0206", "F110", pool=pool).attack.target.protection == 1
    side = rso.Side(lineup="Marisa", hp=10, sp=2, hand=["F112"], active=["F110 + F111"])
    game = rso.Game.from_position(rso.Position(a=side, b=side, phase="replenishing"), pool=pool)
    game.play("A: use F112, their F111")
    assert [(p.hp, len(p.discard)) for p in game.view(0).players] == [(11, 1), (10, 1)]


def test_a_deck_keeps_its_code():
    code = (STORED / "rso-deck-code-1.txt").read_text().strip()
    assert rso.format_deck(rso.parse_deck(code), "code") == code


def test_stored_cards_and_rulesets_still_open():
    pool = POOL.extend(STORED / "rso-cards-1.toml")
    assert (pool["Yuuka"].hp, pool["Sunflower Field"].requires) == (24, {"yuuka": 2})
    rules = rso.load_ruleset(STORED / "rso-ruleset-1.toml")
    assert (rules.last_set, rules.banned, rules.limited) == (6, ("0314",), {"0005": 1})
    assert rules.lineup == (rso.LineupRule("alice", leads=True, min_level=2),)


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ('{ id = "0206", copise = 3 }', "copise: unknown key; did you mean copies"),
        ('{ id = "0206", copies = true }', "copies: expected a whole number"),
        ('{ id = "0206", copies = 2.0 }', "copies: expected a whole number"),
        ("{ id = 206 }", "id: expected text in quotes"),
        ('"0206"', "expected a table"),
        ("[]", "expected a table"),
    ],
)
def test_a_toml_entry_is_checked_strictly(entry, fault):
    with pytest.raises(rso.DecklistError, match=f"line 2: .*{fault}"):
        rso.parse_deck(f"cards = [\n{entry},\n]")

import pytest
from hypothesis import given, settings, strategies as st

from cardkit import CardkitError, rso, testing
from tests.rso import POOL

ALL = rso.search()


def ids(found):
    return [card.id for card in found]


def test_filters_chain_and_leave_the_search_alone():
    marisa = ALL.character("魔理沙").in_set(1)
    assert ids(marisa.spells("concentration").cost(at_least=4).av(4).iv(2).hv(at_most=4)) == [
        "0206"
    ]
    assert ids(marisa.characters()) == ["0200"]
    assert "0209" in ids(marisa.supports("spell"))
    assert (len(ALL), len(ALL.events()), len(ALL.kind("Spell", "event"))) == (1081, 318, 733)
    assert ids(ALL.tag("ghost")) == ["2510", "2511", "2516"]
    assert len(ALL.level(0)) == 79


@pytest.mark.parametrize(
    "text", ["FINAL spark", "ファイナルスパーク", "ふぁいなるすぱーく", "0208"]
)
def test_by_name(text):
    assert ids(ALL.named(text)) == ["0208"]


def test_by_what_a_card_does():
    first = ALL.character("Reimu").in_set(1)
    assert ids(first.does("guided")) == ["0109"]
    assert ids(first.does("draw")) == ids(first.described("draw 1")) == ["0112"]
    assert {"0001", "0301"} < set(ids(ALL.does("mill")))
    assert "0612" in ids(ALL.does("search"))


@pytest.mark.parametrize("filter", ["does", "character", "tag", "kind", "spells", "playable_by"])
def test_a_mistyped_filter_is_an_error_not_an_empty_result(filter):
    with pytest.raises(CardkitError):
        getattr(ALL, filter)("Marsia")


@settings(max_examples=settings.default.max_examples // 4)
@given(testing.lineups(), st.sampled_from([rso.STANDARD, rso.Ruleset(last_set=3, banned=["0005"])]))
def test_search_builder_and_validator_agree_on_every_card(lineup, rules):
    report = rso.validate(rso.Deck(lineup, dict.fromkeys(POOL.deck_cards, 1)), rules)
    refused = {id for problem in report.errors for id in problem.cards}
    allowed = [card.id for card in POOL.deck_cards if card.id not in refused]
    assert ids(ALL.playable_by(lineup, rules)) == allowed
    assert ids(rso.DeckBuilder(lineup, rules=rules).addable) == allowed


def lineups(*cards, **options):
    return [rso.Deck(lineup, {}).lineup for lineup in rso.lineups_for(cards, **options)]


def test_lineups_for_cards():
    assert rso.required_levels(["0206", "0208", "0602"]) == {"marisa": 3, "alice": 1}
    assert lineups("0208", "0602") == ["Marisa 3, Alice 1", "Alice 1, Marisa 3"]
    assert lineups("0217", "0602") == ["Marisa 3, Alice 1"]
    # The fourth card is any of 47. Each other one may lead too, but for Keine (Youkai).
    assert len(lineups("0208")) == 47 + 45


@pytest.mark.parametrize(
    ("cards", "conflict"),
    [
        (["0208", "0107"], "Marisa 3 for Magicannon .* and Reimu 3 for"),
        (["0007", "0050"], "Human .* Lunarian"),
        (["Marisa"], "characters make a lineup"),
    ],
)
def test_no_lineup_names_the_conflict(cards, conflict):
    with pytest.raises(CardkitError, match=conflict):
        rso.lineups_for(cards)


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("master spark", "en"),
        ("ますたーすぱーく", "en"),
        ("0206", "en"),
        ("marisa concentration cost 4 AV=4 iv2 hv<5", "en"),
        ("spark cost<=4", "en"),
        ("spark av4-", "en"),
        ("魔理沙　貫通　ｺｽﾄ４以下　攻撃４以上", "ja"),
    ],
)
def test_one_field_takes_names_words_and_numbers(text, lang):
    assert ids(ALL.in_set(1).matching(text, lang=lang)) == ["0206"]


def test_one_field_takes_what_a_card_does_and_puts_names_first():
    assert {"0207", "0211"} <= set(ids(ALL.matching("discard from the opponent's hand")))
    assert ids(ALL.matching("marisa"))[0] == "0200"
    assert ids(ALL.matching("spark cost>6 cost<0")) == []


def test_a_collection_with_no_character_has_them_all():
    assert ids(ALL.character("Marisa").owned({"0206": 1, "0208": 0})) == ["0200", "0206"]
    assert ids(ALL.owned(["0100", "0206"])) == ["0100", "0206"]

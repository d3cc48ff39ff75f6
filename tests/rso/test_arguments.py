"""Public calls take the natural forms of their arguments, and refuse the rest."""

import pickle
from fractions import Fraction

import attrs
import pytest

import cardkit
from cardkit import CardkitError, rakutan, rso
from tests import natural
from tests.rso import POOL, SPARKS
from tests.rso.public_calls import CALLS, EXEMPT, FAN

RAKUTAN_GAME = rakutan.Game(["mechanical", "electrical", "chemistry"], seed=1)
FOREIGN = (rakutan.standard_set().courses[0], RAKUTAN_GAME.record())
YUUKA = rso.Character(id="yuuka", name="Yuuka Kazami", character="yuuka", hp=20, ev=3, bv=3)
FAN_POOL = POOL.extend([FAN, YUUKA])
FAN_DECK = rso.Deck.of({YUUKA: 1, "Marisa": 3}, {FAN: 3, 206: 3, 1: 4}, pool=FAN_POOL)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("call", CALLS, ids=str)
def test_every_form_gives_the_same_result(call):
    natural.check_forms(call)


@pytest.mark.parametrize("call", CALLS, ids=str)
def test_a_wrong_type_is_refused_at_the_call(call):
    natural.check_refusals(call, FOREIGN)


@pytest.mark.parametrize("module", [cardkit, rso], ids=["cardkit", "rso"])
def test_every_public_call_is_listed(module):
    assert natural.uncovered(module, CALLS, EXEMPT[module]) == []


def test_a_call_that_is_not_listed_is_noticed():
    others = [call for call in CALLS if call.path not in ("validate", "Deck", "Deck.of")]
    assert natural.uncovered(rso, others, EXEMPT[rso]) == ["Deck", "Deck.of", "validate"]


def banned(deck, rules):
    report = rso.validate(deck, rules)
    return [problem.cards[0] for problem in report.errors if problem.code == "card-not-allowed"]


def test_a_ruleset_made_in_code_takes_names():
    rules = rso.Ruleset(banned=["Master Spark"], limited={"P002": 1})
    assert banned(SPARKS, rules) == ["0206", "0005"]
    assert rso.Ruleset(banned="Prismriver").banned == ("1700-1", "1700-2", "1700-3")
    assert rso.validate(SPARKS, rso.Ruleset(lineup=rso.LineupRule("Marisa", leads=True))).legal
    merlin = rso.LineupRule("Merlin", leads=True)
    assert (merlin.character, merlin.card) == ("prismriver", "1700-2")


def test_a_ruleset_keeps_fan_made_cards_with_no_pool():
    rules = rso.Ruleset(banned=[YUUKA, "F001"], lineup=rso.LineupRule(YUUKA, leads=True))
    for same in (rules, attrs.evolve(rules), attrs.evolve(pickle.loads(pickle.dumps(rules)))):
        assert banned(FAN_DECK, same) == ["yuuka", "F001"]
        assert same.lineup[0].unmet(FAN_DECK.characters) == []
    assert rso.LineupRule("yuuka", leads=True) == rules.lineup[0]


def test_a_record_keeps_a_ban_on_a_fan_made_card():
    rules = rso.Ruleset(banned=YUUKA, lineup=rso.LineupRule(YUUKA, max_level=0))
    rso.save_record(rso.Game(SPARKS, SPARKS, rules=rules).record(), "game.toml")
    assert rso.load_record("game.toml").start.rules == rules


def test_a_deck_knows_the_names_of_its_own_fan_made_cards():
    assert FAN_DECK.can_play("Tea Break")
    assert rso.DeckBuilder(FAN_DECK).remove("Tea Break").deck.cards[FAN] == 2
    # Of the 210 hands of 6 from 10 cards, 7 hold none of 3 copies.
    assert rso.draw_odds(FAN_DECK, "Tea Break") == 1 - Fraction(7, 210)


def test_a_mapping_gives_levels_and_its_first_key_leads():
    deck = rso.Deck.of({"Alice": 1, "Marisa": 3})
    assert (deck.leader.id, deck.levels) == ("0600", {"alice": 1, "marisa": 3})


def test_a_name_or_an_id_is_in_a_pool_and_in_a_search():
    spells = rso.search().spells()
    assert [x in spells for x in ("Master Spark", 206, "Marisa", None)] == [
        True,
        True,
        False,
        False,
    ]
    assert [x in POOL for x in (206, "206", 9999, 3.5)] == [True, True, False, False]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: rso.Ruleset(banned="Mastr Spark"), "banned: .*did you mean 0206"),
        (lambda: rso.Ruleset(banned="Tea Break"), "for a fan-made card, give the card itself"),
        (lambda: rso.Ruleset(limited={5: 1, "P002": 2}), "limited: 'P002' has two limits"),
        (lambda: rso.LineupRule("marissa", leads=True), "character: .*did you mean 0200"),
        (lambda: rso.LineupRule("Alice", leads=True, card="Merlin"), "no card of 'Alice'"),
        (lambda: rso.Deck.of({"Marisa", "Alice"}), "a set does not say who leads"),
        (lambda: rso.Deck.of({"Marisa 2, Alice": 2}), "no card is called"),
        (lambda: rso.validate("sparks.txt"), "deck: expected a deck from load_deck"),
        (lambda: rso.validate(SPARKS, "strict"), "rules: expected .*'casual', found 'strict'"),
        (lambda: rso.draw_odds(SPARKS, rso.search().spells()), "wanted: expected a mapping"),
        (lambda: rso.save_record(RAKUTAN_GAME.record(), "a"), "record of RSO, found .* rakutan"),
    ],
)
def test_a_refusal_names_the_argument_and_the_cause(call, message):
    with pytest.raises(CardkitError, match=message):
        call()

import json
from pathlib import Path

import attrs
import pytest
from hypothesis import given, strategies as st

import cardkit
from cardkit import CardkitError, InputError, rakutan, rso
from cardkit.testing import rso as strategies
from tests.damage import damaged

POOL = rso.standard_pool()
CONVERTER = rso.make_converter()
DECK = rso.load_deck("docs/examples/sparks.txt")
OTHER = rso.load_deck("docs/examples/shrine.txt")
CUP = rso.load_ruleset("docs/examples/doll-cup.toml")


def played(seed, actions):
    game, agent = rso.Game(DECK, OTHER, seed=seed), cardkit.RandomAgent(seed)
    while actions and not game.over:
        game.apply(agent(None, game.legal_actions()))
        actions -= 1
    return game


def stated():
    a, b = rso.Side(lineup="Marisa", active="0206", sp=3), rso.Side(lineup="Reimu", hp=5)
    return rso.Position(a=a, b=b, phase=None)


STORED = [
    POOL["Marisa"],
    POOL["Master Spark"],
    DECK,
    CUP,
    rso.JAPANESE,
    rso.validate(OTHER, CUP),
    rso.validate(OTHER, CUP).problems[0],
    played(1, 40).legal_actions()[-1],
    played(1, 40).record(),
    played(1, 0).record().start,
    stated(),
    stated().a,
    rso.Game.from_position(stated()).record(),
]


SMALL = rso.Deck.of("Marisa 2, Alice 2", {"Master Spark": 3, "Kedama": 1}, name="火花")
STORED_FILES = {
    "card": rso.Event(id="F001", name="Nap", cost=1, requires={"reimu": 1}, phases="battle"),
    "deck": SMALL,
    "ruleset": rso.Ruleset(
        banned="0206", limited={"0005": 1}, lineup=rso.LineupRule("alice", True)
    ),
    "report": cardkit.Report((cardkit.Problem("deck-size", "add 1", ("0206",), 2),)),
    "action": rso.Action(rso.Verb.ATTACK, "0206", copy=2),
    "record-deal": cardkit.Record(rso.Deal(a=SMALL, b=SMALL, seed=7), ("pass",)),
    "record-position": cardkit.Record(stated(), ("pass",)),
}


def round_trip(value, converter=CONVERTER):
    return converter.loads(converter.dumps(value), type(value))


def data_of(value):
    return json.loads(CONVERTER.dumps(value))


@pytest.mark.parametrize("value", STORED, ids=lambda value: type(value).__name__)
def test_what_users_store_has_a_version_and_round_trips(value):
    assert data_of(value)["version"] == 1
    assert round_trip(value) == value


@given(strategies.decks())
def test_any_deck_round_trips(deck):
    assert round_trip(deck) == deck


def test_a_deck_gives_its_cards_by_id_and_keeps_its_name():
    deck = rso.Deck.of("Marisa 2, Alice 2", {"Master Spark": 3}, name="火花")
    data = data_of(deck)
    assert (data["characters"][:2], data["cards"]) == (["0200", "0200"], {"0206": 3})
    assert round_trip(deck).name == "火花"


def test_every_card_round_trips_with_its_abilities():
    cards = [attrs.evolve(card, abilities=rso.abilities_of(card)) for card in POOL]
    assert CONVERTER.loads(CONVERTER.dumps(cards), list[rso.Card]) == cards


def test_a_deck_with_a_fan_made_card_needs_its_pool():
    pool = POOL.extend("docs/examples/fan-cards.toml")
    card = next(card for card in pool.deck_cards if not card.set)
    deck = rso.Deck.of("Marisa 4", {card: 2}, pool=pool)
    assert round_trip(deck, rso.make_converter(pool=pool)) == deck
    with pytest.raises(InputError, match=rf"\$\.cards\.{card.id}: no card has the id"):
        round_trip(deck)


def test_a_ruleset_names_its_cards_as_its_file_does():
    rules = CONVERTER.loads('{"banned": ["Master Spark"]}', rso.Ruleset)
    assert rules == rso.parse_ruleset('banned = ["0206"]')
    with pytest.raises(InputError, match=r"\$.banned\[0\]"):
        CONVERTER.loads('{"banned": ["No Such Card"]}', rso.Ruleset)


@pytest.mark.parametrize("name", STORED_FILES)
def test_stored_json_still_opens(name):
    value = STORED_FILES[name]
    text = (Path(__file__).parents[1] / "stored/json" / f"rso-{name}-1.json").read_bytes()
    assert CONVERTER.loads(text, type(value)) == value


def test_a_stored_report_keeps_its_languages():
    with pytest.raises(InputError) as caught:
        rso.parse_record("")
    problem = caught.value.problems[0]
    assert round_trip(problem).message_in("ja") == problem.message_in("ja") != problem.message


def test_a_record_replays_after_a_round_trip_as_json_or_as_text():
    game = played(3, 60)
    for record in (round_trip(game.record()), rso.parse_record(rso.format_record(game.record()))):
        assert rso.Game.from_record(record).view(0) == game.view(0)


def test_a_callers_own_class_may_hold_our_values():
    @attrs.frozen
    class Submission:
        player: str
        decks: list[rso.Deck]

    submission = Submission("A", [DECK, OTHER])
    assert round_trip(submission) == submission


def test_every_other_value_can_be_dumped():
    game = played(2, 10_000)
    simulation = rso.simulate(DECK, OTHER, games=2, agents=("random", "random"), workers=1)
    values = [
        *(played(2, 60).view(seat) for seat in (0, 1, None)),
        game.events(0),
        game.outcome,
        rso.battle("Marisa", "Reimu", "0206", "0101"),
        rso.deck_stats(DECK),
        rso.repair(OTHER, rules=CUP),
        rso.metagame([DECK, OTHER]),
        rso.load_entries("docs/examples/entries/form.csv"),
        rso.abilities_of(POOL["0206"]),
        rso.search().spells().named("Spark"),
        rso.Match(DECK, OTHER, (rso.SearchAgent, lambda *_: None)),
        simulation,
        POOL,
    ]
    for value in values:
        assert isinstance(json.loads(CONVERTER.dumps(value, allow_nan=False)), dict | list)


def test_an_event_names_its_class():
    assert data_of(rso.events.Healed(seat=1, amount=2, hp=9)) == {
        "type": "Healed",
        "seat": 1,
        "amount": 2,
        "hp": 9,
    }


def test_a_view_is_the_same_whatever_the_hidden_cards():
    game = played(5, 50)
    for seat in (0, 1, None):
        view = game.view(seat)
        assert {CONVERTER.dumps(view.sample(n).view(seat)) for n in range(3)} == {
            CONVERTER.dumps(view)
        }
    assert set(data_of(game.view(None))["players"][0]["deck"]) == {None}


@pytest.mark.parametrize(
    "value", [played(1, 0), rakutan.Game(3, seed=1).record(), rakutan.standard_set(), object()]
)
def test_what_is_no_value_of_this_game_is_refused(value):
    with pytest.raises(CardkitError):
        CONVERTER.dumps(value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"characters": [], "cards": {"0206": 2.9}}', r"\$.cards.0206: expected a whole number"),
        ('{"characters": [], "cards": {"0206": "2"}}', r"\$.cards.0206: expected a whole number"),
        ('{"characters": [], "cards": {"0206": NaN}}', r"\$.cards.0206: expected a whole number"),
        ('{"characters": ["0206"], "cards": {}}', r"\$.characters\[0\]: .* wrong kind"),
        ('{"characters": [], "cards": {"0206": 1, "0206": 2}}', "'0206' stands twice"),
        ('{"characters": [], "card": {}}', r"\$.card: unknown key; did you mean cards"),
        ('{"characters": []}', r"\$.cards: missing"),
        ('{"version": 2, "characters": [], "cards": {}}', "needs a newer cardkit"),
        ("[]", "expected a table"),
        ('{\n"characters": [,', "line 2: .* not valid JSON"),
        (b"\xff\xfe{", "UTF-8"),
        pytest.param("[" * 100_000, "nested", id="deep"),
        pytest.param("9" * 5_000, "too long", id="long number"),
        pytest.param(" " * 10_000_001, "over the limit", id="large"),
    ],
)
def test_bad_json_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        CONVERTER.loads(text, rso.Deck)


def test_an_id_and_its_reprint_are_not_merged_into_fewer_copies():
    card = next(card for card in POOL.deck_cards if card.other_ids)
    text = json.dumps({"characters": [], "cards": {card.id: 2, card.other_ids[0]: 1}})
    with pytest.raises(InputError):
        CONVERTER.loads(text, rso.Deck)


def test_a_view_cannot_be_loaded():
    with pytest.raises(CardkitError, match="cannot load View"):
        round_trip(played(1, 0).view(0))


@given(st.data(), st.sampled_from(STORED))
def test_damaged_json_loads_whole_or_gives_an_error(data, value):
    text = json.dumps(data.draw(damaged(data_of(value))))
    try:
        loaded = CONVERTER.loads(text, type(value))
    except InputError:
        return
    assert round_trip(loaded) == loaded

import json
from pathlib import Path

import attrs
import pytest
from hypothesis import given, strategies as st

import cardkit
from cardkit import CardkitError, InputError, rakutan, rso
from tests.damage import damaged

CARDS = rakutan.standard_set()
CONVERTER = rakutan.make_converter()
SOIL = rakutan.Course("Soil", "general", 3, rakutan.Cost(1, 1, 0), name_ja="土質力学")
MINE = attrs.evolve(CARDS.extend([SOIL]), name="Mine")
SEATS = ["Mechanical", "Electrical", CARDS.departments[-1].name]


def played(seed, actions, **rules):
    game, agent = rakutan.Game(3, seed=seed, **rules), cardkit.RandomAgent(seed)
    while actions and not game.over:
        game.apply(agent(None, game.legal_actions()))
        actions -= 1
    return game


DECKS = rakutan.CourseDecks(SEATS, ["English"], ["Retake"], options=rakutan.Options(pass_mark=61))
STORED_FILES = {
    "card": SOIL,
    "set": rakutan.CardSet("Small", [rakutan.Department("Civil")], [SOIL], [], []),
    "decks": DECKS,
    "table": rakutan.Table(DECKS, [["Cramming"], [], []], ["Cramming"], [], first=1),
    "action": rakutan.Action(rakutan.Verb.ATTEMPT, "English"),
    "result": rakutan.Result("A", [rakutan.Grade("general", 2, "English")]),
    "record": cardkit.Record(rakutan.Start(7, tuple(SEATS), 1), ("draw",)),
}
STORED = [
    *STORED_FILES.values(),
    CARDS.efforts[-1],
    CARDS.events[0],
    MINE,
    rakutan.setup(4, 1),
    rakutan.course_decks(5, 1, cards=MINE),
    rakutan.validate(DECKS),
    played(1, 50).position(),
    played(1, 50, cards=MINE).record(),
    rakutan.Game.from_position(played(1, 50).position()).record(),
]


def round_trip(value, converter=CONVERTER):
    return converter.loads(converter.dumps(value), type(value))


def data_of(value, converter=CONVERTER):
    return json.loads(converter.dumps(value))


@pytest.mark.parametrize("value", STORED, ids=lambda value: type(value).__name__)
def test_what_users_store_has_a_version_and_round_trips(value):
    assert data_of(value)["version"] == 1
    assert round_trip(value) == value


@pytest.mark.parametrize("name", STORED_FILES)
def test_stored_json_still_opens(name):
    value = STORED_FILES[name]
    text = (Path(__file__).parents[1] / "stored/json" / f"rakutan-{name}-1.json").read_bytes()
    assert CONVERTER.loads(text, type(value)) == value


def test_the_converters_own_set_goes_by_name_and_no_other_set_stands_in_for_it():
    own, decks = rakutan.make_converter(cards=MINE), rakutan.course_decks(3, 1, cards=MINE)
    assert data_of(decks, own)["cards"] == "Mine"
    assert round_trip(decks, own) == decks
    with pytest.raises(InputError, match=r"\$.cards: give the set 'Mine'"):
        CONVERTER.loads(own.dumps(decks), rakutan.CourseDecks)


def test_a_changed_set_that_keeps_the_shipped_name_goes_whole():
    changed = attrs.evolve(MINE, name=CARDS.name)
    decks = rakutan.course_decks(3, 1, cards=changed)
    text = rakutan.make_converter(cards=changed).dumps(decks)
    assert CONVERTER.loads(text, rakutan.CourseDecks) == decks


def test_every_other_value_can_be_dumped():
    game = played(2, 10_000)
    values = [
        *(played(2, 60).view(seat) for seat in (0, None)),
        game.events(0),
        game.scores(),
        game.outcome,
        rakutan.attempt("English", ["Cramming"]),
        rakutan.simulate(3, games=1, agents="random", workers=1),
        CARDS.events[0].effects[0],
    ]
    for value in values:
        assert json.loads(CONVERTER.dumps(value, allow_nan=False))


def test_a_view_is_the_same_whatever_the_hidden_cards():
    game = played(5, 50)
    for seat in (0, 1, None):
        view = game.view(seat)
        samples = {CONVERTER.dumps(view.sample(n).view(seat)) for n in range(3)}
        assert samples == {CONVERTER.dumps(view)}


def test_the_other_game_is_refused():
    position = rso.Position(a=rso.Side(lineup="Marisa"), b=rso.Side(lineup="Reimu"))
    record = rso.Game.from_position(position).record()
    for value in (record, position):
        with pytest.raises(CardkitError):
            CONVERTER.dumps(value)
    with pytest.raises(InputError, match=r"\$.game"):
        CONVERTER.loads(rso.make_converter().dumps(record), cardkit.Record)


def test_an_unknown_course_names_its_field():
    data = data_of(DECKS) | {"second_term": ["Alchemy"]}
    with pytest.raises(InputError, match=r"\$.second_term: .*Alchemy"):
        CONVERTER.structure(data, rakutan.CourseDecks)


@given(st.data(), st.sampled_from(STORED))
def test_damaged_json_loads_whole_or_gives_an_error(data, value):
    text = json.dumps(data.draw(damaged(data_of(value))))
    try:
        loaded = CONVERTER.loads(text, type(value))
    except InputError:
        return
    assert round_trip(loaded) == loaded


def test_records_and_setups_go_to_and_from_the_text_of_their_files():
    record, table = played(1, 50, cards=MINE).record(), rakutan.setup(4, 1, cards=MINE)
    assert rakutan.parse_record(rakutan.format_record(record)) == record
    assert rakutan.parse_setup(rakutan.format_setup(table).encode()) == table

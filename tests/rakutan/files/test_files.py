from pathlib import Path

import attrs
import pytest

from cardkit import InputError, ReplayError, rakutan
from cardkit.rakutan import Game
from tests.rakutan.scenes import CARDS, ENOUGH, THREE

STORED = Path(__file__).parents[2] / "stored"
HEAD = 'version = 1\ngame = "rakutan"\n'
START = f"[start]\nseed = 1\ndepartments = {THREE}\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "file.toml"


def test_an_owner_exports_edits_and_loads_the_set(path):
    rakutan.save_set(CARDS, path)
    assert rakutan.load_set(path) == CARDS
    text = path.read_text("utf-8").replace("credits = 8", "credits = 10")
    path.write_bytes(text.replace("\n", "\r\n").encode("cp932"))
    assert rakutan.load_set(path).course("卒業研究").credits == 10


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("credits = 8", "credits = 8.5", "Graduation Research, credits: expected a whole number"),
        ("credits = 8", "credits = -8", "from 0 to 99"),
        ('kind = "research"', 'kind = "thesis"', 'expected "general"'),
        ('do = "end_turn"', 'do = "win"', 'expected "draw"'),
        ('name = "Law"', 'name = "english"', "shares a name"),
        ('"Electrical",\n    "Arch', '"Electric",\n    "Arch', "no department 'Electric'"),
    ],
)
def test_a_broken_set_is_reported_with_its_place(path, old, new, cause):
    rakutan.save_set(CARDS, path)
    text = path.read_text("utf-8")
    path.write_text(text.replace(old, new, 1), "utf-8")
    with pytest.raises(InputError, match=cause) as error:
        rakutan.load_set(path)
    assert abs(error.value.problems[0].line - text[: text.index(old)].count("\n") - 1) <= 1


@pytest.mark.parametrize("setup", [rakutan.setup(5, 1, first=2), rakutan.course_decks(3, 1)])
def test_setups_save_and_load(path, setup):
    rakutan.save_setup(setup, path)
    assert rakutan.load_setup(path) == setup


@pytest.mark.parametrize("seed", [0, -5, 10**30])
@pytest.mark.parametrize("cards", [CARDS, attrs.evolve(CARDS, events=CARDS.events[:3])])
def test_records_save_and_load(path, seed, cards):
    game = Game(3, seed, first=1, cards=cards, options=rakutan.Options(pass_mark=61))
    for _ in range(26):
        game.apply(game.legal_actions()[-1])
    for each in (game, game.view(game.to_act).sample(3)):
        each.apply(each.legal_actions()[0])
        rakutan.save_record(each.record(), path)
        assert rakutan.load_record(path) == each.record()
        assert Game.from_record(rakutan.load_record(path)).position() == each.position()


def test_a_record_with_an_illegal_action_opens_and_replay_stops_there(path):
    path.write_text(f'{HEAD}actions = [\n"draw",\n"offer",\n]\n{START}')
    record = rakutan.load_record(path)
    with pytest.raises(ReplayError) as error:
        Game.from_record(record)
    assert (error.value.index, error.value.line) == (1, 5)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "game: missing"),
        (HEAD, "start: missing"),
        (HEAD + "start = 3", "expected a table"),
        (HEAD.replace("1", "2") + START, "newer cardkit"),
        (HEAD.replace("rakutan", "rso") + START, "found 'rso'"),
        (HEAD + "actions = [1]\n" + START, "line 3.*expected text"),
        (HEAD + START.replace("seed = 1", "seed = 1.5"), "line 4.*whole number"),
        (HEAD + START.replace("seed = 1", ""), "seed"),
        (HEAD + START.replace("Electrical", "Art"), "line 5.*no department 'Art'"),
        (HEAD + START + "first = 7", "line 6.*no seat 7"),
        (HEAD + START + "options = { pass_mark = 0 }", "line 6.*pass_mark"),
        (HEAD + "[start.position]\nplayers = []", "3 to 5 players"),
        (HEAD + '[start.position]\nplayers = []\ndiscards = ["x"]', "line 5.*no card 'x'"),
        (HEAD + '[start.position]\nplayers = []\ndiscards = "x"', "line 5.*expected a list"),
    ],
)
def test_a_broken_record_is_reported(path, text, cause):
    path.write_text(text)
    with pytest.raises(InputError, match=cause):
        rakutan.load_record(path)


def test_version_1_sets_setups_and_results_open():
    cards = rakutan.load_set(STORED / "rakutan-set-1.toml")
    assert rakutan.validate(cards).legal
    assert rakutan.attempt("English", ENOUGH, cards=cards).passed
    table = rakutan.load_setup(STORED / "rakutan-setup-1.toml", cards=cards)
    assert rakutan.validate(table, cards=cards).legal
    decks = rakutan.load_setup(STORED / "rakutan-decks-1.toml", cards=cards)
    assert len(decks.departments) == 3
    scores = rakutan.score(rakutan.load_results(STORED / "rakutan-results-1.toml"))
    assert [score.total for score in scores] == [17 + 10, 10 + 5, 12 + 10]


@pytest.mark.parametrize("name", ["rakutan-record-1.toml", "rakutan-position-1.toml"])
def test_version_1_records_replay_to_their_end(name):
    # Any change to the shuffle, the shipped set or the steps would make an action illegal.
    assert Game.from_record(rakutan.load_record(STORED / name)).over


def test_a_version_1_record_with_concessions_replays():
    game = Game.from_record(rakutan.load_record(STORED / "rakutan-record-conceded-1.toml"))
    assert (game.outcome.winners, game.outcome.reason) == ((1,), "conceded")
    assert game.position().conceded == [2, 0]

"""Public calls take the natural forms of their arguments, and refuse the rest."""

from collections import Counter
from pathlib import Path

import attrs
import pytest

from cardkit import CardkitError, rakutan, rso
from cardkit.rakutan import Action, Cost, Game, Grade, Options, Pass, Player, Position
from tests import natural
from tests.natural import Forms, Fresh
from tests.rakutan.scenes import CARDS, THREE

ENGLISH, SHOP, CRAMMING = CARDS["English"], CARDS["Machine Shop"], CARDS["Cramming"]
FRONT_ROW, QUIZ, MECHANICAL = CARDS["Front Row"], CARDS["Pop Quiz"], CARDS["Mechanical"]
CIVIL = rakutan.Department("Civil")
DECKS = rakutan.course_decks(THREE, 1)
TABLE = rakutan.setup(THREE, 1)
GRADE = Grade("general", 2)
RESULT = rakutan.Result("Mechanical", [GRADE])
RESULTS_TEXT = '[[players]]\nname = "Mechanical"'
DRAW = Action("draw")
FOREIGN = (rso.standard_pool()["Master Spark"], rso.Options())


def named(card):
    return Forms(card, card.name, card.name_ja, f" {card.name.upper()}")


def one(value, *others):
    return Forms((value,), value, [value], Fresh(lambda: iter([value])), *others)


def copies(card):
    twice = [card.name, card.name_ja]
    others = {card.name: 2}, Counter([card, card]), Fresh(lambda: iter(twice))
    return Forms((card, card), twice, *others)


def stored(kind):
    path = Path(__file__).parents[1] / "stored" / f"rakutan-{kind}-1.toml"
    return Forms(path, str(path))


def game():
    return Game(THREE, 1)


def record(_, played):
    return played.record()


def start(made, _):
    return made.record()


def call(path, /, **arguments):
    return natural.Call(rakutan, path, **arguments)


def on_set(method, **arguments):
    return call(f"CardSet.{method}", on=rakutan.standard_set, **arguments)


SEATS = Forms(
    tuple(THREE),
    "mechanical, 電気科、Architecture",
    [CARDS[name] for name in THREE],
    Fresh(lambda: iter(THREE)),
)
RULES = {"cards": Forms(CARDS, None), "options": Forms(Options(), None)}
SEED = Forms(1, takes=[type(None)])
COST = Forms(Cost(1, 0, 2), (1, 0, 2), [1, 0, 2], {"attendance": 1, "exams": 2})
AGENTS = Forms(("random",), "random", ["random"] * 3)
CARD = {"name": "New", "ours": one("name")}
SPECIALISTS = one(SHOP, "machine shop", ["工作実習"])

CALLS = [
    call("Cost"),
    call("Card", **CARD),
    call("Department", **CARD),
    call(
        "Course",
        **CARD,
        kind=Forms(rakutan.CourseKind.REQUIRED, "required", "Required"),
        credits=3,
        cost=COST,
        departments=one("Civil", CIVIL, [CIVIL]),
    ),
    call("Effort", **CARD, counts_as=one(COST.plain, *COST.others, [(1, 0, 2)]), points=10),
    call("Event", **CARD, effects=one(rakutan.Effect("draw"), ["draw"])),
    call("Effect", do=Forms(rakutan.Do.DRAW, "Draw"), who=Forms(rakutan.Who.NEXT, "NEXT")),
    *(
        call(f"{type(card).__name__}.name_in", on=lambda card=card: card, lang="ja")
        for card in (rakutan.Card("New"), MECHANICAL, ENGLISH, CRAMMING, QUIZ)
    ),
    call(
        "CardSet",
        departments=one(CIVIL),
        courses=one(ENGLISH),
        efforts=one(CRAMMING),
        events=one(QUIZ),
    ),
    on_set("__getitem__", name=named(ENGLISH)),
    on_set("department", name=named(MECHANICAL)),
    on_set("course", name=named(ENGLISH)),
    on_set("effort", name=named(CRAMMING)),
    on_set("event", name=named(QUIZ)),
    on_set("drawable", name=named(QUIZ)),
    on_set("find", name=named(ENGLISH), kind=rakutan.Course),
    on_set(
        "courses_of",
        kind=Forms(rakutan.CourseKind.SPECIALIST, "specialist"),
        department=named(MECHANICAL),
    ),
    on_set("extend", cards=one(CIVIL), name="Mine"),
    on_set("replace", cards=one(attrs.evolve(ENGLISH, credits=3))),
    on_set("without", cards=one(ENGLISH, "英語")),
    call("provenance", cards=one(ENGLISH)),
    call("Options", specialist_bonus=Forms(((0, 1), (2, 3)), [[0, 1], [2, 3]])),
    call(
        "CourseDecks",
        departments=SEATS,
        first_term=copies(ENGLISH),
        second_term=one(SHOP, "Machine Shop"),
        **RULES,
    ),
    call("course_decks", departments=SEATS, seed=SEED, specialists=SPECIALISTS, **RULES),
    call(
        "Table",
        decks=DECKS,
        hands=Forms(((CRAMMING, CRAMMING),), [{"Cramming": 2}]),
        effort_market=copies(FRONT_ROW),
        effort_deck=one(QUIZ, "pop quiz"),
    ),
    call("setup", players=SEATS, seed=SEED, specialists=SPECIALISTS, **RULES),
    call("validate", subject=DECKS, **RULES),
    call("attempt", course=named(ENGLISH), played=copies(FRONT_ROW), **RULES),
    call("cheapest_pass", course=named(ENGLISH), hand=copies(FRONT_ROW), **RULES),
    call("Grade", kind=Forms(rakutan.Standing.OWN_REQUIRED, "own required", "Own_Required")),
    call("Grade.of", course=named(SHOP), department=named(MECHANICAL), cards=RULES["cards"]),
    call("Result", name=Forms("Mechanical", MECHANICAL), passed=one(GRADE), helped=one(GRADE)),
    call("score", results=one(RESULT), options=RULES["options"]),
    call("specialist_bonus", specialist=1, required=2, options=RULES["options"]),
    call("Action", verb=Forms(rakutan.Verb.TAKE, "Take"), card=Forms("Cramming", CRAMMING)),
    call("Pass", course=Forms("English", ENGLISH), chips=one(1)),
    call("Start", departments=Forms(tuple(THREE), ", ".join(THREE))),
    call("Game", players=SEATS, seed=SEED, **RULES, seen=start),
    call("Game.from_record", record=game().record(), seen=start),
    call("Game.from_position", position=game().position(), seed=SEED, **RULES, seen=start),
    call("Game.from_table", table=TABLE, seed=SEED, **RULES, seen=start),
    call("Game.apply", on=game, action=DRAW, seen=record),
    call("Game.play", on=game, line=Forms("draw", DRAW, "ＤＲＡＷ"), seen=record),
    call("Game.concede", on=game, seat=1, seen=record),
    call("Game.parse_action", on=game, text="draw"),
    call("Game.label", on=game, action=DRAW),
    call("Game.view", on=game, seat=Forms(0, takes=[type(None)])),
    call("Game.events", on=game, seat=0, since=1),
    call("Game.log", on=game, seat=0, lang="ja", since=1),
    call("Game.log_line", on=game, event=rakutan.events.Conceded(0), lang="ja"),
    call("CourseDecks.html_in", on=lambda: DECKS, lang="ja"),
    call("Table.html_in", on=lambda: TABLE, lang="ja"),
    call("Cost.text_in", on=Cost, lang="ja"),
    call("Event.description_in", on=lambda: QUIZ, lang="ja"),
    call("Attempt.text_in", on=lambda: rakutan.attempt(ENGLISH, CRAMMING), lang="ja"),
    call("Attempt.verdict_in", on=lambda: rakutan.attempt(ENGLISH, CRAMMING), lang="ja"),
    call("Score.text_in", on=lambda: rakutan.score(RESULT)[0], lang="ja"),
    call("Scores.html_in", on=lambda: rakutan.score(RESULT), lang="ja"),
    call("View.sample", on=lambda: game().view(0), seed=1, seen=start),
    call("HeuristicAgent", seed=1, seen=lambda agent, _: agent(game().view(0), [DRAW])),
    call(
        "HeuristicAgent.__call__",
        on=rakutan.HeuristicAgent,
        view=game().view(0),
        actions=one(DRAW),
    ),
    call("Match", players=3, agents=AGENTS, options=RULES["options"]),
    call("Match.of", players=3, agents=AGENTS),
    *(
        call(f"Match.{method}", on=lambda: rakutan.Match(3, "random"), seed=1, seen=seen)
        for method, seen in (("game", start), ("record", None), ("__call__", None))
    ),
    call("simulate", players=3, games=1, agents=AGENTS, workers=Forms(1, takes=[type(None)])),
    call("save_record", record=game().record(), path="game.toml"),
    call("save_setup", setup=TABLE, path="table.toml"),
    call("save_set", cards=CARDS, path="box.toml"),
    call("format_set", cards=CARDS),
    call("set_bytes", cards=CARDS),
    call("sorting_sheet", decks=DECKS, first=Forms(1, takes=[type(None)])),
    call("parse_set", data=Forms(rakutan.format_set(CARDS), rakutan.format_set(CARDS).encode())),
    call("parse_results", data=Forms(RESULTS_TEXT, RESULTS_TEXT.encode())),
    call("cards_page", cards=RULES["cards"], only=one(ENGLISH, "英語")),
    call("make_converter", cards=RULES["cards"], seen=lambda made, _: made.dumps(TABLE)),
    call("load_record", path=stored("record")),
    call("format_record", record=game().record()),
    call("parse_record", data=rakutan.format_record(game().record())),
    call("format_setup", setup=rakutan.setup(3, 1)),
    call("parse_setup", data=rakutan.format_setup(rakutan.setup(3, 1))),
    call("load_results", path=stored("results")),
    call("load_set", path=stored("set")),
    call("load_setup", path=stored("decks")),
]

EXEMPT = [
    # The library makes these, and a caller only reads them.
    *("EffortUse", "EventUse", "MarketStay", "Pile", "PileRow", "SortingSheet"),
    *("Attempt", "Prompt", "Score", "Seat.*", "Showing", "Simulation", "View", "Effect.seats"),
    # These change in place, so they are checked when a game starts from them.
    *("Player.*", "Position.*"),
    # These are the core's, and are checked with RSO's calls.
    *("RandomAgent.*", "Record", "play_out"),
]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("call", CALLS, ids=str)
def test_every_form_gives_the_same_result(call):
    natural.check_forms(call)


@pytest.mark.parametrize("call", CALLS, ids=str)
def test_a_wrong_type_is_refused_at_the_call(call):
    natural.check_refusals(call, FOREIGN)


def test_every_public_call_is_listed():
    assert natural.uncovered(rakutan, CALLS, EXEMPT) == []


def test_a_counter_keeps_its_counts():
    played = Counter({"Front Row": 2, "Steady Revision": 1})
    assert rakutan.attempt("English", played).points == 70


def test_a_set_holds_its_cards_under_either_name():
    changed = attrs.evolve(ENGLISH, credits=9)
    assert all(card in CARDS for card in ("English", "英語", "english", ENGLISH))
    assert not any(card in CARDS for card in ("Latin", changed))


def test_a_python_set_is_taken_in_order_of_name():
    assert Game(set(THREE), 1).departments == ("Architecture", "Electrical", "Mechanical")
    decks = rakutan.CourseDecks(THREE, {"Law", "English", "Calculus", "Retake"}, ())
    assert list(map(str, decks.first_term)) == ["Calculus", "English", "Law", "Retake"]


def test_a_grade_knows_whose_course_it_is():
    assert Grade.of(SHOP, MECHANICAL).kind is rakutan.Standing.OWN_SPECIALIST
    assert Grade.of(SHOP, CIVIL).kind is rakutan.Standing.OTHER_SPECIALIST
    with pytest.raises(CardkitError, match="no department 'Mechanicl'"):
        Grade.of(SHOP, "Mechanicl")


def test_an_action_may_use_either_name():
    played = game()
    played.apply(Action("attempt", "製図"))
    assert played.record().actions == ("attempt Drafting",)


def test_a_stated_position_takes_cards_and_copies():
    def stated(*players):
        markets = {"effort_market": "Back Row", "course_market": [CARDS["Law"]]}
        return Game.from_position(Position(players, **markets), 1).position()

    plain = Player("Mechanical", ["Cramming", "Cramming"], [Pass("English")])
    loose = Player(MECHANICAL, {CRAMMING: 2}, "英語")
    assert stated(loose, *THREE[1:]) == stated(plain, *map(Player, THREE[1:]))


@pytest.mark.parametrize("wrong", [None, 3.5, True, [object()], [(1, 2, 3)]])
def test_a_wrong_field_of_a_position_is_refused_when_a_game_starts(wrong):
    position = game().position()
    first, *others = position.players
    players = [attrs.evolve(first, **{name: wrong}) for name in attrs.fields_dict(Player)]
    changes = [{name: wrong} for name in attrs.fields_dict(Position)]
    for change in [*changes, *({"players": [player, *others]} for player in players)]:
        with pytest.raises(CardkitError):
            Game.from_position(attrs.evolve(position, **change))


def test_a_record_of_rso_is_refused_before_a_file_is_written(tmp_path):
    with pytest.raises(CardkitError, match=r"rakutan\.Start"):
        rakutan.save_record(rakutan.Record(rso.Options()), "game.toml")
    assert not list(tmp_path.iterdir())

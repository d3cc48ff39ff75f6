"""With Japanese chosen, a player meets no English, and can type in Japanese."""

import random
import re
from html import unescape

import attrs
import pytest

from cardkit import CardkitError, IllegalActionError, InputError, UnreadableActionError, rakutan
from cardkit.rakutan import Action, Cost, Course, Game, Grade, events
from cardkit.rakutan.cards.effects import Do
from tests.rakutan.scenes import CARDS, ENOUGH, PUT_DOWN, THREE, TWO, on_top, play, scene

ACTIONS = [
    *(Action(verb) for verb in ("draw", "ask", "alone", "offer", "accept", "done")),
    *(Action(verb, "Back Row") for verb in ("take", "play", "discard", "give")),
    *(Action(verb, "Law") for verb in ("attempt", "retake")),
]


def check(text, *keys):
    """`keys` are the words of a file or a call, which never change with the language."""
    text.encode("cp932")
    words = re.findall("[A-Za-z_]{2,}", re.sub(r"\[[a-z-]+\]", "", text))
    assert text
    assert set(words) <= {"cardkit", *keys}, text


@pytest.mark.parametrize("seed", range(6))
def test_a_whole_game_has_no_english_and_each_label_reads_back(seed):
    game, chance = Game(3 + seed % 3, seed), random.Random(seed)
    agents = [rakutan.HeuristicAgent(seed), rakutan.RandomAgent(seed)]
    while not game.over:
        view, legal = game.view(game.to_act), game.legal_actions()
        check(game.label(view.prompt, "ja"))
        for action in legal:
            check(label := game.label(action, "ja"))
            assert game.parse_action(label) == action
        for action in chance.sample([action for action in ACTIONS if action not in legal], 3):
            with pytest.raises(IllegalActionError) as refused:
                game.apply(action)
            check(refused.value.message_in("ja"))
        game.play(game.label(agents[seed % 2](view, legal), "ja"))
    for seat in (0, None):
        for line in game.log(seat, lang="ja"):
            check(line)
    check(game.outcome.reason_in("ja"))
    assert all(line.isascii() for line in game.record().actions)


def test_rare_events_have_no_english():
    game = scene(TWO, TWO, TWO)
    play(game, "attempt Law, 投了 0, 投了席１")
    assert (game.outcome.reason, game.outcome.reason_in("ja")) == ("conceded", "投了")
    quiz = CARDS["Pop Quiz"]
    rare = [events.DrawLost(0, None), events.RetakeSkipped(0, CARDS["Retake"])]
    for do in (Do.DRAW, Do.DISCARD, Do.GIVE, Do.END_TURN):
        rare += [events.EffectSkipped(0, do, quiz), events.EffectSkipped(0, do, None)]
    for event in [*game.events(), *rare, events.MarketRefreshed((), quiz)]:
        check(game.log_line(event, "ja"))


def test_the_log_reads_as_japanese():
    game = scene([*ENOUGH, "Deep Bow"])
    play(game, f"attempt English, {PUT_DOWN}")
    log = game.log(None, "ja")
    assert log[0] == "席0（機械科）は「英語」に挑戦した。"
    assert "席0（機械科）は「最前列」、「最前列」、「こつこつ復習」を公開した。" in log
    assert "「英語」は70点で合格。" in log
    assert Cost(2, 0, 1).text_in("ja") == "出席2 + 試験1"


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("引く", "draw"),
        ("山札から　引く", "draw"),
        ("１人で", "alone"),
        ("一夜漬けを取る", "take Cramming"),
        ("取る　一夜漬け", "take Cramming"),
        ("ｔａｋｅ一夜漬け", "take Cramming"),
        ("cramming を 取る", "take Cramming"),
        ("ノートを借りるを取る", "take Borrowed Notes"),
        ("ﾔｯﾂｹ", None),
        ("やっつけﾚﾎﾟｰﾄ出す", "play Rushed Report"),
        ("再履修に挑戦", "attempt Retake"),
        ("挑戦 再履修", "attempt Retake"),
        ("再履修 法学", "retake Law"),
        ("法学を再履修する", "retake Law"),
        ("微分積分を履修", "attempt Calculus"),
        ("取る", None),
        ("法学を捨てる", None),
        ("一夜づけを取る", None),
        ("席2の協力を受ける", None),
    ],
)
def test_a_move_is_typed_in_japanese(typed, action):
    game = scene(TWO, TWO, TWO, **on_top())
    play(game, "attempt Law, ask, offer, offer")  # The offer of seat 1 is answered first.
    if action:
        assert str(game.parse_action(typed)) == action
    else:
        with pytest.raises(UnreadableActionError) as error:
            game.parse_action(typed)
        check(error.value.message_in("ja"))


def test_kinds_are_understood_in_japanese():
    assert Course("線形代数", "選択必修", 2, Cost(), "機械科").kind == "required"
    assert Grade("自学科の専門科目").kind == "own specialist"
    text = '[[players]]\nname = "甲"\npassed = [{ kind = "一般科目", credits = 2 }]'
    assert rakutan.parse_results(text)[0].passed == (Grade("general", 2),)


def test_the_problems_of_bad_sets_decks_and_tables_have_no_english():
    table = rakutan.setup(THREE, 1)
    changed = [attrs.evolve(CARDS["Calculus"], copies=1), rakutan.Event("不正発覚")]
    sets = [rakutan.CardSet(), CARDS.without("Caught Cheating").replace(changed[0])]
    subjects = [
        *sets,
        sets[1].extend(changed[1]).replace(attrs.evolve(CARDS["Drafting"], copies=5)),
        rakutan.CourseDecks(THREE, {"Retake": 2}, ()),
        rakutan.CourseDecks(THREE[:1] * 3, (), ()),
        rakutan.CourseDecks(THREE[:2], (), ()),
        rakutan.Table(table.decks, [["Pop Quiz"]], (), (), first=7),
    ]
    for subject in subjects:
        report = rakutan.validate(subject)
        assert report.problems
        check(str(report.in_language("ja")), "seat")


@pytest.mark.parametrize(
    ("parse", "text"),
    [
        (rakutan.parse_set, 'name = "箱"'),
        (rakutan.parse_set, '[[departments]]\nname = "甲"\n[[departments]]\nname = "甲"'),
        (rakutan.parse_set, '[[events]]\nname = ""'),
        (rakutan.parse_set, "種類,名前,単位,出席,学科\n専門科目,甲,2,1,\n選択必修,乙,2,1,土木科"),
        (rakutan.parse_set, b"PK\x03\x04"),
        (rakutan.parse_results, "機械科: 英語、えいご"),
        (rakutan.parse_results, "機械科: 英語、英語"),
        (rakutan.parse_results, "機械科: 英語（再履修済み）"),
        (rakutan.parse_setup, 'departments = ["土木科"]\nfirst_term = ["英"]\nsecond_term = []'),
        (rakutan.parse_record, 'game = "rakutan"\n[start]\nseed = 1\ndepartments = ["機械科"]'),
    ],
)
def test_the_faults_of_bad_files_have_no_english(parse, text):
    with pytest.raises(InputError) as error:
        parse(text)
    keys = re.findall("[a-z_]+", text) if isinstance(text, str) else ["Excel", "xlsx", "CSV"]
    check(error.value.message_in("ja"), "courses", *keys)


def test_pages_and_notes_have_no_english():
    scores = rakutan.score(rakutan.Result("甲", Grade("general", 2)))
    for page in (rakutan.setup(5, 1), scores):
        check(unescape(re.sub("<[^>]*>", "", page.html_in("ja"))))
    check(rakutan.attempt("Law", "Cramming").text_in("ja"))
    for event in CARDS.events:
        check(event.description_in("ja"))


@pytest.mark.parametrize(
    "call",
    [
        Game,
        rakutan.setup,
        rakutan.course_decks,
        lambda n: Game(3, first=n),
        lambda n: rakutan.setup(3, first=n),
        lambda n: rakutan.Start(first=n),
        lambda n: rakutan.Table(rakutan.course_decks(3, 1), (), (), (), n),
        lambda n: rakutan.simulate(n, games=1),
        lambda n: scene(turn=n),
        lambda n: scene(conceded=[n]),
        lambda n: scene({"passed": [rakutan.Pass("Drafting", n)]}),
        lambda n: scene().view(n),
        lambda n: scene().log(n),
        lambda n: scene().log(0, n),
        lambda n: scene().concede(n),
    ],
)
def test_a_number_that_is_too_long_to_print_is_refused(call):
    with pytest.raises(CardkitError) as error:
        call(10**5000)
    assert len(str(error.value)) < 200

"""With Japanese chosen, no command says anything in English."""

import html
import json
import plistlib
import re
import sys
from pathlib import Path

import attrs
import pytest
from rich.cells import cell_len

from cardkit import CardkitError, rakutan, rso
from cardkit.cli import language, parser
from cardkit.cli.rakutan.glossary import glossary
from cardkit.cli.rso.card_details import card_lines
from cardkit.cli.rso.glossary import GLOSSARY
from cardkit.core.text import translate
from cardkit.rso.play.japanese_moves import english_line

COMMANDS = [(game, name) for game, names in parser._COMMANDS.items() for name in names]
FEW = "--games 2 --workers 1"
RUNS = {
    ("rso", "validate"): {
        0: ["甲.txt", "甲.txt --explain"],
        1: ["違反.txt"],
        2: [
            "不明.txt --explain",
            "応募",
            "無い.txt",
            "甲.txt --explain --csv",
            "甲.txt --rules 無い",
        ],
    },
    ("rso", "event"): {2: ["応募 -o 結果", "無い -o 結果", "空 -o 結果", "応募"]},
    ("rso", "convert"): {
        0: ["甲.txt"],
        2: ["甲.txt --to dec", "甲.txt -o 乙.txt", "不明.txt", "甲.txt --to 謎", "空"],
    },
    ("rso", "cards"): {
        0: [
            "二重結界",
            "0100",
            "0009",
            "0014",
            "--character 霊夢 --set 1 --show-text",
            "--lineups-for 二重結界",
            "--kind スペル --type 拡散 --tag 人形",
        ],
        2: ["ぬるぽ", "--cost 多", "--does ぬるぽ", "--tag ぬるぽ", "--character ぬるぽ", "--l 1"],
    },
    ("rso", "build"): {
        0: ["霊3紫1 --keep 二重結界"],
        2: ["ぬるぽ", "霊4 --keep ぬるぽ", "霊4 --keep ファイナルスパーク", "霊4 --seed 一"],
    },
    ("rso", "repair"): {0: ["甲.txt", "違反.txt"], 2: ["不明.txt", "応募 -o 丙.txt"]},
    ("rso", "diff"): {0: ["甲.txt 乙.txt", "甲.txt 甲.txt"], 2: ["甲.txt 不明.txt", "甲.txt"]},
    ("rso", "stats"): {
        0: ["甲.txt --draw 二重結界 --draw 2枚スペル --turn 2 --mulligan", "甲.txt --html 表.html"],
        2: ["甲.txt --draw ぬるぽ", "応募 --html 表.html", "甲.txt --json --html 表.html"],
    },
    ("rso", "judge"): {0: ["宴.toml"], 1: ["宴の反則.toml"], 2: ["甲.txt", "単位.toml"]},
    ("rso", "simulate"): {
        0: [f"甲.txt 乙.txt {FEW}", f"甲.txt 乙.txt 甲.txt {FEW} --html 表.html"],
        1: ["甲.txt 違反.txt"],
        2: [
            "甲.txt",
            "甲.txt 乙.txt --games 0",
            "甲.txt 乙.txt --record 一 記録",
            "--agents random",
        ],
    },
    ("rso", "tune"): {
        0: ["甲.txt --against 乙.txt --games 40 --workers 1 --agents random random"],
        2: ["甲.txt", "甲.txt --against", "甲.txt --against 乙.txt --minutes 一"],
    },
    ("rso", "play"): {
        0: ["甲.txt 乙.txt --seed 1 --players random random"],
        2: ["", "甲.txt", "甲.txt 乙.txt --players human", "--resume 宴.toml --seed 1"],
    },
    ("rakutan", "cards"): {
        0: ["", "英語", "--html 表.html"],
        2: ["ぬるぽ", "英語 -o 箱.csv", "-o 箱.pdf", "--cards 甲.txt"],
    },
    ("rakutan", "setup"): {
        0: ["3 --seed 1", "機械科 電気科 建築科 --first 1"],
        2: ["", "9", "機械科 機械科 謎", "3 --specialist-bonus 謎", "3 --hand-size -1"],
    },
    ("rakutan", "validate"): {0: ["箱.toml", "卓.toml"], 2: ["単位.toml", "甲.txt"]},
    ("rakutan", "attempt"): {
        0: ["英語 最前列 後ろの席 こつこつ復習", "英語 過去問"],
        2: ["英語", "ぬるぽ 最前列", "英語 法学"],
    },
    ("rakutan", "score"): {
        0: ["--player 機械科 英語 --player 電気科 法学 回路理論"],
        2: ["--player 機械科 ぬるぽ", "--player 機械科 英語 英語 英語", "宴.toml"],
    },
    ("rakutan", "judge"): {0: ["単位.toml"], 1: ["単位の反則.toml"], 2: ["宴.toml"]},
    ("rakutan", "simulate"): {
        0: [f"3 {FEW}", f"3 {FEW} --html 表.html"],
        2: ["", "3 --agents random random", "3 --謎"],
    },
    ("rakutan", "play"): {
        0: ["3 --seed 1 --players random random heuristic"],
        2: ["", "3 --resume 単位.toml", "--resume 甲.txt"],
    },
}
"""For each command, command lines by their exit status."""

NOT_PROSE = [
    r"^使い方: .*(\n {8}.*)*",
    r"^  (cardkit .*|-\S.*?(  |$)|\[\[.*|\w+ = .*)",  # examples and options in the help
    r"^ {2,4}[a-zA-Z]+(  |$)",  # commands and arguments in the help
    r"cardkit( rso| rakutan)?( [a-z]+)?",
    r"(?a)[-\w/]*\.[a-z]{2,4}\b",  # files
    r"\[[-a-z]+\]|\b[a-z]+(-[a-z]+)+\b",  # codes
    r"--?[a-z][-a-z]*",
    r"英語名 .*",  # a card's English name
    r"'[^'\n]*'|\"[^\"\n]*\"",  # quoted input
    r"指定できる値: .*",  # what to type
    r"\w+( =|:) ",  # keys
]
NAMES = {"for", "Engineers", "Ctrl", "Enter", "Lv", "text", "standard", "casual", "heuristic"}
NAMES |= {"xlsx", "kind", "true", "mm"}
_JAPANESE_NAMES = (card.name_in("ja") for card in rso.standard_pool())
LATIN_NAMES = sorted((n for n in _JAPANESE_NAMES if re.search("[a-z]", n)), key=len, reverse=True)


def english_in(text):
    """The lines that hold an English word. A card that has no Japanese name may be named."""
    for name in LATIN_NAMES:
        text = text.replace(name, "")
    for pattern in NOT_PROSE:
        text = re.sub(pattern, " ", text, flags=re.MULTILINE)
    return [x for x in text.splitlines() if set(re.findall("[A-Za-z]+[a-z]", x)) - NAMES]


def on_console(ran):
    """What a run printed, as a Japanese console shows it."""
    return (ran.out + ran.err).encode("cp932").decode("cp932")


def take_page(path):
    """The words of a page, which is then removed."""
    page = path.read_text("utf-8")
    path.unlink()
    assert '<html lang="ja"' in page
    markup = r'(?s)<style.*?</style>|<code.*?</code>|<p class="other-name".*?</p>|<[^>]*>'
    return html.unescape(re.sub(markup, "\n", page))


@pytest.fixture(scope="module")
def files():
    first, second = (rso.build_deck(lineup, seed=1) for lineup in ("霊3紫1", "魔理沙4"))
    texts = {
        "甲.txt": rso.format_deck(first, lang="ja"),
        "乙.txt": rso.format_deck(second, lang="ja"),
    }
    texts["違反.txt"] = texts["甲.txt"] + "\n4 ファイナルスパーク\n"
    texts["不明.txt"] = texts["甲.txt"] + "\n3 二重結果\n"
    entries = {f"応募/{name}": f"名前: 佐藤\n{text}" for name, text in texts.items()}
    return texts | entries | {"応募/写真.png": ""}, first, second


@pytest.fixture
def japanese(cardkit, files):
    texts, first, second = files
    for folder in ("応募", "空"):
        Path(folder).mkdir()
    for name, text in texts.items():
        Path(name).write_text(text, "utf-8")
    games = {"宴": (rso, rso.Game(first, second, seed=1)), "単位": (rakutan, rakutan.Game(3, 1))}
    for name, (package, game) in games.items():
        for _ in range(12):
            game.apply(game.legal_actions()[-1])
        package.save_record(game.record(), f"{name}.toml")
        wrong = "dodge" if package is rso else "attempt Retake"
        package.save_record(attrs.evolve(game.record(), actions=[wrong]), f"{name}の反則.toml")
    rakutan.save_set(rakutan.standard_set(), "箱.toml")
    rakutan.save_setup(rakutan.setup(3, 1), "卓.toml")
    return lambda *words, **more: cardkit(*words, "--lang", "ja", **more)


def test_the_check_finds_english():
    assert english_in("甲.txt: legal\n  エラー [deck-size]: remove 1\n甲.txt: 適正") != []
    assert english_in("cardkit: no such file\nDiscards: the top") != []


@pytest.mark.parametrize("words", [(), ("rso",), ("rakutan",), ("serve",), *COMMANDS], ids=" ".join)
def test_help(cardkit, monkeypatch, words):
    monkeypatch.setenv("COLUMNS", "80")
    ran = cardkit(*words, "--help", "--lang", "ja")
    assert (ran.status, english_in(on_console(ran))) == (0, [])
    assert ran.out.startswith(" ".join(["使い方: cardkit", *words]))
    helps = [line for line in ran.out.splitlines() if re.match(" {16}.*[ぁ-ん]", line)]
    assert all(cell_len(line) <= 80 for line in helps)


@pytest.mark.parametrize(
    "words", [(), ("謎",), ("rso",), ("rso", "謎"), ("serve", "--port", "謎")], ids=" ".join
)
def test_a_line_with_no_game_or_command(cardkit, words):
    ran = cardkit(*words, "--lang", "ja")
    assert (ran.status, english_in(on_console(ran))) == (2, [])


@pytest.mark.parametrize("command", COMMANDS, ids=" ".join)
def test_good_and_bad_input(japanese, command):
    """A new command fails here until it has its runs."""
    for status, lines in RUNS[command].items():
        for line in lines:
            ran = japanese(*command, *line.split())
            pages = [take_page(path) for path in Path().rglob("*.html")]
            said = "\n".join([on_console(ran), *pages])
            assert said.strip()
            assert (line, ran.status, english_in(said)) == (line, status, [])


@pytest.mark.parametrize(
    ("start", "terms"),
    [
        ("rso play 甲.txt 乙.txt", GLOSSARY),
        ("rakutan play 3", glossary(rakutan.Options())),
    ],
    ids=["rso", "rakutan"],
)
def test_a_whole_game(japanese, start, terms):
    asked = [
        "ヘルプ",
        "ログ",
        "盤面",
        "保存",
        "？１",
        "？英語",
        "？二重結界",
        "ぬるぽ",
        "９９",
        "投了　１",
    ]
    asked += [f"？{translate(term.name, 'ja')}" for term in terms]
    moves = ["待った", "1", "1", "待った", *["2", "1"] * 400]
    ran = japanese(*start.split(), "--seed", 1, stdin="\n".join([*asked, *moves]))
    assert (ran.status, english_in(on_console(ran))) == (0, [])
    assert all(translate(term.meaning, "ja")[:8] in ran.out for term in terms)
    assert "取り消しました" in ran.out
    assert ran.out.endswith("の勝ち。\n")


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_japanese_command_is_understood_in_either_language(cardkit, lang):
    ran = cardkit("rakutan", "play", 3, "--lang", lang, "--save", "a.toml", stdin="投了\n")
    assert (ran.status, rakutan.load_record("a.toml").actions[0]) == (0, "concede 0")


def test_a_shared_keyboard_is_not_offered_undo(cardkit):
    players = ["--players", "human", "human", "random"]
    assert "'undo'" in cardkit("rakutan", "play", 3, stdin="quit\n").out
    shared = cardkit("rakutan", "play", *players, stdin="\nquit\n").out
    assert ("'concede'" in shared, "'undo'" in shared) == (True, False)


def test_each_command_reads_the_japanese_of_the_one_before(japanese, files):
    text = files[0]["違反.txt"]
    for command in ("repair", "stats", "convert", "repair", "validate"):
        status, text, _ = japanese("rso", command, "-", stdin=text)
        assert status == 0


def test_json_changes_only_its_messages(cardkit, japanese):
    words = ["rso", "validate", "違反.txt", "--json"]
    english, other = (json.loads(run(*words).out) for run in (cardkit, japanese))
    assert (other["result"], other.keys()) == ("illegal", english.keys())
    for ours, theirs in zip(other["problems"], english["problems"], strict=True):
        assert english_in(ours.pop("message")) == []
        assert ours.items() < theirs.items()


def test_a_card_is_described_in_json_in_the_language(cardkit):
    card = json.loads(cardkit("rso", "cards", "0100", "--json", "--lang", "ja").out)
    assert ("低速移動" in card["description"], english_in(card["description"])) == (True, [])


def test_every_printed_card_is_shown_with_its_ruling():
    pool = rso.standard_pool()
    ruled = [card for card in pool if rso.abilities_of(card).ruling]
    rulings = [card_lines(card, pool, "ja")[-1] for card in ruled]
    assert {line[:3] for line in rulings} == {"裁定:"}
    assert english_in("\n".join(rulings)) == []


def test_a_fan_made_card_keeps_its_own_title_and_ruling():
    pool = rso.standard_pool()
    abilities = attrs.evolve(rso.abilities_of(pool["0100"]), ruling="Its own placing counts.")
    card = attrs.evolve(pool["0100"], id="F001", set=0, title="The Guest", abilities=abilities)
    assert card.facts("ja")["二つ名"] == "The Guest"
    assert card_lines(card, pool, "ja")[-1] == "裁定: Its own placing counts."
    assert "二つ名" not in pool["0100"].facts("ja")


def test_a_bad_until_names_places_that_can_be_typed(files):
    game = rso.Game(*files[1:], seed=1)
    with pytest.raises(CardkitError) as caught:
        game.play("until 昼")
    places = re.findall("「(.+?)」", caught.value.message_in("ja"))
    assert [english_line(f"until {place}") for place in places] == [
        f"until {place}" for place in ("replenishing", "battle", "preparation", "end")
    ]


def test_csv_keeps_its_english_titles(cardkit, japanese):
    words = ["rso", "simulate", "甲.txt", "乙.txt", *FEW.split(), "--csv"]
    english, other = (run(*words).out.splitlines()[:10] for run in (cardkit, japanese))
    assert english == other


def test_bars_start_in_one_column(japanese):
    lines = japanese("rso", "stats", "甲.txt").out.split("#\n")[1].splitlines()[1:]
    assert len({cell_len(line.partition("■")[0]) for line in lines}) == 1


@pytest.mark.parametrize(
    ("variables", "is_terminal", "words", "lang"),
    [
        ({"LANG": "ja_JP.UTF-8"}, True, [], "ja"),
        ({"LANG": "ja_JP.UTF-8"}, False, [], "en"),
        ({"LANG": "ja_JP.UTF-8"}, True, ["--lang=en"], "en"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "C"}, True, [], "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "ja_JP.SJIS"}, True, [], "ja"),
        ({"LANG": "en_GB", "LANGUAGE": "fr:ja:en"}, True, [], "ja"),
        ({"LANG": "fr_FR"}, True, [], "en"),
        ({"LANG": "C"}, False, ["a.txt", "--lang", "ja"], "ja"),
        ({"LANG": "C"}, False, ["--", "--lang", "ja"], "en"),
    ],
)
def test_the_choice_of_language(monkeypatch, variables, is_terminal, words, lang):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    assert language.language_of(words) == lang


def test_a_mac_without_variables_has_its_preferred_language(monkeypatch, tmp_path):
    settings = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    settings.parent.mkdir(parents=True)
    settings.write_bytes(plistlib.dumps({"AppleLanguages": ["ja-JP", "en-JP"]}))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert language.language_of([]) == "ja"

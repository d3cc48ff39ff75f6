"""The commands as a person meets them, through a pseudo-terminal."""

import os
import re
import shlex
import signal
import sys
from pathlib import Path

import pytest

from cardkit import rakutan, rso
from tests.rakutan.scenes import TWO, on_top, scene
from tests.rso import SPARKS

if os.name != "posix":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

import pexpect

# Forking a process that has threads is safe here: the child runs another program at once.
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")

REIMU = rso.build_deck("Reimu 4", seed=1)
STARTS = {"rso": ["a.txt", "b.txt", "--seed", "1"], "rakutan": ["3", "--seed", "1"]}
CLEAR = "\x1b[2J\x1b[3J\x1b[H"


class Terminal:
    def __init__(self, *words):
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "cardkit", *words],
            encoding="utf-8",
            codec_errors="replace",
            dimensions=(50, 160),
        )
        self.child.delaybeforesend = None

    def read(self, prompt="\n> "):
        self.child.expect_exact(prompt)
        return self.child.before

    def type(self, line, prompt="\n> "):
        self.child.sendline(line)
        return self.read(prompt)

    def end(self, status=0):
        text = self.child.read()
        assert self.child.wait() == status, text
        assert "Traceback" not in text
        return text


@pytest.fixture
def terminal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rso.save_deck(SPARKS, "a.txt")
    rso.save_deck(REIMU, "b.txt")
    opened = []

    def start(*words):
        opened.append(Terminal(*words))
        return opened[-1]

    yield start
    for each in opened:
        each.child.close(force=True)


def saved(name):
    module = {"rso": rso, "rakutan": rakutan}[name]
    return module.Game.from_record(module.load_record(f"{name}-game-1.toml"))


def board(text):
    return text[text.rindex("\n== ") :].partition("\r\nType a number")[0].strip()


@pytest.mark.parametrize(
    ("name", "card", "fact", "illegal"),
    [
        ("rso", "Master Spark", "Marisa 2", "dodge"),
        ("rakutan", "English", "credits for", "done"),
    ],
)
def test_mistakes_questions_saving_and_resuming(terminal, name, card, fact, illegal):
    first = terminal(name, "play", *STARTS[name])
    opening = first.read()
    assert "  1. " in opening
    first.type("save")
    before = saved(name).record()
    for mistake in ("", "0", "99", "0000000010", "pas", "? no such card", "²²"):
        assert "Type a number" in first.type(mistake)
    os.write(first.child.child_fd, b"\xe2\x28")
    assert "Type a number" in first.type("")
    assert re.search(r"\[[a-z-]+\]", first.type(illegal))
    assert fact in first.type(f"? {card}")
    assert board(first.type("board")) == board(opening)
    first.type("save")
    assert saved(name).record() == before

    last = first.type("1")
    first.child.sendeof()
    assert f"--resume {name}-game-1.toml" in first.end()
    after_one = saved(name).record().actions
    assert len(after_one) > len(before.actions)

    second = terminal(name, "play", "--resume", f"{name}-game-1.toml")
    assert board(second.read()) == board(last)
    second.type("1")
    second.child.sendintr()
    assert "Saved." in second.end()
    after_two = saved(name).record().actions
    assert after_two[: len(after_one)] == after_one != after_two


@pytest.mark.parametrize("name", STARTS)
def test_a_whole_game_and_its_record(terminal, name):
    play = terminal(name, "play", *STARTS[name], "--save", f"{name}-game-1.toml")
    while play.child.expect_exact(["\n> ", "Won by "]) == 0:
        play.child.sendline("1")
    ending = play.end()
    reason = saved(name).outcome.reason
    assert {"hp": "has no HP left", "deck-out": "has no deck left"}.get(reason, reason) in ending


@pytest.mark.parametrize("name", STARTS)
def test_the_screen_is_the_same_whatever_the_hidden_cards_are(terminal, name):
    screens = []
    for hidden in (0, 1):
        if name == "rso":
            mine = rso.Side(lineup="Marisa", sp=3, hand=["0206", "0202"], deck=[f"020{hidden + 3}"])
            secret = [["0103", "0112"], ["0105", "0109"]][hidden]
            theirs = rso.Side(lineup="Reimu", hand=secret, deck=secret)
            position = rso.Position(a=mine, b=theirs, phase=rso.Phase.PREPARATION)
            rso.save_record(rso.Game.from_position(position).record(), f"{hidden}.toml")
        else:
            game = rakutan.Game(3, seed=1).view(0).sample(hidden)
            rakutan.save_record(game.record(), f"{hidden}.toml")
        play = terminal(name, "play", "--resume", f"{hidden}.toml")
        screens.append([play.read(), play.type("log"), play.type("? 2"), play.type("use 0112")])
    assert Path("0.toml").read_text("utf-8") != Path("1.toml").read_text("utf-8")
    assert screens[0] == screens[1]


@pytest.mark.parametrize("name", STARTS)
def test_two_games_in_one_folder_outlast_closed_terminals(terminal, name):
    first = terminal(name, "play", *STARTS[name])
    first.read()
    second = terminal(name, "play", *STARTS[name])
    boards = [board(first.type("1")), board(second.read())]
    for play in (first, second):
        play.child.kill(signal.SIGKILL)
    resumed = [terminal(name, "play", "--resume", f"{name}-game-{n}.toml") for n in (1, 2)]
    assert [board(play.read()) for play in resumed] == boards
    assert boards[0] != boards[1]


@pytest.mark.parametrize("name", STARTS)
def test_undo_goes_back_to_each_of_the_persons_decisions_and_the_file_follows(terminal, name):
    play = terminal(name, "play", *STARTS[name])
    earlier = [(board(play.read()), saved(name).record())]
    assert "to take back" in play.type("undo")
    for _ in range(6):
        earlier.append((board(play.type("1")), saved(name).record()))
    play.type("quit", "Saved.")
    assert len(earlier.pop()[1].actions) > len(earlier[0][1].actions) + 6  # Agents moved too.
    resumed = terminal(name, "play", "--resume", f"{name}-game-1.toml")
    resumed.read()
    while earlier:
        assert (board(resumed.type("undo")), saved(name).record()) == earlier.pop()
    assert "to take back" in resumed.type("undo")


def test_a_hint_ranks_the_choices_and_makes_no_move(terminal):
    play = terminal("rso", "play", *STARTS["rso"])
    opening = play.read()
    ranked = re.findall(r"(\d+)% +(\d+\. .*)", play.type("hint"))
    assert sorted(choice for _, choice in ranked) == re.findall(r"(?m)^ +(\d+\. .*)", opening)
    chances = [int(chance) for chance, _ in ranked]
    assert len(chances) > 1
    assert chances == sorted(chances, reverse=True)
    assert board(play.type("board")) == board(opening)


def test_after_undo_the_next_move_is_told_afresh(terminal):
    play = terminal("rakutan", "play", *STARTS["rakutan"])
    play.read()
    first = play.type("draw")
    play.type("undo")
    assert "Seat 0 (Mechanical) draws" in first
    assert play.type("draw") == first


def test_nobody_can_undo_at_a_shared_keyboard(terminal):
    play = terminal("rakutan", "play", "--seed", "1", "--players", "human", "human", "random")
    play.read("press Enter. ")
    play.type("")
    play.type("draw")
    assert "only for one person" in play.type("undo")
    assert saved("rakutan").record().actions == ("draw",)


@pytest.mark.parametrize(
    ("name", "line", "end"),
    [("rso", "concede A", "Won by B: A conceded."), ("rakutan", "concede 0", "ran out.")],
)
def test_a_person_concedes_only_their_own_seat(terminal, name, line, end):
    play = terminal(name, "play", *STARTS[name], "--save", f"{name}-game-1.toml")
    play.read()
    assert "by itself" in play.type("concede 1")
    play.child.sendline("Concede")
    assert play.end().rstrip().endswith(end)
    game = saved(name)
    assert [text for text in game.record().actions if "concede" in text] == [line]
    assert 0 not in game.outcome.winners


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        (
            "rso",
            {
                "Protection (2)": "damage is lowered",
                "penetration": "Protection does not count",
                "信仰": "damage of up to",
                "Unfocused Movement": "is Concentration",
                "focused movement 1": "is Spread",
                "Guided Bullets": "neither Movement",
                "ＡＶ": "when it attacks",
                "ev": "evasion",
                "BV": "dodge",
            },
        ),
        (
            "rakutan",
            {"chips": "no credits", "pass mark": "60", "Credit Maniac": "5", "Retake": "0 credits"},
        ),
    ],
)
def test_terms_are_listed_and_explained(terminal, name, answers):
    play = terminal(name, "play", *STARTS[name])
    play.read()
    for term, words in answers.items():
        assert words in " ".join(play.type(f"? {term}").split())
    listed = " ".join(play.type("?").partition("Terms: ")[2].split()).rstrip(".").split(", ")
    assert len(listed) > len(answers)
    for term in listed:
        assert play.type(f"? {term}").splitlines()[1].startswith(term)


def test_the_rso_screen_names_discards_and_asks_in_words_that_can_be_typed(terminal):
    mine = rso.Side(lineup="Marisa", hand=["0206"], discard=["0211", "0202", "0211"])
    position = rso.Position(a=mine, b=rso.Side(lineup="Reimu"), phase=rso.Phase.PREPARATION)
    game = rso.Game.from_position(position)
    rso.save_record(game.record(), "rso-game-1.toml")
    play = terminal("rso", "play", "--resume", "rso-game-1.toml")
    screen = play.read()
    assert '0211 Borrowing x2, 0202 Magic Sign "Milky Way"' in screen
    assert game.label(game.view(0).prompt) in screen
    play.child.sendline(re.search(r"1\. (.*)\r", screen)[1].upper())
    play.child.sendeof()
    play.end()
    assert saved("rso").record().actions[0] == "place 0206"


def test_the_rakutan_screen_names_discards_and_the_card_that_asks(terminal):
    game = scene(TWO, discards=["Deep Bow", "Front Row", "Front Row"], **on_top("Overslept"))
    rakutan.save_record(game.record(), "game.toml")
    play = terminal("rakutan", "play", "--resume", "game.toml")
    play.read()
    screen = play.type("draw from the deck")
    assert "Discards: Deep Bow, Front Row x2, Overslept" in screen
    assert "Overslept: discard 1 card" in screen


def test_a_finished_game_leaves_no_file_that_nobody_asked_for(terminal):
    terminal("rakutan", "play", "--seed", "1", "--players", "random", "random", "random").end()
    assert not list(Path().glob("*.toml"))


def test_people_at_one_keyboard_see_only_their_own_hands(terminal):
    play = terminal("rso", "play", *STARTS["rso"], "--players", "human", "human")
    private = [set(SPARKS.cards) - set(REIMU.cards), set(REIMU.cards) - set(SPARKS.cards)]
    text, seats = play.read("press Enter. "), set()
    for _ in range(4):
        seat = "AB".index(re.fullmatch(r"Pass the keyboard to (.), then ", text.split(CLEAR)[1])[1])
        seats.add(seat)
        screen = play.type("")
        assert "in hand" in screen
        # Both only pass, and so no card has come to light.
        assert not [card for card in private[1 - seat] if card.name in screen]
        while True:
            play.child.sendline("pass")
            if play.child.expect_exact(["\n> ", "press Enter. "]):
                break
        text = play.child.before
    assert seats == {0, 1}
    play.child.sendintr()
    hint = shlex.split(play.end().partition("Go on with ")[2])
    assert hint == ["--resume", "rso-game-1.toml"]
    assert "Pass the keyboard" in terminal("rso", "play", *hint).read("press Enter. ")


def test_at_a_rakutan_table_the_next_person_is_not_told_what_was_drawn(terminal):
    play = terminal("rakutan", "play", "--seed", "1", "--players", "human", "human", "human")
    play.read("press Enter. ")
    play.type("")
    while True:
        play.child.sendline("1")
        if play.child.expect_exact(["\n> ", "press Enter. "]):
            break
    assert f"{CLEAR}Pass the keyboard to seat 1" in play.child.before
    drawn = re.findall(r"Seat 0 \S+ draws (.+) from the deck", play.type(""))
    assert set(drawn) == {"a card"}


@pytest.mark.parametrize("workers", ["1", "2"])
def test_simulate_shows_progress_and_reports_on_ctrl_c(terminal, workers):
    words = ["a.txt", "b.txt", "--games", "1000000", "--workers", workers, "--json"]
    run = terminal("rso", "simulate", *words)
    run.read(" of 1,000,000 games")
    run.child.sendintr()
    text = run.end(130)
    assert 0 < int(re.search(r'"games": (\d+)', text)[1]) < 1_000_000
    assert '"interrupted": true' in text

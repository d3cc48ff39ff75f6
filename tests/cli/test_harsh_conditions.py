"""The commands on closed pipes, full disks and consoles that lack letters."""

import io
import json
import os
import sys
from itertools import count

import pytest

from cardkit import rakutan, rso
from cardkit.cli import main
from cardkit.cli.shared.simulating import CAVEAT
from tests.rso import SPARKS

QUICK = "--workers 1 --agents random random"
PLAYS = {"rso": "rso play a.txt a.txt --seed 1", "rakutan": "rakutan play 3 --seed 1"}
LONG_WORK = [
    f"rso simulate a.txt a.txt --games 2 {QUICK} --html",
    f"rso tune a.txt --against a.txt --collection a.txt --games 40 {QUICK} -o",
    "rakutan simulate 3 --games 2 --workers 1 --agents random --html",
    *(f"{line} --save" for line in PLAYS.values()),
]


@pytest.fixture(autouse=True)
def _deck(cardkit):
    rso.save_deck(SPARKS, "a.txt")


@pytest.fixture
def broken_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "w") as stream:  # closing fails if the command left anything unwritten
        yield stream


def fill_disk(monkeypatch, after):
    writes = count()

    def sync(_):
        if next(writes) >= after:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", sync)


@pytest.mark.parametrize("closed", ["stdin", "stdout", "stderr"])
@pytest.mark.parametrize("line", ["rso validate a.txt a.txt --csv", PLAYS["rakutan"]])
def test_a_closed_stream_is_no_fault(monkeypatch, capsys, closed, line):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO()))
        patch.setattr(sys, closed, None)
        assert main(line.split()) == 0
    assert "2 decks" not in capsys.readouterr().out


@pytest.mark.parametrize("line", ["--help", "rso validate a.txt", "rso cards"])
def test_a_closed_pipe_ends_quietly(cardkit, monkeypatch, broken_pipe, line):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", broken_pipe)
        assert cardkit(*line.split()) == (2, "", "")


def test_the_result_does_not_depend_on_standard_error(cardkit, monkeypatch, broken_pipe):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", broken_pipe)
        ran = cardkit("rso", "repair", "a.txt", "--to", "code")
    assert (ran.status, ran.out.strip()) == (0, rso.format_deck(SPARKS, "code"))


@pytest.mark.parametrize("encoding", ["ascii", "cp932", "cp1252"])
def test_json_stays_json_on_a_console_that_lacks_a_letter(cardkit, monkeypatch, encoding):
    console = io.TextIOWrapper(io.BytesIO(), encoding)
    console.isatty = lambda: True
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", console)
        cardkit("rso", "validate", "--json", stdin="Name: é 霊 🎴\nMarisa 4")
    assert json.loads(console.buffer.getvalue().decode(encoding))["name"] == "é 霊 🎴"


@pytest.mark.parametrize("encoding", ["cp932", "utf-8", "utf-8-sig"])
def test_piped_answers_are_read_as_a_file_is(cardkit, encoding):
    ran = cardkit(*PLAYS["rakutan"].split(), stdin="？ 英語\r\n".encode(encoding))
    assert "> English (general)" in ran.out


@pytest.mark.parametrize("line", LONG_WORK)
def test_a_full_disk_is_found_before_the_games(cardkit, monkeypatch, line):
    fill_disk(monkeypatch, after=0)
    ran = cardkit(*line.split(), "out.txt")
    assert ran == (2, "", "cardkit: cannot write out.txt: no space left on device\n")
    assert os.listdir() == ["a.txt"]


@pytest.mark.parametrize("line", LONG_WORK[:3])
def test_results_outlast_a_disk_that_fills(cardkit, monkeypatch, line):
    fill_disk(monkeypatch, after=1)
    ran = cardkit(*line.split(), "out.txt")
    assert (ran.status, str(CAVEAT) in ran.out, "to standard output" in ran.err) == (2, True, True)
    if "tune" in line:
        assert not rso.diff(rso.parse_deck(ran.out), SPARKS)


@pytest.mark.parametrize(("name", "game"), [("rso", rso), ("rakutan", rakutan)])
def test_a_game_outlasts_a_disk_that_fills(cardkit, monkeypatch, tmp_path, name, game):
    cardkit(*PLAYS[name].split(), "--save", "saved.toml", stdin="1\n1\n")
    fill_disk(monkeypatch, after=1)
    ran = cardkit(*PLAYS[name].split(), stdin="1\n1\n")
    (tmp_path / "printed.toml").write_text(ran.out.rpartition("> \n")[2], "utf-8")
    assert ran.status == 2
    assert game.load_record("printed.toml") == game.load_record("saved.toml")


def test_a_finished_game_is_saved_though_nobody_reads_on(cardkit, monkeypatch, broken_pipe):
    broken_pipe.reconfigure(line_buffering=True)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", broken_pipe)
        ran = cardkit(*PLAYS["rso"].split(), "--players", "random", "random", "--save", "game.toml")
    assert ran.status == 2
    assert rso.Game.from_record(rso.load_record("game.toml")).over


def test_running_out_of_memory_is_no_verdict(cardkit, monkeypatch):
    def exhaust(*_, **__):
        raise MemoryError

    monkeypatch.setattr(rso, "load_entries", exhaust)
    assert cardkit("rso", "validate", "a.txt") == (2, "", "cardkit: out of memory\n")

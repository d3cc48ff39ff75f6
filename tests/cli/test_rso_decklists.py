import csv
import io
import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import attrs
import pytest

from cardkit import rso
from tests.rso import SPARKS, changed
from tests.rso.test_pool import FAN

LEGAL = rso.format_deck(SPARKS)
ILLEGAL = rso.format_deck(changed(SPARKS, {"0011": 0, "0208": 1}))


@pytest.fixture
def entries(cardkit):
    Path("entries/late").mkdir(parents=True)
    Path("entries/a.txt").write_text("Marisa 4\n3 Mastr Spark")
    Path("entries/b.TXT").write_text(ILLEGAL)
    Path("entries/photo.jpg").touch()
    rso.save_deck(SPARKS, "entries/late/c.dec")


@pytest.mark.parametrize(("text", "status"), [(LEGAL, 0), (ILLEGAL, 1), ("asdasd", 2), ("", 2)])
def test_exit_status(cardkit, text, status):
    assert cardkit("rso", "validate", "-", stdin=text).status == status


def test_a_folder_is_read_to_the_end_and_summed_up(cardkit, entries):
    status, out, _ = cardkit("rso", "validate", "entries", "missing.txt")
    assert status == 2
    assert "line 2: error [unknown-card]" in out
    assert "4 decks: 1 legal, 1 illegal, 2 unreadable" in out
    assert f"not read: {Path('entries/photo.jpg')}" in out


@pytest.mark.parametrize("command", ["validate", "convert", "repair", "stats"])
def test_options_may_stand_between_files(cardkit, command):
    for name in ("a.txt", "-b.txt"):
        Path(name).write_text(LEGAL)
    mixed = cardkit("rso", command, "a.txt", "--lang", "ja", "./-b.txt")
    assert mixed == cardkit("rso", command, "a.txt", "./-b.txt", "--lang", "ja")
    assert (mixed.status, cardkit("rso", command, "--", "-b.txt").status) == (0, 0)


def test_an_empty_folder_is_no_success(cardkit):
    assert cardkit("rso", "validate", ".").status == 2


def test_json(cardkit, entries):
    _, out, err = cardkit("rso", "validate", "entries", "--json", "--lang", "ja")
    unreadable, illegal, legal = map(json.loads, out.splitlines())
    assert (unreadable["legal"], unreadable["problems"][0]["line"]) == (False, 2)
    assert illegal["problems"][0]["cards"] == ["0208"]
    assert (legal["name"], legal["lineup"]) == ("Sparks", "魔理沙 2, アリス 1, パチュリー 1")
    assert rso.parse_deck(legal["code"]) == SPARKS
    assert "デッキ3個" in err


def test_a_name_stays_text(cardkit):
    text = rso.format_deck(attrs.evolve(SPARKS, name="=A1\x1b[2J\x9b"), "toml")
    for style in ([], ["--json"], ["--csv"]):
        out = cardkit("rso", "validate", *style, stdin=text).out
        assert not {"\x1b", "\x9b"} & set(out)
    assert next(csv.DictReader(io.StringIO(out)))["name"].startswith("'=A1")


def test_saved_results_are_marked_as_utf_8_and_replace_nothing_unasked(cardkit):
    save = ["rso", "validate", "--lang", "ja", "-o", "results.csv"]
    ran = cardkit(*save, stdin=ILLEGAL)
    assert (ran.status, ran.out.startswith("-: 違反")) == (1, True)
    saved = Path("results.csv").read_bytes()
    assert saved.decode().startswith("\ufefffile,result,legal,name,lineup,code,problems,player\n")
    assert "魔理沙 2" in saved.decode()
    assert cardkit(*save, stdin=LEGAL).status == 2
    assert Path("results.csv").read_bytes() == saved
    printed = cardkit(*save, "--force", "--csv", stdin=LEGAL).out
    assert Path("results.csv").read_text("utf-8-sig") == printed


def test_rules_and_cards(cardkit):
    assert cardkit("rso", "validate", "--rules", "casual", stdin=ILLEGAL).status == 0
    Path("cup.toml").write_text('banned = ["Master Spark"]')
    assert "banned" in cardkit("rso", "validate", "--rules", "cup.toml", stdin=LEGAL).out
    assert cardkit("rso", "validate", "--rules", "nope.toml", stdin=LEGAL).status == 2
    Path("fan.toml").write_text(FAN)
    ran = cardkit("rso", "validate", "--cards", "fan.toml", "--json", stdin="Yuuka 4\n3 F101")
    assert (ran.status, json.loads(ran.out)["code"]) == (1, None)


def test_convert_pipes_into_validate(cardkit):
    code = cardkit("rso", "convert", "--to", "code", stdin=LEGAL).out
    assert cardkit("rso", "validate", stdin=code).status == 0
    assert cardkit("rso", "validate", code.strip()).status == 0


def test_convert_replaces_a_file_only_when_forced(cardkit):
    Path("a.txt").write_text(LEGAL.lower())
    assert cardkit("rso", "convert", "a.txt", "-o", "a.txt").status == 2
    assert Path("a.txt").read_text() == LEGAL.lower()
    assert cardkit("rso", "convert", "a.txt", "-o", "a.txt", "--force").status == 0
    assert "Master Spark" in Path("a.txt").read_text()


def test_convert_a_folder(cardkit, entries):
    status, _, err = cardkit("rso", "convert", "entries", "--to", "toml", "-o", "kept")
    assert (status, "a.txt: line 2" in err, "photo.jpg" in err) == (2, True, True)
    assert rso.load_deck("kept/late/c.toml") == SPARKS
    assert rso.load_deck("kept/b.toml") == rso.parse_deck(ILLEGAL)


@pytest.mark.parametrize("words", [[], ["rso"], ["rso", "validate"], ["rso", "convert"]])
def test_help_shows_examples(cardkit, words):
    assert "examples:\n  cardkit " in cardkit(*words, "--help").out


def test_a_games_help_has_only_its_own_examples(cardkit):
    assert "rso" not in cardkit("rakutan", "--help").out


def test_version(cardkit):
    assert cardkit("--version")[:2] == (0, f"cardkit {version('cardkit')}\n")


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_terminal_gets_colour_and_no_markup(tmp_path):
    import pty

    (tmp_path / "a.txt").write_text(f"Name: [bold]x\x1b]0;y\n{ILLEGAL}")
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "cardkit", "rso", "validate", tmp_path / "a.txt"]
    env = {"TERM": "xterm", "COLUMNS": "200", "PYTHONIOENCODING": "cp932"}
    assert subprocess.run(command, stdout=theirs, env=env, check=False).returncode == 1
    shown = os.read(ours, 10_000).decode("cp932")
    os.close(ours)
    os.close(theirs)
    assert "\x1b[1;31millegal" in shown
    assert "[bold]x\\u001b]0;y" in shown

import os
import pickle
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from cardkit import CardkitError, InputError
from cardkit.core.io import files
from cardkit.core.text import from_cell, printable, to_cell

RESULTS = Path(__file__).parents[3] / "docs/examples/rakutan/results.toml"


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    path = tmp_path / "deck.txt"
    path.write_text("old")

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(CardkitError, match="no space left"):
        files.write_atomically(path, b"new")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_a_write_keeps_the_link_and_the_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    files.write_atomically(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )


def test_the_size_limit_is_exact(tmp_path):
    (tmp_path / "a").write_bytes(b"12345")
    assert files.read_bytes(tmp_path / "a", 5) == b"12345"
    with pytest.raises(InputError, match="over the limit") as caught:
        files.read_bytes(tmp_path / "a", 4)
    assert pickle.loads(pickle.dumps(caught.value)).problems == caught.value.problems


@given(st.text(alphabet="'=+-@ \ta＝", max_size=5))
def test_a_cell_is_no_formula_and_reads_back(text):
    assert from_cell(to_cell(text)) == text
    assert not to_cell(text).lstrip(" ").startswith(tuple("=+-@＝"))


def test_printable_spells_out_what_steers_a_terminal():
    assert printable("a\x1b[2J\x9b\u202e\n　é") == "a\\u001b[2J\\u009b\\u202e\\u000a　é"


@pytest.mark.parametrize("write", [files.check_writable, lambda p: files.write_atomically(p, b"")])
def test_a_read_only_file_is_kept(tmp_path, monkeypatch, write):
    path = tmp_path / "deck.txt"
    path.write_text("old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # no mode would stop root
    with pytest.raises(CardkitError, match="read-only"):
        write(path)
    assert path.read_text() == "old"


def test_a_trial_write_leaves_nothing(tmp_path):
    files.check_writable(tmp_path / "new.txt")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("end", ["", "\x1a"])
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp932") for name in ("霊夢", "機械科", "表太郎", "たろう")),
        *((name, "cp1252") for name in ("Jürgen", "Reimu’s deck", "“Sparks”")),
        *((name, "utf-8") for name in ("霊夢", "é")),
        ("霊夢", "utf-8-sig"),
        ("霊夢", "utf-16"),
    ],
)
def test_one_foreign_name_among_english_keys(name, encoding, end):
    text = RESULTS.read_text("utf-8").replace("Mechanical", name).replace("\n", "\r\n")
    assert files.decode((text + end).encode(encoding)) == text


@pytest.mark.parametrize(
    "text", ["霊夢", "表太郎", "枚数,番号\n3,0206", 'name = "人形杯"\nlast_set = 6']
)
def test_japanese_in_shift_jis(text):
    assert files.decode(text.encode("cp932")) == text


@pytest.mark.parametrize("encoding", ["cp932", "utf-8", "utf-16"])
def test_a_japanese_name_above_an_english_list(encoding):
    text = "Player: 山田太郎\nMarisa 4\n" + "3 Master Spark\n" * 13 + "1《Kedama》\n"
    assert files.decode(text.encode(encoding)) == text

"""The manual's examples run, and print what it says."""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cardkit import rso

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize(
        "page", pages, ids=lambda page: page.relative_to(ROOT).as_posix()
    )


@pytest.fixture(autouse=True)
def _in_a_copy(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "docs/examples", tmp_path / "docs/examples")
    monkeypatch.chdir(tmp_path)


@pages_with("pycon")
def test_python_examples(page):
    text = "\n".join(blocks(page, "pycon"))
    test = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=FLAGS).run(test).failed == 0


@pytest.mark.skipif(os.name != "posix", reason="the examples are for a POSIX shell")
@pages_with("console")
def test_command_examples(page):
    define = f'cardkit() {{ "{sys.executable}" -m cardkit "$@"; }}; exec 2>&1\n'
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.M)[1:]:
        command, _, expected = example.partition("\n")
        ran = subprocess.run(define + command, shell=True, capture_output=True, encoding="utf-8")
        assert doctest.OutputChecker().check_output(expected, ran.stdout, FLAGS), (
            command,
            ran.stdout,
        )


def test_the_sample_decks_are_legal_but_for_the_one_that_shows_errors():
    decks = {path.name: rso.load_deck(path) for path in Path("docs/examples").glob("*.txt")}
    assert [name for name, deck in decks.items() if not rso.validate(deck).legal] == ["entry.txt"]

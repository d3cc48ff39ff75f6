import json
from pathlib import Path

import pytest

from cardkit import rso
from tests.cli.test_rso_decklists import ILLEGAL, LEGAL
from tests.rso import POOL, SPARKS, cards_of


def test_the_commands_pipe_into_one_another(cardkit):
    text = cardkit("rso", "cards", "Final Spark").out
    for words in (["build", "-"], ["stats"], ["repair"], ["stats", "--lang", "ja"], ["validate"]):
        status, text, _ = cardkit("rso", *words, stdin=text)
        assert status == 0
    assert "legal - Marisa 4" in text


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_table_of_cards_reads_back(cardkit, lang):
    deck = rso.parse_deck(cardkit("rso", "cards", "--lang", lang).out)
    assert deck.copies() == dict.fromkeys(POOL, 1)


def test_cards(cardkit):
    words = ["--character", "Marisa", "--set", "1", "--type", "concentration", "--cost", "4..5"]
    lines = cardkit("rso", "cards", *words, "--av", "..4", "--json").out.splitlines()
    assert [json.loads(line)["id"] for line in lines] == ["0206"]
    assert "Place only on Youmu." in cardkit("rso", "cards", "0412").out
    assert "did you mean 0206" in cardkit("rso", "cards", "Mastr Spark").err
    assert cardkit("rso", "cards", "--cost", "cheap").status == 2
    assert cardkit("rso", "cards", "--lineups-for", "0217", "0602").out == "Marisa 3, Alice 1\n"


def test_cards_by_what_they_do(cardkit):
    words = [
        "--does",
        "相手の手札を捨てる",
        "--set",
        "1",
        "--sort",
        "id",
        "--reverse",
        "--show-text",
    ]
    table = cardkit("rso", "cards", *words).out
    assert [line[:4] for line in table.splitlines()[1:]] == ["0211", "0207"]
    assert "Look at [your opponent's hand], then discard" in table
    assert cards_of(rso.parse_deck(table)) == {"0207": 1, "0211": 1}
    assert "回復" in cardkit("rso", "cards", "--list-words", "--lang", "ja").out


def test_build(cardkit):
    ran = cardkit("rso", "build", "Marisa 4", "--keep", "2x Kedama", "--name", "A", "--json")
    built = json.loads(ran.out)
    assert (built["name"], built["cards"]["0006"] >= 2) == ("A", True)
    assert cards_of(rso.parse_deck(built["code"])) == built["cards"]
    assert cardkit("rso", "build", "Marisa 4", "--keep", "no such thing").status == 2


def test_repair_shows_its_changes_and_spares_its_input(cardkit):
    Path("a.txt").write_text(ILLEGAL)
    assert "# 1 change:\n# -1 0208" in cardkit("rso", "repair", "a.txt").out
    assert cardkit("rso", "repair", "a.txt", "-o", "a.txt").status == 2
    assert Path("a.txt").read_text() == ILLEGAL
    assert cardkit("rso", "repair", "a.txt", "-o", "b.dec").status == 0
    assert json.loads(cardkit("rso", "diff", "a.txt", "b.dec", "--json").out)["count"] == 1


def test_stats(cardkit):
    out = cardkit("rso", "stats", "--draw", "Master Spark", stdin=LEGAL).out
    assert "39.43% 1 or more of Master Spark in the opening hand (6 cards), no mulligan" in out
    assert cardkit("rso", "stats", "--html", "a.html", stdin=LEGAL).status == 0
    assert "<h1>Sparks</h1>" in Path("a.html").read_text(encoding="utf-8")
    assert cardkit("rso", "stats", "--html", "a.html", stdin=LEGAL).status == 2


def test_build_suggests_cards_and_leaves_a_full_list_as_it_is(cardkit):
    line = ["rso", "build", "--from", rso.format_deck(SPARKS, "code").strip(), "--suggest", 2]
    builder, found = rso.DeckBuilder(SPARKS), json.loads(cardkit(*line, "--json").out)
    assert [each["id"] for each in found["add"]] == [s.card.id for s in builder.best_to_add(2)]
    assert [each["id"] for each in found["cut"]] == [s.card.id for s in builder.best_to_cut(2)]
    text = cardkit(*line).out
    assert builder.best_to_add()[0].card.name in text
    assert not rso.diff(rso.parse_deck(text), SPARKS)

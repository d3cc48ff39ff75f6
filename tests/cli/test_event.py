import csv
import json
import random
import re
from fractions import Fraction
from pathlib import Path

import pytest

from cardkit import rso
from tests import dressing
from tests.browser import open_in_browser
from tests.rso import POOL, SPARKS, changed
from tests.samples import random_deck

LEGAL = rso.format_deck(SPARKS)
ILLEGAL = rso.format_deck(changed(SPARKS, {"0011": 0, "0005": 4}))
HOSTILE = "=<script>alert(1)</script>/../x"


def write(**entries):
    Path("entries").mkdir(exist_ok=True)
    for name, text in entries.items():
        Path("entries", f"{name}.txt").write_text(text, encoding="utf-8")


def results(folder="out"):
    with open(Path(folder, "results.csv"), encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def page(row):
    return Path("out", row["page"]).read_text("utf-8")


def test_each_entry_gets_a_verdict_and_a_page(cardkit):
    write(a=f"Player: Legal\n{LEGAL}", b=f"Player: 違反\n{ILLEGAL}", c="Marisa 4\n3 Mastr Spark")
    Path("entries/photo.png").touch()
    status, out, _ = cardkit("rso", "event", "entries", "-o", "out")
    assert (status, "3 decks: 1 legal, 1 illegal, 1 unreadable" in out, "photo.png" in out) == (
        2,
        True,
        True,
    )
    legal, illegal, unreadable = rows = results()
    assert [(row["player"], row["result"], row["page"]) for row in rows] == [
        ("Legal", "legal", "001-Legal.html"),
        ("違反", "illegal", "002-違反.html"),
        ("", "unreadable", "003-c-txt.html"),
    ]
    assert (rso.parse_deck(legal["code"]), "What to fix" in page(legal)) == (SPARKS, False)
    assert "Pattern Dodging has 4 copies" in page(illegal)
    assert re.search("Take out</td><td>1</td><td>0005", page(illegal))
    assert rso.validate(rso.parse_deck(re.search("RSO1[^<]+", page(illegal))[0])).legal
    assert re.search("Line 2:.*did you mean 0206", page(unreadable))
    assert "100.0% (2)" in Path("out/metagame.html").read_text("utf-8")
    assert Path("out/index.html").read_text("utf-8").count("<a href=") == 5


def test_200_entries_in_mixed_forms(cardkit):
    Path("entries").mkdir()
    decks = [random_deck(seed) for seed in range(200)]
    for number in range(100):
        suffix, data = dressing.dressed(decks[2 * number : 2 * number + 2], random.Random(number))
        Path("entries", f"{number:03}{suffix}").write_bytes(data)
    assert cardkit("rso", "event", "entries", "-o", "out").status == 0
    assert [rso.parse_deck(row["code"]) for row in results()] == decks
    assert len(list(Path("out").glob("*.html"))) == 202


def test_a_player_who_entered_twice_is_pointed_out(cardkit):
    write(a=f"Player: Kappa Fan\n{LEGAL}", b=LEGAL, c=f"Player: ＫＡＰＰＡ　fan\n{LEGAL}", d=LEGAL)
    for name in "ef":
        Path(f"entries/{name}.eml").write_bytes(bytes(dressing.as_mail(LEGAL)))
    out = cardkit("rso", "event", "entries", "-o", "out").out
    assert "Kappa Fan has entries 1 and 3" in out
    assert [row["same_player_as"] for row in results()] == ["3", "", "1", "", "6", "5"]


def test_no_address_is_written_or_printed(cardkit):
    address = "some.one+cup@example.com"
    short = rso.format_deck(changed(SPARKS, {"0011": 0}))
    write(
        player=f"Player: {address}\n{LEGAL}",
        twice=f"Player: {address}\nName: {address}\n{short}\n{'Write to me at ' * 4}{address}",
        wide=f"{short}\n2 ｏｎｅ＠ｅｘａｍｐｌｅ．ｃｏｍ\n# {address}",
        form=dressing.as_csv(dressing.form([SPARKS, SPARKS], random.Random(0))),
        **{address: LEGAL},
    )
    Path(f"entries/{address}.pdf").touch()
    Path("entries/mail.eml").write_bytes(bytes(dressing.as_mail(short, f'"{address}" <{address}>')))
    _, *printed = cardkit("rso", "event", "entries", "-o", "out")
    written = [path.name + path.read_text("utf-8") for path in Path("out").iterdir()]
    assert len(results()) == 7
    assert not re.findall(r"\w[@＠]|example|ｅｘａｍ", "".join(printed + written))


def test_a_players_text_stays_text(cardkit, tmp_path):
    write(a=f"Player: {HOSTILE}\nName: {HOSTILE}\n{ILLEGAL}\n# {HOSTILE}")
    cardkit("rso", "event", "entries", "-o", "out")
    (row,) = results()
    assert (row["player"], row["page"]) == (f"'{HOSTILE}", "001-script-alert-1-script-x.html")
    for html in (page(row), Path("out/index.html").read_text("utf-8")):
        dom, _ = open_in_browser(html, tmp_path)
        assert ("&lt;script&gt;" in dom, "<script" in dom) == (True, False)


def test_a_second_run_replaces_only_its_own_files_and_only_if_forced(cardkit):
    write(a=LEGAL, b=LEGAL)
    run = ["rso", "event", "entries", "-o", "entries/out"]
    assert cardkit(*run).status == 0
    Path("entries/b.txt").unlink()
    Path("entries/out/999-mine.html").touch()
    assert (cardkit(*run).status, len(results("entries/out"))) == (2, 2)
    assert (cardkit(*run, "--force").status, len(results("entries/out"))) == (0, 1)
    assert sorted(path.name for path in Path("entries/out").glob("[0-9]*")) == [
        *("001-a-txt.html", "999-mine.html")
    ]


@pytest.mark.parametrize("wrong", ["entris", "empty"])
def test_a_wrong_folder_leaves_the_earlier_results(cardkit, wrong):
    write(a=LEGAL)
    Path("empty").mkdir()
    cardkit("rso", "event", "entries", "-o", "out")
    status, _, err = cardkit("rso", "event", wrong, "-o", "out", "--force")
    assert (status, wrong in err, [row["result"] for row in results()]) == (2, True, ["legal"])


def test_the_metagame():
    decks = [SPARKS, changed(SPARKS, {"0206": 1}), rso.Deck.of("Alice, Marisa 3", {"0006": 2})]
    found = rso.metagame(iter(decks))
    assert list(found.leaders.items()) == [
        (POOL["Marisa"], rso.Share(2, Fraction(2, 3), 2)),
        (POOL["Alice"], rso.Share(1, Fraction(1, 3), 1)),
    ]
    assert list(found.lineups) == [SPARKS.characters, decks[2].characters]
    assert found.cards[POOL["0206"]] == rso.Share(2, Fraction(2, 3), 4)
    assert "0 decks" in rso.metagame_page(rso.metagame([]))


@pytest.fixture
def two(cardkit):
    Path("two.txt").write_text(f"Player: A\n{LEGAL}\nPlayer: B\n{LEGAL}\nSide\n1 Snow")


def test_validate_gives_a_verdict_for_each_deck_and_explains(cardkit, two):
    out = cardkit("rso", "validate", "two.txt", "--explain").out
    assert "two.txt#2: legal - B: Sparks" in out
    assert re.search(r"\d+ spare +1 Snow  => 1 0054 Snow\n\n2 decks", out)
    a, b = map(
        json.loads, cardkit("rso", "validate", "two.txt", "--json", "--explain").out.splitlines()
    )
    assert (a["file"], a["player"], b["lines"][-1]["kind"]) == ("two.txt", "A", "spare")


def test_every_command_for_several_decks_takes_such_a_file(cardkit, two):
    for command in ("repair", "stats"):
        _, out, err = cardkit("rso", command, "two.txt", "--json")
        assert [json.loads(line)["player"] for line in out.splitlines()] == ["A", "B"]
        assert "two.txt#2: warning [spare-cards]" in err
    assert cardkit("rso", "convert", "two.txt", "--to", "toml", "-o", "kept").status == 0
    assert [rso.load_deck(f"kept/two-{n}.toml") for n in (1, 2)] == [SPARKS, SPARKS]
    ran = cardkit("rso", "simulate", "two.txt", "--games", "2", "--workers", "1", "--json")
    assert json.loads(ran.out)["decks"] == ["A", "B"]
    assert (
        cardkit("rso", "build", "Marisa 2, Alice, Patchouli", "--collection", "two.txt").status == 0
    )


@pytest.mark.parametrize(
    "words",
    [
        ["diff", "two.txt"],
        ["convert", "-o", "a.dec"],
        ["repair", "-o", "a.txt"],
        ["stats", "--html", "a"],
    ],
)
def test_a_command_for_one_deck_refuses_such_a_file(cardkit, two, words):
    assert (cardkit("rso", *words, "two.txt").status, len(list(Path().iterdir()))) == (2, 1)


def test_a_code_may_stand_in_a_sentence(cardkit):
    assert cardkit("rso", "validate", f"try {rso.format_deck(SPARKS, 'code')} now!").status == 0


@pytest.mark.parametrize(
    "line",
    [
        *(f"\n{'word ' * n}{{}}" for n in (12, 14, 15)),
        *(f"3 {'x' * n} {{}}" for n in (60, 70)),
        *("Player: {}", "Name: {}", "Alice 2, Marisa 2, {}", "3,Kedma,{}", "Sideboard\n1 {}"),
    ],
)
@pytest.mark.parametrize(
    "address", ["secret.3+hidden@example.com", "ｓｅｃｒｅｔ＠ｅｘａｍｐｌｅ．ｃｏｍ"]
)
def test_no_part_of_an_address_is_shown(cardkit, line, address):
    write(a=f"Marisa 4\n3 Master Spark\n{line.format(address)}")
    shown = [cardkit("rso", "event", "entries", "-o", "out").out]
    shown += [path.read_text("utf-8") for path in Path("out").iterdir()]
    for style in (["--explain"], ["--explain", "--json"], ["--csv"]):
        shown += [cardkit("rso", "validate", "entries", *style).out]
    assert not re.findall("secr|ｓｅｃ|hidd|example|ｅｘａ", "".join(shown))


def test_the_words_beside_an_address_are_kept(cardkit):
    write(a=f"連絡先はtaro_y@example.ne.jpです。\n\n{LEGAL}")
    assert "連絡先は[address]です。" in cardkit("rso", "validate", "entries", "--explain").out


def test_earlier_results_among_the_entries_are_no_entries(cardkit):
    write(a=LEGAL, b=ILLEGAL)
    cardkit("rso", "event", "entries", "-o", "entries/monday")
    cardkit("rso", "validate", "entries/a.txt", "entries/b.txt", "-o", "entries/checked.csv")
    out = cardkit("rso", "event", "entries", "-o", "out").out
    assert (len(results()), "not read" in out) == (2, False)


def test_entries_from_one_address_are_pointed_out_whatever_their_names(cardkit):
    Path("entries").mkdir()
    for number, name in enumerate(["Kappa", "河童", ""]):
        mail = dressing.as_mail(LEGAL, f"{name} <a@example.com>")
        Path(f"entries/{number}.eml").write_bytes(bytes(mail))
    assert (
        "one sender has entries 1, 2 and 3" in cardkit("rso", "event", "entries", "-o", "out").out
    )
    assert [row["same_player_as"] for row in results()] == ["2 3", "1", "1"]


def test_the_metagame_counts_a_deck_that_a_player_sent_twice_once(cardkit):
    write(
        a=f"Player: A\n{LEGAL}",
        b=f"Player: a\n{LEGAL}",
        c=f"Player: A\n{ILLEGAL}",
        d=LEGAL,
        e=LEGAL,
    )
    cardkit("rso", "event", "entries", "-o", "out")
    assert re.search(
        "share of 4 decks.*each different deck", Path("out/metagame.html").read_text("utf-8")
    )


def test_a_rule_on_the_lineup_names_characters_in_the_language_asked_for(cardkit):
    write(a=LEGAL)
    Path("cup.toml").write_text(
        'version = 1\nname = "Cup"\n[[lineup]]\ncharacter = "Reimu"\nleads = true'
    )
    cardkit("rso", "event", "entries", "-o", "out", "--rules", "cup.toml", "--lang", "ja")
    assert re.search("霊夢がリーダー.*キャラ構成（魔理沙 2", results()[0]["problems"])

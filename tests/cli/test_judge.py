import json
from pathlib import Path

import attrs

from cardkit import rso

STORED = Path(__file__).parents[1] / "stored"


def test_an_illegal_action_is_named_with_its_rule_and_line(cardkit):
    ran = cardkit("rso", "judge", "--json", str(STORED / "rso-record-position-1.toml"))
    (problem,) = json.loads(ran.out)["problems"]
    assert (ran.status, problem["code"], problem["line"]) == (1, "cost", 7)


def test_an_illegal_deck_does_not_stop_the_other_records(cardkit, tmp_path):
    record = rso.load_record(STORED / "rso-record-deal-1.toml")
    short = attrs.evolve(record.start, a=rso.Deck.of("Marisa 4", ["0201"]))
    rso.save_record(attrs.evolve(record, start=short), tmp_path / "1.toml")
    rso.save_record(record, tmp_path / "2.toml")
    ran = cardkit("rso", "judge", "--json", "--quiet", str(tmp_path))
    assert [json.loads(line)["result"] for line in ran.out.splitlines()] == ["illegal", "legal"]
    assert ran.status == 1


def test_a_concession_is_judged_and_named(cardkit):
    ran = cardkit("rakutan", "judge", STORED / "rakutan-record-conceded-1.toml")
    assert (ran.status, "Won by seat 1: seat 0 and seat 2 conceded." in ran.out) == (0, True)

from pathlib import Path

import pytest

from cardkit import rso
from tests.rso import cases


@pytest.mark.parametrize(
    "case", cases.load(Path(__file__).with_name("scenarios.toml")), ids=lambda case: case["name"]
)
def test_scenario(case, tmp_path):
    game = cases.run(case)
    rso.save_record(game.record(), tmp_path / "game.toml")
    again = rso.Game.from_record(rso.load_record(tmp_path / "game.toml"))
    assert (again.view(0), again.log(1)) == (game.view(0), game.log(1))


@pytest.mark.parametrize(
    "case", cases.load(Path(__file__).with_name("rules.toml")), ids=lambda case: case["name"]
)
def test_rule(case):
    cases.run(case)  # a case holds its own assertions

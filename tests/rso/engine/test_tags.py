"""A card that asks whether a support has a tag counts a fan-made tag too."""

import pytest

from tests.rso import POOL, cases


@pytest.fixture
def pool(tmp_path):
    path = tmp_path / "cards.toml"
    path.write_text(
        'version = 1\n[[support]]\nid = "F001"\nname = "Lantern"\n'
        'support_type = "leader"\ncost = 1\ntags = ["Light"]\n'
    )
    return POOL.extend(path)


@pytest.mark.parametrize(
    ("id", "lineup", "option", "left"),
    [("1914", "1900-1 x4", 1, "F001"), ("2616", "Nitori", 2, "0114")],
)
def test_a_fan_made_tag_is_a_tag(pool, id, lineup, option, left):
    case = {
        "card": id,
        "phase": "replenishing",
        "a": {"lineup": lineup, "sp": 9, "hand": [id]},
        "b": {"lineup": "Reimu", "leader": ["0114", "F001"]},
        # Only one of the two supports can be the target, so it needs no choosing.
        "play": [f"A: use {id}, option {option}", {"b": {"supports": [left]}}],
    }
    cases.run(case, pool)

from cardkit.core.io.toml_lines import key_lines

TEXT = """\
name = "a = b"
# cost = 1
banned = [  # one to a line
  "0206",

  # "0207",
  "0208",
]
[[spell]]
"a.b".c = 1
[[spell]]
[spell.needs]
partners = ["0412"]
"""


def test_each_table_key_and_item_has_its_line():
    assert key_lines(TEXT) == {
        ("name",): 1,
        ("banned",): 3,
        ("banned", 0): 4,
        ("banned", 1): 7,
        ("spell",): 9,
        ("spell", 0): 9,
        ("spell", 0, "a.b", "c"): 10,
        ("spell", 1): 11,
        ("spell", 1, "needs"): 12,
        ("spell", 1, "needs", "partners"): 13,
    }

import pytest

from cardkit import rso

DEAD, MAYBE = "never-usable", "depends-on-opponent"


@pytest.mark.parametrize(
    ("lineup", "id", "others", "code"),
    [
        ("Reimu 2, Marisa 2", "0119", {}, None),
        ("Marisa 2, Reimu 2", "0119", {}, DEAD),
        ("Reimu, Cirno 3", "4115", {}, DEAD),
        ("Sunny, Luna, Star 2", "4213", {}, None),
        ("Remilia 4", "0051", {}, None),
        ("Sakuya, Remilia 3", "0051", {}, DEAD),
        ("Nue 4", "0051", {}, MAYBE),
        ("Sakuya 4", "0051", {"0022": 1}, MAYBE),
        ("Merlin 4", "0069", {}, None),
        ("Keine 4", "0008", {}, DEAD),
        ("Keine 3, Keine (Youkai)", "0008", {}, None),
        ("Reimu 4", "0118", {}, None),
        ("Reimu 2, Marisa 2", "0041", {}, None),
        ("Reimu 3, Marisa", "0041", {}, DEAD),
        ("Youmu 4", "0414", {"0412": 3}, DEAD),
        ("Youmu 4", "0414", {"0412": 1, "0413": 1}, None),
        ("Lunasa 4", "1715", {"1710": 3, "1711": 3}, DEAD),
        ("Lunasa 4", "1715", {"1710": 1, "1711": 1, "1712": 1}, None),
        ("Lunasa 4", "1718", {}, DEAD),
        ("Lunasa 3, Merlin", "1718", {}, None),
        ("Alice 4", "0608", {"0609": 3}, DEAD),
        ("Alice 4", "0608", {"0609": 3, "0610": 1}, None),
        ("Reimu, Alice 3", "0608", {"0609": 3, "0610": 3}, DEAD),
        ("Yukari 3, Reimu", "0510", {"0101": 3}, DEAD),
        ("Yukari 3, Reimu", "0510", {"0501": 1}, None),
        ("Patchouli 4", "1020", {"1001": 3}, DEAD),
        ("Patchouli 4", "1020", {"1008": 1}, None),
        ("Komachi 4", "2506", {}, DEAD),
        ("Komachi 4", "2506", {"2510": 1}, None),
        ("Komachi 4", "2506", {"2513": 1, "0006": 1}, None),
        ("Tenshi 4", "2715", {}, DEAD),
        ("Tenshi 4", "2715", {"0009": 1}, None),
    ],
)
def test_never_usable(lineup, id, others, code):
    report = rso.validate(rso.Deck.of(lineup, {id: 1} | others))
    assert [(p.code, p.severity) for p in report.problems if p.cards == (id,)] == (
        [(code, "warning")] if code else []
    )

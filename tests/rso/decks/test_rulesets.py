from pathlib import Path

import attrs
import pytest

from cardkit import CardkitError, InputError, rso
from tests.rso import POOL, SPARKS

FAN = rso.Event(id="F001", name="Tea Break", cost=1, phases="battle")


def said(deck, **rules):
    return [p.message for p in rso.validate(deck, rso.Ruleset(name="Cup", **rules)).errors]


@pytest.fixture
def ruleset(tmp_path):
    def load(text, **options):
        (tmp_path / "cup.toml").write_text(text, encoding="utf-8")
        return rso.load_ruleset(tmp_path / "cup.toml", **options)

    return load


def test_an_organisers_ruleset(ruleset):
    rules = ruleset("""
        name = "Doll Cup"
        banned = ["Master Spark", "パチュリー"]
        limited = { P002 = 1 }
        [[lineup]]
        character = "Alice"
        leads = true
        min_level = 2
    """)
    assert [(p.code, p.severity, *p.cards) for p in rso.validate(SPARKS, rules).problems] == [
        ("lineup-not-allowed", "error"),
        ("card-not-allowed", "error", "1000"),
        ("card-not-allowed", "error", "0206"),
        ("card-not-allowed", "error", "0005"),
    ]
    assert rules.lineup == (rso.LineupRule("alice", leads=True, min_level=2),)


SISTERS = ("1700-1", "1700-2", "1700-3")


@pytest.mark.parametrize(
    ("name", "ids"),
    [
        ("Prismriver", SISTERS),
        ("プリバ", SISTERS),
        ("Merlin", ("1700-2",)),
        ("Keine Kamishirasawa", ("1900-1", "1900-2")),
        ("Keine (Human)", ("1900-1",)),
        ("三妖精", ("4200-1", "4200-2", "4200-3")),
        ("「スリーフェアリーズ」", ("4208",)),
    ],
)
def test_a_group_means_all_its_cards_and_a_card_means_itself(ruleset, name, ids):
    assert ruleset(f'banned = ["{name}"]').banned == ids
    assert ruleset(f'limited = {{ "{name}" = 1 }}').limited == dict.fromkeys(ids, 1)


@pytest.mark.parametrize(
    ("who", "condition", "passing", "failing"),
    [
        ("Lunasa", "leads = true", "Lunasa, Merlin 3", "Merlin, Lunasa 3"),
        ("Prismriver", "leads = true", "Merlin 4", "Alice, Lunasa 3"),
        ("Merlin", "leads = false", "Lunasa, Merlin 3", "Merlin 4"),
        ("Lyrica", "min_level = 2", "Lunasa 2, Lyrica 2", "Lunasa 3, Lyrica"),
        ("Lunasa", "max_level = 0", "Merlin 4", "Merlin 3, Lunasa"),
        ("Prismriver", "max_level = 1", "Alice 3, Merlin", "Alice 2, Merlin, Lyrica"),
    ],
)
def test_a_rule_on_a_group_or_on_one_of_its_cards(ruleset, who, condition, passing, failing):
    rules = ruleset(f'[[lineup]]\ncharacter = "{who}"\n{condition}')
    assert rso.validate(rso.build_deck(passing, rules=rules), rules).legal
    wrong = rso.build_deck(failing)
    assert [problem.code for problem in rso.validate(wrong, rules).errors] == ["lineup-not-allowed"]
    for deck in (rso.repair(wrong, rules=rules).deck, rso.build_deck(rules=rules)):
        assert rso.validate(deck, rules).legal


def test_a_record_keeps_a_rule_on_one_card_and_opens_with_an_empty_rule(ruleset, tmp_path):
    rules = ruleset('[[lineup]]\ncharacter = "Merlin"\nmax_level = 0')
    path = tmp_path / "game.toml"
    rso.save_record(rso.Game(SPARKS, SPARKS, seed=1, rules=rules).record(), path)
    assert rso.load_record(path).start.rules == rules
    stored = rso.load_record(Path(__file__).parents[2] / "stored/rso-record-empty-rule-1.toml")
    assert stored.start.rules.lineup == (rso.LineupRule("marisa", leads=True),)


def test_a_ruleset_changes_the_three_numbers(ruleset):
    rules = ruleset("characters = 2\ndeck_size = 8\nmax_copies = 4")
    assert rso.validate(rso.Deck.of("Marisa 2", {"0206": 4, "0001": 4}), rules).problems == ()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('\nbanned = ["Mastr Spark"]', "line 2: .*did you mean 0206"),
        ('banned = [\n"0001",\n"nothing at all",\n]', "line 3: .*banned no. 2"),
        ("", "the file is empty"),
        ("lastset = 3", r"lastset: unknown key; did you mean last_set\?"),
        ("deck_size = 0", "deck_size: use a whole number"),
        (
            '[[lineup]]\ncharacter = "Kedama"\nleads = true',
            "line 2: .*character: 'Kedama' is not a character",
        ),
        (
            "[limited]\n0005 = 1\nP002 = 2",
            "line 3: .*limited, P002: this card already has another limit$",
        ),
        ("[limited]\n0005 = 1\nnothing = 2", "line 3: .*limited, nothing: "),
        ('[[lineup]]\ncharacter = "Alice"', "line 2: .*the rule asks nothing"),
        ('[[lineup]]\ncharacter = "Alice"\nmin_level = 0', "line 2: .*the rule asks nothing"),
        ("version = 2", "version"),
        ("lineup = [3]", "expected a table"),
        ("a = " + "[" * 10_000, "nested 40 deep"),
    ],
    ids=lambda value: " ".join(value[:20].split()),  # an escape in an id breaks mutmut
)
def test_a_broken_ruleset_names_the_place(ruleset, text, message):
    with pytest.raises(InputError, match=message):
        ruleset(text)


def test_a_ruleset_may_name_cards_of_ones_own(ruleset):
    assert ruleset('version = 1\nbanned = ["Tea Break"]', pool=POOL.extend([FAN])).banned == (
        "F001",
    )


@pytest.mark.parametrize(
    ("rule", "unmet"),
    [
        (rso.LineupRule("marisa", leads=True, min_level=2, max_level=2), None),
        (rso.LineupRule("reimu", leads=False, max_level=0), None),
        (rso.LineupRule("marisa", leads=False), "Marisa not to lead"),
        (rso.LineupRule("marisa", max_level=1), "Marisa at level 1 or less"),
        (rso.LineupRule("reimu", min_level=1), "Reimu at level 1 or more"),
        (
            rso.LineupRule("alice", leads=True, min_level=2),
            "Alice to lead and Alice at level 2 or more",
        ),
    ],
)
def test_a_condition_on_the_lineup(rule, unmet):
    message = f"'Cup' needs {unmet}; this lineup is Marisa 2, Alice 1, Patchouli 1"
    assert said(SPARKS, lineup=[rule]) == ([message] if unmet else [])


def test_a_leader_of_level_1_leads():
    rule = rso.LineupRule("alice", leads=True, max_level=1)
    assert rule.unmet(rso.Deck.of("Alice, Marisa 3").characters) == []


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"banned": ["0005"]}, "Pattern Dodging is banned in 'Cup'; replace it"),
        ({"limited": {"0005": 0}}, "Pattern Dodging is banned in 'Cup'; replace it"),
        (
            {"limited": {"0001": 3, "0005": 1}},
            "Pattern Dodging has 3 copies and 'Cup' limits it to 1; remove 2",
        ),
    ],
)
def test_a_banned_or_limited_card(rules, message):
    assert said(SPARKS, **rules) == [message]


def test_the_last_set_leaves_out_later_and_fan_made_cards():
    deck = rso.Deck.of("Marisa 4", ["0201", "0022", FAN], pool=POOL.extend([FAN]))
    fan = "Tea Break is fan-made and 'Cup' ends at set {}; replace it"
    assert said(deck, deck_size=3, last_set=3) == [fan.format(3)]
    assert said(deck, deck_size=3, last_set=2) == [
        "Gensokyo Chronicle is from set 3 and 'Cup' ends at set 2; replace it",
        fan.format(2),
    ]


def test_the_most_copies_of_a_card():
    cards = [POOL[id] for id in ("0200", "0001", "0005", "0206", "0201")]
    rules = rso.Ruleset(banned=["0206"], limited={"0005": 1, "0201": 9})
    assert [rules.most_copies(card) for card in cards] == [4, 3, 1, 0, 3]
    assert [rso.STANDARD.most_copies(card) for card in cards] == [4, 3, 3, 3, 3]


@pytest.mark.parametrize("field", ["characters", "deck_size", "max_copies", "last_set"])
def test_a_number_is_from_1_to_999(field):
    for number in (1, 999):
        assert getattr(rso.Ruleset(**{field: number}), field) == number
    for number in (0, 1000):
        with pytest.raises(CardkitError, match=f"^{field}: use a whole number from 1 to 999$"):
            rso.Ruleset(**{field: number})


@pytest.mark.parametrize(
    ("value", "changes", "message"),
    [
        (rso.STANDARD, {"limited": {"0005": -1}}, "limited: a limit is 0 or more"),
        (rso.LineupRule("alice", leads=True), {"min_level": -1}, "min_level: use 0 or more"),
        (
            rso.LineupRule("alice", min_level=2),
            {"max_level": 1},
            "max_level: no lineup could meet it",
        ),
        (
            rso.LineupRule("alice", leads=True),
            {"max_level": 0},
            "max_level: no lineup could meet it",
        ),
    ],
)
def test_a_rule_that_nothing_could_meet_is_refused(value, changes, message):
    with pytest.raises(CardkitError, match=f"^{message}$"):
        attrs.evolve(value, **changes)


@pytest.mark.parametrize(("item", "reported"), [("1", 1000), ('"no card"', 50)])
def test_a_long_list_of_faults_is_cut_short(ruleset, item, reported):
    with pytest.raises(InputError) as caught:
        ruleset(f"banned = [{f'{item},' * 2000}]")
    assert len(caught.value.problems) == reported


def test_a_formatted_ruleset_reads_back():
    rules = rso.Ruleset(
        name='"人形" Cup',
        unmet_levels="warning",
        last_set=6,
        banned="Prismriver",
        limited={"Master Spark": 0},
        lineup=[rso.LineupRule("Merlin", leads=False), rso.LineupRule("Keine", max_level=0)],
    )
    for one in (rules, rso.STANDARD):
        assert rso.parse_ruleset(rso.format_ruleset(one)) == one

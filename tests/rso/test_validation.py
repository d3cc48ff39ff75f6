import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardkit import InputError, rso, testing
from tests.rso import POOL, SPARKS, changed


def found(deck, rules=rso.STANDARD):
    return [(p.code, p.severity, *p.cards) for p in rso.validate(deck, rules).problems]


def naive_errors(deck):
    """The rules of legality, read as plainly as they are written."""
    errors = set()
    pile = [card for card, copies in deck.cards.items() for _ in range(copies)]
    people = [card.character for card in deck.characters]
    leader = deck.characters[0].id if deck.characters else None
    if len(people) != 4:
        errors.add(("character-count",))
    if len(pile) != 40:
        errors.add(("deck-size",))
    if leader == "1900-2":
        errors.add(("leader-not-allowed", leader))
    for card in pile:
        if pile.count(card) > 3:
            errors.add(("too-many-copies", card.id))
        borrowed = leader == "3200" and card.kind == "spell"
        borrowed = borrowed and sum(card.requires.values()) <= people.count("satori")
        if any(people.count(who) < level for who, level in card.requires.items()) and not borrowed:
            errors.add(("level-not-met", card.id))
    return errors


@given(testing.decks())
def test_the_validator_agrees_with_a_naive_reading(deck):
    report = rso.validate(deck)
    assert Counter((p.code, *p.cards) for p in report.errors) == Counter(naive_errors(deck))
    assert report.legal == bool(report) == (not naive_errors(deck))
    assert json.loads(json.dumps(report.to_dict()))["legal"] == report.legal


@given(testing.legal_decks(), st.data())
def test_one_illegal_edit_gives_exactly_its_code(deck, data):
    def codes(edited):
        return {problem.code for problem in rso.validate(edited).errors}

    assert codes(deck) == set()
    card = data.draw(st.sampled_from(deck.in_order()))
    copies = deck.cards[card]
    assert codes(changed(deck, {card.id: copies - 1})) == {"deck-size"}
    assert codes(changed(deck, {}, [*deck.characters, deck.leader])) == {"character-count"}
    stranger = next(id for id in ("V003", "V028", "V105") if not deck.can_play(POOL[id]))
    assert codes(changed(deck, {card.id: copies - 1, stranger: 1})) == {"level-not-met"}
    others = [other for other, n in deck.cards.items() if other != card for _ in range(n)]
    assert codes(rso.Deck.of(deck.characters, [card] * 4 + others[:36])) == {"too-many-copies"}
    banned = rso.validate(deck, rso.Ruleset(banned=[card.id])).errors
    assert [(p.code, p.cards) for p in banned] == [("card-not-allowed", (card.id,))]


@pytest.mark.parametrize(
    "code",
    ["character-count", "deck-size", "too-many-copies", "level-not-met", "leader-not-allowed"],
)
@given(data=st.data())
def test_illegal_decks_have_their_code(code, data):
    assert {error[0] for error in naive_errors(data.draw(testing.illegal_decks(code)))} == {code}


def test_a_message_says_what_to_change():
    deck = changed(SPARKS, {"0011": 0, "0208": 1})
    (problem,) = rso.validate(deck).problems
    expected = 'Magicannon "Final Spark" needs Marisa level 3; this deck has level 2'
    assert problem.message.startswith(expected)
    assert (
        rso.validate(deck, lang="ja").problems[0].message.startswith("魔砲「ファイナルスパーク」")
    )
    assert found(deck, rso.CASUAL) == [("level-not-met", "warning", "0208")]


@pytest.mark.parametrize(
    ("lineup", "id", "expected"),
    [
        ("Satori 2, Koishi 2", "0206", ("depends-on-opponent", "warning", "0206")),
        ("Satori 2, Koishi 2", "0208", ("level-not-met", "error", "0208")),
        ("Satori 2, Koishi 2", "0210", ("level-not-met", "error", "0210")),
        ("Koishi 2, Satori 2", "0206", ("level-not-met", "error", "0206")),
    ],
)
def test_satori_borrows_only_spells_only_as_leader_and_only_to_her_level(lineup, id, expected):
    assert expected in found(rso.Deck.of(lineup, [id]))


def test_groups_add_to_one_level():
    assert rso.Deck.of("Merlin, Lunasa, Lyrica 2").levels == {"prismriver": 4}
    assert rso.Deck.of("1900-1, 1900-2, Sunny, Star").levels == {"keine": 2, "fairies": 2}


def test_few_spells_gives_the_odds():
    # 6 spells in 40: (C(34,6) + 6 C(34,5)) / C(40,6) = 3,014,440 / 3,838,380.
    deck = rso.Deck.of("Marisa 4", {"0201": 6, "0001": 34})
    assert "79% of opening hands" in rso.validate(deck).warnings[-1].message
    unplayable = rso.Deck.of("Reimu 4", {"0201": 20, "0001": 20})
    assert "cannot attack" in rso.validate(unplayable).warnings[-1].message
    assert ("few-spells", "warning") in found(rso.Deck.of("Marisa 4", {"0201": 36, "0001": 4}))


@pytest.fixture
def ruleset(tmp_path):
    def load(text):
        (tmp_path / "cup.toml").write_text(text, encoding="utf-8")
        return rso.load_ruleset(tmp_path / "cup.toml")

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
    assert found(SPARKS, rules) == [
        ("lineup-not-allowed", "error"),
        ("card-not-allowed", "error", "1000"),
        ("card-not-allowed", "error", "0206"),
        ("card-not-allowed", "error", "0005"),
    ]
    assert "Alice to lead and at level 2 or more" in rso.validate(SPARKS, rules).errors[0].message


def test_a_ruleset_changes_the_three_numbers(ruleset):
    rules = ruleset("characters = 2\ndeck_size = 8\nmax_copies = 4")
    assert found(rso.Deck.of("Marisa 2", {"0206": 4, "0001": 4}), rules) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('\nbanned = ["Mastr Spark"]', "line 2: .*did you mean 0206"),
        ('banned = [\n"0001",\n"nothing at all",\n]', "line 3: .*banned no. 2"),
        ("", "the file is empty"),
        ("lastset = 3", "lastset: unknown key"),
        ("deck_size = 0", "deck_size: use a number"),
        ('[[lineup]]\ncharacter = "Kedama"', "line 2: .*not a character"),
        ("[limited]\n0005 = 1\nP002 = 2", "line 3: .*another limit"),
        ("lineup = [3]", "expected a table"),
        ("a = " + "[" * 10_000, "not valid TOML"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_ruleset_names_the_place(ruleset, text, message):
    with pytest.raises(InputError, match=message):
        ruleset(text)

import json
from collections import Counter

import pytest
from hypothesis import given, strategies as st

from cardkit import rso, testing
from cardkit.rso.decks.validation import is_legal_lineup
from tests.rso import POOL, SPARKS, changed

ONE_OR_NONE = "of opening hands hold one or none, before any mulligan"
NOTHING_ELSE = "of opening hands hold nothing else, before any mulligan"


def found(deck, rules=rso.STANDARD):
    return [(p.code, p.severity, *p.cards) for p in rso.validate(deck, rules).problems]


def said(deck, code):
    return [p.message for p in rso.validate(deck).problems if p.code == code]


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


@pytest.mark.parametrize(
    ("lineup", "id", "expected"),
    [
        ("Satori 2, Koishi 2", "0206", ("depends-on-opponent", "warning", "0206")),
        ("Satori, Koishi 3", "0206", ("level-not-met", "error", "0206")),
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


def test_the_leader_comes_first_and_the_rest_by_id():
    deck = rso.Deck.of("Patchouli, Alice, Reimu, Patchouli")
    assert deck.lineup == "Patchouli 2, Reimu 1, Alice 1"
    assert "魔理沙 2, アリス 2" in rso.deck_sheet(rso.Deck.of("Marisa 2, Alice 2"), lang="ja")


def test_a_character_with_no_short_name_goes_by_her_full_one():
    rin = rso.Character(
        id="F000", name="Rin Satsuki", name_ja="冴月麟", character="satsuki", hp=20, ev=3, bv=3
    )
    assert rso.Deck([rin], {}).lineup == "Rin Satsuki 1"
    assert "冴月麟 1" in rso.deck_sheet(rso.Deck([rin], {}), lang="ja")


@pytest.mark.parametrize(
    ("lineup", "changes", "message"),
    [
        (
            "Marisa 2, Alice 2, Patchouli",
            {},
            "this deck has 5 character cards and needs exactly 4; remove 1",
        ),
        (None, {"0011": 0}, "this deck has 39 cards and needs exactly 40; add 1"),
        (None, {"0011": 3}, "this deck has 42 cards and needs exactly 40; remove 2"),
        (None, {"0005": 5, "0001": 1}, "Pattern Dodging has 5 copies and the limit is 3; remove 2"),
        (
            None,
            {"0011": 0, "0208": 1},
            'Magicannon "Final Spark" needs Marisa level 3; this deck has level 2: '
            "replace the card or change the lineup",
        ),
    ],
)
def test_a_message_says_what_to_change(lineup, changes, message):
    assert [p.message for p in rso.validate(changed(SPARKS, changes, lineup)).problems] == [message]


def test_a_message_names_only_the_levels_that_are_missed():
    requires = {"marisa": 2, "alice": 2, "reimu": 1}
    team = rso.Event(id="F001", name="Team", requires=requires, cost=1, phases="battle")
    assert said(rso.Deck(SPARKS.characters, {team: 1}), "level-not-met") == [
        "Team needs Alice level 2 and Reimu level 1; this deck has level 1 and no Reimu: "
        "replace the card or change the lineup"
    ]


def test_a_message_says_when_satori_can_borrow():
    assert said(rso.Deck.of("Satori 4", ["0206"]), "depends-on-opponent") == [
        'Love Sign "Master Spark" needs Marisa level 2; this deck has no Marisa, '
        "so it plays only against an opponent who meets its requirement"
    ]


def test_a_message_says_who_cannot_lead():
    assert said(rso.Deck.of("1900-2, 1900-1"), "leader-not-allowed") == [
        f"{POOL['1900-2']} cannot start a game as the leader; mark another character as the leader"
    ]


def test_a_miscount_quotes_a_first_line_that_became_the_name():
    deck = rso.parse_deck("My best deck\nLeader Lv3 Marisa\n3 Master Spark")
    aside = "(the first line, 'My best deck', was read as the deck's name)"
    assert [problem.message for problem in rso.validate(deck).errors] == [
        f"this deck has 3 character cards and needs exactly 4; add 1 {aside}",
        f"this deck has 3 cards and needs exactly 40; add 37 {aside}",
    ]


def test_cards_can_be_named_in_japanese():
    (problem,) = rso.validate(changed(SPARKS, {"0011": 0, "0208": 1}), lang="ja").problems
    assert problem.message.startswith("『魔砲「ファイナルスパーク」』を使うには魔理沙Lv3が必要")


def test_casual_rules_only_warn_of_a_level():
    deck = changed(SPARKS, {"0011": 0, "0208": 1})
    assert found(deck, rso.CASUAL) == [("level-not-met", "warning", "0208")]


@pytest.mark.parametrize(("spells", "warned"), [(13, True), (14, False), (30, False), (31, True)])
def test_14_to_30_spells_are_enough(spells, warned):
    deck = rso.Deck.of("Marisa 4", {"0201": spells, "0001": 40 - spells})
    assert (("few-spells", "warning") in found(deck)) == warned


@pytest.mark.parametrize(
    ("lineup", "cards", "advice"),
    [
        # (C(34,6) + 6 C(34,5)) / C(40,6) = 3,014,440 / 3,838,380.
        ("Marisa 4", {"0201": 6, "0001": 34}, f"6 playable spells, so 79% {ONE_OR_NONE}"),
        ("Satori 4", {"0201": 6, "0001": 34}, f"6 playable spells, so 79% {ONE_OR_NONE}"),
        (
            "Marisa 4",
            {"0201": 6, "0101": 9, "0109": 25},
            f"6 playable spells, so 79% {ONE_OR_NONE}",
        ),
        # An unfinished list counts as 40 cards: (C(37,6) + 3 C(37,5)) / C(40,6) = 94.6%.
        ("Marisa 4", {"0201": 3}, f"3 playable spells, so 95% {ONE_OR_NONE}"),
        ("Marisa 4", {"0201": 1, "0001": 2}, f"1 playable spell, so 100% {ONE_OR_NONE}"),
        # C(36,6) / C(40,6) = 1,947,792 / 3,838,380.
        ("Marisa 4", {"0201": 36, "0001": 4}, f"36 playable spells, so 51% {NOTHING_ELSE}"),
        ("Reimu 4", {"0201": 20, "0001": 20}, "0 playable spells, so it cannot attack"),
    ],
)
def test_few_spells_gives_the_odds(lineup, cards, advice):
    expected = f"this deck has {advice}; aim for about 20"
    assert said(rso.Deck.of(lineup, cards), "few-spells") == [expected]


@pytest.mark.parametrize(
    ("lineup", "rules", "is_legal"),
    [
        (["0200"] * 4, rso.STANDARD, True),
        (["0200"] * 3, rso.STANDARD, False),
        (["0200"] * 3, rso.Ruleset(characters=3), True),
        (["1900-2", "0200", "0200", "0200"], rso.STANDARD, False),
        (["0200", "0200", "0200", "1900-2"], rso.STANDARD, True),
        (["0200"] * 4, rso.Ruleset(limited={"0200": 3}), False),
        (["0200"] * 4, rso.Ruleset(lineup=[rso.LineupRule("alice", min_level=1)]), False),
    ],
)
def test_a_lineup_is_judged_without_its_cards(lineup, rules, is_legal):
    assert is_legal_lineup([POOL[id] for id in lineup], rules) is is_legal

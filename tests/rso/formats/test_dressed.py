"""However a deck is dressed, the reader gives that deck, or an error with a line."""

import random

from hypothesis import given, strategies as st

from cardkit import rso, testing
from tests import dressing

DECKS = st.lists(testing.legal_decks(), min_size=1, max_size=3)
RANDOM = st.integers().map(random.Random)


@given(DECKS, RANDOM)
def test_every_form_gives_its_decks(decks, rng):
    entries = rso.parse_entries(dressing.dressed(decks, rng)[1])
    assert [entry.deck or entry.problems for entry in entries] == decks


@given(DECKS, RANDOM)
def test_blank_lines_change_nothing(decks, rng):
    lines = [line + "\n" * rng.choice([0, 0, 1, 2]) for line in dressing.message(decks, rng)]
    assert [entry.deck for entry in rso.parse_entries("\n".join(lines))] == decks


@given(testing.legal_decks(), RANDOM)
def test_the_order_of_cards_changes_nothing(deck, rng):
    lineup, cards = dressing.lineup_lines(deck, rng), dressing.card_lines(deck, rng)
    rng.shuffle(cards)
    place = rng.choice([0, len(cards), rng.randrange(len(cards))])
    assert rso.parse_deck("\n".join([*cards[:place], *lineup, *cards[place:]])) == deck


@given(testing.legal_decks(), RANDOM)
def test_a_spoiled_name_is_an_error_on_its_line(deck, rng):
    cards = [f"{n} {card.name}" for card, n in deck.cards.items()]
    spoiled = rng.choice(["Zzyzx", "マスパ", "Mastr Spark"])
    line = rng.choice(["2 {}", "{} ×2", "{}", "≪{}≫：2", "2 {} (new)"]).format(spoiled)
    place = rng.randrange(len(cards) + 1)
    (entry,) = rso.parse_entries("\n".join([deck.lineup, *cards[:place], line, *cards[place:]]))
    assert entry.deck is None
    assert ("unknown-card", place + 2) in [(p.code, p.line) for p in entry.problems]


@given(DECKS, RANDOM)
def test_every_line_is_accounted_for_once(decks, rng):
    lines = dressing.message(decks, rng)
    entries = rso.parse_entries("\n".join(lines))
    written = [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
    assert [(line.number, line.text) for entry in entries for line in entry.lines] == written
    for entry, deck in zip(entries, decks, strict=True):
        assert sum(sum(line.cards.values()) for line in entry.lines if line.kind == "card") == 40
        assert {card for line in entry.lines for card in line.cards} >= set(deck.copies())

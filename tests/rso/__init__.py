"""What the RSO tests share."""

import pytest

from cardkit import rso

POOL = rso.standard_pool()

SPARKS = rso.Deck.of(
    "Marisa 2, Alice, Patchouli",
    dict.fromkeys(["0201", "0202", "0203", "0204", "0206", "0602", "1001"], 3)
    | dict.fromkeys(["0001", "0005", "0009", "0210", "0211", "0212"], 3)
    | {"0011": 1},
    name="Sparks",
)
"""A legal deck with 21 spells."""


def cards_of(deck):
    return {card.id: copies for card, copies in deck.cards.items()}


def lineup_of(deck):
    return [card.id for card in deck.characters]


def changed(deck, changes, lineup=None):
    """The deck with other copies of some cards, by id."""
    cards = {id: n for id, n in (cards_of(deck) | changes).items() if n}
    return rso.Deck.of(deck.characters if lineup is None else lineup, cards)


def causes(data, **options):
    with pytest.raises(rso.DecklistError) as caught:
        rso.parse_deck(data, **options)
    return [(problem.code, problem.line) for problem in caught.value.problems]

from cardkit import rso
from cardkit.rso.cards.terms import CHARACTERS_JA, DESIGNATIONS_JA, TAGS_JA

POOL = rso.standard_pool()


def test_the_terms_are_those_of_the_pool():
    assert set(CHARACTERS_JA) == {card.character for card in POOL.characters}
    assert set(DESIGNATIONS_JA) == {word for card in POOL.characters for word in card.designations}
    assert set(TAGS_JA) == {tag for card in POOL.deck_cards for tag in card.tags}


def test_a_characters_term_names_one_of_her_cards():
    for key, term in CHARACTERS_JA.items():
        assert POOL.character(term).character == key

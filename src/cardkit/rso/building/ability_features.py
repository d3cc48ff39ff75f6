"""What a card does, as features for the builder. Importing this loads the whole vocabulary."""

from cardkit.rso.building.effect_index import deeds_of
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.cards.pool import standard_pool


def ability_features(card: DeckCard) -> list[str]:
    """Each thing that the card does: by itself, and with its kind of card and whom it affects."""
    found = set()
    for deed in deeds_of(card, standard_pool()):
        word = f"{deed.word} as a cost" if deed.is_cost else deed.word
        whose = deed.subject.whose
        side = min(whose) if len(whose) == 1 else "either"
        found |= {word, f"{word}, {card.kind.value}, {side}"}
    return sorted(found)

"""The cards that a ruleset and a collection make available."""

from collections import Counter
from collections.abc import Iterable, Sequence

from cardkit.rso.cards.card import Card, Character, DeckCard
from cardkit.rso.cards.pool import Pool
from cardkit.rso.decks.deck import CardsLike, Deck, counted_cards
from cardkit.rso.decks.lineup import borrowable, levels_of, unplayable
from cardkit.rso.decks.rulesets import Ruleset, RulesLike, as_rules

Collection = Deck | CardsLike
"""The copies that someone owns. `load_deck` reads a list of them."""


def playable(
    characters: Sequence[Character],
    cards: Iterable[DeckCard],
    rules: Ruleset,
    *,
    borrowing: bool = True,
) -> list[DeckCard]:
    """The cards that the rules allow and the lineup can play."""
    cards = list(filter(rules.most_copies, cards) if rules.restricts_cards else cards)
    missed = unplayable(levels_of(characters), cards)
    ids = {card.id for card in missed}
    if borrowing:
        ids.difference_update(card.id for card in borrowable(characters, missed))
    return [card for card in cards if card.id not in ids]


class AvailableCards:
    """The part of a pool that a ruleset and a collection let a deck use."""

    def __init__(self, pool: Pool, rules: RulesLike, collection: Collection | None) -> None:
        self.pool = pool
        self.rules = as_rules(rules)
        self._owned: Counter[Card] | None = None
        self._owns_characters = False
        if isinstance(collection, Deck):
            self._owned = collection.copies()
        elif collection is not None:
            self._owned = Counter()
            for card, copies in counted_cards(collection, "collection"):
                self._owned[pool.resolve(card)] += copies
        if self._owned is not None:
            self._owns_characters = any(isinstance(card, Character) for card in self._owned)

    @property
    def has_collection(self) -> bool:
        """Whether a collection narrows the pool."""
        return self._owned is not None

    def owned(self, card: Card) -> int | None:
        """The copies owned, or `None` for no limit. A collection with no character limits none."""
        if self._owned is None or (isinstance(card, Character) and not self._owns_characters):
            return None
        return self._owned[card]

    def max_copies(self, card: Card) -> int:
        """The most copies of a card that a deck can have."""
        most = self.rules.most_copies(card)
        owned = self.owned(card)
        return most if owned is None else min(most, owned)

    def playable_by(self, characters: Sequence[Character], *, borrowing: bool) -> list[DeckCard]:
        """The available cards that a lineup can play."""
        cards = playable(characters, self.pool.deck_cards, self.rules, borrowing=borrowing)
        return cards if self._owned is None else list(filter(self.max_copies, cards))

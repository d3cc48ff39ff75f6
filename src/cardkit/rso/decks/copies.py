"""The copies of a deck's cards, which can be asked for by card, name or id."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from cardkit.core.arguments import unexpected
from cardkit.core.frozen import FrozenMap
from cardkit.core.messages import msg
from cardkit.rso.cards.card import Card, DeckCard, card_text
from cardkit.rso.cards.pool import standard_pool, with_cards


def _card(key: object, held: Iterable[Card]) -> Card:
    """The card that a key means. A name of no card raises, since a plain no would hide a typo."""
    return key if isinstance(key, Card) else with_cards(standard_pool(), held)[card_text(key)]


class DeckCopies(FrozenMap[DeckCard, int]):
    """The type of `Deck.cards`."""

    __slots__ = ()

    def __contains__(self, key: object) -> bool:
        return super().__contains__(_card(key, self))

    def __missing__(self, key: object) -> int:
        copies: int | None = self.get(key)
        if copies is None:
            raise KeyError(key)
        return copies

    def get(self, key: object, default: Any = None, /) -> Any:
        """The copies of a card, or the default if the deck has none."""
        card = _card(key, self)
        return super().get(card, default) if isinstance(card, DeckCard) else default


def as_deck_copies(cards: Mapping[Any, int]) -> FrozenMap[DeckCard, int]:
    """The attrs converter for `Deck.cards`."""
    if not isinstance(cards, Mapping):
        raise unexpected(cards, "cards", msg("a mapping"))
    return DeckCopies(cards)


class Copies(Counter[Card]):
    """The type of `Deck.copies()`."""

    def __contains__(self, key: object) -> bool:
        return super().__contains__(_card(key, self))

    def __missing__(self, key: object) -> int:
        copies: int = self.get(key, 0)
        return copies

    def __setitem__(self, key: object, copies: int) -> None:
        super().__setitem__(_card(key, self), copies)

    def get(self, key: object, default: Any = None, /) -> Any:
        """The copies of a card, or the default if the deck has none."""
        return super().get(_card(key, self), default)

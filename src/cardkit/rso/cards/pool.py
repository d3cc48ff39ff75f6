"""The cards that exist."""

import os
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from typing import cast

from cardkit.core.arguments import as_instance, as_path, as_text, as_tuple, as_whole
from cardkit.core.errors import CardkitError
from cardkit.core.io.files import StrPath
from cardkit.core.messages import msg
from cardkit.core.text import Text, quoted
from cardkit.rso.cards import card_files
from cardkit.rso.cards.card import AnyCard, Card, CardLike, Character, DeckCard, card_text
from cardkit.rso.cards.card_files import CardSource
from cardkit.rso.cards.errors import UnknownCardError
from cardkit.rso.cards.names import Names, only
from cardkit.rso.cards.pool_checks import check_additions
from cardkit.rso.cards.terms import character_name


class Pool:
    """A fixed collection of cards, in order of id. Start from `standard_pool`."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = tuple(sorted(_as_cards(cards), key=lambda card: card.id))

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __repr__(self) -> str:
        return f"<Pool of {len(self)} cards>"

    def __reduce__(self) -> tuple[type["Pool"], tuple[tuple[Card, ...]]]:
        return Pool, (self._cards,)

    def __getitem__(self, name: CardLike) -> AnyCard:
        """The card with this id or name. Raises `UnknownCardError` or `AmbiguousCardError`."""
        return cast(AnyCard, self.names.one(card_text(name)))

    def __contains__(self, card: object) -> bool:
        """Whether the pool holds this card, or exactly one card of this name."""
        if isinstance(card, Card):
            return self.names.ids.get(card.id) == card
        try:
            return len(self.names.find(card_text(card))) == 1
        except CardkitError:
            return False

    def suggest(self, name: str, limit: int = 5) -> tuple[Card, ...]:
        """The cards whose names are nearest to a mistyped or partial one, best first."""
        return self.names.suggest(as_text(name, "name"), as_whole(limit, "limit", 0, 10_000))

    def extend(self, cards: StrPath | Card | Iterable[Card]) -> "Pool":
        """A new pool that adds some cards, a TOML file of them, or a folder of such files."""
        if isinstance(cards, str | os.PathLike):
            return _extended(self._cards, card_files.user_cards(as_path(cards, "cards")))
        return _extended(self._cards, map(CardSource, _as_cards(cards)))

    @cached_property
    def characters(self) -> tuple[Character, ...]:
        """The character cards."""
        return tuple(card for card in self._cards if isinstance(card, Character))

    @cached_property
    def deck_cards(self) -> tuple[DeckCard, ...]:
        """The spells, supports and events."""
        return tuple(card for card in self._cards if isinstance(card, DeckCard))

    def character(self, name: CardLike) -> Character:
        """The character card with this name, whatever other cards the name fits."""
        text = card_text(name)
        card = only(text, self.names.character(text) or self.names.find(text), self.names)
        if not isinstance(card, Character):
            raise UnknownCardError(msg("{name} is not a character", name=quoted(text)), (card.id,))
        return card

    def resolve(self, card: CardLike) -> Card:
        """The card itself, or the one that a name means."""
        return card if isinstance(card, Card) else self[card]

    @cached_property
    def names(self) -> Names:
        """The index that readers look names up in. It is not part of the public interface."""
        return Names(self._cards)


@cache
def standard_pool() -> Pool:
    """All 1,081 printed cards. It is loaded once."""
    return _extended((), card_files.standard_cards())


def or_standard(pool: Pool | None) -> Pool:
    """The pool that is given, or the standard one for `None`."""
    return standard_pool() if pool is None else as_instance(pool, Pool, "pool")


def with_cards(pool: Pool, cards: Iterable[Card]) -> Pool:
    """A pool that also has these cards. Decks may hold fan-made cards that it lacks."""
    ids = pool.names.ids
    missing = frozenset(card for card in cards if card.id not in ids)
    return _joined(pool, missing) if missing else pool


@lru_cache(16)
def _joined(pool: Pool, cards: frozenset[Card]) -> Pool:
    return Pool([*pool, *cards])


def _as_cards(cards: object) -> list[Card]:
    return [as_instance(card, Card, "cards") for card in as_tuple(cards)]


def name_of(word: str) -> Text:
    """The name to show for a printed card's id or a character's key. Any other id is kept."""
    return standard_pool().names.ids.get(word) or character_name(word)


def _extended(known: tuple[Card, ...], additions: Iterable[CardSource]) -> Pool:
    sources = list(additions)
    check_additions(known, sources)
    return Pool([*known, *(source.card for source in sources)])

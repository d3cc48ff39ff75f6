"""The cards that exist."""

import os
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from unicodedata import normalize

from cardkit.core.errors import CardkitError
from cardkit.core.io.converter import KeyPath
from cardkit.core.io.files import StrPath
from cardkit.core.io.toml import Document
from cardkit.core.text import quoted
from cardkit.rso.cards import card_files
from cardkit.rso.cards.card import Card, Character, DeckCard
from cardkit.rso.cards.card_files import Placed
from cardkit.rso.cards.errors import CardNameError, UnknownCardError
from cardkit.rso.cards.names import Names, only


class Pool:
    """A fixed collection of cards, in order of id. Start from `standard_pool`."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = tuple(sorted(cards, key=lambda card: card.id))

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __repr__(self) -> str:
        return f"<Pool of {len(self)} cards>"

    def __reduce__(self) -> tuple[type["Pool"], tuple[tuple[Card, ...]]]:
        return Pool, (self._cards,)

    def __getitem__(self, name: str) -> Card:
        """The card with this id or name; else `UnknownCardError` or `AmbiguousCardError`."""
        return self.names.one(name)

    def __contains__(self, card: object) -> bool:
        """Whether the pool holds this card, or exactly one card of this name."""
        if isinstance(card, Card):
            return self.names.ids.get(card.id) == card
        try:
            return isinstance(card, str) and len(self.names.find(card)) == 1
        except CardNameError:
            return False

    def suggest(self, name: str, limit: int = 5) -> tuple[Card, ...]:
        """The cards whose names are nearest to a mistyped or partial one, best first."""
        return self.names.suggest(name, limit)

    def extend(self, cards: StrPath | Iterable[Card]) -> "Pool":
        """A new pool that adds some cards, a TOML file of them, or a folder of such files."""
        if isinstance(cards, str | os.PathLike):
            return _checked(self._cards, card_files.user_cards(cards))
        return _checked(self._cards, ((card, None, ()) for card in cards))

    @cached_property
    def characters(self) -> tuple[Character, ...]:
        """The character cards."""
        return tuple(card for card in self._cards if isinstance(card, Character))

    @cached_property
    def deck_cards(self) -> tuple[DeckCard, ...]:
        """The spells, supports and events."""
        return tuple(card for card in self._cards if isinstance(card, DeckCard))

    def character(self, name: Card | str) -> Character:
        """The character card with this name, whatever other cards the name fits."""
        text = name.id if isinstance(name, Card) else normalize("NFKC", name).strip()
        card = only(text, self.names.character(text) or self.names.find(text), self.names)
        if not isinstance(card, Character):
            raise UnknownCardError(f"{quoted(text)} is not a character", (card.id,))
        return card

    def resolve(self, card: Card | str) -> Card:
        """The card itself, or the one that a name means."""
        return card if isinstance(card, Card) else self[card]

    @cached_property
    def names(self) -> Names:
        """The index that readers look names up in. It is no part of the public interface."""
        return Names(self._cards)


@cache
def standard_pool() -> Pool:
    """All 1,081 printed cards. It is loaded once."""
    return _checked((), card_files.standard_cards())


def or_standard(pool: Pool | None) -> Pool:
    """What a `pool=` argument means."""
    return standard_pool() if pool is None else pool


def name_of(word: str) -> str:
    """A printed card's name for its id, and a character's for her key. Other ids stay ids."""
    card = standard_pool().names.ids.get(word)
    return card.name if card else word.title()


def _checked(known: tuple[Card, ...], additions: Iterable[Placed]) -> Pool:
    new = list(additions)
    cards = [*known, *(card for card, _, _ in new)]
    characters = {card.character for card in cards if isinstance(card, Character)}
    taken = {id.lower(): card for card in known for id in (card.id, *card.other_ids)}
    known_ids = characters | {card.id for card in cards}
    clashes: list[tuple[Card, Document | None, KeyPath, str]] = [
        (card, document, (*path, field), reason)
        for card, document, path in new
        for field, reason in _clashes(card, taken, characters, known_ids)
    ]
    if able := [placed for placed in new if placed[0].abilities]:
        # Only a pool with fan-made abilities loads the vocabulary.
        from cardkit.rso.cards.abilities import abilities_of, unknown_references

        own = [abilities_of(card) for card, _, _ in able]
        for index, place, reason in unknown_references(own, cards):
            card, document, path = able[index]
            clashes.append((card, document, (*path, "abilities", *place), reason))
    if not clashes:
        return Pool(cards)
    if file := clashes[0][1]:
        raise file.error((path, why) for _, document, path, why in clashes if document is file)
    raise CardkitError("\n".join(f"card {c.id}, {path[-1]}: {why}" for c, _, path, why in clashes))


def _clashes(
    card: Card, taken: dict[str, Card], characters: set[str], known: set[str]
) -> Iterator[tuple[str, str]]:
    for id in (card.id, *card.other_ids):
        if other := taken.get(id.lower()):
            field = "id" if id == card.id else "other_ids"
            yield field, f"duplicate id: {id} is already {other.name}"
        elif id.lower() in ("leader", "filler"):
            yield "id", f"{quoted(id)} is a word of actions and positions; choose another id"
        taken.setdefault(id.lower(), card)
    if isinstance(card, DeckCard):
        for character in card.requires:
            if character not in characters:
                yield "requires", f"no character card has character = {quoted(character)}"
        if needs := card.needs:
            for name in (needs.leader, needs.host, needs.spell_of, *needs.partners):
                if name and name not in known:
                    yield "needs", f"{quoted(name)} is neither a character nor an id"

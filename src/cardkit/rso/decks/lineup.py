"""A deck's characters, and what they can play."""

from collections.abc import Iterable, Mapping, Sequence

from cardkit.core.messages import deferred
from cardkit.core.text import Lang, Text
from cardkit.rso.cards.card import Card, Character, DeckCard, Spell


def leader_first(characters: Iterable[Character]) -> tuple[Character, ...]:
    """Order a lineup: the copies of its first card, who leads, and then the others by id."""
    cards = tuple(characters)
    return led_by(cards[0], cards) if cards else ()


def led_by(leader: Card, characters: Iterable[Character]) -> tuple[Character, ...]:
    """Order a lineup so that this card of it leads."""
    return tuple(sorted(characters, key=lambda card: (card.id != leader.id, card.id)))


def levels_of(characters: Iterable[Character]) -> dict[str, int]:
    """Each character's level: the number of her cards."""
    levels: dict[str, int] = {}
    for card in characters:
        levels[card.character] = levels.get(card.character, 0) + 1
    return levels


def leader_level(characters: Sequence[Character]) -> int:
    """The level of the first character, or 0 if there is none."""
    return levels_of(characters)[characters[0].character] if characters else 0


def unplayable(levels: Mapping[str, int], cards: Iterable[DeckCard]) -> list[DeckCard]:
    """The cards whose requirements these levels do not meet. This is the only test of levels."""
    missed = []
    for card in cards:
        for character in card.requires:
            if levels.get(character, 0) < card.requires[character]:
                missed.append(card)
                break
    return missed


def borrowable(characters: Sequence[Character], cards: Iterable[DeckCard]) -> list[DeckCard]:
    """Those of the cards that the leader could play on the levels of a fitting opponent."""
    if not (characters and characters[0].borrows_levels):
        return []
    level = leader_level(characters)
    return [card for card in cards if isinstance(card, Spell) and card.level <= level]


def lineup_text(characters: Iterable[Character], lang: Lang = "en") -> str:
    """A lineup as text that reads back the same: `Marisa 2, Alice 1, Patchouli 1`."""
    cards = tuple(characters)
    return ", ".join(
        f"{_short_name(card, lang)} {cards.count(card)}" for card in dict.fromkeys(cards)
    )


def lineup_wording(characters: Iterable[Character]) -> Text:
    """`lineup_text`, in no language yet."""
    return deferred(lineup_text, tuple(characters))


def _short_name(card: Character, lang: Lang) -> str:
    fitting = (name for name in card.short_names if name.isascii() == (lang == "en"))
    return next(fitting, card.name_in(lang))

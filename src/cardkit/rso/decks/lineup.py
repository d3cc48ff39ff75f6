"""A deck's characters, and what they can play."""

from collections.abc import Iterable, Sequence

from cardkit.core.text import Lang
from cardkit.rso.cards.card import Character, DeckCard, Spell


def leader_first(characters: Iterable[Character]) -> tuple[Character, ...]:
    """The leader's cards, then the others by id: only the first place means anything."""
    cards = tuple(characters)
    last = ""
    for card in cards:
        if last or card is not cards[0]:
            if card.id < last or card.id == cards[0].id:
                return tuple(sorted(cards, key=lambda c: "" if c.id == cards[0].id else c.id))
            last = card.id
    return cards


def levels_of(characters: Iterable[Character]) -> dict[str, int]:
    """Each character's level: the number of her cards."""
    levels: dict[str, int] = {}
    for card in characters:
        levels[card.character] = levels.get(card.character, 0) + 1
    return levels


def leader_level(characters: Sequence[Character]) -> int:
    """The level of the first character, or 0 if there is none."""
    return levels_of(characters)[characters[0].character] if characters else 0


def unplayable(levels: dict[str, int], cards: Iterable[DeckCard]) -> list[DeckCard]:
    """The cards whose requirements these levels miss. Everything that asks, asks here."""
    missed = []
    for card in cards:
        for character, level in card.requires.items():
            if levels.get(character, 0) < level:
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
    """`Marisa 2, Alice 1, Patchouli 1`, which reads back as the same lineup."""
    cards = tuple(characters)
    return ", ".join(f"{_short(card, lang)} {cards.count(card)}" for card in dict.fromkeys(cards))


def _short(card: Character, lang: Lang) -> str:
    fitting = (name for name in card.short_names if name.isascii() == (lang == "en"))
    return next(fitting, card.name_in(lang))

"""A deck's characters, and what they can play."""

from collections.abc import Iterable

from cardkit.core.text import Lang
from cardkit.rso.cards import Character, DeckCard, Spell


def leader_first(characters: Iterable[Character]) -> tuple[Character, ...]:
    """The leader's cards, then the others by id: only the first place means anything."""
    cards = [*characters]
    if len(cards) > 2:
        leader = cards[0].id
        cards.sort(key=lambda card: "" if card.id == leader else card.id)
    return tuple(cards)


def levels_of(characters: Iterable[Character]) -> dict[str, int]:
    """Each character's level: the number of her cards."""
    levels: dict[str, int] = {}
    for card in characters:
        levels[card.character] = levels.get(card.character, 0) + 1
    return levels


def unplayable(levels: dict[str, int], cards: Iterable[DeckCard]) -> list[DeckCard]:
    """The cards whose requirements these levels miss. Everything that asks, asks here."""
    missed = []
    for card in cards:
        requires = card.requires
        for character in requires:
            if character not in levels or levels[character] < requires[character]:
                missed.append(card)
                break
    return missed


def can_borrow(leader: Character | None, levels: dict[str, int], card: DeckCard) -> bool:
    """Whether the leader could play the card on the levels of a fitting opponent."""
    return (
        leader is not None
        and leader.borrows_levels
        and isinstance(card, Spell)
        and card.level <= levels[leader.character]
    )


def lineup_text(characters: Iterable[Character], lang: Lang = "en") -> str:
    """`Marisa 2, Alice 1, Patchouli 1`, which reads back as the same lineup."""
    cards = tuple(characters)
    return ", ".join(f"{_short(card, lang)} {cards.count(card)}" for card in dict.fromkeys(cards))


def _short(card: Character, lang: Lang) -> str:
    fitting = (name for name in card.short_names if name.isascii() == (lang == "en"))
    return next(fitting, card.name_in(lang))

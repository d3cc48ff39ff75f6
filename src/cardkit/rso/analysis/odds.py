"""The exact chance of drawing cards."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from math import comb
from typing import Any, Literal

from cardkit.core.errors import CardkitError
from cardkit.core.odds import Pile, chance_of
from cardkit.core.text import counted
from cardkit.rso.cards.card import Card, DeckCard, Spell
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.decks.deck import OPENING_HAND, Deck
from cardkit.rso.kinds import Kind

Group = Card | Kind | str | Iterable[Card | str]
"""A card, its name, a kind of card, or a tuple or a search of cards that count alike."""

Mulligan = bool | Literal["forced"]


def draw_odds(
    deck: Deck,
    wanted: Mapping[Any, int],
    *,
    turn: int = 0,
    first: bool = True,
    mulligan: Mulligan = False,
    pool: Pool | None = None,
) -> Fraction:
    """The chance to have drawn at least the wanted number of each group by one's own `turn`.

    A group is a card, its name, a `Kind`, or a tuple or a search of cards; groups may overlap.
    Turn 0 is the opening hand, and whoever goes `first` does not draw on turn 1. With
    `mulligan="forced"` a hand of no spell is redrawn until it has one; with `True` a hand of one
    spell is also redrawn, once. No card's ability draws.
    """
    if mulligan not in (True, False, "forced"):
        raise CardkitError('mulligan is True, False or "forced"')
    size = deck.size
    drawn = min(size, cards_seen(turn, first))
    groups: dict[DeckCard, tuple[int, ...]] = {}
    for index, (group, least) in enumerate(wanted.items()):
        if not isinstance(least, int) or least < 0:
            raise CardkitError(f"cannot ask for at least {least!r} of a card; use 0 or more")
        for card in _members(group, deck, or_standard(pool)):
            groups[card] = (*groups.get(card, ()), index)
    # A mulligan depends on the spells drawn, so the spells are then marked and counted too.
    marked = {card for card in deck.cards if isinstance(card, Spell)} if mulligan else set()
    pile_sizes: dict[tuple[tuple[int, ...], bool], int] = defaultdict(int)
    for card in groups.keys() | marked:
        pile_sizes[groups.get(card, ()), card in marked] += deck.cards[card]
    piles = [Pile(copies, *key) for key, copies in sorted(pile_sizes.items())]
    weight = None
    if marked:
        weight = _mulligan_weight(sum(deck.cards[card] for card in marked), size, drawn, mulligan)
    return chance_of(piles, [*wanted.values()], size, drawn, weight)


def cards_seen(turn: int, first: bool) -> int:
    """The cards drawn by one's own turn."""
    if turn < 0:
        raise CardkitError(f"there is no turn {turn}; 0 is the opening hand")
    return OPENING_HAND + max(0, turn - 1 if first else turn)


def odds_assumptions(turn: int = 0, first: bool = True, mulligan: Mulligan = False) -> str:
    """What `draw_odds` assumes, in words to print beside its answer."""
    when = (
        f"by turn {turn} going {'first' if first else 'second'}" if turn else "in the opening hand"
    )
    redraws = {
        False: "no mulligan",
        "forced": "redrawing a hand of no spell",
        True: "redrawing a hand of no spell, and once a hand of one",
    }
    return f"{when} ({counted(cards_seen(turn, first), 'card')}), {redraws[mulligan]}"


def _members(group: Group, deck: Deck, pool: Pool) -> list[DeckCard]:
    if isinstance(group, Kind):
        return [card for card in deck.cards if card.kind is group]
    names = [group] if isinstance(group, (str, Card)) else group
    members = []
    for card in {card.id: card for card in map(pool.resolve, names)}.values():
        if isinstance(card, DeckCard):
            if card in deck.cards:
                members.append(card)
        elif isinstance(group, (str, Card)):
            raise CardkitError(f"{card} is a character, and is never drawn")
    return members


def _mulligan_weight(
    spells: int, size: int, drawn: int, mulligan: Mulligan
) -> Callable[[int], Fraction]:
    """How much likelier the mulligan makes a draw that holds a given number of spells.

    Given the cards drawn, any six of them were the opening hand with equal chance, and the
    mulligan looks only at the number of spells in that.
    """
    hand = min(OPENING_HAND, size)

    def chances(spell_count: int, total: int) -> tuple[Fraction, Fraction]:
        """The chances of an opening hand with no spell, and with one."""
        others, hands = total - spell_count, comb(total, hand)
        return Fraction(comb(others, hand), hands), Fraction(
            spell_count * comb(others, hand - 1), hands
        )

    none, one = chances(spells, size)
    redrawn = one / (1 - none) if mulligan is True else Fraction(0)

    def weight(spells_drawn: int) -> Fraction:
        no_spell, one_spell = chances(spells_drawn, drawn)
        kept_at_once = 1 - no_spell - (one_spell if mulligan is True else 0)
        return (kept_at_once + redrawn * (1 - no_spell)) / (1 - none)

    return weight

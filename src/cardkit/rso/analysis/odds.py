"""The exact chance of drawing cards."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from math import comb
from typing import Any, Literal

from cardkit.core.arguments import as_copies, as_flag, as_tuple, as_whole, member_named, unexpected
from cardkit.core.catalogues import check_language
from cardkit.core.errors import CardkitError
from cardkit.core.messages import COMMA, joined, msg, one_of
from cardkit.core.odds import Pile, chance_of
from cardkit.core.text import Lang, Text, translate
from cardkit.rso.cards.card import Card, CardLike, Character, DeckCard, Spell, card_or_text
from cardkit.rso.cards.pool import Pool
from cardkit.rso.decks.deck import OPENING_HAND, Deck, as_deck, pool_with
from cardkit.rso.kinds import Kind

Group = CardLike | Kind | Iterable[CardLike | Kind]
"""A card, its name, a kind of card, or a tuple or a search of cards that count alike."""

Mulligan = bool | Literal["forced"]


def draw_odds(
    deck: Deck,
    wanted: Mapping[Any, int] | Group,
    *,
    turn: int = 0,
    first: bool = True,
    mulligan: Mulligan = False,
    pool: Pool | None = None,
) -> Fraction:
    """The chance to have drawn at least the wanted number of each group by one's own `turn`.

    A group is a card, its name, a `Kind`, or a tuple or a search of cards; groups may overlap.
    In place of the mapping, a list names a card or a kind once for each copy that is wanted.
    Turn 0 is the opening hand, and whoever goes `first` does not draw on turn 1. With
    `mulligan="forced"` a hand of no spell is redrawn until it has one; with `True` a hand of one
    spell is also redrawn, once. No card's ability draws.
    """
    size, mulligan, pool = as_deck(deck).size, _as_mulligan(mulligan), pool_with(deck, pool)
    wanted = _as_wanted(wanted, pool)
    drawn = min(size, cards_seen(turn, first))
    groups: dict[DeckCard, tuple[int, ...]] = {}
    for index, group in enumerate(wanted):
        for card in _members(group, deck, pool):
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
    if (turn := as_whole(turn, "turn")) < 0:
        raise CardkitError(msg("there is no turn {turn}; 0 is the opening hand", turn=turn))
    return OPENING_HAND + max(0, turn - 1 if as_flag(first, "first") else turn)


def odds_assumptions(
    turn: int = 0, first: bool = True, mulligan: Mulligan = False, *, lang: Lang = "en"
) -> str:
    """What `draw_odds` assumes, in words to print beside its answer."""
    return translate(assumptions_wording(turn, first, mulligan), check_language(lang))


def assumptions_wording(turn: int = 0, first: bool = True, mulligan: Mulligan = False) -> Text:
    """`odds_assumptions`, in no language yet."""
    seen, mulligan = cards_seen(turn, first), _as_mulligan(mulligan)
    if not (turn := as_whole(turn, "turn")):
        when = msg("in the opening hand ({seen} cards)", seen=seen)
    elif first:
        when = msg("by turn {turn} going first ({seen} cards)", turn=turn, seen=seen)
    else:
        when = msg("by turn {turn} going second ({seen} cards)", turn=turn, seen=seen)
    redraws = {
        False: msg("no mulligan"),
        "forced": msg("redrawing a hand of no spell"),
        True: msg("redrawing a hand of no spell, and once a hand of one"),
    }
    return joined([when, redraws[mulligan]], COMMA)


def _as_mulligan(mulligan: object) -> Mulligan:
    if isinstance(mulligan, bool):
        return mulligan
    if isinstance(mulligan, str) and mulligan.lower() == "forced":
        return "forced"
    raise unexpected(mulligan, "mulligan", one_of(["True", "False", '"forced"']))


def _as_wanted(wanted: object, pool: Pool) -> Mapping[object, int]:
    """The least number of each group."""
    if isinstance(wanted, Mapping):
        return {group: as_whole(least, "wanted", 0) for group, least in wanted.items()}
    if isinstance(wanted, Iterable) and not isinstance(wanted, str | list | tuple):
        # A search could mean any of its cards or all of them.
        raise unexpected(wanted, "wanted", msg("a mapping to numbers, or a list"))
    return as_copies(wanted, lambda item: _card_or_kind(item, pool), "wanted")


def _card_or_kind(item: object, pool: Pool) -> Card | Kind:
    given = card_or_text(item, "wanted")
    if isinstance(given, str) and (kind := member_named(given.lower().removesuffix("s"), Kind)):
        return kind
    return pool.resolve(given)


def _members(group: object, deck: Deck, pool: Pool) -> list[DeckCard]:
    named = {_card_or_kind(item, pool) for item in as_tuple(group)}
    if isinstance(group, CardLike):
        (one,) = named
        if isinstance(one, Character):
            raise CardkitError(msg("{card} is a character, and is never drawn", card=one))
    return [card for card in deck.cards if card in named or card.kind in named]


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

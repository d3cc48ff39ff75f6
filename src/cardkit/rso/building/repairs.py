"""The fewest changes that make a deck legal."""

from collections import Counter

import attrs

from cardkit.core.errors import CardkitError
from cardkit.core.report import Severity
from cardkit.rso.building.available import Collection, Stock, playable
from cardkit.rso.building.diffs import Diff, diff
from cardkit.rso.building.fill import fill
from cardkit.rso.building.lineup_search import nearest_lineups
from cardkit.rso.building.lineups import Lineup
from cardkit.rso.building.scoring import merit, plan_for, role_of
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.prerequisites import lacks
from cardkit.rso.decks.rulesets import STANDARD, Ruleset


@attrs.frozen
class Repair:
    """A legal deck, and how it differs from the one that it mends."""

    deck: Deck
    changes: Diff
    alternative: "Repair | None" = None
    """A repair that changes one more character card, if that takes fewer changes in all."""


def repair(
    deck: Deck,
    *,
    rules: Ruleset = STANDARD,
    collection: Collection | None = None,
    seed: int = 0,
    pool: Pool | None = None,
) -> Repair:
    """Make a deck legal, changing as few characters as can be, and then as few cards.

    A legal deck comes back as it is. `seed` picks the cards to add.
    """
    stock = Stock(or_standard(pool), rules, collection)
    shortage = CardkitError("the ruleset and the collection allow no lineup")
    least = max(0, rules.characters - len(deck.characters))
    best = None
    for new in range(least, rules.characters + 1):
        if best and len(best.changes) < 2:
            break
        try:
            found = _with_new_characters(deck, new, stock, seed)
        except CardkitError as error:
            found, shortage = None, error
        if best:
            better = found if found and len(found.changes) < len(best.changes) else None
            return attrs.evolve(best, alternative=better)
        best = found
    if best is None:
        raise shortage
    return best


def _with_new_characters(deck: Deck, new: int, stock: Stock, seed: int) -> Repair | None:
    """The best repair that brings in so many character cards."""

    def kept(lineup: Lineup) -> int:
        return min(stock.rules.deck_size, sum(_allowed(deck, lineup, stock).values()))

    lineups = nearest_lineups(deck, new, stock, kept)
    if not lineups:
        return None
    lineup, cards = fill(lineups, lambda lineup: _trimmed(deck, lineup, stock), stock, seed)
    mended = Deck(lineup, cards, deck.name, deck.labels)
    return Repair(mended, diff(deck, mended))


def _allowed(deck: Deck, lineup: Lineup, stock: Stock) -> dict[DeckCard, int]:
    """The copies that can stay under a lineup."""
    strict = stock.rules.unmet_levels is Severity.ERROR
    cards = playable(lineup, deck.cards, stock.rules) if strict else deck.cards
    return {card: copies for card in cards if (copies := min(deck.cards[card], stock.most(card)))}


def _trimmed(deck: Deck, lineup: Lineup, stock: Stock) -> dict[DeckCard, int]:
    """Those copies, less the least useful ones if there are too many."""
    cards = _allowed(deck, lineup, stock)
    excess = sum(cards.values()) - stock.rules.deck_size
    if excess <= 0:
        return cards
    live = set(playable(lineup, cards, stock.rules))
    plan = plan_for(stock.rules.deck_size)
    taken = dict.fromkeys(plan, 0)
    ranked = []
    for card in sorted(cards, key=lambda card: (-merit(card, lineup), card.id)):
        role, dead = role_of(card), card not in live or bool(lacks(card, lineup, cards))
        for _ in range(cards[card]):
            taken[role] += not dead
            ranked.append((dead, taken[role] / plan[role], card))
    ranked.sort(key=lambda entry: entry[:2])
    return Counter(card for *_, card in ranked[:-excess])

"""The fewest changes that make a deck legal."""

from collections.abc import Mapping

import attrs

from cardkit.core.arguments import as_whole
from cardkit.core.errors import CardkitError
from cardkit.core.messages import msg
from cardkit.core.report import Severity
from cardkit.rso.building.available import AvailableCards, Collection, playable
from cardkit.rso.building.diffs import Diff, diff
from cardkit.rso.building.fill import fill, trimmed
from cardkit.rso.building.lineup_search import nearest_lineups
from cardkit.rso.building.lineups import Lineup
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.decks.deck import Deck, as_deck
from cardkit.rso.decks.rulesets import STANDARD, RulesLike, as_rules


@attrs.frozen
class Repair:
    """A legal deck, and how it differs from the one that was repaired."""

    deck: Deck
    changes: Diff
    alternative: "Repair | None" = None
    """A repair that changes one more character card, if that takes fewer changes in all."""


def repair(
    deck: Deck,
    *,
    rules: RulesLike = STANDARD,
    collection: Collection | None = None,
    seed: int = 0,
    pool: Pool | None = None,
) -> Repair:
    """Make a deck legal, changing as few characters as can be, and then as few cards.

    A legal deck comes back as it is. `seed` picks the cards to add.
    """
    deck, rules, seed = as_deck(deck), as_rules(rules), as_whole(seed, "seed")
    available = AvailableCards(or_standard(pool), rules, collection)
    shortage = CardkitError(msg("the ruleset and the collection allow no lineup"))
    least = max(0, rules.characters - len(deck.characters))
    best = None
    for new in range(least, rules.characters + 1):
        if best and len(best.changes) < 2:
            break
        try:
            found = _with_new_characters(deck, new, available, seed)
        except CardkitError as error:
            found, shortage = None, error
        if best:
            better = found if found and len(found.changes) < len(best.changes) else None
            return attrs.evolve(best, alternative=better)
        best = found
    if best is None:
        raise shortage
    return best


def _with_new_characters(
    deck: Deck, new: int, available: AvailableCards, seed: int
) -> Repair | None:
    """The best repair that brings in this many character cards."""

    def kept(lineup: Lineup) -> int:
        return min(available.rules.deck_size, sum(_allowed(deck, lineup, available).values()))

    def staying(lineup: Lineup) -> Mapping[DeckCard, int]:
        return trimmed(_allowed(deck, lineup, available), lineup, available)

    lineups = nearest_lineups(deck, new, available, kept)
    if not lineups:
        return None
    lineup, cards = fill(lineups, staying, available, seed)
    repaired = Deck(lineup, cards, deck.name, deck.labels)
    return Repair(repaired, diff(deck, repaired))


def _allowed(deck: Deck, lineup: Lineup, available: AvailableCards) -> dict[DeckCard, int]:
    """The copies that can stay under a lineup."""
    strict = available.rules.unmet_levels is Severity.ERROR
    cards = playable(lineup, deck.cards, available.rules) if strict else deck.cards
    return {
        card: copies
        for card in cards
        if (copies := min(deck.cards[card], available.max_copies(card)))
    }

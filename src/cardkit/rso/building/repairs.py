"""The fewest changes that make a deck legal."""

from collections import Counter

import attrs

from cardkit.core.arguments import as_whole
from cardkit.core.errors import CardkitError
from cardkit.core.messages import msg
from cardkit.core.report import Severity
from cardkit.rso.building.available import AvailableCards, Collection, playable
from cardkit.rso.building.diffs import Diff, diff
from cardkit.rso.building.fill import fill
from cardkit.rso.building.lineup_search import nearest_lineups
from cardkit.rso.building.lineups import Lineup
from cardkit.rso.building.scoring import card_score, role_of, role_targets
from cardkit.rso.cards.card import DeckCard
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.decks.deck import Deck, as_deck
from cardkit.rso.decks.prerequisites import unmet_prerequisites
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

    lineups = nearest_lineups(deck, new, available, kept)
    if not lineups:
        return None
    lineup, cards = fill(lineups, lambda lineup: _trimmed(deck, lineup, available), available, seed)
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


def _trimmed(deck: Deck, lineup: Lineup, available: AvailableCards) -> dict[DeckCard, int]:
    """The copies that can stay, without the least useful ones if there are too many."""
    cards = _allowed(deck, lineup, available)
    excess = sum(cards.values()) - available.rules.deck_size
    if excess <= 0:
        return cards
    playable_cards = set(playable(lineup, cards, available.rules))
    targets = role_targets(available.rules.deck_size)
    taken = dict.fromkeys(targets, 0)
    ranked = []
    for card in sorted(cards, key=lambda card: (-card_score(card, lineup), card.id)):
        role = role_of(card)
        is_useless = card not in playable_cards or bool(unmet_prerequisites(card, lineup, cards))
        for _ in range(cards[card]):
            if not is_useless:
                taken[role] += 1
            ranked.append((is_useless, taken[role] / targets[role], card))
    # Useless copies go first, and then those of the role that is most over its target.
    ranked.sort(key=lambda entry: entry[:2])
    return Counter(card for *_, card in ranked[:-excess])

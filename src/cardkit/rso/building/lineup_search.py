"""The legal lineups nearest to a deck's own, or best for a deck that has none."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, islice, tee

from cardkit.core.chance import Chance
from cardkit.rso.building.available import AvailableCards, playable
from cardkit.rso.building.lineups import (
    Lineup,
    has_leader_for,
    is_legal,
    lineups_in,
    simple_lineups,
)
from cardkit.rso.cards.card import Character
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.lineup import led_by, levels_of, unplayable
from cardkit.rso.decks.prerequisites import missing_partners, unmet_prerequisites

# Lineups grow a card at a time, and only the best are grown further. There are 560 ways to
# take three cards of 14 characters, so the search is complete for a list with up to 14.
_MAX_BEAM = 560
# A step looks at about this many cards, so a very long list gets a narrower beam.
_WORK_LIMIT = 150_000
_MAX_FOR_COLLECTION = 20
_MAX_TRIED = 1000  # The search for a lineup that suits every card gives up after this many.


def nearest_lineups(
    deck: Deck, new: int, available: AvailableCards, score: Callable[[Lineup], int]
) -> list[Lineup]:
    """The legal lineups with up to `new` cards that the deck lacks, by falling score.

    Among equals, the deck's leader stays, then its cards get what they rely on, and then its
    levels are raised.
    """
    own = Counter(deck.characters)
    choices = (
        _choices(deck, available) if new else [card for card in own if available.max_copies(card)]
    )
    beam = max(4, min(_MAX_BEAM, _WORK_LIMIT // (len(choices) * len(deck.cards) + 1) * 2))

    def idle(lineup: Lineup) -> int:
        """The playable copies that lack what they rely on."""
        cards = {card: deck.cards[card] for card in playable(lineup, deck.cards, available.rules)}
        return sum(n for card, n in cards.items() if unmet_prerequisites(card, lineup, cards))

    def new_copies(lineup: Lineup) -> int:
        return sum(max(0, lineup.count(card) - own[card]) for card in set(lineup))

    def rank(lineup: Lineup) -> tuple[int, ...]:
        new_characters = sum(card not in own for card in lineup)
        has_new_leader = lineup[0] != deck.leader
        return -score(lineup), new_copies(lineup), has_new_leader, idle(lineup), new_characters

    # The deck's own cards go first, so that better new ones never push them out of the beam.
    lineups: list[Lineup] = [()]
    for size in range(1, available.rules.characters + 1):
        from_own = size <= available.rules.characters - new
        grown = dict.fromkeys(
            tuple(sorted((*lineup, card), key=lambda c: (c != deck.leader, c.id)))
            for lineup in lineups[:beam]
            for card in (own if from_own else choices)
            if lineup.count(card) < min(available.max_copies(card), own[card] if from_own else size)
        )
        lineups = [lineup for lineup in grown if _may_become_legal(lineup, available)]
        if len(lineups) > beam:
            lineups.sort(key=rank)
    legal = (led for lineup in lineups for led in _with_leaders(lineup, deck, available))
    return sorted(legal, key=rank)


def best_lineups(deck: Deck, available: AvailableCards, seed: int) -> Iterator[Lineup]:
    """Lineups for a deck that has none. First come those that give each card what it relies on."""
    lineups = _likely_lineups(deck, available, seed)
    wanting = [card for card in deck.cards if card.needs or card.relies_on]
    if not wanting:
        return lineups

    def suits(lineup: Lineup) -> bool:
        choices = available.playable_by(lineup, borrowing=False)
        cards = {card: available.max_copies(card) for card in choices}
        return not any(unmet_prerequisites(card, lineup, cards) for card in wanting)

    def with_partners() -> Iterator[Lineup]:
        partners = [each for card in wanting for each in missing_partners(card, (), deck.cards)]
        for other in available.pool.deck_cards:
            if len(other.requires) > 1 and any(partner.fits(other) for partner in partners):
                yield from simple_lineups(available, [*deck.cards, other])

    tried, again = tee(lineups)
    # A collection's best lineups come first, and then those of few characters.
    first = islice(tried, _MAX_FOR_COLLECTION if available.has_collection else 1)
    others = chain(simple_lineups(available, list(deck.cards)), with_partners(), tried)
    return chain(filter(suits, islice(chain(first, others), _MAX_TRIED)), again)


def _likely_lineups(deck: Deck, available: AvailableCards, seed: int) -> Iterator[Lineup]:
    """Lineups that can play the deck's cards: first those that can play most of a collection."""
    lineups = lineups_in(available, list(deck.cards))
    if available.has_collection:
        owned = {
            card: available.max_copies(card)
            for card in available.pool.deck_cards
            if available.max_copies(card)
        }

        def score(lineup: Lineup) -> int:
            if unplayable(levels_of(lineup), deck.cards):
                return -1
            return sum(owned[card] for card in playable(lineup, owned, available.rules))

        found = nearest_lineups(Deck((), owned), available.rules.characters, available, score)
        suited = (
            lineup for lineup in found if score(lineup) >= 0 and has_leader_for(lineup, deck.cards)
        )
        return chain(islice(suited, _MAX_FOR_COLLECTION), lineups)
    if deck.cards or available.rules.lineup:
        return lineups
    solos = [(card,) * available.rules.characters for card in available.pool.characters]
    legal_solos = [solo for solo in solos if is_legal(solo, available)]
    return chain(Chance(seed).shuffled(legal_solos), lineups)


def _choices(deck: Deck, available: AvailableCards) -> list[Character]:
    """The characters that could matter, and a few others for a lineup that must be padded."""
    wanted = {*deck.levels, *(rule.character for rule in available.rules.lineup)}
    wanted.update(who for card in deck.cards for who in card.requires)
    characters = [
        card
        for card in dict.fromkeys((*deck.characters, *available.pool.characters))
        if available.max_copies(card)
    ]
    chosen = [card for card in characters if card.character in wanted]
    others = [card for card in characters if card.character not in wanted and card.can_lead]
    is_restricted = available.has_collection or available.rules.restricts_cards
    return chosen + (others if is_restricted else others[:1])


def _may_become_legal(lineup: Lineup, available: AvailableCards) -> bool:
    """Whether adding characters to part of a lineup could meet the ruleset's levels."""
    missing: dict[str, int] = {}
    for rule in available.rules.lineup:
        level = sum(map(rule.covers, lineup))
        if rule.max_level is not None and level > rule.max_level:
            return False
        missing[rule.character] = max(missing.get(rule.character, 0), rule.least_level - level)
    return sum(missing.values()) <= available.rules.characters - len(lineup)


def _with_leaders(lineup: Lineup, deck: Deck, available: AvailableCards) -> Iterator[Lineup]:
    """The lineup under the deck's leader if that is legal, or else under each legal one."""
    for leader in dict.fromkeys(lineup):
        led = led_by(leader, lineup)
        if is_legal(led, available):
            yield led
            if leader == deck.leader:
                return

"""Random decks in which every card can be used, for the agents and the builder to learn from."""

from collections import Counter
from math import exp, log

from cardkit.core.chance import Stream, pick, shuffled
from cardkit.rso.building.available import playable
from cardkit.rso.building.lineups import Lineup
from cardkit.rso.building.values import card_value
from cardkit.rso.cards.card import DeckCard, Spell
from cardkit.rso.cards.pool import standard_pool
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.prerequisites import unmet_prerequisites
from cardkit.rso.decks.rulesets import STANDARD

_LEVELS = ((4,), (4,), (3, 1), (3, 1), (3, 1), (2, 2), (2, 2), (2, 1, 1))
_SPELLS = range(16, 29)
_COPIES = (1, 2, 3, 3, 3)
_MOST_BIAS = 1.5


def random_lineup(stream: Stream) -> Lineup:
    """A random lineup. Most get teammates who share a card with the leader."""
    pool = standard_pool()
    leader = pick([card for card in pool.characters if card.can_lead], stream)
    teams = [card.requires for card in pool.deck_cards if leader.character in card.requires]
    teams = [team for team in teams if len(team) > 1]
    team = pick(teams, stream) if teams and stream() < 0.7 else {}
    others = {card.character: card for card in shuffled(pool.characters, stream)}
    del others[leader.character]
    members = [leader, *sorted(others.values(), key=lambda card: card.character not in team)]
    levels = pick(_LEVELS, stream)
    if len(team) > 2 and sum(team.values()) == len(team):
        levels = (5 - len(team), *[1] * (len(team) - 1))
    return tuple(card for card, level in zip(members, levels, strict=False) for _ in range(level))


def random_deck(lineup: Lineup, stream: Stream) -> Deck:
    """A random deck for a lineup. It leans to the builder's choices, by a random degree."""
    choices = playable(lineup, standard_pool().deck_cards, STANDARD, borrowing=False)
    # A card's worth depends on the deck around it, and matters most in good decks.
    bias = _MOST_BIAS * stream()
    odds = {card: _frequency(card) * exp(bias * card_value(card, lineup[0])) for card in choices}
    choices.sort(key=lambda card: -log(1 - stream()) / odds[card])
    spells = [card for card in choices if isinstance(card, Spell)]
    others = [card for card in choices if not isinstance(card, Spell)]
    cards = Counter[DeckCard]()
    # The spells come round again for a lineup that has few.
    for group, size in ((spells * 3, pick(_SPELLS, stream)), (others, STANDARD.deck_size)):
        for card in group:
            room = min(size - cards.total(), STANDARD.max_copies - cards[card])
            if room and not unmet_prerequisites(card, lineup, cards):
                cards[card] += min(room, pick(_COPIES, stream))
    return Deck(lineup, cards)


def _frequency(card: DeckCard) -> float:
    """How often a card is picked. One that few lineups can play needs it more often."""
    if card.requires:
        return card.level * len(card.requires)
    if card.staple:
        return 1.2
    return 0.4 if isinstance(card, Spell) else 0.12

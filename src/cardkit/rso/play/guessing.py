"""The deck to assume for a player whose list is unknown."""

from cardkit.rso.building.builder import DeckBuilder
from cardkit.rso.cards.pool import Pool
from cardkit.rso.decks.deck import Deck
from cardkit.rso.decks.rulesets import STANDARD, Ruleset
from cardkit.rso.engine.state import State


def deck_for(state: State, seat: int, seed: int, pool: Pool) -> Deck:
    """A sensible deck for a player's lineup, or for any while the characters are face down."""
    builder = DeckBuilder(pool=pool)
    shown = state.lineup[seat] if state.turn else ()
    for card in {piece.card.character: piece.card for piece in shown}.values():
        builder.add(card, dict(state.levels[seat])[card.character])
    lineup = builder.deck.characters
    rules = Ruleset(characters=len(lineup) or STANDARD.characters)
    leader_first = sorted(lineup, key=lambda card: not card.can_lead)
    return DeckBuilder(leader_first, rules=rules, pool=pool).complete(seed).deck

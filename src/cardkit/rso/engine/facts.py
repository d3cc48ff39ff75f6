"""What the engine reads of a card at nearly every decision, in the form in which it reads it."""

from collections.abc import Callable, Mapping
from functools import lru_cache

import attrs

from cardkit.rso.abilities.effects import Act
from cardkit.rso.cards.abilities import abilities_of
from cardkit.rso.cards.card import Card, DeckCard
from cardkit.rso.decks.lineup import unplayable
from cardkit.rso.engine.actions import Action, Verb
from cardkit.rso.kinds import Kind, Phase

Levels = frozenset[tuple[str, int]]
"""Each character of a lineup, with her level."""

_VERBS = (Verb.USE, Verb.PLAY, Verb.PLACE, Verb.ACTIVATE, Verb.ATTACK, Verb.INTERCEPT)
_FROM_HAND = {Kind.EVENT: Verb.USE, Kind.SUPPORT: Verb.PLAY}


@attrs.frozen(eq=False, getstate_setstate=False)
class Facts:
    """One value for all the pieces of a card."""

    card: Card
    actions: Mapping[Verb, Action]
    """Its player's actions with its first copy."""
    from_hand: Action
    """The one of those that takes it from the hand."""
    extra_costs: frozenset[Act]
    """The acts for which the card itself asks more than its SP."""
    placed_in: frozenset[Phase | None]
    """The phases in which it may be placed."""

    def __reduce__(self) -> tuple[Callable[[Card], "Facts"], tuple[Card]]:
        return facts_of, (self.card,)


@lru_cache(8192)
def facts_of(card: Card) -> Facts:
    """The facts of a card."""
    abilities = abilities_of(card)
    actions = {verb: Action(verb, card.id) for verb in _VERBS}
    return Facts(
        card,
        actions,
        actions[_FROM_HAND.get(card.kind, Verb.PLACE)],
        frozenset(abilities.extra_costs),
        frozenset(abilities.placed_in or [*Phase, None]),
    )


@lru_cache(65536)
def meets_requirement(levels: Levels, facts: Facts) -> bool:
    """Whether these levels are enough for a card."""
    return not (isinstance(facts.card, DeckCard) and unplayable(dict(levels), [facts.card]))

"""When an ability works and how often, in no language."""

from cardkit.rso.abilities.model import Ability, Resolving, Trigger
from cardkit.rso.abilities.terms import Amount, Occasion, Span
from cardkit.rso.cards.card import Card, Event, Spell
from cardkit.rso.kinds import Phase

STRIKES = (Occasion.BATTLED, Occasion.HIT, Occasion.MISSED)
"""What happens only to a battling spell."""


def phases_of(card: Card, ability: Ability | None) -> tuple[Phase, ...]:
    """The phases in which it works. None are given if it always does."""
    return card.phases if isinstance(card, Event) else ability.phases if ability else ()


def is_battle_ability(card: Card, ability: Ability) -> bool:
    """Whether it is a spell's, and works in the Battle Phase once the spells are declared."""
    starts = isinstance(ability, Trigger) and ability.when.event is Occasion.PHASE_START
    return isinstance(card, Spell) and Phase.BATTLE in ability.phases and not starts


def needs_battle(card: Card, ability: Ability) -> bool:
    """Whether, in the Battle Phase, it works only while its spell battles."""
    return is_battle_ability(card, ability) and not ability.idle


def limits_of(ability: Ability) -> list[tuple[Span, Amount]]:
    """How many times it may work in each span that has a limit."""
    if not isinstance(ability, Resolving):
        return []
    limits = ((Span.PHASE, ability.per_phase), (Span.TURN, ability.per_turn))
    return [(span, limit) for span, limit in limits if limit is not None]

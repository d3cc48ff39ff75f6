"""What happens in a game, a class for each kind. `Game.events` gives them, and the log words them.

A `seat` is 0 for A and 1 for B. A card that the reader may not know is `None`.
"""

from typing import Literal, Self

import attrs

from cardkit.rso.abilities.effects import Act, Lasting, Moment, Place, TurnChange
from cardkit.rso.abilities.terms import Attribute, Condition, Span, Zone
from cardkit.rso.cards.card import Card, Character, DeckCard, Spell, Support
from cardkit.rso.engine.strikes import BaseStrike

__all__ = [
    "AbilityEvent",
    "Attacked",
    "CardMoved",
    "CardsSeen",
    "ConditionFailed",
    "CostAdded",
    "DamageChanged",
    "Damaged",
    "DeckShuffled",
    "DelayEnded",
    "DelayLapsed",
    "EffectDelayed",
    "Ending",
    "EventUsed",
    "GameEvent",
    "GameLost",
    "GeneralRuleImposed",
    "HandDealt",
    "HandReturned",
    "Healed",
    "HpPaid",
    "HpSet",
    "InPlayEvent",
    "Intercepted",
    "LeaderChanged",
    "LeaderShown",
    "NoHost",
    "NoSubject",
    "NumberChanged",
    "OptionChosen",
    "Prevented",
    "RuleApplied",
    "RuleImposed",
    "ScenePlaced",
    "SpChanged",
    "SpPaid",
    "SpecialUsed",
    "SpellActivated",
    "SpellPlaced",
    "SpellReserved",
    "Struck",
    "Substituted",
    "SupportPlaced",
    "SupportPlayed",
    "TriggerAdded",
    "Triggered",
    "TurnChanged",
    "TurnStarted",
    "XChosen",
    "ZoneShielded",
]

Ending = Literal["hp", "deck-out", "conceded"]


@attrs.frozen
class GameEvent:
    """The base of every event."""

    seat: int
    """The player who does it, or to whom or to whose card it happens."""

    def redacted(self) -> Self:
        """The event as it appears to someone who does not see its hidden cards."""
        return self


@attrs.frozen
class HandDealt(GameEvent):
    """A player draws an opening hand."""

    cards: tuple[DeckCard | None, ...]

    def redacted(self) -> Self:
        return attrs.evolve(self, cards=(None,) * len(self.cards))


@attrs.frozen
class HandReturned(GameEvent):
    """A player shows an opening hand and shuffles it back."""

    cards: tuple[DeckCard, ...]


@attrs.frozen
class LeaderShown(GameEvent):
    """A player's leader is turned face up."""

    card: Character


@attrs.frozen
class LeaderChanged(GameEvent):
    """Another character takes the lead."""

    card: Character
    hp: int


@attrs.frozen
class TurnStarted(GameEvent):
    """A turn begins, in which this player attacks."""

    turn: int


@attrs.frozen
class TurnChanged(GameEvent):
    """A card ends the turn or the phase, or adds or skips a Battle Phase."""

    change: TurnChange
    cause: Card


@attrs.frozen
class GameLost(GameEvent):
    """A player loses, which ends the game."""

    reason: Ending


@attrs.frozen
class CardMoved(GameEvent):
    """A card goes to its owner's hand, deck or discard pile. A draw goes from deck to hand."""

    card: DeckCard | None
    origin: Zone
    to: Place

    def redacted(self) -> Self:
        return attrs.evolve(self, card=None)


@attrs.frozen
class CardsSeen(GameEvent):
    """A player looks at cards, or shows them to all."""

    cards: tuple[Card | None, ...]
    public: bool

    def redacted(self) -> Self:
        return attrs.evolve(self, cards=(None,) * len(self.cards))


@attrs.frozen
class DeckShuffled(GameEvent):
    """A player's deck is shuffled."""


@attrs.frozen
class EventUsed(GameEvent):
    """A player uses an event card."""

    card: DeckCard


@attrs.frozen
class SupportPlayed(GameEvent):
    """A player plays a support from the hand. Its cost and its placing follow."""

    card: Support


@attrs.frozen
class ScenePlaced(GameEvent):
    """A support becomes the scene."""

    card: Support


@attrs.frozen
class XChosen(GameEvent):
    """A player chooses an ability's X."""

    x: int


@attrs.frozen
class OptionChosen(GameEvent):
    """A player chooses one of an ability's effects."""

    number: int
    """From 1."""


@attrs.frozen
class SpChanged(GameEvent):
    """A player gains SP, or loses it if the amount is below 0."""

    amount: int
    """The real change, which is 0 for a player who had no SP to lose."""
    sp: int
    """What the player has now."""


@attrs.frozen
class SpPaid(GameEvent):
    """A player pays SP."""

    amount: int
    sp: int


@attrs.frozen
class HpPaid(GameEvent):
    """A player pays HP."""

    amount: int
    hp: int
    """What the player has now."""


@attrs.frozen
class Damaged(GameEvent):
    """A player takes damage."""

    amount: int
    hp: int


@attrs.frozen
class Healed(GameEvent):
    """A player recovers HP, up to the printed value."""

    amount: int
    """What was really recovered, which is 0 at full HP."""
    hp: int


@attrs.frozen
class HpSet(GameEvent):
    """An effect sets a player's HP."""

    hp: int


@attrs.frozen
class DamageChanged(GameEvent):
    """Cards change the damage that an effect deals to a player."""

    before: int
    after: int
    causes: tuple[Card, ...]


@attrs.frozen
class CostAdded(GameEvent):
    """A card adds to the cost that a player is about to pay."""

    cause: Card


@attrs.frozen
class ZoneShielded(GameEvent):
    """A card keeps an effect from a player's hand, deck or discard pile."""

    zone: Zone
    cause: Card


@attrs.frozen
class InPlayEvent(GameEvent):
    """The base of the events about a leader, or a card on that player's field."""

    card: Card
    copy: int
    """Its number among the cards of its name there, as actions give it."""


@attrs.frozen
class SpellPlaced(InPlayEvent):
    """A spell comes onto a field."""

    active: bool


@attrs.frozen
class SupportPlaced(InPlayEvent):
    """A support goes on a leader or a spell."""

    host: Character | Spell
    host_copy: int


@attrs.frozen
class SpellActivated(InPlayEvent):
    """A spell in reserve becomes active."""


@attrs.frozen
class SpellReserved(InPlayEvent):
    """An active spell goes to reserve."""


@attrs.frozen
class SpecialUsed(InPlayEvent):
    """A player uses a special of a card."""

    number: int
    """Which of the card's specials, from 1."""


@attrs.frozen
class Attacked(InPlayEvent):
    """A spell attacks."""


@attrs.frozen
class Intercepted(InPlayEvent):
    """A spell intercepts."""


@attrs.frozen
class Substituted(InPlayEvent):
    """A spell takes the place of its player's battling spell."""


@attrs.frozen
class Struck(InPlayEvent):
    """A battling spell strikes at the opposing leader. Any damage follows."""

    strike: BaseStrike


@attrs.frozen
class NumberChanged(InPlayEvent):
    """A passive adds to a number that the coming strike uses."""

    attribute: Attribute
    amount: int
    cause: Card


@attrs.frozen
class RuleApplied(InPlayEvent):
    """Another kind of rule bears on what comes next: it switches a keyword off, for example."""

    rule: Lasting
    cause: Card


@attrs.frozen
class Prevented(InPlayEvent):
    """A card keeps something from being done to this one, or to this leader's player."""

    act: Act
    cause: Card


@attrs.frozen
class RuleImposed(GameEvent):
    """A rule starts to hold for one card, until `rule.until` ends. Its amounts are numbers."""

    card: Card | None
    copy: int
    rule: Lasting
    cause: Card

    def redacted(self) -> Self:
        return attrs.evolve(self, card=None)


@attrs.frozen
class AbilityEvent(GameEvent):
    """The base of the events about an ability, which works for this player."""

    card: Card
    """The card that has the ability. It may have left play."""


@attrs.frozen
class GeneralRuleImposed(AbilityEvent):
    """A rule starts to hold for every card that it fits, until `rule.until` ends."""

    rule: Lasting


@attrs.frozen
class Triggered(AbilityEvent):
    """A trigger starts to resolve."""


@attrs.frozen
class TriggerAdded(AbilityEvent):
    """An effect sets up a trigger for the rest of the phase or the turn."""

    until: Span


@attrs.frozen
class EffectDelayed(AbilityEvent):
    """An effect is put off to a later point of the turn."""

    moment: Moment


@attrs.frozen
class DelayEnded(AbilityEvent):
    """An effect that was put off starts to resolve."""


@attrs.frozen
class DelayLapsed(AbilityEvent):
    """An effect that was put off is lost, as the turn ends before its moment came."""

    moment: Moment


@attrs.frozen
class ConditionFailed(AbilityEvent):
    """An effect does nothing, as its condition is false."""

    condition: Condition


@attrs.frozen
class NoSubject(AbilityEvent):
    """An effect does nothing, as there is no card for it to act on."""


@attrs.frozen
class NoHost(GameEvent):
    """A support is not put into play, as nothing can take it."""

    card: Card | None

    def redacted(self) -> Self:
        return attrs.evolve(self, card=None)

"""What a player is asked."""

from enum import StrEnum

import attrs

from cardkit.rso.cards.card import Card


class PromptKind(StrEnum):
    """The kinds of decision."""

    MULLIGAN = "mulligan"
    WINDOW = "window"
    """Whether to use an event or a special."""
    ATTACK = "attack"
    INTERCEPT = "intercept"
    DODGE = "dodge"
    PREPARATION = "preparation"
    """Whether to place or activate a spell, or play a support."""
    CARDS = "cards"
    """The cards that an effect acts on."""
    PAYMENT = "payment"
    """The cards that pay a cost."""
    HAND_LIMIT = "hand-limit"
    HOST = "host"
    """Where a support goes."""
    OPTION = "option"
    X = "x"
    DESIGNATION = "designation"
    CARD_ORDER = "card-order"
    """Which card goes highest in a deck, of those that are left."""
    EFFECT_ORDER = "effect-order"
    """Which waiting effect goes next."""


TURN_PROMPTS = frozenset(
    {
        PromptKind.MULLIGAN,
        PromptKind.WINDOW,
        PromptKind.ATTACK,
        PromptKind.INTERCEPT,
        PromptKind.DODGE,
        PromptKind.PREPARATION,
    }
)
"""The decisions that the turn itself brings."""
CHOICES = frozenset(PromptKind) - TURN_PROMPTS
"""The decisions that effects and costs bring."""
ORDERS = frozenset({PromptKind.CARD_ORDER, PromptKind.EFFECT_ORDER})


@attrs.frozen
class Prompt:
    """What is asked, because of which card, and how many are still to be chosen."""

    kind: PromptKind
    card: Card | None
    """The card whose effect or cost asks, the support to place, or the spell that attacks."""
    at_least: int
    """It is 0 if the player may pass."""
    at_most: int
    """Several are chosen an action at a time, and each action brings a new prompt."""

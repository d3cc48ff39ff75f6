"""What a player can do, and the text that a record stores for it."""

from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache, partial

import attrs

from cardkit.core.arguments import as_member
from cardkit.rakutan.cards.card import Card, as_name
from cardkit.rakutan.cards.card_set import CardSet


class Verb(StrEnum):
    """The first word of an action."""

    DRAW = "draw"
    TAKE = "take"
    ATTEMPT = "attempt"
    ASK = "ask"
    ALONE = "alone"
    OFFER = "offer"
    DECLINE = "decline"
    ACCEPT = "accept"
    REFUSE = "refuse"
    PLAY = "play"
    DONE = "done"
    RETAKE = "retake"
    DISCARD = "discard"
    GIVE = "give"


FINDERS: dict[Verb, Callable[[CardSet, str], Card]] = {
    Verb.TAKE: CardSet.drawable,
    Verb.ATTEMPT: CardSet.course,
    Verb.RETAKE: CardSet.course,
    Verb.PLAY: CardSet.effort,
    Verb.DISCARD: CardSet.effort,
    Verb.GIVE: CardSet.effort,
}
"""How each verb that takes a card finds it."""
VERBS_WITH_CARD = frozenset(FINDERS)
CONCEDE = "concede"


def _as_verb(value: Verb | str) -> Verb:
    return as_member(value, Verb, "verb")


def _as_card_name(value: Card | str) -> str:
    return as_name(value, "card")


@attrs.frozen(repr=False)
class Action:
    """One decision, such as `draw`, `take Cramming` or `attempt English`."""

    verb: Verb = attrs.field(converter=_as_verb)
    card: str = attrs.field(default="", converter=_as_card_name)
    """The name of the card, for the verbs that take one."""

    def __str__(self) -> str:
        return f"{self.verb} {self.card}" if self.card else str(self.verb)

    def __repr__(self) -> str:
        return f"<Action {self}>"


@attrs.frozen
class Concession:
    """A player's leaving the game. A record keeps it among the actions."""

    seat: int

    def __str__(self) -> str:
        return f"{CONCEDE} {self.seat}"


def maker(verb: Verb) -> Callable[[str], Action]:
    """A function from a card's name to this verb's action. It shares the actions that it makes."""
    return lru_cache(maxsize=1024)(partial(Action, verb))


def with_exact_name(action: Action, cards: CardSet) -> Action:
    """The action with its card under the exact name, if the set has that card."""
    return Action(action.verb, cards[action.card]) if action.card in cards else action

"""What a player can do, and its text."""

from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache, partial

import attrs

from cardkit.core.game import UnreadableActionError
from cardkit.core.names import fold
from cardkit.core.text import listed, quoted
from cardkit.rakutan.cards.card_set import CardSet, UnknownCardError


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


@attrs.frozen(repr=False)
class Action:
    """One decision, such as `draw`, `take Cramming` or `attempt English`."""

    verb: Verb
    card: str = ""
    """The exact name of the card, for the verbs that take one."""

    def __str__(self) -> str:
        return f"{self.verb} {self.card}" if self.card else str(self.verb)

    def __repr__(self) -> str:
        return f"<Action {self}>"


def maker(verb: Verb) -> Callable[[str], Action]:
    """Makes this verb's action for a card. Actions are shared, so listing them builds none."""
    return lru_cache(maxsize=1024)(partial(Action, verb))


def read_action(text: str, cards: CardSet) -> Action:
    """Read an action in any case or width, with its card in either language."""
    word, *rest = text.split(None, 1) or [""]
    try:
        verb = Verb(fold(word))
    except ValueError:
        raise UnreadableActionError(f"an action starts with {listed(Verb, 'or')}") from None
    find = {
        Verb.TAKE: cards.drawable,
        Verb.ATTEMPT: cards.course,
        Verb.RETAKE: cards.course,
        Verb.PLAY: cards.effort,
        Verb.DISCARD: cards.effort,
        Verb.GIVE: cards.effort,
    }.get(verb)
    if bool(find) != bool(rest):
        raise UnreadableActionError(f"{quoted(verb)} takes {'a card' if find else 'nothing more'}")
    try:
        return Action(verb, find(rest[0]).name if find else "")
    except UnknownCardError as error:
        raise UnreadableActionError(str(error)) from None

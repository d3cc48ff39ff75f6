"""The parts that an event card is made of."""

from collections.abc import Sequence
from enum import StrEnum

import attrs

from cardkit.core.arguments import as_member
from cardkit.core.errors import FieldError, check_range
from cardkit.core.messages import Message, msg, plural


class Do(StrEnum):
    """What an event can make a player do."""

    DRAW = "draw"
    DISCARD = "discard"
    GIVE = "give"
    REFRESH_MARKET = "refresh_market"
    END_TURN = "end_turn"
    LOSE_TURN = "lose_turn"


class Who(StrEnum):
    """Players, as seen from the one who drew the event."""

    YOU = "you"
    NEXT = "next"
    PREVIOUS = "previous"
    OTHERS = "others"
    EVERYONE = "everyone"


_COUNTED = (Do.DRAW, Do.DISCARD, Do.GIVE)
_PLACES = {
    Who.YOU: slice(0, 1),
    Who.NEXT: slice(1, 2),
    Who.PREVIOUS: slice(-1, None),
    Who.OTHERS: slice(1, None),
    Who.EVERYONE: slice(None),
}
_SUBJECTS = {
    Who.NEXT: msg("the next player"),
    Who.PREVIOUS: msg("the previous player"),
    Who.OTHERS: msg("each other player"),
    Who.EVERYONE: msg("each player"),
}
_UNCOUNTED = {
    Do.REFRESH_MARKET: msg("the effort market is discarded and laid out anew"),
    Do.END_TURN: msg("your turn ends"),
    Do.LOSE_TURN: msg("you keep this card and spend your next turn discarding it"),
}


def _as_do(value: Do | str) -> Do:
    return as_member(value, Do, "do")


def _as_who(value: Who | str) -> Who:
    return as_member(value, Who, "who")


@attrs.frozen
class Effect:
    """One part of an event. Only drawing, discarding and giving take `count` and `who`."""

    do: Do = attrs.field(converter=_as_do)
    count: int = 1
    who: Who = attrs.field(default=Who.YOU, converter=_as_who)

    def __attrs_post_init__(self) -> None:
        check_range("count", self.count, 1, 9)
        if self.do not in _COUNTED and (self.count, self.who) != (1, Who.YOU):
            raise FieldError("do", msg("{do} takes neither count nor who", do=self.do.value))

    def __str__(self) -> str:
        return str(self.wording)

    @property
    def wording(self) -> Message:
        """What it does, in no language yet."""
        if self.do in _UNCOUNTED:
            return _UNCOUNTED[self.do]
        cards = plural("{count} card", "{count} cards", self.count)
        if self.who is Who.YOU:
            return {
                Do.DRAW: msg("you draw {cards}", cards=cards),
                Do.DISCARD: msg("you discard {cards}", cards=cards),
                Do.GIVE: msg("you hand {cards} on clockwise", cards=cards),
            }[self.do]
        who = _SUBJECTS[self.who]
        return {
            Do.DRAW: msg("{who} draws {cards}", who=who, cards=cards),
            Do.DISCARD: msg("{who} discards {cards}", who=who, cards=cards),
            Do.GIVE: msg("{who} hands {cards} on clockwise", who=who, cards=cards),
        }[self.do]

    def seats(self, circle: Sequence[int]) -> Sequence[int]:
        """The seats that it affects, among some that run clockwise from whoever drew the event."""
        return circle[_PLACES[self.who]]

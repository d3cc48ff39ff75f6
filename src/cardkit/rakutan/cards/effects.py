"""The parts that an event card is made of."""

from collections.abc import Sequence
from enum import StrEnum

import attrs

from cardkit.core.arguments import as_member
from cardkit.core.errors import FieldError, check_range
from cardkit.core.text import counted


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
    Who.YOU: "you",
    Who.NEXT: "the next player",
    Who.PREVIOUS: "the previous player",
    Who.OTHERS: "each other player",
    Who.EVERYONE: "each player",
}
_PHRASES = {
    Do.DRAW: "{who} draw{s} {cards}",
    Do.DISCARD: "{who} discard{s} {cards}",
    Do.GIVE: "{who} hand{s} {cards} on clockwise",
    Do.REFRESH_MARKET: "the effort market is discarded and laid out anew",
    Do.END_TURN: "your turn ends",
    Do.LOSE_TURN: "you keep this card and spend your next turn discarding it",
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
            raise FieldError("do", f"{self.do} takes neither count nor who")

    def __str__(self) -> str:
        ending = "" if self.who is Who.YOU else "s"
        cards = counted(self.count, "card")
        return _PHRASES[self.do].format(who=_SUBJECTS[self.who], s=ending, cards=cards)

    def seats(self, circle: Sequence[int]) -> Sequence[int]:
        """The seats that it affects, among some that run clockwise from whoever drew the event."""
        return circle[_PLACES[self.who]]

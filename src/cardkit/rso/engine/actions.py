"""What a player can do."""

from collections.abc import Collection
from enum import StrEnum
from functools import lru_cache

import attrs

from cardkit.core.arguments import as_member, check_fields
from cardkit.core.names import fold
from cardkit.rso.abilities.effects import Place
from cardkit.rso.abilities.terms import Zone

LEADER = "leader"
FILLER = "filler"


class Verb(StrEnum):
    """The kinds of action."""

    PASS = "pass"
    MULLIGAN = "mulligan"
    USE = "use"
    """An event from the hand."""
    SPECIAL = "special"
    ATTACK = "attack"
    INTERCEPT = "intercept"
    DODGE = "dodge"
    """Pay BV."""
    PLACE = "place"
    """A spell from the hand, into reserve."""
    ACTIVATE = "activate"
    PLAY = "play"
    """A support from the hand."""
    CHOOSE = "choose"
    OPTION = "option"
    X = "x"
    DESIGNATION = "designation"
    RESOLVE = "resolve"
    """One of several effects that wait together."""


def _as_verb(verb: Verb | str) -> Verb:
    return as_member(verb, Verb, "verb")


@attrs.frozen(cache_hash=True, repr=False)
class Action:
    """One decision. It names a card by what all can see, so it means the same in any copy."""

    verb: Verb = attrs.field(converter=_as_verb)
    card: str | None = None
    """An id, or `leader`."""
    theirs: bool = False
    copy: int = 1
    """Which of the copies on one field."""
    zone: Zone | None = None
    """Where a card to choose lies, if it is not in play."""
    to: Place | None = None
    """Where choosing it sends it, if that is out of play."""
    number: int | None = None
    """A value of x, an option, or which of a card's specials. The last two count from 1."""
    word: str | None = None

    def __attrs_post_init__(self) -> None:
        check_fields(self)

    def __str__(self) -> str:
        words = [
            self.verb,
            "their" if self.theirs else None,
            self.card if self.copy == 1 else f"{self.card}#{self.copy}",
            self.zone and f"in {self.zone}",
            self.to and f"for {self.to}",
            self.word,
            None if self.number is None else str(self.number),
        ]
        return " ".join(filter(None, words))

    def __repr__(self) -> str:
        return f"<Action {self}>"


action = lru_cache(16384)(Action)
"""Makes each `Action` once, since a game lists the same few again and again."""

PASS = Action(Verb.PASS)


def meant(said: Action, options: Collection[Action]) -> Action | None:
    """The option that an action means, though it leaves out a copy, a zone or a purpose."""
    if said in options:
        return said
    fitting = [
        option
        for option in options
        if (option.verb, option.card, option.number) == (said.verb, said.card, said.number)
        and fold(option.word or "") == fold(said.word or "")
        and said.copy in (1, option.copy)
        and said.zone in (None, option.zone or Zone.PLAY)
        and (said.to in (None, option.to) or option.to is None)
        and (said.theirs == option.theirs or (option.theirs and option.zone))
    ]
    return min(fitting, key=lambda option: option.theirs != said.theirs, default=None)

"""What a player can do, and its text."""

import re
from collections.abc import Collection
from enum import StrEnum
from functools import lru_cache
from unicodedata import normalize

import attrs

from cardkit.core.game import UnreadableActionError
from cardkit.core.names import fold
from cardkit.core.text import listed, quoted
from cardkit.rso.abilities.effects import Place
from cardkit.rso.abilities.terms import Zone
from cardkit.rso.cards.errors import CardNameError
from cardkit.rso.cards.pool import Pool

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


@attrs.frozen(cache_hash=True, repr=False)
class Action:
    """One decision. It names a card by what all can see, so it means the same in any copy."""

    verb: Verb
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

    def __str__(self) -> str:
        card = self.card and self.card + f"#{self.copy}" * (self.copy != 1)
        words = [self.verb, "their" * self.theirs, card, self.zone and f"in {self.zone}"]
        words += [self.to and f"for {self.to}", self.word]
        return " ".join(filter(None, [*words, None if self.number is None else str(self.number)]))

    def __repr__(self) -> str:
        return f"<Action {self}>"


action = lru_cache(16384)(Action)
"""`Action`, made once: a game lists the same few again and again."""

PASS = Action(Verb.PASS)

_BARE = (Verb.PASS, Verb.MULLIGAN, Verb.DODGE)
_NUMBERED = (Verb.OPTION, Verb.X)
_CARD = re.compile(
    rf"""(?P<theirs>their\ )? (?P<card>.+?) (?:\ ?\#(?P<copy>\d{{1,3}}))?
        (?:\ in\ (?P<zone>{"|".join(Zone)}))? (?:\ for\ (?P<to>{"|".join(Place)}))?""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,  # or a Turkish ı would match i
)


def read_action(text: str, pool: Pool) -> Action:
    """The action that text spells, with a card by its id or any name."""
    first, _, rest = " ".join(normalize("NFKC", text[:400]).split()).partition(" ")
    if first.lower() not in list(Verb):
        raise UnreadableActionError(f"{quoted(text)} must start with {listed(Verb, 'or')}")
    verb = Verb(first.lower())
    if verb in _BARE and not rest:
        return Action(verb)
    if verb in _NUMBERED and rest.isdecimal():
        return Action(verb, number=int(rest))
    if verb is Verb.DESIGNATION and rest:
        return Action(verb, word=rest)
    if verb in (*_BARE, *_NUMBERED) or not rest:
        wanted = "nothing" if verb in _BARE else "a number" if verb in _NUMBERED else "a name"
        raise UnreadableActionError(f"{quoted(text)}: {verb} takes {wanted} after it")
    number = None
    numbered = verb in (Verb.SPECIAL, Verb.RESOLVE) and re.fullmatch(r"(.+) (\d{1,3})", rest)
    # A name may itself end in a number.
    if numbered and (len(numbered[2]) == 1 or rest.removeprefix("their ") not in pool):
        rest, number = numbered[1], int(numbered[2])
    match = _CARD.fullmatch(rest)
    assert match is not None  # any text is a name
    zone, to = match["zone"], match["to"]
    return Action(
        verb,
        _id(match["card"], pool),
        bool(match["theirs"]),
        int(match["copy"] or 1),
        Zone(zone.lower()) if zone else None,
        Place(to.lower()) if to else None,
        None if number == 1 else number,
    )


def _id(name: str, pool: Pool) -> str:
    if name.lower() in (LEADER, FILLER):
        return name.lower()
    try:
        return pool[name].id
    except CardNameError as error:
        raise UnreadableActionError(str(error)) from None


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

"""Reading an action from its text."""

import re
from unicodedata import normalize

from cardkit.core.game import UnreadableActionError
from cardkit.core.text import listed, quoted
from cardkit.rso.abilities.effects import Place
from cardkit.rso.abilities.terms import Zone
from cardkit.rso.cards.errors import CardNameError
from cardkit.rso.cards.pool import Pool
from cardkit.rso.engine.actions import FILLER, LEADER, Action, Verb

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

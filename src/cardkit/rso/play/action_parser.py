"""Reading an action from its text."""

import re
from unicodedata import normalize

from cardkit.core.game import UnreadableActionError
from cardkit.core.messages import msg, one_of, term
from cardkit.core.text import Text, quoted
from cardkit.rso.abilities.effects import Place
from cardkit.rso.abilities.terms import Zone
from cardkit.rso.cards.errors import CardNameError
from cardkit.rso.cards.pool import Pool
from cardkit.rso.engine.actions import FILLER, LEADER, Action, Verb
from cardkit.rso.play.japanese_moves import english_card, english_designation, english_move

_VERBS = {
    Verb.PASS: term("verb to type", "pass"),
    Verb.MULLIGAN: term("verb to type", "mulligan"),
    Verb.USE: term("verb to type", "use"),
    Verb.SPECIAL: term("verb to type", "special"),
    Verb.ATTACK: term("verb to type", "attack"),
    Verb.INTERCEPT: term("verb to type", "intercept"),
    Verb.DODGE: term("verb to type", "dodge"),
    Verb.PLACE: term("verb to type", "place"),
    Verb.ACTIVATE: term("verb to type", "activate"),
    Verb.PLAY: term("verb to type", "play"),
    Verb.CHOOSE: term("verb to type", "choose"),
    Verb.OPTION: term("verb to type", "option"),
    Verb.X: term("verb to type", "x"),
    Verb.DESIGNATION: term("verb to type", "designation"),
    Verb.RESOLVE: term("verb to type", "resolve"),
}
_BARE = (Verb.PASS, Verb.MULLIGAN, Verb.DODGE)
_NUMBERED = (Verb.OPTION, Verb.X)
_CARD = re.compile(
    rf"""(?P<theirs>their\ )? (?P<card>.+?) (?:\ ?\#(?P<copy>\d{{1,3}}))?
        (?:\ in\ (?P<zone>{"|".join(Zone)}))? (?:\ for\ (?P<to>{"|".join(Place)}))?""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,  # or a Turkish ı would match i
)


def read_action(text: str, pool: Pool) -> Action:
    """The action that text spells, with a card by its id or any name."""
    first, _, rest = _in_english(text, pool).partition(" ")
    if first.lower() not in list(Verb):
        raise UnreadableActionError(
            msg("{text} must start with {verbs}", text=quoted(text), verbs=one_of(_VERBS.values()))
        )
    verb = Verb(first.lower())
    if verb in _BARE and not rest:
        return Action(verb)
    if verb in _NUMBERED and rest.isdecimal():
        return Action(verb, number=int(rest))
    if verb is Verb.DESIGNATION and rest:
        return Action(verb, word=english_designation(rest))
    if verb in (*_BARE, *_NUMBERED) or not rest:
        raise UnreadableActionError(_misuse(verb, quoted(text)))
    number = None
    numbered = verb in (Verb.SPECIAL, Verb.RESOLVE) and re.fullmatch(r"(.+) (\d{1,3})", rest)
    # A name may itself end in a number.
    if numbered and (len(numbered[2]) == 1 or rest.removeprefix("their ") not in pool):
        rest, number = numbered[1], int(numbered[2])
    match = _CARD.fullmatch(english_card(rest, pool))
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


def has_verb(text: str, pool: Pool) -> bool:
    """Whether text says what to do, and is more than a card."""
    return _in_english(text, pool).partition(" ")[0].lower() in list(Verb)


def _in_english(text: str, pool: Pool) -> str:
    words = " ".join(normalize("NFKC", text[:400]).split())
    words = re.sub(r"(?i)^x ?=? ?(?=\d+$)", "x ", words)
    return words if words.partition(" ")[0].lower() in list(Verb) else english_move(words, pool)


def _misuse(verb: Verb, text: str) -> Text:
    if verb in _BARE:
        return msg("{text}: {verb} takes nothing after it", text=text, verb=_VERBS[verb])
    if verb in _NUMBERED:
        return msg("{text}: {verb} takes a number after it", text=text, verb=_VERBS[verb])
    return msg("{text}: {verb} takes a name after it", text=text, verb=_VERBS[verb])


def _id(name: str, pool: Pool) -> str:
    if name.lower() in (LEADER, FILLER):
        return name.lower()
    try:
        return pool[name].id
    except CardNameError as error:
        raise UnreadableActionError(error.wording) from None

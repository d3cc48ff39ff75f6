"""How one step of an ability leads to the next."""

from collections.abc import Sequence

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.terms import Cards, Ref, Whose
from cardkit.rso.text.japanese.picks import Picks
from cardkit.rso.text.japanese.steps import Reshuffle, Step, Whenevers, takes_seen
from cardkit.rso.text.selectors import is_search

_THEN = "その後、"
_Brief = do.Activate | do.Reserve | do.Draw | do.Shuffle | do.GainSp | do.OnLeader | Reshuffle
"""The steps that take a single verb."""


def connective(before: Step, rest: Sequence[Step], previous: str) -> str:
    """The word that starts the sentence for the rest, after one that started with `previous`.

    `その後` and `更に` stay within a condition or a delay, so other words show that one has ended.
    """
    match before, rest:
        case do.Later() | do.Whenever() | Whenevers(), [step, *_]:
            are_triggers = all(isinstance(each, do.Whenever | Whenevers) for each in (before, step))
            return "また、" if are_triggers else "それとは別に、"
        case _, [do.If(), *_]:
            return ""
        case do.If(otherwise=()), _:
            return "いずれの場合も、その後、"
        case do.Pick() | Picks(), [step, *_] if not isinstance(step, Reshuffle):
            return ""
        case do.Look(), [step, *_] if is_the_opponents(step):
            return ""
        case tuple(), [tuple() | do.Whenever(), *_]:
            return "また、"
        # `その後` would seem to mean after the rule's span. Within a condition, it has to stay.
        case tuple(), [do.Later(), *_] if not previous:
            return "また、"
        case do.Damage() | do.Activate(), [tuple(), *_]:
            return "更に、"
        case do.Aimed(), [(do.Lasting(subject=Ref.IT), *_), *_]:
            return "更に、"
        case _, [do.Later(), *_] if previous == _THEN:
            return ""
        case _, [_] if previous == _THEN:
            return "最後に、"
    return _THEN


def runs_on(step: Step, following: Step, opening: str) -> bool:
    """Whether the next step shares the sentence, whose latest clause started with `opening`."""
    match step, following:
        case _ if is_the_opponents(following):
            return False
        case do.Pick(cards), do.Move(Ref.IT | Cards(either=(str(), *_))):
            return is_search(cards)
        case _ if takes_seen(following):
            return isinstance(step, do.Look) or (takes_seen(step) and not isinstance(step, do.Pick))
    # This saves a second `その後`.
    ends = isinstance(following, _Brief | do.ChangeTurn | do.Substitute)
    return opening == _THEN and isinstance(step, _Brief) and ends


def is_the_opponents(step: Step) -> bool:
    """Whether the opponent chooses its cards, and so is the subject of its clause."""
    cards = step.subject if isinstance(step, do.Aimed) else None
    return isinstance(cards, Cards) and cards.chooser is Whose.OPPONENT

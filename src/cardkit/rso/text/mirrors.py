"""Effects that are encoded once for each player, and are said once."""

from collections.abc import Sequence

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Effect, Place
from cardkit.rso.abilities.terms import Cards, When, Whose, Zone


def is_for_a_player(modes: do.Modes) -> bool:
    """Whether the only choice is which player carries the effects out."""
    match modes:
        case do.Modes((yours, theirs), choose=1):
            return _are_mirrored(yours.do, theirs.do)
    return False


def your_half(effects: Sequence[Effect]) -> tuple[Effect, ...]:
    """Your lasting triggers, if the other effects just give the opponent the same ones."""
    yours, theirs = effects[: len(effects) // 2], effects[len(effects) // 2 :]
    are_triggers = all(isinstance(effect, do.Whenever) for effect in yours)
    return tuple(yours) if are_triggers and _are_mirrored(yours, theirs) else ()


def _are_mirrored(yours: Sequence[Effect], theirs: Sequence[Effect]) -> bool:
    return bool(yours) and list(map(_mirrored, yours)) == list(theirs)


def _mirrored(effect: Effect) -> Effect | None:
    """Your own draw, gain or discard as the opponent's."""
    match effect:
        case do.Draw(int(), Whose.YOU) | do.GainSp(int(), Whose.YOU):
            return attrs.evolve(effect, player=Whose.OPPONENT)
        case do.Move(
            Cards(zone=(Zone.HAND,), whose=None, chooser=Whose.YOU) as hand, Place.DISCARD
        ):
            theirs = attrs.evolve(hand, whose=Whose.OPPONENT, chooser=Whose.OPPONENT)
            return attrs.evolve(effect, move=theirs)
        case do.Whenever(When(by=Whose.YOU) as when, (only,), None) if result := _mirrored(only):
            return do.Whenever(attrs.evolve(when, by=Whose.OPPONENT), (result,), until=effect.until)
    return None

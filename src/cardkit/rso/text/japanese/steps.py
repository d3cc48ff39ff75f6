"""Effects, grouped into the steps that each get a clause."""

from collections.abc import Sequence

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Effect, Place
from cardkit.rso.abilities.terms import (
    Cards,
    Exists,
    Ref,
    When,
    Zone,
)
from cardkit.rso.text.japanese.cards import ANY_NUMBER, is_one
from cardkit.rso.text.japanese.choices import is_list
from cardkit.rso.text.japanese.picks import (
    Picks,
    Unsaid,
    go_together,
    unsaid,
)
from cardkit.rso.text.japanese.rules import (
    are_twins,
    shares_subject,
)
from cardkit.rso.text.japanese.scope import Scope
from cardkit.rso.text.patterns import one_basic_ability, shortened, swapped_types


@attrs.frozen
class TopOrBottom:
    """Two moves: any of the cards that were looked at go to the bottom, and the rest on top."""


@attrs.frozen
class Whenevers:
    """Two lasting triggers that differ only in what sets them off."""

    first: do.Whenever
    other: When


Step = (
    tuple[do.Rule, ...]
    | TopOrBottom
    | Whenevers
    | Unsaid
    | Picks
    | do.OneOff
    | do.GainSp
    | do.ChangeTurn
    | do.If
    | do.Modes
    | do.Later
    | do.Whenever
)
"""An effect, or neighbours that are said as one, such as rules on the same cards for one span."""


def steps_of(scope: Scope, effects: Sequence[Effect]) -> list[Step]:
    """The effects, with neighbours joined where they are said as one."""
    steps: list[Step] = []
    for effect in shortened(effects):
        if steps and isinstance(pick := steps[-1], do.Pick):
            steps[-1] = _unsaid(pick, effect) or pick
        last = steps[-1] if steps else None
        if joined := _joined(last, effect):
            steps[-1] = joined
        elif _sorts(scope, [*steps[-2:], effect]):
            steps[-1] = TopOrBottom()
        elif tested := _tested(last, effect):
            steps[-1] = tested
        elif not isinstance(effect, do.Lasting):
            steps.append(_from_seen(last, effect) or effect)
        elif (isinstance(last, tuple) and len(last) == 1 and are_twins(last[0], effect)) or (
            isinstance(last, tuple)
            and last[-1].until is effect.until
            and shares_subject(last[-1], effect)
            and not is_for_two(last)
        ):
            steps[-1] = (*last, effect)
        else:
            steps.append((effect,))
    return steps


def _unsaid(pick: do.Pick, following: Effect) -> Unsaid | None:
    """As `unsaid`, where a choice that is said in one clause counts as its first rule."""
    if isinstance(following, do.If) and (swap := swapped_types(following)):
        following = swap[0]
    elif isinstance(following, do.Modes) and not is_list(following):
        following = one_basic_ability(following) or following.options[0].do[0]
    return unsaid(pick, following)


def _joined(before: Step | None, effect: Effect) -> Step | None:
    """One step for two picks, two moves of picked cards, or two triggers that are alike."""
    match before, effect:
        case do.Pick() as first, do.Pick() as second if go_together(first, second):
            return Picks((first, second))
        case Picks(picks), do.Pick() as last if all(go_together(pick, last) for pick in picks):
            return Picks((*picks, last))
        case do.Move(str(one), Place.DISCARD) as move, do.Move(str(other)) if (
            effect == do.with_subject(move, other) and not {one, other} & set(Ref)
        ):
            return attrs.evolve(move, move=Cards(either=(one, other)))
        case do.Whenever(only_if=None) as trigger, do.Whenever(when) if effect == attrs.evolve(
            trigger, whenever=when
        ) and all(isinstance(each, do.GainSp) and isinstance(each.sp, int) for each in trigger.do):
            return Whenevers(trigger, when)
    return None


def is_for_two(step: Step) -> bool:
    """Whether it is the same rule for two subjects."""
    return isinstance(step, tuple) and len(step) == 2 and are_twins(*step)


def _from_seen(before: Step | None, effect: Effect) -> do.Move | None:
    """A move of some cards of a hand that was just looked at, which is then named only once."""
    match before, effect:
        case do.Look(Cards(zone=(Zone.HAND,)) as hand) as look, do.Move(
            Cards() as cards
        ) as move if (
            cards == attrs.evolve(hand, choose=1, chooser=cards.chooser)
            and move.untargeted == look.untargeted
        ):
            return attrs.evolve(move, move=Cards(Ref.SEEN, choose=1, chooser=cards.chooser))
    return None


def _tested(before: Step | None, effect: Effect) -> do.If | None:
    """A pick that is only asked whether it found its card, as a condition on that card."""
    match before, effect:
        case (
            do.Pick(Cards(among=Ref.YOU | Ref.THIS as word, zone=(), choose=None) as cards) as pick,
            do.If(Exists(Ref.IT), then, ()),
        ) if pick.name is None:
            return do.If(Exists(cards), (do.with_subject(pick, word), *then))
    return None


def _sorts(scope: Scope, steps: Sequence[Step | Effect]) -> bool:
    """Whether a look is followed by moves that let each card go to either end of the deck."""
    match steps:
        case [
            do.Look(seen),
            do.Move(some, Place.BOTTOM, reveal=False),
            do.Move(Ref.SEEN, Place.TOP, reveal=False) as rest,
        ]:
            if is_one(scope, seen):
                return some in [Cards(among=Ref.SEEN, choose=0, up_to=n) for n in (1, ANY_NUMBER)]
            return rest.in_any_order and some == Cards(among=Ref.SEEN, choose=0, up_to=ANY_NUMBER)
    return False

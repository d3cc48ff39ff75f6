"""Effects, grouped into the steps that each get a clause."""

from collections.abc import Sequence

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Effect, Place
from cardkit.rso.abilities.model import parts
from cardkit.rso.abilities.terms import Cards, Exists, Ref, When, Whose, Zone
from cardkit.rso.text.japanese.cards import is_one
from cardkit.rso.text.japanese.choices import is_list
from cardkit.rso.text.japanese.picks import (
    OneOfEach,
    Picks,
    Unsaid,
    go_together,
    one_of_each,
    unsaid,
)
from cardkit.rso.text.japanese.rule_lists import differ_only_in_subject, shares_subject
from cardkit.rso.text.japanese.scope import Scope
from cardkit.rso.text.japanese.subjects import word_of
from cardkit.rso.text.mirrors import your_half
from cardkit.rso.text.patterns import one_basic_ability, swapped_types
from cardkit.rso.text.selectors import ANY_NUMBER, is_search
from cardkit.rso.text.shortening import shortened


@attrs.frozen
class TopOrBottom:
    """Two moves: any of the cards that were looked at go to the bottom, and the rest on top."""


@attrs.frozen
class Whenevers:
    """Two lasting triggers that differ only in what sets them off."""

    first: do.Whenever
    other: When


@attrs.frozen
class Reshuffle:
    """The shuffle that follows a search."""

    whose: Whose


@attrs.frozen
class ForBoth:
    """Lasting triggers on your own deeds, which the opponent gets as well."""

    do: tuple[Effect, ...]


Step = (
    tuple[do.Rule, ...]
    | TopOrBottom
    | Whenevers
    | ForBoth
    | Reshuffle
    | OneOfEach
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
    effects = _without_leader_test(shortened(effects))
    if yours := your_half(effects):
        return [ForBoth(yours)]
    steps: list[Step] = []
    for number, effect in enumerate(effects):
        if isinstance(effect, do.Pick) and (late := _unsaid(scope, effect, effects[number + 1 :])):
            steps.append(late)
            continue
        last = steps[-1] if steps else None
        if joined := _joined(last, effect):
            steps[-1] = joined
        elif _is_top_or_bottom(scope, [*steps[-2:], effect]):
            steps[-1] = TopOrBottom()
        elif not isinstance(effect, do.Lasting):
            steps.append(_from_seen(last, effect) or effect)
        elif (
            isinstance(last, tuple) and len(last) == 1 and differ_only_in_subject(last[0], effect)
        ) or (
            isinstance(last, tuple)
            and last[-1].until is effect.until
            and shares_subject(last[-1], effect)
            and not is_for_two(last)
        ):
            steps[-1] = (*last, effect)
        else:
            steps.append((effect,))
    return _with_shuffles(steps)


def _with_shuffles(steps: Sequence[Step]) -> list[Step]:
    """A shuffle after each search. That of a pick waits until its cards have found a place."""
    found: list[Step] = []
    waiting: list[Step] = []
    for number, step in enumerate(steps):
        found.append(step)
        if not isinstance(step, do.Aimed) or not is_search(step.subject) or _moves_to_a_deck(step):
            continue
        shuffle = Reshuffle(step.subject.whose or Whose.YOU)
        can_wait = isinstance(step, do.Pick) and not any(map(_touches_a_deck, steps[number + 1 :]))
        (waiting if can_wait else found).append(shuffle)
    return found + waiting


def _moves_to_a_deck(part: object) -> bool:
    return isinstance(part, do.Move) and part.to in (Place.TOP, Place.BOTTOM, Place.DECK)


def _touches_a_deck(step: Step) -> bool:
    """Whether it puts cards into a deck, or may depend on the order of one."""
    return any(
        isinstance(part, do.Draw | do.Look | do.Later | do.Whenever)
        or _moves_to_a_deck(part)
        or (isinstance(part, Cards) and (part.top or part.bottom))
        for _, part in [((), step), *parts(step)]
    )


def _unsaid(scope: Scope, pick: do.Pick, rest: Sequence[Effect]) -> Unsaid | None:
    """As `unsaid`, where a choice that is said in one clause counts as its first rule."""
    match rest:
        case [do.If() as branches, *later] if swap := swapped_types(branches):
            rest = [swap[0], *later]
        case [do.Modes() as modes, *later] if not is_list(modes):
            rest = [one_basic_ability(modes) or modes.options[0].do[0], *later]
    return unsaid(scope, pick, rest)


def _joined(before: Step | None, effect: Effect) -> Step | None:
    """One step for two picks, two moves of picked cards, or two triggers that are alike."""
    match before, effect:
        case do.Pick() as first, do.Pick() as second if go_together(first, second):
            return Picks((first, second))
        case Picks(picks), do.Pick() as last if all(go_together(pick, last) for pick in picks):
            return Picks((*picks, last))
        case Picks() as picks, _:
            return one_of_each(picks, effect)
        case do.Move(str(one)) as move, do.Move(str(other)) if effect == do.with_subject(
            move, other
        ) and not {one, other} & set(Ref):
            return attrs.evolve(move, move=Cards(either=(one, other)))
        case do.Whenever(only_if=None) as trigger, do.Whenever(when) if effect == attrs.evolve(
            trigger, whenever=when
        ) and all(isinstance(each, do.GainSp) and isinstance(each.sp, int) for each in trigger.do):
            return Whenevers(trigger, when)
    return None


def is_for_two(step: Step) -> bool:
    """Whether it is the same rule for two subjects."""
    return isinstance(step, tuple) and len(step) == 2 and differ_only_in_subject(*step)


def _from_seen(before: Step | None, effect: Effect) -> do.Move | None:
    """A move of some cards of a hand that was just looked at, which is then named only once."""
    match before, effect:
        case do.Look(Cards(zone=(Zone.HAND, *_))) as look, do.Move(Cards(None) as cards) as move:
            is_same = look.look == Cards(zone=cards.zone, whose=cards.whose)
            if is_same and move.untargeted == look.untargeted and not is_search(cards):
                seen = attrs.evolve(cards, among=Ref.SEEN, zone=(), whose=None)
                return attrs.evolve(move, move=seen)
    return None


def _without_leader_test(effects: Sequence[Effect]) -> Sequence[Effect]:
    """A change of leader needs no test that the leader whom it names is there."""
    match effects:
        case [
            do.Pick(Cards(among=Ref.YOU, choose=None), None) as pick,
            do.If(Exists(Ref.IT), (do.Later(_, (do.Lead(),)) as change,), ()),
        ]:
            return [pick, change]
    return effects


def takes_seen(step: Step) -> bool:
    """Whether it acts on cards that were looked at."""
    if isinstance(step, do.Move | do.Pick):
        return word_of(step.subject) == Ref.SEEN
    return isinstance(step, TopOrBottom | OneOfEach)


def _is_top_or_bottom(scope: Scope, steps: Sequence[Step | Effect]) -> bool:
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

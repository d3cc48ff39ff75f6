"""Finds the branches of an `if` that exclude each other, so that they need no `otherwise`."""

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.terms import Cards, Condition, Ref


def with_third_case(effect: do.If) -> do.If:
    """After `equal` and `greater`, a last `otherwise` gets its own condition."""
    match effect:
        case do.If(
            terms.Compare(left, exactly=right) as test,
            _,
            (do.If(other, _, (_, *_) as last) as second,),
        ) if right is not None and excludes(test, other):
            third = do.If(terms.Compare(terms.Sum((left,), (right,)), at_least=1), last)
            return attrs.evolve(effect, otherwise=(attrs.evolve(second, otherwise=(third,)),))
    return effect


def excludes(test: Condition, other: Condition) -> bool:
    """Whether two conditions plainly cannot both hold."""
    match test, other:
        case terms.Exists(Cards(Ref.IT, kind=(one,))), terms.Exists(Cards(Ref.IT, kind=(two,))):
            return one != two
        case terms.Compare(terms.Sum((more,), (less,), 1, None, None), 1), terms.Compare(gap, 1):
            return gap == terms.Sum((less,), (more,))
        case terms.Compare(left, exactly=right), terms.Compare(gap, 1, None, None):
            return right is not None and gap == terms.Sum((right,), (left,))
    return False

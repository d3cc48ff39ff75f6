"""Conditions taken apart, put together and compared, in no language."""

from collections.abc import Sequence

from cardkit.rso.abilities.terms import AllOf, Cards, Compare, Condition, Exists, Ref, Sum


def conjuncts(test: Condition | None) -> tuple[Condition, ...]:
    """The conditions that must all hold."""
    return test.all_of if isinstance(test, AllOf) else (test,) if test else ()


def all_of(tests: Sequence[Condition]) -> Condition | None:
    """The opposite of `conjuncts`."""
    return AllOf(tuple(tests)) if len(tests) > 1 else next(iter(tests), None)


def without(test: Condition | None, *known: Condition | None) -> Condition | None:
    """A condition, less the parts that need no saying."""
    return all_of([each for each in conjuncts(test) if each not in known])


def implies(test: Condition | None, other: Condition | None) -> bool:
    """Whether `other` plainly holds whenever `test` does."""
    match test, other:
        case Compare(value, int(high), None, None), Compare(same, int(low), None, None):
            return value == same and high >= low
        case Compare(value, None, int(low), None), Compare(same, None, int(high), None):
            return value == same and low <= high
    return set(conjuncts(other)) <= set(conjuncts(test))


def excludes(test: Condition, other: Condition) -> bool:
    """Whether two conditions plainly cannot both hold."""
    match test, other:
        case Exists(Cards(Ref.IT, kind=(one,))), Exists(Cards(Ref.IT, kind=(two,))):
            return one != two
        case Compare(Sum((more,), (less,), 1, None, None), 1), Compare(gap, 1):
            return gap == Sum((less,), (more,))
    return False

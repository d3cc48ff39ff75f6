"""The words that open each branch of an `if` and its `otherwise`."""

from collections.abc import Sequence
from itertools import combinations

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Effect
from cardkit.rso.abilities.terms import Cards, Compare, Condition, During, Exists, Sum, Turn
from cardkit.rso.text.japanese.amounts import spelled_out
from cardkit.rso.text.japanese.conditions import provided
from cardkit.rso.text.japanese.scope import Scope


def cases_of(scope: Scope, step: do.If) -> list[tuple[str, Sequence[Effect]]]:
    """Each branch with its opening, taking in any `if` that is all of an `otherwise`."""
    match step:
        case do.If(During(turn), then, otherwise):
            other = During(Turn.ATTACK if turn is Turn.INTERCEPT else Turn.INTERCEPT)
            return [(provided(scope, step.only_if), then), (provided(scope, other), otherwise)]
        case do.If(
            Compare(first, None, None, second), equal, (do.If(test, lower, (_, *_) as higher),)
        ) if second is not None and test == Compare(Sum((second,), (first,)), at_least=1):
            sides = f"{spelled_out(scope, first)}が、{spelled_out(scope, second)}"
            return [
                (f"{sides}より高い場合、", higher),
                ("低い場合、", lower),
                ("同じ場合、", equal),
            ]
    branches = [step]
    while len(rest := branches[-1].otherwise) == 1 and isinstance(rest[0], do.If):
        branches.append(rest[0])
    are_apart = all(_exclude_each_other(a.only_if, b.only_if) for a, b in combinations(branches, 2))
    cases: list[tuple[str, Sequence[Effect]]] = [
        (("そうでなく、" if n and not are_apart else "") + provided(scope, each.only_if), each.then)
        for n, each in enumerate(branches)
    ]
    if rest:
        cases.append(("そうでない場合、" if len(cases) == 1 else "いずれでもない場合、", rest))
    return cases


def _exclude_each_other(one: Condition, other: Condition) -> bool:
    """Whether they ask for different kinds of the same card."""
    match one, other:
        case Exists(Cards(str(word), kind=(kind,))), Exists(Cards(same, kind=(other_kind,))):
            return word == same and kind is not other_kind
    return False

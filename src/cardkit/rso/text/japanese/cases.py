"""The words that open each branch of an `if` and its `otherwise`."""

from collections.abc import Sequence
from itertools import combinations

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Effect
from cardkit.rso.abilities.terms import During, Turn
from cardkit.rso.text.japanese.amounts import spelled_out
from cardkit.rso.text.japanese.conditions import provided
from cardkit.rso.text.japanese.scope import Scope
from cardkit.rso.text.logic import excludes
from cardkit.rso.text.patterns import three_way


def cases_of(scope: Scope, step: do.If) -> list[tuple[str, Sequence[Effect]]]:
    """Each branch with its opening, taking in any `if` that is all of an `otherwise`."""
    match step:
        case do.If(During(turn), then, otherwise):
            other = During(Turn.ATTACK if turn is Turn.INTERCEPT else Turn.INTERCEPT)
            return [(provided(scope, step.only_if), then), (provided(scope, other), otherwise)]
        case _ if ways := three_way(step):
            sides = f"{spelled_out(scope, ways.first)}が、{spelled_out(scope, ways.second)}"
            return [
                (f"{sides}より高い場合、", ways.higher),
                ("低い場合、", ways.lower),
                ("同じ場合、", ways.equal),
            ]
    branches = [step]
    while len(rest := branches[-1].otherwise) == 1 and isinstance(rest[0], do.If):
        branches.append(rest[0])
    are_apart = all(excludes(a.only_if, b.only_if) for a, b in combinations(branches, 2))
    cases: list[tuple[str, Sequence[Effect]]] = [
        (("そうでなく、" if n and not are_apart else "") + provided(scope, each.only_if), each.then)
        for n, each in enumerate(branches)
    ]
    if rest:
        cases.append(("そうでない場合、" if len(cases) == 1 else "いずれでもない場合、", rest))
    return cases

"""The rules that hold while a card is in play. Those that build on each other share a line."""

from collections.abc import Sequence
from itertools import pairwise

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.model import Passive, parts
from cardkit.rso.abilities.terms import (
    AllOf,
    Cards,
    Compare,
    Condition,
    Count,
    Exists,
    Ref,
)
from cardkit.rso.text.japanese.conditions import provided, without
from cardkit.rso.text.japanese.rule_lists import are_twins, freezes_sp, ruled, shares_subject
from cardkit.rso.text.japanese.scope import Scope, that
from cardkit.rso.text.japanese.timing import battling_and_rest, heading_of, limits
from cardkit.rso.text.japanese.use_limits import limited, use_limit


def grouped(passives: Sequence[Passive]) -> list[list[Passive]]:
    """The passives of each line."""
    lines: list[list[Passive]] = []
    for passive in passives:
        if lines and _shares_a_line(lines[-1][-1], passive):
            lines[-1].append(passive)
        else:
            lines.append([passive])
    return lines


def _shares_a_line(before: Passive, passive: Passive) -> bool:
    limit = use_limit(passive)
    return limit == use_limit(before) if limit else _builds_on(before, passive)


def line_of(scope: Scope, passives: Sequence[Passive]) -> str:
    """A passive, and those that share its line."""
    first = passives[0]
    # A passive with no phases is a rule of the card, which the print gives no heading.
    heading = f"{heading_of(first.phases, first)}常時：" if first.phases or first.turn else ""
    with scope.about(that(scope.kind_of(first.do[0].subject))):
        if found := list(filter(None, map(use_limit, passives))):
            said = [_opening(scope, attrs.evolve(found[0].passive, do=first.do)) + limited(found)]
        else:
            said = _sentences(scope, first)
            for before, passive in pairwise(passives):
                test = without(passive.only_if, before.only_if)
                said.append(_more(scope, test, passive.do[0], before.do[0]))
    return heading + scope.sentence("。".join(said)) + limits(scope, first)


def _opening(scope: Scope, passive: Passive) -> str:
    battling, test = battling_and_rest(scope, passive)
    opening = battling + provided(scope, test)
    return opening.replace("このスペルでの戦闘中、このスペルの", "このスペルでの戦闘中、その")


def _sentences(scope: Scope, passive: Passive) -> list[str]:
    opening = _opening(scope, passive)
    match passive.do:
        case do.Boost(str(word)) as rule, do.Boost(Cards(same, zone=()) as fewer) as more if (
            word == same
        ):
            test = Exists(attrs.evolve(fewer, among=Ref.EACH))
            first = opening + ruled(scope, [rule]).plain
            return [first, _more(scope, test, do.with_subject(more, word), rule)]
        # With no condition to cover both, rules for different cards each get a sentence.
        case one, other if not (
            opening or shares_subject(one, other) or are_twins(one, other) or freezes_sp(one, other)
        ):
            return [ruled(scope, [one]).plain, f"また、{ruled(scope, [other]).plain}"]
    return [opening + ruled(scope, passive.do).plain]


def _more(scope: Scope, test: Condition | None, rule: do.Rule, before: do.Rule) -> str:
    return f"{provided(scope, test)}更に{ruled(scope, [rule], [before]).plain}"


def _builds_on(before: Passive, passive: Passive) -> bool:
    """Whether a passive adds a boost or a cost to one that holds whenever it does."""
    match before.do, passive.do:
        case (do.Boost() | do.Tax() as first,), (rule,) if type(first) is type(rule):
            is_alike = attrs.evolve(passive, only_if=before.only_if, do=before.do) == before
            has_letter = any(isinstance(part, Count) for _, part in parts(first))
            if not is_alike or has_letter or first.subject != rule.subject:
                return False
        case _:
            return False
    match before.only_if, passive.only_if:
        case None, test:
            return test is not None
        case Compare(value, int(low), None, None), Compare(same, int(high), None, None):
            return value == same and low < high
        case Compare(value, None, int(high), None), Compare(same, None, int(low), None):
            return value == same and low < high
        case test, AllOf(tests):
            return test in tests
    return False

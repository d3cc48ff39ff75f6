"""The rules that hold while a card is in play. Those that build on each other share a line."""

from collections.abc import Sequence
from itertools import pairwise

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.model import Passive, parts
from cardkit.rso.abilities.terms import Cards, Condition, Count, Exists, Ref
from cardkit.rso.text.japanese.conditions import provided
from cardkit.rso.text.japanese.grammar import each_of
from cardkit.rso.text.japanese.happenings import one_player
from cardkit.rso.text.japanese.rule_lists import (
    differ_only_in_subject,
    rules_clause,
    shares_subject,
)
from cardkit.rso.text.japanese.scope import Scope, that
from cardkit.rso.text.japanese.timing import battling_and_rest, heading_of, limits
from cardkit.rso.text.japanese.words import SOURCES, SPANS
from cardkit.rso.text.logic import conjuncts, implies, without
from cardkit.rso.text.patterns import freezes_sp
from cardkit.rso.text.use_limits import UseLimit, use_limit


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
            said = [
                _opening(scope, attrs.evolve(found[0].passive, do=first.do)) + _limit_words(found)
            ]
        else:
            said = _sentences(scope, first)
            for before, passive in pairwise(passives):
                test = without(passive.only_if, *conjuncts(before.only_if))
                said.append(_more(scope, test, passive.do[0], before.do[0]))
    return heading + scope.sentence("。".join(said)) + limits(scope, first)


def _opening(scope: Scope, passive: Passive) -> str:
    battling, test = battling_and_rest(scope, passive)
    return battling + provided(scope, test)


def _sentences(scope: Scope, passive: Passive) -> list[str]:
    opening = _opening(scope, passive)
    match passive.do:
        case do.Boost(str(word)) as rule, do.Boost(Cards(same, zone=()) as fewer) as more if (
            word == same
        ):
            test = Exists(attrs.evolve(fewer, among=Ref.EACH))
            first = opening + rules_clause(scope, [rule]).plain
            return [first, _more(scope, test, do.with_subject(more, word), rule)]
        # With no condition to cover both, rules for different cards each get a sentence.
        case one, other if not (
            opening
            or shares_subject(one, other)
            or differ_only_in_subject(one, other)
            or freezes_sp(one, other)
        ):
            return [rules_clause(scope, [one]).plain, f"また、{rules_clause(scope, [other]).plain}"]
    return [opening + rules_clause(scope, passive.do).plain]


def _more(scope: Scope, test: Condition | None, rule: do.Rule, before: do.Rule) -> str:
    return f"{provided(scope, test)}更に{rules_clause(scope, [rule], [before]).plain}"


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
    return passive.only_if != before.only_if and implies(passive.only_if, before.only_if)


def _limit_words(limits: list[UseLimit]) -> str:
    """`自分はイベントをターンにつき1回しか使用できない`, for limits that are equal."""
    first, *others = limits
    used = "と".join(each_of(SOURCES[each] for each in limit.used) for limit in limits)
    often = f"{'それぞれ' if others else ''}{SPANS[first.span]}につき{first.times}回"
    return f"{one_player(first.user, 'は')}{used}を{often}しか使用できない"

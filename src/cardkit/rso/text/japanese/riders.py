"""Conditional effects that add to the step before them, and leave out what they share with it."""

from collections.abc import Sequence

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.terms import Cards, Exists, Not, Ref
from cardkit.rso.text.japanese.actions import once_more
from cardkit.rso.text.japanese.conditions import provided
from cardkit.rso.text.japanese.grammar import Clause
from cardkit.rso.text.japanese.rule_lists import rules_clause, shares_subject
from cardkit.rso.text.japanese.scope import Scope, that
from cardkit.rso.text.japanese.steps import Step, is_for_two, steps_of
from cardkit.rso.text.japanese.traits import all_traits
from cardkit.rso.text.japanese.words import SPANS
from cardkit.rso.text.selectors import BATTLERS


def rider(scope: Scope, step: do.If, earlier: Sequence[Step]) -> Clause | None:
    """`…場合、更に…`, if an `if` with no `otherwise` adds to the earlier steps."""
    before = _rules_before(earlier)
    match earlier[-1:], steps_of(scope, step.then):
        case _, [tuple(rules)] if before and before[-1].until is rules[0].until:
            # After rules for two cards, a rule with no subject could be for either.
            is_for_either = is_for_two(before) or bool(
                _rules_before(earlier[:-1]) and isinstance(earlier[-1], tuple)
            )
            return _more_rules(scope, step, rules, () if is_for_either else before)
        case [do.Activate() | do.Reserve()], [(do.Lasting(subject=Ref.IT) as rule,)] if _tests(
            step, Ref.IT
        ):
            more = f"{provided(scope, step.only_if)}更に{SPANS[rule.until]}終了時まで"
            return rules_clause(scope, [rule], [rule]).after(more)
        case [last], [same] if last == same and (again := once_more(step.then[0])):
            return again.after(f"{provided(scope, step.only_if)}更に")
    return None


def _more_rules(
    scope: Scope, step: do.If, rules: Sequence[do.Rule], before: Sequence[do.Rule]
) -> Clause:
    word = rules[0].subject
    if isinstance(word, str) and word in BATTLERS and before and before[-1].subject == word:
        with scope.calling(word, that(scope.kind_of(word))):
            test = condition_of(scope, step)
        before = rules if _tests(step, word) else before
    else:
        test = condition_of(scope, step)
    return rules_clause(scope, rules, before).after(f"{test}更に")


def _tests(step: do.If, word: str) -> bool:
    """Whether its condition is a statement about these cards."""
    match step.only_if:
        case Exists(Cards(among, requires_like=None)) | Not(Exists(Cards(among))):
            return among == word
    return False


def condition_of(scope: Scope, step: do.If) -> str:
    """`…場合、`. Whether a card is there goes unsaid if only that card would be boosted."""
    match step:
        case do.If(
            Not(Exists(Cards(among=str(word), zone=()) as cards) as test), (do.Boost(same),)
        ) if word == same and scope.mention(word).is_one and len(all_traits(scope, cards)) == 1:
            return f"{scope.condition(test).opposite().plain}場合、"
    return provided(scope, step.only_if)


def _rules_before(earlier: Sequence[Step]) -> tuple[do.Rule, ...]:
    """The rules that the text has just given, looking past any riders that boost their cards."""
    match earlier:
        case [*_, tuple(rules)]:
            return rules
        case [*others, do.If(then=(do.Boost() as boost,), otherwise=())]:
            rules = _rules_before(others)
            return rules if rules and shares_subject(rules[-1], boost) else ()
    return ()

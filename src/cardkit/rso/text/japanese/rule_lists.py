"""Rules that hold together, and name their cards once."""

from collections.abc import Sequence

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Act, Permission, Quota
from cardkit.rso.abilities.terms import Ref
from cardkit.rso.text.japanese.grammar import SHORT_ICHIDAN, SURU, Clause, chained
from cardkit.rso.text.japanese.happenings import player_of, source
from cardkit.rso.text.japanese.rules import Subject, extra_cost, gains, one_rule
from cardkit.rso.text.japanese.scope import Scope, that
from cardkit.rso.text.japanese.subjects import mention_of, remember, subject_of
from cardkit.rso.text.patterns import freezes_sp, unaddressed
from cardkit.rso.text.selectors import is_chosen, refers_to, subject_after


def rules_clause(scope: Scope, rules: Sequence[do.Rule], earlier: Sequence[do.Rule] = ()) -> Clause:
    """Rules that hold together, and add to any `earlier` ones. Neighbours name their cards once."""
    if len(rules) == 2 and differ_only_in_subject(*rules):
        both = "と".join(subject_of(scope, rule) for rule in rules)
        return one_rule(scope, rules[0], Subject(both))
    match rules:
        case [
            do.Tax(to=Act.BATTLE | Act.ACTIVATE, by=None, through=(), using=None) as tax,
            do.Boost(bv=0, level=0) as boost,
        ] if shares_subject(tax, boost) and not (earlier or tax.cost.cards):
            topic = f"{subject_of(scope, tax)}は"
            with scope.about(that(scope.kind_of(tax.subject))):
                gained = f"「{extra_cost(scope, tax.to, tax.cost)}」{gains(scope, boost)}"
            remember(scope, tax)
            return Clause(f"{topic}{gained}を得", SHORT_ICHIDAN)
        case [do.Forbid() as ban, other] if freezes_sp(ban, other):
            cause = source(scope, ban.by, ban.through, ban.using)
            sp = f"{player_of(scope, ban.forbid)}の呪力は{cause and f'{cause}によって'}"
            return Clause(f"{sp}増減", SURU, negated=True)
    groups: list[list[do.Rule]] = []
    for rule in rules:
        if groups and shares_subject(groups[-1][-1], rule):
            groups[-1].append(rule)
        else:
            groups.append([rule])
    clauses = [_on_same_cards(scope, g, () if n else earlier) for n, g in enumerate(groups)]
    return chained(clauses, "、更に")


def _on_same_cards(scope: Scope, rules: Sequence[do.Rule], earlier: Sequence[do.Rule]) -> Clause:
    """The rules with the cards as their topic come first. Each other one gets its own sentence."""
    first = rules[0]
    is_topical = [_has_cards_as_topic(rule) for rule in rules]
    leading = is_topical.index(True) if any(is_topical) else 0
    again = mention_of(scope, first.subject).words
    if first.subject in (Ref.YOU, Ref.OPPONENT, Ref.THIS):
        again = scope.cards(first.subject)
    if not (earlier and shares_subject(earlier[-1], first)):
        named = subject_of(scope, first)
    else:
        named = "" if any(is_topical) and all(map(_has_cards_as_topic, earlier)) else again
    topical, others = list[Clause](), list[Clause]()
    for number, rule in enumerate(rules):
        words = named if number == leading else "" if is_topical[number] else again
        with scope.about(that(scope.kind_of(rule.subject))):
            (topical if is_topical[number] else others).append(
                one_rule(scope, rule, Subject(words))
            )
        remember(scope, rule)
    *before, last = [chained(topical), *others] if topical else others
    return last.after("".join(f"{clause.plain}。更に、" for clause in before))


def _has_cards_as_topic(rule: do.Rule) -> bool:
    """Whether its clause is `…は`, so that the next clause can go without a subject."""
    is_forbid = isinstance(rule, do.Forbid) and rule.to not in (Act.HEAL, Act.CARRY)
    is_treat = isinstance(rule, do.Treat) and rule.level is None
    return is_forbid or is_treat or isinstance(rule, do.Boost | do.Tax)


def differ_only_in_subject(first: do.Rule, second: do.Rule) -> bool:
    """Whether they say the same of one card and of others, so that they can share their words."""
    return (
        isinstance(first.subject, str)
        and first.subject != second.subject
        and unaddressed(first) == unaddressed(second)
        and _is_said_of_cards(first)
        and not refers_to(first, Ref.EACH)
    )


def shares_subject(before: do.Rule, rule: do.Rule) -> bool:
    """Whether a rule is about the cards of the rule before it, and is said of those cards."""
    is_same = rule.subject == subject_after(before)
    is_alike = is_same and (is_chosen(before.subject) or rule.untargeted == before.untargeted)
    return is_alike and _is_said_of_cards(before) and _is_said_of_cards(rule)


def _is_said_of_cards(rule: do.Rule) -> bool:
    """Other rules are said of a player, a pile or what is used."""
    match rule:
        case do.Forbid():
            return not rule.zones and rule.to not in (Act.USE, Act.GAIN_SP, Act.LOSE_SP)
        case do.Tax():
            return rule.to is not Act.USE
        case do.Allow():
            return rule.to is not Permission.PLACE_IN_WINDOW
        case do.Raise():
            return rule.quota is Quota.HEALING
    return True

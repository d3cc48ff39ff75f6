"""A card's passives, gathered into English sentences and lines."""

from collections.abc import Iterable, Sequence

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Act, Effect
from cardkit.rso.abilities.model import Passive
from cardkit.rso.abilities.terms import Condition, Occasion, Selector, Source, Span, When, Whose
from cardkit.rso.text.english.grammar import listed, sentence, spaced
from cardkit.rso.text.english.openings import opening
from cardkit.rso.text.english.preconditions import all_of, conjuncts
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.english.sentences import paragraph
from cardkit.rso.text.english.sources import EVERY_CARD
from cardkit.rso.text.patterns import unaddressed


@attrs.define
class Statement:
    """The rules of one sentence."""

    test: Condition | None
    rules: list[do.Rule]
    rider: do.If | None = None
    """More of the last rule, on a further condition."""
    otherwise: tuple[do.Rule, ...] = ()

    @property
    def subjects(self) -> set[Selector]:
        """The cards that it speaks of."""
        return {rule.subject for rule in self.rules}

    @property
    def effects(self) -> tuple[Effect, ...]:
        """The same as steps."""
        then = (*self.rules, self.rider) if self.rider else tuple(self.rules)
        return (do.If(self.test, then, self.otherwise),) if self.test else then

    def absorb(self, passive: Passive) -> bool:
        """Take in a later passive, if the same sentence can say it."""
        test, rules = passive.only_if, passive.do
        if self.otherwise:
            return False
        if test == self.test and (test or {rule.subject for rule in rules} == self.subjects):
            self.rules = [*rules, *self.rules] if self.rider else [*self.rules, *rules]
            return True
        # After `A and B get AV +1`, a rider would seem to be for both.
        has_twins = len(set(map(unaddressed, self.rules))) < len(self.rules)
        if self.rider or has_twins or test is None:
            return False
        if self.test and test == terms.Not(self.test):
            self.otherwise = rules
            return True
        match self.rules[-1:], rules:
            case [do.Boost(cards)], (do.Boost(same),) if cards == same and _implies(
                test, self.test
            ):
                further = [each for each in conjuncts(test) if each not in conjuncts(self.test)]
                self.rider = do.If(all_of(further) or test, rules)
                return True
        return False


def in_lines(passives: Iterable[Passive]) -> list[list[Statement]]:
    """Passives of one heading share a line if they have the same subject, or no condition."""
    statements: list[Statement] = []
    for passive in passives:
        if not any(each.absorb(passive) for each in statements):
            statements.append(Statement(passive.only_if, list(passive.do)))
    lines: list[list[Statement]] = []
    for statement in statements:
        if lines and _belong_together(lines[-1][-1], statement):
            lines[-1].append(statement)
        else:
            lines.append([statement])
    return lines


def _belong_together(one: Statement, other: Statement) -> bool:
    if other.test is None:
        return one.test is None and one.rider is None
    return one.subjects == other.subjects


def _implies(test: Condition, other: Condition | None) -> bool:
    """Whether `other` plainly holds whenever `test` does."""
    match test, other:
        case terms.Compare(a, int(high), None, None), terms.Compare(b, int(low), None, None):
            return a == b and high >= low
        case terms.Compare(a, None, int(low), None), terms.Compare(b, None, int(high), None):
            return a == b and low <= high
    return set(conjuncts(other)) <= set(conjuncts(test))


def statements_words(statements: Sequence[Statement], scope: Scope) -> str:
    """The sentences of a line."""
    scope = attrs.evolve(scope, is_passive=True)
    return _once_a_turn(statements, scope) or spaced(
        *(paragraph(each.effects, scope) for each in statements)
    )


def _once_a_turn(statements: Sequence[Statement], scope: Scope) -> str:
    """One sentence, if each bans events or specials once one has been used this turn."""
    kinds, tests = [], set()
    for statement in statements:
        for source in (Source.EVENT, Source.SPECIAL):
            use = When(Occasion.USED, by=Whose.YOU, through=(source,))
            has_used = terms.Compare(terms.Times(use, Span.TURN), at_least=1)
            ban = do.Forbid(EVERY_CARD, Act.USE, by=Whose.YOU, through=(source,))
            is_ban = statement == Statement(statement.test, [ban])
            if is_ban and has_used in conjuncts(statement.test):
                kinds.append(f"one {source}")
                tests.add(all_of([t for t in conjuncts(statement.test) if t != has_used]))
    if len(kinds) != len(statements) or len(tests) != 1:
        return ""
    limit = f"{scope.player(Whose.YOU)} can use only {listed(kinds)} each turn"
    return sentence(f"{opening(test, scope)}, {limit}" if (test := tests.pop()) else limit)

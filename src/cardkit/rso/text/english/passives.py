"""A card's passives, gathered into English sentences and lines."""

from collections.abc import Iterable, Sequence

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Effect
from cardkit.rso.abilities.model import Passive
from cardkit.rso.abilities.terms import Condition, Selector, Whose
from cardkit.rso.text.english.grammar import either, listed, sentence, spaced
from cardkit.rso.text.english.openings import opening
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.english.sentences import paragraph
from cardkit.rso.text.logic import conjuncts, implies, without
from cardkit.rso.text.patterns import unaddressed
from cardkit.rso.text.use_limits import use_limit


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
            case [do.Boost(cards)], (do.Boost(same),) if cards == same and implies(test, self.test):
                self.rider = do.If(without(test, *conjuncts(self.test)) or test, rules)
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


def statements_words(statements: Sequence[Statement], scope: Scope) -> str:
    """The sentences of a line."""
    scope = attrs.evolve(scope, is_passive=True)
    return _one_use_only(statements, scope) or spaced(
        *(paragraph(each.effects, scope) for each in statements)
    )


def _one_use_only(statements: Sequence[Statement], scope: Scope) -> str:
    """One sentence, if each bans events or specials once one has been used."""
    plain = (each for each in statements if not (each.rider or each.otherwise))
    passives = (Passive(only_if=each.test, do=tuple(each.rules)) for each in plain)
    limits = list(filter(None, map(use_limit, passives)))
    if len(limits) != len(statements) or len(set(limits)) != 1:
        return ""
    first = limits[0]
    if (first.user, first.times) != (Whose.YOU, 1):
        return ""
    kinds = listed(f"one {either(limit.used)}" for limit in limits)
    words = f"{scope.player(Whose.YOU)} can use only {kinds} each {first.span}"
    test = first.passive.only_if
    return sentence(f"{opening(test, scope)}, {words}" if test else words)

"""The English for the parts of a card's text that the log quotes. See `text.quotes.Quoter`."""

from collections.abc import Sequence

from cardkit.rso.abilities.effects import Effect, Lasting
from cardkit.rso.abilities.terms import Condition
from cardkit.rso.cards.card import Card
from cardkit.rso.cards.pool import Pool
from cardkit.rso.text.english.conditions import condition_words
from cardkit.rso.text.english.default_scope import ALONE
from cardkit.rso.text.english.predicates import rule_words
from cardkit.rso.text.english.rules import rules_words
from cardkit.rso.text.english.sentences import each_step


def rule_on(subject: str, card: Card | None, rule: Lasting, source: Card, pool: Pool) -> str:
    """What a rule says of one card."""
    return f"{subject} {rule_words(rule)}"


def general_rule(rule: Lasting, source: Card, pool: Pool) -> str:
    """What a rule says of every card that it fits."""
    return rules_words([rule], ALONE)


def condition(test: Condition, source: Card, pool: Pool) -> str:
    """That a condition holds."""
    return condition_words(test, ALONE)


def effects(steps: Sequence[Effect], source: Card, pool: Pool) -> str:
    """What some effects do."""
    return ", then ".join(step.inline for step in each_step(steps, ALONE))


def designation(word: str) -> str:
    """The name of a designation."""
    return word

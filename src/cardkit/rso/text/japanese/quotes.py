"""The Japanese for the parts of a card's text that the log quotes. See `text.quotes.Quoter`."""

from collections.abc import Sequence

from cardkit.rso.abilities.effects import Effect, Rule, with_subject
from cardkit.rso.abilities.terms import Condition
from cardkit.rso.cards.card import Card
from cardkit.rso.cards.pool import Pool
from cardkit.rso.text.japanese import traits
from cardkit.rso.text.japanese.cards import target
from cardkit.rso.text.japanese.descriptions import plain_scope
from cardkit.rso.text.japanese.rule_lists import rules_clause
from cardkit.rso.text.japanese.scope import Mention, kind_of_card
from cardkit.rso.text.japanese.sentences import sentences

_SUBJECT = "the subject"
_WITHOUT_MARKS = str.maketrans("", "", target("", is_target=True) + "\n")


def rule_on(subject: str, card: Card | None, rule: Rule, source: Card, pool: Pool) -> str:
    """What a rule says of one card."""
    scope = plain_scope(source, pool)
    scope.mentions[_SUBJECT] = Mention(subject, kind_of_card(card) if card else None)
    on_it = with_subject(rule, _SUBJECT)
    return _unmarked(scope.explained(rules_clause(scope, [on_it]).plain))


def general_rule(rule: Rule, source: Card, pool: Pool) -> str:
    """What a rule says of every card that it fits."""
    scope = plain_scope(source, pool)
    return _unmarked(scope.explained(rules_clause(scope, [rule]).plain))


def condition(test: Condition, source: Card, pool: Pool) -> str:
    """That a condition holds."""
    scope = plain_scope(source, pool)
    return _unmarked(scope.explained(scope.condition(test).plain))


def effects(steps: Sequence[Effect], source: Card, pool: Pool) -> str:
    """What some effects do."""
    text = "".join(sentences(plain_scope(source, pool), steps))
    return _unmarked(text).removesuffix("。") or "何もしない"


def designation(word: str) -> str:
    """The name of a designation."""
    return traits.designation(word)


def _unmarked(text: str) -> str:
    return text.translate(_WITHOUT_MARKS)

"""Parts of a card's text that the log and the labels quote, from the describer of each language."""

from collections.abc import Sequence
from typing import Protocol, cast

import attrs

from cardkit.core.messages import deferred
from cardkit.core.text import Lang, Text, printable, translate
from cardkit.rso.abilities.effects import Effect, Lasting
from cardkit.rso.abilities.terms import Condition
from cardkit.rso.cards.card import Card
from cardkit.rso.cards.pool import Pool
from cardkit.rso.text.descriptions import describer_module


class Quoter(Protocol):
    """The module `quotes` of a describer. It gives clauses, with no full stop.

    `source` is the card whose text is quoted, and "you" is its player.
    """

    def rule_on(
        self, subject: str, card: Card | None, rule: Lasting, source: Card, pool: Pool
    ) -> str:
        """What a rule says of one card, which the clause calls `subject`."""

    def general_rule(self, rule: Lasting, source: Card, pool: Pool) -> str:
        """What a rule says of every card that it fits."""

    def condition(self, test: Condition, source: Card, pool: Pool) -> str:
        """That a condition holds."""

    def effects(self, steps: Sequence[Effect], source: Card, pool: Pool) -> str:
        """What some effects do."""

    def designation(self, word: str) -> str:
        """The name of a designation."""


@attrs.frozen
class Quotes:
    """The text of one card, in no language yet."""

    source: Card
    pool: Pool

    def rule_on(self, subject: Text, card: Card | None, rule: Lasting) -> Text:
        """What one of its rules says of a card."""
        return deferred(self._rule_on, subject, card, rule)

    def _rule_on(self, subject: Text, card: Card | None, rule: Lasting, lang: Lang) -> str:
        return _quoter(lang).rule_on(translate(subject, lang), card, rule, self.source, self.pool)

    def general_rule(self, rule: Lasting) -> Text:
        """What one of its rules says of every card that it fits."""
        return deferred(self._general_rule, rule)

    def _general_rule(self, rule: Lasting, lang: Lang) -> str:
        return _quoter(lang).general_rule(rule, self.source, self.pool)

    def condition(self, test: Condition) -> Text:
        """One of its conditions."""
        return deferred(self._condition, test)

    def _condition(self, test: Condition, lang: Lang) -> str:
        return _quoter(lang).condition(test, self.source, self.pool)

    def effects(self, steps: tuple[Effect, ...]) -> Text:
        """Some of its effects."""
        return deferred(self._effects, steps)

    def _effects(self, steps: tuple[Effect, ...], lang: Lang) -> str:
        return _quoter(lang).effects(steps, self.source, self.pool)


def designation(word: str) -> Text:
    """The name of a designation. A fan-made one stays as it was written."""
    return deferred(_designation, word)


def _designation(word: str, lang: Lang) -> str:
    return printable(_quoter(lang).designation(word))


def _quoter(lang: Lang) -> Quoter:
    return cast(Quoter, describer_module(lang, "quotes"))

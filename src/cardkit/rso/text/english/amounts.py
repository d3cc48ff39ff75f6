"""Amounts, spelt out in English."""

import attrs

from cardkit.rso.abilities import terms
from cardkit.rso.abilities.terms import Amount, Cards, Measure, Ref, Whose
from cardkit.rso.text.english.cards import cards_words, counted_words, sole_test
from cardkit.rso.text.english.happenings import when_words
from cardkit.rso.text.english.nouns import Article
from cardkit.rso.text.english.numbers import stat_name, term_words
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.selectors import LEADERS


def amount_words(amount: Amount, scope: Scope) -> str:
    """An amount spelt out."""
    match amount:
        case int() | str():
            return str(amount).upper()
        case terms.Negative():
            return f"minus {term_words(amount.minus, scope)}"
        case terms.Count(count=Ref.IT):
            return f"the number of {scope[Ref.IT].noun}s {scope[Ref.IT].deed} this way"
        case terms.Count(Cards(among=Ref.PAID) as cards):
            paid = cards_words(attrs.evolve(cards, among=None), scope, Article.BARE)
            return f"the number of {paid} discarded to pay the cost"
        case terms.Count(count=cards):
            return f"the number of {counted_words(cards, scope)}"
        case terms.Stat(stat=Measure.SP, of=str(leader)) if leader in LEADERS:
            return f"{scope.owner(LEADERS[leader])} SP"
        case terms.Stat(of=Ref.EACH):
            return f"its {stat_name(amount)}"
        case terms.Stat(of=str(word)) if not scope[word].is_plural:
            return f"{scope[word].words}'s {stat_name(amount)}"
        case terms.Stat(of=Cards(among=str(word)) as cards) if not scope[word].is_plural:
            failing = sole_test(attrs.evolve(cards, among=None), scope).opposite()
            return f"the {stat_name(amount)} of {scope[word].words}, or 0 if it {failing.said()}"
        case terms.Stat():
            return f"the total {stat_name(amount)} of {cards_words(amount.of, scope, Article.BARE)}"
        case terms.Level():
            return f"{scope.owner(Whose.YOU)} {scope.name_of(amount.level)} level"
        case terms.Times():
            return f"the number of times {when_words(amount.times, scope, amount.within)}"
        case terms.Sum((terms.Stat() as stat,), (base,), 1, 0, None) if not isinstance(base, int):
            return (
                f"the amount by which {term_words(stat, scope)} exceeds {term_words(base, scope)}"
            )
    least, most = (
        "" if bound is None else term_words(bound, scope)
        for bound in (amount.at_least, amount.at_most)
    )
    total = _arithmetic(amount, scope)
    if least:
        return (
            f"{total} (minimum {least}, maximum {most})" if most else f"{total} (minimum {least})"
        )
    return f"{total}, but at most {most}" if most else total


def _arithmetic(amount: terms.Sum, scope: Scope) -> str:
    match amount:
        case terms.Sum((whole, 1), (), 2):
            return f"half {term_words(whole, scope)}, rounded up"
        case terms.Sum((whole,), (), 2):
            return f"half {term_words(whole, scope)}, rounded down"
        case terms.Sum((first, second), (), 1) if first == second:
            return f"twice {term_words(first, scope)}"
        case terms.Sum((terms.Count(Cards() as cards),), (), int(every)) if every > 1:
            return f"1 for every {every} {counted_words(cards, scope)}"
        case terms.Sum((terms.Count() as count,), (int(less),), 1):
            return f"{less} less than {term_words(count, scope)}"
    # A numeral goes first, as at the end it would seem to belong to the last noun phrase.
    added = sorted(amount.add, key=lambda term: not isinstance(term, int))
    total = " plus ".join(term_words(term, scope) for term in added)
    total = " minus ".join([total, *(term_words(term, scope) for term in amount.subtract)])
    if amount.divide == 1:
        return total
    dividend = total if len(amount.add + amount.subtract) == 1 else f"({total})"
    return f"{dividend} divided by {amount.divide}, rounded down"

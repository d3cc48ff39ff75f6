"""What a card gets from a boost, in English."""

from collections.abc import Hashable
from typing import get_args

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.model import Keywords
from cardkit.rso.abilities.terms import Amount, Attribute, Keyword, is_negative
from cardkit.rso.text.english.default_scope import ALONE
from cardkit.rso.text.english.grammar import listed, spaced
from cardkit.rso.text.english.nouns import KEYWORDS
from cardkit.rso.text.english.numbers import number_words, value_words
from cardkit.rso.text.english.scope import Scope

_NUMBERS = {"av": "AV", "iv": "IV", "hv": "HV", "ev": "EV", "bv": "BV", "level": "level"}


def gain_words(attribute: Attribute, amount: Amount, scope: Scope = ALONE) -> str:
    """`AV +1`, `Protection (2)`, `Penetration`."""
    if attribute in _NUMBERS:
        sign = "" if is_negative(amount) else "+"
        return f"{_NUMBERS[attribute]} {sign}{number_words(amount, scope)}"
    title = KEYWORDS[Keyword(attribute)]
    return title if amount is True else f"{title} {value_words(amount, scope)}"


def gains(values: Keywords | do.Boost) -> dict[Attribute, Amount]:
    """The amounts that are not 0."""
    return {name: n for name in get_args(Attribute) if (n := getattr(values, name, 0))}


def gains_words(values: Keywords | do.Boost, scope: Scope) -> list[str]:
    """All that a boost gives."""
    return [gain_words(name, amount, scope) for name, amount in gains(values).items()]


def increments(rule: do.Lasting | Keywords) -> set[Hashable]:
    """What it gives that a later rule can add to: each amount with its sign, or a cost."""
    if isinstance(rule, do.Boost | Keywords):
        return {(name, is_negative(n)) for name, n in gains(rule).items() if n is not True}
    return {(rule.to, rule.cost)} if isinstance(rule, do.Tax) else set()


def adds_up(rule: do.Lasting, scope: Scope) -> bool:
    """Whether its subject has all that it gives already."""
    return bool(increments(rule)) and all(
        (rule.subject, added) in scope.given for added in increments(rule)
    )


def boost_words(rule: do.Boost, scope: Scope) -> str:
    """All that a boost gives, with `a further` before what its subject has already."""
    if adds_up(rule, scope):
        return f"a further {listed(gains_words(rule, scope))}"
    words = []
    for name, amount in gains(rule).items():
        has_it = name not in _NUMBERS and (rule.subject, (name, False)) in scope.given
        words.append(spaced("a further" if has_it else "", gain_words(name, amount, scope)))
    return listed(words or ["nothing"])

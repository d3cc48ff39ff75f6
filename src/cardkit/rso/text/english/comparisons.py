"""Conditions that compare the same number of two cards, in English."""

from cardkit.rso.abilities import terms
from cardkit.rso.abilities.terms import Cards, Measure, Selector
from cardkit.rso.text.english.grammar import spaced
from cardkit.rso.text.english.numbers import stat_name
from cardkit.rso.text.english.scope import Scope


def comparison(test: terms.Compare, scope: Scope) -> str:
    """`your leader has more HP than the opposing leader`. It is empty for another test."""
    match test:
        case terms.Compare(terms.Stat() as one, None, None, terms.Stat() as other):
            relation = f"the same {stat_name(one)} as"
        case terms.Compare(
            terms.Sum((terms.Stat() as one,), (terms.Stat() as other,), 1, None, None),
            int(gap), None, None,
        ) if gap == 1 or (gap > 1 and one.stat is Measure.HP):  # fmt: skip
            more = "more" if one.stat is Measure.HP else "a higher"
            relation = spaced(f"at least {gap}" if gap > 1 else "", more, stat_name(one), "than")
        case _:
            return ""
    first, second = _single_card(one.of, scope), _single_card(other.of, scope)
    if not (first and second) or stat_name(one) != stat_name(other) or one.stat is Measure.SP:
        return ""
    if isinstance(one.of, Cards) != isinstance(other.of, Cards):
        return ""
    if isinstance(one.of, Cards):
        scope.remind(
            f"A card's {stat_name(one)} counts as 0 if its player does not meet its requirements."
        )
    return f"{scope[first].words} has {relation} {scope[second].words}"


def _single_card(cards: Selector, scope: Scope) -> str:
    """The word for a single card, which may count only if its player can play it."""
    word = cards if isinstance(cards, str) else cards.among
    if not word or scope[word].is_plural:
        return ""
    return word if cards in (word, Cards(word, playable_by=scope[word].pile)) else ""

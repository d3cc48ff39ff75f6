"""Numerals, the letters that stand for amounts, and bounds on them, in English."""

from collections.abc import Iterable

from cardkit.rso.abilities import terms
from cardkit.rso.abilities.terms import Amount, Cards, Measure, Ref, Variable
from cardkit.rso.text.english.grammar import spaced
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.patterns import doubled

_MEASURES = {
    Measure.COST: "SP cost",
    Measure.LEVEL: "level",
    Measure.CHARACTERS: "number of required characters",
    Measure.UNFOCUSED: "Unfocused Movement",
}


def number_words(amount: Amount, scope: Scope) -> str:
    """A numeral, or a letter that the description explains afterwards."""
    if isinstance(amount, terms.Negative):
        return f"-{number_words(amount.minus, scope)}"
    if isinstance(amount, int) or scope.notes is None:
        return term_words(amount, scope)
    if half := doubled(amount):
        return f"2{number_words(half, scope)}"
    if amount == Variable.X:
        return scope.notes.letter(scope.notes.chosen)
    return scope.notes.letter(scope.describers.amount(amount, scope.about(None)))


def term_words(amount: Amount, scope: Scope) -> str:
    """An amount inside another, or in a comparison."""
    is_long = isinstance(amount, terms.Sum) or (
        isinstance(amount, terms.Stat) and isinstance(amount.of, Cards)
    )
    if (is_long or amount == Variable.X) and scope.notes is not None:
        return number_words(amount, scope)
    words = scope.describers.amount(amount, scope)
    return f"({words})" if is_long else words


def card_count(amount: Amount, scope: Scope) -> str:
    """`1 card`, `X cards`."""
    return f"{number_words(amount, scope)} {'card' if amount == 1 else 'cards'}"


def value_words(amount: Amount, scope: Scope) -> str:
    """The value of a basic ability, whose parentheses can hold a short sum."""
    match amount:
        case terms.Sum((Variable.X, int(more)), (), 1, None, None):
            return f"({number_words(Variable.X, scope)}+{more})"
    return f"({number_words(amount, scope)})"


def range_words(bounds: terms.Range | terms.Compare, scope: Scope, less: str = "less") -> str:
    """`3 or more`, `X or less`."""
    if bounds.exactly is not None:
        return number_words(bounds.exactly, scope)
    least = number_words(bounds.at_least or 0, scope)
    if bounds.at_most is None:
        return f"{least} or more"
    most = number_words(bounds.at_most, scope)
    return f"{most} or {less}" if bounds.at_least is None else f"{least} to {most}"


def how_many(bounds: terms.Compare, scope: Scope) -> str:
    """`exactly 2`, `3 or fewer`."""
    if (bounds.at_least, bounds.at_most) == (None, 1):
        return "at most 1"
    return spaced("" if bounds.exactly is None else "exactly", range_words(bounds, scope, "fewer"))


def for_each(amounts: Iterable[Amount], scope: Scope) -> str:
    """`for each card discarded this way`, if every amount is that count or its negative."""
    counts = {each.minus if isinstance(each, terms.Negative) else each for each in amounts}
    if counts != {terms.Count(Ref.IT)}:
        return ""
    return f"for each {scope[Ref.IT].noun} {scope[Ref.IT].deed} this way"


def stat_name(stat: terms.Stat) -> str:
    """`SP cost`, `printed AV`."""
    return spaced("printed" if stat.printed else "", _MEASURES.get(stat.stat, stat.stat.upper()))

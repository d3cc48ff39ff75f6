"""More of the same on a condition, in English: `gets AV +1, plus HV +1 if…`."""

from collections.abc import Sequence

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Effect
from cardkit.rso.abilities.terms import Condition, is_negative
from cardkit.rso.text.english.boosts import boost_words, gains
from cardkit.rso.text.english.numbers import range_words
from cardkit.rso.text.english.openings import opening
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.selectors import subject_after


def rider_words(base: Effect, rest: Sequence[Effect], scope: Scope) -> str:
    """What the next effect adds to the one just said. Several riders take a sentence each."""
    match rest:
        case [do.If(), do.If(_, (second,), ()), *_] if _addition(base, second, scope):
            return ""
        case [do.If(test, (extra,), ()), *_] if more := _addition(base, extra, scope):
            return f"{more} {_same_count(test, scope) or opening(test, scope)}"
    return ""


def _addition(base: Effect, extra: Effect, scope: Scope) -> str:
    match base, extra:
        # A rider would stand between a letter and its meaning.
        case do.Boost() as one, do.Boost() as two if _is_alike(one, two) and not _has_letter(one):
            return f"plus {boost_words(two, scope)}"
        case do.Tax() as one, do.Tax() as two if two == do.with_subject(one, subject_after(one)):
            return "and gets it a second time"
        case do.Heal() as one, do.Heal(int(points)) as two if one.to == two.to:
            return f"plus a further {points} HP"
        case do.GainSp(int(first), player), do.GainSp(int(second), same) if (
            player is same and is_negative(first) == is_negative(second)
        ):
            return f"plus a further {abs(second)} SP"
    return ""


def _is_alike(base: do.Boost, extra: do.Boost) -> bool:
    """Whether both are on the same cards for the same span."""
    return (extra.subject, extra.until) == (subject_after(base), base.until)


def _has_letter(boost: do.Boost) -> bool:
    return not all(isinstance(amount, int) for amount in gains(boost).values())


def _same_count(test: Condition, scope: Scope) -> str:
    """`if that number is 6 or more`, just after a condition that counted the same cards."""
    match test:
        case terms.Compare(terms.Count() as count) if count == scope.counted:
            return f"if that number is {range_words(test, scope)}"
    return ""

"""A ban on events or specials once some have been used, said as a limit on their number."""

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.model import Passive
from cardkit.rso.abilities.terms import Compare, Occasion, Source, Span, Times, When, Whose
from cardkit.rso.text.logic import conjuncts, without
from cardkit.rso.text.selectors import EVERY_CARD


@attrs.frozen
class UseLimit:
    """How often a player may use something. Limits are equal if they differ only in that thing."""

    passive: Passive
    """When the limit holds. It has no rules."""
    user: Whose | None
    times: int
    span: Span
    used: tuple[Source, ...] = attrs.field(eq=False)


def use_limit(passive: Passive) -> UseLimit | None:
    """The limit that a passive comes to, if any."""
    for test in conjuncts(passive.only_if):
        match passive.do, test:
            case [do.Forbid(cards, do.Act.USE, by=by, through=used, using=None)], Compare(
                Times(when, span), int(times), None, None
            ) if used and cards == EVERY_CARD and when == When(Occasion.USED, by=by, through=used):
                rest = attrs.evolve(passive, only_if=without(passive.only_if, test), do=())
                return UseLimit(rest, by, times, span, used)
    return None

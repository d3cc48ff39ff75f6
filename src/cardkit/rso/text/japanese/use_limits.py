"""A ban on events or specials once some have been used, said as a limit on their number."""

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.model import Passive
from cardkit.rso.abilities.terms import (
    Cards,
    Compare,
    Occasion,
    Source,
    Span,
    Times,
    When,
    Whose,
    Zone,
)
from cardkit.rso.text.japanese.conditions import conjuncts, without
from cardkit.rso.text.japanese.grammar import each_of
from cardkit.rso.text.japanese.happenings import one_player
from cardkit.rso.text.japanese.words import SOURCES, SPANS

_ANY_CARD = Cards(zone=(Zone.ANYWHERE,), whose=Whose.EITHER)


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
    match passive.do, conjuncts(passive.only_if)[-1:]:
        case [do.Forbid(cards, do.Act.USE, by=by, through=used, using=None)], [
            Compare(Times(when, span), int(times), None, None) as test
        ] if used and cards == _ANY_CARD and when == When(Occasion.USED, by=by, through=used):
            rest = attrs.evolve(passive, only_if=without(passive.only_if, test), do=())
            return UseLimit(rest, by, times, span, used)
    return None


def limited(limits: list[UseLimit]) -> str:
    """`自分はイベントをターンにつき1回しか使用できない`, for limits that are equal."""
    first, *others = limits
    used = "と".join(each_of(SOURCES[each] for each in limit.used) for limit in limits)
    often = f"{'それぞれ' if others else ''}{SPANS[first.span]}につき{first.times}回"
    return f"{one_player(first.user, 'は')}{used}を{often}しか使用できない"

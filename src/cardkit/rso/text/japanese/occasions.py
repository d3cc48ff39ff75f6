"""What sets effects off, when and on what condition, as the words before them."""

from collections.abc import Sequence

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Effect, Moment
from cardkit.rso.abilities.model import Trigger
from cardkit.rso.abilities.terms import (
    AllOf,
    Cards,
    Compare,
    Condition,
    Exists,
    Not,
    Occasion,
    Ref,
    Span,
    Times,
    When,
)
from cardkit.rso.cards.card import Event
from cardkit.rso.kinds import Phase
from cardkit.rso.text.japanese.conditions import provided
from cardkit.rso.text.japanese.happenings import happened, happens, never_happened
from cardkit.rso.text.japanese.scope import Scope, that
from cardkit.rso.text.japanese.timing import battling_and_rest, is_strike, phase_names
from cardkit.rso.text.japanese.words import MOMENTS
from cardkit.rso.text.patterns import goes_to_your_discard_pile
from cardkit.rso.text.selectors import refers_to

_ENDS = {Occasion.PHASE_START: "開始時", Occasion.PHASE_END: "終了時"}


def opening_of(scope: Scope, trigger: Trigger) -> str:
    """All that a trigger says before its effects."""
    when = trigger.when
    battling, test = battling_and_rest(scope, trigger)
    if goes_to_your_discard_pile(trigger):
        return f"{battling}{scope.cards(Ref.THIS)}が場から自分の捨て札置き場に置かれた場合、"
    if when.event not in _ENDS:
        return battling + _occasion(scope, when, test)
    phase = phase_names(trigger.phases) if len(trigger.phases) == 1 else "各フェイズ"
    moment = f"{phase}{_ENDS[when.event]}、"
    if when.event is Occasion.PHASE_END:
        match test:
            case Not(Compare(Times(missing, Span.PHASE), 1, None, None)):
                during = battling or "このフェイズ中に"
                return f"{during}{never_happened(scope, missing)}場合、{moment}"
            case AllOf((other, Not(Compare(Times(missing, Span.PHASE), 1, None, None)))):
                during = f"{battling.removesuffix('、') or 'このフェイズ中'}に"
                state = _at_a_time(scope, other)
                return f"{state}、{during}{never_happened(scope, missing)}場合、{moment}"
        if battling:
            return battling + provided(scope, test) + moment
    return battling + moment + provided(scope, test)


def lasting_opening(scope: Scope, step: do.Whenever, span: str) -> str:
    """All that a trigger says before its effects, if it lasts for a `span`."""
    when = step.whenever
    # A spell strikes once in a phase.
    if is_strike(when) and step.until is Span.PHASE:
        opening = _in_this_phase(scope, when) + _occasion(scope, when, step.only_if)
        set_off_by(scope, when)
        return opening
    opening = f"{span}{happens(scope, when)}たびに、"
    set_off_by(scope, when)
    return opening + provided(scope, step.only_if)


def delay(scope: Scope, step: do.Later) -> tuple[str, Sequence[Effect]]:
    """The words for when, and the effects that follow them."""
    ends_this_battle = step.at is Moment.BATTLE_END and scope.phases == (Phase.BATTLE,)
    moment = "戦闘フェイズ終了時" if ends_this_battle else MOMENTS[step.at]
    match step.do:
        # What happens in the phase comes before its end, and is said first.
        case (do.If(Compare(Times(when, Span.PHASE), 1, None, None), then, ()),) if (
            ends_this_battle or step.at is Moment.PHASE_END
        ):
            return f"{_in_this_phase(scope, when)}{happened(scope, when)}場合、{moment}、", then
    return f"{moment}、", step.do


def _in_this_phase(scope: Scope, when: When) -> str:
    """It goes without saying that a special is about the present battle's strikes."""
    return "" if is_strike(when) and not isinstance(scope.card, Event) else "このフェイズ中に"


def _occasion(scope: Scope, when: When, test: Condition | None) -> str:
    """`…時に…した場合、`. A test of the card itself becomes part of the words for that card."""
    match when, test:
        case When(of=Ref.THIS), Exists(Cards(among=Ref.THIS, zone=()) as itself):
            when, test = attrs.evolve(when, of=itself), None
        case When(Occasion.PLACED, Ref.THIS, None, (), None, None), Exists(
            Cards(among=Ref.HOST, zone=()) as host
        ):
            kinds = tuple(filter(None, [scope.kind_of(Ref.HOST)]))
            place = scope.cards(attrs.evolve(host, among=None, kind=kinds))
            return f"{scope.cards(Ref.THIS)}が、{place}に配置された場合、"
    if test is None:
        return f"{happened(scope, when)}場合、"
    if refers_to(test, Ref.IT):
        event = happened(scope, when)
        set_off_by(scope, when)
        return f"{event}時、{provided(scope, test)}"
    return f"{_at_a_time(scope, test)}に{happened(scope, when)}場合、"


def _at_a_time(scope: Scope, test: Condition) -> str:
    return f"{scope.condition(test).plain}時"


def set_off_by(scope: Scope, when: When) -> None:
    """Note that `it` is now the card that set a trigger off."""
    is_named = isinstance(when.of, str)
    mention = scope.mention(str(when.of)) if is_named else that(scope.kind_of(when.of or Cards()))
    scope.mentions[Ref.IT] = mention

"""What a card does in Japanese, generated from its encoding."""

from collections.abc import Iterator, Sequence

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.model import (
    Abilities,
    Passive,
    Resolving,
    Trigger,
    Usable,
    parts,
)
from cardkit.rso.abilities.terms import (
    AllOf,
    Compare,
    Condition,
    Occasion,
    Range,
    Ref,
    Selector,
)
from cardkit.rso.cards.abilities import abilities_of
from cardkit.rso.cards.card import Card, CardLike, Character, DeckCard, Event, Support
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.kinds import Phase, SupportType
from cardkit.rso.text.japanese.actions import payment
from cardkit.rso.text.japanese.amounts import spelled_out, within
from cardkit.rso.text.japanese.cards import phrase
from cardkit.rso.text.japanese.conditions import condition
from cardkit.rso.text.japanese.grammar import Clause, aside
from cardkit.rso.text.japanese.happenings import happened
from cardkit.rso.text.japanese.needs import needs_condition, placing
from cardkit.rso.text.japanese.rules import are_twins, extra_cost, keywords, ruled, shares_subject
from cardkit.rso.text.japanese.scope import Scope, that
from cardkit.rso.text.japanese.sentences import opens_with_if, provided, sentences, set_off_by
from cardkit.rso.text.japanese.subjects import are_picks_alike
from cardkit.rso.text.japanese.timing import (
    battling_and_rest,
    heading_of,
    limits,
    phase_names,
    while_battling,
)
from cardkit.rso.text.japanese.traits import tag
from cardkit.rso.text.patterns import goes_to_your_discard_pile
from cardkit.rso.text.scenes import scene_passives


class _Scope(Scope):
    def cards(self, cards: Selector) -> str:
        return phrase(self, cards)

    def condition(self, test: Condition) -> Clause:
        return condition(self, test)


def plain_scope(card: Card, pool: Pool) -> Scope:
    """The scope for a part of a card's text that stands alone."""
    return _Scope(card, pool)


def describe(card: CardLike, *, pool: Pool | None = None) -> str:
    """What a card does, an ability to a line. A blank card gives no text."""
    pool = or_standard(pool)
    card = pool.resolve(card)
    abilities = abilities_of(card)
    lines = list(_properties(_Scope(card, pool), abilities))
    passives: Sequence[Passive] = abilities.passive
    if isinstance(card, Support) and card.support_type is SupportType.SCENE:
        passives, has_you = scene_passives(abilities)
        if has_you:
            lines.append("（以下の効果は、各プレイヤーを「自分」として、それぞれに適用する）")
    for number, passive in enumerate(passives):
        adds = any(_adds_to(earlier, passive) for earlier in passives[:number])
        scope = _Scope(card, pool)
        scope.is_passive = True
        if number and _is_rider(scope, passives[number - 1], passive):
            lines[-1] += _rider(scope, passives[number - 1], passive)
        else:
            goes_on = any(_is_rider(scope, passive, p) for p in passives[number + 1 : number + 2])
            lines.append(_passive(scope, passive, adds=adds, goes_on=goes_on))
    for trigger in abilities.trigger:
        lines.append(_trigger(_scope(card, pool, trigger), trigger))
    for usable in filter(None, (abilities.event, *abilities.special)):
        lines.append(_usable(_scope(card, pool, usable), usable))
    return "\n".join(lines)


def _scope(card: Card, pool: Pool, ability: Resolving) -> Scope:
    scope = _Scope(card, pool, has_x=isinstance(ability, Usable) and ability.x is not None)
    picks = [part for _, part in parts(ability) if isinstance(part, do.Pick)]
    scope.numbers_picks = are_picks_alike(scope, picks)
    scope.phases = card.phases if isinstance(card, Event) else ability.phases
    return scope


def _properties(scope: Scope, abilities: Abilities) -> Iterator[str]:
    card = scope.card
    if isinstance(card, DeckCard) and card.tags:
        yield "".join(map(tag, card.tags))
    if found := keywords(scope, abilities.keywords):
        yield scope.explained(" ".join(found))
    for act, cost in abilities.extra_costs.items():
        yield scope.explained(extra_cost(scope, act, cost))
    needs = card.needs if isinstance(card, Support) else None
    if needs and not needs.to_battle and (place := placing(scope, needs)):
        yield f"このサポートは、{place}にのみ配置できる。"
    if abilities.placed_in:
        yield f"このサポートは、{phase_names(abilities.placed_in)}にのみ配置できる。"
    if abilities.shares_host:
        yield "このサポートは、サポートが配置されているスペルにも配置できる。"
    if isinstance(card, Character) and card.stacks:
        yield f"このリーダーには、同名の{tag(card.stacks)}を何枚でも配置できる。"
    if isinstance(card, Character) and not card.can_lead:
        yield "このキャラは、ゲーム開始時のリーダーにできない。"


def _adds_to(earlier: Passive, passive: Passive) -> bool:
    """Whether a passive is about an earlier one's cards, and that one holds whenever it does."""
    if (earlier.phases, earlier.turn) != (passive.phases, passive.turn):
        return False
    first, rule = earlier.do[0], passive.do[0]
    if type(first) is not type(rule) or first.subject != rule.subject:
        return False
    match earlier.only_if, passive.only_if:
        case None, test:
            return test is not None
        case Compare(value, int(low), None, None), Compare(same, int(high), None, None):
            return value == same and low < high
        case Compare(value, None, int(high), None), Compare(same, None, int(low), None):
            return value == same and low < high
        case test, AllOf(tests):
            return test in tests
    return False


def _is_rider(scope: Scope, before: Passive, passive: Passive) -> bool:
    """Whether a passive only adds a boost or a cost to the one before, and so shares its line."""
    match before.do, passive.do:
        case (do.Boost() | do.Tax(),), (_,) if _adds_to(before, passive):
            return not (limits(scope, before) or limits(scope, passive))
    return False


def _rider(scope: Scope, before: Passive, passive: Passive) -> str:
    with scope.about(that(scope.kind_of(passive.do[0].subject))):
        opening = provided(scope, passive.only_if)
    return scope.sentence(opening + ruled(scope, passive.do, before.do[0]).plain)


def _passive(scope: Scope, passive: Passive, *, adds: bool, goes_on: bool) -> str:
    # A passive with no phases is a rule of the card, which the print gives no heading.
    heading = (
        f"{heading_of(passive.phases, passive)}常時：" if passive.phases or passive.turn else ""
    )
    battling, test = battling_and_rest(scope, passive)
    with scope.about(that(scope.kind_of(passive.do[0].subject))):
        opening = battling + provided(scope, test) + ("更に、" if adds else "")
    match passive.do:
        # With no condition to cover both, rules for different cards each get a sentence.
        case first, second if not (
            opening or shares_subject(first, second) or are_twins(first, second)
        ):
            text = scope.sentence(ruled(scope, [first]).plain)
            text += scope.sentence("更に、" + ruled(scope, [second]).plain)
        case rules:
            text = scope.sentence(opening + ruled(scope, rules).plain, goes_on=goes_on)
    return heading + text + limits(scope, passive)


def _trigger(scope: Scope, trigger: Trigger) -> str:
    when = trigger.when
    battling, test = battling_and_rest(scope, trigger)
    ends = {Occasion.PHASE_START: "開始時", Occasion.PHASE_END: "終了時"}
    if when.event in ends:
        phase = phase_names(trigger.phases) if len(trigger.phases) == 1 else "各フェイズ"
        occasion = phase + ends[when.event]
    elif goes_to_your_discard_pile(trigger):
        occasion, test = f"{scope.cards(Ref.THIS)}が場から自分の捨て札置き場に置かれた場合", None
    else:
        occasion = happened(scope, when) + (
            "時" if test or opens_with_if(scope, trigger.do) else "場合"
        )
    set_off_by(scope, when)
    if battling and when.event is Occasion.PHASE_END:
        opening = f"{battling}{provided(scope, test)}{occasion}、"
    else:
        opening = f"{battling}{occasion}、{provided(scope, test)}"
    text = "".join(sentences(scope, trigger.do, opening))
    return f"{heading_of(trigger.phases, trigger)}常時：{text}{limits(scope, trigger)}"


def _usable(scope: Scope, usable: Usable) -> str:
    card = scope.card
    if isinstance(card, Event):
        heading = heading_of(card.phases, usable)
        if usable.cost != do.Cost():
            heading += scope.sentence(extra_cost(scope, do.Act.USE, usable.cost), goes_on=True)
    else:
        phases = usable.phases or (Phase.REPLENISHING, Phase.BATTLE)
        heading = heading_of(phases, usable) + scope.explained(payment(scope, usable.cost)) + "："
    text = _gate(scope, usable) + "".join(sentences(scope, usable.do))
    return (
        heading
        + text
        + (scope.explained(_x(scope, usable.x)) if usable.x else "")
        + limits(scope, usable)
    )


def _gate(scope: Scope, usable: Usable) -> str:
    """The conditions of use, a sentence for each."""
    card, tests = scope.card, [usable.only_if] if usable.only_if else []
    # A spell that an event needs is named in its cost or its target.
    if isinstance(card, Event) and card.needs and not card.needs.spell_of:
        tests.insert(0, needs_condition(scope))
    battling = while_battling(scope, usable)
    return (battling and f"{battling}にのみ使用できる。") + "".join(
        scope.sentence(f"{scope.condition(test).plain}場合にのみ使用できる") for test in tests
    )


def _x(scope: Scope, bounds: Range) -> str:
    if bounds.exactly is not None:
        return aside(f"Xは、{spelled_out(scope, bounds.exactly)}に等しい")
    span = within(scope, Range(bounds.at_least or 0, bounds.at_most))
    return aside(f"Xは、{span}の好きな数を使用時に指定する")

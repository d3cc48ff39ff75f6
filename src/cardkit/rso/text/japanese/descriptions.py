"""What a card does in Japanese, generated from its encoding."""

from collections.abc import Iterator, Sequence

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.model import (
    Abilities,
    Ability,
    Passive,
    Resolving,
    Trigger,
    Usable,
    parts,
)
from cardkit.rso.abilities.terms import Condition, Occasion, Range, Ref, Selector, Span
from cardkit.rso.cards.abilities import abilities_of
from cardkit.rso.cards.card import Card, CardLike, Character, DeckCard, Event, Spell, Support
from cardkit.rso.cards.pool import Pool, or_standard
from cardkit.rso.kinds import Phase, SupportType
from cardkit.rso.text.japanese.actions import payment
from cardkit.rso.text.japanese.amounts import figure, spelled_out, within
from cardkit.rso.text.japanese.cards import phrase
from cardkit.rso.text.japanese.conditions import condition
from cardkit.rso.text.japanese.grammar import COPULA, Clause, aside, chained, each_of
from cardkit.rso.text.japanese.happenings import happened
from cardkit.rso.text.japanese.needs import needs_condition, placing
from cardkit.rso.text.japanese.rules import extra_cost, keywords, ruled
from cardkit.rso.text.japanese.scope import Scope, that
from cardkit.rso.text.japanese.sentences import provided, sentences, set_off_by
from cardkit.rso.text.japanese.traits import tag
from cardkit.rso.text.japanese.words import PHASES, SPANS, TURNS

_OF_A_STRIKE = (Occasion.BATTLED, Occasion.HIT, Occasion.MISSED)


class _Scope(Scope):
    def cards(self, cards: Selector) -> str:
        return phrase(self, cards)

    def condition(self, test: Condition) -> Clause:
        return condition(self, test)


def describe(card: CardLike, *, pool: Pool | None = None) -> str:
    """What a card does, an ability to a line. A blank card gives no text."""
    pool = or_standard(pool)
    card = pool.resolve(card)
    abilities = abilities_of(card)
    lines = list(_properties(_Scope(card, pool), abilities))
    for passive in abilities.passive:
        lines.append(_passive(_Scope(card, pool), passive))
    for trigger in abilities.trigger:
        lines.append(_trigger(_scope(card, pool, trigger), trigger))
    for usable in filter(None, (abilities.event, *abilities.special)):
        lines.append(_usable(_scope(card, pool, usable), usable))
    return "\n".join(lines)


def _scope(card: Card, pool: Pool, ability: Resolving) -> Scope:
    scope = _Scope(card, pool, has_x=isinstance(ability, Usable) and ability.x is not None)
    scope.picks = sum(isinstance(part, do.Pick) for _, part in parts(ability))
    return scope


def _properties(scope: Scope, abilities: Abilities) -> Iterator[str]:
    card = scope.card
    if isinstance(card, DeckCard) and card.tags:
        yield "".join(map(tag, card.tags))
    if scope.support_type is SupportType.SCENE:
        yield "（このシーンの効果は、各プレイヤーがそれぞれを「自分」として適用する）"
    if found := keywords(scope, abilities.keywords):
        yield scope.explained(" ".join(found))
    for act, cost in abilities.extra_costs.items():
        yield scope.explained(extra_cost(scope, act, cost))
    needs = card.needs if isinstance(card, Support) else None
    if needs and not needs.to_battle and (place := placing(scope, needs)):
        yield f"このサポートは、{place}にのみ配置できる。"
    if abilities.placed_in:
        yield f"このサポートは、{_phases(abilities.placed_in)}にのみ配置できる。"
    if abilities.shares_host:
        yield "このサポートは、サポートが配置されているスペルにも配置できる。"
    if isinstance(card, Character) and card.stacks:
        yield f"このリーダーには、同名の{tag(card.stacks)}を何枚でも配置できる。"
    if isinstance(card, Character) and not card.can_lead:
        yield "このキャラは、ゲーム開始時のリーダーにできない。"


def _phases(phases: Sequence[Phase]) -> str:
    return each_of(title for phase, title in PHASES.items() if phase in phases)


def _timing(phases: Sequence[Phase], ability: Ability) -> str:
    """`[戦闘フェイズ／攻撃時]`."""
    turn = f"／{TURNS[ability.turn]}" if ability.turn else ""
    return f"[{_phases(phases) or '全フェイズ'}{turn}]"


def _is_battle_ability(scope: Scope, ability: Ability) -> bool:
    """Whether it is a spell's, and works in the Battle Phase once the spells are declared."""
    starts = isinstance(ability, Trigger) and ability.when.event is Occasion.PHASE_START
    return isinstance(scope.card, Spell) and Phase.BATTLE in ability.phases and not starts


def _battling(scope: Scope, ability: Passive | Trigger | Usable) -> str:
    """`このスペルでの戦闘中`, where that is a limit that does not go without saying."""
    if not _is_battle_ability(scope, ability) or ability.idle or len(set(ability.phases)) > 1:
        return ""
    if isinstance(ability, Trigger):
        when = ability.when
        is_plain = when.using == Ref.THIS or (when.of == Ref.THIS and when.event in _OF_A_STRIKE)
    else:
        rules = [part for _, part in parts(ability) if isinstance(part, do.Aimed | do.GainSp)]
        is_plain = all(isinstance(rule, do.Boost) and rule.boost == Ref.THIS for rule in rules)
    return "" if is_plain else "このスペルでの戦闘中"


def _notes(scope: Scope, ability: Ability) -> str:
    """How often an ability works, and whether its spell must battle."""
    notes = []
    if isinstance(ability, Resolving):
        verb = "使用可能" if isinstance(ability, Usable) else "効果を発揮する"
        same = "同名のイベントは、" if isinstance(scope.card, Event) else ""
        for span, limit in ((Span.PHASE, ability.per_phase), (Span.TURN, ability.per_turn)):
            if limit is not None:
                notes.append(f"{same}{SPANS[span]}につき{figure(scope, limit)}回まで{verb}")
    if _is_battle_ability(scope, ability):
        if ability.idle:
            notes.append("このスペルが戦闘中でなくても有効")
        elif len(set(ability.phases)) > 1:
            notes.append("戦闘フェイズでは、このスペルでの戦闘中のみ有効")
    return scope.explained("".join(map(aside, notes)))


def _passive(scope: Scope, passive: Passive) -> str:
    # A passive with no phases is a rule of the card, which the print gives no heading.
    heading = f"{_timing(passive.phases, passive)}常時：" if passive.phases or passive.turn else ""
    battling = _battling(scope, passive)
    with scope.about(that(scope.kind_of(passive.do[0].subject))):
        opening = (battling and f"{battling}、") + provided(scope, passive.only_if)
    text = scope.sentence(opening + ruled(scope, passive.do).plain)
    return heading + text + _notes(scope, passive)


def _trigger(scope: Scope, trigger: Trigger) -> str:
    when = trigger.when
    ends = {Occasion.PHASE_START: "開始時", Occasion.PHASE_END: "終了時"}
    if when.event in ends:
        phase = _phases(trigger.phases) if len(trigger.phases) == 1 else "各フェイズ"
        occasion = phase + ends[when.event]
    else:
        occasion = happened(scope, when) + ("時" if trigger.only_if else "場合")
    set_off_by(scope, when)
    battling = _battling(scope, trigger)
    opening = f"{battling and battling + '、'}{occasion}、{provided(scope, trigger.only_if)}"
    text = "".join(sentences(scope, trigger.do, opening))
    return f"{_timing(trigger.phases, trigger)}常時：{text}{_notes(scope, trigger)}"


def _usable(scope: Scope, usable: Usable) -> str:
    card = scope.card
    if isinstance(card, Event):
        heading = _timing(card.phases, usable)
        if usable.cost != do.Cost():
            heading += scope.sentence(extra_cost(scope, do.Act.USE, usable.cost))
    else:
        phases = usable.phases or (Phase.REPLENISHING, Phase.BATTLE)
        heading = _timing(phases, usable) + scope.explained(payment(scope, usable.cost)) + "："
    text = _gate(scope, usable) + "".join(sentences(scope, usable.do))
    return heading + text + (_x(scope, usable.x) if usable.x else "") + _notes(scope, usable)


def _gate(scope: Scope, usable: Usable) -> str:
    """The conditions of use."""
    card = scope.card
    tests = [Clause(words, COPULA)] if (words := _battling(scope, usable)) else []
    # A spell that an event needs is named in its cost or its target.
    if isinstance(card, Event) and card.needs and not card.needs.spell_of:
        tests.append(scope.condition(needs_condition(scope)))
    if usable.only_if:
        tests.append(scope.condition(usable.only_if))
    if not tests:
        return ""
    case = words if words and len(tests) == 1 else f"{chained(tests, '、かつ').plain}場合"
    return scope.sentence(f"{case}にのみ使用できる")


def _x(scope: Scope, bounds: Range) -> str:
    if bounds.exactly is not None:
        return aside(f"Xは、{spelled_out(scope, bounds.exactly)}に等しい")
    span = within(scope, Range(bounds.at_least or 0, bounds.at_most))
    return aside(f"Xは、{span}の好きな数を使用時に指定する")

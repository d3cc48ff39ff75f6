"""What happens to cards, and whose doing it is."""

from collections.abc import Sequence
from typing import assert_never

import attrs

from cardkit.rso.abilities.terms import (
    Cards,
    KindFilter,
    Occasion,
    Ref,
    Selector,
    Source,
    Span,
    When,
    Whose,
    Zone,
)
from cardkit.rso.text.japanese.grammar import TE_IRU, Clause, each_of, either
from cardkit.rso.text.japanese.scope import Scope
from cardkit.rso.text.japanese.words import PLAYERS, SOURCES, SPANS, ZONES

USES = (Source.EVENT, Source.SPECIAL)
"""What can be used, and can have targets."""
LEADERS: dict[Selector | None, Whose] = {Ref.YOU: Whose.YOU, Ref.OPPONENT: Whose.OPPONENT}


def one_player(whose: Whose | None, particle: str) -> str:
    """`自分の`, `相手が`. It is empty if it may be either player."""
    return PLAYERS[whose] + particle if whose in (Whose.YOU, Whose.OPPONENT) else ""


def player_of(scope: Scope, leader: Selector) -> str:
    """The player whose leader it is."""
    if leader in LEADERS:
        return PLAYERS[LEADERS[leader]]
    if leader == Cards(kind=(KindFilter.LEADER,)):
        return "各プレイヤー"
    return f"{scope.cards(leader)}のプレイヤー"


def source(
    scope: Scope, by: Whose | None, through: Sequence[Source], using: Selector | None
) -> str:
    """Whose doing, by what means: `相手のイベント・特殊能力`. It is empty if it may be any."""
    means = each_of(SOURCES[each] for each in through)
    if not using:
        return one_player(by, "の" if means else "") + means
    if tuple(through) == (Source.SPELL,):
        if isinstance(using, Cards) and not using.kind:
            using = attrs.evolve(using, kind=(KindFilter.SPELL,))
        means = "戦闘"
        return f"{one_player(by, 'の')}{scope.cards(using)}での{means}"
    return one_player(by, "の") + scope.cards(using) + (means and f"の{means}")


def damage(
    scope: Scope, by: Whose | None, through: Sequence[Source], using: Selector | None
) -> str:
    """`スペルによるダメージ`."""
    cause = source(scope, by, through, using)
    return f"{cause}によるダメージ" if cause else "ダメージ"


def uses(scope: Scope, cards: Selector | None, through: Sequence[Source]) -> str:
    """The events and specials of some cards: `自分のリーダーの特殊能力`."""
    kinds = each_of(SOURCES[each] for each in through or USES)
    if isinstance(cards, Cards) and cards.zone == (Zone.ANYWHERE,):
        whose = None if cards.whose is Whose.EITHER else cards.whose
        cards = attrs.evolve(cards, zone=(), whose=whose)
    if cards is None or cards == Cards():
        return kinds
    if isinstance(cards, Cards) and tuple(through) == (Source.EVENT,) and not cards.kind:
        return scope.cards(attrs.evolve(cards, kind=(KindFilter.EVENT,)))
    return f"{scope.cards(cards)}の{kinds}"


def happened(scope: Scope, when: When) -> str:
    """The words before 場合 or 回数: `このスペルが命中した`."""
    return _stem(scope, when, _subject(scope, when), missed="命中しなかっ") + "た"


def has_happened(scope: Scope, when: When, within: Span, *, is_trait: bool = False) -> Clause:
    """`このターンに相手がイベントを使用している`. As a card's trait, it has no subject."""
    subject = "" if is_trait and when.of is None else _subject(scope, when)
    return Clause(f"この{SPANS[within]}中に{_stem(scope, when, subject, missed='外れ')}", TE_IRU)


def _subject(scope: Scope, when: When) -> str:
    if when.of is not None:
        return scope.cards(when.of)
    if when.event in (Occasion.ACTIVATED, Occasion.BATTLED, Occasion.HIT, Occasion.MISSED):
        return "いずれかのスペル"
    is_leaders = when.event in (Occasion.DAMAGED, Occasion.SPARED, Occasion.FETCHED)
    return "いずれかのリーダー" if is_leaders else "いずれかのカード"


def _stem(scope: Scope, when: When, subject: str, missed: str) -> str:
    """The clause up to its た or て."""

    def the_card(particle: str) -> str:
        return subject and subject + particle

    cause = source(scope, when.by, when.through, when.using)
    cause = cause and f"{cause}によって"
    origin = f"{ZONES[when.origin]}から" if when.origin else ""
    to = either(ZONES[zone] for zone in when.to)
    match when.event:
        case Occasion.PHASE_START:
            return "フェイズが開始し"
        case Occasion.PHASE_END:
            return "フェイズが終了し"
        case Occasion.PLACED if isinstance(when.of, Cards) and when.of.on:
            support = attrs.evolve(when.of, on=None, kind=when.of.kind or (KindFilter.SUPPORT,))
            return f"{scope.cards(when.of.on)}に{scope.cards(support)}が{cause}{origin}配置され"
        case Occasion.PLACED:
            verb = (
                "配置され" if scope.kind_of(when.of or Cards()) is KindFilter.SUPPORT else "置かれ"
            )
            return f"{the_card('が')}{cause}{origin}場に{verb}"
        case Occasion.ACTIVATED:
            return f"{the_card('が')}{cause}起動状態になっ"
        case Occasion.LEFT:
            return the_card("が") + cause + (f"場から{to}に置かれ" if to else "場を離れ")
        case Occasion.DISCARDED:
            return f"{the_card('が')}{cause}{origin}捨て札置き場に置かれ"
        case Occasion.USED:
            user = source(scope, when.by, (), when.using)
            used = uses(scope, when.of, when.through) if subject else ""
            return (
                f"{user}が{used and used + 'を'}使用し"
                if user
                else f"{used and used + 'が'}使用され"
            )
        case Occasion.TARGETED:
            user = source(scope, when.by, when.through or USES, when.using)
            if when.origin and when.of:
                subject = f"{player_of(scope, when.of)}の{ZONES[when.origin]}"
            elif when.origin:
                subject = ZONES[when.origin]
            return f"{the_card('を')}目標に{user}が使用され"
        case Occasion.BATTLED:
            return f"{the_card('で') if when.of else the_card('が')}{cause}戦闘を行っ"
        case Occasion.HIT:
            return f"{the_card('が')}{cause}命中し"
        case Occasion.MISSED:
            return the_card("が") + cause + missed
        case Occasion.DAMAGED:
            return f"{the_card('が')}{damage(scope, when.by, when.through, when.using)}を受け"
        case Occasion.SPARED:
            return f"{the_card('への')}スペルによるダメージが{cause or '効果によって'}無効にされ"
        case Occasion.FETCHED:
            player = player_of(scope, when.of) if when.of else "いずれかのプレイヤー"
            return f"{player}が{cause}デッキまたは捨て札置き場からカードを手札に加え"
    assert_never(when.event)

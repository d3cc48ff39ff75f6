"""What happens to cards, and whose doing it is."""

from collections.abc import Sequence
from typing import assert_never

import attrs

from cardkit.rso.abilities.effects import Alter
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
from cardkit.rso.cards.abilities import abilities_of
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.japanese.grammar import (
    TA,
    TE_IRU,
    Clause,
    each_of,
    either,
    negative_past,
    present,
)
from cardkit.rso.text.japanese.scope import Scope
from cardkit.rso.text.japanese.words import PLAYERS, SOURCES, SPANS, ZONES
from cardkit.rso.text.selectors import EVERY_LEADER, LEADERS, ONE_PLAYER, USES
from cardkit.rso.text.timing import STRIKES


def one_player(whose: Whose | None, particle: str) -> str:
    """`自分の`, `相手が`. It is empty if it may be either player."""
    return PLAYERS[whose] + particle if whose in ONE_PLAYER else ""


def player_of(scope: Scope, leader: Selector) -> str:
    """The player whose leader it is."""
    if leader in LEADERS:
        return PLAYERS[LEADERS[leader]]
    if leader == EVERY_LEADER:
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
        return one_player(by, "の") + scope.cards(using)
    return one_player(by, "の") + scope.cards(using) + (means and f"の{means}")


def damage(
    scope: Scope, by: Whose | None, through: Sequence[Source], using: Selector | None
) -> str:
    """`スペルによるダメージ`."""
    cause = source(scope, by, through, using)
    if not cause:
        return "ダメージ"
    if not (through or using):
        return f"{cause}からのダメージ"
    is_strike = using and tuple(through) == (Source.SPELL,)
    return f"{cause}との戦闘によるダメージ" if is_strike else f"{cause}によるダメージ"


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


def never_happened(scope: Scope, when: When) -> str:
    """The words before 場合, once it is too late: `…ダメージを受けなかった`."""
    return negative_past(_stem(scope, when, _subject(scope, when), missed="外れ"))


def happens(scope: Scope, when: When) -> str:
    """The words before たびに: `相手がイベントを使用する`."""
    return present(_stem(scope, when, _subject(scope, when), missed="外れ"))


def has_happened(scope: Scope, when: When, within: Span, *, is_trait: bool = False) -> Clause:
    """`このターン中に相手がイベントを使用している`. As a card's trait, it has no subject."""
    subject = "" if is_trait and when.of is None else _subject(scope, when)
    stem = _stem(scope, when, subject, missed="外れ")
    return Clause(f"この{SPANS[within]}中に{stem}", TA if is_trait else TE_IRU)


def _subject(scope: Scope, when: When) -> str:
    # Only a battling spell can hit or miss.
    if when.of == Ref.THEIR_SPELL and when.event in (Occasion.HIT, Occasion.MISSED):
        return "相手のスペル"
    if when.of is not None:
        return scope.cards(when.of)
    if when.event in (Occasion.ACTIVATED, *STRIKES):
        return "スペル"
    return "リーダー" if when.event in (Occasion.DAMAGED, Occasion.SPARED) else "カード"


def _with(words: str, particle: str) -> str:
    return words and words + particle


def _stem(scope: Scope, when: When, subject: str, missed: str) -> str:
    """The clause up to its た or て."""
    cause = _with(source(scope, when.by, when.through, when.using), "によって")
    origin = f"{ZONES[when.origin]}から" if when.origin else ""
    match when.event:
        case Occasion.PHASE_START:
            return "フェイズが開始し"
        case Occasion.PHASE_END:
            return "フェイズが終了し"
        case Occasion.PLACED:
            return _placed(scope, when, subject, cause + origin)
        case Occasion.ACTIVATED if actor := _actor(when):
            return f"{actor}{_with(subject, 'を')}起動状態にし"
        case Occasion.ACTIVATED:
            return f"{_with(subject, 'が')}{cause}起動状態になっ"
        case Occasion.LEFT:
            subject, field = _on_a_field(scope, when, subject)
            to = either(ZONES[zone] for zone in when.to)
            verb = f"から{to}に置かれ" if to else "を離れ"
            if set(when.to) == {Zone.HAND, Zone.DISCARD}:
                verb = "から手札に戻るか捨て札置き場に置かれ"
            return _with(subject, "が") + cause + field + verb
        case Occasion.DISCARDED:
            return f"{_with(subject, 'が')}{cause}{origin}捨て札置き場に置かれ"
        case Occasion.USED:
            user = source(scope, when.by, (), when.using)
            used = uses(scope, when.of, when.through) if subject else ""
            # Nobody else can use the specials of the supports on your leader.
            if (
                used
                and (when.by, when.using) == (Whose.YOU, None)
                and isinstance(when.of, Cards)
                and when.of.on == Ref.YOU
            ):
                return f"{used}を使用し"
            # Before a long phrase for the cards, the user would seem to be part of it.
            if user and used and used != uses(scope, None, when.through):
                return f"{used}を{user}が使用し"
            return f"{user}が{_with(used, 'を')}使用し" if user else f"{_with(used, 'が')}使用され"
        case Occasion.TARGETED:
            user = source(scope, when.by, when.through or USES, when.using)
            if when.origin:
                subject = (f"{player_of(scope, when.of)}の" if when.of else "") + ZONES[when.origin]
            return f"{_with(subject, 'を')}目標に{user}が使用され"
        case Occasion.BATTLED if subject and when.of is None:
            return f"{cause}戦闘が行われ"
        case Occasion.BATTLED:
            return f"{_with(subject, 'で')}{cause}戦闘を行っ"
        case Occasion.HIT:
            return f"{_with(subject, 'が')}{cause}命中し"
        case Occasion.MISSED:
            return _with(subject, "が") + cause + missed
        case Occasion.DAMAGED if when.using and when.through == (Source.SPELL,) and subject:
            return f"{source(scope, when.by, when.through, when.using)}で{subject}にダメージを与え"
        case Occasion.DAMAGED if when == When(when.event, Ref.OPPONENT, through=(Source.SPELL,)):
            return f"{subject}にスペルによるダメージを与え"
        case Occasion.DAMAGED:
            return f"{_with(subject, 'が')}{damage(scope, when.by, when.through, when.using)}を受け"
        case Occasion.SPARED:
            return (
                f"{_with(subject, 'への')}スペルによるダメージが{cause or _preventer(scope)}防がれ"
            )
        case Occasion.FETCHED:
            player = player_of(scope, when.of) if when.of else "プレイヤー"
            return f"{player}が{cause}デッキまたは捨て札置き場からカードを手札に加え"
    assert_never(when.event)


def _preventer(scope: Scope) -> str:
    """What prevents damage. If this card always does, that is the one that matters."""
    rules = (rule for passive in abilities_of(scope.card).passive for rule in passive.do)
    prevents = any(isinstance(rule, Alter) and rule.prevent == 1 for rule in rules)
    return f"{scope.cards(Ref.THIS)}の効果で" if prevents else "効果によって"


def _actor(when: When) -> str:
    """`自分が`, if all that is asked of the cause is whose it is."""
    return "" if when.through or when.using else one_player(when.by, "が")


def _on_a_field(scope: Scope, when: When, subject: str) -> tuple[str, str]:
    """The cards without their side, and the field that they come to or leave."""
    cards = when.of
    if not isinstance(cards, Cards) or cards.support_type == (SupportType.SCENE,):
        return subject, "場"
    return scope.cards(attrs.evolve(cards, whose=None)), f"{one_player(cards.whose, 'の')}場"


def _placed(scope: Scope, when: When, subject: str, manner: str) -> str:
    cards = when.of
    # A discard pile holds only its own player's cards.
    if isinstance(cards, Cards) and cards.owner and when.origin is Zone.DISCARD:
        manner = manner.replace(
            ZONES[Zone.DISCARD], f"{PLAYERS[cards.owner]}の{ZONES[Zone.DISCARD]}"
        )
        when = attrs.evolve(when, of=attrs.evolve(cards, owner=None))
    subject, place = _on_a_field(scope, when, subject)
    actor = "" if when.origin else _actor(when)
    if isinstance(cards, Cards) and cards.on:
        support = attrs.evolve(cards, on=None, kind=cards.kind or (KindFilter.SUPPORT,))
        subject, place = scope.cards(support), scope.cards(cards.on)
    elif isinstance(cards, Cards) and cards.support_type == (SupportType.SCENE,) and not manner:
        subject = scope.cards(attrs.evolve(cards, whose=None))
        actor = one_player(cards.whose, "が")
    is_support = scope.kind_of(cards or Cards()) is KindFilter.SUPPORT
    if actor:
        return f"{actor}{_with(subject, 'を')}{place}に{'配置し' if is_support else '置い'}"
    return f"{_with(subject, 'が')}{manner}{place}に{'配置され' if is_support else '置かれ'}"

"""The effects that act once, and costs."""

from typing import assert_never

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Cost, Place, TurnChange
from cardkit.rso.abilities.terms import Cards, KindFilter, Measure, Ref, Selector, Whose, Zone
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.japanese.amounts import figure, sign_and_size, whole_piles
from cardkit.rso.text.japanese.cards import is_one, phrase, target
from cardkit.rso.text.japanese.grammar import (
    ICHIDAN,
    KU,
    SU,
    SURU,
    Clause,
    U,
    chained,
    each_of,
)
from cardkit.rso.text.japanese.scope import Mention, Scope, noun_of, that
from cardkit.rso.text.japanese.words import ALL_PLAYERS, PLAYERS

_SUBJECTS = {Whose.YOU: "", Whose.OPPONENT: "相手は", Whose.EITHER: "各プレイヤーは"}
_OWNERS = {Whose.YOU: "", Whose.OPPONENT: "相手の", Whose.EITHER: "持ち主の"}


def aims(scope: Scope, effect: do.Aimed) -> bool:
    """Whether the cards of an effect are its targets."""
    return not effect.untargeted and scope.support_type is not SupportType.SCENE


def subject_of(scope: Scope, effect: do.Aimed) -> str:
    """The cards that an effect acts on."""
    return phrase(scope, effect.subject, every=True, aims=aims(scope, effect))


def remember(scope: Scope, effect: do.Aimed) -> None:
    """Note what the later effects mean by `it`, after an effect on these cards."""
    cards = effect.subject
    is_found = isinstance(cards, Cards) and (cards.choose is not None or not cards.among)
    if is_found or isinstance(effect, do.Move):
        scope.mentions[Ref.IT] = _mention(
            scope, cards, "その" if is_one(scope, cards) else "それらの"
        )


def _mention(scope: Scope, cards: Selector, modifier: str) -> Mention:
    kind = scope.kind_of(cards)
    return Mention(modifier + noun_of(kind), kind, is_one(scope, cards), scope.owner_of(cards))


def payment(scope: Scope, cost: Cost) -> str:
    """`呪力1・手札1`."""
    amounts = (("呪力", cost.sp), ("体力", cost.hp), ("手札", cost.hand), ("デッキ", cost.deck))
    parts = [title + figure(scope, amount) for title, amount in amounts if amount]
    if cost.cards:
        parts.append(_move(scope, attrs.evolve(cost.cards, untargeted=True)).plain)
    return each_of(parts) or "呪力0"


def gain_sp(scope: Scope, effect: do.GainSp) -> Clause:
    """`呪力を1点得る`."""
    if effect.sp == terms.Negative(terms.Stat(Measure.SP, Ref.EACH)):
        return Clause(f"{ALL_PLAYERS[effect.player]}の呪力を0点に", SURU)
    is_loss, size = sign_and_size(effect.sp)
    with scope.about(Mention("そのプレイヤーのリーダー", KindFilter.LEADER)):
        points = f"{_SUBJECTS[effect.player]}呪力を{figure(scope, size)}点"
    return Clause(f"{points}失", U) if is_loss else Clause(f"{points}得", ICHIDAN)


def change_turn(change: TurnChange) -> Clause:
    """`このターンを終了する`."""
    match change:
        case TurnChange.END_TURN:
            return Clause("このターンを終了", SURU)
        case TurnChange.END_PHASE:
            return Clause("このフェイズを終了", SURU)
        case TurnChange.EXTRA_BATTLE:
            return Clause("このターンは戦闘フェイズを2回行", U)
        case TurnChange.SKIP_BATTLE:
            return Clause("このターンは戦闘フェイズを行", U, negated=True)
    assert_never(change)


def action(scope: Scope, effect: do.OneOff) -> Clause:
    """An effect that acts once on cards."""
    cards = effect.subject
    with scope.about(that(scope.kind_of(cards))):
        clause = _action(scope, effect)
    if _searches(cards) and not isinstance(effect, do.Move):
        clause = chained([clause, Clause("デッキの残りをシャッフル", SURU)])
    if isinstance(effect, do.Look):
        seen = _mention(scope, cards, "公開した" if effect.reveal else "見た")
        scope.mentions[Ref.IT] = scope.mentions[Ref.SEEN] = seen
    elif isinstance(effect, do.Pick):
        _remember_pick(scope, effect)
    else:
        remember(scope, effect)
    if isinstance(effect, do.Move) and isinstance(cards, Cards) and cards.among == Ref.SEEN:
        _remember_rest(scope)
    return clause


def _remember_pick(scope: Scope, pick: do.Pick) -> None:
    scope.picked += 1
    nth = f"{scope.picked}番目に" if scope.picks > 1 else ""
    mention = _mention(scope, pick.pick, f"{nth}指定した")
    scope.mentions[Ref.IT] = scope.mentions[pick.name or Ref.IT] = mention


def _remember_rest(scope: Scope) -> None:
    seen = scope.mention(Ref.SEEN)
    words = "（動かさなかった場合）見たカード" if seen.is_one else "残りのカード"
    scope.mentions[Ref.SEEN] = attrs.evolve(seen, words=words)


def _searches(cards: Selector) -> bool:
    if isinstance(cards, str) or cards.among or cards.at_random:
        return False
    return cards.choose is not None and Zone.DECK in cards.zone


def _action(scope: Scope, effect: do.OneOff) -> Clause:
    match effect:
        case do.Move():
            return _move(scope, effect)
        case do.Draw():
            shown = "公開してから" if effect.reveal else ""
            drawn = f"{subject_of(scope, effect)}を{shown}手札に加え"
            return Clause(_SUBJECTS[effect.player] + drawn, ICHIDAN)
        case do.Shuffle():
            deck = target(f"{ALL_PLAYERS[effect.shuffle]}のデッキ", aims(scope, effect))
            return Clause(f"{deck}をシャッフル", SURU)
        case do.Look():
            piles = whole_piles(effect.look)
            cards = target(piles, aims(scope, effect)) if piles else subject_of(scope, effect)
            return (
                Clause(f"{cards}を公開", SURU) if effect.reveal else Clause(f"{cards}を見", ICHIDAN)
            )
        case do.Pick():
            shown = "指定して公開" if effect.reveal else "指定"
            return Clause(f"{subject_of(scope, effect)}を{shown}", SURU)
        case do.Activate():
            return Clause(f"{subject_of(scope, effect)}を起動状態に", SURU)
        case do.Reserve():
            return Clause(f"{subject_of(scope, effect)}を準備状態に", SURU)
        case do.Damage():
            leader = subject_of(scope, effect)
            return Clause(f"{leader}に{figure(scope, effect.damage)}ダメージを与え", ICHIDAN)
        case do.Heal():
            leader = subject_of(scope, effect)
            return Clause(f"{leader}の体力を{figure(scope, effect.heal)}点回復", SURU)
        case do.SetHp():
            leader = subject_of(scope, effect)
            return Clause(f"{leader}の体力を{figure(scope, effect.set_hp)}点に", SURU)
        case do.Lead():
            kept = "サポートと体力（最大体力まで）を引き継いで"
            return Clause(f"{kept}、自分のリーダーを{subject_of(scope, effect)}に変更", SURU)
        case do.Use():
            return Clause(f"{subject_of(scope, effect)}を、代償を支払わずに使用", SURU)
        case do.Substitute():
            spell = subject_of(scope, effect)
            return Clause(f"自分の戦闘中のスペルの代わりに、{spell}で戦闘を行", U)
    assert_never(effect)


def _move(scope: Scope, move: do.Move) -> Clause:
    cards = move.move
    is_optional = False
    if isinstance(cards, Cards) and cards.among and is_one(scope, cards.among):
        is_optional = (cards.choose, cards.up_to, cards.chooser) == (0, 1, Whose.YOU)
    if isinstance(cards, Cards) and is_optional:
        move = attrs.evolve(move, move=attrs.evolve(cards, choose=None, up_to=None))
    taken = subject_of(scope, move) + ("を抜き出し、" if _searches(cards) else "を")
    # A deck is shuffled before the cards arrive, which matters only if they go back to it.
    returns = move.to in (Place.TOP, Place.BOTTOM)
    before = ["公開"] if move.reveal else []
    if _searches(cards) and returns:
        before.append("デッキをシャッフル")
    taken += f"{'し、'.join(before)}してから" if before else ""
    clause = _arrival(scope, move).after(taken + ("好きな順番で" if move.in_any_order else ""))
    if is_optional:
        return Clause(f"{clause.plain}ことができ", ICHIDAN)
    if move.to is Place.DECK or (_searches(cards) and not returns):
        return chained([clause, Clause("デッキをシャッフル", SURU)])
    return clause


def _arrival(scope: Scope, move: do.Move) -> Clause:
    cards = move.move
    owner = _OWNERS[scope.owner_of(cards)]
    side = f"{PLAYERS[move.side or Whose.YOU]}の場に"
    match move.to:
        case Place.HAND:
            is_in_play = isinstance(cards, Cards) and not (cards.zone or cards.among)
            if is_in_play or cards in (Ref.THIS, Ref.HOST, Ref.YOUR_SPELL, Ref.THEIR_SPELL):
                return Clause(f"{owner}手札に戻", SU)
            return Clause(f"{owner}手札に加え", ICHIDAN)
        case Place.DISCARD:
            return Clause("捨て札置き場に置", KU)
        case Place.TOP:
            return Clause(f"{owner}デッキの一番上に戻", SU)
        case Place.BOTTOM:
            return Clause(f"{owner}デッキの一番下に戻", SU)
        case Place.DECK:
            return Clause(f"{owner}デッキに戻", SU)
        case Place.RESERVE:
            return Clause(f"準備状態で{side}置", KU)
        case Place.ACTIVE:
            return Clause(f"起動状態で{side}置", KU)
        case Place.PLAY:
            field = f"{PLAYERS[move.side]}の場" if move.side else "場"
            if move.onto is None:
                return Clause(f"{field}に配置", SURU)
            host = phrase(scope, move.onto, aims=aims(scope, move))
            return Clause(f"{field + 'の' if move.side else ''}{host}に配置", SURU)
    assert_never(move.to)

"""The effects that act once, and costs."""

from typing import assert_never

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Cost, TurnChange
from cardkit.rso.abilities.terms import KindFilter, Measure, Ref, Whose
from cardkit.rso.text.japanese.amounts import figure, sign_and_size, whole_piles
from cardkit.rso.text.japanese.cards import target
from cardkit.rso.text.japanese.grammar import ICHIDAN, SHORT_ICHIDAN, SU, SURU, Clause, U, each_of
from cardkit.rso.text.japanese.moves import moved, without_chooser
from cardkit.rso.text.japanese.scope import Mention, Scope, that
from cardkit.rso.text.japanese.subjects import aims, is_turned_up, remember, subject_of
from cardkit.rso.text.japanese.words import ALL_PLAYERS
from cardkit.rso.text.selectors import LEADERS, is_chosen, is_search

_SUBJECTS = {Whose.YOU: "", Whose.OPPONENT: "相手は", Whose.EITHER: "各プレイヤーは"}
_HANDS = {Whose.YOU: "", Whose.OPPONENT: "相手の", Whose.EITHER: "それぞれの"}


def payment(scope: Scope, cost: Cost) -> str:
    """`呪力1・手札1`."""
    amounts = (("呪力", cost.sp), ("体力", cost.hp), ("手札", cost.hand), ("デッキ", cost.deck))
    parts = [title + figure(scope, amount) for title, amount in amounts if amount]
    if cost.cards:
        parts.append(moved(scope, attrs.evolve(cost.cards, untargeted=True)).plain)
    return each_of(parts) or "呪力0"


def gain_sp(scope: Scope, effect: do.GainSp) -> Clause:
    """`呪力を1点得る`."""
    own = (Ref.EACH, *(leader for leader, whose in LEADERS.items() if whose is effect.player))
    if any(effect.sp == terms.Negative(terms.Stat(Measure.SP, of)) for of in own if of):
        return Clause(f"{ALL_PLAYERS[effect.player]}の呪力を0点に", SURU)
    is_loss, size = sign_and_size(effect.sp)
    with scope.about(Mention("そのプレイヤーのリーダー", KindFilter.LEADER)):
        points = f"{_SUBJECTS[effect.player]}呪力を{figure(scope, size)}点"
    return Clause(f"{points}失", U) if is_loss else Clause(f"{points}得", SHORT_ICHIDAN)


def once_more(effect: do.Effect) -> Clause | None:
    """`1点回復する`: an effect that has just been said, without whom it is for."""
    match effect:
        case do.Heal(int(points)):
            return Clause(f"{points}点回復", SURU)
        case do.GainSp(int(points)) if points < 0:
            return Clause(f"{-points}点失", U)
        case do.GainSp(int(points)):
            return Clause(f"{points}点得", SHORT_ICHIDAN)
    return None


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


def deck_of(scope: Scope, effect: do.Shuffle) -> str:
    """The deck that is shuffled."""
    return target(f"{ALL_PLAYERS[effect.shuffle]}のデッキ", aims(scope, effect))


def action(scope: Scope, effect: do.OneOff) -> Clause:
    """An effect that acts once on cards."""
    cards = effect.subject
    with scope.about(that(scope.kind_of(cards))):
        clause = _action(scope, effect)
    remember(scope, effect)
    return clause


def _action(scope: Scope, effect: do.OneOff) -> Clause:
    match effect:
        case do.Move():
            return moved(scope, effect)
        case do.Draw(player=Whose.OPPONENT | Whose.EITHER, reveal=False) if not aims(scope, effect):
            cards = subject_of(scope, attrs.evolve(effect, player=Whose.YOU)).removeprefix("自分の")
            return Clause(f"{_SUBJECTS[effect.player]}{cards}を手札に加え", ICHIDAN)
        case do.Draw():
            shown = "公開してから" if effect.reveal else ""
            hand = _HANDS[effect.player]
            return Clause(f"{subject_of(scope, effect)}を{shown}{hand}手札に加え", ICHIDAN)
        case do.Shuffle():
            return Clause(f"{deck_of(scope, effect)}をシャッフル", SURU)
        case do.Look():
            piles = whole_piles(effect.look)
            cards = target(piles, aims(scope, effect)) if piles else subject_of(scope, effect)
            return (
                Clause(f"{cards}を公開", SURU)
                if effect.reveal
                else Clause(f"{cards}を見", SHORT_ICHIDAN)
            )
        case do.Pick():
            some, chosen = without_chooser(effect.pick)
            picked = subject_of(scope, attrs.evolve(effect, pick=some))
            if is_turned_up(effect):
                return Clause(f"{picked}を公開", SURU)
            if is_search(effect.pick):
                taken = f"{picked}を{chosen}抜き出"
                return Clause(f"{taken}して公開", SURU) if effect.reveal else Clause(taken, SU)
            verb = "選んで公開" if effect.reveal else "指定"
            if chosen == "相手が" and "自分の" not in picked:
                return Clause(f"相手は{picked.replace('相手の', '自身の', 1)}を{verb}", SURU)
            return Clause(f"{picked}を{chosen}{verb}", SURU)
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
        case do.SetHp() if effect.set_hp == terms.Sum(
            (terms.Stat(Measure.HP, effect.to), 1), divide=2
        ):
            return Clause(f"{subject_of(scope, effect)}の体力を半分（端数切り上げ）に", SURU)
        case do.SetHp():
            leader = subject_of(scope, effect)
            return Clause(f"{leader}の体力を{figure(scope, effect.set_hp)}点に", SURU)
        case do.Lead():
            scope.remark("配置されているサポートと体力は引き継がれる。ただし、最大体力は超えない")
            leader = scope.cards(Ref.YOU)
            return Clause(f"{leader}を{subject_of(scope, effect)}に変更", SURU)
        case do.Use():
            choosing = "選び" if is_chosen(effect.use) else ""
            return Clause(f"{subject_of(scope, effect)}を{choosing}、代償を支払わずに使用", SURU)
        case do.Substitute():
            spell = subject_of(scope, effect)
            return Clause(f"{spell}を新たに自分の戦闘中のスペルと", SURU)
    assert_never(effect)

"""Picks that need no sentence of their own, and picks that share one."""

from collections.abc import Sequence

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Effect, Moment
from cardkit.rso.abilities.model import Usable, references
from cardkit.rso.abilities.terms import Cards, KindFilter, Ref
from cardkit.rso.text.japanese.actions import action
from cardkit.rso.text.japanese.cards import chooser
from cardkit.rso.text.japanese.grammar import SURU, Clause
from cardkit.rso.text.japanese.scope import Scope
from cardkit.rso.text.japanese.subjects import (
    aims,
    is_turned_up,
    mention_of,
    remember,
    subject_of,
    word_of,
)
from cardkit.rso.text.selectors import refers_to


@attrs.frozen
class Unsaid:
    """A pick whose cards are named by the first effect that acts on them."""

    pick: do.Pick
    word: str
    """What that effect calls them."""
    remark: str = ""


@attrs.frozen
class Picks:
    """Neighbouring picks that are said in one clause."""

    picks: tuple[do.Pick, ...]


@attrs.frozen
class OneOfEach:
    """A move of one card of each of some kinds, among those that were looked at."""

    kinds: tuple[KindFilter, ...]
    move: do.Move


def _is_in_play(pick: do.Pick) -> bool:
    """Whether you simply point at cards on the table."""
    cards = pick.pick
    return not pick.reveal and (
        isinstance(cards, str) or not (cards.zone or chooser(cards) or cards.among == Ref.SEEN)
    )


def unsaid(scope: Scope, pick: do.Pick, rest: Sequence[Effect]) -> Unsaid | None:
    """The pick, if its cards can be named by the first of the later effects to use them."""
    if not _is_in_play(pick):
        return None
    word, cards = pick.name or Ref.IT, pick.pick
    uses = [sum(each in (word, Ref.IT) for _, each in references(effect)) for effect in rest]
    match rest:
        case [do.Later(_, (do.Lead(),)), *_] if word_of(cards) == Ref.YOU and not any(uses):
            return Unsaid(pick, Ref.YOU)
    if not any(uses):
        return None
    place = next(number for number, count in enumerate(uses) if count)
    user, times = rest[place], uses[place]
    if _times_named(user, word) != times or (times > 1 and cards != Ref.THIS):
        return None
    if word == Ref.IT and not all(map(_leaves_it_alone, rest[:place])):
        return None
    if isinstance(user, do.If) and sum(uses) > times:
        return None
    if not place and isinstance(user, do.Aimed):
        has_any_status = isinstance(cards, Cards) and not cards.status
        is_surprise = has_any_status and isinstance(user, do.Activate)
        return Unsaid(pick, word, "既に起動状態のスペルも選べる" if is_surprise else "")
    return _with_remark(scope, pick, user)


def _with_remark(scope: Scope, pick: do.Pick, user: Effect) -> Unsaid | None:
    """The text names the cards later than they are settled, so a remark says when that is."""
    word, cards = pick.name or Ref.IT, pick.pick
    if cards == Ref.THIS or (isinstance(cards, str) and _is_in_this_battle(user)):
        return Unsaid(pick, word)
    if not isinstance(scope.ability, Usable):
        return None
    if aims(scope, pick):
        return Unsaid(pick, word, "目標は使用時に決める")
    match cards:
        case Cards(choose=None, on=host):
            return Unsaid(
                pick, word, f"使用時に{'配置されて' if host else '該当して'}いたものに限る"
            )
    return None


def _leaves_it_alone(effect: Effect) -> bool:
    return isinstance(effect, do.Reserve | do.Activate) and isinstance(effect.subject, str)


def _is_in_this_battle(effect: Effect) -> bool:
    return isinstance(effect, do.Later) and effect.at is Moment.BATTLE_END


def _times_named(effect: Effect, word: str) -> int:
    """How often an effect has the cards in a place where all the words for them would fit."""
    match effect:
        case do.If():
            return sum(_times_named(each, word) for each in (*effect.then, *effect.otherwise))
        case do.Later():
            return sum(_times_named(each, word) for each in effect.do)
        case do.Treat():
            return word in (effect.treat, effect.named_like, effect.one_designation_of)
        case do.Boost() | do.Negate() | do.Forbid() | do.Activate() | do.Reserve() | do.Move():
            return effect.subject == word
    return 0


def name_later(scope: Scope, step: Unsaid) -> None:
    """Keep the words for the cards until the effect that names them."""
    pick, cards = step.pick, step.pick.pick
    scope.unsaid[step.word] = subject_of(scope, pick)
    if step.remark:
        scope.remark(step.remark)
    known = scope.mention(Ref.THIS) if cards == Ref.THIS else mention_of(scope, cards)
    scope.mentions[Ref.IT] = scope.mentions[pick.name or Ref.IT] = known


def go_together(first: do.Pick, second: do.Pick) -> bool:
    """Whether both are made in the same way, and the second does not depend on the first."""
    if refers_to(second, first.name, Ref.IT):
        return False
    return any(test(first) and test(second) for test in (_is_in_play, is_turned_up, _is_of_seen))


def _is_of_seen(pick: do.Pick) -> bool:
    """Whether it is one card of a kind, among those that were looked at."""
    cards = pick.pick
    return (
        not pick.reveal
        and isinstance(cards, Cards)
        and bool(cards.kind)
        and cards == Cards(Ref.SEEN, kind=cards.kind, choose=1)
    )


def one_of_each(step: Picks, effect: Effect) -> OneOfEach | None:
    """The picks and the effect as one, if it just moves all that they found."""
    found = Cards(Ref.SEEN, either=tuple(pick.name or Ref.IT for pick in step.picks))
    if not (isinstance(effect, do.Move) and effect.move == found and _is_of_seen(step.picks[0])):
        return None
    tables = (pick.pick for pick in step.picks if isinstance(pick.pick, Cards))
    return OneOfEach(tuple(kind for cards in tables for kind in cards.kind), effect)


def moved_one_of_each(scope: Scope, step: OneOfEach) -> Clause:
    """`その中からスペルカード・イベントカードをそれぞれ1枚、手札に加える`."""
    some = Cards(Ref.SEEN, kind=step.kinds, choose=1)
    clause = action(scope, attrs.evolve(step.move, move=some))
    scope.remark("含まれていない種類は除く")
    words = clause.stem.replace("カードまたは", "カード・").replace("1枚を", "を1枚ずつ", 1)
    return attrs.evolve(clause, stem=words)


def picked_together(scope: Scope, step: Picks) -> Clause:
    """`【…】と【…】を指定する`."""
    listed = [subject_of(scope, pick) for pick in step.picks]
    # This says `お互いのデッキの一番上のカード` once.
    if is_turned_up(step.picks[0]) and listed[1:] == [listed[0].replace("自分の", "相手の")]:
        listed = [listed[0].replace("自分の", "お互いの")]
    for pick in step.picks:
        remember(scope, pick)
    joint = "と" if len(listed) == 2 else "、"
    return Clause(f"{joint.join(listed)}を{'公開' if step.picks[0].reveal else '指定'}", SURU)

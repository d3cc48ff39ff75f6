"""Picks that need no sentence of their own, and picks that share one."""

from collections.abc import Sequence

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Effect, Moment
from cardkit.rso.abilities.model import references
from cardkit.rso.abilities.terms import Cards, Ref
from cardkit.rso.cards.card import Event
from cardkit.rso.text.japanese.cards import chooser, phrase
from cardkit.rso.text.japanese.grammar import SURU, Clause
from cardkit.rso.text.japanese.scope import Scope
from cardkit.rso.text.japanese.subjects import (
    is_turned_up,
    mention_of,
    remember,
    subject_of,
)


@attrs.frozen
class Unsaid:
    """A pick whose cards are named by the next effect, which acts on them."""

    pick: do.Pick
    word: str
    """What that effect calls them."""


@attrs.frozen
class Picks:
    """Neighbouring picks that are said in one clause."""

    picks: tuple[do.Pick, ...]


def _is_in_play(pick: do.Pick) -> bool:
    """Whether you simply point at cards on the table."""
    cards = pick.pick
    return not pick.reveal and (
        isinstance(cards, str) or not (cards.zone or chooser(cards) or cards.among == Ref.SEEN)
    )


def unsaid(pick: do.Pick, following: Effect) -> Unsaid | None:
    """The pick, if nothing is lost when the effect that follows it names its cards."""
    if not _is_in_play(pick):
        return None
    word, cards = pick.name or Ref.IT, pick.pick
    uses = [each for _, each in references(following) if each in (word, Ref.IT)]
    match following:
        case do.Boost() | do.Treat() | do.Negate() | do.Activate() | do.Reserve():
            is_named = following.subject == word and uses == [word]
        case do.Later(_, (do.Lead(),)) if cards == Ref.YOU and not uses:
            return Unsaid(pick, Ref.YOU)
        # A choice keeps its sentence, which shows that it is made now and not later.
        case do.Later(moment, effects):
            stays = cards == Ref.THIS or (
                len(uses) == 1
                and (
                    moment is Moment.BATTLE_END
                    if isinstance(cards, str)
                    else cards.choose is None and not cards.among
                )
            )
            is_named = stays and bool(uses) and _times_acted_on(effects, word) == len(uses)
        case _:
            is_named = False
    return Unsaid(pick, word) if is_named else None


def _times_acted_on(effects: Sequence[Effect], word: str) -> int:
    return sum(
        _times_acted_on((*effect.then, *effect.otherwise), word)
        if isinstance(effect, do.If)
        else isinstance(effect, do.Move | do.Reserve | do.Forbid) and effect.subject == word
        for effect in effects
    )


def put_off(scope: Scope, step: Unsaid, *, is_delayed: bool) -> None:
    """Keep the words for the cards until the effect that names them."""
    pick, cards = step.pick, step.pick.pick
    scope.unsaid[step.word] = subject_of(scope, pick)
    if is_delayed and isinstance(cards, Cards):
        resolved = "イベント" if isinstance(scope.card, Event) else "特殊能力"
        scope.remark(f"この{resolved}の解決時に該当していたカードに限る")
    known = scope.mention(Ref.THIS) if cards == Ref.THIS else mention_of(scope, cards)
    scope.mentions[Ref.IT] = scope.mentions[pick.name or Ref.IT] = known


def go_together(first: do.Pick, second: do.Pick) -> bool:
    """Whether both are made in the same way, and the second does not depend on the first."""
    if any(word in (first.name, Ref.IT) for _, word in references(second)):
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


def picked_together(scope: Scope, step: Picks) -> Clause:
    """`【…】と【…】を指定する`. Two that are alike are then `前者` and `後者`."""
    first, *others = step.picks
    listed = [subject_of(scope, first)]
    if _is_of_seen(first):
        group = f"{phrase(scope, Ref.SEEN)}の中から"
        listed += [subject_of(scope, pick).removeprefix(group) for pick in others]
    else:
        listed += [subject_of(scope, pick) for pick in others]
    for pick in step.picks:
        remember(scope, pick)
    if scope.numbers_picks and scope.picked == len(step.picks) == 2:
        for pick, words in zip(step.picks, ("前者", "後者"), strict=True):
            known = attrs.evolve(mention_of(scope, pick.pick), words=words)
            scope.mentions[Ref.IT] = scope.mentions[pick.name or Ref.IT] = known
    joint = "と" if len(listed) == 2 else "、"
    return Clause(f"{joint.join(listed)}を{'公開' if first.reveal else '指定'}", SURU)

"""The cards that an effect acts on, and what the text calls them afterwards."""

from collections.abc import Sequence
from itertools import combinations

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Place
from cardkit.rso.abilities.model import parts
from cardkit.rso.abilities.terms import Cards, Ref, Selector, Whose, Zone
from cardkit.rso.text.japanese.cards import is_one, phrase
from cardkit.rso.text.japanese.scope import Mention, Scope, noun_of
from cardkit.rso.text.japanese.words import PLAYERS
from cardkit.rso.text.scenes import is_scene
from cardkit.rso.text.selectors import is_search

_MOVED = {Place.DISCARD: "この効果で捨て札置き場に置いた", Place.DECK: "この効果でデッキに戻した"}


def aims(scope: Scope, effect: do.Aimed) -> bool:
    """Whether the cards of an effect are its targets."""
    return not effect.untargeted and not is_scene(scope.card)


def subject_of(scope: Scope, effect: do.Aimed) -> str:
    """The cards that an effect acts on."""
    return phrase(scope, effect.subject, every=True, aims=aims(scope, effect))


def word_of(cards: Selector) -> str | None:
    """The word for the cards, or for those that they are among."""
    return cards if isinstance(cards, str) else cards.among


def is_turned_up(pick: do.Pick) -> bool:
    """Whether it only reveals the top of one player's deck."""
    cards = pick.pick
    return (
        pick.reveal
        and isinstance(cards, Cards)
        and cards.top is not None
        and cards.choose is None
        and cards.whose is not Whose.EITHER
    )


def _picked(scope: Scope, pick: do.Pick) -> str:
    """`指定した`, `抜き出した`: what was done to the cards of a pick."""
    if is_turned_up(pick):
        return f"{PLAYERS[scope.owner_of(pick.pick)]}が公開した"
    if is_search(pick.pick):
        return "抜き出した"
    return "公開した" if pick.reveal else "指定した"


def _is_sole_target(scope: Scope, pick: do.Pick) -> bool:
    """Whether the ability acts on no other card, and this one stays in play."""
    others = [part for _, part in parts(scope.ability) if isinstance(part, do.Aimed)]
    is_in_play = isinstance(pick.pick, Cards) and not pick.pick.zone
    is_sole = all(other == pick or other.subject == (pick.name or Ref.IT) for other in others)
    return aims(scope, pick) and is_in_play and is_sole and len(others) > 1


def are_picks_alike(scope: Scope, picks: Sequence[do.Pick]) -> bool:
    """Whether the words for one pick could mean another."""
    words = [(_picked(scope, pick), scope.kind_of(pick.pick)) for pick in picks]
    return any(
        deed == other_deed and (kind is other or None in (kind, other))
        for (deed, kind), (other_deed, other) in combinations(words, 2)
    )


def remember(scope: Scope, effect: do.Aimed) -> None:
    """Note what the later effects call the cards of this one."""
    cards, mentions = effect.subject, scope.mentions
    match effect:
        case do.Look():
            seen = mention_of(scope, cards, "公開した" if effect.reveal else "見た")
            mentions[Ref.IT] = mentions[Ref.SEEN] = seen
        case do.Pick():
            scope.picked += 1
            nth = f"{scope.picked}番目に" if scope.numbers_picks else ""
            picks = [part for _, part in parts(scope.ability) if isinstance(part, do.Pick)]
            is_plain = is_search(cards) and len(picks) == 1
            picked = mention_of(scope, cards, "" if is_plain else nth + _picked(scope, effect))
            if _is_sole_target(scope, effect):
                picked = attrs.evolve(picked, words="目標")
            mentions[Ref.IT] = mentions[effect.name or Ref.IT] = picked
        case do.Move():
            deed = "" if is_one(scope, cards) else _MOVED.get(effect.to, "")
            moved = mention_of(scope, cards, deed)
            is_in_play = effect.to in (Place.RESERVE, Place.ACTIVE, Place.PLAY)
            mentions[Ref.IT] = attrs.evolve(moved, owner=Whose.EITHER) if is_in_play else moved
            if isinstance(cards, Cards) and cards.among == Ref.SEEN:
                seen = mentions[Ref.SEEN]
                rest = "動かさなかった場合はそのカード" if seen.is_one else "残りのカード"
                mentions[Ref.SEEN] = attrs.evolve(seen, words=rest)
        case _ if isinstance(cards, Cards) and (cards.choose is not None or not cards.among):
            mentions[Ref.IT] = mention_of(scope, cards)


def mention_of(scope: Scope, cards: Selector, modifier: str = "") -> Mention:
    """`そのスペル`, or the noun after another modifier."""
    kind, is_single = scope.kind_of(cards), is_one(scope, cards)
    noun = "キャラ" if isinstance(cards, Cards) and cards.zone == (Zone.LINEUP,) else noun_of(kind)
    modifier = modifier or ("その" if is_single else "それらの")
    return Mention(modifier + noun, kind, is_single, scope.owner_of(cards))

"""The effects that move cards."""

from typing import assert_never

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Place
from cardkit.rso.abilities.terms import Cards, Ref, Selector, Whose
from cardkit.rso.text.japanese.cards import chooser, is_one, phrase
from cardkit.rso.text.japanese.grammar import (
    ICHIDAN,
    KU,
    SU,
    SURU,
    Clause,
    chained,
)
from cardkit.rso.text.japanese.scope import Scope
from cardkit.rso.text.japanese.subjects import aims, is_search, remember, subject_of
from cardkit.rso.text.japanese.words import PLAYERS

_OWNERS = {Whose.YOU: "", Whose.OPPONENT: "相手の", Whose.EITHER: "持ち主の"}


def without_chooser(cards: Selector) -> tuple[Selector, str]:
    """The cards as if you chose them, and the words for who does, to go with the verb."""
    if isinstance(cards, str):
        return cards, ""
    return attrs.evolve(cards, at_random=False, chooser=Whose.YOU), chooser(cards)


def moved(scope: Scope, move: do.Move) -> Clause:
    """Taking cards, and putting them somewhere."""
    cards, chosen = without_chooser(move.move)
    is_optional = is_ordered = False
    if isinstance(cards, Cards) and not chosen:
        is_ordered = cards.choose is not None and not is_one(scope, cards)
        if cards.among and is_one(scope, cards.among) and (cards.choose, cards.up_to) == (0, 1):
            cards, is_optional = attrs.evolve(cards, choose=None, up_to=None), True
    searches, returns = is_search(move.move), move.to in (Place.TOP, Place.BOTTOM)
    taken = f"{subject_of(scope, attrs.evolve(move, move=cards))}を{chosen}"
    taken += "抜き出し、" if searches else "選び、" if chosen else ""
    # A deck is shuffled before the cards arrive, which matters only if they go back to it.
    before = ["公開"] if move.reveal else []
    before += ["デッキをシャッフル"] if searches and returns else []
    taken += f"{'し、'.join(before)}してから" if before else ""
    # Cards that are chosen one by one arrive in that order.
    taken += "好きな順番で" if move.in_any_order or (is_ordered and returns) else ""
    clause = _arrival(scope, move).after(taken)
    if is_optional:
        return Clause(f"{clause.plain}ことができ", ICHIDAN)
    if move.to is Place.DECK or (searches and not returns):
        return chained([clause, Clause("デッキをシャッフル", SURU)])
    return clause


def top_or_bottom(scope: Scope) -> Clause:
    """Putting each of the cards that were looked at on either end of their deck."""
    seen = scope.mention(Ref.SEEN)
    order = "" if seen.is_one else "好きな順番で、それぞれ"
    remember(scope, do.Move(Ref.SEEN, Place.TOP))
    return Clause(f"{seen.words}を{order}{_OWNERS[seen.owner]}デッキの一番上か一番下に戻", SU)


def _arrival(scope: Scope, move: do.Move) -> Clause:
    cards = move.move
    owner = _OWNERS[scope.owner_of(cards)]
    side = f"{PLAYERS[move.side or Whose.YOU]}の場に"
    is_on_own_field = isinstance(cards, Cards) and cards.status and cards.whose is Whose.YOU
    match move.to:
        case Place.HAND if scope.owner_of(cards) is Whose.EITHER:
            return Clause(f"{owner}手札に戻", SU)
        case Place.HAND:
            return Clause(f"{owner}手札に加え", ICHIDAN)
        case Place.DISCARD:
            return Clause("捨て札置き場に置", KU)
        case Place.TOP:
            return Clause(f"{owner}デッキの一番上に戻", SU)
        case Place.BOTTOM:
            return Clause(f"{owner}デッキの一番下に戻", SU)
        case Place.DECK:
            return Clause(f"{owner}デッキに戻", SU)
        case Place.RESERVE if is_on_own_field and not move.side:
            return Clause("準備状態に", SURU)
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

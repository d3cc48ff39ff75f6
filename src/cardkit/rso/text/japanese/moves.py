"""The effects that move cards."""

from typing import assert_never

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Place
from cardkit.rso.abilities.terms import Cards, Ref, Selector, Whose
from cardkit.rso.cards.card import Event
from cardkit.rso.text.japanese.cards import chooser, is_one, phrase, quantity
from cardkit.rso.text.japanese.grammar import ICHIDAN, KU, SU, SURU, Clause
from cardkit.rso.text.japanese.scope import Scope
from cardkit.rso.text.japanese.subjects import aims, remember, subject_of, word_of
from cardkit.rso.text.japanese.words import KINDS, PLAYERS
from cardkit.rso.text.selectors import ANY_NUMBER, host_kind, is_in_piles, is_search

_OWNERS = {Whose.YOU: "", Whose.OPPONENT: "相手の", Whose.EITHER: "持ち主の"}


def without_chooser(cards: Selector) -> tuple[Selector, str]:
    """The cards as if you chose them, and the words for who does, to go with the verb."""
    if isinstance(cards, str):
        return cards, ""
    return attrs.evolve(cards, at_random=False, chooser=Whose.YOU), chooser(cards)


def moved(scope: Scope, move: do.Move) -> Clause:
    """Taking cards, and putting them somewhere."""
    cards = move.move
    is_optional = is_ordered = False
    if isinstance(cards, Cards) and not chooser(cards):
        is_ordered = cards.choose is not None and not is_one(scope, cards)
        if cards.among and is_one(scope, cards.among) and (cards.choose, cards.up_to) == (0, 1):
            cards, is_optional = attrs.evolve(cards, choose=None, up_to=None), True
    if is_optional and move.to is Place.BOTTOM and word_of(cards) == Ref.SEEN and not move.reveal:
        return top_or_bottom(scope)
    taken = _taken(scope, attrs.evolve(move, move=cards))
    returns = move.to in (Place.TOP, Place.BOTTOM)
    # The deck is shuffled before the cards go back to it.
    if is_search(cards) and returns:
        taken = taken.removesuffix("し、") + ("して公開する。" if move.reveal else "す。")
        taken += (
            f"デッキをシャッフルした後、{'その' if is_one(scope, cards) else 'それらの'}カードを"
        )
    elif move.reveal:
        taken += "公開してから"
    # Cards that are chosen one by one arrive in that order.
    taken += "好きな順番で" if move.in_any_order or (is_ordered and returns) else ""
    clause = _arrival(scope, move).after(taken)
    return Clause(f"{clause.plain}ことができ", ICHIDAN) if is_optional else clause


def _taken(scope: Scope, move: do.Move) -> str:
    """The cards, who chooses them and how, as the words before where they go."""
    cards, chosen = without_chooser(move.move)
    words = subject_of(scope, attrs.evolve(move, move=cards))
    if cards == Ref.THIS and isinstance(scope.card, Event) and move.to is not Place.DISCARD:
        return f"{words}は捨て札置き場に置かず、"
    if isinstance(cards, str) or cards.choose is None:
        return f"{words}を"
    if is_in_piles(cards) and cards.choose == 0:
        many = quantity(scope, cards)
        words = words.removesuffix(many)
        words += "を好きな枚数" if cards.up_to == ANY_NUMBER else f"を{many}"
    else:
        words += "を"
    verb = "抜き出し、" if is_search(move.move) else "選んで"
    # After `相手は`, `自分の` would seem to be the opponent's own.
    if chosen == "相手が" and "自分の" not in words:
        return f"相手は{words}{verb}"
    is_out_of_sight = is_in_piles(cards) or (cards.among == Ref.SEEN and not move.reveal)
    return words + chosen + verb if chosen or is_out_of_sight else words


def top_or_bottom(scope: Scope) -> Clause:
    """Putting each of the cards that were looked at on either end of their deck."""
    seen = scope.mention(Ref.SEEN)
    cards = f"{seen.words}を" if seen.is_one else "それぞれを好きな順番で"
    remember(scope, do.Move(Ref.SEEN, Place.TOP))
    return Clause(f"{cards}{_OWNERS[seen.owner]}デッキの一番上か一番下に戻", SU)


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
            return Clause(f"{owner}デッキに戻し、シャッフル", SURU)
        case Place.RESERVE if is_on_own_field and not move.side:
            return Clause("準備状態に", SURU)
        case Place.RESERVE:
            return Clause(f"準備状態で{side}置", KU)
        case Place.ACTIVE:
            return Clause(f"起動状態で{side}置", KU)
        case Place.PLAY if move.side and not move.onto and (kind := host_kind(cards)):
            return Clause(f"{PLAYERS[move.side]}の{KINDS[kind]}に配置", SURU)
        case Place.PLAY:
            field = f"{PLAYERS[move.side]}の場" if move.side else "場"
            if move.onto is None:
                return Clause(f"{field}に配置", SURU)
            host = phrase(scope, move.onto, aims=aims(scope, move))
            return Clause(f"{field + 'の' if move.side else ''}{host}に配置", SURU)
    assert_never(move.to)

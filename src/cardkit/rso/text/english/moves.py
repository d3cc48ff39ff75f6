"""Moving cards, in English."""

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Place
from cardkit.rso.abilities.terms import Cards, KindFilter, Ref, Selector, Whose, Zone
from cardkit.rso.text.english.cards import cards_words, has_clause
from cardkit.rso.text.english.choosing import choosing_words, without_proviso
from cardkit.rso.text.english.grammar import Predicate, serial, spaced
from cardkit.rso.text.english.nouns import (
    is_aimed,
    is_out_of_play,
    is_plural,
    marked,
    noun_of,
    pile_words,
    pronoun,
)
from cardkit.rso.text.english.numbers import card_count
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.selectors import host_kind, is_chosen, is_in_piles, is_search

_DECK_ENDS = (Place.TOP, Place.BOTTOM)


def move_words(move: do.Move, scope: Scope) -> str:
    """A move, with any choosing that it takes."""
    cards, aimed = move.move, is_aimed(move, scope)
    if is_chosen(cards):
        if not (discard := discard_from_hand(move, cards, scope)):
            return _chosen_move(move, cards, scope)
        is_theirs = cards.whose is Whose.OPPONENT
        return scope.does(Whose.OPPONENT, discard) if is_theirs else discard.said(plural=True)
    words = cards_words(cards, scope, aimed=aimed, at=_preposition(cards), in_play=True)
    if isinstance(cards, Cards) and cards.either and all(isinstance(c, str) for c in cards.either):
        words = "both cards" if len(cards.either) == 2 else "those cards"
    if move.reveal:
        return f"reveal {words} and {_moving(move, pronoun(cards, scope), scope)}"
    return _moving(move, words, scope)


def discard_from_hand(move: do.Move, cards: Cards, scope: Scope) -> Predicate | None:
    """What a player does, if they just discard some cards of their choice or at random."""
    player, hand = cards.whose or Whose.YOU, Cards(zone=(Zone.HAND,), whose=cards.whose)
    if move.to is not Place.DISCARD or move.reveal or player is Whose.EITHER or not cards.choose:
        return None
    chosen = attrs.evolve(hand, choose=cards.choose, chooser=player)
    if cards not in (chosen, attrs.evolve(hand, choose=cards.choose, at_random=True)):
        return None
    manner, aimed = "at random" if cards.at_random else "", is_aimed(move, scope)
    source = pile_words(hand, scope, aimed=aimed)
    if player is Whose.OPPONENT:
        manner = manner or "of their choice"
        source = source if scope.topic == hand else marked("their hand", aimed)
    return Predicate("discard", spaced(card_count(cards.choose, scope), manner, "from", source))


def _chosen_move(move: do.Move, cards: Cards, scope: Scope) -> str:
    cards, proviso = without_proviso(cards, scope)
    move, aimed = attrs.evolve(move, move=cards), is_aimed(move, scope)
    is_long = cards.did or (cards.among and has_clause(cards, scope))
    if not (move.reveal or is_long or is_search(cards) or cards.chooser is Whose.OPPONENT):
        at = "at random from" if cards.at_random else "from"
        words = cards_words(cards, scope, aimed=aimed, at=at, in_play=move.to is Place.DISCARD)
        manner = "at random" if cards.at_random and not is_out_of_play(cards) else ""
        return spaced(_moving(move, words, scope), manner, proviso)
    them = pronoun(cards, scope)
    steps = [
        spaced(choosing_words(move, scope), proviso),
        *([f"reveal {them}"] if move.reveal else []),
    ]
    if not is_search(cards):
        return serial([*steps, _moving(move, them, scope)])
    if move.to in _DECK_ENDS:
        found = "those cards" if is_plural(cards, scope) else "that card"
        return serial([*steps, "shuffle the deck", _moving(move, found, scope)], "then")
    return serial([*steps, _moving(move, them, scope), "shuffle the deck"])


def _preposition(cards: Selector) -> str:
    """`all cards in your hand`, but `this support from the discard pile`."""
    return "from" if isinstance(cards, Cards) and cards.among not in (None, Ref.SEEN) else "in"


def _moving(move: do.Move, words: str, scope: Scope) -> str:
    """The move itself, of the cards that `words` name."""
    cards = move.move
    pile = pile_of(cards, scope)
    owner = (
        scope.owner(pile) if pile else "their owners'" if is_plural(cards, scope) else "its owner's"
    )
    many = "s" if is_plural(cards, scope) and not pile else ""
    is_ordered = is_chosen(cards) and is_plural(cards, scope)
    order = " in any order" if move.in_any_order or is_ordered else ""
    is_used = cards == Ref.THIS and noun_of(cards, scope) == "event"
    when = " after use" if is_used else ""
    match move.to:
        case Place.DISCARD:
            return f"discard {words}"
        case Place.HAND if pile:
            return f"put {words} into {owner} hand"
        case Place.HAND:
            return f"return {words} to {owner} hand{many}{when}"
        case Place.TOP:
            return f"put {words} on top of {owner} deck{many}{order}{when}"
        case Place.BOTTOM:
            return f"put {words} on the bottom of {owner} deck{many}{order}{when}"
        case Place.DECK:
            return f"shuffle {words} into {owner} deck{many}{when}"
    return _into_play(move, words, scope)


def _into_play(move: do.Move, words: str, scope: Scope) -> str:
    cards = move.move
    is_moved = is_in_play(cards, scope)
    host = (
        cards_words(move.onto, scope.about(None), aimed=is_aimed(move, scope)) if move.onto else ""
    )
    if move.to is Place.PLAY:
        side = _hosts_words(move.side, cards, scope) if move.side else ""
        if is_moved:
            return f"move {words} to {host or side or 'another host'}"
        return f"place {words} on {host or side}" if host or side else f"put {words} into play"
    # A spell comes to your side by default, which needs saying only if it is not yours.
    is_taken = isinstance(cards, Cards) and cards.whose is Whose.OPPONENT
    whose = move.side or (Whose.YOU if is_taken else None)
    status = "as an active spell" if move.to is Place.ACTIVE else "in reserve"
    if is_moved and whose:
        place = f"side {status}" if move.to is Place.ACTIVE else "reserve"
        return f"move {words} to {scope.owner(whose)} {place}"
    if is_moved and move.to is Place.RESERVE:
        return f"send {words} to reserve"
    return spaced(f"put {words} into play", status, whose and f"on {scope.owner(whose)} side")


def _hosts_words(side: Whose, cards: Selector, scope: Scope) -> str:
    """Where supports go on one player's side."""
    match host_kind(cards):
        case KindFilter.LEADER:
            return f"{scope.owner(side)} leader"
        case KindFilter.SPELL if not is_plural(cards, scope):
            return f"one of {scope.owner(side)} spells"
    return f"{scope.owner(side)} side"


def pile_of(cards: Selector, scope: Scope) -> Whose | None:
    """Whose they are, if they lie in one player's hand, deck or discard pile."""
    if isinstance(cards, str):
        return scope[cards].pile
    if cards.among:
        return scope[cards.among].pile
    if cards.whose is Whose.EITHER or not is_in_piles(cards):
        return None
    return cards.whose or Whose.YOU


def is_in_play(cards: Selector, scope: Scope) -> bool:
    """Whether they are on the field."""
    if isinstance(cards, str):
        return scope[cards].is_in_play
    return not cards.zone and (not cards.among or scope[cards.among].is_in_play)

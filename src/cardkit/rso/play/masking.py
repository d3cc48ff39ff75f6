"""Taking out of a state what a viewer may not know, and dealing it afresh."""

from collections import Counter
from collections.abc import Callable, Mapping
from itertools import cycle
from operator import attrgetter

import attrs

from cardkit.core.chance import Chance
from cardkit.core.errors import CardkitError
from cardkit.core.messages import all_of, msg
from cardkit.rso.abilities.terms import Zone
from cardkit.rso.cards.card import Card, DeckCard
from cardkit.rso.decks.deck import Deck
from cardkit.rso.engine.lifetimes import replace_lasting
from cardkit.rso.engine.mutations import set_lineup
from cardkit.rso.engine.pieces import (
    BLANK_CARD,
    BLANK_CHARACTER,
    HIDDEN,
    DeckPiece,
    Piece,
    piece_of,
)
from cardkit.rso.engine.state import ONLOOKER, VIEWERS, State, Waiting

_BACKS = {
    (seat, zone): [piece_of(BLANK_CARD, seat, zone) for _ in range(64)]
    for seat in (0, 1)
    for zone in HIDDEN
}
"""A back for each place in a pile. An effect that moves several cards must tell them apart."""


@attrs.frozen
class Masked:
    """A state with a back in place of each card that the viewer has not seen."""

    state: State
    viewer: int
    own_unseen: tuple[DeckCard, ...]
    """What is left of the viewer's deck, in order of id."""
    offered: tuple[DeckPiece, ...]
    """The cards that a search has turned up, whose places in the deck are still unknown."""

    @property
    def other_seats(self) -> list[int]:
        """The players whose decks the viewer does not know."""
        return [seat for seat in (0, 1) if seat != self.viewer]


def cards_in(state: State) -> set[Card]:
    """Every card of a state, hidden or not."""
    piles = (*state.deck, *state.hand, *state.discard, state.played, *state.lineup)
    cards = {piece.card for pile in (*piles, state.in_play()) for piece in pile}
    return cards - {BLANK_CARD, BLANK_CHARACTER}


def mask(state: State, viewer: int) -> Masked:
    """Hide the cards, the seed, the events and another player's options."""
    twin = state.copy()
    twin.chance, twin.events, twin.unasked_moves = Chance(0), [], []
    if twin.question and twin.question.seat != viewer:
        twin.question = None
    offered = _offered(twin, viewer)
    known = twin.known[viewer].union(offered)
    own = () if viewer == ONLOOKER else twin.deck[viewer]
    unseen = sorted((piece.card for piece in own if piece not in known), key=attrgetter("id"))
    backs: dict[Piece, DeckPiece] = {}

    def hide(piece: Piece) -> Piece:
        if piece in known or twin.sees(viewer, piece):
            return piece
        return backs.setdefault(piece, piece_of(BLANK_CARD, piece.side, piece.zone))

    # A card that pending work refers to needs a back of its own. The others go by place.
    _replace_in_work(twin, hide)
    for (seat, zone), by_place in _BACKS.items():
        if seat != viewer or zone is Zone.DECK:
            pile = twin.pile(seat, zone)
            places = zip(pile, cycle(by_place))
            pile[:] = [p if p in known else backs.get(p, back) for p, back in places]
    for other in VIEWERS:
        if other != viewer:
            twin.known[other] = {
                backs.get(p, p) for p in twin.known[other] if p in known or p in backs
            }
    masked = Masked(twin, viewer, tuple(unseen), tuple(offered))
    for seat in masked.other_seats:
        if twin.known[viewer]:
            twin.hand[seat].sort(key=attrgetter("card.id"))  # the order of a hand is hidden too
        if not twin.turn:
            twin.first = None
            set_lineup(twin, seat, (BLANK_CHARACTER,))
    return masked


def _offered(state: State, viewer: int) -> list[DeckPiece]:
    """The unseen cards among the options. They go first in their piles, to hide where they lay."""
    meanings = state.question.options.values() if state.question else ()
    offered = [p for p in meanings if isinstance(p, DeckPiece) and not state.sees(viewer, p)]
    for side, zone in {(piece.side, piece.zone) for piece in offered}:
        pile = state.pile(side, zone)
        places = [index for index, piece in enumerate(pile) if not state.sees(viewer, piece)]
        unseen = [pile[index] for index in places]
        unseen.sort(key=lambda piece: offered.index(piece) if piece in offered else len(offered))
        for index, piece in zip(places, unseen, strict=True):
            pile[index] = piece
    return offered


def _replace_in_work(state: State, swap: Callable[[Piece], Piece]) -> None:
    """Pass every piece that an effect refers to through a function."""
    state.frames = [frame.replacing(swap) for frame in state.frames]
    state.waiting = [Waiting(w.frame.replacing(swap), w.was_delayed) for w in state.waiting]
    state.delayed = [(moment, frame.replacing(swap)) for moment, frame in state.delayed]
    state.became = {swap(old): swap(new) for old, new in state.became.items()}
    replace_lasting(state, swap)


def unmask(masked: Masked, seed: int, decks: Mapping[int, Deck], *, exact: bool) -> State:
    """Deal the hidden cards afresh from the others' decks. If not `exact`, those are guesses.

    Another player's question is gone, and is asked anew of their new cards when the game runs.
    """
    state, viewer = masked.state.copy(), masked.viewer
    state.chance = Chance(seed, topic="sample")
    state.known[viewer].update(masked.offered)
    cards: dict[int, list[DeckCard]] = {}
    for seat, deck in decks.items():
        if not state.turn:
            set_lineup(state, seat, deck.characters)
        cards[seat] = state.chance.shuffled(_not_shown(state, seat, deck, exact))
    if viewer != ONLOOKER:
        cards[viewer] = state.chance.shuffled(masked.own_unseen)
    dealt: dict[Piece, Piece] = {}
    for seat, left in cards.items():
        for zone in HIDDEN:
            pile = state.pile(seat, zone)
            for index, piece in enumerate(pile):
                if not state.sees(viewer, piece):
                    card = left.pop() if left else BLANK_CARD
                    pile[index] = dealt[piece] = piece_of(card, seat, zone)
    _replace_in_work(state, lambda piece: dealt.get(piece, piece))
    state.known[viewer].difference_update(masked.offered)
    state.known = [{dealt.get(piece, piece) for piece in known} for known in state.known]
    return state


def _not_shown(state: State, seat: int, deck: Deck, exact: bool) -> list[DeckCard]:
    """The cards of a deck that are not face up in a masked state."""
    piles = (state.in_play(), state.played, state.discard[seat], state.hand[seat], state.deck[seat])
    own = (p for pile in piles for p in pile if p.owner == seat and isinstance(p, DeckPiece))
    shown = Counter(piece.card for piece in own if piece.card != BLANK_CARD)
    listed_cards = Counter({card: deck.cards[card] for card in deck.in_order()})
    if exact and (missing := shown - listed_cards):
        raise CardkitError(msg("the opposing deck lacks {cards}", cards=all_of(missing)))
    return list((listed_cards - shown).elements())

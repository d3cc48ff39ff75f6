"""Taking out of a state what a player may not know, and dealing it afresh."""

from collections import Counter
from collections.abc import Callable
from operator import attrgetter

import attrs

from cardkit.core.chance import Chance
from cardkit.core.errors import CardkitError
from cardkit.core.text import listed
from cardkit.rso.abilities.terms import Zone
from cardkit.rso.cards.card import Card, Character
from cardkit.rso.decks.deck import Deck
from cardkit.rso.engine.compiling import repeal
from cardkit.rso.engine.loop import run
from cardkit.rso.engine.mutations import seat_lineup
from cardkit.rso.engine.state import BLANK_CARD, HIDDEN, Frame, Piece, State

_BACKS = {(s, zone): Piece(BLANK_CARD, s, s, zone) for s in (0, 1) for zone in HIDDEN}


@attrs.frozen
class Masked:
    """A state with a back in place of each card that the viewer has not seen."""

    state: State
    viewer: int
    own_unseen: tuple[Card, ...]
    """What is left of the viewer's deck, in order of id."""
    offered: tuple[Piece, ...]
    """The cards that a search has turned up, whose places in the deck are still unknown."""


def mask(state: State, viewer: int) -> Masked:
    """Hide the cards, the seed, the log and the other player's options."""
    twin = state.copy()
    twin.chance, twin.log, twin.assumed = Chance(0), [], []
    question = twin.question if twin.question and twin.question.seat == viewer else None
    twin.question = question
    offered = [p for p in question.options.values() if isinstance(p, Piece)] if question else []
    offered = [piece for piece in offered if not state.sees(viewer, piece)]
    for pile in {id(p): p for p in (twin.pile(o.side, o.zone) for o in offered)}.values():
        # A search shows these cards, but not where they lie.
        slots = [index for index, piece in enumerate(pile) if not state.sees(viewer, piece)]
        unplaced = [pile[index] for index in slots]
        unplaced.sort(key=lambda piece: offered.index(piece) if piece in offered else len(offered))
        for index, piece in zip(slots, unplaced, strict=True):
            pile[index] = piece
    known = twin.known[viewer].union(offered)
    unseen = [piece.card for piece in twin.deck[viewer] if piece not in known]
    backs: dict[Piece, Piece] = {}

    def hide(piece: Piece) -> Piece:
        if piece in known or twin.sees(viewer, piece):
            return piece
        return backs.setdefault(piece, Piece(BLANK_CARD, piece.side, piece.side, piece.zone))

    # A card that pending work refers to needs a back of its own. The others share one.
    _replace_in_work(twin, hide)
    for seat, zone in ((0, Zone.DECK), (1, Zone.DECK), (1 - viewer, Zone.HAND)):
        back, pile = _BACKS[seat, zone], twin.pile(seat, zone)
        pile[:] = [p if p in known else backs.get(p, back) for p in pile]
    twin.known[1 - viewer] = {
        backs.get(p, p) for p in twin.known[1 - viewer] if p in known or p in backs
    }
    if not twin.turn:
        twin.first = None
        _reseat(twin, 1 - viewer, (twin.leader[viewer].card,))
    return Masked(twin, viewer, tuple(sorted(unseen, key=attrgetter("id"))), tuple(offered))


def _reseat(state: State, seat: int, characters: tuple[Character, ...]) -> None:
    repeal(state, state.leader[seat])
    seat_lineup(state, seat, characters)


def _replace_in_work(state: State, swap: Callable[[Piece], Piece]) -> None:
    def swapped(frame: Frame) -> Frame:
        twin = frame.copy()
        twin.source = swap(frame.source)
        twin.names = {name: list(map(swap, pieces)) for name, pieces in frame.names.items()}
        twin.answers = [swap(a) if isinstance(a, Piece) else a for a in frame.answers]
        return twin

    state.frames = list(map(swapped, state.frames))
    state.waiting = list(map(swapped, state.waiting))
    state.delayed = [(moment, swapped(frame)) for moment, frame in state.delayed]
    state.became = {swap(old): swap(new) for old, new in state.became.items()}


def unmask(masked: Masked, seed: int, opposing: Deck, *, exact: bool) -> State:
    """Deal the hidden cards afresh. If not `exact`, the opposing deck is only a guess."""
    state, viewer = masked.state.copy(), masked.viewer
    other = 1 - viewer
    state.chance = Chance(seed, topic="sample")
    state.known[viewer].update(masked.offered)
    if not state.turn:
        _reseat(state, other, opposing.characters)
    zones = [state.hand[other], state.deck[other]]
    every = [*state.in_play(), *state.played, *state.discard[other], *zones[0], *zones[1]]
    shown = Counter(p.card for p in every if p.owner == other and p not in state.leader)
    shown.pop(BLANK_CARD, 0)
    needed = sum(not state.sees(viewer, piece) for zone in zones for piece in zone)
    left = Counter[Card](opposing.copies()) - Counter(opposing.characters)
    if exact and (strangers := shown - left):
        raise CardkitError(f"the opposing deck lacks {listed(card.name for card in strangers)}")
    theirs = state.chance.shuffled((left - shown).elements())
    theirs += [BLANK_CARD] * (needed - len(theirs))
    cards = {viewer: state.chance.shuffled(masked.own_unseen), other: theirs}
    dealt: dict[Piece, Piece] = {}
    for seat, zone in ((other, Zone.HAND), (other, Zone.DECK), (viewer, Zone.DECK)):
        pile = state.pile(seat, zone)
        for index, piece in enumerate(pile):
            if not state.sees(viewer, piece):
                pile[index] = dealt[piece] = Piece(cards[seat].pop(), seat, seat, zone)
    _replace_in_work(state, lambda piece: dealt.get(piece, piece))
    state.known[other] = {dealt.get(piece, piece) for piece in state.known[other]}
    state.known[viewer].difference_update(masked.offered)
    run(state)  # the other player's question is asked anew, of their new cards
    return state

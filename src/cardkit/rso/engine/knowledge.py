"""Who has seen which hidden cards."""

from collections.abc import Iterable, Sequence

from cardkit.rso.abilities.terms import Zone
from cardkit.rso.engine import events
from cardkit.rso.engine.pieces import HIDDEN, Piece
from cardkit.rso.engine.state import ONLOOKER, VIEWERS, Secret, State


def look(state: State, seat: int, pieces: Sequence[Piece], *, public: bool) -> None:
    """A player looks at cards, or shows them to all."""
    viewers = VIEWERS if public else (seat,)
    for viewer in viewers:
        state.known[viewer].update(pieces)
    if pieces:
        # The order of a hand must not show.
        shown = sorted(pieces, key=lambda piece: piece.card.id if piece.zone is Zone.HAND else "")
        seen = events.CardsSeen(seat, tuple(piece.card for piece in shown), public)
        state.events.append(Secret(seen, viewers))


def forget(state: State, viewers: Iterable[int], pieces: Sequence[Piece]) -> None:
    """Some viewers lose track of hidden cards."""
    for viewer in viewers:
        state.known[viewer].difference_update(pieces)


def others(seat: int) -> tuple[int, int]:
    """The viewers besides a player."""
    return 1 - seat, ONLOOKER


def left_hand(state: State, piece: Piece, to: Zone) -> None:
    """What others know of a hand must not show which of its cards has just left it."""
    hand = state.hand[piece.side]
    for viewer in others(piece.side):
        if not (known := state.known[viewer]):
            continue
        if to in HIDDEN:
            known.difference_update([*hand, piece])
        elif piece not in known:
            copies = [other for other in hand if other.card == piece.card and other in known]
            known.difference_update(copies[:1])

"""Noting what happens, the triggers that follow it, and the limits on abilities."""

from cardkit.rso.abilities.terms import Occasion, Span, Zone
from cardkit.rso.engine.continuous import in_time, works
from cardkit.rso.engine.frames import Frame
from cardkit.rso.engine.pieces import EventPiece, Piece
from cardkit.rso.engine.scripts import TRIGGERS, LimitedClause
from cardkit.rso.engine.state import Happening, State, UseKey, Waiting

CHAIN_LIMIT = 1000
"""Triggers in a row, or waiting at once."""


def happen(
    state: State,
    occasion: Occasion,
    piece: Piece | None,
    cause: Frame,
    origin: Zone | None = None,
    to: Zone | None = None,
) -> None:
    """Note what an ability or a player does to a card, and queue the triggers that follow it."""
    happening = Happening(
        occasion, piece, cause.you, cause.through, cause.source, origin, to, state.phase_number
    )
    state.history.append(happening)
    for trigger in state.in_force.get(TRIGGERS[occasion], ()):
        clause, frame = trigger.clause, trigger.frame
        if (
            in_time(state, trigger)
            and clause.occurs(state, frame, happening)
            and works(state, trigger)
            and has_uses_left(state, clause, frame)
        ):
            count_use(state, clause, frame)
            due = frame.then(clause.steps)
            due.it = [piece] if piece else []
            state.waiting.append(Waiting(due))
            if len(state.waiting) > CHAIN_LIMIT:
                state.halt(waiting.frame.source.card for waiting in state.waiting)


def _use_key(span: Span, clause: LimitedClause, frame: Frame) -> UseKey:
    """Limits go by the card in play, and for events by name."""
    source = frame.source
    user = source.card.id if isinstance(source, EventPiece) else source
    return span, user, frame.you, clause.number


def has_uses_left(state: State, clause: LimitedClause, frame: Frame) -> bool:
    """Whether an ability is within its limits for the phase and the turn."""
    for span, limit in clause.limits:
        if state.uses.get(_use_key(span, clause, frame), 0) >= limit(state, frame, None):
            return False
    return True


def count_use(state: State, clause: LimitedClause, frame: Frame) -> None:
    """Count a use towards the limits."""
    for span, _ in clause.limits:
        key = _use_key(span, clause, frame)
        state.uses[key] = state.uses.get(key, 0) + 1

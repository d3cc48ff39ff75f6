"""Clauses coming into force and going out of it."""

from cardkit.rso.abilities.terms import Source, Span
from cardkit.rso.engine.compiling import script_of
from cardkit.rso.engine.frames import Frame
from cardkit.rso.engine.index import ClauseT, InForce, Key, file, keep
from cardkit.rso.engine.pieces import Piece
from cardkit.rso.engine.scripts import SPECIALS
from cardkit.rso.engine.state import State


def enforce(state: State, piece: Piece) -> None:
    """Bring the abilities of a card in play into force. A scene's work once for each player."""
    script, index = script_of(piece.card), state.in_force
    is_scene = piece is state.scene
    for seat in (0, 1) if is_scene else (piece.side,):
        frame = Frame(piece, seat, Source.SPECIAL, not is_scene)
        for rule in script.rules:
            file(index, rule.key, InForce(rule, frame, piece if rule.is_about_itself else None))
        for trigger in script.triggers:
            file(index, trigger.key, InForce(trigger, frame))
        for special in script.specials:
            file(index, SPECIALS[seat], InForce(special, frame))


def repeal(state: State, piece: Piece) -> None:
    """End the abilities of a card that leaves play."""
    script, index = script_of(piece.card), state.in_force
    keys: list[Key[object]] = [*SPECIALS] if script.specials else []
    keys += [rule.key for rule in script.rules]
    keys += [trigger.key for trigger in script.triggers]
    for key in keys:
        keep(index, key, [e for e in index.get(key, ()) if e.until or e.frame.source is not piece])


def impose(state: State, key: Key[ClauseT], entry: InForce[ClauseT]) -> None:
    """Bring a lasting effect into force."""
    file(state.in_force, key, entry)
    state.lasting.append((key, entry))


def carry_over(state: State, old: Piece, new: Piece) -> None:
    """Keep the lasting effects on a card that stays in play as a new piece."""
    for key, entry in state.lasting[:]:
        if entry.subject is old:
            impose(state, key, InForce(entry.clause, entry.frame, new, entry.until))


def expire(state: State, span: Span) -> None:
    """End the effects that last this long."""
    index = state.in_force
    for key in {key for key, entry in state.lasting if entry.until is span}:
        keep(index, key, [entry for entry in index.get(key, ()) if entry.until is not span])
    state.lasting = [(key, entry) for key, entry in state.lasting if entry.until is not span]

"""Clauses coming into force and going out of it. Each is filed in the indexes of its phases."""

from collections.abc import Callable, Iterable
from typing import TypeVar

import attrs

from cardkit.rso.abilities.terms import Source, Span
from cardkit.rso.engine.compiling import script_of
from cardkit.rso.engine.frames import Frame
from cardkit.rso.engine.index import ClauseT, Index, InForce, Key, keep
from cardkit.rso.engine.pieces import Piece, SpellPiece
from cardkit.rso.engine.scripts import SPECIALS, Clause
from cardkit.rso.engine.state import State
from cardkit.rso.kinds import Phase

TimedT = TypeVar("TimedT", bound=Clause)


def _file(index: Index, key: Key[ClauseT], entry: InForce[ClauseT]) -> None:
    index[key] = (*index.get(key, ()), entry)


def _bind(
    state: State, key: Key[TimedT], clause: TimedT, frame: Frame, subject: Piece | None = None
) -> None:
    """File a clause of a card in play under each of its phases, with its timing worked out."""
    timing, source = clause.timing, frame.source
    attacker = None
    if timing.attacking is not None:
        attacker = frame.you if timing.attacking else 1 - frame.you
    must_battle = timing.battling and isinstance(source, SpellPiece)
    entry = InForce(clause, frame, subject, None, attacker)
    for phase in timing.phases:
        if must_battle and phase is Phase.BATTLE:
            _file(
                state.indexes[phase], key, InForce(clause, frame, subject, None, attacker, source)
            )
        else:
            _file(state.indexes[phase], key, entry)


def enforce(state: State, piece: Piece) -> None:
    """Bring the abilities of a card in play into force. A scene's work once for each player."""
    script, is_scene = script_of(piece.card), piece is state.scene
    for seat in (0, 1) if is_scene else (piece.side,):
        frame = Frame(piece, seat, Source.SPECIAL, not is_scene)
        for rule in script.rules:
            subject = rule.sole_subject(state, frame, None) if rule.sole_subject else None
            _bind(state, rule.key, rule, frame, subject)
        for trigger in script.triggers:
            _bind(state, trigger.key, trigger, frame)
        for special in script.specials:
            _bind(state, SPECIALS[seat], special, frame)


def repeal(state: State, piece: Piece) -> None:
    """End the abilities of a card that leaves play."""
    for phase, key in script_of(piece.card).filed_under:
        index = state.indexes[phase]
        keep(index, key, [e for e in index.get(key, ()) if e.until or e.frame.source is not piece])


def _indexes_for(state: State, until: Span | None) -> Iterable[Phase | None]:
    return (state.phase,) if until is Span.PHASE else state.indexes


def impose(state: State, key: Key[ClauseT], entry: InForce[ClauseT]) -> None:
    """Bring a lasting effect into force."""
    for phase in _indexes_for(state, entry.until):
        _file(state.indexes[phase], key, entry)
    state.lasting.append((key, entry))


def carry_over(state: State, old: Piece, new: Piece) -> None:
    """Keep the lasting effects on a card that stays in play as a new piece."""
    for key, entry in state.lasting[:]:
        if entry.subject is old:
            impose(state, key, InForce(entry.clause, entry.frame, new, entry.until))


def follow_leader(state: State, old: Piece, new: Piece) -> None:
    """Other cards' passives about a leader are now about the one who takes her place."""
    for index in state.indexes.values():
        for key, entries in list(index.items()):
            index[key] = tuple(
                attrs.evolve(e, subject=new) if e.subject is old and not e.until else e
                for e in entries
            )


def replace_lasting(state: State, swap: Callable[[Piece], Piece]) -> None:
    """Pass every piece that a lasting effect refers to through a function."""
    for place, (key, old) in enumerate(state.lasting):
        subject = old.subject and swap(old.subject)
        new = InForce(old.clause, old.frame.replacing(swap), subject, old.until)
        state.lasting[place] = key, new
        for phase in _indexes_for(state, old.until):
            index = state.indexes[phase]
            index[key] = tuple(new if entry is old else entry for entry in index.get(key, ()))


def expire(state: State, span: Span) -> None:
    """End the effects that last this long."""
    keys = {key for key, entry in state.lasting if entry.until is span}
    for phase in _indexes_for(state, span) if keys else ():
        index = state.indexes[phase]
        for key in keys:
            keep(index, key, [entry for entry in index.get(key, ()) if entry.until is not span])
    state.lasting = [(key, entry) for key, entry in state.lasting if entry.until is not span]

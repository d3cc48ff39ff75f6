"""Carrying out the effects that move cards."""

from collections.abc import Sequence

import attrs

from cardkit.rso.abilities.effects import Move, Place
from cardkit.rso.abilities.terms import Occasion, Zone
from cardkit.rso.engine import events, knowledge, mutations
from cardkit.rso.engine.actions import Verb
from cardkit.rso.engine.choosing import ask
from cardkit.rso.engine.frames import Frame, Step
from cardkit.rso.engine.hosts import hosts
from cardkit.rso.engine.pieces import (
    HIDDEN,
    CharacterPiece,
    DeckPiece,
    Host,
    Piece,
    SpellPiece,
    SupportPiece,
)
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.scripts import AimedStep
from cardkit.rso.engine.selectors import seats
from cardkit.rso.engine.state import Secret, State
from cardkit.rso.engine.targets import candidates
from cardkit.rso.engine.triggers import happen

INTO_PLAY = (Place.RESERVE, Place.ACTIVE, Place.PLAY)


@attrs.frozen
class Moving(Step):
    """The rest of a move, once its cards are known. It may ask for their order or their hosts."""

    step: AimedStep
    move: Move


def start_move(
    state: State, frame: Frame, step: AimedStep, move: Move, pieces: Sequence[Piece]
) -> None:
    """Begin to move the cards that an effect has found. Characters never move."""
    pieces = [piece for piece in pieces if isinstance(piece, DeckPiece)]
    if move.reveal:
        knowledge.look(state, frame.you, pieces, public=True)
    if move.to is Place.DECK:
        # A deck is shuffled even if nothing goes into it.
        sides = {side for side, _ in step.subject.piles[frame.you]}
        for side in sorted(sides - {piece.owner for piece in pieces}):
            mutations.shuffle(state, side)
    frame.moving, frame.it = pieces, ()
    frame.todo = (Moving(step, move), *frame.todo)


def go_on_moving(state: State, frame: Frame, moving: Moving) -> None:
    """Put the next card into play, or send them all to a pile."""
    move = moving.move
    pieces = [p for p in frame.moving if isinstance(p, DeckPiece) and p not in state.became]
    if move.to in INTO_PLAY:
        if pieces and _put_into_play(state, frame, moving, pieces[0]):
            frame.moving = pieces[1:]
            frame.todo = (moving, *frame.todo) if frame.moving else frame.todo
        return
    if move.in_any_order:
        ordered = [piece for piece in frame.answers if isinstance(piece, DeckPiece)]
        rest = [piece for piece in pieces if piece not in ordered]
        if len(rest) > 1:
            _ask_order(state, frame, rest, move.to)
            return
        pieces, frame.answers = ordered + rest, ()
    send_all(state, frame, pieces, move.to)


def _ask_order(state: State, frame: Frame, pieces: list[DeckPiece], to: Place) -> None:
    # Of two cards of one name, the action means the first, and is listed in the place of the last.
    named = {state.naming(Verb.CHOOSE, p, frame.you, None, to): p for p in reversed(pieces)}
    secret, count = any(piece.zone in HIDDEN for piece in pieces), len(pieces) - 1
    options = dict(reversed(named.items()))
    ask(state, frame.you, PromptKind.CARD_ORDER, options, secret=secret, least=count, most=count)


def send_all(state: State, frame: Frame, pieces: list[DeckPiece], to: Place) -> None:
    """Move cards to their owners' piles. The first one ends up highest in a deck."""
    state.unasked_moves += [state.naming(Verb.CHOOSE, p, frame.you, None, to) for p in pieces]
    frame.it = [
        # A support may have gone with its spell.
        state.became.get(piece) or mutations.send(state, piece, to, frame)
        for piece in (reversed(pieces) if to is Place.TOP else pieces)
    ]
    if to is Place.DECK:
        for seat in sorted({piece.owner for piece in pieces}):
            mutations.shuffle(state, seat)
    elif to is Place.HAND:
        for seat in sorted({p.owner for p in pieces if p.zone in (Zone.DECK, Zone.DISCARD)}):
            happen(state, Occasion.FETCHED, state.leader[seat], frame)


def _put_into_play(state: State, frame: Frame, moving: Moving, piece: DeckPiece) -> bool:
    """Put one card into play, if it has a place. False while its host has yet to be chosen."""
    if isinstance(piece, SpellPiece):
        _put_spell(state, frame, moving.move, piece)
        return True
    able = _hosts(state, frame, moving, piece) if isinstance(piece, SupportPiece) else []
    if not (able and isinstance(piece, SupportPiece)):
        state.events.append(Secret(events.NoHost(frame.you, piece.card), state.viewers_of(piece)))
        if piece in frame.found:
            mutations.shuffle(state, piece.side)
        return True
    match frame.answers:
        case (CharacterPiece() | SpellPiece() as chosen,):
            host: Host | None = chosen
        case _ if able == [None]:
            host = None
        case _:
            if piece.zone in HIDDEN:
                knowledge.look(state, frame.you, [piece], public=True)
            options = {state.naming(Verb.CHOOSE, h, frame.you): h for h in able if h}
            ask(state, frame.you, PromptKind.HOST, options, about=piece)
            return False
    frame.answers = ()
    frame.it = [*frame.it, mutations.place_support(state, piece, host, frame)]
    return True


def _put_spell(state: State, frame: Frame, move: Move, spell: SpellPiece) -> None:
    side, active = seats(move.side, frame.you)[0], move.to is Place.ACTIVE
    if spell.zone is not Zone.PLAY or spell.side != side:
        frame.it = [*frame.it, mutations.place_spell(state, spell, side, frame, active=active)]
    elif active:
        mutations.activate(state, spell, frame)
    else:
        mutations.reserve(state, spell)


def _hosts(state: State, frame: Frame, moving: Moving, support: SupportPiece) -> list[Host | None]:
    """Where a move lets a support go."""
    move, able = moving.move, hosts(state, support, frame.you)
    if move.side:
        able = [h for h in able if h is None or h.side in seats(move.side, frame.you)]
    if onto := moving.step.other:
        wanted = candidates(state, frame, onto, frame.aims and not move.untargeted)
        able = [host for host in able if host in wanted]
    return able

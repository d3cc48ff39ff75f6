"""Carrying out effects. One that needs a choice asks, and is run again with the answer."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Place
from cardkit.rso.abilities.model import Trigger, parts
from cardkit.rso.abilities.terms import Cards, Occasion, Ref, Source, Zone
from cardkit.rso.engine import continuous as now, mutations, phases, plays
from cardkit.rso.engine.actions import Verb, action
from cardkit.rso.engine.compiling import impose, rule_clauses, trigger_clause
from cardkit.rso.engine.selectors import (
    bounded,
    condition,
    designations,
    finder,
    number,
    piles,
    seats,
)
from cardkit.rso.engine.state import HIDDEN, SEATS, Frame, Piece, State, Topic
from cardkit.rso.engine.targets import (
    FOUND,
    announce_nested,
    ask,
    candidates,
    chooses,
    has_targets,
    select,
)
from cardkit.rso.kinds import Kind

_MOVING = "moving"
_BACK = (Place.DECK, Place.HAND)
_IN_PLAY = (Place.RESERVE, Place.ACTIVE, Place.PLAY)


def resolve_next(state: State) -> None:
    """Carry out the next effect of the ability at work."""
    frame = state.frames[-1]
    if not frame.todo:
        state.frames.pop()
        return
    effect = frame.todo.pop()
    if isinstance(effect, do.Aimed):
        _aimed(state, frame, effect)
    else:
        _OTHERS[type(effect)](state, frame, effect)
    if state.question:
        frame.todo.append(effect)


def _aimed(state: State, frame: Frame, effect: do.Aimed) -> None:
    subject = effect.subject
    if (
        isinstance(effect, do.Lasting)
        and isinstance(subject, Cards)
        and Zone.ANYWHERE in subject.zone
    ):
        _lasting(state, frame, effect, [None])  # a rule of the game, for cards yet to come
        return
    if isinstance(effect, do.Treat) and effect.one_designation_of:
        _one_designation(state, frame, effect)
        return
    to = effect.to if isinstance(effect, do.Move) and effect.to not in _IN_PLAY else None
    pieces = select(state, frame, subject, frame.aims and not effect.untargeted, to)
    if pieces is None:
        return
    if isinstance(subject, Cards) and (subject.choose is not None or not subject.among):
        frame.names[Ref.IT] = pieces
    handler: Any = _lasting if isinstance(effect, do.Lasting) else _AIMED[type(effect)]
    handler(state, frame, effect, pieces)


def _lasting(state: State, frame: Frame, rule: do.Lasting, pieces: list[Any]) -> None:
    source = Frame(frame.source, frame.you, frame.through)
    source.x = frame.x
    if isinstance(rule, do.Treat) and rule.named_like:
        source.names[Ref.IT] = finder(rule.named_like)(state, frame, None)
        rule = attrs.evolve(rule, named_like=Ref.IT)
    # Every amount is read before any card is changed.
    fixed = [(piece, _fixed(state, frame, rule, piece)) for piece in pieces]
    for piece, plain in fixed:
        for clause in rule_clauses(plain):
            impose(state, clause, source, piece, rule.until)
        if piece:
            state.say("{}'s {} {}.", SEATS[piece.side], piece, plain)


def _fixed(state: State, frame: Frame, rule: do.Lasting, piece: Piece | None) -> do.Lasting:
    """The rule with its amounts as they are now."""
    holder: Any = rule.cost if isinstance(rule, do.Tax) else rule
    values = {
        name: bounded(number(getattr(holder, name))(state, frame, piece))
        for name in _varying(holder)
    }
    if not values or piece is None:
        return rule
    holder = attrs.evolve(holder, **values)
    return attrs.evolve(rule, cost=holder) if isinstance(rule, do.Tax) else holder


@lru_cache(8192)
def _varying(holder: Any) -> list[str]:
    fields = attrs.fields(type(holder)) if isinstance(holder, do.Boost | do.Cost) else ()
    amounts = (f.name for f in fields if type(f.default) is int)
    return [name for name in amounts if not isinstance(getattr(holder, name), int)]


def _one_designation(state: State, frame: Frame, rule: do.Treat) -> None:
    assert rule.one_designation_of is not None
    others = candidates(state, frame, rule.one_designation_of, frame.aims)
    words = sorted({word for other in others for word in designations(state, other)})
    if frame.answers:
        word, frame.answers = frame.answers[0], []
        frame.todo.append(attrs.evolve(rule, one_designation_of=None, designation=word))
    elif words:
        ask(state, frame.you, {action(Verb.DESIGNATION, word=word): word for word in words})


@attrs.frozen
class _Carry:
    """The rest of a move: its cards go one by one."""

    move: do.Move


def _move(state: State, frame: Frame, move: do.Move, pieces: list[Piece]) -> None:
    pieces = [
        piece for piece in pieces if piece not in state.leader and piece.zone is not Zone.LINEUP
    ]
    if move.reveal:
        mutations.reveal(state, pieces, 0, 1)
    if move.to is Place.DECK and isinstance(move.move, Cards):
        # A deck is shuffled even if nothing goes into it.
        sides = {side for side, _ in piles(move.move, frame.you)}
        for side in sorted(sides - {piece.owner for piece in pieces}):
            mutations.shuffle(state, side)
    frame.names[_MOVING], frame.names[Ref.IT] = pieces, []
    frame.todo.append(_Carry(move))


def _carry(state: State, frame: Frame, carry: _Carry) -> None:
    move = carry.move
    pieces = [piece for piece in frame.names[_MOVING] if piece not in state.became]
    if move.to in _IN_PLAY:
        if pieces and _put(state, frame, move, pieces[0]):
            frame.names[_MOVING] = pieces[1:]
            frame.todo.append(carry)
        return
    if move.in_any_order and len(rest := [p for p in pieces if p not in frame.answers]) > 1:
        options = {state.named(Verb.CHOOSE, p, frame.you, to=move.to): p for p in reversed(rest)}
        secret = any(piece.zone in HIDDEN for piece in rest)
        ask(state, frame.you, dict(reversed(options.items())), secret=secret, topic=Topic.ORDER)
        return
    pieces = [*frame.answers, *(piece for piece in pieces if piece not in frame.answers)]
    frame.answers = []
    _send(state, frame, pieces, move.to)


def _send(state: State, frame: Frame, pieces: list[Piece], to: Place) -> None:
    """The first card ends up highest in a deck."""
    state.assumed += [state.named(Verb.CHOOSE, piece, frame.you, to=to) for piece in pieces]
    moved = [
        # A support may have gone with its spell.
        mutations.send(state, piece, to, frame)
        if piece not in state.became
        else state.became[piece]
        for piece in (reversed(pieces) if to is Place.TOP else pieces)
    ]
    frame.names[Ref.IT] = moved
    for seat in (0, 1) if to in _BACK else ():
        own = [piece for piece in pieces if piece.owner == seat]
        if own and to is Place.DECK:
            mutations.shuffle(state, seat)
        if to is Place.HAND and any(piece.zone in (Zone.DECK, Zone.DISCARD) for piece in own):
            mutations.caused(state, Occasion.FETCHED, state.leader[seat], frame)


def _put(state: State, frame: Frame, move: do.Move, piece: Piece) -> bool:
    """Put one card into play, if it has a place. False while its host has yet to be chosen."""
    sides = seats(move.side, frame.you)
    if piece.kind is Kind.SPELL and piece.zone is Zone.PLAY and piece.side == sides[0]:
        if move.to is Place.ACTIVE:
            mutations.activate(state, piece, frame)
        else:
            mutations.reserve(state, piece)
        return True
    if piece.kind is Kind.SPELL:
        new = mutations.put_in_play(state, piece, sides[0], frame, active=move.to is Place.ACTIVE)
        frame.names[Ref.IT] = [*frame.names[Ref.IT], new]
        return True
    hosts = list(mutations.hosts(state, piece, frame.you)) if piece.kind is Kind.SUPPORT else []
    if move.side:
        hosts = [host for host in hosts if host is None or host.side in sides]
    if move.onto:
        wanted = candidates(state, frame, move.onto, frame.aims and not move.untargeted)
        hosts = [host for host in hosts if host in wanted]
    if hosts and hosts[0] and not frame.answers:
        mutations.reveal(state, [piece] * (piece.zone in HIDDEN), 0, 1)
        ask(state, frame.you, {state.named(Verb.CHOOSE, h, frame.you): h for h in hosts if h})
        return False
    if hosts:
        host, frame.answers = (frame.answers or hosts)[0], []
        new = mutations.put_in_play(state, piece, frame.you, frame, host)
        frame.names[Ref.IT] = [*frame.names[Ref.IT], new]
    elif piece in frame.names.get(FOUND, ()):
        mutations.shuffle(state, piece.side)
    return True


def _draw(state: State, frame: Frame, draw: do.Draw, pieces: list[Piece]) -> None:
    if draw.reveal:
        mutations.reveal(state, pieces, 0, 1)
    _send(state, frame, pieces, Place.HAND)


def _look(state: State, frame: Frame, look: do.Look, pieces: list[Piece]) -> None:
    # They may be about to be put back in another order.
    mutations.forget(state, 1 - frame.you, [piece for piece in pieces if piece.zone is Zone.DECK])
    mutations.reveal(state, pieces, *((0, 1) if look.reveal else (frame.you,)))
    frame.names[Ref.SEEN] = frame.names[Ref.IT] = pieces


def _pick(state: State, frame: Frame, pick: do.Pick, pieces: list[Piece]) -> None:
    frame.names[pick.name or Ref.IT] = frame.names[Ref.IT] = pieces
    if pick.reveal:
        mutations.reveal(state, pieces, 0, 1)


def _shuffle(state: State, frame: Frame, _: do.Shuffle, pieces: list[Piece]) -> None:
    for seat in sorted({piece.side for piece in pieces}):
        mutations.shuffle(state, seat)
        state.say("{}'s deck is shuffled.", SEATS[seat])


def _each(act: Callable[[State, Frame, Any, Piece], None], *kinds: Kind) -> Callable[..., None]:
    """Act on each card in play, of the kinds for which the act has a meaning."""

    def act_on_all(state: State, frame: Frame, effect: Any, pieces: list[Piece]) -> None:
        for piece in pieces:
            if piece.kind in kinds and piece.zone is Zone.PLAY:
                act(state, frame, effect, piece)

    return act_on_all


def _damage(state: State, frame: Frame, effect: do.Damage, leader: Piece) -> None:
    through, amount = frame.through or Source.SPECIAL, number(effect.damage)(state, frame, leader)
    taken = now.alteration(state, leader.side, through, frame.source, frame.you).of(amount)
    if taken != amount > 0:
        state.say("Effects change {} damage to {}.", amount, taken)
    mutations.wound(state, leader.side, taken, through, frame.source, frame.you)


def _heal(state: State, frame: Frame, effect: do.Heal, leader: Piece) -> None:
    mutations.heal(state, leader.side, number(effect.heal)(state, frame, leader), frame)


def _set_hp(state: State, frame: Frame, effect: do.SetHp, leader: Piece) -> None:
    mutations.set_hp(state, leader.side, number(effect.set_hp)(state, frame, leader), "has HP set")


def _substitute(state: State, frame: Frame, _: do.Substitute, spell: Piece) -> None:
    able = spell in state.active and not now.forbidden(state, do.Act.BATTLE, spell)
    if able and state.battling[spell.side]:
        state.battling[spell.side] = spell
        state.say("{} battles with {} instead.", SEATS[spell.side], spell)
        mutations.caused(state, Occasion.BATTLED, spell, Frame(spell, spell.side))


def _lead(state: State, frame: Frame, _: do.Lead, pieces: list[Piece]) -> None:
    for piece in pieces[:1]:
        if piece.zone is Zone.LINEUP:
            mutations.crown(state, piece.side, piece.card)


def _use(state: State, frame: Frame, _: do.Use, pieces: list[Piece]) -> None:
    for piece in pieces:
        if piece.kind is Kind.EVENT and not plays.event_refusal(state, piece, frame.you, free=True):
            mutations.reveal(state, [piece] * (piece.zone in HIDDEN), 0, 1)
            plays.use_event(state, piece, frame.you, free=True)


def _gain_sp(state: State, frame: Frame, effect: do.GainSp) -> None:
    for seat in seats(effect.player, frame.you):
        mutations.change_sp(state, seat, number(effect.sp)(state, frame, state.leader[seat]), frame)


def _if(state: State, frame: Frame, effect: do.If) -> None:
    holds = condition(effect.only_if)(state, frame, None)
    frame.todo += reversed(effect.then if holds else effect.otherwise)


def _modes(state: State, frame: Frame, modes: do.Modes) -> None:
    options = {
        action(Verb.OPTION, number=n): n
        for n, option in enumerate(modes.options, 1)
        if n not in frame.answers and (not frame.aims or has_targets(state, frame, option))
    }
    if options and len(frame.answers) < modes.choose:
        ask(state, frame.you, options)
        return
    for n in sorted(frame.answers, reverse=True):
        state.say("{} chooses option {}.", SEATS[frame.you], n)
        frame.todo += reversed(modes.options[n - 1].do)
        announce_nested(state, frame, modes.options[n - 1])
    frame.answers = []


def _later(state: State, frame: Frame, later: do.Later) -> None:
    state.delayed.append((later.at, _put_off(frame, later.do)))


def _put_off(frame: Frame, effects: tuple[do.Effect, ...]) -> Frame:
    waiting = frame.then(effects)
    # What a player aimed at is checked when they use the ability, and not again.
    waiting.aims = frame.aims and not (frame.used and not _hold_a_choice(effects))
    return waiting


@lru_cache(8192)
def _hold_a_choice(effects: tuple[do.Effect, ...]) -> bool:
    return any(chooses(part) for effect in effects for *_, part in parts(effect))


def _whenever(state: State, frame: Frame, effect: do.Whenever) -> None:
    trigger = Trigger(when=effect.whenever, do=effect.do, only_if=effect.only_if)
    impose(state, trigger_clause(trigger, 0), _put_off(frame, effect.do), None, effect.until)


_AIMED: dict[type, Callable[..., None]] = {
    do.Move: _move,
    do.Draw: _draw,
    do.Look: _look,
    do.Pick: _pick,
    do.Shuffle: _shuffle,
    do.Activate: _each(lambda s, f, _, spell: mutations.activate(s, spell, f), Kind.SPELL),
    do.Reserve: _each(lambda s, f, _, spell: mutations.reserve(s, spell), Kind.SPELL),
    do.Substitute: _each(_substitute, Kind.SPELL),
    do.Damage: _each(_damage, Kind.CHARACTER),
    do.Heal: _each(_heal, Kind.CHARACTER),
    do.SetHp: _each(_set_hp, Kind.CHARACTER),
    do.Lead: _lead,
    do.Use: _use,
}
_OTHERS: dict[type, Callable[..., None]] = {
    _Carry: _carry,
    do.GainSp: _gain_sp,
    do.If: _if,
    do.Modes: _modes,
    do.Later: _later,
    do.Whenever: _whenever,
    do.ChangeTurn: lambda state, _, steer: phases.steer(state, steer.course),
    plays.Begin: plays.begin,
    plays.Finish: plays.finish,
}

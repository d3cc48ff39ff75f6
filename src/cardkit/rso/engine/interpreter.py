"""Carrying out effects. One that needs a choice asks, and is run again with the answer."""

from collections.abc import Sequence
from typing import assert_never

from cardkit.rso.abilities import effects
from cardkit.rso.abilities.effects import Act, Place
from cardkit.rso.abilities.terms import Occasion, Ref, Source, Zone
from cardkit.rso.engine import (
    battles,
    events,
    knowledge,
    lasting,
    moves,
    mutations,
    phases,
    points,
    uses,
)
from cardkit.rso.engine.actions import Verb, action
from cardkit.rso.engine.choosing import ask, select
from cardkit.rso.engine.frames import Frame
from cardkit.rso.engine.pieces import (
    HIDDEN,
    CharacterPiece,
    DeckPiece,
    EventPiece,
    Piece,
    SpellPiece,
)
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.scripts import (
    AimedStep,
    DeferredStep,
    EffectStep,
    IfStep,
    LastingStep,
    ModesStep,
)
from cardkit.rso.engine.selectors import number, seats
from cardkit.rso.engine.state import State
from cardkit.rso.engine.targets import announce_early, block_refusal
from cardkit.rso.engine.triggers import happen
from cardkit.rso.engine.values import Influence


def resolve_next(state: State) -> None:
    """Carry out the next step of the ability at work."""
    frame = state.frames[-1]
    if not frame.todo:
        state.frames.pop()
        return
    todo = frame.todo
    step, frame.todo = todo[0], todo[1:]
    if isinstance(step, LastingStep):
        lasting.impose_rule(state, frame, step)
    elif isinstance(step, AimedStep):
        _aimed(state, frame, step)
    elif isinstance(step, moves.Moving):
        moves.go_on_moving(state, frame, step)
    elif isinstance(step, uses.Begin):
        uses.begin(state, frame, step.clause)
    elif isinstance(step, uses.Finish):
        uses.finish(state, frame)
    else:
        assert isinstance(step, EffectStep)
        _unaimed(state, frame, step)
    if state.question:
        frame.todo = todo


def _aimed(state: State, frame: Frame, step: AimedStep) -> None:
    """An effect that acts once on cards."""
    effect = step.effect
    assert not isinstance(effect, effects.Lasting)
    to = effect.to if isinstance(effect, effects.Move) else None
    pieces = select(state, frame, step, None if to in moves.INTO_PLAY else to)
    if pieces is None:
        return
    match effect:
        case effects.Move():
            moves.start_move(state, frame, step, effect, pieces)
        case effects.Draw():
            if effect.reveal:
                knowledge.look(state, frame.you, pieces, public=True)
            moves.send_all(
                state, frame, [p for p in pieces if isinstance(p, DeckPiece)], Place.HAND
            )
        case effects.Look():
            _look(state, frame, effect, pieces)
        case effects.Pick():
            _pick(state, frame, effect, pieces)
        case effects.Damage():
            for leader in _leaders(pieces):
                _damage(state, frame, leader, number(effect.damage)(state, frame, leader))
        case effects.Heal():
            for leader in _leaders(pieces):
                points.heal(state, leader.side, number(effect.heal)(state, frame, leader), frame)
        case effects.SetHp():
            for leader in _leaders(pieces):
                hp = points.set_hp(state, leader.side, number(effect.set_hp)(state, frame, leader))
                state.events.append(events.HpSet(leader.side, hp))
        case effects.Activate():
            for spell in _spells(pieces):
                mutations.activate(state, spell, frame)
        case effects.Reserve():
            for spell in _spells(pieces):
                mutations.reserve(state, spell)
        case effects.Substitute():
            for spell in _spells(pieces):
                _substitute(state, spell)
        case effects.Shuffle():
            for seat in sorted({piece.side for piece in pieces}):
                mutations.shuffle(state, seat)
        case effects.Lead():
            if pieces and isinstance(pieces[0], CharacterPiece) and pieces[0].zone is Zone.LINEUP:
                mutations.change_leader(state, pieces[0])
        case effects.Use():
            _use(state, frame, pieces)
        case _:
            assert_never(effect)


def _unaimed(state: State, frame: Frame, step: EffectStep) -> None:
    """An effect that has no cards of its own."""
    effect = step.effect
    if isinstance(step, IfStep):
        _if(state, frame, step)
    elif isinstance(step, ModesStep):
        _modes(state, frame, step)
    elif isinstance(step, DeferredStep):
        lasting.defer(state, frame, step)
    elif isinstance(effect, effects.GainSp):
        for seat in seats(effect.player, frame.you):
            amount = number(effect.sp)(state, frame, state.leader[seat])
            points.change_sp(state, seat, amount, frame)
    elif isinstance(effect, effects.ChangeTurn):
        state.events.append(events.TurnChanged(frame.you, effect.course, frame.source.card))
        phases.change_turn(state, effect.course)
    else:
        # mypy reports a kind of effect that is handled neither above nor by a class of step.
        _: effects.AimedEffect | effects.If | effects.Modes | effects.Later | effects.Whenever
        _ = effect


def _leaders(pieces: Sequence[Piece]) -> list[CharacterPiece]:
    return [p for p in pieces if isinstance(p, CharacterPiece) and p.zone is Zone.PLAY]


def _spells(pieces: Sequence[Piece]) -> list[SpellPiece]:
    return [p for p in pieces if isinstance(p, SpellPiece) and p.zone is Zone.PLAY]


def _look(state: State, frame: Frame, look: effects.Look, pieces: list[Piece]) -> None:
    # They may be about to be put back in another order.
    in_deck = [piece for piece in pieces if piece.zone is Zone.DECK]
    knowledge.forget(state, knowledge.others(frame.you), in_deck)
    knowledge.look(state, frame.you, pieces, public=look.reveal)
    frame.it = pieces
    frame.name(Ref.SEEN, pieces)


def _pick(state: State, frame: Frame, pick: effects.Pick, pieces: list[Piece]) -> None:
    frame.it = pieces
    if pick.name:
        frame.name(pick.name, pieces)
    if pick.reveal:
        knowledge.look(state, frame.you, pieces, public=True)


def _damage(state: State, frame: Frame, leader: CharacterPiece, amount: int) -> None:
    cause = frame if frame.through else Frame(frame.source, frame.you, Source.SPECIAL)
    noted: list[Influence] = []
    taken = battles.alteration(state, leader.side, cause, noted).of(amount)
    if amount > 0 and taken != amount:
        causes = tuple(rule.frame.source.card for rule, *_ in noted)
        state.events.append(events.DamageChanged(leader.side, amount, taken, causes))
    points.deal_damage(state, leader.side, taken, cause)


def _substitute(state: State, spell: SpellPiece) -> None:
    can_swap = spell in state.active and state.battling[spell.side]
    if can_swap and not mutations.is_prevented(state, Act.BATTLE, spell):
        state.battling[spell.side] = spell
        state.events.append(events.Substituted(spell.side, spell.card, spell.copy))
        happen(state, Occasion.BATTLED, spell, Frame(spell, spell.side))


def _use(state: State, frame: Frame, pieces: list[Piece]) -> None:
    for piece in pieces:
        if isinstance(piece, EventPiece) and not uses.event_refusal(state, piece, frame.you, True):
            if piece.zone in HIDDEN:
                knowledge.look(state, frame.you, [piece], public=True)
            uses.use_event(state, piece, frame.you, free=True)


def _if(state: State, frame: Frame, step: IfStep) -> None:
    steps = step.then if step.holds(state, frame, None) else step.otherwise
    frame.todo = steps + frame.todo
    if step.then and not steps:
        failed = events.ConditionFailed(frame.you, frame.source.card, step.effect.only_if)
        state.events.append(failed)


def _modes(state: State, frame: Frame, step: ModesStep) -> None:
    chosen = sorted(answer for answer in frame.answers if isinstance(answer, int))
    options = {
        action(Verb.OPTION, number=n): n
        for n, block in enumerate(step.options, 1)
        if n not in chosen and not (frame.aims and block_refusal(state, frame, block))
    }
    if left := min(len(options), step.effect.choose - len(chosen)):
        ask(state, frame.you, PromptKind.OPTION, options, least=left, most=left)
        return
    frame.answers = ()
    state.events += [events.OptionChosen(frame.you, n) for n in chosen]
    for n in reversed(chosen):
        frame.todo = step.options[n - 1].steps + frame.todo
        announce_early(state, frame, step.options[n - 1])

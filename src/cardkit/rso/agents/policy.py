"""A fixed policy: an answer to any question, with no looking ahead."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.terms import Zone
from cardkit.rso.agents.card_values import SP, benefit, effects_worth, strength
from cardkit.rso.agents.evaluation import WIN, scene_worth, support_worth
from cardkit.rso.engine.actions import PASS, Action, Verb
from cardkit.rso.engine.battles import fighter
from cardkit.rso.engine.frames import Answer
from cardkit.rso.engine.hosts import hosts
from cardkit.rso.engine.pieces import CharacterPiece, DeckPiece, Piece, SpellPiece, SupportPiece
from cardkit.rso.engine.prompts import CHOICES, ORDERS, PromptKind
from cardkit.rso.engine.scripts import EffectStep
from cardkit.rso.engine.state import Question, State
from cardkit.rso.engine.strikes import BaseStrike, Fighter
from cardkit.rso.kinds import SupportType


def quick_answer(state: State, question: Question[Any]) -> Action:
    """A fair answer. It uses no event and no special."""
    options, kind = question.options, question.kind
    if len(options) == 1 or kind in ORDERS:
        return next(iter(options))
    if kind is PromptKind.WINDOW:
        return PASS
    if kind is PromptKind.PREPARATION:
        return _prepare(state, question.seat, options)
    if kind in CHOICES:
        return max(options, key=lambda action: _choice(state, question.seat, options[action]))
    if kind is PromptKind.DODGE:
        strike: BaseStrike = options[PASS][1]
        saved = _harm(state, question.seat, strike.damage, state.battling[question.seat])
        return next(iter(options)) if saved > SP * (strike.bv_offer or 0) else PASS
    if kind is PromptKind.MULLIGAN:
        return Action(Verb.MULLIGAN)
    return _declare(state, question.seat, options)


def _harm(state: State, seat: int, damage: int, spell: SpellPiece | None) -> float:
    """Of being hit: the HP, and the SP to make the spell active again."""
    return WIN if damage >= state.hp[seat] else damage + (0.25 * spell.card.cost if spell else 0)


def _fighter_with(state: State, seat: int, spell: SpellPiece | None) -> Fighter:
    """A player's side of the battle, if this spell were battling."""
    before, state.battling[seat] = state.battling[seat], spell
    side = fighter(state, seat, spell)
    state.battling[seat] = before
    return side


def _strike_cost(state: State, seat: int, strike: BaseStrike, spell: SpellPiece | None) -> float:
    """What a strike costs the player that it is aimed at."""
    if strike.margin < 0:
        return 0
    harm, price = _harm(state, seat, strike.damage, spell), strike.bv_offer
    return harm if price is None or price > state.sp[seat] else min(harm, SP * price)


def _declare(state: State, seat: int, options: Mapping[Action, SpellPiece | None]) -> Action:
    other = 1 - seat
    attacking = seat == state.attacker
    theirs: list[SpellPiece | None] = [state.battling[other]]
    if attacking:
        active = [spell for spell in state.spells[other] if spell in state.active]
        theirs += sorted(active, key=lambda spell: -strength(spell.card))[:1]
    rivals = [(spell, _fighter_with(state, other, spell)) for spell in theirs]

    def merit(action: Action) -> float:
        mine = options[action]
        if attacking and mine is None:
            return -0.5  # a spell that is hit at least earns SP in reserve
        me, results = _fighter_with(state, seat, mine), []
        for spell, them in rivals:
            dealt = _strike_cost(state, other, BaseStrike(me, them), spell) if mine else 0
            taken = _strike_cost(state, seat, BaseStrike(them, me), mine) if spell else 0
            first_is_lethal = (dealt if attacking else taken) >= WIN
            results.append((dealt if attacking else -taken) if first_is_lethal else dealt - taken)
        return min(results)

    return max(options, key=merit)


def _prepare(state: State, seat: int, options: Mapping[Action, DeckPiece | None]) -> Action:
    sp, spells = state.sp[seat], state.spells[seat]
    active = sorted((strength(s.card) for s in spells if s in state.active), reverse=True)
    owned = max((strength(s.card) for s in spells if s.card.cost <= sp + len(spells)), default=0)

    def merit(action: Action) -> float:
        piece = options[action]
        if piece is None:
            return 0
        card = piece.card
        if action.verb is Verb.PLACE:
            # Any spell in reserve earns SP, and the one to place is the one soonest worth using.
            wait = max(0, card.cost - sp) / (len(spells) + 2)
            gain = max(0, strength(card) - owned) if card.cost <= sp else 0
            return 100 + gain + 0.3 * strength(card) - wait
        if action.verb is Verb.ACTIVATE:
            power = strength(card) - 0.15 * card.cost
            if not active:
                return 50 + power if len(spells) > 1 or sp > 2 else 0.1 * power
            spare = len(active) == 1 and sp >= card.cost + 1
            return 10 + power if spare or strength(card) > active[0] + 1 else -1
        assert isinstance(piece, SupportPiece)
        return _support(state, seat, piece) - 0.6 * SP * card.cost * (sp < 10)

    return max(options, key=merit)


def _support(state: State, seat: int, support: SupportPiece) -> float:
    if support.card.support_type is SupportType.SCENE:
        old = scene_worth(state, state.scene, seat) if state.scene else 0
        return scene_worth(state, support, seat) - old
    return max(_on(state, seat, support, host) for host in hosts(state, support, seat) if host)


def _on(state: State, seat: int, support: Piece, host: Piece) -> float:
    worth = support_worth(state, support, host.side) * (1 if host.side == seat else -1)
    if isinstance(host, SpellPiece):
        return worth * (0.3 + 0.1 * strength(host.card) + 0.3 * (host in state.active))
    return worth


def _choice(state: State, seat: int, meaning: Answer) -> float:
    frame = state.frames[-1]
    step, *later = frame.todo
    effect = step.effect if isinstance(step, EffectStep) else None
    if meaning is None:
        return 0
    if isinstance(effect, do.Modes) and isinstance(meaning, int):
        return effects_worth(effect.options[meaning - 1].do)
    if not isinstance(meaning, Piece):
        return meaning if isinstance(meaning, int) else 0
    if not isinstance(effect, do.Aimed):  # a host
        return _on(state, seat, frame.moving[0], meaning)
    if isinstance(meaning, CharacterPiece) and meaning.zone is Zone.LINEUP:
        return float(meaning.card.hp + 3 * meaning.card.ev + meaning.card.bv / -2)
    following = [step.effect for step in later if isinstance(step, EffectStep)]
    good = benefit(effect) or _next_benefit(following, meaning)
    return good * _weight(state, meaning) * (1 if meaning.side == seat else -1)


def _next_benefit(todo: Sequence[do.Effect], piece: Piece) -> float:
    """A bare choice is for the sake of the effects that follow it."""
    if piece.zone is not Zone.PLAY:
        return 1
    for effect in todo:
        inner = effect.then if isinstance(effect, do.If) else [effect]
        for part in effect.options[0].do if isinstance(effect, do.Modes) else inner:
            if isinstance(part, do.Aimed) and benefit(part):
                return benefit(part)
    return 1


def _weight(state: State, piece: Piece) -> float:
    """How much a card matters to the player who has it."""
    if piece.zone is not Zone.PLAY:
        short_of_spells = isinstance(piece, SpellPiece) and len(state.spells[piece.side]) < 4
        return 1 + 0.3 * abs(strength(piece.card)) + short_of_spells
    if piece is state.scene:
        return scene_worth(state, piece, piece.side)
    if isinstance(piece, SupportPiece):
        return support_worth(state, piece, piece.side)
    readiness = 10 * (piece in state.battling) + 3 * (piece in state.active)
    return 1 + readiness + 0.3 * strength(piece.card)

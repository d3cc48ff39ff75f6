"""Passing over the actions that are unlikely to be best, without trying them.

A second network guesses from printed cards what the lookahead would find for each action.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from cardkit.rso.agents import summaries
from cardkit.rso.agents.network import Network
from cardkit.rso.agents.profiles import Profile, printed_profile
from cardkit.rso.agents.traits import NO_TRAITS, Asset, amount_of
from cardkit.rso.engine.actions import PASS, Action, Verb
from cardkit.rso.engine.battles import fighter
from cardkit.rso.engine.pieces import Piece
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.state import State
from cardkit.rso.engine.strikes import BaseStrike
from cardkit.rso.kinds import Phase

SCREENED = (PromptKind.WINDOW, PromptKind.PREPARATION)
"""An attack or an intercept has few options, and turns on more than the printed cards."""

_VERBS = (Verb.USE, Verb.SPECIAL, Verb.PLACE, Verb.ACTIVATE, Verb.PLAY)
_AS_GOOD_AS_PASSING = 0.5
_CLEARLY_GOOD = 0.6
_MARGIN = 0.15
_MOST_KEPT = 3
_NEARLY_LOST = 3

_Strike = tuple[int, int]
"""A battling spell's margin and its damage."""


def promising(state: State, actions: Sequence[Action], network: Network) -> list[Action]:
    """The few actions that may be the best, in their order."""
    question = state.question
    assert question is not None
    is_in_danger = min(state.hp[question.seat], len(state.deck[question.seat])) <= _NEARLY_LOST
    if question.kind not in SCREENED or (is_in_danger and question.kind is not PromptKind.WINDOW):
        return list(actions)
    rows = action_features(state, actions)
    scores = {action: network(row) for action, row in rows.items() if action.verb is Verb.PLACE}
    if max(scores.values(), default=0) < _CLEARLY_GOOD:
        scores |= {action: network(row) for action, row in rows.items() if action not in scores}
        scores |= {PASS: _AS_GOOD_AS_PASSING} if PASS in actions else {}
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    kept = {a for a in ranked[:_MOST_KEPT] if scores[a] > scores[ranked[0]] - _MARGIN}
    if ranked[0].verb is Verb.PLAY:  # which would close the way to activating a spell
        activations = [a for a in ranked if a.verb is Verb.ACTIVATE][:1]
        kept.update(a for a in activations if scores[a] > _AS_GOOD_AS_PASSING)
    if question.kind is PromptKind.WINDOW:  # An effect is not taken on trust.
        kept.add(PASS)
    return [action for action in actions if action in kept]


def action_features(state: State, actions: Iterable[Action]) -> dict[Action, bytes]:
    """Each action but passing, with the table that it meets."""
    question = state.question
    assert question is not None
    seat, other = question.seat, 1 - question.seat
    leaders = [printed_profile(leader.facts) for leader in state.leader]
    strikes = _strikes(state, seat)
    carried = sum(host.side == seat for host in state.host.values())
    is_battle, attacks = state.phase is Phase.BATTLE, seat == state.attacker
    parts = [_situation(is_battle, attacks, state.scene is not None, carried, *strikes)]
    for side in (seat, other):
        spells, sp = state.spells[side], state.sp[side]
        battling = state.battling[side]
        ready = [battling] if battling else [spell for spell in spells if spell in state.active]
        profiles = tuple([printed_profile(spell.facts) for spell in ready])
        in_reserve = len(spells) - len(state.active.intersection(spells))
        parts += (
            summaries.health(state.hp[side], state.leader[side].card.hp, len(state.deck[side])),
            summaries.means(sp, sp + 1 + in_reserve, in_reserve, len(state.hand[side])),
            summaries.active(profiles, leaders[1 - side], NO_TRAITS)[: summaries.ACTIVE_NUMBERS],
        )
    table, rows = b"".join(parts), {}
    for action in actions:
        if meaning := question.options[action]:
            piece: Piece = meaning if isinstance(meaning, Piece) else meaning.frame.source
            profile = printed_profile(piece.facts)
            copies = sum([spell.facts is piece.facts for spell in state.spells[seat]])
            has_supports = piece in state.host.values()
            rows[action] = (
                table
                + summaries.card(profile, leaders[other])
                + _act(action.verb, min(state.sp[seat] - profile.cost, 8), copies, has_supports)
                + _turnabouts(profile, *strikes)
            )
    return rows


def _strikes(state: State, seat: int) -> tuple[_Strike | None, _Strike | None]:
    """The player's strike and the other's, as the battle stands."""
    if not any(state.battling):
        return None, None
    sides = [fighter(state, side, state.battling[side]) for side in (0, 1)]

    def strike_of(side: int) -> _Strike | None:
        strike = BaseStrike(sides[side], sides[1 - side])
        return (strike.margin, strike.after_protection) if state.battling[side] else None

    return strike_of(seat), strike_of(1 - seat)


@lru_cache(16384)
def _situation(
    is_battle: bool, attacks: bool, has_scene: bool, supports: int, *strikes: _Strike | None
) -> bytes:
    numbers = [is_battle, attacks, has_scene, supports]
    for strike in strikes:
        margin, damage = strike or (-9, 0)
        numbers += [strike is not None, damage, damage * (margin >= 0)]
        numbers += [margin >= least for least in range(-2, 4)]
    return summaries.packed(numbers)


@lru_cache(4096)
def _act(verb: Verb, sp_left: int, copies: int, has_supports: bool) -> bytes:
    verbs = [verb is each for each in _VERBS]
    return summaries.packed([*verbs, sp_left >= 0, sp_left, copies, has_supports])


@lru_cache(16384)
def _turnabouts(card: Profile, mine: _Strike | None, theirs: _Strike | None) -> bytes:
    """The damage that a card's use would add or save, by more HV, more EV or more Protection."""

    def gained(*assets: Asset) -> int:
        return sum(amount_of(card.usable, "gains", asset) for asset in assets) // 4

    margin, damage = mine or (-9, 0)
    added = damage if margin <= 0 <= margin + gained(Asset.HV) and gained(Asset.HV) else 0
    more = gained(Asset.AV) if margin >= 0 else 0
    margin, damage = theirs or (-9, 0)
    evasion = gained(Asset.EV, Asset.MOVEMENT) + amount_of(card.usable, "takes", Asset.HV) // 4
    saved = damage if 0 <= margin < evasion else 0
    stopped = min(damage, gained(Asset.PROTECTION)) if margin >= 0 else 0
    return summaries.packed([added, more, saved, stopped])

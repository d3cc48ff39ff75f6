"""Judging a battle that is yet to be fought, with the trick that would help the player most."""

from collections.abc import Mapping

from cardkit.rso.abilities.terms import Turn
from cardkit.rso.agents.choices import shortlist
from cardkit.rso.agents.duels import Duel, duel, likely_duel
from cardkit.rso.agents.features import Features, profile_of
from cardkit.rso.agents.lookahead import CHECKPOINTS, Lookahead, after
from cardkit.rso.agents.profiles import Profile
from cardkit.rso.agents.tricks import tricks_of
from cardkit.rso.engine.actions import PASS, Action
from cardkit.rso.engine.loop import answer
from cardkit.rso.engine.pieces import Piece
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.state import State

_GAIN_IN_PASSING = -0.5  # so that an even battle is fought, and one that loses HP is not


def battle_score(lookahead: Lookahead, state: State, action: Action) -> float:
    """The score after an attack, an intercept or passing either, if the opponent uses nothing."""
    state = after(state, action)
    while (question := state.question) and question.kind not in CHECKPOINTS:
        is_own = question.seat == lookahead.seat
        if question.kind is PromptKind.WINDOW and is_own:
            uses = [PASS, *_helpful_tricks(state, lookahead.features)]
            return max([lookahead.if_last(state, use) for use in uses])
        if question.kind is PromptKind.INTERCEPT:
            action = _likely_intercept(state, lookahead.features)
            if is_own and action is not PASS and PASS in question.options:
                return max(battle_score(lookahead, state, action), lookahead.if_last(state, PASS))
        else:
            action = shortlist(state, question)[0]
        answer(state, action, stop_if_forced=True)
    return lookahead.score(state)


def next_battle_score(lookahead: Lookahead, state: State, action: Action) -> float:
    """The score after a last action of the preparation, once the opponent has had their battle."""
    turn, state = state.turn, after(state, action)
    while (question := state.question) and state.turn <= turn + 1:
        if question.kind is PromptKind.ATTACK:
            return battle_score(lookahead, state, _likely_attack(state, lookahead.features))
        if question.kind is PromptKind.PREPARATION and state.turn > turn:
            break
        answer(state, shortlist(state, question)[0], stop_if_forced=True)
    return lookahead.score(state)


def _likely_attack(state: State, features: Features) -> Action:
    """The attack that gains most HP by the numbers alone."""
    assert state.question is not None
    profiles, options, seat = features.in_play(state), state.question.options, state.attacker
    one, two = profiles[state.leader[seat]], profiles[state.leader[1 - seat]]
    defenders = tuple([profiles[each] for each in state.spells[1 - seat] if each in state.active])
    gains = {
        action: likely_duel((profile_of(spell, profiles),), one, defenders, two).gain
        for action, spell in options.items()
        if spell
    }
    return max(options, key=lambda action: gains.get(action, _GAIN_IN_PASSING))


def _likely_intercept(state: State, features: Features) -> Action:
    """The intercept that loses least HP by the numbers alone."""
    assert state.question is not None
    options = state.question.options
    if len(options) == 1:
        return next(iter(options))
    profiles = features.in_play(state)
    return min(options, key=lambda action: _present_duel(state, options[action], profiles).gain)


def _helpful_tricks(state: State, features: Features) -> list[Action]:
    """The events and specials of a window whose numbers would add to the damage, or save some."""
    question = state.question
    assert question is not None
    if len(question.options) == 1:
        return []
    present = _present_duel(state, state.battling[1 - state.attacker], features.in_play(state))
    turn = Turn.ATTACK if question.seat == state.attacker else Turn.INTERCEPT
    mine, theirs = present.blows(turn)

    def helps(source: Piece) -> bool:
        tricks = [trick for trick in tricks_of(source.card) if trick.turn is turn]
        return any(mine.added_by(trick) + theirs.saved_by(trick) > 0 for trick in tricks)

    return [
        action
        for action, use in question.options.items()
        if use and helps(use if isinstance(use, Piece) else use.frame.source)
    ]


def _present_duel(state: State, intercept: Piece | None, profiles: Mapping[Piece, Profile]) -> Duel:
    one, two = state.leader[state.attacker], state.leader[1 - state.attacker]
    pieces = (state.battling[state.attacker] or one, one, intercept or two, two)
    return duel(*[profile_of(piece, profiles) for piece in pieces])

"""Actions that are plainly bad, whatever small error the evaluation makes."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardkit.rso.agents.lookahead import FORKS, cards_seen, play_on
from cardkit.rso.agents.traits import support_polarity
from cardkit.rso.cards.card import Card
from cardkit.rso.engine.actions import PASS, Action, Verb
from cardkit.rso.engine.hosts import hosts
from cardkit.rso.engine.pieces import Piece, SupportPiece
from cardkit.rso.engine.prompts import PromptKind
from cardkit.rso.engine.state import State
from cardkit.rso.kinds import Phase


def is_blunder(state: State, action: Action) -> bool:
    """Whether an action puts a support on the wrong side, or pays for nothing."""
    question = state.question
    assert question is not None
    meaning, seat = question.options[action], question.seat
    if question.kind is PromptKind.HOST:
        return _is_wrong_side(state.frames[-1].moving[0], meaning, seat)
    if isinstance(meaning, SupportPiece) and action.verb is Verb.PLAY:
        return all(_is_wrong_side(meaning, host, seat) for host in hosts(state, meaning, seat))
    if question.kind is not PromptKind.WINDOW or action is PASS:
        return False
    used, passed = (_ending(state, each, state.phase) for each in (action, PASS))
    return _is_no_better(used, passed, seat)


def _is_wrong_side(support: Piece, host: Piece | None, seat: int) -> bool:
    return host is not None and support_polarity(support.card) == (-1 if host.side == seat else 1)


class _Fork(NamedTuple):
    """A choice on the way to the end of a phase, and where each of its likely answers leads."""

    seat: int
    endings: list["State | _Fork"]


def _ending(state: State, action: Action, phase: Phase | None, forks: int = FORKS) -> State | _Fork:
    state, likely = play_on(state, action, phase, stop_at_choice=forks > 0)
    if not (state.question and likely):
        return state
    return _Fork(state.question.seat, [_ending(state, each, phase, forks - 1) for each in likely])


def _is_no_better(used: State | _Fork, passed: State | _Fork, seat: int) -> bool:
    """Whether the first leaves a player nothing that the second does not, if both choose well."""
    if isinstance(passed, _Fork) and passed.seat != seat:
        return all(_is_no_better(used, ending, seat) for ending in passed.endings)
    if isinstance(used, _Fork):
        enough = all if used.seat == seat else any
        return enough(_is_no_better(ending, passed, seat) for ending in used.endings)
    if isinstance(passed, _Fork):
        return any(_is_no_better(used, ending, seat) for ending in passed.endings)
    if used.outcome or passed.outcome:
        return _has_won(passed, seat) or _has_won(used, 1 - seat)
    return (
        _table(used, seat) == _table(passed, seat)
        and used.hp[seat] <= passed.hp[seat]
        and used.sp[seat] <= passed.sp[seat]
        and _cards(used.hand[seat]) <= _cards(passed.hand[seat])
        and used.deck[seat] == passed.deck[seat][: len(used.deck[seat])]
    )


def _has_won(state: State, seat: int) -> bool:
    return state.outcome is not None and seat in state.outcome.winners


def _cards(pile: Sequence[Piece]) -> Counter[Card]:
    return Counter(piece.card for piece in pile)


def _table(state: State, seat: int) -> tuple[object, ...]:
    """All that matters, but for a player's own HP, SP, hand and deck."""
    other = 1 - seat
    theirs = (state.hp[other], state.sp[other], len(state.hand[other]), len(state.deck[other]))
    field = (state.leader, state.spells, state.active, state.host, state.scene)
    later = (len(state.lasting), len(state.delayed), state.phase, state.battles_left)
    return theirs, field, later, state.chance.counter, cards_seen(state, seat)

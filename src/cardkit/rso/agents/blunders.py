"""Actions that are plainly bad, whatever small error the evaluation makes."""

from collections import Counter
from collections.abc import Iterator, Sequence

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
    passed = list(_endings(state, PASS, state.phase))
    return all(
        any(_is_no_better(used, other, seat) for other in passed)
        for used in _endings(state, action, state.phase)
    )


def _is_wrong_side(support: Piece, host: Piece | None, seat: int) -> bool:
    return host is not None and support_polarity(support.card) == (-1 if host.side == seat else 1)


def _endings(
    state: State, action: Action, phase: Phase | None, forks: int = FORKS
) -> Iterator[State]:
    state, likely = play_on(state, action, phase, stop_at_choice=forks > 0)
    for each in likely:
        yield from _endings(state, each, phase, forks - 1)
    if not likely:
        yield state


def _is_no_better(used: State, passed: State, seat: int) -> bool:
    """Whether two states differ only in that a player has less HP, SP or cards in the first."""
    return (
        _table(used, seat) == _table(passed, seat)
        and used.hp[seat] <= passed.hp[seat]
        and used.sp[seat] <= passed.sp[seat]
        and _cards(used.hand[seat]) <= _cards(passed.hand[seat])
        and used.deck[seat] == passed.deck[seat][: len(used.deck[seat])]
    )


def _cards(pile: Sequence[Piece]) -> Counter[Card]:
    return Counter(piece.card for piece in pile)


def _table(state: State, seat: int) -> tuple[object, ...]:
    """All that matters, but for a player's own HP, SP, hand and deck."""
    other = 1 - seat
    theirs = (state.hp[other], state.sp[other], len(state.hand[other]), len(state.deck[other]))
    field = (state.leader, state.spells, state.active, state.host, state.scene)
    later = (len(state.lasting), len(state.delayed), state.phase, state.battles_left)
    return theirs, field, later, state.chance.counter, cards_seen(state, seat)

"""A quick player: the fixed policy, and a look to the end of the phase for events and specials."""

from collections.abc import Sequence

from cardkit.core.arguments import as_instance, unexpected
from cardkit.core.errors import FieldError
from cardkit.core.messages import msg
from cardkit.rso.agents.card_values import CARD, benefit, effects_worth, strength
from cardkit.rso.agents.evaluation import advantage
from cardkit.rso.agents.policy import quick_answer
from cardkit.rso.engine.actions import PASS, Action
from cardkit.rso.engine.loop import answer
from cardkit.rso.engine.pieces import Piece
from cardkit.rso.engine.prompts import CHOICES, ORDERS, PromptKind
from cardkit.rso.engine.scripts import EffectStep, RuleClause
from cardkit.rso.engine.state import Question, State
from cardkit.rso.kinds import Phase
from cardkit.rso.play.game import View, masked_state

_MARGIN = 0.05  # so that what gains nothing is not done, again and again
_PICKS = CHOICES - ORDERS


class HeuristicAgent:
    """Plays RSO by fixed heuristics. It uses no chance, so it needs no seed."""

    def __call__(self, view: View, actions: Sequence[Action], /) -> Action:
        check_question(view, actions)
        if len(actions) == 1:
            return actions[0]
        return decide(masked_state(view))


def check_question(view: View, actions: Sequence[Action]) -> None:
    """Refuse a view whose player has nothing to decide, or anything but its actions."""
    if as_instance(view, View, "view").prompt is None:
        raise FieldError("view", msg("this player has nothing to decide"))
    if not (isinstance(actions, Sequence) and actions and isinstance(actions[0], Action)):
        raise unexpected(actions, "actions", msg("the legal actions"))


def decide(state: State) -> Action:
    """The heuristic's answer to a state's question. The state is left as it was."""
    question = state.question
    assert question is not None
    options = question.options
    if len(options) == 1 or question.kind not in (PromptKind.WINDOW, PromptKind.OPTION):
        return quick_answer(state, question)
    reserve = _sp_to_keep(state, question.seat)
    return max(options, key=lambda action: _outlook(state, question, action, reserve))


def _sp_to_keep(state: State, seat: int) -> int:
    """What it will take to have a spell active, come the Preparation Phase."""
    spells = state.spells[seat]
    if seat != state.attacker or not spells:
        return 0
    return max(spells, key=lambda spell: strength(spell.card) - 0.4 * spell.card.cost).card.cost


def _outlook(state: State, asked: Question[object], action: Action, reserve: int) -> float:
    """The advantage once the phase is over, if nobody uses anything more."""
    seat, phase_number, state = asked.seat, state.phase_number, state.copy()
    extra = 0.0 if action is PASS else -_MARGIN
    answer(state, action, stop_if_forced=True)
    while state.phase_number == phase_number and (question := state.question):
        if question.kind in _PICKS and question.seat == seat and len(question.options) == 1:
            extra += CARD * 1.5 * (PASS in question.options)  # a search of cards that are hidden
        answer(state, quick_answer(state, question), stop_if_forced=True)
    for _, rule in state.lasting:
        piece = rule.subject
        if piece and isinstance(rule.clause, RuleClause) and _matters_now(state, piece):
            extra += benefit(rule.clause.node) * (1 if piece.side == seat else -1)
    for _, frame in state.delayed:
        worth = effects_worth(step.effect for step in frame.todo if isinstance(step, EffectStep))
        extra += 0.8 * worth * (1 if frame.you == seat else -1)
    if not any(spell in state.active for spell in state.spells[seat]):
        extra -= 1.5 * (state.sp[seat] < reserve)
    return advantage(state, seat) + extra + 2.0 * state.battles_left


def _matters_now(state: State, piece: Piece) -> bool:
    """Whether an effect until the end of the turn will meet a battle."""
    return state.phase is Phase.BATTLE and (piece in state.active or piece in state.leader)

"""A quick player: rules of thumb, and a look to the end of the phase for events and specials."""

from collections.abc import Sequence

from cardkit.rso.abilities import effects as do
from cardkit.rso.agents.card_values import CARD, benefit, effects_worth, strength
from cardkit.rso.agents.evaluation import advantage
from cardkit.rso.agents.policy import by_thumb
from cardkit.rso.engine.actions import PASS, Action, Verb
from cardkit.rso.engine.loop import answer
from cardkit.rso.engine.state import Piece, Question, State, Topic
from cardkit.rso.kinds import Phase
from cardkit.rso.play.game import View

_MARGIN = 0.05  # so that what gains nothing is not done, again and again


class HeuristicAgent:
    """Plays RSO by rules of thumb. It uses no chance, so it needs no seed."""

    def __call__(self, view: View, actions: Sequence[Action], /) -> Action:
        if len(actions) == 1:
            return actions[0]
        return decide(view.table())


def decide(state: State) -> Action:
    """The heuristic's answer to a state's question. The state is left as it was."""
    question = state.question
    assert question is not None
    options = question.options
    is_mode = question.topic is Topic.CHOICE and next(iter(options)).verb is Verb.OPTION
    if len(options) == 1 or not (question.topic is Topic.WINDOW or is_mode):
        return by_thumb(state, question)
    reserve = _sp_to_keep(state, question.seat)
    return max(options, key=lambda action: _outlook(state, question, action, reserve))


def _sp_to_keep(state: State, seat: int) -> int:
    """What it will take to have a spell active, come the Preparation Phase."""
    spells = state.spells[seat]
    if seat != state.attacker or not spells:
        return 0
    return int(
        max(spells, key=lambda spell: strength(spell.card) - 0.4 * spell.card.cost).card.cost
    )


def _outlook(state: State, asked: Question, action: Action, reserve: int) -> float:
    """The advantage once the phase is over, if nobody uses anything more."""
    seat, stage, state = asked.seat, state.stage, state.copy()
    extra = 0.0 if action is PASS else -_MARGIN
    answer(state, action)
    while state.stage == stage and (question := state.question):
        if question.topic is Topic.CHOICE and question.seat == seat and len(question.options) == 1:
            extra += CARD * 1.5 * (PASS in question.options)  # a search of cards that are hidden
        answer(state, by_thumb(state, question))
    for *_, rule in state.expiring:
        node = rule.clause.node
        if rule.piece and isinstance(node, do.Aimed) and _matters_now(state, rule.piece):
            extra += benefit(node) * (1 if rule.piece.side == seat else -1)
    for _, frame in state.delayed:
        extra += 0.8 * effects_worth(frame.todo) * (1 if frame.you == seat else -1)
    if not any(spell in state.active for spell in state.spells[seat]):
        extra -= 1.5 * (state.sp[seat] < reserve)
    return advantage(state, seat) + extra + 2.0 * state.battles


def _matters_now(state: State, piece: Piece) -> bool:
    """Whether an effect until the end of the turn will meet a battle."""
    return state.phase is Phase.BATTLE and (piece in state.active or piece in state.leader)

"""The actions that only defend, which the search for a sure win can leave out."""

from collections.abc import Iterable
from functools import lru_cache

from cardkit.rso.agents.reach import damage_in
from cardkit.rso.agents.traits import is_defensive
from cardkit.rso.cards.abilities import abilities_of
from cardkit.rso.engine.actions import Action
from cardkit.rso.engine.compiling import script_of
from cardkit.rso.engine.facts import Facts
from cardkit.rso.engine.index import InForce
from cardkit.rso.engine.pieces import EventPiece
from cardkit.rso.engine.scripts import UseClause
from cardkit.rso.engine.state import State


def aggressive(state: State, actions: Iterable[Action]) -> list[Action]:
    """The actions, less the events and specials that only defend, if defence cannot win.

    It can for a player who must live to strike second, or whose damage rests on what else happens.
    """
    question = state.question
    assert question is not None
    seat = question.seat
    leader, battling = state.leader[seat], state.battling[seat]
    spells = [battling] if battling else state.spells[seat]
    supports = [each for each, host in state.host.items() if host is leader or host in spells]
    cards = [leader, *spells, *supports, *([state.scene] if state.scene else [])]
    if seat != state.attacker or state.delayed or any(_is_contingent(p.facts) for p in cards):
        return list(actions)
    return [action for action in actions if not _only_defends(question.options[action])]


def _only_defends(meaning: object) -> bool:
    match meaning:
        case EventPiece(card=card):
            return _is_defence(script_of(card).event)
        case InForce(clause=UseClause() as clause):
            return _is_defence(clause)
    return False


@lru_cache(4096)
def _is_defence(use: UseClause) -> bool:
    return all(is_defensive(step.effect) for step in use.block.steps)


@lru_cache(4096)
def _is_contingent(facts: Facts) -> bool:
    """Whether a card adds damage by a trigger or on a condition, which any use might meet."""
    own = abilities_of(facts.card)
    conditional = [ability for ability in (*own.passive, *own.special) if ability.only_if]
    return any(damage_in(ability, True) for ability in (*own.trigger, *conditional))

"""The English that says when an effect applies: `if…`, `while…`, `at the end of…`."""

from cardkit.rso.abilities import terms
from cardkit.rso.abilities.effects import Moment
from cardkit.rso.abilities.model import references
from cardkit.rso.abilities.terms import Cards, Condition, Ref, Selector
from cardkit.rso.kinds import Phase
from cardkit.rso.text.english.conditions import condition_words, denial
from cardkit.rso.text.english.scope import Scope

_MOMENTS = {
    Moment.PHASE_END: "at the end of the phase",
    Moment.BATTLE_START: "at the start of this turn's Battle Phase",
    Moment.BATTLE_END: "at the end of this turn's Battle Phase",
    Moment.PREPARATION_START: "at the start of this turn's Preparation Phase",
    Moment.PREPARATION_END: "at the end of this turn's Preparation Phase",
    Moment.TURN_END: "at the end of the turn",
}


def opening(test: Condition, scope: Scope) -> str:
    """`if…`, or `unless…` where English cannot deny the condition simply."""
    scope = scope if scope.topic == Ref.SEEN else scope.about(None)
    if isinstance(test, terms.Not) and not denial(test.is_false, scope):
        return f"unless {condition_words(test.is_false, scope)}"
    return f"if {condition_words(test, scope)}"


def while_words(test: Condition | None, scope: Scope) -> str:
    """`while…`, to follow a happening, if the condition is a simple state of the table."""
    match test:
        case terms.Exists(str()) | terms.Compare(value=terms.Count() | terms.Level()):
            return f"while {condition_words(test, scope.about(None))}"
        case terms.Exists(Cards(among=Ref.THIS | Ref.HOST, owner=None)):
            return f"while {condition_words(test, scope)}"
    return ""


def moment_words(moment: Moment, scope: Scope) -> str:
    """`at the end of the turn`."""
    if moment is Moment.BATTLE_END and scope.phases == (Phase.BATTLE,):
        return "at the end of the Battle Phase"
    return _MOMENTS[moment]


def topic_of(test: Condition | None) -> Selector | None:
    """The card that a condition is about, if it mentions no other."""
    match test:
        case terms.Not(inner):
            return topic_of(inner)
        case terms.Exists(Cards(among=str(word), carrying=None)) if (
            len(list(references(test))) == 1
        ):
            return word
    return None

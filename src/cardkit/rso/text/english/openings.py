"""The English that says when an effect applies: `if…`, `while…`, `at the end of…`."""

import attrs

from cardkit.rso.abilities import terms
from cardkit.rso.abilities.effects import Moment
from cardkit.rso.abilities.model import references
from cardkit.rso.abilities.terms import Cards, Condition, Ref, Selector, When
from cardkit.rso.kinds import Phase
from cardkit.rso.text.english.conditions import condition_words, denial
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.selectors import LEADERS, refers_to

_MOMENTS = {
    Moment.PHASE_END: "at the end of the phase",
    Moment.BATTLE_START: "at the start of this turn's Battle Phase",
    Moment.BATTLE_END: "at the end of this turn's Battle Phase",
    Moment.PREPARATION_START: "at the start of this turn's Preparation Phase",
    Moment.PREPARATION_END: "at the end of this turn's Preparation Phase",
    Moment.TURN_END: "at the end of the turn",
}
_ENDS = {Moment.BATTLE_END: Phase.BATTLE, Moment.PREPARATION_END: Phase.PREPARATION}


def opening(test: Condition, scope: Scope) -> str:
    """`if…`, or `unless…` where English cannot deny the condition simply."""
    scope = scope if scope.topic == topic_of(test) else scope.about(None)
    if isinstance(test, terms.Not) and not denial(test.is_false, scope):
        return f"unless {condition_words(test.is_false, scope)}"
    return f"if {condition_words(test, scope)}"


def while_words(test: Condition | None, scope: Scope) -> str:
    """`while…`, to follow a happening, if the condition is a simple state of the table."""
    match test:
        case terms.Exists(str()) | terms.Compare(value=terms.Count() | terms.Level()):
            return f"while {condition_words(test, scope.about(None))}"
        case terms.Exists(Cards(among=str(), owner=None)):
            return f"while {condition_words(test, scope)}"
    return ""


def ends_the_phase(moment: Moment, scope: Scope) -> bool:
    """Whether it is the end of the phase in which the ability works."""
    return moment is Moment.PHASE_END or scope.phases == (_ENDS.get(moment),)


def moment_words(moment: Moment, scope: Scope) -> str:
    """`at the end of the turn`."""
    return _MOMENTS[Moment.PHASE_END if ends_the_phase(moment, scope) else moment]


def topic_of(test: Condition | None) -> Selector | None:
    """The cards that a condition ends by speaking of, if a pronoun after it can mean no others."""
    match test:
        case terms.Not(inner):
            return topic_of(inner)
        case terms.AllOf((*others, last)):
            word = topic_of(last)
            rivals = {each for other in others for _, each in references(other)} - {word}
            return word if word not in LEADERS and rivals <= set(LEADERS) else None
        case terms.Exists(Cards(among=str(word)) | Cards(on=str(word))) if {
            each for _, each in references(test)
        } <= {word, Ref.EACH, *LEADERS}:
            return word
        case terms.Compare(terms.Stat(of=str(word)), int() | None, int() | None, int() | None):
            return word
        case terms.Compare(terms.Times(When(of=str(word), using=None))):
            return word
        case terms.Compare(terms.Count(Cards(named_like=str(word)))):
            return word
        case terms.Compare(terms.Count(Cards(zone=()) as cards), int(least)) if least > 1:
            return cards
    return None


def within(test: Condition, scope: Scope) -> Scope:
    """The scope of what follows a condition."""
    if refers_to(test, Ref.THEIR_SPELL):
        again = attrs.evolve(scope[Ref.THEIR_SPELL], words="the opposing spell")
        scope = scope.naming(Ref.THEIR_SPELL, again)
    if isinstance(test, terms.Compare):
        scope = attrs.evolve(scope, counted=test.value)
    topic = topic_of(test)
    # After `when this spell hits`, an `it` for another spell could mean either.
    is_rival = scope.topic == Ref.THIS != topic and topic not in LEADERS
    return scope.about(None if is_rival else topic)

"""Conditions, as English clauses to follow `if`."""

from itertools import permutations

import attrs

from cardkit.rso.abilities import terms
from cardkit.rso.abilities.terms import Cards, Condition, KindFilter, Ref, Span, Status, Whose, Zone
from cardkit.rso.kinds import SupportType
from cardkit.rso.text.english.cards import (
    all_tests,
    cards_words,
    counted_words,
    has_clause,
    is_on_a_side,
    sole_test,
    subject_words,
)
from cardkit.rso.text.english.comparisons import comparison
from cardkit.rso.text.english.grammar import Predicate, either, listed, serial, spaced
from cardkit.rso.text.english.happenings import against_words, when_words
from cardkit.rso.text.english.nouns import (
    Article,
    is_out_of_play,
    is_plural,
    pile_words,
    supports,
    turn_owner,
)
from cardkit.rso.text.english.numbers import how_many, range_words, term_words
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.selectors import BATTLERS, ONE_PLAYER, refers_to

_ALWAYS_THERE = (Ref.THIS, Ref.HOST, Ref.YOU, Ref.OPPONENT, Ref.EACH)
_SHARED_CHARACTER = [
    Cards(one, requires_like=other) for one, other in permutations(map(str, BATTLERS))
]


def condition_words(test: Condition, scope: Scope) -> str:
    """A clause to follow `if`."""
    match test:
        case terms.Compare(terms.Times() as times, 1, None, None):
            return when_words(times.times, scope, times.within)
        case terms.Compare(terms.Times() as times, int(least), None, None):
            return when_words(times.times, scope, times.within, often=f"{least} or more times")
        case terms.Compare(terms.Count(Cards() as cards), 1, None, None):
            return _there_is(cards, scope, None, False)
        case terms.Compare(value=terms.Count(Cards() as cards)):
            return _there_is(cards, scope, test, test.exactly == 0)
        case terms.Compare(
            terms.Sum(
                (terms.Count(Cards(whose=Whose.YOU | Whose.OPPONENT as ahead, zone=()) as more),),
                (terms.Count(Cards(whose=Whose.YOU | Whose.OPPONENT as behind) as less),),
                1, None, None,
            ),
            1, None, None,
        ) if less == attrs.evolve(more, whose=behind):  # fmt: skip
            cards_ahead = counted_words(attrs.evolve(more, whose=None), scope)
            return scope.does(
                ahead, Predicate("have", f"more {cards_ahead} than {scope.player(behind)}")
            )
        case terms.Compare(
            terms.Sum(
                (terms.Count(Cards() as more),), (terms.Count(Cards() as less),), 1, None, None
            ),
            int(gap), None, None,
        ) if gap > 0 and (places := _two_places(more, less, scope)):  # fmt: skip
            return spaced("there are", f"at least {gap}" if gap > 1 else "", "more", places)
        case terms.Compare() if words := comparison(test, scope):
            return words
        case terms.Compare(terms.Sum((more,), (less,), 1, None, None), int(gap), None, None) if (
            gap > 0
        ):
            margin = "greater" if gap == 1 else f"at least {gap} more"
            return f"{term_words(more, scope)} is {margin} than {term_words(less, scope)}"
        case terms.Compare():
            verb = "is" if isinstance(test.exactly, int | None) else "equals"
            return f"{term_words(test.value, scope)} {verb} {range_words(test, scope)}"
        case terms.Exists(str(word)):
            return _existing(word, scope, "a")
        case terms.Exists(Cards(among=str(word), owner=Whose() as owner) as cards) if (
            cards == Cards(word, owner=owner) and not scope[word].is_plural
        ):
            return scope.does(owner, Predicate("own", cards_words(word, scope)))
        case terms.Exists(
            Cards(among=Ref.THIS, status=Status(), playable_by=Whose() as player) as cards
        ):
            rest = condition_words(terms.Exists(attrs.evolve(cards, playable_by=None)), scope)
            return f"{rest} and {scope.does(player, Predicate('meet', 'its requirements'))}"
        case terms.Exists(cards) if cards in _SHARED_CHARACTER:
            return "the two battling spells share a required character"
        case terms.Exists(Cards(among=str(word), zone=()) as cards) if not scope[word].is_plural:
            tests = [test.said() for test in all_tests(cards, scope)]
            subject = subject_words(word, scope)
            return f"{subject} {listed(tests)}" if tests else _existing(word, scope, "a")
        case terms.Exists(Cards() as cards):
            return _there_is(cards, scope, None, False)
        case terms.Not(inner):
            return denial(inner, scope) or f"it is not true that {_operand(inner, scope)}"
        case terms.AllOf((terms.Compare(terms.Times(when, Span.PHASE), 1) as strike, other)) if (
            scope.is_phase_over and (against := against_words(when, other, scope))
        ):
            return f"{condition_words(strike, scope)} {against}"
        # A comparison with a card says that there is one.
        case terms.AllOf((terms.Exists(str(word)), terms.Compare() as other)) if refers_to(
            other, word
        ):
            return condition_words(other, scope)
        case terms.AllOf(
            (terms.Exists(Ref.YOUR_SPELL) as own, terms.Exists(Cards(Ref.THEIR_SPELL) as foe))
        ):
            spell = attrs.evolve(foe, among=None, kind=(KindFilter.SPELL,))
            return f"{condition_words(own, scope)} {cards_words(spell, scope, Article.A)}"
        case terms.AnyOf(
            (terms.Exists(Cards(str(word)) as one), terms.Exists(Cards(same) as other))
        ) if word == same and _is_single_test(one, scope) and _is_single_test(other, scope):
            tests = [test.said() for each in (one, other) for test in all_tests(each, scope)]
            return f"{subject_words(word, scope)} {either(tests)}"
        case terms.AnyOf(
            (
                terms.Compare(terms.Level(first), int(least), None, None),
                terms.Compare(terms.Level(second), same_least, None, None),
            )
        ) if least == same_least:
            names = either(map(scope.name_of, (first, second)))
            return f"{scope.owner(Whose.YOU)} {names} level is {least} or more"
        case terms.AnyOf(
            (terms.Compare() as usual, terms.AllOf((terms.During(turn), terms.Compare() as other)))
        ) if usual.value == other.value and isinstance(usual.value, terms.Stat):
            exception = f"or, on {turn_owner(turn, scope)} turn, {range_words(other, scope)}"
            return f"{condition_words(usual, scope)} ({exception})"
        case terms.AllOf():
            return listed([_operand(part, scope) for part in test.all_of] or ["anything"])
        case terms.AnyOf():
            first, *others = [_operand(part, scope) for part in test.any_of] or ["nothing"]
            if len(others) == 1 and isinstance(last := test.any_of[-1], terms.AllOf):
                others = [f"if {condition_words(last, scope)}"]
            return serial([first, *others], "or")
        case terms.During():
            return f"it is {turn_owner(test.turn, scope)} turn"
        case terms.NeedsMet(is_met) if scope.needs:
            return condition_words(scope.needs if is_met else terms.Not(scope.needs), scope)
    return "this card's needs are " + ("met" if test == terms.NeedsMet(True) else "not met")


def denial(test: Condition, scope: Scope) -> str:
    """The opposite of a condition, if a `not` or a `no` says just that."""
    match test:
        case terms.Compare(terms.Times() as times, 1, None, None):
            return when_words(times.times, scope, times.within, negated=True)
        case terms.Compare(terms.Count(Cards() as cards), 1, None, None):
            return _there_is(cards, scope, None, True)
        case terms.Compare(terms.Count(Cards() as cards), int(least), None, None) if least > 1:
            return condition_words(terms.Compare(test.value, at_most=least - 1), scope)
        case terms.Exists(str(word)):
            return _existing(word, scope, "no")
        case terms.Exists(Cards(among=None) as cards):
            return _there_is(cards, scope, None, True)
        # `It does not have Faith` would leave out the case that there is no such card.
        case terms.Exists(Cards(among=str(word), zone=()) as cards) if word in (
            *_ALWAYS_THERE,
            scope.topic,
        ):
            if len(cards.designation) == 2 and cards == Cards(word, designation=cards.designation):
                neither = f"neither the {' nor the '.join(cards.designation)} designation"
                return f"{subject_words(word, scope)} has {neither}"
            failing = sole_test(attrs.evolve(cards, among=None), scope).opposite()
            return f"{subject_words(word, scope)} {failing.said()}"
    return ""


def _there_is(cards: Cards, scope: Scope, many: terms.Compare | None, negated: bool) -> str:
    """`there are 3 or more cards in your hand`, `your leader carries no support`."""
    is_one = many is None or 1 in (many.exactly, many.at_most)
    opening, in_play = "there is" if is_one else "there are", True
    article = Article.NO if negated else Article.A
    if many is None and cards.whose in ONE_PLAYER and _is_scene_in_play(cards):
        placed = f"{scope.player(cards.whose or Whose.YOU)} placed"
        scene = cards_words(attrs.evolve(cards, whose=None), scope, article)
        return f"{scene} that {placed} is in play"
    if isinstance(cards.on, str):
        opening, in_play = f"{subject_words(cards.on, scope)} carries", False
        cards = supports(attrs.evolve(cards, on=None))
    elif cards.zone == (Zone.LINEUP,) or (
        len(cards.zone) == 1 and is_out_of_play(cards) and has_clause(cards, scope)
    ):
        opening, in_play = f"{pile_words(cards, scope)} has", False
    elif not cards.zone and cards.whose in ONE_PLAYER and not is_on_a_side(cards, scope):
        opening = scope.does(cards.whose or Whose.YOU, Predicate("have"))
        cards = attrs.evolve(cards, whose=None)

    def words(some: Cards, article: Article) -> str:
        return cards_words(some, scope, article, at="in" if in_play else "", in_play=in_play)

    if many is None:
        return f"{opening} {words(cards, article)}"
    if is_one:
        one = words(attrs.evolve(cards, choose=1), Article.ALL)
        return spaced(opening, "at most" if many.exactly is None else "exactly", one)
    total = "a total of" if is_out_of_play(cards) and cards.whose is Whose.EITHER else ""
    number = "no" if negated else spaced(total, how_many(many, scope))
    match cards:
        # `Spells with the same name` would seem to leave the spell itself out.
        case Cards(named_like=str(word)) if cards == Cards(kind=cards.kind, named_like=word):
            return f"{opening} {number} copies of {cards_words(word, scope)} in play"
    different = "different" if Zone.LINEUP in cards.zone else ""
    return spaced(opening, number, different, words(cards, Article.BARE))


def _is_scene_in_play(cards: Cards) -> bool:
    return not cards.zone and cards.support_type == (SupportType.SCENE,)


def _two_places(more: Cards, less: Cards, scope: Scope) -> str:
    """`cards in your hand than in your opponent's hand`, if only the place differs."""
    if is_out_of_play(less) and less == attrs.evolve(more, whose=less.whose):
        return f"{counted_words(more, scope)} than in {pile_words(less, scope)}"
    if less.on and less == attrs.evolve(more, on=less.on):
        return f"{counted_words(more, scope)} than on {cards_words(less.on, scope, Article.A)}"
    return ""


def _is_single_test(cards: Cards, scope: Scope) -> bool:
    """Whether one thing is asked of one card."""
    return not (cards.zone or is_plural(cards, scope)) and len(all_tests(cards, scope)) == 1


def _operand(test: Condition, scope: Scope) -> str:
    words = condition_words(test, scope)
    return f"({words})" if isinstance(test, terms.AllOf | terms.AnyOf) else words


def _existing(word: str, scope: Scope, article: str) -> str:
    if word in BATTLERS:
        many = "one" if article == "a" else "none"
        battles = "battled" if scope.is_phase_over else "is battling"
        return f"{many} of {scope.owner(BATTLERS[word])} spells {battles}"
    such = "such a card" if article == "a" else "no such card"
    return f"there is {such}" if word == Ref.IT else f"there is {such} as {scope[word].words}"

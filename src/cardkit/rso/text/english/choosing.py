"""Choosing cards and searching for them, in English."""

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.terms import Cards, Whose
from cardkit.rso.text.english.cards import cards_words, has_clause, share_words
from cardkit.rso.text.english.grammar import Predicate, listed, serial, spaced
from cardkit.rso.text.english.nouns import (
    Article,
    is_aimed,
    is_out_of_play,
    is_plural,
    marked,
    pile_words,
    pronoun,
)
from cardkit.rso.text.english.scope import Scope
from cardkit.rso.text.selectors import is_search


def is_noted(cards: Cards) -> bool:
    """Whether a pick of them leaves no choice, and only fixes which cards in play are meant."""
    return cards.choose is None and not (cards.zone or cards.among)


def choosing_words(effect: do.Move | do.Pick, scope: Scope) -> str:
    """`choose one spell`, `search your deck for one spell`."""
    cards, aimed = effect.subject, is_aimed(effect, scope)
    words = cards_words(cards, scope, aimed=aimed)
    if not isinstance(cards, Cards):
        return f"choose {words}"
    if is_noted(cards):
        return f"note {words}"
    if cards.at_random:
        return f"choose {words} at random"
    if cards.chooser is Whose.OPPONENT:
        if cards.whose is Whose.OPPONENT and not (cards.zone or cards.among):
            anyones = cards_words(
                attrs.evolve(cards, whose=None, choose=None, up_to=None), scope, Article.BARE
            )
            words = marked(f"{share_words(cards, scope, Article.ALL)} their {anyones}", aimed)
        return scope.does(Whose.OPPONENT, Predicate("choose", words))
    if is_search(cards):
        return (
            f"search {pile_words(cards, scope, aimed=aimed)} for {cards_words(cards, scope, at='')}"
        )
    return f"choose {words}"


def pick_words(effect: do.Pick, scope: Scope, *, shuffles: bool = True) -> str:
    """A pick. Unless it `shuffles`, the caller says when a searched deck is shuffled."""
    cards = effect.pick
    if effect.reveal and isinstance(cards, Cards) and cards.choose is None:
        return f"reveal {cards_words(cards, scope, aimed=is_aimed(effect, scope))}"
    cards, proviso = without_proviso(cards, scope) if isinstance(cards, Cards) else (cards, "")
    steps = [spaced(choosing_words(attrs.evolve(effect, pick=cards), scope), proviso)]
    steps += [f"reveal {pronoun(cards, scope)}"] if effect.reveal else []
    steps += ["shuffle the deck"] if shuffles and is_search(cards) else []
    return serial(steps) if isinstance(cards, Cards) and has_clause(cards, scope) else listed(steps)


def without_proviso(cards: Cards, scope: Scope) -> tuple[Cards, str]:
    """Requirements become an aside where a pile or another clause would stand in their way."""
    if not (is_out_of_play(cards) and scope.is_you(cards.playable_by)):
        return cards, ""
    rest = attrs.evolve(cards, playable_by=None)
    if is_search(cards) and not has_clause(rest, scope):
        return cards, ""
    its = "their" if is_plural(cards, scope) else "its"
    return rest, f"(you must meet {its} requirements)"

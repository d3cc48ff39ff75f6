"""How an ability's effects change what later words refer to."""

from collections import Counter
from collections.abc import Hashable

import attrs

from cardkit.rso.abilities import effects as do
from cardkit.rso.abilities.effects import Effect, Place
from cardkit.rso.abilities.model import Ability, parts, references
from cardkit.rso.abilities.terms import Cards, Occasion, Ref, Selector, When, Whose
from cardkit.rso.text.english.boosts import increments
from cardkit.rso.text.english.choosing import is_noted
from cardkit.rso.text.english.clauses import sp_increment
from cardkit.rso.text.english.grammar import spaced
from cardkit.rso.text.english.moves import is_in_play, pile_of
from cardkit.rso.text.english.nouns import head_noun, is_aimed, is_plural, noun_of
from cardkit.rso.text.english.openings import topic_of
from cardkit.rso.text.english.scope import Referent, Scope
from cardkit.rso.text.selectors import is_search

_ORDINALS = ("first", "second", "third")
_IN_PLAY = (Place.RESERVE, Place.ACTIVE, Place.PLAY)
_OF_THE_SUBJECT = set(Occasion) - {Occasion.SPARED, Occasion.FETCHED, Occasion.USED}
"""The happenings whose clause starts with the card that they happen to."""


def referent(cards: Selector, scope: Scope) -> Referent:
    """`that spell`, `those cards`."""
    noun, plural = noun_of(cards, scope), is_plural(cards, scope)
    words = f"those {noun}s" if plural else f"that {noun}"
    top = cards.top if isinstance(cards, Cards) else None
    number = top if isinstance(top, int) else None
    return Referent(
        words, noun, plural, pile_of(cards, scope), is_in_play(cards, scope), number=number
    )


def with_names(ability: Ability, scope: Scope) -> Scope:
    """The scope that knows the ability's named picks, each by words that tell it from the rest."""
    picks = {
        part.name: part.pick
        for _, part in parts(ability)
        if isinstance(part, do.Pick) and part.name and isinstance(part.pick, Cards)
    }
    for name, cards in list(picks.items()):
        if is_search(cards) and sum(map(is_search, picks.values())) == 1:
            scope = scope.naming(name, _found(picks.pop(name), scope))
    nouns = {name: noun_of(cards, scope) for name, cards in picks.items()}
    if len(set(nouns.values())) < len(picks):
        nouns = {name: head_noun(cards, scope, False) for name, cards in picks.items()}
    counts = Counter(nouns.values())
    for number, (name, cards) in enumerate(picks.items()):
        ordinal = _ORDINALS[number] if number < len(_ORDINALS) else name
        noun = f"{nouns[name]}s" if is_plural(cards, scope) else nouns[name]
        deed = "noted" if is_noted(cards) else "chosen"
        words = spaced("the", ordinal if counts[nouns[name]] > 1 else "", deed, noun)
        if cards.top is not None and cards.choose is None and cards.whose is not Whose.EITHER:
            words = f"{scope.owner(cards.whose)} {noun}"
        scope = scope.naming(name, attrs.evolve(referent(cards, scope), words=words))
    return scope


def _found(cards: Selector, scope: Scope) -> Referent:
    """`the support you found`."""
    known = referent(cards, scope)
    noun = f"{known.noun}s" if known.is_plural else known.noun
    return attrs.evolve(known, words=f"the {noun} you found")


def after(effect: Effect, scope: Scope) -> Scope:
    """The scope of the next effect."""
    if isinstance(effect, do.If) and topic_of(effect.only_if) == scope.topic == Ref.IT:
        return scope
    scope = _without_descriptions(effect, scope).about(None)
    if isinstance(effect, do.GainSp):
        return attrs.evolve(scope, given=scope.given | {sp_increment(effect)})
    if not isinstance(effect, do.Aimed):
        return scope
    cards = effect.subject
    if isinstance(effect, do.Pick) and isinstance(cards, str):
        known = attrs.evolve(scope[cards], is_picked=is_aimed(effect, scope))
        return scope.naming(cards, known).naming(effect.name or Ref.IT, known).naming(Ref.IT, known)
    if cards == Ref.IT and scope[Ref.IT].is_picked:
        scope = scope.naming(Ref.IT, referent(cards, scope))
    key = cards
    if isinstance(cards, Cards) and (cards.choose is not None or not cards.among):
        key = cards if cards.choose is None and isinstance(effect, do.Lasting) else Ref.IT
        given = frozenset(entry for entry in scope.given if entry[0] != Ref.IT)
        scope = attrs.evolve(scope.naming(Ref.IT, _acted_on(effect, scope)), given=given)
    added: set[Hashable] = (
        {do.Lasting, *increments(effect)}
        if isinstance(effect, do.Lasting)
        else {do.verb_of(type(effect))}
    )
    scope = attrs.evolve(scope, given=scope.given | {(key, entry) for entry in added})
    match effect:
        case do.Look():
            scope = scope.naming(Ref.SEEN, referent(cards, scope))
            # A whole pile is named as a place, so a pronoun means the pile and not its cards.
            is_pile = isinstance(cards, Cards) and cards == Cards(None, cards.zone, cards.whose)
            return scope.about(cards if is_pile else Ref.SEEN)
        case do.Pick(name=name):
            return scope.about(name or Ref.IT)
        case do.Move(move=Cards(among=Ref.SEEN, choose=taken, up_to=most)):
            is_other = (scope[Ref.SEEN].number, taken, most) == (2, 1, None)
            rest = attrs.evolve(scope[Ref.SEEN], words="the other" if is_other else "the rest")
            return scope.naming(Ref.SEEN, rest)
        # After `its damage`, `it` would seem to be the damage.
        case do.Allow(to=do.Permission.FIXED_DAMAGE):
            return scope
        case do.Lasting() | do.Activate() | do.Damage() if isinstance(key, str):
            return scope.about(key)
        # After a search, `it` would seem to be the deck.
        case do.Move() | do.Reserve() if key == Ref.IT and not is_search(cards):
            return scope.about(key)
    return scope


def _without_descriptions(effect: Effect, scope: Scope) -> Scope:
    """Once an effect has described the cards of an unsaid pick, they are `that spell`."""
    for _, word in references(effect):
        if scope[word].is_new:
            scope = scope.naming(word, referent(word, scope))
    return scope


def after_happening(when: When, scope: Scope) -> Scope:
    """`it` is the card that set a trigger off."""
    cards = when.of or Cards()
    one = attrs.evolve(cards, choose=1) if isinstance(cards, Cards) else cards
    is_subject = (
        isinstance(cards, str) and when.event in _OF_THE_SUBJECT and not (when.using or when.origin)
    )
    return scope.naming(Ref.IT, referent(one, scope)).about(cards if is_subject else None)


def _acted_on(effect: do.Aimed, scope: Scope) -> Referent:
    found = referent(effect.subject, scope)
    if isinstance(effect, do.Pick) and is_search(effect.pick):
        return _found(effect.pick, scope)
    if isinstance(effect, do.Pick):
        noun = f"{found.noun}s" if found.is_plural else found.noun
        deed = "noted" if isinstance(effect.pick, Cards) and is_noted(effect.pick) else "chosen"
        return attrs.evolve(found, words=f"the {deed} {noun}")
    if isinstance(effect, do.Draw):
        return attrs.evolve(found, deed="drawn")
    if not isinstance(effect, do.Move):
        return found
    enters_play = effect.to in _IN_PLAY
    deed = {Place.DISCARD: "discarded", Place.DECK: "returned"}.get(effect.to, "moved")
    return attrs.evolve(
        found, is_in_play=enters_play, pile=None if enters_play else found.pile, deed=deed
    )

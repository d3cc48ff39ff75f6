"""Rewrites effects as others that do the same, and take fewer words in every language."""

from collections.abc import Sequence
from itertools import pairwise

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Effect, Place
from cardkit.rso.abilities.model import references
from cardkit.rso.abilities.terms import Cards, Ref, Whose, Zone
from cardkit.rso.text.selectors import EVERY_LEADER, refers_to


def shortened(effects: Sequence[Effect]) -> Sequence[Effect]:
    """Effects that do the same and take fewer words."""
    return _with_looks_joined(_without_needless_pick(_with_target_in_place(effects)))


def _any_refers_to(effects: Sequence[Effect], *words: Ref) -> bool:
    return any(refers_to(effect, *words) for effect in effects)


def _without_needless_pick(effects: Sequence[Effect]) -> Sequence[Effect]:
    """A pick goes unsaid if it only chooses a player, or a card that is taken at once."""
    match effects:
        case [
            do.Pick(cards, None, reveal=False, untargeted=True),
            do.If(terms.Exists(tested), yours, (_, *_) as theirs),
        ] if (
            cards == attrs.evolve(EVERY_LEADER, choose=1)
            and tested == Cards(Ref.IT, whose=Whose.YOU)
            and not _any_refers_to((*yours, *theirs), Ref.IT)
        ):
            return [do.Modes((do.Option(yours), do.Option(theirs)))]
        case [
            do.Pick(Cards(zone=(Zone.DISCARD,)) as cards, None, reveal=False) as pick,
            do.Move(Ref.IT, Place.HAND) as move,
            *rest,
        ]:
            return [attrs.evolve(move, move=cards, untargeted=pick.untargeted), *rest]
    return effects


def _with_looks_joined(effects: Sequence[Effect]) -> Sequence[Effect]:
    """A look at a player's hand and one at their deck become a look at both."""
    for number, pair in enumerate(pairwise(effects)):
        rest = effects[number + 2 :]
        match pair:
            case do.Look(Cards(whose=whose) as hand) as first, second if (
                hand == Cards(zone=(Zone.HAND,), whose=whose)
                and second == do.with_subject(first, attrs.evolve(hand, zone=(Zone.DECK,)))
                and not _any_refers_to(rest, Ref.IT, Ref.SEEN)
            ):
                both = attrs.evolve(hand, zone=(Zone.HAND, Zone.DECK))
                return [*effects[:number], do.with_subject(first, both), *rest]
    return effects


def _with_target_in_place(effects: Sequence[Effect]) -> Sequence[Effect]:
    """A target that is picked just to come before a condition is named where it is used."""
    match effects:
        case [
            do.Pick(
                Cards(zone=(), among=None, choose=int(), chooser=Whose.YOU) as cards,
                name,
                reveal=False,
                untargeted=False,
            ),
            do.If(test, then, ()),
        ]:
            word = name or Ref.IT
            mentions = [each for part in (test, *then) for _, each in references(part)]
            if mentions.count(word) == 1 and not refers_to(test, Ref.IT):
                return _first_use(do.If(test, then), word, cards) or effects
    return effects


def _first_use(branch: do.If, word: str, cards: Cards) -> list[Effect]:
    """The branch with the cards in place of the word, if nothing before can add to them."""
    match branch.then:
        case (do.Aimed() as use, *later) if use.subject == word:
            return [attrs.evolve(branch, then=(do.with_subject(use, cards), *later))]
        case (do.Aimed(subject=Ref.THIS | Cards(Ref.THIS)) as first, do.Boost() as use) if (
            use.subject == word
        ):
            return [attrs.evolve(branch, then=(first, do.with_subject(use, cards)))]
    return []

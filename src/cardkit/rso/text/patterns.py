"""Patterns in an encoding that every language says in fewer words than it takes to encode them."""

from collections.abc import Sequence
from itertools import pairwise

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Effect, Place
from cardkit.rso.abilities.model import Trigger, references
from cardkit.rso.abilities.terms import (
    Amount,
    Cards,
    Keyword,
    KindFilter,
    Occasion,
    Ref,
    Whose,
    Zone,
)
from cardkit.rso.kinds import SpellType


def doubled(amount: Amount) -> Amount | None:
    """The amount that is added to itself, if a single letter can stand for it."""
    match amount:
        case terms.Sum((first, second), (), 1, None, None) if first == second:
            is_letter = not isinstance(first, int | terms.Negative) and doubled(first) is None
            return first if is_letter else None
    return None


def unaddressed(rule: do.Lasting) -> do.Lasting:
    """The rule without its subject, to compare with others."""
    return do.with_subject(rule, Ref.THIS)


def shortened(effects: Sequence[Effect]) -> Sequence[Effect]:
    """Effects that do the same and take fewer words."""
    return _with_looks_joined(_without_idle_pick(_with_target_in_place(effects)))


def _mentions(effects: Sequence[Effect], *words: Ref) -> bool:
    return any(word in words for effect in effects for _, word in references(effect))


def _without_idle_pick(effects: Sequence[Effect]) -> Sequence[Effect]:
    """A pick goes unsaid if it only chooses a player, or a card that is taken at once."""
    match effects:
        case [
            do.Pick(cards, None, reveal=False, untargeted=True),
            do.If(terms.Exists(tested), yours, (_, *_) as theirs),
        ] if (
            cards == Cards(kind=(KindFilter.LEADER,), choose=1)
            and tested == Cards(Ref.IT, whose=Whose.YOU)
            and not _mentions((*yours, *theirs), Ref.IT)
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
                and not _mentions(rest, Ref.IT, Ref.SEEN)
            ):
                both = attrs.evolve(hand, zone=(Zone.HAND, Zone.DECK))
                return [*effects[:number], do.with_subject(first, both), *rest]
    return effects


def goes_to_your_discard_pile(trigger: Trigger) -> bool:
    """Whether all that sets it off is that its card is yours and is discarded from play."""
    discarded = terms.When(Occasion.LEFT, Ref.THIS, to=(Zone.DISCARD,))
    is_yours = terms.Exists(Cards(Ref.THIS, owner=Whose.YOU))
    return (trigger.when, trigger.only_if) == (discarded, is_yours)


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
            if mentions.count(word) == 1 and all(each != Ref.IT for _, each in references(test)):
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


def swapped_types(branches: do.If) -> tuple[do.Treat, SpellType, SpellType] | None:
    """The first rule and the two spell types, if a spell of either type becomes the other."""
    match branches:
        case do.If(
            terms.Exists(Cards(among=str(word), spell_type=(old,))),
            (do.Treat(spell_type=SpellType() as new) as rule,),
        ):

            def change(before: SpellType, after: SpellType) -> do.If:
                becomes = do.Treat(word, spell_type=after, until=rule.until)
                return do.If(terms.Exists(Cards(word, spell_type=(before,))), (becomes,))

            if branches == attrs.evolve(change(old, new), otherwise=(change(new, old),)):
                return rule, old, new
    return None


def one_basic_ability(modes: do.Modes) -> do.Negate | None:
    """The first rule of a choice that negates any one basic ability that a card has."""
    options = [option.do for option in modes.options]
    match options:
        case [(do.If(then=(do.Negate(str(word)) as rule,)),), *_] if modes.choose == 1:
            cases = (
                do.If(
                    terms.Exists(Cards(word, keyword=(each,))),
                    (attrs.evolve(rule, abilities=(each,)),),
                )
                for each in Keyword
            )
            return rule if options == [(case,) for case in cases] else None
    return None

"""Patterns in an encoding that every language says in fewer words than it takes to encode them."""

import attrs

from cardkit.rso.abilities import effects as do, terms
from cardkit.rso.abilities.effects import Act, Effect
from cardkit.rso.abilities.model import Trigger
from cardkit.rso.abilities.terms import Amount, Cards, Keyword, Occasion, Ref, Whose, Zone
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


def goes_to_your_discard_pile(trigger: Trigger) -> bool:
    """Whether all that sets it off is that its card is yours and is discarded from play."""
    discarded = terms.When(Occasion.LEFT, Ref.THIS, to=(Zone.DISCARD,))
    is_yours = terms.Exists(Cards(Ref.THIS, owner=Whose.YOU))
    return (trigger.when, trigger.only_if) == (discarded, is_yours)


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


def freezes_sp(first: do.Lasting, second: do.Lasting) -> bool:
    """Whether they bar the same players from gaining SP and from losing it."""
    match first:
        case do.Forbid(to=Act.GAIN_SP):
            return second == attrs.evolve(first, to=Act.LOSE_SP)
    return False


@attrs.frozen
class ThreeWay:
    """The effects for each way in which the first of two amounts can compare with the second."""

    first: Amount
    second: Amount
    higher: tuple[Effect, ...]
    lower: tuple[Effect, ...]
    equal: tuple[Effect, ...]


def three_way(branches: do.If) -> ThreeWay | None:
    """The three cases, if the branches test two amounts for a tie and then for the higher."""
    match branches:
        case do.If(
            terms.Compare(first, None, None, second),
            equal,
            (do.If(test, lower, (_, *_) as higher),),
        ) if second is not None and test == terms.Compare(terms.Sum((second,), (first,)), 1):
            return ThreeWay(first, second, higher, lower, equal)
    return None
